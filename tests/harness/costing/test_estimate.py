import asyncio
import json
from decimal import Decimal
from pathlib import Path

import pytest

from replaydesk.costing.dry_run import execute_dry_run
from replaydesk.costing.token_profile import StepTokens, TokenProfile
from replaydesk.costing.tokens import count_tokens
from replaydesk.records.agent_spec import AgentSpec
from replaydesk_billing import Tokens
from replaydesk_scenarios.loader import load_bank
from tests.support.scripts import BANK, PLAN, get_scenario_id

SCENARIO = {
    "id": "talk",
    "conversation": [{"from": "customer", "text": "Hi"}],
    "checks": [{"id": "replies", "role": "outcome", "call": {"tool": "send_reply"}}],
}


def write_bank(scenario):
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text("name: one")
    Path("bank/one.yaml").write_text(json.dumps(scenario))
    return "bank"


def get_credits(model, cache_case, scope="per_attempt"):
    return Decimal(model[cache_case][scope]["credits"])


@pytest.mark.slow
def test_dry_run_records_same_messages_as_model_request(cli, provider):
    cli("run", BANK, "-m", f"chat:careful@{provider.url}/v1", "--out", "run")
    for case in load_bank(BANK).cases:
        dry_run = asyncio.run(execute_dry_run(case, AgentSpec(name="m", model="openai:m")))
        requests = [request for request in provider.requests if get_scenario_id(request) == case.id]
        sent = [message["content"] for message in requests[-1].body["messages"] if message["role"] != "assistant"]
        assert sent == [
            dry_run.system_prompt,
            dry_run.first_message,
            *(exchange.result_text for exchange in dry_run.exchanges[:-1]),
        ]
        assert [tool["function"] for tool in requests[-1].body["tools"]] == dry_run.tools
        assert len(requests) == len(dry_run.exchanges)


def test_warm_cache_call_reads_previous_prompt():
    profile = TokenProfile(prefix_tokens=2000, first_message_tokens=100, steps=(StepTokens(10, 50), StepTokens(20, 0)))
    assert list(profile.iter_warm_cache_tokens(cache_reads=True, cache_writes=True)) == [
        Tokens(0, 2000, 100, 0, 10),
        Tokens(0, 2100, 60, 0, 20),
    ]
    assert list(profile.iter_warm_cache_tokens(cache_reads=True, cache_writes=False)) == [
        Tokens(100, 2000, output=10),
        Tokens(60, 2100, output=20),
    ]
    assert list(profile.iter_warm_cache_tokens(cache_reads=False, cache_writes=True)) == [
        Tokens(2100, output=10),
        Tokens(2160, output=20),
    ]
    short_profile = TokenProfile(
        prefix_tokens=900, first_message_tokens=100, steps=(StepTokens(10, 50), StepTokens(10, 50), StepTokens(20, 0))
    )
    assert [call[:3] for call in short_profile.iter_warm_cache_tokens(cache_reads=True, cache_writes=True)] == [
        (1000, 0, 0),
        (0, 0, 1060),
        (0, 1060, 60),
    ]


@pytest.mark.slow
def test_estimate_reports_warm_and_cold_cache_costs(cli):
    models = ("-m", "openai:gpt-6.1-sol", "-m", "gemini:gemini-3-flash-preview", "-m", "openai:unlisted")
    flags = ("--only", "product", "--repeat", 3, "--plan", "richpanel-2026-10", "--volume", 1000)
    report = cli.json("estimate", *models, *flags)
    sol, gemini, unlisted = report["models"]
    assert report["estimate"] and 0 < get_credits(sol, "warm") < get_credits(sol, "cold")
    assert get_credits(sol, "cold", "run") == pytest.approx(get_credits(sol, "cold") * sol["attempts"])
    assert get_credits(sol, "warm", "forecast") == pytest.approx(get_credits(sol, "warm") * 1000)
    for model, (miss_rate, output_rate) in ((sol, (2.5, 10)), (gemini, (0.5, 3))):  # only sol charges for cache writes
        size = model["per_attempt"]
        expected = (size["input_tokens"] * miss_rate + size["output_tokens"] * output_rate) / 1e6
        assert float(model["cold"]["per_attempt"]["provider_cost"]) == pytest.approx(expected)
    assert unlisted["warm"]["run"]["credits"] is None
    stdout = cli("estimate", *models, *flags).normalized_out
    assert "An estimate for support" in stdout and "inferred" in stdout and "add models.unlisted.rates.input" in stdout


