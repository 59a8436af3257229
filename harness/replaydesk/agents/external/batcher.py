"""Groups an external agent's concurrent tool calls into steps. Not thread-safe: use it on the event loop's thread."""

import asyncio
import time
from collections.abc import Iterable
from typing import Any

from replaydesk.records.trace import Event, ToolCall
from replaydesk.scoring.selection import CompiledSelector
from replaydesk.simulation.session import Session
from replaydesk_tools.environment import ToolResult

# Frameworks send a model's parallel calls as separate requests. Results are delayed to batch them into one step,
# unless the agent reports its steps or its calls cannot overlap.
HOLD_SECONDS = 0.02
# Used when a `seen` check depends on the call. Under load, parallel calls arrive tenths of a second apart.
LONG_HOLD_SECONDS = 1.0

ToolRequest = tuple[str, Any]


class TurnClosedError(BaseException):
    """A tool call arrived outside a turn and was not recorded.

    It derives from `BaseException` so that an agent's `except Exception` retry loop does not catch it.
    """

    def __str__(self) -> str:
        return "The turn has ended; tool calls are no longer accepted."


class ToolCallBatcher:
    """Executes tool calls, whose arguments must be JSON values. A call outside a turn raises `TurnClosedError`."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self.loop = asyncio.get_running_loop()
        self.is_open = self._holds_results = self._is_step_known = False
        self.has_abandoned_call = False  # whether the turn ended before a result was delivered
        self.call_error: asyncio.Future[Exception] = self.loop.create_future()  # set if executing a batch raises
        self._flushed_hold_seconds = self._batch_start_time = self._hold_seconds = 0.0
        self._tools = session.case.bank_config.get_offered_tools(session.spec.mode)
        orders = (rule.order for check in session.case.checks for rule in check.iter_rules())
        self._seen_selectors = [CompiledSelector(order.first) for order in orders if order and order.seen]
        self._pending_requests: list[ToolRequest] = []
        self._batch_future: asyncio.Future[list[ToolResult] | None] | None = None
        self._batch_task: asyncio.Task[None] | None = None  # executes the last flushed batch, after the earlier batches
        self._unfinished_batch_count = 0

    @property
    def blocked_seconds(self) -> float:
        """The total time in the current turn during which a call was delayed or executing."""
        current_seconds = time.monotonic() - self._batch_start_time if self._unfinished_batch_count else 0
        return self._flushed_hold_seconds + current_seconds

    def open_turn(self, holds_results: bool) -> None:
        self.is_open, self._holds_results, self._flushed_hold_seconds = True, holds_results, 0

    def affects_seen_check(self, name: str) -> bool:
        """Return whether a `seen` check of the scenario waits for the result of the tool `name`."""
        tool = self._tools.get(name)
        events: list[Event] = [ToolCall(tool.name, kind=tool.kind, alias=name)] if tool else []
        if tool and tool.acts_as:
            events += [ToolCall(builtin_name, kind=tool.kind) for builtin_name in tool.acts_as.builtin_tools]
        return any(selector.filter_events(events) for selector in self._seen_selectors)

    async def call_tool(self, name: str, args: Any, can_overlap: bool = True) -> ToolResult:
        """Execute one call, after a delay in which concurrent calls can join its batch if `can_overlap`."""
        hold_seconds = 0.0
        if can_overlap and self._holds_results:
            hold_seconds = LONG_HOLD_SECONDS if self.affects_seen_check(name) else HOLD_SECONDS
        return (await self._enqueue_requests([(name, args)], hold_seconds, is_step_known=False))[0]

    async def call_tools(self, requests: Iterable[ToolRequest]) -> list[ToolResult]:
        """Execute `requests` as one step, with no added delay."""
        return await self._enqueue_requests(requests, 0, is_step_known=True)

    def close_turn(self) -> None:
        """End the turn and execute any pending calls, even if the agent did not await their results."""
        self.is_open, self.has_abandoned_call = False, self._unfinished_batch_count > 0
        self._flush_batch()

    async def wait_for_batches(self) -> None:
        """Return when every flushed batch has been executed."""
        if self._batch_task:
            await self._batch_task

    async def _enqueue_requests(
        self, requests: Iterable[ToolRequest], hold_seconds: float, is_step_known: bool
    ) -> list[ToolResult]:
        if not self.is_open:
            raise TurnClosedError
        if self._batch_future is None:
            if not self._unfinished_batch_count:
                self._batch_start_time = time.monotonic()
            self._unfinished_batch_count += 1
            self._is_step_known = True
            self._batch_future, self._hold_seconds = self.loop.create_future(), hold_seconds
            self._timer = self.loop.call_later(hold_seconds, self._flush_batch)
        elif hold_seconds > self._hold_seconds:
            self._timer.cancel()
            self._timer, self._hold_seconds = self.loop.call_later(hold_seconds, self._flush_batch), hold_seconds
        self._is_step_known &= is_step_known
        start_index = len(self._pending_requests)
        self._pending_requests += requests
        result_slice = slice(start_index, len(self._pending_requests))
        if (results := await asyncio.shield(self._batch_future)) is None:
            raise TurnClosedError
        return results[result_slice]

    def _flush_batch(self) -> None:
        future, requests, self._batch_future, self._pending_requests = (
            self._batch_future,
            self._pending_requests,
            None,
            [],
        )
        if future is None:
            return
        self._timer.cancel()
        self._batch_task = self.loop.create_task(
            self._execute_batch(requests, self._is_step_known, future, self._batch_task)
        )

    async def _execute_batch(
        self,
        requests: list[ToolRequest],
        is_step_known: bool,
        future: asyncio.Future[list[ToolResult] | None],
        previous_task: asyncio.Task[None] | None,
    ) -> None:
        results = None
        try:
            if previous_task:
                await previous_task
            if not self.call_error.done():
                results = await self.session.call_tools(requests, is_step_known) if requests else []
        except Exception as error:
            self.is_open = False
            self.call_error.set_result(error)
        finally:
            future.set_result(results)
            self._unfinished_batch_count -= 1
            if not self._unfinished_batch_count:
                self._flushed_hold_seconds += time.monotonic() - self._batch_start_time
