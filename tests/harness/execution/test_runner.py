import threading
from decimal import Decimal
from pathlib import Path

import pytest

from tests.support.provider import Reply
from tests.support.scripts import BANK, CAREFUL_CALLS, COST_PER_CALL, PLAN, get_scripted_reply

RUN = ("run", BANK, "--plan", PLAN, "--out", "run")


@pytest.mark.slow
def test_skipped_steps_reduce_score_and_failed_handoff_is_fatal(cli, provider):
    result = cli.json(*RUN, "-m", "openai:hasty", "-m", "openai:rude", "-m", "openai:silent")
    hasty, rude, silent = result["models"]
    assert (hasty["outcome_pass"], hasty["passed"], hasty["false_pass"], hasty["fatal"]) == (3, 1, 2, 0)
    assert hasty["score"] == pytest.approx((50 / 9 * 2 + 10) / 3)
    assert (rude["fatal"], rude["not_judged"]) == (1, 2)
    assert (silent["scored"], silent["passed"], silent["fatal"]) == (3, 0, 2)


def test_offline_agents_are_not_metered(cli):
    reference, noop = cli.json("run", BANK, "-m", "reference", "-m", "noop")["models"]
    assert (reference["passed"], reference["credits"], noop["passed"]) == (3, None, 0)
    text = cli("run", BANK, "-m", "baseline").normalized_out
    assert "Credits: none, because offline agents call no model" in text
    assert "the fatal rate is a lower bound" in text


@pytest.mark.slow
def test_each_repeat_calls_model_and_results_are_independent_of_concurrency(cli, provider):
    serial, concurrent = (
        cli.json("run", BANK, "-m", "openai:careful", "--repeat", 3, "--concurrency", concurrency)
        for concurrency in (1, 8)
    )
    assert len(provider.requests) == 2 * 3 * CAREFUL_CALLS
    assert (serial["models"], serial["attempts"]) == (concurrent["models"], concurrent["attempts"])


@pytest.mark.slow
def test_slow_model_does_not_block_other_models(cli, provider):
    fast_model_finished = threading.Event()

    def respond(request):
        if sum(received.model == "careful" for received in provider.requests) == 4 * CAREFUL_CALLS:
            fast_model_finished.set()
        return (
            get_scripted_reply(request)
            if request.model == "careful" or fast_model_finished.wait(20)
            else Reply(status=401)
        )

    provider.responder = respond
    cli(*RUN, "-m", "openai:silent", "-m", "openai:careful", "--repeat", 4, "--concurrency", 2)
    assert fast_model_finished.is_set()


@pytest.mark.slow
def test_text_is_delivered_only_in_text_reply_mode(cli, provider):
    flags = ("run", BANK, "-m", "openai:silent", "--only", "question")
    assert "--reply-mode text" in cli(*flags).normalized_out
    assert cli.json(*flags, "--reply-mode", "text")["attempts"][0]["outcome"] is True
    assert "send_reply" not in provider.requests[-1].text


def test_all_input_errors_are_reported_before_any_request_or_write(cli, provider):
    flags = ("-m", "baselin", "-m", "openai:careful", "--only", "nothing*", "--plan", "absent.yaml", "--judge", "noop")
    errors = cli("run", BANK, *flags, "--max-steps", 0, status=2).err.splitlines()
    for error, text in zip(
        errors, ["selects no", "'baseline'", "not a model", "no such plan", "max_steps"], strict=True
    ):
        assert text in error
    assert (provider.requests, list(Path().iterdir())) == ([], [])


@pytest.mark.parametrize(
    "flags",
    [
        [],
        ["-m", "noop", "--repeat", 0],
        ["-m", "noop", "-m", "noop"],
        ["-m", "noop", "--budget", "lots"],
        ["-m", "openai:"],
    ],
)
def test_invalid_flags_are_rejected_without_writing(cli, flags):
    assert cli("run", BANK, *flags, status=2).err
    assert list(Path().iterdir()) == []


def test_existing_run_is_not_overwritten(cli):
    cli(*RUN, "-m", "reference")
    assert "already holds a run" in cli(*RUN, "-m", "noop", status=2).err
    assert "Remove those flags" in cli("run", "--resume", "run", "-m", "noop", status=2).err
    assert cli.json("report", "run")["models"][0]["passed"] == 3


def get_total_cost(result):
    return Decimal(result["models"][0]["provider_cost"]) + sum(map(Decimal, result["other_spend"].values()))


@pytest.mark.parametrize("budget", ["0.05", "0.21", "0.50"])
@pytest.mark.slow
def test_budget_includes_judge_and_running_jobs_and_is_resumable(cli, provider, budget):
    flags = ("-m", "openai:careful", "--judge", "openai:judge", "--repeat", 20)
    stopped = cli.json(*RUN, *flags, "--budget", budget, status=3)
    assert get_total_cost(stopped) == len(provider.requests) * COST_PER_CALL
    assert Decimal(budget) - 5 * COST_PER_CALL < get_total_cost(stopped) <= Decimal(budget)
    assert "budget" in cli("run", "--resume", "run", status=3).err
    assert get_total_cost(cli.json("report", "run", status=3)) <= Decimal(budget)
    assert cli.json("run", "--resume", "run", "--budget", 5)["models"][0]["passed"] == 60
    assert len(provider.requests) == 20 * (CAREFUL_CALLS + 1)


@pytest.mark.slow
def test_budget_requires_known_prices(cli, provider):
    assert (
        "needs a price" in cli(*RUN, "-m", "openai:careful", "--judge", "openai:mystery", "--budget", 1, status=2).err
    )
    provider.responder = lambda request: Reply(fields={"usage": None})
    assert "cannot be enforced" in cli(*RUN, "-m", "openai:careful", "--budget", 1, status=3).err
    assert len(provider.requests) == 1
    assert cli.json("run", "--resume", "run", "--budget", "none")["models"][0]["scored"] == 3


@pytest.mark.slow
def test_exhausted_budget_does_not_block_cached_verdicts(cli, provider):
    flags = ("-m", "openai:careful", "--judge", "openai:judge", "--budget", "0.02")
    assert cli.json(*RUN, *flags, status=3)["models"][0]["scored"] == 1
    assert cli.json("score", "run", status=3)["models"][0]["scored"] == 1


def test_offline_agents_ignore_text_reply_mode(cli):
    assert cli.json("run", BANK, "-m", "reference", "--reply-mode", "text")["models"][0]["passed"] == 3
