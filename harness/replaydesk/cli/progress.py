"""The command's event loop, interruption and warnings."""

import asyncio
import signal
import sys
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from replaydesk.cli.progress_bar import draw_progress_bar
from replaydesk.execution.progress import JobCallback

T = TypeVar("T")


def run_coroutine(coroutine: Coroutine[Any, Any, T]) -> T:
    if sys.platform == "win32":
        return asyncio.run(coroutine)
    import uvloop

    return uvloop.run(coroutine)


def print_warning(text: str) -> None:
    from replaydesk.report.terminal import replace_control_characters

    print(replace_control_characters(text), file=sys.stderr)


@contextmanager
def show_progress(job_count: int, label: str = "") -> Iterator[JobCallback]:
    """Draw a progress bar for `job_count` jobs if standard error is a terminal. Use it for resumable work.

    Ctrl-C and SIGTERM cancel the running task. The context suppresses that cancellation, so that the operation
    returns its partial result.
    """
    previous_handler = signal.signal(signal.SIGTERM, partial(_cancel_task, asyncio.current_task()))
    try:
        with draw_progress_bar(job_count, label) as on_job_done:
            yield on_job_done
    except asyncio.CancelledError:
        print_warning("Interrupted. All finished work is stored.")
    finally:
        signal.signal(signal.SIGTERM, previous_handler)


def _cancel_task(task: asyncio.Task[Any] | None, *_: object) -> None:
    # `timeout` and CI runners can signal both the process and its group. A second cancellation would abort the cleanup.
    if task:
        task.get_loop().call_soon_threadsafe(lambda: task.cancelling() or task.cancel())
