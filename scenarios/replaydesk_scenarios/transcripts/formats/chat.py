"""Reader for agent message logs: whole transcripts, or a gateway's record of each model call.

A gateway log repeats a conversation once per model call, so only the longest record of each conversation is kept,
with the usage of the others. Requests that continue a stored response hold no history, so they are merged like spans.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path

from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError, read_records
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.chat_messages import BOT, CUSTOMER, is_message
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list, get_text
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key, unpack_record
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.logs.exchange import MESSAGE_KEYS, get_failure_reason
from replaydesk_scenarios.transcripts.formats.logs.response_chains import ResponseChains
from replaydesk_scenarios.transcripts.formats.logs.span_ticket import RawConversation, parse_span_ticket
from replaydesk_scenarios.transcripts.formats.logs.transcript import (
    get_conversation_id,
    get_link_id,
    is_gateway_record,
    parse_transcript,
)
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket, ReadContext
from replaydesk_scenarios.transcripts.ticket import ModelCall, Ticket

_MESSAGE_PATHS = (*MESSAGE_KEYS, *(f"request.{key}" for key in MESSAGE_KEYS))


@dataclass(slots=True)
class _ContinuingRecord(RawTicket):
    earlier_calls: list[ModelCall] = field(default_factory=list)  # those of the omitted records that it continues


class ChatReader(JsonReader):
    """A `JsonReader` that omits each record that a longer record continues."""

    def iter_raw_tickets(self, paths: Sequence[Path], context: ReadContext) -> Iterator[RawTicket | RecordError]:
        raw_tickets = super().iter_raw_tickets(paths, context)
        chains, id_counts = ResponseChains(), Counter[str]()
        for part in _iter_parts(paths):
            chains.index_record(part.ticket_fields)
            id_counts[_get_grouping_id(part)] += 1
        del id_counts[""]
        prefix_records = _PrefixRecordIndex(paths, id_counts, chains)
        for item in chains.merge_records(raw_tickets):
            if isinstance(item, RecordError | RawConversation):
                yield item
            elif raw_ticket := prefix_records.resolve_record(item):
                yield raw_ticket
            else:
                context.statistics.counts["continued"] += 1


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    if isinstance(raw_ticket, RawConversation):
        return parse_span_ticket(raw_ticket)
    ticket = parse_transcript(raw_ticket)
    failure = get_failure_reason(raw_ticket.ticket_fields.get("response"))
    if failure and not any(event.author is BOT for event in ticket.events):
        raise ValueError(f"the response has {failure} and no output, so there is nothing to score.")
    if isinstance(raw_ticket, _ContinuingRecord):
        ticket.model_calls[:0] = raw_ticket.earlier_calls
        _set_request_times(ticket)
    return ticket


def _set_request_times(ticket: Ticket) -> None:
    """Set the timestamp of each event of `ticket` to that of the request in which it first appears."""
    if ticket.events and ticket.model_calls and ticket.model_calls[0].timestamp:
        ticket.events[0].timestamp = ticket.model_calls[0].timestamp
    for call in ticket.model_calls:
        for index, event in enumerate(ticket.events[max(call.event_count - 1, 0) : call.event_count + 1]):
            if index or event.author is CUSTOMER:
                event.timestamp = event.timestamp or call.timestamp


class _PrefixRecordIndex:
    """The chat records whose messages are a proper prefix of another record with the same id, in any file."""

    def __init__(self, paths: Sequence[Path], remaining_counts: Counter[str], chains: ResponseChains) -> None:
        # The model calls of each prefix record, by its digest and then by response id, which identifies a duplicate.
        self._calls_by_digest: dict[str, dict[str, ModelCall]] = {}
        final_calls: dict[str, dict[str, dict[str, ModelCall]]] = defaultdict(dict)
        intermediate_digests: dict[str, set[str]] = defaultdict(set)
        if remaining_counts.total() == len(remaining_counts):  # no id repeats
            return
        for part in _iter_parts(paths):
            if not (conversation_id := _get_grouping_id(part)):
                continue
            remaining_counts[conversation_id] -= 1
            if remaining_counts[conversation_id] or conversation_id in final_calls:
                fields = part.ticket_fields
                digests, calls = ([], []) if chains.contains_record(fields) else _compute_prefix_digests(part)
                calls_by_id = final_calls[conversation_id].setdefault(digests[-1] if digests else "", {})
                if calls and is_gateway_record(fields):
                    calls_by_id[str(get_first_value(fields, "response.id") or part.location)] = calls[-1]
                intermediate_digests[conversation_id].update(digests[:-1])
                if not remaining_counts[conversation_id]:
                    finals, intermediates = final_calls.pop(conversation_id), intermediate_digests.pop(conversation_id)
                    self._calls_by_digest |= {digest: finals[digest] for digest in finals.keys() & intermediates}

    def resolve_record(self, raw_ticket: RawTicket) -> RawTicket | None:
        """Return None if a longer record continues `raw_ticket`. Otherwise return it with its prefixes' calls."""
        if not (self._calls_by_digest and _get_grouping_id(raw_ticket)):
            return raw_ticket
        digests, own_calls = _compute_prefix_digests(raw_ticket)
        if digests and digests[-1] in self._calls_by_digest:
            return None
        calls: list[ModelCall] = []
        for digest in filter(self._calls_by_digest.__contains__, digests):
            calls += self._calls_by_digest[digest].values()
            self._calls_by_digest[digest] = {}  # two records may share a prefix, whose calls were billed once
        if own_calls and not is_gateway_record(raw_ticket.ticket_fields):  # a transcript has the usage of all its calls
            return raw_ticket
        return _ContinuingRecord(
            raw_ticket.id, raw_ticket.location, raw_ticket.ticket_fields, raw_ticket.entries, earlier_calls=calls
        )


