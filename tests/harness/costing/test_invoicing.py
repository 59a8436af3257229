import csv
import json
from decimal import Decimal
from pathlib import Path

import pytest

import replaydesk
from tests.scenarios.ticket_factories import (
    START_TIMESTAMP,
    MessageSpec,
    build_chat_log,
    build_intercom_ticket,
    write_export,
    write_lines,
)
from tests.support.scripts import BANK, CAREFUL_CALLS, COST_PER_CALL, PLAN

QUESTION, ANSWER = MessageSpec("customer", "Where is it?"), MessageSpec("bot", "On its way.")
HANDOFF, HUMAN_REPLY = MessageSpec("bot", assign="team"), MessageSpec("human", "Done.")
CLOSE = MessageSpec("bot", close=True)
RESOLUTIONS = {"name": "resolutions", "per": "resolution", "price": 1}
REPLIES = {"name": "replies", "per": "reply", "price": "0.1"}
CALLS = {"name": "calls", "per": "tool_call", "price": "0.01"}
SESSIONS = {"name": "sessions", "per": "conversation", "price": "0.5"}


def write_plan(*meters, name="vendor", **fields):
    Path(f"{name}.yaml").write_text(json.dumps({"name": name, "meters": meters} | fields))
    return f"{name}.yaml"


def get_unit_ranges(cli, *meters):
    [model] = cli.json("cost", "run", "--plan", write_plan(*meters))["models"]
    return [tuple(bound and int(bound) for bound in line["units_range"]) for line in model["invoice"]["lines"]]


def import_timed_tickets(cli, *tickets):
    """Import Intercom tickets, each a customer id followed by (hours, message) pairs."""
    records = []
    for ticket_id, (customer_id, *messages) in enumerate(tickets, 1):
        record = build_intercom_ticket(ticket_id, [spec for _, spec in messages])
        record["created_at"] = START_TIMESTAMP + int(3600 * messages[0][0])
        for (hours, _), part in zip(messages[1:], record["conversation_parts"]["conversation_parts"], strict=True):
            part["created_at"] = START_TIMESTAMP + int(3600 * hours)
        text = json.dumps(record).replace('"id": 11', f'"id": {100 + customer_id}')
        records.append(text.replace("maria@", f"customer{customer_id}@"))
    cli("import", write_lines(Path(), "t.jsonl", *records), "--from", "intercom", "--out", "run")


