"""`--acts-as`: marks the recorded calls that perform a helpdesk action under the team's own tool name."""

import re
from collections.abc import Iterable, Iterator

from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_scenarios.transcripts.ticket import Ticket
from replaydesk_tools.actions import MESSAGE_ACTIONS, ActsAs, build_acts_as

_MAPPING_PATTERN = re.compile(r"\s*([^=\s]+)\s*=\s*(\w+)\s*(?::\s*(\S+)\s*)?")


class ActionMap:
    def __init__(self, mappings: Iterable[str] = ()) -> None:
        """Parse `mappings`, each `TOOL=ACTION` or `TOOL=ACTION:ARGUMENT`. Raise InputError if one is invalid."""
        self.actions: dict[str, ActsAs] = {}
        self._argument_names: dict[str, set[str]] = {}  # of every tool that the tickets call or declare
        for mapping in mappings:
            name, acts_as = _parse_mapping(mapping)
            if self.actions.setdefault(name, acts_as) != acts_as:
                raise InputError(f"--acts-as has two different mappings for the tool '{name}'.")

    @property
    def builtin_tools(self) -> set[str]:
        """The built-in tools that have an equivalent among the team's tools."""
        return {name for acts_as in self.actions.values() for name in acts_as.builtin_tools}

    def mark_calls(self, ticket: Ticket) -> None:
        """Set `acts_as` on `ticket` and its calls. Raise ValueError if a delivered reply or note has no text."""
        if not self.actions:
            return
        ticket.actions = self.actions
        has_reply_tool = self._has_reply_tool(ticket)
        for tool in ticket.tools:
            self._argument_names.setdefault(tool["name"], set()).update(tool["parameters"].get("properties", ()))
        for event in ticket.events:
            if has_reply_tool and "calls" in ticket.recorded_fields and event.author.role == "bot" and event.is_public:
                event.private_text, event.text = event.text, ""
            for call in event.calls:
                names = call.args.keys() if isinstance(call.args, dict) else set()
                self._argument_names.setdefault(call.tool, set()).update(names)
                call.acts_as = acts_as = self.actions.get(call.tool)
                if call.ok and acts_as and acts_as.action in MESSAGE_ACTIONS and acts_as.text_arg not in names:
                    raise ValueError(
                        f"a call to {call.tool} has no argument '{acts_as.text_arg}'; "
                        f"name the one with its text, as in --acts-as {call.tool}={acts_as.action}:ARGUMENT."
                    )

    def _has_reply_tool(self, ticket: Ticket) -> bool:
        """Return whether a mapped reply tool was available in `ticket`. This is assumed if it declares no tools."""
        reply_tools = {name for name, acts_as in self.actions.items() if acts_as.action == "reply"}
        names = {tool["name"] for tool in ticket.tools} | {call.tool for event in ticket.events for call in event.calls}
        return bool(reply_tools & names if ticket.tools else reply_tools)

    def iter_warnings(self) -> Iterator[str]:
        """Yield a warning for each tool or argument that no ticket has, which is probably misspelled."""
        for name, acts_as in self.actions.items():
            if name not in self._argument_names:
                suggestion = format_suggestion(name, self._argument_names)
                yield f"--acts-as: no ticket calls or declares the tool '{name}'. {suggestion}"
            elif acts_as.text_arg and acts_as.text_arg not in self._argument_names[name]:
                suggestion = format_suggestion(acts_as.text_arg, self._argument_names[name])
                yield f"--acts-as: no call to {name} has the argument '{acts_as.text_arg}'. {suggestion}"


def _parse_mapping(mapping: str) -> tuple[str, ActsAs]:
    try:
        if (match := _MAPPING_PATTERN.fullmatch(mapping)) and (acts_as := build_acts_as(match[2].lower(), match[3])):
            return match[1], acts_as
    except ValueError as error:
        raise InputError(f"--acts-as {mapping}: {error}.") from None
    raise InputError(f"--acts-as must be TOOL=ACTION[:ARGUMENT], such as escalate=handoff:summary; got {mapping!r}.")
