"""The `tools` argument of a Python agent."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

from replaydesk.agents.external.batcher import ToolCallBatcher, TurnClosedError
from replaydesk.agents.external.json_copy import copy_as_json, normalize_arguments
from replaydesk.agents.external.overlap import OverlapDetector
from replaydesk_common.json_paths import Json


class Tools:
    """Exposes each tool as a method, such as `tools.get_order(order_id="A-1")`. A tool error returns `{"error": …}`.

    On the event loop's thread (an async agent), a call returns an awaitable. On any other thread it blocks and returns
    the result.
    """

    def __init__(
        self, batcher: ToolCallBatcher, overlap_detector: OverlapDetector, loop_thread: threading.Thread
    ) -> None:
        self._batcher, self._overlap_detector, self._loop_thread = batcher, overlap_detector, loop_thread

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda **arguments: self.call(name, arguments)

    def call(self, name: str, arguments: Json | None = None) -> Any:
        """Call the tool `name` with `arguments` and return its result."""
        name, args = str(name), normalize_arguments(arguments)
        # A coroutine runs in the task that awaits it, which may not be the task that created it.
        can_overlap = None if threading.current_thread() is self._loop_thread else self._can_overlap(name)

        async def send_request() -> Any:
            needs_hold = self._can_overlap(name) if can_overlap is None else can_overlap
            return (await self._batcher.call_tool(name, args, needs_hold)).value

        return self._dispatch_call(send_request)

    def together(self, calls: Iterable[tuple[str, Json]]) -> Any:
        """Execute `calls`, the tool calls of one model response, in order as one step. Return the list of results."""
        requests = [(str(name), normalize_arguments(args)) for name, args in calls]

        async def send_request() -> Any:
            return [result.value for result in await self._batcher.call_tools(requests)]

        return self._dispatch_call(send_request)

    def _can_overlap(self, name: str) -> bool:
        detector = self._overlap_detector
        return detector.is_concurrent_caller() or (self._batcher.affects_seen_check(name) and detector.has_new_worker())

    def _dispatch_call(self, send_request: Callable[[], Awaitable[Any]]) -> Any:
        if not self._batcher.is_open:
            raise TurnClosedError

        async def fetch_result_copy() -> Any:
            # The result aliases objects in the state, the trace and the scenario, and the agent may mutate it.
            return copy_as_json(await send_request())

        if threading.current_thread() is self._loop_thread:
            return fetch_result_copy()
        return asyncio.run_coroutine_threadsafe(fetch_result_copy(), self._batcher.loop).result()
