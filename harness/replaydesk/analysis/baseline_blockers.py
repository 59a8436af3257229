"""The blockers that prevent a gate's baseline conditions from passing."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from replaydesk.analysis.blockers import Blocker

if TYPE_CHECKING:
    from replaydesk.analysis.compare import RunComparison  # imports numpy


def iter_new_fatal_blockers(comparison: "RunComparison") -> Iterator[Blocker]:
    yield from _iter_coverage_blockers(comparison)
    if comparison.uncompared_fatals:
        yield Blocker("uncompared_fatals", comparison.uncompared_fatals)
    if doubts := dict.fromkeys(fatal.doubt for fatal in comparison.new_fatals if fatal.doubt):
        yield Blocker("uncertain_fatals", list(doubts))


def iter_not_worse_blockers(comparison: "RunComparison") -> Iterator[Blocker]:
    """Yield the coverage blockers of `comparison`, and a blocker if its candidate has no pass or no reply."""
    yield from _iter_coverage_blockers(comparison)
    if comparison.passed and comparison.passed.baseline and not comparison.passed.candidate:
        yield Blocker("no_passes")
    elif comparison.baseline_arm.has_passing_reply and not comparison.candidate_arm.has_reply:
        yield Blocker("no_replies")


def _iter_coverage_blockers(comparison: "RunComparison") -> Iterator[Blocker]:
    if not comparison.baseline_arm.is_complete:
        yield Blocker("incomplete_baseline")
    if comparison.baseline_arm.saved_count:
        yield Blocker("stopped_baseline")
    if comparison.uncompared_scenarios:
        yield Blocker("uncompared_scenarios", comparison.uncompared_scenarios)
