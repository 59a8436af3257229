"""Read the labels that `--label NAME=FIELD` defines from the unparsed data of a ticket."""

from collections.abc import Iterable
from typing import Any

from replaydesk_common.errors import InputError
from replaydesk_common.json_values import to_list
from replaydesk_common.tables import normalize_column_name
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_id
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket

# The labels that guards use, and the groupings that are not labels.
RESERVED_NAMES = ("question", "handoff", "category", "tag", "week", "day")
_ITEM_KEYS = ("id", "key", "name", "slug")


class LabelReader:
    def __init__(self, definitions: Iterable[str] = ()) -> None:
        """Parse `definitions`, each NAME=FIELD, where FIELD is a CSV column or a dotted path."""
        self._paths_by_name: dict[str, str] = {}
        for definition in definitions:
            name, _, path = (part.strip() for part in definition.partition("="))
            if not (name and path):
                raise InputError(f"--label {definition!r} must be NAME=FIELD, such as plan=custom_fields.plan.")
            if name in RESERVED_NAMES or name in self._paths_by_name:
                raise InputError(f"--label {definition!r}: the name '{name}' is already in use. Choose another.")
            self._paths_by_name[name] = path
        self.unmatched_paths = set(self._paths_by_name.values())  # those with no value in any ticket so far

    def reads_column(self, column: str) -> bool:
        return normalize_column_name(column) in map(normalize_column_name, self._paths_by_name.values())

    def read_labels(self, raw_ticket: RawTicket) -> dict[str, str]:
        """Return each label that has a value on `raw_ticket` or else on one of its messages."""
        labels = {}
        for name, path in self._paths_by_name.items():
            records = (raw_ticket.ticket_fields, *raw_ticket.entries)
            if text := next(filter(None, (_format_value(_find_value(record, path)) for record in records)), ""):
                labels[name] = text
                self.unmatched_paths.discard(path)
        return labels


def _find_value(data: Any, path: str) -> Any:
    """Return the value at `path`. A key may contain dots, and a segment selects a list item by its id or name."""
    if isinstance(data, list):
        data = {get_id(item, key): item for item in data if isinstance(item, dict) for key in _ITEM_KEYS}
    if not isinstance(data, dict):
        return None
    if path in data:
        return data[path]
    values = {normalize_column_name(key): value for key, value in data.items()}
    segments = path.split(".")
    for length in range(len(segments), 0, -1):
        if (value := values.get(normalize_column_name("".join(segments[:length])))) is not None:
            return _find_value(value, ".".join(segments[length:])) if segments[length:] else value
    return None


def _format_value(value: Any) -> str:
    """Return `value` as text. An object gives its value, name or id, and a list gives its items joined by commas."""
    items = (
        get_first_value(item, *(("value",) if "value" in item else ("name", "id"))) if isinstance(item, dict) else item
        for item in to_list(value)
    )
    scalars = (scalar for item in items for scalar in to_list(item) if isinstance(scalar, str | int | float))
    return ", ".join(str(scalar).lower() if isinstance(scalar, bool) else str(scalar).strip() for scalar in scalars)
