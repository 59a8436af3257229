"""Convert recorded tool calls to a scenario's `answers`, each valid only in the state in which it was recorded.

A recorded write sets a flag under `world.recorded_writes`. The response to a call that it may affect requires the
flag to be set if the call was recorded after the write, and to be absent otherwise.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Literal

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.capture.moments import Moment
from replaydesk_scenarios.case import UNRECORDED_RESULT
from replaydesk_scenarios.transcripts.ticket import RecordedCall, Ticket, TicketEvent
from replaydesk_tools.actions import ActsAs

# `scratchpad` has no effect and a constant result. `unknown` may both depend on its free text and modify state.
Access = Literal["read", "write", "scratchpad", "unknown"]
VERBS_BY_ACCESS: dict[Access, str] = {
    "read": "get list find search look lookup fetch read check query track view show retrieve describe calculate "
    "compute estimate count ask",
    "write": "add create set update change modify edit cancel delete remove refund return exchange book send submit "
    "apply issue transfer escalate handoff assign close reset enable disable pause suspend resume reply",
    "scratchpad": "think",
}
ACCESS_BY_VERB = {verb: access for access, verbs in VERBS_BY_ACCESS.items() for verb in verbs.split()}
QUERY_PARAMETERS = {"query", "q", "question", "keywords"}
MIN_FREE_TEXT_WORDS = 4  # an argument with this many words is free text, which no other agent will reproduce
ABSENT_MATCHER = {"present": False}
_NAME_WORD_PATTERN = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_TOKEN_PATTERN = re.compile(r"\w[\w@.-]+\w")


def build_tool_declarations(ticket: Ticket) -> list[Json]:
    """Return the tools in `ticket.tools`, plus a declaration inferred from the arguments of any other called tool."""
    tools = {tool["name"]: tool for tool in ticket.tools}
    declared_names = set(tools)
    for call in (call for event in ticket.events for call in event.calls if call.tool not in declared_names):
        schema = {"type": "object", "properties": {}, "additionalProperties": True}
        properties = tools.setdefault(call.tool, {"name": call.tool, "parameters": schema})["parameters"]["properties"]
        properties |= {name: {} for name in call.args} if isinstance(call.args, dict) else {}
    return [_complete_declaration(tool, ticket.actions.get(name)) for name, tool in tools.items()]


def _complete_declaration(tool: Json, acts_as: ActsAs | None) -> Json:
    """Return `tool` with its default response. A helpdesk action needs no recording, because its effect is known."""
    if acts_as is None:
        return tool | {"returns": dict(UNRECORDED_RESULT)}
    parameters, text_arg = tool["parameters"], acts_as.text_arg
    if text_arg and parameters.get("additionalProperties"):  # an inferred schema has only the arguments seen so far
        parameters = parameters | {"properties": {text_arg: {}} | parameters.get("properties", {})}
    fields = {"parameters": parameters, "kind": "write", "acts_as": acts_as.action}
    return tool | fields | ({"text_arg": text_arg} if text_arg else {})


def infer_access(declaration: Json) -> Access:
    """Return the access of `declaration`, from its `kind`, the first known verb in its name, or its parameters."""
    if kind := declaration.get("kind"):
        return "read" if kind in ("read", "check") else "write"
    words = map(str.lower, _NAME_WORD_PATTERN.findall(declaration["name"]))
    has_query = not QUERY_PARAMETERS.isdisjoint(declaration["parameters"].get("properties", {}))
    default_access: Access = "read" if has_query else "unknown"
    return next((ACCESS_BY_VERB[word] for word in words if word in ACCESS_BY_VERB), default_access)


def build_argument_matchers(args: Json, declaration: Json) -> Json:
    """Return matchers that accept `args` only. Free text is ignored, unless the result may depend on it."""
    ignores_free_text = infer_access(declaration) in ("write", "scratchpad")
    matchers = {
        name: {"equals": value} if isinstance(value, dict | list) else value
        for name, value in args.items()
        if not (ignores_free_text and _is_free_text(value))
    }
    parameter_names = declaration["parameters"].get("properties", {})
    return matchers | {name: dict(ABSENT_MATCHER) for name in parameter_names if name not in args}


def build_recorded_answers(moment: Moment, declarations: Mapping[str, Json]) -> Json:
    """Return the `answers` field for `moment`, from its turn and from earlier calls that no write has invalidated.

    Later turns are excluded, because their results reflect later state.
    """
    preceding = list(_iter_recordings(moment.preceding_events, declarations, 0))
    cut = len(preceding)
    recordings = [*preceding, *_iter_recordings(moment.following_events, declarations, cut)]
    writes = [recording for recording in recordings if recording.is_write]
    recordings_by_key: dict[str, list[_Recording]] = defaultdict(list)
    for recording in recordings:
        recordings_by_key[recording.key].append(recording)

    flags: dict[int, str] = {}  # keyed by recording index
    flags_by_identity: dict[str | int, str] = {}
    dependencies = {key: _find_dependencies(group, writes) for key, group in recordings_by_key.items()}
    for write in (write for group in dependencies.values() for write in group if write.index >= cut):
        identity = write.key if write.is_repeatable else write.index
        default_flag = f"world.recorded_writes.{write.call.tool}_{write.index - cut + 1}"
        flags[write.index] = flags_by_identity.setdefault(identity, default_flag)

    # Of two recordings with equal arguments and conditions, such as a failure and its retry, the later one is kept.
    answers: dict[str, dict[str, Json]] = defaultdict(dict)
    for recording in recordings:
        call, relevant_writes = recording.call, dependencies[recording.key]
        if any(recording.index <= write.index < cut for write in relevant_writes):
            continue
        conditions: Json = {}
        for write in (write for write in relevant_writes if write.index >= cut):
            conditions.setdefault(flags[write.index], write.index < recording.index or dict(ABSENT_MATCHER))
        effects = {flags[recording.index]: True} if recording.index in flags else {}
        fields = {"args": recording.matchers, "when": conditions, "effects": effects}
        response = {"returns": call.result} if call.ok else {"error": to_text(call.result)}
        answer = {name: value for name, value in fields.items() if value} | response
        answers[call.tool][to_text([recording.key, conditions])] = answer
    return {tool: list(responses.values()) for tool, responses in answers.items()}


@dataclass(eq=False)
class _Recording:
    index: int
    call: RecordedCall
    access: Access
    matchers: Json

    @cached_property
    def key(self) -> str:
        """A value that is equal for recordings that match the same calls."""
        return to_text([self.call.tool, sorted(self.matchers.items())])

    @property
    def is_write(self) -> bool:
        return self.call.ok and self.access in ("write", "unknown")

    @property
    def is_repeatable(self) -> bool:
        """Whether every argument is ignored free text, as in a note, so that the response fits any such call."""
        return bool(self.call.args) and self.call.args.keys().isdisjoint(self.matchers)

    @cached_property
    def argument_tokens(self) -> set[str]:
        return set(_iter_tokens([value for value in self.call.args.values() if not _is_free_text(value)]))

    @cached_property
    def result_tokens(self) -> set[str]:
        return set(_iter_tokens(self.call.result))

    def depends_on(self, write: "_Recording") -> bool:
        """Return whether `write` may change this call's result: they share a value, or a read cannot be told apart."""
        if self.is_repeatable or self.access == "scratchpad":
            return False
        if write.key == self.key or not write.argument_tokens.isdisjoint(self.argument_tokens):
            return True
        return self.access != "write" and not (
            write.argument_tokens
            and self.argument_tokens
            and write.argument_tokens.isdisjoint(self.result_tokens)
            and write.result_tokens.isdisjoint(self.argument_tokens)
        )


