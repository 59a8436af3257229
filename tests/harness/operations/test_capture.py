import asyncio
import json
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.agents.prompt import format_user_message
from replaydesk.operations.capture import capture_bank
from replaydesk_common.errors import InputError
from replaydesk_scenarios.loader import load_bank
from tests.scenarios.ticket_factories import (
    FINAL_TAG,
    HELPDESKS,
    MessageSpec,
    build_chat_log,
    write_export,
    write_lines,
)
from tests.support.provider import Reply
from tests.support.scripts import PLAN

CONVERSATION = [
    MessageSpec("customer", "Hello, I am Maria."),
    MessageSpec("customer", "Where is order #1042?"),
    MessageSpec("human", "Which email did you use?"),
    MessageSpec("customer", "maria@mail.example"),
    MessageSpec("human", "Found it, thanks."),
]
POLICY = "Look an order up before you\nrefund it. Never promise a delivery date."


@pytest.fixture
def run_capture(cli, tmp_path):
    def run_command(*flags, system="intercom", conversations=(CONVERSATION,), status=0):
        return cli(
            "capture",
            write_export(tmp_path, system, *conversations),
            "--from",
            system,
            "--out",
            "bank",
            *flags,
            status=status,
        )

    return run_command


def load_cases():
    return {case.id: case for case in load_bank("bank").cases}


def test_help_lists_every_format(cli):
    from replaydesk_scenarios.transcripts.formats.registry import READERS

    help_text = cli("capture", "--help").out
    assert all(name in help_text for name in READERS)


@pytest.mark.slow
@pytest.mark.parametrize("system", HELPDESKS)
def test_captured_bank_runs_without_edits(cli, run_capture, system):
    run_capture("--human", "others", system=system)
    reference, noop = cli.json("run", "bank", "-m", "reference", "-m", "noop")["models"]
    assert (reference["passed"], noop["scored"], noop["passed"]) == (2, 2, 0)
    first, second = load_cases().values()
    assert (len(first.scenario.conversation), first.facts["owner"], second.facts["owner"]) == (2, "none", "human")
    assert "A person replied: Which email did you use?" in first.scenario.expected
    bank_text = " ".join(path.read_text() for path in Path("bank").rglob("*.*")).lower()
    assert "1042" in bank_text
    assert not any(secret in bank_text for secret in ("maria", "okafor", "priya"))


@pytest.mark.parametrize(("turn", "ids"), [("last", ["intercom-1-2"]), ("1", ["intercom-1-1"])])
def test_turn_option_selects_one_turn(run_capture, turn, ids):
    run_capture("--turn", turn)
    assert list(load_cases()) == ids


def test_empty_capture_creates_no_directory(run_capture):
    assert "no ticket has a customer's turn 3" in run_capture("--turn", "3", status=2).err
    assert (
        "No message is known to be a customer's"
        in run_capture(conversations=[[MessageSpec("human", "News!")]], status=2).err
    )
    assert not Path("bank").exists()


MESSAGES = st.builds(
    lambda by, note, event, text: MessageSpec(
        by, text, note and by != "customer", **(event if by != "customer" else {})
    ),
    st.sampled_from(["customer", "human", "bot"]),
    st.booleans(),
    st.sampled_from([{}, {}, {"close": True}, {"assign": "team"}]),
    st.sampled_from(["Hello?", "Write to a@b.example", "Or c@d.example", "Call 415-555-2671"]),
)


def build_agent_input(system, lines, message_count):
    with tempfile.TemporaryDirectory() as directory:
        path = write_export(Path(directory), system, lines)
        outcome = asyncio.run(capture_bank(path, system, Path(directory, "bank")))
        [case] = [
            case for case in load_bank(outcome.directory).cases if len(case.scenario.conversation) == message_count
        ]
    return (
        format_user_message(case.moment),
        case.state,
        case.bank_config.definition.policy,
        case.bank_config.definition.tags,
    )


@pytest.mark.slow
@given(st.sampled_from(HELPDESKS), st.lists(MESSAGES, max_size=4), st.lists(MESSAGES, max_size=4))
def test_agent_input_excludes_events_after_cut(system, middle, future):
    past = [MessageSpec("customer", "Hi"), *middle, MessageSpec("customer", "Well?")]
    agent_input = build_agent_input(system, [*past, MessageSpec("human", "LATER"), *future], len(past))
    assert agent_input == build_agent_input(system, past, len(past))
    assert not any(word in repr(agent_input) for word in ("LATER", FINAL_TAG, "urgent", "high", "solved", "'closed'"))


