"""The `report` operation: analyze a stored run, and optionally gate it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Unpack

from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.groups import CATEGORY
from replaydesk.analysis.mix import parse_mix
from replaydesk.analysis.run_analysis import RunAnalysis, analyze_run
from replaydesk.analysis.summary import is_complete
from replaydesk.costing.forecast import parse_forecast
from replaydesk.costing.invoicing import Invoicing, compute_run_invoices, requires_invoices
from replaydesk.operations.gate import RunGate, ThresholdOptions, parse_thresholds
from replaydesk.operations.run_source import RunReference, RunSource, open_run


@dataclass
class ReportResult:
    run: RunReference
    analysis: RunAnalysis
    decision: GateDecision | None  # None if no threshold was set
    invoicing: Invoicing | None = None  # None unless a plan or a volume was given, or the run's plan has meters

    @property
    def complete(self) -> bool:
        return is_complete(self.analysis.summaries)


def report_run(
    run: RunSource,
    *,
    by: str = CATEGORY,
    mix: str | Path | None = None,
    details: bool = False,
    plan: str | Path | Sequence[str | Path] | None = None,
    volume: int | str | None = None,
    grading: int | None = None,
    baseline: RunSource | None = None,
    baseline_model: str | None = None,
    **thresholds: Unpack[ThresholdOptions],
) -> ReportResult:
    """Analyze `run`, grouped by the label `by` and weighted by `mix`. `details` adds the per-check profiles.

    `plan` and `volume` add invoices. They change no other figure and no gate.
    """
    gate = RunGate(parse_thresholds(**thresholds), baseline, baseline_model)
    weights = None if mix is None else parse_mix(str(mix))
    forecast = None if volume is None else parse_forecast(volume, mix if by == CATEGORY else None)
    with open_run(run, grading) as stored_run:
        analysis = analyze_run(stored_run, by, weights, details)
        decision = gate.evaluate_run(stored_run, analysis.summaries)
        tariffs = [stored_run.settings.tariff]
        if plan:
            from replaydesk.operations.project import Project  # imports asyncio and the bank loader

            tariffs = Project().resolve_tariffs(plan)
        has_invoices = plan or forecast or requires_invoices(tariffs)
        invoicing = compute_run_invoices(stored_run, stored_run.models, tariffs, forecast) if has_invoices else None
        return ReportResult(RunReference(stored_run.directory, stored_run.grading_id), analysis, decision, invoicing)
