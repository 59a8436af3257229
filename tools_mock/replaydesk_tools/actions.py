"""`acts_as`: maps a team's own tool to the built-in helpdesk tools whose job it does."""

from dataclasses import dataclass
from typing import Any, Literal, cast, get_args

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text

REPLY_TOOL, NOTE_TOOL, ASSIGN_TOOL, STATUS_TOOL = "send_reply", "add_internal_note", "assign_ticket", "set_status"
HelpdeskAction = Literal["reply", "note", "handoff", "close"]
TOOL_BY_ACTION = {"reply": REPLY_TOOL, "note": NOTE_TOOL, "handoff": ASSIGN_TOOL, "close": STATUS_TOOL}
MESSAGE_ACTIONS = ("reply", "note")


@dataclass(frozen=True, slots=True)
class ActsAs:
    action: HelpdeskAction
    text_arg: str | None = None  # the argument with the text; for a handoff or a close, that text is an internal note

    @property
    def builtin_tools(self) -> list[str]:
        """The names of the built-in tools that a call can be equivalent to."""
        has_note = self.text_arg and self.action not in MESSAGE_ACTIONS
        return [*([NOTE_TOOL] if has_note else []), TOOL_BY_ACTION[self.action]]

    def list_builtin_calls(self, tool_name: str, args: Any) -> list[tuple[str, Json]]:
        """Return the (name, arguments) of the built-in calls that are equivalent to calling `tool_name` with `args`."""
        fields = args if isinstance(args, dict) else {}
        value = fields.get(self.text_arg)
        text = to_text(value) if value else ""
        if self.action in MESSAGE_ACTIONS:
            return [(TOOL_BY_ACTION[self.action], {"text": text})]
        assignee = to_text(fields.get("assignee") or "").strip() or tool_name
        arguments = {"assignee": assignee} if self.action == "handoff" else {"status": "closed"}
        return [*([(NOTE_TOOL, {"text": text})] if text.strip() else []), (TOOL_BY_ACTION[self.action], arguments)]


def build_acts_as(action: str | None, text_arg: str | None, parameters: Json | None = None) -> ActsAs | None:
    """Return the mapping for `action`, or None if it is None. A reply or a note reads the argument `text` by default.

    Raise ValueError if `action` is unknown, or if `text_arg` is not a property of the JSON Schema `parameters`.
    """
    if action is None:
        if text_arg is not None:
            raise ValueError("'text_arg' requires 'acts_as'")
        return None
    if action not in get_args(HelpdeskAction):
        raise ValueError(f"acts_as must be one of {', '.join(get_args(HelpdeskAction))}, got {action!r}")
    text_arg = text_arg or ("text" if action in MESSAGE_ACTIONS else None)
    if text_arg and parameters and text_arg not in (names := parameters.get("properties", {})):
        raise ValueError(f"text_arg '{text_arg}' is not a parameter of the tool; it has {', '.join(names) or 'none'}")
    return ActsAs(cast(HelpdeskAction, action), text_arg)
