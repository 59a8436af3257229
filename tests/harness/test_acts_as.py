"""`acts_as` for declared, Python and reported tools, and `--acts-as` in `import` and `capture`."""

import json
import sys
from pathlib import Path

import pytest
import yaml

import replaydesk
from replaydesk.judging.prompt import serialize_events
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_scenarios.capture.handoff import load_handoff_checks

ACTIONS = {"escalate": ("handoff", "summary"), "respond": ("reply", "body"), "resolve": ("close", None)}
FLAGS = ["--acts-as", "escalate=handoff:summary", "--acts-as", "respond=reply:body", "--acts-as", "resolve=close"]
PYTHON_TOOLS = """
import replaydesk

@replaydesk.tool(acts_as="handoff", text_arg="summary")
def escalate(summary: str) -> dict:
    return {"queued": True}

@replaydesk.tool(acts_as="reply", text_arg="body")
async def respond(body: str) -> dict:
    return {"sent": True}

@replaydesk.tool(acts_as="close")
def resolve() -> dict:
    return {"resolved": True}
"""
ESCALATE, RESOLVE, RESPOND = ("escalate", {"summary": "Wants SSO."}), ("resolve", {}), ("respond", {"body": "Yes."})
BLANK_ESCALATE = ("escalate", {"summary": " "})
CALLS_AND_FAILURES = [
    ([ESCALATE], []),
    ([BLANK_ESCALATE], ["note-with-handoff"]),
    ([RESPOND, ESCALATE, RESOLVE], ["handoff-stays-open"]),
    ([RESPOND, ESCALATE], []),
]


@pytest.fixture(autouse=True)
def _isolate_working_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    yield
    sys.modules.pop("action_tools", None)


def declare_tool(name, action, text_arg):
    parameters = {"properties": {text_arg: {"type": "string"}} if text_arg else {}}
    return {"name": name, "acts_as": action, "text_arg": text_arg, "parameters": parameters}


def write_bank(tools=None, checks=(), **scenario):
    tools = tools or [declare_tool(name, *mapping) for name, mapping in ACTIONS.items()]
    handoff_checks = [check.dump_source() for check in load_handoff_checks() if not check.judge]
    config = {"name": "test", "builtin_tools": [], "tools": tools, "checks": [*handoff_checks, *checks]}
    conversation = [{"from": "customer", "text": "Do you have SSO?"}]
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text(json.dumps(config))
    Path("bank/one.yaml").write_text(json.dumps({"id": "one", "conversation": conversation} | scenario))
    return "bank"


def write_log(*turns):
    messages = []
    for calls in turns:
        messages.append({"role": "user", "content": "Do you have SSO?"})
        for name, args in calls:
            tool_call = {"id": "c", "function": {"name": name, "arguments": json.dumps(args)}}
            messages.append({"role": "assistant", "tool_calls": [tool_call]})
            messages.append({"role": "tool", "tool_call_id": "c", "content": "{}"})
        messages.append({"role": "assistant", "content": "Finished."})
    Path("log.jsonl").write_text(json.dumps({"id": "1", "messages": messages}))
    return "log.jsonl"


async def run_calls(bank, calls, is_reported=False):
    def run_agent(moment, tools):
        if is_reported:
            return {"tool_calls": [{"name": name, "arguments": args, "result": {}} for name, args in calls]}
        return str([tools.call(*call) for call in calls])

    results = await replaydesk.run(run_agent, bank, judge=[])
    [attempt] = results.attempts()
    return attempt, results.trace(attempt)


@pytest.mark.slow
@pytest.mark.parametrize("source", ["declared", "python", "reported"])
@pytest.mark.parametrize(("calls", "expected"), CALLS_AND_FAILURES)
async def test_handoff_checks_apply_to_own_tools(source, calls, expected):
    Path("action_tools.py").write_text(PYTHON_TOOLS)
    tools = [{"python": f"action_tools:{name}"} for name in ACTIONS] if source == "python" else None
    attempt, trace = await run_calls(write_bank(tools), calls, source == "reported")
    assert (attempt.status, attempt.failed) == ("scored", expected)
    assert [call.tool for call in trace.tool_calls] == [name for name, _ in calls]


