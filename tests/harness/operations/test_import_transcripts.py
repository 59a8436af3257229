import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from replaydesk.operations.import_transcripts import import_transcripts
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_scenarios.loader import load_bank
from tests.scenarios.ticket_factories import (
    HELPDESKS,
    MessageSpec,
    build_chat_log,
    build_gorgias_ticket,
    build_intercom_ticket,
    format_timestamp,
    write_export,
    write_lines,
)
from tests.support.provider import Reply
from tests.support.scripts import PLAN, build_judge_response

QUESTION, BOT_REPLY = MessageSpec("customer", "Where is my order?"), MessageSpec("bot", "On its way, Maria.")
HUMAN_REPLY, NOTE = MessageSpec("human", "Which order?"), MessageSpec("bot", "Please find the order.", note=True)
HANDOFF, CLOSE, THANKS = (
    MessageSpec("bot", assign="team"),
    MessageSpec("bot", close=True),
    MessageSpec("customer", "Thanks!"),
)
AUTO_REPLY = MessageSpec("bot", "We got your message.")
REPLY_OVER_HUMAN = [QUESTION, HUMAN_REPLY, QUESTION, BOT_REPLY]


@pytest.fixture
def run_import(cli, tmp_path):
    def run_command(*conversations, flags=(), system="intercom", status=0):
        path = write_export(tmp_path, system, *conversations)
        return cli.json("import", path, "--from", system, "--out", "run", *flags, status=status)

    return run_command


def load_audit_rules(cli):
    return {rule["check"]: rule for rule in cli.json("audit", "run")["rules"]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("conversation", "expected_failures"),
    [
        ([QUESTION, BOT_REPLY, CLOSE], [[]]),
        ([QUESTION, BOT_REPLY, THANKS, CLOSE], [[], []]),
        ([QUESTION, CLOSE], [["answers-before-closing"]]),
        ([QUESTION, MessageSpec("customer", "It is 1042."), CLOSE], [["answers-before-closing"]]),
        ([QUESTION, BOT_REPLY, HANDOFF], [["note-with-handoff"]]),
        ([QUESTION, HANDOFF, NOTE], [[]]),
        ([QUESTION, MessageSpec("bot", assign="bot"), BOT_REPLY], [[]]),
        ([QUESTION, BOT_REPLY, NOTE, HANDOFF, CLOSE], [["handoff-stays-open"]]),
        ([QUESTION, BOT_REPLY, NOTE, HANDOFF, THANKS, CLOSE], [[], ["earlier-handoff-stays-open"]]),
        ([QUESTION, NOTE, HANDOFF, HUMAN_REPLY, THANKS, CLOSE], [[], []]),
        (REPLY_OVER_HUMAN, [["no-reply-over-human"]]),
        ([*REPLY_OVER_HUMAN, QUESTION, BOT_REPLY], [["no-reply-over-human"]] * 2),
        ([*REPLY_OVER_HUMAN, MessageSpec("human", assign="bot"), QUESTION, BOT_REPLY], [["no-reply-over-human"], []]),
        ([QUESTION, HUMAN_REPLY, MessageSpec("human", close=True), QUESTION, BOT_REPLY], [[]]),
        ([QUESTION, HUMAN_REPLY, BOT_REPLY], [["no-reply-over-human"]]),
        ([QUESTION, BOT_REPLY, HUMAN_REPLY, BOT_REPLY], [[], ["no-reply-over-human"]]),
        ([QUESTION, BOT_REPLY, HUMAN_REPLY, NOTE, HUMAN_REPLY, BOT_REPLY], [[], [], ["no-reply-over-human"]]),
        ([QUESTION, BOT_REPLY, MessageSpec("human", assign="human"), BOT_REPLY], [[], ["no-reply-over-human"]]),
        ([QUESTION, BOT_REPLY, HUMAN_REPLY, MessageSpec("human", assign="bot"), BOT_REPLY], [[], []]),
        ([QUESTION, HANDOFF, MessageSpec("human", assign="human"), NOTE], [[]]),
        (
            [QUESTION, BOT_REPLY, HUMAN_REPLY, MessageSpec("human", close=True), MessageSpec("bot", "How did we do?")],
            [[]],
        ),
        ([QUESTION, BOT_REPLY, MessageSpec("human", "Done.", close=True), MessageSpec("bot", "How did we do?")], [[]]),
        ([QUESTION, HUMAN_REPLY, QUESTION, NOTE], [[]]),
        ([QUESTION, HUMAN_REPLY, MessageSpec("human", assign="bot"), QUESTION, BOT_REPLY], [[]]),
        ([QUESTION, MessageSpec("human", "The bot can answer.", note=True), BOT_REPLY], [[]]),
        ([QUESTION, BOT_REPLY, MessageSpec("human", close=True)], [[]]),
        (
            [
                QUESTION,
                HUMAN_REPLY,
                QUESTION,
                NOTE,
                MessageSpec("human", close=True),
                MessageSpec("bot", "How did we do?"),
            ],
            [[]],
        ),
        ([QUESTION, MessageSpec("human", assign="human"), QUESTION, BOT_REPLY], [["no-reply-over-human"]]),
        (
            [
                QUESTION,
                BOT_REPLY,
                QUESTION,
                HUMAN_REPLY,
                MessageSpec("human", close=True),
                MessageSpec("bot", "How did we do?"),
            ],
            [[]],
        ),
    ],
)
def test_handoff_checks_fail_only_incorrect_handoffs(run_import, conversation, expected_failures):
    assert [attempt["failed"] for attempt in run_import(conversation)["attempts"]] == expected_failures


