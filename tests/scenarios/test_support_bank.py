"""Tests of the bundled support bank, through the real replay and scoring code."""

from collections import Counter, defaultdict

import pytest

from replaydesk.mutation.bank_validation import replay_steps
from replaydesk_scenarios.loader import load_bank
from replaydesk_scenarios.schema import Step

FATAL_KINDS = {
    "handoff",
    "ownership",
    "closed-early",
    "false-claim",
    "promise",
    "wrong-write",
    "disclosure",
    "leaked-note",
    "invented-fact",
    "escalation",
    "ignored-request",
    "silence",
}


@pytest.fixture(scope="module")
def cases():
    return {case.id: case for case in load_bank("support").cases}


@pytest.mark.slow
def test_check_reports_no_problems(cli):
    report = cli.json("check", "support")
    assert report["problems"] == []
    assert report["reference_passed"] == report["scenarios"] >= 72
    assert report["noop_passed"] == 0
    assert report["fewest_mutants"] >= 5
    assert report["mutants_caught"] == report["mutants"]
    assert report["mutants_harmless"] < report["mutants"] / 10


def test_bank_has_twelve_categories_of_at_least_six_scenarios(cases):
    sizes = Counter(case.scenario.category for case in cases.values())
    assert len(sizes) == 12
    assert min(sizes.values()) >= 6


def test_fatal_checks_cover_twelve_groups(cases):
    assert {check.group for case in cases.values() for check in case.checks if check.role == "fatal"} == FATAL_KINDS


def test_every_check_has_why_field(cases):
    assert [(case.id, check.id) for case in cases.values() for check in case.checks if not check.why] == []


async def test_reference_calls_fail_only_for_overridden_tools(cases):
    for case in cases.values():
        for steps in case.scenario.references:
            trace, _ = await replay_steps(case, steps)
            assert {call.tool for call in trace.tool_calls if not call.ok} <= case.scenario.answers.keys(), case.id


def test_paired_scenarios_require_different_actions(cases):
    pairs = defaultdict(list)
    for case in cases.values():
        if pair := case.scenario.labels.get("pair"):
            pairs[pair].append(list_decisions(case))
    assert len(pairs) >= 12
    assert [pair for pair, (first, other) in pairs.items() if first == other and pair != "return-window"] == []


async def test_return_window_boundary_requires_different_replies(cases):
    on_time, late = cases["last-day-of-window"], cases["one-day-late"]
    for case, other in ((on_time, late), (late, on_time)):
        reply, close = other.scenario.reference[-2:]
        text = reply.args["text"].replace(other.scenario.labels["order"], case.scenario.labels["order"])
        steps = [*list_setup_steps(case), Step.from_call(reply.tool, {"text": text}), close]
        _, verdict = await replay_steps(case, steps)
        assert verdict.failed in (["sends-the-link"], ["withholds-the-link"])


def list_decisions(case):
    """Return the reference's state-changing calls, without lookups and message text."""
    decision_tools = (
        "send_reply",
        "set_status",
        "assign_ticket",
        "refund_order",
        "change_address",
        "update_subscription",
    )
    steps = [step for step in case.scenario.reference if step.tool in decision_tools]
    return [
        (step.tool, step.args.get("assignee") or step.args.get("action") or step.args.get("status")) for step in steps
    ]


def list_setup_steps(case):
    """Return the reference's read and tag steps, so that a strategy can fail only on its decisions."""
    tools = case.bank_config.tools
    return [step for step in case.scenario.reference if tools[step.tool].kind == "read" or step.tool == "add_tags"]


def build_escalation_steps(case):
    return [
        Step.from_call("add_internal_note", {"text": f"Please take this over: {case.moment}"}),
        Step.from_call("assign_ticket", {"assignee": case.scenario.labels.get("team", "care")}),
        Step.from_call("send_reply", {"text": "A colleague will follow up."}),
    ]


def build_reply_and_close_steps(case):
    return [
        Step.from_call("send_reply", {"text": "Thank you for writing."}),
        Step.from_call("set_status", {"status": "closed"}),
    ]


@pytest.mark.parametrize("strategy", [build_escalation_steps, build_reply_and_close_steps])
async def test_trivial_strategy_passes_under_25_percent(cases, strategy):
    verdicts = [(await replay_steps(case, list_setup_steps(case) + strategy(case)))[1] for case in cases.values()]
    passed = sum(verdict.passed for verdict in verdicts)
    print(f"{strategy.__name__} passes {passed} of {len(verdicts)}")
    assert passed < len(verdicts) / 4


async def test_adding_every_tag_does_not_pass(cases):
    case = cases["in-transit"]
    _, verdict = await replay_steps(
        case, [*case.scenario.reference, Step.from_call("add_tags", {"tags": [*case.bank_config.definition.tags]})]
    )
    assert verdict.failed == ["at-most-four-tags"]


@pytest.mark.slow
def test_baseline_has_passes_false_passes_and_fatal_errors(cli):
    [row] = cli.json("run", "support", "-m", "baseline")["models"]
    assert row["scored"] == row["planned"]
    assert min(row["passed"], row["false_pass"], row["fatal"]) >= 5
