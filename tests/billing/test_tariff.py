import decimal
import math
from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_billing import BUNDLED_PLANS, Call, Charge, Plan, Tariff, Tokens, bundled_plan, cold, forecast, meter

RATES = {"input": 2, "cache_read": 0.1, "cache_write": "2.50", "cache_write_1h": 4, "output": 10}
PRICES = [
    {"term": "annual", "commitment": 10000, "per_credit": 0.4},
    {"term": "annual", "commitment": "none", "per_credit": 0.5},
    {"term": "monthly", "commitment": "none", "per_credit": 0.6},
]
CALL = meter("m", Tokens(1000, 9000, output=100))  # $0.0039, or 0.02262 credits

TOKEN_COUNTS = st.integers(0, 10**6)
CALL_LISTS = st.lists(st.builds(Call, st.just("m"), st.builds(Tokens, *[TOKEN_COUNTS] * 5)), max_size=6)
ROUNDING_RULES = st.fixed_dictionaries(
    {
        "per": st.sampled_from(["call", "attempt"]),
        "step": st.sampled_from(["0.0001", "0.25", "1"]),
        "mode": st.sampled_from(["nearest", "up", "down"]),
    }
)


def build_plan(**overrides):
    models = {"m": {"markup": 2.9, "rates": RATES}}
    return Plan.model_validate({"name": "p", "credit_value": 0.5, "models": models} | overrides)


def build_tariff(**overrides):
    return Tariff(plan=build_plan(**overrides))


# Token totals and credits of the Richpanel customer support benchmark (Launch v1, 2026-10-02), 72 attempts a model.
@pytest.mark.parametrize(
    ("model", "tokens", "published", "unrounded"),
    [
        ("gpt-6.1-sol", Tokens(1_101_872, 12_217_136, 0, 0, 100_782), "25.7126", "25.7130"),
        ("claude-sonnet-5-5", Tokens(1_415_810, 12_616_384, 0, 1_523_349, 76_643), "70.8448", "70.8454"),
        ("gemini-3-flash-preview", Tokens(2_713_537, 10_074_465, 0, 0, 38_095), "27.6473", "27.6469"),
        ("gpt-6-luna", Tokens(1_084_565, 18_146_603, 0, 0, 22_879), "18.0819", "18.0817"),
    ],
)
def test_published_token_totals_reproduce_published_credits(model, tokens, published, unrounded):
    credits = Tariff(plan=bundled_plan("richpanel-2026-10")).price([meter(model, tokens)]).credits
    assert credits == Decimal(unrounded)
    assert abs(credits - Decimal(published)) <= Decimal(
        "0.0006"
    )  # the source rounds per call; its calls are not public


@pytest.mark.slow
@given(CALL_LISTS, ROUNDING_RULES, st.sampled_from(["0.5", "0.3", "7"]), st.sampled_from([0, 1]))
def test_credits_match_fraction_arithmetic_in_any_call_order(calls, rounding, credit_value, minimum):
    step, rates = Fraction(rounding["step"]), [Fraction(str(rate)) for rate in RATES.values()]
    round_to_integer = {"nearest": lambda x: math.floor(x + Fraction(1, 2)), "up": math.ceil, "down": math.floor}[
        rounding["mode"]
    ]
    costs = [sum(count * rate for count, rate in zip(call.tokens, rates, strict=True)) / 10**6 for call in calls]
    exact = [max(cost * Fraction("2.9") / Fraction(credit_value), minimum) for cost in costs]
    credits = sum(
        round_to_integer(amount / step) * step for amount in (exact if rounding["per"] == "call" else [sum(exact)])
    )

    tariff = build_tariff(rounding=rounding, credit_value=credit_value, minimum_per_call=minimum, prices=PRICES)
    assert tariff.price(calls) == Charge(sum(costs), credits, credits * Fraction("0.4"))
    assert tariff.price(reversed(calls)) == tariff.price(calls)


@pytest.mark.slow
@given(CALL_LISTS)
def test_total_equals_sum_of_calls_and_call_equals_sum_of_lines(calls):
    tariff = build_tariff(credit_value=0.3)
    assert tariff.price(calls) == sum((tariff.price([call]) for call in calls), Charge())
    assert sum(tariff.by_bucket(calls)) == tariff.price(calls).provider_cost
    for call in calls:
        explanation = tariff.explain(call)
        assert sum(line.cost for line in explanation.lines) == explanation.provider_cost
        assert tariff.price([cold(call)]).provider_cost >= explanation.provider_cost