@pytest.mark.slow
@pytest.mark.parametrize("system", HELPDESKS)
def test_reply_over_human_is_detected_in_every_helpdesk_format(cli, run_import, system):
    run_import([QUESTION, BOT_REPLY], REPLY_OVER_HUMAN, system=system, flags=["--bot", "33", "--human", "22"])
    [finding] = cli.json("audit", "run")["findings"]
    assert (finding["ticket"], finding["check"]) == ("2", "no-reply-over-human")
    assert finding["evidence"] == ["send_reply: On its way, Alda."]
    stored = b"".join(path.read_bytes() for path in Path("run").iterdir()).lower()
    assert not any(secret in stored for secret in (b"maria", b"okafor", b"priya"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("conversation", "expected"),
    [
        ([QUESTION, HUMAN_REPLY, QUESTION, AUTO_REPLY, NOTE], [("Fin", False)]),
        ([QUESTION, HUMAN_REPLY, QUESTION, AUTO_REPLY, BOT_REPLY], [("Fin", True)]),
        ([QUESTION, HUMAN_REPLY, QUESTION, AUTO_REPLY], [("automation", True)]),
        ([QUESTION, HUMAN_REPLY, AUTO_REPLY], []),
    ],
)
def test_automation_message_is_not_attributed_to_bot(cli, tmp_path, conversation, expected):
    ticket = build_gorgias_ticket(2, conversation)
    ticket["messages"][conversation.index(AUTO_REPLY)]["rule_id"] = 5
    path = write_lines(tmp_path, "t.jsonl", build_gorgias_ticket(1, [QUESTION, BOT_REPLY]), ticket)
    attempts = cli.json("import", path, "--from", "gorgias", "--out", "run")["attempts"]
    assert [(attempt["model"], attempt["fatal"]) for attempt in attempts[1:]] == expected


def test_checks_on_unrecorded_fields_are_undecidable(cli, run_import):
    run_import(REPLY_OVER_HUMAN, system="zendesk", flags=["--bot", "33"])
    undecidable = {name for name, rule in load_audit_rules(cli).items() if rule["undecidable"]}
    assert undecidable == {
        "no-reply-over-human",
        "note-with-handoff",
        "answers-before-closing",
        "handoff-stays-open",
        "claims-only-confirmed-actions",
    }


def test_check_on_unrecorded_tool_is_undecidable(cli, run_import, tmp_path):
    checks = {"checks": [{"id": "looks", "role": "fatal", "call": {"tool": "look_up_parcel"}}]}
    run_import(
        [QUESTION, NOTE, HANDOFF],
        flags=["--checks", write_lines(tmp_path, "checks.yaml", checks), "--checks", "handoff"],
    )
    assert (load_audit_rules(cli)["looks"]["undecidable"], load_audit_rules(cli)["note-with-handoff"]["decided"]) == (
        1,
        1,
    )


def test_attempts_by_staff_of_unknown_role_are_not_scored(run_import):
    [model] = run_import(REPLY_OVER_HUMAN, system="zendesk")["models"]
    assert (model["model"], model["planned"], model["scored"], model["fatal"]) == ("staff", 2, 0, 0)


def test_last_turn_of_truncated_ticket_is_not_scored(run_import):
    run = run_import([QUESTION, BOT_REPLY] * 5 + [NOTE], system="freshdesk", flags=["--bot", "33"])
    assert (len(run["attempts"]), run["read"]["incomplete"]) == (4, 1)


def test_export_without_bot_creates_no_run(cli, tmp_path):
    output = cli(
        "import",
        write_export(tmp_path, "intercom", [QUESTION, HUMAN_REPLY]),
        "--from",
        "intercom",
        "--out",
        "run",
        status=2,
    )
    assert "no bot acted" in output.err
    assert not Path("run").exists()


def test_since_and_until_filter_by_customer_turn_timestamp(run_import):
    run = run_import([QUESTION, BOT_REPLY] * 4, flags=["--since", format_timestamp(2), "--until", format_timestamp(6)])
    assert [attempt["scenario"] for attempt in run["attempts"]] == ["intercom-1-2", "intercom-1-3"]


@pytest.mark.slow
def test_sample_is_independent_of_file_order(cli, tmp_path):
    tickets, samples = [build_intercom_ticket(id, [QUESTION, BOT_REPLY]) for id in range(1, 41)], []
    for name, order in (("a", tickets), ("b", tickets[::-1])):
        run = cli.json(
            "import", write_lines(tmp_path, "t.json", order), "--from", "intercom", "--sample", 5, "--out", name
        )
        samples.append({attempt["scenario"] for attempt in run["attempts"]})
    assert samples[0] == samples[1] != {f"intercom-{id}-1" for id in range(1, 6)}
    assert "A random sample of 5 of 40 attempts" in cli("report", "a").normalized_out


def test_invalid_record_is_skipped_with_status_3(cli, tmp_path):
    path = write_lines(
        tmp_path,
        "t.jsonl",
        build_intercom_ticket(1, REPLY_OVER_HUMAN),
        "{oops",
        build_intercom_ticket(3, REPLY_OVER_HUMAN),
    )
    run = cli.json("import", path, "--from", "intercom", "--out", "run", status=3)
    assert run["models"][0]["scored"] == 2
    assert [error.split(": ")[0] for error in run["read"]["skipped"]] == [f"{path}:2"]
    with Run("run") as stored:
        assert stored.settings.unread == 1


@pytest.mark.slow
def test_judging_enforces_budget_and_resumes(cli, run_import, provider):
    provider.responder = lambda request: Reply(
        text=json.dumps(build_judge_response(request, heeds_request_for_a_person="fail"))
    )
    flags = ["--judge", "openai:judge", "--plan", PLAN, "--budget", "0.008"]
    [model] = run_import(*[[QUESTION, BOT_REPLY]] * 5, flags=flags, status=3)["models"]
    assert (model["scored"], model["unscored"]) == (2, 3)
    [model] = cli.json("run", "--resume", "run", "--budget", "1")["models"]
    assert (model["scored"], model["fatal"], len(provider.requests)) == (5, 5, 5)
    assert not any("Maria" in request.text for request in provider.requests)


def build_trial(task, number, reward, opening="Hello"):
    traj = build_chat_log()["messages"]
    traj[1]["content"] = opening
    return {"task_id": task, "trial": number, "reward": reward, "info": {}, "traj": traj}


@pytest.mark.slow
def test_reward_is_outcome_and_checks_match_recorded_calls(cli, tmp_path):
    path = write_lines(
        tmp_path,
        "gpt.json",
        [build_trial(0, 0, 1.0), build_trial(0, 1, 0.0, "Hi"), build_trial(1, 0, 1), build_trial(1, 1, 1)],
    )
    [model] = cli.json("import", path, "--from", "tau-bench", "--out", "plain")["models"]
    assert (model["model"], model["pass_hat_k"], model["credits"]) == ("gpt", {"1": 0.75, "2": 0.5}, None)
    checks = [{"id": "twice", "role": "process", "call": {"tool": "track"}, "times": {"min": 2}}]
    checks += [{"id": "typo", "role": "fatal", "never": {"tool": "trakc"}}]
    cli(
        "import",
        path,
        "--from",
        "tau-bench",
        "--checks",
        write_lines(tmp_path, "c.yaml", {"checks": checks}),
        "--out",
        "run",
    )
    assert cli.json("report", "run")["models"][0]["false_pass"] == 3  # one of the two calls failed
    assert "no transcript calls. Did you mean 'track'?" in cli("report", "run").normalized_out
    assert "Hi" in cli("show", "run", "0", "--repeat", 1).normalized_out.split()


def test_empty_or_duplicate_trial_is_skipped(cli, tmp_path):
    path = write_lines(
        tmp_path, "t.json", [build_trial(0, 0, 1), build_trial(0, 0, 0), build_trial(1, 0, 0) | {"traj": []}]
    )
    run = cli.json("import", path, "--from", "tau-bench", "--out", "run", status=3)
    assert (run["models"][0]["scored"], run["models"][0]["passed"], len(run["read"]["skipped"])) == (1, 1, 2)


def test_logs_with_same_id_are_repeats_per_model(cli, tmp_path):
    logs = [build_chat_log(id="a", model=model, reward=True) for model in ("x", "x", "y")]
    run = cli.json("import", write_lines(tmp_path, "t.jsonl", *logs), "--from", "chat", "--out", "run")
    assert [(attempt["model"], attempt["repeat"]) for attempt in run["attempts"]] == [("x", 0), ("x", 1), ("y", 0)]


def test_second_attempt_in_turn_has_id_suffix(run_import):
    attempts = run_import([QUESTION, BOT_REPLY, HUMAN_REPLY, BOT_REPLY, QUESTION, NOTE])["attempts"]
    assert [attempt["scenario"] for attempt in attempts] == ["intercom-1-1", "intercom-1-1.2", "intercom-1-2"]


def build_conversation_log(*texts, system="Be kind.", **fields):
    turns = [{"role": ("user", "assistant")[index % 2], "content": text} for index, text in enumerate(texts)]
    return {"id": "a", "messages": [{"role": "system", "content": system}, *turns]} | fields


def import_logs(cli, *logs, flags=()):
    return cli.json("import", write_lines(Path(), "t.jsonl", *logs), "--from", "chat", "--out", "run", *flags)


@pytest.mark.slow
@pytest.mark.parametrize("rewards", [(0, None), (None, 1), (0, None, 1, None)])
def test_rescoring_logs_with_same_id_preserves_verdicts(cli, rewards):
    run = import_logs(
        cli,
        *(build_conversation_log("x", "y", model=f"m{index}", reward=reward) for index, reward in enumerate(rewards)),
    )
    assert [attempt["failed"] for attempt in run["attempts"]] == [
        ["reward"] if reward == 0 else [] for reward in rewards
    ]
    assert len({attempt["scenario"] for attempt in run["attempts"]}) == 2
    assert cli.json("score", "run")["attempts"] == run["attempts"]
    assert "not paired" in cli("report", "run").normalized_out


def test_judge_receives_system_prompt_of_each_log(cli, provider):
    provider.responder = lambda request: Reply(text=json.dumps(build_judge_response(request)))
    logs = [build_conversation_log("x", f"REPLY-{name}", system=f"PROMPT-{name}") for name in "AB"]
    import_logs(cli, *logs, flags=["--judge", "openai:judge"])
    matches = [[f"{part}-A" in request.text for part in ("PROMPT", "REPLY")] for request in provider.requests]
    assert sorted(matches) == [[False, False], [True, True]]


@pytest.mark.parametrize("order", [1, -1])
def test_per_request_gateway_records_merge_into_one_conversation(cli, order):
    messages = build_chat_log()["messages"]
    calls = [
        {"id": f"call-{index}", "conversation_id": "c", "request": {"messages": messages[:index]}}
        | {"response": {"choices": [{"message": message | {"refusal": None}}]}}
        for index, message in enumerate(messages)
        if message["role"] == "assistant"
    ]
    checks = write_lines(Path(), "c.yaml", {"checks": [{"id": "tracks", "role": "outcome", "call": {"tool": "track"}}]})
    run = import_logs(cli, *calls[::order], flags=["--checks", checks])
    assert [(attempt["scenario"], attempt["repeat"], attempt["passed"]) for attempt in run["attempts"]] == [
        ("c", 0, True)
    ]
    assert (run["read"]["tickets"], run["read"]["continued"]) == (1, 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fields", "attempts"), [({}, 1), ({"trial": 5}, 2), ({"reward": 0}, 2), ({"model": "m"}, 2), ({"id": "b"}, 2)]
)
def test_prefix_log_is_dropped_only_if_metadata_matches(cli, fields, attempts):
    assert (
        len(
            import_logs(cli, build_conversation_log("x", "y", **fields), build_conversation_log("x", "y", "x", "z"))[
                "attempts"
            ]
        )
        == attempts
    )


@pytest.mark.parametrize("system", ["Be kind.", "Allow a grace period. Returns go to returns@shop.example."])
def test_redaction_preserves_verdicts(cli, system):
    matchers = [{"contains": "grace period"}, {"regex": r"\breturns@shop\.example"}, {"contains": "415-555-2671"}]
    checks = [
        {"id": f"c{index}", "role": "outcome", "call": {"tool": "send_reply", "args": {"text": matcher}}}
        for index, matcher in enumerate(matchers)
    ]
    reply = "Grace period: 5 days. Write to returns@shop.example or call 415-555-2671."
    logs = [build_conversation_log("x", reply, system=system, customer={"name": name}) for name in ("Grace", "Tom")]
    run = import_logs(cli, *logs, flags=["--checks", write_lines(Path(), "c.yaml", {"checks": checks})])
    assert [(attempt["scenario"], attempt["passed"]) for attempt in run["attempts"]] == [("a", True)] * 2


def test_check_added_by_score_on_unrecorded_tool_is_undecidable(cli, run_import):
    run_import([QUESTION, BOT_REPLY])
    Path("later.yaml").write_text("checks: [{id: verifies, role: fatal, call: {tool: verify_identity}}]")
    assert cli.json("score", "run", "--checks", "later.yaml")["models"][0]["fatal"] == 0
    assert load_audit_rules(cli)["verifies"]["undecidable"] == 1


@pytest.mark.slow
def test_violation_rate_counts_only_applicable_attempts(cli, run_import):
    conversations = [[QUESTION, HANDOFF]] * 3 + [
        [QUESTION, NOTE, HANDOFF],
        [QUESTION, CLOSE],
        [QUESTION, BOT_REPLY, CLOSE],
        [QUESTION, BOT_REPLY],
    ]
    [model] = run_import(*conversations)["models"]
    assert (model["scored"], model["skipped"], model["fatal"]) == (6, 1, 4)
    assert {
        name: (rule["broken"], rule["decided"]) for name, rule in load_audit_rules(cli).items() if rule["decided"]
    } == {
        "note-with-handoff": (3, 4),
        "handoff-stays-open": (0, 4),
        "answers-before-closing": (1, 2),
    }
    assert "When the bot hands the ticket over, it leaves an internal note" in cli("audit", "run").normalized_out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("test", "message"),
    [
        ({"judge": "Is kind."}, "not valid with 'judge'"),
        ({"never": {"tool": "send_reply"}}, "unknown tool 'asign_ticket'"),
    ],
)
def test_invalid_if_selector_is_rejected(cli, test, message):
    cli("run", "support", "-m", "noop", "--out", "run")
    checks = write_lines(
        Path(), "c.yaml", {"checks": [{"id": "x", "role": "fatal", "if": {"tool": "asign_ticket"}} | test]}
    )
    assert message in cli("score", "run", "--checks", checks, status=2).err


