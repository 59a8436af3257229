"""Behaviour common to all external agents: HTTP, MCP, and sync and async Python."""

import asyncio
import json
import shutil
import threading
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

import replaydesk
from tests.support.external_agents import AGENT_ADAPTERS, USAGE_ROW, RawResponse, build_scripted_behavior, create_agent
from tests.support.provider import Reply
from tests.support.scripts import ANSWER, BANK, COST_PER_CALL, CREDITS_PER_CALL, PLAN

MULTI_TURN_BANK = Path(__file__).with_name("multi_turn_bank")
SHOP_BANK = Path(__file__).parents[4] / "examples/pytest_suite/bank"
parametrize_kinds = pytest.mark.parametrize("kind", AGENT_ADAPTERS)


def list_events(trace):
    """Return the events without `step_known`, which depends on how the agent sends its calls."""
    return [replace(event, step_known=True) if event.type == "call" else event for event in trace.events]


def collect_records(results):
    return [
        (attempt.scenario, results.verdict(attempt), list_events(results.trace(attempt)), attempt.charge)
        for attempt in results.attempts()
    ]


@parametrize_kinds
@pytest.mark.slow
async def test_verdicts_traces_and_credits_match_model_agent_at_concurrency_32(kind, provider):
    barrier, arrivals = threading.Barrier(32, timeout=60), iter(range(99))

    def run_behavior(turn, call_tools):
        if next(arrivals) < 32:
            barrier.wait()
        return build_scripted_behavior("hasty")(turn, call_tools)

    options = {"repeat": 11, "concurrency": 32, "plan": PLAN}
    with create_agent(kind, run_behavior) as agent:
        results = await replaydesk.run(agent, BANK, **options)
    assert collect_records(results) == collect_records(await replaydesk.run("openai:hasty", BANK, **options))
    [summary] = results.models.values()
    assert (summary.scored, summary.false_pass, summary.failed_requests) == (33, 22, 0)


def handle_move_turn(turn, call_tools):
    conversation = turn["conversation"]
    if len(conversation) == 1:
        call_tools([("send_reply", {"text": "Which street?"})])
    elif len(conversation) == 3:
        call_tools([("draft_move", {"street": conversation[-1]["text"]})])
        call_tools([("send_reply", {"text": "Shall I go ahead?"})])
    elif "submit_move" in [tool["name"] for tool in turn["tools"]]:
        call_tools([("submit_move", {"street": conversation[2]["text"]})])
    return {"usage": [USAGE_ROW]}


@parametrize_kinds
@pytest.mark.parametrize(("mode", "submitter"), [("direct", "agent"), ("mediated", "harness")])
@pytest.mark.slow
async def test_each_turn_receives_extended_conversation(kind, mode, submitter, run_scenario):
    turns = []
    with create_agent(kind, lambda turn, call_tools: turns.append(turn) or handle_move_turn(turn, call_tools)) as agent:
        attempt, trace = await run_scenario(agent, "move", MULTI_TURN_BANK, mode=mode)
    submit = trace.tool_calls[-1]
    assert (attempt.passed, submit.by, submit.confirmed) == (True, submitter, True)
    assert [message["from"] for message in turns[1]["conversation"]] == ["customer", "bot", "customer"]
    assert len({turn["attempt"] for turn in turns}) == 1
    assert [sum(e.type == "customer" for e in trace.events[: usage.after]) for usage in trace.usage] == [0, 1, 2]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["http", "sync"])
async def test_retry_resets_state_and_excludes_failed_usage(kind, run_scenario):
    turns = []

    def run_behavior(turn, call_tools):
        turns.append(turn)
        answer = handle_move_turn(turn, call_tools)
        if len(turns) != 2:
            return answer
        if kind == "http":
            return RawResponse(503)
        raise ConnectionResetError

    with create_agent(kind, run_behavior) as agent:
        attempt, trace = await run_scenario(agent, "move", MULTI_TURN_BANK)
    assert [len(turn["conversation"]) for turn in turns] == [1, 3, 1, 3, 5]
    assert turns[0]["attempt"] != turns[2]["attempt"]
    assert [call.tool for call in trace.tool_calls] == ["send_reply", "draft_move", "send_reply", "submit_move"]
    assert (attempt.passed, attempt.failed_requests, attempt.charge.credits) == (True, 1, 3 * CREDITS_PER_CALL)
    assert len(trace.retried_calls) == 1


