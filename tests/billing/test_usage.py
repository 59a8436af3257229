from datetime import UTC, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import TypeAdapter

from replaydesk_billing import Call, Tokens, UsageError, cold, meter

TOKEN_COUNTS = st.integers(0, 10**6)


def build_responses_usage(tokens):
    split = {"ttl_30m_tokens": tokens.cache_write, "ttl_12h_tokens": tokens.cache_write_1h}
    details = {"cached_tokens": tokens.cache_read, "cache_write_tokens": sum(split.values())}
    return {
        "input_tokens": tokens.prompt,
        "input_tokens_details": details | {"cache_write_tokens_details": split},
        "output_tokens": tokens.output,
        "output_tokens_details": {"reasoning_tokens": tokens.output // 2},
    }


def build_messages_usage(tokens):
    split = {"ephemeral_5m_input_tokens": tokens.cache_write, "ephemeral_1h_input_tokens": tokens.cache_write_1h}
    return {
        "input_tokens": tokens.input,
        "cache_read_input_tokens": tokens.cache_read,
        "cache_creation_input_tokens": sum(split.values()),
        "cache_creation": split,
        "output_tokens": tokens.output,
    }


def build_chat_usage(tokens):
    details = {"cached_tokens": tokens.cache_read, "cache_write_tokens": tokens.cache_write}
    return {"prompt_tokens": tokens.prompt, "prompt_tokens_details": details, "completion_tokens": tokens.output}


def build_litellm_usage(tokens):
    split = build_messages_usage(tokens)["cache_creation"]
    details = {"cache_creation_tokens": sum(split.values()), "cache_creation_token_details": split}
    return build_chat_usage(tokens) | {"prompt_tokens_details": details | {"cached_tokens": tokens.cache_read}}


def build_gemini_usage(tokens):
    return build_chat_usage(tokens) | {"completion_tokens": tokens.output // 4, "total_tokens": tokens.total}


def build_gemini_native_usage(tokens):
    output_counts = {
        "candidatesTokenCount": tokens.output // 4,
        "thoughtsTokenCount": tokens.output - tokens.output // 4,
    }
    return {"promptTokenCount": tokens.prompt, "cachedContentTokenCount": tokens.cache_read} | output_counts


def build_deepseek_usage(tokens):
    return build_chat_usage(tokens) | {
        "prompt_cache_hit_tokens": tokens.cache_read,
        "prompt_cache_miss_tokens": tokens.input,
    }


def build_bucket_usage(tokens):
    return {f"{bucket}_tokens": count for bucket, count in tokens._asdict().items()}


@pytest.mark.parametrize(
    "build_usage",
    [
        build_responses_usage,
        build_messages_usage,
        build_chat_usage,
        build_litellm_usage,
        build_gemini_usage,
        build_gemini_native_usage,
        build_deepseek_usage,
        build_bucket_usage,
        lambda tokens: tokens,
    ],
)
def test_all_usage_formats_parse_to_same_buckets(build_usage):
    tokens = Tokens(input=1000, cache_read=9000, output=100)
    assert meter("m", build_usage(tokens)).tokens == tokens


@pytest.mark.slow
@given(st.builds(Tokens, st.integers(1, 10**6), TOKEN_COUNTS, TOKEN_COUNTS, TOKEN_COUNTS, TOKEN_COUNTS))
def test_parsed_buckets_are_disjoint(tokens):
    for build_usage in (build_responses_usage, build_messages_usage, build_litellm_usage, build_bucket_usage):
        assert meter("m", build_usage(tokens)).tokens == tokens
    short_ttl_tokens = tokens._replace(cache_write_1h=0)
    for build_usage in (build_chat_usage, build_gemini_usage, build_deepseek_usage):
        assert meter("m", build_usage(short_ttl_tokens)).tokens == short_ttl_tokens


@pytest.mark.parametrize(
    ("usage", "tokens"),
    [
        ({"prompt_tokens": 35, "completion_tokens": 12, "total_tokens": 126}, Tokens(input=35, output=91)),
        ({"prompt_tokens": 35, "total_tokens": 40, "prompt_tokens_details": None}, Tokens(input=35, output=5)),
        ({"prompt_tokens": 10, "completion_tokens": 1, "prompt_cache_hit_tokens": 8}, Tokens(2, 8, output=1)),
        ({"prompt_tokens": 10, "completion_tokens": 1, "prompt_cache_miss_tokens": 10}, Tokens(10, output=1)),
        ({"prompt_tokens": 10, "completion_tokens": 1, "cached_tokens": 8}, Tokens(2, 8, output=1)),
        ({"input_tokens": 7, "output_tokens": 2, "cache_read_input_tokens": None}, Tokens(input=7, output=2)),
        ({"input_tokens": 7.0, "output_tokens": 2}, Tokens(input=7, output=2)),
        ({"input_tokens": 0, "cache_read_tokens": 0, "output_tokens": 0}, Tokens()),
        ({"prompt_token_count": 35, "candidates_token_count": None, "total_token_count": 40}, Tokens(35, output=5)),
        ({"promptTokenCount": 35}, None),
        (None, None),
        ({}, None),
        ({"input_tokens": 5, "output_tokens": None}, None),
        ({"prompt_tokens": None, "completion_tokens": 3}, None),
        ({"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}, None),
    ],
)
def test_partial_usage_parses_to_tokens_or_none(usage, tokens):
    assert meter("m", usage).tokens == tokens


@pytest.mark.parametrize(
    ("usage", "message"),
    [
        (build_chat_usage(Tokens(-1, 9000)), r"\(9000\) exceeds the input token count \(8999\)"),
        (build_responses_usage(Tokens(-1, 5, 5, 5)), r"\(15\) exceeds the input token count \(14\)"),
        (build_messages_usage(Tokens(1, 0, 5, 5)) | {"cache_creation_input_tokens": 9}, "sum to 10"),
        (build_messages_usage(Tokens(1, output=-3)), "output_tokens must be an integer"),
        (Tokens(cache_read=-1), "cache_read must be an integer"),
        *[({"input_tokens": value, "output_tokens": 1}, "input_tokens must be") for value in (1.5, "7", True, 10**13)],
        (build_chat_usage(Tokens(1)) | {"prompt_tokens_details": [1]}, "must be an object"),
        (build_chat_usage(Tokens(1)) | {"cost": float("nan"), "is_byok": False}, "USD amount"),
        ({"input_tokens": 9, "output_tokens": 1, "cached_tokens": 8}, "includes cached_tokens"),
        (build_messages_usage(Tokens(1)) | {"iterations": [1]}, "iterations must be a list of objects"),
        (build_bucket_usage(Tokens(9, 8, output=1)) | {"total_tokens": 10}, "sum to 18, but total_tokens is 10"),
        (build_chat_usage(Tokens(9, 8)) | {"cache_write_tokens": 1}, "includes cache_write_tokens"),
        (build_messages_usage(Tokens(1)) | {"speed": []}, "speed must be a string"),
        ([1, 2], "must be an object"),
    ],
)
def test_invalid_usage_raises_usage_error(usage, message):
    with pytest.raises(UsageError, match=message):
        meter("m", usage)


def test_reported_cost_is_openrouter_only_and_adds_upstream_cost_with_byok():
    usage = build_chat_usage(Tokens(1)) | {"cost": 0.1, "cost_details": {"upstream_inference_cost": 0.2}}
    assert meter("m", usage, provider="openrouter").reported_cost == Decimal("0.1")
    assert meter("m", usage | {"is_byok": True}).reported_cost == Decimal("0.3")
    assert meter("m", usage | {"is_byok": True, "cost_details": None}).reported_cost is None
    assert meter("m", usage).reported_cost is None


def test_tokens_add_per_bucket():
    total = sum([Tokens(1, 2, 3, 4, 5), Tokens(output=10)], Tokens())
    assert (total, total.prompt, total.total) == (Tokens(1, 2, 3, 4, 15), 10, 25)


@pytest.mark.parametrize("usage", [None, build_chat_usage(Tokens(5, 6, 7, 0, 8)) | {"cost": 1.5e-7, "is_byok": False}])
def test_call_round_trips_through_json(usage):
    call = meter("gpt-6-luna", usage, service_tier="flex", at=datetime(2026, 12, 1, tzinfo=UTC))
    adapter = TypeAdapter(Call)
    stored = adapter.validate_json(adapter.dump_json(call))
    assert stored == call
    assert type(stored.tokens) is type(call.tokens)


@pytest.mark.parametrize(
    ("model", "warm", "expected"),
    [
        ("gpt-6.1-sol", Tokens(10, 90, output=5), Tokens(10, 0, 90, output=5)),
        ("claude-sonnet-5-5", Tokens(10, 90, 0, 7, 5), Tokens(10, 0, 0, 97, 5)),
        ("gemini-3-flash-preview", Tokens(10, 90, output=5), Tokens(100, output=5)),
        ("unlisted", Tokens(10, 90, 1), Tokens(10, 0, 91)),
        ("unlisted", None, None),
    ],
)
def test_cold_moves_cache_reads_to_write_or_input_bucket(model, warm, expected):
    assert cold(meter(model, warm)).tokens == expected


@pytest.mark.parametrize(
    "build_usage",
    [
        build_responses_usage,
        build_messages_usage,
        build_chat_usage,
        build_litellm_usage,
        build_deepseek_usage,
        build_bucket_usage,
    ],
)
def test_reasoning_tokens_omitted_from_output_are_added_in_every_format(build_usage):
    def count_output(**extra_fields):
        return meter("m", build_usage(Tokens(1000, 50, output=100)) | extra_fields).tokens.output

    assert count_output(total_tokens=1150) == count_output(total_tokens=0) == count_output(reasoning_tokens=100) == 100
    assert count_output(total_tokens=6150) == count_output(total_tokens=6150, reasoning_tokens=5000) == 5100
    assert count_output(reasoning_tokens=5000) == count_output(output_tokens_details={"reasoning_tokens": 5000}) == 5100
    assert count_output(max_thinking_tokens=5000, reasoning_effort="high") == 100
    with pytest.raises(UsageError, match="sum to 1150, but total_tokens is 1100"):
        count_output(total_tokens=1100)
