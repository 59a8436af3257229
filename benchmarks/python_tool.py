"""Measure the overhead of a Python tool call, by world size. `python benchmarks/python_tool.py`.

The overhead is the CPU time of `Session.call_tool` over all threads, minus that of the function on plain dicts. Exit
non-zero if a call that only reads costs 0.1 ms, or allocates a tenth of a shallow copy of the largest table.
"""

import asyncio
import inspect
import sys
import time
import tracemalloc
from statistics import median
from types import SimpleNamespace

from shared import print_table

import replaydesk
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Limits
from replaydesk.records.trace import Trace
from replaydesk.simulation.session import Session
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.python_code import resolve_tool
from replaydesk_scenarios.schema import BankConfig, Scenario
from replaydesk_tools.declared import DeclaredTool

MAX_MICROSECONDS, MAX_KIB = 100, 20
RECORD_COUNTS, ROUND_COUNT, CALLS_PER_ROUND = (10, 10_000), 9, 200
ARGUMENTS = {"account_id": "account-7"}


@replaydesk.tool
def read_record(state: replaydesk.State, account_id: str) -> dict:
    return state.world["accounts"][account_id]


@replaydesk.tool
async def read_record_async(state: replaydesk.State, account_id: str) -> dict:
    return state.world["accounts"][account_id]


@replaydesk.tool
def write_record(state: replaydesk.State, account_id: str) -> dict:
    account = state.world["accounts"][account_id]
    account["seats"] += 1
    return account


@replaydesk.tool
async def write_record_async(state: replaydesk.State, account_id: str) -> dict:
    return write_record(state, account_id)


def build_world(record_count: int) -> dict:
    return {"accounts": {f"account-{n}": {"seats": n, "plan": "team", "admins": ["ana"]} for n in range(record_count)}}


def build_session(name: str, record_count: int) -> Session:
    tool = resolve_tool(DeclaredTool(python=f"__main__:{name}"))
    config = ResolvedBankConfig(BankConfig(tools=[tool], world=build_world(record_count)))
    scenario = Scenario.model_validate({"id": "seats", "conversation": [{"from": "customer"}]})
    return Session(Case(scenario, config), AgentSpec(name="noop", model="noop"), Limits(max_steps=10**6), Trace())


async def measure_overhead(function, record_count: int) -> tuple[float, float]:
    """Return the median overhead of a call in microseconds, and the peak KiB that one call allocates."""
    session, state = build_session(function.__name__, record_count), SimpleNamespace(world=build_world(record_count))
    overheads = []
    for _ in range(ROUND_COUNT):
        session.reset_attempt()
        start_time = time.process_time()
        for _ in range(CALLS_PER_ROUND):
            assert (await session.call_tool(function.__name__, ARGUMENTS)).ok
        middle_time = time.process_time()
        for _ in range(CALLS_PER_ROUND):
            if inspect.iscoroutine(result := function(state, **ARGUMENTS)):
                await result
        overheads.append((2 * middle_time - start_time - time.process_time()) / CALLS_PER_ROUND * 1e6)
        await asyncio.sleep(0)
    session.reset_attempt()
    tracemalloc.start()
    await session.call_tool(function.__name__, ARGUMENTS)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return median(overheads), peak_bytes / 1024


async def main() -> None:
    rows, failures = [], []
    for function in (read_record, read_record_async, write_record, write_record_async):
        for record_count in RECORD_COUNTS:
            microseconds, kib = await measure_overhead(function, record_count)
            rows.append([function.__name__, f"{record_count:,}", f"{microseconds:.0f}", f"{kib:.0f}"])
            if function.__name__.startswith("read") and (microseconds >= MAX_MICROSECONDS or kib >= MAX_KIB):
                failures.append(f"{function.__name__} exceeds its limit at {record_count:,} records.")
    print_table(["Tool", "Records", "CPU µs a call", "Peak KiB"], rows)
    sys.exit("\n".join(failures) or 0)


if __name__ == "__main__":
    asyncio.run(main())
