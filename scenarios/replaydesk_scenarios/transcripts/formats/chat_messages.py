"""Parse a list of messages, in any supported message format, into ticket events. Shared by the log readers."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list, get_timestamp
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.formats.logs.dialects import normalize_message
from replaydesk_scenarios.transcripts.formats.logs.parts import (
    PART_KINDS,
    LoggedCall,
    Part,
    ToolResult,
    classify_part,
    decode_embedded_json,
    parse_call,
    parse_result,
    parse_text,
)
from replaydesk_scenarios.transcripts.ticket import SYSTEM, Person, TicketEvent

CUSTOMER, BOT = Person("customer"), Person("bot")
ROLES = (
    dict.fromkeys(("system", "developer"), "system")
    | dict.fromkeys(("user", "human"), "user")
    | dict.fromkeys(("assistant", "ai", "model", "gpt", "aimessagechunk"), "assistant")
    | dict.fromkeys(("tool", "function", "observation", "function_response"), "tool")
)
_TIME_KEYS = ("created_at", "timestamp", "createdAt")
# The fields of a message that list calls, with the part type of their elements. They may repeat each other's calls.
_CALL_FIELDS = {
    "tool_calls": "tool_call",
    "toolCalls": "tool_call",
    "function_call": "tool_call",
    "invalid_tool_calls": "tool_call",
    "toolInvocations": "tool-invocation",
}
_OTHER_KNOWN_FIELDS = ("tool_call_chunks", "tools")  # fragments of `tool_calls`, and tool definitions
_ACTION_FIELD = re.compile(r"(?i)tool|function|call|(?<![a-z])action")


def is_message(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    if record.get("type") == "constructor":
        return "kwargs" in record
    role = str(record.get("role") or ("value" in record and record.get("from")) or record.get("type")).lower()
    return role in ROLES or (PART_KINDS.get(role) in ("call", "hosted_call", "result") and "_call" in role)


@dataclass
class MessageParser:
    """Accumulates `events`. `earlier_calls` are the calls of earlier requests by id, which a result may refer to."""

    earlier_calls: Mapping[str, LoggedCall] = field(default_factory=dict)
    system_prompts: list[str] = field(default_factory=list)
    events: list[TicketEvent] = field(default_factory=list)
    # Calls without a result. Logs reuse and omit call ids, so those of the latest event are matched first, in order.
    _latest_calls: list[LoggedCall] = field(default_factory=list)
    _older_calls: dict[str, LoggedCall] = field(default_factory=dict)
    _open_event: TicketEvent | None = None  # the bot event to which further text and parallel calls are added
    _has_customer_message: bool = False

    @property
    def policy(self) -> str:
        return "\n\n".join(filter(None, self.system_prompts))

    def add_system_prompt(self, content: Any) -> None:
        if content:
            self.system_prompts.append(_join_text(map(classify_part, get_list(content, "parts") or to_list(content))))

    def add_message(self, message: Any) -> str:
        """Add `message` or a Responses API item, and return its role: system, user, assistant, tool or item."""
        message = normalize_message(message)
        timestamp = None if message.keys().isdisjoint(_TIME_KEYS) else get_timestamp(message, *_TIME_KEYS)
        name = str(message.get("role") or message.get("type") or "").lower()
        if message.get("type") == "additional_tools" or not (message.get("role") or name in ROLES):
            if not name:
                raise ValueError("`role` is missing from a message.")
            self._add_agent_part(classify_part(message, "item"), timestamp)
            return "item"
        if not (role := ROLES.get(name)):
            raise ValueError(f"role {name[:60]!r} is unknown. Expected one of: system, user, assistant, tool.")
        if role == "tool" and not _has_result_parts(message):
            result = parse_result(message)
            # `id` identifies the call in some formats, and the message itself in others.
            is_own_id = (
                result.call_id == message.get("id") and self._latest_calls and not self._has_call(result.call_id)
            )
            self._attach_result(result._replace(call_id="") if is_own_id else result)
        elif role == "assistant":
            self._open_event = None
            for part in _list_parts(message):
                self._add_agent_part(part, timestamp)
        else:
            self._add_input_message(role, _list_parts(message), timestamp)
        return role

    def _add_input_message(self, role: str, parts: list[Part], timestamp: datetime | None) -> None:
        self._open_event = None
        for part in parts:
            if part.kind == "result":
                self._attach_result(parse_result(part.fields))
            elif part.kind not in ("text", "file", "ignored"):
                raise ValueError(f"a {role} message has a tool call of type {part.type[:60]!r}.")
        text, files = _join_text(parts), [{"name": part.type} for part in parts if part.kind == "file"]
        if role == "system" and not self._has_customer_message:
            self.system_prompts.append(text)
        elif role != "user" and text:  # added mid-conversation, so it must not be visible to earlier moments
            self.events.append(TicketEvent(SYSTEM, timestamp, text, internal=True))
        elif role == "user" and (text or files):
            self.events.append(TicketEvent(CUSTOMER, timestamp, text, attachments=files))
            self._has_customer_message = True

    def _add_agent_part(self, part: Part, timestamp: datetime | None) -> None:
        if part.kind == "result":
            self._attach_result(parse_result(part.fields))
        elif part.kind == "text":
            if text := parse_text(part.fields).strip():
                event = self._ensure_open_event(timestamp)
                event.text = f"{event.text}\n{text}" if event.text else text
        elif part.kind == "file":
            self._ensure_open_event(timestamp).attachments.append({"name": part.type})
        elif part.kind != "ignored":
            event, call = self._ensure_open_event(timestamp), parse_call(part)
            if not event.calls:
                self._older_calls |= {pending.id: pending for pending in self._latest_calls if pending.id}
                self._latest_calls.clear()
            event.calls.append(call)
            if call.has_result:
                self._open_event = None
            else:
                self._latest_calls.append(call)

    def _ensure_open_event(self, timestamp: datetime | None) -> TicketEvent:
        if self._open_event is None:
            self._open_event = TicketEvent(BOT, timestamp)
            self.events.append(self._open_event)
        return self._open_event

    def _attach_result(self, result: ToolResult) -> None:
        self._open_event = None
        if (index := self._find_latest_call(result)) is not None:
            self._latest_calls.pop(index).set_result(result)
        elif call := self._older_calls.pop(result.call_id, None):
            call.set_result(result)
        elif not (call := self.earlier_calls.get(result.call_id)):
            raise ValueError(
                f"tool result with tool_call_id {result.call_id[:60]!r} matches no earlier tool call. "
                "The log lacks the start of the conversation."
            )
        elif not call.has_result:
            call.set_result(result)

    def _has_call(self, call_id: str) -> bool:
        return call_id in self._older_calls or any(call.id == call_id for call in self._latest_calls)

    def _find_latest_call(self, result: ToolResult) -> int | None:
        """Return the index in `_latest_calls` of the call that returned `result`, matched by id, name or order."""
        candidates = []
        for index, call in enumerate(self._latest_calls):
            if call.id and result.call_id:
                if call.id == result.call_id:
                    return index
            elif result.tool in ("", call.tool):
                return index
            else:
                candidates.append(index)
        return next(iter(candidates), None)


def _list_parts(message: Json) -> list[Part]:
    """Return the parts of `message`, including the calls in its fields, each once."""
    content = (
        message.get("parts")
        or message.get("content")
        or get_first_value(message, "refusal", "audio.transcript", "text")
    )
    parts = [classify_part(part) for part in to_list(content or []) if part is not None]
    for fields in (message, message.get("additional_kwargs") or {}):
        for key in _filter_action_fields(tuple(fields)):
            if not fields[key]:
                continue
            if key in _CALL_FIELDS:
                parts += _list_new_calls(fields[key], _CALL_FIELDS[key], parts)
            elif isinstance(decode_embedded_json(fields[key]), dict | list):
                raise UnknownTypeError("message field", key)
    return parts


@lru_cache(maxsize=256)
def _filter_action_fields(keys: tuple[str, ...]) -> list[str]:
    return [key for key in keys if _ACTION_FIELD.search(key) and key not in _OTHER_KNOWN_FIELDS]


def _list_new_calls(raw_calls: Any, default_type: str, known_parts: list[Part]) -> list[Part]:
    """Return the parts for `raw_calls`, except those that repeat a call in `known_parts`."""
    parts = [
        classify_part(call | {"type": call.get("type") or default_type}, "tool call")
        for call in map(decode_embedded_json, to_list(decode_embedded_json(raw_calls)))
    ]
    if other_part := next((part for part in parts if part.kind in ("text", "file", "ignored")), None):
        raise UnknownTypeError("tool call", other_part.type)
    known_calls = [parse_call(part) for part in known_parts if part.kind in ("call", "invocation")]
    return [part for part in parts if not (known_calls and _is_repeated_call(parse_call(part), known_calls))]


def _is_repeated_call(call: LoggedCall, known_calls: list[LoggedCall]) -> bool:
    return any(
        call.tool == known.tool and (call.id == known.id if call.id and known.id else call.args == known.args)
        for known in known_calls
    )


def _has_result_parts(message: Json) -> bool:
    """Return whether `message`, whose role is `tool`, is a list of results, and not itself one result."""
    content = message.get("parts") or message.get("content")
    return isinstance(content, list) and any(
        isinstance(part, dict)
        and (PART_KINDS.get(str(part.get("type"))) == "result" or "approvalId" in part or "functionResponse" in part)
        for part in content
    )


def _join_text(parts: Iterable[Part]) -> str:
    return "\n".join(filter(None, (parse_text(part.fields).strip() for part in parts if part.kind == "text")))
