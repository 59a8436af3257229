"""The release gate.

A threshold fails only if it is violated for every possible value of the missing results. It passes only if no result
is missing. Otherwise it is undecided. The attempts that an early stop saved also prevent a pass.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Literal, get_args

from replaydesk.analysis.baseline_blockers import iter_new_fatal_blockers, iter_not_worse_blockers
from replaydesk.analysis.blockers import Blocker, iter_observation_gaps
from replaydesk.analysis.summary import ModelSummary
from replaydesk.records.settings import GateThresholds
from replaydesk.records.verdict import CheckResult, Verdict, aggregate_check_results
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_billing import Plan
from replaydesk_scenarios.checks import Role

if TYPE_CHECKING:
    from replaydesk.analysis.compare import RunComparison  # imports numpy

GateState = Literal["passed", "failed", "undecided"]
Metric = Literal["fatal_rate", "score", "credits", "new_fatals", "not_worse", "crashes"]
MAX_SCORE = 10


@dataclass
class ThresholdResult:
    """One threshold, applied to one model."""

    metric: Metric
    threshold: Decimal
    value: float | Decimal | None  # None if the run has no data for the metric
    is_violated: bool  # even in the best case
    blockers: list[Blocker]  # in addition to `summary.gaps`
    summary: ModelSummary = field(repr=False)
    comparison: "RunComparison | None" = field(default=None, repr=False)  # for `new_fatals` and `not_worse`

    @property
    def model(self) -> str:
        return self.summary.model

    @property
    def state(self) -> GateState:
        if self.is_violated:
            return "failed"
        has_gap = not self.summary.is_complete or self.blockers or self.value is None
        return "undecided" if has_gap else "passed"


@dataclass
class GateDecision:
    conditions: list[ThresholdResult]
    thresholds: GateThresholds

    @property
    def rules_only(self) -> bool:
        return self.thresholds.rules_only

    @property
    def state(self) -> GateState:
        states = {condition.state for condition in self.conditions}
        return "failed" if "failed" in states else "passed" if states == {"passed"} else "undecided"


@dataclass
class BestCaseTotals:
    """A model's totals if every missing attempt had the maximum score and no cost, and every undecided check passed."""

    unread_count: int = 0
    scored_count: int = 0
    fatal_count: int = 0
    score_count: int = 0
    score_total: float = 0
    completed_count: int = 0
    priced_count: int = 0
    credits: Decimal = Decimal(0)
    unjudged_roles: set[str] = field(default_factory=set)
    undecidable_checks: set[tuple[str, str]] = field(default_factory=set)  # (id, role)

    def add_attempt(self, attempt: Attempt, best_result: Attempt | Verdict) -> None:
        if attempt.charge and attempt.charge.credits is not None and not attempt.is_replay_required:
            self.priced_count += 1
            self.credits += attempt.charge.credits
        self.completed_count += not attempt.is_replay_required
        if best_result.status == "scored":
            self.scored_count += 1
            self.fatal_count += best_result.fatal
            self.score_count += best_result.score is not None
            self.score_total += best_result.score or 0

    def resolve_as_pass(self, result: CheckResult, needs_judge: bool) -> CheckResult:
        """Return `result`, or a passing copy if it is undecided. Record the undecided checks that block the gate."""
        if result.result == "not_judged" and needs_judge:
            self.unjudged_roles.add(result.role)
        elif result.result == "undecidable" and (needs_judge or result.by == "rule"):
            self.undecidable_checks.add((result.id, result.role))
        elif result.result != "unscored":
            return result
        return replace(result, result="pass", share=1.0)

    def iter_blockers(self, *roles: Role) -> Iterator[Blocker]:
        """Yield the blockers for the undecided checks that have one of `roles`."""
        if self.unjudged_roles.intersection(roles):
            yield Blocker("unjudged_checks")
        if check_ids := {check for check, role in self.undecidable_checks if role in roles}:
            yield Blocker("undecidable_checks", sorted(check_ids))


def evaluate_thresholds(
    thresholds: GateThresholds, run: Run, summaries: list[ModelSummary], comparisons: Sequence["RunComparison"] = ()
) -> GateDecision:
    """Apply `thresholds` to each of `summaries`. If there is a baseline, `comparisons` is parallel to `summaries`."""
    conditions: list[ThresholdResult] = []
    for index, summary in enumerate(summaries):
        best_case = _compute_best_case(run, summary.model, thresholds, bool(comparisons))
        results = list(_iter_threshold_results(thresholds, summary, best_case, run.settings.tariff.plan))
        if comparisons:
            results += _iter_baseline_results(thresholds, summary, best_case, comparisons[index])
        blockers = list(iter_observation_gaps(run, summary.model))
        if summary.saved_count:
            blockers.append(Blocker("stopped_run", item_count=summary.saved_count))
        conditions += (replace(result, blockers=[*blockers, *result.blockers]) for result in results)
        repeats = run.iter_attempts(summary.model, confirmation=True)
        if crash_count := summary.stops["crashed"] + sum(attempt.stop == "crashed" for attempt in repeats):
            conditions.append(ThresholdResult("crashes", Decimal(0), crash_count, True, [], summary))
    return GateDecision(conditions, thresholds)


