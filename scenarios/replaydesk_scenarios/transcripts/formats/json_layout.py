"""Locate the tickets, entries and users in one JSON record, from a declarative description of the format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_id, get_list
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket

_MAX_WRAPPER_DEPTH = 6
_NEXT_PAGE_PATHS = ("next_page", "meta.has_more", "meta.next_cursor", "next_cursor", "_links.next")


@dataclass(slots=True)
class RecordContents:
    """The ticket parts and users in one record. A part with an empty `id` has no reference to its ticket."""

    parts: list[RawTicket] = field(default_factory=list)
    users: list[Json] = field(default_factory=list)
    unrecognized_values: list[Any] = field(default_factory=list)  # values that match no known structure


def has_any_key(record: Json, *keys: str) -> bool:
    return not record.keys().isdisjoint(keys)


@dataclass(frozen=True, kw_only=True)
class JsonLayout:
    """The predicates and paths that identify the objects of a JSON format."""

    is_ticket: Callable[[Json], object]
    is_entry: Callable[[Json], object] = lambda _: False
    is_user: Callable[[Json], object] = lambda _: False
    is_ignored: Callable[[Json], object] = lambda _: False  # known to be no part of any ticket
    get_entry_kind: Callable[[Json], object] = lambda _: None  # each kind has its own ids and its own pages
    wrapper_keys: tuple[str, ...] = ()  # keys under which an API response nests tickets, entries or users
    entry_paths: tuple[str, ...] = ()  # paths from a ticket to its embedded entries
    ticket_id_paths: tuple[str, ...] = ("ticket_id",)  # paths from an entry to the id of its ticket


def unpack_record(record: Record, layout: JsonLayout) -> RecordContents:
    contents, entry_pages = RecordContents(), dict[str, RawTicket]()

    def visit_value(value: Any, has_next_page: bool, depth: int) -> None:
        if isinstance(value, list) and depth < _MAX_WRAPPER_DEPTH:
            for item in value:
                visit_value(item, has_next_page, depth + 1)
        elif not isinstance(value, dict) or depth >= _MAX_WRAPPER_DEPTH:
            contents.unrecognized_values.append(value)
        elif layout.is_ignored(value):
            pass
        elif layout.is_ticket(value):
            ticket_id = get_id(value, "id") or compute_digest(value)[:12]
            entries = next((get_list(value, path) for path in layout.entry_paths if _has_entries(value, path)), [])
            contents.parts.append(RawTicket(ticket_id, record.location, value, entries))
        elif layout.is_entry(value):
            ticket_id = get_id(value, *layout.ticket_id_paths)
            page = RawTicket(ticket_id, record.location, is_paginated=True, has_missing_page=has_next_page)
            entry_pages.setdefault(ticket_id, page).entries.append(value)
        elif layout.is_user(value):
            contents.users.append(value)
        elif children := [value[key] for key in layout.wrapper_keys if isinstance(value.get(key), dict | list)]:
            for item in children:
                visit_value(item, has_next_page or bool(get_first_value(value, *_NEXT_PAGE_PATHS)), depth + 1)
        else:
            contents.unrecognized_values.append(value)

    visit_value(record.value, False, 0)
    if "" in entry_pages and len(contents.parts) == 1:
        entry_pages[""].id = contents.parts[0].id
    contents.parts += entry_pages.values()
    return contents


def _has_entries(ticket: Json, path: str) -> bool:
    return isinstance(value := get_first_value(ticket, path), dict | list) and bool(value)
