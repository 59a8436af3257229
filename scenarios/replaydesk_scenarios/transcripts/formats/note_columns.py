"""Detect the CSV columns that mark internal notes. A note parsed as a reply would cause a false fatal error."""

import re
from collections import defaultdict
from functools import lru_cache
from typing import Literal

from replaydesk_common.cells import BOOLEANS
from replaydesk_common.tables import Row, normalize_column_name

CellClass = Literal["yes", "no", "note", "internal", "public", "reply", "possibly_private", "other"]

_AFFIX = "(?:is|comment|message|msg|reply|note|only|flag|yn)*"
_YES_IS_NOTE = re.compile(f"{_AFFIX}(internal|private|isnote|isanote|noteflag){_AFFIX}")
_YES_IS_REPLY = re.compile(f"{_AFFIX}(public|external|(visible|shown|sent)tocustomer|customer(visible|facing)){_AFFIX}")
_AUDIENCE = re.compile(f"{_AFFIX}(visibility|privacy|audience|(public|private|internal)(or)?(public|private|external))")
_KIND = re.compile("(comment|message|msg|reply|note|entry|event|part|thread|interaction|activity)?(type|kind)")
_PRIVATE = re.compile("internal|privat|note|hidden|confidential|whisper|(agent|staff|team)s?only")
_ABOUT_PRIVACY = re.compile(f"{_PRIVATE.pattern}|public|visib|privacy")
_CELL_PATTERNS: dict[CellClass, str] = {
    "note": "(internal|private|agent|staff)?note|(internal|private)comment",
    "internal": "internal(message|reply|only)?|private|(agent|staff|team)s?only",
    "public": "(public|external)(reply|comment|message|note)?|everyone",
    "reply": "(agent|bot|customer)?(reply|comment|message)|customer|email|chat|text|sms|(in|out)(bound|coming|going)",
}


class NoteColumnDetector:
    """Classifies the columns of one file by title and cell values, after `add_row` has received every row."""

    def __init__(self) -> None:
        # By column, the first row with each cell class.
        self._first_rows: dict[str, dict[CellClass, Row]] = defaultdict(dict)

    def add_row(self, row: Row, columns: list[str]) -> None:
        for column in columns:
            first_rows = self._first_rows[column]
            if row[column]:
                first_rows.setdefault(_classify_cell(row[column]), row)

    def detect_note_markers(self) -> dict[str, set[CellClass]]:
        """Return, for each column that marks internal notes, the cell classes that denote a note."""
        return {
            column: markers
            for column, first_rows in self._first_rows.items()
            if (markers := _detect_column_markers(column, first_rows))
        }


def is_note(row: Row, markers: dict[str, set[CellClass]]) -> bool:
    return any(_classify_cell(row[column]) in note_classes for column, note_classes in markers.items())


def is_message_type(cell: str) -> bool:
    return _classify_cell(cell) in _CELL_PATTERNS


def _detect_column_markers(column: str, first_rows: dict[CellClass, Row]) -> set[CellClass]:
    title = normalize_column_name(column)
    note_classes: set[CellClass] = {"note", "internal"}
    reply_classes: set[CellClass] = {"public", "reply"}
    if column == "channel":
        return {"note"} if "note" in first_rows else set()
    if _YES_IS_NOTE.fullmatch(title) or (title == "note" and first_rows and first_rows.keys() <= {"yes", "no"}):
        note_classes, reply_classes = note_classes | {"yes"}, reply_classes | {"no"}
    elif _YES_IS_REPLY.fullmatch(title):
        note_classes, reply_classes = note_classes | {"no"}, reply_classes | {"yes"}
    elif not (
        "note" in first_rows
        or {"internal", "public"} <= first_rows.keys()
        or (_AUDIENCE.fullmatch(title) and first_rows)
        or (_KIND.fullmatch(title) and first_rows.keys() & {"internal", "public", "possibly_private"})
        or (_ABOUT_PRIVACY.search(title) and first_rows and first_rows.keys() <= {"yes", "no", "internal", "public"})
    ):
        return set()
    for cell_class, row in first_rows.items():
        if cell_class not in note_classes | reply_classes:
            hint = "Write `internal` or `public` in this column or, if it does not mark notes, remove it."
            raise row.build_error(column, f"does not specify whether the message is an internal note. {hint}")
    return note_classes


@lru_cache(maxsize=1024)
def _classify_cell(cell: str) -> CellClass:
    key = normalize_column_name(cell[:40])
    if key in BOOLEANS:
        return "yes" if BOOLEANS[key] else "no"
    matching_classes = (cell_class for cell_class, pattern in _CELL_PATTERNS.items() if re.fullmatch(pattern, key))
    return next(matching_classes, "possibly_private" if _PRIVATE.search(key) else "other")
