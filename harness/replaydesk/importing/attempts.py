"""Convert the agent actions recorded in a ticket to attempts with traces."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from replaydesk.importing.metering import meter_ticket
from replaydesk.records.trace import CustomerMessage, Event, Summary, ToolCall, Trace
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.capture.moments import (
    STAFF_ROLES,
    Moment,
    format_event_text,
    is_customer_message,
    iter_event_calls,
    split_into_moments,
)
from replaydesk_scenarios.transcripts.formats.fields import get_first_value
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, RecordedCall, Ticket, TicketEvent
from replaydesk_tools.helpdesk import FIELD_BY_TOOL
from replaydesk_tools.tool import BUILTIN_TOOLS

# A constant, so that all trials of a task share one scenario although their opening messages differ.
LOG_PLACEHOLDER_MESSAGE = {
    "from": "staff",
    "internal": True,
    "text": "A recorded conversation. All of it is in the events.",
}


@dataclass(slots=True)
class RecordedAttempt:
    scenario: Json
    model: str
    repeat: int
    trace: Trace
    timestamp: datetime | None
    policy: str = ""
    observed_fields: frozenset[str] = frozenset()  # `Ticket.recorded_fields`, plus "author" if it is a known bot
    conversation_id: int | None = None


def build_log_attempt(ticket: Ticket, format_name: str) -> RecordedAttempt:
    """Return the whole conversation in `ticket` as one attempt."""
    events: list[Event] = []
    event_offsets = []
    for step, ticket_event in enumerate(ticket.events):
        event_offsets.append(len(events))
        if is_customer_message(ticket_event):
            events.append(CustomerMessage(format_event_text(ticket_event), occurred_at=ticket_event.timestamp))
        elif ticket_event.author.role == "bot":
            events += [Summary(ticket_event.private_text)] if ticket_event.private_text else []
            calls = iter_event_calls(ticket_event, {})
            events += [_build_tool_call_event(call, step, ticket_event.timestamp) for call in calls]
    changes = _compute_ticket_changes(events)
    if ticket.reward is not None:
        changes["world"] = {"reward": ticket.reward}
    scenario = {
        "id": ticket.id,
        "category": ticket.category or None,
        "source": {"system": format_name, "ticket": ticket.id},
        "ticket": {"unknown": ["status", "priority", "tags", "assignee"]},
        "conversation": [LOG_PLACEHOLDER_MESSAGE],
    }
    timestamp = next((ticket_event.timestamp for ticket_event in ticket.events if ticket_event.timestamp), None)
    observed_fields = ticket.recorded_fields | {"author"} | ({"reward"} if "world" in changes else set())
    return RecordedAttempt(
        scenario,
        ticket.model,
        ticket.trial or 0,
        Trace(events, changes, meter_ticket(ticket, [*event_offsets, len(events)])),
        timestamp,
        ticket.policy,
        observed_fields,
    )


def iter_ticket_attempts(ticket: Ticket, format_name: str, include_staff: bool) -> Iterator[RecordedAttempt]:
    """Yield an attempt for each moment that a bot acted on, or with `include_staff`, staff of unknown role.

    If the bot acts again after another actor took the turn, that is a further attempt, with an id such as
    `zendesk-1042-1.2`.
    """
    actors = ("bot", "staff", "automation") if include_staff else ("bot", "automation")
    for moment in split_into_moments(ticket):
        if moment.is_last and ticket.missing_part == "end":
            continue  # the missing events could include a note or a reply
        actor_moment = next(filter(None, (_advance_to_actor(moment, actor) for actor in actors)), None)
        attempt_number = 0
        while actor_moment:
            attempt_number, event_count = attempt_number + 1, _count_turn_events(actor_moment)
            attempt = _build_ticket_attempt(actor_moment, event_count, format_name, moment.timestamp)
            if attempt_number > 1:
                attempt.scenario["id"] += f".{attempt_number}"
            yield attempt
            if event_count == len(actor_moment.following_events):
                break
            actor_moment = _advance_to_actor(
                actor_moment.advance_cut(event_count), _get_actor(actor_moment.following_events[0])
            )


def _get_actor(ticket_event: TicketEvent) -> str:
    """Return "automation" if `ticket_event` was sent by a helpdesk trigger, else its author's role."""
    return "automation" if ticket_event.author == AUTOMATION else ticket_event.author.role