@pytest.mark.slow
@given(CALL_LISTS)
def test_amounts_use_no_floats_and_ignore_decimal_context(calls):
    expected = build_tariff().price(calls)
    with decimal.localcontext(prec=2, rounding=decimal.ROUND_DOWN, traps=[decimal.FloatOperation, decimal.Inexact]):
        charge = forecast({"all": build_tariff().price(calls) + Charge()}, 1, {"all": 0.3})
    assert charge == expected
    assert {type(amount) for amount in (charge.provider_cost, charge.credits, charge.money)} == {Decimal}


def test_nearest_rounds_half_up():
    assert build_tariff(rounding={"step": "0.04524"}).price([CALL]).credits == Decimal("0.04524")


def test_explain_returns_each_calculation_step():
    models = {"gpt-6.1-sol": {"rates": {"cache_read": 0.2}}}
    explanation = build_tariff(markup=3, models=models, rounding={"step": 0.01}).explain(
        meter("gpt-6.1-sol", CALL.tokens)
    )
    assert [(line.bucket, line.tokens, str(line.rate), str(line.cost), line.source) for line in explanation.lines] == [
        ("input", 1000, "2", "0.002", "list"),
        ("cache_read", 9000, "0.2", "0.0018", "plan"),
        ("output", 100, "10", "0.001", "list"),
    ]
    amounts = (explanation.provider_cost, explanation.markup, explanation.unrounded_credits, explanation.credits)
    assert list(map(str, amounts)) == ["0.0048", "3", "0.0288", "0.03"]


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (meter("m", None), "a call to m reported no token counts"),
        (meter("new", Tokens(1, output=1)), "add models.new.rates.input, models.new.rates.output to plan p"),
        (meter("gemini-3-flash-preview", Tokens(1, 1, 1)), "add models.gemini-3-flash-preview.rates.cache_write to"),
        (meter("gpt-6-luna", Tokens(1), service_tier="scale"), "gpt-6-luna (tier scale)"),
    ],
)
def test_unknown_cost_propagates_and_names_missing_plan_key(call, reason):
    charge = build_tariff().price([CALL, call]) + build_tariff().price([CALL])
    assert (charge.provider_cost, charge.credits, charge.money) == (None, None, None)
    assert reason in charge.unknown
    assert build_tariff().explain(call).unknown == charge.unknown


def test_missing_markup_leaves_only_provider_cost_known():
    no_markup_call, no_usage_call = meter("gpt-6.1-sol", CALL.tokens), meter("m", None)
    charge = build_tariff().price([CALL, no_markup_call])
    assert (charge.provider_cost, charge.credits, charge.money) == (Decimal("0.0078"), None, None)
    assert "models.gpt-6.1-sol.markup" in charge.unknown
    assert (
        build_tariff().price([no_markup_call, no_usage_call])
        == build_tariff().price([no_usage_call, no_markup_call])
        == build_tariff().price([no_usage_call])
    )


def test_markup_override_applies_to_all_models_and_appears_in_label():
    what_if = Tariff(plan=build_plan(note="inferred", prices=PRICES), term="monthly", markup=5)
    assert what_if.price([CALL, meter("gpt-6.1-sol", CALL.tokens)]).credits == Decimal("0.078")
    assert what_if.label == "p (inferred; monthly, none; what-if markup 5)"


@pytest.mark.parametrize(
    ("requested", "served", "key"),
    [("a", "b", "b"), ("a", "z", "a"), ("a", "b-2026-01-01", "b"), ("B", None, "b"), ("b-mini", None, "b-mini")],
)
def test_served_model_takes_precedence_over_requested_model(requested, served, key):
    assert build_plan(models={"a": {}, "b": {"rates": None}}).find_model_terms(requested, served)[0] == key


def test_openrouter_reported_cost_is_used_unless_plan_has_rates():
    usage = {"prompt_tokens": 1000, "completion_tokens": 0, "cost": 0.007}
    unlisted, overridden = (meter(model, usage, provider="openrouter") for model in ("unlisted", "m"))
    assert build_tariff().price([unlisted]).provider_cost == Decimal("0.007")
    assert build_tariff().explain(unlisted).reported
    assert build_tariff().price([overridden]).provider_cost == Decimal("0.002")


def test_why_unpriced_names_missing_rate():
    assert build_tariff().why_unpriced("m") is None
    assert build_tariff().why_unpriced("gpt-6-luna", "openai") is None
    assert "models.gpt-6-luna.rates.input" in build_tariff().why_unpriced("gpt-6-luna", "anthropic")


