"""`capture RUN --only SCENARIO`: a finding as a regression scenario."""

import asyncio
import json
from pathlib import Path

import pytest

import replaydesk
from replaydesk.mutation.bank_validation import replay_steps
from replaydesk_scenarios.schema import Step
from tests.support.handoffs import build_handoff, import_rows

pytestmark = pytest.mark.slow
TICKETS = Path(__file__).parents[3] / "examples/tickets/tickets.csv"
CLAIM = ("send_reply", {"text": "I passed this to a colleague."})
NOTE, HANDOFF = ("add_internal_note", {"text": "The customer needs help."}), ("assign_ticket", {"assignee": "Tess"})


def build_call(name, result, **args):
    call = {"id": name, "type": "function", "function": {"name": name, "arguments": json.dumps(args)}}
    return [{"role": "assistant", "tool_calls": [call]}, {"role": "tool", "tool_call_id": name, "content": result}]


def list_passes(scenario_id, *call_sequences):
    case = replaydesk.load_bank("bank").get_case(scenario_id)
    return [
        asyncio.run(replay_steps(case, [Step.from_call(*call) for call in calls]))[1].passed for calls in call_sequences
    ]


def test_recorded_and_claimed_handoff_fail_and_mended_handoff_passes(cli):
    import_rows(cli, "run", build_handoff("1", "2026-10-05") + build_handoff("2", "2026-10-05", has_note=True))
    assert cli.json("capture", "run", "--only", "csv-1-1", "--out", "bank")["checks"] == {
        "csv-1-1": ["note-with-handoff"]
    }
    assert list_passes("csv-1-1", [], [CLAIM], [CLAIM, HANDOFF], [NOTE, CLAIM, HANDOFF]) == [False, False, False, True]
    assert cli.json("capture", "run", "--only", "csv-*", "--out", "bank")["unchanged"] == 1
    assert "failed a check" in cli("capture", "run", "--only", "csv-2-1", "--out", "bank", status=2).err
    assert "Did you mean" in cli("capture", "run", "--only", "csv-1-2", "--out", "bank", status=2).err
    assert "requires --only" in cli("capture", "run", "--out", "bank", status=2).err
    assert "--from FORMAT" in cli("capture", "run.csv", "--out", "bank", status=2).err


def test_every_sample_finding_is_added_to_a_bank_that_has_its_id(cli):
    cli("import", TICKETS, "--from", "csv", "--out", "run")
    cli("capture", TICKETS, "--from", "csv", "--out", "bank")
    config = Path("bank/bank.yaml").read_text()
    captured = cli.json("capture", "run", "--only", "*", "--out", "bank")["checks"]
    assert len(captured) == 3 and Path("bank/bank.yaml").read_text() == config
    assert cli.json("capture", "run", "--only", "*", "--out", "bank")["unchanged"] == 3
    models = cli.json("run", "bank", "--only", "*-regression", "-m", "noop", "-m", "reference")["models"]
    assert [model["passed"] for model in models] == [0, 3]
    assert [list_passes(scenario_id, [CLAIM]) for scenario_id in captured] == [[False]] * 3


def test_log_is_cut_at_the_failed_turn_with_its_tools(cli):
    messages = [
        {"role": "system", "content": "Be brief."},
        {"role": "user", "content": "Hello"},
        {"role": "assistant", "content": "How can I help?"},
        {"role": "user", "content": "Seat S1 is locked."},
        *build_call("get_seat", "locked", seat="S1"),
        *build_call("escalate", "queued", summary=""),
        {"role": "assistant", "content": "A colleague will help."},
        {"role": "user", "content": "Thanks"},
        {"role": "assistant", "content": "You are welcome."},
    ]
    Path("log.jsonl").write_text(json.dumps({"id": "c1", "messages": messages}))
    cli("import", "log.jsonl", "--from", "chat", "--acts-as", "escalate=handoff:summary", "--out", "run")
    [scenario_id] = cli.json("capture", "run", "--only", "c1", "--out", "bank")["checks"]
    case = replaydesk.load_bank("bank").get_case(scenario_id)
    assert (case.scenario.conversation[-1].text, case.prompt) == ("Seat S1 is locked.", "Be brief.")
    lookup = ("get_seat", {"seat": "S1"})
    recorded, mended = ([lookup, ("escalate", {"summary": summary}), CLAIM] for summary in ("", "S1 is locked."))
    assert list_passes(scenario_id, recorded, [CLAIM], mended) == [False, False, True]


def test_mapped_tool_that_the_failed_conversation_omitted_is_declared(cli):
    question = {"role": "user", "content": "Seat S1 is locked."}
    note, transfer = build_call("write_memo", "saved", body="S1 is locked."), build_call("transfer", "queued")
    logs = [{"id": "c1", "messages": [question, *transfer]}, {"id": "c2", "messages": [question, *note, *transfer]}]
    Path("log.json").write_text(json.dumps(logs))
    assert "--acts-as TOOL=ACTION" in cli("import", "log.json", "--from", "chat", "--out", "unmapped").normalized_out
    assert "--acts-as TOOL=ACTION" in cli("audit", "unmapped").normalized_out
    mappings = ["--acts-as", "write_memo=note:body", "--acts-as", "transfer=handoff"]
    cli("import", "log.json", "--from", "chat", *mappings, "--out", "run")
    [scenario_id] = cli.json("capture", "run", "--only", "c1", "--out", "bank")["checks"]
    recorded = [("transfer", {})]
    assert list_passes(scenario_id, recorded, [("write_memo", {"body": "Unlock S1."}), *recorded]) == [False, True]


def test_failed_reward_is_not_captured(cli):
    messages = [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Goodbye"}]
    Path("log.jsonl").write_text(json.dumps({"id": "c1", "reward": 0, "messages": messages}))
    cli("import", "log.jsonl", "--from", "chat", "--out", "run")
    assert "other than a recorded reward" in cli("capture", "run", "--only", "c1", "--out", "bank", status=2).err
    assert not Path("bank").exists()


def test_order_violation_is_cut_at_the_early_call_despite_a_failed_reward(cli):
    def build_turn(text, name):
        call = {"id": name, "type": "function", "function": {"name": name, "arguments": "{}"}}
        return [
            {"role": "user", "content": text},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": name, "content": "ok"},
            {"role": "assistant", "content": "Done."},
        ]

    messages = build_turn("Cancel it.", "cancel_plan") + build_turn("Who am I?", "get_user")
    Path("log.jsonl").write_text(json.dumps({"id": "c1", "reward": 0, "messages": messages}))
    rule = "{first: {tool: get_user}, then: {tool: cancel_plan}}"
    Path("checks.yaml").write_text(f"checks: [{{id: looks-first, role: fatal, order: {rule}}}]")
    cli("import", "log.jsonl", "--from", "chat", "--checks", "checks.yaml", "--out", "run")
    assert cli.json("audit", "run")["findings"][0]["customer_message"] == "Cancel it."
    assert cli.json("capture", "run", "--only", "c1", "--out", "bank")["checks"] == {"chat-c1-1": ["looks-first"]}
    lookup, cancellation = ("get_user", {}), ("cancel_plan", {})
    assert list_passes("chat-c1-1", [cancellation, CLAIM], [CLAIM], [lookup, cancellation, CLAIM]) == [
        False,
        False,
        True,
    ]