def import_graded_logs(cli, *options):
    """Import four conversations: two resolved correctly, one resolved wrongly, and one failed with a handoff."""
    logs = [build_chat_log(id=f"c{index}", category="ab"[index // 2]) for index in range(4)]
    logs[2]["messages"][-1]["content"] = "Refund promised."
    call = {"id": "c2", "type": "function", "function": {"name": "escalate", "arguments": "{}"}}
    logs[3]["messages"] += [
        {"role": "assistant", "content": "Refund promised.", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c2", "content": "ok"},
    ]
    Path("checks.yaml").write_text("checks: [{id: no-promise, role: fatal, text: {banned: promised}}]")
    path = write_lines(Path(), "log.jsonl", *logs)
    cli("import", path, "--from", "chat", "--checks", "checks.yaml", "--out", "run", *options)


@pytest.fixture
def graded_run(cli):
    import_graded_logs(cli, "--acts-as", "escalate=handoff")


def test_invoice_of_a_log_without_usage(cli, graded_run):
    [model] = cli.json("cost", "run", "--plan", write_plan(RESOLUTIONS, monthly_fee=9), "--csv", "d.csv")["models"]
    assert (model["invoice"]["total"], model["cost_per_correct_resolution"]) == ("3", "1.5")
    assert [failure["ticket"] for failure in model["billed_failures"]] == ["c2"]
    [row] = csv.DictReader(Path("d.csv").read_text("utf-8-sig").splitlines())
    assert [row[key] for key in ("spend", "ticket", "failed_checks", "billed_units", "cost_usd")] == [
        *("billed_failure", "c2", "no-promise", "resolutions=1", "1")
    ]
    output = cli("cost", "run", "--plan", "vendor.yaml").normalized_out
    assert "vendor $3.00 $1.50 1" in output and "redit" not in output


def test_each_kind_of_unit(cli, graded_run):
    handoffs = CALLS | {"name": "handoffs", "tools": "assign_ticket"}
    escalated = SESSIONS | {"name": "escalated", "when": {"call": {"tool": "escalate"}}}
    tracked = RESOLUTIONS | {"when": {"call": {"tool": "track"}}}
    counts = [lower for lower, _ in get_unit_ranges(cli, REPLIES, CALLS, handoffs, SESSIONS, escalated, tracked)]
    assert counts == [13, 9, 1, 4, 1, 4]
    assert "no conversation calls: trak" in cli("cost", "run", "--plan", write_plan(CALLS | {"tools": ["trak"]})).out


def test_log_without_a_handoff_tool_has_unknown_resolutions(cli):
    import_graded_logs(cli)
    result = cli.json("cost", "run", "--plan", write_plan(RESOLUTIONS))
    [model] = result["models"]
    assert (model["invoice"]["total"], model["invoice"]["total_range"]) == (None, ["0", "4"])
    assert (model["billed_failures"], len(model["unsettled_failures"])) == ([], 2)
    assert "--acts-as" in result["notes"][0]


def test_resolution_is_a_conversation_not_a_turn(cli, tmp_path):
    routed = [QUESTION, MessageSpec("human", assign="team"), ANSWER]
    conversations = [
        [QUESTION, ANSWER] * 3,
        routed,
        [QUESTION, ANSWER, HANDOFF],
        [QUESTION, ANSWER, QUESTION, HUMAN_REPLY],
    ]
    path = write_export(tmp_path, "intercom", *conversations, [QUESTION, HUMAN_REPLY])
    cli("import", path, "--from", "intercom", "--out", "run")
    assert get_unit_ranges(cli, RESOLUTIONS, SESSIONS, REPLIES, CALLS) == [(2, 2), (4, 4), (6, 6), (1, None)]
    three_replies = RESOLUTIONS | {"when": {"call": {"tool": "send_reply"}, "times": {"min": 3}}}
    assert get_unit_ranges(cli, three_replies) == [(1, 1)]


def test_unchecked_conversations_are_not_reported_as_correct(cli, tmp_path):
    path = write_export(tmp_path, "intercom", [QUESTION, ANSWER])
    Path("checks.yaml").write_text("checks: [{id: polite, role: fatal, judge: The reply is polite.}]")
    cli("import", path, "--from", "intercom", "--checks", "checks.yaml", "--out", "run")
    plans = ["--plan", write_plan(RESOLUTIONS), "--plan", "agentforce-flex-2026"]
    [model] = cli.json("cost", "run", *plans)["models"]
    assert (model["cost_per_correct_resolution"], model["billed_unchecked"]) == (None, 1)
    output = cli("cost", "run", *plans).normalized_out
    assert "$1.00* 0 (1 unchecked)" in output and "no upper bound: agentforce-flex-2026" in output


def test_sampled_turns_leave_the_reply_count_unknown(cli, tmp_path):
    path = write_export(tmp_path, "intercom", [QUESTION, ANSWER] * 3)
    cli("import", path, "--from", "intercom", "--sample", 1, "--out", "run")
    assert get_unit_ranges(cli, RESOLUTIONS, REPLIES) == [(1, 1), (1, None)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("later_messages", "other_ticket", "expected"),
    [
        ([], (2, 100), (1, 1)),
        ([], (2, 10), (0, 1)),  # the export ends inside the window
        ([], (1, 10), (0, 0)),  # the same customer opens another ticket
        ([], (1, 100), (1, 1)),
        ([(5, QUESTION)], (2, 100), (0, 0)),
        ([(1.1, CLOSE), (1.2, QUESTION)], (2, 100), (0, 0)),
        ([(1.1, QUESTION), (1.2, CLOSE)], (2, 100), (1, 1)),
        ([(1.1, QUESTION)], (2, 100), (0, 1)),
        ([(5, QUESTION), (6, ANSWER)], (2, 100), (1, 1)),
        ([(5, HUMAN_REPLY)], (2, 100), (0, 0)),
        ([(50, QUESTION), (51, HANDOFF), (52, HUMAN_REPLY)], (2, 100), (1, 1)),
    ],
)
def test_window_reverses_a_resolution(cli, later_messages, other_ticket, expected):
    customer_id, hours = other_ticket
    import_timed_tickets(cli, (1, (0, QUESTION), (1, ANSWER), *later_messages), (customer_id, (hours, QUESTION)))
    assert get_unit_ranges(cli, RESOLUTIONS | {"window_hours": 24}) == [expected]


@pytest.mark.slow
def test_monthly_invoice_has_an_interval_and_follows_the_mix(cli, graded_run):
    plan = write_plan(RESOLUTIONS | {"included": 100}, SESSIONS | {"pack": 300}, monthly_fee=7)
    invoice = cli.json("cost", "run", "--plan", plan, "--volume", 1000)["models"][0]["invoice"]
    assert [(line["meter"], line["amount"]) for line in invoice["lines"]] == [
        *(("resolutions", "650"), ("sessions", "600"), ("monthly_fee", "7"))
    ]
    assert (invoice["total"], invoice["total_ci"]) == ("1257", ["607", "1507"])
    invoice = cli.json("cost", "run", "--plan", plan, "--volume", 1000, "--mix", "A=1")["models"][0]["invoice"]
    assert Decimal(invoice["total_ci"][0]) < Decimal(invoice["total"]) == 1507


@pytest.mark.slow
def test_plans_are_compared_in_every_view(cli, graded_run):
    plans = [write_plan(RESOLUTIONS), write_plan(SESSIONS, name="<flat>", monthly_fee=100), "at-cost"]
    options = [*(argument for plan in plans for argument in ("--plan", plan)), "--volume", 1000]
    [model] = cli.json("cost", "run", *options)["models"]
    assert [plan["invoice"]["total"] for plan in model["plans"]] == ["750", "600", None]
    assert model["cheapest"] == [{"from_volume": 1, "plan": "vendor"}, {"from_volume": 401, "plan": "<flat>"}]
    assert cli.json("report", "run", *options)["invoices"][0]["cheapest"] == model["cheapest"]
    assert "vendor 1 400 <flat> 401 1,000,000" in cli("cost", "run", *options).normalized_out
    assert "| vendor | 1 | 400 |" in cli("report", "run", *options, "--format", "markdown").out
    cli("report", "run", *options, "--out", "report.html")
    page = Path("report.html").read_text()
    assert page.count("<polyline") == 2 and "From 401: &lt;flat&gt;" in page and "<flat>" not in page
    [bills] = replaydesk.price("run", plan=plans, volume=1000).invoices.values()
    assert [bill.invoice.total for bill in bills.bills] == [750, 600, None]


@pytest.mark.slow
def test_replay_with_token_credits_beside_meters(cli, provider):
    cli("run", BANK, "-m", "openai:careful", "--plan", PLAN, "--repeat", 2, "--out", "run")
    rates = {"careful": {"rates": {"input": 2, "cache_read": "0.1", "output": 10}}}
    plan = write_plan(SESSIONS, credit_value=1, markup=2, models=rates)
    [model] = cli.json("cost", "run", "--plan", plan)["models"]
    token_cost = 2 * CAREFUL_CALLS * COST_PER_CALL
    assert (Decimal(model["token_cost"]), Decimal(model["invoice"]["total"])) == (token_cost, 3 + 2 * token_cost)
    windowed = RESOLUTIONS | {"name": "windowed", "window_hours": 72}
    (resolved, _), unsettled = get_unit_ranges(cli, RESOLUTIONS, windowed)
    assert 0 < resolved < 6 and unsettled == (0, resolved)


@pytest.mark.slow
def test_run_under_a_meter_plan_reports_dollars(cli, provider):
    plan = write_plan(SESSIONS, models={"careful": {"rates": {"input": 2, "cache_read": "0.1", "output": 10}}})
    output = cli("run", BANK, "-m", "openai:careful", "--plan", plan, "--budget", 5, "--out", "run").normalized_out
    assert "Provider cost" in output and "Credits" not in output and "unknown" not in output
    assert "vendor $1.50" in cli("report", "run").normalized_out
    cli("report", "run", "--out", "report.html")
    assert "Provider cost an attempt" in Path("report.html").read_text()


def test_usage_file_supports_only_conversation_meters(cli):
    Path("u.csv").write_text(
        "attempt,model,input_tokens,output_tokens\n1,gpt-6.1-sol,1000,100\n1,gpt-6.1-sol,1000,100\n"
    )
    [model] = cli.json("cost", "u.csv", "--plan", write_plan(SESSIONS), "--plan", "at-cost")["models"]
    assert [plan["invoice"]["total"] for plan in model["plans"]] == ["0.5", "0.006"]
    assert "cannot show the units" in cli("cost", "u.csv", "--plan", "intercom-fin-2026", status=2).err


def test_options_apply_to_the_plans_that_have_them(cli, graded_run):
    plans = ["--plan", "intercom-fin-2026", "--plan", "copilot-studio-2026", "--volume", 10]
    [model] = cli.json("cost", "run", *plans, "--commitment", "prepaid")["models"]
    assert [plan["invoice"]["total"] for plan in model["plans"]] == ["49.5", "200"]
    assert "does not bill tokens" in cli("cost", "run", *plans, "--markup", 2, status=2).err
    assert "Two plans" in cli("cost", "run", *plans, *plans[:2], status=2).err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "line_number", "message"),
    [
        (["per: ticket", "price: 1"], 4, "'resolution', 'conversation', 'reply' or 'tool_call'"),
        (["per: reply", "price: -1"], 5, "greater than or equal to 0"),
        (["per: reply", "tiers:", "- {up_to: 9, price: 1}", "- {price: -1}"], 7, "greater than or equal to 0"),
        (["per: reply", "tiers: [{up_to: 9, price: 1}, {up_to: 5, price: 1}, {price: 1}]"], 5, "2 overlaps tier 1"),
        (["per: reply", "tiers: [{price: 1}, {price: 2}]"], 5, "overlaps tier 2"),
        (["per: reply", "tiers: [{up_to: 9, price: 1}]"], 5, "no up_to"),
        (["per: reply", "price: 1", "credits: 1"], 3, "found price and credits"),
        (["per: reply", "price: 1", "window_hours: 3"], 3, "requires per: resolution"),
        (["per: reply", "price: 1", "include: 3"], 6, "included"),
        (["per: reply", "price: 1", "when:", "  never: {tol: refund}"], 7, "unknown key 'tol'"),
        (["per: reply", "credits: 1"], 1, "requires credit_value or prices"),
    ],
)
def test_plan_error_names_its_line(cli, lines, line_number, message):
    Path("plan.yaml").write_text("\n  ".join(["name: vendor\nmeters:\n- name: units", *lines]))
    error = " ".join(cli("cost", "usage.csv", "--plan", "plan.yaml", status=2).err.split())
    assert f"plan.yaml:{line_number}:" in error and message in error
