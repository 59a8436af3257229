import json
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.scripts import PLAN

HEADER = "attempt,model,input_tokens,cache_read_tokens,output_tokens\n"
VALID_CSV = HEADER + "a,careful,1000,9000,100\nb,careful,1000,9000,100\na,careful,1000,9000,100\n"
RESPONSES = {"input_tokens": 10_000, "input_tokens_details": {"cached_tokens": 9000}, "output_tokens": 100}
MESSAGES = {"input_tokens": 1000, "cache_read_input_tokens": 9000, "output_tokens": 100}
GEMINI = {"promptTokenCount": 10_000, "cachedContentTokenCount": 9000, "totalTokenCount": 10_100}


def build_csv(header, row):
    return header + "".join(f"\n{attempt}{row}" for attempt in "aba")


def build_rows(**fields):
    return [{"attempt": attempt, "model": "careful"} | fields for attempt in "aba"]


def build_jsonl(**fields):
    return "\n".join(map(json.dumps, build_rows(**fields)))


@pytest.fixture
def price_log(cli):
    def run_cost(text, *args, plan=PLAN, status=0):
        Path("usage").write_text(text, encoding="utf-8")
        output = cli("cost", "usage", "--plan", plan, "--json", *args, status=status)
        return output.err if status else json.loads(output.out)

    return run_cost


@pytest.mark.slow
@pytest.mark.parametrize(
    "text",
    [
        VALID_CSV,
        "\ufeffUsage, March\n\n"
        + build_csv("Attempt;MODEL;Input Tokens;Cache Read;Output", ";careful;1.000;9 000;100\n;;;;"),
        build_csv(HEADER, ',careful,"1,000","9,000",100') + "\nTotal,,3000,27000,300",
        VALID_CSV.replace("b,careful", "b,CAREFUL"),
        build_csv("attempt,model,prompt_tokens,cached_tokens,completion_tokens", ",careful,10000,9000,100"),
        build_csv(
            "attempt,model,usage.input_tokens,usage.input_tokens_details.cached_tokens,usage.output_tokens,cache_hit",
            ",careful,10000,9000,100,True",
        ),
        build_csv("attempt\tmodel\tusage", f"\tcareful\t{json.dumps(MESSAGES)}"),
        build_jsonl(input_tokens=1000, cache_read_tokens="9000", output_tokens=100),
        build_jsonl(usage=RESPONSES),
        build_jsonl(usageMetadata=GEMINI),
        build_jsonl(**MESSAGES),
        json.dumps(build_rows(usage=MESSAGES), indent=2),
        build_jsonl(usage=RESPONSES).upper().replace("CAREFUL", "careful"),
        build_jsonl(inputTokens=1000, Cache_Read_Tokens=9000, OutputTokens=100, input="Hello"),
        build_csv(f"conversation_id,ticket_id,{HEADER[8:]}", ",7,careful,1000,9000,100"),
        VALID_CSV.replace("attempt,", "attempt,trace_id,")
        .replace("a,", "a,t1,", 1)
        .replace("a,c", "a,t2,c")
        .replace("b,", "b,,"),
    ],
)
def test_all_log_formats_produce_same_cost(price_log, text):
    [summary] = price_log(text)["models"]
    assert (summary["model"], summary["attempts"], summary["calls"]) == ("careful", 2, 3)
    assert (summary["credits"], summary["provider_cost"], summary["cost_per_attempt"]) == (
        "0.0678",
        "0.0117",
        "0.01695",
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "message"),
    [
        (VALID_CSV + "c,careful,-5,0,1", "usage:5: input_tokens '-5' is negative"),
        (VALID_CSV + "c,careful,1.234,0,1", "usage:5: input_tokens '1.234' is ambiguous"),
        (VALID_CSV + "c,careful,1,000,0,1", "usage:5: more cells"),
        (VALID_CSV + "c,,1,0,1", "usage:5: model is empty"),
        (VALID_CSV + ",careful,1,0,1", "usage:5: the attempt id must be set in every row"),
        (
            VALID_CSV.replace("cache_read_tokens", "cached_tokens"),
            "usage:2: cannot determine whether the input count includes",
        ),
        (
            build_jsonl(usage=RESPONSES | {"input_tokens": 5}),
            "usage:1: cached token count (9000) exceeds the input token count (5)",
        ),
        (build_jsonl(usage=MESSAGES | {"output_tokens": -1}), "usage:1: output_tokens must be an integer"),
        (build_jsonl(usage=MESSAGES, requests=40), "usage:1: this row aggregates 40 calls"),
        (build_jsonl(usage=MESSAGES, time="01/02/2027"), "usage:1: time '01/02/2027' is ambiguous"),
        (build_jsonl(usage=MESSAGES, passed="maybe"), "usage:1: passed 'maybe'"),
        (build_jsonl(usage=MESSAGES, category=[]), "usage:1: category must be a string"),
        (build_jsonl(usage=MESSAGES) + "\n{broken", "usage:4: not valid JSON"),
        (build_jsonl(usage=MESSAGES) + "\n7", "usage:4: a row must be an object"),
        ("attempt,model,category,input,output\na,m,x,1,1\na,m,y,1,1", "usage:3: attempt a is in two categories"),
        ("attempt,conversation_id,model,input,output\n1,a,m,1,1\n1,b,m,1,1", "usage:3: attempt 1 has both"),
        (build_jsonl(usage=MESSAGES).replace('"attempt"', '"attempt": 1, "ticket_id"'), "ticket_id a and ticket_id b"),
        (build_jsonl(usage=MESSAGES, Model="other"), "usage:1: keys 'model' and 'Model' both map to model"),
        ("model,tokens\ncareful,5", "no row has token counts"),
        (HEADER, "no rows to price"),
    ],
)
def test_invalid_log_error_names_row_and_writes_no_csv(price_log, text, message):
    assert message in price_log(text, "--csv", "bill.csv", status=2)
    assert not Path("bill.csv").exists()


