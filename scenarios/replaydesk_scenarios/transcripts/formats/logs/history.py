"""Merge the spans of one conversation into one sequence of events. Each request repeats part of the history."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import takewhile
from typing import Any

import orjson

from replaydesk_common.json_values import is_loosely_equal
from replaydesk_scenarios.transcripts.formats.chat_messages import BOT, MessageParser
from replaydesk_scenarios.transcripts.formats.logs.parts import LoggedCall
from replaydesk_scenarios.transcripts.formats.logs.span import Span, to_datetime
from replaydesk_scenarios.transcripts.formats.logs.span_kinds import build_missing_content_error
from replaydesk_scenarios.transcripts.ticket import ModelCall, TicketEvent


@dataclass(slots=True, eq=False)
class Step:
    """The message of `event`, or one of its calls. Steps with equal content have the same `key`."""

    key: Hashable
    event: TicketEvent
    call: LoggedCall | None = None
    position: float = 0
    trace_id: str = ""


def iter_steps(events: list[TicketEvent]) -> Iterator[Step]:
    for event in events:
        if event.is_message:
            yield Step((event.author.role, "".join(event.text.split())), event)
        for call in event.calls:
            assert isinstance(call, LoggedCall)
            yield Step((call.tool, orjson.dumps(call.args, option=orjson.OPT_SORT_KEYS)), event, call)


class History:
    """Accumulates spans in the order of their start times."""

    def __init__(self) -> None:
        self._steps: list[Step] = []
        self._steps_by_key: dict[Hashable, list[Step]] = defaultdict(list)
        self._calls_by_id: dict[str, LoggedCall] = {}
        self._unexecuted_calls: list[LoggedCall] = []  # requested by a model, and not yet matched to a tool span
        self._model_calls: list[tuple[float, ModelCall]] = []

    def parse_messages(self, messages: list[Any], system_prompt: Any = None) -> MessageParser:
        parser = MessageParser(self._calls_by_id)
        parser.add_system_prompt(system_prompt)
        for message in messages:
            parser.add_message(message)
        return parser

    def add_request(self, span: Span, events: list[TicketEvent], timestamp: datetime | None) -> None:
        """Add the steps of `events` that the history lacks, and the results of the calls that it has."""
        steps = [step for step in iter_steps(events) if step.call or not span.is_internal]
        matches = self._match_steps(steps, span.raw.trace_id)
        next_matches: list[Step | None] = []
        for match in reversed(matches):
            next_matches.append(match or (next_matches[-1] if next_matches else None))
        for step, match, next_match in zip(steps, matches, reversed(next_matches), strict=True):
            if not match:
                self._add_step(step, span, timestamp, before=next_match)
            elif match.call and step.call and step.call.has_result and not match.call.has_result:
                match.call.result, match.call.ok, match.call.has_result = step.call.result, step.call.ok, True

    def add_response(self, span: Span, events: list[TicketEvent]) -> None:
        for step in iter_steps(events):
            if step.call or not span.is_internal:
                self._add_step(step, span, to_datetime(span.raw.end or span.raw.start))
                if step.call:
                    self._unexecuted_calls.append(step.call)

    def add_final_text(self, span: Span) -> None:
        """Add `span.final_text` as a reply, unless a model's reply in its trace contains it."""
        text = "".join(span.final_text.split())
        steps = takewhile(lambda step: step.trace_id == span.raw.trace_id, reversed(self._steps))
        replies = (step.event.text for step in steps if step.event.author is BOT and not step.call)
        if text and not any(text in "".join(reply.split()) for reply in replies):
            self.add_response(span, [TicketEvent(BOT, text=span.final_text)])

    def add_model_call(self, call: ModelCall) -> None:
        self._model_calls.append((len(self._steps), call))

    def add_tool_call(self, span: Span, call: LoggedCall) -> None:
        """Add the result to the call that a model requested, or add `call` if the application made it by itself."""
        if requested_call := self._pop_requested_call(call):
            if call.has_result or not requested_call.has_result:
                requested_call.result, requested_call.ok = call.result, call.ok
                requested_call.has_result = call.has_result
        elif call.args is None:
            raise build_missing_content_error(span.raw)
        else:
            self._add_step(next(iter_steps([TicketEvent(BOT, calls=[call])])), span, to_datetime(span.raw.start))

    def build_events(self) -> tuple[list[TicketEvent], list[ModelCall]]:
        events: list[TicketEvent] = []
        pending_calls, source_event = self._model_calls[::-1], None
        for step in sorted(self._steps, key=lambda step: step.position):
            while pending_calls and pending_calls[-1][0] <= step.position:
                pending_calls.pop()[1].event_count = len(events)
            if step.event is not source_event:
                source_event = step.event
                events.append(TicketEvent(BOT, step.event.timestamp) if step.call else replace(step.event, calls=[]))
            if step.call:
                events[-1].calls.append(step.call)
        for _, call in pending_calls:
            call.event_count = len(events)
        return events, [call for _, call in self._model_calls]

    def _match_steps(self, steps: list[Step], trace_id: str) -> list[Step | None]:
        """Return the step of the history that each of `steps` repeats, or None for a new one.

        A request may omit early steps, so equal steps are aligned at their last occurrence.
        """
        counts, indexes = Counter(step.key for step in steps), Counter[Hashable]()
        matches: list[Step | None] = []
        anchor_index = -1  # of the last step of the agent that the history has
        for index, step in enumerate(steps):
            known_steps = self._steps_by_key.get(step.key, ())
            occurrence = indexes[step.key] + max(len(known_steps) - counts[step.key], 0)
            indexes[step.key] += 1
            matches.append(known_steps[occurrence] if occurrence < len(known_steps) else None)
            if matches[-1] and step.event.author is BOT:
                anchor_index = index
        # A customer may repeat an earlier message, so a later message matches only a step of the current turn.
        anchor = matches[anchor_index] if anchor_index >= 0 else None
        for index in range(anchor_index + 1, len(steps)):
            if (match := matches[index]) and not self._is_in_current_turn(match, anchor, trace_id):
                matches[index] = None
        return matches

    def _is_in_current_turn(self, step: Step, anchor: Step | None, trace_id: str) -> bool:
        if anchor:
            return step.position > anchor.position
        later_steps = self._steps[int(step.position) + 1 :]
        return step.trace_id == trace_id or not any(s.event.author is BOT and not s.call for s in later_steps)

    def _add_step(self, step: Step, span: Span, timestamp: datetime | None, before: Step | None = None) -> None:
        step.position = before.position - 0.5 if before else len(self._steps)
        step.trace_id = span.raw.trace_id
        step.event.timestamp = step.event.timestamp or (before.event.timestamp if before else timestamp)
        self._steps.append(step)
        self._steps_by_key[step.key].append(step)
        if step.call and step.call.id:
            self._calls_by_id[step.call.id] = step.call

    def _pop_requested_call(self, call: LoggedCall) -> LoggedCall | None:
        """Remove and return the requested call that `call` executes. Without ids, equal arguments are preferred."""
        ranks = {}
        for index, other in enumerate(self._unexecuted_calls):
            is_candidate = call.id == other.id if call.id and other.id else not other.has_result
            if is_candidate and call.tool == other.tool and _has_same_values(call.args, other.args):
                ranks[index] = (other.has_result, call.args != other.args)
        return self._unexecuted_calls.pop(min(ranks, key=ranks.__getitem__)) if ranks else None


def _has_same_values(executed_args: Any, requested_args: Any) -> bool:
    """Return whether `executed_args` and `requested_args` are equal on their common keys.

    A framework may add defaults or context.
    """
    if not (isinstance(executed_args, dict) and isinstance(requested_args, dict)):
        return True
    return all(
        is_loosely_equal(value, requested_args[key]) for key, value in executed_args.items() if key in requested_args
    )
