"""Reader for Help Scout: a conversation and its threads, in descending time order."""

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.bodies import convert_html_to_text
from replaydesk_scenarios.transcripts.formats.fields import (
    build_hints,
    get_first_value,
    get_list,
    get_text,
    get_timestamp,
    parse_attachments,
    parse_enum,
    parse_person,
)
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.known_types import require_known_type
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import Role, Ticket, TicketEvent

STATUSES = {
    "active": "open",
    "pending": "pending",
    "closed": "closed",
    "spam": "closed",
    "open": "open",
    "nochange": None,
}
INTERNAL_THREAD_TYPES = ("note", "forwardparent", "forwardchild")
THREAD_TYPES = ("customer", "message", "reply", "chat", "beaconchat", "phone", "lineitem", *INTERNAL_THREAD_TYPES)
# A `hidden` thread was sent, and was then removed from the history that later emails quote.
IS_SENT_BY_STATE = {"published": True, "hidden": True} | dict.fromkeys(
    ("draft", "review", "underreview", "scheduled", "bounced"), False
)


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields, entries = raw_ticket.ticket_fields, raw_ticket.entries[::-1]
    # API v2 reports an AI agent as `user`, so `user` means a human only if the ticket also has a `system_user`.
    has_system_user = any(get_text(entry, "createdBy.type") == "system_user" for entry in entries)
    roles: dict[str, Role] = {
        "customer": "customer",
        "user": "human" if has_system_user else "staff",
        "system_user": "bot",
        "team": "system",
    }
    recorded_fields = {"notes"} | {field for field, key in _STATE_FIELD_KEYS if any(key in entry for entry in entries)}
    customer, thread_count = (
        get_first_value(fields, "primaryCustomer", "customer"),
        get_first_value(fields, "threadCount", "threads"),
    )
    return Ticket(
        raw_ticket.id,
        [_parse_thread(entry, roles, "assignee" in recorded_fields) for entry in entries],
        subject=get_text(fields, "subject"),
        channel=get_text(fields, "type"),
        requester=parse_person("customer", customer) if customer else None,
        hints=build_hints(
            get_text(fields, "status"), "", get_text(fields, "assignee.id", "owner.id"), get_list(fields, "tags")
        ),
        labels={
            "group": get_text(fields, "mailbox.name", "mailboxId"),
            "organization": get_text(customer, "organization"),
        },
        recorded_fields=frozenset(recorded_fields),
        missing_part="start"
        if raw_ticket.has_missing_page or (isinstance(thread_count, int) and thread_count > len(entries))
        else None,
    )


def _parse_thread(entry: Json, roles: dict[str, Role], records_assignee: bool) -> TicketEvent:
    thread_type = require_known_type("thread", get_text(entry, "type"), THREAD_TYPES)
    creator_type = get_text(entry, "createdBy.type")
    if thread_type == "customer":  # staff can create this thread type on behalf of the customer
        author = parse_person("customer", entry["createdBy"] if creator_type == "customer" else entry.get("customer"))
    else:
        role = (
            roles.get(creator_type, "system")
            if thread_type == "lineitem"
            else parse_enum("createdBy.type", creator_type, roles)
        )
        if role == "human" and get_text(entry, "source.type") in ("workflows", "api"):
            role = "staff"  # a workflow or an integration can write under a user's name
        author = parse_person(role, entry.get("createdBy"))
    event = TicketEvent(
        author,
        get_timestamp(entry, "createdAt"),
        "" if thread_type == "lineitem" else convert_html_to_text(get_text(entry, "body")),
        internal=thread_type in INTERNAL_THREAD_TYPES,
        attachments=parse_attachments(entry, "_embedded.attachments", "attachments"),
        unsent=not parse_enum("state", get_text(entry, "state") or "published", IS_SENT_BY_STATE),
    )
    if status := parse_enum("status", get_text(entry, "status") or "nochange", STATUSES):
        event.changes["status"] = status
    if records_assignee:
        assignee = entry.get("assignedTo")
        event.changes["assignee"] = assignee and parse_person(roles.get(get_text(assignee, "type"), "staff"), assignee)
    return event


_STATE_FIELD_KEYS = (("status", "status"), ("assignee", "assignedTo"))
READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            (has_any_key(record, "mailboxId", "mailbox", "primaryCustomer", "threads") and "id" in record)
            or ("id" in record and get_first_value(record, "_embedded.threads"))
        ),
        is_entry=lambda record: "createdBy" in record and "type" in record,
        wrapper_keys=("_embedded", "conversations", "threads", "item", "items"),
        entry_paths=("_embedded.threads", "threads"),
        ticket_id_paths=("conversationId",),
    ),
)
