"""`--batch`, through the real SDKs and a loopback mock of both batch APIs."""

import json
import os
import signal
from collections import Counter
from decimal import Decimal
from pathlib import Path

import pytest

from replaydesk.store.run import Run
from tests.support.batch_provider import MockBatch, serve_batch_provider
from tests.support.provider import Reply, Request
from tests.support.scripts import BANK, CAREFUL, CAREFUL_CALLS, build_judge_response, get_scenario_id

pytestmark = pytest.mark.slow
OPENAI, ANTHROPIC = "openai:gpt-6.2-sol", "anthropic:claude-sonnet-5-5"
BATCH_COST = Decimal("0.00195")  # of one call to either model: (1000 * 2 + 9000 * 0.10 + 100 * 10) / 1e6 / 2
each_model = pytest.mark.parametrize("model", [OPENAI, ANTHROPIC])


def build_reply(request):
    if not request.body.get("tools"):
        return Reply(text=json.dumps(build_judge_response(request)))
    return Reply(CAREFUL[get_scenario_id(request)][request.step :][:1])


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr("replaydesk.providers.retry.INITIAL_BACKOFF_SECONDS", 0.0001)
    monkeypatch.setattr("replaydesk.execution.batch_processor.MIN_POLL_SECONDS", 0.005)
    monkeypatch.setattr("replaydesk.execution.batch_processor.LISTING_DELAY_SECONDS", 0.02)
    monkeypatch.setattr("replaydesk.execution.batch_scheduler.RESUBMISSION_DELAY_SECONDS", 0)
    with serve_batch_provider(build_reply) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


def run_batched(cli, model, *flags, status=0):
    return cli.json("run", BANK, "-m", model, "--batch", "--out", "run", *flags, status=status)


def assert_paid_once(server, result, call_count=CAREFUL_CALLS):
    assert result["complete"]
    assert result["models"][0]["passed"] == 3
    assert Counter(Counter(request.text for request in server.billed + server.requests).values()) == {1: call_count}
    assert Decimal(result["batch"]["provider_cost"]) == len(server.billed) * BATCH_COST
    assert "abandoned" not in result["other_spend"]
    assert not server.stored_objects


def assert_half_the_live_spend(result, live):
    summary, live_summary = result["models"][0], live["models"][0]
    assert summary | {"new_provider_cost": None} == live_summary | {"new_provider_cost": None}
    assert 2 * Decimal(summary["new_provider_cost"]) == Decimal(live_summary["new_provider_cost"])
    assert list(result["other_spend"]) == ["judge"]
    assert 2 * Decimal(result["other_spend"]["judge"]) == Decimal(live["other_spend"]["judge"])


def fail_requests(server, method, suffix, reply, *, is_after_handling=False, count=1):
    """Answer the first `count` matching requests with `reply`, after the server has acted on them or instead."""
    replies = [reply] * count

    def intercept_request(request_method, path, is_handled):
        if replies and (request_method, is_handled) == (method, is_after_handling) and path.endswith(suffix):
            return replies.pop()
        return None

    server.on_request = intercept_request


def leave_batch_open(cli, server, model, *flags):
    server.on_request = lambda method, path, is_handled: Reply(status=503) if method == "GET" else None
    assert run_batched(cli, model, *flags, status=3)["batch"]["open"] == [server.batches[0].id]
    server.on_request = lambda method, path, is_handled: None


@each_model
def test_batch_has_live_results_and_credits_at_half_the_spend(cli, server, model):
    live = cli.json("run", BANK, "-m", model, "--judge", model, "--out", "live")
    live_texts = sorted(request.text for request in server.requests)
    server.requests.clear()
    result = run_batched(cli, model, "--judge", model)
    assert not server.requests
    assert sorted(request.text for request in server.billed) == live_texts
    assert_paid_once(server, result, len(live_texts))
    agent_batches = [batch for batch in server.batches if next(iter(batch.requests.values())).body.get("tools")]
    assert [len(batch.requests) for batch in agent_batches] == [3, 3, 2, 1]
    assert_half_the_live_spend(result, live)
    assert Decimal(result["batch"]["saved_provider_cost"]["max"]) == len(live_texts) * BATCH_COST
    cost, live_cost = (cli.json("cost", name, "--volume", 1000) for name in ("run", "live"))
    assert cost["models"] == live_cost["models"]
    assert cost["batch"] == result["batch"]
    assert "really cost $0.0" in cli("cost", "run").normalized_out


def test_estimate_gives_the_batch_spend_as_a_range(cli):
    arguments = "estimate", "regulated", "-m", ANTHROPIC, "--judge", OPENAI, "--repeat", 2
    estimate = cli.json(*arguments)
    for cache in ("warm", "cold"):
        assert 2 * Decimal(estimate["batch"][cache]["provider_cost"]) == Decimal(
            estimate["total"][cache]["provider_cost"]
        )
    assert any("--batch costs more than cached" in note for note in estimate["notes"])
    assert "With --batch" in cli("estimate", BANK, "-m", OPENAI).out
    assert cli.json("estimate", BANK, "-m", OPENAI, "-m", "gemini:any")["batch"] is None


