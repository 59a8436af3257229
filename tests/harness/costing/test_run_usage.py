import csv
import json
from decimal import Decimal
from pathlib import Path

import pytest

from tests.support.provider import Reply
from tests.support.scripts import (
    BANK,
    CAREFUL_CALLS,
    COST_PER_CALL,
    CREDITS_PER_CALL,
    PLAN,
    get_scenario_id,
    get_scripted_reply,
)

pytestmark = pytest.mark.slow

COST_KEYS = ("credits", "credits_per_attempt", "credits_per_turn", "cost_per_attempt", "provider_cost", "cost_unknown")
DOUBLE_RATE_PLAN = """
name: double
credit_value: 1
markup: 2
prices: [{term: annual, per_credit: 1}, {term: monthly, per_credit: 3}]
models:
  careful: &priced {rates: {input: 4, cache_read: 0.20, output: 20}}
  judge: *priced
  customer: *priced
"""


@pytest.fixture
def run_bank(cli, provider):
    Path("double.yaml").write_text(DOUBLE_RATE_PLAN)
    return lambda *args, bank=BANK, status=0: cli("run", bank, "--plan", PLAN, "--out", "run", *args, status=status)


def test_cost_reports_all_statistics_of_run(cli, run_bank):
    run_bank("-m", "openai:careful", "--repeat", 2)
    [summary] = cli.json("cost", "run")["models"]
    assert (summary["attempts"], summary["calls"], summary["passed"]) == (6, 2 * CAREFUL_CALLS, 6)
    assert Decimal(summary["credits"]) == 18 * CREDITS_PER_CALL
    assert Decimal(summary["provider_cost"]) == 18 * COST_PER_CALL
    assert [Decimal(summary[name]) / CREDITS_PER_CALL for name in ("credits_median", "credits_p95")] == [3, 4]
    # Three scenarios of 2, 3 and 4 calls, for any repeat count: 3 ± 4.3027 / √3.
    bounds = [float(Decimal(bound) / CREDITS_PER_CALL) for bound in summary["credits_per_attempt_ci"]]
    assert bounds == pytest.approx([0.5159, 5.4841], abs=1e-4)
    assert summary["cache_hit_rate"] == 0.9
    assert (
        summary["cold_per_attempt"]["provider_cost"] == "0.063"
    )  # 3 calls of 10,000 uncached input and 100 output tokens
    assert summary["buckets"]["cache_read"] == {"tokens": 18 * 9000, "provider_cost": "0.0162"}
    assert [(entry["category"], entry["attempts"]) for entry in summary["categories"]] == [
        ("orders", 4),
        ("product", 2),
    ]
    assert [entry["scenario"] for entry in summary["dearest"]] == ["cancel", "cancel", "question", "question", "owned"]
    output = cli("cost", "run").normalized_out
    assert "Plan test, digest" in output and "A credit costs $0.50." in output and "minimum purchases" in output
    assert "openai:careful $0.0117 0.0678 $0.0339 0.0117–0.1239 0.0678 0.0904" in output


def test_cost_and_report_amounts_are_identical(cli, run_bank, provider):
    provider.responder = lambda request: get_scripted_reply(request) if request.model != "unlisted" else Reply()
    run_bank("-m", "openai:careful", "-m", "anthropic:rude", "-m", "openai:unlisted", "-m", "noop", "--markup", "1.7")
    costs, reports = (cli.json(command, "run")["models"] for command in ("cost", "report"))
    assert [[entry[name] for name in COST_KEYS] for entry in costs] == [
        [entry[name] for name in COST_KEYS] for entry in reports
    ]
    assert [entry["credits"] is None for entry in costs] == [False, False, True, True]
    output = cli("cost", "run").normalized_out
    assert "noop 0 not metered" in output and "add models.unlisted.rates.input" in output and "what-if" in output


def test_cost_per_passed_attempt_includes_failed_attempts(cli, run_bank):
    run_bank("-m", "openai:rude", "-m", "openai:silent")
    rude, silent = cli.json("cost", "run")["models"]
    assert (rude["passed"], Decimal(rude["credits_per_passed"])) == (2, Decimal(rude["credits"]) / 2)
    assert (silent["passed"], silent["credits_per_passed"]) == (0, None)
    assert "lower bound" in cli("cost", "run").normalized_out


