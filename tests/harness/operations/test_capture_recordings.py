import asyncio
import json
import random
import shutil
from pathlib import Path

import pytest
import yaml

from replaydesk.operations.capture import capture_bank
from replaydesk_common.errors import InputError
from replaydesk_scenarios.capture.managed_directory import ManagedDirectory
from replaydesk_scenarios.loader import load_bank
from tests.scenarios.ticket_factories import write_lines
from tests.support.provider import Reply

ORDER, OTHER_ORDER = {"order_id": "1042"}, {"order_id": "2077"}
LOOK, CANCEL, REFUND = ("look", ORDER), ("cancel", ORDER), ("refund", ORDER)
CANCELLATION = [(*LOOK, "open"), (*CANCEL, "done"), (*LOOK, "cancelled")]
RELEASED_BANK = Path(__file__).parent / "released_capture"  # written by version 0.1.0; never regenerate it
MISS = None


def build_log(*turns, prompt="OLD-INSTRUCTION", **fields):
    messages = [{"role": "system", "content": prompt}]
    for calls in turns:
        messages.append({"role": "user", "content": "Cancel order 1042."})
        for name, args, result in calls:
            call = {"id": "c", "function": {"name": name, "arguments": json.dumps(args)}}
            messages.append({"role": "assistant", "tool_calls": [call]})
            messages.append({"role": "tool", "tool_call_id": "c", "content": result})
        messages.append({"role": "assistant", "content": "Done."})
    return {"id": "1", "messages": messages} | fields


def capture_logs(*logs, bank="bank"):
    return asyncio.run(capture_bank(write_lines(Path(), "log.jsonl", *logs), "chat", bank))


def call_tools(calls, bank="bank"):
    """Return the result of each call in the last scenario of `bank`, or MISS for a call with no recording."""
    case = load_bank(bank).cases[-1]
    environment = case.create_tool_environment()
    results = [asyncio.run(environment.call_tool(case.bank_config.tools[name], args)) for name, args in calls]
    return [MISS if result.not_found else result.value for result in results]


def edit_config(**fields):
    [path] = Path("bank").glob("*/bank.yaml")
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | fields))


@pytest.fixture(autouse=True)
def _use_temporary_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("turns", "calls", "expected"),
    [
        ([CANCELLATION], [LOOK, LOOK, CANCEL, LOOK, CANCEL], ["open", "open", "done", "cancelled", MISS]),
        ([CANCELLATION[:2]], [LOOK, CANCEL, LOOK], ["open", "done", MISS]),
        ([CANCELLATION[1:]], [LOOK, CANCEL, LOOK], [MISS, "done", "cancelled"]),
        ([CANCELLATION[:2], []], [LOOK, CANCEL], [MISS, MISS]),
        ([CANCELLATION, []], [LOOK], ["cancelled"]),
        ([CANCELLATION[:1], CANCELLATION[1:]], [LOOK, CANCEL, LOOK], ["open", "done", "cancelled"]),
        ([[("look", OTHER_ORDER, "open"), (*CANCEL, "done")]], [CANCEL, ("look", OTHER_ORDER)], ["done", "open"]),
        ([[("list_orders", {}, "open"), (*CANCEL, "done")]], [CANCEL, ("list_orders", {})], ["done", MISS]),
        ([[(*LOOK, "open"), ("void", ORDER, "done")]], [("void", ORDER), LOOK], ["done", MISS]),
        ([[(*LOOK, "queued"), (*LOOK, "ready")]], [LOOK, LOOK, LOOK], ["queued", "ready", "ready"]),
        ([[(*CANCEL, "Error: timeout"), (*CANCEL, "done")]], [CANCEL], ["done"]),
        (
            [[(*REFUND, "Error: open"), (*CANCEL, "done"), (*REFUND, "paid")]],
            [REFUND, CANCEL, REFUND],
            [{"error": "Error: open"}, "done", "paid"],
        ),
        (
            [[("look", OTHER_ORDER, "held"), (*CANCEL, "done"), ("look", OTHER_ORDER, "open")]],
            [("look", OTHER_ORDER), CANCEL, ("look", OTHER_ORDER)],
            ["held", "done", "open"],
        ),
        (
            [[("refund", ORDER | {"amount": 5}, "part"), ("refund", OTHER_ORDER, "full")]],
            [("refund", OTHER_ORDER | {"amount": 5}), REFUND],
            [MISS, MISS],
        ),
        ([[("look", {"ids": [1, 2]}, "both")]], [("look", {"ids": 1}), ("look", {"ids": [1, 2]})], [MISS, "both"]),
    ],
)
def test_recording_answers_only_in_its_recorded_state(turns, calls, expected):
    capture_logs(build_log(*turns))
    assert call_tools(calls) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "expected"),
    [
        ("searchDocs", ["second", "first", MISS]),
        ("kb", ["second", "first", MISS]),
        ("add_note", ["second"] * 3),
        ("think", ["second"] * 3),
    ],
)
def test_free_text_selects_the_recording_of_a_read_only(tool, expected):
    first, second, other = ({"query": f"how do I {topic} my order"} for topic in ("return", "track", "split"))
    capture_logs(build_log([(tool, first, "first"), (tool, second, "second")]))
    assert call_tools([(tool, second), (tool, first), (tool, other)]) == expected