def test_waiting_is_outside_time_limits_and_latency(cli, server):
    server.polls_to_end = 3
    assert_paid_once(server, run_batched(cli, OPENAI, "--time-limit", 0.001, "--request-timeout", 0.001))
    with Run("run") as run:
        assert {attempt.seconds for attempt in run.iter_attempts()} == {None}


def test_cache_misses_can_cost_more_than_live_calls(cli, server):
    def build_uncached_reply(request):
        return Reply(build_reply(request).calls, fields={"usage": {"input_tokens": 10_000, "output_tokens": 100}})

    server.responder = build_uncached_reply
    batch = run_batched(cli, ANTHROPIC)["batch"]
    assert batch["cache_hit_rate"] == 0
    saved = {bound: Decimal(amount) for bound, amount in batch["saved_provider_cost"].items()}
    assert saved["min"] < 0 < saved["max"] == Decimal(batch["provider_cost"])
    assert "lost)" in cli("run", "--resume", "run").normalized_out


@each_model
@pytest.mark.parametrize("status", [429, 500])
def test_only_failed_lines_are_resubmitted(cli, server, model, status):
    failures = [Reply(status=status, text="Try again.")] * 2
    server.responder = lambda request: failures.pop() if failures else build_reply(request)
    assert_paid_once(server, run_batched(cli, model))


@each_model
def test_rejected_line_fails_only_its_attempt(cli, server, model):
    rejection = Reply(status=400, text="The prompt is too long.")
    server.responder = lambda request: rejection if get_scenario_id(request) == "owned" else build_reply(request)
    summary = run_batched(cli, model, status=3)["models"][0]
    assert (summary["passed"], summary["errors"]) == (2, 1)


@each_model
def test_expired_batch_keeps_its_finished_results(cli, server, model):
    server.on_create = lambda batch: len(server.batches) == 1 and server.end_batch(batch, "expired", 1)
    assert_paid_once(server, run_batched(cli, model))


@each_model
def test_batch_cancelled_at_the_provider_stops_the_run_until_resumed(cli, server, model):
    server.on_create = lambda batch: len(server.batches) == 2 and server.end_batch(batch, "cancelled", 1)
    assert "was cancelled" in cli("run", BANK, "-m", model, "--batch", "--out", "run", status=3).err
    assert len(server.batches) <= 3
    assert_paid_once(server, cli.json("run", "--resume", "run"))


@each_model
def test_no_batch_cancels_and_finishes_live(cli, server, model):
    leave_batch_open(cli, server, model)
    server.polls_to_end = 1000
    assert_paid_once(server, cli.json("run", "--resume", "run", "--no-batch"))
    assert ([batch.state for batch in server.batches], len(server.billed)) == (["cancelled"], 1)


@each_model
def test_resume_polls_the_open_batch(cli, server, model):
    leave_batch_open(cli, server, model)
    assert_paid_once(server, cli.json("run", "--resume", "run"))
    assert len(server.batches) == 4


def test_interrupted_run_keeps_its_responses_and_its_open_batch(cli, server):
    def interrupt_second_batch(method, path, is_handled):
        if len(server.batches) == 2 and method == "GET" and not is_handled and server.polls_to_end == 1:
            server.polls_to_end = 1000
            os.kill(os.getpid(), signal.SIGTERM)

    server.on_request = interrupt_second_batch
    assert run_batched(cli, OPENAI, status=3)["batch"]["open"] == [server.batches[1].id]
    server.polls_to_end = 0
    assert_paid_once(server, cli.json("run", "--resume", "run"))


def test_batch_that_the_provider_lost_has_an_unknown_cost(cli, server):
    leave_batch_open(cli, server, OPENAI)
    server.batches.clear()
    assert "--no-batch" in cli("run", "--resume", "run", status=3).err
    assert not server.batches
    result = cli.json("run", "--resume", "run", "--no-batch")
    assert (result["complete"], result["batch"]["provider_cost"]) == (True, None)


@each_model
@pytest.mark.parametrize("is_created", [True, False])
def test_lost_create_response_submits_once(cli, server, model, is_created):
    request = Request("messages", {"model": "other"}, {})
    foreign = [
        MockBatch(f"other_{index}", dict.fromkeys("abc", request), outputs={"a": "expired"}, state="expired")
        for index in range(3)
    ]
    server.on_create = lambda batch: len(server.batches) == 1 and server.batches.extend(foreign)
    fail_requests(server, "POST", "/batches", Reply(reset=True), is_after_handling=is_created)
    result = run_batched(cli, model)
    assert server.stored_objects == [batch.id for batch in foreign]
    server.batches.clear()
    assert_paid_once(server, result)


