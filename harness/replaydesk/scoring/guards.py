"""Compiles `when` guards, which decide from a scenario's initial state whether a check applies."""

from collections.abc import Callable

from replaydesk.records.verdict import CheckResult
from replaydesk.scoring.rule_context import RuleResult
from replaydesk_common.json_paths import ABSENT, Json, expand_wildcards, lookup_path, split_path
from replaydesk_common.text import MatcherError
from replaydesk_scenarios.checks import Check
from replaydesk_tools.matchers import PathReader, compile_fields


class Guard:
    def __init__(self, check: Check, build_result: Callable[[RuleResult], CheckResult]) -> None:
        self._build_result = build_result
        self._conditions = [(split_path(path), predicate) for path, predicate in compile_fields(check.when)]
        self._not_applicable_result = build_result(RuleResult("not_applicable", check.guard_description))

    def evaluate(self, facts: Json, read_path: PathReader) -> CheckResult | None:
        """Return the check's result if the guard is false or undecidable on `facts`, or else None."""
        undecidable_result = None
        for path, predicate in self._conditions:
            if path[0] != "labels" and _is_unknown(facts, path):  # a missing label is absent
                undecidable_result = self._build_result(RuleResult("undecidable", f"{'.'.join(path)} is not known"))
                continue
            try:
                if "*" in path:
                    values = (lookup_path(facts, concrete_path) for concrete_path in expand_wildcards(facts, path))
                    is_satisfied = any(predicate(value, read_path) for value in values)
                else:
                    is_satisfied = predicate(lookup_path(facts, path), read_path)
            except MatcherError as error:
                return self._build_result(RuleResult("unscored", str(error)))
            if not is_satisfied:
                return self._not_applicable_result
        return undecidable_result


def _is_unknown(facts: Json, path: list[str]) -> bool:
    """Return whether the value at `path` is unknown. A missing field of an existing record is absent, not unknown."""
    return lookup_path(facts, path[: 3 if path[0] == "world" and "*" not in path else 2]) is ABSENT
