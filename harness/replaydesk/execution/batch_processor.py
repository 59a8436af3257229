"""Takes one batch from submission to deletion. Each state is stored before the request that depends on it."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeVar

from replaydesk.execution.batch_spend import compute_batch_spend
from replaydesk.execution.budget import Budget
from replaydesk.providers.batch_api import BatchResult, classify_batch_rejection, create_batch_api
from replaydesk.providers.client import ModelClient
from replaydesk.providers.retry import RetryPolicy
from replaydesk.records.batch import Batch
from replaydesk.records.provider_errors import NotFoundError, ProviderError, Transient
from replaydesk.store.batches import BatchResponse
from replaydesk.store.writer import RunWriter
from replaydesk_common.json_paths import Json
from replaydesk_common.log import get_logger

MIN_POLL_SECONDS, MAX_POLL_SECONDS, POLL_BACKOFF_FACTOR = 0.1, 60.0, 1.5
LISTING_DELAY_SECONDS = 15.0  # the time allowed for a created batch to appear in the provider's list
MIN_RETRIES = 8  # about two minutes of backoff, because a wait of hours must outlast a short outage
T = TypeVar("T")


class BatchProcessor:
    """A method that raises ProviderError leaves the batch in a state from which a later command can finish it."""

    def __init__(self, run: RunWriter, budget: Budget, batch: Batch) -> None:
        self._run, self._budget, self._batch = run, budget, batch
        self._client = ModelClient(batch.spec, run.settings.limits, batch.role)
        self._api = create_batch_api(self._client.endpoint)

    async def submit_batch(self, bodies: list[bytes]) -> ProviderError | None:
        """Send the batch of `bodies` once.

        Return the error of its requests if the provider certainly did not create it.
        """
        batch = self._batch
        self._run.save_batch(batch)
        is_create_sent = False
        try:
            request = await self._api.upload_requests(batch, bodies)
            batch.sent_at, is_create_sent = time.time(), True
            self._run.save_batch(batch)
            batch.remote_id = await self._api.create_batch(request)
        except ProviderError as error:
            if is_create_sent and type(error) is Transient:  # only the response may have been lost
                await self._recover_remote_id()
            if not batch.remote_id:
                batch.state = "collected"
                self._run.save_batch(batch)
                return classify_batch_rejection(error)
        batch.state = "open"
        self._run.save_batch(batch)
        return None

    async def collect_results(self, cancels: bool = False) -> list[ProviderError | None]:
        """Wait for the batch to end, and store its responses. Return the error of each request, or None.

        With `cancels`, cancel the batch first, and abandon it if the provider no longer has it.
        """
        batch = self._batch
        if batch.state == "unconfirmed":
            await self._recover_remote_id()
            batch.state = "open" if batch.remote_id else "collected"
            self._run.save_batch(batch)
        if batch.state != "open":
            return []
        get_logger().warning(
            "waiting for a batch", model=batch.spec.name, requests=len(batch.entries), id=batch.remote_id
        )
        try:
            status = await self._wait_for_end(cancels)
            results = await self._send_with_retries(partial(self._api.download_results, batch, status))
        except NotFoundError:
            if not cancels:
                raise
            self._store_responses([(entry, self._client.parse_usage({}), None) for entry in batch.entries])
            return []
        missing = Transient("the batch has no result for this request")
        return self._store_results([results.get(batch.format_custom_id(i), missing) for i in range(len(batch.entries))])

    async def close(self) -> None:
        """Delete the provider's copies of a collected batch. After a failure, the next command retries."""
        batch = self._batch
        try:
            if batch.state == "collected":
                await self._api.delete_stored_data(batch)
                batch.state, batch.entries = "closed", []
                self._run.save_batch(batch)
        except (ProviderError, LookupError, TypeError) as error:
            get_logger().warning("batch data was not deleted", id=batch.name, cause=str(error))
        finally:
            await self._api.close()

    async def _recover_remote_id(self) -> None:
        """Set `remote_id` if the provider created the unconfirmed batch."""
        batch = self._batch
        for delay in _iter_poll_delays():
            is_listed = abs(time.time() - batch.sent_at) >= LISTING_DELAY_SECONDS
            batch.remote_id, is_final = await self._send_with_retries(partial(self._api.find_batch, batch))
            if batch.remote_id or (is_final and is_listed):
                return
            await asyncio.sleep(delay)

    async def _wait_for_end(self, cancels: bool) -> Json:
        async def fetch_final_status() -> Json | None:
            status = await self._api.fetch_status(self._batch)
            return status if self._api.has_ended(status) else None

        delays = _iter_poll_delays()
        while not (status := await self._send_with_retries(fetch_final_status)):
            if cancels:
                with suppress(ProviderError):  # the batch may have just ended; otherwise the next poll retries
                    await self._api.cancel_batch(self._batch)
                    cancels = False
            await asyncio.sleep(next(delays))
        return status

    def _store_results(self, results: list[BatchResult]) -> list[ProviderError | None]:
        responses: list[BatchResponse] = []
        for entry, result in zip(self._batch.entries, results, strict=True):
            if not isinstance(result, ProviderError):
                responses.append((entry, self._client.parse_usage(result, is_batched=True), result))
        self._store_responses(responses)
        return [result if isinstance(result, ProviderError) else None for result in results]

    def _store_responses(self, responses: list[BatchResponse]) -> None:
        batch = self._batch
        for entry, call, _ in responses:
            self._budget.add_call(call)
            batch.spend += compute_batch_spend(self._client, self._budget.tariff, call, entry.prefix_share)
        batch.state = "collected"
        self._run.save_batch(batch, responses)

    async def _send_with_retries(self, send: Callable[[], Awaitable[T]]) -> T:
        async def send_once() -> T:
            try:
                return await send()
            except (LookupError, TypeError, AttributeError, ValueError) as error:
                raise Transient(f"the response does not match the batch API's schema ({error!r:.80})") from None

        retries = max(self._run.settings.limits.retries, MIN_RETRIES)
        return await RetryPolicy(self._batch.spec.name, retries).send_request(send_once, [])


def _iter_poll_delays() -> Iterator[float]:
    delay = MIN_POLL_SECONDS
    while True:
        yield delay
        delay = min(delay * POLL_BACKOFF_FACTOR, MAX_POLL_SECONDS)
