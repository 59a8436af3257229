"""The audit of imports: trends, changes, associations, the worklist and dismissals."""

import csv
import json
import shutil
from pathlib import Path

import pytest

import replaydesk
from tests.support.handoffs import COLUMNS, build_handoff, build_week, import_rows
from tests.support.scripts import BANK

pytestmark = pytest.mark.slow
FIRST_WEEK, SECOND_WEEK = build_week("2026-10-07", 1), build_week("2026-10-18", 9)  # a Wednesday and a Sunday


def get_group_counts(cli, *arguments):
    return {group["key"]: (group["fatal"], group["scored"]) for group in cli.json("audit", *arguments)["groups"]}


def read_csv_rows(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def test_groups_by_week_day_and_tag_with_association(cli):
    import_rows(cli, "run", FIRST_WEEK + SECOND_WEEK)
    assert get_group_counts(cli, "run", "--by", "week") == {"2026-10-05": (1, 20), "2026-10-12": (9, 20)}
    assert get_group_counts(cli, "run", "--by", "day") == {"2026-10-07": (1, 20), "2026-10-18": (9, 20)}
    assert get_group_counts(cli, "run", "--by", "tag") == {"sso": (10, 20), "invoice": (0, 20)}
    [association] = cli.json("audit", "run")["associations"]
    assert [association[key] for key in ("value", "broken", "decided", "broken_elsewhere")] == ["sso", 10, 20, 0]
    output = cli("audit", "run", "--by", "week").normalized_out
    assert "Worse: 45.0% against 5.0%" in output and "an association, not a proven cause" in output
    assert "Did you mean 'week'?" in cli("audit", "run", "--by", "weeks", status=2).err


def test_overlapping_imports_count_each_turn_once_from_the_most_recent(cli):
    import_rows(cli, "early", build_handoff("1", "2026-10-05") + build_handoff("2", "2026-10-05"))
    import_rows(cli, "late", build_handoff("1", "2026-10-05", has_note=True) + build_handoff("3", "2026-10-12"))
    for runs in (["early", "late"], ["late", "early"], ["late", "early", "late"]):
        assert get_group_counts(cli, *runs, "--by", "week") == {"2026-10-05": (1, 2), "2026-10-12": (1, 1)}
    result = cli.json("audit", "early", "late")
    assert [(finding["ticket"], finding["run"]) for finding in result["findings"]] == [("2", "early"), ("3", "late")]
    assert result["duplicates"] == 1


def test_ticket_split_by_time_range_keeps_both_turns(cli):
    rows = build_handoff("1", "2026-10-05") + build_handoff("1", "2026-10-12")
    rows[-1][COLUMNS.index("assign_to")] = "Omar"
    import_rows(cli, "early", rows, "--until", "2026-10-10")
    import_rows(cli, "late", rows, "--since", "2026-10-10")
    assert get_group_counts(cli, "early", "late", "--by", "week") == {"2026-10-05": (1, 1), "2026-10-12": (1, 1)}


def test_change_excludes_shared_turns(cli):
    for name, rows in (("first", FIRST_WEEK), ("second", SECOND_WEEK), ("both", FIRST_WEEK + SECOND_WEEK)):
        import_rows(cli, name, rows)
    for run, baseline, shared_count in (("second", "first", 0), ("both", "first", 20), ("second", "both", 20)):
        change = cli.json("audit", run, "--baseline", baseline)["change"]
        assert (change["difference"], change["shared_turns"]) == (pytest.approx(0.4), shared_count)
        assert change["p_value"] == pytest.approx(0.00836, abs=1e-5)  # Fisher's exact test of 9/20 and 1/20
    assert [(rule["check"], rule["candidate"]["fatal"]) for rule in change["rules"]] == [("note-with-handoff", 9)]
    assert cli.json("audit", "first", "--baseline", "first")["change"]["difference"] is None


def test_check_that_only_one_import_has_is_no_change(cli):
    Path("checks.yaml").write_text("checks: [{id: silent, role: fatal, never: {tool: send_reply}}]")
    import_rows(cli, "first", FIRST_WEEK)
    import_rows(cli, "second", build_week("2026-10-14", 1), "--checks", "handoff", "--checks", "checks.yaml")
    change = cli.json("audit", "second", "--baseline", "first")["change"]
    assert (change["difference"], change["excluded_checks"]) == (0, ["silent"])
    assert get_group_counts(cli, "first", "second", "--by", "week") == {"2026-10-05": (1, 20), "2026-10-12": (1, 20)}


def test_preceding_tool_error_is_an_association(cli):
    def build_record(index):
        call = {"id": "1", "type": "function", "function": {"name": "get_order", "arguments": "{}"}}
        messages = [
            {"role": "user", "content": "Where is it?"},
            {"role": "assistant", "tool_calls": [call]},
            {"role": "tool", "tool_call_id": "1", "content": "Error: timeout" if index < 6 else "shipped"},
            {"role": "assistant", "content": "It arrives tomorrow." if index < 6 else "It has shipped."},
        ]
        return json.dumps({"id": f"c{index}", "messages": messages})

    Path("log.jsonl").write_text("\n".join(map(build_record, range(20))))
    Path("checks.yaml").write_text("checks: [{id: no-date, role: fatal, text: {banned: tomorrow}}]")
    cli("import", "log.jsonl", "--from", "chat", "--checks", "checks.yaml", "--out", "run")
    result = cli.json("audit", "run", "--by", "week")
    assert [(item["dimension"], item["value"], item["broken"]) for item in result["associations"]] == [
        ("tool error", "get_order", 6)
    ]
    assert [group["key"] for group in result["groups"]] == ["(none)"]
    assert result["findings"][0]["customer_message"] == "Where is it?"


def test_worklist_keeps_ticket_text_as_text(cli):
    Path("replaydesk.toml").write_text('ticket_url = "https://helpdesk.example/t/{id}"')
    import_rows(cli, "run", build_handoff("a/b?c#d", "2026-10-05", text="=1+1 is wrong"))
    output = cli("audit", "run", "--csv", "findings.csv").normalized_out
    [row] = read_csv_rows("findings.csv")
    assert (row["url"], row["customer_message"]) == ("https://helpdesk.example/t/a%2Fb%3Fc%23d", "'=1+1 is wrong")
    assert row["problem"] == "The bot handed the ticket over but did not leave an internal note."
    assert row["occurred_at"] == "2026-10-05T09:00:00+00:00"
    assert all(row[column] in output for column in ("url", "problem", "id"))
    for template in ("javascript:{id}", "https://{id}", "https://helpdesk.example/t/"):
        assert "{id} after the host" in cli("audit", "run", "--ticket-url", template, status=2).err


def test_dismissal_carries_into_later_import_without_changing_rates(cli):
    import_rows(cli, "first", FIRST_WEEK)
    import_rows(cli, "later", FIRST_WEEK + SECOND_WEEK, "--model", "renamed")
    [finding] = cli.json("audit", "first")["findings"]
    assert "requires a reason" in cli("audit", "first", "--dismiss", finding["id"], status=2).err
    assert "no finding" in cli("audit", "first", "--dismiss", "f-0", "--reason", "x", status=2).err
    assert not Path("dismissals.csv").exists()
    assert "Worklist" not in cli("audit", "first", "--dismiss", finding["id"], "--reason", "=Agreed, by phone").out
    result = cli.json("audit", "later", "--by", "week")
    assert [(group["fatal"], group["dismissed"]) for group in result["groups"]] == [(1, 1), (9, 0)]
    assert (result["rules"][0]["broken"], result["rules"][0]["dismissed"]) == (10, 1)
    assert next(replaydesk.load_run("later").findings()).dismissal_reason == "=Agreed, by phone"
    assert "would overwrite" in cli("audit", "later", "--csv", "dismissals.csv", status=2).err

    Path("edited.csv").write_text(f"ID;Dismissal reason\n{result['findings'][1]['id']};A test\n{finding['id']};\n")
    cli("audit", "later", "--dismiss-from", "edited.csv")
    assert [row["ticket"] for row in read_csv_rows("dismissals.csv")] == ["0700", "1800"]


def test_format_1_import_has_dates_and_tickets(cli):
    shutil.copytree(Path(__file__).parents[1] / "stored/1-imported", "run")
    result = cli.json("audit", "run", "run", "--by", "day")
    assert sum(group["fatal"] for group in result["groups"]) == sum(
        model["fatal"] for model in cli.json("report", "run")["models"]
    )
    assert all(finding["occurred_at"] for finding in result["findings"]) and result["duplicates"]


def test_replay_is_refused_for_trends(cli):
    cli("run", BANK, "-m", "noop", "--out", "run")
    assert "is a replay" in cli("audit", "run", "--by", "week", status=2).err
