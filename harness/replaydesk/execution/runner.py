"""Executes a run: replays attempts without a complete trace, and scores traces without a verdict."""

import asyncio
import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from typing import TYPE_CHECKING

from replaydesk.execution.budget import Budget, CostEstimate
from replaydesk.execution.progress import JobCallback, ignore_job
from replaydesk.execution.provenance import record_resumed_provenance
from replaydesk.execution.ray_executor import RayExecutor
from replaydesk.execution.scheduler import ConcurrencyLimiter, meter_job, require_prices, run_task_group, schedule_jobs
from replaydesk.execution.stored_responses import StoredResponses
from replaydesk.execution.worker import Worker, score_with_cached_judgments
from replaydesk.providers.batch_channel import current_batch_channel
from replaydesk.providers.environment import list_base_url_overrides
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Settings
from replaydesk.records.trace import Trace
from replaydesk.store.attempt import Attempt
from replaydesk.store.pending_calls import PendingCalls
from replaydesk.store.writer import RunWriter
from replaydesk_common.errors import InputError
from replaydesk_common.log import get_logger
from replaydesk_scenarios.case import Case

if TYPE_CHECKING:
    from replaydesk.execution.batch_scheduler import BatchScheduler

MAX_WARNINGS_PER_MODEL = 3  # further errors are logged at INFO and counted in the results
AttemptFilter = Callable[[Attempt], bool]


@dataclass
class Runner:
    run: RunWriter
    worker: Worker | RayExecutor
    budget: Budget
    progress: JobCallback
    stop_reasons: dict[str, str] = field(default_factory=dict)  # keyed by model name
    batch_scheduler: "BatchScheduler | None" = None  # set if the run uses batches, or has used them
    error_counts: Counter[str] = field(default_factory=Counter)

    @property
    def batch_stop_reason(self) -> str | None:
        return self.batch_scheduler.stop_reason if self.batch_scheduler else None

    async def process_wave(self, limiters: dict[str, ConcurrencyLimiter], replays: bool, wave: AttemptFilter) -> None:
        """Process the unfinished attempts that `wave` selects, in one queue for each model of `limiters`."""
        if self.run.settings.batch:
            await self._process_batched_wave(limiters, replays, wave)
        else:
            await self._process_live_wave(limiters, replays, wave)

    async def _process_batched_wave(
        self, limiters: dict[str, ConcurrencyLimiter], replays: bool, wave: AttemptFilter
    ) -> None:
        """Process `wave`: replay the non-model agents live, then replay the models and judge all traces in batches."""
        assert self.batch_scheduler
        batched_models = {spec.name for spec in self.run.settings.agents if spec.kind == "model"}

        def iter_attempts() -> Iterator[Attempt]:
            queues = (self.run.iter_unfinished_attempts(model, replays) for model in limiters)
            return heapq.merge(*queues, key=lambda attempt: attempt.id)

        def is_batch_job(attempt: Attempt) -> bool:
            can_replay = attempt.model in batched_models and not limiters[attempt.model].stop_reason
            return attempt.id in attempt_ids and (can_replay or not attempt.is_replay_required)

        attempt_ids = {attempt.id for attempt in iter_attempts() if wave(attempt)}
        live_limiters = {model: limiter for model, limiter in limiters.items() if model not in batched_models}
        await self._process_live_wave(
            live_limiters, replays, lambda attempt: attempt.is_replay_required and wave(attempt)
        )
        await self.batch_scheduler.run_jobs(
            filter(is_batch_job, iter_attempts()),
            lambda attempt, pending_calls: self._execute_job(limiters[attempt.model], attempt, pending_calls),
        )

    async def _process_live_wave(
        self, limiters: dict[str, ConcurrencyLimiter], replays: bool, wave: AttemptFilter
    ) -> None:
        async def create_tasks(group: asyncio.TaskGroup) -> None:
            for model, limiter in limiters.items():
                attempts = filter(wave, self.run.iter_unfinished_attempts(model, replays))
                process_attempt = partial(self._process_attempt, limiter)
                group.create_task(schedule_jobs(attempts, process_attempt, limiter, self.budget))

        await run_task_group(create_tasks)

    async def _process_attempt(self, limiter: ConcurrencyLimiter, attempt: Attempt) -> None:
        pending_calls = self.run.open_pending_calls(attempt.id)
        if self.batch_scheduler and pending_calls.has_responses:
            current_batch_channel.set(StoredResponses(pending_calls))
        await self._execute_job(limiter, attempt, pending_calls)

    async def _execute_job(self, limiter: ConcurrencyLimiter, attempt: Attempt, pending_calls: PendingCalls) -> None:
        case = self.run.load_case(attempt.scenario)
        with meter_job(limiter, self.budget, pending_calls.save_call):
            if attempt.is_replay_required:
                await self._replay_attempt(limiter, attempt, case, pending_calls)
            else:
                assert attempt.trace_id is not None
                await self._grade_trace(attempt.trace_id, case, self.run.load_trace(attempt), pending_calls)
        self.progress(self.budget)

    async def _replay_attempt(
        self, limiter: ConcurrencyLimiter, attempt: Attempt, case: Case, pending_calls: PendingCalls
    ) -> None:
        trace = Trace()
        try:
            result = await self.worker.replay_attempt(case, attempt.model, trace)
        except asyncio.CancelledError:
            if (trace.usage or trace.events) and not pending_calls.has_responses:
                trace.stop, trace.error = "error", "interrupted"
                verdict = score_with_cached_judgments(case, trace, self.run.grading)
                self.run.save_trace(attempt.id, trace, verdict, pending_calls)
            raise
        trace = result.trace
        if trace.is_batched:
            trace.seconds = None  # any calls that were sent live are only a part of the attempt
        if result.halt_reason:
            limiter.stop_reason = self.stop_reasons.setdefault(attempt.model, result.halt_reason)
        if result.halt_reason or self.budget.stop_reason:
            if not trace.is_complete and not (trace.usage or trace.events or trace.failed_requests):
                return  # the attempt never started
            if not trace.is_complete and pending_calls.has_responses:
                return  # a resume continues from the stored batch responses
        elif not trace.is_complete:
            self.error_counts[attempt.model] += 1
            log = (
                get_logger().warning
                if self.error_counts[attempt.model] <= MAX_WARNINGS_PER_MODEL
                else get_logger().info
            )
            log("attempt failed", model=attempt.model, scenario=attempt.scenario, cause=trace.error)
        elif not trace.failed_requests and (trace.seconds or 0) < self.run.settings.limits.time_limit / 10:
            limiter.increase_limit()
        trace_id = self.run.save_trace(attempt.id, trace, result.verdict, pending_calls)
        is_grading_deferred = self.run.settings.batch and not current_batch_channel.get()
        if result.verdict.status == "unscored" and not is_grading_deferred:
            await self._grade_trace(trace_id, case, trace, pending_calls)

    async def _grade_trace(self, trace_id: int, case: Case, trace: Trace, pending_calls: PendingCalls) -> None:
        result = await self.worker.grade_attempt(
            case, trace, self.run.load_judgments(trace_id), self.run.load_labels(trace_id)
        )
        self.stop_reasons |= {f"judge {name}": reason for name, reason in result.halt_reasons.items()}
        self.run.save_verdict(trace_id, result.verdict, result.judgments, pending_calls)


