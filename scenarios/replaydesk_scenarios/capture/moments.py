"""Moments: tickets cut at a customer turn. A moment's scenario uses only the events before the cut."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, Person, RecordedCall, Ticket, TicketEvent
from replaydesk_tools.actions import MESSAGE_ACTIONS

STATE_FIELDS = ("status", "priority", "tags", "assignee")
STAFF_ROLES = ("human", "bot", "staff")
MISSING_START_MESSAGE = {"from": "staff", "text": "[Earlier messages may be missing from the export.]"}
_QUESTION_PATTERN = re.compile(r"\?(?!\w+=)|[？؟]")


@dataclass
class Moment:
    ticket: Ticket
    turn: int  # 1-based
    preceding_events: list[TicketEvent]
    following_events: list[TicketEvent]  # up to the customer's next turn
    is_last: bool
    ticket_state: "TicketState"  # after `preceding_events`

    @property
    def id(self) -> str:
        trial = f".{self.ticket.trial}" if self.ticket.trial else ""
        return f"{self.ticket.id}{trial}-{self.turn}"

    @property
    def timestamp(self) -> datetime | None:
        return self.ticket_state.timestamp

    @property
    def unanswered_text(self) -> str:
        """The text of the customer messages since the last public staff reply."""
        texts = []
        for event in reversed(self.preceding_events):
            if event.has_action("reply") or (
                event.is_public and event.author.role in STAFF_ROLES and event.author != AUTOMATION
            ):
                break
            if is_customer_message(event):
                texts.append(format_event_text(event))
        return "\n".join(reversed(texts))

    def advance_cut(self, event_count: int) -> "Moment":
        """Return the same turn with the cut moved `event_count` events later."""
        if not event_count:
            return self
        return Moment(
            self.ticket,
            self.turn,
            self.preceding_events + self.following_events[:event_count],
            self.following_events[event_count:],
            self.is_last,
            self.ticket_state.apply_events(self.following_events[:event_count]),
        )

    def iter_actions(self, events: Iterable[TicketEvent]) -> Iterator[tuple[TicketEvent, RecordedCall]]:
        """Yield each of `events`, which follow the cut, paired with each of its equivalent tool calls."""
        state = dict(self.ticket_state.fields)
        for event in events:
            yield from ((event, call) for call in iter_event_calls(event, state))
            state |= event.changes

    def build_scenario(self, format_name: str) -> Json:
        ticket, ticket_state = self.ticket, self.ticket_state
        requester = ticket.requester or Person("customer")
        state = ticket_state.fields | (
            {"assignee": assignee.label} if (assignee := ticket_state.fields.get("assignee")) else {}
        )
        ticket_fields = {"id": ticket.id, "subject": ticket.subject, "channel": ticket.channel}
        requester_fields = _drop_empty_fields({"name": requester.name, "email": requester.email})
        unknown_fields = [field for field in STATE_FIELDS if field not in state]
        labels = {
            "question": bool(_QUESTION_PATTERN.search(self.unanswered_text)),
            "handoff": ticket_state.is_handoff_pending,
        }
        messages = list(ticket_state.messages)
        if ticket.missing_part == "start":
            messages.insert(0, MISSING_START_MESSAGE)
        return _drop_empty_fields(
            {
                "id": f"{format_name}-{self.id}",
                "title": " ".join((ticket.subject or self.unanswered_text).split())[:80],
                "category": ticket.category or ticket.channel,
                "labels": ticket.labels | {name: "open" for name, is_set in labels.items() if is_set},
                "source": _drop_empty_fields({"system": format_name, "ticket": ticket.id, "hints": ticket.hints}),
                "now": _format_timestamp(self.timestamp),
                "ticket": _drop_empty_fields(
                    ticket_fields | {"requester": requester_fields} | state | {"unknown": unknown_fields}
                ),
                "owner": ticket_state.owner,
                "conversation": messages,
            }
        )


@dataclass
class TicketState:
    """The known fields, the owner and the messages of a ticket, reconstructed by applying its events in order."""

    fields: Json
    owner: str | None = None  # "staff" means a human or a bot, unknown which
    is_handoff_pending: bool = False  # a bot reassigned the ticket and no human has replied since
    messages: tuple[Json, ...] = ()  # the conversation so far, whose items later states share
    timestamp: datetime | None = None  # of the last event that has one

    def apply_events(self, events: list[TicketEvent]) -> "TicketState":
        """Return the state after `events`, leaving this one unchanged."""
        new_messages = tuple(message for event in events for message in _iter_messages(event))
        state = TicketState(
            dict(self.fields), self.owner, self.is_handoff_pending, self.messages + new_messages, self.timestamp
        )
        for event in events:
            state._apply_event(event)
        return state

    def _apply_event(self, event: TicketEvent) -> None:
        """Update the state for `event`. A human remains the owner until reassignment or closing, whoever replies."""
        role, is_reply = event.author.role, event.is_public or event.has_action("reply")
        if is_customer_message(event) and "status" in self.fields:
            self.fields["status"] = "open"  # every helpdesk reopens a ticket on a customer message
        if event.is_public and role in ("human", "staff"):
            self.owner, self.is_handoff_pending = "human" if self.owner == "human" else role, False
        elif is_reply and role == "bot" and event.author != AUTOMATION and self.owner not in ("human", "staff"):
            self.owner = role
        self.is_handoff_pending |= event.has_action("handoff")
        if _is_reassignment(event, self.fields):
            assignee = event.changes["assignee"]
            # Automatic routing does not imply that the assignee saw the ticket, so it can only make a bot the owner.
            if (
                assignee
                and assignee.role in STAFF_ROLES
                and (role in STAFF_ROLES or (self.owner and assignee.role == "bot"))
            ):
                self.owner = assignee.role
            elif assignee is None and self.owner:
                self.owner = "none"
            self.is_handoff_pending = (self.is_handoff_pending or role == "bot") and not _is_assigned_to_bot(event)
        if event.may_change_owner and self.owner == "human":
            self.owner = "staff"
        if event.changes.get("status") == "closed" and self.owner in ("human", "staff"):
            self.owner = "none"
        self.fields |= event.changes
        self.timestamp = event.timestamp or self.timestamp


def split_into_moments(ticket: Ticket) -> list[Moment]:
    """Return one moment for each sequence of customer messages in `ticket` without staff activity between them."""
    events = ticket.events
    runs: list[list[int]] = []  # the indexes of the first and last message of each run
    is_answered = True
    for index, event in enumerate(events):
        if is_customer_message(event):
            if is_answered:
                runs.append([index, index])
            runs[-1][1], is_answered = index, False
        elif event.author.role in STAFF_ROLES and (event.is_message or event.calls or event.changes):
            is_answered = True
    end_indexes = [first for first, _ in runs[1:]] + [len(events)]
    moments, ticket_state, cut = [], TicketState({}, "staff" if ticket.missing_part == "start" else None), 0
    for turn, ((_, last), end) in enumerate(zip(runs, end_indexes, strict=False), 1):
        ticket_state, cut = ticket_state.apply_events(events[cut : last + 1]), last + 1
        moments.append(Moment(ticket, turn, events[:cut], events[cut:end], turn == len(runs), ticket_state))
    return moments


def is_customer_message(event: TicketEvent) -> bool:
    return event.author.role == "customer" and event.is_public


def format_event_text(event: TicketEvent) -> str:
    return " ".join(filter(None, [event.text, *(f"[attachment: {file['name']}]" for file in event.attachments)]))


def iter_event_calls(event: TicketEvent, state: Json) -> Iterator[RecordedCall]:
    """Yield the tool calls equivalent to `event`. A change to a value already in the prior `state` yields none."""
    changes = event.changes
    if event.is_message:
        yield RecordedCall(
            "add_internal_note" if event.internal else "send_reply", {"text": format_event_text(event)}, {"ok": True}
        )
    yield from event.calls
    if "tags" in changes and "tags" in state:
        for tool, target, baseline in (("add_tags", changes, state), ("remove_tags", state, changes)):
            if tags := [tag for tag in target["tags"] if tag not in baseline["tags"]]:
                yield RecordedCall(tool, {"tags": tags}, {"tags": changes["tags"]})
    if changes.get("priority") not in (None, state.get("priority")):
        yield _build_setter_call("set_priority", "priority", changes["priority"])
    if _is_reassignment(event, state) and not _is_assigned_to_bot(event) and not _is_self_assignment(event):
        yield _build_setter_call(
            "assign_ticket", "assignee", changes["assignee"].label if changes["assignee"] else "unassigned"
        )
    if changes.get("status") not in (None, state.get("status", "open")):
        yield _build_setter_call("set_status", "status", changes["status"])


def _build_setter_call(tool: str, field: str, value: str) -> RecordedCall:
    return RecordedCall(tool, {field: value}, {field: value})


def _is_reassignment(event: TicketEvent, state: Json) -> bool:
    if "assignee" not in event.changes:
        return False
    new_assignee, old_assignee = event.changes["assignee"], state.get("assignee")
    return "assignee" not in state or (new_assignee and new_assignee.id) != (old_assignee and old_assignee.id)


def _is_assigned_to_bot(event: TicketEvent) -> bool:
    assignee = event.changes["assignee"]
    return bool(assignee) and (assignee.role == "bot" or (event.author.role == "bot" and _is_self_assignment(event)))


def _is_self_assignment(event: TicketEvent) -> bool:
    assignee = event.changes["assignee"]
    return bool(assignee and assignee.id == event.author.id)


def _iter_messages(event: TicketEvent) -> Iterator[Json]:
    header = {
        "from": event.author.role,
        "name": event.author.name,
        "at": _format_timestamp(event.timestamp),
        "internal": event.internal,
    }
    if event.author.role == "system":
        header |= {"from": "bot", "name": "system", "internal": True}
    if event.is_message:
        yield _drop_empty_fields(header | {"text": event.text, "attachments": event.attachments})
    for call in event.calls:
        if call.ok and call.acts_as and call.acts_as.action in MESSAGE_ACTIONS:
            [(_, args)] = call.acts_as.list_builtin_calls(call.tool, call.args)
            yield _drop_empty_fields(header | {"internal": call.acts_as.action == "note"} | args)
            continue
        text = f"Called {call.tool} with {to_text(call.args)}. Result: {to_text(call.result)}"
        yield _drop_empty_fields(header | {"internal": True, "text": text})


def _format_timestamp(timestamp: datetime | None) -> str | None:
    return f"{timestamp.isoformat(timespec='seconds')[:19]}Z" if timestamp else None


def _drop_empty_fields(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if value}
