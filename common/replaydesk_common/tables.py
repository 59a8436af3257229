"""Read user-supplied CSV files and workbooks, and write CSV that is safe to open in a spreadsheet."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, TextIO, TypeVar

from replaydesk_common.cells import parse_count, parse_decimal, parse_id, parse_time
from replaydesk_common.errors import InputError
from replaydesk_common.files import open_text
from replaydesk_common.workbooks import is_workbook, iter_sheets

MAX_HEADER_LINE = 50
MAX_LINE_CHARACTERS = 10_000_000

_FORMULA = re.compile(r"(?!-\d+(\.\d+)?\Z)[\s']*[=+\-@]")
_TOTALS = {"total", "totals", "grandtotal", "sum"}
T = TypeVar("T")


@dataclass(slots=True)
class Row:
    """One CSV row. `cells` has the columns present in the file, keyed by the caller's canonical column names."""

    path: Path
    line: int
    cells: dict[str, str]
    separator: str = ","
    error_message: str | None = None

    @property
    def location(self) -> str:
        return f"{self.path!s}:{self.line}"

    def __getitem__(self, column: str) -> str:
        """Return the text of the cell in `column`, or "" if the file has no such column."""
        return self.cells.get(column, "")

    def require_text(self, column: str) -> str:
        """Return the text of the cell in `column`. Raise InputError if it is empty."""
        if text := self.cells.get(column):
            return text
        raise InputError(f"{self.location}: {column} is empty.")

    def get_count(self, column: str, default: int | None = None) -> int:
        text = self.cells.get(column)
        if not text and default is not None:
            return default
        if text and text.isdecimal() and len(text) < 19:  # fast path for most cells of a large file
            return int(text)
        return self._parse_cell(column, lambda text: parse_count(text, self.separator))

    def get_decimal(self, column: str) -> Decimal:
        return self._parse_cell(column, lambda text: parse_decimal(text, self.separator))

    def get_id(self, column: str) -> str:
        return self._parse_cell(column, parse_id)

    def get_timestamp(self, column: str, day_first: bool | None = None) -> datetime:
        return self._parse_cell(column, lambda text: parse_time(text, day_first))

    def is_total(self, column: str) -> bool:
        """Return whether the cell in `column` is the label of a spreadsheet totals row."""
        return _is_total(self.cells.get(column, ""))

    def build_error(self, column: str, cause: str) -> InputError:
        """Return an InputError with the row's location, the name and value of `column`, and `cause`."""
        return InputError(f"{self.location}: {column} {self[column][:60]!r} {cause}")

    def _parse_cell(self, column: str, parse: Callable[[str], T]) -> T:
        try:
            return parse(self.require_text(column))
        except ValueError as error:
            raise self.build_error(column, str(error)) from None


class _Header(NamedTuple):
    line: int
    separator: str
    titles: list[str]
    sheet: str = ""


_Table = tuple[_Header, Iterator[tuple[int, list[str]]]]  # the header, and the line and cells of each later row


def read_table(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] = (),
    *,
    aliases: Mapping[str, Sequence[str]] | None = None,
    keep_unknown_columns: bool = False,
    keep_malformed_rows: bool = False,
) -> Iterator[Row]:
    """Yield the rows after the header, which is the line that matches the most `required` and `optional` columns.

    `aliases` maps a column to its alternative names. `keep_unknown_columns` adds the other columns, in snake_case.
    A row with more cells than the header raises InputError or, with `keep_malformed_rows`, has `error_message` set.
    """
    names_by_key = {
        normalize_column_name(alias): name
        for name, column_aliases in (aliases or {}).items()
        for alias in column_aliases
    }
    names_by_key |= {normalize_column_name(name): name for name in (*required, *optional)}
    with (_open_workbook if is_workbook(path) else _open_csv)(path, names_by_key, required) as (header, cell_rows):
        columns = _map_columns(path, header, names_by_key, keep_unknown_columns)
        column_count = max(index for index, title in enumerate(header.titles, 1) if title)
        for line, cells in cell_rows:
            if len(cells) < column_count:
                cells += [""] * (column_count - len(cells))
            cells_by_name = {
                name: _unescape_formula(text) if "'" in (text := cells[index].strip()) else text
                for name, index in columns
            }
            if "" in cells_by_name.values() and _is_blank_or_total_row(cells, cells_by_name, required):
                continue
            row = Row(path, line, cells_by_name, header.separator)
            if len(cells) > column_count and "".join(cells[column_count:]).strip():
                row.error_message = (
                    f"more cells than the header's {column_count}. Quote any cell that contains {header.separator!r}."
                )
                if not keep_malformed_rows:
                    raise InputError(f"{row.location}: {row.error_message}")
            yield row


