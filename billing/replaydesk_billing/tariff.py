"""`Tariff`: a plan with a selected term and commitment, which prices model calls."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal, localcontext
from operator import attrgetter
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, model_validator

from replaydesk_billing.calls import Call
from replaydesk_billing.charges import Charge
from replaydesk_billing.exact import EXACT_CONTEXT, ZERO, Amount, divide_decimal, strip_trailing_zeros
from replaydesk_billing.plan import BUNDLED_PLANS, ModelTerms, Plan
from replaydesk_billing.rates import NO_RATES, Rates
from replaydesk_billing.usage import Tokens

BucketRates = tuple[Decimal | None, ...]

_MILLIONTH = Decimal("1e-6")
_UNKNOWN_RATES = (None,) * len(Tokens._fields)
_get_bucket_rates = attrgetter(*Tokens._fields)


@dataclass(frozen=True, slots=True)
class Line:
    bucket: str
    tokens: int
    rate: Decimal | None  # USD per million tokens
    cost: Decimal | None
    source: Literal["plan", "list"] | None


@dataclass(frozen=True, slots=True)
class Explanation:
    """The calculation for one call: provider_cost * markup / credit_value = unrounded_credits."""

    lines: tuple[Line, ...]  # one per non-empty bucket of each iteration
    reported: bool  # `provider_cost` was reported by the provider, so `lines` have no rates
    provider_cost: Decimal | None
    markup: Decimal | None
    credit_value: Decimal
    unrounded_credits: Decimal | None
    credits: Decimal | None  # after the minimum, and rounded if the plan rounds each call
    unknown: str | None


class CallTerms(NamedTuple):
    """The rates and markup that a tariff applies to the calls of one model at one set of list rates."""

    key: str  # in `Plan.models`
    terms: ModelTerms
    rates: BucketRates  # USD per token
    markup: Decimal | None
    list_rates: Rates  # referenced so that its id, which is part of the memo key, is not reused


ResolvedTerms = dict[tuple[str, str | None, int], CallTerms]


class Tariff(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, coerce_numbers_to_str=True)

    plan: Plan
    term: str | None = None
    commitment: str | None = None
    markup: Amount | None = None  # what-if value that overrides every markup in the plan

    @model_validator(mode="after")
    def _validate_price_exists(self) -> Self:
        self.plan.find_price(self.term, self.commitment)
        if self.markup is not None and not self.plan.is_billed_by_token:
            raise ValueError(f"plan {self.plan.name} does not bill tokens, so markup does not apply")
        return self

    @property
    def per_credit(self) -> Decimal | None:
        """The price of a credit in USD; None if the plan has no credits."""
        plan = self.plan
        if plan.prices and self.term is None and self.commitment is None:
            return plan.prices[0].per_credit
        return plan.find_price(self.term, self.commitment).per_credit if plan.prices else plan.credit_value

    @property
    def _credit_value(self) -> Decimal:
        return self.plan.credit_value or Decimal(1)  # a plan without one has no markup, so no call has credits

    @property
    def label(self) -> str:
        what_if = None if self.markup is None else f"what-if markup {strip_trailing_zeros(self.markup):f}"
        details = "; ".join(
            filter(None, (self.plan.note, self.plan.find_price(self.term, self.commitment).label, what_if))
        )
        return f"{self.plan.name} ({details})" if details else self.plan.name

    def price(self, calls: Iterable[Call]) -> Charge:
        """Return the charge for `calls`, which must be the calls of one attempt."""
        return self.price_attempts([list(calls)])[0]  # consumes a generator outside EXACT_CONTEXT

    def price_attempts(self, attempts: Sequence[Sequence[Call]]) -> list[Charge]:
        """Return the charge for each of `attempts`. This is faster than calling `price` once per attempt."""
        plan, credit_value, per_credit = self.plan, self._credit_value, self.per_credit or ZERO
        rounds_per_call, mode = plan.rounding.per == "call", plan.rounding.mode
        charges, resolved = [], ResolvedTerms()
        with localcontext(EXACT_CONTEXT):
            minimum_usd, step = plan.minimum_per_call * credit_value, plan.rounding.step * credit_value
            for calls in attempts:
                total_cost = billed_usd = ZERO  # marked-up USD, so the only division is the last step
                unpriced = []
                for call in calls:
                    cost, usd, reason = self._compute_call_cost(call, resolved)
                    if cost is not None:
                        total_cost += cost
                    if usd is None:
                        unpriced.append(Charge(cost and ZERO, None, None, reason))
                        continue
                    if usd < minimum_usd:
                        usd = minimum_usd
                    billed_usd += _round_to_step(usd, step, mode) if rounds_per_call else usd
                credits = (billed_usd if rounds_per_call else _round_to_step(billed_usd, step, mode)) / credit_value
                money = credits * per_credit
                # `strip_trailing_zeros`, with the operators of the current context
                charge = Charge(total_cost.normalize() + ZERO, credits.normalize() + ZERO, money.normalize() + ZERO)
                charges.append(sum(unpriced, charge) if unpriced else charge)
        return charges

    def by_bucket(self, calls: Iterable[Call]) -> list[Decimal | None]:
        """Return the provider cost of `calls` for each token bucket.

        A bucket's cost is None if it has no rate, or if the provider reported only a total cost.
        """
        tokens_by_rates: dict[BucketRates, list[Tokens]] = defaultdict(list)  # summed as integers, which is faster
        resolved = ResolvedTerms()
        for call in calls:
            for part in call.iterations or (call,):
                if part.tokens is None or part.audio or part.unknown or call.unknown:
                    return list(_UNKNOWN_RATES)
                _, terms, rates, _, _ = self._resolve_terms(part, resolved)
                is_reported = call.reported_cost is not None and _uses_reported_cost(call, terms)
                tokens_by_rates[_UNKNOWN_RATES if is_reported else rates].append(part.tokens)
        totals: list[Decimal | None] = [ZERO] * len(Tokens._fields)
        for rates, tokens in tokens_by_rates.items():
            for index, count in enumerate(map(sum, zip(*tokens, strict=True))):
                if count and (total := totals[index]) is not None:
                    rate = rates[index]
                    totals[index] = None if rate is None else EXACT_CONTEXT.fma(count, rate, total)
        return totals

    def explain(self, call: Call) -> Explanation:
        """Return each step of the calculation of the credits for `call`."""
        plan, charge = self.plan, self.price([call])
        _, terms = plan.find_model_terms(call.model, call.served_model)
        cost, markup, reported = charge.provider_cost, self._get_markup(terms), _uses_reported_cost(call, terms)
        unrounded = credits = None
        with localcontext(EXACT_CONTEXT):
            usd = self._compute_call_cost(call, {})[1]
        if usd is not None:
            unrounded = divide_decimal(usd, self._credit_value)
            if call.iterations and cost:
                markup = divide_decimal(usd, cost)  # the cost-weighted mean over the iterations' models
            credits = charge.credits if plan.rounding.per == "call" else max(unrounded, plan.minimum_per_call)
        parts = (call,) if reported else call.iterations or (call,)
        lines = tuple(
            line
            for part in parts
            for line in _build_lines(part, plan.find_model_terms(part.model, part.served_model)[1])
        )
        return Explanation(lines, reported, cost, markup, self._credit_value, unrounded, credits, charge.unknown)

    def why_unpriced(self, model: str, provider: str | None = None) -> str | None:
        """Return the reason why `model` cannot be priced in advance, or None if it has input and output rates."""
        cost, _, reason = self._compute_call_cost(Call(model, Tokens(input=1, output=1), provider), {})
        return reason if cost is None else None

    def _compute_call_cost(
        self, call: Call, resolved: ResolvedTerms
    ) -> tuple[Decimal | None, Decimal | None, str | None]:
        """Return the provider cost of `call`, that cost after markup, and the reason if either is None."""
        key, terms, rates, markup, _ = self._resolve_terms(call, resolved)
        if call.reported_cost is not None and _uses_reported_cost(call, terms):
            cost = call.reported_cost
        elif call.iterations and not call.unknown:
            costs = (self._compute_call_cost(part, resolved) for part in call.iterations)
            total = sum((Charge(cost, usd, usd, reason) for cost, usd, reason in costs), Charge())
            return total.provider_cost, total.money, total.unknown
        elif call.tokens is None or call.audio or call.unknown:
            return None, None, self._format_unknown_cost_reason(call)
        else:
            cost = ZERO
            for index, count in enumerate(call.tokens):
                if count:
                    if (rate := rates[index]) is None:
                        return None, None, self._format_unknown_cost_reason(call)
                    cost += rate * count
        if markup is None:
            return cost, None, self._format_missing_markup_reason(key)
        return cost, cost * markup, None

    def _resolve_terms(self, call: Call, resolved: ResolvedTerms) -> CallTerms:
        """Return the terms of `call`, memoized in `resolved`. A plan's rate takes precedence over the list rate."""
        list_rates = call.list_rates or call.get_list_rates()
        if call_terms := resolved.get(memo_key := (call.model, call.served_model, id(list_rates))):
            return call_terms
        key, terms = self.plan.find_model_terms(call.model, call.served_model)
        pairs = zip(_get_bucket_rates(terms.rates), _get_bucket_rates(list_rates), strict=True)
        chosen = (list_rate if plan_rate is None else plan_rate for plan_rate, list_rate in pairs)
        rates = tuple(rate and EXACT_CONTEXT.multiply(rate, _MILLIONTH) for rate in chosen)
        resolved[memo_key] = call_terms = CallTerms(key, terms, rates, self._get_markup(terms), list_rates)
        return call_terms

    def _get_markup(self, terms: ModelTerms) -> Decimal | None:
        if self.markup is not None:
            return self.markup
        return self.plan.markup if terms.markup is None else terms.markup

    def _format_missing_markup_reason(self, key: str) -> str:
        if not self.plan.is_billed_by_token:
            return f"plan {self.plan.name} bills by meter, so a model call has no credits"
        return f"plan {self.plan.name} has no markup for {key}: add models.{key}.markup, or a default markup"

    def _format_unknown_cost_reason(self, call: Call) -> str:
        if call.unknown:
            return call.unknown
        if call.tokens is None:
            return f"a call to {call.model} reported no token counts"
        if call.audio:
            return f"a call to {call.model} has audio tokens, and the rates are for text"
        key, terms = self.plan.find_model_terms(call.model, call.served_model)
        keys = ", ".join(f"models.{key}.rates.{line.bucket}" for line in _build_lines(call, terms) if line.rate is None)
        service = ", ".join(f"{name} {value}" for name, value in call.service._asdict().items() if value)
        model_label = (call.served_model or call.model) + (f" ({service})" if service else "")
        plan = "a plan of your own" if self.plan.name in BUNDLED_PLANS else f"plan {self.plan.name}"
        return f"no rate is known for {model_label}: check its name, or add {keys} to {plan}"


