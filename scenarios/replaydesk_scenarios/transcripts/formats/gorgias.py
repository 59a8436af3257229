"""Reader for Gorgias: a ticket with its messages, and optionally its events from /api/events."""

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.bodies import convert_html_to_text
from replaydesk_scenarios.transcripts.formats.fields import (
    build_hints,
    get_boolean,
    get_count,
    get_first_value,
    get_list,
    get_text,
    get_timestamp,
    parse_attachments,
    parse_person,
    parse_type_names,
)
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.known_types import require_known_type
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ordering import sort_events
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, SYSTEM, Person, RecordedCall, Ticket, TicketEvent

STATUSES = {
    **dict.fromkeys(("ticket-closed", "ticket-marked-spam", "ticket-trashed"), "closed"),
    **dict.fromkeys(("ticket-reopened", "ticket-self-unsnoozed"), "open"),
    "ticket-snoozed": "pending",
}
# Metadata, and notices of messages that the ticket itself holds. Tag events give only ids, so tags stay unobserved.
IGNORED_EVENT_TYPES = parse_type_names("""
    rule-executed rule-suggestion-suggested satisfaction-survey-responded satisfaction-survey-sent ticket-created
    ticket-customer-updated ticket-deleted ticket-excluded-from-auto-merge ticket-excluded-from-csat ticket-merged
    ticket-message-created ticket-message-deleted ticket-message-failed ticket-message-summary-created
    ticket-message-updated ticket-satisfaction-survey-skipped ticket-sla-policy-assigned ticket-split
    ticket-subject-updated ticket-tags-added ticket-tags-removed ticket-team-unassigned ticket-unmarked-spam
    ticket-untrashed ticket-updated
""")


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields = raw_ticket.ticket_fields
    messages = [entry for entry in raw_ticket.entries if not _is_event(entry)]
    raw_events = list(filter(_is_event, raw_ticket.entries))
    event_ids = {get_text(raw_event, "id") for raw_event in raw_events} - {""}
    raw_events += [raw_event for raw_event in get_list(fields, "events") if get_text(raw_event, "id") not in event_ids]
    # The API fills a ticket's deprecated `events` field with `action-executed` only, which gives no state.
    records_state = any(get_text(raw_event, "type").startswith("ticket-") for raw_event in raw_events)
    message_events, other_events = list(map(_parse_message, messages)), list(map(_parse_event, raw_events))
    sort_events(message_events)  # each list is oldest first or newest first, independently of the other
    sort_events(other_events)
    return Ticket(
        raw_ticket.id,
        message_events + other_events,
        subject=get_text(fields, "subject"),
        channel=get_text(fields, "channel"),
        requester=parse_person("customer", fields["customer"]) if fields.get("customer") else None,
        hints=build_hints(
            get_text(fields, "status"),
            get_text(fields, "priority"),
            get_text(fields, "assignee_user.name"),
            get_list(fields, "tags"),
        ),
        labels={"group": get_text(fields, "assignee_team.name", "assignee_team.id", "assignee_team_id")},
        recorded_fields=frozenset({"notes", "status", "assignee"} if records_state else {"notes"}),
        missing_part="start"
        if raw_ticket.has_missing_page or get_count(fields, "messages_count") > len(messages)
        else None,
    )


def _parse_message(message: Json) -> TicketEvent:
    return TicketEvent(
        _parse_author(message),
        get_timestamp(message, "created_datetime"),
        # `stripped_text` omits inline replies between quoted lines.
        get_text(message, "body_text", "stripped_text") or convert_html_to_text(get_text(message, "body_html")),
        internal=get_boolean(message, "public") is False or message.get("channel") == "internal-note",
        attachments=parse_attachments(message, "attachments"),
        unsent=bool(
            message.get("failed_datetime") or (message.get("last_sending_error") and not message.get("sent_datetime"))
        ),
    )


def _parse_author(message: Json) -> Person:
    from_agent, sender = get_boolean(message, "from_agent"), message.get("sender")
    if from_agent is None:
        raise ValueError("`from_agent` is missing from a message, so the author's role cannot be determined.")
    if not from_agent:
        return parse_person("customer", sender)
    if message.get("rule_id"):
        return AUTOMATION
    if get_text(sender, "email").startswith("bot@"):
        return parse_person("bot", sender)
    # With `via` set to `api`, either a bot or a human can post under any user account.
    return parse_person("staff" if message.get("via") == "api" else "human", sender)


def _parse_event(raw_event: Json) -> TicketEvent:
    event_type, user_id = get_text(raw_event, "type"), get_text(raw_event, "user_id", "user.id")
    event = TicketEvent(Person("staff", user_id) if user_id else SYSTEM, get_timestamp(raw_event, "created_datetime"))
    match event_type:
        case "ticket-assigned":
            event.changes["assignee"] = Person("staff", get_text(raw_event, "data.assignee_user_id"))
        case "ticket-team-assigned":
            event.changes["assignee"] = Person("system", f"team {get_text(raw_event, 'data.assignee_team_id')}")
        case "ticket-unassigned":
            event.changes["assignee"] = None
        case "action-executed":
            tool, status = get_text(raw_event, "data.action_name") or "action", get_text(raw_event, "data.status")
            arguments = get_first_value(raw_event, "data.payload") or {}
            event.calls.append(RecordedCall(tool, arguments, status or None, ok=status != "error"))
        case _ if event_type in STATUSES:
            event.changes["status"] = STATUSES[event_type]
        case _:
            require_known_type("event", event_type, IGNORED_EVENT_TYPES)
    return event


def _is_event(record: Json) -> bool:
    return "object_type" in record and "object_id" in record


def _is_message(record: Json) -> bool:
    return has_any_key(record, "body_text", "body_html", "stripped_text")


READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            not (_is_message(record) or _is_event(record))
            and (
                has_any_key(record, "created_datetime", "assignee_user")
                or any("from_agent" in entry for entry in _sample_messages(record))
            )
        ),
        is_entry=lambda record: _is_event(record) or ("from_agent" in record and _is_message(record)),
        is_ignored=lambda record: _is_event(record) and record["object_type"] != "Ticket",
        get_entry_kind=_is_event,
        wrapper_keys=("data", "ticket", "tickets", "messages"),
        entry_paths=("messages",),
        ticket_id_paths=("ticket_id", "object_id"),
    ),
    missing_data_hint="Give each ticket's events too (/api/events?object_type=Ticket&object_id=ID).",
)


def _sample_messages(record: Json) -> list[Json]:
    return (
        [message for message in get_list(record, "messages")[:1] if isinstance(message, dict)] if "id" in record else []
    )