def test_lost_upload_response_leaves_no_file(cli, server):
    fail_requests(server, "POST", "/files", Reply(reset=True), is_after_handling=True)
    assert_paid_once(server, run_batched(cli, OPENAI))


def test_failed_deletion_is_reported_and_repeated(cli, server):
    fail_requests(server, "DELETE", "", Reply(status=500))
    assert run_batched(cli, OPENAI)["batch"]["undeleted"] == [server.batches[0].id]
    assert_paid_once(server, cli.json("run", "--resume", "run"))


def test_byte_limit_splits_a_round(cli, server, monkeypatch):
    monkeypatch.setattr("replaydesk.execution.batch_scheduler.MAX_BATCH_BYTES", 1)
    assert_paid_once(server, run_batched(cli, ANTHROPIC))
    assert len(server.batches) == CAREFUL_CALLS


def test_attempts_beyond_the_job_limit_start_later(cli, server, monkeypatch):
    monkeypatch.setattr("replaydesk.execution.batch_scheduler.MAX_JOBS", 2)
    assert_paid_once(server, run_batched(cli, ANTHROPIC))
    assert max(len(batch.requests) for batch in server.batches) == 2


def test_queued_token_limit_halves_the_batch(cli, server):
    def reject_large_batch(batch):
        if len(batch.requests) > 1:
            batch.state, batch.error_code = "failed", "token_limit_exceeded"

    server.on_create = reject_large_batch
    assert_paid_once(server, run_batched(cli, OPENAI))


def test_results_may_exceed_the_response_size_limit(cli, server, monkeypatch):
    monkeypatch.setattr("replaydesk.providers.transport.MAX_RESPONSE_BYTES", 10)
    assert_paid_once(server, run_batched(cli, ANTHROPIC))


def test_rejected_file_stops_the_model(cli, server):
    server.on_create = lambda batch: vars(batch).update(state="failed", error_code="model_not_found")
    assert "model_not_found" in cli("run", BANK, "-m", OPENAI, "--batch", status=3).err
    assert (len(server.batches), server.stored_objects) == (1, [])


@each_model
def test_budget_bounds_the_spend_and_a_resume_repeats_nothing(cli, server, model):
    budget = Decimal("0.03")
    result = run_batched(cli, model, "--budget", budget, status=3)
    assert 0 < Decimal(result["batch"]["provider_cost"]) <= budget
    billed_count = len(server.billed)
    cli("run", "--resume", "run", status=3)
    assert len(server.billed) == billed_count
    assert_paid_once(server, cli.json("run", "--resume", "run", "--budget", "none"))


def test_open_batch_counts_against_the_budget_of_a_resume(cli, server):
    leave_batch_open(cli, server, OPENAI)
    assert "$0.0058 so far" in cli("run", "--resume", "run", "--budget", "0.005", status=3).err
    assert len(server.batches) == 1


def test_score_sends_one_batch_for_each_judge(cli, server):
    cli("run", BANK, "-m", OPENAI, "--out", "run")
    server.requests.clear()
    result = cli.json("score", "run", "--judge", OPENAI, "--judge", ANTHROPIC, "--batch")
    assert (len(server.batches), server.requests) == (2, [])
    assert_paid_once(server, result, len(server.billed))


def test_own_agent_runs_live_and_its_judge_in_one_batch(cli, server):
    Path("batched_agent.py").write_text("async def handle(moment, tools):\n    await tools.add_tags(tags=['seen'])\n")
    result = run_batched(cli, "py:batched_agent:handle", "--judge", OPENAI, "--repeat", 3, "--concurrency", 1)
    assert (result["complete"], len(server.batches), server.requests) == (True, 1, [])


def test_import_judges_in_a_batch(cli, server):
    messages = [{"role": "user", "content": "Hello?"}, {"role": "assistant", "content": "Hello."}]
    Path("log.jsonl").write_text(json.dumps({"messages": messages}))
    Path("checks.yaml").write_text("checks:\n  - {id: polite, role: outcome, judge: The reply is polite.}\n")
    result = cli.json("import", "log.jsonl", "--from", "chat", "--checks", "checks.yaml", "--judge", OPENAI, "--batch")
    assert (result["batch"]["calls"], result["models"][0]["passed"], server.requests) == (1, 1, [])


@pytest.mark.parametrize("flags", [["-m", "gemini:any"], ["--judge", "gemini:any"], ["--customer", "gemini:any"]])
def test_provider_without_a_batch_api_is_refused(cli, server, monkeypatch, flags):
    monkeypatch.setenv("GEMINI_BASE_URL", server.url)
    monkeypatch.setenv("GEMINI_API_KEY", "made-up-gemini-key")
    assert "gemini:any" in cli("run", BANK, "-m", OPENAI, *flags, "--batch", "--out", "run", status=2).err
    assert not (server.requests or server.batches or Path("run").exists())
