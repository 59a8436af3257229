"""Find the fatal errors that only the candidate made, including those in attempts that are not scored."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from replaydesk.analysis.comparison_arm import ComparisonArm
from replaydesk.records.verdict import CheckResult
from replaydesk.stats.confirmation import Finding, Suspect, classify_suspects
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run

Recurrence = Literal["steady", "flaky", "single"]  # failed in all repeats, in some, or in the only one
AttemptResults = list[tuple[Attempt, CheckResult]]


class Uncertainty(StrEnum):
    """The reason why a new fatal error is unconfirmed. The values are those of `doubt` in `--json` output."""

    ERROR_TRACE = "its attempt ended in an error, and a resume replays it"
    MISSING_REPEAT = "the baseline lacks a repeat"
    BASELINE_LABEL = "a label cleared it in the baseline, and the candidate has no label"
    CANDIDATE_LABEL = "only a label fails it, and the baseline has no label"
    UNDECIDED_BASELINE = "the check is undecided in the baseline"
    FEW_REPEATS = "the candidate has too few repeats to rule out chance"
    FEW_BASELINE_REPEATS = "the baseline has too few repeats to rule out chance (record it with a higher --repeat)"
    UNLABELLED_REPEATS = "a label fails it, which unlabelled repeats can neither confirm nor clear"


UNCERTAINTY_BY_FINDING: dict[Finding, Uncertainty] = {
    "needs_repeats": Uncertainty.FEW_REPEATS,
    "needs_baseline_repeats": Uncertainty.FEW_BASELINE_REPEATS,
}


@dataclass(slots=True)
class NewFatal:
    """A fatal check that the candidate failed in a scenario and the baseline did not. The fields are JSON keys."""

    scenario: str
    check: str
    times: int
    attempts: int
    kind: Recurrence
    certain: bool
    doubt: Uncertainty | None  # None if it is certain, or cleared as sampling noise
    baseline_attempts: int
    confirmation_times: int = 0
    confirmation_attempts: int = 0  # confirmation repeats in which the check was decided
    remaining_repeats: int = 0  # the maximum number of further confirmation repeats

    @property
    def is_cleared(self) -> bool:
        return not (self.certain or self.doubt)


def find_new_fatals(baseline: ComparisonArm, candidate: ComparisonArm) -> list[NewFatal]:
    """Return the fatal errors in `candidate` and not in `baseline`, including cleared errors, by descending rate."""
    pairs = [
        pair
        for scenario, totals in candidate.totals.items()
        if totals.any_fatal and baseline.totals[scenario].verdict_count
        for pair in _iter_new_fatals(baseline, candidate, scenario)
    ]
    if not candidate.is_deterministic and (testable := [pair for pair in pairs if pair[0].certain]):
        _apply_hypothesis_test(candidate, testable, len(pairs) + _count_failed_checks(baseline))
    return sorted((fatal for fatal, _ in pairs), key=lambda fatal: -fatal.times / fatal.attempts)


def _iter_new_fatals(
    baseline: ComparisonArm, candidate: ComparisonArm, scenario: str
) -> Iterator[tuple[NewFatal, AttemptResults]]:
    results_by_check = _group_fatal_results(baseline, scenario)
    for check, results in _group_fatal_results(candidate, scenario).items():
        failures = [(attempt, result) for attempt, result in results if result.failed]
        baseline_results = [result for attempt, result in results_by_check[check] if not attempt.is_replay_required]
        if failures and not any(result.failed for result in baseline_results):
            times = len(failures)
            attempts = sum(attempt.status == "scored" or result.share is not None for attempt, result in results)
            kind: Recurrence = "single" if attempts == 1 else "steady" if times == attempts else "flaky"
            has_missing_repeat = len(baseline_results) < baseline.totals[scenario].planned
            doubt = _find_uncertainty(baseline_results, failures, has_missing_repeat)
            yield NewFatal(scenario, check, times, attempts, kind, not doubt, doubt, len(baseline_results)), results


def _apply_hypothesis_test(
    candidate: ComparisonArm, pairs: list[tuple[NewFatal, AttemptResults]], test_count: int
) -> None:
    """Update each new fatal error in `pairs` with its confirmation counts and the result of the hypothesis test."""
    suspects = []
    for fatal, results in pairs:
        repeats = list(candidate.run.iter_attempts(candidate.model, fatal.scenario, confirmation=True))
        confirmations = _list_failure_flags(_iter_check_results(candidate.run, repeats, fatal.check))
        fatal.confirmation_times, fatal.confirmation_attempts = sum(confirmations), len(confirmations)
        flags = _list_failure_flags(results) + confirmations
        suspect = Suspect(
            fatal.baseline_attempts, candidate.totals[fatal.scenario].planned, sum(flags), flags.count(False)
        )
        fatal.remaining_repeats = suspect.sample_size - suspect.initial_count - len(repeats)
        suspects.append(suspect)
    for (fatal, results), finding in zip(pairs, classify_suspects(suspects, test_count), strict=True):
        fatal.certain, fatal.doubt = finding == "confirmed", UNCERTAINTY_BY_FINDING.get(finding)
        if not fatal.certain and any(result.failed and _is_decided_by_label(result) for _, result in results):
            fatal.doubt = Uncertainty.UNLABELLED_REPEATS
        if fatal.doubt != Uncertainty.FEW_REPEATS or not candidate.run.settings.agents:
            fatal.remaining_repeats = 0


def _iter_check_results(run: Run, attempts: list[Attempt], check: str) -> Iterator[tuple[Attempt, CheckResult]]:
    for attempt in attempts:
        if verdict := run.load_verdict(attempt):
            yield from ((attempt, result) for result in verdict.results if result.id == check)


def _list_failure_flags(results: Iterable[tuple[Attempt, CheckResult]]) -> list[bool]:
    """Return a failure flag for each decided item of `results`. Omit incomplete traces and passes in crashed traces."""
    return [
        result.failed
        for attempt, result in results
        if not attempt.is_replay_required
        and (result.failed or (result.result in ("pass", "not_applicable") and attempt.stop != "crashed"))
    ]


def _count_failed_checks(arm: ComparisonArm) -> int:
    """Return the number of (scenario, fatal check) pairs that failed in at least one attempt of `arm`."""
    return sum(
        any(result.failed for _, result in results)
        for scenario, totals in arm.totals.items()
        if totals.any_fatal
        for results in _group_fatal_results(arm, scenario).values()
    )


def _group_fatal_results(arm: ComparisonArm, scenario: str) -> dict[str, AttemptResults]:
    results_by_check = defaultdict(list)
    for attempt, verdict in arm.run.iter_verdicts(arm.model, scenario):
        for result in verdict.results:
            if result.role == "fatal" and result.id not in arm.get_mode_specific_checks(scenario):
                results_by_check[result.id].append((attempt, result))
    return results_by_check


def _find_uncertainty(
    baseline_results: list[CheckResult], failures: AttemptResults, has_missing_repeat: bool
) -> Uncertainty | None:
    """Return the reason why `failures` may not be a new fatal error, or None if there is no such reason."""
    failed = [result for attempt, result in failures if not attempt.is_replay_required]
    if not failed:
        return Uncertainty.ERROR_TRACE
    if has_missing_repeat:
        return Uncertainty.MISSING_REPEAT
    if any(map(_is_decided_by_label, baseline_results)) and not any(result.by == "label" for result in failed):
        return Uncertainty.BASELINE_LABEL
    if all(map(_is_decided_by_label, failed)) and not all(result.by == "label" for result in baseline_results):
        return Uncertainty.CANDIDATE_LABEL
    if any(result.share is None and result.result != "not_applicable" for result in baseline_results):
        return Uncertainty.UNDECIDED_BASELINE
    return None


def _is_decided_by_label(result: CheckResult) -> bool:
    return result.by == "label" and bool(result.overruled or not result.opinions)
