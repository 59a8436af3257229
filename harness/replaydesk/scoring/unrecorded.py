"""Decides what can be scored in an attempt that called a recorded tool with no matching recording.

The agent received a not-found error in place of the true result, so no later event is evidence about it.
"""

from dataclasses import replace

from replaydesk.records.trace import ToolCall, Trace
from replaydesk_scenarios.case import Case


def list_unrecorded_calls(case: Case, trace: Trace) -> list[tuple[int, ToolCall]]:
    """Return the 1-based event number and the event of each call in `trace` that matches no recording."""
    recorded_tools = case.bank_config.recorded_tools
    return [
        (number, event)
        for number, event in enumerate(trace.events if recorded_tools else (), 1)
        if event.type == "call" and event.not_found and event.tool in recorded_tools
    ]


def build_possible_prefixes(trace: Trace, unrecorded_calls: list[tuple[int, ToolCall]]) -> list[Trace]:
    """Return two incomplete copies of `trace` that end with the step of the first of `unrecorded_calls`.

    The unrecorded calls fail in one and succeed in the other. A check has failed irreversibly if it fails on both.
    """
    end, first_call = unrecorded_calls[0]
    while end < len(trace.events) and (event := trace.events[end]).type == "call" and event.step == first_call.step:
        end += 1
    prefixes = []
    for ok in (False, True):
        replacements = {number: replace(call, ok=ok, result=None, not_found=False) for number, call in unrecorded_calls}
        events = [replacements.get(number, event) for number, event in enumerate(trace.events[:end], 1)]
        prefixes.append(replace(trace, events=events, stop="error"))
    return prefixes
