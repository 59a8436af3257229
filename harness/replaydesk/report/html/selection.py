"""Select the attempts whose traces the page includes. Its statistics always cover the whole run."""

from heapq import nsmallest

from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run

MAX_ATTEMPTS = 10_000
MAX_IMPORTED_ATTEMPTS = 3_000  # beyond this, the page of an import omits passed and skipped attempts, to open quickly


def get_severity_key(attempt: Attempt) -> tuple[bool, ...]:
    """Return the sort key of `attempt`: fatal first, then other failures, then attempts without a verdict."""
    return not attempt.fatal, attempt.passed is not False, attempt.status not in ("error", "unscored")


class AttemptSelection:
    """Up to MAX_ATTEMPTS attempts by severity. In a tie, scenarios with a failed attempt have priority."""

    def __init__(self, run: Run) -> None:
        failing_scenario_ids = {
            attempt.scenario for attempt in run.iter_attempts() if attempt.fatal or attempt.passed is False
        }
        selected = nsmallest(
            MAX_ATTEMPTS,
            run.iter_attempts(),
            key=lambda attempt: (get_severity_key(attempt), attempt.scenario not in failing_scenario_ids),
        )
        if not run.settings.agents:
            selected[MAX_IMPORTED_ATTEMPTS:] = [
                attempt for attempt in selected[MAX_IMPORTED_ATTEMPTS:] if not all(get_severity_key(attempt))
            ]
        selected_scenario_ids = {attempt.scenario for attempt in selected}
        self.attempt_ids = {attempt.id for attempt in selected}
        self.scenario_ids = [
            scenario_id for scenario_id, _ in run.iter_case_digests() if scenario_id in selected_scenario_ids
        ]