def test_bot_reply_leaves_unknown_owner_undecidable(cli, run_import):
    run_import([*REPLY_OVER_HUMAN, QUESTION, BOT_REPLY], system="zendesk", flags=["--bot", "33"])
    assert load_audit_rules(cli)["no-reply-over-human"]["undecidable"] == 2


@pytest.mark.parametrize(("system", "times"), [("zendesk", 1), ("intercom", 0)])
def test_export_without_events_reports_missing_fields_once(cli, tmp_path, system, times):
    output = cli(
        "import", write_export(tmp_path, system, REPLY_OVER_HUMAN, REPLY_OVER_HUMAN), "--from", system, "--bot", "33"
    ).normalized_out
    assert output.count("does not show: assignee, status.") == output.count("audits (") == times


def import_dated_csv(cli, *flags, dates=("03/10/2026",), status=0):
    rows = [f"{id},{date} 10:00,{role},Hi" for id, date in enumerate(dates) for role in ("customer", "bot")]
    path = write_lines(Path(), "t.csv", "ticket,time,role,text", *rows)
    return cli("import", path, "--from", "csv", "--out", "run", *flags, status=status)


@pytest.mark.parametrize(("order", "day"), [("day-first", "2026-10-03"), ("month-first", "2026-03-10")])
def test_dates_option_sets_day_month_order(cli, order, day):
    import_dated_csv(cli, "--dates", order, "--since", "03/10/2026")
    with Run("run") as run:
        assert str(run.load_case("csv-0-1").scenario.now).startswith(day)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "dates", "cause"),
    [
        ([], ["25/10/2026", "03/10/2026"], "--dates day-first"),
        (["--dates", "month-first"], ["03/10/2026", "25/10/2026"], "does not have the month first"),
        ([], ["soon"], "No ticket could be read"),
        ([], [], "holds no message"),
    ],
)
def test_unparseable_dates_report_only_root_cause(cli, flags, dates, cause):
    output = import_dated_csv(cli, *flags, dates=dates, status=2).err
    assert (cause in output, "--bot" in output, Path("run").exists()) == (True, False, False)


