"""Parse counts, decimals, ids, timestamps and booleans in common spreadsheet formats.

Each parser raises ValueError with a message that callers prefix with the column name and the value.
"""

import re
import unicodedata
from datetime import UTC, datetime, timedelta, tzinfo
from decimal import Decimal

BOOLEANS = dict.fromkeys(("true", "yes", "y", "1"), True) | dict.fromkeys(("false", "no", "n", "0"), False)
PASS_FAIL_VALUES = BOOLEANS | {"pass": True, "passed": True, "fail": False, "failed": False}

_PLAIN = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,2})?")
_GROUPED = re.compile(r"([+-]?[1-9]\d{0,2}([,.'’\s])(?:\d{2,3}\2)*\d{3})(?:(?!\2)[.,](\d+))?")
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d+([eE][+-]?\d{1,2})?")
_GROUP_OR_FRACTION = re.compile(r"[+-]?[1-9]\d{0,2}([.,])\d{3}")
_YEAR_LAST = re.compile(r"(?<![\d/.:-])(\d{1,2})([/.-])(\d{1,2})\2(?:\d{4}|\d{2})(?!\d)")
_UNIX = re.compile(r"\d{9,10}(\.\d+)?")
_SPREADSHEET_DAY = re.compile(r"[3-6]\d{4}([.,]\d+)?")
_ROUNDED = re.compile(r"\d([.,]\d+)?[eE]\+\d\d")
_FORMATTED_ID = re.compile(r"\d+\.0|[1-9]\d{0,2}([,\s]\d{3})+")
_SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"}
_MAX_CELL_CHARACTERS = 64


def parse_decimal(text: str, separator: str = ",") -> Decimal:
    """Parse `text` as a decimal. If the file's `separator` is `;`, `.` may group thousands, so 1.234 is ambiguous."""
    if (match := _GROUP_OR_FRACTION.fullmatch(text)) and (match[1] == "," or separator == ";"):
        integer_part, fraction = text.split(match[1])
        raise ValueError(f"is ambiguous. Write {integer_part}{fraction} or {integer_part}.{fraction}0.")
    return _parse_number(text)


def parse_count(text: str, separator: str = ",") -> int:
    """Parse `text` as a non-negative integer. The thousands separator is `.` if `separator` is `;`, else `,`."""
    if text.isdecimal() and len(text) <= _MAX_CELL_CHARACTERS:
        return int(text)
    if match := _GROUP_OR_FRACTION.fullmatch(text):
        text = text.replace(match[1], "")
        if match[1] != ("." if separator == ";" else ","):
            raise ValueError(f"is ambiguous: a fraction, or {text}? Write an integer without separators.")
    number = _parse_number(text)
    if number < 0:
        raise ValueError("is negative. A count must be at least 0.")
    if "e" in text.lower():
        raise ValueError("has an exponent, so digits may have been lost. Write the number in full.")
    if number != int(number):
        raise ValueError("is not a whole number.")
    return int(number)


def parse_id(text: str) -> str:
    """Return `text` as an id, removing numeric formatting added by a spreadsheet or data frame (1042.0, 1,042)."""
    if text.isdecimal():
        return text if text.isascii() else unicodedata.normalize("NFKC", text)
    if text in _SPREADSHEET_ERRORS:
        raise ValueError("is a spreadsheet error, not an id.")
    if _ROUNDED.fullmatch(text):
        raise ValueError("has an exponent, so digits were lost. Save the column as text.")
    return re.sub(r"\D", "", text.removesuffix(".0")) if _FORMATTED_ID.fullmatch(text) else text


def _parse_number(text: str) -> Decimal:
    if len(text) <= _MAX_CELL_CHARACTERS:
        if _PLAIN.fullmatch(text):
            return Decimal(text)
        if match := _GROUPED.fullmatch(text):
            return Decimal(match[1].replace(match[2], "") + (f".{match[3]}" if match[3] else ""))
        if _DECIMAL_COMMA.fullmatch(text):
            return Decimal(text.replace(",", "."))
    raise ValueError("is not a number.")


def parse_time(text: str, day_first: bool | None = None) -> datetime:
    """Parse `text` as a UTC datetime, assuming UTC if it has no offset. `day_first` disambiguates 03/10/2026."""
    try:
        timestamp = _parse_datetime(text, day_first)
        return timestamp.astimezone(UTC) if timestamp.tzinfo else timestamp.replace(tzinfo=UTC)
    except OverflowError:
        raise ValueError("is out of range for a date.") from None


def is_day_first(text: str, day_first: bool | None) -> bool:
    """Return whether a date in `text` that ends with its year has the day before the month.

    Raise ValueError if the date conflicts with `day_first`, or is ambiguous and `day_first` is None.
    """
    if not (match := _YEAR_LAST.search(text)):
        return False
    first, second = int(match[1]), int(match[3])
    if (first > 12) != (second > 12):
        if day_first not in (None, first > 12):
            raise ValueError(f"does not have the {'day' if day_first else 'month'} first.")
        return first > 12
    if day_first is None and match[2] != "." and first <= 12 and first != second:
        raise ValueError("is ambiguous: day first or month first? Write dates as YYYY-MM-DD.")
    return day_first is not False


def _parse_datetime(text: str, day_first: bool | None) -> datetime:
    if _UNIX.fullmatch(text):
        return datetime.fromtimestamp(float(text), UTC)
    if text.isdecimal() and len(text) == 13:
        return datetime.fromtimestamp(int(text) / 1000, UTC)
    if _SPREADSHEET_DAY.fullmatch(text):
        return datetime(1899, 12, 30) + timedelta(seconds=round(float(text.replace(",", ".")) * 86400))
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        return _parse_free_form_datetime(text, is_day_first(text, day_first))


def _parse_free_form_datetime(text: str, day_first: bool) -> datetime:
    from dateutil.parser import ParserError, parse

    # dateutil interprets GMT+2 by the POSIX convention, as UTC-2.
    text = re.sub(r"(?:GMT|UTC)(?=[+-]\d)", "", text)
    try:
        # dateutil fills missing components from `default`; parsing with two defaults detects an incomplete date.
        timestamps = {
            parse(text, default=default, dayfirst=day_first, tzinfos=_resolve_timezone)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
            if len(text) <= _MAX_CELL_CHARACTERS
        }
    except ParserError:
        timestamps = set()
    if len(timestamps) != 1:
        raise ValueError("is not a full date. Write it as 2025-03-31 14:05, with an offset unless it is UTC.")
    return timestamps.pop()


def _resolve_timezone(name: str | None, offset: int | None) -> tzinfo:
    from dateutil.tz import tzoffset

    if name and offset is None:
        raise ValueError(f"has the time zone {name}, which is ambiguous. Write an offset such as -05:00.")
    return tzoffset(None, offset or 0)
