"""Join the records of `--world` tables to the tickets that mention them, as they were at each moment."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from replaydesk_common.cells import parse_time
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.capture.moments import Moment
from replaydesk_scenarios.capture.world_tables import (
    SEARCH_COLUMNS,
    TIMESTAMP_FIELD_PATTERN,
    WorldTable,
    pluralize_noun,
)
from replaydesk_scenarios.transcripts.redaction.patterns import EMAIL_PATTERN
from replaydesk_scenarios.transcripts.ticket import Ticket, TicketEvent

MAX_KEY_WORDS = 8
_MUTABLE_FIELD_PATTERN = re.compile(r"status|tracking|refund|carrier|^paid$")
_MENTION_PATTERN = re.compile(rf"{EMAIL_PATTERN}|(?<![\w$€£.,-])\w[\w-]*+(?![.,]\d)")


class WorldIndex:
    """An index of records by their key, email and order number."""

    def __init__(self, collections: Iterable[tuple[str, list[Json]]]) -> None:
        self._records_by_id: dict[tuple[str, str], Json] = {}
        self._records_by_mention: dict[tuple[str, ...], list[tuple[str, Json]]] = defaultdict(list)
        for collection, records in collections:
            for record in records:
                self._add_record(collection, record)
        self._mention_lengths = sorted({len(words) for words in self._records_by_mention})

    def find_records(self, ticket: Ticket, events: list[TicketEvent] | None = None) -> dict[str, list[Json]]:
        """Return copies of the records that `events` mention and of those that they refer to, keyed by collection.

        `events` defaults to all events of `ticket`.
        """
        words = _extract_mentions(ticket, ticket.events if events is None else events) if self._mention_lengths else []
        pending = [
            match
            for start in range(len(words))
            for length in self._mention_lengths
            for match in self._records_by_mention.get(tuple(words[start : start + length]), ())
        ]
        matches: dict[str, dict[int, Json]] = defaultdict(dict)
        for collection, record in pending:
            if id(record) not in matches[collection]:
                matches[collection][id(record)] = dict(record)
                pending += self._iter_referenced_records(record)
        return {collection: list(records.values()) for collection, records in matches.items()}

    def _iter_referenced_records(self, record: Json) -> Iterator[tuple[str, Json]]:
        """Yield the target of each foreign key of `record`, such as the account for `account_id`."""
        for name, value in record.items():
            if name.endswith("_id"):
                collection = pluralize_noun(name.removesuffix("_id"))
                if target := self._records_by_id.get((collection, str(value))):
                    yield collection, target

    def _add_record(self, collection: str, record: Json) -> None:
        """Index `record`. Additional rows with its id, such as line items, are stored unmerged in `more_rows`.

        They can be merged only once the timestamp of the moment is known.
        """
        keys = [record.get(column) for column in SEARCH_COLUMNS]
        if collection != "customers" or "email" not in record:
            if (first := self._records_by_id.setdefault((collection, record["id"]), record)) is not record:
                first.setdefault("more_rows", []).append({name: record[name] for name in record if name != "id"})
                return
            keys.append(record["id"])
        for key in filter(None, keys):
            if words := tuple(_MENTION_PATTERN.findall(key.lower())[:MAX_KEY_WORDS]):
                self._records_by_mention[words].append((collection, record))


def build_world_snapshot(moment: Moment) -> Json:
    """Return the records mentioned before the cut of `moment`, without any changes made after it."""
    mentioned = WorldIndex(moment.ticket.world.items()).find_records(moment.ticket, moment.preceding_events)
    world = {
        collection: [snapshot for record in records if (snapshot := _build_record_snapshot(record, moment.timestamp))]
        for collection, records in mentioned.items()
    }
    return {collection: records for collection, records in world.items() if records}


def build_search_answers(world: Json, tables: Iterable[WorldTable]) -> Json:
    """Return the responses of each table's `find_tool`: the records of `world`, grouped by search column."""
    answers: dict[str, list[Json]] = defaultdict(list)
    for table in tables:
        for column in table.search_columns if table.find_tool else ():
            groups: dict[str, list[Json]] = defaultdict(list)
            for record in world.get(table.collection, ()):
                groups[record.get(column, "")].append(dict(record))
            answers[str(table.find_tool)] += [
                {"args": {column: value}, "returns": {table.collection: records}}
                for value, records in groups.items()
                if value
            ]
    return {tool: responses for tool, responses in answers.items() if responses}


def _build_record_snapshot(record: Json, timestamp: datetime | None) -> Json | None:
    """Return the first row that existed at `timestamp`, with the differing fields of the others in `more_rows`."""
    first_row = {name: value for name, value in record.items() if name != "more_rows"}
    # An order-level field may be on the first row only, or on every row with its timestamp on only one.
    shared_fields = {
        name: value for name, value in first_row.items() if name == "id" or TIMESTAMP_FIELD_PATTERN.fullmatch(name)
    }
    rows = [first_row, *(shared_fields | row for row in record.get("more_rows", ()))]
    row_snapshots = [(row, snapshot) for row in rows if (snapshot := _build_row_snapshot(row, timestamp))]
    if not row_snapshots:
        return None
    future_items = {
        (name, value) for row, snapshot in row_snapshots for name, value in row.items() if snapshot.get(name) != value
    }
    first_snapshot, *other_snapshots = (
        {key: value for key, value in snapshot.items() if (key, value) not in future_items}
        for _, snapshot in row_snapshots
    )
    more_rows = [
        {key: value for key, value in row.items() if first_snapshot.get(key) != value} for row in other_snapshots
    ]
    return first_snapshot | ({"more_rows": more_rows} if more_rows else {})


def _build_row_snapshot(record: Json, timestamp: datetime | None) -> Json | None:
    future_fields = {
        name
        for name in filter(TIMESTAMP_FIELD_PATTERN.fullmatch, record)
        if timestamp and parse_time(record[name]) > timestamp
    }
    if "created_at" in future_fields:
        return None
    if not future_fields:
        return record
    snapshot = {
        name: value
        for name, value in record.items()
        if name not in future_fields and not _MUTABLE_FIELD_PATTERN.search(name)
    }
    return snapshot | ({"status": "unfulfilled"} if future_fields & {"fulfilled_at", "shipped_at"} else {})


def _extract_mentions(ticket: Ticket, events: list[TicketEvent]) -> list[str]:
    texts = [ticket.requester.email if ticket.requester else "", ticket.subject]
    texts += [f"{event.author.email if event.author.role == 'customer' else ''} {event.text}" for event in events]
    return _MENTION_PATTERN.findall(" ".join(texts).lower())
