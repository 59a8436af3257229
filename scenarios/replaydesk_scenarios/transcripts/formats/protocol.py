"""The interface of a transcript reader, and the types that it exchanges with its caller."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics
from replaydesk_scenarios.transcripts.ticket import Ticket


@dataclass(slots=True)
class RawTicket:
    """The unparsed data of one ticket, joined from all records and files."""

    id: str
    location: str
    ticket_fields: Json = field(default_factory=dict)
    entries: list[Json] = field(default_factory=list)  # messages and events
    users: dict[str, Json] = field(default_factory=dict)  # by id, if the export lists users separately
    is_paginated: bool = False  # `entries` came from a separate list, not from the ticket object
    has_missing_page: bool = False  # the last page of that list is missing
    has_empty_page: bool = False  # a page of that list is empty, so the list has ended

    def has_only_full_pages(self, *page_sizes: int) -> bool:
        """Return whether another page may follow, for an API whose responses do not say so."""
        is_full = any(len(self.entries) % page_size == 0 for page_size in page_sizes)
        return self.is_paginated and is_full and not self.has_empty_page


@dataclass(frozen=True)
class ReadContext:
    """The user's options for one read, and the statistics in which a reader records the data that it omits."""

    statistics: ImportStatistics
    day_first: bool | None = None  # the order of ambiguous dates; None if unspecified


@dataclass(slots=True)
class UnrecognizedRecord(RecordError):
    """A `value` that is not in the reader's format. The caller detects its format and adds that to `cause`."""

    cause: str = "the value is neither a ticket nor a message of this format."
    value: Any = None


class FormatMismatchError(Exception):
    """The files in `paths` contain no record in the reader's format."""

    def __init__(self, paths: Sequence[Path]) -> None:
        super().__init__(paths)
        self.paths = paths


class TranscriptReader(Protocol):
    """Converts files of one format to tickets. The caller resolves roles, sorts events and redacts personal data."""

    @property
    def is_log(self) -> bool:
        """Whether each ticket is a complete agent conversation, already in order, whose id may repeat across trials."""

    @property
    def missing_data_hint(self) -> str:
        """The instruction to show when a check needs events that are absent from `Ticket.recorded_fields`."""

    def iter_raw_tickets(self, paths: Sequence[Path], context: ReadContext) -> Iterator[RawTicket | RecordError]:
        """Yield the data in `paths` grouped by ticket, and a RecordError for each record that cannot be grouped.

        Raise FormatMismatchError or InputError if a whole file is invalid.
        """

    def parse_ticket(self, raw_ticket: RawTicket, /) -> Ticket:
        """Convert `raw_ticket` to a ticket. Raise ValueError if it is malformed, which skips only that ticket."""

    def compute_match_score(self, records: Sequence[Record]) -> int:
        """Return how closely the JSON `records` match this format: 2 per ticket and 1 per list of entries."""
