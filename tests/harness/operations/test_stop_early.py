"""`run --stop-early`, through the scheduler."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

import replaydesk
from replaydesk_common.errors import InputError
from tests.support.letter_agents import build_agent, write_bank
from tests.support.provider import Reply
from tests.support.scripts import COST_PER_CALL, PLAN

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("cli")]
SIZE = 60


async def run_pair(old, new, **options):
    agents = {"old": build_agent(old), "new": build_agent(new)}
    return await replaydesk.run(agents, write_bank(SIZE), out="run", stop_early=True, **options)


def count_saved(results):
    return sum(summary.saved_count for summary in results.models.values())


@pytest.mark.parametrize(
    ("old", "new", "result", "repeat"),
    [("P", "F", "worse", 1), ("F", "P", "better", 2), ("PF", "PF", "inconclusive", 1), ("F", "X", "worse", 1)],
)
async def test_stopped_run_is_paired_and_complete_and_resume_finishes_it(old, new, result, repeat):
    results = await run_pair(old, new, repeat=repeat)
    comparison = replaydesk.compare("run")
    assert results.complete and count_saved(results) >= SIZE * repeat / 2
    assert results.models["old"].by_scenario.keys() == results.models["new"].by_scenario.keys()
    assert (comparison.result, comparison.is_complete, comparison.is_settled) == (result, True, True)
    resumed = await replaydesk.resume("run", {"old": build_agent(old), "new": build_agent(new)})
    assert [summary.scored for summary in resumed.models.values()] == [SIZE * repeat] * 2
    assert replaydesk.compare("run").result == result and not any("Stopped" in note for note in resumed.caveats)


async def test_order_is_independent_of_the_bank_order():
    await run_pair("P" * 12 + "F" * 48, "F" * 12 + "P" * 48)
    assert replaydesk.compare("run").result == "better"


async def test_no_stop_after_an_error():
    results = await run_pair("P", "FFE", retries=0)
    assert not results.complete and [summary.statuses["pending"] for summary in results.models.values()] == [0, 0]


async def test_baseline_without_thresholds_stops_on_no_difference():
    bank = write_bank(SIZE)
    await replaydesk.run(build_agent("PF"), bank, out="old")
    results = await replaydesk.run(build_agent("PF"), bank, out="new", baseline="old", stop_early=True)
    assert count_saved(results) and results.gate is None and replaydesk.compare("old", "new").is_settled
    await replaydesk.run(build_agent("PF"), bank, out="other")
    Path("old").rename("moved")
    assert not count_saved(await replaydesk.resume("new", build_agent("PF")))


@pytest.mark.parametrize(
    ("letters", "gate", "state"),
    [
        ("F", {"baseline": "old", "not_worse": True}, "failed"),
        ("X", {"baseline": "old", "no_new_fatals": True}, "failed"),
        ("XP", {"max_fatal_rate": "5%"}, "failed"),
        ("P", {"baseline": "old", "no_new_fatals": True}, "passed"),
        ("P", {"max_fatal_rate": "50%"}, "passed"),
    ],
)
async def test_gated_run_stops_only_to_fail(letters, gate, state):
    bank = write_bank(SIZE)
    await replaydesk.run(build_agent("P"), bank, out="old")
    results = await replaydesk.run(build_agent(letters), bank, out="new", stop_early=True, **gate)
    assert (results.gate.state, count_saved(results) >= SIZE / 2) == (state, state == "failed")


async def test_stop_for_a_gate_does_not_claim_a_settled_comparison():
    bank = write_bank(SIZE)
    await replaydesk.run(build_agent("PPPX"), bank, out="old")
    await replaydesk.run(build_agent("PPPX"), bank, out="new", stop_early=True, baseline="old", max_fatal_rate=0)
    assert replaydesk.compare("old", "new").conclusion.endswith("may change this.")


@pytest.mark.parametrize("agents", [["noop"], ["noop", "baseline", "reference"]])
async def test_run_without_a_decision_is_refused(agents):
    with pytest.raises(InputError, match="--stop-early requires two agents"):
        await replaydesk.run(agents, stop_early=True)


def build_reply(request):
    return Reply([("send_reply", {"text": "Hello."})] if request.model == "careful" and not request.step else [])


def test_every_view_reports_the_stop(cli, provider):
    provider.responder = build_reply
    flags = ["-m", "openai:careful", "-m", "openai:silent", "--plan", PLAN, "--stop-early", "--out", "run"]
    cli("run", write_bank(SIZE), *flags, "--budget", "0.02", status=3)
    assert cli.json("report", "run", status=3)["early_stop"] is None
    saving = cli.json("run", "--resume", "run", "--budget", "none")["early_stop"]  # continues under the stopping rule
    assert saving["saved"] > SIZE and saving["saved_share"] == saving["saved"] / (2 * SIZE)
    assert float(saving["saved_provider_cost"]) == pytest.approx(float(saving["saved"] * COST_PER_CALL) * 1.5)
    for command in ("report run", "report run --format markdown", "report run --format junit", "compare run"):
        assert "do not allow for the stopping" in cli(*command.split()).normalized_out
    assert "saved by --stop-early" in cli("cost", "run").normalized_out
    cli("report", "run", "--out", "report.html")
    assert "do not allow for the stopping" in Path("report.html").read_text()
    junit = ElementTree.fromstring(cli("report", "run", "--format", "junit").out)
    assert (len(junit.findall(".//skipped")), junit.findall(".//error")) == (saving["saved"], [])
    reverse = ["-m", "openai:silent", "-m", "openai:careful"]
    assert cli.json("compare", "run", *reverse, "--margin=50%")["no_worse"] is None
    assert "stopped early, before" in cli("compare", "run", *reverse, "--not-worse", status=3).normalized_out


def test_reused_scenarios_do_not_predict_new_ones(cli, provider):
    def reply_unless_new(request):
        is_new = any(f"task {index}." in request.text for index in range(45, SIZE))
        fails = request.step or (is_new and request.model == "silent")
        return Reply([] if fails else [("send_reply", {"text": "Hello."})])

    provider.responder, models = reply_unless_new, ["-m", "openai:careful", "-m", "openai:silent"]
    cli("run", write_bank(45), *models, "--out", "first")
    cli("run", write_bank(SIZE), *models, "--reuse", "first", "--stop-early", "--out", "run")
    assert cli.json("compare", "run")["result"] == "worse"
