"""Reader for Intercom: a conversation, whose opening message is stored separately from its parts."""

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
    parse_enum,
    parse_person,
    parse_type_names,
)
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.known_types import require_known_type
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import (
    AUTOMATION,
    SYSTEM,
    MissingPart,
    Person,
    RecordedCall,
    Role,
    Ticket,
    TicketEvent,
)

MAX_PARTS = 500
ROLES: dict[str, Role] = {
    "user": "customer",
    "lead": "customer",
    "contact": "customer",
    "admin": "human",
    "team": "staff",
    "bot": "bot",
}
STATUSES = {"close": "closed", "snoozed": "pending"} | dict.fromkeys(
    parse_type_names("""
        open unsnoozed timer_unsnooze note_and_reopen note_and_unsnooze assign_and_reopen assign_and_unsnooze
    """),
    "open",
)
SUMMARY_PART_TYPES = ("call_summary", "conversation_summary")  # visible to teammates only
MESSAGE_PART_TYPES = ("comment", "note", "quick_reply", "assignment", "message_assignment", *SUMMARY_PART_TYPES)
ACTION_PART_TYPES = ("custom_action_started", "custom_action_finished")
# Automatic routing, which Intercom attributes to its bot or to the assignee.
ROUTING_PART_TYPES = parse_type_names("""
    default_assignment away_mode_assignment message_strategy_assignment balanced_assignment round_robin_assignment
""")
# Notices that are neither a reply nor an agent's action. Any text in one is kept as an internal system message.
NOTICE_PART_TYPES = parse_type_names("""
    attribute_collector attribute_collected channel_and_reply_time_expectation
    company_updated conversation_tags_updated language_detection_details operator_workflow_event participant_added
    participant_removed priority_changed title_changed fin_guidance_applied custom_answer_applied
    merged_primary_conversation merged_secondary_conversation
""")
NOTICE_TYPE_PREFIXES = (
    *("conversation_attribute_updated", "conversation_rating", "conversation_sla"),
    *("ticket_attribute_updated", "ticket_state_updated"),
)


def parse_ticket(raw_ticket: RawTicket) -> Ticket:
    fields = raw_ticket.ticket_fields
    events = [_parse_part(part) for part in raw_ticket.entries]
    _remove_finished_action_starts(events)
    if opening_message := get_first_value(fields, "source", "conversation_message"):
        events.insert(
            0, _parse_part(opening_message | {"created_at": fields.get("created_at"), "part_type": "comment"})
        )
        if opening_message.get("delivered_as") in ("automated", "campaigns_initiated"):
            events[0].author = AUTOMATION
    part_count = len(raw_ticket.entries)
    missing_part: MissingPart | None = None
    if not fields.get("conversation_parts") or get_first_value(fields, "conversation_parts.pages.next"):
        missing_part = "end"
    elif part_count == MAX_PARTS or get_count(fields, "conversation_parts.total_count") > part_count:
        missing_part = "start"
    return Ticket(
        raw_ticket.id,
        events,
        subject=convert_html_to_text(get_text(opening_message, "subject")),
        channel=get_text(opening_message, "type").removeprefix("conversation_message"),
        hints=build_hints(
            get_text(fields, "state"),
            get_text(fields, "priority"),
            str(get_first_value(fields, "admin_assignee_id", "assignee.id") or ""),
            get_list(fields, "tags.tags"),
        ),
        labels={
            "group": str(get_first_value(fields, "team_assignee_id") or ""),  # 0 means no team
            "organization": get_text(fields, "company.name", "company.id"),
        },
        recorded_fields=frozenset({"notes", "calls", "status", "assignee"}),
        missing_part=missing_part,
    )


def _parse_part(part: Json) -> TicketEvent:
    part_type = get_text(part, "part_type")
    is_notice = part_type in NOTICE_PART_TYPES or part_type.startswith(NOTICE_TYPE_PREFIXES)
    if not is_notice:
        require_known_type("part", part_type, MESSAGE_PART_TYPES, STATUSES, ACTION_PART_TYPES, ROUTING_PART_TYPES)
    is_routing = part_type in ROUTING_PART_TYPES and not get_text(part, "body")
    event = TicketEvent(
        SYSTEM if is_notice or is_routing else _parse_author(part),
        get_timestamp(part, "created_at"),
        convert_html_to_text(get_text(part, "body")) or ("[redacted]" if get_boolean(part, "redacted") else ""),
        internal=is_notice or part_type.startswith("note") or part_type in (*SUMMARY_PART_TYPES, *ACTION_PART_TYPES),
        attachments=parse_attachments(part, "attachments"),
    )
    if part_type in STATUSES:
        event.changes["status"] = STATUSES[part_type]
    match get_text(part, "assigned_to.type"):
        case "admin" | "bot" as role:
            # A bot account also has type `admin`, so the assignee's role is resolved later from its messages.
            event.changes["assignee"] = parse_person("bot" if role == "bot" else "staff", part["assigned_to"])
        case "team":
            event.changes["assignee"] = Person("system", f"team {get_text(part, 'assigned_to.id')}")
        case "nobody_admin":
            event.changes["assignee"] = None
    if part_type in ACTION_PART_TYPES:
        result = get_text(part, "event_details.action.result") if part_type == "custom_action_finished" else None
        arguments = {"name": get_text(part, "event_details.action.name")}
        event.calls.append(RecordedCall("custom_action", arguments, result, ok=result in ("success", None)))
    return event


def _remove_finished_action_starts(events: list[TicketEvent]) -> None:
    """Keep one call in `events` for each action: its end or, if that is missing, its start, with the result None."""
    starts_by_name: dict[str, list[TicketEvent]] = {}
    for event in filter(lambda event: event.calls, events):
        starts = starts_by_name.setdefault(event.calls[0].args["name"], [])
        if event.calls[0].result is None:
            starts.append(event)
        elif starts:
            starts.pop().calls.clear()


def _parse_author(part: Json) -> Person:
    role, email = parse_enum("author.type", get_text(part, "author.type"), ROLES), get_text(part, "author.email")
    is_operator = email.startswith("operator+") and email.endswith("@intercom.io")
    is_bot = is_operator or get_boolean(part, "author.from_ai_agent") or get_boolean(part, "author.is_ai_answer")
    if role == "human" and get_text(part, "app_package_code"):
        role = "staff"  # an app wrote the part through the API, for a bot or for a human
    return parse_person("bot" if is_bot and role != "customer" else role, part["author"])


READER = JsonReader(
    parse_ticket,
    JsonLayout(
        is_ticket=lambda record: (
            record.get("type") == "conversation" or has_any_key(record, "conversation_parts", "conversation_message")
        ),
        wrapper_keys=("conversations", "conversation", "data", "item"),
        entry_paths=("conversation_parts.conversation_parts",),
    ),
)