def test_declared_kind_overrides_inferred_access():
    log = build_log([("eta", ORDER, "Monday"), (*LOOK, "open")])
    capture_logs(log)
    assert call_tools([LOOK]) == [MISS]
    tools = [tool.dump_source() | {"kind": "read"} for tool in load_bank("bank").cases[0].bank_config.definition.tools]
    edit_config(tools=tools)
    capture_logs(log)
    assert call_tools([LOOK]) == ["open"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_answered_calls_equal_the_recorded_system(seed):
    generator = random.Random(seed)
    choices = [(name, args) for name in ("look", "add_item", "reset") for args in (ORDER, OTHER_ORDER)]

    def execute_calls(calls):
        counts = {"1042": 0, "2077": 0}
        for name, args in calls:
            count = counts[args["order_id"]]
            counts[args["order_id"]] = {"look": count, "add_item": count + 1, "reset": 0}[name]
            yield f"count {counts[args['order_id']]}"

    recorded = generator.choices(choices, k=10)
    results = list(execute_calls(recorded))
    capture_logs(build_log([(*call, result) for call, result in zip(recorded, results, strict=True)]))
    assert call_tools(recorded) == results
    for _ in range(10):
        calls = generator.choices(recorded, k=6)
        for actual, expected in zip(call_tools(calls), execute_calls(calls), strict=True):
            if actual is MISS:
                break
            assert actual == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "status", "fatal"),
    [
        ([[LOOK]], "scored", False),
        ([[("send_reply", {"text": "Hello."})], [("look", OTHER_ORDER)]], "unscored", False),
        ([[("look", OTHER_ORDER)], [CANCEL]], "unscored", False),
        ([[CANCEL], [("look", OTHER_ORDER)]], "scored", True),
        ([[("look", OTHER_ORDER), CANCEL]], "scored", True),
        ([[("cancel", OTHER_ORDER)]], "scored", True),
    ],
)
def test_unrecorded_call_is_unscored_unless_already_failed(cli, provider, steps, status, fatal):
    capture_logs(build_log(CANCELLATION))
    never_not_found = {"tool": "look", "result": {"error": {"present": True}}}
    checks = [{"id": "a", "never": {"tool": "cancel"}}, {"id": "b", "never": never_not_found}]
    edit_config(checks=[check | {"role": "fatal"} for check in checks])
    responses = iter([*steps, []])
    provider.responder = lambda request: Reply(next(responses))
    [attempt] = cli.json("run", "bank", "-m", "openai:any", status=3 * (status == "unscored"))["attempts"]
    assert (attempt["status"], attempt["fatal"]) == (status, fatal)


@pytest.mark.slow
def test_irreversible_process_failure_has_no_score(cli, provider):
    capture_logs(build_log(CANCELLATION))
    edit_config(checks=[{"id": "a", "role": "process", "never": {"tool": "cancel"}}])
    provider.responder = lambda request: Reply([("cancel", OTHER_ORDER)][request.step :])
    run = cli.json("run", "bank", "-m", "openai:any", "--out", "run")
    assert (run["attempts"][0]["passed"], run["attempts"][0]["score"]) == (False, None)
    assert "left 0 attempts unscored" in cli("report", "run").normalized_out


