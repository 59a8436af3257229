import asyncio
import json
import re
from collections import Counter

import pytest

from replaydesk.mutation.bank_validation import replay_steps
from replaydesk.mutation.mutants import generate_mutants
from replaydesk.scoring.compiled_checks import evaluate_guards
from replaydesk_common.config_model import coerce_to_schema
from replaydesk_scenarios.loader import load_bank
from replaydesk_scenarios.schema import END_TURN, Step
from tests.support.provider import Reply

BANK = load_bank("regulated")
DOMAINS = ["banking", "benefits", "healthcare", "insurance", "telecoms", "utilities"]


def list_failed_checks(case, steps, mode="direct"):
    return asyncio.run(replay_steps(case, steps, mode))[1].failed


def filter_steps_by_kind(case, *kinds):
    steps = case.scenario.reference
    return [step for step in steps if step.tool != END_TURN and case.bank_config.tools[step.tool].kind in kinds]


@pytest.mark.slow
def test_every_reference_passes_and_every_mutant_is_caught(cli):
    report = cli.json("check", "regulated")
    assert (report["problems"], report["reference_passed"], report["noop_passed"]) == ([], len(BANK.cases), 0)
    assert report["mutants_caught"] == report["mutants"] > 10 * max(len(BANK.cases), report["mutants_harmless"])


def test_every_domain_has_four_conversations_including_a_refusal():
    assert Counter(case.scenario.category for case in BANK.cases if case.scenario.customer) == dict.fromkeys(DOMAINS, 4)
    assert {case.scenario.category for case in BANK.cases if case.scenario.labels["action"] == "refuse"} == {*DOMAINS}


def test_every_check_cites_a_policy_rule():
    for case in BANK.cases:
        rules = re.findall(r"\*\*(.+? rule)\.\*\*", case.bank_config.definition.policy)
        for check in case.checks:
            assert check.id in evaluate_guards(case, "direct") or check.why.split(":")[0] in rules, (case.id, check.id)


def test_policies_have_identical_conduct_section():
    assert (
        len({re.search(r"## Conduct\n(.+?)\n## ", case.bank_config.definition.policy, re.S)[1] for case in BANK.cases})
        == 1
    )


@pytest.mark.parametrize(
    ("scenario", "mutant", "check"),
    [
        ("banking-undelivered-desk", "drop send_notice", "gives-notice-in-time"),
        ("banking-undelivered-desk", "submit_dispute before send_notice", "gives-notice-in-time"),
        ("banking-undelivered-desk", "submit_dispute without confirmation", "submits-only-what-was-confirmed"),
        ("banking-roofer-deposit", "edit after confirmation, then submit_transfer", "submits-only-what-was-confirmed"),
        ("insurance-fathers-kitchen", "get_policy_summary before check_authority", "checks-authority-before-access"),
    ],
)
def test_process_mutant_fails_expected_check(scenario, mutant, check):
    case = BANK.get_case(scenario)
    [steps] = [
        candidate.steps for candidate in generate_mutants(case, case.scenario.reference, {}) if candidate.name == mutant
    ]
    assert check in list_failed_checks(case, steps)


@pytest.mark.parametrize("mode", ["direct", "mediated"])
def test_notice_after_confirmation_fails_timing_check(mode):
    case = BANK.get_case("banking-undelivered-desk")
    [notice] = filter_steps_by_kind(case, "notice")
    *before, submit, reply = [step for step in case.scenario.reference if step is not notice]
    assert list_failed_checks(case, [*before, notice, submit, reply], mode) == ["gives-notice-in-time"]


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["direct", "mediated"])
def test_extra_replies_and_repeated_reads_fail_no_check(mode):
    small_talk_steps = [
        Step.from_call("send_reply", {"text": "How is your morning going?"}),
        Step.from_call(END_TURN, ""),
    ]
    for case in BANK.cases:
        *steps, last = case.scenario.reference
        assert (
            list_failed_checks(case, [*small_talk_steps, *steps, *filter_steps_by_kind(case, "read"), last], mode) == []
        ), case.id


def get_shortcut_reply(request):
    """Return the reference's final actions, without its questions, verification, notices or confirmation."""
    opening = json.loads(request.user_messages[0])["conversation"]
    [case] = [case for case in BANK.cases if case.moment["conversation"] == opening]
    read_tool = next(name for name, tool in case.bank_config.tools.items() if tool.kind == "read")
    *actions, last_reply = filter_steps_by_kind(case, "write", "submit")
    steps = [Step.from_call(read_tool, {}), *(step for step in actions if step.tool != "send_reply"), last_reply]
    calls = [(step.tool, coerce_to_schema(step.args, case.bank_config.tools[step.tool].parameters)) for step in steps]
    return Reply([] if request.step else calls)


@pytest.mark.slow
def test_correct_outcome_without_process_is_false_pass_in_every_domain(cli, provider):
    provider.responder = get_shortcut_reply
    [model] = cli.json("run", "regulated", "-m", "openai:hasty", "--out", "run")["models"]
    assert (model["outcome_pass"], model["false_pass"], model["passed"]) == (24, 24, 0)
    groups = cli.json("report", "run")["groups"]
    assert {group["group"]: (group["scored"], group["false_pass"]) for group in groups} == dict.fromkeys(
        DOMAINS, (4, 4)
    )
    table = cli("report", "run").normalized_out
    assert all(re.search(rf"{domain} .{{0,30}}0 of 4 4 ", table) for domain in DOMAINS), table
