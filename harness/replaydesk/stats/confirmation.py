"""Test whether fatal errors that are absent from a baseline are a regression or sampling noise.

The null hypothesis of a suspect is that both agents fail its check with the same unknown probability. Each suspect has
a fixed sample size, and a decision is made early only if no result of the remaining attempts could change it.
"""

from collections.abc import Sequence
from functools import cache
from typing import Literal, NamedTuple

import numpy as np

from replaydesk.stats.paired import FloatArray, compute_log_binomials
from replaydesk.stats.rates import SIGNIFICANCE_LEVEL

MIN_SAMPLE_SIZE = 10  # attempts at a suspect's scenario, including the initial ones
MAX_CLEARED_RATE = 0.8  # exclusive; a higher fatal rate is never attributed to noise
NULL_PROBABILITIES = np.concatenate([np.geomspace(1e-5, 0.01, 30), np.linspace(0.015, 0.995, 197)])

Finding = Literal["confirmed", "cleared", "needs_repeats", "needs_baseline_repeats"]


class Suspect(NamedTuple):
    """The counts of one fatal check in one scenario, which the candidate failed and the baseline did not."""

    baseline_count: int
    initial_count: int  # the candidate's planned attempts, without confirmation repeats
    fatal_count: int  # this field and the next include confirmation repeats
    clean_count: int

    @property
    def sample_size(self) -> int:
        return max(self.initial_count, MIN_SAMPLE_SIZE)

    @property
    def max_fatal_count(self) -> int:
        return self.sample_size - self.clean_count


def classify_suspects(suspects: Sequence[Suspect], test_count: int) -> list[Finding]:
    """Return the confirmation status of each of `suspects`, the unconfirmed new fatal errors.

    `test_count` is the number of (scenario, check) pairs that failed in either run.
    """
    confirmed = _reject_hypotheses([_compute_suspect_p_value(s, s.fatal_count) for s in suspects], test_count)
    confirmable = _reject_hypotheses([_compute_suspect_p_value(s, s.max_fatal_count) for s in suspects], test_count)
    return list(map(_classify_suspect, suspects, confirmed, confirmable))


def _classify_suspect(suspect: Suspect, is_confirmed: bool, is_confirmable: bool) -> Finding:
    if is_confirmed:
        return "confirmed"
    if not is_confirmable and suspect.max_fatal_count / suspect.sample_size < MAX_CLEARED_RATE:
        return "cleared"
    if not is_confirmable and suspect.fatal_count / suspect.sample_size >= MAX_CLEARED_RATE:
        return "needs_baseline_repeats"
    return "needs_repeats"


def _compute_suspect_p_value(suspect: Suspect, fatal_count: int) -> float:
    return compute_p_value(suspect.baseline_count, suspect.initial_count, fatal_count, suspect.sample_size)


@cache
def compute_p_value(baseline_count: int, initial_count: int, fatal_count: int, sample_size: int) -> float:
    """Return the probability that an unchanged agent yields a suspect with at least `fatal_count` fatal attempts.

    It is conditional on a failure in the baseline or the initial attempts, and maximized over the null probability.
    """
    clean = 1 - NULL_PROBABILITIES
    without_initial_failure = clean**initial_count * _compute_upper_tail(fatal_count, sample_size - initial_count)
    joint = clean**baseline_count * (_compute_upper_tail(fatal_count, sample_size) - without_initial_failure)
    return float(np.max(joint / (1 - clean ** (baseline_count + initial_count))))


def _compute_upper_tail(min_count: int, size: int) -> FloatArray:
    """Return P(X >= `min_count`) for X ~ Binomial(`size`, p), at each p of NULL_PROBABILITIES."""
    counts = np.arange(min_count, size + 1)
    log_terms = np.outer(np.log(NULL_PROBABILITIES), counts) + np.outer(np.log1p(-NULL_PROBABILITIES), size - counts)
    tail: FloatArray = np.exp(log_terms + compute_log_binomials(size)[min_count:]).sum(axis=1)
    return tail


def _reject_hypotheses(p_values: Sequence[float], test_count: int) -> list[bool]:
    """Apply the Benjamini-Hochberg procedure to `test_count` tests, of which those not in `p_values` have p = 1."""
    ranked = enumerate(sorted(p_values), 1)
    cutoff = max((p_value for rank, p_value in ranked if p_value <= SIGNIFICANCE_LEVEL * rank / test_count), default=-1)
    return [p_value <= cutoff for p_value in p_values]