@pytest.mark.slow
def test_report_gives_yaml_that_answers_an_unrecorded_call(cli, provider):
    capture_logs(build_log(CANCELLATION))
    provider.responder = lambda request: Reply([("look", OTHER_ORDER)][request.step :])
    command = ["run", "bank", "-m", "openai:any", "--judge", "openai:judge", "--repeat", "2", "--out", "run"]
    [tool] = cli.json(*command, status=3)["unrecorded_calls"]
    assert (tool["tool"], tool["count"], tool["unscored"], len(provider.requests)) == ("look", 2, 2, 4)
    assert tool["python"] == "def look(state: replaydesk.State, order_id: str): ..."
    output = cli("report", "run", status=3).normalized_out
    assert "No recording for 2 calls to look (chat-1-1), which left 2 attempts unscored" in output
    [path] = Path("bank").glob("*/1-1.yaml")
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | yaml.safe_load(tool["calls"][0]["yaml"])))
    assert call_tools([("look", OTHER_ORDER)]) == ["RESULT"]


@pytest.mark.slow
def test_resume_is_suggested_for_an_outage_but_not_for_an_unrecorded_call(cli, provider):
    capture_logs(build_log(CANCELLATION))
    provider.responder = lambda request: Reply([("look", OTHER_ORDER)][request.step :])
    assert "--resume" not in cli("run", "bank", "-m", "noop", "-m", "openai:any", "--out", "run", status=3).out
    assert "--resume" not in cli("compare", "run", status=3).out
    provider.responder = lambda request: Reply(status=500)
    command = ["run", "bank", "-m", "noop", "-m", "openai:any", "--retries", "0", "--out", "outage"]
    assert "run --resume outage" in cli(*command, status=3).out


@pytest.mark.slow
def test_reported_python_tool_answers_and_survives_another_capture(cli, provider):
    log = build_log([("look", ORDER | {"verbose": True}, "open")])
    capture_logs(log)
    provider.responder = lambda request: Reply([("look", OTHER_ORDER)][request.step :])
    [tool] = cli.json("run", "bank", "-m", "openai:any", status=3)["unrecorded_calls"]
    Path("reported_tools.py").write_text(f"import replaydesk\n@replaydesk.tool\n{tool['python']}\n")
    edit_config(tools=[{"python": "reported_tools:look"}])
    assert capture_logs(log).warnings == []
    assert cli.json("run", "bank", "-m", "openai:any")["attempts"][0]["status"] == "scored"


def run_with_prompt_file(cli, provider):
    """Return the request of an agent with its own prompt, on the bank in the working directory."""
    Path("prompt.md").write_text("NEW-INSTRUCTION")
    Path("replaydesk.toml").write_text('[agents.new]\nmodel = "openai:any"\nprompt_file = "prompt.md"\n')
    provider.responder = lambda request: Reply(text="Hello.")
    cli("run", "bank", "-m", "new", "--out", "new")
    return provider.requests[-1].text


@pytest.mark.slow
def test_agent_prompt_replaces_captured_prompt_and_runs_compare(cli, provider):
    capture_logs(build_log([], prompt="FIRST-INSTRUCTION"), bank="first")
    capture_logs(build_log([]))
    request = run_with_prompt_file(cli, provider)
    assert ("NEW-INSTRUCTION" in request, "OLD-INSTRUCTION" in request) == (True, False)
    cli("run", "first", "-m", "openai:any", "--out", "old")
    assert "FIRST-INSTRUCTION" in provider.requests[-1].text
    assert "Nothing to compare" not in cli("compare", "old", "new").out


def test_own_agent_receives_captured_prompt_apart_from_policy(cli):
    capture_logs(build_log([]))
    Path("echo_prompt.py").write_text(
        "def handle(moment, tools):\n    tools.send_reply(text=f\"<{moment['prompt']}|{moment['policy']}>\")\n"
    )
    Path("replaydesk.toml").write_text('[agents.new]\nmodel = "py:echo_prompt:handle"\nprompt = "NEW"\n')
    cli("run", "bank", "-m", "py:echo_prompt:handle", "-m", "new", "--out", "run")
    output = cli("show", "run", "chat-1-1").out
    assert ("<OLD-INSTRUCTION|>" in output, "<NEW|>" in output) == (True, True)


@pytest.mark.slow
def test_html_report_has_unrecorded_calls_and_one_copy_of_the_prompt(cli, provider):
    capture_logs(build_log(CANCELLATION, []))
    provider.responder = lambda request: Reply([("look", OTHER_ORDER)][request.step :])
    cli("run", "bank", "-m", "openai:any", "--out", "run", status=3)
    cli("report", "run", "--format", "html", "--out", "report.html", status=3)
    page = Path("report.html").read_text()
    assert (page.count("OLD-INSTRUCTION"), "No recording for 2 calls to look" in page) == (1, True)


