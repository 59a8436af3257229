"""The `show` operation: load one scenario with the traces and verdicts of its attempts."""

from dataclasses import dataclass
from pathlib import Path

from replaydesk.operations.run_source import RunSource, open_run
from replaydesk.records.judgment import Judgment
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Verdict
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_scenarios.case import Case


@dataclass
class AttemptDetails:
    attempt: Attempt
    is_abandoned: bool  # the trace failed a check, ended in an error, and was replaced by a resume
    trace: Trace | None = None  # None if the attempt has not run
    verdict: Verdict | None = None
    rejected_judgment: Judgment | None = None  # the last invalid judgment of an unscored attempt


@dataclass
class ShowResult:
    directory: Path
    case: Case
    attempts: list[AttemptDetails]
    plan_label: str


def show_scenario(
    run: RunSource, scenario: str, *, model: str | None = None, repeat: int | None = None, grading: int | None = None
) -> ShowResult:
    """Load the attempts at `scenario` that match `model` and `repeat`, followed by their abandoned traces."""
    with open_run(run, grading) as stored_run:
        case = stored_run.load_case(scenario)
        model_name = model and stored_run.resolve_model_name(model)
        scenario_attempts = stored_run.iter_attempts(model_name, scenario, confirmation=None)
        attempts = [attempt for attempt in scenario_attempts if repeat in (None, attempt.repeat)]
        if not attempts:
            filters = " ".join(
                f"{flag} {value}" for flag, value in (("-m", model), ("--repeat", repeat)) if value is not None
            )
            raise InputError(f"{stored_run.directory} has no attempt at scenario '{scenario}' that matches {filters}.")
        current_trace_ids = {attempt.id: attempt.trace_id for attempt in attempts}
        details = [_load_details(stored_run, attempt, is_abandoned=False) for attempt in attempts]
        details += (
            _load_details(stored_run, attempt, is_abandoned=True)
            for attempt in stored_run.iter_abandoned_attempts()
            if attempt.failed and attempt.id in current_trace_ids and attempt.trace_id != current_trace_ids[attempt.id]
        )
        return ShowResult(stored_run.directory, case, details, stored_run.settings.tariff.label)


def _load_details(run: Run, attempt: Attempt, is_abandoned: bool) -> AttemptDetails:
    if attempt.trace_id is None:
        return AttemptDetails(attempt, is_abandoned)
    rejected = run.load_judgments(attempt.trace_id, valid=False) if attempt.status == "unscored" else []
    return AttemptDetails(
        attempt, is_abandoned, run.load_trace(attempt), run.load_verdict(attempt), rejected[-1] if rejected else None
    )
