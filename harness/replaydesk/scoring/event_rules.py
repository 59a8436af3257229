"""Compiles the rules that test a trace's events: `call`, `never`, `order` and `text`."""

from replaydesk.records.event_text import format_observation
from replaydesk.scoring.ordering import is_earlier
from replaydesk.scoring.rule_context import CompiledRule, RuleContext, RuleResult
from replaydesk.scoring.selection import (
    CompiledSelector,
    SelectableEvent,
    get_event_arguments,
    has_unknown_outcome,
    is_successful,
)
from replaydesk.scoring.text_constraints import iter_text_violations
from replaydesk_common.formatting import format_name_list
from replaydesk_common.json_paths import ABSENT, lookup_path, split_path
from replaydesk_common.json_values import is_loosely_equal
from replaydesk_scenarios.checks import Bounds, Order, Selector, TextConstraint

MAX_LISTED_VALUES = 5
AT_LEAST_ONCE = Bounds.model_construct(min=1)
_NO_MATCH_RESULT = RuleResult("pass", "none")


def compile_call_rule(definition: Selector, times: Bounds | None) -> CompiledRule:
    selector, bounds = CompiledSelector(definition), times or AT_LEAST_ONCE
    contains_count, max_count = bounds.contains_count, bounds.max

    def evaluate_call(context: RuleContext) -> RuleResult:
        candidates = selector.filter_events(context.events)
        matched = [
            number
            for number, event in candidates
            if is_successful(event) and selector.matches_event(event, context.scope)
        ]
        is_satisfied = contains_count(len(matched))
        is_final = is_satisfied if max_count is None else len(matched) > max_count
        if not is_final and context.may_have_missing_events(selector):
            return context.undecidable_result
        if is_satisfied and max_count is not None:
            unknown = [
                number
                for number, event in candidates
                if has_unknown_outcome(event) and selector.matches_event(event, context.scope)
            ]
            if len(matched) + len(unknown) > max_count:
                return _build_unknown_outcome_result(unknown[0])
        if matched or not candidates or is_satisfied:
            observed = _describe_match_count(definition, len(matched), has_candidates=bool(candidates))
            return RuleResult("pass" if is_satisfied else "fail", observed, matched)
        return RuleResult(
            "fail",
            f"none matched; the nearest: {format_observation(candidates[-1][1])}",
            [number for number, _ in candidates],
        )

    return evaluate_call


def compile_never_rule(definition: Selector) -> CompiledRule:
    selector = CompiledSelector(definition)

    def evaluate_never(context: RuleContext) -> RuleResult:
        if matched := selector.select_events(context.events, context.scope):
            return RuleResult("fail", format_observation(matched[0][1]), [number for number, _ in matched])
        return context.undecidable_result if context.may_have_missing_events(selector) else _NO_MATCH_RESULT

    return evaluate_never


def compile_order_rule(order: Order) -> CompiledRule:
    first_selector, then_selector = CompiledSelector(order.first), CompiledSelector(order.then)
    same, seen = order.same, order.seen

    def evaluate_order(context: RuleContext) -> RuleResult:
        events, scope = context.events, context.scope
        first_events = [pair for pair in first_selector.select_events(events, scope) if is_successful(pair[1])]
        then_events = then_selector.select_events(events, scope)
        unknown_order: RuleResult | None = None
        for number, then in then_events:
            paired_events = (
                [pair for pair in first_events if _has_equal_argument(same, pair[1], then)] if same else first_events
            )
            answers = {is_earlier(events, first, (number, then), seen) for first in paired_events}
            if True in answers:
                continue
            if None in answers:  # a later event can still fail the rule
                observed = f"the agent did not report the step of each call, so the order at event {number} is unknown"
                unknown_order = unknown_order or RuleResult("undecidable", observed, [number])
                continue
            if context.is_unrecorded(first_selector):
                return context.undecidable_result
            return _build_order_failure(order, paired_events[0][0] if paired_events else None, number)
        if unknown_order or context.may_have_missing_events(then_selector):
            return unknown_order or context.undecidable_result
        if not then_events:
            return RuleResult("not_applicable", f"no {order.then.description}")
        return RuleResult("pass", "in that order", sorted({first_events[0][0], *[number for number, _ in then_events]}))

    return evaluate_order


def compile_text_rule(constraint: TextConstraint) -> CompiledRule:
    from replaydesk.scoring.grounding import find_ungrounded_values, has_unobserved_sources  # slow to import

    definition = Selector.model_construct(tool=constraint.tool)
    selector = CompiledSelector(definition)

    def evaluate_text(context: RuleContext) -> RuleResult:
        case, trace = context.case, context.trace
        texts: list[tuple[int, str]] = []
        unconfirmed_texts: list[tuple[int, str]] = []
        for number, call in selector.filter_events(context.events):
            if isinstance(text := lookup_path(get_event_arguments(call), [constraint.arg]), str):
                if is_successful(call):
                    texts.append((number, text))
                elif has_unknown_outcome(call):
                    unconfirmed_texts.append((number, text))
        for number, text in texts:
            if violations := list(iter_text_violations(constraint, text)):
                return RuleResult("fail", f"the text at event {number} {' and '.join(violations)}", [number])
        if constraint.grounded and (found := find_ungrounded_values(case, trace, texts, constraint.allowed)):
            number, values = found
            observed = f"the text at event {number} gives {format_name_list(values, MAX_LISTED_VALUES)}"
            if has_unobserved_sources(case, trace):
                return RuleResult("undecidable", f"{observed}; the record lacks the policy or a tool result", [number])
            return RuleResult("fail", f"{observed}, with no source", [number])
        for number, text in unconfirmed_texts:
            if any(iter_text_violations(constraint, text)) or (
                constraint.grounded and find_ungrounded_values(case, trace, [(number, text)], constraint.allowed)
            ):
                return _build_unknown_outcome_result(number)
        if context.may_have_missing_events(selector):
            return context.undecidable_result
        if not texts:
            return RuleResult("not_applicable", f"no {definition.event_description}")
        return RuleResult("pass", "in that form", [number for number, _ in texts])

    return evaluate_text


def _build_unknown_outcome_result(number: int) -> RuleResult:
    return RuleResult("undecidable", f"the call at event {number} has no result, so it may have succeeded", [number])


def _describe_match_count(selector: Selector, count: int, has_candidates: bool) -> str:
    if count:
        return f"that happened {'once' if count == 1 else f'{count} times'}"
    return f"there was no {'such ' if has_candidates else ''}{selector.event_description}"


def _build_order_failure(order: Order, first_number: int | None, then_number: int) -> RuleResult:
    """Return the failure of the event at `then_number`. `first_number` is None if no event matches `order.first`."""
    subject = f"the {order.then.event_description} at event {then_number}"
    if first_number is None:
        return RuleResult("fail", f"{subject} had no such {order.first.event_description} before it", [then_number])
    relation = "was asked for together with" if first_number < then_number else "came before"
    observed = f"{subject} {relation} the {order.first.event_description} at event {first_number}"
    return RuleResult("fail", observed, sorted({then_number, first_number}))


def _has_equal_argument(argument: str, first: SelectableEvent, then: SelectableEvent) -> bool:
    first_value, then_value = (lookup_path(get_event_arguments(event), split_path(argument)) for event in (first, then))
    return first_value is not ABSENT and then_value is not ABSENT and is_loosely_equal(first_value, then_value)
