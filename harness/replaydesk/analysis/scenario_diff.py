"""Selects a baseline and a candidate attempt at one scenario, and compares their traces and configurations."""

from collections.abc import Callable
from dataclasses import dataclass

from replaydesk.analysis.config_diff import ConfigDiff, diff_configs
from replaydesk.analysis.trace_diff import StepPair, align_traces
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import CheckResult, Verdict
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_scenarios.case import Case


@dataclass
class SelectedAttempt:
    attempt: Attempt
    trace: Trace
    verdict: Verdict | None
    passed_count: int  # this field and the next cover all repeats of the scenario, except confirmation repeats
    scored_count: int

    def list_failures(self, event_number: int | None) -> list[CheckResult]:
        """Return the failed checks whose last cited event is `event_number`, or that cite none if it is None."""
        results = self.verdict.results if self.verdict else []
        return [result for result in results if result.failed and next(reversed(result.events), None) == event_number]


@dataclass
class ScenarioDiff:
    case: Case  # the candidate's
    baseline: SelectedAttempt
    candidate: SelectedAttempt
    steps: list[StepPair]
    config: ConfigDiff


def diff_scenario(
    baseline: tuple[Run, str], candidate: tuple[Run, str], scenario: str, repeat: int | None = None
) -> ScenarioDiff:
    """Compare the baseline's best attempt with the candidate's `repeat`, which defaults to its worst attempt.

    The worst attempt is the first with a fatal error that the selected baseline attempt lacks, if there is one.
    """
    old = _select_attempt(*baseline, scenario, None, lambda attempt: (not attempt.passed, attempt.fatal))

    def get_severity_key(attempt: Attempt) -> tuple[bool, ...]:
        has_new_failure = not set(attempt.failed) <= set(old.attempt.failed)
        return not (attempt.fatal and has_new_failure), bool(attempt.passed), not has_new_failure

    new = _select_attempt(*candidate, scenario, repeat, get_severity_key)
    steps, config = align_traces(old.trace, new.trace), diff_configs(baseline, candidate, scenario)
    return ScenarioDiff(candidate[0].load_case(scenario), old, new, steps, config)


def _select_attempt(
    run: Run, model: str, scenario: str, repeat: int | None, sort_key: Callable[[Attempt], tuple[bool, ...]]
) -> SelectedAttempt:
    run.load_case(scenario)  # raises InputError for an unknown id
    attempts = [
        attempt
        for attempt in run.iter_attempts(model, scenario, confirmation=None)
        if attempt.trace_id and repeat in (None, attempt.repeat)
    ]
    if not attempts:
        repeat_filter = "" if repeat is None else f", repeat {repeat}"
        raise InputError(f"{run.directory} has no trace of {model} at scenario '{scenario}'{repeat_filter}.")
    attempt = min(attempts, key=lambda each: (each.is_replay_required and not each.fatal, sort_key(each)))
    passes = [bool(each.passed) for each in run.iter_attempts(model, scenario) if each.status == "scored"]
    return SelectedAttempt(attempt, run.load_trace(attempt), run.load_verdict(attempt), sum(passes), len(passes))
