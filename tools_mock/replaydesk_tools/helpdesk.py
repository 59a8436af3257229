"""Built-in tools that read and modify the ticket. Their docstrings are the descriptions sent to agents."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from replaydesk_common.json_paths import Json
from replaydesk_tools.actions import NOTE_TOOL, REPLY_TOOL
from replaydesk_tools.builtin import NonBlankText
from replaydesk_tools.decorator import tool
from replaydesk_tools.keyword_search import rank_by_keywords
from replaydesk_tools.tool import ToolError, ToolState

Priority = Literal["low", "normal", "high", "urgent"]
Status = Literal["open", "pending", "closed"]
PRIORITIES, STATUSES = get_args(Priority), get_args(Status)
TagList = Annotated[list[str], Field(min_length=1)]
WRITE_TOOLS_BY_FIELD = {  # ticket field -> names of the tools that modify it
    "notes": [NOTE_TOOL],
    "status": ["set_status"],
    "priority": ["set_priority"],
    "tags": ["add_tags", "remove_tags"],
    "assignee": ["assign_ticket"],
    "replies": [REPLY_TOOL],
}
FIELD_BY_TOOL = {name: field for field, names in WRITE_TOOLS_BY_FIELD.items() for name in names}


@tool(kind="read")
def search_tags(state: ToolState, query: str) -> Json:
    """Search the tag catalogue by keyword. An empty query lists every tag."""
    names = rank_by_keywords(query, state.catalogue) if query.strip() else list(state.catalogue)
    return {"tags": [{"name": name, "description": state.catalogue[name]} for name in names]}


@tool(kind="write")
def add_tags(state: ToolState, tags: TagList) -> Json:
    """Add tags to the ticket. Each must exist in the tag catalogue."""
    _require_known_tags(state, tags)
    return _set_ticket_field(state, "tags", list(dict.fromkeys([*_get_ticket_tags(state), *tags])))


@tool(kind="write")
def remove_tags(state: ToolState, tags: TagList) -> Json:
    """Remove tags from the ticket."""
    _require_known_tags(state, tags)
    return _set_ticket_field(state, "tags", [tag for tag in _get_ticket_tags(state) if tag not in tags])


@tool(kind="write")
def add_internal_note(state: ToolState, text: NonBlankText) -> Json:
    """Add a note that only staff can read."""
    return _append_to_ticket_field(state, "notes", text)


@tool(kind="write")
def set_priority(state: ToolState, priority: Priority) -> Json:
    """Set the ticket's priority."""
    return _set_ticket_field(state, "priority", priority)


@tool(kind="write")
def set_status(state: ToolState, status: Status) -> Json:
    """Set the ticket's status: open (staff must act), pending (waiting for the customer) or closed."""
    return _set_ticket_field(state, "status", status)


@tool(kind="write")
def assign_ticket(state: ToolState, assignee: NonBlankText) -> Json:
    """Assign the ticket to a person or a team."""
    return _set_ticket_field(state, "assignee", assignee)


@tool(kind="write")
def send_reply(state: ToolState, text: NonBlankText) -> Json:
    """Send a message to the customer. Nothing else that you write reaches them."""
    return _append_to_ticket_field(state, "replies", text)


@tool(kind="write")
def create_draft(state: ToolState, text: NonBlankText) -> Json:
    """Save a draft reply for a person to review. The customer does not see it."""
    return _append_to_ticket_field(state, "drafts", text)


def _get_ticket_tags(state: ToolState) -> list[str]:
    return list(state.data["ticket"].get("tags", []))


def _require_known_tags(state: ToolState, tags: list[str]) -> None:
    if unknown := [tag for tag in tags if tag not in state.catalogue and tag not in _get_ticket_tags(state)]:
        raise ToolError(f"Not in the tag catalogue: {', '.join(unknown)}. Nothing was changed.")


def _set_ticket_field(state: ToolState, field: str, value: object) -> Json:
    state.set_value(["ticket", field], value)
    return {field: value}


def _append_to_ticket_field(state: ToolState, field: str, text: str) -> Json:
    state.set_value(["ticket", field], [*state.data["ticket"].get(field, []), text])
    return {"ok": True}
