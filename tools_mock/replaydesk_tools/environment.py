"""The tool environment of one attempt: the available tools and the attempt's mutable state."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from inspect import iscoroutine
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import is_loosely_equal
from replaydesk_tools import helpdesk, shop
from replaydesk_tools.builtin import register_builtins
from replaydesk_tools.declared import ConditionalResponse, DeclaredTool
from replaydesk_tools.tool import BUILTIN_TOOLS, RecordNotFoundError, Tool, ToolError, ToolState

register_builtins(helpdesk, shop)
DEFAULT_TOOLS = [name for name in BUILTIN_TOOLS if name != "create_draft"]


def build_tool_map(builtin: Iterable[str], declared: Iterable[DeclaredTool]) -> dict[str, Tool]:
    """Return the tools by name. A `declared` tool overrides the `builtin` tool of the same name."""
    tools = {name: BUILTIN_TOOLS[name] for name in builtin} | {tool.name: tool.build_tool() for tool in declared}
    for tool in tools.values():
        if tool.submits in tools:
            tool.parameters = tools[tool.submits].parameters  # submit arguments must be able to equal the draft's
    return tools


@dataclass(slots=True)
class ToolResult:
    value: Any
    ok: bool = True
    not_found: bool = False


@dataclass(slots=True)
class Draft:
    content: Json
    confirmed: bool = False


@dataclass
class ToolEnvironment:
    tools: Mapping[str, Tool]
    state: ToolState
    answers: Mapping[str, list[ConditionalResponse]] = field(default_factory=dict)  # scenario overrides, by tool
    drafts: dict[str, Draft] = field(default_factory=dict)  # the latest draft, by draft tool name

    async def call_tool(self, tool: Tool, args: Any) -> ToolResult:
        previous_data = self.state.data
        try:
            tool.validate_arguments(args)
            value = self._execute_call(tool, args)
            value = await value if iscoroutine(value) else value
            self._apply_action(tool, args, previous_data)
        except ToolError as error:
            self.state.data = previous_data
            return ToolResult({"error": str(error)}, ok=False, not_found=isinstance(error, RecordNotFoundError))
        self._update_drafts(tool, args)
        return ToolResult(value)

    def apply_external_call(self, tool: Tool, args: Any) -> None:
        """Update the ticket and the drafts for a successful call that the agent executed itself.

        Raise ToolError if `tool` is a helpdesk action whose effect cannot be derived from `args`.
        """
        if tool.acts_as:
            self._apply_action(tool, args, self.state.data)
        elif tool.name in helpdesk.FIELD_BY_TOOL:
            BUILTIN_TOOLS[tool.name].run(self.state, args)
        self._update_drafts(tool, args)

    def _apply_action(self, tool: Tool, args: Any, previous_data: Json) -> None:
        """Apply `tool.acts_as` to each ticket field that the tool has not changed since `previous_data`."""
        for name, builtin_args in tool.acts_as.list_builtin_calls(tool.name, args) if tool.acts_as else ():
            field_name = helpdesk.FIELD_BY_TOOL[name]
            if self.state.data["ticket"].get(field_name) == previous_data["ticket"].get(field_name):
                BUILTIN_TOOLS[name].run(self.state, builtin_args)

    def _update_drafts(self, tool: Tool, args: Any) -> None:
        if tool.kind == "draft" and not self._is_current_draft(tool.name, args):
            self.drafts[tool.name] = Draft(args)
        if tool.submits and self.is_confirmed(tool, args):
            del self.drafts[tool.submits]  # a confirmation is valid for one submit call

    def is_confirmed(self, tool: Tool, args: Any) -> bool:
        """Return whether `tool` is a submit tool and `args` equals the draft that the customer confirmed."""
        return (
            tool.submits is not None
            and self._is_current_draft(tool.submits, args)
            and self.drafts[tool.submits].confirmed
        )

    def _is_current_draft(self, draft_tool: str, args: Any) -> bool:
        return draft_tool in self.drafts and is_loosely_equal(self.drafts[draft_tool].content, args)

    def _execute_call(self, tool: Tool, args: Json) -> Any:
        for response in self.answers.get(tool.name, ()):
            if response.matches_call(self.state, args):
                return response.apply_to_state(self.state, args)
        return tool.run(self.state, args)
