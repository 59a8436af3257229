"""Tools and checks written in Python, through the commands."""

import io
import json
import sys
from pathlib import Path

import pytest

import replaydesk
from tests.support.external_agents import AGENT_ADAPTERS, create_agent
from tests.support.provider import Reply

pytestmark = pytest.mark.slow

EXTENSIONS = '''
from __future__ import annotations
import asyncio, datetime, enum, threading
from decimal import Decimal
from typing import Annotated
from pydantic import BaseModel, Field
import replaydesk

SEAT_PRICE = 6
BARRIER = threading.Barrier(4)

class Tier(enum.Enum):
    BASIC = "basic"
    PRO = "pro"

class Contact(BaseModel):
    title: str

@replaydesk.tool
def add_seats(state: replaydesk.State, account_id: str, seat_count: int) -> dict:
    """Add seats to an account."""
    print("adding seats")
    state.world["accounts"]["acme"]["seats"] += seat_count
    if account_id == "bug":
        raise ZeroDivisionError("no seats")
    if account_id != "acme":
        raise replaydesk.ToolError(f"no account {account_id}")
    return {"amount": Decimal("1.00") * SEAT_PRICE * seat_count, "account": state.world["accounts"]["acme"]}

@replaydesk.tool
async def schedule(
    on: datetime.date, tier: Tier, contact: Contact, schema: Annotated[int | None, Field(description="Id.")] = None
):
    await asyncio.sleep(0)
    return [on + datetime.timedelta(1), tier.name, contact, schema]

@replaydesk.tool(timeout=0.05)
def hang():
    threading.Event().wait(1)

@replaydesk.tool(timeout=0.05)
async def hang_async():
    await asyncio.sleep(60)

@replaydesk.tool
async def raise_cancelled():
    raise asyncio.CancelledError

@replaydesk.tool
def exit_process():
    raise SystemExit(0)

@replaydesk.tool
def return_object():
    return object()

@replaydesk.tool
def wait_for_peers():
    BARRIER.wait(5)

@replaydesk.tool
def untyped(account_id): ...

@replaydesk.check
def quotes_the_charge(context: replaydesk.CheckContext):
    """The reply quotes the charge."""
    amounts = [call.result["amount"] for call in context.calls if call.tool == "add_seats" and call.ok]
    assert context.replies == [f"${amounts[-1]}"], f"expected ${amounts[-1]}"
    seats = [state.world["accounts"]["acme"]["seats"] for state in (context.before, context.after)]
    return seats == [3, 10] and context.scenario.id == "seats"

@replaydesk.check
def evaluate_reply(context):
    return {"true": True, "false": False, "none": None, "text": "no"}[context.replies[0]]

@replaydesk.check
def mutate_context(context):
    context.calls[-1].args.clear()
    context.before.world["accounts"]["acme"].clear()
    context.scenario.conversation.clear()
    return True

@replaydesk.check
async def async_check(context): ...

def undecorated(context):
    raise SystemExit("called")
'''
QUOTE_CHECK = {"id": "quote", "role": "fatal", "python": "seat_extensions:quotes_the_charge"}
SEATS_CHECK = {"id": "seats", "role": "outcome", "state": {"world.accounts.acme.seats": 10}}
ADD_SEATS = {"add_seats": {"account_id": "acme", "seat_count": 7}}
REFERENCE = [ADD_SEATS, {"send_reply": {"text": "$42.00"}}]
TEXT_HAS_AMOUNT = {"tool": "send_reply", "args": {"text": {"contains": {"from": "calls.add_seats.result.amount"}}}}


def build_reply(text):
    return {"send_reply": {"text": text}}


def write_bank(checks, steps=REFERENCE, tools=("add_seats",)):
    Path("seat_extensions.py").write_text(EXTENSIONS)
    Path("bank").mkdir(exist_ok=True)
    config = {
        "builtin_tools": ["send_reply"],
        "tools": [{"python": f"seat_extensions:{name}"} for name in tools],
        "world": {"accounts": {"acme": {"seats": 3}}},
    }
    scenario = {"id": "seats", "conversation": [{"from": "customer", "text": "7 seats"}], "checks": checks}
    Path("bank/bank.yaml").write_text(json.dumps(config))
    Path("bank/seats.yaml").write_text(json.dumps(scenario | {"reference": steps}))


def edit_extensions(old, new):
    assert old in EXTENSIONS
    Path("seat_extensions.py").write_text(EXTENSIONS.replace(old, new))


