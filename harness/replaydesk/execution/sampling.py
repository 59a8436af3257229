"""Deterministic pseudo-random samples. A larger sample contains a smaller one, so cached judgments are reused."""

from collections.abc import Iterable
from heapq import nsmallest

from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_scenarios.case import compute_digest


def sample_attempts(attempts: Iterable[Attempt], size: int) -> list[Attempt]:
    return nsmallest(
        size, attempts, key=lambda attempt: compute_digest(attempt.scenario, attempt.model, attempt.repeat)
    )


def sample_scenarios(run: Run, size: int | None) -> list[str]:
    """Return `size` scenario ids (all if None), shuffled so that an early stop is not biased to one category."""
    return sorted((scenario for scenario, _ in run.iter_case_digests()), key=compute_digest)[:size]
