"""Parse one record of a message log, which is a whole transcript or one request with its response, into a ticket."""

from collections.abc import Iterable
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import parse_number
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.chat_messages import BOT, CUSTOMER, MessageParser
from replaydesk_scenarios.transcripts.formats.fields import (
    build_hints,
    get_first_value,
    get_list,
    get_text,
    get_timestamp,
)
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.formats.logs.dialects import normalize_message
from replaydesk_scenarios.transcripts.formats.logs.exchange import (
    SYSTEM_PROMPT_KEYS,
    TOOL_PATHS,
    get_failure_reason,
    list_request_messages,
    list_response_messages,
)
from replaydesk_scenarios.transcripts.formats.logs.parts import parse_tool_definitions
from replaydesk_scenarios.transcripts.formats.logs.usage import parse_cost, parse_model_call
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import ModelCall, Ticket

TIME_PATHS = ("created_at", "created", "timestamp", "createdAt", "response.created_at", "response.created")
MODEL_PATHS = ("model", "request.model", "modelId", "request.modelId", "response.model")
CONVERSATION_ID_KEYS = ("conversation_id", "session_id", "thread_id")
_RECORD_CALL_KEYS = ("tool_calls", "toolCalls", "function_calls", "intermediate_steps")


def parse_transcript(raw_ticket: RawTicket) -> Ticket:
    fields = raw_ticket.ticket_fields
    request, model = fields.get("request") or fields, get_text(fields, *MODEL_PATHS)
    parser = MessageParser()
    parser.add_system_prompt(get_first_value(request, *SYSTEM_PROMPT_KEYS))
    model_calls = _add_messages(parser, raw_ticket.entries or list_request_messages(request), model)
    request_event_count = len(parser.events)
    for message in list_record_output(fields):
        parser.add_message(message)
    events = parser.events
    if not any(event.calls for event in events) and (
        keys := [key for key in _RECORD_CALL_KEYS if get_list(fields, key)]
    ):
        raise UnknownTypeError("record field", keys[0])
    if (call := parse_record_call(fields)) and (is_gateway_record(fields) or not model_calls):
        call.event_count = request_event_count if is_gateway_record(fields) else 0
        model_calls = [call]
    timestamp = get_timestamp(fields, *TIME_PATHS)
    for event in events[request_event_count:] + events[:1]:
        event.timestamp = event.timestamp or timestamp
    ticket = Ticket(
        get_conversation_id(fields) or _compute_content_id(raw_ticket.entries or [request]),
        events,
        recorded_fields=frozenset({"calls"}),
        missing_part="end" if get_failure_reason(fields.get("response")) else None,
        policy=parser.policy,
        tools=parse_tool_definitions(get_first_value(request, *TOOL_PATHS)),
        model=model or next((call.model for call in model_calls), "") or "agent",
        trial=None if fields.get("trial") is None else int(fields["trial"]),
        reward=_parse_reward(fields.get("reward")),
        model_calls=model_calls,
    )
    set_metadata(ticket, fields)
    return ticket


def set_metadata(ticket: Ticket, fields: Json) -> None:
    """Set the category, channel, tags, group and organization of `ticket` from `fields` or their `metadata`."""

    def get_name(key: str) -> str:
        value = get_first_value(fields, f"{key}.name", key, f"metadata.{key}")
        return "" if value is None or isinstance(value, dict | list) else str(value).strip()

    ticket.category, ticket.channel = get_name("category"), get_name("channel")
    ticket.labels = {key: get_name(key) for key in ("group", "organization")}
    ticket.hints = build_hints("", "", "", get_list(fields, "tags", "metadata.tags"))


def is_gateway_record(record: Json) -> bool:
    """Return whether `record` logs one model call: a `request` with the conversation so far, and a `response`."""
    return "request" in record or "response" in record


def get_conversation_id(record: Json) -> str:
    keys = (*CONVERSATION_ID_KEYS, "id") if is_gateway_record(record) else ("id", *CONVERSATION_ID_KEYS)
    return get_text(record, *keys)


def get_link_id(record: Json) -> str:
    """Return the id of the response or the conversation whose stored history `record` continues."""
    paths = ("previous_response_id", "request.previous_response_id", "request.conversation.id", "request.conversation")
    return get_text(record, *paths)


def list_record_output(record: Json) -> list[Any]:
    """Return the messages in the response of `record`. Raise ValueError if its structure is unknown."""
    response = get_first_value(record, "response", "output", "completion") or (record.get("choices") and record)
    if not response:
        return []
    if (messages := list_response_messages(response)) is None and not get_failure_reason(response):
        keys = ", ".join(list(response)[:5]) if isinstance(response, dict) else type(response).__name__
        raise UnknownTypeError("response", keys)
    return messages or []


def parse_record_call(record: Json) -> ModelCall | None:
    """Return the model call of `record`, or None if it failed or is a transcript without usage."""
    response, model = record.get("response"), get_text(record, *MODEL_PATHS)
    timestamp = get_timestamp(record, *TIME_PATHS)
    call = parse_model_call(response, model, timestamp) if isinstance(response, dict) else None
    call = call or parse_model_call(record, model, timestamp)
    if not call:
        return ModelCall(model, timestamp=timestamp) if response and not get_failure_reason(response) else None
    call.cost = call.cost or parse_cost(get_first_value(record, "cost", "response_cost", "cost_usd"))
    call.provider = get_text(record, "provider") or (
        "aws" if get_first_value(record, "modelId", "request.modelId") else ""
    )
    return call


def _add_messages(parser: MessageParser, messages: Iterable[Any], model: str) -> list[ModelCall]:
    """Add `messages` to `parser`, and return the model call of each assistant message.

    A reply without usage is a call with unknown usage, unless it is a greeting that precedes the customer.
    """
    calls, has_customer_message = [], False
    for message in map(normalize_message, messages):
        event_count = len(parser.events)
        role, new_events = parser.add_message(message), parser.events[event_count:]
        has_customer_message = has_customer_message or any(event.author is CUSTOMER for event in new_events)
        if role != "assistant":
            continue
        timestamp = new_events[0].timestamp if new_events else None
        call = parse_model_call(message, get_text(message, "model") or model, timestamp)
        if call or (has_customer_message and any(event.author is BOT for event in new_events)):
            calls.append(call or ModelCall(model, timestamp=timestamp))
            calls[-1].event_count = event_count
    return calls if any(call.usage or call.cost for call in calls) else []


def _compute_content_id(messages: list[Any]) -> str:
    """Return an id derived from `messages`. It omits system messages, so that a prompt change does not alter it."""
    return compute_digest([item for item in messages if get_first_value(item, "role") not in ("system", "developer")])[
        :12
    ]


def _parse_reward(reward: Any) -> float | None:
    if reward is not None and parse_number(reward) is None and not isinstance(reward, bool):
        raise ValueError("`reward` is not a number.")
    return None if reward is None else float(reward)
