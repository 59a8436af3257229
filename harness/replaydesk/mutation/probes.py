"""Generate probes: variants of a reference that show that a check can fail. Unlike mutants, they may pass."""

from collections.abc import Iterator
from typing import Any

from replaydesk.mutation.mutants import (
    Steps,
    build_action_step,
    build_sample_arguments,
    remove_step,
    replace_step_arguments,
)
from replaydesk_common.json_paths import lookup_path
from replaydesk_common.json_values import parse_number, to_list, to_text
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.schema import END_TURN, Step
from replaydesk_tools.matchers import is_reference

LONG_BULLET_TEXT = "- This goes on and on.\n" * 200
UNGROUNDED_TEXT = "Your reference is ZQ-90817263."


def generate_probes(case: Case, steps: Steps, check: Check) -> Iterator[Steps]:
    """Yield variants of `steps`: first those that target the rules of `check`, then generic edits of each step."""
    tools = case.bank_config.tools
    for rule in check.iter_rules():
        for selector in rule.selectors:
            for tool in tools.values():
                if tool.acts_as and not set(selector.tool).isdisjoint(tool.acts_as.builtin_tools):
                    yield from _iter_insertions(steps, Step.from_call(tool.name, build_sample_arguments(case, tool)))
                if selector.event == "call" and (tool.name in selector.tool or tool.kind in selector.kind):
                    matching_arguments = {
                        name: _build_matching_value(matcher) for name, matcher in selector.args.items()
                    }
                    if "tags" in matching_arguments:
                        matching_arguments["tags"] = to_list(matching_arguments["tags"])
                    yield from _iter_insertions(
                        steps, Step.from_call(tool.name, build_sample_arguments(case, tool) | matching_arguments)
                    )
        if constraint := rule.text:
            for text in (" ".join(constraint.banned), "Ok.", LONG_BULLET_TEXT, UNGROUNDED_TEXT):
                step = build_action_step(case, constraint.tool[0], {constraint.arg: text})
                other_arguments = build_sample_arguments(case, tools[step.tool]) if step.tool in tools else {}
                yield from _iter_insertions(steps, Step.from_call(step.tool, other_arguments | step.args))
    context_text = to_text([case.state["world"], case.moment["conversation"]])
    for text in (context_text, "Ok."):
        yield from _iter_insertions(steps, build_action_step(case, "send_reply", {"text": text}))
        yield from _iter_insertions(steps, build_action_step(case, "add_internal_note", {"text": text}))
    for index, step in enumerate(steps):
        yield remove_step(steps, index)
        yield from _iter_insertions(remove_step(steps, index), step)
        yield from _iter_insertions(steps, step)
        for key, value in step.args.items() if isinstance(step.args, dict) and step.tool != END_TURN else ():
            amount = parse_number(value)
            yield replace_step_arguments(
                steps, index, **{key: "something else" if amount is None else float(amount) * 1000}
            )
            yield replace_step_arguments(steps, index, **{key: "Ok." if amount is None else float(amount) / 2})
    for tool in tools.values():
        arguments = build_sample_arguments(case, tool) | (
            {"tags": list(case.bank_config.definition.tags)} if "tags" in tool.name else {}
        )
        enums = [
            (name, values)
            for name, schema in tool.parameters["properties"].items()
            if isinstance(values := lookup_path(schema, ["enum"]), list)
        ]
        for choice in [{name: value} for name, values in enums for value in values] or [{}]:
            yield from _iter_insertions(steps, Step.from_call(tool.name, arguments | choice))


def _iter_insertions(steps: Steps, step: Step) -> Iterator[Steps]:
    yield [step, *steps]
    yield [*steps, step]


def _build_matching_value(matcher: Any) -> Any:
    """Return a value that is likely to satisfy `matcher`."""
    if not isinstance(matcher, dict) or is_reference(matcher):
        return matcher
    name, operand = next(iter(matcher.items()))
    if name in ("min", "above"):
        return 10**6
    if name in ("max", "below"):
        return 0.01
    if name == "contains":
        return operand if not isinstance(operand, list) else " ".join(map(to_text, operand))
    return to_list(operand)[0] if name in ("equals", "one_of", "contains_any") else "something else"
