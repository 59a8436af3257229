"""The Python API: a thin layer over `operations`. Invalid input raises InputError."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Unpack

from replaydesk.analysis.audit import Audit, Finding
from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.summary import ModelSummary, is_complete, summarize_run
from replaydesk.costing.invoicing import ModelBills
from replaydesk.costing.model_summary import ModelCostSummary
from replaydesk.operations.agents import Agents
from replaydesk.operations.compare import compare_models
from replaydesk.operations.cost import CostOptions, price_usage
from replaydesk.operations.gate import GateOptions, RunGate, extract_gate
from replaydesk.operations.project import BankSource, Names
from replaydesk.operations.run import RunOptions, resume_run, run_bank
from replaydesk.operations.score import score_run
from replaydesk.operations.settings import ExecutionOptions, reject_unknown_options
from replaydesk.operations.worklist import load_worklist_settings
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Verdict
from replaydesk.report.caveats import iter_caveats
from replaydesk.report.comparison_text import Comparison, describe_comparison
from replaydesk.report.cost_notes import iter_cost_caveats, iter_forecast_notes
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_billing import Charge
from replaydesk_scenarios.checks import Role


@dataclass
class Results:
    """The totals of one grading of a run. Attempts and traces are loaded from `folder` on demand."""

    folder: Path
    grading: int
    models: dict[str, ModelSummary]
    caveats: list[str]  # warnings that qualify the figures
    gate: GateDecision | None = None  # set by `run` and `resume` if the run has a gate

    @property
    def complete(self) -> bool:
        """Whether no attempt or imported record is missing and no check is outdated. If false, the exit status is 3."""
        return is_complete(self.models.values())

    def __fspath__(self) -> str:
        return str(self.folder)

    def open_run(self) -> Run:
        return Run(self.folder, self.grading)

    def attempts(
        self, model: str | None = None, scenario: str | None = None, *, confirmation: bool = False
    ) -> Iterator[Attempt]:
        """Yield the attempts that count in rates or, if `confirmation` is true, the gate's confirmation repeats."""
        with self.open_run() as stored:
            yield from stored.iter_attempts(
                model and stored.resolve_model_name(model),
                scenario and stored.load_case(scenario).id,
                confirmation=confirmation,
            )

    def findings(self, role: Role = "fatal") -> Iterator[Finding]:
        """Yield the failed checks that have `role`, each with its evidence."""
        with self.open_run() as stored:
            yield from Audit([stored], role, **load_worklist_settings()).iter_findings()

    def trace(self, attempt: Attempt) -> Trace | None:
        with self.open_run() as stored:
            return None if attempt.trace_id is None else stored.load_trace(attempt)

    def verdict(self, attempt: Attempt) -> Verdict | None:
        with self.open_run() as stored:
            return stored.load_verdict(attempt)


@dataclass
class Prices:
    models: dict[str, ModelCostSummary]
    other: dict[str, Charge]  # outside the agents' credits: abandoned, judge and customer
    caveats: list[str]
    invoices: dict[str, ModelBills] = field(default_factory=dict)  # by model; empty for one plan that bills only tokens
    forecasts: dict[str, Charge] = field(default_factory=dict)  # the token charge of `volume` attempts, by model


class GatedRunOptions(RunOptions, GateOptions, total=False):
    """The keyword arguments of `run`."""


class GatedResumeOptions(ExecutionOptions, GateOptions, total=False):
    """The keyword arguments of `resume`."""


RunSource = Results | str | Path


def load_run(folder: str | Path, grading: int | None = None) -> Results:
    """Load the results of grading number `grading`, by default the latest."""
    with Run(folder, grading) as stored:
        summaries = summarize_run(stored)
        models = {summary.model: summary for summary in summaries}
        return Results(stored.directory.resolve(), stored.grading_id, models, list(iter_caveats(stored, summaries)))


async def run(
    agents: Agents, bank: BankSource = None, *, out: str | Path | None = None, **options: Unpack[GatedRunOptions]
) -> Results:
    """Replay and score `bank`. Each of `agents` is a value of `-m` or a function; a mapping also sets their names."""
    arguments: dict[str, Any] = {**options}
    gate = extract_gate(arguments)
    return _load_gated_results(*await run_bank(agents, bank, out=out, gate=gate, **arguments))


async def resume(stored: RunSource, agents: Agents = (), **options: Unpack[GatedResumeOptions]) -> Results:
    """Execute the unfinished attempts of `stored`. `agents` must include each function that cannot be imported."""
    arguments: dict[str, Any] = {**options}
    gate = extract_gate(arguments)
    return _load_gated_results(*await resume_run(Path(stored), agents, gate=gate, **arguments))


async def score(
    stored: RunSource,
    *,
    bank: BankSource = None,
    checks: str | Path | None = None,
    judge: Names | None = None,
    labels: str | Path | None = None,
    exclude: Names = (),
    **options: Unpack[ExecutionOptions],
) -> Results:
    """Rescore the traces of `stored` without calling the agent. `judge`, if given, replaces the run's judges."""
    outcome = await score_run(
        Path(stored), bank=bank, checks=checks, judge=judge, labels=labels, exclude=exclude, **options
    )
    return _load_results(outcome.directory, outcome.stop_reasons)


def price(
    source: RunSource, *, volume: int | None = None, mix: str | Path | None = None, **terms: Unpack[CostOptions]
) -> Prices:
    """Price `source`, a run or a usage file. A run uses its stored plan unless `plan` (a plan or a list) is given.

    With `volume`, `forecasts` and `invoices` cover a month of that many attempts, weighted by `mix`.
    """
    reject_unknown_options(terms, CostOptions)
    grading = source.grading if isinstance(source, Results) else None
    report = price_usage(Path(source), grading=grading, volume=volume, mix=mix, **terms)
    forecast = report.forecast
    return Prices(
        report.models,
        report.other_spend,
        [*iter_cost_caveats(report), *iter_forecast_notes(forecast, report.categories)],
        report.invoicing.models if report.invoicing else {},
        {name: forecast.compute_charge(summary.charges) for name, summary in report.models.items()} if forecast else {},
    )


def compare(
    baseline: RunSource,
    candidate: RunSource | None = None,
    *,
    baseline_model: str | None = None,
    candidate_model: str | None = None,
    margin: float | None = None,
    rules_only: bool = False,
) -> Comparison:
    """Compare `baseline` with `candidate`, or two of its models. `margin` is the non-inferiority margin, a fraction."""
    result = compare_models(
        baseline,
        candidate,
        baseline_model=baseline_model,
        candidate_model=candidate_model,
        margin=margin,
        rules_only=rules_only,
    )
    return describe_comparison(result.comparison)


def _load_gated_results(directory: Path, stop_reasons: Sequence[str]) -> Results:
    results = _load_results(directory, stop_reasons)
    with results.open_run() as stored:
        results.gate = RunGate.from_settings(stored.settings.gate).evaluate_run(stored, list(results.models.values()))
    return results


def _load_results(directory: Path, stop_reasons: Sequence[str]) -> Results:
    results = load_run(directory)
    results.caveats[:0] = stop_reasons
    return results
