"""Decides whether an amount follows from known amounts by simple arithmetic. All amounts are in cents."""

from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from replaydesk.scoring.value_sources import MAX_SUM_TERMS, SourceValues

MAX_DERIVATION_DEPTH = 4
MAX_TWO_STEP_OPERANDS = 12  # with more operands, two unstated steps can produce almost any amount
ROUNDING_TOLERANCE = 0.99


class StatedAmount(NamedTuple):
    cents: int
    tolerance: int  # non-zero if the text marks the amount as approximate


def find_underivable_amounts(amounts: list[StatedAmount], text_counts: set[int], known: SourceValues) -> set[int]:
    """Return the `amounts` of one text that cannot be derived. Add the others to `known.amounts`, as operands.

    `text_counts` are the quantities in that text.
    """
    known.amounts.update(amount.cents for amount in amounts if amount.cents in known.numbers)
    pending = {amount for amount in amounts if amount.cents and amount.cents not in known.amounts}
    for _ in range(MAX_DERIVATION_DEPTH):
        if not pending:
            break
        stated = [amount.cents for amount in amounts if amount not in pending]
        totals = {total for start in range(len(stated)) for total in accumulate(stated[start : start + MAX_SUM_TERMS])}
        operands = sorted(known.amounts | totals)
        if not (derived := {amount for amount in pending if _is_derivable(amount, operands, text_counts, known)}):
            break
        known.amounts.update(amount.cents for amount in derived)
        pending -= derived
    return {amount.cents for amount in pending}


def _is_derivable(amount: StatedAmount, operands: list[int], text_counts: set[int], known: SourceValues) -> bool:
    cents, tolerance = amount
    counts = text_counts | known.counts
    shares = [share / 10_000 for rate in known.percentages for share in (rate, 10_000 - rate, 10_000 + rate)]
    factors = [*counts, *(1 / count for count in text_counts | {2}), *(share for share in shares if share > 0)]
    terms = operands
    if len(known.amounts) <= MAX_TWO_STEP_OPERANDS and not tolerance:  # as in "two bags and a harness"
        terms = [*operands, *(round(operand * factor) for operand in known.amounts for factor in (*counts, 0.5))]
    return (
        _contains_near(operands, cents, max(tolerance, 0 if cents % 100 else 50))  # rounded to a whole unit
        or any(
            _contains_near(operands, cents / factor, max(tolerance, ROUNDING_TOLERANCE) / factor) for factor in factors
        )
        or _is_sum_or_difference(cents, tolerance, terms, operands)
        or any(
            _is_sum_or_difference(cents // count, 0, operands, operands) for count in text_counts if cents % count == 0
        )
    )


def _is_sum_or_difference(cents: int, tolerance: int, terms: list[int], operands: list[int]) -> bool:
    return any(
        _contains_near(operands, target, tolerance) for term in terms for target in (abs(cents - term), cents + term)
    )


def _contains_near(sorted_values: list[int], target: float, tolerance: float) -> bool:
    index = bisect_left(sorted_values, target - tolerance)
    return index < len(sorted_values) and sorted_values[index] <= target + tolerance
