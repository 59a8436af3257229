"""The release gate: parse its thresholds, and apply them to every model of a run."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from replaydesk.analysis.alignment import align_runs, resolve_counterpart_model
from replaydesk.analysis.gate import MAX_SCORE, GateDecision, evaluate_thresholds
from replaydesk.analysis.summary import ModelSummary, summarize_run
from replaydesk.operations.run_source import RunReference, RunSource, open_run
from replaydesk.records.settings import GateSettings, GateThresholds, Grading
from replaydesk.store.run import CaseDigests, Run
from replaydesk.store.writer import RunWriter
from replaydesk_billing.exact import MAX_AMOUNT
from replaydesk_common.cells import parse_decimal
from replaydesk_common.errors import InputError

if TYPE_CHECKING:
    from replaydesk.analysis.compare import RunComparison

Number = str | float | Decimal
REPEATS_PER_ROUND = 3  # confirmation repeats of a scenario between two evaluations of the gate


class ThresholdOptions(TypedDict, total=False):
    """The gate's flags. `max_fatal_rate` is a fraction, or a percentage such as "5%"."""

    max_fatal_rate: Number | None
    min_score: Number | None
    max_credits: Number | None
    no_new_fatals: bool
    not_worse: bool
    rules_only: bool


class GateOptions(ThresholdOptions, total=False):
    baseline: RunSource | None
    baseline_model: str | None


def evaluate_gate(
    run: RunSource,
    *,
    baseline: RunSource | None = None,
    baseline_model: str | None = None,
    grading: int | None = None,
    **thresholds: Unpack[ThresholdOptions],
) -> GateDecision:
    """Apply `thresholds` to every model of `run`. `no_new_fatals` and `not_worse` require `baseline`."""
    gate = RunGate(parse_thresholds(**thresholds), baseline, baseline_model)
    with open_run(run, grading) as stored_run:
        decision = gate.evaluate_run(stored_run, summarize_run(stored_run))
    if decision is None:
        raise InputError("evaluate_gate requires max_fatal_rate, min_score, max_credits, no_new_fatals or not_worse.")
    return decision


@dataclass
class RunGate:
    """Thresholds for every model of a run, and the baseline that each is compared with."""

    thresholds: GateThresholds | None = None
    baseline: RunSource | None = None
    baseline_model: str | None = None
    stop_early: bool = False  # permits a baseline without thresholds

    def __post_init__(self) -> None:
        if self.thresholds and (self.thresholds.no_new_fatals or self.thresholds.not_worse) and not self.baseline:
            flag = "--no-new-fatals" if self.thresholds.no_new_fatals else "--not-worse"
            raise InputError(f"{flag} and --baseline RUN must be given together.")
        if self.baseline and not (self.thresholds or self.stop_early):
            raise InputError(
                "--baseline RUN and a threshold, such as --no-new-fatals or --not-worse, must be given together."
            )
        if self.baseline_model and not self.baseline:
            raise InputError("--baseline-model requires --baseline RUN.")

    @classmethod
    def from_settings(cls, settings: GateSettings | None) -> "RunGate":
        if not (settings and settings.baseline):
            return cls(settings.thresholds if settings else None)
        if not settings.baseline.is_dir():
            raise InputError(
                f"The baseline of this run's gate, {settings.baseline}, does not exist. "
                "Give the gate's flags again, with --baseline RUN."
            )
        grading = settings.baseline_grading
        baseline = RunReference(settings.baseline, grading) if grading else settings.baseline
        return cls(settings.thresholds, baseline, settings.baseline_model, stop_early=not settings.thresholds)

    def build_settings(self) -> GateSettings | None:
        """Return the gate in the form that a run stores, or None if it has no thresholds and no baseline."""
        if not self.baseline:
            return GateSettings(thresholds=self.thresholds) if self.thresholds else None
        with open_run(self.baseline) as baseline:
            return GateSettings(
                thresholds=self.thresholds,
                baseline=baseline.directory.resolve(),
                baseline_grading=None if isinstance(self.baseline, str | Path) else baseline.grading_id,
                baseline_model=self.baseline_model,
            )

    def require_comparable(
        self, models: list[str], digests: Iterable[tuple[str, CaseDigests]], grading: Grading
    ) -> None:
        """Raise InputError if the baseline is not comparable with a planned run's `models`, `digests` and `grading`."""
        if self.baseline:
            with open_run(self.baseline) as baseline:
                align_runs(baseline, digests, grading)
                for model in models:
                    self._resolve_baseline_model(baseline, model)

    def evaluate_run(self, run: Run, summaries: list[ModelSummary]) -> GateDecision | None:
        """Return the decision for the models in `summaries`, or None if there are no thresholds."""
        if not self.thresholds:
            return None
        return evaluate_thresholds(self.thresholds, run, summaries, self.compare_with_baseline(run, summaries))

    def compare_with_baseline(self, run: Run, summaries: list[ModelSummary]) -> list["RunComparison"]:
        """Return one comparison for each of `summaries`, or none if there is no baseline."""
        if not self.baseline:
            return []
        from replaydesk.analysis.compare import compare_runs  # imports numpy, which no other threshold needs

        with open_run(self.baseline) as baseline:
            return [
                compare_runs(baseline, run, self._resolve_baseline_model(baseline, summary.model), summary.model)
                for summary in summaries
            ]

    def plan_confirmations(self, run: RunWriter) -> bool:
        """Store the next confirmation repeats as pending attempts of `run`. Return whether there are any.

        None is planned while an attempt is unfinished, or for a model that has failed another condition.
        """
        if not (self.thresholds and self.thresholds.no_new_fatals) or run.count_unfinished_attempts(replays=True):
            return False
        decision = self.evaluate_run(run, summarize_run(run))
        conditions = decision.conditions if decision else []
        failed_models = {result.model for result in conditions if result.is_violated and result.metric != "new_fatals"}
        for result in conditions:
            if result.metric == "new_fatals" and result.comparison and result.model not in failed_models:
                repeat_counts = {
                    fatal.scenario: min(fatal.remaining_repeats, REPEATS_PER_ROUND)
                    for fatal in result.comparison.new_fatals
                    if fatal.remaining_repeats
                }
                run.add_confirmation_attempts(result.model, Counter(repeat_counts).elements())
        return run.count_unfinished_attempts(replays=True) > 0

    def _resolve_baseline_model(self, baseline: Run, model: str) -> str:
        if self.baseline_model:
            return baseline.resolve_model_name(self.baseline_model)
        return resolve_counterpart_model(baseline, model, "--baseline-model")


