"""Write three weeks of invented OpenTelemetry traces to the working directory: week-1.jsonl to week-3.jsonl.

The traces follow the GenAI conventions. Version 1.5 of the agent, deployed in week 3, usually omits the note when it
transfers a conversation. The output is deterministic.
"""

import json
import random
from datetime import UTC, datetime, timedelta
from pathlib import Path

FIRST_MONDAY = datetime(2026, 10, 5, 9, tzinfo=UTC)
VERSION_BY_WEEK = {1: "1.4", 2: "1.4", 3: "1.5"}
NOTE_OMISSION_RATE_BY_VERSION = {"1.4": 0.05, "1.5": 0.7}
CONVERSATIONS_PER_WEEK = 60
SYSTEM_PROMPT = "You answer tickets for a tea shop. For a damaged order, add a note and transfer the conversation."
PARAMETER_BY_TOOL = {"get_order": "order_id", "add_note": "text", "transfer": "team"}
TOOL_DEFINITIONS = [
    {"type": "function", "name": tool, "parameters": {"type": "object", "properties": {parameter: {"type": "string"}}}}
    for tool, parameter in PARAMETER_BY_TOOL.items()
]


def build_dialogue(order_id, version, generator):
    """Return the customer's message, the agent's calls as (tool, argument, result), and the agent's reply."""
    calls = [("get_order", order_id, {"id": order_id, "status": "shipped"})]
    if generator.random() < 0.6:
        return f"Where is order {order_id}?", calls, f"Order {order_id} has shipped."
    if generator.random() >= NOTE_OMISSION_RATE_BY_VERSION[version]:
        calls.append(("add_note", f"Order {order_id} arrived damaged.", {"ok": True}))
    calls.append(("transfer", "returns", {"ok": True}))
    return f"Order {order_id} arrived damaged.", calls, "I am sorry about that. A colleague will contact you."


def iter_model_calls(question, calls, reply):
    """Yield the input messages and the output message of each model call."""
    history = [{"role": "user", "parts": [{"type": "text", "content": question}]}]
    for tool, argument, result in calls:
        request = {"type": "tool_call", "id": tool, "name": tool, "arguments": {PARAMETER_BY_TOOL[tool]: argument}}
        output = {"role": "assistant", "parts": [request]}
        yield history, output
        response = {"type": "tool_call_response", "id": tool, "response": result}
        history = [*history, output, {"role": "tool", "parts": [response]}]
    yield history, {"role": "assistant", "parts": [{"type": "text", "content": reply}]}


def encode_attributes(attributes):
    return [
        {"key": key, "value": {"intValue" if isinstance(value, int) else "stringValue": str(value)}}
        for key, value in attributes.items()
    ]


def build_trace(number, started_at, version, generator):
    spans = []
    for index, (history, output) in enumerate(iter_model_calls(*build_dialogue(f"A-{number}", version, generator))):
        attributes = {
            "gen_ai.operation.name": "chat",
            "gen_ai.provider.name": "openai",
            "gen_ai.request.model": "gpt-6.1-sol",
            "gen_ai.conversation.id": f"T-{number}",
            "gen_ai.system_instructions": json.dumps([{"type": "text", "content": SYSTEM_PROMPT}]),
            "gen_ai.tool.definitions": json.dumps(TOOL_DEFINITIONS),
            "gen_ai.input.messages": json.dumps(history),
            "gen_ai.output.messages": json.dumps([output]),
            "gen_ai.usage.input_tokens": 6000 + 300 * index,
            "gen_ai.usage.cache_read.input_tokens": 4000,
            "gen_ai.usage.output_tokens": generator.randrange(100, 400),
        }
        start_seconds = int(started_at.timestamp()) + 2 * index
        spans.append(
            {
                "traceId": f"{number:032x}",
                "spanId": f"{number:012x}{index:04x}",
                "name": "chat gpt-6.1-sol",
                "startTimeUnixNano": str(start_seconds * 10**9),
                "endTimeUnixNano": str((start_seconds + 1) * 10**9),
                "attributes": encode_attributes(attributes),
            }
        )
    resource = {"attributes": encode_attributes({"service.name": "shop-agent", "service.version": version})}
    return {"resourceSpans": [{"resource": resource, "scopeSpans": [{"spans": spans}]}]}


def write_traces():
    generator = random.Random(1)
    for week, version in VERSION_BY_WEEK.items():
        with Path(f"week-{week}.jsonl").open("w", encoding="utf-8") as file:
            for index in range(CONVERSATIONS_PER_WEEK):
                started_at = FIRST_MONDAY + timedelta(weeks=week - 1, hours=2 * index)
                print(json.dumps(build_trace(1000 * week + index, started_at, version, generator)), file=file)


if __name__ == "__main__":
    write_traces()
