"""The bill of one plan for the conversations of one model."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.unit_totals import Bounds, UnitTotals
from replaydesk.costing.units import UnitRange
from replaydesk_billing import Invoice, InvoiceLine, Tariff, compute_invoice
from replaydesk_billing.exact import divide_decimal
from replaydesk_billing.meters import UNUSED_CREDITS_LINE


class BilledFailure(NamedTuple):
    """A conversation that failed a check, and its billed units by meter."""

    ticket: str
    repeat: int
    category: str
    scenarios: list[str]  # of the attempts that failed
    failed_checks: list[str]
    units: dict[str, Decimal | int]  # for an unsettled conversation, the units if it is billed
    amount: Decimal | None = None  # the USD for `units` at the first price, without token credits


@dataclass(frozen=True)
class InvoiceEstimate:
    """The lower-bound and upper-bound invoices, which bill none and all of the unknown units respectively."""

    lower: Invoice
    upper: Invoice

    @property
    def total_bounds(self) -> Bounds:
        return Bounds(self.lower.total, self.upper.total)

    @property
    def total(self) -> Decimal | None:
        return self.total_bounds.exact

    @property
    def credits(self) -> Decimal | None:
        return Bounds(self.lower.credits, self.upper.credits).exact

    @property
    def lines(self) -> list[InvoiceLine]:
        """The lines, with None for each figure that depends on an unknown unit."""
        names = ("units", "paid_units", "credits", "amount")
        lines = [
            InvoiceLine(lower.meter, *(Bounds(getattr(lower, name), getattr(upper, name)).exact for name in names))
            for lower, upper in zip(self.lower.lines, self.upper.lines, strict=True)
        ]
        # The unused part of a pack is not monotonic in the credits, so equal bounds do not determine it.
        unknown_line = InvoiceLine(UNUSED_CREDITS_LINE, None, None, None, None)
        return [unknown_line if line.meter == UNUSED_CREDITS_LINE and self.credits is None else line for line in lines]


class PlanBill:
    def __init__(self, tariff: Tariff, volume: int | None, forecast: VolumeForecast) -> None:
        self.tariff, self.volume = tariff, volume
        proportions = {
            meter.name
            for meter in tariff.plan.meters
            if meter.per == "resolution" or (meter.per == "conversation" and meter.when)
        }
        self.units = {name: UnitTotals(forecast, name in proportions) for name in tariff.plan.metered_names}
        self.correct_resolutions = UnitTotals(forecast)
        self.billed_failures: list[BilledFailure] = []
        self.unsettled_failures: list[BilledFailure] = []  # failures that may or may not be billed
        self.unchecked_count = 0  # conversations that may be billed and that no check decided

    def add_unchecked(self, units: Mapping[str, UnitRange]) -> None:
        self.unchecked_count += any(units[meter.name].upper != 0 for meter in self.tariff.plan.meters)

    def add_failure(self, failure: BilledFailure, units: Mapping[str, UnitRange]) -> None:
        """Record `failure` if `units` shows that a meter bills it or may bill it."""
        meter_units = {meter.name: units[meter.name] for meter in self.tariff.plan.meters}
        if billed := {name: count.lower for name, count in meter_units.items() if count.lower}:
            self.billed_failures.append(self._price_failure(failure, billed))
        elif any(count.unknown_reason for count in meter_units.values()):
            unsettled = {name: count.upper for name, count in meter_units.items() if count.upper}
            self.unsettled_failures.append(self._price_failure(failure, unsettled))

    @cached_property
    def invoice(self) -> InvoiceEstimate:
        """The invoice for a month of `volume` conversations, or for the counted units if `volume` is None."""
        bounds = {name: totals.compute_units(self.volume) for name, totals in self.units.items()}
        return self._price_bounds(bounds)

    @cached_property
    def interval(self) -> Bounds | None:
        """The totals at the 95% bounds of every meter; None without a `volume` or with too few conversations."""
        if self.volume is None:
            return None
        bounds = {name: totals.compute_interval(self.volume) for name, totals in self.units.items()}
        interval = self._price_bounds(bounds).total_bounds
        return None if None in interval else interval

    @property
    def cost_per_correct_resolution(self) -> Decimal | None:
        total, count = self.invoice.total, self.correct_resolutions.compute_units(self.volume).exact
        return divide_decimal(total, count) if count and total is not None else None

    @property
    def provisional_cost_per_correct_resolution(self) -> Decimal | None:
        """The cost if every unknown unit is billed, and every possible resolution that did not fail is correct."""
        total, count = self.invoice.upper.total, self.correct_resolutions.compute_units(self.volume).upper
        return divide_decimal(total, count) if count and total is not None else None

    def compute_upper_total(self, volume: int) -> Decimal | None:
        """Return the total for a month of `volume` conversations, with every unknown unit billed."""
        counts = {name: totals.compute_units(volume).upper for name, totals in self.units.items()}
        return compute_invoice(self.tariff, counts).total

    def _price_failure(self, failure: BilledFailure, units: dict[str, Decimal | int]) -> BilledFailure:
        invoice = compute_invoice(self.tariff, {name: units.get(name, 0) for name in self.units}, monthly=False)
        return failure._replace(units=units, amount=invoice.total)

    def _price_bounds(self, bounds: Mapping[str, Bounds]) -> InvoiceEstimate:
        counts = ({name: pair[index] for name, pair in bounds.items()} for index in (0, 1))
        return InvoiceEstimate(*(compute_invoice(self.tariff, side, monthly=bool(self.volume)) for side in counts))
