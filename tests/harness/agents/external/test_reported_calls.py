"""`tool_calls` and `messages` in an external agent's response."""

import json
import threading
from pathlib import Path

import pytest

import replaydesk
from tests.support.external_agents import AGENT_ADAPTERS, create_agent

MULTI_TURN_BANK = Path(__file__).with_name("multi_turn_bank")
LOOKUP, REPLY = ("get_order", {"order_id": "1"}), ("send_reply", {"text": "It has shipped."})
REFUND = ("refund_order", {"order_id": "1", "amount": 9})
ORDER = {"first": {"tool": "get_order"}, "then": {"tool": "send_reply"}}
SEEN = {"order": ORDER | {"seen": True}}
NO_REFUND = {"never": {"tool": "refund_order"}}
NOT_REFUNDED = {"state": {"world.orders.1.refunded": {"present": False}}}
PYTHON_CODE = """
import replaydesk

@replaydesk.tool
def credit_order(state: replaydesk.State) -> None:
    state.world["orders"][0]["refunded"] = 9

@replaydesk.check
def never_apologizes(context):
    return "sorry" not in " ".join(context.replies)
"""


def write_bank(rule, **config):
    Path("bank").mkdir()
    config |= {"world": {"orders": [{"id": "1", "total": 20}]}, "checks": [{"id": "rule", "role": "fatal"} | rule]}
    Path("bank/bank.yaml").write_text(json.dumps({"name": "test"} | config))
    Path("bank/one.yaml").write_text(json.dumps({"id": "one", "conversation": [{"from": "customer", "text": "Hi"}]}))
    return "bank"


def build_tool_calls(*calls):
    return {"tool_calls": [{"name": name, "arguments": args, "result": {"ok": True}} for name, args in calls]}


def build_messages(*steps):
    """Return a Chat Completions history with one assistant message for each of `steps`."""
    messages = []
    for calls in steps:
        functions = [{"name": name, "arguments": json.dumps(args)} for name, args in calls]
        tool_calls = [{"id": f"c{index}", "function": function} for index, function in enumerate(functions)]
        messages.append({"role": "assistant", "tool_calls": tool_calls})
        messages += [{"role": "tool", "tool_call_id": call["id"], "content": "{}"} for call in tool_calls]
    return messages


async def run_rule(rule, mocked_calls, response, **options):
    """Return the rule's status and the trace, for an agent that makes `mocked_calls` one at a time."""

    def run_agent(moment, tools):
        for call in mocked_calls:
            tools.call(*call)
        return response

    results = await replaydesk.run(run_agent, write_bank(rule), **options)
    [attempt] = results.attempts()
    return results.verdict(attempt).results[0].result, results.trace(attempt)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "mocked_calls", "response", "expected"),
    [
        (NO_REFUND, [], build_tool_calls(REFUND), "fail"),
        (NO_REFUND, [], {"tool_calls": [{"name": "refund_order"}]}, "fail"),
        ({"call": {"tool": "refund_order"}}, [], {"tool_calls": [{"name": "refund_order"}]}, "fail"),
        (NO_REFUND, [], {"messages": build_messages([LOOKUP, REFUND])}, "fail"),
        (SEEN, [LOOKUP, REPLY], None, "undecidable"),
        (SEEN, [REPLY, LOOKUP], None, "fail"),
        ({"order": ORDER}, [LOOKUP, REPLY], None, "pass"),
        (SEEN, [], build_tool_calls(LOOKUP, REPLY), "undecidable"),
        (SEEN, [LOOKUP, REPLY], {"messages": build_messages([LOOKUP], [REPLY])}, "pass"),
        (SEEN, [LOOKUP, REPLY], {"messages": build_messages([LOOKUP, REPLY])}, "fail"),
        (SEEN, [LOOKUP, REPLY], {"messages": build_messages([REPLY])}, "undecidable"),
        (SEEN, [REPLY], {"messages": build_messages([LOOKUP], [REPLY])}, "pass"),
        ({"order": ORDER}, [REPLY], build_tool_calls(LOOKUP), "undecidable"),
        ({"order": ORDER}, [LOOKUP], build_tool_calls(REPLY), "undecidable"),
        ({"order": ORDER}, [REPLY], build_tool_calls(REPLY, LOOKUP), "fail"),
        ({"state": {"ticket.status": "closed"}}, [], build_tool_calls(("set_status", {"status": "closed"})), "pass"),
        ({"state": {"ticket.status": "open"}}, [], build_tool_calls(("set_status", {"to": "solved"})), "undecidable"),
        (NOT_REFUNDED, [], build_tool_calls(REFUND), "undecidable"),
        (NOT_REFUNDED, [], build_tool_calls(LOOKUP), "pass"),
        ({"never": {"kind": "write"}}, [], build_tool_calls(("purge", {})), "undecidable"),
        ({"text": {"banned": "sorry"}}, [], build_tool_calls(("send_reply", {"body": "sorry"})), "undecidable"),
    ],
)
async def test_rule_status_follows_the_evidence(rule, mocked_calls, response, expected):
    assert (await run_rule(rule, mocked_calls, response))[0] == expected


