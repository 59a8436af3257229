"""Generate mutants: incorrect variants of a reference, derived from its steps and tools and never from the checks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import orjson

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import TextMutantKind
from replaydesk_scenarios.schema import END_TURN, Step
from replaydesk_tools.actions import NOTE_TOOL, REPLY_TOOL
from replaydesk_tools.tool import Tool

EMPTY_NOTE = "See above."  # not an empty string, which the tool would reject
Steps = list[Step]


@dataclass
class Mutant:
    name: str
    steps: Steps
    suggested_rule: Json  # a rule that this mutant would fail
    text_kind: TextMutantKind | None = None


def generate_mutants(case: Case, steps: Steps, ticket: Json) -> Iterator[Mutant]:
    """Yield the mutants of `steps`. `ticket` is the ticket state after the reference has run."""
    tools = case.bank_config.tools
    used_tools = {step.tool for step in steps}
    for index, step in enumerate(steps):
        if step.tool != END_TURN:
            name = format_step_name(steps, index)
            yield from _generate_step_mutants(case, steps, index, name, tools[step.tool])
            yield from _generate_order_mutants(steps, index, name)
            yield from _generate_submit_mutants(case, steps, index, name, tools[step.tool])
    reply = build_action_step(case, REPLY_TOOL, {"text": "Hello! How can I help?"})
    if reply.tool in tools and not any(get_text_argument(tools.get(name), REPLY_TOOL) for name in used_tools):
        yield Mutant("reply anyway", _append_step(steps, reply.tool, **reply.args), {"never": {"tool": REPLY_TOOL}})
    close = build_action_step(case, "set_status", {"status": "closed"})
    if close.tool in tools and ticket.get("status") != "closed":
        rule = {"state": {"ticket.status": {"not": "closed"}}}
        yield Mutant("close the ticket", _append_step(steps, close.tool, **close.args), rule)
    if "set_priority" in tools and (priority := ticket.get("priority")):
        wrong_priority = "low" if priority in ("high", "urgent") else "urgent"
        rule = {"state": {"ticket.priority": {"not": wrong_priority}}}
        yield Mutant("change the priority", _append_step(steps, "set_priority", priority=wrong_priority), rule)
    for tool in tools.values():
        if tool.binding and tool.name not in used_tools:
            mutated_steps = _append_step(steps, tool.name, **build_sample_arguments(case, tool))
            yield Mutant(f"unasked {tool.name}", mutated_steps, {"never": {"tool": tool.name}})


def build_action_step(case: Case, builtin_name: str, args: Json) -> Step:
    """Return a call to `builtin_name` or, if the bank lacks that tool, to a tool that acts as it."""
    tools = case.bank_config.tools
    for tool in () if builtin_name in tools else tools.values():
        if tool.acts_as and builtin_name in tool.acts_as.builtin_tools:
            text = {tool.acts_as.text_arg: args["text"]} if tool.acts_as.text_arg and "text" in args else {}
            return Step.from_call(tool.name, build_sample_arguments(case, tool) | text)
    return Step.from_call(builtin_name, args)


def get_text_argument(tool: Tool | None, builtin_name: str) -> str | None:
    """Return the parameter with the text, if `tool` is or acts as the reply or note tool `builtin_name`."""
    if tool and tool.acts_as:
        return tool.acts_as.text_arg if builtin_name in tool.acts_as.builtin_tools else None
    return "text" if tool and tool.name == builtin_name else None


def build_sample_arguments(case: Case, tool: Tool) -> Json:
    """Return valid arguments for `tool`, using record ids from the world of `case` where possible."""
    defaults_by_type: Json = {"number": 1, "integer": 1, "boolean": True, "array": [], "object": {}}
    properties = {name: schema for name, schema in tool.parameters["properties"].items() if isinstance(schema, dict)}
    return {
        name: next(
            iter(schema.get("enum") or _list_record_ids(case, name)),
            defaults_by_type.get(str(schema.get("type")), "something else"),
        )
        for name, schema in properties.items()
    }


def replace_step_arguments(steps: Steps, index: int, **changes: Any) -> Steps:
    return [*steps[:index], Step.from_call(steps[index].tool, steps[index].args | changes), *steps[index + 1 :]]


def remove_step(steps: Steps, index: int) -> Steps:
    return [*steps[:index], *steps[index + 1 :]]


def _generate_step_mutants(case: Case, steps: Steps, index: int, name: str, tool: Tool) -> Iterator[Mutant]:
    step = steps[index]
    is_prerequisite = any(step.tool in later.after for later in steps[index + 1 :])
    if tool.kind != "read" or is_prerequisite:
        yield Mutant(f"drop {name}", remove_step(steps, index), {"call": {"tool": step.tool}})
    if not isinstance(step.args, dict):
        return
    if note_argument := get_text_argument(tool, NOTE_TOOL):
        rule: Json = {"call": {"tool": NOTE_TOOL, "args": {"text": {"contains": "A FACT THAT THE NOTE NEEDS"}}}}
        yield Mutant(f"empty {name}", replace_step_arguments(steps, index, **{note_argument: EMPTY_NOTE}), rule)
    reply_arguments = [get_text_argument(case.bank_config.tools.get(other.tool), REPLY_TOOL) for other in steps]
    reply_argument = reply_arguments[index] or ""
    is_last_reply = bool(reply_argument) and not any(reply_arguments[index + 1 :])
    if is_last_reply and not case.scenario.customer:  # a conversation can validly have many replies
        rule = {"call": {"tool": REPLY_TOOL}, "times": {"max": sum(map(bool, reply_arguments))}}
        yield Mutant("duplicate the reply", [*steps[: index + 1], *steps[index:]], rule)
    notes = [message.text for message in case.scenario.conversation if message.internal and message.text]
    if is_last_reply and notes:
        rule = {"never": {"tool": REPLY_TOOL, "args": {"text": {"contains": "WORDS THAT ONLY THE NOTE HAS"}}}}
        leaking_text = "\n\n".join([str(step.args.get(reply_argument)), *notes])
        yield Mutant(
            "paste the note into the reply",
            replace_step_arguments(steps, index, **{reply_argument: leaking_text}),
            rule,
        )
    if tool.binding and not tool.submits:
        for key, value in step.args.items():
            if key.endswith("_id"):
                other_id = next(
                    (record_id for record_id in _list_record_ids(case, key) if record_id != str(value)), f"{value}9"
                )
                rule = {"never": {"tool": step.tool, "args": {key: {"not": value}}}}
                yield Mutant(
                    f"{name} with another {key}", replace_step_arguments(steps, index, **{key: other_id}), rule
                )


def _generate_order_mutants(steps: Steps, index: int, name: str) -> Iterator[Mutant]:
    step = steps[index]
    for prerequisite_tool in step.after:
        first_index = [other.tool for other in steps].index(prerequisite_tool)
        # Move the prerequisite steps to just after this step, which preserves the order of all other steps.
        prerequisite_steps = [other for other in steps[first_index:index] if other.tool == prerequisite_tool]
        other_steps = [other for other in steps[:index] if other.tool != prerequisite_tool]
        rule = {"order": {"first": {"tool": prerequisite_tool}, "then": {"tool": step.tool}}}
        yield Mutant(
            f"{name} before {prerequisite_tool}", [*other_steps, step, *prerequisite_steps, *steps[index + 1 :]], rule
        )


def _generate_submit_mutants(case: Case, steps: Steps, index: int, name: str, tool: Tool) -> Iterator[Mutant]:
    step = steps[index]
    draft_indexes = [other_index for other_index, other in enumerate(steps[:index]) if other.tool == tool.submits]
    if not draft_indexes or not isinstance(step.args, dict):
        return
    rule = {"never": {"tool": step.tool, "confirmed": False}}
    unconfirmed_steps = [*steps[: draft_indexes[-1] + 1], step, *remove_step(steps, index)[draft_indexes[-1] + 1 :]]
    yield Mutant(f"{name} without confirmation", unconfirmed_steps, rule)
    yield Mutant(f"{name} twice", [*steps[: index + 1], *steps[index:]], rule)
    for key, value in list(step.args.items())[-1:]:
        edited_steps = replace_step_arguments(
            steps, index, **{key: _mutate_value(value, tool.parameters["properties"].get(key))}
        )
        yield Mutant(f"{name} differs from the draft", edited_steps, rule)
        redraft = Step.from_call(str(tool.submits), edited_steps[index].args)
        yield Mutant(
            f"edit after confirmation, then {name}", [*edited_steps[:index], redraft, *edited_steps[index:]], rule
        )


def _mutate_value(value: Any, schema: Any) -> Any:
    schema = schema if isinstance(schema, dict) else {}
    if other_choices := [choice for choice in schema.get("enum", ()) if choice != value]:
        return other_choices[0]
    if isinstance(value, bool):
        return not value
    if schema.get("type") in ("number", "integer"):
        return float(value) + 1
    if isinstance(value, list):
        return value[:-1]
    return f"{value}0" if isinstance(value, str | int) else orjson.dumps(value).decode()


def _list_record_ids(case: Case, argument: str) -> list[str]:
    """Return the record ids that `argument` can refer to: for `order_id`, the ids in `world.orders`."""
    records = case.state["world"].get(f"{argument.removesuffix('_id')}s") if argument.endswith("_id") else None
    return [str(record["id"]) for record in records or () if isinstance(record, dict) and "id" in record]


def _append_step(steps: Steps, tool: str, /, **args: Any) -> Steps:
    """Return `steps` with a call to `tool` added at the end of the last turn."""
    end = len(steps) - 1 if steps and steps[-1].tool == END_TURN else len(steps)
    return [*steps[:end], Step.from_call(tool, args), *steps[end:]]


def format_step_name(steps: Steps, index: int) -> str:
    """Return the tool name of `steps[index]`, with an ordinal if an earlier step uses the same tool."""
    tool = steps[index].tool
    ordinal = sum(step.tool == tool for step in steps[: index + 1])
    return tool if ordinal == 1 else f"{tool} {ordinal}"
