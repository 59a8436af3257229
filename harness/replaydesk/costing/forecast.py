"""The forecast for a monthly volume of attempts, optionally reweighted to the production category mix."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import reduce
from pathlib import Path

from replaydesk.analysis.mix import normalize_category_names, parse_mix
from replaydesk.analysis.summary import NOT_METERED
from replaydesk.costing.accumulator import (
    CategorizedCharges,
    ChargeAccumulator,
    DecimalInterval,
    compute_credits_interval,
)
from replaydesk_billing import Charge, forecast
from replaydesk_billing.exact import EXACT_CONTEXT
from replaydesk_common.cells import parse_count
from replaydesk_common.errors import InputError

MAX_VOLUME = 10**12


@dataclass(frozen=True)
class VolumeForecast:
    volume: int
    mix: dict[str, Decimal] | None = None  # weights by category; None uses the observed proportions

    def match_categories(self, categories: Collection[str]) -> "VolumeForecast":
        """Return a copy whose `mix` uses the spelling of `categories`. Raise InputError for an unknown category."""
        return replace(self, mix=normalize_category_names(self.mix, categories)) if self.mix and categories else self

    def compute_charge(self, charges: CategorizedCharges) -> Charge:
        """Return the charge for `volume` attempts, extrapolated from the means of `charges`."""
        overall, categories = charges.overall, charges.categories
        if not overall.attempt_count:
            return NOT_METERED
        if self.mix is None:
            return overall.total * self.volume / overall.attempt_count
        if missing := sorted(self.mix.keys() - categories.keys()):
            return Charge(None, None, None, f"no attempt to forecast from in {', '.join(missing)}")
        return forecast({name: category.mean for name, category in categories.items()}, self.volume, self.mix)

    def compute_interval(self, charges: CategorizedCharges) -> DecimalInterval | None:
        """Return the 95% interval of the forecast from `charges`; None if a category has under two scenarios."""
        if self.mix is None:
            return compute_credits_interval([(charges.overall, Decimal(self.volume))])
        volume_per_weight = EXACT_CONTEXT.divide(self.volume, reduce(EXACT_CONTEXT.add, self.mix.values()))
        return compute_credits_interval(
            (charges.categories.get(name, ChargeAccumulator()), EXACT_CONTEXT.multiply(volume_per_weight, weight))
            for name, weight in self.mix.items()
        )


def parse_forecast(volume: int | str | None, mix: str | Path | None) -> VolumeForecast | None:
    """Parse `volume` and `mix`, the values of `--volume` and `--mix`. Return None if both are None."""
    if volume is None:
        if mix is not None:
            raise InputError("--mix requires --volume, the number of attempts per month, such as --volume 20000.")
        return None
    try:
        attempt_count = parse_count(str(volume).strip())
    except ValueError as error:
        raise InputError(f"--volume {volume!r} {error}") from None
    if not 0 < attempt_count <= MAX_VOLUME:
        raise InputError(f"--volume must be from 1 to {MAX_VOLUME:,}, not {attempt_count:,}.")
    return VolumeForecast(attempt_count, None if mix is None else parse_mix(str(mix)))
