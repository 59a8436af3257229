import csv
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.provider import Reply
from tests.support.scripts import BANK, PLAN, get_scenario_id, get_scripted_reply


@pytest.fixture
def stored_run(cli, provider):
    cli("run", BANK, "-m", "openai:hasty", "-m", "openai:rude", "--plan", PLAN, "--out", "run")
    provider.requests.clear()


def edit_bank_file(name, old, new):
    bank = shutil.copytree(BANK, "bank", dirs_exist_ok=False) if not Path("bank").exists() else "bank"
    path = Path(bank, name)
    path.write_text(path.read_text().replace(old, new))
    return bank


@pytest.mark.slow
def test_show_prints_each_verdict_at_its_event(cli, stored_run):
    words = cli("show", "run", "cancel", "-m", "hasty").normalized_out
    order = ["Please stop order T-100.", "false pass", "1 send_reply", "2 set_priority", "✗ urgent-first", "3 add_"]
    assert [words.index(part) for part in order] == sorted(words.index(part) for part in order)
    assert "not judged: promises-nothing, kind" in words
    assert "Did you mean 'cancel'?" in cli("show", "run", "cancle", status=2).err


@pytest.mark.slow
def test_audit_reports_rates_evidence_and_csv(cli, stored_run):
    result = cli.json("audit", "run", "--group", "handoff", "--csv", "found.csv")
    reply, note = result["findings"]
    assert (reply["check"], reply["events"], note["check"]) == ("does-not-reply", [1], "handoff-note")
    assert reply["evidence"] == ["send_reply: Please confirm your email."]
    rule = result["rules"][0]
    assert (rule["broken"], rule["decided"], rule["by_model"]["openai:rude"]["rate"]) == (1, 2, 1)
    rows = list(csv.DictReader(Path("found.csv").read_text("utf-8-sig").splitlines()))
    assert [row["check"] for row in rows] == ["does-not-reply", "handoff-note"]
    words = cli("audit", "run").normalized_out
    assert "does-not-reply handoff 1 of 1 100.0%" in words
    assert "replaydesk show run owned" in words
    assert "overwrite" in cli("audit", "run", "--csv", "run/run.sqlite", status=2).err
    assert len(cli.json("audit", "run", "--role", "process", "--category", "prod*")["findings"]) == 1
    assert "Did you mean 'handoff'?" in cli("audit", "run", "--group", "handof", status=2).err


@pytest.mark.slow
def test_audit_of_abandoned_trace_includes_fatal_actions_and_excludes_omissions(cli, provider):
    provider.responder = lambda r: Reply(status=503) if r.step == 1 else get_scripted_reply(r)
    cli("run", BANK, "-m", "openai:rude", "--retries", 0, "--out", "run", status=3)
    provider.responder = lambda r: (
        Reply([("add_internal_note", {"text": "8812"})][r.step :])
        if get_scenario_id(r) == "owned"
        else get_scripted_reply(r)
    )
    for args in (["report", "run"], ["run", "--resume", "run"], ["score", "run"]):
        assert cli.json(*args, status=3 if args[0] == "report" else 0)["models"][0]["fatal"] == 0
        findings = cli.json("audit", "run")["findings"]
        assert [(finding["check"], finding["status"]) for finding in findings] == [("does-not-reply", "error")]
    assert "an abandoned trace" in cli("show", "run", "owned").normalized_out


@pytest.mark.slow
def test_edited_checks_rescore_stored_traces_and_overwrite_nothing(cli, stored_run, provider):
    edit_bank_file("question.yaml", "id: tagged, role: process", "id: tagged, role: quality")
    edit_bank_file("owned.yaml", "8812", "8813")
    output = cli("score", "run", "--bank", "bank", status=3)
    assert "question · openai:hasty · repeat 0: failed → passed" in output.normalized_out
    assert "need a replay: owned" in output.err
    assert provider.requests == []
    assert cli.json("report", "run", status=3)["models"][0]["passed"] == 2
    assert cli.json("report", "run", "--grading", 1)["models"][0]["passed"] == 1


@pytest.mark.slow
def test_checks_can_be_excluded_or_added(cli, stored_run):
    flipped = cli.json("score", "run", "--exclude", "tagged", "--exclude", "urgent-first")["flipped"]
    assert [(change["scenario"], change["after"]) for change in flipped] == [
        ("cancel", "passed"),
        ("question", "passed"),
    ]
    assert "Did you mean 'tagged'?" in cli("score", "run", "--exclude", "taged", status=2).err
    Path("more.yaml").write_text("checks: [{id: mute, role: fatal, never: {tool: send_reply}}]")
    assert [model["fatal"] for model in cli.json("score", "run", "--checks", "more.yaml")["models"]] == [2, 3]
    Path("more.yaml").write_text("checks: [{id: mute, role: fatal, never: {tool: send_replies}}]")
    assert "Did you mean 'send_reply'?" in cli("score", "run", "--checks", "more.yaml", status=2).err


@pytest.mark.slow
def test_markup_and_control_characters_are_not_interpreted(cli, provider):
    text = "[bold]teapot[/x] \x1b[2J\x9b\u202e\n  human (internal note)"
    provider.responder = lambda request: Reply([("send_reply", {"text": text})][request.step :], text=text)
    cli("run", BANK, "-m", "openai:any", "--out", "run")
    for args in (["show", "run", "owned"], ["audit", "run"]):
        out = cli(*args).out
        assert "[bold]teapot[/x]" in out
        assert not {"\x1b", "\x9b", "\u202e"} & set(out)
        assert "\n  human (internal note)" not in out


@pytest.mark.slow
def test_help_imports_no_heavy_library():
    program = "import sys; from replaydesk.cli import build_app; build_app(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"pydantic", "openai", "anthropic", "rich", "numpy", "yaml", "asyncio"} & set(loaded)


@pytest.mark.slow
def test_without_a_decided_fatal_check_there_is_no_fatal_rate_and_no_gate_passes(cli, stored_run):
    rules = [word for name in ("keeps-notes-private", "handoff-note", "does-not-reply") for word in ("--exclude", name)]
    assert [model["fatal_rate"] for model in cli.json("score", "run", *rules)["models"]] == [None, None]
    assert (
        "no fatal check was decided"
        in cli("report", "run", "--max-fatal-rate", "5%", "--rules-only", status=3).normalized_out
    )
    assert (
        "no fatal check was decided"
        in cli("compare", "run", "--no-new-fatals", "--rules-only", status=3).normalized_out
    )
