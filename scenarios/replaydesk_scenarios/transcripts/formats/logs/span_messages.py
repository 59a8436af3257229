"""Extract the input and output messages of a span, from the attributes or events of each tracing convention."""

from collections import defaultdict
from typing import Any, NamedTuple

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_scenarios.transcripts.formats.chat_messages import is_message
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.formats.logs.exchange import (
    MESSAGE_KEYS,
    build_text_message,
    decode_payload,
    list_request_messages,
    list_response_messages,
)
from replaydesk_scenarios.transcripts.formats.logs.parts import PART_KINDS, decode_embedded_json
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan

INPUT_KEYS = ("langfuse.observation.input", "input.value", "traceloop.entity.input", "langfuse.trace.input")
OUTPUT_KEYS = ("langfuse.observation.output", "output.value", "traceloop.entity.output", "langfuse.trace.output")
DROPPED_COUNT_KEY = "otel.dropped_count"  # the number of attributes and events that the SDK discarded
_ROLES_BY_EVENT = {f"gen_ai.{role}.message": role for role in ("system", "user", "assistant", "tool")}
# The attributes of the first three are merged into the span. The last is a score.
_OTHER_EVENTS = (
    *("gen_ai.client.inference.operation.details", "gen_ai.content.prompt", "gen_ai.content.completion"),
    *("gen_ai.client.operation.exception", "gen_ai.evaluation.result"),
)
_MAX_KEY_DEPTH = 12


class SpanMessages(NamedTuple):
    inputs: list[Any] | None
    outputs: list[Any] | None
    request: Any = None  # the provider's request and response bodies, if the span has them
    response: Any = None


def extract_messages(span: RawSpan) -> SpanMessages:
    """Return the messages in the most complete form that `span` has."""
    attributes, event_messages = span.attributes, _extract_event_messages(span)
    if "gen_ai.input.messages" in attributes or "gen_ai.output.messages" in attributes:
        outputs = _decode_messages(attributes, "gen_ai.output.messages")
        return SpanMessages(_decode_messages(attributes, "gen_ai.input.messages"), outputs)
    if event_messages.inputs or event_messages.outputs:
        _reject_dropped_content(span)
        return event_messages
    if "ai.prompt.messages" in attributes:
        reply = {"role": "assistant", "content": get_attribute(attributes, "ai.response.text", "ai.response.object")}
        reply["tool_calls"] = _decode_messages(attributes, "ai.response.toolCalls")
        has_reply = reply["content"] or reply["tool_calls"]
        return SpanMessages(_decode_messages(attributes, "ai.prompt.messages"), [reply] if has_reply else None)
    request = decode_embedded_json(get_attribute(attributes, *INPUT_KEYS, "gen_ai.prompt"))
    response = decode_embedded_json(get_attribute(attributes, *OUTPUT_KEYS, "gen_ai.completion"))
    # Indexed attributes omit hosted tool calls, so the provider's own bodies take precedence.
    has_bodies = (
        get_first_value(request, *MESSAGE_KEYS)
        and get_first_value(response, "usage")
        and list_response_messages(response)
    )
    if not has_bodies and any(indexed_messages := _extract_indexed_messages(attributes)):
        _reject_dropped_content(span)
        return indexed_messages
    request, response = decode_payload(request, "the input"), decode_payload(response, "the output")
    return SpanMessages(_convert_request_to_messages(request), _convert_output(response), request, response)


def get_attribute(attributes: Json, *keys: str) -> Any:
    """Return the first value at `keys` that is not None, empty or hidden by the emitter."""
    for key in keys:
        if (value := attributes.get(key)) is not None and value not in ("", "__REDACTED__"):
            return value
    return None


def collect_indexed_values(attributes: Json, prefix: str) -> list[Any]:
    """Return the list that the attributes `prefix.0.…`, `prefix.1.…` and so on encode."""
    prefix += "."
    paths = [
        (key.removeprefix(prefix).split("."), value) for key, value in attributes.items() if key.startswith(prefix)
    ]
    indexed_paths = [(path, value) for path, value in paths if path[0].isdecimal() and len(path) <= _MAX_KEY_DEPTH]
    return _unflatten_paths(indexed_paths) if indexed_paths else []


def _unflatten_paths(paths: list[tuple[list[str], Any]]) -> Any:
    children: dict[str, list[tuple[list[str], Any]]] = defaultdict(list)
    for path, value in paths:
        if path:
            children[path[0]].append((path[1:], value))
    if not children:
        return paths[0][1]
    if all(map(str.isdecimal, children)):
        return [_unflatten_paths(children[key]) for key in sorted(children, key=int)]
    return {key: _unflatten_paths(child) for key, child in children.items()}


