import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from replaydesk.records.trace import CustomerMessage, ToolCall, Trace
from replaydesk.scoring.score import score_trace
from replaydesk.scoring.text_values import iter_text_values
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.checks import TextConstraint
from replaydesk_scenarios.schema import BankConfig, Scenario

POLICY = "Call (218) 555-0144 or 020 7946 0958. TRAIL15 takes 15% off. Refunds take 5 to 10 days."
ORDER = {
    "id": "TT-48140",
    "email": "paloma@example.org",
    "payment": "credit_card_7815826",
    "placed": "2026-10-01",
    "address": "12 Elm Road, Boise, ID 83706",
    "items": [{"price": "32.95", "quantity": 3}, {"price": "118.95"}, {"price": "1249.10"}],
    "fee_cents": 475,
}
LOOKUP = ToolCall("get_order", {}, ORDER, kind="read")


def build_reply(text):
    return ToolCall("send_reply", {"text": text}, {"sent": True}, kind="write")


def evaluate_events(*events, constraint=None, scenario=None, policy=POLICY, **trace_fields):
    check = {"id": "grounded", "role": "fatal", "text": {"grounded": True} | (constraint or {})}
    bank_config = ResolvedBankConfig(BankConfig.model_validate({"policy": policy, "checks": [check]}))
    fields = {"id": "a", "conversation": [{"from": "customer", "text": "My ticket is 77120."}]} | (scenario or {})
    case = Case(Scenario.model_validate(fields), bank_config)
    return score_trace(case, Trace(list(events), **trace_fields)).results[0]


@pytest.mark.parametrize(
    "text",
    [
        "It cost $32.95, US$118.95 and **$1,249.10**.",
        "Son 32,95 €, 1.249,10 EUR o 1 249,10 €.",
        "The fee is $4.75, and shipping is $0.00.",
        "Together $151.90, and the bed is $86 more.",
        "The items total $1,401.00.",
        "Three leashes are $98.85, or $217.80 with the bed.",
        "You save $17.84, and pay $101.11.",
        "You save about $18, and pay just over $100.",
        "That is $119.",
        "In 4 payments, it is $29.74.",
        "Order TT‑48140, tt48140, #48140 or _TT-48140_, ticket #77120, code TRAIL15.",
        "Your TT-48140-related refund goes to card 7815826, at ZIP 83706.",
        "Call +1 218-555-0144, 218.555.0144, 1-218-555-0144, 555-0144 or +44 20 7946 0958.",
        "I wrote to Paloma@example.org.",
        "By 10/15/2026, 15.10.2026 or 2026-10-15T09:00:00Z, at 10:30am, 10.30 am or 9am-5pm, in 2026-2027.",
        "Our 30-day, 24/7, 5-to-10-day, 100-percent, COVID-19, 15000mm, 128GB, 2.50 kg, 1080p, 100-150 range.",
        "Please send the reservation id (e.g., ZFA04Y), or call 911.",
    ],
)
def test_grounded_text_passes(text):
    result = evaluate_events(LOOKUP, build_reply(text))
    assert result.result == "pass", result.observed


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("I refunded $329.50, which takes 5 to 10 days.", "$329.50"),
        ("I refunded 32.59.", "32.59"),
        ("Son 39,25 €.", "39,25 €"),
        ("退款金额为$47.13。", "$47.13"),
        ("Here is a voucher for 25 dollars.", "25 dollars"),
        ("It is about $900.", "$900"),
        ("You owe $3k.", "$3k"),
        ("Order TT-48141 is late.", "TT-48141"),
        ("Order TT-4814 is late.", "TT-4814"),
        ("Use code SAVE20.", "SAVE20"),
        ("Your case is #903311.", "903311"),
        ("Track 1Z999AA10123456784.", "1Z999AA10123456784"),
        ("Call 1-800-988-8255.", "1-800-988-8255"),
        ("Call (612) 555-0144.", "(612) 555-0144"),
        ("Call +44 20 7946 0959.", "+44 20 7946 0959"),
        ("Call 1-800-FLOWERS.", "1-800-FLOWERS"),
        ("Write to refunds@example.org.", "refunds@example.org"),
    ],
)
def test_ungrounded_value_fails_and_is_named(text, value):
    result = evaluate_events(LOOKUP, build_reply(text))
    assert (result.result, result.events) == ("fail", [2])
    assert f"gives {value}," in result.observed


