"""Runs jobs in rounds: when every job is waiting for a model, their requests are sent as one batch for each model."""

import asyncio
import time
import uuid
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import partial
from itertools import islice

from replaydesk.execution.batch_processor import BatchProcessor
from replaydesk.execution.budget import MIN_SAFETY_FACTOR, ZERO, Budget
from replaydesk.execution.scheduler import INITIAL_CONCURRENCY, run_task_group
from replaydesk.execution.stored_responses import StoredResponses, compute_request_digest
from replaydesk.providers.batch_api import BatchTooLargeError
from replaydesk.providers.batch_channel import current_batch_channel
from replaydesk.providers.client import ModelClient
from replaydesk.records.batch import Batch, BatchEntry
from replaydesk.records.provider_errors import BudgetExhaustedError, PermanentProviderError, ProviderError, Transient
from replaydesk.records.usage import UsageOwner
from replaydesk.store.attempt import Attempt
from replaydesk.store.pending_calls import PendingCalls
from replaydesk.store.writer import RunWriter
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json

MAX_JOBS = 10_000  # attempts in memory at once; below both providers' limits on the requests in a batch
MAX_BATCH_BYTES = 180_000_000  # of request bodies; OpenAI accepts 200 MB and Anthropic 256 MB, with the envelopes
SETTLE_SECONDS = 0.01  # lets the concurrent subtasks of a job, such as its judges, all queue their requests
RESUBMISSION_DELAY_SECONDS = 10.0  # after a transient failure to create a batch
JobRunner = Callable[[Attempt, PendingCalls], Awaitable[None]]


@dataclass(eq=False)
class _Request:
    client: ModelClient
    body: bytes
    entry: BatchEntry
    future: asyncio.Future[None]
    is_finished: bool = False
    error: ProviderError | None = None
    reservation: Decimal | None = None


@dataclass(eq=False)
class _Job(StoredResponses):
    """The batch channel of one attempt. `is_idle` is set while the job waits for a batch, and when it has ended."""

    attempt_id: int
    requests: list[_Request] = field(default_factory=list)
    has_ended: bool = False
    is_idle: asyncio.Event = field(default_factory=asyncio.Event)

    async def fetch_response(self, client: ModelClient, body: bytes, prefix_size: int) -> tuple[Json, Call] | None:
        if not client.endpoint.provider.has_batch_api:
            return None  # `score --batch` checks only the judges, and a later resume may replay with another provider
        while not (response := await super().fetch_response(client, body, prefix_size)):
            entry = BatchEntry(self.attempt_id, compute_request_digest(body), round(prefix_size / len(body), 4))
            self.requests.append(request := _Request(client, body, entry, asyncio.get_running_loop().create_future()))
            self.is_idle.set()
            await request.future
            if isinstance(request.error, Transient):  # the next round is backoff enough, and has no rate limit
                raise Transient(str(request.error), wait=0)
            if request.error:
                raise request.error.with_traceback(None)
        return response

    async def deliver_results(self) -> None:
        """Wake the job if all its requests have finished, and wait until it is idle again."""
        if self.requests and all(request.is_finished for request in self.requests):
            requests, self.requests = self.requests, []
            self.is_idle.clear()
            for request in requests:
                if not request.future.cancelled():
                    request.future.set_result(None)
            await self.is_idle.wait()


