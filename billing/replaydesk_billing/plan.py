"""The billing plan schema: markups, rate overrides, rounding, meters and the price of a credit."""

import hashlib
import json
from importlib.resources import files
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from replaydesk_billing.exact import (
    EXACT_CONTEXT,
    QUOTIENT_PRECISION,
    ZERO,
    Amount,
    PositiveAmount,
    strip_trailing_zeros,
)
from replaydesk_billing.meters import TOKENS_LINE, Meter, PlanModel, PositiveUnitCount
from replaydesk_billing.rates import NO_RATES, Rates, strip_snapshot_suffix

BUNDLED_PLANS = (
    "at-cost",
    "richpanel-2026-10",
    "agentforce-conversations-2026",
    "agentforce-flex-2026",
    "copilot-studio-2026",
    "freshdesk-2025-11",
    "gorgias-2026",
    "hubspot-2026-04",
    "intercom-fin-2026",
    "zendesk-2026-05",
)


def _build_omit_empty_field(default: Any) -> Any:
    """Return a field with `default` that is omitted from JSON when empty, so that existing plan digests are stable."""
    return Field(default=default, exclude_if=lambda value: not value)


class Rounding(PlanModel):
    per: Literal["call", "attempt"] = "call"
    step: PositiveAmount
    mode: Literal["nearest", "up", "down"] = "nearest"


class Price(PlanModel):
    """The price of one credit for a `term` and `commitment`."""

    term: str | None = None
    commitment: str | None = None
    per_credit: Amount
    pack: PositiveUnitCount | None = _build_omit_empty_field(
        None
    )  # a month's credits are rounded up to a multiple of this

    @property
    def label(self) -> str:
        return ", ".join(filter(None, (self.term, self.commitment)))


class ModelTerms(PlanModel):
    markup: Amount | None = None
    rates: Annotated[Rates, BeforeValidator(lambda rates: NO_RATES if rates is None else rates)] = NO_RATES


_DEFAULT_TERMS = ModelTerms()


class Plan(PlanModel):
    name: str = Field(min_length=1)
    note: str | None = None
    source: str | None = _build_omit_empty_field(None)  # where the prices are published
    credit_value: PositiveAmount | None = None  # USD of marked-up usage per credit
    markup: Amount | None = None  # default for models without a markup
    rounding: Rounding = Rounding(step=QUOTIENT_PRECISION)
    minimum_per_call: Amount = ZERO  # in credits
    prices: tuple[Price, ...] = ()  # the first is the default
    models: dict[str, ModelTerms] = {}
    monthly_fee: Amount = _build_omit_empty_field(ZERO)  # USD
    meters: tuple[Meter, ...] = _build_omit_empty_field(())

    @field_validator("meters")
    @classmethod
    def _require_unique_names(cls, meters: tuple[Meter, ...]) -> tuple[Meter, ...]:
        names = [meter.name for meter in meters]
        if duplicate := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"two meters have the name '{duplicate}'")
        return meters

    @model_validator(mode="after")
    def _validate_consistency(self) -> Self:
        if self.credit_value is None and self.is_billed_by_token:
            raise ValueError("required key 'credit_value' is missing; only a plan that bills by meters alone omits it")
        if self.has_credits and self.credit_value is None and not self.prices:
            raise ValueError("a meter is priced in credits, so the plan requires credit_value or prices")
        if not self.is_billed_by_token and (self.minimum_per_call or self.rounding.step != QUOTIENT_PRECISION):
            raise ValueError("rounding and minimum_per_call apply to token credits, which require a markup")
        price_keys = [(_normalize_case(price.term), _normalize_case(price.commitment)) for price in self.prices]
        if len(set(price_keys)) < len(price_keys):
            raise ValueError("prices has two entries with the same term and commitment; remove one")
        if self.rounding.per == "call" and EXACT_CONTEXT.remainder(self.minimum_per_call, self.rounding.step):
            raise ValueError(
                f"minimum_per_call ({self.minimum_per_call:f}) "
                f"must be a multiple of rounding.step ({self.rounding.step:f})"
            )
        return self

    @property
    def is_billed_by_token(self) -> bool:
        """Whether model calls cost credits. A plan with meters bills them only if it has a markup."""
        markups = (self.markup, *(terms.markup for terms in self.models.values()))
        return not self.meters or any(markup is not None for markup in markups)

    @property
    def has_credits(self) -> bool:
        return self.is_billed_by_token or any(
            tier.credits is not None for meter in self.meters for tier in meter.price_tiers
        )

    @property
    def has_token_credits(self) -> bool:
        """Whether tokens are billed in plan-specific credits. Those of `at-cost` equal the provider cost."""
        return self.is_billed_by_token and self.name != "at-cost"

    @property
    def metered_names(self) -> list[str]:
        """The names of the invoice lines that depend on a count."""
        return [*(meter.name for meter in self.meters), *([TOKENS_LINE] if self.is_billed_by_token else [])]

    @property
    def digest(self) -> str:
        """A hash of the plan that ignores `note`, `source`, key order and number formatting."""
        text = json.dumps(
            self.model_dump(exclude={"note", "source"}),
            sort_keys=True,
            default=lambda number: f"{strip_trailing_zeros(number):f}",
        )
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def find_model_terms(self, model: str, served_model: str | None = None) -> tuple[str, ModelTerms]:
        """Return the key in `models` that matches `served_model` or `model`, and its terms.

        If no key matches, return the key that the user should add, and the default terms.
        """
        for name in (served_model, model):
            if name and (name in self.models or (name := strip_snapshot_suffix(name)) in self.models):
                return name, self.models[name]
        if served_model and strip_snapshot_suffix(served_model) != strip_snapshot_suffix(model):
            return served_model, _DEFAULT_TERMS
        return model, _DEFAULT_TERMS

    def find_price(self, term: str | None = None, commitment: str | None = None) -> Price:
        """Return the first price that matches `term` and `commitment`, or raise ValueError.

        If `prices` is empty, the price per credit is `credit_value`.
        """
        term_key, commitment_key = _normalize_case(term), _normalize_case(commitment)
        for price in self.prices or (Price(per_credit=self.credit_value or ZERO),):
            matches_term = term_key in (None, _normalize_case(price.term))
            if matches_term and commitment_key in (None, _normalize_case(price.commitment)):
                return price
        choices = "; ".join(_format_price_key(price.term, price.commitment) for price in self.prices if price.label)
        hint = f"available: {choices}" if choices else "it defines no terms or commitments"
        raise ValueError(f"plan {self.name} has no price for {_format_price_key(term, commitment)}; {hint}")


def bundled_plan(name: str) -> Plan:
    import yaml

    if name not in BUNDLED_PLANS:
        raise ValueError(f"unknown bundled plan {name!r}; choose from {', '.join(BUNDLED_PLANS)}")
    path = files("replaydesk_billing") / "plans" / f"{name}.yaml"
    return Plan.model_validate(yaml.safe_load(path.read_bytes()))


def _normalize_case(value: str | None) -> str | None:
    return value.casefold() if value else None


def _format_price_key(term: str | None, commitment: str | None) -> str:
    return " with ".join(f"{key} {value}" for key, value in (("term", term), ("commitment", commitment)) if value)
