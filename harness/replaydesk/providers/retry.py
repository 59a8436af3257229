"""The only retry layer: backoff, rate limiting and a circuit breaker for one remote endpoint."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from replaydesk.providers.rate_limiter import AdaptiveRateLimiter
from replaydesk.records.provider_errors import (
    BudgetExhaustedError,
    PermanentProviderError,
    ProviderError,
    RateLimitError,
    SuspectedPermanentError,
    Transient,
)
from replaydesk_common.log import get_logger

INITIAL_BACKOFF_SECONDS, MAX_BACKOFF_SECONDS = 0.5, 30.0
CIRCUIT_BREAKER_THRESHOLD = 10  # consecutive requests that exhausted their retries

T = TypeVar("T")


class RetryPolicy:
    """Retries transient failures, and sets `halt_reason` once further requests to the endpoint would be futile."""

    def __init__(self, name: str, retries: int) -> None:
        self.name, self.retries = name, retries
        self.halt_reason: str | None = None
        self._rate_limiter = AdaptiveRateLimiter()
        self.has_succeeded = False
        self._has_failed = False
        self._consecutive_failures = 0

    async def send_request(self, send: Callable[[], Awaitable[T]], failed_requests: list[str]) -> T:
        """Return the result of `send`. Append its errors to `failed_requests`."""
        send_once = partial(self._send_once, send, failed_requests)
        try:
            try:
                # The first request bypasses tenacity, whose loop would add several percent to an attempt's CPU time.
                result = await send_once()
            except Transient as error:
                result = await _Backoff(self.retries, self._rate_limiter).retry_call(send_once, error)
        except Transient as error:  # the rejection of a single request does not indicate an outage
            self._consecutive_failures += 1
            if self._consecutive_failures >= CIRCUIT_BREAKER_THRESHOLD and not self.halt_reason:
                self.halt_reason = f"{CIRCUIT_BREAKER_THRESHOLD} consecutive requests failed; last error: {error}"
            raise
        self._consecutive_failures = 0
        return result

    async def _send_once(self, send: Callable[[], Awaitable[T]], failed_requests: list[str]) -> T:
        if self.halt_reason:
            raise PermanentProviderError(self.halt_reason)
        sent_at = await self._rate_limiter.acquire_slot()
        try:
            result = await send()
        except BudgetExhaustedError:
            raise  # no request was sent, so none failed
        except ProviderError as error:
            failed_requests.append(str(error))
            if isinstance(error, PermanentProviderError) or (
                isinstance(error, SuspectedPermanentError) and not self.has_succeeded
            ):
                self.halt_reason = self.halt_reason or str(error)
            elif isinstance(error, RateLimitError):
                self._rate_limiter.record_rate_limit(sent_at)
            log = get_logger().warning if isinstance(error, Transient) and not self._has_failed else get_logger().info
            log("request failed", model=self.name, cause=str(error))
            self._has_failed = True
            raise
        self.has_succeeded = True
        self._rate_limiter.record_success()
        return result


@dataclass(slots=True)
class _Backoff:
    """The retry state of one request. It counts only the failures that consume a retry."""

    retries: int
    rate_limiter: AdaptiveRateLimiter
    failure_count: int = 0
    delay: float = 0

    async def retry_call(self, call: Callable[[], Awaitable[T]], first_error: Transient) -> T:
        """Repeat `call`, which raised `first_error`, until it succeeds. Raise its last error if retries run out."""
        from tenacity import AsyncRetrying, retry_if_exception

        if not self._record_failure(first_error):
            raise first_error
        await asyncio.sleep(self.delay)
        return await AsyncRetrying(retry=retry_if_exception(self._record_failure), wait=lambda _: self.delay)(call)

    def _record_failure(self, error: BaseException) -> bool:
        """Set `delay` to `error.wait` or an exponential backoff, and return whether to retry."""
        if not isinstance(error, Transient):
            return False
        # While other requests succeed, an HTTP 429 is only backpressure, and must not fail the attempt.
        if not (isinstance(error, RateLimitError) and self.rate_limiter.has_recent_success):
            self.failure_count += 1
        backoff = min(INITIAL_BACKOFF_SECONDS * 2.0**self.failure_count, MAX_BACKOFF_SECONDS) * random.uniform(0.5, 1)
        self.delay = backoff if error.wait is None else error.wait
        return self.retries > 0 and self.failure_count <= self.retries


async def await_with_timeout(seconds: float, request: Awaitable[T]) -> T:
    """Await `request`. Raise Transient if it takes longer than `seconds`."""
    try:
        async with asyncio.timeout(seconds):
            return await request
    except TimeoutError:
        raise Transient(f"no response within {seconds:g} s") from None