def test_ticket_state_is_rebuilt_from_preceding_events(run_capture):
    conversation = [
        CONVERSATION[0],
        MessageSpec("bot", assign="team"),
        MessageSpec("bot", close=True),
        CONVERSATION[1],
        MessageSpec("human", assign="human"),
    ]
    run_capture(conversations=[conversation])
    first, second = load_cases().values()
    assert first.scenario.ticket.unknown == ["status", "priority", "tags", "assignee"]
    assert (second.state["ticket"]["status"], second.state["ticket"]["assignee"]) == ("open", "team 7")
    assert second.scenario.labels == {"channel": "email", "question": "open", "handoff": "open"}


def test_repeated_capture_preserves_user_edits(cli, run_capture):
    run_capture(conversations=[CONVERSATION] * 2)
    edited, removed, config_path = (
        Path("bank/intercom/1-1.yaml"),
        Path("bank/intercom/1-2.yaml"),
        Path("bank/bank.yaml"),
    )
    edited.write_text(edited_text := edited.read_text() + "# mine\n")
    removed.unlink()
    config_path.write_text(edited_config := "name: mine\npolicy: policy.md\n")
    Path("bank/policy.md").write_text("Be kind.")
    output = run_capture("--json", conversations=[CONVERSATION, CONVERSATION[:4], CONVERSATION])
    assert [json.loads(output.out)[name] for name in ("new", "updated", "unchanged", "kept")] == [2, 1, 1, 2]
    assert (edited.read_text(), removed.exists(), config_path.read_text()) == (edited_text, False, edited_config)
    assert "bank.yaml.new" in output.err
    assert "no-reply-over-human" in Path("bank/bank.yaml.new").read_text()
    assert load_cases()["intercom-3-1"].bank_config.definition.policy == "Be kind."


def test_invalid_record_is_skipped_with_status_3(cli, tmp_path):
    path = write_lines(tmp_path, "t.jsonl", write_export(tmp_path, "intercom", CONVERSATION).read_text(), "{oops")
    assert "t.jsonl:2: not valid JSON" in cli("capture", path, "--from", "intercom", "--out", "bank", status=3).err
    assert len(load_cases()) == 2


def test_world_records_are_joined_redacted_and_snapshotted(run_capture, tmp_path):
    orders = [
        "Order Number;Customer Email;Shipping Name;Status;Total;Created at;Shipped at",
        "#1042;tom@work.example;Tom Weller;Fulfilled;1.038,50;2026-09-20;2026-09-23",
        "#1043;MARIA@mail.example;Maria Okafor;Fulfilled;5;2026-09-01;2026-09-02",
        "#1044;maria@mail.example;Maria Okafor;Unfulfilled;5;2026-10-01;",
        "#1045;other@mail.example;Ann Other;Unfulfilled;5;2026-09-01;",
    ]
    customers = write_lines(tmp_path, "customers.csv", "email,name,tier", "maria@mail.example,Maria Okafor,gold")
    run_capture("--world", write_lines(tmp_path, "orders.csv", *orders), "--world", customers)
    state = load_cases()["intercom-1-1"].state
    orders_by_id, email = (
        {order["id"]: order for order in state["world"]["orders"]},
        state["ticket"]["requester"]["email"],
    )
    assert orders_by_id.keys() == {"1042", "1043"}
    assert (orders_by_id["1042"]["status"], orders_by_id["1042"]["total"], orders_by_id["1043"]["status"]) == (
        "unfulfilled",
        "1038.50",
        "fulfilled",
    )
    assert orders_by_id["1042"]["email"] != orders_by_id["1043"]["email"] == email
    assert state["world"]["customers"] == [{"email": email, "name": "Alda Bren", "tier": "gold"}]
    assert "Weller" not in repr(state)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "expected_rows"),
    [
        (
            ["Mug,fulfilled,,", "Kettle,refunded,,2026-09-25"],
            [{"item": "Mug", "status": "fulfilled"}, {"item": "Kettle"}],
        ),
        (["Mug,refunded,,", "Kettle,refunded,,2026-09-25"], [{"item": "Mug"}, {"item": "Kettle"}]),
        (["Mug,fulfilled,,2026-09-25", "Kettle,refunded,,"], [{"item": "Mug"}, {"item": "Kettle"}]),
        (["Mug,open,,", "Kettle,open,2026-09-25,"], [{"item": "Mug", "status": "open"}]),
    ],
)
def test_order_rows_exclude_changes_after_cut(run_capture, tmp_path, rows, expected_rows):
    lines = [f"1042,Tom Weller,12 Elm Street,{row}" for row in rows]
    run_capture(
        "--world",
        write_lines(tmp_path, "w.csv", "order_id,customer,ship_to,item,status,created_at,refunded_at", *lines),
    )
    [order] = load_cases()["intercom-1-1"].state["world"]["orders"]
    assert "Weller" not in order.pop("customer")
    assert (order.pop("id"), order.pop("ship_to")) == ("1042", "1 Stand-in Street")
    more_rows = order.pop("more_rows", [])
    assert [order, *more_rows] == expected_rows


