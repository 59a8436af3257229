"""A dry run of a scenario's reference, which records the input and output of each simulated model call."""

from dataclasses import dataclass
from typing import Any

from replaydesk.agents.model import build_session_prompt
from replaydesk.agents.prompt import format_user_message
from replaydesk.agents.scripted import ScriptedAgent
from replaydesk.execution.worker import run_attempt
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Limits
from replaydesk.records.trace import Trace
from replaydesk.simulation.session import Session
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.case import Case
from replaydesk_tools.environment import ToolResult
from replaydesk_tools.tool import is_reply_tool


@dataclass(slots=True)
class ModelExchange:
    """The output of one model call and the text that is returned to the model."""

    tool: str | None  # None for the call that ends the turn
    output_text: str  # the tool arguments, or the final text of the turn
    result_text: str  # the tool result, or the customer's next message


class DryRunSession(Session):
    """A session that records one `ModelExchange` per tool call and one per end of turn."""

    def __init__(self, case: Case, spec: AgentSpec) -> None:
        super().__init__(case, spec, Limits(), Trace())
        self.system_prompt, self.first_message = build_session_prompt(self), format_user_message(self.moment)
        self.exchanges: list[ModelExchange] = []
        self.customer_inputs: list[list[Json]] = []  # the public messages at each turn of the customer
        self._replies: list[str] = []

    async def call_tool(self, name: str, args: Any) -> ToolResult:
        tool = self.case.bank_config.get_offered_tools(self.spec.mode).get(name)
        if self.spec.reply_mode == "text" and tool and is_reply_tool(tool):
            text_argument = tool.acts_as.text_arg if tool.acts_as else "text"
            self._replies.append(str(args.get(text_argument, "")))  # in text mode, `end_turn` emits the reply
            return ToolResult(None)
        result = await super().call_tool(name, args)
        self.exchanges.append(ModelExchange(name, to_text(args), to_text(result.value)))
        return result

    async def end_turn(self, text: str = "", joins_last_step: bool = False) -> list[Json]:
        if self.spec.reply_mode == "text":
            text, self._replies = "\n\n".join(self._replies), []
        self.exchanges.append(final_exchange := ModelExchange(None, text, ""))
        message_count = len(self.moment["conversation"])
        if messages := await super().end_turn(text, joins_last_step):
            final_exchange.result_text = format_user_message({"conversation": messages})
        conversation = self.moment["conversation"][: -len(messages) or None]
        if any(not message.get("internal") for message in conversation[message_count:]):
            self.customer_inputs.append([message for message in conversation if not message.get("internal")])
        return messages


async def execute_dry_run(case: Case, spec: AgentSpec) -> DryRunSession:
    """Run the reference of `case` and return the session, which has no exchanges if there is no reference."""
    session = DryRunSession(case, spec)
    if case.scenario.references:
        await run_attempt(ScriptedAgent(), session)
    return session