async def execute_run(
    run: RunWriter,
    replays: bool = True,
    progress: JobCallback = ignore_job,
    on_ray: bool = False,
    waves: Iterable[AttemptFilter] | None = None,
) -> list[str]:
    """Finish `run` and return the reasons for any early stop. If `replays` is false, call no agent.

    `waves` selects the attempts of each consecutive wave. By default, one wave has all attempts.
    """
    settings = run.settings
    budget = Budget(settings.tariff, settings.budget if replays or run.grading.judges else None)
    replay_specs = settings.replay_model_specs if replays else []
    if budget.limit is not None:
        require_prices([*replay_specs, *run.grading.judges], settings.tariff)
        _grade_with_cached_judgments(run)
    batches = run.load_batches()
    specs = [*replay_specs, *run.grading.judges, *(batch.spec for batch in batches if batch.state != "closed")]
    run.save_settings(settings.model_copy(update={"addresses": _resolve_base_urls(settings, specs)}))
    if replays:
        record_resumed_provenance(run)
    max_costs: defaultdict[str | None, Decimal] = defaultdict(Decimal)
    for model, charge in run.iter_charges() if replays or run.grading.judges else ():
        budget.add_charge(charge)
        max_costs[model] = max(max_costs[model], charge.provider_cost or Decimal(0))
    for spend in run.iter_unattached_calls():
        budget.add_charge(settings.tariff.price(spend.calls))
    runner = Runner(run, (RayExecutor if on_ray else Worker)(settings, run.grading), budget, progress)
    is_offline = all(spec.kind == "offline" for spec in specs)
    judge_cost = max_costs[None] * len(run.grading.judges)
    limiters = {
        model: ConcurrencyLimiter(settings.concurrency, CostEstimate(judge_cost + (max_costs[model] if replays else 0)))
        for model in run.models
    }
    try:
        if settings.batch or batches:
            from replaydesk.execution.batch_scheduler import BatchScheduler  # imports the HTTP client

            runner.batch_scheduler = BatchScheduler(run, budget)
            await runner.batch_scheduler.collect_open_batches(cancels=not settings.batch)
        for wave in waves or [lambda attempt: True]:
            if not runner.batch_stop_reason:
                with run.group_commits() if is_offline else nullcontext():
                    await runner.process_wave(limiters, replays, wave)
            if runner.stop_reasons or budget.stop_reason or runner.batch_stop_reason:
                break
    finally:
        await runner.worker.close()
    stop_reasons = [f"{name} stopped: {reason}" for name, reason in runner.stop_reasons.items()]
    if (reason := runner.batch_stop_reason) and reason not in runner.stop_reasons.values():
        stop_reasons.append(f"Stopped: {reason}.")
    if budget.stop_reason:
        stop_reasons.append(f"Stopped: {budget.stop_reason}. Resume with a higher --budget, or with --budget none.")
    return stop_reasons


def _grade_with_cached_judgments(run: RunWriter) -> None:
    """Score the unfinished traces of `run` without a judge call, so an exhausted budget does not block them."""
    for model in run.models:
        for attempt in run.iter_unfinished_attempts(model, replays=False):
            assert attempt.trace_id is not None
            cached = run.load_judgments(attempt.trace_id), run.load_labels(attempt.trace_id)
            verdict = score_with_cached_judgments(
                run.load_case(attempt.scenario), run.load_trace(attempt), run.grading, *cached
            )
            run.save_verdict(attempt.trace_id, verdict)


def _resolve_base_urls(settings: Settings, specs: list[AgentSpec]) -> dict[str, str]:
    """Return the base URLs of `specs` by environment variable. Raise InputError if one in `settings` is unset.

    Otherwise, resuming without the variable would send tickets meant for a proxy to the vendor.
    """
    addresses = dict(settings.addresses)
    for variable, url in list_base_url_overrides(specs):
        if url:
            addresses[variable] = url
        elif variable in addresses:
            raise InputError(
                f"{variable} is not set, but this run used {variable}={addresses[variable]}. Set it again."
            )
    return addresses
