"""Tests of two independent proportions whose observations are clustered, such as the turns of a ticket.

The counts are divided by the larger design effect of the two samples, then passed to Fisher's exact test.
With one observation per cluster the design effect is 1, and the test is exact.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, exp, floor, hypot, lgamma
from typing import NamedTuple

from replaydesk.stats.rates import Interval, compute_wilson_interval

ClusterCounts = tuple[int, int]  # the hits and the size of one cluster


class ClusterTotals(NamedTuple):
    """Sums over clusters. The pairs are ordered pairs of distinct observations of one cluster."""

    hits: int
    size: int
    hit_cluster_count: int
    pair_count: int
    first_hit_pair_count: int  # pairs whose first observation is a hit
    both_hit_pair_count: int

    @classmethod
    def from_clusters(cls, clusters: Iterable[Sequence[int]]) -> "ClusterTotals":
        rows = [
            (hits, size, hits > 0, size * (size - 1), hits * (size - 1), hits * (hits - 1)) for hits, size in clusters
        ]
        return cls(*map(sum, zip((0,) * len(cls._fields), *rows, strict=True)))

    @property
    def rate(self) -> float | None:
        return self.hits / self.size if self.size else None

    def subtract_totals(self, other: "ClusterTotals") -> "ClusterTotals":
        return ClusterTotals(*(mine - theirs for mine, theirs in zip(self, other, strict=True)))

    def estimate_correlation(self) -> float:
        """Return the intracluster correlation, limited to [0, 1]. It is 1 if the sample has no variance."""
        if not self.pair_count or self.hits in (0, self.size):
            return 1.0
        rate = self.hits / self.size
        covariance = (self.both_hit_pair_count - 2 * rate * self.first_hit_pair_count) / self.pair_count + rate**2
        return min(1.0, max(0.0, covariance / (rate * (1 - rate))))

    def compute_design_effect(self, correlation: float) -> float:
        """Return the variance inflation for `correlation`. Its minimum is the mean hit count of non-zero clusters."""
        return max(1 + correlation * self.pair_count / self.size, self.hits / max(1, self.hit_cluster_count))


@dataclass(frozen=True)
class UnpairedDifference:
    """`difference` is the candidate's rate minus the baseline's. The figures are None if either side is empty."""

    baseline: ClusterTotals
    candidate: ClusterTotals
    difference: float | None = None
    interval: Interval | None = None
    p_value: float | None = None


def compute_unpaired_difference(
    baseline_clusters: Sequence[ClusterCounts], candidate_clusters: Sequence[ClusterCounts]
) -> UnpairedDifference:
    """Return the rate difference of `candidate_clusters` from `baseline_clusters`, with Newcombe's 95% interval."""
    baseline, candidate = map(ClusterTotals.from_clusters, (baseline_clusters, candidate_clusters))
    if baseline.rate is None or candidate.rate is None:
        return UnpairedDifference(baseline, candidate)
    correlation = ClusterTotals.from_clusters([*baseline_clusters, *candidate_clusters]).estimate_correlation()
    design_effect = max(side.compute_design_effect(correlation) for side in (baseline, candidate))
    old_low, old_high = compute_wilson_interval(baseline.rate, baseline.size / design_effect)
    new_low, new_high = compute_wilson_interval(candidate.rate, candidate.size / design_effect)
    difference = candidate.rate - baseline.rate
    interval = (
        difference - hypot(candidate.rate - new_low, old_high - baseline.rate),
        difference + hypot(new_high - candidate.rate, baseline.rate - old_low),
    )
    higher, lower = (candidate, baseline) if difference > 0 else (baseline, candidate)
    p_value = min(1.0, 2 * compute_excess_p_value(higher, lower, correlation))
    return UnpairedDifference(baseline, candidate, difference, interval, p_value)


def compute_excess_p_value(group: ClusterTotals, rest: ClusterTotals, correlation: float) -> float:
    """Return the one-sided p-value for a higher rate in `group` than in `rest`. Rounding favours the null."""
    design_effect = max(side.compute_design_effect(correlation) for side in (group, rest))
    group_hits, group_size = group.hits / design_effect, group.size / design_effect
    rest_hits, rest_size = rest.hits / design_effect, rest.size / design_effect
    return _compute_fisher_tail(
        floor(group_hits + 1e-9), round(group_size - group_hits), ceil(rest_hits - 1e-9), round(rest_size - rest_hits)
    )


def adjust_p_values(p_values: Sequence[float]) -> list[float]:
    """Return Holm's adjusted p-values, in the order of `p_values`."""
    adjusted, running_maximum = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        adjusted[index] = running_maximum = max(running_maximum, min(1.0, (len(p_values) - rank) * p_values[index]))
    return adjusted


def _compute_fisher_tail(hits: int, misses: int, other_hits: int, other_misses: int) -> float:
    """Return the hypergeometric probability of at least `hits`, given the margins of the contingency table."""
    size, other_size, total_hits = hits + misses, other_hits + other_misses, hits + other_hits
    log_denominator = _compute_log_binomial(size + other_size, total_hits)
    terms = (
        _compute_log_binomial(size, count) + _compute_log_binomial(other_size, total_hits - count) - log_denominator
        for count in range(hits, min(size, total_hits) + 1)
    )
    return min(1.0, sum(map(exp, terms)))


def _compute_log_binomial(size: int, count: int) -> float:
    return lgamma(size + 1) - lgamma(count + 1) - lgamma(size - count + 1)