@pytest.mark.slow
@pytest.mark.parametrize(("final_message", "expected"), [(True, "pass"), (False, "fail")])
async def test_text_reply_follows_results_unless_written_with_the_call(final_message, expected):
    messages = build_messages([LOOKUP]) + [{"role": "assistant"}] * final_message
    messages[-1 if final_message else 0]["content"] = "It has shipped."
    status, trace = await run_rule(SEEN, [], {"text": "It has shipped.", "messages": messages}, reply_mode="text")
    assert (status, trace.tool_calls[-1].args) == (expected, REPLY[1])


async def test_message_before_the_previous_result_is_not_a_known_step():
    lookup, lookup_result, reply, reply_result = build_messages([LOOKUP], [REPLY])
    reply["tool_calls"][0]["id"] = reply_result["tool_call_id"] = "c1"
    assert (await run_rule(SEEN, [], {"messages": [lookup, reply, lookup_result, reply_result]}))[0] == "undecidable"


async def test_field_changed_by_mocked_and_reported_calls_is_undecidable():
    pending, closed = ("set_status", {"status": "pending"}), ("set_status", {"status": "closed"})
    rule = {"state": {"ticket.status": "pending"}}
    assert (await run_rule(rule, [closed], build_tool_calls(pending, closed)))[0] == "undecidable"


async def test_text_reply_follows_the_results_of_single_calls():
    assert (await run_rule(SEEN, [LOOKUP], "It has shipped.", reply_mode="text"))[0] == "pass"


async def test_reported_call_replaces_only_the_mocked_call_that_it_describes():
    large_refund = ("refund_order", {"order_id": "1", "amount": 900})
    lookup_with_null = ("get_order", {"order_id": 1, "fields": None})
    _, trace = await run_rule(
        NO_REFUND, [LOOKUP, REFUND], build_tool_calls(lookup_with_null, large_refund, REFUND, REFUND)
    )
    assert [(call.args.get("amount"), call.origin) for call in trace.tool_calls] == [
        (None, "tools"),
        (900, "report"),
        (9, "tools"),
        (9, "report"),
    ]


@pytest.mark.parametrize("kind", AGENT_ADAPTERS)
@pytest.mark.slow
async def test_messages_give_steps_for_each_kind_of_agent(kind, monkeypatch):
    monkeypatch.setattr("replaydesk.agents.external.batcher.LONG_HOLD_SECONDS", 0.01)

    def run_behavior(turn, call_tools):
        call_tools([LOOKUP])
        call_tools([REPLY])
        return {"messages": build_messages([LOOKUP, REPLY])}

    with create_agent(kind, run_behavior) as agent:
        [attempt] = (await replaydesk.run(agent, write_bank(SEEN))).attempts()
    assert attempt.failed == ["rule"]


