"""Compiles `state` rules, which test the final ticket and world."""

from functools import partial
from typing import Any

from replaydesk.records.event_text import format_observed_value
from replaydesk.scoring.rule_context import (
    ALL_OF_PRECEDENCE,
    RuleContext,
    RuleResult,
    combine_results,
)
from replaydesk.scoring.selection import UnknownValueError, require_known_value
from replaydesk_common.json_paths import ABSENT, Json, expand_wildcards, lookup_path, split_path
from replaydesk_common.json_values import to_list
from replaydesk_tools.helpdesk import WRITE_TOOLS_BY_FIELD
from replaydesk_tools.matchers import compile_matcher

_APPEND_ONLY_KEYS = ("ticket.notes", "ticket.replies")


class StateRule:
    """The test of one path of a `state` rule."""

    def __init__(self, path: str, matcher: Any) -> None:
        self._path, self._pattern = path, split_path(path)
        self._predicate, self._literals = compile_matcher(matcher), _list_literals(matcher)
        self._state_key = ".".join(self._pattern[:2])
        self._ticket_field = self._pattern[1] if path.startswith("ticket.") else None

    def evaluate(self, context: RuleContext) -> RuleResult:
        key, pattern = self._state_key, self._pattern
        if not context.is_complete or self._is_ticket_field_unknown(context) or self._is_world_unknown(context):
            return context.undecidable_result
        writes = context.writes_by_key.get(key, {})
        write_numbers = list(writes)
        if len(writes) > 1 and key not in _APPEND_ONLY_KEYS and len({call.origin for call in writes.values()}) > 1:
            return RuleResult("undecidable", f"both a mocked call and a reported call changed {key}", write_numbers)
        if pattern[0] == "world" and context.has_external_write(is_mocked=bool(writes)):
            return RuleResult("undecidable", "the agent ran a tool itself, and its effect on the world is unknown")
        if "*" not in pattern:
            return self._evaluate_value(context.scope, pattern, [], write_numbers)
        results = []
        for concrete_path in expand_wildcards(context.scope, pattern):
            wildcard_keys = [name for name, part in zip(concrete_path, pattern, strict=True) if part == "*"]
            results.append(self._evaluate_value(context.scope, concrete_path, wildcard_keys, write_numbers))
        if not results:
            return RuleResult("not_applicable", f"nothing at {self._path}")
        return combine_results(ALL_OF_PRECEDENCE, results)

    def _is_ticket_field_unknown(self, context: RuleContext) -> bool:
        if (name := self._ticket_field) is None:
            return False
        return name not in context.scope["ticket"] or (
            context.has_unobserved_tools
            and name in WRITE_TOOLS_BY_FIELD
            and context.trace.has_unobserved_tools(WRITE_TOOLS_BY_FIELD[name])
        )

    def _is_world_unknown(self, context: RuleContext) -> bool:
        """Return whether `context.trace` may omit a write to the world, or the export omits the collection."""
        if self._pattern[0] != "world":
            return False
        # Only a declared tool can create a collection, so without one a missing collection was not exported.
        is_exported_only = context.case.scenario.source is not None and not context.case.bank_config.definition.tools
        is_missing = "*" not in self._state_key and lookup_path(context.scope, self._pattern[:2]) is ABSENT
        return context.trace.observed is not None or (is_exported_only and is_missing)

    def _evaluate_value(self, scope: Json, path: list[str], wildcard_keys: list[str], events: list[int]) -> RuleResult:
        value, read_path = lookup_path(scope, path), partial(_read_relative_path, scope, wildcard_keys)
        is_satisfied = self._predicate(value, read_path)
        # If the initial tags are unknown, they may include any literal in the matcher.
        has_unknown_tags = self._ticket_field == "tags" and "tags" not in scope["before"]["ticket"]
        if has_unknown_tags and is_satisfied != self._predicate([*to_list(value), *self._literals], read_path):
            raise UnknownValueError("ticket.tags")
        value_text = "absent" if value is ABSENT else format_observed_value(value)
        return RuleResult("pass" if is_satisfied else "fail", f"{'.'.join(path)} is {value_text}", events)


def _read_relative_path(scope: Json, wildcard_keys: list[str], path: str) -> Any:
    """Return the value at `path` in `scope`, substituting `wildcard_keys` for its wildcards in order."""
    parts = split_path(path)
    if wildcard_keys:
        items = iter(wildcard_keys)
        parts = [next(items, part) if part == "*" else part for part in parts]
    return require_known_value(path, lookup_path(scope, parts))


def _list_literals(matcher: Any) -> list[Any]:
    children = matcher.values() if isinstance(matcher, dict) else matcher if isinstance(matcher, list) else None
    return [matcher] if children is None else [text for item in children for text in _list_literals(item)]
