"""Statistics of paired differences. The sampling unit is the scenario, so repeats do not increase the sample size."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum, sqrt
from statistics import NormalDist, fmean, pstdev
from typing import Any

import numpy as np
from numpy.typing import NDArray

from replaydesk.stats.rates import SIGNIFICANCE_LEVEL, Z_95, Interval

POWER = 0.8
SEED = 0
RESAMPLE_COUNT = 10_000
POWER_SAMPLE_COUNT = 4000
MAX_EXACT_SUMS = 500_000  # signed sums that the exact test enumerates
MAX_DISTINCT_VALUES = 1000  # above this, the normal approximation replaces resampling
TOLERANCE = 1e-9
FloatArray = NDArray[np.float64]


@dataclass(frozen=True)
class PairedDifference:
    """Means over scenarios, with the 95% interval and p-value of `difference` (candidate minus baseline)."""

    baseline: float
    candidate: float
    difference: float
    interval: Interval
    p_value: float

    @property
    def is_significant_increase(self) -> bool:
        return self.p_value < SIGNIFICANCE_LEVEL and self.difference > 0

    @property
    def is_significant_decrease(self) -> bool:
        return self.p_value < SIGNIFICANCE_LEVEL and self.difference < 0


def compute_paired_difference(
    pairs: Sequence[tuple[float, float]], max_difference: float | None = None
) -> PairedDifference:
    """Compare (baseline, candidate) `pairs`. For a bounded metric, `max_difference` is the width of its range."""
    differences = [round(new - old, 12) for old, new in pairs]
    low, high = compute_bootstrap_interval(differences)
    if max_difference:
        # The bootstrap resamples only observed values, so its interval is too narrow when few pairs differ.
        low = min(low, compute_score_lower_bound(differences, -max_difference))
        high = max(high, -compute_score_lower_bound([-difference for difference in differences], -max_difference))
    old, new = map(fmean, zip(*pairs, strict=True))
    p_value = compute_permutation_p_value(differences)
    return PairedDifference(old, new, round(fmean(differences), 10) + 0.0, (low, high), p_value)


def compute_permutation_p_value(differences: Sequence[float]) -> float:
    """Return the two-sided sign-flip permutation p-value of `differences`. For ±1 it equals exact McNemar."""
    magnitudes, counts = _count_distinct_values([abs(difference) for difference in differences if difference])
    observed = abs(fsum(differences)) - TOLERANCE * float(magnitudes @ counts)
    if observed <= 0:
        return 1.0
    if exact := _enumerate_signed_sums(magnitudes, counts):
        sums, probabilities = exact
        return min(1.0, float(probabilities[np.abs(sums) >= observed].sum()))
    if len(magnitudes) > MAX_DISTINCT_VALUES:
        return 2 * NormalDist().cdf(-observed / sqrt(magnitudes**2 @ counts))
    positive_counts = np.random.default_rng(SEED).binomial(counts, 0.5, (RESAMPLE_COUNT, len(counts)))
    return (1 + int((np.abs((2 * positive_counts - counts) @ magnitudes) >= observed).sum())) / (1 + RESAMPLE_COUNT)


def compute_bootstrap_interval(differences: Sequence[float]) -> Interval:
    """Return the 95% percentile bootstrap interval of the mean of `differences`."""
    (values, counts), size = _count_distinct_values(differences), len(differences)
    if len(values) > MAX_DISTINCT_VALUES:
        mean, half_width = fmean(differences), Z_95 * pstdev(differences) / sqrt(size)
        return mean - half_width, mean + half_width
    means = np.random.default_rng(SEED).multinomial(size, counts / size, RESAMPLE_COUNT) @ values / size
    low, high = np.quantile(means, [SIGNIFICANCE_LEVEL / 2, 1 - SIGNIFICANCE_LEVEL / 2])
    return float(low), float(high)


def compute_score_lower_bound(differences: Sequence[float], min_value: float) -> float:
    """Return the lower bound of the 95% score interval for values of at least `min_value`. For ±1 it is Tango's."""
    (values, counts), mean = _count_distinct_values(differences), fmean(differences)
    low, high = min_value, mean
    while high - low > TOLERANCE:
        midpoint = (low + high) / 2
        # Reject `midpoint` if the maximum-likelihood distribution with that mean has a larger Lagrange multiplier.
        multiplier, deviations = Z_95**2 / (len(differences) * (mean - midpoint)), values - midpoint
        rejected = multiplier * (midpoint - min_value) < 1 and counts @ (deviations / (1 + multiplier * deviations)) > 0
        low, high = (midpoint, high) if rejected else (low, midpoint)
    return low


def compute_minimum_detectable_effect(differences: Sequence[float]) -> float | None:
    """Return the smallest effect detectable with 80% power, given the variance of `differences`, or None.

    An effect of d changes a fraction d of the scenarios, which adds to the variance that `differences` already have.
    """
    size, noise = len(differences), fmean(difference**2 for difference in differences)
    if _estimate_power(size, noise, 1) < POWER:
        return None
    low, high = 0.0, 1.0
    while high - low > high / 500:
        midpoint = (low + high) / 2
        low, high = (midpoint, high) if _estimate_power(size, noise, midpoint) < POWER else (low, midpoint)
    return high


def _estimate_power(size: int, noise: float, effect: float) -> float:
    """Simulate McNemar's test on `size` pairs: a fraction `effect` are losses, and `noise` differ at random."""
    noise = min(noise, 1 - effect)
    probabilities = [effect + noise / 2, noise / 2, 0]  # numpy assigns the remainder to the last category
    losses, gains, _ = np.random.default_rng(SEED).multinomial(size, probabilities, POWER_SAMPLE_COUNT).T
    return float(np.mean(losses - gains - 1 > Z_95 * np.sqrt(losses + gains)))  # with the continuity correction


def compute_log_binomials(size: int) -> FloatArray:
    """Return the logarithm of C(`size`, k) for k from 0 to `size`."""
    counts = np.arange(1, size + 1)
    return np.append(0, np.cumsum(np.log(counts[::-1] / counts)))


def _count_distinct_values(values: Sequence[float]) -> tuple[FloatArray, NDArray[np.int64]]:
    value_counts = sorted(Counter(values).items())
    return np.array([value for value, _ in value_counts]), np.array([count for _, count in value_counts], np.int64)


def _enumerate_signed_sums(magnitudes: FloatArray, counts: NDArray[np.int64]) -> tuple[FloatArray, FloatArray] | None:
    """Return the sums of `magnitudes` under all signs, and their probabilities; None above MAX_EXACT_SUMS."""
    sums: FloatArray = np.zeros(1)
    probabilities: NDArray[Any] = np.ones(1)
    for magnitude, count in zip(magnitudes, counts, strict=True):
        if len(sums) > 1 and len(sums) * (count + 1) > MAX_EXACT_SUMS:
            return None
        positive_counts = np.arange(count + 1)
        log_binomials = compute_log_binomials(count)
        all_sums = np.add.outer(sums, magnitude * (2 * positive_counts - count)).ravel()
        _, first_indices, inverse_indices = np.unique(
            np.round(all_sums / magnitudes[-1], 9), return_index=True, return_inverse=True
        )
        sums, probabilities = (
            all_sums[first_indices],
            np.bincount(inverse_indices, np.outer(probabilities, np.exp(log_binomials - count * np.log(2))).ravel()),
        )
    return sums, probabilities