def _uses_reported_cost(call: Call, terms: ModelTerms) -> bool:
    return call.reported_cost is not None and terms.rates == NO_RATES


def _round_to_step(usd: Decimal, step: Decimal, mode: str) -> Decimal:
    remainder = usd % step
    rounds_up = remainder + remainder >= step if mode == "nearest" else mode == "up" and remainder > 0
    return usd - remainder + step if rounds_up else usd - remainder


def _build_lines(call: Call, terms: ModelTerms) -> tuple[Line, ...]:
    counts = zip(Tokens._fields, call.tokens or Tokens(), strict=True)
    return tuple(_build_line(call, terms, bucket, count) for bucket, count in counts if count)


def _build_line(call: Call, terms: ModelTerms, bucket: str, count: int) -> Line:
    plan_rate = getattr(terms.rates, bucket)
    rate = getattr(call.get_list_rates(), bucket) if plan_rate is None else plan_rate
    if rate is None or call.audio or call.unknown or _uses_reported_cost(call, terms):
        return Line(bucket, count, None, None, None)
    cost = strip_trailing_zeros(EXACT_CONTEXT.multiply(EXACT_CONTEXT.multiply(count, rate), _MILLIONTH))
    return Line(bucket, count, rate, cost, "list" if plan_rate is None else "plan")
