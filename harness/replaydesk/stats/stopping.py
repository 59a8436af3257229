"""Predictive stopping: the probability that the pending scenarios do not change the result of a comparison."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Literal

import numpy as np

from replaydesk.stats.paired import SEED, FloatArray
from replaydesk.stats.rates import Z_95
from replaydesk_scenarios.case import compute_digest

Result = Literal["better", "worse", "inconclusive"]
Difference = tuple[float, float]  # of the pass rate and of the fatal rate in one scenario, candidate minus baseline

# The Dirichlet prior's pseudo-counts. The last is a rare fatal error that no sampled scenario has shown.
PRIOR: dict[Difference, float] = {(0, 0): 2, (1, 0): 1, (-1, 0): 1, (0, 1): 0.05}
MIN_AGREEMENT: dict[Result, float] = {"better": 0.99, "worse": 0.99, "inconclusive": 0.95}
SIMULATION_COUNT = 4000
MIN_WAVE_SIZE, MAX_WAVE_COUNT = 4, 25


def iter_waves(scenarios: Iterable[str], total_count: int) -> Iterator[list[str]]:
    """Yield `scenarios` in a seeded random order, in waves that are sized for a run of `total_count` scenarios."""
    ordered = sorted(scenarios, key=lambda scenario: compute_digest(SEED, scenario))
    size = max(MIN_WAVE_SIZE, ceil(total_count / MAX_WAVE_COUNT))
    return (ordered[start : start + size] for start in range(0, len(ordered), size))


def estimate_agreement(
    result: Result, known: Sequence[Difference], sample: Sequence[Difference], remaining_count: int
) -> float:
    """Return the probability that `known` and `remaining_count` further scenarios together give `result`.

    `sample` is the part of `known` that was drawn at random from the same population as the further scenarios.
    """
    weights = {**PRIOR}
    for difference, count in sorted(Counter(sample).items()):
        weights[difference] = weights.get(difference, 0) + count
    rng = np.random.default_rng(SEED)
    counts = rng.multinomial(remaining_count, rng.dirichlet(list(weights.values()), SIMULATION_COUNT))
    values, known_values = np.array(list(weights), float), np.array(known, float).reshape(-1, 2)
    passed, fatal = (_compute_significant_signs(known_values[:, axis], values[:, axis], counts) for axis in (0, 1))
    is_worse = (passed < 0) | (fatal > 0)
    matches = {"worse": is_worse, "better": ~is_worse & (passed > 0), "inconclusive": ~is_worse & (passed == 0)}
    return float(matches[result].mean())


def _compute_significant_signs(known: FloatArray, values: FloatArray, counts: np.ndarray) -> FloatArray:
    """Return the sign of each simulated total, or 0 if it is not significant. A row of `counts` counts `values`.

    The test is the normal approximation of the sign-flip test, with a continuity correction.
    """
    totals, variances = known.sum() + counts @ values, known @ known + counts @ values**2
    correction = np.abs(known[known != 0]).min(initial=1)
    signs: FloatArray = np.sign(totals) * (np.abs(totals) - correction > Z_95 * np.sqrt(variances))
    return signs
