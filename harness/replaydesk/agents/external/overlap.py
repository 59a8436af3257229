"""Detects whether a Python agent's tool call can overlap another call of the same turn."""

import asyncio
import threading
from dataclasses import dataclass, field

PACKAGE_NAME = "replaydesk"  # the prefix of the names of our own threads, and of the modules of our own tasks

Worker = threading.Thread | asyncio.Task[object]


@dataclass
class OverlapHistory:
    """Shared by all attempts of one agent, because its thread pool or background task can outlive a turn."""

    has_concurrent_caller: bool = False
    latest_workers: set[Worker] = field(default_factory=set)  # reused at the start of a turn, since listing is slow


class OverlapDetector:
    """Create it at the start of a turn, in the thread or task that runs the agent's function."""

    def __init__(self, history: OverlapHistory) -> None:
        self._history, self._owner = history, _get_current_worker()
        self._initial_workers = history.latest_workers = history.latest_workers or _list_workers()

    def is_concurrent_caller(self) -> bool:
        """Return whether this call, or an earlier one of the agent, comes from outside the function's own worker."""
        if self._owner not in (threading.current_thread(), _get_current_task()):
            self._history.has_concurrent_caller = True
        return self._history.has_concurrent_caller

    def has_new_worker(self) -> bool:
        """Return whether a thread or task is running that user code may have started during this turn."""
        self._history.latest_workers = workers = _list_workers()
        return not all(map(_is_internal, workers - self._initial_workers))


def _get_current_task() -> asyncio.Task[object] | None:
    try:
        return asyncio.current_task()
    except RuntimeError:  # no event loop is running in this thread
        return None


def _get_current_worker() -> Worker:
    return _get_current_task() or threading.current_thread()


def _list_workers() -> set[Worker]:
    return {*threading.enumerate(), *(asyncio.all_tasks() if _get_current_task() else ())}


def _is_internal(worker: Worker) -> bool:
    if isinstance(worker, threading.Thread):
        return worker.name.startswith(PACKAGE_NAME)
    frame = getattr(worker.get_coro(), "cr_frame", None)
    return frame is not None and str(frame.f_globals.get("__name__")).startswith(PACKAGE_NAME)
