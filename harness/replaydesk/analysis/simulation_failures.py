"""Detect attempts in which a recorded tool or the scripted customer had no valid response to the agent."""

from replaydesk.scoring.unrecorded import list_unrecorded_calls
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run


def has_unrecorded_calls(run: Run, attempt: Attempt) -> bool:
    return bool(attempt.not_found and list_unrecorded_calls(run.load_case(attempt.scenario), run.load_trace(attempt)))


def has_simulation_failure(run: Run, attempt: Attempt) -> bool:
    """Return whether `attempt` is complete, and has an unrecorded call or the stop reason `misunderstood`."""
    return not attempt.is_replay_required and (attempt.stop == "misunderstood" or has_unrecorded_calls(run, attempt))
