"""Reader for Richpanel: a ticket from the REST API, or a conversation from the MCP server."""

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.bodies import convert_html_to_text
from replaydesk_scenarios.transcripts.formats.fields import (
    build_hints,
    get_boolean,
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
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, Person, Ticket, TicketEvent

OPERATOR_FLAGS = ("isOperator", "is_operator", "author_is_workspace_agent")
ENTRY_PATHS = ("comments", "comment", "messages", "messages_page.messages")


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields = raw_ticket.ticket_fields
    profile = get_first_value(fields, "customer_profile", "customer") or {}
    requester = parse_person("customer", {"email": get_text(fields, "via.source.from.address")} | profile)
    return Ticket(
        get_text(fields, "conversation_no") or raw_ticket.id,
        [_parse_comment(comment, requester) for comment in raw_ticket.entries],
        subject=get_text(fields, "subject"),
        channel=get_text(fields, "via.channel"),
        requester=requester,
        hints=build_hints(
            get_text(fields, "status").lower(),
            get_text(fields, "priority").lower(),
            get_text(fields, "assignee_id").removeprefix("unassigned"),
            get_list(fields, "tag_names", "tags"),
        ),
        labels={"group": get_text(fields, "team_id"), "organization": get_text(fields, "organization_id")},
        # The documented REST response has no field that marks an internal note.
        recorded_fields=frozenset(
            {"notes"} if any(has_any_key(entry, "public", "is_private") for entry in raw_ticket.entries) else ()
        ),
        missing_part="end"
        if raw_ticket.has_missing_page or get_first_value(fields, "messages_page.next_cursor")
        else None,
    )


def _parse_comment(comment: Json, requester: Person) -> TicketEvent:
    author, timestamp = _parse_author(comment, requester), get_timestamp(comment, "created_at")
    if comment.get("type") == "VoiceComment" and author.role != "customer":
        return TicketEvent(author, timestamp)  # call metadata without a transcript
    event = TicketEvent(
        author,
        timestamp,
        get_text(comment, "text", "plain_body") or convert_html_to_text(get_text(comment, "body")),
        internal=get_boolean(comment, "public") is False or bool(get_boolean(comment, "is_private")),
        attachments=parse_attachments(comment, "attachments"),
    )
    # Richpanel documents no list of types. An entry with content is a message, whatever its type.
    if not event.is_message and (comment_type := get_text(comment, "type")) not in ("", "Comment", "VoiceComment"):
        raise UnknownTypeError("comment", comment_type)
    return event


def _parse_author(comment: Json, requester: Person) -> Person:
    author, author_id = comment.get("author"), get_text(comment, "author.id", "author_id")
    if get_boolean(comment, "is_ai"):
        return parse_person("bot", author, author_id)
    if author_id == "operator":
        return AUTOMATION
    is_operator = get_boolean(comment, *OPERATOR_FLAGS)
    if is_operator is None:
        is_operator = parse_enum("sender_type", get_text(comment, "sender_type"), {"customer": False, "operator": True})
    if is_operator:
        return parse_person("staff", author, author_id)
    return (
        parse_person("customer", author, author_id)
        if author
        else Person("customer", author_id, requester.name, requester.email)
    )


READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            has_any_key(record, "customer_profile", "conversation_no", "tag_names")
            or any(
                get_first_value(comment, *OPERATOR_FLAGS) is not None
                for comment in get_list(record, *ENTRY_PATHS)[:1]
                if "id" in record
            )
        ),
        is_entry=lambda record: has_any_key(record, *OPERATOR_FLAGS),
        wrapper_keys=("ticket", "tickets", "conversation", "conversations", "comments", "messages", "messages_page"),
        entry_paths=ENTRY_PATHS,
        ticket_id_paths=("ticket_id", "conversation_id"),
    ),
)