def _iter_parts(paths: Sequence[Path]) -> Iterator[RawTicket]:
    records = (record for path in paths for record in read_records(path) if isinstance(record, Record))
    return (part for record in records for part in unpack_record(record, READER.layout).parts)


def _get_grouping_id(raw_ticket: RawTicket) -> str:
    """Return the conversation id, or "" if `raw_ticket` is malformed or is a complete trial (`trial` or `reward`)."""
    fields = raw_ticket.ticket_fields
    if fields.get("trial") is not None or (fields.get("reward") is not None and not is_gateway_record(fields)):
        return ""
    try:
        return get_conversation_id(fields)
    except ValueError:
        return ""


def _compute_prefix_digests(raw_ticket: RawTicket) -> tuple[list[str], list[ModelCall]]:
    """Return a digest of each prefix of `raw_ticket`, and its model calls. A malformed record is reported later."""
    try:
        ticket = parse_transcript(raw_ticket)
        # A gateway may switch models between calls, but complete transcripts of two models are distinct conversations.
        model = None if is_gateway_record(raw_ticket.ticket_fields) else ticket.model
        digests = accumulate(_iter_steps(ticket), compute_digest, initial=compute_digest(ticket.id, model))
        return list(digests), ticket.model_calls
    except (ValueError, KeyError, TypeError, AttributeError):
        return [], []


def _iter_steps(ticket: Ticket) -> Iterator[object]:
    """Yield the messages, calls and results of `ticket`.

    System prompts and timestamps may vary, so they are omitted.
    """
    for event in ticket.events:
        if event.is_public:
            yield event.author.role, event.text
        yield from ((call.tool, call.args) for call in event.calls)
        yield from ([call.result] for call in event.calls if call.ok or call.result is not None)


def _is_chat_record(record: Json) -> bool:
    if _is_observation(record):
        return False
    if any(map(is_message, get_list(record, *_MESSAGE_PATHS)[:3])):
        return True
    with suppress(ValueError):
        has_response = isinstance(record.get("response"), dict)
        return has_response and bool(get_link_id(record) or get_text(record, "request.input", "input"))
    return False


def _is_observation(record: Json) -> bool:
    """Return whether `record` is a Langfuse observation, whose `input` or `type` can resemble a chat record's."""
    return str(record.get("type")).isupper() and has_any_key(record, "traceId", "trace_id")


READER = ChatReader(
    parse_ticket,
    JsonLayout(
        is_ticket=_is_chat_record,
        is_entry=lambda record: is_message(record) and not _is_observation(record),
        wrapper_keys=("conversations", "data"),
        entry_paths=_MESSAGE_PATHS,
        ticket_id_paths=(),
    ),
    is_log=True,
)
