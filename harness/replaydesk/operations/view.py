"""The `view` operation: analyze a stored run for its HTML report."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from replaydesk.analysis.run_analysis import RunAnalysis
from replaydesk.costing.invoicing import Invoicing
from replaydesk.operations.report import report_run
from replaydesk.operations.run_source import RunReference, RunSource

REPORT_FILENAME = "report.html"


@dataclass
class ViewResult:
    run: RunReference
    analysis: RunAnalysis
    output_path: Path  # where the caller writes the page; the `report` layer renders it
    invoicing: Invoicing | None = None


def view_run(
    run: RunSource,
    *,
    plan: str | Path | Sequence[str | Path] | None = None,
    volume: int | str | None = None,
    grading: int | None = None,
) -> ViewResult:
    """Return the analysis that the HTML report of `run` displays, and the report's path in the run directory."""
    result = report_run(run, details=True, plan=plan, volume=volume, grading=grading)
    return ViewResult(result.run, result.analysis, result.run.directory / REPORT_FILENAME, result.invoicing)
