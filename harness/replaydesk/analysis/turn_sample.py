"""The scored turns of one or more imports, with the fields that trends, changes and associations require."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from replaydesk.analysis.audit import Audit, Violation
from replaydesk.analysis.origin import Origin, get_origin
from replaydesk.records.verdict import CheckResult
from replaydesk.stats.unpaired import ClusterCounts
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_scenarios.case import compute_digest

T = TypeVar("T")
Feature = tuple[str, str]  # a dimension, such as "tag" or "channel", and its value


class Turn(NamedTuple):
    origin: Origin
    features: tuple[Feature, ...]
    decided: tuple[str, ...]  # this field and the next two are check ids
    failed: tuple[str, ...]
    dismissed: tuple[str, ...]
    tool_errors: tuple[tuple[str, tuple[str, ...]], ...]  # a check id, and the tools that failed before its result


@dataclass
class CheckCoverage:
    """The checks that one run applied."""

    present: set[str] = field(default_factory=set)
    unknown: set[str] = field(default_factory=set)  # undecidable or unjudged at least once
    digests: dict[str, str] = field(default_factory=dict)  # the definition of each check that was decided

    def is_decidable(self, check_id: str) -> bool:
        return check_id in self.digests or (check_id in self.present and check_id not in self.unknown)


class TurnSample:
    """Collects the turns of `audit`. Pass `add_results` to `Audit.compute_check_statistics`."""

    def __init__(self, audit: Audit) -> None:
        self.turns: list[Turn] = []
        self.coverages = defaultdict[Run, CheckCoverage](CheckCoverage)
        self.has_check_filter = audit.has_check_filter
        self._audit = audit
        self._failed_call_trace_ids = {run: run.find_traces_with_failed_calls() for run in audit.runs}
        self._interned: dict[Any, Any] = {}

    def add_results(self, run: Run, attempt: Attempt, results: list[CheckResult]) -> None:
        coverage, decided = self.coverages[run], []
        for result in results:
            coverage.present.add(result.id)
            if result.share is not None:
                decided.append(result)
                if result.id not in coverage.digests:
                    checks = run.load_case(attempt.scenario).checks
                    fields = [check.scoring_fields for check in checks if check.id == result.id]
                    coverage.digests[result.id] = compute_digest(fields)
            elif result.result != "not_applicable":
                coverage.unknown.add(result.id)
        if attempt.status != "scored":
            return
        failed = [result for result in decided if result.failed]
        has_failed_call = attempt.trace_id in self._failed_call_trace_ids[run]
        turn = Turn(
            get_origin(run, attempt),
            self._intern_value(tuple(dict.fromkeys(_iter_features(attempt)))),
            self._intern_value(tuple(result.id for result in decided)),
            tuple(result.id for result in failed),
            tuple(result.id for result in failed if self._audit.is_dismissed(Violation(run, attempt, result))),
            tuple(_iter_tool_errors(run, attempt, decided)) if has_failed_call else (),
        )
        self.turns.append(turn)

    def _intern_value(self, value: T) -> T:
        interned: T = self._interned.setdefault(value, value)
        return interned


def find_incomparable_checks(coverages: Collection[CheckCoverage]) -> set[str]:
    """Return the check ids that one of `coverages` decided and another lacks, cannot decide or defines differently."""
    return {
        check_id
        for coverage in coverages
        for check_id, digest in coverage.digests.items()
        if not all(
            other.is_decidable(check_id) and other.digests.get(check_id, digest) == digest for other in coverages
        )
    }


def select_rate_turns(turns: Sequence[Turn], excluded: set[str], has_check_filter: bool) -> Sequence[Turn]:
    """Return the denominator of the overall rate, without the results of the `excluded` checks.

    It is every scored turn, as in `report`, unless only some checks count: then it is the turns that decided one.
    """
    if excluded:
        turns = [
            turn._replace(
                decided=tuple(check for check in turn.decided if check not in excluded),
                failed=tuple(check for check in turn.failed if check not in excluded),
            )
            for turn in turns
        ]
    decided_turns = [turn for turn in turns if turn.decided]
    return decided_turns if excluded or has_check_filter or not decided_turns else turns


def count_by_ticket(turns: Iterable[Turn], check_id: str | None = None) -> list[ClusterCounts]:
    """Return each ticket's failed and total turns: over all checks, or over the turns that decided `check_id`."""
    counts: dict[tuple[str, str], ClusterCounts] = {}
    for turn in turns:
        if check_id is None or check_id in turn.decided:
            hits, size = counts.get(ticket := turn.origin[:2], (0, 0))
            counts[ticket] = hits + (check_id in turn.failed if check_id else bool(turn.failed)), size + 1
    return list(counts.values())


def _iter_features(attempt: Attempt) -> Iterator[Feature]:
    yield "bot", attempt.model
    yield from (("tag", tag) for tag in attempt.tags)
    yield from attempt.labels.items()
    if attempt.category:
        yield "category", attempt.category


def _iter_tool_errors(run: Run, attempt: Attempt, results: list[CheckResult]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield the check id of each of `results`, with the tools that failed in `attempt` before its last cited event."""
    events = run.load_trace(attempt).events
    for result in results:
        preceding = events[: max(result.events) - 1] if result.failed and result.events else events
        yield result.id, tuple({event.tool for event in preceding if event.type == "call" and not event.ok})