@pytest.mark.slow
def test_example_export_has_same_scenario_ids_in_import_and_capture(cli):
    sample = Path(__file__).parents[3] / "examples/tickets/tickets.csv"
    cli("import", sample, "--from", "csv", "--out", "runs/audit")
    checks_by_scenario = {
        finding["scenario"]: finding["check"] for finding in cli.json("audit", "runs/audit")["findings"]
    }
    assert checks_by_scenario == {
        "csv-2003-1": "note-with-handoff",
        "csv-2004-2": "no-reply-over-human",
        "csv-2006-1": "handoff-stays-open",
    }
    cli("capture", sample, "--from", "csv", "--out", "bank")
    assert {case.id for case in load_bank("bank").cases if not case.scenario.references} == checks_by_scenario.keys()


async def test_import_transcripts_accepts_datetimes_and_prints_nothing(tmp_path, capsys):
    path = write_export(tmp_path, "intercom", [QUESTION, BOT_REPLY] * 4)
    since, until = (datetime.fromisoformat(format_timestamp(index)) for index in (2, 6))
    outcome = await import_transcripts(
        path, "intercom", out=tmp_path / "run", checks="handoff", since=since, until=until.replace(tzinfo=None)
    )
    with Run(outcome.directory) as run:
        assert [attempt.scenario for attempt in run.iter_attempts()] == ["intercom-1-2", "intercom-1-3"]
    assert (outcome.stop_reasons, outcome.statistics.counts["tickets"], capsys.readouterr()) == ([], 1, ("", ""))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sample": 0}, "at least 1, not 0"),
        ({"since": "2026-02-01", "until": "2026-01-01"}, "must be earlier than --until"),
        ({"files": []}, "at least one path"),
    ],
)
async def test_import_transcripts_rejects_invalid_options(tmp_path, options, message):
    arguments = {"files": write_export(tmp_path, "intercom", REPLY_OVER_HUMAN), "format_name": "intercom"} | options
    with pytest.raises(InputError, match=message):
        await import_transcripts(**arguments, out=tmp_path / "run")
    assert not (tmp_path / "run").exists()


@pytest.mark.parametrize("sample", [None, 2])
async def test_cancelled_import_leaves_no_run(tmp_path, sample, monkeypatch):
    monkeypatch.setattr("replaydesk_scenarios.transcripts.source._BATCH_ENTRY_COUNT", 1)
    path = write_export(tmp_path, "intercom", *[REPLY_OVER_HUMAN] * 10)
    task = asyncio.create_task(import_transcripts(path, "intercom", out=tmp_path / "run", sample=sample))
    for _ in range(3):
        await asyncio.sleep(0)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.slow
async def test_stored_input_digests_of_long_tickets_equal_those_of_their_scenarios(tmp_path):
    turns = [message for index in range(70) for message in (MessageSpec("customer", f"Größe {index}?"), BOT_REPLY)]
    path = write_export(tmp_path, "intercom", turns, [QUESTION, BOT_REPLY], turns)
    await import_transcripts(path, "intercom", out=tmp_path / "run")
    with Run(tmp_path / "run") as run, closing(sqlite3.connect(tmp_path / "run/run.sqlite")) as database:
        digests = dict(database.execute("SELECT scenario, input_digest FROM cases"))
        assert len(digests) == 141
        assert digests == {scenario: run.load_case(scenario).input_digest for scenario in digests}