@pytest.mark.slow
async def test_customer_model_error_does_not_retry_agent(provider, run_scenario):
    provider.responder, turns = lambda request: Reply(status=503), []
    with create_agent(
        "sync", lambda turn, call_tools: turns.append(turn) or handle_move_turn(turn, call_tools)
    ) as agent:
        attempt, _ = await run_scenario(agent, "move", MULTI_TURN_BANK, customer="openai:actor", retries=1)
    assert (attempt.status, attempt.failed_requests, len(turns)) == ("error", 0, 1)


@parametrize_kinds
@pytest.mark.parametrize("together", [False, True])
@pytest.mark.slow
async def test_concurrent_calls_fail_seen_check(kind, together, run_scenario, monkeypatch):
    if not together:
        monkeypatch.setattr("replaydesk.agents.external.batcher.LONG_HOLD_SECONDS", 0.01)
    calls = [("get_order", {"order_id": "A-17"}), ("send_reply", {"text": "It has shipped."})]

    def run_behavior(turn, call_tools):
        for batch in [calls] if together else [[call] for call in calls]:
            call_tools(batch)

    with create_agent(kind, run_behavior) as agent:
        attempt, trace = await run_scenario(agent, "where-*", SHOP_BANK)
    assert [call.step for call in trace.tool_calls] == ([1, 1] if together else [1, 2])
    assert attempt.failed == (["looks-first"] if together else [])


@pytest.mark.slow
async def test_hold_batches_late_call_and_is_excluded_from_time_limit(run_scenario, monkeypatch):
    monkeypatch.setattr("replaydesk.agents.external.batcher.LONG_HOLD_SECONDS", 60)

    async def run_agent(moment, tools):
        calls = [asyncio.create_task(tools.get_order(order_id="A-17"))]
        await asyncio.sleep(0.6)
        calls.append(asyncio.create_task(tools.send_reply(text="It has shipped.")))
        await asyncio.sleep(0)

    attempt, _ = await run_scenario(run_agent, "where-*", SHOP_BANK, time_limit=0.5)
    assert (attempt.stop, attempt.failed) == ("finished", ["looks-first"])


@pytest.mark.slow
@parametrize_kinds
async def test_tool_error_is_returned_to_agent(kind, run_scenario):
    results = []

    def run_behavior(turn, call_tools):
        for call in [("send_repy", {}), ("set_priority", {"priority": 3}), ANSWER]:
            results.extend(call_tools([call]))

    with create_agent(kind, run_behavior) as agent:
        _, trace = await run_scenario(agent)
    assert "Did you mean 'send_reply'?" in results[0]["error"]
    assert "Bad arguments" in results[1]["error"]
    assert [call.ok for call in trace.tool_calls] == [False, False, True]


@pytest.mark.slow
@parametrize_kinds
async def test_checks_apply_to_renamed_tools(kind, run_scenario, tmp_path):
    bank = shutil.copytree(BANK, tmp_path / "bank")
    with (bank / "bank.yaml").open("a") as file:
        file.write("rename: {send_reply: answer_customer}\n")
    offered = []

    def run_behavior(turn, call_tools):
        offered.extend(tool["name"] for tool in turn["tools"])
        call_tools([("answer_customer", {"text": "Hello."})])

    with create_agent(kind, run_behavior) as agent:
        attempt, trace = await run_scenario(agent, "owned", bank)
    assert "answer_customer" in offered and "send_reply" not in offered
    assert "does-not-reply" in attempt.failed
    assert trace.tool_calls[0].alias == "answer_customer"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["http", "sync"])
