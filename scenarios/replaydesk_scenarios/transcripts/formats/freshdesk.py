"""Reader for Freshdesk: a ticket, whose `description` is the opening message, and its conversations."""

from email.utils import parseaddr

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.bodies import convert_html_to_text
from replaydesk_scenarios.transcripts.formats.fields import (
    build_hints,
    get_boolean,
    get_list,
    get_text,
    get_timestamp,
    parse_attachments,
    parse_person,
)
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import MissingPart, Person, Ticket, TicketEvent

MAX_EMBEDDED_CONVERSATIONS = 10
PAGE_SIZES = (30, 100)  # the default and the maximum
OUTBOUND_SOURCE = "10"
FORWARD_SOURCE = "8"  # of a conversation; outgoing mail with this source went to a third party
CHANNELS = {"1": "email", "2": "portal", "3": "phone", "7": "chat", "9": "widget", OUTBOUND_SOURCE: "email"}
STATUSES = {"2": "open", "3": "pending", "4": "resolved", "5": "closed"}
PRIORITIES = {"1": "low", "2": "medium", "3": "high", "4": "urgent"}


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields, source = raw_ticket.ticket_fields, get_text(raw_ticket.ticket_fields, "source")
    if contact := raw_ticket.users.get(get_text(fields, "requester_id")):
        fields["requester"] = contact | (fields.get("requester") or {})  # redaction reads the ticket's fields
    requester = parse_person("customer", fields.get("requester"), get_text(fields, "requester_id"))
    opening_event = TicketEvent(
        Person("staff", get_text(fields, "responder_id")) if source == OUTBOUND_SOURCE else requester,
        get_timestamp(fields, "created_at"),
        convert_html_to_text(get_text(fields, "description")) or get_text(fields, "description_text"),
        attachments=parse_attachments(fields, "attachments"),
    )
    missing_part: MissingPart | None = None
    if not opening_event.is_message:
        missing_part = "start"
    elif (
        raw_ticket.has_missing_page
        or raw_ticket.has_only_full_pages(*PAGE_SIZES)
        or (
            not raw_ticket.is_paginated
            and ("conversations" not in fields or len(raw_ticket.entries) == MAX_EMBEDDED_CONVERSATIONS)
        )
    ):
        missing_part = "end"
    status, priority = get_text(fields, "status"), get_text(fields, "priority")
    return Ticket(
        raw_ticket.id,
        ([opening_event] if opening_event.is_message else [])
        + [_parse_conversation(entry, requester, raw_ticket.users) for entry in raw_ticket.entries],
        subject=get_text(fields, "subject"),
        channel=CHANNELS.get(source, ""),
        category=get_text(fields, "type"),
        requester=requester,
        hints=build_hints(
            STATUSES.get(status, status),
            PRIORITIES.get(priority, ""),
            get_text(fields, "responder_id"),
            get_list(fields, "tags"),
        ),
        labels={"group": get_text(fields, "group_id"), "organization": get_text(fields, "company.name", "company_id")},
        missing_part=missing_part,
    )


def _parse_conversation(entry: Json, requester: Person, users: dict[str, Json]) -> TicketEvent:
    user_id, is_incoming = get_text(entry, "user_id"), get_boolean(entry, "incoming")
    if is_incoming is None and not (user_id and requester.id):
        raise ValueError("`incoming` is missing from a conversation, so the author's role cannot be determined.")
    user = users.get(user_id, {})
    author = parse_person("staff", user.get("contact"), user_id)  # an agent's name is nested under `contact`
    if user_id == requester.id and is_incoming is not False and requester.name:
        author = requester
    elif is_incoming or (user_id == requester.id and is_incoming is None):
        name, email = parseaddr(get_text(entry, "from_email"))
        author = parse_person("customer", {"name": name, "email": email if "@" in email else ""} | user, user_id)
    return TicketEvent(
        author,
        get_timestamp(entry, "created_at"),
        # `body_text` has no line breaks, which are needed to detect quoted history.
        convert_html_to_text(get_text(entry, "body")) or get_text(entry, "body_text"),
        internal=bool(get_boolean(entry, "private"))
        or (get_text(entry, "source") == FORWARD_SOURCE and not is_incoming),
        attachments=parse_attachments(entry, "attachments"),
    )


READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            "id" in record and has_any_key(record, "responder_id", "description_text", "fr_due_by", "conversations")
        ),
        is_entry=lambda record: has_any_key(record, "incoming"),
        is_user=lambda record: (
            "id" in record
            and (has_any_key(record, "job_title", "mobile", "ticket_scope") or record.keys() >= {"active", "name"})
        ),
        wrapper_keys=("ticket", "tickets", "results", "conversations", "contacts", "agents"),
        entry_paths=("conversations",),
    ),
)
