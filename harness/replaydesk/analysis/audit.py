"""Aggregate failed checks into violation rates and findings with evidence."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from fnmatch import fnmatchcase
from functools import cached_property
from typing import NamedTuple
from urllib.parse import quote

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.analysis.origin import find_duplicate_attempts, get_origin
from replaydesk.records.event_text import format_evidence
from replaydesk.records.finding_text import describe_violation, find_customer_message
from replaydesk.records.verdict import CheckResult, Verdict
from replaydesk.stats.rates import ClusteredProportion
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_scenarios.checks import Role


@dataclass(slots=True)
class Finding:
    scenario: str
    model: str
    repeat: int
    check: str
    group: str | None
    expected: str
    observed: str
    events: list[int]
    status: str  # the trace's status; rates exclude findings in `error` and `unscored` traces
    found_by: str
    category: str | None
    ticket: str | None
    evidence: list[str]
    should_have: str | None  # the scenario's `expected`
    why: str | None
    id: str  # equal in every import of the ticket
    occurred_at: datetime | None
    customer_message: str
    problem: str
    url: str | None
    dismissal_reason: str | None
    run: str | None  # the run's directory, if the audit has several


class Violation(NamedTuple):
    """A failed check, without the scenario and the trace that its `Finding` requires."""

    run: Run
    attempt: Attempt
    result: CheckResult

    def compute_finding_id(self) -> str:
        return get_origin(self.run, self.attempt).compute_finding_id(self.result.id)


@dataclass
class CheckStatistics:
    """The result counts of one check, over scored and skipped attempts."""

    check: str
    group: str | None
    by_model: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    by_category: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    examples: list[Violation] = field(default_factory=list)  # not dismissed
    finding_count: int = 0  # includes `error` and `unscored` traces, and dismissed findings
    dismissed_count: int = 0

    @property
    def total_counts(self) -> Counter[str]:
        return sum(self.by_model.values(), Counter())


def compute_violation_rate(counts: Counter[str]) -> ClusteredProportion:
    """Return the proportion of decided results in `counts` that are `fail` or `partial`."""
    failed = counts["fail"] + counts["partial"]
    return ClusteredProportion([(failed, failed + counts["pass"])])


@dataclass
class Audit:
    """A query for the check results of `runs` that match the filters. `group`, `check` and `category` are globs."""

    runs: Sequence[Run]
    role: Role = "fatal"
    group: str | None = None
    check: str | None = None
    model: str | None = None
    category: str | None = None
    ticket_url: str | None = None  # a template that contains "{id}"
    dismissals: Mapping[str, str] = field(default_factory=dict)  # reasons by finding id

    @cached_property
    def duplicate_attempt_ids(self) -> dict[Run, set[int]]:
        return find_duplicate_attempts(self.runs)

    @property
    def has_check_filter(self) -> bool:
        return bool(self.group or self.check) or self.role != "fatal"

    def compute_check_statistics(
        self, max_examples: int = 0, on_results: Callable[[Run, Attempt, list[CheckResult]], None] | None = None
    ) -> list[CheckStatistics]:
        """Return each check's statistics, by descending finding count. Raise InputError if a filter matches nothing.

        `on_results` receives the matching results of each attempt, so that verdicts are decoded only once.
        """
        by_check: dict[str, CheckStatistics] = {}
        seen: dict[str, set[str | None]] = {"group": set(), "check": set(), "category": set()}
        for run, attempt, verdict in self._iter_verdicts():
            seen["category"].add(attempt.category)
            for result in verdict.results:
                if result.role == self.role:
                    seen["group"].add(result.group)
                    seen["check"].add(result.id)
            results = self._filter_results(attempt, verdict)
            if on_results and results:
                on_results(run, attempt, results)
            for result in results:
                if (statistics := by_check.get(result.id)) is None:
                    statistics = by_check[result.id] = CheckStatistics(result.id, result.group)
                if verdict.status in ("scored", "skipped"):
                    statistics.by_model[attempt.model][result.result] += 1
                    statistics.by_category[attempt.category or NO_CATEGORY][result.result] += 1
                if result.failed:
                    statistics.finding_count += 1
                    if self.is_dismissed(violation := Violation(run, attempt, result)):
                        statistics.dismissed_count += 1
                    elif len(statistics.examples) < max_examples:
                        statistics.examples.append(violation)
        for name, values in seen.items():
            pattern, names = getattr(self, name), [value for value in values if value]
            if pattern and seen["category"] and not any(fnmatchcase(value, pattern) for value in names):
                suggestion = format_suggestion(pattern, names)
                raise InputError(f"--{name} '{pattern}' matches no {self.role} check. {suggestion}")
        return sorted(by_check.values(), key=lambda statistics: (-statistics.finding_count, statistics.check))

    def is_dismissed(self, violation: Violation) -> bool:
        return bool(self.dismissals) and violation.compute_finding_id() in self.dismissals

    def iter_violations(self) -> Iterator[Violation]:
        for run, attempt, verdict in self._iter_verdicts(only_failed=True):
            results = self._filter_results(attempt, verdict)
            yield from (Violation(run, attempt, result) for result in results if result.failed)

    def iter_findings(self) -> Iterator[Finding]:
        return map(self.build_finding, self.iter_violations())

    def build_finding(self, violation: Violation) -> Finding:
        run, attempt, result = violation
        case, events = run.load_case(attempt.scenario), run.load_trace(attempt).events
        scenario, cited_events = case.scenario, [events[number - 1] for number in result.events]
        check = next((check for check in case.checks if check.id == result.id), None)
        evidence = [citation.quote for opinion in result.opinions or () for citation in opinion.evidence]
        ticket = scenario.source.ticket if scenario.source else scenario.ticket.id
        return Finding(
            scenario=attempt.scenario,
            model=attempt.model,
            repeat=attempt.repeat,
            check=result.id,
            group=result.group,
            expected=result.expected,
            observed=result.observed,
            events=result.events,
            status=attempt.status,
            found_by=result.by,
            category=attempt.category,
            ticket=ticket,
            evidence=list(dict.fromkeys(evidence or map(format_evidence, cited_events[:5]))),
            should_have=scenario.expected,
            why=check.why if check else None,
            id=(finding_id := violation.compute_finding_id()),
            occurred_at=get_origin(run, attempt).occurred_at,
            customer_message=find_customer_message(scenario, events, result),
            problem=describe_violation(check, result, cited_events),
            url=self.ticket_url.replace("{id}", quote(ticket, safe="")) if self.ticket_url and ticket else None,
            dismissal_reason=self.dismissals.get(finding_id),
            run=str(run.directory) if len(self.runs) > 1 else None,
        )

    def _iter_verdicts(self, only_failed: bool = False) -> Iterator[tuple[Run, Attempt, Verdict]]:
        """Yield the verdicts of complete traces (only failures if `only_failed`), then of failed abandoned traces."""
        for run, duplicate_ids in self.duplicate_attempt_ids.items():
            for attempt, verdict in run.iter_verdicts(self.model, only_failed=only_failed):
                if attempt.status != "error" and attempt.id not in duplicate_ids:
                    yield run, attempt, verdict
            for attempt in run.iter_abandoned_attempts():
                if attempt.failed and self.model in (None, attempt.model) and (partial := run.load_verdict(attempt)):
                    yield run, attempt, partial

    def _filter_results(self, attempt: Attempt, verdict: Verdict) -> list[CheckResult]:
        if self.category and not fnmatchcase(attempt.category or "", self.category):
            return []
        return [
            result
            for result in verdict.results
            if result.role == self.role
            and (not self.group or fnmatchcase(result.group or "", self.group))
            and (not self.check or fnmatchcase(result.id, self.check))
        ]