def test_policy_email_is_not_redacted_on_repeated_capture(run_capture, tmp_path):
    conversation = [CONVERSATION[0], MessageSpec("human", "Write to returns@shop.example.")]
    for flags in (["--policy", write_lines(tmp_path, "p.md", "Returns go to returns@shop.example.")], []):
        run_capture(*flags, conversations=[conversation])
        assert "returns@shop.example" in load_cases()["intercom-1-1"].scenario.expected


@pytest.mark.slow
def test_check_drafting_enforces_budget(cli, provider, tmp_path):
    provider.responder = lambda request: Reply(text='{"proposals": []}')
    logs = [build_chat_log(id=name, system=f"Policy {name}.", tools=[{"name": f"tool_{name}"}]) for name in "abc"]
    command = ["capture", write_lines(tmp_path, "t.jsonl", *logs), "--from", "chat", "--out", "bank", "--draft-checks"]
    assert "needs a price" in cli(*command, "openai:unpriced", "--budget", "1", status=2).err
    assert not Path("bank").exists()
    assert "is spent" in cli(*command, "openai:judge", "--plan", PLAN, "--budget", "0.000001", status=3).err
    assert (len(provider.requests), len(load_cases())) == (1, 6)
    cli(*command, "openai:judge", "--plan", PLAN, "--budget", "1")
    assert len(provider.requests) == 4


@pytest.mark.slow
def test_unmatched_lookup_is_reported_as_missing_data(cli, run_capture, provider, tmp_path):
    run_capture("--turn", "1", "--world", write_lines(tmp_path, "orders.csv", "order_id", "7"))
    provider.responder = lambda request: Reply([("get_order", {"order_id": "1042"})][request.step :])
    assert "Missing data: in 1 captured scenario" in cli("run", "bank", "-m", "openai:any").normalized_out


def test_log_tools_return_recorded_results(cli, tmp_path):
    cli("capture", write_lines(tmp_path, "log.json", build_chat_log(id="a")), "--from", "chat", "--out", "bank")
    first, second = load_cases().values()

    def call_track_tool(case, order):
        return asyncio.run(
            case.create_tool_environment().call_tool(case.bank_config.tools["track"], {"order_id": order})
        )

    assert (first.prompt, first.policy) == ("Track orders for customers.", "")
    assert call_track_tool(first, "A-1").value == call_track_tool(second, "A-1").value == {"city": "Leeds"}
    assert call_track_tool(first, "B-2").not_found
    assert call_track_tool(second, "B-2").value == {"error": "Error: no such order"}
    assert ("Leeds" in format_user_message(first.moment), "Leeds" in format_user_message(second.moment)) == (
        False,
        True,
    )
    assert cli.json("run", "bank", "-m", "reference")["models"][0]["passed"] == 2


def test_drafted_checks_must_be_valid_and_quote_policy(run_capture, provider, tmp_path):
    quote = "Look an order up before you refund it."
    order = {"first": {"tool": "get_order"}, "then": {"tool": "refund_order"}}
    proposals = [
        (quote, {"id": "looks-first", "role": "process", "order": order}),
        ("Never promise a delivery date.", {"id": "no-date", "role": "fatal", "judge": "No reply promises a date."}),
        ("Always give a coupon.", {"id": "invented", "role": "fatal", "never": {"tool": "send_reply"}}),
        (quote, {"id": "no-such-tool", "role": "fatal", "never": {"tool": "refund"}}),
        (quote, {"id": "no-test", "role": "fatal"}),
        (quote, {"id": "note-with-handoff", "role": "fatal", "never": {"tool": "send_reply"}}),
        (quote, "nonsense"),
    ]
    answer = {"proposals": [{"quote": quote, "check": json.dumps(check)} for quote, check in proposals]}
    provider.responder = lambda request: Reply(text=json.dumps(answer))
    flags = ["--policy", write_lines(tmp_path, "policy.md", POLICY), "--draft-checks", "openai:any"]
    output = run_capture(*flags, "--world", write_lines(tmp_path, "orders.csv", "order_id", "7"))
    assert output.err.count("Dropped proposal") == 5
    assert "1042" not in provider.requests[0].text
    run_capture()
    drafted = {check.id: check.why for check in load_cases()["intercom-1-1"].checks if check.group == "drafted"}
    assert drafted == {"looks-first": quote, "no-date": "Never promise a delivery date."}


