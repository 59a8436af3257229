"""Replays, judges and scores one attempt, without access to the store."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field

from replaydesk.agents.agent import Agent
from replaydesk.agents.factory import build_agent
from replaydesk.judging.judge import compute_judge_version, judge_trace, select_judge_checks
from replaydesk.providers.client import ModelClient
from replaydesk.records.judgment import Judgment
from replaydesk.records.provider_errors import MalformedOutputError, ProviderError
from replaydesk.records.settings import Grading, Settings
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Label, Verdict
from replaydesk.scoring.score import score_trace
from replaydesk.simulation.session import AttemptTerminated, Session
from replaydesk_common.text import MatcherError
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import Check
from replaydesk_tools.tool import ToolCodeError


@dataclass
class ReplayResult:
    trace: Trace
    verdict: Verdict  # `unscored` while judgments are pending
    halt_reason: str | None  # why no further attempts should be scheduled for this agent


@dataclass
class GradingResult:
    verdict: Verdict
    judgments: list[Judgment] = field(default_factory=list)  # excludes cached judgments
    halt_reasons: dict[str, str] = field(default_factory=dict)  # keyed by judge name


async def run_attempt(agent: Agent, session: Session) -> Trace:
    """Run `agent` in `session` and return the trace, recording early termination or an error in `trace.stop`."""
    trace = session.trace
    try:
        await agent.run_attempt(session)
    except AttemptTerminated as termination:
        trace.stop = termination.stop
    except MalformedOutputError as error:  # an external agent passed on its provider's rejection
        trace.stop, trace.error = "malformed", str(error)
    except (ProviderError, MatcherError, ToolCodeError) as error:
        trace.stop, trace.error = "error", str(error)
    trace.compact_changes(session.case.state)
    return trace


def score_with_cached_judgments(
    case: Case, trace: Trace, grading: Grading, cached_judgments: Sequence[Judgment] = (), labels: Sequence[Label] = ()
) -> Verdict:
    """Score `trace` without calling a judge. This verdict is stored first, so fatal errors never wait on one."""
    checks = _select_checks(case, trace, grading)
    cached = {judgment.version: judgment for judgment in cached_judgments}
    judgments = [
        cached.get(compute_judge_version(spec, case, checks) if cached else "")
        or Judgment(spec.name, "", problem="not asked yet")
        for spec in sorted(grading.judges, key=lambda spec: spec.name)
        if checks
    ]
    return score_trace(case, trace, judgments, labels, grading.excluded)


def _select_checks(case: Case, trace: Trace, grading: Grading) -> list[Check]:
    return select_judge_checks(case, trace, grading.excluded) if grading.judges else []


class Worker:
    def __init__(self, settings: Settings, grading: Grading) -> None:
        self._settings, self._grading = settings, grading
        self._specs = {spec.name: spec for spec in settings.agents}
        self._agents: dict[str, Agent] = {}
        self._judges = [ModelClient(spec, settings.limits, "judge") for spec in grading.judges]
        self._customer_client = (
            ModelClient(settings.customer, settings.limits, "customer") if settings.customer else None
        )

    async def replay_attempt(self, case: Case, name: str, trace: Trace) -> ReplayResult:
        """Replay `case` with agent `name`, filling `trace` in place so the caller keeps it after cancellation."""
        spec = self._specs[name]
        if name not in self._agents:
            self._agents[name] = build_agent(spec, self._settings)
        agent = self._agents[name]
        await run_attempt(agent, Session(case, spec, self._settings.limits, trace, self._customer_client))
        halt_reason = agent.halt_reason
        if self._customer_client and self._customer_client.retry_policy.halt_reason:
            halt_reason = (
                halt_reason or f"the simulated customer stopped: {self._customer_client.retry_policy.halt_reason}"
            )
        return ReplayResult(trace, score_with_cached_judgments(case, trace, self._grading), halt_reason)

    async def grade_attempt(
        self, case: Case, trace: Trace, cached_judgments: list[Judgment], labels: list[Label]
    ) -> GradingResult:
        """Score `trace`, calling only the judges that have no cached judgment of the current version."""
        checks, cached = _select_checks(case, trace, self._grading), {judgment.version for judgment in cached_judgments}
        pending_judges = [
            client
            for client in self._judges
            if checks and compute_judge_version(client.spec, case, checks) not in cached
        ]
        new_judgments = (
            await asyncio.gather(*(judge_trace(client, case, trace, checks) for client in pending_judges))
            if pending_judges
            else []
        )
        halt_reasons = {
            client.spec.name: client.retry_policy.halt_reason
            for client in self._judges
            if client.retry_policy.halt_reason
        }
        verdict = score_with_cached_judgments(case, trace, self._grading, [*cached_judgments, *new_judgments], labels)
        return GradingResult(verdict, new_judgments, halt_reasons)

    async def close(self) -> None:
        for closable in filter(None, (*self._agents.values(), *self._judges, self._customer_client)):
            await closable.close()
