"""Typed accessors for the fields of an export. An invalid value raises ValueError, which skips its ticket."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, TypeVar

from replaydesk_common.cells import BOOLEANS, parse_time
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_scenarios.transcripts.ticket import Person, Role

T = TypeVar("T")
_FIRST_NAME_KEYS = ("first", "firstname", "firstName", "first_name")
_LAST_NAME_KEYS = ("last", "lastname", "lastName", "last_name")


def get_first_value(data: Any, *paths: str) -> Any:
    """Return the first value at the dotted `paths` that is neither None nor "", or None."""
    for path in paths:
        value = data
        for key in path.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        if value is not None and value != "":
            return value
    return None


def get_text(data: Any, *paths: str) -> str:
    if (value := get_first_value(data, *paths)) is None:
        return ""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, dict | list):
        raise ValueError(f"{paths[0]} must be a string, not an object or array.")
    if isinstance(value, float) and value.is_integer():  # a data frame serializes the id 33 as 33.0
        value = int(value)
    return str(value)


def get_id(record: Json, *paths: str) -> str:
    value = get_first_value(record, *paths)
    return "" if value is None else str(value).removesuffix(".0" if isinstance(value, float) else "")


def get_list(data: Any, *paths: str) -> list[Any]:
    return to_list(get_first_value(data, *paths) or [])


def get_count(data: Any, *paths: str) -> int:
    """Return the non-negative integer at `paths`, or 0 if it is absent."""
    if not (text := get_text(data, *paths) or "0").isdecimal():
        raise ValueError(f"{paths[0]} {text[:40]!r} is not a count.")
    return int(text)


def get_boolean(data: Any, *paths: str) -> bool | None:
    """Return the boolean at `paths`, or None if it is absent."""
    value = get_first_value(data, *paths)
    return value if value is None or isinstance(value, bool) else parse_enum(paths[0], str(value), BOOLEANS)


def get_timestamp(data: Any, *paths: str, day_first: bool | None = None) -> datetime | None:
    text = get_text(data, *paths)
    try:
        return parse_time(text, day_first) if text else None
    except ValueError as error:
        raise ValueError(f"{paths[0]} {text[:40]!r} {error}") from None


def parse_enum(field: str, text: str, values_by_name: Mapping[str, T]) -> T:
    """Return the value that `values_by_name` maps `text` to, ignoring case. Raise ValueError if there is none."""
    if text.lower() not in values_by_name:
        raise ValueError(
            f"{field} is {'unknown' if text else 'missing'}. Expected one of: {', '.join(values_by_name)}."
        )
    return values_by_name[text.lower()]


def parse_type_names(text: str) -> frozenset[str]:
    """Return the whitespace-separated type names in `text`."""
    return frozenset(text.split())


def parse_person(role: Role, data: Any, default_id: str = "") -> Person:
    name = get_text(data, "name") or " ".join(
        filter(None, (get_text(data, *_FIRST_NAME_KEYS), get_text(data, *_LAST_NAME_KEYS)))
    )
    return Person(role, get_text(data, "id") or default_id, name, get_text(data, "email", "address"))


def parse_attachments(data: Any, *paths: str) -> list[Json]:
    """Return the name and content type of each attachment at `paths`.

    URLs are dropped, because they grant access to the file.
    """
    attachments = []
    for file in get_list(data, *paths):
        url = file if isinstance(file, str) else get_text(file, "url", "data_url")
        name = get_text(file, "name", "file_name", "filename") or url.split("?")[0].rpartition("/")[2]
        content_type = get_text(file, "content_type", "mimeType", "mime_type", "file_type")
        attachments.append({"name": name or "attachment"} | ({"type": content_type} if content_type else {}))
    return attachments


def build_hints(status: str, priority: str, assignee: str, tags: list[Any]) -> Json:
    tag_names = [get_text(tag, "name", "tag") if isinstance(tag, dict) else str(tag) for tag in tags]
    fields = {"status": status, "priority": priority, "assignee": assignee, "tags": tag_names}
    return {name: value for name, value in fields.items() if value}
