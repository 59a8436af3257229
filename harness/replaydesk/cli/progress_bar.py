"""The progress bar on standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from replaydesk.execution.progress import JobCallback, ignore_job
from replaydesk_common.formatting import format_usd

if TYPE_CHECKING:
    from replaydesk.execution.budget import Budget


@contextmanager
def draw_progress_bar(job_count: int, label: str = "") -> Iterator[JobCallback]:
    """Draw a bar with the time left, if standard error is a terminal. This is a `ProgressTracker`."""
    if not sys.stderr.isatty():
        yield ignore_job
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    completed_column = TaskProgressColumn() if label else MofNCompleteColumn()
    columns = (BarColumn(), completed_column, TimeRemainingColumn(), "{task.description}")
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as bar:
        task = bar.add_task(label, total=job_count)

        def advance_bar(budget: "Budget | None" = None, /, count: int = 1) -> None:
            bar.update(task, advance=count, description=label if budget is None else _format_spend(budget))

        yield advance_bar


def _format_spend(budget: "Budget") -> str:
    spend = f"{format_usd(budget.spent)} spent" if budget.spent else ""
    return f"{spend} (some spend unknown)" if budget.unknown_cost_reason else spend
