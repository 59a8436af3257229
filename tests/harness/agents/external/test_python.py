import asyncio
import sys
import threading
from decimal import Decimal
from pathlib import Path

import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st

import replaydesk
from replaydesk.agents.external.batcher import TurnClosedError
from replaydesk.agents.external.json_copy import normalize_arguments
from replaydesk.records.trace import ToolCall, Trace
from replaydesk.store.codec import decode_record, encode_record
from tests.support.provider import Reply
from tests.support.scripts import BANK

AGENT_SOURCE = 'def handle(moment, tools):\n    print("thinking")\n    tools.send_reply(text="Yes.")\n'


def test_agent_in_working_directory_runs_without_printing_to_stdout(cli):
    Path("my_agent.py").write_text(f'print("loading")\n{AGENT_SOURCE}')
    assert cli.json("run", BANK, "-m", "py:my_agent:handle", "--only", "question")["attempts"][0]["outcome"] is True


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "target", "cause"),
    [
        (AGENT_SOURCE, "py:my_agnet:handle", "no module 'my_agnet'"),
        (AGENT_SOURCE, "py:my_agent:handel", "Did you mean 'handle'?"),
        (AGENT_SOURCE, "py:my_agent", "expected py:module:function"),
        (AGENT_SOURCE, "py:my_agent.py:handle", "expected py:module:function"),
        ("import not_installed", "py:my_agent:handle", "no module 'not_installed'"),
        ("\nraise SystemExit('no key')", "py:my_agent:handle", "SystemExit: no key (my_agent.py:2)"),
        ("def handle(:", "py:my_agent:handle", "SyntaxError"),
        ("handle = 3", "py:my_agent:handle", "two arguments"),
        ("def handle(moment): pass", "py:my_agent:handle", "two arguments"),
    ],
)
def test_invalid_target_is_rejected_before_run_is_created(source, target, cause, cli):
    Path("my_agent.py").write_text(source)
    assert cause in cli("run", BANK, "-m", target, "--out", "run", status=2).err
    assert not Path("run").exists()


@pytest.mark.slow
@pytest.mark.parametrize("package", ["billing", "harness", "scenarios", "tools_mock", "common"])
def test_agent_imports_user_package_with_common_name(package, cli):
    Path(package).mkdir()
    Path(package, "__init__.py").write_text(AGENT_SOURCE)
    Path("my_agent.py").write_text(f"from {package} import handle")
    assert cli.json("run", BANK, "-m", "py:my_agent:handle", "--only", "question")["attempts"][0]["outcome"] is True


LAZY_IMPORT_SOURCE = """
def handle(moment, tools):
    import reply_templates
    print("thinking")
    tools.send_reply(text=reply_templates.REPLY)
"""


@pytest.mark.slow
@pytest.mark.parametrize("working_directory", [".", "subdirectory"])
async def test_agent_imports_sibling_lazily_and_interpreter_state_is_restored(
    working_directory, run_scenario, monkeypatch, capsys
):
    Path("replaydesk.toml").touch()
    Path("my_agent.py").write_text(LAZY_IMPORT_SOURCE)
    Path("reply_templates.py").write_text('REPLY = "Yes."')
    Path("subdirectory").mkdir()
    monkeypatch.chdir(working_directory)
    original_path, original_stdout = list(sys.path), sys.stdout
    attempt, trace = await run_scenario("py:my_agent:handle")
    assert (attempt.stop, trace.tool_calls[0].args) == ("finished", {"text": "Yes."})
    assert sys.path == original_path and sys.stdout is original_stdout
    output = capsys.readouterr()
    assert output.out == "" and "thinking" in output.err


@pytest.mark.parametrize("source", ["raise ValueError", "handle = 3"])
async def test_interpreter_state_is_restored_after_invalid_target(source):
    Path("my_agent.py").write_text(source)
    original_path, original_stdout = list(sys.path), sys.stdout
    with pytest.raises(replaydesk.InputError):
        await replaydesk.run("py:my_agent:handle", BANK)
    assert sys.path == original_path and sys.stdout is original_stdout


async def test_interpreter_state_is_restored_after_cancellation():
    Path("my_agent.py").write_text(
        "import asyncio\nasync def handle(moment, tools):\n    import turn_started\n    await asyncio.Event().wait()"
    )
    Path("turn_started.py").touch()
    original_path, original_stdout = list(sys.path), sys.stdout
    task = asyncio.create_task(replaydesk.run("py:my_agent:handle", BANK))
    while "turn_started" not in sys.modules and not task.done():
        await asyncio.sleep(0.01)
    assert task.cancel()
    await asyncio.wait([task])
    assert sys.path == original_path and sys.stdout is original_stdout


def test_directory_named_scenarios_does_not_affect_import(cli):
    Path("scenarios").mkdir()
    Path("my_agent.py").write_text(AGENT_SOURCE)
    assert cli.json("run", BANK, "-m", "py:my_agent:handle")["models"][0]["scored"] == 3


