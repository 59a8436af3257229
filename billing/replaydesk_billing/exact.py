"""Exact decimal arithmetic that is independent of the caller's decimal context."""

from decimal import Context, Decimal
from typing import Annotated

from pydantic import Field

ZERO = Decimal(0)
MAX_AMOUNT = 10**9
QUOTIENT_PRECISION = Decimal("1e-18")  # quotients are rounded to this, so that later sums are exact
EXACT_CONTEXT = Context(prec=120)  # enough digits for any sum of products of `Amount` values

Amount = Annotated[Decimal, Field(ge=0, le=MAX_AMOUNT, decimal_places=24)]
PositiveAmount = Annotated[Decimal, Field(gt=0, le=MAX_AMOUNT, decimal_places=24)]


def strip_trailing_zeros(number: Decimal) -> Decimal:
    """Return `number` without trailing zeros after the decimal point."""
    return EXACT_CONTEXT.add(EXACT_CONTEXT.normalize(number), ZERO)  # adding zero turns 1E+2 back into 100


def divide_decimal(number: Decimal, divisor: Decimal | int) -> Decimal:
    """Return `number / divisor`, rounded to `QUOTIENT_PRECISION`."""
    return strip_trailing_zeros(EXACT_CONTEXT.quantize(EXACT_CONTEXT.divide(number, divisor), QUOTIENT_PRECISION))
