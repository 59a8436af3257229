"""The project's dismissed findings. They are outside any run, so that they apply to later imports of a ticket."""

from collections.abc import Iterable
from pathlib import Path

from replaydesk_common.files import open_atomic_writer
from replaydesk_common.tables import read_table, write_table

DISMISSALS_FILENAME = "dismissals.csv"
ID_COLUMN, REASON_COLUMN = "id", "dismissal_reason"  # as in the CSV file of `audit`


def read_dismissals(path: Path) -> dict[str, str]:
    """Return the reasons in the table `path`, keyed by finding id. A row without a reason dismisses nothing."""
    rows = read_table(path, (ID_COLUMN, REASON_COLUMN))
    return {row.require_text(ID_COLUMN).lower(): row[REASON_COLUMN] for row in rows if row[REASON_COLUMN]}


def save_dismissals(path: Path, new_rows: Iterable[dict[str, str]]) -> None:
    """Add `new_rows` to `path` atomically, replacing the cells of rows with the same id and keeping other columns."""
    old_rows = read_table(path, (ID_COLUMN, REASON_COLUMN), keep_unknown_columns=True) if path.exists() else ()
    rows: dict[str, dict[str, str]] = {}
    for cells in (*(row.cells for row in old_rows), *new_rows):
        rows.setdefault(cells[ID_COLUMN].lower(), {}).update(cells)
    columns = list(dict.fromkeys(column for cells in rows.values() for column in cells))
    with open_atomic_writer(path) as stream:
        stream.write("\ufeff")  # a spreadsheet decodes the file as UTF-8 only with a byte order mark
        write_table(stream, columns, (map(cells.get, columns) for cells in rows.values()))