def extract_gate(options: dict[str, Any]) -> RunGate:
    """Remove the keys of GateOptions from `options`, and return the gate that they define."""
    flags = {name: options.pop(name) for name in GateOptions.__annotations__ if name in options}
    baseline, baseline_model = flags.pop("baseline", None), flags.pop("baseline_model", None)
    return RunGate(parse_thresholds(**flags), baseline, baseline_model, bool(options.get("stop_early")))


def parse_thresholds(
    max_fatal_rate: Number | None = None,
    min_score: Number | None = None,
    max_credits: Number | None = None,
    no_new_fatals: bool = False,
    not_worse: bool = False,
    rules_only: bool = False,
) -> GateThresholds | None:
    """Return the validated thresholds, or None if none is set. `rules_only` requires another threshold."""
    if (max_fatal_rate, min_score, max_credits, no_new_fatals, not_worse) == (None, None, None, False, False):
        if rules_only:
            raise InputError("--rules-only requires a threshold, such as --max-fatal-rate. --no-judge disables judges.")
        return None
    return GateThresholds(
        None if max_fatal_rate is None else parse_rate("--max-fatal-rate", max_fatal_rate),
        None if min_score is None else _parse_number("--min-score", min_score, MAX_SCORE),
        None if max_credits is None else _parse_number("--max-credits", max_credits, MAX_AMOUNT),
        no_new_fatals,
        not_worse,
        rules_only,
    )


def parse_rate(flag: str, value: Number) -> Decimal:
    """Return the fraction that `value` denotes, such as 0.05 for "5%" or "0.05". Errors name `flag`."""
    if (text := str(value).strip()).endswith("%"):
        return _parse_number(flag, text.removesuffix("%"), 100) / 100
    # A bare 1 is ambiguous: it may mean 1%, and a threshold of 100% would pass every run.
    if (rate := _parse_number(flag, value, 100)) > 1 or text == "1":
        raise InputError(f"{flag} {text} is ambiguous: write a percentage, {text}%, or a fraction, {rate / 100}.")
    return rate


def _parse_number(flag: str, value: Number, max_value: int) -> Decimal:
    try:
        number = parse_decimal(value.strip()) if isinstance(value, str) else Decimal(str(value))
    except ValueError as error:
        raise InputError(f"{flag} {value!r} {error}") from None
    if not (number.is_finite() and 0 <= number <= max_value):
        raise InputError(f"{flag} must be from 0 to {max_value:,}, not {value}.")
    return number
