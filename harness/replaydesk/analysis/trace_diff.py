"""Aligns the events of two traces, and finds the first step at which they differ."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal

import orjson

from replaydesk.records.trace import Event, Summary, ToolCall, Trace

StepChange = Literal["same", "text", "action"]  # "text": the same kind of message, with different text


@dataclass(slots=True)
class StepPair:
    """Two aligned events, by their numbers from 1. A number is None if that trace has no counterpart."""

    baseline: int | None
    candidate: int | None
    change: StepChange
    marker: Literal["first_difference", "first_action_difference"] | None = None


def align_traces(baseline: Trace, candidate: Trace) -> list[StepPair]:
    """Return the events of `baseline` and `candidate` as aligned pairs, in order.

    If the first difference is only in message text, the first differing action is also marked. `Summary` events are
    never marked.
    """
    old, new = baseline.events, candidate.events
    matcher = SequenceMatcher(None, [*map(_build_key, old)], [*map(_build_key, new)], autojunk=False)
    steps, is_marked, is_action_marked = [], False, False
    for tag, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        for old_number, new_number in zip_longest(range(old_start + 1, old_end + 1), range(new_start + 1, new_end + 1)):
            events = [side[number - 1] for side, number in ((old, old_number), (new, new_number)) if number]
            step = StepPair(old_number, new_number, "action")
            if tag == "equal":
                step.change = "same" if _get_text(events[0]) == _get_text(events[1]) else "text"
            if step.change != "same" and not all(isinstance(event, Summary) for event in events):
                if not is_marked:
                    step.marker = "first_difference"
                elif step.change == "action" and not is_action_marked:
                    step.marker = "first_action_difference"
                is_marked, is_action_marked = True, is_action_marked or step.change == "action"
            steps.append(step)
    return steps


def _build_key(event: Event) -> object:
    """Return a hashable key for `event` that ignores message text."""
    if not isinstance(event, ToolCall):
        return event.type, getattr(event, "confirms", None)
    payload = None if event.is_text else orjson.dumps([event.args, event.result], str, orjson.OPT_SORT_KEYS)
    return event.tool, event.ok, event.by, event.confirmed, payload


def _get_text(event: Event) -> object:
    return (event.args, event.result) if isinstance(event, ToolCall) else event.text