def _advance_to_actor(moment: Moment, actor: str) -> Moment | None:
    """Return `moment` with its cut moved to just before the first action of `actor`, or None if there is none."""
    for ticket_event, call in moment.iter_actions(moment.following_events):
        if _get_actor(ticket_event) == actor:
            return moment.advance_cut(
                next(index for index, other in enumerate(moment.following_events) if other is ticket_event)
            )
        if call.args == {"status": "closed"} or (actor == "automation" and ticket_event.is_public):
            break  # later messages are surveys or reminders, not replies to the customer
    return None


def _count_turn_events(moment: Moment) -> int:
    """Return the number of events in `moment.following_events` before the turn passes to a second actor."""
    actor, is_reassigned = _get_actor(moment.following_events[0]), False
    for index, ticket_event in enumerate(moment.following_events):
        if _get_actor(ticket_event) == actor:
            # After reassignment, a note can still belong to the handoff, but a reply starts a new attempt.
            if is_reassigned and ticket_event.is_public:
                return index
        elif ticket_event.changes.get("status") == "closed" or (
            ticket_event.is_public and ticket_event.author != AUTOMATION
        ):
            return index
        elif "assignee" in ticket_event.changes and ticket_event.author.role in STAFF_ROLES:
            is_reassigned = True
    return len(moment.following_events)


def _build_ticket_attempt(
    moment: Moment, event_count: int, format_name: str, timestamp: datetime | None
) -> RecordedAttempt:
    ticket_events, first_event = moment.following_events[:event_count], moment.following_events[0]
    actor = _get_actor(first_event)
    steps = {
        id(ticket_event): step for step, ticket_event in enumerate(ticket_events) if _get_actor(ticket_event) == actor
    }
    events: list[Event] = [
        _build_tool_call_event(call, steps[id(ticket_event)], ticket_event.timestamp)
        for ticket_event, call in moment.iter_actions(ticket_events)
        if id(ticket_event) in steps
    ]
    model = (first_event.author.name or actor) if actor == "bot" else actor
    observed_fields = moment.ticket.recorded_fields | (set() if actor == "staff" else {"author"})
    return RecordedAttempt(
        moment.build_scenario(format_name),
        model,
        0,
        Trace(events, _compute_ticket_changes(events)),
        timestamp,
        observed_fields=observed_fields,
    )


def _build_tool_call_event(call: RecordedCall, step: int, timestamp: datetime | None) -> ToolCall:
    kind = BUILTIN_TOOLS[call.tool].kind if call.tool in BUILTIN_TOOLS else "write" if call.acts_as else None
    event = ToolCall(
        call.tool, call.args, call.result, call.ok, step, kind, acts_as=call.acts_as, occurred_at=timestamp
    )
    event.changed = [f"ticket.{FIELD_BY_TOOL[action.tool]}" for action in _list_ticket_writes(event)]
    return event


def _list_ticket_writes(call: ToolCall) -> list[ToolCall]:
    return [action for action in call.list_actions() if action.ok and action.tool in FIELD_BY_TOOL]


def _compute_ticket_changes(events: list[Event]) -> dict[str, Json]:
    ticket: Json = {}
    for call in (
        call for event in events if event.type == "call" and event.changed for call in _list_ticket_writes(event)
    ):
        field = FIELD_BY_TOOL[call.tool]
        if field in ("notes", "replies"):
            ticket.setdefault(field, []).append(get_first_value(call.args, "text"))
        elif call.acts_as:  # the result of such a tool need not describe the ticket
            ticket[field] = call.args[field]
        elif (value := get_first_value(call.result, field)) is not None or (
            value := get_first_value(call.args, field)
        ) is not None:
            ticket[field] = value
    return {"ticket": ticket} if ticket else {}
