"""The argument types that identify a stored run."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from replaydesk.store.run import Run
from replaydesk_common.errors import InputError


class OpenableRun(Protocol):
    def open_run(self) -> Run: ...


@dataclass(frozen=True)
class RunReference:
    """One grading of a stored run. A result holds this instead of a connection, and streams attempts through it."""

    directory: Path
    grading: int

    def open_run(self) -> Run:
        return Run(self.directory, self.grading)


RunSource = str | Path | OpenableRun


def open_run(source: RunSource, grading: int | None = None) -> Run:
    """Open a directory at `grading` (default: the newest), or a result at its own grading."""
    if isinstance(source, str | Path):
        return Run(source, grading)
    if grading is not None:
        raise InputError(f"grading={grading} requires a run directory. {type(source).__name__} has its own grading.")
    return source.open_run()
