"""The reader for JSON formats, which joins each ticket with its entries from other records and files."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError, read_records
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_id
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, RecordContents, unpack_record
from replaydesk_scenarios.transcripts.formats.protocol import (
    FormatMismatchError,
    RawTicket,
    ReadContext,
    UnrecognizedRecord,
)
from replaydesk_scenarios.transcripts.ticket import Ticket


@dataclass(frozen=True)
class JsonReader:
    """A `TranscriptReader` for JSON and JSON Lines files that have the structure `layout`."""

    parse_ticket: Callable[[RawTicket], Ticket]
    layout: JsonLayout
    is_log: bool = False
    missing_data_hint: str = "This format does not record that; a CSV with `set_status` and `assign_to` columns can."

    def iter_raw_tickets(self, paths: Sequence[Path], context: ReadContext) -> Iterator[RawTicket | RecordError]:
        joiner = _TicketJoiner(paths, self)
        if joiner.unrecognized_paths:
            raise FormatMismatchError(joiner.unrecognized_paths)
        context.statistics.expected_ticket_count = len(joiner.remaining_part_counts)
        return iter(joiner)

    def compute_match_score(self, records: Sequence[Record]) -> int:
        parts = (part for record in records for part in unpack_record(record, self.layout).parts)
        return sum(2 * bool(part.ticket_fields) + bool(part.entries) for part in parts)


@dataclass
class _TicketJoiner:
    """Joins ticket parts in two passes: the first counts them, so the second buffers only incomplete tickets."""

    paths: Sequence[Path]
    reader: JsonReader
    users: dict[str, Json] = field(default_factory=dict)
    unrecognized_paths: list[Path] = field(default_factory=list)
    remaining_part_counts: Counter[str] = field(default_factory=Counter)
    # The ids for which a ticket object, and not only entries, was found.
    _ticket_ids: set[str] = field(default_factory=set)

    def __post_init__(self) -> None:
        orphan_paths, empty_paths = list[Path](), list[Path]()
        for path in self.paths:
            is_recognized, is_empty, previous_id = False, True, ""
            for record in read_records(path):
                if isinstance(record, RecordError):
                    is_empty, previous_id = False, ""
                    continue
                contents = unpack_record(record, self.reader.layout)
                is_empty = is_empty and not (contents.parts or contents.users or contents.unrecognized_values)
                is_recognized = is_recognized or bool(contents.parts or contents.users)
                self.users |= {get_id(user, "id"): user for user in contents.users}
                for key in self._get_join_keys(contents, record, path, previous_id):
                    if key:
                        self.remaining_part_counts[key] += 1
                    else:
                        orphan_paths.append(path)
                previous_id = _get_current_ticket_id(contents, previous_id)
                self._ticket_ids.update(
                    part.id for part in contents.parts if part.ticket_fields and not self.reader.is_log
                )
            if not is_recognized:
                (empty_paths if is_empty and len(self.paths) > 1 else self.unrecognized_paths).append(path)
        self._ids_with_empty_page = set(map(self._infer_ticket_id, empty_paths))
        self._inferred_ids = {path: self._infer_ticket_id(path) for path in set(orphan_paths)}
        self.remaining_part_counts.update(self._inferred_ids[path] for path in orphan_paths)

    def __iter__(self) -> Iterator[RawTicket | RecordError]:
        buffered_parts: dict[str, list[RawTicket]] = {}
        for path in self.paths:
            previous_id = ""
            for record in read_records(path):
                if isinstance(record, RecordError):
                    previous_id = ""
                    yield record
                    continue
                contents = unpack_record(record, self.reader.layout)
                for value in contents.unrecognized_values:
                    yield UnrecognizedRecord(record.location, value=value)
                keys = self._get_join_keys(contents, record, path, previous_id)
                for part, explicit_key in zip(contents.parts, keys, strict=True):
                    if not (key := explicit_key or self._inferred_ids[path]):
                        cause = "the messages have no ticket id. Include the ticket id in the file name."
                        yield RecordError(record.location, cause)
                        continue
                    buffered_parts.setdefault(key, []).append(part)
                    self.remaining_part_counts[key] -= 1
                    if not self.remaining_part_counts[key]:
                        del self.remaining_part_counts[key]
                        yield self._merge_parts(key, buffered_parts.pop(key))
                previous_id = _get_current_ticket_id(contents, previous_id)

    def _get_join_keys(self, contents: RecordContents, record: Record, path: Path, previous_id: str) -> list[str]:
        """Return the join key of each part in `contents`."""
        if not self.reader.is_log:
            return [part.id or previous_id for part in contents.parts]
        if isinstance(record.value, dict) and self.reader.layout.is_entry(record.value):
            return [str(path)] * len(contents.parts)  # a top-level list of messages is one conversation
        return [f"{record.location}/{index}" for index in range(len(contents.parts))]

    def _infer_ticket_id(self, path: Path) -> str:
        """Return the ticket id for entries in `path` that have none, or "" if it is ambiguous.

        It is the id of the only ticket, or the id that occurs in the file name or the parent directory name.
        """
        if len(self._ticket_ids) < 2:
            candidate_ids = set(re.findall(r"\d+", path.stem))
            return next(iter(self._ticket_ids), candidate_ids.pop() if len(candidate_ids) == 1 else path.stem)
        numbers = re.findall(r"(?<!page)(?<!page[-_])(?<!\d)\d+", path.stem)
        candidate_ids = {*numbers, path.parent.name} & self._ticket_ids
        return candidate_ids.pop() if len(candidate_ids) == 1 else ""

    def _merge_parts(self, key: str, parts: list[RawTicket]) -> RawTicket:
        raw_ticket, pages = parts[0], [part for part in parts if part.is_paginated]
        if len(parts) > 1:
            # Incremental exports repeat tickets and pages overlap, so a later duplicate overrides an earlier one.
            entries: dict[object, Json] = {}
            get_entry_kind = self.reader.layout.get_entry_kind
            for part in parts:
                for index, entry in enumerate(part.entries):
                    if entry_id := None if self.reader.is_log else get_first_value(entry, "id"):
                        entries[get_entry_kind(entry), str(entry_id)] = entry
                    else:
                        entries[(index, compute_digest(entry)) if part.ticket_fields else id(entry)] = entry
            fields = {name: value for part in parts for name, value in part.ticket_fields.items()}
            page_kinds = {(get_entry_kind(page.entries[0]), page.has_missing_page) for page in pages}
            has_missing_page = any((kind, False) not in page_kinds for kind, _ in page_kinds)
            raw_ticket = RawTicket(
                key,
                raw_ticket.location,
                fields,
                list(entries.values()),
                is_paginated=bool(pages),
                has_missing_page=has_missing_page,
            )
        if key in self._ids_with_empty_page:
            raw_ticket.is_paginated = raw_ticket.has_empty_page = True
        raw_ticket.id, raw_ticket.users = key, self.users
        return raw_ticket


def _get_current_ticket_id(contents: RecordContents, previous_id: str) -> str:
    """Return the ticket id for later entries that lack one: that in `contents`, or else `previous_id`."""
    ticket_ids = [part.id for part in contents.parts if part.ticket_fields]
    return "" if len(ticket_ids) > 1 or contents.unrecognized_values else ticket_ids[0] if ticket_ids else previous_id
