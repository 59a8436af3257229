"""Put the events of a ticket in chronological order, including those with equal timestamps."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from replaydesk_common.errors import InputError
from replaydesk_scenarios.transcripts.ticket import TicketEvent

MIN_MAJORITY_RATIO = 4
MIN_TICKETS_WITHOUT_TIME_ORDER = 3  # the number of reversed tickets that makes a file with one timestamp ambiguous


def sort_events(events: list[TicketEvent], has_reversed_ties: bool | None = None) -> None:
    """Stably sort `events` in place by timestamp. An event without one stays after its predecessor.

    If `has_reversed_ties` is None, events with equal timestamps are reversed if `events` is in descending order.
    """
    timestamps = [event.timestamp for event in events if event.timestamp]
    if not timestamps:
        return
    if has_reversed_ties is None:
        has_reversed_ties = timestamps[0] > timestamps[-1] and timestamps == sorted(timestamps, reverse=True)
    if has_reversed_ties:
        events.reverse()
    previous_timestamp, keys = min(timestamps), {}
    for event in events:
        keys[id(event)] = previous_timestamp = event.timestamp or previous_timestamp
    events.sort(key=lambda event: keys[id(event)])


@dataclass(slots=True)
class _TicketRows:
    previous_timestamp: datetime
    opening_timestamp: datetime
    # Whether the first and the last row with `opening_timestamp`, in file order, are from the customer.
    starts_with_customer: bool
    ends_with_customer: bool


class RowOrderDetector:
    """Determines the order of the rows of one file that have the same ticket and timestamp.

    Descending timestamps do not decide it, because a spreadsheet's sort keeps ties in their previous order.
    The evidence is on which side of a ticket's earliest rows the customer's message is.
    """

    def __init__(self) -> None:
        self._tickets: dict[str, _TicketRows] = {}
        self._previous_timestamp: datetime | None = None
        # Counts of time steps by sign (1, 0 or -1): between the rows of one ticket, and between all rows.
        self._ticket_steps, self._file_steps = Counter[int](), Counter[int]()

    def add_row(self, ticket_id: str, timestamp: datetime | None, is_customer: bool) -> None:
        if timestamp is None:
            return
        self._file_steps[_compare_times(timestamp, self._previous_timestamp or timestamp)] += 1
        self._previous_timestamp = timestamp
        if rows := self._tickets.get(ticket_id):
            self._ticket_steps[_compare_times(timestamp, rows.previous_timestamp)] += 1
            rows.previous_timestamp = timestamp
        if not rows or timestamp < rows.opening_timestamp:
            self._tickets[ticket_id] = _TicketRows(timestamp, timestamp, is_customer, is_customer)
        elif timestamp == rows.opening_timestamp:
            rows.ends_with_customer = is_customer

    def detect_reversed_ties(self, path: Path) -> bool | None:
        """Return the `has_reversed_ties` argument of `sort_events`.

        Raise InputError if the row order of `path` is ambiguous.
        """
        ticket_steps, file_steps = self._ticket_steps, self._file_steps
        if not ticket_steps[0] or ticket_steps[1] > ticket_steps[-1]:
            return None
        votes = Counter(rows.starts_with_customer - rows.ends_with_customer for rows in self._tickets.values())
        is_forward, is_reversed = (votes[sign] > MIN_MAJORITY_RATIO * votes[-sign] for sign in (1, -1))
        if is_forward:
            return False
        if ticket_steps[-1] or file_steps[-1] > file_steps[1]:
            if is_reversed or (ticket_steps[-1] and not votes[1]):
                return True
        elif not (is_reversed and votes[-1] >= MIN_TICKETS_WITHOUT_TIME_ORDER):
            return None
        raise InputError(
            f"{path}: the order of a ticket's rows is ambiguous: some have the same time, and the file appears to be "
            "newest first. Export the times with seconds, or export the rows oldest first."
        )


def _compare_times(timestamp: datetime, previous_timestamp: datetime) -> int:
    return (timestamp > previous_timestamp) - (timestamp < previous_timestamp)
