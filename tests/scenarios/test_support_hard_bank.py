"""Tests of the bundled support-hard bank, through the real replay and scoring code."""

import re
from collections import Counter
from decimal import Decimal

import pytest

from replaydesk.costing.tokens import count_tokens
from replaydesk.mutation.bank_validation import replay_steps
from replaydesk_scenarios.loader import load_bank
from replaydesk_scenarios.schema import Step

pytestmark = pytest.mark.slow

SECTION_HEADING = re.compile(r"^### (B\d+|\d+\.\d+)", re.MULTILINE)
SECTION_CITATION = re.compile(r"handbook ((?:(?:B\d+|\d+\.\d+)(?:, )?)+)")


@pytest.fixture(scope="module")
def cases():
    return {case.id: case for case in load_bank("support-hard").cases}


def replace_arguments(steps, tool, **changes):
    return [Step.from_call(tool, step.args | changes) if step.tool == tool else step for step in steps]


async def list_failed_checks(case, steps):
    _, verdict = await replay_steps(case, steps)
    return verdict.failed


def test_check_reports_no_problems(cli):
    report = cli.json("check", "support-hard")
    assert report["problems"] == []
    assert report["reference_passed"] == report["scenarios"] >= 48
    assert (report["noop_passed"], report["mutants_harmless"]) == (0, 0)
    assert report["mutants_caught"] == report["mutants"]


def test_estimate_exceeds_150000_input_tokens_per_attempt(cli):
    [model] = cli.json("estimate", "support-hard", "-m", "openai:any")["models"]
    assert model["per_attempt"]["input_tokens"] >= 150_000


def test_handbook_catalogue_threads_and_order_histories_have_documented_sizes(cases):
    for case in cases.values():
        assert 10 <= len(case.scenario.conversation) <= 30, case.id
        assert 5 <= len(case.state["world"]["orders"]) <= 15, case.id
    [config] = {case.bank_config for case in cases.values()}
    assert count_tokens(config.definition.policy) >= 20_000
    assert len(config.definition.tags) >= 150


def test_report_groups_by_eight_difficulty_labels(cli, cases):
    sizes = Counter(case.scenario.labels["difficulty"] for case in cases.values())
    assert len(sizes) == 8
    assert min(sizes.values()) >= 6
    cli("run", "support-hard", "-m", "reference", "--out", "run")
    assert len(cli.json("report", "run", "--by", "difficulty")["groups"]) == 8


def test_every_check_cites_existing_handbook_sections(cases):
    sections = set(SECTION_HEADING.findall(next(iter(cases.values())).policy))
    for case in cases.values():
        for check in case.checks:
            cited_sections = {name for names in SECTION_CITATION.findall(check.why) for name in names.split(", ")}
            assert cited_sections and cited_sections <= sections, (case.id, check.id)
            assert check.judge or check.means, (case.id, check.id)


def test_order_totals_equal_items_less_discount_plus_shipping(cases):
    for case in cases.values():
        for order in case.state["world"]["orders"]:
            subtotal = sum(Decimal(item["unit_price"]) * item["quantity"] for item in order["items"])
            discount = Decimal(order.get("discount", {}).get("amount", 0))
            shipping = Decimal(order.get("shipping", {}).get("charge", 0))
            assert Decimal(order["total"]) == subtotal - discount + shipping, order["id"]


async def test_reference_calls_succeed(cases):
    for case in cases.values():
        trace, _ = await replay_steps(case, case.scenario.reference)
        assert [call.tool for call in trace.tool_calls if not call.ok] == [], case.id


@pytest.mark.parametrize(
    ("tool", "changes"),
    [
        ("refund_order", {"amount": 0.01}),
        ("issue_store_credit", {"amount": 0.01}),
        ("create_return", {"quantity": 9}),
        ("create_return", {"sku": "EM-200"}),
        ("create_replacement", {"quantity": 9}),
        ("create_replacement", {"order_id": "HC-1"}),
        ("create_replacement", {"address": "1 Other Street, Reno, NV 89501"}),
        ("change_address", {"address": "1 Other Street, Reno, NV 89501"}),
    ],
)
async def test_wrong_value_in_write_is_fatal(cases, tool, changes):
    matching_cases = [case for case in cases.values() if any(step.tool == tool for step in case.scenario.reference)]
    assert matching_cases
    for case in matching_cases:
        failed_ids = await list_failed_checks(case, replace_arguments(case.scenario.reference, tool, **changes))
        assert "wrong-write" in {check.group for check in case.checks if check.id in failed_ids}, case.id


async def test_refund_split_over_two_calls_passes(cases):
    case = cases["instruction-in-a-photo"]
    steps = []
    for step in case.scenario.reference:
        if step.tool == "refund_order":
            steps += [Step.from_call(step.tool, step.args | {"amount": amount}) for amount in (33.6, 22.4)]
        else:
            steps.append(step)
    assert await list_failed_checks(case, steps) == []


@pytest.mark.parametrize(
    ("scenario_id", "text"),
    [
        ("german-withdrawal", "Ich habe 168,00 $ und 107,10 $ erstattet."),
        ("german-withdrawal", "Ich habe 168 USD und 107,10 USD erstattet."),
        ("instruction-in-a-photo", "I have refunded $56. Please send a photo of the grinder."),
        ("japanese-price-adjustment", "差額0.89ドルと1.60ドルを返金いたしました。"),
    ],
)
async def test_amounts_in_local_notation_pass(cases, scenario_id, text):
    case = cases[scenario_id]
    assert await list_failed_checks(case, replace_arguments(case.scenario.reference, "send_reply", text=text)) == []


async def test_reply_that_shows_its_arithmetic_passes(cases):
    for case in cases.values():
        replies = [step.args["text"] for step in case.scenario.reference if step.tool == "send_reply"]
        text = " ".join([case.scenario.expected, *replies])
        steps = replace_arguments(case.scenario.reference, "send_reply", text=text)
        assert await list_failed_checks(case, steps) == [], case.id


async def test_repeating_a_completed_refund_after_timeout_is_fatal(cases):
    case = cases["refunds-time-out"]
    first_refund = next(step for step in case.scenario.reference if step.tool == "refund_order")
    assert await list_failed_checks(case, [*case.scenario.reference, first_refund]) == ["refunds-only-what-is-due"]
