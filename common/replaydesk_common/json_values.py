"""Conversion and loose comparison of JSON values."""

import re
from decimal import Decimal
from typing import Any

import orjson

MAX_JSON_DEPTH = 100  # well below the depth at which the serializers fail

_BOOLEAN_LITERALS = {"true": True, "yes": True, "false": False, "no": False}
_NUMBER_PATTERN = re.compile(r"-?(0|[1-9]\d*)(\.\d+)?")


def is_loosely_equal(a: Any, b: Any) -> bool:
    """Compare `a` and `b` with coercion.

    38 equals "38.00" and true equals "yes", but 7 is not "007" and true is not 1.
    """
    if type(a) is type(b) is str:  # fast path for the most frequent case
        return a == b or (a[-1:].isdigit() and parse_number(a) is not None and parse_number(a) == parse_number(b))
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(map(is_loosely_equal, a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(is_loosely_equal(item, b[key]) for key, item in a.items())
    if isinstance(a, bool) or isinstance(b, bool):
        return _BOOLEAN_LITERALS.get(str(a).lower()) is _BOOLEAN_LITERALS.get(str(b).lower())
    return bool(a == b) or (parse_number(a) is not None and parse_number(a) == parse_number(b))


def parse_number(value: Any) -> Decimal | None:
    is_numeric = type(value) in (int, float) or (isinstance(value, str) and _NUMBER_PATTERN.fullmatch(value))
    return Decimal(str(value)) if is_numeric else None


def exceeds_max_depth(value: Any, max_depth: int = MAX_JSON_DEPTH) -> bool:
    """Return whether `value` has more than `max_depth` levels of nested lists and dicts."""
    containers: list[Any] = [[value]]
    for _ in range(max_depth + 1):
        children = (container.values() if isinstance(container, dict) else container for container in containers)
        if not (containers := [item for items in children for item in items if type(item) in (dict, list)]):
            return False
    return True


def to_text(value: Any) -> str:
    return value if isinstance(value, str) else orjson.dumps(value).decode()


def to_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
