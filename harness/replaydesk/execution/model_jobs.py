"""Runs jobs that call a model directly, under the budget, concurrency and retry limits of a `Settings`."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from typing import NamedTuple

from replaydesk.execution.budget import Budget, CallRecorder
from replaydesk.execution.progress import JobCallback, ignore_job
from replaydesk.execution.scheduler import ConcurrencyLimiter, meter_job, require_prices, run_task_group, schedule_jobs
from replaydesk.providers.client import ModelClient
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Settings
from replaydesk.records.usage import UsageOwner
from replaydesk_billing import Call, Charge

# Sends one prompt and stores the response. Returns why there was no valid response, or None.
ModelJob = Callable[[ModelClient], Awaitable[str | None]]


class ModelJobSource(NamedTuple):
    spec: AgentSpec
    iter_jobs: Callable[[], Iterable[ModelJob | None]]  # yields None for a prompt whose response is cached
    store_call: CallRecorder | None = None  # receives each call as its response arrives


class ModelJobRunner:
    """Runs the jobs of all sources concurrently. The totals remain valid if `run_jobs` is cancelled."""

    def __init__(self, settings: Settings, sources: Sequence[ModelJobSource], *, stop_on_error: bool = False) -> None:
        """Raise InputError if `settings.budget` is set and a source's model has no price."""
        if settings.budget:
            require_prices((source.spec for source in sources), settings.tariff)
        self._settings, self._sources, self._stop_on_error = settings, sources, stop_on_error
        self._budget = Budget(settings.tariff, settings.budget)
        self.call_count = 0  # includes the retries after an invalid response
        self.charge = Charge()
        self.failure_count = 0
        self.first_error: str | None = None
        self.halt_reasons: dict[str, str] = {}  # permanent provider errors, by model name

    @property
    def budget_stop_reason(self) -> str | None:
        return self._budget.stop_reason

    async def run_jobs(self, progress: JobCallback = ignore_job) -> None:
        async def start_sources(group: asyncio.TaskGroup) -> None:
            for source in self._sources:
                group.create_task(self._run_source(source, progress))

        await run_task_group(start_sources)

    async def _run_source(self, source: ModelJobSource, progress: JobCallback) -> None:
        client = ModelClient(source.spec, self._settings.limits, "judge")
        limiter = ConcurrencyLimiter(self._settings.concurrency)

        def store_call(owner: UsageOwner, call: Call) -> None:
            self.call_count += 1
            self.charge += self._settings.tariff.price([call])
            if source.store_call:
                source.store_call(owner, call)

        async def run_job(job: ModelJob) -> None:
            with meter_job(limiter, self._budget, store_call) as meter:
                error = await job(client)
            if error and not meter.is_aborted:
                self.failure_count += 1
                self.first_error = self.first_error or f"{source.spec.name}: {error}"
                if self._stop_on_error:
                    limiter.stop_reason = error
            if halt_reason := client.retry_policy.halt_reason:
                limiter.stop_reason = self.halt_reasons[source.spec.name] = halt_reason
            progress(self._budget)

        try:
            await schedule_jobs(filter(None, source.iter_jobs()), run_job, limiter, self._budget)
        finally:
            await client.close()
