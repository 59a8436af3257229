"""Convert LangChain's and ShareGPT's message envelopes to messages with a `role`."""

import re
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_scenarios.transcripts.formats.fields import get_first_value
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.formats.logs.parts import decode_embedded_json

_SHAREGPT_TAG = re.compile(r"<(/?)(tool_call|tool_response|functioncall|think)>")


def normalize_message(message: Any) -> Json:
    """Return `message` without its envelope. A Responses API item is returned unchanged."""
    if not isinstance(message, dict):
        raise UnknownTypeError("message", type(message).__name__)
    if "role" in message:
        return message
    if "from" in message and "value" in message:
        return _convert_sharegpt_message(message)
    if message.get("type") == "constructor":  # langchain_core.load.dumpd
        return {"role": to_list(message["id"])[-1].removesuffix("Chunk").removesuffix("Message"), **message["kwargs"]}
    if isinstance(message.get("data"), dict) and "content" in message["data"]:  # messages_to_dict
        return {"type": message.get("type"), **message["data"]}
    return message


def _convert_sharegpt_message(message: Json) -> Json:
    role, value = str(message["from"]).lower(), message["value"]
    fields = {key: field for key, field in message.items() if key not in ("from", "value")}
    if role in ("function_call", "tool_call"):
        return fields | {"role": "assistant", "tool_calls": _parse_calls(value)}
    if isinstance(value, str) and role not in ("system", "human", "user") and _SHAREGPT_TAG.search(value):
        value = _parse_tagged_text(value)
    return fields | {"role": role, "content": value}


def _parse_tagged_text(text: str) -> list[Any]:
    """Return the parts of `text`, which has calls and results in tags such as `<tool_call>`."""
    first_text, *pieces = _SHAREGPT_TAG.split(text)
    parts: list[Any] = [first_text.strip()]
    for slash, tag, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if slash:
            parts.append(body.strip())
        elif tag == "tool_response":
            value = decode_embedded_json(body.strip())
            is_wrapped = get_first_value(value, "name") and "content" in value
            parts.append((value if is_wrapped else {"content": value}) | {"type": "tool_result"})
        elif tag != "think":
            parts += [call | {"type": "tool_call"} for call in _parse_calls(body)]
    return list(filter(None, parts))


def _parse_calls(value: Any) -> list[Json]:
    calls = to_list(decode_embedded_json(value))
    if not all(isinstance(call, dict) for call in calls):
        raise ValueError("a tool call in `value` is not a valid JSON object.")
    return calls
