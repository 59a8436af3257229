"""Meter the model calls that a log records, so that an imported run can be priced."""

from collections.abc import Sequence

from replaydesk.records.logged_calls import meter_logged_call
from replaydesk.records.trace import Usage
from replaydesk_scenarios.transcripts.ticket import Ticket


def meter_ticket(ticket: Ticket, event_offsets: Sequence[int]) -> list[Usage] | None:
    """Return the usage of `ticket`, or None if it records none.

    `event_offsets[n]` is the number of trace events that its first n events became.
    """
    if not any(call.usage or call.cost for call in ticket.model_calls):
        return None
    offsets = (event_offsets[min(call.event_count, len(event_offsets) - 1)] for call in ticket.model_calls)
    return list(map(Usage, (meter_logged_call(call, ticket.model) for call in ticket.model_calls), offsets))
