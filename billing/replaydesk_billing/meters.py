"""The schema of a plan's meters, which bill units such as resolutions instead of tokens."""

from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from replaydesk_billing.exact import MAX_AMOUNT, Amount

MAX_WINDOW_HOURS = 100_000
TOKENS_LINE, UNUSED_CREDITS_LINE, MONTHLY_FEE_LINE = "tokens", "unused_credits", "monthly_fee"
UnitCount = Annotated[int, Field(ge=0, le=MAX_AMOUNT)]
PositiveUnitCount = Annotated[int, Field(gt=0, le=MAX_AMOUNT)]
_ToolNames = Annotated[
    tuple[str, ...],
    BeforeValidator(lambda names: [names] if isinstance(names, str) else names, json_schema_input_type=list[str] | str),
]


class PlanModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    def _require_one_of(self, *names: str) -> None:
        if len(found := [name for name in names if getattr(self, name) is not None]) != 1:
            raise ValueError(f"expected exactly one of {', '.join(names)}; found {' and '.join(found) or 'none'}")


class Tier(PlanModel):
    up_to: PositiveUnitCount | None = None  # the last unit of the tier, counted after the allowance
    price: Amount | None = None  # USD per unit
    credits: Amount | None = None  # credits per unit

    @model_validator(mode="after")
    def _require_rate(self) -> Self:
        self._require_one_of("price", "credits")
        return self


class Meter(PlanModel):
    name: str = Field(min_length=1)
    per: Literal["resolution", "conversation", "reply", "tool_call"]
    price: Amount | None = None
    credits: Amount | None = None
    tiers: tuple[Tier, ...] | None = None
    included: UnitCount = 0  # free units per month
    minimum: UnitCount = 0  # the fewest units paid for per month
    pack: PositiveUnitCount | None = None  # paid units are rounded up to a multiple of this
    # The remaining fields select the units that the caller counts. This package does not interpret them.
    tools: _ToolNames = ()
    window_hours: Annotated[Decimal, Field(gt=0, le=MAX_WINDOW_HOURS)] | None = None
    when: dict[str, Any] | None = None  # a rule in the check language

    @field_validator("name")
    @classmethod
    def _reject_reserved_name(cls, name: str) -> str:
        if name in (TOKENS_LINE, UNUSED_CREDITS_LINE, MONTHLY_FEE_LINE):
            raise ValueError(f"'{name}' is reserved for another invoice line")
        return name

    @field_validator("tiers")
    @classmethod
    def _validate_tier_ranges(cls, tiers: tuple[Tier, ...] | None) -> tuple[Tier, ...] | None:
        if tiers is None:
            return None
        for number, tier in enumerate(tiers[:-1], 1):
            if tier.up_to is None:
                raise ValueError(f"tier {number} has no up_to, so it overlaps tier {number + 1}")
            if (next_bound := tiers[number].up_to) is not None and next_bound <= tier.up_to:
                raise ValueError(
                    f"tier {number + 1} overlaps tier {number}: up_to ({next_bound}) must exceed {tier.up_to}"
                )
        if not tiers or tiers[-1].up_to is not None:
            raise ValueError("end with a tier that has no up_to, so that every unit has a price")
        return tiers

    @model_validator(mode="after")
    def _validate_consistency(self) -> Self:
        self._require_one_of("price", "credits", "tiers")
        for key, unit in (("tools", "tool_call"), ("window_hours", "resolution")):
            if getattr(self, key) and self.per != unit:
                raise ValueError(f"{key} requires per: {unit}, not per: {self.per}")
        return self

    @property
    def price_tiers(self) -> tuple[Tier, ...]:
        """`tiers`, or one unbounded tier with the meter's own price."""
        return self.tiers or (Tier(price=self.price, credits=self.credits),)

    def compute_paid_units(self, units: Decimal) -> Decimal:
        """Apply `included`, `minimum` and `pack`, in that order, to the `units` of one month."""
        return round_up_to_pack(max(units - self.included, Decimal(self.minimum)), self.pack)


def round_up_to_pack(quantity: Decimal, pack: int | None) -> Decimal:
    return quantity - remainder + pack if pack and (remainder := quantity % pack) else quantity
