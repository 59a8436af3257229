"""Matchers. A matcher is a literal value, or a mapping of operators that must all be satisfied."""

import operator
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import repeat
from typing import Annotated, Any

import orjson
from pydantic import AfterValidator

from replaydesk_common.config_model import validate_pattern
from replaydesk_common.json_paths import ABSENT, Json, lookup_path, split_path
from replaydesk_common.json_values import is_loosely_equal, parse_number, to_list, to_text
from replaydesk_common.text import MatcherError, contains_substring, matches_pattern

BOUND_OPERATORS = {"min": operator.ge, "max": operator.le, "above": operator.gt, "below": operator.lt}
OPERATOR_PHRASES = {
    "equals": "is",
    "contains": "contains",
    "contains_any": "contains any of",
    "one_of": "is one of",
    "regex": "matches",
    "min": "is at least",
    "max": "is at most",
    "above": "is above",
    "below": "is below",
}
OPERATORS = {*OPERATOR_PHRASES, "present", "not"}
PathReader = Callable[[str], Any]
Predicate = Callable[[Any, PathReader], bool]


def compile_matcher(matcher: Any) -> Predicate:
    """Return a function that tests a value against `matcher`, given a reader for `{from: PATH}` references."""
    if not isinstance(matcher, dict) or is_reference(matcher):
        return _bind_operand(_matches_literal, matcher)
    predicates = [_compile_operator(name, operand) for name, operand in matcher.items()]
    if len(predicates) == 1:
        return predicates[0]
    return lambda value, read_path: all(predicate(value, read_path) for predicate in predicates)


def compile_fields(matchers: Json) -> Iterator[tuple[str, Predicate]]:
    return ((path, compile_matcher(matcher)) for path, matcher in matchers.items())


def matches_compiled_fields(
    fields: Iterable[tuple[str, Predicate]], data: Any, read_path: PathReader, args: Any = None
) -> bool:
    return all(predicate(lookup_path(data, split_path(path, args)), read_path) for path, predicate in fields)


def matches_fields(matchers: Json, data: Any, read_path: PathReader, args: Any = None) -> bool:
    return matches_compiled_fields(compile_fields(matchers), data, read_path, args)


def build_path_reader(scope: Json, args: Any = None) -> PathReader:
    """Return a function that looks up a path in `scope`, with the call's `args` under the key "args"."""
    return lambda path: lookup_path(scope | {"args": args}, split_path(path, args))


def is_reference(value: Any) -> bool:
    return isinstance(value, dict) and len(value) == 1 and isinstance(value.get("from"), str)


def iter_references(data: Any) -> Iterator[str]:
    """Yield the PATH of each `{from: PATH}` reference in `data`."""
    if is_reference(data):
        yield data["from"]
    elif isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            yield from iter_references(item)


def resolve_references(value: Any, read_path: PathReader) -> Any:
    """Return `value` with each `{from: PATH}` reference replaced by its target, or by None if that is absent."""
    if is_reference(value):
        referenced_value = read_path(value["from"])
        return None if referenced_value is ABSENT else referenced_value
    if isinstance(value, dict):
        return {key: resolve_references(item, read_path) for key, item in value.items()}
    return [resolve_references(item, read_path) for item in value] if isinstance(value, list) else value


def describe_matcher(matcher: Any) -> str:
    """Return `matcher` as an English predicate, such as "is at most 3", to follow a field name."""
    if not isinstance(matcher, dict) or is_reference(matcher):
        return f"is {_format_operand(matcher)}"
    return " and ".join(_describe_operator(name, operand) for name, operand in matcher.items())


