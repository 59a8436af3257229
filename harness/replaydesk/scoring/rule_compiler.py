"""Compiles a rule into a function of a trace, so that its definition is interpreted once for all attempts.

A trace can be partial: a provider error truncated it, or an export omits a tool. A rule then passes or fails only if no
missing event could change its result.
"""

from dataclasses import replace
from functools import partial

from replaydesk.records.event_text import format_observation
from replaydesk.records.verdict import CheckStatus
from replaydesk.scoring.call_results import find_uncalled_tools
from replaydesk.scoring.check_context import CheckContext
from replaydesk.scoring.event_rules import compile_call_rule, compile_never_rule, compile_order_rule, compile_text_rule
from replaydesk.scoring.python_checks import run_python_check
from replaydesk.scoring.rule_context import (
    ALL_OF_PRECEDENCE,
    ANY_OF_PRECEDENCE,
    CompiledRule,
    RuleContext,
    RuleResult,
    combine_results,
)
from replaydesk.scoring.selection import CompiledSelector, UnknownValueError
from replaydesk.scoring.state_rules import StateRule
from replaydesk_common.json_paths import split_path
from replaydesk_scenarios.checks import Check, Rule, Selector

_OPPOSITE_STATUSES: dict[CheckStatus, CheckStatus] = {"pass": "fail", "fail": "pass"}


def compile_rule(rule: Rule) -> CompiledRule:
    evaluate = _compile_test(rule)
    if paths := rule.call_references:
        evaluate = _require_referenced_calls(paths, evaluate)
    if rule.if_:
        evaluate = _require_trigger(rule.if_, evaluate)

    def evaluate_rule(context: RuleContext) -> RuleResult:
        try:
            return evaluate(context)
        except UnknownValueError as error:
            return RuleResult("undecidable", f"{error} is not known")

    return evaluate_rule


def _compile_test(rule: Rule) -> CompiledRule:
    if rule.call:
        return compile_call_rule(rule.call, rule.times)
    if rule.never:
        return compile_never_rule(rule.never)
    if rule.order:
        return compile_order_rule(rule.order)
    if rule.state:
        parts: list[CompiledRule] = [StateRule(path, matcher).evaluate for path, matcher in rule.state.items()]
        return parts[0] if len(parts) == 1 else _combine_rules(ALL_OF_PRECEDENCE, parts)
    if rule.text:
        return compile_text_rule(rule.text)
    if rule.not_:
        return partial(_evaluate_negation, compile_rule(rule.not_))
    if isinstance(rule, Check) and rule.python and rule.code:
        return partial(_evaluate_python_check, rule.python, rule.code.digest)
    parts = [compile_rule(part) for part in rule.any_of or rule.all_of or ()]
    return _combine_rules(ANY_OF_PRECEDENCE if rule.any_of else ALL_OF_PRECEDENCE, parts)


def _combine_rules(precedence: tuple[CheckStatus, ...], parts: list[CompiledRule]) -> CompiledRule:
    return lambda context: combine_results(precedence, [evaluate(context) for evaluate in parts])


def _evaluate_negation(evaluate: CompiledRule, context: RuleContext) -> RuleResult:
    outcome = evaluate(context)
    return RuleResult(_OPPOSITE_STATUSES.get(outcome.result, outcome.result), outcome.observed, outcome.events)


def _evaluate_python_check(target: str, digest: str, context: RuleContext) -> RuleResult:
    if not context.is_complete:
        return context.undecidable_result
    check_context = CheckContext(context.case, context.trace, context.has_external_write(is_mocked=False))
    return RuleResult(*run_python_check(target, digest, check_context))


def _require_referenced_calls(paths: list[str], evaluate: CompiledRule) -> CompiledRule:
    """Return `evaluate`, made not to pass unless each tool that `paths` refer to has a successful call."""
    selector = CompiledSelector(Selector.model_construct(tool=[split_path(path)[1] for path in paths]))

    def evaluate_with_calls(context: RuleContext) -> RuleResult:
        if context.may_have_missing_events(selector):
            return context.undecidable_result  # a missing call could be the latest
        uncalled_tools, outcome = find_uncalled_tools(paths, context.scope), evaluate(context)
        if not uncalled_tools:
            return outcome
        reason = f"no successful {uncalled_tools[0]} call"
        if outcome.result == "pass":  # nothing was compared with a result
            return RuleResult("not_applicable", reason)
        return replace(outcome, observed=f"{reason}; {outcome.observed}")

    return evaluate_with_calls


def _require_trigger(definition: Selector, evaluate: CompiledRule) -> CompiledRule:
    """Return `evaluate`, made applicable only if an event matches `definition`."""
    selector = CompiledSelector(definition)

    def evaluate_conditional(context: RuleContext) -> RuleResult:
        if not (triggers := selector.select_events(context.events, context.scope)):
            if context.may_have_missing_events(selector):
                return context.undecidable_result
            return RuleResult("not_applicable", f"no {definition.description}")
        outcome = evaluate(context)
        if outcome.result != "fail":
            return outcome
        events = sorted({*outcome.events, *(number for number, _ in triggers)})
        return RuleResult("fail", f"{format_observation(triggers[0][1])}; {outcome.observed}", events)

    return evaluate_conditional
