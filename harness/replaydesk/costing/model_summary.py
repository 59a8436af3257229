"""The cost statistics of one model, accumulated in a single pass over its attempts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from heapq import heappush, heappushpop
from typing import NamedTuple

from replaydesk.analysis.summary import NOT_METERED
from replaydesk.costing.accumulator import CategorizedCharges
from replaydesk.costing.attempt_usage import PricedAttempt
from replaydesk.stats.rates import compute_p95_rank
from replaydesk_billing import Charge, Tariff, Tokens, cold
from replaydesk_billing.calls import sum_tokens
from replaydesk_billing.charges import sum_charges
from replaydesk_billing.exact import EXACT_CONTEXT, ZERO, strip_trailing_zeros

MOST_EXPENSIVE_COUNT = 5
_CREDIT_DECIMAL_PLACES = 24  # the maximum for a plan's rounding step


class RankedAttemptCost(NamedTuple):
    """A heap entry ordered by cost and then by name, so that ties are independent of the input order."""

    credits: Decimal
    provider_cost: Decimal
    name: str
    priced: PricedAttempt


@dataclass
class ModelCostSummary:
    model: str
    charges: CategorizedCharges = field(default_factory=CategorizedCharges)
    call_count: int = 0
    turn_count: int = 0
    passed_count: int = 0
    scored_total: Charge | None = None  # over the attempts that passed or failed
    cold_total: Charge = field(default_factory=Charge)
    cache_unknown: bool = False  # some call has no cached counts
    tokens: Tokens | None = field(default_factory=Tokens)  # None if unknown
    bucket_costs: list[Decimal | None] = field(default_factory=lambda: [ZERO for _ in Tokens._fields])
    first_unpriced: str | None = None  # the name of the first attempt with an unknown provider cost
    _cost_heap: list[RankedAttemptCost] = field(default_factory=list)
    _credits: list[int] = field(default_factory=list)  # scaled to int, which uses half the memory of Decimal

    def add_attempts(self, attempts: Sequence[PricedAttempt], tariff: Tariff) -> None:
        """Add a batch of `attempts`. Totals that need no per-attempt value are computed once for the batch."""
        for number, priced in enumerate(attempts, self.attempt_count + 1):
            self._add_attempt_counts(priced, number)
        self.charges.add_charges([(priced.charge, priced.usage.category, priced.usage.scenario) for priced in attempts])
        calls = [call for priced in attempts for call in priced.usage.calls]
        if tariff.plan.rounding.per == "call":  # the total is then independent of the grouping into attempts
            self.cold_total += tariff.price(map(cold, calls))
        else:
            cold_attempts = [list(map(cold, priced.usage.calls)) for priced in attempts]
            self.cold_total += sum_charges(tariff.price_attempts(cold_attempts))
        if scored_charges := [priced.charge for priced in attempts if priced.usage.passed is not None]:
            self.scored_total = sum_charges([self.scored_total or Charge(), *scored_charges])
        self.cache_unknown |= any(call.cache_unknown for call in calls)
        tokens = sum_tokens(calls)
        self.tokens = self.tokens and tokens and self.tokens + tokens
        self.bucket_costs = [
            None if total is None or cost is None else EXACT_CONTEXT.add(total, cost)
            for total, cost in zip(self.bucket_costs, tariff.by_bucket(calls), strict=True)
        ]

    def _add_attempt_counts(self, priced: PricedAttempt, number: int) -> None:
        usage, credits, cost, heap = priced.usage, priced.charge.credits, priced.charge.provider_cost, self._cost_heap
        self.call_count += len(usage.calls)
        self.turn_count += usage.turns
        self.passed_count += usage.passed or 0
        if credits is not None:
            self._credits.append(int(EXACT_CONTEXT.scaleb(credits, _CREDIT_DECIMAL_PLACES)))
        if cost is None:
            self.first_unpriced = self.first_unpriced or usage.name
        elif len(heap) < MOST_EXPENSIVE_COUNT or (credits or ZERO) >= heap[0].credits:
            entry = RankedAttemptCost(credits or ZERO, cost, f"{usage.name}\0{number}", priced)
            (heappush if len(heap) < MOST_EXPENSIVE_COUNT else heappushpop)(heap, entry)

    @property
    def attempt_count(self) -> int:
        return self.charges.overall.attempt_count

    @property
    def total(self) -> Charge:
        return self.charges.overall.total if self.attempt_count else NOT_METERED

    @property
    def per_attempt(self) -> Charge:
        return _divide_charge(self.total, self.attempt_count)

    @property
    def per_turn(self) -> Charge:
        return _divide_charge(self.total, self.turn_count)

    @property
    def per_passed(self) -> Charge:
        """The total charge of the scored attempts, including failed attempts, divided by `passed_count`."""
        return _divide_charge(self.scored_total or self.total, self.passed_count)

    @property
    def cold_per_attempt(self) -> Charge:
        return _divide_charge(self.cold_total, self.attempt_count)

    @property
    def cache_hit_rate(self) -> float | None:
        if self.cache_unknown:
            return None
        return self.tokens.cache_read / self.tokens.prompt if self.tokens and self.tokens.prompt else None

    @property
    def most_expensive_attempts(self) -> list[PricedAttempt]:
        return [entry.priced for entry in sorted(self._cost_heap, reverse=True)]

    @property
    def median_credits(self) -> Decimal | None:
        return self._compute_mean_at_ranks((self.attempt_count + 1) // 2, self.attempt_count // 2 + 1)

    @property
    def p95_credits(self) -> Decimal | None:
        return self._compute_mean_at_ranks(compute_p95_rank(self.attempt_count))

    @property
    def bucket_totals(self) -> list[tuple[str, int | None, Decimal | None]]:
        """The name, token count and provider cost of each bucket; empty if there are no attempts."""
        return [
            (bucket, self.tokens and self.tokens[index], cost and strip_trailing_zeros(cost))
            for index, (bucket, cost) in enumerate(zip(Tokens._fields, self.bucket_costs, strict=True))
            if self.attempt_count
        ]

    def _compute_mean_at_ranks(self, *ranks: int) -> Decimal | None:
        if self.total.credits is None:
            return None
        scaled_sum = sum(self._sorted_credits[rank - 1] for rank in ranks)
        return strip_trailing_zeros(EXACT_CONTEXT.divide(scaled_sum, len(ranks) * 10**_CREDIT_DECIMAL_PLACES))

    @cached_property
    def _sorted_credits(self) -> list[int]:
        self._credits.sort()
        return self._credits


def _divide_charge(charge: Charge, count: int) -> Charge:
    return charge / count if count else NOT_METERED
