"""Counts and diagnostics collected while reading transcripts."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from replaydesk_common.formatting import format_count
from replaydesk_common.json_paths import Json
from replaydesk_common.records import RecordError
from replaydesk_scenarios.transcripts.ticket import Ticket

MAX_LISTED = 20
MESSAGE_KIND_LABELS = {
    "customer": "from customers",
    "human": "from people",
    "bot": "from bots",
    "staff": "from staff",
    "notes": "internal",
}


@dataclass
class LocationSample:
    """A count of occurrences, with the locations of the first `MAX_LISTED`."""

    count: int = 0
    locations: list[str] = field(default_factory=list)

    def add_location(self, location: str) -> None:
        self.count += 1
        if len(self.locations) < MAX_LISTED:
            self.locations.append(location)

    def __str__(self) -> str:
        return (
            f"{format_count(self.count, 'ticket')} ({', '.join(self.locations[:3])}{', …' if self.count > 3 else ''})"
        )


@dataclass
class ImportStatistics:
    counts: Counter[str] = field(default_factory=Counter)
    skipped: list[RecordError] = field(default_factory=list)
    # Message counts by author id, for authors whose role is `staff`.
    staff_message_counts: Counter[str] = field(default_factory=Counter)
    empty_tickets: LocationSample = field(default_factory=LocationSample)
    partial_tickets: LocationSample = field(default_factory=LocationSample)
    tickets_without_customer: LocationSample = field(default_factory=LocationSample)
    unmatched_authors: list[str] = field(default_factory=list)
    unmatched_label_fields: list[str] = field(default_factory=list)
    action_warnings: list[str] = field(default_factory=list)
    ignored_columns: dict[str, None] = field(default_factory=dict)  # an ordered set of CSV column names
    expected_ticket_count: int = 0  # from the reader's first pass; used only to report progress
    replaced_counts: Counter[str] = field(default_factory=Counter)  # by kind; a value counts once per ticket

    def record_error(self, error: RecordError) -> None:
        self.skipped.append(error)

    @property
    def processed_ticket_count(self) -> int:
        """The number of tickets that were read, skipped, or omitted because another record continues them."""
        return self.counts["tickets"] + self.counts["continued"] + len(self.skipped)

    def record_ticket(self, ticket: Ticket, location: str) -> None:
        counts, messages = self.counts, [event for event in ticket.events if event.is_message]
        counts["tickets"] += 1
        counts["events"] += len(ticket.events) - len(messages)
        for event in messages:
            counts["notes" if event.internal else event.author.role] += 1
            counts["attachments"] += len(event.attachments)
            counts["unsent"] += event.unsent
            if event.author.role == "staff":
                self.staff_message_counts[event.author.id] += 1
        if not messages:
            (self.tickets_without_customer if ticket.events else self.empty_tickets).add_location(location)
        elif not any(event.author.role == "customer" for event in messages):
            self.tickets_without_customer.add_location(location)
        if ticket.missing_part and ticket.events:
            self.partial_tickets.add_location(location)

    def as_json(self) -> Json:
        counts = {
            name: self.counts[name]
            for name in ("tickets", *MESSAGE_KIND_LABELS, "events", "attachments", "unsent", "continued")
        }
        return counts | {
            "incomplete": self.partial_tickets.count + self.empty_tickets.count,
            "replaced": dict(self.replaced_counts.most_common()),
            "skipped": list(map(str, self.skipped)),
        }

    def __str__(self) -> str:
        kinds = [f"{self.counts[name]:,} {label}" for name, label in MESSAGE_KIND_LABELS.items() if self.counts[name]]
        messages = format_count(sum(self.counts[name] for name in MESSAGE_KIND_LABELS), "message")
        detail = f" ({', '.join(kinds)})" if kinds else ""
        skipped = f"; skipped {len(self.skipped):,} that could not be read" if self.skipped else ""
        return f"Read {format_count(self.counts['tickets'], 'ticket')} with {messages}{detail}{skipped}."

    def iter_redaction_summary(self) -> Iterator[str]:
        """Yield one line with the number of replaced values of each kind, if any value was replaced."""
        if self.replaced_counts:
            counts = (f"{kind.replace('_', ' ')} {count:,}" for kind, count in self.replaced_counts.most_common())
            yield f"Replaced personal data: {', '.join(counts)}."

    def format_empty_result_error(self, cause: str) -> list[str]:
        """Return the lines of the error for an empty result. `cause` applies only to the tickets that were parsed."""
        if not any(self.counts[name] for name in MESSAGE_KIND_LABELS):
            cause = "No ticket could be read." if self.skipped else "The export holds no message."
        elif self.skipped:
            cause = f"In the rest: {cause}"
        return [*self.iter_warnings(), str(self), cause]

    def iter_warnings(self) -> Iterator[str]:
        yield from (f"Skipped {error}" for error in self.skipped[:MAX_LISTED])
        if len(self.skipped) > MAX_LISTED:
            yield f"Skipped {len(self.skipped) - MAX_LISTED:,} more; --json lists them all."
        if self.ignored_columns:
            yield f"Ignored {format_count(len(self.ignored_columns), 'column')}: {', '.join(self.ignored_columns)}."
        if self.staff_message_counts:
            ids = ", ".join(
                f"{author_id or 'no id'} ({count:,})"
                for author_id, count in self.staff_message_counts.most_common(MAX_LISTED)
            )
            yield (
                f"The export does not say whether these authors are bots or people, so they are `staff`: {ids}. "
                "Settle it with --bot ID and --human ID, or --human others."
            )
        if self.unmatched_authors:
            yield f"No staff author has the id, email or name {', '.join(self.unmatched_authors)}."
        if self.unmatched_label_fields:
            yield f"No ticket has a value in the --label field {', '.join(self.unmatched_label_fields)}."
        yield from self.action_warnings
        if self.empty_tickets.count:
            yield f"Incomplete: {self.empty_tickets} without messages. Give the file with the comments or threads too."
        if self.partial_tickets.count:
            yield f"Incomplete: {self.partial_tickets} may lack part of the thread. Fetch every page of the messages."
        if self.counts["unsent"]:
            yield f"Left out {format_count(self.counts['unsent'], 'message')} that never reached the customer."
        if self.counts["continued"]:
            records = format_count(self.counts["continued"], "record")
            yield f"Left out {records} that a longer one of the same id continues."
        if self.tickets_without_customer.count:
            hint = (
                " If a `staff` author is the customer, name them with --customer ID."
                if self.staff_message_counts
                else ""
            )
            yield f"No message is known to be a customer's in {self.tickets_without_customer}.{hint}"
