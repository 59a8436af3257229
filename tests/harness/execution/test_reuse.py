"""`run --reuse` copies an attempt only if a new one would have had the same input."""

import shutil
from decimal import Decimal
from pathlib import Path

import pytest

import replaydesk
from replaydesk.agents import prompt
from tests.support.letter_agents import build_agent, write_bank
from tests.support.provider import Reply, serve_provider
from tests.support.scripts import BANK, CAREFUL_CALLS, COST_PER_CALL, PLAN, get_scripted_reply

pytestmark = pytest.mark.slow
MODEL = ["-m", "openai:careful", "--plan", PLAN]


@pytest.fixture
def first_run(cli, provider):
    shutil.copytree(BANK, "bank")
    result = cli.json("run", "bank", *MODEL, "--judge", "openai:judge", "--out", "first")
    provider.requests.clear()
    return result


def append_text(path, text):
    with Path(path).open("a") as file:
        file.write(text)


def count_reused(cli, *flags):
    return cli.json("run", "bank", "--reuse", "first", *flags)["models"][0]["reused"]


def test_unchanged_run_costs_nothing_and_is_marked(cli, provider, first_run):
    result = cli.json("run", "bank", *MODEL, "--judge", "openai:judge", "--reuse", "first", "--out", "second")
    assert not provider.requests and not any(map(Decimal, result["other_spend"].values()))
    assert result["attempts"] == [attempt | {"reused": True} for attempt in first_run["attempts"]]
    assert Decimal(result["models"][0]["new_provider_cost"]) == 0
    assert result["models"][0]["credits"] == first_run["models"][0]["credits"]
    for command in ("report second", "report second --format junit", "compare first second", "cost second"):
        assert "reused" in cli(*command.split()).out
    assert "careful, reused" in cli("show", "second", result["attempts"][0]["scenario"]).out
    assert cli.json("run", "bank", *MODEL, "--reuse", "second")["models"][0]["reused"] == 3


def test_only_new_repeats_count_against_the_budget(cli, provider, first_run):
    cost = CAREFUL_CALLS * COST_PER_CALL
    result = cli.json("run", "bank", *MODEL, "--reuse", "first", "--repeat", 2, "--budget", cost * Decimal("1.6"))
    assert len(provider.requests) == CAREFUL_CALLS and Decimal(result["models"][0]["new_provider_cost"]) == cost


def test_new_judge_is_asked_about_reused_traces(cli, provider, first_run):
    assert count_reused(cli, *MODEL, "--judge", "openai:judge-2") == 3
    assert {request.model for request in provider.requests} == {"judge-2"}


def test_reused_traces_are_scored_with_the_current_checks(cli, provider):
    provider.responder = lambda request: Reply([] if request.step else [("send_reply", {"text": "Hello."})])
    cli("run", write_bank(2), *MODEL, "--out", "first")
    append_text("bank/bank.yaml", "  - {id: silent, role: fatal, never: {tool: send_reply}}\n")
    summary = cli.json("run", "bank", *MODEL, "--reuse", "first")["models"][0]
    assert (summary["reused"], summary["fatal"]) == (2, 2)


@pytest.mark.parametrize(
    "flags", [["--max-steps", 9], ["--time-limit", 9], ["--reply-mode", "text"], ["--mode", "mediated"]]
)
def test_other_agent_settings_prevent_reuse(cli, first_run, flags):
    assert count_reused(cli, *MODEL, *flags) == 0


def test_other_policy_prevents_reuse(cli, first_run):
    append_text("bank/policy.md", "Be brief.")
    assert "3 because the scenario's input changed" in cli("run", "bank", *MODEL, "--reuse", "first").normalized_out


def test_other_bank_prompt_prevents_reuse_even_after_rescoring(cli, first_run):
    Path("bank/prompt.md").write_text("Be brief.")
    append_text("bank/bank.yaml", "\nprompt: prompt.md\n")
    cli("score", "first", "--bank", "bank")
    assert count_reused(cli, *MODEL) == 0


def test_other_default_prompt_prevents_reuse(cli, first_run, monkeypatch):
    monkeypatch.setattr(prompt, "INSTRUCTIONS", "Be brief.")
    assert "provenance differs (default_prompt)" in cli("run", "bank", *MODEL, "--reuse", "first").normalized_out


def test_other_base_url_prevents_reuse(cli, first_run, monkeypatch):
    with serve_provider(get_scripted_reply) as other:
        monkeypatch.setenv("OPENAI_BASE_URL", other.environment["OPENAI_BASE_URL"])
        assert count_reused(cli, *MODEL) == 0


def test_two_agents_never_share_one_source(cli, first_run):
    Path("replaydesk.toml").write_text('[agents.twin]\nmodel = "openai:careful"\n')
    models = cli.json("run", "bank", "-m", "twin", *MODEL, "--reuse", "first")["models"]
    assert [model["reused"] for model in models] == [0, 3]


def test_errors_are_replayed(cli, provider):
    provider.responder = lambda request: Reply(status=400)
    cli("run", BANK, *MODEL, "--out", "first", status=3)
    provider.responder = get_scripted_reply
    assert cli.json("run", BANK, *MODEL, "--reuse", "first")["models"][0]["reused"] == 0


async def test_own_agent_is_never_reused(cli):
    first = await replaydesk.run(build_agent("P"), write_bank(2), out="first")
    second = await replaydesk.run(build_agent("F"), "bank", reuse=first)
    assert not any(attempt.passed for attempt in second.attempts()) and "own agent" in second.caveats[-1]


def test_missing_source_leaves_no_run(cli):
    assert "not a run" in cli("run", BANK, "-m", "noop", "--reuse", "absent", "--out", "run", status=2).err
    assert not Path("run").exists()


def test_label_is_copied_with_its_trace(cli, first_run):
    Path("labels.csv").write_text("scenario,model,repeat,check,verdict\ncancel,careful,0,promises-nothing,fail")
    cli("score", "first", "--labels", "labels.csv")
    cli("run", "bank", *MODEL, "--judge", "openai:judge", "--reuse", "first", "--max-fatal-rate=0", status=1)
