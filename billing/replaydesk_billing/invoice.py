"""The invoice for given unit counts under a tariff."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal, localcontext

from replaydesk_billing.exact import EXACT_CONTEXT, ZERO, strip_trailing_zeros
from replaydesk_billing.meters import MONTHLY_FEE_LINE, TOKENS_LINE, UNUSED_CREDITS_LINE, Meter, round_up_to_pack
from replaydesk_billing.tariff import Tariff


@dataclass(frozen=True, slots=True)
class InvoiceLine:
    """One line of an invoice. A figure is None if it is unknown."""

    meter: str
    units: Decimal | None
    paid_units: Decimal | None  # after the allowance, the minimum and packs
    credits: Decimal | None  # the part of `amount` that is billed in credits
    amount: Decimal | None  # USD


@dataclass(frozen=True, slots=True)
class Invoice:
    lines: tuple[InvoiceLine, ...]
    credits: Decimal | None  # the credits used, excluding the unused part of a pack
    total: Decimal | None  # USD


def compute_invoice(tariff: Tariff, counts: Mapping[str, Decimal | int | None], *, monthly: bool = True) -> Invoice:
    """Return the invoice for `counts`: the units of each meter by name, or None if they are unknown.

    If the plan bills tokens, `counts["tokens"]` is their credits. If `monthly` is false, each unit has the price of
    the first tier, and there is no allowance, minimum, pack or fee.
    """
    plan, per_credit = tariff.plan, tariff.per_credit or ZERO
    if counts.keys() != set(plan.metered_names):
        raise ValueError(f"counts must have the keys {plan.metered_names}, not {list(counts)}")
    units = {name: None if count is None else Decimal(str(count)) for name, count in counts.items()}
    for name, count in units.items():
        if count is not None and not (count.is_finite() and count >= 0):
            raise ValueError(f"counts[{name!r}] must be a non-negative number, not {count}")
    with localcontext(EXACT_CONTEXT):
        lines = [_price_meter(meter, units[meter.name], per_credit, monthly) for meter in plan.meters]
        if plan.is_billed_by_token:
            lines.append(_price_credits(TOKENS_LINE, units[TOKENS_LINE], per_credit))
        credits = _sum_amounts([line.credits for line in lines])
        if monthly and plan.prices and (pack := plan.find_price(tariff.term, tariff.commitment).pack):
            unused = None if credits is None else round_up_to_pack(credits, pack) - credits
            lines.append(_price_credits(UNUSED_CREDITS_LINE, unused, per_credit))
        if monthly and plan.monthly_fee:
            lines.append(_build_line(MONTHLY_FEE_LINE, Decimal(1), Decimal(1), ZERO, plan.monthly_fee))
        return Invoice(tuple(lines), credits, _sum_amounts([line.amount for line in lines]))


def _price_meter(meter: Meter, units: Decimal | None, per_credit: Decimal, monthly: bool) -> InvoiceLine:
    if units is None:
        return InvoiceLine(meter.name, None, None, None, None)
    paid_units = meter.compute_paid_units(units) if monthly else units
    usd = credits = start = ZERO
    for tier in meter.price_tiers:
        end = min(paid_units, Decimal(tier.up_to)) if monthly and tier.up_to else paid_units
        usd += (end - start) * (tier.price or ZERO)
        credits += (end - start) * (tier.credits or ZERO)
        start = end
    return _build_line(meter.name, units, paid_units, credits, usd + credits * per_credit)


def _price_credits(name: str, credits: Decimal | None, per_credit: Decimal) -> InvoiceLine:
    return _build_line(name, credits, credits, credits, credits and credits * per_credit)


def _build_line(name: str, *figures: Decimal | None) -> InvoiceLine:
    return InvoiceLine(name, *(None if figure is None else strip_trailing_zeros(figure) for figure in figures))


def _sum_amounts(amounts: list[Decimal | None]) -> Decimal | None:
    return None if None in amounts else strip_trailing_zeros(sum(filter(None, amounts), ZERO))
