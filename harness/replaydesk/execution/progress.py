"""The interface through which long work reports its progress."""

from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # `cost` reports progress, and must not import the model clients
    from replaydesk.execution.budget import Budget


class JobCallback(Protocol):
    def __call__(self, budget: "Budget | None" = None, /, count: int = 1) -> None:
        """Report the completion of `count` jobs. `budget` contains the cumulative cost if the jobs call a model."""


class ProgressTracker(Protocol):
    def __call__(self, job_count: int, label: str = "", /) -> AbstractContextManager[JobCallback]:
        """Track one phase of work. With a `label`, the jobs are an internal unit, such as bytes."""


def ignore_job(budget: "Budget | None" = None, /, count: int = 1) -> None:
    """Do nothing. This is the default `JobCallback`."""


def ignore_progress(job_count: int, label: str = "") -> AbstractContextManager[JobCallback]:
    """Return a context whose callback does nothing. This is the default `ProgressTracker`."""
    return nullcontext(ignore_job)