@pytest.mark.slow
def test_like_uses_call_counts_and_output_tokens_from_run(cli, provider):
    cli("run", BANK, "-m", "openai:careful", "-m", "openai:silent", "--only", "orders", "--out", "run")
    report = cli.json("estimate", BANK, "-m", "openai:silent", "-m", "openai:hasty", "--like", "run", "--plan", PLAN)
    silent, hasty = (model["per_attempt"] for model in report["models"])
    assert (silent["calls"], silent["output_tokens"]) == (1, 100)
    assert (hasty["calls"], hasty["output_tokens"]) == (2, 200)  # (4 + 1) / 2, (2 + 1) / 2, and their mean
    assert "openai:hasty: steps and output as measured for openai:careful, openai:silent." in report["notes"]
    assert "Not in that run, so estimated from its overall usage: 1 scenario." in report["notes"]
    cli("run", BANK, "-m", "noop", "--out", "idle")
    assert "no completed attempt" in cli("estimate", BANK, "-m", "openai:x", "--like", "idle", status=2).err


def test_scenario_without_reference_reports_assumed_steps(cli):
    report = cli.json("estimate", write_bank(SCENARIO), "-m", "openai:careful", "--plan", PLAN)
    assert report["models"][0]["per_attempt"]["calls"] == 5
    assert "No reference in 1 scenario. Assumed there: 4 tool calls of 50 tokens" in report["notes"][-1]


@pytest.mark.parametrize(("reply_mode", "calls"), [("tool", 4), ("text", 2)])
def test_conversation_estimate_counts_every_turn(cli, reply_mode, calls):
    reference = [{"send_reply": {"text": "Hello"}}, "end_turn", {"send_reply": {"text": "Goodbye"}}]
    bank = write_bank(SCENARIO | {"customer": {"goal": "Chat.", "script": ["Thanks"]}, "reference": reference})
    [model] = cli.json("estimate", bank, "-m", "openai:careful", "--reply-mode", reply_mode)["models"]
    assert model["per_attempt"]["calls"] == calls


def test_estimate_rejects_missing_or_non_model_agent(cli):
    assert "At least one model is required" in cli("estimate", BANK, status=2).err
    assert "baseline is not a model" in cli("estimate", BANK, "-m", "baseline", status=2).err


@pytest.mark.parametrize(
    ("text", "tokens"), [("", 0), ("Where is my order?", 5), ('{"order_id":"T-1004"}', 9), ("返金して", 2)]
)
def test_count_tokens_splits_words_numbers_and_punctuation(text, tokens):
    assert count_tokens(text) == tokens


def test_total_includes_judges_and_customer_for_each_attempt(cli):
    reply = {"send_reply": {"text": "Which order is it?"}}
    checks = [*SCENARIO["checks"], {"id": "polite", "role": "quality", "judge": "The reply is polite."}]
    customer = {"goal": "Find an order.", "script": ["The blue one."]}
    bank = write_bank(SCENARIO | {"checks": checks, "customer": customer, "reference": [reply, "end_turn", reply]})
    models = ("-m", "openai:gpt-6-luna", "-m", "openai:gpt-6.1-sol", "--judge", "openai:gpt-6.1-sol")
    arguments = ("estimate", bank, *models, "--customer", "openai:gpt-6-luna", "--repeat", "3")
    report = json.loads(cli(*arguments, "--json").out)
    assert [(item["spend"], item["calls"]) for item in report["other_spend"]] == [("judge", 6), ("customer", 12)]
    side_credits = [Decimal(item["cold"]["credits"]) for item in report["other_spend"]]
    agent_credits = [get_credits(model, "cold", "run") for model in report["models"]]
    assert min(side_credits) > 0
    assert Decimal(report["total"]["cold"]["credits"]) == sum(side_credits + agent_credits)
    assert f"judge {report['other_spend'][0]['model']}" in cli(*arguments).out


def test_each_json_string_is_counted_in_its_own_language():
    english, russian = "Where is my parcel, and when will it arrive", "Где моя посылка и когда она придёт"
    assert (count_tokens(english), count_tokens(russian)) == (10, 7)
    assert count_tokens("Die Rücksendung ist eingegangen") == 7
    assert count_tokens(json.dumps([english, russian], ensure_ascii=False, separators=",:")) == 20
