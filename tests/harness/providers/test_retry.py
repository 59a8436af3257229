import asyncio
import random
import threading
import time
from decimal import Decimal
from email.utils import formatdate

import pytest

from replaydesk.providers.classification import classify_http_error
from replaydesk.providers.retry import CIRCUIT_BREAKER_THRESHOLD, RetryPolicy
from replaydesk.records.provider_errors import PermanentProviderError, RateLimitError, Transient
from tests.support.provider import Reply
from tests.support.scripts import BANK, COST_PER_CALL, PLAN, get_scenario_id, get_scripted_reply

RUN = ("run", BANK, "--plan", PLAN, "--out", "run")
FAULTS = [
    Reply(status=429, headers={"retry-after-ms": "1"}),
    Reply(status=500),
    Reply(status=529),
    Reply(reset=True),
    Reply(raw=b"<html>Bad gateway</html>", headers={"content-type": "text/html"}),
    Reply(raw=b'{"error": {"code": 502, "message": "upstream"}}'),
    Reply(raw=b'{"choices": [], "output": null, "content": 3}'),
    Reply(raw=b'{"id": "cut'),
    Reply(raw=b'{"choices": [{"message": {"content": ""}}], "output": [], "content": []}'),
    "stall",
]


@pytest.mark.slow
def test_results_are_unchanged_by_30_percent_request_failures(cli, provider):
    agents = ["-m", "openai:hasty", "-m", "anthropic:rude", "-m", f"chat:careful@{provider.url}"]
    flags = ("run", BANK, *agents, "--plan", PLAN, "--repeat", 6, "--retries", 25)
    clean, rng, run_finished = cli.json(*flags), random.Random(1), threading.Event()

    def inject_fault(request):
        fault = rng.choice(FAULTS) if rng.random() < 0.3 else get_scripted_reply(request)
        return fault if fault != "stall" else run_finished.wait(30) and Reply(reset=True)

    provider.responder = inject_fault
    with_faults = cli.json(*flags, "--request-timeout", 1)
    run_finished.set()
    assert all(model.pop("failed_requests") > 5 for model in with_faults["models"])
    assert all(model.pop("failed_requests") == 0 for model in clean["models"])
    assert (with_faults["models"], with_faults["attempts"]) == (clean["models"], clean["attempts"])


@pytest.mark.slow
def test_errors_are_excluded_from_rates_and_replayed_on_resume(cli, provider):
    provider.responder = lambda request: (
        Reply(status=503) if get_scenario_id(request) == "cancel" and request.step == 1 else get_scripted_reply(request)
    )
    output = cli(*RUN, "-m", "openai:rude", "--retries", 2, status=3)
    assert "2 of 3" in output.normalized_out
    assert "1 attempt ended in an error" in output.normalized_out
    assert sum(get_scenario_id(request) == "cancel" for request in provider.requests) == 1 + 3
    provider.responder = get_scripted_reply
    provider.requests.clear()
    result = cli.json("run", "--resume", "run")
    assert set(map(get_scenario_id, provider.requests)) == {"cancel"}
    assert Decimal(result["models"][0]["provider_cost"]) == 9 * COST_PER_CALL
    assert Decimal(result["other_spend"]["abandoned"]) == COST_PER_CALL


@pytest.mark.slow
@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=401), "the API key was refused"),
        (Reply(status=404), "unknown"),
        (Reply(status=429, fields={"error": {"message": "No", "type": "insufficient_quota"}}), "exhausted"),
        (Reply(fields={"error": {"message": "No", "code": "insufficient_quota"}}), "exhausted"),
        (Reply(status=400, text="Your credit balance is too low"), "exhausted"),
        (Reply(status=400, raw=b'[{"error": {"message": "API key not valid."}}]'), "API key not valid"),
    ],
)
def test_permanent_error_halts_model_after_one_request(cli, provider, reply, cause):
    provider.responder = lambda request: reply
    output = cli(*RUN, "-m", "openai:careful", "--repeat", 30, status=3)
    assert len(provider.requests) == 1
    assert output.err.count(cause) == 1


@pytest.mark.slow
def test_circuit_breaker_opens_during_outage(cli, provider):
    provider.responder = lambda request: Reply(status=503)
    [model] = cli.json(*RUN, "-m", "openai:careful", "--repeat", 50, "--retries", 1, "--concurrency", 2, status=3)[
        "models"
    ]
    assert CIRCUIT_BREAKER_THRESHOLD <= model["errors"] <= CIRCUIT_BREAKER_THRESHOLD + 2
    assert (model["pending"], model["fatal_rate"], model["score"]) == (150 - model["errors"], None, None)


@pytest.mark.slow
def test_oversized_response_is_not_retried(cli, provider):
    provider.responder = lambda request: Reply(text="x" * 9 * 2**20)
    [attempt] = cli.json(*RUN, "-m", "anthropic:careful", "--only", "owned", status=3)["attempts"]
    assert (attempt["error"], len(provider.requests)) == ("the response body is over the limit of 8 MiB", 1)


@pytest.mark.parametrize(
    ("headers", "wait"),
    [
        ({"retry-after-ms": "250", "retry-after": "9"}, 0.25),
        ({"retry-after": "9"}, 9),
        ({"retry-after": "86400"}, 120),
        ({"retry-after": formatdate(0, usegmt=True)}, 0),
        ({"retry-after": "soon"}, None),
    ],
)
def test_retry_after_headers_are_parsed(headers, wait):
    assert classify_http_error(429, "", headers).wait == wait


def test_http_402_is_retried_only_with_retry_after():
    assert isinstance(classify_http_error(402, "", {}), PermanentProviderError)
    assert isinstance(classify_http_error(402, "", {"retry-after": "1"}), Transient)


async def test_retry_after_overrides_backoff(monkeypatch):
    waits, outcomes = [], [Transient("busy", wait=77), "done"]

    async def sleep(seconds):
        waits.append(seconds)

    async def send():
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    monkeypatch.setattr(asyncio, "sleep", sleep)
    assert (await RetryPolicy("m", 1).send_request(send, []), waits) == ("done", [77])


@pytest.mark.slow
async def test_rate_limit_errors_do_not_consume_retries():
    policy, accepted_times = RetryPolicy("m", retries=1), [0.0]

    async def send():
        if time.monotonic() - accepted_times[-1] < 0.002:
            raise RateLimitError("slow down", wait=0.001)
        accepted_times.append(time.monotonic())

    failed_requests = []
    await asyncio.gather(*(policy.send_request(send, failed_requests) for _ in range(60)))
    assert len(accepted_times) == 61
    assert failed_requests


@pytest.mark.slow
def test_rejected_requests_do_not_open_circuit_breaker(cli, provider):
    provider.responder = lambda request: (
        get_scripted_reply(request) if get_scenario_id(request) == "question" else Reply(status=400, text="Filtered")
    )
    [model] = cli.json(*RUN, "-m", "openai:careful", "--repeat", 20, status=3)["models"]
    assert (model["passed"], model["errors"]) == (20, 40)