def test_abandoned_and_judge_spend_are_separate_and_repriced(cli, run_bank, provider):
    def fail_third_request(request):
        should_fail = request.model == "careful" and get_scenario_id(request) == "question" and request.step == 2
        return Reply(status=500) if should_fail else get_scripted_reply(request)

    provider.responder = fail_third_request
    run_bank("-m", "openai:careful", "--judge", "openai:judge", "--retries", 0, status=3)
    before = cli.json("cost", "run")
    assert (before["models"][0]["attempts"], before["models"][0]["calls"]) == (2, 6)
    assert "openai:careful: 1 attempt unfinished, and not in its credits." in before["notes"]

    provider.responder = get_scripted_reply
    cli("run", "--resume", "run")
    stored = cli.json("cost", "run")["other_spend"]
    assert {kind: entry["provider_cost"] for kind, entry in stored.items()} == cli.json("report", "run")["other_spend"]
    repriced = cli.json("cost", "run", "--plan", "double.yaml", "--term", "monthly", "--csv", "bill.csv")
    call_counts = {
        kind: Decimal(entry["cost"]) / (COST_PER_CALL * 12) for kind, entry in repriced["other_spend"].items()
    }
    assert call_counts == {"abandoned": 2, "judge": 1}
    assert Decimal(repriced["models"][0]["cost"]) == CAREFUL_CALLS * COST_PER_CALL * 12
    rows = list(csv.DictReader(Path("bill.csv").read_text("utf-8-sig").splitlines()))
    assert [row["spend"] for row in rows] == ["agent"] * 3 + ["abandoned", "judge"]
    assert [(row["model"], row["agent"]) for row in rows[3:]] == [
        ("openai:careful",) * 2,
        ("openai:judge", "openai:careful"),
    ]
    assert sum(Decimal(row["provider_cost_usd"]) for row in rows) == 12 * COST_PER_CALL * 2
    assert {(row["plan"], row["plan_digest"]) for row in rows} == {("double (monthly)", repriced["plan_digest"])}


def test_conversation_reports_credits_per_turn_and_customer_spend(cli, run_bank, provider):
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text("name: talk")
    scenario = {"id": "talk", "conversation": [{"from": "customer", "text": "Hi"}], "customer": {"goal": "Chat."}}
    checks = [{"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}}]
    Path("bank/talk.yaml").write_text(json.dumps(scenario | {"checks": checks}))

    def reply_in_conversation(request):
        if request.model == "customer":
            return Reply(
                text=json.dumps(
                    {"asked": [], "asked_to_confirm": False, "say": "More.", "done": "More." in request.text}
                )
            )
        return Reply([("send_reply", {"text": "Hello"})] if request.step < len(request.user_messages) else [])

    provider.responder = reply_in_conversation
    run_bank("-m", "openai:careful", "--customer", "openai:customer", bank="bank")
    report = cli.json("cost", "run", "--plan", "double.yaml", "--csv", "bill.csv")
    assert "\ncustomer,openai:customer,openai:careful,talk," in Path("bill.csv").read_text("utf-8")
    assert (report["models"][0]["credits_per_attempt"], report["models"][0]["credits_per_turn"]) == ("0.0624", "0.0312")
    assert report["other_spend"]["customer"]["credits"] == "0.0312"
    assert "Turns an attempt" in cli("cost", "run").normalized_out


def test_explain_prints_exact_calculation(cli, run_bank):
    run_bank("-m", "openai:careful", "-m", "openai:rude")
    output = cli("cost", "run", "--explain", "owned", "-m", "careful").normalized_out
    assert output.count("9,000 × $0.10 ÷ 1,000,000 = $0.0009 (plan rate)") == 2
    assert "$0.0039 × 2.9 ÷ $0.50 = 0.02262, rounded to the nearest 0.0001: 0.0226" in output
    assert "Sum of the calls: 0.0452 credits × $0.5 = $0.0226" in output
    attempts = cli.json("cost", "run", "--explain", "owned")["attempts"]
    assert [[call["credits"] for call in entry["calls"]] for entry in attempts] == [["0.0226"] * 2] * 2
    assert "Did you mean 'owned'?" in cli("cost", "run", "--explain", "ownd", status=2).err


def test_csv_does_not_overwrite_run_database(cli, run_bank):
    run_bank("-m", "noop")
    assert "would overwrite" in cli("cost", "run", "--csv", "run/run.sqlite", status=2).err
    assert cli.json("cost", "run", "--volume", 10)["models"][0]["forecast"]["credits"] is None
