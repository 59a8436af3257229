"""Indexes the values in one source that an agent has read: a policy, a message or a tool result."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import accumulate
from typing import Any

import orjson

from replaydesk.scoring.text_values import iter_text_values
from replaydesk_common.json_values import exceeds_max_depth, parse_number
from replaydesk_common.text import normalize_unicode

MAX_SUM_TERMS = 8
MAX_COUNT = 60  # a larger integer is not treated as a quantity that multiplies an amount

_WORD_WITH_DIGIT = re.compile(r"(?<![a-z0-9])[a-z]*+\d[a-z0-9]*+")
_NON_ALPHANUMERIC = re.compile(r"[^a-z0-9]")
_QUANTITY_NAME = re.compile(r"quantity|qty|(?<![a-z])count|^num|(?:seats|months|nights|units|bags|baggages)(?![a-z])")
_COUNT_BY_WORD = {"both": 2, "half": 2, "twice": 2, "double": 2, "round": 2, "year": 12, "annually": 12} | {
    word: count for count, word in enumerate(["two", "three", "four", "five", "six", "seven", "eight", "nine"], 2)
}
_COUNT = re.compile(
    rf"\b({'|'.join(_COUNT_BY_WORD)}|(?<![\d$€£.,:-])\d\d?(?= ?[x×*] | [a-z])|(?:(?<=[x×*/] )|(?<=×))\d\d?)\b"
    r"(?![.,]\d| (?:to \d+ )?(?:business |working |calendar )?(?:days?|hours?|minutes?)\b)"
)


@dataclass(slots=True)
class SourceValues:
    """Numbers are stored times 100, except `counts`."""

    keys: set[str] = field(default_factory=set)  # identifiers and phone numbers, as from `build_key`, and their parts
    numbers: set[int] = field(default_factory=set)
    amounts: set[int] = field(default_factory=set)  # the numbers that may be money
    percentages: set[int] = field(default_factory=set)
    counts: set[int] = field(default_factory=set)
    field_totals: dict[str, list[int]] = field(default_factory=dict)  # by JSON key, its total in each merged source

    def merge_values(self, other: "SourceValues") -> None:
        self.keys |= other.keys
        self.numbers |= other.numbers
        self.amounts |= other.amounts
        self.percentages |= other.percentages
        self.counts |= other.counts
        for name, totals in other.field_totals.items():  # as in the total of several orders, each read by one call
            all_totals = self.field_totals.setdefault(name, [])
            all_totals += totals
            self.numbers.update(accumulate(reversed(all_totals[-MAX_SUM_TERMS:])))


def build_key(identifier: str) -> str:
    return _NON_ALPHANUMERIC.sub("", identifier.lower())


def list_key_parts(text: str) -> list[str]:
    """Return the alphanumeric runs of `text` that contain a digit, in lower case."""
    return _WORD_WITH_DIGIT.findall(text.lower())


def find_counts(text: str) -> set[int]:
    """Return the quantities in `text`, as in "3 bags", "x 3" or "both". Durations such as "10 days" are omitted."""
    return {_COUNT_BY_WORD.get(word) or int(word) for word in _COUNT.findall(text.lower())} - {0, 1}


@lru_cache(maxsize=1024)
def index_source(source: str) -> SourceValues:
    """Return the values in `source`, which is prose or JSON. The result is cached, so callers must not modify it."""
    values = SourceValues()
    try:
        data = orjson.loads(source)
    except orjson.JSONDecodeError:
        data = source
    _index_json(source if exceeds_max_depth(data) else data, values)
    return values


def _index_json(data: Any, values: SourceValues, name: str = "") -> None:
    if isinstance(data, dict):
        for key, item in data.items():
            if not key.replace("_", "").isalpha():
                _index_text(key, values)
            if (number := parse_number(item)) is not None:
                values.field_totals.setdefault(key, [0])[0] += round(number * 100)
            _index_json(item, values, key.lower())
    elif isinstance(data, list):
        values.amounts.update(_sum_columns(data))
        if 1 < len(data) <= MAX_COUNT and name:
            values.counts.add(len(data))
        for item in data:
            _index_json(item, values, name)
    elif type(data) in (int, float):
        hundredths = round(abs(data) * 100) if abs(data) < 1e30 else 0
        values.keys.add(str(abs(data)))
        values.numbers.add(hundredths)
        if "percent" in name or "pct" in name or ("rate" in name and 0 < data < 1):
            values.percentages.add(hundredths if data >= 1 else hundredths * 100)
        elif isinstance(data, int) and _QUANTITY_NAME.search(name) and data <= MAX_COUNT:
            values.counts.update([data] if data > 1 else [])
        else:
            values.amounts.add(hundredths // 100 if "cents" in name else hundredths)
            values.numbers.add(hundredths // 100)  # payment APIs give amounts in minor units
    elif isinstance(data, str):
        _index_text(data, values)


def _index_text(text: str, values: SourceValues) -> None:
    text = normalize_unicode(text)
    parts = list_key_parts(text)
    if not parts and "@" not in text:
        return
    values.keys.update(parts)
    for value in iter_text_values(text):
        if value.kind in ("identifier", "phone"):
            key = build_key(value.text)
            values.keys.update((key, key.lstrip("0") if value.kind == "phone" else key))  # also without a trunk prefix
        if value.kind == "percentage":
            values.percentages.add(value.hundredths)
        else:
            values.numbers.add(value.hundredths)
        if value.kind == "amount" or (
            value.kind == "number" and (value.text == text or value.hundredths > MAX_COUNT * 100)
        ):
            values.amounts.add(value.hundredths)


def _sum_columns(records: list[Any]) -> list[int]:
    """Return, times 100, the total of each numeric field of `records`."""
    totals: dict[str, int] = defaultdict(int)
    for record in records:
        for key, item in record.items() if isinstance(record, dict) else ():
            if (number := parse_number(item)) is not None:
                totals[key] += round(number * 100)
    return [abs(total) for total in totals.values()]
