"""Runs each example in a subprocess, and `scenario_tests` in a separate pytest process."""

import asyncio
import re
import shutil
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

import replaydesk
from tests.support.scripts import BANK, CAREFUL_CALLS, CREDITS_PER_CALL, PLAN

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"


@pytest.fixture(autouse=True)
def _isolate_working_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


@asynccontextmanager
async def start_example(example, *args):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    with subprocess.Popen([sys.executable, EXAMPLES / example, str(port), *args]) as process:
        try:
            while True:
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                assert process.poll() is None
                await asyncio.sleep(0.02)
            yield f"http://127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.mark.parametrize("example", ["http_agent.py", "mcp_agent.py"])
async def test_example_escalates_every_ticket(example):
    async with start_example(example) as url:
        results = await replaydesk.run(url, BANK, retries=0)
    calls = [[(call.tool, call.ok) for call in results.trace(attempt).tool_calls] for attempt in results.attempts()]
    assert calls == [[("add_internal_note", True), ("send_reply", True)]] * 3


def test_documented_example_matches_http_agent_source():
    documented_source = re.search(r"```python\n(.*?)```", (ROOT / "docs/own-agent.md").read_text(), re.DOTALL)[1]
    assert (EXAMPLES / "http_agent.py").read_text().endswith(documented_source)


async def test_openai_agents_sdk_example_is_scored_and_priced_over_mcp(provider):
    async with start_example("openai_agents_sdk.py", "careful") as url:
        results = await replaydesk.run({"sdk": url}, BANK, plan=PLAN, retries=0)
    summary = results.models["sdk"]
    assert (summary.passed.hits, summary.charge.credits) == (3, CAREFUL_CALLS * CREDITS_PER_CALL)


def run_pytest(*args):
    command = [sys.executable, "-m", "pytest", "-p", "no:asyncio", "-p", "no:hypothesispytest", "-rA", *args]
    return subprocess.run(command, capture_output=True, text=True, timeout=120).stdout


SUITE = """
from replaydesk import scenario_tests

def always_reply(moment, tools):
    with open("call_log", "a") as call_log:
        call_log.write("x")
    tools.send_reply(text="It is on its way.")

def raise_connection_error(moment, tools):
    raise ConnectionError("the model is down")

def raise_key_error(moment, tools):
    tools.add_internal_note(text="green")
    raise KeyError("sku")

test_always_reply = scenario_tests(always_reply, "bank")
test_connection_error = scenario_tests(raise_connection_error, "bank", only="colleague-*", retries=0)
test_key_error = scenario_tests(raise_key_error, "bank", only="colleague-*")
"""


def test_example_suite_passes_and_failures_report_checks_with_evidence():
    shutil.copytree(EXAMPLES / "pytest_suite", ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    Path("test_more.py").write_text(SUITE)
    report = run_pytest("-k", "not (always_reply and where)")
    assert "3 failed, 2 passed, 1 deselected" in report
    assert Path("call_log").read_text() == "x"
    for expected_text in (
        "PASSED test_shop_agent.py::test_shop[where-is-my-order]",
        "failed does-not-reply, tells-the-colleague",
        "✗ does-not-reply (fatal)",
        'observed: send_reply {"text":"It is on its way."}',
        "no verdict (ConnectionError: the model is down",
        "KeyError: 'sku'",
    ):
        assert expected_text in report
