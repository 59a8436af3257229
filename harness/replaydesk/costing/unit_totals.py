"""The total of one kind of unit over conversations, and its forecast for a monthly volume."""

from collections import Counter
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from replaydesk.costing.accumulator import CategorizedCharges
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.units import UnitRange
from replaydesk.stats.rates import compute_wilson_interval
from replaydesk_billing import Charge
from replaydesk_billing.exact import EXACT_CONTEXT, strip_trailing_zeros

_RATE_DIGITS = 18  # a rate is the forecast for 10**18 conversations, which keeps 18 more digits than a mean
_UNIT_PRECISION = Decimal("1e-12")


class Bounds(NamedTuple):
    lower: Decimal | None
    upper: Decimal | None

    @property
    def exact(self) -> Decimal | None:
        return self.lower if self.lower == self.upper else None


@dataclass
class UnitTotals:
    """Running sums of the lower and the upper bound of a count. The units are stored as the credits of a `Charge`."""

    forecast: VolumeForecast  # its `mix` weights the categories
    is_proportion: bool = False  # each conversation has 0 or 1 units
    unknown_reasons: Counter[str] = field(default_factory=Counter)  # conversation counts
    _lower: CategorizedCharges = field(default_factory=CategorizedCharges)
    _upper: CategorizedCharges = field(default_factory=CategorizedCharges)

    def add_units(self, units: UnitRange, category: str, cluster: str | None) -> None:
        for charges, count in ((self._lower, units.lower), (self._upper, units.upper)):
            charges.add_charges([(Charge(credits=None if count is None else Decimal(count)), category, cluster)])
        if units.unknown_reason:
            self.unknown_reasons[units.unknown_reason] += 1

    def compute_units(self, volume: int | None) -> Bounds:
        """Return the expected units of `volume` conversations, or the counted units if `volume` is None."""
        if volume is None:
            return Bounds(self._lower.overall.total.credits, self._upper.overall.total.credits)
        return Bounds(*(rate and _round_units(EXACT_CONTEXT.multiply(rate, volume)) for rate in self._rates))

    def compute_interval(self, volume: int) -> Bounds:
        """Return the 95% interval of the units of `volume` conversations, widened to include unknown units."""
        forecast = replace(self.forecast, volume=volume)
        lower, upper = forecast.compute_interval(self._lower), forecast.compute_interval(self._upper)
        if not (lower and upper):
            return Bounds(None, None)
        if not self.is_proportion:
            return Bounds(lower[0], upper[1])
        # A proportion of 0 or 1 has no sample variance, so its t interval has no width.
        margin = _round_units(volume * Decimal(compute_wilson_interval(0, self._lower.overall.cluster_count)[1]))
        return Bounds(volume - margin if lower[0] == volume else lower[0], min(upper[1] or margin, Decimal(volume)))

    @cached_property
    def _rates(self) -> list[Decimal | None]:
        forecast = replace(self.forecast, volume=10**_RATE_DIGITS)
        totals = (forecast.compute_charge(charges).credits for charges in (self._lower, self._upper))
        return [total and EXACT_CONTEXT.scaleb(total, -_RATE_DIGITS) for total in totals]


def _round_units(units: Decimal) -> Decimal:
    return strip_trailing_zeros(EXACT_CONTEXT.quantize(units, _UNIT_PRECISION))
