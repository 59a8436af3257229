"""Summarize a ticket as the stored conversation record."""

from collections.abc import Iterator

from replaydesk.records.conversation import Activity, Conversation
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.capture.moments import iter_event_calls
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, Ticket


def build_conversation(ticket: Ticket, format_name: str, has_handoff_tool: bool) -> Conversation:
    """Return the record of `ticket`. `has_handoff_tool` is true if `--acts-as` maps one of its tools to a handoff."""
    return Conversation(
        format_name,
        ticket.id,
        ticket.requester_number,
        ticket.labels,
        ticket.hints.get("tags", []),
        list(_iter_activity(ticket)),
        is_partial=ticket.missing_part is not None,
        records_handoffs=has_handoff_tool or "assignee" in ticket.recorded_fields,
    )


def _iter_activity(ticket: Ticket) -> Iterator[Activity]:
    state: Json = {}
    for event in ticket.events:
        role = event.author.role
        for call in filter(lambda call: call.ok, iter_event_calls(event, state)):
            if call.tool == "send_reply" and role != "system":
                yield Activity("automation" if event.author == AUTOMATION else role, event.timestamp)
            elif call.tool == "assign_ticket" and role != "customer":
                yield Activity("handoff", event.timestamp)
            elif call.tool == "set_status" and call.args == {"status": "closed"}:
                yield Activity("closed", event.timestamp)
        state |= event.changes
        if role == "customer" and event.is_public and "status" not in event.changes:
            state["status"] = "open"
