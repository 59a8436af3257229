"""Extracts amounts, identifiers and phone numbers from text."""

import re
from collections.abc import Iterator
from decimal import Decimal
from typing import Literal, NamedTuple

ValueKind = Literal["amount", "identifier", "phone", "percentage", "number"]
MIN_IDENTIFIER_LENGTH = 5

_CURRENCY_CODE = r"(?:USD|EUR|GBP|CAD|AUD|NZD|CHF|JPY|INR|MXN|BRL|SEK|NOK|DKK|PLN)"
_CURRENCY_SYMBOL = r"[$€£¥₹]"
_CURRENCY_NAME = r"(?i:dollars?|d[oó]lares|euros?|bucks|pesos)"
_NUMBER = r"(?:\d{1,3}(?:[,.']\d{3}){1,6}(?!\d)|\d{1,18}(?!\d))(?:[.,]\d{1,2}(?!\d)|\.\d{1,18})?"
_SPACED_NUMBER = r"\d{1,3}(?: \d{3}){1,6}(?!\d)(?:,\d\d)?"
_UNIT = r"(?i:[ap]\.?m|h|hours?|uhr|[kmgt]b|[kmg]bps|kg|g|lbs?|oz|inch(?:es)?|[ckm]m|miles?|kwh)\b"
_TOKEN = re.compile(
    rf"""(?<![A-Za-z0-9])(?:
      (?P<email>(?<![.+_-])[A-Za-z0-9][\w.+-]{{0,63}}@[\w-]+(?:\.[\w-]+)+)
    | (?P<time>\d{{4}}-\d\d-\d\d(?:T[\d:.]+Z?)?(?![\w-]) | \d\d?(?P<separator>[/.-])\d\d?(?P=separator)(?:19|20)\d\d\b
        | \d\d?:\d\d(?::\d\d)? | (?:19|20)\d\d-(?:19|20)\d\d(?![\w-]))
    | (?:[A-Z]{{0,3}}{_CURRENCY_SYMBOL}|{_CURRENCY_CODE})\ ?(?P<prefixed>{_NUMBER})(?P<thousands>[kK]\b)?
    | (?P<suffixed>(?-x:{_SPACED_NUMBER})|{_NUMBER})
        \ ?(?:{_CURRENCY_SYMBOL}(?!\ ?\d)|(?:{_CURRENCY_CODE}|{_CURRENCY_NAME})\b)
    | (?P<percentage>{_NUMBER})\ ?(?:%|percent\b)
    | (?P<phone>(?:\+\d{{1,3}}(?:[ .-]?\(?\d{{1,4}}\)?){{2,6}}
        | (?:1[ .-])?(?:\(\d{{3}}\)\ ?|\d{{3}}[ .-])?\d{{3}}[.-]\d{{4}}
        | (?:1\ )?\(?\d{{3}}\)?\ \d{{3}}\ \d{{4}} | 0\d{{1,4}}(?:\ \d{{2,8}}){{2,4}} | 0\d{{3,4}}\ \d{{6,7}})(?![\w-]))
    | (?P<measure>{_NUMBER})\ ?{_UNIT}
    | (?P<number>{_NUMBER})(?![A-Za-z0-9]|[-_][A-Za-z0-9])
    | (?P<word>(?<![A-Za-z0-9][-_])(?:[A-Za-z]++[-_])*+[A-Za-z]*+\d[A-Za-z0-9]*+(?:[-_][A-Za-z0-9]++)*+)
    )""",
    re.VERBOSE | re.ASCII,
)
_QUANTITY = re.compile(r"\d+(?:-(?:to-)?\d{1,3})?(?:[a-z]{1,5}|[A-Z]{1,2}|(?:-[A-Za-z][a-z]+)+)?")  # 5-10, 21st, 30-day
_GROUPED_INTEGER = re.compile(r"[1-9]\d{0,2}(?:[,.' ]\d{3})+")


class TextValue(NamedTuple):
    kind: ValueKind
    text: str
    start: int
    hundredths: int = 0  # the numeric value times 100, so cents for an amount

    @property
    def is_source_required(self) -> bool:
        return self.kind in ("amount", "identifier", "phone")

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def iter_text_values(text: str) -> Iterator[TextValue]:
    """Yield the values in Unicode-normalized `text`, in order. Dates, times and measurements are omitted."""
    for match in _TOKEN.finditer(text):
        literal, start = match[0], match.start()
        if number := match["prefixed"] or match["suffixed"]:
            yield TextValue("amount", literal, start, parse_hundredths(number) * (1000 if match["thousands"] else 1))
        elif number := match["percentage"]:
            yield TextValue("percentage", literal, start, parse_hundredths(number))
        elif match["number"]:
            yield TextValue(_classify_number(literal), literal, start, parse_hundredths(literal))
        elif match["phone"]:
            yield TextValue("phone", literal, start)
        elif match["email"] or (match["word"] and _is_identifier(literal)):
            yield TextValue("identifier", literal, start)


def parse_hundredths(number: str) -> int:
    """Return `number` times 100, rounded. Both "1,234.50" and "1.234,50" give 123450."""
    integer, fraction = number, "0"
    if not _GROUPED_INTEGER.fullmatch(number) and (index := max(number.rfind("."), number.rfind(","))) > 0:
        integer, fraction = number[:index], number[index + 1 :]
    return round(Decimal(f"{''.join(filter(str.isdigit, integer))}.{fraction}") * 100)


def _classify_number(number: str) -> ValueKind:
    if number.isdigit():
        return "identifier" if len(number) >= MIN_IDENTIFIER_LENGTH else "number"
    return "amount" if number[-3:-2] == "." else "number"


def _is_identifier(word: str) -> bool:
    """Return whether `word`, which contains a digit, is a code such as TT-48213 or ZFA04Y, and not a term or range."""
    digit_count = sum(map(str.isdigit, word))
    if len(word) < MIN_IDENTIFIER_LENGTH or (_QUANTITY.fullmatch(word) and digit_count < 7):
        return False
    return digit_count >= 3 or (word.isupper() and word.isalnum())
