"""Paired comparison of two models over the scenarios that they share."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from replaydesk.analysis.alignment import Alignment, align_runs, resolve_counterpart_model
from replaydesk.analysis.comparison_arm import (
    ArmSummary,
    ComparisonArm,
    ExcludedAttempt,
    ScenarioTotals,
    get_agent_mode,
)
from replaydesk.analysis.gate import MAX_SCORE
from replaydesk.analysis.new_fatals import NewFatal, find_new_fatals
from replaydesk.stats.paired import PairedDifference, compute_minimum_detectable_effect, compute_paired_difference
from replaydesk.stats.stopping import MIN_AGREEMENT, Result, estimate_agreement
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError

MarginGap = Literal["incomplete", "stopped", "unjudged", "undecidable"]
ScenarioPairs = dict[str, tuple[ScenarioTotals, ScenarioTotals]]  # (baseline, candidate) by scenario id


@dataclass(slots=True)
class PassRateChange:
    """A scenario whose pass rate differs between the arms."""

    scenario: str
    baseline: tuple[int, int]  # (passed, scored)
    candidate: tuple[int, int]
    checks: list[str]  # ids of the checks that only the worse arm failed


@dataclass
class RunComparison:
    """The differences between two arms. A PairedDifference is None if the metric is unknown."""

    baseline_arm: ArmSummary
    candidate_arm: ArmSummary
    alignment: Alignment
    pair_count: int
    passed: PairedDifference | None
    fatal: PairedDifference | None
    score: PairedDifference | None
    credits: PairedDifference | None
    minimum_detectable_effect: float | None
    margin: float | None  # the non-inferiority margin, as a fraction
    rules_only: bool  # whether `is_non_inferior` may be true although checks are unjudged
    is_worse_in_best_case: bool  # whether `result` is "worse" even if every missing attempt favours the candidate
    new_fatals: list[NewFatal]
    cleared_fatals: list[NewFatal]  # new fatal errors that are consistent with sampling noise
    uncompared_scenarios: list[str]  # the baseline ran them, and the candidate did not or ran another version
    uncompared_fatals: list[str]  # scenarios where the candidate has a fatal error and the baseline no counterpart
    regressions: list[PassRateChange]
    fixes: list[PassRateChange]
    agreement: float | None  # under `--stop-early`, the probability that the full run also gives `result`

    @property
    def saved_count(self) -> int:
        return self.baseline_arm.saved_count + self.candidate_arm.saved_count

    @property
    def is_settled(self) -> bool:
        """Whether `--stop-early` left attempts pending and `agreement` is at least MIN_AGREEMENT for `result`."""
        return self.agreement is not None and self.agreement >= MIN_AGREEMENT[self.result]

    @property
    def excluded_attempts(self) -> list[ExcludedAttempt]:
        return self.baseline_arm.excluded_attempts + self.candidate_arm.excluded_attempts

    @property
    def is_complete(self) -> bool:
        return self.pair_count > 0 and self.baseline_arm.is_complete and self.candidate_arm.is_complete

    @property
    def result(self) -> Result:
        return _classify_result(self.passed, self.fatal)

    @property
    def max_loss(self) -> float:
        """The largest pass rate decrease or fatal rate increase within the 95% intervals."""
        return max(-self.passed.interval[0], self.fatal.interval[1]) if self.passed and self.fatal else 1

    @property
    def margin_gap(self) -> MarginGap | None:
        """The kind of missing data that prevents `is_non_inferior` from being true, or None."""
        arms = self.baseline_arm, self.candidate_arm
        if not self.is_complete or self.uncompared_scenarios:
            return "incomplete"
        if self.saved_count:
            return "stopped"
        if not self.rules_only and any(arm.unjudged_count for arm in arms):
            return "unjudged"
        return "undecidable" if self.candidate_arm.undecidable_count else None

    @property
    def is_non_inferior(self) -> bool | None:
        """Whether both the pass rate and the fatal rate are within `margin`. None if that is undecided."""
        if self.margin is None or not (self.passed and self.fatal):
            return None
        if self.passed.interval[1] < -self.margin or self.fatal.interval[0] > self.margin:
            return False
        return (self.max_loss < self.margin and not self.margin_gap) or None

    @property
    def is_cheaper(self) -> bool | None:
        """Whether the candidate costs less. None if a cost is unknown or the decrease is not significant."""
        if self.credits and self.credits.is_significant_decrease:
            return True
        return False if self.credits and self.credits.difference >= 0 else None


def compare_runs(
    baseline_run: Run,
    candidate_run: Run,
    baseline_model: str | None = None,
    candidate_model: str | None = None,
    margin: float | None = None,
    rules_only: bool = False,
) -> RunComparison:
    """Compare `baseline_model` with `candidate_model` under the tariff of `candidate_run`. The runs may be identical.

    Raise InputError if the gradings differ or a model is ambiguous.
    """
    baseline_model, candidate_model = _resolve_models(baseline_run, candidate_run, baseline_model, candidate_model)
    alignment = align_runs(baseline_run, candidate_run.iter_case_digests(), candidate_run.grading)
    across_modes = get_agent_mode(baseline_run, baseline_model) != get_agent_mode(candidate_run, candidate_model)
    tariff = candidate_run.settings.tariff
    baseline = ComparisonArm("baseline", baseline_run, baseline_model, tariff, across_modes)
    candidate = ComparisonArm("candidate", candidate_run, candidate_model, tariff, across_modes)
    baseline.load_totals(alignment.shared)
    candidate.load_totals(alignment.shared)

    pairs: ScenarioPairs = {}
    uncompared_scenarios = set(baseline.unmatched_scenarios)
    uncompared_fatals = set(candidate.uncompared_fatals)
    for scenario, candidate_totals in candidate.totals.items():
        baseline_totals = baseline.totals[scenario]
        if baseline_totals.scored and candidate_totals.scored:
            pairs[scenario] = baseline_totals, candidate_totals
        if baseline_totals.planned and not candidate_totals.planned:
            uncompared_scenarios.add(scenario)
        if candidate_totals.any_fatal and not baseline_totals.verdict_count:
            uncompared_fatals.add(scenario)

    pass_rates = _compute_paired_means(pairs, "passed")
    pass_rate_differences = [after - before for before, after in pass_rates]
    has_known_costs = all(totals.credits is not None for pair in pairs.values() for totals in pair)
    passed, fatal = _compare_means(pass_rates, 1), _compare_means(_compute_paired_means(pairs, "fatal"), 1)
    new_fatals = find_new_fatals(baseline, candidate)
    return RunComparison(
        baseline_arm=baseline.build_summary(),
        candidate_arm=candidate.build_summary(),
        alignment=alignment,
        pair_count=len(pairs),
        passed=passed,
        fatal=fatal,
        score=_compare_means(_compute_paired_means(pairs, "score", "with_score"), MAX_SCORE),
        credits=_compare_means(_compute_paired_means(pairs, "credits")) if has_known_costs else None,
        minimum_detectable_effect=compute_minimum_detectable_effect(pass_rate_differences) if pairs else None,
        margin=margin,
        rules_only=rules_only,
        is_worse_in_best_case=_is_worse(passed, fatal) and _is_worse(*_compare_best_case(baseline, candidate)),
        new_fatals=[new_fatal for new_fatal in new_fatals if not new_fatal.is_cleared],
        cleared_fatals=[new_fatal for new_fatal in new_fatals if new_fatal.is_cleared],
        uncompared_scenarios=sorted(uncompared_scenarios),
        uncompared_fatals=sorted(uncompared_fatals),
        regressions=list(_iter_pass_rate_changes(pairs, worse_index=1)),
        fixes=list(_iter_pass_rate_changes(pairs, worse_index=0)),
        agreement=_estimate_agreement(baseline, candidate, pairs, _classify_result(passed, fatal)),
    )


def _classify_result(passed: PairedDifference | None, fatal: PairedDifference | None) -> Result:
    if _is_worse(passed, fatal):
        return "worse"
    return "better" if passed and passed.is_significant_increase else "inconclusive"


def _estimate_agreement(
    baseline: ComparisonArm, candidate: ComparisonArm, pairs: ScenarioPairs, result: Result
) -> float | None:
    """Return the probability that the pending attempts do not change `result`.

    Return None if `baseline` or `candidate` has an error or unscored attempt, or is incomplete without `--stop-early`.
    """
    arms = [arm for arm in (baseline, candidate) if any(totals.missing for totals in arm.totals.values())]
    if not (pairs and arms and all(arm.run.settings.stop_early for arm in arms)):
        return None
    if any(totals.missing > totals.pending for arm in arms for totals in arm.totals.values()):
        return None
    known, sample, remaining_count = [], [], 0
    for scenario, new in candidate.totals.items():
        old = baseline.totals[scenario]
        if old.pending or new.pending:
            remaining_count += bool(old.planned and new.planned)
        elif scenario in pairs:
            difference = (
                round(new.passed / new.scored - old.passed / old.scored, 12),
                round(new.fatal / new.scored - old.fatal / old.scored, 12),
            )
            known.append(difference)
            # A fully reused scenario was not drawn at random, so it is excluded from the predictive sample.
            if any(arm.totals[scenario].reused < arm.totals[scenario].planned for arm in arms):
                sample.append(difference)
    return estimate_agreement(result, known, sample, remaining_count)


def _is_worse(passed: PairedDifference | None, fatal: PairedDifference | None) -> bool:
    return bool(passed and fatal and (passed.is_significant_decrease or fatal.is_significant_increase))


def _compare_best_case(
    baseline: ComparisonArm, candidate: ComparisonArm
) -> tuple[PairedDifference | None, PairedDifference | None]:
    """Compare the pass and fatal rates, with missing attempts fatal in `baseline` and passed in `candidate`."""
    pairs: ScenarioPairs = {}
    for scenario, new in candidate.totals.items():
        old = baseline.totals[scenario]
        pairs[scenario] = (
            replace(old, scored=old.scored + old.missing, fatal=old.fatal + old.missing),
            replace(new, scored=new.scored + new.missing, passed=new.passed + new.missing),
        )
    return _compare_means(_compute_paired_means(pairs, "passed")), _compare_means(_compute_paired_means(pairs, "fatal"))


def _resolve_models(
    baseline: Run, candidate: Run, baseline_model: str | None, candidate_model: str | None
) -> tuple[str, str]:
    if baseline is candidate and len(baseline.models) < 2:
        raise InputError(f"{baseline.directory} has one model. Give a second run to compare it with.")
    flag = "-m BASELINE -m CANDIDATE"
    baseline_model = baseline_model and baseline.resolve_model_name(baseline_model)
    candidate_model = candidate_model and candidate.resolve_model_name(candidate_model)
    if baseline is candidate and len(baseline.models) == 2 and not (baseline_model and candidate_model):
        remaining = [model for model in baseline.models if model not in (baseline_model, candidate_model)]
        return baseline_model or remaining[0], candidate_model or remaining[-1]
    if not candidate_model:
        only_model = baseline.models[0] if len(baseline.models) == 1 else None
        candidate_model = resolve_counterpart_model(candidate, baseline_model or only_model, flag)
    return baseline_model or resolve_counterpart_model(baseline, candidate_model, flag), candidate_model


def _compute_paired_means(
    pairs: ScenarioPairs, sum_field: str, count_field: str = "scored"
) -> list[tuple[float, float]]:
    """Return `sum_field / count_field` of both arms, for each scenario in which both counts are positive."""

    def compute_mean(totals: ScenarioTotals) -> float:
        return float(getattr(totals, sum_field) / getattr(totals, count_field))

    return [
        (compute_mean(baseline), compute_mean(candidate))
        for baseline, candidate in pairs.values()
        if getattr(baseline, count_field) and getattr(candidate, count_field)
    ]


def _compare_means(means: list[tuple[float, float]], max_difference: float | None = None) -> PairedDifference | None:
    return compute_paired_difference(means, max_difference) if means else None


def _iter_pass_rate_changes(pairs: ScenarioPairs, worse_index: int) -> Iterator[PassRateChange]:
    """Yield the scenarios in which the arm at `worse_index` of each pair has the lower pass rate."""
    for scenario, pair in pairs.items():
        worse, better = pair[worse_index], pair[1 - worse_index]
        # Count missing attempts as passes in `worse` and failures in `better`, so that errors cause no regression.
        worse_size, better_size = worse.scored + worse.missing, better.scored + better.missing
        if (worse.passed + worse.missing) * better_size < better.passed * worse_size:
            checks = [check for check in worse.failed if check not in better.failed] or list(worse.failed)
            baseline, candidate = ((totals.passed, totals.scored) for totals in pair)
            yield PassRateChange(scenario, baseline, candidate, checks)