def run_reference(cli, *args, status=0, out="run"):
    """Return the trace and verdict of the last attempt."""
    cli.json("run", "bank", "-m", "reference", "--out", out, *args, status=status)
    results = replaydesk.load_run(out)
    attempt = list(results.attempts())[-1]
    return results.trace(attempt), results.verdict(attempt)


def test_failed_call_is_undone_and_attempts_are_isolated(cli):
    invalid_arguments = [{"account_id": "other", "seat_count": 1}, {"account_id": "acme", "seat_count": "many"}, {}]
    steps = [*({"add_seats": args} for args in invalid_arguments), ADD_SEATS, build_reply("$42.00")]
    write_bank([QUOTE_CHECK, SEATS_CHECK], steps)
    trace, verdict = run_reference(cli, "--repeat", 3)
    rejected, invalid, empty, added, _ = trace.tool_calls
    assert (rejected.result, rejected.changed) == ({"error": "no account other"}, [])
    assert "seat_count: 'many' is not of type 'integer'" in invalid.result["error"] and not empty.ok
    assert added.result == {"amount": "42.00", "account": {"seats": 10}}
    assert (added.changed, added.kind, verdict.passed) == (["world.accounts"], "write", True)


def test_model_is_offered_the_signature_and_arguments_are_parsed(cli, provider):
    write_bank([SEATS_CHECK], [], ["add_seats", "schedule"])
    arguments = {"on": "2030-01-31", "tier": "pro", "contact": {"title": "CFO"}, "schema": 7.0}
    provider.responder = lambda request: Reply([("schedule", arguments)][request.step :])
    cli("run", "bank", "-m", "openai:any")
    _, add_seats, schedule = provider.requests[0].body["tools"]
    assert add_seats["description"] == "Add seats to an account."
    assert add_seats["parameters"] == {
        "type": "object",
        "properties": {"account_id": {"type": "string"}, "seat_count": {"type": "integer"}},
        "required": ["account_id", "seat_count"],
        "additionalProperties": False,
    }
    properties = schedule["parameters"]["properties"]
    assert (properties["tier"]["enum"], properties["schema"]["description"]) == (["basic", "pro"], "Id.")
    assert properties["contact"]["properties"] == {"title": {"type": "string"}}
    assert json.loads(provider.requests[1].history[-1]["output"]) == ["2030-02-01", "PRO", {"title": "CFO"}, 7]


@pytest.mark.parametrize(
    ("name", "args", "expected_error"),
    [
        ("add_seats", {"account_id": "bug", "seat_count": 1}, 'in add_seats\n    raise ZeroDivisionError("no seats")'),
        ("hang", {}, "exceeded its timeout of 0.05 s"),
        ("hang_async", {}, "exceeded its timeout of 0.05 s"),
        ("raise_cancelled", {}, "CancelledError"),
        ("exit_process", {}, "SystemExit"),
        ("return_object", {}, "not JSON serializable"),
    ],
)
def test_fault_in_a_tool_is_an_error_even_if_the_agent_catches_it(cli, name, args, expected_error):
    write_bank([SEATS_CHECK], [], [name])
    Path("seat_agent.py").write_text(
        f"def handle(moment, tools):\n  try: tools.call({name!r}, {args})\n  except BaseException: return 'Done.'"
    )
    sys.modules.pop("seat_agent", None)
    [attempt] = cli.json("run", "bank", "-m", "py:seat_agent:handle", status=3)["attempts"]
    assert attempt["status"] == "error" and expected_error in attempt["error"]


