"""The model calls of one attempt, the protocol of the sources that supply them, and their price."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol

from replaydesk.costing.coverage import Coverage
from replaydesk_billing import Call, Charge, Tariff, Tokens
from replaydesk_billing.calls import sum_tokens


@dataclass(slots=True)
class AttemptUsage:
    model: str
    scenario: str | None
    attempt: str | int  # the attempt id in a usage log, or the repeat number in a run
    category: str
    calls: list[Call]
    passed: bool | None = None
    turns: int = 1
    billed_model: str | None = None  # the judge or customer model that made `calls`; None if `model` made them

    @property
    def name(self) -> str:
        attempt = f"repeat {self.attempt}" if isinstance(self.attempt, int) else self.attempt
        return f"{self.scenario} · {attempt}" if self.scenario else attempt


@dataclass(slots=True)
class PricedAttempt:
    usage: AttemptUsage
    charge: Charge

    @property
    def tokens(self) -> Tokens | None:
        return sum_tokens(self.usage.calls)


class UsageSource(Protocol):
    """A source of recorded model calls: a stored run or a usage log."""

    title: str
    models: list[str]

    def iter_attempts(self) -> Iterator[AttemptUsage]:
        """Yield the metered attempts. A model's attempts at one scenario are consecutive."""

    def find_attempts(self, name: str, /) -> Iterator[AttemptUsage]:
        """Yield the metered attempts of the scenario `name`. In a usage log, `name` may also be an attempt id."""

    def iter_other_spend(self) -> Iterator[tuple[str, AttemptUsage]]:
        """Yield the calls outside the agents' credits, by kind: abandoned, judge, customer, rank or calibrate."""

    def compute_coverage(self) -> Coverage:
        """Return the counts of missing or ambiguous data that affect the totals."""


def price_attempts(attempts: Sequence[AttemptUsage], tariff: Tariff) -> list[PricedAttempt]:
    return list(map(PricedAttempt, attempts, tariff.price_attempts([usage.calls for usage in attempts])))
