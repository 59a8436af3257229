"""Merges the calls that an external agent reports for a turn with the mocked calls recorded in that turn."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from replaydesk.records.trace import Event, ToolCall
from replaydesk_common.json_values import is_loosely_equal


def merge_reported_calls(mocked_calls: list[ToolCall], reported_events: list[Event], last_step: int) -> list[Event]:
    """Return the events of the turn in the reported order, with steps numbered from `last_step` + 1.

    A reported call that describes one of `mocked_calls` is replaced by it. A mocked call that is not reported is
    placed before the next mocked call that is, or else at the end.
    """
    reported_calls = [event for event in reported_events if isinstance(event, ToolCall)]
    mocked_indexes = _match_calls(mocked_calls, reported_calls)
    has_own_calls = len(mocked_indexes) < len(reported_calls)
    unreported_indexes = sorted(set(range(len(mocked_calls))) - set(mocked_indexes.values()), reverse=True)
    # Calls that share a key are one step, because they overlapped or were reported in one message.
    keyed_events: list[tuple[Event, set[tuple[str, int]]]] = []

    def add_unreported_calls(end_index: int) -> None:
        while unreported_indexes and unreported_indexes[-1] < end_index:
            call = mocked_calls[unreported_indexes.pop()]
            call.order_known = not has_own_calls
            keyed_events.append((call, {("arrival", call.step)}))

    for event in reported_events:
        keys = {("message", event.step)} if isinstance(event, ToolCall) and event.step_known else set()
        if (index := mocked_indexes.get(id(event))) is not None:
            add_unreported_calls(index)
            event = mocked_calls[index]
            event.step_known = event.step_known or bool(keys)
            keys.add(("arrival", event.step))
        keyed_events.append((event, keys))
    add_unreported_calls(len(mocked_calls))

    steps: dict[tuple[str, int], int] = {}
    for event, keys in keyed_events:
        if isinstance(event, ToolCall):
            event.step = min((steps[key] for key in keys if key in steps), default=last_step + 1)
            last_step = max(last_step, event.step)
            steps |= dict.fromkeys(keys, event.step)
    return [event for event, _ in keyed_events]


def _match_calls(mocked_calls: list[ToolCall], reported_calls: list[ToolCall]) -> dict[int, int]:
    """Return a one-to-one map from the `id` of each of `reported_calls` to its match's index in `mocked_calls`."""
    candidates: dict[str, list[int]] = defaultdict(list)
    for index, call in enumerate(mocked_calls):
        candidates[call.tool].append(index)
    matches: dict[int, int] = {}
    comparisons: list[Callable[[Any, Any], bool]] = [is_loosely_equal, _differ_only_by_defaults]
    for is_match in comparisons:
        for call in (call for call in reported_calls if id(call) not in matches):
            indexes = candidates[call.tool]
            if (
                match := next((index for index in indexes if is_match(mocked_calls[index].args, call.args)), None)
            ) is not None:
                indexes.remove(match)
                matches[id(call)] = match
    return matches


def _differ_only_by_defaults(mocked_args: Any, reported_args: Any) -> bool:
    """Return whether `mocked_args` equals `reported_args` with defaults added or nulls dropped."""
    return (
        isinstance(mocked_args, dict)
        and isinstance(reported_args, dict)
        and all(
            value is None or is_loosely_equal(value, mocked_args.get(name)) for name, value in reported_args.items()
        )
    )
