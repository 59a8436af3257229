import asyncio
import random
from decimal import Decimal

import pytest

import replaydesk
from replaydesk.execution.budget import Budget
from replaydesk.execution.scheduler import ConcurrencyLimiter, meter_job, schedule_jobs
from replaydesk.records.provider_errors import BudgetExhaustedError
from replaydesk.records.settings import Settings
from replaydesk.records.usage import UsageOwner
from replaydesk_billing import Call
from tests.support.provider import Reply
from tests.support.scripts import BANK, COST_PER_CALL, PLAN, get_scenario_id, get_scripted_reply

OWNER = UsageOwner("agent", "model")
RUN = ("run", BANK, "--plan", PLAN, "--out", "run")


def build_call(cost):
    return Call("model", None, reported_cost=Decimal(cost))


def sum_spend(result):
    return sum(Decimal(cost or 0) for cost in [result["models"][0]["provider_cost"], *result["other_spend"].values()])


async def simulate_jobs(jobs, limit, max_cost=None):
    """Run `jobs`, each a list of request costs. Return the budget, the peak concurrency and the finished job count."""
    budget, limiter, in_flight, concurrencies, finished = (
        Budget(Settings(bank="").tariff, Decimal(limit)),
        ConcurrencyLimiter(32),
        [],
        [],
        [],
    )

    async def run_job(costs):
        with meter_job(limiter, budget, lambda owner, call: None) as meter:
            try:
                for cost in costs:
                    async with meter.admit_request(OWNER, max_cost and build_call(max_cost)):
                        in_flight.append(cost)
                        concurrencies.append(len(in_flight))
                        for _ in range(1 + cost % 3):
                            await asyncio.sleep(0)
                        in_flight.remove(cost)
                        meter.record_call(OWNER, build_call(cost))
            except BudgetExhaustedError:
                return
            finished.append(costs)

    await asyncio.wait_for(schedule_jobs(jobs, run_job, limiter, budget), 30)
    return budget, max(concurrencies), len(finished)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(10))
async def test_overshoot_is_below_one_request_for_any_bounded_costs(seed):
    rng = random.Random(seed)
    jobs = [[1]] * 20 + [[rng.choice([1, 2, 50, 100]) for _ in range(rng.randint(1, 15))] for _ in range(100)]
    budget, _, _ = await simulate_jobs(jobs, limit := rng.randint(100, 3000), max_cost=100)
    assert "is spent" in budget.stop_reason
    assert budget.spent < limit + 100


@pytest.mark.parametrize("limit", [300, 1000, 3000])
async def test_overshoot_is_below_one_request_when_unbounded_costs_grow(limit):
    budget, _, _ = await simulate_jobs([[1]] * 5 + [list(range(1, 40))] * 100, limit)
    assert limit / 2 < budget.spent < limit + 39


@pytest.mark.slow
async def test_ample_budget_keeps_full_concurrency():
    budget, peak_concurrency, finished_count = await simulate_jobs([[3, 3]] * 100, 100_000, max_cost=10)
    assert (budget.spent, budget.stop_reason, peak_concurrency, finished_count) == (600, None, 32, 100)


async def test_cheap_first_job_does_not_cause_all_later_jobs_to_be_cut_off():
    _, _, finished_count = await simulate_jobs([[1] * 2] + [[1] * 13] * 39, 100, max_cost=2)
    assert finished_count >= 7


@pytest.mark.slow
def test_attempt_is_cut_off_and_its_spend_counts_after_resume(cli, provider):
    def loop_on_cancel(request):
        is_looping = get_scenario_id(request) != "question"
        return Reply([("set_priority", {"priority": "urgent"})]) if is_looping else get_scripted_reply(request)

    provider.responder = loop_on_cancel
    for command, limit in (((*RUN, "-m", "openai:careful"), "0.05"), (("run", "--resume", "run"), "0.12")):
        result = cli.json(*command, "--budget", limit, status=3)
        assert sum_spend(result) == len(provider.requests) * COST_PER_CALL
        assert Decimal(limit) <= sum_spend(result) < Decimal(limit) + COST_PER_CALL


def test_judge_retries_are_admitted_individually(cli, provider):
    provider.responder = lambda request: Reply(text="not JSON")
    flags = ("-m", "reference", "--judge", "openai:judge", "--budget", "0.005")
    assert sum_spend(cli.json(*RUN, *flags, status=3)) == 2 * COST_PER_CALL
    assert len(provider.requests) == 2


@pytest.mark.slow
def test_unusable_response_counts_as_spend(cli, provider):
    provider.responder = lambda request: Reply(fields={"output": None, "choices": None})
    result = cli.json(*RUN, "-m", "openai:careful", "--retries", 0, status=3)
    assert Decimal(result["other_spend"]["abandoned"]) == len(provider.requests) * COST_PER_CALL > 0


@pytest.mark.slow
async def test_usage_reported_by_own_agent_is_admitted_for_each_turn(tmp_path):
    costs = []

    async def answer(moment, tools):
        costs.append(cost := Decimal("0.01") * min(len(costs) + 1, 10))
        await asyncio.sleep(0.001)
        return {"text": "Hi", "usage": [{"model": "m", "provider": "openrouter", "cost": float(cost)}]}

    await replaydesk.run(answer, BANK, repeat=30, budget=2, out=tmp_path / "run")
    assert Decimal("1.8") < sum(costs) < Decimal("2.1")
