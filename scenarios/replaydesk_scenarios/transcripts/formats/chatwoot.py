"""Reader for Chatwoot: a conversation and its messages, from the API, a webhook or the websocket."""

import re
from collections.abc import Iterator

from replaydesk_common.json_paths import Json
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
    parse_type_names,
)
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.known_types import require_known_type
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, SYSTEM, Person, Role, Ticket, TicketEvent

PAGE_SIZE = 20
MESSAGE_TYPE_NAMES = ("incoming", "outgoing", "activity", "template")
MESSAGE_TYPES = {
    alias: message_type for index, message_type in enumerate(MESSAGE_TYPE_NAMES) for alias in (str(index), message_type)
}
SENDER_ROLES: dict[str, Role] = {
    "user": "human",
    "agent_bot": "bot",
    "agentbot": "bot",
    "captain_assistant": "bot",
    "captain::assistant": "bot",
}
CONTENT_TYPES = parse_type_names("""
    text input_text input_textarea input_email input_select cards form article incoming_email input_csat integrations
    sticker voice_call
""")
# An activity message is localized prose. These patterns match the English texts.
_RESOLVED = re.compile(r"Conversation was (marked )?resolved\b")
_KEEPS_OWNER = re.compile(
    r"Conversation was (reopened|snoozed|marked open)|System reopened|Assigned to "
    r"|.* (self-assigned this conversation|(added|removed) \S|(set|changed) the priority|has (un)?muted)"
)
_MENTION = re.compile(r"\[(@[^\]\[]*)\]\(mention://[^)\s]*\)")


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields, entries = raw_ticket.ticket_fields, raw_ticket.entries
    contact = get_first_value(fields, "meta.sender", "contact")
    has_only_last_message = "meta" in fields and len(entries) == 1 and not raw_ticket.is_paginated
    bot_names = {get_text(message, "sender.name") for message in entries if _get_sender_role(message) == "bot"} - {""}
    return Ticket(
        raw_ticket.id,
        [event for message in entries for event in _iter_events(message, bot_names)],
        subject=get_text(fields, "additional_attributes.mail_subject"),
        channel=get_text(fields, "channel", "meta.channel").removeprefix("Channel::").lower(),
        requester=parse_person("customer", contact) if contact else None,
        hints=build_hints(
            get_text(fields, "status"),
            get_text(fields, "priority"),
            get_text(fields, "meta.assignee.name"),
            get_list(fields, "labels"),
        ),
        labels={
            "group": get_text(fields, "meta.team.name", "team_id"),
            "organization": get_text(contact, "additional_attributes.company_name"),
        },
        # Status and assignee changes are exported only as localized text. The client API omits notes.
        recorded_fields=frozenset({"notes"} if any("private" in message for message in entries) else ()),
        missing_part="start" if has_only_last_message or raw_ticket.has_only_full_pages(PAGE_SIZE) else None,
    )


def _iter_events(message: Json, bot_names: set[str]) -> Iterator[TicketEvent]:
    message_type = parse_enum("message_type", get_text(message, "message_type"), MESSAGE_TYPES)
    content_type = require_known_type("content", get_text(message, "content_type") or "text", CONTENT_TYPES)
    timestamp = get_timestamp(message, "created_at")
    if message_type == "activity":
        yield _parse_activity(message, bot_names)
    elif content_type != "input_csat":  # a survey is not a reply
        text = _MENTION.sub(r"\1", get_text(message, "content", "content_attributes.email.text_content.full"))
        yield TicketEvent(
            _parse_author(message, message_type),
            timestamp,
            text or _join_items(message, "items") or ("" if content_type == "text" else f"[{content_type}]"),
            internal=bool(get_boolean(message, "private")),
            attachments=parse_attachments(message, "attachments"),
            unsent=message.get("status") == "failed",
        )
        # The customer's response to a form or a list of options is stored on the outgoing message.
        if message_type == "outgoing" and (answer := _join_items(message, "submitted_values")):
            yield TicketEvent(Person("customer"), timestamp, answer)


def _join_items(message: Json, attribute: str) -> str:
    items = get_list(message, f"content_attributes.{attribute}")
    return "\n".join(filter(None, (get_text(item, "title", "label", "value") for item in items)))


def _parse_activity(message: Json, bot_names: set[str]) -> TicketEvent:
    """Parse `message`, a status or assignment notice.

    Chatwoot returns a resolved or pending conversation to the inbox's bot.
    """
    text, event = get_text(message, "content"), TicketEvent(SYSTEM, get_timestamp(message, "created_at"))
    if get_text(message, "content_attributes.activity.status") == "resolved" or _RESOLVED.match(text):
        event.changes["status"] = "closed"
    else:
        is_assigned_to_bot = any(text.startswith(f"Assigned to {name}") for name in bot_names)
        event.may_change_owner = is_assigned_to_bot or not _KEEPS_OWNER.match(text)
    return event


def _parse_author(message: Json, message_type: str) -> Person:
    if message_type == "incoming":
        return parse_person("customer", message.get("sender"), get_text(message, "sender_id"))
    if message_type == "template" or get_first_value(
        message, "content_attributes.automation_rule_id", "additional_attributes.campaign_id"
    ):
        return AUTOMATION
    return parse_person(_get_sender_role(message), message.get("sender"), get_text(message, "sender_id"))


def _get_sender_role(message: Json) -> Role:
    return SENDER_ROLES.get(get_text(message, "sender.type", "sender_type").lower(), "staff")


READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            "message_type" not in record
            and "id" in record
            and (
                has_any_key(record, "inbox_id", "contact_inbox")
                or get_first_value(record, "meta.sender")
                or _has_messages(record)
            )
        ),
        is_entry=lambda record: has_any_key(record, "message_type"),
        wrapper_keys=("payload", "data", "message", "conversation", "conversations", "messages"),
        entry_paths=("messages",),
        ticket_id_paths=("conversation_id", "conversation.id"),
    ),
)


def _has_messages(record: Json) -> bool:
    return any(get_first_value(message, "message_type") is not None for message in get_list(record, "messages")[:1])
