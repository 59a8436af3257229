"""`run --no-new-fatals` confirms suspected new fatal errors by replaying their scenarios."""

import asyncio
import re
import shlex
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

import replaydesk
from tests.support.provider import Reply
from tests.support.scripts import PLAN

pytestmark = pytest.mark.slow
GATE = ("--baseline", "old", "--no-new-fatals")


@pytest.fixture(autouse=True)
def write_bank(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text("checks: [{id: no-close, role: fatal, never: {tool: set_status}}]")
    for name in "abc":
        Path(f"bank/{name}.yaml").write_text(f"{{id: {name}, conversation: [{{from: customer, text: Q-{name}}}]}}")


def build_agent(**scripts):
    """Return an agent whose nth attempt at a scenario is fatal (X), crashes (C), blocks (B) or passes."""

    async def handle(moment, tools):
        scenario = moment["conversation"][0]["text"][-1]
        handle.counts[scenario] += 1
        letter = scripts.get(scenario, "").ljust(20)[handle.counts[scenario] - 1]
        await tools.send_reply(text="Hello.")
        if letter == "X":
            await tools.set_status(status="closed")
        elif letter == "C":
            raise KeyError("text")
        elif letter == "B":
            handle.blocked.set()
            await asyncio.Event().wait()

    handle.counts, handle.blocked = Counter(), asyncio.Event()
    return handle


@pytest.mark.parametrize(
    ("baseline_repeats", "baseline_script", "script", "state", "attempt_count"),
    [
        (5, "", "", "passed", 1),
        (5, "", "X" * 10, "failed", 4),
        (5, "", "X", "passed", 10),
        (5, "", "X.C", "failed", 4),
        (1, "", "X" * 10, "failed", 10),
        (1, "X", "X" * 10, "undecided", 10),
        (1, "X", "X", "passed", 4),
    ],
)
async def test_only_suspected_scenario_is_replayed(baseline_repeats, baseline_script, script, state, attempt_count):
    released, candidate = build_agent(b=baseline_script), build_agent(a=script)
    baseline = await replaydesk.run(released, "bank", out="old", repeat=baseline_repeats)
    results = await replaydesk.run(candidate, "bank", out="new", baseline=baseline, no_new_fatals=True)
    assert results.gate.state == state
    assert candidate.counts == {"a": attempt_count, "b": 1, "c": 1} and released.counts.total() == 3 * baseline_repeats
    [summary] = results.models.values()
    assert (summary.planned, summary.fatal.hits) == (3, int(bool(script)))
    assert [attempt.repeat for attempt in results.attempts(confirmation=True)] == list(range(1, attempt_count))
    assert replaydesk.evaluate_gate("new", baseline="old", no_new_fatals=True).state == state


async def test_resume_continues_interrupted_confirmation_under_the_stored_gate():
    await replaydesk.run(build_agent(), "bank", out="old", repeat=3)
    agent = build_agent(a="XXB" + "X" * 10)
    task = asyncio.create_task(
        replaydesk.run(agent, "bank", out="new", baseline="old", no_new_fatals=True, concurrency=1)
    )
    await agent.blocked.wait()
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert replaydesk.evaluate_gate("new", baseline="old", no_new_fatals=True).state == "undecided"
    results = await replaydesk.resume("new", agent)
    assert results.gate.state == "failed" and agent.counts == {"a": 8, "b": 1, "c": 1}
    Path("old").rename("moved")
    with pytest.raises(replaydesk.InputError, match="Give the gate's flags again"):
        await replaydesk.resume("new", agent)
    assert (await replaydesk.resume("new", agent, baseline="moved", no_new_fatals=True)).gate.state == "failed"


async def test_model_that_failed_another_threshold_is_not_replayed():
    await replaydesk.run(build_agent(), "bank", out="old", repeat=5)
    agent = build_agent(a="X" * 10)
    results = await replaydesk.run(agent, "bank", baseline="old", no_new_fatals=True, max_fatal_rate="10%")
    assert results.gate.state == "failed" and agent.counts["a"] == 1


@pytest.fixture
def regressed_provider(cli, provider):
    """Store the baseline `old`, after which the model makes a fatal error in every attempt at scenario `a`."""

    def respond_with_regression(request):
        is_fatal = "Q-a" in str(request.body) and not request.step
        return Reply([("set_status", {"status": "closed"})] if is_fatal else [], text="Done.")

    provider.responder = lambda request: Reply([], text="Done.")
    cli("run", "bank", "-m", "openai:careful", "--repeat", 3, "--plan", PLAN, "--out", "old")
    provider.responder = respond_with_regression
    return provider


def test_compare_prints_the_command_that_settles_the_gate(cli, regressed_provider):
    before = cli.json("run", "bank", "-m", "openai:careful", "--plan", PLAN, "--out", "new")
    reason = cli.json("compare", "old", "new", "--no-new-fatals", status=3)["gate"]["conditions"][0]["reason"]
    after = cli.json(*shlex.split(re.search("`replaydesk (.*)`", reason)[1]), status=1)
    assert after["models"] == before["models"] and len(after["confirmations"]) == 6
    assert "7 of 7 attempts, against 0 of 3" in cli("compare", "old", "new", "--no-new-fatals", status=1).normalized_out
    assert "6 confirmation repeats of a, in no rate: 6 fatal" in cli("report", "new").normalized_out
    assert "repeat 6, a confirmation repeat" in cli("show", "new", "a").normalized_out
    charge = replaydesk.price("new").other["confirmation"]
    assert charge.credits == 6 * Decimal(after["attempts"][0]["credits"])
    assert charge.provider_cost == Decimal(after["other_spend"]["confirmation"])
    cli("score", "new")
    cli("compare", "old", "new", "--no-new-fatals", status=1)


def test_budget_stops_confirmation_and_resume_finishes_it(cli, regressed_provider):
    arguments = ("run", "bank", "-m", "openai:careful", "--plan", PLAN, "--concurrency", 1)
    budget = Decimal(cli.json(*arguments)["models"][0]["provider_cost"]) * 2
    result = cli.json(*arguments, *GATE, "--budget", budget, "--out", "new", status=3)
    assert result["gate"]["state"] == "undecided" and result["models"][0]["scored"] == 3
    assert 0 < Decimal(result["other_spend"]["confirmation"]) <= budget / 2
    assert cli.json("run", "--resume", "new", "--budget", "none", status=1)["gate"]["state"] == "failed"
