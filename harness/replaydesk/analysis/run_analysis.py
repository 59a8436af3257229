"""The metrics that `report` adds to the per-model summaries: groups, latency, Pareto frontier and check profiles."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from statistics import median

from replaydesk.analysis.check_profile import CheckProfile
from replaydesk.analysis.groups import CATEGORY, GroupedSummaries, RankReversal, StandardisedMetrics
from replaydesk.analysis.summary import ModelSummary, summarize_run
from replaydesk.stats.rates import compute_p95_rank
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run


@dataclass
class LatencySummary:
    """Agent latency in seconds, over the completed traces that have a duration."""

    model: str
    attempts: int
    median: float
    p95: float
    longest: float


@dataclass
class ParetoFrontier:
    unbeaten: list[str]  # non-dominated models, by ascending cost
    beaten: dict[str, str]  # each dominated model, and a model that dominates it
    unplaced: list[str]  # incomplete, or without a score or a known cost


@dataclass
class RunAnalysis:
    summaries: list[ModelSummary]
    groups: GroupedSummaries
    shares: dict[str, Decimal]  # empty without a mix
    standardised: list[StandardisedMetrics]
    reversals: list[RankReversal]
    latencies: list[LatencySummary]
    frontier: ParetoFrontier
    profiles: list[CheckProfile] | None  # None without `details`, because they require decoding every verdict


def analyze_run(
    run: Run, by: str = CATEGORY, mix: Mapping[str, Decimal] | None = None, details: bool = False
) -> RunAnalysis:
    """Compute the analysis of `run`. Raise InputError if no scenario has the label `by` or a group of `mix`."""
    groups, seconds = GroupedSummaries(by), defaultdict[str, list[float]](list)

    def iter_and_record_attempts() -> Iterator[Attempt]:
        for attempt in run.iter_attempts():
            groups.add_attempt(attempt)
            if attempt.seconds is not None and not attempt.is_replay_required:
                seconds[attempt.model].append(attempt.seconds)
            yield attempt

    summaries = summarize_run(run, iter_and_record_attempts())
    groups.require_label()
    shares = groups.normalize_mix(mix) if mix else {}
    standardised = (
        [groups.compute_standardised_metrics(summary.model, shares) for summary in summaries] if shares else []
    )
    return RunAnalysis(
        summaries,
        groups,
        shares,
        standardised,
        list(groups.iter_rank_reversals(summaries, standardised)),
        [_summarize_latency(model, sorted(durations)) for model, durations in seconds.items()],
        compute_pareto_frontier(summaries),
        _build_check_profiles(run, summaries) if details else None,
    )


def compute_pareto_frontier(summaries: list[ModelSummary]) -> ParetoFrontier:
    """Partition the models of `summaries` by Pareto dominance on mean score and credits per attempt."""
    points = {
        summary.model: (charge.credits, -summary.score)
        for summary in summaries
        if summary.is_complete and summary.has_known_cost and summary.score is not None
        if (charge := summary.per_attempt) and charge.credits is not None
    }
    frontier = ParetoFrontier([], {}, [summary.model for summary in summaries if summary.model not in points])
    for model, point in sorted(points.items(), key=lambda item: item[1]):
        dominating_models = (
            other for other in frontier.unbeaten if points[other] != point and points[other][1] <= point[1]
        )
        if dominating_model := next(dominating_models, None):
            frontier.beaten[model] = dominating_model
        else:
            frontier.unbeaten.append(model)
    return frontier


def _summarize_latency(model: str, durations: list[float]) -> LatencySummary:
    return LatencySummary(
        model, len(durations), median(durations), durations[compute_p95_rank(len(durations)) - 1], durations[-1]
    )


def _build_check_profiles(run: Run, summaries: list[ModelSummary]) -> list[CheckProfile]:
    profiles = {summary.model: CheckProfile(summary.model) for summary in summaries}
    for attempt, verdict in run.iter_verdicts():
        profiles[attempt.model].add_verdict(verdict)
    return list(profiles.values())
