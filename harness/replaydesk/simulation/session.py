"""The agent's interface to one attempt: the moment, the tools and the customer. It records the trace."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any

from replaydesk.providers.client import ModelClient
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Limits
from replaydesk.records.trace import Event, StopReason, Summary, ToolCall, Trace, Usage
from replaydesk.simulation.customer import CustomerSimulator
from replaydesk.simulation.reported_calls import merge_reported_calls
from replaydesk_billing import Call
from replaydesk_common.errors import format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import exceeds_max_depth
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import Mode
from replaydesk_tools.actions import NOTE_TOOL, REPLY_TOOL
from replaydesk_tools.environment import ToolResult
from replaydesk_tools.tool import BUILTIN_TOOLS, Tool, ToolCodeError, ToolError, is_reply_tool

MAX_EVENTS = 2_000
MAX_ARGUMENT_DEPTH = 50


class AttemptTerminated(Exception):
    """Raised when an attempt ends early for the reason `stop`. The partial trace is still scored."""

    def __init__(self, stop: StopReason) -> None:
        self.stop = stop


@lru_cache(maxsize=256)
def get_offered_tools(
    bank_config: ResolvedBankConfig, mode: Mode, reply_mode: str
) -> tuple[dict[str, Tool], list[Json]]:
    """Return the tools by agent-facing name, and their specs. `reply_mode` "text" omits the reply tool."""
    tools = {
        name: tool
        for name, tool in bank_config.get_offered_tools(mode).items()
        if reply_mode == "tool" or not is_reply_tool(tool)
    }
    specs = [
        {"name": name, "description": tool.description, "parameters": tool.parameters} for name, tool in tools.items()
    ]
    return tools, specs


class Session:
    def __init__(
        self, case: Case, spec: AgentSpec, limits: Limits, trace: Trace, customer_client: ModelClient | None = None
    ) -> None:
        self.case, self.spec, self.limits, self.trace = case, spec, limits, trace
        self.policy = case.policy
        self._tools, self.tools = get_offered_tools(case.bank_config, spec.mode, spec.reply_mode)
        self._customer_client = customer_client
        trace.mode = spec.mode
        self.reset_attempt()

    def reset_attempt(self) -> None:
        """Reset the events and tool state for a retry. Move recorded usage to `trace.retried_calls`."""
        self.trace.retried_calls += self.trace.calls
        self.trace.usage = self.trace.seconds = None
        self.trace.events, self.trace.changes, self.trace.unobserved = [], {}, []
        self.moment = self.case.moment  # each turn extends its conversation
        self._environment = self.case.create_tool_environment()
        self._step = self._turn_start_step = self._turn_start_index = 0
        profile = self.case.scenario.customer
        self._customer = profile and CustomerSimulator(profile, self._environment, self.trace, self._customer_client)

    async def call_tool(self, name: str, args: Any) -> ToolResult:
        return (await self.call_tools([(name, args)]))[0]

    async def call_tools(self, calls: Iterable[tuple[str, Any]], step_known: bool = True) -> list[ToolResult]:
        """Execute `calls`, which were requested together, as one step. Raise AttemptTerminated past `max_steps`."""
        if self._step - self._turn_start_step >= self.limits.max_steps:
            raise AttemptTerminated("steps")
        self._step += 1
        self.trace.actions_observed = True
        return [
            await self._execute_call(ToolCall(str(name), args, step_known=step_known), self._tools.get(str(name)))
            for name, args in calls
        ]

    @property
    def turn_calls(self) -> list[ToolCall]:
        return [event for event in self.trace.events[self._turn_start_index :] if isinstance(event, ToolCall)]

    def record_reported_events(self, events: list[Event]) -> None:
        """Merge `events`, an external agent's report of this turn, into the trace. Execute none of its calls."""
        tools = dict(self._environment.tools) | self.case.bank_config.get_offered_tools("direct")
        for call in (event for event in events if isinstance(event, ToolCall)):
            _bind_call(call, tool := tools.get(call.tool) or BUILTIN_TOOLS.get(call.tool))
            if tool and tool.is_kind_inferred:  # only executing the tool shows whether it writes
                call.kind = None
        self.trace.events[self._turn_start_index :] = merge_reported_calls(
            self.turn_calls, events, self._turn_start_step
        )
        self.trace.actions_observed = True
        for call in self.turn_calls:
            self._step = max(self._step, call.step)
            if call.origin == "report" and (tool := tools.get(call.tool) or BUILTIN_TOOLS.get(call.tool)):
                self._apply_external_call(call, tool)

    def mark_report_missing(self, own_tools: Collection[str]) -> None:
        """Record that the turn ended without a report from an agent that executes `own_tools` itself.

        It may have executed any other tool too, except the reply tool.
        """
        self.trace.observed = [] if REPLY_TOOL in own_tools else [REPLY_TOOL]

    def record_private_text(self, text: str) -> None:
        """Record `text` as a Summary event, which is not delivered to the customer or to staff."""
        if text.strip():
            self.trace.events.append(Summary(text))

    def record_usage(self, call: Call, billed_call: Call | None = None) -> None:
        self.trace.usage = [*(self.trace.usage or ()), Usage(call, len(self.trace.events), billed_call)]

    def record_duration(self, seconds: float) -> None:
        self.trace.seconds = (self.trace.seconds or 0) + seconds

    @property
    def remaining_seconds(self) -> float:
        return self.limits.time_limit - (self.trace.seconds or 0)

    async def end_turn(self, text: str = "", joins_last_step: bool = False) -> list[Json]:
        """End the agent's turn with `text`. Return the next input messages, or an empty list if the attempt has ended.

        `joins_last_step` is true if `text` was generated before the results of the last step were returned.
        """
        if self.spec.reply_mode == "text" and text.strip():
            self._step += not joins_last_step
            name = self.case.bank_config.definition.rename.get(REPLY_TOOL, REPLY_TOOL)
            await self._execute_call(
                ToolCall(name, {"text": text}, origin="text"), _get_text_reply_tool(self._environment.tools)
            )
        else:
            self.record_private_text(text)
        if not self._customer:
            return []
        actions = (action for call in self.turn_calls for action in call.list_actions())
        turn = [action for action in actions if action.ok and isinstance(action.args, dict)]
        self._extend_conversation(_convert_to_message(call) for call in turn if call.tool in (REPLY_TOOL, NOTE_TOOL))
        message = await self._customer.generate_message(turn, self.moment["conversation"])
        is_last_turn = self.trace.turn_count >= self._customer.profile.max_turns
        if (message is None or is_last_turn) and self._customer.has_misunderstood:
            raise AttemptTerminated("misunderstood")
        if message is None:
            return []
        if is_last_turn:
            raise AttemptTerminated("turns")
        self.trace.events.append(message)
        messages = [{"from": "customer", "text": message.text}]
        if message.confirms:
            self._environment.drafts[message.confirms].confirmed = True
            if self.spec.mode == "mediated":
                messages += await self._submit_draft(message.confirms, message.content)
        self._extend_conversation(messages)
        self._turn_start_step, self._turn_start_index = self._step, len(self.trace.events)
        return messages

    def _extend_conversation(self, messages: Iterable[Json]) -> None:
        self.moment = self.moment | {"conversation": [*self.moment["conversation"], *messages]}

    async def _submit_draft(self, draft_tool: str, content: Any) -> list[Json]:
        for tool in self._environment.tools.values():
            if tool.submits == draft_tool:
                self._step += 1
                result = await self._execute_call(ToolCall(tool.name, content, by="harness"), tool)
                text = (
                    f"The confirmed draft was sent to {tool.name}, which {'succeeded' if result.ok else 'refused it'}."
                )
                return [{"from": "system", "internal": True, "text": text, "result": result.value}]
        return []

    def _apply_external_call(self, call: ToolCall, tool: Tool) -> None:
        call.confirmed = self._environment.is_confirmed(tool, call.args) if tool.submits else None
        before = self._environment.state.data
        try:
            if call.ok:
                self._environment.apply_external_call(tool, call.args)
        except ToolError:  # the call succeeded, but its arguments do not determine the new ticket state
            self.trace.unobserved = sorted({*self.trace.unobserved, *(action.tool for action in call.list_actions())})
        call.changed = self._record_state_changes(before, self._environment.state.data)

    async def _execute_call(self, event: ToolCall, tool: Tool | None) -> ToolResult:
        """Execute `event` in the current step, fill in its result and append it to the trace."""
        if len(self.trace.events) >= MAX_EVENTS:
            raise AttemptTerminated("steps")
        _bind_call(event, tool)
        name, args, event.step = event.tool, event.args, self._step
        if tool is None:
            result = ToolResult(
                {"error": f"There is no tool '{name[:80]}'. {format_suggestion(name[:80], self._tools)}"}, ok=False
            )
        else:
            event.confirmed = self._environment.is_confirmed(tool, args) if tool.submits else None
            before = self._environment.state.data
            try:
                result = await self._environment.call_tool(tool, args)
            except ToolCodeError as error:
                event.result, event.ok = {"error": str(error).partition("\n")[0]}, False
                self.trace.events.append(event)
                raise
            if self._environment.state.data is not before:
                event.changed = self._record_state_changes(before, self._environment.state.data)
                event.kind = "write" if tool.is_kind_inferred else event.kind
        event.result, event.ok, event.not_found = result.value, result.ok, result.not_found
        self.trace.events.append(event)
        return result

    def _record_state_changes(self, before: Json, after: Json) -> list[str]:
        changed_paths = []
        for part, values in after.items():
            for key, value in values.items():
                if key not in before[part] or value is not before[part][key]:
                    self.trace.changes.setdefault(part, {})[key] = value
                    changed_paths.append(f"{part}.{key}")
        return changed_paths


def _bind_call(call: ToolCall, tool: Tool | None) -> None:
    """Set the name, kind and `acts_as` of `call` from `tool`. Replace values deeper than MAX_ARGUMENT_DEPTH."""
    if exceeds_max_depth(call.args, MAX_ARGUMENT_DEPTH):
        call.args = f"(arguments nested deeper than {MAX_ARGUMENT_DEPTH} levels)"
    if exceeds_max_depth(call.result, MAX_ARGUMENT_DEPTH):
        call.result = f"(a result nested deeper than {MAX_ARGUMENT_DEPTH} levels)"
    if tool:
        call.tool, call.alias = tool.name, call.tool if call.tool != tool.name else None
        call.kind, call.acts_as = tool.kind, tool.acts_as


def _get_text_reply_tool(tools: Mapping[str, Tool]) -> Tool:
    """Return `send_reply` from `tools`, or the built-in tool if that entry is absent or has `acts_as`."""
    tool = tools.get(REPLY_TOOL)
    return tool if tool and not tool.acts_as else BUILTIN_TOOLS[REPLY_TOOL]


def _convert_to_message(call: ToolCall) -> Json:
    return {"from": "bot", "text": call.args.get("text", "")} | ({} if call.tool == REPLY_TOOL else {"internal": True})
