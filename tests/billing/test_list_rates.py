from datetime import UTC, datetime
from decimal import Decimal

import pytest
from genai_prices import Usage, calc_price
from genai_prices.data_snapshot import get_snapshot

from replaydesk_billing import Call, Rates, Tariff, Tokens, bundled_plan, meter

AT_COST = Tariff(plan=bundled_plan("at-cost"))
MONDAY = datetime(2026, 12, 7, 12, tzinfo=UTC)
MILLION_OUTPUT_TOKENS = Tokens(output=10**6)
TIERS = {None: None, "batch": {"processing": "batch"}} | {tier: {"service_tier": tier} for tier in ("flex", "priority")}


def compute_cost(model, usage=MILLION_OUTPUT_TOKENS, at=MONDAY, **options):
    return AT_COST.price([meter(model, usage, at=at, **options)]).provider_cost


@pytest.mark.slow
@pytest.mark.parametrize("provider", ["openai", "anthropic", "google", "deepseek", "x-ai", "mistral", "openrouter"])
def test_list_prices_match_genai_prices(provider):
    models = get_snapshot().find_provider(None, provider, None).models
    priced_models = set()
    for model in models[:: 1 + len(models) // 150]:
        for tier, context in TIERS.items():
            options = {"provider": provider, "service_tier": tier, "at": MONDAY}
            rates = meter(model.id, None, **options).list_rates
            if rates.input is None or rates.output is None:
                continue
            for prompt in (1_234, 100_001, 200_000, 200_001, 272_000, 272_001):
                read, short, long = (0 if rate is None else 301 for _, rate in list(rates)[1:4])
                usage = Usage(
                    input_tokens=prompt,
                    cache_read_tokens=read,
                    cache_write_tokens=short + long,
                    cache_write_1h_tokens=long,
                    output_tokens=77,
                )
                expected = calc_price(
                    usage, model.id, provider_id=provider, genai_request_timestamp=MONDAY, price_context=context
                )
                actual = compute_cost(model.id, Tokens(prompt - read - short - long, read, short, long, 77), **options)
                assert actual == expected.total_price, (model.id, tier, prompt)
            priced_models.add(model.id)
    assert len(priced_models) > min(len(models), 150) / 2


@pytest.mark.parametrize(
    ("model", "expected_usd"),
    [
        ("claude-haiku-4-5-20251001", 5),
        ("GPT-6-Luna-2026-09-01", Decimal("0.5")),
        ("models/gemini-3-flash-preview", 3),
        ("claude-haiku-4-5-turbo", None),
        ("claude-opus-4-10", None),
        ("gemini-3.6-flash-lite", None),
        ("my-model", None),
    ],
)
def test_snapshot_suffix_matches_model_but_other_suffixes_do_not(model, expected_usd):
    assert compute_cost(model) == expected_usd


def test_served_model_selects_list_rate():
    assert compute_cost("gpt-6-luna", served_model="gpt-6.1-sol") == 10
    assert compute_cost("gpt-6-luna", served_model="gpt-99") is None


def test_long_prompt_tier_counts_cached_tokens_and_applies_to_whole_call():
    assert compute_cost("gpt-6.1-sol", Tokens(2_000, 270_000, output=1_000)) == Decimal("0.041")
    assert compute_cost("gpt-6.1-sol", Tokens(2_000, 270_001, output=1_000)) == Decimal("0.0770002")


@pytest.mark.parametrize(("tier", "expected_usd"), [("default", 10), ("flex", 5), ("priority", 20), ("scale", None)])
def test_service_tier_selects_rate(tier, expected_usd):
    assert compute_cost("gpt-6.1-sol", service_tier=tier) == expected_usd


def test_tier_rate_is_unknown_before_its_start_date():
    assert compute_cost("gpt-6.1-sol", service_tier="flex", at=datetime(2026, 10, 1)) is None


@pytest.mark.parametrize(
    ("service_fields", "expected_usd"),
    [
        ({"service_tier": "standard", "speed": "standard", "inference_geo": "global"}, 10),
        ({"inference_geo": "us"}, 11),
        ({"service_tier": "batch", "inference_geo": "us"}, Decimal("5.5")),
        ({"inference_geo": "moon"}, None),
        ({"service_tier": "priority"}, None),
        ({"speed": "fast"}, None),
    ],
)
def test_anthropic_service_fields_select_rate(service_fields, expected_usd):
    assert (
        compute_cost("claude-sonnet-5-5", {"input_tokens": 0, "output_tokens": 10**6} | service_fields) == expected_usd
    )


def test_long_ttl_cache_write_uses_separate_rate_or_is_unknown():
    assert compute_cost("claude-sonnet-5-5", Tokens(cache_write_1h=10**6)) == 4
    assert compute_cost("gpt-6.1-sol", Tokens(cache_write_1h=1)) is None


@pytest.mark.parametrize(
    ("at", "expected_usd"),
    [
        ("2026-12-07T00:59:59Z", "1.98"),
        ("2026-12-07T01:00:00Z", "3.96"),
        ("2026-12-07T02:00:00", "3.96"),
        ("2026-12-07T02:00:00+02:00", "1.98"),
        ("2026-12-05T02:00:00Z", "1.98"),  # a Saturday
    ],
)
def test_rate_depends_on_time_of_day(at, expected_usd):
    assert compute_cost("deepseek-v4-pro", at=datetime.fromisoformat(at)) == Decimal(expected_usd)


def test_per_request_fee_makes_list_price_unknown():
    provider = get_snapshot().find_provider(None, "perplexity", None)
    models_with_fee = [model.id for model in provider.models if model.get_prices(MONDAY).requests_kcount]
    assert {compute_cost(model, provider="perplexity") for model in models_with_fee} == {None}


def test_stored_list_rates_take_precedence_over_lookup():
    def price_with_rates(rates):
        return AT_COST.price([Call("gpt-6.1-sol", MILLION_OUTPUT_TOKENS, list_rates=rates)]).provider_cost

    assert (price_with_rates(Rates(output=99)), price_with_rates(Rates()), price_with_rates(None)) == (99, None, 10)