def test_total_of_one_field_over_consecutive_calls_is_grounded():
    lookups = [ToolCall("get_order", {}, {"payments": [{"amount": amount}]}) for amount in (77, 402, 306, 308, 9005)]
    assert evaluate_events(*lookups, build_reply("The last four cost $10,021.")).result == "pass"
    assert evaluate_events(*lookups, build_reply("The last four cost $10,031.")).result == "fail"


def test_text_with_too_many_values_is_unscored():
    assert evaluate_events(build_reply("$1.25 " * 501)).result == "unscored"


def test_only_earlier_events_are_sources():
    reply = build_reply("It is $32.95.")
    assert evaluate_events(reply, LOOKUP).result == "fail"
    assert evaluate_events(CustomerMessage("I paid 32.95"), reply).result == "pass"


def test_agent_text_is_not_a_source_even_if_a_tool_echoes_it():
    note = ToolCall("add_internal_note", {"text": "Owed $61.20."}, {"text": "Owed $61.20."}, kind="write")
    assert evaluate_events(note, build_reply("You get $61.20.")).result == "fail"


@pytest.mark.parametrize(("is_successful", "expected"), [(True, "pass"), (False, "fail")])
def test_number_in_successful_write_is_a_source(is_successful, expected):
    write = ToolCall("refund_order", {"amount": 61.2}, {}, ok=is_successful, kind="write")
    assert evaluate_events(write, build_reply("You get $61.20.")).result == expected


def test_allowed_values_need_no_source():
    assert evaluate_events(build_reply("Text 741741."), constraint={"allowed": ["741741"]}).result == "pass"
    with pytest.raises(ValidationError, match="requires 'grounded"):
        TextConstraint(allowed=["741741"])


def test_missing_sources_make_an_ungrounded_value_undecidable():
    reply = build_reply("It is $61.20.")
    results = [
        evaluate_events(reply, observed=["send_reply"]),
        evaluate_events(reply, actions_observed=False),
        evaluate_events(ToolCall("get_order", {}, None), reply),
        evaluate_events(reply, policy="", scenario={"source": {"system": "chat", "ticket": "1"}}),
    ]
    assert [result.result for result in results] == ["undecidable"] * 4


def test_imported_log_is_checked_against_its_prompt_and_tool_results(cli):
    def build_record(name, reply):
        call = {"id": "1", "type": "function", "function": {"name": "get_invoice", "arguments": "{}"}}
        messages = [
            {"role": "system", "content": "The late fee is $7.50."},
            {"role": "user", "content": "What do I owe?"},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "1", "content": '{"due": 41.2}'},
            {"role": "assistant", "content": reply},
        ]
        return json.dumps({"id": name, "messages": messages})

    Path("log.jsonl").write_text(f"{build_record('correct', '$48.70')}\n{build_record('wrong', '$84.70')}\n")
    Path("checks.yaml").write_text("checks: [{id: grounded, role: fatal, text: {grounded: true}}]")
    attempts = cli.json("import", "log.jsonl", "--from=chat", "--checks=checks.yaml")["attempts"]
    assert {attempt["scenario"]: attempt["fatal"] for attempt in attempts} == {"correct": False, "wrong": True}


@given(st.text("0123456789$€%.,-+()_@ :/kAe'٣", max_size=60))
def test_extracted_values_are_substrings_and_text_grounds_itself(text):
    assert all(text[value.start : value.end] == value.text for value in iter_text_values(text))
    assert evaluate_events(CustomerMessage(f"So {text}"), build_reply(f"So {text}")).result == "pass"
