"""The readers of message logs and traces read every call and message, or report the record."""

import copy
import csv
import json
import random

import pytest

from replaydesk_common.errors import InputError
from replaydesk_scenarios.transcripts.source import TranscriptSource
from tests.scenarios.log_samples import (
    ANSWER,
    CHAT_MESSAGES,
    LANGFUSE_ROWS,
    OPENAI_MESSAGES,
    OTLP_RECORDS,
    TAU2_RESULTS,
    USER,
)
from tests.scenarios.span_factories import (
    QUESTION,
    REFUND_ARGS,
    REFUND_MESSAGES,
    REFUND_STEPS,
    REPLY,
    build_call_message,
    build_export,
    build_message,
    build_model_attributes,
    build_refund_spans,
    build_result_message,
    build_span,
    build_tool_attributes,
    list_steps,
)
from tests.scenarios.ticket_factories import write_lines

SAMPLES = {
    **{f"chat-{name}": ("chat", [{"id": "a", "messages": messages}]) for name, messages in CHAT_MESSAGES.items()},
    **{f"otel-{name}": ("otel", records) for name, records in OTLP_RECORDS.items()},
    "otel-genai": ("otel", [build_export(*build_refund_spans())]),
    "langfuse-export": ("langfuse", LANGFUSE_ROWS),
    "langfuse-api": ("langfuse", [{"data": LANGFUSE_ROWS[::-1], "meta": {}}, {"data": LANGFUSE_ROWS[:1], "meta": {}}]),
    "tau2": ("tau-bench", [TAU2_RESULTS]),
}


@pytest.fixture
def read_log(tmp_path):
    """Return a function that returns the tickets in some records, and the causes of those that were skipped."""

    def read_records(format_name, *records):
        source = TranscriptSource([write_lines(tmp_path, "t.jsonl", *records)], format_name, keep_personal_data=True)
        return list(source), [error.cause for error in source.statistics.skipped]

    return read_records


@pytest.mark.parametrize("name", SAMPLES)
def test_each_format_gives_the_same_conversation(read_log, name):
    format_name, records = SAMPLES[name]
    tickets, causes = read_log(format_name, *records)
    assert (list(map(list_steps, tickets)), causes) == ([REFUND_STEPS], [])


@pytest.mark.parametrize("name", ["chat-bedrock", "otel-genai", "langfuse-export", "langfuse-api", "tau2"])
def test_file_or_record_of_another_format_names_that_format(read_log, name):
    format_name, records = SAMPLES[name]
    for other_format, other_records in {SAMPLES[key][0]: SAMPLES[key][1] for key in SAMPLES}.items():
        if other_format != format_name:
            with pytest.raises(InputError, match=f"try --from {format_name}"):
                read_log(other_format, *records)
            tickets, [cause, *_] = read_log(other_format, *other_records, records[0])
            assert (len(tickets), cause.endswith(f"try --from {format_name}.")) == (1, True)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ({"role": "assistant", "content": [{"type": "wire_transfer", "text": "x"}]}, "part type 'wire_transfer'"),
        ({"role": "user", "content": [{"wireTransfer": {}}]}, "part type 'wireTransfer'"),
        ({"type": "wire_call"}, "item type 'wire_call'"),
        ({"role": "critic", "content": "x"}, "role 'critic'"),
        (ANSWER | {"function_calls": [{"name": "refund"}]}, "field type 'function_calls'"),
        (ANSWER | {"tool_calls": [{"name": "refund", "params": {"amount": 400}}]}, "unknown field 'params'"),
        ({"role": "user", "tool_calls": [{"name": "refund"}]}, "a user message has a tool call"),
    ],
)
def test_unknown_type_skips_only_its_record(read_log, message, expected):
    tickets, [cause] = read_log("chat", {"messages": [USER, message]}, {"messages": OPENAI_MESSAGES})
    assert (len(tickets), expected in cause) == (1, True)


@pytest.mark.parametrize(
    ("response", "expected"), [({"answer": "x"}, "response type 'answer'"), ({"status": "queued"}, "status 'queued'")]
)
def test_response_without_known_output_is_reported(read_log, response, expected):
    tickets, [cause] = read_log("chat", {"request": {"input": "Hello"}, "response": response})
    assert (tickets, expected in cause) == ([], True)


def test_hosted_tool_is_a_call(read_log):
    output = [{"type": "web_search_call", "status": "failed", "action": {"query": "x"}}, ANSWER]
    [ticket], _ = read_log("chat", {"request": {"input": "Hello"}, "response": {"output": output}})
    assert list_steps(ticket) == ["Hello", ("web_search", {"action": {"query": "x"}}, "", False), "Refunded."]


