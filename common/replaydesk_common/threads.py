"""Runs user code in reusable daemon threads, so that a call that hangs blocks neither its caller nor process exit."""

import asyncio
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from replaydesk_common.user_code import in_user_code

CallOutcome = tuple[Any, BaseException | None]  # (result, exception)
_idle_queues: list["SimpleQueue[ThreadCall]"] = []
if hasattr(os, "register_at_fork"):  # a forked process inherits the queues, but not their threads
    os.register_at_fork(after_in_child=_idle_queues.clear)


class ThreadCall:
    """Starts `call` in an idle thread, or in a new one. It uses a bare lock, which is cheaper than a Future."""

    def __init__(self, call: Callable[[], Any]) -> None:
        self._call, self._running = call, threading.Lock()
        self._outcome: CallOutcome | None = None
        self._on_done: Callable[[], object] = lambda: None
        self._running.acquire()
        try:
            queue = _idle_queues.pop()
        except IndexError:
            queue = SimpleQueue()
            threading.Thread(target=self._serve_calls, args=[queue], name="replaydesk-user-code", daemon=True).start()
        queue.put(self)

    def wait_blocking(self, timeout: float) -> CallOutcome | None:
        """Return the outcome, or None after `timeout` seconds."""
        self._running.acquire(timeout=timeout)
        return self._outcome

    async def wait_async(self, timeout: float) -> CallOutcome | None:
        """Return the outcome, or None after `timeout` seconds, without blocking the event loop."""
        loop, done = asyncio.get_running_loop(), asyncio.Event()
        self._on_done = lambda: loop.call_soon_threadsafe(done.set)
        if self._outcome is None:
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), timeout)
        return self._outcome

    @staticmethod
    def _serve_calls(queue: "SimpleQueue[ThreadCall]") -> None:
        in_user_code.set(True)
        while True:
            job = queue.get()
            try:
                job._outcome = job._call(), None
            except BaseException as error:  # includes SystemExit
                job._outcome = None, error
            with suppress(RuntimeError):  # the event loop has closed since the timeout
                job._on_done()
            _idle_queues.append(queue)
            job._running.release()
