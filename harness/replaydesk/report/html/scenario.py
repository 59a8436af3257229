"""The view models of one scenario: its grid row and its detail view."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from itertools import chain

from replaydesk.analysis.origin import get_origin
from replaydesk.records.verdict import CheckResult
from replaydesk.report.html.attempt import ROLES, AttemptView
from replaydesk.report.html.markup import get_status_key
from replaydesk.report.html.selection import get_severity_key
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.schema import Scenario

SCORED_LABELS = ("passed", "failed", "fatal")


@dataclass
class GridCell:
    """Counts of one model's attempts at a scenario, including those that the page omits."""

    model: str
    label_counts: Counter[str] = field(default_factory=Counter)
    first_attempts: dict[str, Attempt] = field(default_factory=dict)  # by status key
    failed_check_ids: set[str] = field(default_factory=set)
    filter_values: set[str] = field(default_factory=set)  # the values of the Result filter that match this cell

    def add_attempt(self, attempt: Attempt) -> None:
        self.label_counts[label := get_status_key(attempt)] += 1
        self.first_attempts.setdefault(label, attempt)
        self.failed_check_ids.update(attempt.failed)
        conditions = {
            "passed": attempt.passed,
            "failing": attempt.passed is False,
            "fatal": attempt.fatal,
            "false-pass": attempt.is_false_pass,
            "no-verdict": attempt.status != "scored",
            "flaky": 0 < self.label_counts["passed"] < sum(self.label_counts[label] for label in SCORED_LABELS),
        }
        self.filter_values.update(value for value, applies in conditions.items() if applies)


@dataclass
class GridRow:
    scenario: Scenario
    cells: list[GridCell]
    ticket: str | None  # this field and the next are set for an imported or captured scenario
    date: str | None  # in UTC

    @property
    def filter_data(self) -> Json:
        """The JSON object that grid.js uses to filter this row."""
        scenario = self.scenario
        search_terms = [scenario.id, scenario.title, scenario.category, scenario.ticket.subject, scenario.ticket.id]
        search_terms += [
            self.ticket,
            self.date,
            *(f"{name} {value}" for name, value in scenario.labels.items()),
        ]
        label_sets = {frozenset(cell.label_counts.keys() & SCORED_LABELS) for cell in self.cells} - {frozenset()}
        row_filter_values = ["differ"] if len(label_sets) > 1 else []
        return {
            "id": scenario.id,
            "category": scenario.category,
            "searchText": " ".join(filter(None, search_terms)),
            "cells": [
                {
                    "model": cell.model,
                    "results": sorted(cell.filter_values) + row_filter_values,
                    "failed": sorted(cell.failed_check_ids),
                }
                for cell in self.cells
                if cell.label_counts
            ],
        }


@dataclass
class CheckDifference:
    """The result counts of one check, by model."""

    check: CheckResult
    by_model: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    @property
    def is_notable(self) -> bool:
        """Whether the results differ between attempts and include a `fail` or `partial`."""
        results = set[str]().union(*self.by_model.values())
        return len(results) > 1 and not results.isdisjoint(("fail", "partial"))


class ScenarioView:
    def __init__(self, run: Run, scenario_id: str, models: list[str], included_attempt_ids: Container[int]) -> None:
        self._run, self.case = run, run.load_case(scenario_id)
        cells = {model: GridCell(model) for model in models}
        self.attempts: dict[str, list[Attempt]] = {model: [] for model in models}
        for attempt in run.iter_attempts(scenario=scenario_id):
            cells[attempt.model].add_attempt(attempt)
            if attempt.id in included_attempt_ids:
                self.attempts[attempt.model].append(attempt)
        self.row = GridRow(self.case.scenario, list(cells.values()), *self._get_ticket_and_date())
        self.columns = [cell for cell in self.row.cells if cell.label_counts]
        self._verdicts = {
            attempt.id: run.load_verdict(attempt) for attempts in self.attempts.values() for attempt in attempts
        }
        self.differences = self._compute_differences()
        texts = {"The policy that the agent read": self.case.policy, "The recorded system prompt": self.case.prompt}
        self.instructions = [(title, compute_digest(text), text) for title, text in texts.items() if text]

    def get_worst_attempt(self, model: str) -> Attempt:
        return min(self.attempts[model], key=get_severity_key)

    def iter_attempt_views(self, model: str) -> Iterator[AttemptView]:
        differing_check_ids = {difference.check.id for difference in self.differences}
        for attempt in self.attempts[model]:
            yield AttemptView(self._run, self.case, attempt, self._verdicts[attempt.id], differing_check_ids)

    def _get_ticket_and_date(self) -> tuple[str | None, str | None]:
        if self._run.settings.agents:
            return source.ticket if (source := self.case.scenario.source) else None, None
        origin = get_origin(self._run, next(chain.from_iterable(self.attempts.values())))
        return origin.ticket, origin.occurred_at.date().isoformat() if origin.occurred_at else None

    def _compute_differences(self) -> list[CheckDifference]:
        differences: dict[str, CheckDifference] = {}
        for model, attempts in self.attempts.items():
            for attempt in attempts:
                # A trace truncated by a provider error fails checks that the agent could not have satisfied.
                if attempt.status != "error" and (verdict := self._verdicts[attempt.id]):
                    for result in verdict.results:
                        if result.id not in differences:
                            differences[result.id] = CheckDifference(result)
                        differences[result.id].by_model[model][result.result] += 1
        return sorted(
            (difference for difference in differences.values() if difference.is_notable),
            key=lambda difference: ROLES.index(difference.check.role),
        )
