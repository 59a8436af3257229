import asyncio
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import replaydesk
from replaydesk.report.cost_json import serialize_model_summary
from replaydesk.report.json_output import encode_json
from tests.support.external_agents import build_scripted_behavior, build_sync_agent
from tests.support.scripts import BANK, CAREFUL_CALLS, CREDITS_PER_CALL, PLAN

careful, rude = build_sync_agent(build_scripted_behavior("careful")), build_sync_agent(build_scripted_behavior("rude"))


@pytest.fixture(autouse=True)
def isolate_working_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def round_trip_json(value):
    return json.loads(encode_json(value))


@pytest.mark.slow
def test_api_results_equal_command_output(cli, provider):
    agents = ["openai:careful", "openai:rude"]
    results = asyncio.run(replaydesk.run(agents, BANK, judge="openai:judge", repeat=2, plan=PLAN))
    flags = ("--judge", "openai:judge", "--repeat", 2, "--plan", PLAN, "--out", "run")
    printed = cli.json("run", BANK, "-m", agents[0], "-m", agents[1], *flags)
    assert round_trip_json([summary.as_json() for summary in results.models.values()]) == printed["models"]
    assert round_trip_json(list(results.findings())) == cli.json("audit", "run")["findings"]
    assert round_trip_json(replaydesk.compare(results).as_json()).items() <= cli.json("compare", "run").items()
    summaries = replaydesk.price(results, markup="5.8").models.values()
    assert (
        round_trip_json([serialize_model_summary(summary) for summary in summaries])
        == cli.json("cost", "run", "--markup", 5.8)["models"]
    )


async def test_two_runs_can_share_a_running_loop_and_be_compared():
    old, new = await asyncio.gather(*(replaydesk.run({"bot": agent}, BANK, plan=PLAN) for agent in (careful, rude)))
    assert old.complete and old.models["bot"].charge.credits == CAREFUL_CALLS * CREDITS_PER_CALL
    assert [change.scenario for change in replaydesk.compare(old, new).regressions] == ["owned"]
    assert replaydesk.load_run(new.folder) == new


async def test_scoring_again_calls_no_agent_and_keeps_the_earlier_verdicts():
    turns = []
    before = await replaydesk.run({"bot": lambda moment, tools: turns.append(1) or rude(moment, tools)}, BANK)
    after = await replaydesk.score(before, exclude=["does-not-reply", "handoff-note"])
    assert (len(turns), after.models["bot"].fatal.hits) == (3, 0)
    assert {finding.check for finding in before.findings()} == {"does-not-reply", "handoff-note"}


async def test_a_cancelled_run_resumes_with_the_function_given_again():
    reached, turns = asyncio.Event(), []

    async def hang_on_second_turn(moment, tools):
        turns.append(1)
        if len(turns) == 2:
            reached.set()
            await asyncio.Event().wait()

    running = asyncio.create_task(replaydesk.run(hang_on_second_turn, BANK, out="run", concurrency=1))
    await reached.wait()
    running.cancel()
    await asyncio.wait([running])
    assert not replaydesk.load_run("run").complete
    assert (await replaydesk.resume("run", hang_on_second_turn)).complete and len(turns) == 4


def test_a_usage_file_is_priced():
    Path("usage.csv").write_text("attempt,model,input_tokens,cache_read_tokens,output_tokens\n1,careful,1000,9000,100")
    assert replaydesk.price("usage.csv", plan=PLAN).models["careful"].total.credits == CREDITS_PER_CALL


@pytest.mark.parametrize(
    ("agents", "options", "cause"),
    [
        ("noop", {"repeats": 2}, "Did you mean 'repeat'?"),
        ("noop", {"repeat": 0}, "repeat"),
        ("noop", {"reply_mode": "plain"}, "reply_mode"),
        ([careful, rude], {}, "same name"),
        (lambda moment: None, {}, "two arguments"),
        ([], {}, "Name an agent"),
    ],
)
async def test_invalid_input_raises_before_the_run_is_created(agents, options, cause):
    with pytest.raises(replaydesk.InputError, match=re.escape(cause)):
        await replaydesk.run(agents, BANK, **options)
    assert not Path("runs").exists()


async def test_assert_passed_takes_one_scenario_or_all():
    results = await replaydesk.run(rude, BANK)
    replaydesk.assert_passed(results, "cancel")
    with pytest.raises(pytest.fail.Exception, match="does-not-reply, handoff-note, in 1 of 3 attempts"):
        replaydesk.assert_passed(results)
    with pytest.raises(replaydesk.InputError, match="Did you mean 'cancel'"):
        replaydesk.assert_passed(results, "cancle")


@pytest.mark.slow
async def test_tickets_are_captured_checked_imported_audited_and_gated_in_python():
    tickets = Path(__file__).parents[3] / "examples/tickets/tickets.csv"
    captured = await replaydesk.capture_bank(tickets, "csv", "bank")
    assert captured.complete
    assert (await replaydesk.check_bank("bank")).scenarios == captured.file_counts.total() > 0
    results = replaydesk.load_run((await replaydesk.import_transcripts(tickets, "csv")).directory)
    assert list(replaydesk.audit_run(results).iter_findings()) == list(results.findings()) != []
    assert replaydesk.evaluate_gate(results, max_fatal_rate="1%").state == "failed"


@pytest.mark.slow
async def test_results_are_accepted_in_place_of_a_run_directory(provider):
    results = await replaydesk.run(["openai:careful", "openai:rude"], BANK, judge="openai:judge")
    assert (await replaydesk.rank_models(results, dry_run=True)).spend.as_json()
    assert (await replaydesk.calibrate_judge(results, repeat=2)).calibration
    assert "openai:careful" in (await replaydesk.estimate_cost("openai:careful", BANK, like=results, plan=PLAN)).models


@pytest.mark.slow
def test_documented_example_runs(capsys):
    exec(re.search(r"```python\n(.*?)```", (Path(__file__).parents[3] / "docs/python.md").read_text(), re.S)[1], {})
    assert "mine is worse than reference" in capsys.readouterr().out


def test_exports_are_lazy_and_no_module_shadows_one():
    assert all(callable(getattr(replaydesk, name)) for name in replaydesk.__all__)
    assert not {path.stem for path in Path(replaydesk.__file__).parent.iterdir()} & set(replaydesk.__all__)
    subprocess.run([sys.executable, "-c", "import sys, replaydesk; assert 'pydantic' not in sys.modules"], check=True)