def write_table(stream: TextIO, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Write CSV to `stream`, opened with newline="". Write None as an empty cell, and escape formula-like text."""
    csv.writer(stream).writerows(map(_escape_formula, row) for row in chain([header], rows))


def _escape_formula(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _unescape_formula(text: str) -> str:
    return text[1:] if text[0] == "'" and _FORMULA.match(text, 1) else text


@lru_cache(maxsize=1024)
def normalize_column_name(title: str) -> str:
    """Return `title` case-folded and without non-alphanumeric characters."""
    return re.sub(r"[\W_]+", "", title.casefold())


def _iter_lines(path: Path, stream: TextIO) -> Iterator[str]:
    while line := stream.readline(MAX_LINE_CHARACTERS):
        if len(line) == MAX_LINE_CHARACTERS:
            raise InputError(f"{path}: a line reaches the limit of {MAX_LINE_CHARACTERS:,} characters for CSV.")
        yield line


@contextmanager
def _open_csv(path: Path, names_by_key: Mapping[str, str], required: Sequence[str]) -> Iterator[_Table]:
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    with open_text(path) as stream:
        lines = _iter_lines(path, stream)
        leading_lines = list(islice(lines, MAX_HEADER_LINE))
        candidates = [
            _Header(line_number, separator, titles)
            for line_number, line in enumerate(leading_lines, 1)
            if not line.lower().startswith(("sep=", '"sep='))
            for separator in ",;\t"
            if any(titles := [title.strip() for title in _split_line(line, separator)])
        ]
        if candidates and leading_lines[candidates[0].line - 1].lstrip().startswith(("{", "[{", "[\n", "[\r")):
            raise InputError(f"{path}: this is JSON, not CSV.")
        header = _select_header(path, candidates, names_by_key, required)
        yield header, _iter_cell_rows(path, chain(leading_lines[header.line :], lines), header)


@contextmanager
def _open_workbook(path: Path, names_by_key: Mapping[str, str], required: Sequence[str]) -> Iterator[_Table]:
    """Open the sheet of `path` whose header matches most of `names_by_key`. Raise InputError on a tie."""
    candidates, rows_by_sheet = [], {}
    for sheet, rows in iter_sheets(path):
        leading_rows = list(islice(rows, MAX_HEADER_LINE))
        candidates += [
            _Header(line, ",", [cell.strip() for cell in cells], sheet)
            for line, cells in enumerate(leading_rows, 1)
            if "".join(cells).strip()
        ]
        rows_by_sheet[sheet] = chain(leading_rows, rows)
    header = _select_header(path, candidates, names_by_key, required)
    columns = _match_columns(header, names_by_key)
    sheets = {other.sheet: None for other in candidates if _match_columns(other, names_by_key) >= columns}
    if len(sheets) > 1:
        raise InputError(f"{path}: the sheets {', '.join(map(repr, sheets))} have the same columns. Keep one.")
    yield header, islice(enumerate(rows_by_sheet[header.sheet], 1), header.line, None)


def _match_columns(header: _Header, names_by_key: Mapping[str, str]) -> set[str]:
    return {names_by_key[key] for key in map(normalize_column_name, header.titles) if key in names_by_key}


def _select_header(
    path: Path, candidates: list[_Header], names_by_key: Mapping[str, str], required: Sequence[str]
) -> _Header:
    if not candidates:
        raise InputError(f"{path}: the file is empty. Expected a header with {', '.join(required) or 'its columns'}.")
    header = max(
        candidates, key=lambda header: (len(_match_columns(header, names_by_key)), -header.line, len(header.titles))
    )
    if missing := [name for name in required if name not in _match_columns(header, names_by_key)]:
        header_text = ", ".join(header.titles)[:200]
        raise InputError(f"{path}:{header.line}: no column named {', '.join(missing)}. The header has {header_text!r}.")
    return header


def _split_line(line: str, separator: str) -> list[str]:
    return next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True), [])


def _map_columns(path: Path, header: _Header, names_by_key: Mapping[str, str], others: bool) -> list[tuple[str, int]]:
    """Return the (name, index) of each column of `header`. A canonical name takes precedence over an alias."""
    keys = [normalize_column_name(title) for title in header.titles]
    columns: dict[str, int] = {}
    for index, (title, key) in enumerate(zip(header.titles, keys, strict=True)):
        name = names_by_key.get(key)
        if name and key != normalize_column_name(name) and normalize_column_name(name) in keys:
            name = None
        if not name and others:
            name = re.sub(r"\W+", "_", title.lower()).strip("_")
        if name in columns:
            first_title = header.titles[columns[name]]
            raise InputError(
                f"{path}:{header.line}: columns {first_title!r} and {title!r} both give {name}. Rename one."
            )
        if name:
            columns[name] = index
    return list(columns.items())


def _iter_cell_rows(path: Path, lines: Iterable[str], header: _Header) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for cells in reader:
            yield line, cells
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: {error}. Close each quoted cell, and double the quotes inside it.") from None


def _is_blank_or_total_row(cells: list[str], cells_by_name: Mapping[str, str], required: Sequence[str]) -> bool:
    """Return whether the row is blank, or is a spreadsheet totals row with an empty `required` cell."""
    if _is_total(cells[0]):
        return not all(cells_by_name[name] for name in required)
    return not "".join(cells).strip()


def _is_total(cell: str) -> bool:
    return cell[:1] in "TtGgSs" and normalize_column_name(cell) in _TOTALS