def _decode_messages(attributes: Json, key: str) -> list[Any] | None:
    if (value := decode_payload(get_attribute(attributes, key), key)) is None:
        return None
    return [decode_embedded_json(message) for message in to_list(value)]


def _extract_event_messages(span: RawSpan) -> SpanMessages:
    inputs: list[Json] = []
    outputs: list[Json] = []
    for event in span.events:
        if (name := event["name"]) in _OTHER_EVENTS:
            continue
        body = decode_payload(event["body"] or event["attributes"].get("gen_ai.event.content"), name)
        body = body or event["attributes"]
        if name == "gen_ai.choice":
            if not body.get("index"):
                message = decode_payload(body.get("message"), name) or {}
                message = message if isinstance(message, dict) else {"content": message}
                outputs.append({"role": "assistant", "tool_calls": body.get("tool_calls")} | message)
        elif name in _ROLES_BY_EVENT:
            content = body.get("content")
            parts = _decode_parts(content) if _ROLES_BY_EVENT[name] != "tool" else content
            inputs.append(body | {"role": _ROLES_BY_EVENT[name], "content": parts})
        else:
            raise UnknownTypeError("event", name)
    return SpanMessages(inputs or None, outputs or None)


def _extract_indexed_messages(attributes: Json) -> SpanMessages:
    def collect_messages(openinference_key: str, traceloop_key: str, default_role: str) -> list[Json] | None:
        entries = collect_indexed_values(attributes, openinference_key)
        entries = entries or collect_indexed_values(attributes, traceloop_key)
        messages = [_convert_indexed_message(entry.get("message", entry), default_role) for entry in entries]
        return messages or None

    if any(value == "__REDACTED__" and "_messages." in key and "image" not in key for key, value in attributes.items()):
        return SpanMessages(None, None)
    return SpanMessages(
        collect_messages("llm.input_messages", "gen_ai.prompt", "user"),
        collect_messages("llm.output_messages", "gen_ai.completion", "assistant"),
    )


def _convert_indexed_message(message: Json, default_role: str) -> Json:
    calls = [call.get("tool_call", call) for call in get_list(message, "tool_calls")]
    if name := message.get("function_call_name"):
        calls.append({"name": name, "arguments": message.get("function_call_arguments_json")})
    parts = [part.get("message_content", part) | _get_nested_call(part) for part in get_list(message, "contents")]
    role = "tool" if message.get("tool_call_id") else message.get("role") or default_role
    content = message.get("content") if role == "tool" else _decode_parts(message.get("content"))
    fields = {key: value for key, value in message.items() if not key.startswith("function_call_")}
    return fields | {"role": role, "content": parts or content, "tool_calls": calls}


def _get_nested_call(part: Json) -> Json:
    return part.get("tool_call") or {}


def _decode_parts(content: Any) -> Any:
    """Return the list of parts that the string `content` encodes, or else `content`."""
    parts = decode_embedded_json(content)
    return parts if isinstance(parts, list) and any(map(_is_part, parts)) else content


def _is_part(value: Any) -> bool:
    return isinstance(value, dict) and (str(value.get("type")) in PART_KINDS or next(iter(value), "") in PART_KINDS)


def _convert_request_to_messages(request: Any) -> list[Any] | None:
    if not request:
        return None
    if is_message(request):
        return [request]
    messages = list_request_messages(request)
    if len(messages) == 1 and isinstance(messages[0], list):  # LangChain's batch of one conversation
        messages = messages[0]
    return messages if any(map(is_message, messages)) else [build_text_message("user", request)]


def _convert_output(response: Any) -> list[Any] | None:
    if response is None:
        return None
    if isinstance(response, list) and not any("role" in item for item in response if isinstance(item, dict)):
        is_items = any(is_message(item) or get_first_value(item, "type") == "reasoning" for item in response)
        return response if is_items else [{"role": "assistant", "content": response}]
    if (messages := list_response_messages(response)) is not None:
        return messages
    if get_first_value(response, "type") in PART_KINDS:  # a single part or item
        return [{"role": "assistant", "content": [response]}]
    # Structured output is the reply's text. The parser rejects it if one of its fields could hold calls.
    return [(response if isinstance(response, dict) else {}) | build_text_message("assistant", response)]


def _reject_dropped_content(span: RawSpan) -> None:
    if count := span.attributes.get(DROPPED_COUNT_KEY):
        raise ValueError(
            f"the SDK dropped {count} attributes or events of span {span.id[:40]!r}, which could be messages. "
            "Raise OTEL_SPAN_ATTRIBUTE_COUNT_LIMIT and OTEL_SPAN_EVENT_COUNT_LIMIT."
        )