@pytest.mark.slow
async def test_timed_out_thread_cannot_modify_next_attempt():
    resume_event, call_finished, errors = threading.Event(), threading.Event(), []

    def run_agent(moment, tools):
        if "T-100" not in str(moment["conversation"]):
            resume_event.set()
            return call_finished.wait(60) and None
        resume_event.wait(60)
        try:
            tools.send_reply(text="Too late.")
        except BaseException as error:
            errors.append(type(error))
        return call_finished.set()

    results = await replaydesk.run(run_agent, replaydesk.load_bank(BANK, "orders"), concurrency=1, time_limit=0.3)
    assert await asyncio.to_thread(call_finished.wait, 60) and errors == [TurnClosedError]
    assert [results.trace(attempt).events for attempt in results.attempts()] == [[], []]


@pytest.mark.slow
async def test_async_agent_is_cancelled_at_time_limit_and_its_calls_are_scored(run_scenario):
    cancelled = asyncio.Event()

    async def run_agent(moment, tools):
        await tools.send_reply(text="Yes.")
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    attempt, _ = await run_scenario(run_agent, time_limit=0.3)
    await asyncio.wait_for(cancelled.wait(), 60)
    assert (attempt.stop, attempt.outcome) == ("time", True)


@pytest.mark.slow
@pytest.mark.parametrize("error", [KeyError("sku"), SystemExit(1), StopIteration(), asyncio.CancelledError()])
async def test_agent_exception_is_scored_as_crash(error, run_scenario):
    def run_agent(moment, tools):
        tools.send_reply(text="Hello.")
        raise error

    attempt, _ = await run_scenario(run_agent, "owned")
    assert (attempt.status, attempt.stop, attempt.fatal, attempt.charge.credits) == ("scored", "crashed", True, None)
    assert type(error).__name__ in attempt.error and "test_python.py:" in attempt.error


@pytest.mark.parametrize(
    ("reply", "request_count"), [(Reply(status=503), 2), (Reply(reset=True), 2), (Reply(status=401), 1)]
)
@pytest.mark.slow
async def test_agent_provider_error_is_not_scored(reply, request_count, provider, run_scenario):
    provider.responder = lambda request: reply

    async def run_agent(moment, tools):
        try:
            async with openai.AsyncOpenAI(max_retries=0) as client:
                await client.responses.create(model="careful", input="Hello.")
        except openai.OpenAIError as error:
            raise RuntimeError("as a framework would wrap it") from error

    attempt, _ = await run_scenario(run_agent, retries=1)
    assert (attempt.status, len(provider.requests)) == ("error", request_count)


async def test_agent_can_raise_transient(run_scenario):
    def run_agent(moment, tools):
        raise replaydesk.Transient("the index is down")

    attempt, _ = await run_scenario(run_agent, retries=0)
    assert (attempt.status, attempt.error) == ("error", "the index is down")


async def test_agent_mutations_do_not_affect_trace_or_next_attempt():
    observed = []

    def run_agent(moment, tools):
        order, tags = tools.get_order(order_id="T-100"), ["question"]
        observed.append((order["status"], len(moment["conversation"]), len(moment["tools"])))
        tools.add_tags(tags=tags)
        for container in (order, tags, moment["conversation"], moment["tools"]):
            container.clear()

    results = await replaydesk.run(run_agent, replaydesk.load_bank(BANK, "cancel"), repeat=2, concurrency=1)
    lookup, tagging = results.trace(next(results.attempts())).tool_calls
    assert observed[0] == observed[1] and (lookup.result["id"], tagging.args) == ("T-100", {"tags": ["question"]})


@pytest.mark.slow
async def test_callable_returning_awaitable_is_awaited(run_scenario):
    class Bot:
        async def __call__(self, moment, tools):
            await tools.send_reply(text="Yes.")

    for agent in (Bot(), lambda moment, tools: Bot()(moment, tools)):
        assert (await run_scenario(agent))[0].outcome is True


def test_normalize_arguments_converts_common_python_types():
    assert normalize_arguments({"tags": {"a"}, "amount": Decimal("38.50"), 1: (2,)}) == {
        "tags": ["a"],
        "amount": 38.5,
        "1": [2],
    }


SCALARS = st.one_of(st.integers(), st.floats(), st.text(st.characters()), st.binary(), st.dates(), st.builds(object))


@given(st.recursive(SCALARS, lambda inner: st.lists(inner) | st.dictionaries(SCALARS, inner), max_leaves=6))
@pytest.mark.slow
def test_normalized_arguments_round_trip_through_codec(arguments):
    trace = Trace([ToolCall("send_reply", normalize_arguments(arguments))])
    assert decode_record(Trace, encode_record(trace)) == trace