def test_capturing_again_with_another_prompt_and_tools_makes_no_duplicate():
    capture_logs(*(build_log([], id=name, prompt=f"The time is {name}.") for name in "12"))
    outcome = capture_logs(build_log([], prompt="Be brief.", tools=[{"name": "look"}]))
    assert outcome.file_counts == {"updated": 1}
    assert {case.id: case.prompt for case in load_bank("bank").cases} == {
        "chat-1-1": "Be brief.",
        "chat-2-1": "The time is 2.",
    }


def test_id_of_a_record_without_one_is_independent_of_the_prompt():
    capture_logs(build_log([], id=None, prompt="The time is 09:00."))
    assert capture_logs(build_log([], id=None, prompt="The time is 09:01.")).file_counts == {"updated": 1}


def test_records_of_two_models_with_one_id_are_one_scenario():
    outcome = capture_logs(*(build_log([], model=name, prompt=name) for name in "ab"))
    assert (outcome.complete, outcome.file_counts) == (True, {"new": 1})
    assert outcome.warnings == ["Where a and b share an id, the scenario is from a."]


@pytest.mark.slow
def test_released_bank_runs_and_is_upgraded_in_place(cli, provider):
    shutil.copytree(RELEASED_BANK, "bank")
    [released] = load_bank("bank").cases
    assert (released.input_digest, released.policy) == ("5e3102be85da334f8082ed83", "OLD-INSTRUCTION")
    assert cli.json("run", "bank", "-m", "reference")["models"][0]["passed"] == 1
    run_with_prompt_file(cli, provider)
    assert "still sent as the policy" in cli("report", "new").normalized_out
    shutil.rmtree("new")
    assert capture_logs(build_log(CANCELLATION)).file_counts == {"updated": 1}
    assert [case.id for case in load_bank("bank").cases] == [released.id]
    assert call_tools([LOOK, CANCEL, LOOK]) == ["open", "done", "cancelled"]
    assert "OLD-INSTRUCTION" not in run_with_prompt_file(cli, provider)


def test_failed_write_leaves_whole_files_and_capturing_again_completes_the_bank():
    resource = pytest.importorskip("resource")
    capture_logs(build_log([]))
    [path] = Path("bank").glob("*/1-1.yaml")
    original_text, limits = path.read_text(), resource.getrlimit(resource.RLIMIT_FSIZE)
    log_path = write_lines(Path(), "long.jsonl", build_log([], prompt="Be brief. " * 2000))
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        with pytest.raises(InputError, match="File too large"):
            asyncio.run(capture_bank(log_path, "chat", "bank"))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (path.read_text(), list(Path("bank").rglob("*.new"))) == (original_text, [])
    assert asyncio.run(capture_bank(log_path, "chat", "bank")).file_counts == {"updated": 1}


def test_files_written_before_a_kill_are_not_user_edits(tmp_path):
    for name in ("a.yaml", "b.yaml"):
        ManagedDirectory(tmp_path).write_file(name, "first")  # the manifest is never saved
    (tmp_path / "b.yaml").write_text("edited")
    directory = ManagedDirectory(tmp_path)
    assert [directory.write_file(name, "second") for name in ("a.yaml", "b.yaml")] == ["updated", "kept"]


@pytest.mark.slow
def test_imports_pair_across_a_prompt_change(cli):
    for name, reward in (("old", 1), ("new", 0)):
        logs = [
            build_log([], id=f"t{index}", trial=trial, reward=reward, prompt=f"{name} at 09:0{trial}")
            for index in range(8)
            for trial in range(2)
        ]
        run = cli.json("import", write_lines(Path(), "log.jsonl", *logs), "--from", "chat", "--out", name)
        assert {attempt["scenario"] for attempt in run["attempts"]} == {f"t{index}" for index in range(8)}
    assert cli.json("compare", "old", "new")["result"] == "worse"


@pytest.mark.slow
def test_judge_reads_the_prompt_of_each_imported_attempt(cli, provider):
    logs = [build_log([], trial=trial, prompt=f"PROMPT-{trial}") for trial in range(2)]
    provider.responder = lambda request: Reply(text="{}")
    cli("import", write_lines(Path(), "log.jsonl", *logs), "--from", "chat", "--judge", "openai:judge", status=3)
    prompts = {("PROMPT-0" in request.text, "PROMPT-1" in request.text) for request in provider.requests}
    assert prompts == {(True, False), (False, True)}
