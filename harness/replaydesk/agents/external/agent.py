"""The base class of HTTP and Python agents: turn loop, retries, time limit and usage recording."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import AbstractAsyncContextManager
from functools import partial
from typing import Any
from uuid import uuid4

from replaydesk.agents.agent import Agent
from replaydesk.agents.external.batcher import ToolCallBatcher
from replaydesk.agents.external.call_report import CallReport
from replaydesk.agents.external.response import AgentResponse, parse_agent_response
from replaydesk.providers.metering import current_meter
from replaydesk.providers.retry import RetryPolicy
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.provider_errors import ProviderError
from replaydesk.records.settings import Limits
from replaydesk.records.usage import UsageOwner
from replaydesk.simulation.session import AttemptTerminated, Session
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json
from replaydesk_common.log import get_logger

# Sends one turn's payload to the agent and returns its response as a JSON value.
TurnSender = Callable[[Json], Coroutine[Any, Any, Any]]


class ExternalAgent(Agent):
    def __init__(self, spec: AgentSpec, limits: Limits) -> None:
        self.spec = spec
        self._owner = UsageOwner("agent", spec.name)
        self._retry_policy = RetryPolicy(spec.name, limits.retries)
        self._agent_settings = spec.model_dump(include={"prompt", "effort", "max_output_tokens"}, exclude_none=True)
        self._logged_warnings: set[str] = set()
        self._reports_steps = False  # whether `messages` gave the steps of the latest turn that had calls
        self._own_tools: set[str] = set()  # the tools that the agent has executed itself

    def connect_tools(self, batcher: ToolCallBatcher) -> AbstractAsyncContextManager[TurnSender]:
        """Return a context manager that exposes `batcher` to the agent and yields a `TurnSender`."""
        raise NotImplementedError

    @property
    def halt_reason(self) -> str | None:
        return self._retry_policy.halt_reason

    async def run_attempt(self, session: Session) -> None:
        # Retry the whole attempt: a failed turn may have mutated the tool state, so it is not idempotent.
        termination = await self._retry_policy.send_request(
            partial(self._run_attempt_once, session), session.trace.failed_requests
        )
        if termination:
            raise termination

    def log_warning_once(self, event: str, cause: str) -> None:
        if event not in self._logged_warnings:
            self._logged_warnings.add(event)
            get_logger().warning(event, model=self.spec.name, cause=cause)

    async def _run_attempt_once(self, session: Session) -> AttemptTerminated | ProviderError | None:
        """Run all turns of `session` from the initial state.

        Raise the agent's own `ProviderError`. Return any other cause of an early stop, so that the retry policy does
        not count it as a failed request.
        """
        session.reset_attempt()
        session.trace.actions_observed = False
        batcher, previous_report = ToolCallBatcher(session), None
        constant_fields: Json = {"prompt": session.case.prompt} if session.case.prompt else {}
        constant_fields |= self.spec.options | self._agent_settings | {"attempt": uuid4().hex, "policy": session.policy}
        try:
            async with self.connect_tools(batcher) as send_turn:
                while True:
                    async with current_meter.get().admit_request(self._owner):
                        payload = constant_fields | session.moment | {"tools": session.tools}
                        response = await self._run_turn(batcher, send_turn(payload))
                    self._record_report(session, response.report, previous_report)
                    previous_report = response.report or previous_report
                    is_concurrent = batcher.has_abandoned_call or response.is_text_concurrent
                    try:
                        if not await session.end_turn(response.text, joins_last_step=is_concurrent):
                            return None
                    except ProviderError as customer_error:
                        return customer_error
        except AttemptTerminated as termination:
            return termination

    async def _run_turn(self, batcher: ToolCallBatcher, pending_response: Coroutine[Any, Any, Any]) -> AgentResponse:
        session = batcher.session
        batcher.open_turn(holds_results=not self._reports_steps)
        try:
            response = parse_agent_response(await _await_within_limits(batcher, pending_response))
        except AttemptTerminated:
            self._record_usage(session, AgentResponse())
            if self._own_tools:
                session.mark_report_missing(self._own_tools)
            raise
        self._record_usage(session, response)
        return response

    def _record_report(self, session: Session, report: CallReport | None, previous_report: CallReport | None) -> None:
        if report:
            if previous_report:
                report.skip_previous_turns(previous_report)
            session.record_reported_events(report.build_events())
        calls = session.turn_calls
        self._own_tools.update(
            action.tool for call in calls if call.origin == "report" for action in call.list_actions()
        )
        if calls:
            self._reports_steps = bool(report and report.has_steps) and all(call.step_known for call in calls)

    def _record_usage(self, session: Session, response: AgentResponse) -> None:
        if response.usage_error:
            self.log_warning_once("invalid `usage` in the agent's response; its cost is unknown", response.usage_error)
        for call in response.calls or [Call(self.spec.name, None)]:
            current_meter.get().record_call(self._owner, call)
            session.record_usage(call)


async def _await_within_limits(batcher: ToolCallBatcher, pending_response: Coroutine[Any, Any, Any]) -> Any:
    """Return the result of `pending_response`, or raise `AttemptTerminated` at the time or step limit.

    The task is cancelled but not awaited, because it may never finish.
    """
    session, start_time = batcher.session, time.monotonic()

    def get_elapsed_seconds() -> float:
        return time.monotonic() - start_time - batcher.blocked_seconds  # batching delay is not agent latency

    task = asyncio.create_task(pending_response)
    # Retrieve an exception raised after the timeout, so that asyncio does not log it.
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    try:
        while not (task.done() or batcher.call_error.done()):
            if (timeout := session.remaining_seconds - get_elapsed_seconds()) <= 0:
                break
            await asyncio.wait([task, batcher.call_error], timeout=timeout, return_when=asyncio.FIRST_COMPLETED)
    finally:
        batcher.close_turn()
        session.record_duration(get_elapsed_seconds())
        was_running = task.cancel()
    await batcher.wait_for_batches()
    if batcher.call_error.done():
        raise batcher.call_error.result()
    if was_running:
        raise AttemptTerminated("time")
    return task.result()
