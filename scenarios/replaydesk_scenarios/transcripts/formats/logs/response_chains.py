"""Merge the gateway records that refer to history stored at the provider, by a response id or a conversation id."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from replaydesk_common.json_paths import Json
from replaydesk_common.records import RecordError
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_text, get_timestamp
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan, to_microseconds
from replaydesk_scenarios.transcripts.formats.logs.span_parser import RECORD_KEY
from replaydesk_scenarios.transcripts.formats.logs.span_store import open_span_store
from replaydesk_scenarios.transcripts.formats.logs.transcript import CONVERSATION_ID_KEYS, TIME_PATHS, get_link_id
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket

_BODY_KEYS = ("request", "response", "input", "output", "messages")


class ResponseChains:
    def __init__(self) -> None:
        self._links: dict[str, str] = {}  # from a response id to the response or conversation that it continues
        self._linked_ids: set[str] = set()
        self._roots: dict[str, tuple[str, int]] = {}

    def index_record(self, record: Json) -> None:
        with suppress(ValueError):  # reported when the record is parsed
            if link_id := get_link_id(record):
                self._linked_ids.add(link_id)
                self._links[_get_response_id(record)] = link_id

    def contains_record(self, record: Json) -> bool:
        with suppress(ValueError):
            return bool(self._linked_ids and (get_link_id(record) or _get_response_id(record) in self._linked_ids))
        return False

    def merge_records(self, items: Iterable[RawTicket | RecordError]) -> Iterator[RawTicket | RecordError]:
        """Yield the `items` that belong to no chain, then one conversation for each chain."""
        with open_span_store() as store:
            for item in items:
                if isinstance(item, RawTicket) and self.contains_record(item.ticket_fields):
                    store.add_span(self._build_span(item))
                else:
                    yield item
            yield from store.iter_conversations()

    def _build_span(self, raw_ticket: RawTicket) -> RawSpan:
        record = raw_ticket.ticket_fields
        response_id, link_id = _get_response_id(record), get_link_id(record)
        root_id, depth = self._find_root(link_id) if link_id else (response_id, -1)
        # Each record is a trace of its own, so that a message that the customer repeats is kept.
        span = RawSpan(
            raw_ticket.location, compute_digest(record.get("request"), record.get("response") or record), "call"
        )
        span.attributes = {key: value for key, value in record.items() if key not in _BODY_KEYS} | {RECORD_KEY: record}
        span.attributes["session.id"] = root_id
        try:
            span.attributes["session.id"] = get_text(record, *CONVERSATION_ID_KEYS) or root_id
            span.start = span.end = to_microseconds(get_timestamp(record, *TIME_PATHS))
        except ValueError as error:
            span.error = str(error)
        span.sequence = depth + 1
        return span

    def _find_root(self, response_id: str) -> tuple[str, int]:
        """Return the id at the start of the chain that ends in `response_id`, and the number of links between them."""
        path: dict[str, None] = {}
        while response_id in self._links and response_id not in self._roots and response_id not in path:
            path[response_id] = None
            response_id = self._links[response_id]
        root_id, depth = self._roots.get(response_id, (response_id, 0))
        for visited_id in reversed(path):
            depth += 1
            self._roots[visited_id] = root_id, depth
        return root_id, depth


def _get_response_id(record: Json) -> str:
    return str(get_first_value(record, "response.id", "id") or "")
