"""The input of a judge during calibration: an attempt of a run, or a bundled example."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from replaydesk.analysis.simulation_failures import has_unrecorded_calls
from replaydesk.execution.labels import is_result_applicable
from replaydesk.judging.judge import select_judge_checks
from replaydesk.records.judgment import Judgment
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import CheckResult, Verdict
from replaydesk.scoring.score import score_trace
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import Check


class AttemptKey(NamedTuple):
    scenario: str
    model: str | None = None  # None for a bundled example
    repeat: int = 0

    @classmethod
    def from_attempt(cls, attempt: Attempt) -> "AttemptKey":
        return cls(attempt.scenario, attempt.model, attempt.repeat)


@dataclass
class CalibrationItem:
    key: AttemptKey
    case: Case
    trace: Trace
    excluded: Collection[str] = ()
    stored_judgments: list[Judgment] = field(default_factory=list)  # the judgments of all gradings of the run

    @classmethod
    def from_attempt(cls, run: Run, attempt: Attempt) -> "CalibrationItem":
        assert attempt.trace_id is not None
        case, trace = run.load_case(attempt.scenario), run.load_trace(attempt)
        return cls(
            AttemptKey.from_attempt(attempt), case, trace, run.grading.excluded, run.load_judgments(attempt.trace_id)
        )

    @cached_property
    def checks(self) -> list[Check]:
        """The judge checks that scoring would send to the judge; empty if it would make no request."""
        return select_judge_checks(self.case, self.trace, self.excluded)

    def compute_verdict(self, judgments: Sequence[Judgment]) -> Verdict:
        """Score the trace with `judgments` only, ignoring labels."""
        return score_trace(self.case, self.trace, judgments, excluded=self.excluded)


def get_judged_results(verdict: Verdict) -> dict[str, CheckResult]:
    return {result.id: result for result in verdict.results if result.opinions}


def iter_judgeable_attempts(run: Run) -> Iterator[Attempt]:
    """Yield the attempts of `run` that have a complete trace, an applicable judge check and no unrecorded call."""
    for attempt, verdict in run.iter_verdicts():
        has_judge_check = any(result.by != "rule" and is_result_applicable(result) for result in verdict.results)
        if has_judge_check and not attempt.is_replay_required and not has_unrecorded_calls(run, attempt):
            yield attempt
