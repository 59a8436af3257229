"""`Charge`, an amount as provider cost, credits and money, and its forecast for a volume of attempts."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from functools import reduce

from pydantic import TypeAdapter, ValidationError

from replaydesk_billing.exact import EXACT_CONTEXT, ZERO, Amount, divide_decimal, strip_trailing_zeros


@dataclass(frozen=True, slots=True)
class Charge:
    """Three amounts, zero by default. An amount is None if unknown; `unknown` is the reason."""

    provider_cost: Decimal | None = ZERO
    credits: Decimal | None = ZERO
    money: Decimal | None = ZERO
    unknown: str | None = None

    def __add__(self, other: "Charge") -> "Charge":
        return Charge(
            _add_amounts(self.provider_cost, other.provider_cost),
            _add_amounts(self.credits, other.credits),
            _add_amounts(self.money, other.money),
            min(self, other, key=_get_unknown_priority).unknown if self.unknown or other.unknown else None,
        )

    def __mul__(self, factor: Decimal | int) -> "Charge":
        return self._map_amounts(lambda amount: strip_trailing_zeros(EXACT_CONTEXT.multiply(amount, factor)))

    def __truediv__(self, divisor: Decimal | int) -> "Charge":
        """Divide each amount by `divisor`, rounding to 18 decimal places."""
        return self._map_amounts(lambda amount: divide_decimal(amount, divisor))

    def _map_amounts(self, transform: Callable[[Decimal], Decimal]) -> "Charge":
        amounts = (self.provider_cost, self.credits, self.money)
        cost, credits, money = (None if amount is None else transform(amount) for amount in amounts)
        return Charge(cost, credits, money, self.unknown)


def sum_charges(charges: Sequence[Charge]) -> Charge:
    """Return the sum of `charges`, without creating an intermediate `Charge` for each known term."""
    cost = credits = money = ZERO
    unknown_charges = []
    with localcontext(EXACT_CONTEXT):
        for charge in charges:
            if charge.provider_cost is None or charge.credits is None or charge.money is None or charge.unknown:
                unknown_charges.append(charge)
            else:
                cost, credits, money = cost + charge.provider_cost, credits + charge.credits, money + charge.money
    return sum(unknown_charges, Charge(cost, credits, money))


def forecast(means: Mapping[str, Charge], volume: int, mix: Mapping[str, Decimal | float | str]) -> Charge:
    """Return the charge for `volume` attempts, weighting each category's charge in `means` by `mix`."""
    if volume < 0:
        raise ValueError(f"volume must be non-negative, not {volume}")
    weights = {category: weight for category, value in mix.items() if (weight := _parse_weight(category, value))}
    if not weights:
        raise ValueError("mix must contain a category with a positive weight")
    if missing := sorted(weights.keys() - means.keys()):
        available = ", ".join(sorted(means)) or "none"
        raise ValueError(
            f"mix has categories that are missing from means: {', '.join(missing)} (available: {available})"
        )
    weighted_sum = sum((means[category] * weight for category, weight in weights.items()), Charge())
    return weighted_sum * volume / reduce(EXACT_CONTEXT.add, weights.values())


def _parse_weight(category: str, value: object) -> Decimal:
    try:
        return TypeAdapter[Decimal](Amount).validate_python(value)
    except ValidationError:
        raise ValueError(f"mix[{category!r}] must be a non-negative number, not {value!r}") from None


def _add_amounts(first: Decimal | None, second: Decimal | None) -> Decimal | None:
    return None if first is None or second is None else EXACT_CONTEXT.add(first, second)


def _get_unknown_priority(charge: Charge) -> tuple[bool, bool, str]:
    """Return the sort key of `charge` that selects the `unknown` reason of a sum, independently of operand order.

    The reason for an unknown `provider_cost` sorts first.
    """
    return charge.unknown is None, charge.provider_cost is not None, charge.unknown or ""
