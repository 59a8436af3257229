"""The reader for trace formats, which converts each record to spans and groups them by conversation."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from replaydesk_common.errors import InputError
from replaydesk_common.records import Record, RecordError, read_records
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan
from replaydesk_scenarios.transcripts.formats.logs.span_store import open_span_store
from replaydesk_scenarios.transcripts.formats.logs.span_ticket import parse_span_ticket
from replaydesk_scenarios.transcripts.formats.protocol import (
    FormatMismatchError,
    RawTicket,
    ReadContext,
    UnrecognizedRecord,
)
from replaydesk_scenarios.transcripts.ticket import Ticket


@dataclass(frozen=True)
class SpanReader:
    """A `TranscriptReader` for files whose records hold spans."""

    is_record: Callable[[Any], bool]
    convert_record: Callable[[Record], Iterable[RawSpan | RecordError]]
    read_file: Callable[[Path], Iterable[Record | RecordError]] = read_records
    is_log: bool = True
    missing_data_hint: str = ""

    def iter_raw_tickets(self, paths: Sequence[Path], context: ReadContext) -> Iterator[RawTicket | RecordError]:
        is_empty = True
        with open_span_store() as store:
            for item in (item for path in paths for item in self._iter_spans(path)):
                if isinstance(item, RecordError):
                    is_empty = False
                    yield item
                else:
                    store.add_span(item)
            for conversation in store.iter_conversations():
                is_empty, context.statistics.expected_ticket_count = False, store.conversation_count
                yield conversation
        if is_empty:
            raise InputError(f"{paths[0]}: no span records a model call or a tool call in a supported convention.")

    def parse_ticket(self, raw_ticket: RawTicket, /) -> Ticket:
        return parse_span_ticket(raw_ticket)

    def compute_match_score(self, records: Sequence[Record]) -> int:
        return sum(4 for record in records if self.is_record(record.value))  # a span may also resemble a ticket

    def _iter_spans(self, path: Path) -> Iterator[RawSpan | RecordError]:
        is_recognized = False
        for record in self.read_file(path):
            if isinstance(record, RecordError):
                yield record
            elif not self.is_record(record.value):
                yield UnrecognizedRecord(record.location, value=record.value)
            else:
                is_recognized = True
                try:
                    yield from self.convert_record(record)
                except (ValueError, KeyError, TypeError, AttributeError):
                    yield RecordError(record.location, "a list of spans has an invalid structure.")
        if not is_recognized:
            raise FormatMismatchError([path])
