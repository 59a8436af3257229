"""A rate limiter that estimates a provider's limit from its HTTP 429 responses."""

import asyncio
import time
from collections import deque

WINDOW_SECONDS = 30.0  # the accepted rate is measured over this sliding window
RATE_DECREASE_FACTOR, RATE_INCREASE_FACTOR = 0.93, 1.005


class AdaptiveRateLimiter:
    """Imposes no limit until a request is rate-limited, then spaces requests evenly.

    `rate` starts from the offered request rate, increases with each success and decreases with each HTTP 429.
    """

    def __init__(self) -> None:
        self.rate: float | None = None  # requests per second
        self._success_times: deque[float] = deque()
        self._send_times: deque[float] = deque(maxlen=64)
        self._next_slot_at = self._decreased_at = 0.0
        self._lock = asyncio.Lock()

    @property
    def has_recent_success(self) -> bool:
        """Whether a request succeeded recently, in which case an HTTP 429 indicates a limit, not an outage."""
        return bool(self._success_times) and time.monotonic() - self._success_times[-1] < 3 * WINDOW_SECONDS

    async def acquire_slot(self) -> float:
        """Wait until a request may be sent, and return that monotonic time."""
        if self.rate:
            async with self._lock:
                await asyncio.sleep(self._next_slot_at - time.monotonic())
                self._next_slot_at = max(self._next_slot_at, time.monotonic() - 0.05) + 1 / self.rate
        self._send_times.append(now := time.monotonic())
        return now

    def record_success(self) -> None:
        self._success_times.append(now := time.monotonic())
        while now - self._success_times[0] > WINDOW_SECONDS:
            self._success_times.popleft()
        if self.rate and self._lock.locked():
            self.rate *= RATE_INCREASE_FACTOR

    def record_rate_limit(self, sent_at: float) -> None:
        # A request sent before the last decrease carries no information about the current rate.
        if sent_at < self._decreased_at or not self.has_recent_success:
            return
        self._decreased_at = now = time.monotonic()
        offered_rate = len(self._send_times) / max(now - self._send_times[0], 0.01)
        accepted_rate = len(self._success_times) / max(now - self._success_times[0], 1.0)
        self.rate = max((self.rate or offered_rate) * RATE_DECREASE_FACTOR, accepted_rate * 0.9)