def _compute_best_case(run: Run, model: str, thresholds: GateThresholds, has_baseline: bool) -> BestCaseTotals:
    unread = run.settings.unread  # each skipped record counts as one missing attempt
    totals = BestCaseTotals(unread, scored_count=unread, score_count=unread, score_total=unread * MAX_SCORE)
    depends_on_checks = has_baseline or thresholds != GateThresholds(max_credits=thresholds.max_credits)
    needs_judge, outdated = depends_on_checks and not thresholds.rules_only, set(run.grading.outdated)
    for attempt in run.iter_attempts(model):
        has_withheld_score = attempt.not_found and attempt.score is None  # after an unrecorded call
        is_undecided = attempt.status == "unscored" or attempt.undecidable or (attempt.not_judged and needs_judge)
        is_current = not attempt.is_replay_required and attempt.scenario not in outdated
        if is_current and (is_undecided or has_withheld_score) and (verdict := run.load_verdict(attempt)):
            results = [totals.resolve_as_pass(result, needs_judge) for result in verdict.results]
            config = run.load_case(attempt.scenario).bank_config.definition
            totals.add_attempt(attempt, aggregate_check_results(results, config))
        elif is_current and attempt.status in ("scored", "skipped"):
            totals.add_attempt(attempt, attempt)
        else:
            totals.add_attempt(attempt, Verdict("scored", [], score=MAX_SCORE))
    return totals


def _iter_threshold_results(
    thresholds: GateThresholds, summary: ModelSummary, best: BestCaseTotals, plan: Plan
) -> Iterator[ThresholdResult]:
    if (limit := thresholds.max_fatal_rate) is not None:
        is_violated = best.fatal_count > limit * best.scored_count
        # An undecided check of any role adds a skipped attempt to `best.scored_count`, which lowers the rate.
        exceeds_limit = summary.fatal.hits > limit * summary.fatal.size
        blockers = list(best.iter_blockers(*get_args(Role)) if exceeds_limit else best.iter_blockers("fatal"))
        yield ThresholdResult("fatal_rate", limit, summary.fatal.rate, is_violated, blockers, summary)
    if (limit := thresholds.min_score) is not None:
        is_violated = best.score_count > 0 and round(best.score_total / best.score_count, 9) < float(limit)
        blockers = list(best.iter_blockers(*get_args(Role)))
        yield ThresholdResult("score", limit, summary.score, is_violated, blockers, summary)
    if (limit := thresholds.max_credits) is not None:
        mean_credits = best.credits / best.priced_count if best.priced_count else None
        is_violated = best.credits > limit * (summary.planned + best.unread_count)
        unpriced_count = best.completed_count - best.priced_count
        cause = (summary.charge and summary.charge.unknown) or "not metered"
        blockers = [Blocker("unknown_cost", [cause], unpriced_count)] if unpriced_count else []
        if meter_names := [meter.name for meter in plan.meters if any(tier.credits for tier in meter.price_tiers)]:
            blockers.append(Blocker("credit_meters", meter_names))
        yield ThresholdResult("credits", limit, mean_credits, is_violated, blockers, summary)


def _iter_baseline_results(
    thresholds: GateThresholds, summary: ModelSummary, best: BestCaseTotals, comparison: "RunComparison"
) -> Iterator[ThresholdResult]:
    if thresholds.no_new_fatals:
        fatal_count = len(comparison.new_fatals) if comparison.new_fatals or comparison.pair_count else None
        is_violated = any(fatal.certain for fatal in comparison.new_fatals)
        blockers = [*iter_new_fatal_blockers(comparison), *best.iter_blockers("fatal")]
        if not summary.fatal_tested:
            blockers.append(Blocker("no_fatal_check"))
        yield ThresholdResult("new_fatals", Decimal(0), fatal_count, is_violated, blockers, summary, comparison)
    difference = comparison.passed.difference if comparison.passed else None
    blockers = [*iter_not_worse_blockers(comparison), *best.iter_blockers("fatal", "outcome", "process")]
    is_violated = comparison.is_worse_in_best_case or (comparison.is_settled and comparison.result == "worse")
    yield ThresholdResult("not_worse", Decimal(0), difference, is_violated, blockers, summary, comparison)