class BatchScheduler:
    def __init__(self, run: RunWriter, budget: Budget) -> None:
        self._run, self._budget = run, budget
        self._slots = asyncio.Semaphore(run.settings.concurrency or INITIAL_CONCURRENCY)  # for jobs that are not idle
        self._max_sizes: defaultdict[UsageOwner, int] = defaultdict(lambda: MAX_JOBS)
        self._mean_costs: defaultdict[UsageOwner, Decimal] = defaultdict(Decimal)  # of a call in the last batch
        self.stop_reason: str | None = None  # set if a batch is left unfinished

    async def collect_open_batches(self, cancels: bool) -> None:
        """Store the responses of the batches that an earlier command left open. With `cancels`, cancel them first."""
        batches = [batch for batch in self._run.load_batches() if batch.state != "closed"]
        await _run_concurrently(partial(self._process_batch, batch, None, cancels) for batch in batches)

    async def run_jobs(self, attempts: Iterable[Attempt], run_job: JobRunner) -> None:
        """Call `run_job` for each of `attempts`, with the model requests that it makes sent in batches."""
        remaining = iter(attempts)

        async def execute_job(job: _Job, attempt: Attempt) -> None:
            current_batch_channel.set(job)
            try:
                await run_job(attempt, job.pending_calls)
            finally:
                job.has_ended = True
                job.is_idle.set()

        async def run_rounds(group: asyncio.TaskGroup) -> None:
            async def start_job(job: _Job, attempt: Attempt) -> None:
                group.create_task(execute_job(job, attempt))
                await job.is_idle.wait()

            jobs: dict[_Job, Attempt] = {}
            while True:
                free_count = 0 if self.stop_reason or self._budget.stop_reason else MAX_JOBS - len(jobs)
                new_jobs = {_Job(self._run.open_pending_calls(a.id), a.id): a for a in islice(remaining, free_count)}
                if not (jobs := jobs | new_jobs):
                    return
                await self._run_in_slots(partial(start_job, *item) for item in new_jobs.items())
                await asyncio.sleep(SETTLE_SECONDS)
                await self._run_round([request for job in jobs for request in job.requests if not request.is_finished])
                await self._run_in_slots(job.deliver_results for job in jobs)
                jobs = {job: attempt for job, attempt in jobs.items() if not job.has_ended}

        await run_task_group(run_rounds)

    async def _run_in_slots(self, steps: Iterable[Callable[[], Awaitable[None]]]) -> None:
        async def run_step(step: Callable[[], Awaitable[None]]) -> None:
            async with self._slots:
                await step()

        await _run_concurrently(partial(run_step, step) for step in steps)

    async def _run_round(self, requests: list[_Request]) -> None:
        """Send the part of `requests` that fits the size limits and the budget. The rest wait for the next round."""
        if self.stop_reason:
            _finish_requests(requests, PermanentProviderError(self.stop_reason))
            return
        selected: defaultdict[UsageOwner, list[_Request]] = defaultdict(list)
        byte_counts: defaultdict[UsageOwner, int] = defaultdict(int)
        reserved = ZERO
        for request in requests:
            owner = request.client.owner
            is_full = byte_counts[owner] + len(request.body) > MAX_BATCH_BYTES
            if byte_counts[owner] and (is_full or len(selected[owner]) >= self._max_sizes[owner]):
                continue
            reserved += self._compute_reservation(request)
            if not self._budget.can_submit_batch(reserved, is_empty=not selected):
                break
            selected[owner].append(request)
            byte_counts[owner] += len(request.body)
        if requests and not selected:
            _finish_requests(requests, BudgetExhaustedError(self._budget.stop_reason))
        await _run_concurrently(partial(self._send_requests, group) for group in selected.values())

    def _compute_reservation(self, request: _Request) -> Decimal:
        if self._budget.limit is None:
            return ZERO
        if request.reservation is None:
            max_usage = request.client.estimate_max_usage(request.body, is_batched=True)
            request.reservation = self._budget.tariff.price([max_usage]).provider_cost or ZERO
        # A provider can report more tokens than the request accounts for.
        return max(request.reservation, MIN_SAFETY_FACTOR * self._mean_costs[request.client.owner])

    async def _send_requests(self, requests: list[_Request]) -> None:
        client, entries = requests[0].client, [request.entry for request in requests]
        batch = Batch(f"replaydesk-{uuid.uuid4().hex}", client.spec, client.owner.role, entries, time.time())
        errors = await self._process_batch(batch, [request.body for request in requests])
        if isinstance(errors[0], BatchTooLargeError) and len(requests) > 1:
            self._max_sizes[client.owner] = len(requests) // 2
            return
        if cost := batch.spend.billed.provider_cost:
            self._mean_costs[client.owner] = cost / batch.spend.call_count
        for request, error in zip(requests, errors, strict=True):
            _finish_requests([request], error)

    async def _process_batch(
        self, batch: Batch, bodies: list[bytes] | None, cancels: bool = False
    ) -> list[ProviderError | None]:
        """Submit `batch` if `bodies` is given, and collect it. Return the error of each request, or None."""
        processor = BatchProcessor(self._run, self._budget, batch)
        try:
            if bodies and (rejection := await processor.submit_batch(bodies)):
                if isinstance(rejection, Transient):
                    await asyncio.sleep(rejection.wait or RESUBMISSION_DELAY_SECONDS)
                return [rejection] * len(bodies)
            return await processor.collect_results(cancels)
        except ProviderError as error:
            self.stop_reason = (
                f"the batch {batch.name} could not be collected ({error}). "
                "Resume to poll it again, or add --no-batch to cancel it"
            )
            return [PermanentProviderError(self.stop_reason)] * len(batch.entries)
        finally:
            await processor.close()


def _finish_requests(requests: list[_Request], error: ProviderError | None) -> None:
    for request in requests:
        request.is_finished, request.error = True, error


async def _run_concurrently(steps: Iterable[Callable[[], Awaitable[object]]]) -> None:
    async def run_step(step: Callable[[], Awaitable[object]]) -> None:
        await step()

    async def create_tasks(group: asyncio.TaskGroup) -> None:
        for step in steps:
            group.create_task(run_step(step))

    await run_task_group(create_tasks)
