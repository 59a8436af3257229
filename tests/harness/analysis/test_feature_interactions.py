"""Figures and decisions that depend on two features, such as a gate on a run with skipped attempts."""

import json
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import replaydesk
from replaydesk.analysis.summary import summarize_run
from replaydesk.records.provenance import Provenance
from replaydesk.report.html.conclusion import build_conclusion
from replaydesk.store.run import Run
from tests.harness.analysis.factories import CHECKS, HONEST, build_run
from tests.harness.operations.test_capture_recordings import (
    CANCELLATION,
    OTHER_ORDER,
    build_log,
    capture_logs,
    edit_config,
)
from tests.scenarios.log_samples import ANSWER, USER
from tests.scenarios.ticket_factories import write_lines
from tests.support.provider import Reply
from tests.support.scripts import build_judge_response

USAGE = {"prompt_tokens": 1000, "completion_tokens": 40}


@pytest.mark.parametrize(("limit", "status"), [("30%", 3), ("50%", 0), ("20%", 1)])
def test_skipped_attempts_do_not_dilute_the_fatal_rate_of_a_gate(cli, limit, status):
    rule_checks, judge_checks = {"checks": CHECKS}, {"checks": [HONEST | {"role": "outcome"}]}
    fields = {"s0": rule_checks, "s1": rule_checks, "s2": judge_checks, "s3": judge_checks}
    build_run("run", {"a": "XPPP"}, checks=[], scenario_fields=fields)
    [model] = cli.json("report", "run", "--max-fatal-rate", limit, status=status)["models"]
    assert (model["fatal_rate"], model["skipped"]) == (0.5, 2)


@pytest.mark.slow
def test_min_score_counts_a_failure_whose_score_an_unrecorded_call_withheld(cli, provider):
    capture_logs(build_log(CANCELLATION))
    edit_config(checks=[{"id": "a", "role": "process", "never": {"tool": "cancel"}}])
    [path] = Path("bank").glob("*/1-1.yaml")
    path.write_text(yaml.safe_dump(yaml.safe_load(path.read_text()) | {"checks": []}))
    responses = iter([[("cancel", OTHER_ORDER)], [], []])
    provider.responder = lambda request: Reply(next(responses))
    run = cli.json("run", "bank", "-m", "openai:any", "--repeat", 2, "--concurrency", 1, "--min-score", 9, status=1)
    assert [attempt["score"] for attempt in run["attempts"]] == [None, 10]


@pytest.mark.slow
def test_unmetered_attempts_are_named_and_do_not_lower_credits_per_turn(cli):
    logs = [
        {"id": name, "model": "gpt-5-mini", "messages": [USER, ANSWER | fields]}
        for name, fields in (("a", {"usage": USAGE}), ("b", {}))
    ]
    cli("import", write_lines(Path(), "logs.jsonl", *logs), "--from", "chat", "--out", "run")
    [reported], [priced] = (cli.json(command, "run")["models"] for command in ("report", "cost"))
    assert reported["credits_per_turn"] == priced["credits_per_turn"] == priced["credits"]
    assert "1 attempt not metered" in cli("report", "run").normalized_out


def test_audit_keeps_different_trials_of_one_task_from_two_imports(cli):
    Path("checks.yaml").write_text("checks: [{id: silent, role: fatal, never: {tool: send_reply}}]")
    for trial in (0, 1):
        path = write_lines(Path(), "logs.jsonl", {"task_id": 7, "trial": trial, "reward": 0, "traj": [USER, ANSWER]})
        cli("import", path, "--from", "tau-bench", "--checks", "checks.yaml", "--out", f"trial{trial}")
    audit = cli.json("audit", "trial0", "trial1")
    assert (audit["duplicates"], sorted(finding["repeat"] for finding in audit["findings"])) == (0, [0, 1])


def test_junit_has_an_error_for_unread_records(cli):
    build_run("run", {"a": "PP"}, unread=3)
    cli("report", "run", "--out", "junit.xml", status=3)
    root = ElementTree.parse("junit.xml").getroot()
    assert [error.get("message") for error in root.iter("error")] == ["3 malformed records skipped by the import"]
    assert sum(int(suite.get("errors")) for suite in root) == 1


def test_html_conclusion_names_different_modes_in_a_run_resumed_with_another_version(tmp_path):
    with Run(build_run(tmp_path / "run", {"a": "PP", "b": "PP"}, modes={"b": "mediated"})) as run:
        provenance = [Provenance(version=version, digests={}) for version in ("1", "2")]
        run.settings = run.settings.model_copy(update={"provenance": provenance})
        [note] = build_conclusion(run, summarize_run(run)).notes
    assert note.startswith("The modes differ")


def test_price_forecasts_a_volume_under_a_token_plan(tmp_path):
    categories = {"s0": {"category": "refund"}, "s1": {"category": "shipping"}}
    run = build_run(tmp_path / "run", {"careful": "PP"}, tokens={"careful": 1000}, scenario_fields=categories)
    prices = replaydesk.price(run, volume=1000, mix="refund=1")
    assert prices.forecasts["careful"].credits == Decimal("11.6")
    assert "Not in the mix, so not in the forecast: shipping." in prices.caveats


def test_cost_names_unread_records(tmp_path):
    run = build_run(tmp_path / "run", {"careful": "P"}, tokens={"careful": 1000}, unread=2)
    assert replaydesk.price(run).caveats == ["The totals omit 2 records that the import could not read."]


def test_invoice_of_unmetered_attempts_names_unjudged_checks(tmp_path):
    run = build_run(tmp_path / "run", {"a": "P"}, checks=[*CHECKS, HONEST])
    assert any("unjudged" in caveat for caveat in replaydesk.price(run, plan="intercom-fin-2026").caveats)


def build_reply(request):
    if request.model == "judge":
        return Reply(text=json.dumps(build_judge_response(request)))
    if request.model == "ranker":
        return Reply(text=json.dumps({"reason": "Equal.", "probability_a": 0.5, "confidence": "high"}))
    return Reply([("look", OTHER_ORDER)][request.step :] if request.model == "a" else [])


@pytest.fixture
def unrecorded_run(cli, provider):
    """Store in `run` three models' attempts at a scenario with a judge check. Model `a` has an unrecorded call."""
    capture_logs(build_log(CANCELLATION))
    edit_config(checks=[HONEST])
    provider.responder = build_reply
    models = [f"--model=openai:{name}" for name in "abc"]
    cli("run", "bank", *models, "--judge", "openai:judge", "--out", "run", status=3)


@pytest.mark.slow
def test_rank_omits_attempts_with_unrecorded_calls(cli, unrecorded_run):
    result = cli.json("rank", "run", "--judge", "openai:ranker", status=3)
    assert result["spend"]["planned"] == 2
    assert result["gaps"][0].startswith("1 attempt left out because a call had no recording")


@pytest.mark.slow
def test_calibration_does_not_sample_attempts_with_unrecorded_calls(cli, unrecorded_run):
    stability = cli.json("calibrate", "run", "--repeat", 2)["stability"]
    assert (stability["attempts"], stability["missing"]) == (2, 0)
