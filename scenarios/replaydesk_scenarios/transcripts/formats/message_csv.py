"""Reader for a CSV file with one message per row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from replaydesk_common.cells import is_day_first
from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError
from replaydesk_common.tables import Row, read_table
from replaydesk_scenarios.transcripts.bodies import convert_html_to_text
from replaydesk_scenarios.transcripts.formats.fields import build_hints, get_timestamp, parse_enum
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.formats.note_columns import NoteColumnDetector, is_message_type, is_note
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket, ReadContext
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics
from replaydesk_scenarios.transcripts.ordering import RowOrderDetector, sort_events
from replaydesk_scenarios.transcripts.ticket import Person, Role, Ticket, TicketEvent
from replaydesk_tools.helpdesk import STATUSES

REQUIRED_COLUMNS = {
    "ticket": ["ticket_id", "ticket_number", "conversation", "conversation_id", "thread_id", "case_id"],
    "role": ["from", "author_type", "author_role", "sender_type", "sender_role", "direction"],
    "text": ["body", "message", "content", "comment", "message_text", "message_body"],
}
OPTIONAL_COLUMNS = {
    "time": ["at", "created_at", "created", "timestamp", "sent_at", "datetime"],
    "date": [],
    "name": ["author", "author_name", "sender", "sender_name"],
    "author_id": ["sender_id", "user_id"],
    "email": ["author_email", "sender_email"],
    "attachments": ["attachment"],
    "group": ["group_name"],
    "organization": ["organisation", "organization_name", "company"],
    **dict.fromkeys(["subject", "channel", "category", "set_status", "assign_to"], ()),
    **dict.fromkeys(["status", "priority", "assignee", "tags"], ()),
}
_ROLE_ALIASES: dict[Role, list[str]] = {
    "customer": ["customer", "user", "end-user", "end user", "client", "contact", "visitor", "inbound", "incoming"],
    "human": ["human"],
    "bot": ["bot", "ai", "assistant"],
    "staff": ["staff", "agent", "admin", "operator", "support", "outbound", "outgoing"],
    "system": ["system"],
}
ROLES = {alias: role for role, aliases in _ROLE_ALIASES.items() for alias in aliases}
_EVENT_COLUMN = re.compile(r"(\w+_)?(type|kind|event|action|activity|tool|function)(_?(name|type|calls?))?")
_HTML = re.compile(r"</(p|div|span|a)>|<br\s*/?>", re.IGNORECASE)


class CsvReader:
    """The `TranscriptReader` for CSV files."""

    is_log = False
    missing_data_hint = "Add the columns `internal`, `set_status` and `assign_to`, where they are missing."

    def iter_raw_tickets(self, paths: Sequence[Path], context: ReadContext) -> Iterator[RawTicket | RecordError]:
        return _group_rows(paths, context.day_first, context.statistics)

    def parse_ticket(self, raw_ticket: RawTicket) -> Ticket:
        return _parse_ticket(raw_ticket)

    def compute_match_score(self, records: Sequence[Record]) -> int:
        return 0  # `records` are JSON values


def _group_rows(
    paths: Sequence[Path], day_first: bool | None, statistics: ImportStatistics
) -> Iterator[RawTicket | RecordError]:
    """Yield the rows of `paths` grouped by ticket id.

    A first pass counts the rows of each ticket, so rows may be in any order and only incomplete tickets are buffered.
    """
    remaining_row_counts: Counter[str] = Counter()
    note_markers, reversed_ties = {}, {}
    for path in paths:
        detector, order_detector, extra_columns = NoteColumnDetector(), RowOrderDetector(), None
        for row in filter(lambda row: row["ticket"], _iter_rows([path])):
            remaining_row_counts[row.get_id("ticket")] += 1
            if extra_columns is None:
                extra_columns = [name for name in row.cells if name not in REQUIRED_COLUMNS | OPTIONAL_COLUMNS]
            if not row.error_message:
                detector.add_row(row, ["channel", *extra_columns])
                _require_date_order(row, day_first)
                with suppress(ValueError):  # the second pass reports an invalid time
                    is_customer = ROLES.get(row["role"].lower()) == "customer"
                    order_detector.add_row(row.get_id("ticket"), _parse_row_time(row.cells, day_first), is_customer)
        reversed_ties[path] = order_detector.detect_reversed_ties(path)
        note_markers[path] = detector.detect_note_markers()
        statistics.ignored_columns.update(
            dict.fromkeys(name for name in extra_columns or () if name not in note_markers[path])
        )
    statistics.expected_ticket_count = len(remaining_row_counts)
    open_tickets: dict[str, RawTicket] = {}
    for row in _iter_rows(paths):
        if not row["ticket"]:
            yield RecordError(row.location, "the `ticket` column is empty.")
            continue
        ticket_id = row.get_id("ticket")
        if row["author_id"]:
            row.cells["author_id"] = row.get_id("author_id")
        raw_ticket = open_tickets.setdefault(ticket_id, RawTicket(ticket_id, row.location))
        is_internal = is_note(row, note_markers[row.path]) if note_markers[row.path] else None
        raw_ticket.entries.append(
            row.cells
            | {"_line": row.line, "_error": row.error_message, "_is_internal": is_internal, "_day_first": day_first}
            | {"_has_reversed_ties": reversed_ties[row.path]}
        )
        remaining_row_counts[ticket_id] -= 1
        if not remaining_row_counts[ticket_id]:
            yield open_tickets.pop(ticket_id)


def _require_date_order(row: Row, day_first: bool | None) -> None:
    """Raise InputError if the date order of `row` is ambiguous or conflicts with `day_first`.

    The order applies to the whole file, so the error rejects the file instead of one ticket.
    """
    for column in ("date", "time"):
        try:
            is_day_first(row[column], day_first)
        except ValueError as error:
            hint = "Or give --dates day-first or --dates month-first." if day_first is None else "Check --dates."
            raise row.build_error(column, f"{error} {hint}") from None


def _iter_rows(paths: Sequence[Path]) -> Iterator[Row]:
    for path in paths:
        aliases = {**REQUIRED_COLUMNS, **OPTIONAL_COLUMNS}
        yield from read_table(
            path,
            list(REQUIRED_COLUMNS),
            list(OPTIONAL_COLUMNS),
            aliases=aliases,
            keep_unknown_columns=True,
            keep_malformed_rows=True,
        )


def _parse_ticket(raw_ticket: RawTicket) -> Ticket:
    rows, events = raw_ticket.entries, []
    for row in rows:
        try:
            events.append(_parse_row(row))
        except ValueError as error:
            raise ValueError(f"line {row['_line']}: {error}") from None
    sort_events(events, rows[0]["_has_reversed_ties"])

    def get_first_value(column: str) -> str:
        return next((row[column] for row in rows if row.get(column)), "")

    field_by_column = {"_is_internal": "notes", "set_status": "status", "assign_to": "assignee"}
    return Ticket(
        raw_ticket.id,
        events,
        subject=get_first_value("subject"),
        channel=get_first_value("channel"),
        category=get_first_value("category"),
        hints=build_hints(
            get_first_value("status"),
            get_first_value("priority"),
            get_first_value("assignee"),
            _split_list_cell(get_first_value("tags")),
        ),
        labels={column: get_first_value(column) for column in ("group", "organization")},
        recorded_fields=frozenset(
            field_name for column, field_name in field_by_column.items() if rows[0].get(column) is not None
        ),
    )


def _parse_row(row: Json) -> TicketEvent:
    if row["_error"]:
        raise ValueError(row["_error"])
    name, email = row.get("name", ""), row.get("email", "")
    author_id = row.get("author_id") or name or email or row["role"].lower()
    event = TicketEvent(
        Person(parse_enum("role", row["role"], ROLES), author_id, name, email),
        _parse_row_time(row, row["_day_first"]),
        convert_html_to_text(row["text"]) if _HTML.search(row["text"]) else row["text"],
        internal=bool(row["_is_internal"]),
        attachments=[{"name": name} for name in _split_list_cell(row.get("attachments", ""))],
    )
    if status := row.get("set_status"):
        event.changes["status"] = parse_enum(
            "set_status", status, {name: name for name in STATUSES} | {"solved": "closed"}
        )
    if assignee := row.get("assign_to"):
        event.changes["assignee"] = Person("staff", assignee, assignee)
    if not (event.is_message or event.changes) and event.author.role not in ("customer", "system"):
        for column, cell in row.items():
            if _EVENT_COLUMN.fullmatch(column) and cell and not is_message_type(cell):
                raise UnknownTypeError(f"`{column}`", cell)
    return event


def _parse_row_time(row: Json, day_first: bool | None) -> datetime | None:
    return get_timestamp({"time": f"{row.get('date', '')} {row.get('time', '')}"}, "time", day_first=day_first)


def _split_list_cell(cell: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,;|]", cell) if part.strip()]


READER = CsvReader()