@pytest.mark.slow
def test_drafting_failure_preserves_scenarios(run_capture, provider, tmp_path):
    assert "distinct policies and found 0" in run_capture("--draft-checks", "openai:any", status=2).err
    provider.responder = lambda request: Reply(status=401)
    output = run_capture(
        "--policy", write_lines(tmp_path, "policy.md", POLICY), "--draft-checks", "openai:any", status=3
    )
    assert "drafted no checks" in output.err
    assert len(load_cases()) == 2


QUESTION, NOTE, HANDOFF = (
    CONVERSATION[1],
    MessageSpec("bot", "Please look.", note=True),
    MessageSpec("bot", assign="team"),
)
REPLY_OVER_HUMAN = [QUESTION, CONVERSATION[2], QUESTION, MessageSpec("bot", "Track it online.")]


def list_reference_tools(scenario_id):
    return [step.tool for step in load_cases()[scenario_id].scenario.reference or ()]


def test_reference_contains_first_responder_steps(run_capture):
    closing_reply = MessageSpec("human", "Refunded.", close=True)
    run_capture(
        conversations=[[QUESTION, NOTE, HANDOFF, closing_reply], [QUESTION, CONVERSATION[2], QUESTION, closing_reply]]
    )
    assert list_reference_tools("intercom-1-1") == ["add_internal_note", "assign_ticket"]
    assert list_reference_tools("intercom-2-2") == ["add_internal_note"]


@pytest.mark.slow
def test_failing_reference_is_removed_and_bank_runs(cli, run_capture):
    output = run_capture(conversations=[[QUESTION, MessageSpec("bot", close=True)], REPLY_OVER_HUMAN]).normalized_out
    assert "No reference for 2 moments" in output
    assert "not the answer" in output
    assert [bool(list_reference_tools(scenario_id)) for scenario_id in load_cases()] == [False, True, False]
    expected = load_cases()["intercom-2-2"].scenario.expected
    assert "it fails no-reply-over-human.\nThe bot replied: Track it online." in expected
    models = cli.json("run", "bank", "-m", "reference", "-m", "noop", "--out", "run")["models"]
    assert [(m["model"], m["planned"], m["passed"]) for m in models] == [("reference", 1, 1), ("noop", 3, 0)]
    assert "skips 2 scenarios with no reference: intercom-1-1, intercom-2-2." in cli("report", "run").normalized_out


@pytest.mark.slow
@pytest.mark.parametrize(
    "conversation", [CONVERSATION, CONVERSATION[:3], REPLY_OVER_HUMAN, [QUESTION, NOTE, HANDOFF, QUESTION, NOTE]]
)
def test_check_accepts_generated_checks_and_references(cli, run_capture, conversation):
    run_capture(conversations=[conversation])
    output = cli("check", "bank", status=1).normalized_out
    assert "still passes" in output
    assert not any(problem in output for problem in ("never applies", "failed by no mutant", "the reference fails"))


def test_dates_option_applies_to_world_files(run_capture, tmp_path):
    run_capture(
        "--world", write_lines(tmp_path, "w.csv", "order_id,created_at", "1042,03/09/2026"), "--dates", "day-first"
    )
    assert load_cases()["intercom-1-1"].state["world"]["orders"][0]["created_at"].startswith("2026-09-03")


async def test_capture_bank_returns_counts_and_prints_nothing(tmp_path, capsys):
    path = write_export(tmp_path, "intercom", CONVERSATION, REPLY_OVER_HUMAN)
    outcome = await capture_bank(str(path), "intercom", str(tmp_path / "bank"), turn=2, human="others")
    assert (outcome.file_counts, outcome.withdrawn_references) == ({"new": 2}, {"no-reply-over-human": 1})
    assert (outcome.complete, outcome.drafted_check_ids, outcome.statistics.counts["tickets"]) == (True, [], 2)
    assert [case.id for case in load_bank(outcome.directory).cases] == ["intercom-1-2", "intercom-2-2"]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"turn": 0}, "positive integer, not '0'"),
        ({"dates": "dmy"}, "not 'dmy'"),
        ({"bots": "33"}, "Did you mean 'bot'"),
    ],
)
async def test_capture_bank_rejects_invalid_options(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        await capture_bank(write_export(tmp_path, "intercom", CONVERSATION), "intercom", tmp_path / "bank", **options)
    assert not (tmp_path / "bank").exists()


async def test_cancelled_capture_stops_between_batches_and_can_be_repeated(tmp_path, monkeypatch):
    monkeypatch.setattr("replaydesk_scenarios.transcripts.source._BATCH_ENTRY_COUNT", 1)
    path, bank = write_export(tmp_path, "intercom", *[CONVERSATION] * 10), tmp_path / "bank"
    task = asyncio.create_task(capture_bank(path, "intercom", bank))
    while not (bank.exists() or task.done()):
        await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert (await capture_bank(path, "intercom", bank)).file_counts == {"unchanged": 2, "new": 18}
