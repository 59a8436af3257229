"""Locate the messages in the request and the response of one model call."""

from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list, to_text
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list
from replaydesk_scenarios.transcripts.formats.logs.parts import decode_embedded_json

MESSAGE_KEYS = ("messages", "input", "contents", "conversations")
SYSTEM_PROMPT_KEYS = ("system", "instructions", "systemInstruction", "system_instruction")
TOOL_PATHS = ("tools", "toolConfig.tools", "functions")


def list_request_messages(request: Any) -> list[Any]:
    """Return the messages in the body `request`. A string is one user message."""
    value = get_first_value(request, *MESSAGE_KEYS) if isinstance(request, dict) else request
    return [{"role": "user", "content": value}] if isinstance(value, str) else to_list(value or [])


def list_response_messages(response: Any) -> list[Any] | None:
    """Return the messages in the body `response`, or None if its structure is unknown. A string is one reply."""
    if isinstance(response, str):
        return [{"role": "assistant", "content": response}]
    if not isinstance(response, dict):
        return response if isinstance(response, list) else None
    if response.get("role") or response.get("type") in ("ai", "constructor"):
        return [response]
    if choices := get_list(response, "choices", "candidates"):
        message = get_first_value(choices[0], "message", "content", "text")
        return list_response_messages({"role": "assistant"} | message if isinstance(message, dict) else message)
    if (output := get_first_value(response, "output.message", "output", "messages", "message")) is not None:
        return list_response_messages(output)
    return [response | {"role": "assistant"}] if "content" in response or "tool_calls" in response else None


def get_failure_reason(response: Any) -> str:
    """Return why `response` has no output, or "" if it reports no failure."""
    if get_first_value(response, "error"):
        return "an error"
    status = get_first_value(response, "status")
    return f"the status {status!r}" if status in ("queued", "in_progress", "failed", "cancelled") else ""


def decode_payload(value: Any, name: str) -> Any:
    """Return the JSON that the attribute `name` encodes, or its text. Raise ValueError if the JSON is truncated."""
    decoded = decode_embedded_json(value)
    if isinstance(decoded, str) and decoded.lstrip().replace(" ", "", 4).startswith(('{"', '[{"')):
        raise ValueError(f"{name} is not valid JSON. Raise the exporter's limit on the length of a value.")
    return decoded


def build_text_message(role: str, value: Any) -> Json:
    return {"role": role, "content": to_text(value)}
