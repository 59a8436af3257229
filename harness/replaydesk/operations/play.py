"""The `play` operation: one attempt that is scored and not stored."""

from typing import NamedTuple

from replaydesk.agents.agent import Agent
from replaydesk.execution.worker import run_attempt
from replaydesk.operations.project import BankSource, load_bank
from replaydesk.operations.python_code import open_case_code
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Limits
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Verdict
from replaydesk.scoring.score import score_trace
from replaydesk.simulation.session import Session
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.schema import Mode


class PlayResult(NamedTuple):
    case: Case
    trace: Trace
    verdict: Verdict


async def play_scenario(agent: Agent, scenario: str, bank: BankSource = None, mode: Mode = "direct") -> PlayResult:
    """Run `agent` on one scenario of `bank`, and score the trace by rules alone."""
    case = load_bank(bank).get_case(scenario)
    spec = AgentSpec(name="you", model="noop", mode=mode)
    with open_case_code([case]):
        trace = await run_attempt(agent, Session(case, spec, Limits(), Trace()))
        return PlayResult(case, trace, score_trace(case, trace))
