"""Compiles each check once for its bank, and evaluates guards once for each case and mode."""

from functools import cached_property, lru_cache

from replaydesk.records.event_text import format_observed_value
from replaydesk.records.verdict import SHARE_BY_STATUS, CheckResult
from replaydesk.scoring.guards import Guard
from replaydesk.scoring.rule_compiler import compile_rule
from replaydesk.scoring.rule_context import RuleContext, RuleResult
from replaydesk_common.json_paths import ABSENT, lookup_path, split_path
from replaydesk_common.text import MatcherError
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.checks import Check, describe_path
from replaydesk_scenarios.schema import Mode
from replaydesk_tools.matchers import build_path_reader, iter_references

MAX_CACHED_CASES = 1024  # as many as a run keeps parsed


class CompiledCheck:
    def __init__(self, check: Check) -> None:
        self.id, self.role, self.is_judged = check.id, check.role, bool(check.judge)
        self._expected, self._group, self._weight = check.expected, check.group, check.weight
        self._evaluate_rule = compile_rule(check)
        self._has_call_references = check.has_call_references
        self._references = list(dict.fromkeys(iter_references(check.scoring_fields)))
        self.guard = Guard(check, self.build_result) if check.when else None

    @cached_property
    def not_judged_result(self) -> CheckResult:
        """The result without a judgment. Verdicts share it, so it must not be modified."""
        return self.build_result(RuleResult("not_judged", "needs a judge"))

    def evaluate(self, context: RuleContext) -> CheckResult:
        """Evaluate the rule on `context`.

        On failure, append the values of its `{from: PATH}` references to `observed`.
        """
        if self._has_call_references:
            context.add_calls_to_scope()
        try:
            result = self.build_result(self._evaluate_rule(context))
        except MatcherError as error:
            return self.build_result(RuleResult("unscored", str(error)))
        if result.result == "fail" and self._references:
            values = [
                f"{describe_path(path)} is {format_observed_value(value)}"
                for path in self._references
                if (value := lookup_path(context.scope, split_path(path))) is not ABSENT
            ]
            result.observed += f" (where {', '.join(values)})" if values else ""
        return result

    def build_result(self, outcome: RuleResult) -> CheckResult:
        return CheckResult(
            self.id,
            self.role,
            outcome.result,
            self._expected,
            outcome.observed,
            list(outcome.events),
            self._group,
            self._weight,
            "judge" if self.is_judged else "rule",
            SHARE_BY_STATUS.get(outcome.result),
        )


@lru_cache(maxsize=64)
def _compile_bank_checks(bank_config: ResolvedBankConfig) -> dict[str, CompiledCheck]:
    return {check.id: CompiledCheck(check) for check in bank_config.definition.checks}


@lru_cache(maxsize=MAX_CACHED_CASES)
def compile_checks(case: Case) -> dict[str, CompiledCheck]:
    """Return the compiled form of `case.checks`, by id and in the same order."""
    return _compile_bank_checks(case.bank_config) | {check.id: CompiledCheck(check) for check in case.scenario.checks}


@lru_cache(maxsize=MAX_CACHED_CASES)
def evaluate_guards(case: Case, mode: Mode) -> dict[str, CheckResult]:
    """Return, by check id, the result of each check whose `when` guard excludes it from evaluation.

    Verdicts share these results, so they must not be modified.
    """
    facts = case.facts | {"mode": mode}
    read_path = build_path_reader(facts)
    return {
        check.id: result
        for check in compile_checks(case).values()
        if check.guard and (result := check.guard.evaluate(facts, read_path))
    }
