"""Factories for OTLP spans in the GenAI conventions."""

import json

START_SECONDS = 1_790_000_000
REFUND_ARGS = {"order_id": "A1", "amount": 400}


def encode_value(value):
    if isinstance(value, dict):
        return {"kvlistValue": {"values": encode_attributes(value)}}
    if isinstance(value, list):
        return {"arrayValue": {"values": list(map(encode_value, value))}}
    return {"intValue": str(value)} if isinstance(value, int) else {"stringValue": value}


def encode_attributes(attributes):
    return [{"key": key, "value": encode_value(value)} for key, value in attributes.items() if value is not None]


def build_span(number, attributes, trace=1, parent=0, duration=0.5, **fields):
    """Return a span that starts `number` seconds after START_SECONDS."""
    start = (START_SECONDS + number) * 10**9
    ids = {"traceId": f"{trace:032x}", "spanId": f"{number:016x}", "parentSpanId": f"{parent:016x}"}
    times = {"startTimeUnixNano": str(start), "endTimeUnixNano": str(start + int(duration * 10**9))}
    return ids | times | {"attributes": encode_attributes(attributes)} | fields


def build_export(*spans):
    return {"resourceSpans": [{"scopeSpans": [{"spans": list(spans)}]}]}


def build_message(role, text):
    return {"role": role, "parts": [{"type": "text", "content": text}]}


def build_call_message(name="refund", call_id="c1", args=REFUND_ARGS):
    return {"role": "assistant", "parts": [{"type": "tool_call", "id": call_id, "name": name, "arguments": args}]}


def build_result_message(call_id="c1", response="ok"):
    return {"role": "tool", "parts": [{"type": "tool_call_response", "id": call_id, "response": response}]}


def build_model_attributes(inputs, output, conversation="T-1", operation="chat"):
    return {
        "gen_ai.operation.name": operation,
        "gen_ai.conversation.id": conversation,
        "gen_ai.request.model": "gpt-5-mini",
        "gen_ai.input.messages": inputs and json.dumps(inputs),
        "gen_ai.output.messages": output and json.dumps([output]),
        "gen_ai.usage.input_tokens": 1000,
        "gen_ai.usage.output_tokens": 40,
    }


def build_tool_attributes(name="refund", call_id="c1", args=REFUND_ARGS, result="ok"):
    fields = {"name": name, "call.id": call_id, "call.arguments": args, "call.result": result}
    return {"gen_ai.operation.name": "execute_tool"} | {f"gen_ai.tool.{key}": value for key, value in fields.items()}


QUESTION, REPLY = build_message("user", "Refund A1."), build_message("assistant", "Refunded.")
REFUND_MESSAGES = [QUESTION, build_call_message(), build_result_message(), REPLY]
REFUND_STEPS = ["Refund A1.", ("refund", REFUND_ARGS, "ok", True), "Refunded."]


def build_refund_spans(conversation="T-1"):
    return [
        build_span(2, build_model_attributes(REFUND_MESSAGES[:1], REFUND_MESSAGES[1], conversation)),
        build_span(3, build_tool_attributes()),
        build_span(4, build_model_attributes(REFUND_MESSAGES[:3], REPLY, conversation)),
    ]


def list_steps(ticket):
    """Return the text of each message, and a tuple for each call."""
    return [
        step
        for event in ticket.events
        for step in [*filter(None, [event.text]), *((c.tool, c.args, c.result, c.ok) for c in event.calls)]
    ]