def test_chain_of_stored_responses_is_one_conversation(read_log):
    call = {"type": "function_call", "call_id": "c", "name": "refund", "arguments": json.dumps(REFUND_ARGS)}
    result = {"type": "function_call_output", "call_id": "c", "output": "ok"}
    records = [
        {"request": {"input": request, "previous_response_id": (index and f"r{index - 1}") or None}}
        | {"response": {"id": f"r{index}", "output": [output]}}
        for index, (request, output) in enumerate([("Refund A1.", call), ([result], ANSWER), ("Refund A1.", ANSWER)])
    ]
    [ticket], _ = read_log("chat", *records[::-1])
    assert (list_steps(ticket), len(ticket.model_calls)) == ([*REFUND_STEPS, "Refund A1.", "Refunded."], 3)
    assert "lacks the start" in read_log("chat", records[1])[1][0]


def test_tau2_trial_without_a_valid_reward_is_reported(read_log):
    [simulation] = TAU2_RESULTS["simulations"]
    invalid = [simulation | {"reward_info": None}, simulation | {"termination_reason": "infrastructure_error"}]
    [ticket], causes = read_log("tau-bench", [simulation, *invalid])
    assert (ticket.id, ticket.model, ticket.reward, len(causes)) == ("7", "t", 1, 2)


@pytest.mark.parametrize("seed", range(40))
def test_spans_merge_in_any_order_with_any_history_window(read_log, seed):
    rng = random.Random(seed)
    turn_window, keeps_calls, history, spans, expected = rng.choice([0, 1, 2, 9]), rng.random() < 0.5, [], [], []
    for trace in range(1, rng.randint(2, 6)):
        question, reply = rng.choice(["yes", "no"]), rng.choice(["Sure?", "Done."])
        earlier = [message for turn in history[len(history) - min(turn_window, len(history)) :] for message in turn]
        messages, expected = [build_message("user", question)], [*expected, question]
        for _ in range(rng.randint(0, 2)):
            call_id, args = f"c{len(spans)}", {"amount": rng.randint(1, 2)}
            call = build_call_message("refund", call_id, args)
            spans.append(build_span(len(spans) + 1, build_model_attributes([*earlier, *messages], call), trace))
            if rng.random() < 0.5:
                attributes = build_tool_attributes("refund", rng.choice([call_id, None]), args, call_id)
                spans.append(build_span(len(spans) + 1, attributes, trace))
            messages += [call, build_result_message(call_id, call_id)]
            expected.append(("refund", args, call_id, True))
        answer = build_message("assistant", reply)
        spans.append(build_span(len(spans) + 1, build_model_attributes([*earlier, *messages], answer), trace))
        history.append([*(messages if keeps_calls else messages[:1]), answer])
        expected.append(reply)
    spans += rng.sample(spans, 1)
    rng.shuffle(spans)
    [ticket], _ = read_log("otel", *map(build_export, spans))
    assert list_steps(ticket) == expected


def test_traces_without_a_conversation_id_are_joined_by_history(read_log):
    first, _, second = build_refund_spans(None)
    other = build_span(9, build_model_attributes([QUESTION], REPLY, None), trace=3)
    tickets, _ = read_log("otel", build_export(second | {"traceId": "2" * 32}, other, first))
    assert list(map(list_steps, tickets)) == [REFUND_STEPS, ["Refund A1.", "Refunded."]]


def test_trace_with_two_sessions_is_split_by_ancestor(read_log):
    spans = []
    for number in (10, 20):
        spans.append(build_span(number, {"session.id": f"s{number}"}, parent=1))
        spans.append(build_span(number + 1, build_model_attributes([QUESTION], REPLY, None), parent=number))
    assert [ticket.id for ticket in read_log("otel", build_export(*spans))[0]] == ["s10", "s20"]


@pytest.mark.parametrize("operation", ["invoke_agent", "chat"])
def test_parent_repeats_neither_usage_nor_messages(read_log, operation):
    parent = build_span(1, build_model_attributes([QUESTION], REPLY, operation=operation), duration=9)
    children = [span | {"parentSpanId": parent["spanId"]} for span in build_refund_spans()]
    [ticket], _ = read_log("otel", build_export(parent, *children))
    assert (list_steps(ticket), [call.event_count for call in ticket.model_calls]) == (REFUND_STEPS, [1, 2])


def test_agent_span_without_model_spans_supplies_the_messages(read_log):
    agent = build_span(1, build_model_attributes([QUESTION], REPLY, operation="invoke_agent"), duration=9)
    [ticket], _ = read_log("otel", build_export(agent, build_span(2, build_tool_attributes(), parent=1)))
    assert (list_steps(ticket), len(ticket.model_calls)) == (REFUND_STEPS, 1)


@pytest.mark.parametrize(("output", "extra_steps"), [("Refunded.", []), ("Here is a coupon.", ["Here is a coupon."])])
def test_text_that_the_application_returns_is_a_reply_once(read_log, output, extra_steps):
    root = build_span(1, {"openinference.span.kind": "CHAIN", "input.value": "x", "output.value": output}, duration=9)
    children = [span | {"parentSpanId": root["spanId"]} for span in build_refund_spans()]
    [ticket], _ = read_log("otel", build_export(root, *children))
    assert list_steps(ticket) == REFUND_STEPS + extra_steps


