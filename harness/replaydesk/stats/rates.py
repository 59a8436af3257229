"""Proportions over clustered samples. The repeats of one scenario are correlated, so they form a cluster."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import comb, sqrt
from statistics import NormalDist

SIGNIFICANCE_LEVEL = 0.05
Z_95 = NormalDist().inv_cdf(0.975)
Interval = tuple[float, float]


def compute_wilson_interval(rate: float, size: float) -> Interval:
    """Return the 95% Wilson score interval for `rate` in a sample of `size`."""
    centre = (rate + Z_95**2 / (2 * size)) / (1 + Z_95**2 / size)
    half_width = Z_95 * sqrt(rate * (1 - rate) / size + Z_95**2 / (4 * size**2)) / (1 + Z_95**2 / size)
    return 0.0 if rate == 0 else centre - half_width, 1.0 if rate == 1 else centre + half_width


class ClusteredProportion:
    """A proportion built from one (hits, size) pair per cluster."""

    def __init__(self, counts: Iterable[tuple[int, int]]) -> None:
        self._histogram = Counter(pair for pair in counts if pair[1])
        self.hits = sum(hits * frequency for (hits, _), frequency in self._histogram.items())
        self.size = sum(size * frequency for (_, size), frequency in self._histogram.items())

    @property
    def rate(self) -> float | None:
        return self.hits / self.size if self.size else None

    @property
    def interval(self) -> Interval | None:
        """The 95% Wilson interval at the effective sample size, which the between-cluster variance determines."""
        if (rate := self.rate) is None:
            return None
        if self.hits in (0, self.size):  # zero variance: count each cluster as one observation
            return compute_wilson_interval(rate, self._histogram.total())
        sum_of_squares = sum(
            (hits - rate * size) ** 2 * frequency for (hits, size), frequency in self._histogram.items()
        )
        variance = sum_of_squares / self.size**2
        effective_size = min(self.size, rate * (1 - rate) / variance) if variance > 1e-18 else self.size
        return compute_wilson_interval(rate, effective_size)

    def compute_pass_hat_k(self, k: int) -> float | None:
        """Return pass^k: the probability that all of `k` attempts succeed, over clusters of at least `k`."""
        return self._compute_mean_probability(k, lambda hits, size: comb(hits, k) / comb(size, k))

    def compute_pass_at_k(self, k: int) -> float | None:
        """Return pass@k: the probability that any of `k` attempts succeeds, over clusters of at least `k`."""
        return self._compute_mean_probability(k, lambda hits, size: 1 - comb(size - hits, k) / comb(size, k))

    def count_clusters(self, k: int) -> int:
        """Return the number of clusters with at least `k` attempts."""
        return sum(frequency for (_, size), frequency in self._histogram.items() if size >= k)

    def _compute_mean_probability(self, k: int, probability: Callable[[int, int], float]) -> float | None:
        total = sum(
            frequency * probability(hits, size) for (hits, size), frequency in self._histogram.items() if size >= k
        )
        return total / cluster_count if (cluster_count := self.count_clusters(k)) else None

    @property
    def max_cluster_size(self) -> int:
        return max((size for _, size in self._histogram), default=0)


def compute_p95_rank(count: int) -> int:
    """Return the 1-based nearest rank of the 95th percentile among `count` sorted values."""
    return -(-count * 95 // 100)