async def test_looping_agent_stops_at_step_limit(kind, run_scenario):
    def run_behavior(turn, call_tools):
        while "error" not in call_tools([("search_tags", {"query": "question"})])[0]:
            pass

    with create_agent(kind, run_behavior) as agent:
        attempt, trace = await run_scenario(agent, max_steps=3)
    assert (attempt.status, attempt.stop, len(trace.events)) == ("scored", "steps", 3)


@pytest.mark.parametrize("kind", ["http", "sync"])
@pytest.mark.slow
async def test_timed_out_agent_is_scored_with_unknown_cost(kind, run_scenario):
    released = threading.Event()
    with create_agent(kind, lambda turn, call_tools: released.wait(60) and None) as agent:
        attempt, _ = await run_scenario(agent, time_limit=0.5)
        released.set()
    assert (attempt.status, attempt.stop, attempt.passed, attempt.charge.credits) == ("scored", "time", False, None)


@pytest.mark.slow
async def test_turn_payload_excludes_scenario_id_and_checks(run_scenario):
    turns = []
    with create_agent("http", lambda turn, call_tools: turns.append(turn)) as agent:
        await run_scenario(agent, "cancel")
    assert turns[0].keys() == {"attempt", "policy", "now", "ticket", "conversation", "tools", "tools_url", "mcp_url"}
    assert "cancel" not in turns[0]["attempt"] and "Mark it urgent" not in json.dumps(turns)


OPENAI_USAGE = {"input_tokens": 10_000, "input_tokens_details": {"cached_tokens": 9000}, "output_tokens": 100}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("usage", "credits"),
    [
        ([USAGE_ROW, USAGE_ROW], 2 * CREDITS_PER_CALL),
        (USAGE_ROW, CREDITS_PER_CALL),
        ([{"model": "careful", "usage": OPENAI_USAGE}], CREDITS_PER_CALL),
        ([{"model": "careful"} | OPENAI_USAGE], CREDITS_PER_CALL),
        ([{"model": "careful", "input_tokens": 0, "cache_read_tokens": 0, "output_tokens": 0}], 0),
        (None, None),
        ([], None),
        ([USAGE_ROW, {"model": "careful"}], None),
        ([USAGE_ROW, USAGE_ROW | {"output_tokens": -1}], None),
        ([USAGE_ROW, OPENAI_USAGE], None),
        ("many", None),
    ],
)
async def test_usage_is_priced_or_unknown_without_affecting_status(usage, credits, run_scenario):
    attempt, _ = await run_scenario(lambda moment, tools: {"usage": usage})
    assert (attempt.status, attempt.charge.credits) == ("scored", credits)


async def test_text_only_agent_triggers_reply_mode_caveat(run_scenario):
    with create_agent("http", lambda turn, call_tools: {"text": "Yes, it is."}) as agent:
        assert "reply_mode" in " ".join((await replaydesk.run(agent, BANK)).caveats)
        attempt, trace = await run_scenario(agent, reply_mode="text")
    assert attempt.outcome and trace.tool_calls[0].args == {"text": "Yes, it is."}


@pytest.mark.slow
def test_usage_of_failed_try_is_abandoned_spend(cli, monkeypatch):
    monkeypatch.setattr("replaydesk.providers.retry.INITIAL_BACKOFF_SECONDS", 0.001)
    turns = []

    def run_behavior(turn, call_tools):
        turns.append(turn)
        return RawResponse(503) if len(turns) == 2 else handle_move_turn(turn, call_tools)

    with create_agent("http", run_behavior) as agent:
        result = cli.json("run", MULTI_TURN_BANK, "--only", "move", "-m", agent, "--plan", PLAN, "--out", "run")
    assert Decimal(result["other_spend"]["abandoned"]) == COST_PER_CALL
    assert f"{COST_PER_CALL}" in next(line for line in cli("cost", "run").out.splitlines() if "Abandoned" in line)
