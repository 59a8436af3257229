"""A stored run as a `UsageSource`."""

from collections.abc import Iterator
from itertools import chain

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.costing.attempt_usage import AttemptUsage
from replaydesk.costing.coverage import AttemptCounts, RunCoverage
from replaydesk.store.attempt import Attempt
from replaydesk.store.ledger import read_ledger
from replaydesk.store.run import Run
from replaydesk_billing import Call


class RunUsage:
    def __init__(self, run: Run, model: str | None = None) -> None:
        self._run, self._model = run, model and run.resolve_model_name(model)
        self.title = str(run.directory)
        self.models = [self._model] if self._model else run.models

    def iter_attempts(self) -> Iterator[AttemptUsage]:
        for scenario in [scenario for scenario, _ in self._run.iter_case_digests()]:
            yield from self._iter_scenario_usage(scenario)

    def find_attempts(self, scenario: str) -> Iterator[AttemptUsage]:
        return self._iter_scenario_usage(self._run.load_case(scenario).id)

    def iter_other_spend(self) -> Iterator[tuple[str, AttemptUsage]]:
        run, side_spend = self._run, self._run.compute_side_spend()
        abandoned = [attempt for attempt in run.iter_abandoned_attempts() if attempt.model in self.models]
        for attempt in abandoned:
            if attempt.charge:
                yield "abandoned", _build_usage(attempt, run.load_trace(attempt).billed_calls)
        for attempt in run.iter_attempts(self._model, confirmation=True):
            if attempt.charge and not attempt.is_replay_required:
                yield "confirmation", _build_usage(attempt, run.load_trace(attempt).billed_calls)
        if side_spend.judge:
            for attempt in self._iter_completed_attempts():
                for valid in (True, False):
                    for judgment in run.load_judgments(attempt.trace_id or 0, valid):
                        if judgment.calls:
                            yield "judge", _build_usage(attempt, judgment.calls, judgment.judge)
        for attempt in chain(self._iter_completed_attempts(), abandoned):
            if side_spend.customer or (side_spend.abandoned and attempt.failed_requests):
                trace = run.load_trace(attempt)
                if trace.retried_calls:
                    yield "abandoned", _build_usage(attempt, trace.retried_calls)
                if calls := trace.customer_calls:
                    customer = run.settings.customer
                    yield "customer", _build_usage(attempt, calls, customer.name if customer else calls[0].model)
        for spend in run.iter_unattached_calls():
            if spend.model in self.models:
                purpose, billed_model = ("abandoned", None) if spend.owner.role == "agent" else spend.owner
                yield (
                    purpose,
                    AttemptUsage(spend.model, spend.scenario, spend.repeat, "", spend.calls, billed_model=billed_model),
                )
        for entry in read_ledger(run.directory):
            yield entry.command, AttemptUsage("", None, "", "", entry.calls, billed_model=entry.judge)

    def compute_coverage(self) -> RunCoverage:
        counts_by_model = {model: AttemptCounts() for model in self.models}
        for attempt in self._run.iter_attempts(self._model):
            counts = counts_by_model[attempt.model]
            if attempt.status == "pending" and self._run.settings.is_stopped:
                counts.saved += 1
            elif attempt.is_replay_required:
                counts.unfinished += 1
            elif attempt.charge:
                counts.metered += 1
            else:
                counts.unmetered += 1
            counts.reused += attempt.is_reused
            counts.failed_requests += attempt.failed_requests
            counts.unjudged_checks += attempt.not_judged
        return RunCoverage(counts_by_model, self._run.load_batches(), self._run.settings.unread)

    def _iter_scenario_usage(self, scenario: str) -> Iterator[AttemptUsage]:
        for attempt in self._run.iter_attempts(self._model, scenario):
            if attempt.charge and not attempt.is_replay_required:
                yield _build_usage(attempt, self._run.load_trace(attempt).calls)

    def _iter_completed_attempts(self) -> Iterator[Attempt]:
        attempts = self._run.iter_attempts(self._model, confirmation=None)
        return (attempt for attempt in attempts if not attempt.is_replay_required)


def _build_usage(attempt: Attempt, calls: list[Call], billed_model: str | None = None) -> AttemptUsage:
    passed = attempt.passed if attempt.status == "scored" else None
    category = attempt.category or NO_CATEGORY
    return AttemptUsage(
        attempt.model, attempt.scenario, attempt.repeat, category, calls, passed, attempt.turns, billed_model
    )
