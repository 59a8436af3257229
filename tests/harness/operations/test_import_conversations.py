"""What an import stores about each ticket: its time, labels, activity and earlier messages."""

import pytest

from replaydesk.store.run import Run
from tests.scenarios.ticket_factories import (
    MessageSpec,
    build_intercom_ticket,
    build_zendesk_ticket,
    format_timestamp,
    write_export,
    write_lines,
)

QUESTION, BOT_REPLY = MessageSpec("customer", "Where is it?"), MessageSpec("bot", "On its way.")


def test_attempts_keep_their_ticket_time_and_labels(cli, tmp_path):
    fields = {"group_id": 5, "via": {"channel": "email"}, "custom_fields": [{"id": 36, "value": "gold"}]}
    path = write_lines(tmp_path, "t.json", build_zendesk_ticket(1, [QUESTION, BOT_REPLY]) | fields)
    options = ["--from", "zendesk", "--bot", "33", "--label", "plan=custom_fields.36", "--out", "run"]
    [attempt] = cli.json("import", path, *options)["attempts"]
    assert attempt["labels"] == {"group": "5", "channel": "email", "plan": "gold", "question": "open"}
    assert (attempt["ticket"], attempt["tags"]) == ("1", ["refund-approved"])
    assert attempt["occurred_at"] == format_timestamp(0)
    with Run("run") as run:
        [event] = run.load_trace(next(run.iter_attempts())).events
    assert event.occurred_at.isoformat() == format_timestamp(1)


def test_label_reads_a_csv_column_and_an_absent_field_is_reported(cli, tmp_path):
    path = write_lines(tmp_path, "t.csv", "ticket,role,text,Plan Tier", "1,customer,Hi,gold", "1,bot,Hello,")
    result = cli("import", path, "--from", "csv", "--label", "plan=Plan Tier", "--label", "a=typo", "--out", "run")
    assert "--label field typo" in result.err and "plan_tier" not in result.err
    with Run("run") as run:
        assert next(run.iter_attempts()).labels == {"plan": "gold"}
    assert "NAME=FIELD" in cli("import", path, "--from", "csv", "--label", "plan", status=2).err


def test_conversations_include_tickets_without_an_attempt(cli, tmp_path):
    handoff = [QUESTION, BOT_REPLY, MessageSpec("bot", assign="team"), MessageSpec("human", "Done.", close=True)]
    path = write_lines(tmp_path, "t.jsonl", build_intercom_ticket(1, handoff), build_intercom_ticket(2, [QUESTION]))
    cli("import", path, "--from", "intercom", "--out", "run")
    with Run("run") as run:
        (_, first), (_, second) = run.iter_conversations()
    assert [activity.kind for activity in first.activity] == ["customer", "bot", "handoff", "human", "closed"]
    assert (second.ticket, second.requester, first.requester) == ("2", 1, 1)


@pytest.mark.slow
def test_long_ticket_is_stored_whole_in_linear_space(cli, tmp_path):
    sizes = []
    for count in (30, 300):
        specs = [MessageSpec(("customer", "bot")[index % 2], f"{index} {'word ' * 60}end") for index in range(count)]
        cli("import", write_export(tmp_path, "intercom", specs, specs[2:]), "--from", "intercom", "--out", f"r{count}")
        sizes.append((tmp_path / f"r{count}/run.sqlite").stat().st_size)
    assert sizes[1] < 10 * sizes[0]
    with Run("r300") as run:
        for ticket, turn, expected in ((1, 150, specs[:299]), (1, 5, specs[:9]), (2, 9, specs[2:19])):
            conversation = run.load_case(f"intercom-{ticket}-{turn}").scenario.conversation
            assert [message.text for message in conversation] == [spec.text for spec in expected]
