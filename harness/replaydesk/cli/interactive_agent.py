"""An agent controlled from standard input, with steps in the syntax of a scenario's `reference`."""

import sys
from collections.abc import Iterator

from replaydesk.agents.agent import Agent
from replaydesk.agents.model import build_session_prompt
from replaydesk.agents.prompt import format_user_message
from replaydesk.report.terminal import Terminal
from replaydesk.simulation.session import Session
from replaydesk_common.config_model import coerce_to_schema
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_common.validation import validate_options
from replaydesk_common.yaml_file import parse_yaml
from replaydesk_scenarios.schema import END_TURN, Step

HELP = f"""\
Type a step a line, as `TOOL: {{ARGUMENT: VALUE}}`. A tool with one argument also takes `TOOL: VALUE`.
`{END_TURN}`, or `{END_TURN}: A PRIVATE SUMMARY`, ends your turn."""


class InteractiveAgent(Agent):
    def __init__(self, terminal: Terminal, brief: bool = False) -> None:
        self._terminal, self._brief = terminal, brief
        self.steps: list[Step] = []
        self.aborted = False  # True if standard input ended before the first step

    async def run_attempt(self, session: Session) -> None:
        terminal = self._terminal
        if not self._brief:
            terminal.write_unwrapped(build_session_prompt(session))
            terminal.write_heading("Tools")
            for tool in session.tools:
                terminal.write_unwrapped(f"{tool['name']}: {tool['description']} {to_text(tool['parameters'])}")
        terminal.write_heading("The moment")
        terminal.write_unwrapped(format_user_message(session.moment))
        terminal.write_heading(HELP)
        for line in _iter_input_lines():
            try:
                step = _parse_step(line, session)
            except InputError as error:
                terminal.write_line(f"Not a step: {error}", "yellow")
                continue
            if not await self._execute_step(step, session):
                return
        self.aborted = not self.steps
        if self.steps and self.steps[-1].tool != END_TURN:
            await self._execute_step(Step.from_call(END_TURN, None), session)

    async def _execute_step(self, step: Step, session: Session) -> bool:
        """Execute `step` and return whether the attempt continues."""
        if step.tool != END_TURN:
            result = await session.call_tool(step.tool, step.args)
            self.steps.append(Step.from_call(session.trace.tool_calls[-1].tool, step.args))
            self._terminal.write_unwrapped(f"{step.tool} → {to_text(result.value)}")
            return True
        if messages := await session.end_turn(str(step.args or "")):
            self.steps.append(step)
            self._terminal.write_unwrapped(format_user_message({"conversation": messages}))
        return bool(messages)


def _iter_input_lines() -> Iterator[str]:
    while True:
        try:
            line = input("> " if sys.stdin.isatty() else "").strip().removeprefix("- ")
        except EOFError:
            return
        if line and not line.startswith("#"):
            yield line


def _parse_step(line: str, session: Session) -> Step:
    name, _, argument_text = (part.strip() for part in line.partition(":"))
    schema: Json = next((tool["parameters"] for tool in session.tools if tool["name"] == name), {"properties": {}})
    if name == END_TURN:
        return Step.from_call(name, argument_text)
    if argument_text and not argument_text.startswith("{") and len(schema["properties"]) == 1:
        [(argument, argument_schema)] = schema["properties"].items()
        value = parse_yaml(argument_text, "the line") if argument_text[0] in "[\"'" else argument_text
        is_list = argument_schema.get("type") == "array" and isinstance(value, str)
        return Step.from_call(
            name,
            coerce_to_schema({argument: [item.strip() for item in value.split(",")] if is_list else value}, schema),
        )
    step = validate_options(Step, {name: parse_yaml(argument_text, "the line") if argument_text else {}})
    return Step.from_call(name, coerce_to_schema(step.args, schema))