def test_missing_token_count_is_unknown_not_zero(price_log):
    report = price_log(VALID_CSV + "c,careful,1000,0,", "--csv", "bill.csv")
    keys = ("credits", "provider_cost", "credits_median", "credits_per_attempt_ci", "cache_hit_rate")
    assert {report["models"][0][name] for name in keys} == {None}
    assert "reported no token counts. The first such attempt: c." in report["notes"][-1]
    assert "unknown,unknown,unknown,a call to careful" in Path("bill.csv").read_text()


def test_list_rates_are_resolved_per_call(price_log):
    def compute_cost(**fields):
        row = {"model": "openai:gpt-6.1-sol", "input_tokens": 1000, "output_tokens": 0} | fields
        return Decimal(price_log(json.dumps(row), plan="at-cost")["models"][0]["provider_cost"])

    assert compute_cost() == Decimal("0.002")
    assert compute_cost(service_tier="Batch") == compute_cost(Service_Tier="batch") == Decimal("0.001")
    assert compute_cost(input_tokens=1_000_000) == 4
    off_peak, peak = (compute_cost(model="deepseek-v4-pro", time=f"2026-10-14 {hour}:00") for hour in ("20", "02"))
    assert off_peak < peak
    for fields in ({"time": "20:00"}, {"timestamp": "2026-10-14 20:00"}):
        assert compute_cost(model="deepseek-v4-pro", date="2026-10-14", **fields) == off_peak
    csv_text = "Date,Time,model,input,output\n2026-10-14,02:00,deepseek-v4-pro,1000,0"
    assert Decimal(price_log(csv_text, plan="at-cost")["models"][0]["provider_cost"]) == peak


