"""When tool results are held. The hold exceeds TIMEOUT_SECONDS, so a test that waits for one fails."""

import asyncio
import threading

import pytest

import replaydesk
from tests.harness.agents.external.test_reported_calls import LOOKUP, REPLY, SEEN, build_messages, write_bank
from tests.support.external_agents import create_agent

TIMEOUT_SECONDS = 30


@pytest.fixture
def set_hold(monkeypatch):
    def set_hold_seconds(seconds):
        for name in ("HOLD_SECONDS", "LONG_HOLD_SECONDS"):
            monkeypatch.setattr(f"replaydesk.agents.external.batcher.{name}", seconds)

    return set_hold_seconds


async def list_statuses(agent, **options):
    results = await asyncio.wait_for(replaydesk.run(agent, write_bank(SEEN), **options), TIMEOUT_SECONDS)
    return [results.verdict(attempt).results[0].result for attempt in results.attempts()]


def call_in_sequence(moment, tools):
    tools.call(*LOOKUP)
    tools.call(*REPLY)


async def await_in_sequence(moment, tools):
    await tools.call(*LOOKUP)
    await tools.call(*REPLY)


@pytest.mark.slow
@pytest.mark.parametrize("agent", [call_in_sequence, await_in_sequence])
async def test_calls_that_cannot_overlap_are_not_held(agent, set_hold):
    set_hold(2 * TIMEOUT_SECONDS)
    assert await list_statuses(agent, repeat=8) == ["undecidable"] * 8


def reply_from_timer_thread(moment, tools):
    timer = threading.Timer(0.05, tools.call, REPLY)
    timer.start()
    tools.call(*LOOKUP)
    timer.join()


async def reply_from_delayed_task(moment, tools):
    async def send_reply():
        await asyncio.sleep(0.05)
        await tools.call(*REPLY)

    task = asyncio.create_task(send_reply())
    await tools.call(*LOOKUP)
    await task


@pytest.mark.parametrize("agent", [reply_from_timer_thread, reply_from_delayed_task])
@pytest.mark.slow
async def test_call_is_held_while_another_worker_of_the_agent_runs(agent):
    assert await list_statuses(agent) == ["fail"]


async def test_text_reply_does_not_follow_an_abandoned_call(set_hold):
    set_hold(2 * TIMEOUT_SECONDS)
    tasks = []

    async def run_agent(moment, tools):
        tasks.append(asyncio.create_task(tools.call(*LOOKUP)))
        await asyncio.sleep(0)
        return "It has shipped."

    assert await list_statuses(run_agent, reply_mode="text") == ["fail"]


@pytest.mark.parametrize("kind", ["http", "mcp"])
@pytest.mark.slow
async def test_hold_ends_once_the_agent_reports_its_steps(kind, set_hold):
    set_hold(0.01)

    def run_behavior(turn, call_tools):
        call_tools([LOOKUP])
        call_tools([REPLY])
        set_hold(2 * TIMEOUT_SECONDS)
        return {"messages": build_messages([LOOKUP], [REPLY])}

    with create_agent(kind, run_behavior) as agent:
        assert await list_statuses(agent, repeat=3, concurrency=1) == ["pass"] * 3