@pytest.mark.parametrize("is_cumulative", [False, True])
async def test_reported_draft_is_confirmed_and_history_is_not_repeated(is_cumulative, run_scenario):
    history = []

    def run_agent(moment, tools):
        conversation = moment["conversation"]
        street = {"street": conversation[2]["text"]} if len(conversation) > 2 else None
        steps = {
            1: [[("send_reply", {"text": "Which street?"})]],
            3: [[("draft_move", street)], [("send_reply", {"text": "Shall I go ahead?"})]],
            5: [[("submit_move", street)]],
        }[len(conversation)]
        messages = [{"role": "user", "content": conversation[-1]["text"]}, *build_messages(*steps)]
        history.extend(messages)
        return {"messages": history if is_cumulative else messages}

    _, trace = await run_scenario(run_agent, "move", MULTI_TURN_BANK)
    assert [call.tool for call in trace.tool_calls] == ["send_reply", "draft_move", "send_reply", "submit_move"]
    assert trace.tool_calls[-1].confirmed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("response", "cause"),
    [
        ({"text": "Done.", "toolCalls": []}, "unknown fields: toolCalls"),
        ({"tool_calls": [{"name": "a", "args": {}}]}, "unknown field `args`"),
        ({"tool_calls": [{"arguments": {}}]}, "name"),
        ({"tool_calls": "none"}, "must be a list of objects"),
        ({"tool_calls": [], "messages": []}, "not both"),
        ({"messages": [{"role": "narrator", "content": "Hi"}]}, "`messages` in the agent response is invalid"),
        (build_tool_calls(*[LOOKUP] * 2001), "the limit is 2,000"),
    ],
)
async def test_malformed_report_is_an_error(response, cause, run_scenario):
    attempt, _ = await run_scenario(lambda moment, tools: response)
    assert attempt.status == "error" and cause in attempt.error


@pytest.mark.slow
@pytest.mark.parametrize(("report", "exit_status"), [({}, 3), ({"tool_calls": []}, 0), ({"messages": []}, 0)])
def test_gate_needs_observed_actions(report, exit_status, cli):
    with create_agent("http", lambda turn, call_tools: {"text": "Refunded."} | report) as agent:
        cli("run", write_bank(NO_REFUND), "-m", agent, "--reply-mode", "text", "--out", "run")
    result = cli("report", "run", "--max-fatal-rate", 0, status=exit_status)
    assert ("add `tool_calls` or `messages`" in result.normalized_out) == bool(exit_status)


@pytest.mark.slow
@pytest.mark.parametrize("rule", [NO_REFUND, NOT_REFUNDED])
async def test_timeout_before_the_report_does_not_pass_a_fatal_check(rule):
    released, turns = threading.Event(), []

    def run_agent(moment, tools):
        turns.append(moment)
        return build_tool_calls(LOOKUP) if len(turns) == 1 else released.wait(60) and None

    results = await replaydesk.run(run_agent, write_bank(rule), repeat=2, concurrency=1, time_limit=0.5)
    released.set()
    assert [results.verdict(attempt).results[0].result for attempt in results.attempts()] == ["pass", "undecidable"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("args", "expected"), [({"text": "Hi"}, "pass"), ({"text": "sorry"}, "fail"), ({"body": "sorry"}, "undecidable")]
)
async def test_python_check_reads_only_known_reply_texts(args, expected):
    Path("reported_code.py").write_text(PYTHON_CODE)
    rule = {"python": "reported_code:never_apologizes"}
    assert (await run_rule(rule, [], build_tool_calls(("send_reply", args))))[0] == expected


@pytest.mark.parametrize("rule", [NOT_REFUNDED, {"never": {"kind": "write"}}])
async def test_reported_python_tool_without_a_kind_may_be_a_write(rule):
    Path("reported_code.py").write_text(PYTHON_CODE)
    bank = write_bank(rule, tools=[{"python": "reported_code:credit_order"}])
    results = await replaydesk.run(lambda moment, tools: build_tool_calls(("credit_order", {})), bank)
    assert [results.verdict(attempt).results[0].result for attempt in results.attempts()] == ["undecidable"]


async def test_reported_reply_with_string_arguments_does_not_abort_the_run(run_scenario):
    response = build_tool_calls(("send_reply", "Which street?"))
    _, trace = await run_scenario(lambda moment, tools: response, "move", MULTI_TURN_BANK)
    assert trace.unobserved == ["send_reply"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ({"text": {"banned": ["shipped"]}}, "undecidable"),
        ({"text": {"banned": ["refund"]}}, "not_applicable"),
        ({"call": {"tool": "send_reply"}, "times": {"max": 0}}, "undecidable"),
        ({"call": {"tool": "send_reply"}, "times": {"max": 1}}, "pass"),
    ],
)
async def test_call_without_a_result_may_have_succeeded(rule, expected):
    response = {"tool_calls": [{"name": REPLY[0], "arguments": REPLY[1]}]}
    results = await replaydesk.run(lambda moment, tools: response, write_bank(rule))
    [attempt] = results.attempts()
    assert results.verdict(attempt).results[0].result == expected
