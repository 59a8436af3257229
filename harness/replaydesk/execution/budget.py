"""The spend limit of one command, and the meter that admits a job's requests against it."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from dataclasses import dataclass, field
from decimal import Decimal

from replaydesk.providers.metering import RequestMeter
from replaydesk.records.provider_errors import BudgetExhaustedError
from replaydesk.records.usage import UsageOwner
from replaydesk_billing import Call, Charge, Tariff

ZERO = Decimal(0)
MIN_SAFETY_FACTOR, SMALL_SAMPLE_FACTOR = 2, 64
CallRecorder = Callable[[UsageOwner, Call], None]


@dataclass(slots=True)
class CostEstimate:
    """The observed costs of one kind of request or job, and the number of them in flight."""

    max_cost: Decimal = ZERO
    sample_count: int = 0
    running_count: int = 0

    def add_sample(self, cost: Decimal) -> None:
        self.max_cost, self.sample_count = max(self.max_cost, cost), self.sample_count + 1

    @property
    def is_awaiting_first_sample(self) -> bool:
        return self.running_count > 0 and not self.sample_count

    @property
    def reservation(self) -> Decimal:
        """`max_cost` times a safety factor, which is large while the samples are too few to be representative."""
        return self.max_cost * (MIN_SAFETY_FACTOR + SMALL_SAMPLE_FACTOR // max(self.sample_count, 1))


@dataclass
class Budget:
    """Provider spend in US dollars.

    A request is admitted while the spend plus the reservations of the other requests in flight is below `limit`.
    If no request costs more than its reservation, the spend therefore exceeds `limit` by less than one request's cost.
    """

    tariff: Tariff
    limit: Decimal | None = None
    spent: Decimal = ZERO  # the sum of known costs
    unknown_cost_reason: str | None = None  # why some spend is missing from `spent`
    stop_reason: str | None = None
    job_estimates: list[CostEstimate] = field(default_factory=list)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    _request_estimates: defaultdict[UsageOwner, CostEstimate] = field(default_factory=lambda: defaultdict(CostEstimate))
    _reserved: Decimal = ZERO

    def add_charge(self, charge: Charge) -> None:
        if charge.provider_cost is None:
            self.unknown_cost_reason = charge.unknown
        else:
            self.spent += charge.provider_cost

    def add_call(self, call: Call) -> Decimal:
        """Add the cost of `call` to the spend, and return it. An unknown cost sets `unknown_cost_reason`."""
        self.add_charge(charge := self.tariff.price([call]))
        return charge.provider_cost or ZERO

    def can_start_job(self, estimate: CostEstimate) -> bool:
        """Return whether a job of `estimate` is likely to finish, so that few jobs are billed and then aborted."""
        if self.limit is None:
            return True
        if self._detect_exhaustion() or any(other.is_awaiting_first_sample for other in self.job_estimates):
            return False
        reserved = sum(other.running_count * other.reservation for other in self.job_estimates)
        is_affordable = self.spent + reserved + estimate.max_cost <= self.limit
        if not is_affordable and not any(other.running_count for other in self.job_estimates):
            self.stop_reason = self._format_spent_reason("another job would exceed it")
        return is_affordable

    def can_submit_batch(self, reserved: Decimal, is_empty: bool) -> bool:
        """Return whether requests that reserve `reserved` in all may be submitted, with no others in flight.

        `is_empty` states that the batch has no request yet, so that a refusal is final.
        """
        if self.limit is None:
            return True
        if self._detect_exhaustion():
            return False
        is_affordable = self.spent + reserved <= self.limit
        if is_empty and not is_affordable:
            self.stop_reason = self._format_spent_reason("another batch could exceed it")
        return is_affordable

    @asynccontextmanager
    async def reserve_request(self, owner: UsageOwner, max_usage: Call | None) -> AsyncIterator[CostEstimate]:
        """Hold a reservation for one request to `owner` within the block, and yield its cost estimate."""
        assert self.limit is not None
        estimate = self._request_estimates[owner]
        while not self._detect_exhaustion() and (
            estimate.is_awaiting_first_sample or self.spent + self._reserved >= self.limit
        ):
            await self.wait_for_change()
        if self.stop_reason:
            raise BudgetExhaustedError(self.stop_reason)
        max_cost = self.tariff.price([max_usage]).provider_cost if max_usage else None
        # A provider can report more tokens than the request accounts for, so observed costs apply to both cases.
        amount = estimate.reservation if max_cost is None else max(max_cost, MIN_SAFETY_FACTOR * estimate.max_cost)
        self._reserved += amount
        estimate.running_count += 1
        try:
            yield estimate
        finally:
            self._reserved -= amount
            estimate.running_count -= 1
            self.changed.set()

    async def wait_for_change(self) -> None:
        self.changed.clear()
        await self.changed.wait()

    def _detect_exhaustion(self) -> bool:
        """Return whether no further request may be sent, and set `stop_reason` if so."""
        if self.unknown_cost_reason:
            self.stop_reason = f"the budget cannot be enforced, because {self.unknown_cost_reason}"
        elif self.limit is not None and self.spent >= self.limit:
            self.stop_reason = self._format_spent_reason("no further request is sent")
        return self.stop_reason is not None

    def _format_spent_reason(self, consequence: str) -> str:
        return f"the budget of ${self.limit} is spent (${self.spent:.4f} so far; {consequence})"


class JobMeter(RequestMeter):
    """Meters the requests of one job. `store_call` receives each call as its response arrives."""

    def __init__(self, budget: Budget, store_call: CallRecorder) -> None:
        self._budget, self._store_call = budget, store_call
        self._costs: dict[UsageOwner, Decimal] = {}
        self.is_aborted = False  # whether the budget refused one of the job's requests

    @property
    def cost(self) -> Decimal | None:
        """The known cost of the job so far, or None if it has recorded no call."""
        return sum(self._costs.values(), ZERO) if self._costs else None

    def admit_request(self, owner: UsageOwner, max_usage: Call | None = None) -> AbstractAsyncContextManager[None]:
        return nullcontext() if self._budget.limit is None else self._reserve_request(owner, max_usage)

    def record_call(self, owner: UsageOwner, call: Call) -> None:
        self._store_call(owner, call)
        self._costs[owner] = self._costs.get(owner, ZERO) + self._budget.add_call(call)

    @asynccontextmanager
    async def _reserve_request(self, owner: UsageOwner, max_usage: Call | None) -> AsyncIterator[None]:
        previous_cost = self._costs.get(owner)
        try:
            async with self._budget.reserve_request(owner, max_usage) as estimate:
                yield
                if owner in self._costs:
                    estimate.add_sample(self._costs[owner] - (previous_cost or ZERO))
        except BudgetExhaustedError:
            self.is_aborted = True
            raise
