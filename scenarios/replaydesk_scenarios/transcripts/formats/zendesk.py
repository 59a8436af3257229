"""Reader for Zendesk: a ticket with its comments or audits, and optionally a list of users."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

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
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, SYSTEM, Person, RecordedCall, Role, Ticket, TicketEvent

AuthorResolver = Callable[[str], Person]
STATUSES = {"pending": "pending", "solved": "closed", "closed": "closed", "deleted": "closed"}
CHAT_ROLES: dict[str, Role] = {"end-user": "customer", "trigger": "bot", "bot": "bot"}
COMMENT_TYPES = ("Comment", "VoiceComment", "FacebookComment")
PARSED_EVENT_TYPES = (*COMMENT_TYPES, "Create", "Change", "ChatStartedEvent", "CommentPrivacyChange")
# Communication with a third party, which is recorded as a call to the named tool.
TOOLS_BY_EVENT_TYPE = {"CollaborationThreadCreated": "side_conversation", "LogMeInTranscript": "remote_session"}
# Notifications, delivery records and metadata. The comment or change that caused one is a separate event.
IGNORED_EVENT_TYPES = parse_type_names("""
    AgentMacroReference AttachmentRedactionEvent AutomaticAnswerSend AutomaticAnswerViewed Cc ChatEndedEvent
    CommentRedactionEvent EmailCcChange Error External FacebookEvent FollowerChange FollowersChange
    FollowerNotification KnowledgeCaptured KnowledgeFlagged KnowledgeLinked KnowledgeLinkAccepted
    KnowledgeLinkRejected MacroReference Notification NotificationWithCcs OfferedTo OfferedToEvent
    OrganizationActivity Push RoutingChannel RoutingChannelEvent SMS SmsNotification SatisfactionRating
    ScheduleAssignment SkillAssigned SlaTargetChange SurveyOffered SurveyResponseSubmitted SuspendedTicketRecovery
    TicketSharingEvent Tweet WebhookEvent WorkspaceChanged
