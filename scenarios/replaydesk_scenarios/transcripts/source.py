"""Stream the tickets in transcript files: parse, sort events, strip quoted history, redact and collect statistics."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, filterfalse
from pathlib import Path

from replaydesk_common.batches import iter_batches
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import MAX_JSON_DEPTH, exceeds_max_depth
from replaydesk_common.records import RecordError
from replaydesk_scenarios.transcripts.action_map import ActionMap
from replaydesk_scenarios.transcripts.bodies import MessageHistory, strip_quoted_history
from replaydesk_scenarios.transcripts.formats.message_csv import ROLES as ROLE_NAMES
from replaydesk_scenarios.transcripts.formats.protocol import (
    FormatMismatchError,
    RawTicket,
    ReadContext,
    TranscriptReader,
    UnrecognizedRecord,
)
from replaydesk_scenarios.transcripts.formats.registry import (
    describe_format_mismatch,
    describe_unrecognized_record,
    get_reader,
)
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics
from replaydesk_scenarios.transcripts.labels import LabelReader
from replaydesk_scenarios.transcripts.ordering import sort_events
from replaydesk_scenarios.transcripts.redaction.pseudonymizer import redact_ticket
from replaydesk_scenarios.transcripts.redaction.settings import RedactionSettings
from replaydesk_scenarios.transcripts.roles import RoleResolver
from replaydesk_scenarios.transcripts.ticket import Person, Ticket, TicketEvent

MAX_TICKET_EVENTS = 2_000
_BATCH_ENTRY_COUNT = 256


@dataclass
class TranscriptSource:
    """A single-use iterable of the tickets in `paths`.

    A malformed ticket is skipped and recorded in `statistics`. A file in another format raises InputError.
    """

    paths: Sequence[Path]
    format_name: str
    roles: RoleResolver = field(default_factory=RoleResolver)
    keep_personal_data: bool = False
    # Returns the records to attach to a ticket as `world`; they are redacted with it.
    get_world_records: Callable[[Ticket], Json] | None = None
    allowlist_text: str = ""  # the team's policy and checks, whose terms and contact details are not redacted
    redaction: RedactionSettings = field(default_factory=RedactionSettings)
    day_first: bool | None = None  # the date order in CSV files; None if unspecified
    label_reader: LabelReader = field(default_factory=LabelReader)
    action_map: ActionMap = field(default_factory=ActionMap)
    statistics: ImportStatistics = field(default_factory=ImportStatistics)
    reader: TranscriptReader = field(init=False)
    _trial_counts: Counter[tuple[str, str]] = field(default_factory=Counter, init=False)
    _requester_numbers: dict[str, int] = field(default_factory=dict, init=False)

    def __post_init__(self) -> None:
        self.format_name = self.format_name.lower()
        self.reader = get_reader(self.format_name)
        self.paths = list(dict.fromkeys(self.paths))

    def __iter__(self) -> Iterator[Ticket]:
        return chain.from_iterable(self.iter_ticket_batches())

    def iter_ticket_batches(self) -> Iterator[list[Ticket]]:
        """Yield the tickets in order. A skipped record ends a batch, so that errors are recorded in file order."""
        batch_size = 1 if self.reader.is_log else _BATCH_ENTRY_COUNT  # one conversation of a log can take megabytes
        for raw_tickets in iter_batches(self._iter_raw_tickets(), batch_size, _count_entries):
            parsed = [(raw, self._parse_ticket(raw) if isinstance(raw, RawTicket) else raw) for raw in raw_tickets]
            items = [
                self._complete_ticket(item, raw) if isinstance(item, Ticket) and isinstance(raw, RawTicket) else item
                for raw, item in parsed
            ]
            tickets: list[Ticket] = []
            for item in items:
                if isinstance(item, Ticket):
                    tickets.append(item)
                    continue
                if tickets:
                    yield tickets
                    tickets = []
                self.statistics.record_error(item)
            if tickets:
                yield tickets
        self.statistics.unmatched_authors = sorted(self.roles.unmatched_authors)
        self.statistics.unmatched_label_fields = sorted(self.label_reader.unmatched_paths)
        self.statistics.ignored_columns = dict.fromkeys(
            filterfalse(self.label_reader.reads_column, self.statistics.ignored_columns)
        )
        self.statistics.action_warnings = list(self.action_map.iter_warnings())

    def _iter_raw_tickets(self) -> Iterator[RawTicket | RecordError]:
        try:
            for item in self.reader.iter_raw_tickets(self.paths, ReadContext(self.statistics, self.day_first)):
                if isinstance(item, UnrecognizedRecord):
                    yield describe_unrecognized_record(item, self.format_name)
                else:
                    yield item
        except FormatMismatchError as error:
            raise InputError(*(describe_format_mismatch(path, self.format_name) for path in error.paths)) from None

    def _parse_ticket(self, raw_ticket: RawTicket) -> Ticket | RecordError:
        try:
            if len(raw_ticket.entries) > MAX_TICKET_EVENTS:
                raise ValueError(
                    f"{len(raw_ticket.entries):,} entries exceed the limit of {MAX_TICKET_EVENTS:,} per ticket."
                )
            ticket = self.reader.parse_ticket(raw_ticket)
            # Arguments and results are often JSON inside a string, which the record's own depth does not include.
            if exceeds_max_depth([[call.args, call.result] for event in ticket.events for call in event.calls]):
                raise ValueError(f"a tool call is nested deeper than the limit of {MAX_JSON_DEPTH} levels.")
        except ValueError as error:
            return RecordError(raw_ticket.location, str(error))
        except KeyError as error:
            return RecordError(raw_ticket.location, f"{error.args[0]} is missing.")
        except (TypeError, AttributeError):
            return RecordError(
                raw_ticket.location, f"a message or field has a type that is invalid in the {self.format_name} format."
            )
        self.roles.resolve_roles(ticket)
        self.statistics.record_ticket(ticket, raw_ticket.location)
        ticket.events = [event for event in ticket.events if not event.unsent]
        if not self.reader.is_log:
            sort_events(ticket.events)
            _strip_quoted_histories(ticket.events)
        participants = [ticket.requester, *(event.author for event in ticket.events)]
        ticket.requester = next((person for person in participants if person and person.role == "customer"), None)
        ticket.requester_number = self._get_requester_number(ticket.requester)
        labels = ticket.labels | {"channel": ticket.channel} | self.label_reader.read_labels(raw_ticket)
        ticket.labels = {name: value for name, value in labels.items() if value}
        return ticket

    def _complete_ticket(self, ticket: Ticket, raw_ticket: RawTicket) -> Ticket | RecordError:
        """Attach the world records to `ticket`, redact it, mark its actions and number its trial."""
        if self.get_world_records:
            ticket.world = self.get_world_records(ticket)
        if not self.keep_personal_data:
            fields = raw_ticket.ticket_fields
            embeds_entries = fields and not raw_ticket.is_paginated
            raw_data = fields if embeds_entries else [fields, raw_ticket.entries]
            self.statistics.replaced_counts.update(redact_ticket(ticket, raw_data, self.allowlist_text, self.redaction))
        try:
            self.action_map.mark_calls(ticket)  # after redaction, so that it reads every text as a message
        except ValueError as error:
            return RecordError(raw_ticket.location, str(error))
        if self.reader.is_log and ticket.trial is None:
            ticket.trial = self._trial_counts[ticket.model, ticket.id]
            self._trial_counts[ticket.model, ticket.id] += 1
        return ticket

    def _get_requester_number(self, requester: Person | None) -> int | None:
        """Return an integer identifier for `requester`, keyed by email or id. Names and roles are not unique."""
        if requester is None:
            return None
        identifier = "" if requester.id == requester.name or requester.id in ROLE_NAMES else requester.id
        key = identifier or requester.email.casefold()
        return self._requester_numbers.setdefault(key, len(self._requester_numbers) + 1) if key else None


def _count_entries(item: RawTicket | RecordError) -> int:
    return len(item.entries) if isinstance(item, RawTicket) else 1


def _strip_quoted_histories(events: list[TicketEvent]) -> None:
    history = MessageHistory()
    for event in filter(lambda event: event.text, events):
        event.text = strip_quoted_history(event.text.replace("\r\n", "\n"), history)
        history.messages.append(event.text)
