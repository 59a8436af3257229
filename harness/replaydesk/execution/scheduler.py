"""Runs jobs concurrently, subject to a concurrency limit and a budget."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from replaydesk.execution.budget import Budget, CallRecorder, CostEstimate, JobMeter
from replaydesk.providers.environment import resolve_endpoint
from replaydesk.providers.metering import current_meter
from replaydesk.records.agent_spec import AgentSpec
from replaydesk_billing import Tariff
from replaydesk_common.errors import InputError

INITIAL_CONCURRENCY, MAX_CONCURRENCY = 32, 256
T = TypeVar("T")


@dataclass(eq=False)
class ConcurrencyLimiter:
    """Limits the running jobs of one kind. If `concurrency` is None, the limit grows as jobs succeed."""

    concurrency: int | None = None
    jobs: CostEstimate = field(default_factory=CostEstimate)
    stop_reason: str | None = None
    _increase: int = 0

    @property
    def limit(self) -> int:
        return self.concurrency or min(INITIAL_CONCURRENCY + self._increase, MAX_CONCURRENCY)

    def increase_limit(self) -> None:
        self._increase += 3  # quadruples the limit with each round of successful jobs


async def schedule_jobs(
    jobs: Iterable[T], run_job: Callable[[T], Awaitable[None]], limiter: ConcurrencyLimiter, budget: Budget
) -> None:
    """Call `run_job` on each of `jobs`, each in its own task, until `limiter` or `budget` stops."""
    estimate = limiter.jobs

    async def execute_job(job: T) -> None:
        try:
            await run_job(job)
        finally:
            estimate.running_count -= 1
            budget.changed.set()

    async def submit_jobs(group: asyncio.TaskGroup) -> None:
        for job in jobs:
            while limiter.stop_reason or estimate.running_count >= limiter.limit or not budget.can_start_job(estimate):
                if limiter.stop_reason or budget.stop_reason:
                    return
                await budget.wait_for_change()
            estimate.running_count += 1
            group.create_task(execute_job(job))

    if not any(other is estimate for other in budget.job_estimates):
        budget.job_estimates.append(estimate)
    await run_task_group(submit_jobs)


@contextmanager
def meter_job(limiter: ConcurrencyLimiter, budget: Budget, store_call: CallRecorder) -> Iterator[JobMeter]:
    """Meter the requests that the current task and its subtasks send within the block, as one job of `limiter`."""
    token = current_meter.set(meter := JobMeter(budget, store_call))
    try:
        yield meter
    finally:
        current_meter.reset(token)
    if (cost := meter.cost) is not None:
        limiter.jobs.add_sample(cost)


async def run_task_group(create_tasks: Callable[[asyncio.TaskGroup], Awaitable[None]]) -> None:
    """Run the tasks that `create_tasks` starts. The first exception cancels the rest and is raised unwrapped."""
    try:
        async with asyncio.TaskGroup() as group:
            await create_tasks(group)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


def require_prices(specs: Iterable[AgentSpec], tariff: Tariff) -> None:
    """Raise InputError if `tariff` cannot price a model in `specs`, since a budget could not count its spend."""
    endpoints = [resolve_endpoint(spec) for spec in specs if spec.kind == "model"]
    if reasons := [
        reason
        for endpoint in endpoints
        if (reason := tariff.why_unpriced(endpoint.model, endpoint.provider.billing_id))
    ]:
        raise InputError(*(f"A budget needs a price for every model, and {reason}." for reason in reasons))
