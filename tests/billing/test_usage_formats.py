from decimal import Decimal

import pytest
from pydantic import TypeAdapter

from replaydesk_billing import Call, Plan, Tariff, Tokens, bundled_plan, cold, meter

AT_COST = Tariff(plan=bundled_plan("at-cost"))
PLAIN = {"input_tokens": 1000, "output_tokens": 100}
MESSAGE = {"type": "message"} | PLAIN
GEMINI = {"promptTokenCount": 1000, "candidatesTokenCount": 100}


@pytest.mark.parametrize(
    "usage",
    [
        {"prompt_tokens": 1000, "completion_tokens": 100, "num_cached_tokens": 900, "queue_time": 0.1},
        {"inputTokens": 100, "outputTokens": 100, "cacheReadInputTokens": 900, "cacheReadInputTokenCount": 900},
        PLAIN | {"cache_read_tokens": 900, "details": {}},
        PLAIN | {"cache_read_tokens": 900, "details": {"input_tokens": 100, "text_prompt_tokens": 1000}},
        PLAIN | {"input_token_details": {"cache_read": 900, "audio": 0}},
        {"inputTokens": 1000, "outputTokens": 100, "cachedInputTokens": 900},
        GEMINI | {"cachedContentTokenCount": 900, "promptTokensDetails": [{"modality": "IMAGE", "tokenCount": 9}]},
    ],
)
def test_cached_tokens_are_read_in_each_format(usage):
    call = meter("m", usage)
    assert (call.tokens, call.unknown, call.audio) == (Tokens(100, 900, output=100), None, False)


def test_cohere_usage_is_its_billed_units():
    call = meter("m", {"billed_units": PLAIN, "tokens": {"input_tokens": 1500}, "cached_tokens": 400})
    assert (call.tokens, call.unknown) == (Tokens(1000, output=100), None)


def test_bedrock_cache_writes_are_split_by_ttl():
    usage = PLAIN | {"cacheWriteInputTokens": 30, "cacheDetails": [{"ttl": "1h", "inputTokens": 20}]}
    assert meter("m", usage).tokens == Tokens(1000, 0, 10, 20, 100)


@pytest.mark.parametrize(
    ("extra_fields", "reason"),
    [
        ({"citation_tokens": 5}, "unknown count citation_tokens"),
        ({"cache_creation": {"ephemeral_24h_input_tokens": 5}}, "ephemeral_24h_input_tokens"),
        ({"steps": [{"draft_tokens": 5}, {"draft_tokens": 0}]}, "steps.draft_tokens"),
        ({"output_tokens_details": {"image_tokens": 5}}, "image output"),
        ({"server_tool_use": {"web_search_requests": 1}}, "searches"),
        ({"completion_tokens": 7}, "completion_tokens"),
        ({"iterations": [MESSAGE, MESSAGE | {"type": "draft"}]}, "unknown type 'draft'"),
        ({"iterations": [MESSAGE, MESSAGE]}, "do not sum"),
        ({"iterations": [MESSAGE, MESSAGE | {"type": "compaction", "new_tokens": 1}]}, "new_tokens"),
        ({"iterations": [MESSAGE, MESSAGE | {"type": "advisor_message", "model": "unlisted"}]}, "unlisted"),
        ({"trafficType": "PROVISIONED_THROUGHPUT"}, "tier provisioned_throughput"),
    ],
)
def test_unknown_count_tier_or_iteration_makes_cost_unknown(extra_fields, reason):
    call = meter("claude-sonnet-4-6", PLAIN | extra_fields)
    charge = AT_COST.price([call])
    assert (charge.provider_cost, AT_COST.by_bucket([call])[0]) == (None, None) and reason in charge.unknown


def test_each_iteration_has_the_rates_and_markup_of_its_model():
    models = {
        "small": {"markup": 2, "rates": {"input": 1, "output": 10}},
        "large": {"markup": 3, "rates": {"input": 10, "cache_read": 1, "output": 100}},
    }
    tariff = Tariff(plan=Plan.model_validate({"name": "p", "credit_value": 1, "models": models}))
    advice = MESSAGE | {"type": "advisor_message", "model": "large", "cache_read_input_tokens": 1000}
    call = meter("small", PLAIN | {"iterations": [MESSAGE | {"type": "compaction"}, advice, MESSAGE]})
    charge = tariff.price([call])
    assert call.tokens == Tokens(3000, 1000, output=300)
    assert (charge.provider_cost, charge.credits) == (Decimal("0.025"), Decimal("0.071"))
    assert sum(tariff.by_bucket([call])) == sum(line.cost for line in tariff.explain(call).lines) == Decimal("0.025")
    assert tariff.price([cold(call)]).provider_cost == Decimal("0.034")
    adapter = TypeAdapter(Call)
    assert adapter.validate_json(adapter.dump_json(call)) == call


def test_long_prompt_tier_is_chosen_for_each_iteration():
    iteration = {"type": "message", "input_tokens": 150_000, "output_tokens": 0}
    usage = {"input_tokens": 300_000, "output_tokens": 0, "iterations": [iteration, iteration]}
    assert AT_COST.price([meter("claude-sonnet-4-5", usage)]).provider_cost == Decimal("0.9")