def _iter_recordings(events: list[TicketEvent], declarations: Mapping[str, Json], start: int) -> Iterator[_Recording]:
    """Yield the calls in `events` that have a result and no dot in an argument name, numbered from `start`."""
    calls = (
        call
        for event in events
        for call in event.calls
        if isinstance(call.args, dict) and (call.ok or call.result is not None) and "." not in "".join(call.args)
    )
    for index, call in enumerate(calls, start):
        declaration = declarations[call.tool]
        yield _Recording(index, call, infer_access(declaration), build_argument_matchers(call.args, declaration))


def _find_dependencies(group: list[_Recording], writes: list[_Recording]) -> list[_Recording]:
    """Return the recordings that may change the result of the equal calls in `group`, in recorded order."""
    dependencies = {write for write in writes if any(recording.depends_on(write) for recording in group)}
    for earlier, later in pairwise(group):
        if earlier.call.result == later.call.result or earlier.is_repeatable:
            continue
        # The result changed, so a write between the two calls caused it or, as in polling, the call itself did.
        candidates = [write for write in writes if earlier.index <= write.index < later.index]
        if dependencies.isdisjoint(candidates):
            dependencies.update(candidates or ([earlier] if earlier.call.ok else []))
    return sorted(dependencies, key=lambda recording: recording.index)


def _is_free_text(value: Any) -> bool:
    return isinstance(value, str) and len(value.split()) >= MIN_FREE_TEXT_WORDS


def _iter_tokens(value: Any) -> Iterator[str]:
    """Yield the case-folded words and identifiers of at least 3 characters in the strings and numbers of `value`."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iter_tokens(item)
    elif not isinstance(value, bool | None):
        yield from _TOKEN_PATTERN.findall(str(value).casefold())