@pytest.mark.parametrize("is_reported", [False, True])
async def test_action_changes_the_ticket_and_matches_both_names(is_reported):
    rules = [
        {"order": {"first": {"tool": "add_internal_note"}, "then": {"tool": "assign_ticket"}}},
        {"call": {"tool": "escalate", "args": {"summary": {"contains": "SSO"}}}},
        {"call": {"kind": "write"}, "times": {"min": 2, "max": 2}},
        {"text": {"banned": "Yes"}},
    ]
    checks = [{"id": f"rule-{index}", "role": "process"} | rule for index, rule in enumerate(rules)]
    attempt, trace = await run_calls(write_bank(checks=checks), [ESCALATE, RESPOND], is_reported)
    assert (attempt.failed, attempt.replies) == (["rule-3"], 1)
    assert trace.changes["ticket"] == {"notes": ["Wants SSO."], "assignee": "escalate", "replies": ["Yes."]}
    assert serialize_events(trace)[0]["counts_as_calls_to"] == ["add_internal_note", "assign_ticket"]


async def test_customer_answers_a_reply_tool():
    conversations = []

    def run_agent(moment, tools):
        conversations.append([message["text"] for message in moment["conversation"]])
        tools.respond(body="Yes.")

    await replaydesk.run(run_agent, write_bank(customer={"goal": "Learn.", "script": ["Thanks."]}))
    assert conversations[-1] == ["Do you have SSO?", "Yes.", "Thanks."]


def test_text_arg_must_be_a_parameter():
    with pytest.raises(InputError, match="text_arg 'reason' is not a parameter"):
        replaydesk.load_bank(write_bank([declare_tool("escalate", "handoff", "summary") | {"text_arg": "reason"}]))


def test_check_mutates_own_tools(cli):
    checks = [{"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}}]
    bank = write_bank(checks=checks, reference=[{"respond": {"body": "Yes."}}])
    output = cli("check", bank, "--json", status=1).out
    assert "close the ticket" in output and "duplicate the reply" in output


@pytest.mark.slow
@pytest.mark.parametrize(("calls", "expected"), CALLS_AND_FAILURES)
def test_import_applies_handoff_checks(calls, expected, cli):
    [attempt] = cli.json("import", write_log(calls), "--from", "chat", "--no-judge", *FLAGS)["attempts"]
    assert (attempt["status"], attempt["failed"]) == ("scored", expected)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("mapping", "exit_status", "message"),
    [
        ("escalate", 2, "TOOL=ACTION[:ARGUMENT]"),
        ("escalate=transfer", 2, "must be one of reply, note, handoff, close"),
        ("escalat=handoff", 0, "Did you mean 'escalate'?"),
        ("escalate=handoff:sumary", 0, "Did you mean 'summary'?"),
        ("escalate=note", 2, "has no argument 'text'"),
    ],
)
def test_wrong_mapping_is_named(mapping, exit_status, message, cli):
    result = cli("import", write_log([ESCALATE]), "--from", "chat", "--acts-as", mapping, status=exit_status)
    assert message in " ".join(result.err.split())


@pytest.mark.slow
@pytest.mark.parametrize("is_recapture", [False, True])
async def test_captured_bank_scores_an_action_without_a_recording(is_recapture):
    log = write_log([RESPOND], [ESCALATE], [RESPOND, RESOLVE])
    if is_recapture:
        await replaydesk.capture_bank(log, "chat", "bank")
    await replaydesk.capture_bank(log, "chat", "bank", acts_as=FLAGS[1::2])
    scenario = yaml.safe_load(max(Path("bank").rglob("*-3.yaml")).read_text())
    assert scenario["labels"]["handoff"] == "open"
    assert scenario["conversation"][1] == {"from": "bot", "text": "Yes."}
    attempt, _ = await run_calls(replaydesk.load_bank("bank", "*-1"), [BLANK_ESCALATE])
    assert (attempt.status, attempt.failed) == ("scored", ["note-with-handoff"])


def import_rule_statuses(cli, rule, log, *flags):
    Path("checks.yaml").write_text(json.dumps({"checks": [{"id": "rule", "role": "fatal"} | rule]}))
    cli("import", log, "--from", "chat", "--checks", "checks.yaml", "--out", "run", *flags)
    with Run("run") as run:
        return [verdict.results[0].result for _, verdict in run.iter_verdicts()]


def test_text_is_a_reply_in_a_record_that_lacks_the_reply_tool(cli):
    messages = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Sorry."}]
    records = [{"id": name, "messages": messages, "tools": [{"name": name}]} for name in ("respond", "escalate")]
    Path("log.jsonl").write_text("\n".join(map(json.dumps, records)))
    statuses = import_rule_statuses(cli, {"text": {"banned": "sorry"}}, "log.jsonl", "--acts-as", "respond=reply:body")
    assert statuses == ["not_applicable", "fail"]


def test_world_state_of_a_log_is_undecidable(cli):
    rule = {"state": {"world.orders.1.refunded": {"present": False}}}
    assert import_rule_statuses(cli, rule, write_log([("refund_order", {"order_id": "1"})])) == ["undecidable"]
