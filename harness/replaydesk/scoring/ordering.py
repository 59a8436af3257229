"""Decides whether one event of a trace preceded another, given what is known about the agent's steps."""

from replaydesk.records.trace import CustomerMessage, Event, ToolCall
from replaydesk.scoring.selection import NumberedEvent
from replaydesk_tools.actions import NOTE_TOOL


def is_earlier(events: list[Event], first: NumberedEvent, then: NumberedEvent, seen: bool) -> bool | None:
    """Return whether `first` preceded `then`, or None if `events` cannot show it.

    With `seen`, the agent must also have had the result of `first` before it requested `then`.
    """
    (first_number, first_event), (then_number, then_event) = first, then
    if not (isinstance(first_event, ToolCall) and isinstance(then_event, ToolCall)):
        return first_number < then_number
    if first_number == then_number:  # one call with `acts_as`, whose note precedes its handoff or close
        return bool(first_event.acts_as) and not seen and first_event.tool == NOTE_TOOL != then_event.tool
    in_order = first_number < then_number and (not seen or first_event.step < then_event.step)
    is_order_unknown = (first_event.origin == "report" and not then_event.order_known) or (
        then_event.origin == "report" and not first_event.order_known
    )
    # The text that ends a turn follows every result that the agent waited for.
    is_step_unknown = seen and then_event.origin != "text" and not (first_event.step_known and then_event.step_known)
    if not (is_order_unknown or (in_order and is_step_unknown)):
        return in_order
    start, end = sorted((first_number, then_number))
    return in_order if any(isinstance(event, CustomerMessage) for event in events[start:end]) else None
