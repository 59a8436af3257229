"""An imported run keeps the usage and the times of its log. gpt-5-mini lists at $0.25, $0.025 cached and $2."""

from decimal import Decimal
from pathlib import Path

import pytest

from replaydesk.store.run import Run
from tests.scenarios.log_samples import ANSWER, LANGFUSE_ROWS, OPENAI_MESSAGES, TAU2_RESULTS, USER
from tests.scenarios.span_factories import START_SECONDS, build_export, build_refund_spans, build_span
from tests.scenarios.ticket_factories import write_lines

CACHED_CALL_COST = Decimal("0.000195")  # 400 uncached, 600 cached and 40 output tokens
CHAT_USAGE = {"prompt_tokens": 1000, "completion_tokens": 40, "prompt_tokens_details": {"cached_tokens": 600}}


@pytest.fixture
def price_log(cli):
    def import_and_price(format_name, *records):
        cli("import", write_lines(Path(), "t.jsonl", *records), "--from", format_name, "--out", "run")
        [model] = cli.json("cost", "run")["models"]
        return model["calls"], model["provider_cost"] and Decimal(model["provider_cost"])

    return import_and_price


@pytest.mark.slow
@pytest.mark.parametrize(
    "fields",
    [
        {"usage": CHAT_USAGE, "cost": 5},
        {"usage": {"inputTokens": 400, "cacheReadInputTokens": 600, "outputTokens": 40}},
        {"usage": {"inputTokens": 1000, "cachedInputTokens": 600, "outputTokens": 40}},
        {"usage_metadata": {"input_tokens": 1000, "output_tokens": 40, "input_token_details": {"cache_read": 600}}},
    ],
)
def test_cached_tokens_are_priced_in_each_usage_format(price_log, fields):
    assert price_log("chat", {"model": "gpt-5-mini", "messages": [USER, ANSWER | fields]}) == (1, CACHED_CALL_COST)


def test_reply_without_usage_makes_the_cost_unknown(price_log):
    messages = [USER, ANSWER | {"usage": CHAT_USAGE}, USER, ANSWER]
    assert price_log("chat", {"model": "gpt-5-mini", "messages": messages}) == (2, None)


def test_omitted_gateway_record_keeps_its_usage_once(price_log):
    first, second = (
        {"conversation_id": "c", "request": {"model": "gpt-5-mini", "messages": OPENAI_MESSAGES[:index]}}
        | {"response": {"id": f"r{index}", "choices": [{"message": OPENAI_MESSAGES[index]}], "usage": CHAT_USAGE}}
        for index in (1, 3)
    )
    assert price_log("chat", second, first, first) == (2, 2 * CACHED_CALL_COST)


def test_logged_cost_is_the_provider_cost_without_cached_counts(cli, price_log):
    assert price_log("tau-bench", TAU2_RESULTS) == (2, Decimal("0.0002"))
    assert cli.json("cost", "run")["models"][0]["cache_hit_rate"] is None
    assert "$0.00066" in cli("cost", "run").out  # with a cold cache: the token counts at list rates


def test_langfuse_counts_are_disjoint(price_log):
    assert price_log("langfuse", *LANGFUSE_ROWS) == (2, 2 * CACHED_CALL_COST)


def test_spans_keep_their_usage_and_times(price_log):
    assert price_log("otel", build_export(*build_refund_spans())) == (2, Decimal("0.00066"))
    with Run(Path("run")) as run:
        [attempt] = run.iter_attempts()
        trace = run.load_trace(attempt)
    assert [event.occurred_at.timestamp() - START_SECONDS for event in trace.events] == [2, 2.5, 4.5]
    assert (attempt.occurred_at, [usage.after for usage in trace.usage]) == (trace.events[0].occurred_at, [1, 2])


def test_span_attributes_become_tags_and_labels(cli):
    attributes = {
        "tag.tags": ["vip"],
        "metadata": '{"channel": "email"}',
        "service.name": "Refund Bot",
        "app.plan": "pro",
    }
    path = write_lines(Path(), "t.jsonl", build_export(build_span(1, attributes), *build_refund_spans()))
    labels = ["--label", "plan=app.plan", "--label", "llm=gen_ai.request.model"]
    cli("import", path, "--from", "otel", *labels, "--out", "run")
    with Run(Path("run")) as run:
        [attempt] = run.iter_attempts()
        assert run.load_trace(attempt).events[0].text == "Refund A1."
    assert (list(attempt.tags), attempt.labels) == (["vip"], {"channel": "email", "plan": "pro", "llm": "gpt-5-mini"})


@pytest.mark.parametrize(
    ("format_name", "records"),
    [("otel", [build_export(*build_refund_spans())]), ("langfuse", LANGFUSE_ROWS), ("tau-bench", [TAU2_RESULTS])],
)
def test_capture_records_the_tool_call(cli, format_name, records):
    cli("capture", write_lines(Path(), "t.jsonl", *records), "--from", format_name, "--out", "bank")
    assert "name: refund" in "".join(path.read_text() for path in Path("bank").rglob("*.yaml"))