def validate_matcher(matcher: Any) -> Any:
    if not isinstance(matcher, dict) or is_reference(matcher):
        return matcher
    if not matcher:
        raise ValueError("an empty matcher accepts any value; specify a value or an operator")
    for name, operand in matcher.items():
        if name not in OPERATORS:
            nearest = get_close_matches(name, OPERATORS, n=1)
            hint = f"Did you mean '{nearest[0]}'?" if nearest else "To match an object, write {equals: {…}}."
            raise ValueError(f"unknown matcher '{name}'. {hint}")
        if name == "not":
            validate_matcher(operand)
        elif name == "regex":
            validate_pattern(str(operand))
        elif name in BOUND_OPERATORS and parse_number(operand) is None and not is_reference(operand):
            raise ValueError(f"operator '{name}' requires a number, got {operand!r}")
        elif name != "equals" and operand in (None, "", []):
            raise ValueError(f"operator '{name}' requires a non-empty operand, got {operand!r}")
    return matcher


Matcher = Annotated[Any, AfterValidator(validate_matcher)]
FieldMatchers = dict[str, Matcher]


def _describe_operator(name: str, operand: Any) -> str:
    if name == "present":
        return "is set" if is_loosely_equal(operand, True) else "is empty"
    if name != "not":
        return f"{OPERATOR_PHRASES[name]} {_format_operand(operand)}"
    description = describe_matcher(operand)
    return (
        f"is not {description[3:]}"
        if description.startswith("is ") and " and " not in description
        else f"not ({description})"
    )


def _format_operand(operand: Any) -> str:
    return str(operand["from"]) if is_reference(operand) else orjson.dumps(operand).decode()


def _matches_literal(expected: Any, value: Any) -> bool:
    """Match `value` against a literal. Two lists compare unordered; a list and a scalar compare by membership."""
    if isinstance(expected, list) and isinstance(value, list):
        return len(expected) == len(value) and all(
            _contains_item(a, item) for a, b in ((expected, value), (value, expected)) for item in b
        )
    if isinstance(expected, list) or isinstance(value, list):
        return any(
            is_loosely_equal(expected_item, actual_item)
            for expected_item in to_list(expected)
            for actual_item in to_list(value)
        )
    return is_loosely_equal(expected, value)


def _compile_operator(name: str, operand: Any) -> Predicate:
    if name == "not":
        predicate = compile_matcher(operand)
        return lambda value, read_path: not predicate(value, read_path)
    return _bind_operand(_COMPARISONS[name], operand)


def _bind_operand(compare: Callable[[Any, Any], bool], operand: Any) -> Predicate:
    """Return a predicate that calls `compare(operand, value)`, with references resolved and ABSENT replaced by None."""
    if isinstance(operand, dict | list) and list(iter_references(operand)):
        return lambda value, read: compare(resolve_references(operand, read), None if value is ABSENT else value)
    return lambda value, _: compare(operand, None if value is ABSENT else value)


def _matches_bound(name: str, operand: Any, value: Any) -> bool:
    amount, bound = parse_number(value), parse_number(operand)
    if bound is None and operand is not None:
        raise MatcherError(f"operator '{name}' requires a number, got {operand!r}")
    return amount is not None and bound is not None and bool(BOUND_OPERATORS[name](amount, bound))


def _contains_item(value: Any, item: Any) -> bool:
    if isinstance(value, list | dict):
        return any(map(is_loosely_equal, value, repeat(item)))
    return value is not None and item is not None and contains_substring(to_text(value), to_text(item))


# Each takes the operand and the value.
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "equals": is_loosely_equal,
    "contains": lambda operand, value: all(_contains_item(value, item) for item in to_list(operand)),
    "contains_any": lambda operand, value: any(_contains_item(value, item) for item in to_list(operand)),
    "one_of": lambda operand, value: any(map(is_loosely_equal, to_list(operand), repeat(value))),
    "regex": lambda operand, value: value is not None and matches_pattern(str(operand), to_text(value)),
    "present": lambda operand, value: is_loosely_equal(operand, value not in (None, "", [], {})),
    **{name: partial(_matches_bound, name) for name in BOUND_OPERATORS},
}
