"""An agent that executes a fixed list of steps."""

from collections.abc import Sequence

from replaydesk.agents.agent import Agent
from replaydesk.simulation.session import Session
from replaydesk_common.config_model import coerce_to_schema
from replaydesk_scenarios.schema import END_TURN, Step


class ScriptedAgent(Agent):
    """Executes `steps`, or the scenario's first reference if `steps` is None. An empty list is the `noop` agent."""

    def __init__(self, steps: Sequence[Step] | None = None) -> None:
        self._steps = steps

    async def run_attempt(self, session: Session) -> None:
        bank_config = session.case.bank_config
        steps = self._steps if self._steps is not None else next(iter(session.case.scenario.references), [])
        for step in steps:
            if step.tool == END_TURN:
                if not await session.end_turn(str(step.args or "")):
                    return
                continue
            tool = bank_config.tools.get(step.tool)
            # In mediated mode the harness has already called the submit tool.
            if not (tool and tool.submits and session.spec.mode == "mediated"):
                await session.call_tool(
                    bank_config.definition.rename.get(step.tool, step.tool),
                    coerce_to_schema(step.args, tool and tool.parameters),
                )
        await session.end_turn()