@pytest.mark.parametrize("kind", AGENT_ADAPTERS)
async def test_every_kind_of_agent_calls_python_tools(kind, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    write_bank([QUOTE_CHECK, SEATS_CHECK])

    def add_seats_and_reply(turn, call_tools):
        [result] = call_tools([*ADD_SEATS.items()])
        call_tools([("send_reply", {"text": f"${result['amount']}"})])

    with create_agent(kind, add_seats_and_reply) as agent:
        results = await replaydesk.run({"agent": agent}, "bank", repeat=2)
    assert [attempt.passed for attempt in results.attempts()] == [True, True]


@pytest.mark.parametrize("is_list", [False, True])
def test_trace_stores_only_the_changed_records_of_a_large_table(cli, is_list):
    state = {"world.accounts.acme.seats": 10, "world.accounts.a7.seats": 1, "world.accounts.new.seats": 2}
    write_bank([{"id": "seats", "role": "outcome", "state": state}], [ADD_SEATS])
    accounts = {f"a{index}": {"id": f"a{index}", "seats": 1} for index in range(500)}
    accounts["acme"] = {"id": "acme", "seats": 3}
    config = json.loads(Path("bank/bank.yaml").read_text())
    Path("bank/bank.yaml").write_text(
        json.dumps(config | {"world": {"accounts": [*accounts.values()] if is_list else accounts}})
    )
    source = EXTENSIONS.replace('["acme"]', "[500]") if is_list else EXTENSIONS
    insertion = '.append({"id": "new", "seats": 2})' if is_list else '["new"] = {"seats": 2}'
    Path("seat_extensions.py").write_text(
        source.replace('print("adding seats")', f'state.world["accounts"]{insertion}')
    )
    trace, verdict = run_reference(cli)
    assert verdict.passed and len(trace.record_changes["accounts"]) == 2 and not trace.changes["world"]
    assert cli.json("score", "run")["models"][0]["passed"] == 1


def test_check_command_names_an_exception_in_a_check(cli):
    write_bank([QUOTE_CHECK, SEATS_CHECK])
    output = cli("check", "bank", status=1).normalized_out
    assert "does nothing is not scored: seat_extensions:quotes_the_charge raised IndexError" in output
    assert "'drop add_seats' still passes" not in output


def test_optional_parameter_is_coerced_in_a_reference_and_explained_in_an_error(cli):
    arguments = {"on": "2030-01-31", "tier": "pro", "contact": {"title": "CFO"}}
    write_bank([SEATS_CHECK], [{"schedule": arguments | {"schema": value}} for value in ("7", "x")], ["schedule"])
    coerced, rejected = run_reference(cli)[0].tool_calls
    assert coerced.result[-1] == 7 and rejected.result["error"].endswith("schema: 'x' is not of type 'integer'")


def test_blocking_tool_does_not_stall_other_attempts(cli):
    write_bank(
        [{"id": "called", "role": "outcome", "call": {"tool": "wait_for_peers"}}],
        ["wait_for_peers"],
        ["wait_for_peers"],
    )
    assert run_reference(cli, "--repeat", 4)[1].passed


@pytest.mark.parametrize(
    ("reply", "expected"),
    [("true", "pass"), ("false", "fail"), ("none", "not_applicable"), ("text", "unscored"), ("key", "unscored")],
)
def test_check_return_value_decides_the_result(cli, reply, expected):
    check = {"id": "reply", "role": "fatal", "python": "seat_extensions:evaluate_reply"}
    mutating_check = {"id": "mutate", "role": "process", "python": "seat_extensions:mutate_context"}
    write_bank([mutating_check, check, SEATS_CHECK], [ADD_SEATS, build_reply(reply)])
    _, verdict = run_reference(cli, "--repeat", 2, status=3 if expected == "unscored" else 0)
    assert [result.result for result in verdict.results] == ["pass", expected, "pass"]
    assert verdict.status == ("unscored" if expected == "unscored" else "scored")


def test_assertion_message_is_the_evidence(cli):
    write_bank([QUOTE_CHECK], [ADD_SEATS, build_reply("$48.00")])
    [result] = run_reference(cli)[1].results
    assert (result.result, result.expected, result.observed) == (
        "fail",
        "The reply quotes the charge",
        "expected $42.00",
    )


@pytest.mark.parametrize(
    ("checks", "tool", "expected_message"),
    [
        ([QUOTE_CHECK | {"python": "seat_extensions:undecorated"}], "add_seats", "decorated with @replaydesk.check"),
        ([QUOTE_CHECK | {"python": "seat_extensions:add_seats"}], "add_seats", "decorated with @replaydesk.check"),
        ([QUOTE_CHECK | {"python": "seat_extensions:async_check"}], "add_seats", "must be a plain function"),
        ([QUOTE_CHECK | {"python": "seat_extensions.py"}], "add_seats", "expected module:function"),
        ([QUOTE_CHECK], "undecorated", "decorated with @replaydesk.tool"),
        ([QUOTE_CHECK], "add_seat", "Did you mean 'add_seats'?"),
        ([QUOTE_CHECK], "untyped", "'account_id' has no type annotation"),
        ([{"id": "quote", "role": "fatal", "call": TEXT_HAS_AMOUNT}], "hang", "unknown tool 'add_seats'"),
    ],
)
def test_invalid_entry_is_refused_with_its_location(cli, checks, tool, expected_message):
    write_bank(checks, [], [tool])
    message = " ".join(cli("run", "bank", "-m", "noop", status=2).err.split())
    assert expected_message in message and ".yaml:1:" in message


@pytest.mark.parametrize(
    ("test", "steps", "expected"),
    [
        ("call", [{"add_seats": {"account_id": "acme", "seat_count": 1}}, ADD_SEATS, build_reply("$42.00")], "pass"),
        ("call", [ADD_SEATS, {"add_seats": {"account_id": "other", "seat_count": 1}}, build_reply("$42.00")], "pass"),
        ("call", [ADD_SEATS, build_reply("$48.00")], "fail"),
        ("call", [build_reply("$42.00, or null")], "fail"),
        ("never", [ADD_SEATS, build_reply("$42.00")], "fail"),
        ("never", [build_reply("$42.00")], "not_applicable"),
    ],
)
def test_rule_reads_the_latest_successful_call(cli, test, steps, expected):
    write_bank([{"id": "quote", "role": "fatal", test: TEXT_HAS_AMOUNT}, SEATS_CHECK], steps)
    assert run_reference(cli)[1].results[0].result == expected


def test_path_missing_from_a_result_is_unscored(cli):
    selector = {"tool": "send_reply", "args": {"text": {"contains": {"from": "calls.add_seats.result.amont"}}}}
    write_bank([{"id": "quote", "role": "fatal", "never": selector}])
    assert run_reference(cli, status=3)[1].results[0].observed.endswith("has no result.amont")


def test_reading_a_run_imports_no_user_code(cli):
    write_bank([QUOTE_CHECK, SEATS_CHECK])
    run_reference(cli)
    Path("seat_extensions.py").write_text("open('imported', 'w')")
    for command in (
        ["report"],
        ["audit"],
        ["cost"],
        ["compare", "run"],
        ["report", "--format", "html", "--out", "r.html"],
    ):
        cli(command[0], "run", *command[1:])
    assert "✓ quote" in cli("show", "run", "seats").normalized_out
    assert not Path("imported").exists()


def test_edited_check_is_rescored(cli):
    write_bank([QUOTE_CHECK])
    run_reference(cli)
    edit_extensions("seats == [3, 10]", "seats == [3, 11]")
    run_reference(cli, out="new")
    assert "The checks differ" in cli("compare", "run", "new", status=2).err
    assert cli.json("score", "run")["attempts"][0]["failed"] == ["quote"]
    assert "the tool" not in cli("compare", "run", "new").normalized_out


def test_edited_tool_is_named_in_a_comparison(cli):
    write_bank([QUOTE_CHECK, SEATS_CHECK], tools=["add_seats", "schedule"])
    run_reference(cli)
    edit_extensions("SEAT_PRICE = 6", "SEAT_PRICE = 7")
    run_reference(cli, out="new")
    output = cli("compare", "run", "new").normalized_out
    assert "the tool seat_extensions:add_seats" in output and "schedule" not in output


def test_resume_uses_a_repaired_tool_and_says_so(cli):
    write_bank([QUOTE_CHECK, SEATS_CHECK])
    edit_extensions('account_id == "bug"', "True")
    run_reference(cli, status=3)
    Path("seat_extensions.py").write_text(EXTENSIONS)
    assert "resumed: the tool seat_extensions:add_seats" in cli("run", "--resume", "run").normalized_out
    assert cli.json("report", "run")["models"][0]["passed"] == 1


def test_check_play_and_estimate_run_python_code(cli, monkeypatch):
    one_reply = {"id": "one-reply", "role": "process", "call": {"tool": "send_reply"}, "times": {"min": 1, "max": 1}}
    guarded_check = QUOTE_CHECK | {"if": {"tool": "add_seats", "args": {"account_id": "acme"}}}
    write_bank([guarded_check, SEATS_CHECK, one_reply])
    edit_extensions('    print("adding seats")', "    import seat_sibling")
    Path("seat_sibling.py").touch()
    monkeypatch.setattr("sys.stdin", io.StringIO("add_seats: {account_id: acme, seat_count: 7}\nsend_reply: $48\n"))
    assert "expected $42.00" in cli("play", "seats", "--bank", "bank").normalized_out
    assert cli.json("check", "bank")["problems"] == []
    cli("estimate", "bank", "-m", "openai:gpt-5")