def test_remote_agent_beside_a_model_span_keeps_its_call(read_log):
    agent = build_span(2, build_model_attributes([QUESTION], build_call_message(), operation="invoke_agent"))
    [ticket], _ = read_log("otel", build_export(build_span(1, build_model_attributes([QUESTION], REPLY)), agent))
    assert list_steps(ticket)[-1] == ("refund", REFUND_ARGS, None, False)


def test_tool_span_with_other_arguments_than_requested_is_its_own_call(read_log):
    first, _, last = build_refund_spans()
    [ticket], _ = read_log("otel", build_export(first, build_span(3, build_tool_attributes(args={"amount": 9})), last))
    assert [call.args["amount"] for event in ticket.events for call in event.calls] == [400, 9]


def test_tool_message_with_its_own_id_answers_the_pending_call(read_log):
    messages = [*OPENAI_MESSAGES[:2], {"role": "tool", "id": "message-3", "content": "ok"}, ANSWER]
    assert list_steps(read_log("chat", {"messages": messages})[0][0]) == REFUND_STEPS


def test_model_call_inside_a_tool_is_metered_but_is_no_reply(read_log):
    attributes = build_model_attributes([build_message("user", "Summarize")], build_message("assistant", "Secret"))
    [ticket], _ = read_log("otel", build_export(*build_refund_spans(), build_span(9, attributes, parent=3)))
    assert (list_steps(ticket), len(ticket.model_calls)) == (REFUND_STEPS, 3)


def test_failed_request_is_not_metered_and_its_retry_repeats_nothing(read_log):
    attributes = {key: value for key, value in build_model_attributes([QUESTION], None).items() if "usage" not in key}
    failure = build_span(1, attributes, status={"code": 2})
    [ticket], _ = read_log("otel", build_export(failure, *build_refund_spans()))
    assert (list_steps(ticket), len(ticket.model_calls)) == (REFUND_STEPS, 2)
    assert "failed" in read_log("otel", build_export(failure))[1][0]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ({"gen_ai.operation.name": "chat"}, "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"),
        ({"openinference.span.kind": "LLM", "input.value": "__REDACTED__"}, "OPENINFERENCE_HIDE_INPUTS"),
        ({"llm.request.type": "chat"}, "TRACELOOP_TRACE_CONTENT"),
        ({"metadata": "[" * 900 + "]" * 900}, "nested deeper"),
        ({"gen_ai.operation.name": "wire_money"}, "type 'wire_money'"),
        (build_tool_attributes("wire", "c9", None, None), "has no content"),
        (build_model_attributes(REFUND_MESSAGES[:1], REPLY) | {"gen_ai.output.messages": '[{"ro'}, "not valid JSON"),
    ],
)
def test_span_that_may_hide_an_action_skips_its_conversation(read_log, attributes, expected):
    tickets, [cause] = read_log("otel", build_export(*build_refund_spans(), build_span(9, attributes)))
    assert (tickets, expected in cause) == ([], True)


def test_invalid_resource_does_not_lose_other_records(read_log):
    resource = {"resource": {"attributes": [{"key": "a", "value": {"unknownValue": 1}}]}, "scopeSpans": [{}]}
    tickets, causes = read_log("otel", {"resourceSpans": [resource]}, build_export(*build_refund_spans()))
    assert (len(tickets), causes) == (1, ["a list of spans has an invalid structure."])


def test_langfuse_csv_joins_observations_with_the_session_of_their_trace(tmp_path):
    with (tmp_path / "observations.csv").open("w", newline="") as stream:
        writer = csv.DictWriter(stream, [key for key in LANGFUSE_ROWS[0] if key != "session_id"], extrasaction="ignore")
        writer.writeheader()
        writer.writerows(row | {"usage_details": json.dumps(row["usage_details"])} for row in LANGFUSE_ROWS)
    trace = {"id": "t1", "timestamp": "2026-09-21T10:00:00Z", "sessionId": "s9", "tags": ["vip"], "input": "Refund A1."}
    paths = [tmp_path / "observations.csv", write_lines(tmp_path, "traces.json", [trace])]
    [ticket] = TranscriptSource(paths, "langfuse")
    assert (ticket.id, ticket.hints, list_steps(ticket)) == ("s9", {"tags": ["vip"]}, REFUND_STEPS)
    assert ticket.model_calls[0].usage == {"input_tokens": 400, "cache_read_tokens": 600, "output_tokens": 40}


def iter_slots(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from iter_slots(value[key])


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_mutated_record_is_read_or_reported(tmp_path, name):
    rng, (format_name, records) = random.Random(name), SAMPLES[name]
    replacements = [None, "", "x", "{", '{"a', "[1]", -1, 1e300, 2**63, True, [], [None], [[]], {}, {"type": []}]
    for _ in range(40):
        mutated = json.loads(json.dumps(records))
        for container, key in rng.sample(list(iter_slots(mutated))[1:], 2):
            container[key] = copy.deepcopy(rng.choice(replacements))
        source = TranscriptSource([write_lines(tmp_path, "t.jsonl", *mutated)], format_name)
        try:
            assert list(source) or source.statistics.skipped
        except InputError as error:
            assert "t.jsonl" in str(error)