""")
CHAT_MESSAGE_TYPES = ("ChatMessage", "ChatFileAttachment")
IGNORED_CHAT_TYPES = ("ChatJoin", "ChatLeave", "ChatMessageStatus", "ChatRating")
_TRANSCRIPT_LINE = re.compile(r"\(\d\d?:\d\d:\d\d( [AP]M)?\) ")


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields = raw_ticket.ticket_fields
    audits = [entry for entry in raw_ticket.entries if "events" in entry]
    initial_values = {
        audit_event["field_name"]: audit_event.get("value")
        for audit in audits
        for audit_event in audit["events"]
        if audit_event.get("type") == "Create"
    }
    audit_events = [_inherit_audit_fields(audit, audit_event) for audit in audits for audit_event in audit["events"]]
    comments = list(filter(_is_comment, audit_events)) or raw_ticket.entries
    if any(map(_is_chat_transcript, comments)) and not any(get_list(event, "value.history") for event in audit_events):
        raise ValueError(
            "a chat is one transcript comment, which does not identify its authors. "
            "Give the ticket's audits (/api/v2/tickets/ID/audits), which list the chat's messages."
        )
    if any("error" in comment for comment in comments):
        raise ValueError("`comments` contains an `error` entry. Fetch this ticket's comments from the Zendesk API.")
    requester_id = get_text(initial_values, "requester_id") or get_text(fields, "requester_id", "requester.id")
    resolve_author = _build_author_resolver(raw_ticket, requester_id, get_text(initial_values, "assignee_id"), comments)
    if audits:
        # A comment that was made private later had already been sent.
        sent_ids = {
            get_text(audit_event, "comment_id")
            for audit_event in audit_events
            if audit_event.get("type") == "CommentPrivacyChange" and get_boolean(audit_event, "public") is False
        }
        events = [event for audit in audits for event in _parse_audit(audit, resolve_author, sent_ids - {""})]
    else:
        events = [_parse_comment(comment, resolve_author) for comment in comments]
    if initial_values and events:
        first_event = min(events, key=lambda event: event.timestamp.timestamp() if event.timestamp else 0)
        first_event.changes = {"tags": [], "assignee": None} | first_event.changes
    return Ticket(
        raw_ticket.id,
        events,
        subject=get_text(initial_values, "subject") or get_text(fields, "subject"),
        channel=get_text(fields, "via.channel"),
        category=get_text(fields, "type"),
        requester=next((event.author for event in events if event.author.id == requester_id), None),
        hints=build_hints(
            get_text(fields, "status"),
            get_text(fields, "priority"),
            get_text(fields, "assignee.name", "assignee_id"),
            get_list(fields, "tags"),
        ),
        labels={
            "group": get_text(fields, "group.name", "group_id"),
            "organization": get_text(fields, "organization.name", "organization_id"),
        },
        recorded_fields=frozenset({"notes", "status", "priority", "tags", "assignee"} if audits else {"notes"}),
        missing_part="end"
        if raw_ticket.has_missing_page or get_count(fields, "comment_count") > len(comments)
        else None,
    )


def _build_author_resolver(
    raw_ticket: RawTicket, requester_id: str, initial_assignee_id: str, comments: list[Json]
) -> AuthorResolver:
    """Return a function that maps a user id in `raw_ticket` to a `Person`.

    For a user without a `role` field, only the requester and `email_cc_ids` are classified as customers.
    """
    fields = raw_ticket.ticket_fields
    user_records = [
        *get_list(fields, "requester"),
        *get_list(fields, "assignee"),
        *get_list(fields, "submitter"),
        *get_list(fields, "users"),
    ]
    embedded_users = {get_text(user, "id"): user for user in user_records}
    assignee_ids = {initial_assignee_id, get_text(fields, "assignee_id", "assignee.id")}
    note_author_ids = {
        get_text(comment, "author_id") for comment in comments if get_boolean(comment, "public") is False
    }
    customer_ids = {requester_id, *map(str, get_list(fields, "email_cc_ids"))} - assignee_ids - note_author_ids - {""}

    def resolve_author(user_id: str) -> Person:
        if user_id == "-1":
            return AUTOMATION
        user = embedded_users.get(user_id) or raw_ticket.users.get(user_id)
        is_customer = get_text(user, "role") == "end-user" if get_text(user, "role") else user_id in customer_ids
        return parse_person("customer" if is_customer else "staff", user, user_id)

    return resolve_author


def _is_comment(audit_event: Json) -> bool:
    return audit_event.get("type") in COMMENT_TYPES


def _is_chat_transcript(comment: Json) -> bool:
    return get_text(comment, "via.channel") == "chat_transcript" or (
        get_text(comment, "author_id") == "-1" and bool(_TRANSCRIPT_LINE.match(get_text(comment, "body")))
    )


def _inherit_audit_fields(audit: Json, audit_event: Json) -> Json:
    return {key: audit.get(key) for key in ("author_id", "created_at", "via")} | audit_event


def _is_from_trigger(entry: Json) -> bool:
    return get_text(entry, "via.channel") == "rule"


def _parse_comment(comment: Json, resolve_author: AuthorResolver) -> TicketEvent:
    require_known_type("comment", get_text(comment, "type") or "Comment", COMMENT_TYPES)
    author = AUTOMATION if _is_from_trigger(comment) else resolve_author(get_text(comment, "author_id"))
    # `via.source.from` is read for customers only: on a staff comment it is the company's mailbox.
    if author.role == "customer" and not author.name:
        author = replace(parse_person("customer", get_first_value(comment, "via.source.from")), id=author.id)
    return TicketEvent(
        author,
        get_timestamp(comment, "created_at"),
        get_text(comment, "body")
        or convert_html_to_text(get_text(comment, "html_body"))
        or get_text(comment, "plain_body", "data.transcription_text"),
        internal=get_boolean(comment, "public") is False,
        attachments=parse_attachments(comment, "attachments", "recording_url", "data.recording_url"),
    )


def _iter_chat_messages(audit_event: Json) -> Iterator[TicketEvent]:
    for entry in get_list(audit_event, "value.history"):
        entry_type = require_known_type("chat event", get_text(entry, "type"), CHAT_MESSAGE_TYPES, IGNORED_CHAT_TYPES)
        if entry_type in CHAT_MESSAGE_TYPES:
            role = CHAT_ROLES.get(get_text(entry, "actor_type").replace("_", "-"), "staff")
            attachments = parse_attachments({"file": entry}, "file") if entry_type == "ChatFileAttachment" else []
            yield TicketEvent(
                Person(role, get_text(entry, "actor_id"), get_text(entry, "actor_name")),
                get_timestamp(entry, "timestamp") or get_timestamp(audit_event, "created_at"),
                get_text(entry, "message") or ("" if attachments else "[message without text]"),
                attachments=attachments,
            )


def _parse_audit(audit: Json, resolve_author: AuthorResolver, sent_ids: set[str]) -> Iterator[TicketEvent]:
    """Yield the events of `audit`. The comments in `sent_ids` were public when they were written."""
    audit_events, timestamp = audit["events"], get_timestamp(audit, "created_at")
    actor = resolve_author(get_text(audit, "author_id"))
    events = []
    for audit_event in (_inherit_audit_fields(audit, audit_event) for audit_event in audit_events):
        event_type = get_text(audit_event, "type")
        require_known_type("audit event", event_type, PARSED_EVENT_TYPES, TOOLS_BY_EVENT_TYPE, IGNORED_EVENT_TYPES)
        if event_type in TOOLS_BY_EVENT_TYPE:
            events.append(TicketEvent(actor, timestamp, calls=[RecordedCall(TOOLS_BY_EVENT_TYPE[event_type], {})]))
        elif _is_comment(audit_event) and not _is_chat_transcript(audit_event):  # a transcript repeats the history
            visibility = {"public": True} if get_text(audit_event, "id") in sent_ids else {}
            events.append(_parse_comment(audit_event | visibility, resolve_author))
        events += _iter_chat_messages(audit_event)
    events = events or [TicketEvent(SYSTEM if _is_from_trigger(audit) or actor is AUTOMATION else actor, timestamp)]
    # Trigger changes on a customer's message precede any agent action, so they stay on the customer's event.
    is_from_customer = events[0].author.role == "customer"
    events[0].changes = _parse_changes(
        [audit_event for audit_event in audit_events if is_from_customer or not _is_from_trigger(audit_event)],
        resolve_author,
    )
    yield from events
    if not is_from_customer and (
        trigger_changes := _parse_changes(list(filter(_is_from_trigger, audit_events)), resolve_author)
    ):
        yield TicketEvent(SYSTEM, timestamp, changes=trigger_changes)


def _parse_changes(audit_events: list[Json], resolve_author: AuthorResolver) -> Json:
    new_values = {
        audit_event["field_name"]: audit_event.get("value")
        for audit_event in audit_events
        if audit_event.get("type") in ("Create", "Change")
    }
    changes: Json = {}
    if "status" in new_values:
        changes["status"] = STATUSES.get(get_text(new_values, "status"), "open")
    if get_text(new_values, "priority") in ("low", "normal", "high", "urgent"):
        changes["priority"] = new_values["priority"]
    if "tags" in new_values:
        changes["tags"] = [str(tag) for tag in get_list(new_values, "tags")]
    if assignee := get_text(new_values, "assignee_id"):
        changes["assignee"] = resolve_author(assignee)
    elif group := get_text(new_values, "group_id"):
        changes["assignee"] = Person("system", f"group {group}")
    elif "assignee_id" in new_values:
        changes["assignee"] = None
    return changes


READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            has_any_key(record, "requester_id", "requester", "submitter_id")
            and not has_any_key(record, "responder_id", "description_text", "conversations", "created_datetime")
        ),
        is_entry=lambda record: (
            "author_id" in record
            and has_any_key(record, "events", "public", "html_body", "audit_id")
            and not has_any_key(record, "isOperator", "is_operator")
        ),
        is_user=lambda record: record.get("role") in ("end-user", "agent", "admin") and "id" in record,
        wrapper_keys=("ticket", "tickets", "results", "comments", "audits", "user", "users"),
        entry_paths=("audits", "comments"),
    ),
    missing_data_hint="Give each ticket's audits (/api/v2/tickets/ID/audits) in place of its comments.",
)
