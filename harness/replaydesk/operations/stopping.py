"""`run --stop-early`: release the scenarios in waves, and stop when the remaining ones are not needed."""

from collections.abc import Iterator
from functools import partial

from replaydesk.analysis.compare import compare_runs
from replaydesk.analysis.summary import ModelSummary, summarize_run
from replaydesk.execution.runner import AttemptFilter
from replaydesk.operations.gate import RunGate
from replaydesk.stats.stopping import iter_waves
from replaydesk.store.attempt import Attempt
from replaydesk.store.writer import RunWriter


def iter_attempt_waves(run: RunWriter, gate: RunGate) -> Iterator[AttemptFilter]:
    """Yield a filter for each wave of the attempts of `run`.

    The caller must execute a wave before it requests the next.
    """
    yield lambda attempt: attempt.trace_id is not None  # reused or interrupted attempts
    pending = {attempt.scenario for attempt in run.iter_attempts() if attempt.trace_id is None}
    for wave in iter_waves(pending.copy(), sum(1 for _ in run.iter_case_digests())):
        yield partial(_is_pending_in, set(wave))
        pending.difference_update(wave)
        summaries = summarize_run(run)
        if any(summary.missing_count > summary.statuses["pending"] for summary in summaries):
            break  # errors may depend on the result, so the scored attempts are no longer a random sample
        if pending and _can_stop(run, gate, summaries):
            run.save_settings(run.settings.model_copy(update={"is_stopped": True}))
            return
    yield lambda attempt: attempt.trace_id is None


def _is_pending_in(scenarios: set[str], attempt: Attempt) -> bool:
    return attempt.trace_id is None and attempt.scenario in scenarios


def _can_stop(run: RunWriter, gate: RunGate, summaries: list[ModelSummary]) -> bool:
    """Return whether each comparison of `run` is conclusive and `gate`, if it has thresholds, has failed."""
    if len(summaries) == 2 and not compare_runs(run, run).is_settled:
        return False
    if decision := gate.evaluate_run(run, summaries):
        return decision.state == "failed"
    return all(comparison.is_settled for comparison in gate.compare_with_baseline(run, summaries))
