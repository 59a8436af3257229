"""The `compare` operation: compare a candidate with a baseline, and optionally gate the candidate."""

from contextlib import nullcontext
from typing import NamedTuple, Unpack

from replaydesk.analysis.compare import RunComparison, compare_runs
from replaydesk.analysis.gate import GateDecision, evaluate_thresholds
from replaydesk.analysis.summary import summarize_run
from replaydesk.operations.gate import Number, ThresholdOptions, parse_rate, parse_thresholds
from replaydesk.operations.run_source import RunSource, open_run
from replaydesk_common.errors import InputError


class CompareResult(NamedTuple):
    comparison: RunComparison
    decision: GateDecision | None  # None if no threshold was set


def compare_models(
    baseline: RunSource,
    candidate: RunSource | None = None,
    *,
    baseline_model: str | None = None,
    candidate_model: str | None = None,
    margin: Number | None = None,
    **thresholds: Unpack[ThresholdOptions],
) -> CompareResult:
    """Compare two runs, or two models of `baseline`. `margin` is the non-inferiority margin, such as 0.05 or "5%"."""
    rules_only = thresholds.pop("rules_only", False)
    is_margin_only = margin is not None and parse_thresholds(**thresholds) is None
    thresholds["rules_only"] = rules_only and not is_margin_only
    gate = parse_thresholds(**thresholds)
    margin_rate = None if margin is None else _parse_margin(margin)
    with (
        open_run(baseline) as baseline_run,
        open_run(candidate) if candidate else nullcontext(baseline_run) as candidate_run,
    ):
        comparison = compare_runs(baseline_run, candidate_run, baseline_model, candidate_model, margin_rate, rules_only)
        if gate is None:
            return CompareResult(comparison, None)
        summaries = summarize_run(candidate_run, candidate_run.iter_attempts(comparison.candidate_arm.model))
        return CompareResult(comparison, evaluate_thresholds(gate, candidate_run, summaries, [comparison]))


def _parse_margin(margin: Number) -> float:
    if isinstance(margin, str):
        return float(parse_rate("--margin", margin))
    if not 0 <= float(margin) < 1:
        raise InputError(f"margin must be a fraction below 1, such as 0.05, not {margin}.")
    return float(margin)