@pytest.mark.parametrize(
    "extra_fields",
    [{"total_tokens": 6100}, {"reasoning_tokens": 5000}, {"usage.output_tokens_details.reasoning_tokens": 5000}],
)
def test_reasoning_tokens_omitted_from_output_are_charged(price_log, extra_fields):
    row = {"model": "gemini-2.5-flash", "input_tokens": 1000, "output_tokens": 100} | extra_fields
    for text in (json.dumps(row), f"{','.join(row)}\n{','.join(map(str, row.values()))}"):
        assert price_log(text, plan="at-cost")["models"][0]["provider_cost"] == "0.01305"


@pytest.mark.parametrize(
    "text",
    [
        build_jsonl(usage=RESPONSES | {"output_tokens_details": {"audio_tokens": 60}}),
        build_jsonl(prompt_tokens=90, completion_tokens=9, prompt_tokens_details={"audio_tokens": 60}),
        build_jsonl(usageMetadata=GEMINI | {"promptTokensDetails": [{"modality": "AUDIO", "tokenCount": 60}]}),
        "model,input,output,Input Audio Tokens\ncareful,90,9,60",
    ],
)
def test_audio_tokens_make_cost_unknown(price_log, text):
    [summary] = price_log(text)["models"]
    assert summary["provider_cost"] is None and "audio tokens" in summary["cost_unknown"]
    assert price_log(text.replace("60", "0").replace("AUDIO", "TEXT"))["models"][0]["provider_cost"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (VALID_CSV.replace("cache_read_tokens", "Cache (5m)"), "unknown count cache_5m"),
        (VALID_CSV.replace("cache_read_tokens", "Citation tokens"), "unknown count citation_tokens"),
        (build_jsonl(**MESSAGES, cacheWrites=5), "unknown count cache_writes"),
        (build_jsonl(usage=MESSAGES, draft_tokens=5), "unknown count draft_tokens"),
        (build_jsonl(input_tokens=9, output_tokens=1, cache_hit=True), "cache_hit"),
        (json.dumps({"usage": MESSAGES}), "no model"),
    ],
)
def test_unknown_count_makes_cost_unknown(price_log, text, reason):
    [summary] = price_log(text)["models"]
    assert summary["provider_cost"] is None and reason in summary["cost_unknown"]


CHAT = {"prompt_tokens": 10_000, "completion_tokens": 100}
CACHED_CHAT = CHAT | {"prompt_tokens_details": {"cached_tokens": 9000}}
RESPONSE = {"id": "r1", "model": "gpt-4o-mini", "usage": CACHED_CHAT}
TRANSCRIPT = [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Hello"} | RESPONSE]


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ({"model": "gpt-4o-mini", "metadata": {"usage_object": CACHED_CHAT}} | CHAT, "0.000885"),
        ({"model": "gpt-4o-mini", "metadata": json.dumps({"additional_usage_values": CACHED_CHAT})} | CHAT, "0.000885"),
        ({"model": "gpt-4o-mini", "cache_hit": "True", "spend": 0} | CHAT, "0"),
        (RESPONSE | {"max_tokens": 500, "time_to_first_token": 3, "api_token": "abc"}, "0.000885"),
        ({"request": {"messages": []}, "response": RESPONSE}, "0.000885"),
        ({"type": "assistant", "message": RESPONSE}, "0.000885"),
        ({"custom_id": "a", "response": {"body": {"model": "gpt-6.1-sol", "usage": CHAT}}}, "0.0105"),
        ({"id": "a", "model": "gpt-4o-mini", "messages": TRANSCRIPT}, "0.000885"),
    ],
)
def test_gateway_and_transcript_logs_are_priced(price_log, row, expected):
    assert price_log(json.dumps(row), plan="at-cost")["models"][0]["provider_cost"] == expected


