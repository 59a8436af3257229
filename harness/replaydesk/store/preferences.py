"""The CSV format of pairwise judgments: one row for each comparison of attempt A with attempt B."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from replaydesk_common.cells import parse_decimal
from replaydesk_common.errors import InputError
from replaydesk_common.files import open_text
from replaydesk_common.tables import Row, read_table, write_table

COLUMN_ALIASES = {"a": ["model_a"], "b": ["model_b"], "probability_a": ["probability", "prob_a", "p_a"]}


class Preference(NamedTuple):
    a: str  # the model whose attempt was shown first
    b: str
    probability_a: float
    scenario: str
    repeat: str
    confidence: str
    judge: str
    version: str  # set only in rows written by `rank`, which are used only if both presentation orders exist
    reason: str


def read_preferences(path: Path) -> Iterator[Preference]:
    spellings: dict[str, str] = {}
    for row in read_table(path, Preference._fields[:3], Preference._fields[3:], aliases=COLUMN_ALIASES):
        a, b = row.require_text("a"), row.require_text("b")
        if not row["version"]:  # in user-written rows, names that differ in case, spacing or a final period are equal
            a, b = (spellings.setdefault(_normalize_model_name(name), name) for name in (a, b))
        if a == b:
            raise row.build_error("b", "equals column a. A model cannot be compared with itself.")
        yield Preference(a, b, _parse_probability(row), *(row[column] for column in Preference._fields[3:]))


def _normalize_model_name(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().rstrip(".").split())


def _parse_probability(row: Row) -> float:
    text = row.require_text("probability_a")
    try:  # a probability has no thousands separator, so a comma is a decimal separator
        probability = parse_decimal(text.rstrip("% ").replace(",", ".")) / (100 if text.endswith("%") else 1)
    except ValueError as error:
        raise row.build_error("probability_a", str(error)) from None
    if not 0 <= probability <= 1:
        raise row.build_error("probability_a", "must be between 0 and 1, as in 0.43 or 43%.")
    return float(probability)


def require_standard_header(path: Path) -> None:
    header = ",".join(Preference._fields)
    with open_text(path) as stream:
        if stream.readline(1000).strip() != header:
            raise InputError(
                f"{path}: cannot append rows, because the header is not {header}. Restore it, or move the file."
            )


def append_preference(path: Path, preference: Preference) -> None:
    row = [*map(str, preference)]
    is_new = not path.exists()
    with path.open("a+b") as stream:
        stream.seek(0 if is_new else -1, 2)
        if stream.read() not in (b"", b"\n"):  # an editor removed the final line terminator
            stream.write(b"\r\n")
    with path.open("a", encoding="utf-8-sig", newline="") as text:
        write_table(text, *((Preference._fields, [row]) if is_new else (row, [])))
