import asyncio
from contextlib import closing
from typing import Annotated

from typer import Argument, Option

from replaydesk.cli import options
from replaydesk.cli.interactive_agent import InteractiveAgent
from replaydesk.operations.play import play_scenario
from replaydesk.report.terminal import Terminal
from replaydesk.report.timeline import print_attempt
from replaydesk_common.yaml_file import dump_inline_yaml


def run_command(
    scenario: Annotated[str, Argument(metavar="SCENARIO", help="A scenario's id.")],
    bank: Annotated[str | None, Option(metavar="DIR", help="The bank that holds it. Default: support.")] = None,
    mode: options.AgentMode = None,
    brief: Annotated[bool, Option("--brief", help="Do not print the policy and the tools.")] = False,
    verdict: Annotated[bool, Option(help="Show the verdict at the end.")] = True,
) -> None:
    """Act as the agent in one scenario, and get the verdict."""
    terminal = Terminal()
    agent = InteractiveAgent(terminal, brief)
    # asyncio.run would defer Ctrl-C until the blocking read of the next line returns.
    with closing(asyncio.new_event_loop()) as loop:
        result = loop.run_until_complete(play_scenario(agent, scenario, bank, mode or "direct"))
    if verdict and not agent.aborted:
        print_attempt(terminal, "You", *result)
        terminal.write_heading("reference:")
        for step in agent.steps:
            terminal.write_unwrapped(f"  - {dump_inline_yaml(step.model_dump())[1:-1]}")