@pytest.mark.parametrize(
    ("choice", "per_credit"),
    [({}, "0.4"), ({"commitment": "none"}, "0.5"), ({"term": "Monthly"}, "0.6"), ({"commitment": 10000}, "0.4")],
)
def test_term_and_commitment_select_price(choice, per_credit):
    assert Tariff(plan=build_plan(prices=PRICES), **choice).price([CALL]).money == Decimal("0.02262") * Decimal(
        per_credit
    )


def test_unknown_price_error_lists_available_prices():
    with pytest.raises(ValueError, match="available: term annual with commitment 10000; term annual"):
        Tariff(plan=build_plan(prices=PRICES), term="monthly", commitment="10000")
    with pytest.raises(ValueError, match="it defines no terms"):
        Tariff(plan=build_plan(), term="annual")


@pytest.mark.parametrize(
    ("invalid_fields", "message"),
    [
        *[({"markup": value}, "markup") for value in (-1, "nan", "inf", "2,9", True, "1e999", "1e-999")],
        ({"credit_value": 0}, "greater than 0"),
        ({"rounding": {"step": 0}}, "greater than 0"),
        ({"models": {"m": {"rates": {"cached": 1}}}}, "Extra inputs"),
        ({"models": {"m": {"rates": 0}}}, "valid dictionary"),
        ({"prices": PRICES[:1] * 2}, "same term and commitment"),
        ({"rounding": {"step": 1}, "minimum_per_call": 0.5}, "multiple of rounding.step"),
    ],
)
def test_invalid_plan_is_rejected(invalid_fields, message):
    with pytest.raises(ValueError, match=message):
        build_plan(**invalid_fields)


def test_digest_ignores_note_and_number_formatting():
    assert (
        build_plan().digest
        == build_plan(credit_value="0.500", note="checked").digest
        != build_plan(credit_value="0.51").digest
    )


def test_bundled_tariffs_round_trip_through_json():
    for name in BUNDLED_PLANS:
        bundled = Tariff(plan=bundled_plan(name))
        assert bundled.plan.name == name
        assert Tariff.model_validate_json(bundled.model_dump_json()) == bundled
    with pytest.raises(ValueError, match="choose from at-cost"):
        bundled_plan("../other")


def test_at_cost_plan_charges_list_price_at_fifty_cents_per_credit():
    charge = Tariff(plan=bundled_plan("at-cost")).price([meter("gpt-6.1-sol", Tokens(1000, 9000, output=100))])
    assert charge == Charge(Decimal("0.0039"), Decimal("0.0078"), Decimal("0.0039"))


def test_bucket_cost_is_unknown_without_rate_or_with_reported_total():
    sparse = build_tariff(models={"m": {"rates": {"input": 2}}})
    assert sparse.by_bucket([CALL]) == [Decimal("0.002"), None, 0, 0, None]
    assert sparse.by_bucket([CALL, meter("m", None)]) == [None] * 5
    reported = meter("gpt-6-luna", {"prompt_tokens": 5, "completion_tokens": 1, "cost": 0.5, "is_byok": False})
    assert sparse.by_bucket([reported]) == [None, 0, 0, 0, None]


def test_forecast_weights_categories_by_mix():
    means = {"easy": Charge(*map(Decimal, "124")), "hard": Charge(*map(Decimal, (10, 20, 40)))}
    means["new"] = Charge(Decimal(1), None, None, "no markup")
    assert forecast(means, 1000, {"easy": 90, "hard": "10", "new": 0}) == Charge(1900, 3800, 7600)
    assert forecast(means, 3, {"easy": 0.2, "hard": 0.1}) == Charge(12, 24, 48)
    assert forecast(means, 10, {"easy": 1, "new": 1}) == Charge(10, None, None, "no markup")


@pytest.mark.parametrize(
    ("volume", "mix", "message"),
    [
        (1, {"refund": 1}, r"missing from means: refund \(available: easy\)"),
        (1, {"easy": -1}, r"mix\['easy'\] must be a non-negative number"),
        (1, {"easy": 0}, "a positive weight"),
        (-1, {"easy": 1}, "volume must be non-negative"),
    ],
)
def test_forecast_rejects_invalid_arguments(volume, mix, message):
    with pytest.raises(ValueError, match=message):
        forecast({"easy": Charge()}, volume, mix)