def test_openrouter_export_uses_reported_cost(price_log):
    header = (
        "generation_id,cost_total,byok_usage_inference,tokens_prompt,tokens_completion,tokens_cached,model_permaslug"
    )
    [summary] = price_log(f"{header}\ng1,0.01,0,100,10,50,a/b\ng2,0.001,0.02,100,10,0,a/b", plan="at-cost")["models"]
    assert (summary["provider_cost"], summary["cache_hit_rate"]) == ("0.031", 0.25)


def test_skipped_transcript_has_unknown_cost(price_log):
    record = {"id": "a", "model": "gpt-4o-mini", "messages": TRANSCRIPT}
    skipped, priced = price_log(f"{json.dumps(record)}\n{{broken", plan="at-cost")["models"]
    assert (priced["provider_cost"], skipped["provider_cost"]) == ("0.000885", None)
    assert "not valid JSON" in skipped["cost_unknown"]


def test_rows_with_one_response_id_and_equal_counts_are_one_call(price_log):
    rows = "r1,,a,careful,5,0,1\nr1,yes,a,careful,5,0,1\nr1,,b,careful,5,0,1\nr1,,a,careful,5,0,2"
    report = price_log(f"id,passed,{HEADER}{rows}")
    [summary] = report["models"]
    assert (summary["attempts"], summary["calls"], summary["credits_per_passed"]) == (1, 2, summary["credits"])
    assert report["notes"][0].startswith("2 duplicate rows") and report["notes"][1].startswith("1 response id")
    assert price_log(f"id,{HEADER}1,a,careful,5,0,1\n1,b,careful,5,0,1")["models"][0]["calls"] == 2


def test_agent_column_groups_models_into_one_attempt(price_log):
    separate = price_log(HEADER + "a,careful,1000,9000,100\na,judge,1000,9000,100")
    assert len(separate["models"]) == 2 and "An agent column joins them." in separate["notes"][0]
    [summary] = price_log(f"agent,passed,{HEADER}v2,,a,careful,1000,9000,100\nv2,yes,a,judge,1000,9000,100")["models"]
    assert (summary["model"], summary["attempts"], summary["credits_per_passed"]) == ("v2", 1, "0.0452")


def test_each_call_is_an_attempt_without_attempt_ids(price_log):
    report = price_log("model,input,output\ncareful,1000,0\ncareful,3000,0")
    assert (report["models"][0]["attempts"], report["models"][0]["credits_median"]) == (2, "0.0232")
    assert "each call counts as an attempt" in report["notes"][0]


def test_csv_escapes_formulas_and_does_not_overwrite_log(price_log):
    price_log(HEADER + "=1+1,careful,1,0,1", "--csv", "bill.csv")
    assert ",'=1+1," in Path("bill.csv").read_text()
    assert "would overwrite" in price_log(VALID_CSV, "--csv", "./usage", status=2)
    assert Path("usage").read_text() == VALID_CSV


CALLS = st.lists(st.tuples(st.integers(0, 5), st.integers(1, 10**5), st.integers(0, 10**5)), min_size=1, max_size=12)


@pytest.mark.slow
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=20)
@given(CALLS, st.randoms())
def test_result_is_independent_of_row_order_and_breakdowns_sum_to_total(price_log, calls, random):
    Path("per_attempt.yaml").write_text(PLAN.read_text().replace("per: call", "per: attempt"))
    csv_rows = [
        f"s{attempt % 3},c{attempt % 2},{attempt},careful,{uncached},{read},7\n" for attempt, uncached, read in calls
    ]
    first = price_log(f"scenario,category,{HEADER}" + "".join(csv_rows), plan="per_attempt.yaml")
    random.shuffle(csv_rows)
    assert price_log(f"scenario,category,{HEADER}" + "".join(csv_rows), plan="per_attempt.yaml") == first
    [summary] = first["models"]
    assert sum(Decimal(entry["credits"]) for entry in summary["categories"]) == Decimal(summary["credits"])
    assert sum(Decimal(entry["provider_cost"]) for entry in summary["buckets"].values()) == Decimal(
        summary["provider_cost"]
    )
