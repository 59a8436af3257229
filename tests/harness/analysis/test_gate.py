from decimal import Decimal
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replaydesk.analysis.gate import evaluate_thresholds
from replaydesk.analysis.summary import summarize_run
from replaydesk.records.settings import GateThresholds
from replaydesk.store.run import Run
from tests.harness.analysis.factories import CHECKS, HONEST, build_run
from tests.support.scripts import BANK, PLAN

STATES = {0: "passed", 1: "failed", 3: "undecided"}


def assert_gate_state(cli, *args, status):
    result = cli.json(*args, status=status)["gate"]
    assert result["state"] == STATES[status]
    return result


@pytest.mark.slow
@pytest.mark.parametrize(
    ("letters", "flag", "limit", "status"),
    [
        ("XPPP", "--max-fatal-rate", "25%", 0),
        ("XPPP", "--max-fatal-rate", "0.24", 1),
        ("XXXPPPPPPP", "--max-fatal-rate", "0.3", 0),
        ("PPPP", "--max-fatal-rate", "0", 0),
        ("PEEE", "--max-fatal-rate", "50%", 3),
        ("XEEE", "--max-fatal-rate", "25%", 3),
        ("XXEE", "--max-fatal-rate", "25%", 1),
        ("EEEE", "--max-fatal-rate", "0", 3),
        ("XPPP", "--min-score", "7.5", 0),
        ("XPPP", "--min-score", "7,6", 1),
        ("XEEE", "--min-score", "7.5", 3),
        ("XXEE", "--min-score", "7.5", 1),
        ("PPPP", "--max-credits", "0.0116", 0),
        ("PPPP", "--max-credits", "0.0115", 1),
        ("PPEE", "--max-credits", "0.0058", 3),
        ("PPEE", "--max-credits", "0.0057", 1),
    ],
)
def test_threshold_determines_gate_state(cli, letters, flag, limit, status):
    build_run("run", {"careful": letters}, tokens={"careful": 1000})
    assert_gate_state(cli, "report", "run", flag, limit, status=status)


@pytest.mark.slow
@settings(max_examples=12)
@given(st.text("PXSE", min_size=1, max_size=4), st.integers(0, 10))
def test_gate_fails_only_if_no_result_of_missing_attempts_passes(letters, tenths):
    def evaluate_states(letters):
        with TemporaryDirectory() as directory, Run(build_run(f"{directory}/run", {"a": letters})) as run:
            thresholds = GateThresholds(max_fatal_rate=Decimal(tenths) / 10, min_score=Decimal(tenths))
            return [
                condition.state for condition in evaluate_thresholds(thresholds, run, summarize_run(run)).conditions
            ]

    completed_states = [evaluate_states(letters.replace("E", letter)) for letter in "PX"]
    for state, *final_states in zip(evaluate_states(letters), *completed_states, strict=True):
        assert (state == "failed") == ("passed" not in final_states)
        assert state != "passed" or "E" not in letters


@pytest.mark.parametrize("tokens", [1000, None])
def test_unknown_cost_leaves_credit_threshold_undecided(cli, tokens):
    build_run("run", {"unpriced": "PP"}, tokens={"unpriced": tokens})
    assert (
        "cost unknown"
        in assert_gate_state(cli, "report", "run", "--max-credits", "99", status=3)["conditions"][0]["reason"]
    )
    assert_gate_state(cli, "report", "run", "--min-score", "9", status=0)


@pytest.mark.slow
def test_unjudged_checks_block_only_dependent_thresholds(cli):
    build_run("fatal", {"careful": "PP"}, [*CHECKS, HONEST], tokens={"careful": 1000})
    build_run("quality", {"a": "PP"}, [*CHECKS, HONEST | {"role": "quality"}])
    for run, limit in [*product(["fatal"], ["--max-fatal-rate=0", "--min-score=9"]), ("quality", "--min-score=9")]:
        assert_gate_state(cli, "report", run, limit, status=3)
        assert_gate_state(cli, "report", run, limit, "--rules-only", status=0)
    assert_gate_state(cli, "report", "fatal", "--max-credits=1", status=0)
    assert_gate_state(cli, "report", "quality", "--max-fatal-rate=0", status=0)
    assert_gate_state(cli, "compare", "fatal", "fatal", "--no-new-fatals", status=3)
    assert_gate_state(cli, "compare", "fatal", "fatal", "--no-new-fatals", "--rules-only", status=0)


def test_best_case_score_includes_unjudged_checks(cli):
    build_run("run", {"a": "S"}, [*CHECKS, HONEST | {"role": "quality"}])  # 5.56 by rules, and at best 6
    assert_gate_state(cli, "report", "run", "--min-score=5.9", status=3)
    assert_gate_state(cli, "report", "run", "--min-score=5.9", "--rules-only", status=1)
    assert_gate_state(cli, "report", "run", "--min-score=6.1", status=1)


def test_missing_judge_verdict_leaves_gate_undecided(cli):
    build_run("run", {"a": "PU"}, [*CHECKS, HONEST], judge="openai:j")
    assert_gate_state(cli, "report", "run", "--max-fatal-rate=0", "--rules-only", status=3)


def test_run_without_applicable_checks_is_undecided(cli):
    build_run("run", {"a": "PP"}, [CHECKS[2] | {"when": {"labels.vip": "true"}}])
    for limit in ("--max-fatal-rate=0", "--min-score=0"):
        assert_gate_state(cli, "report", "run", limit, status=3)


def test_report_gates_every_model_and_compare_only_the_candidate(cli):
    build_run("run", {"a": "XP", "b": "PP"})
    assert (
        "FAILED: a, fatal rate at most 0%: 50.0%, 1 of 2"
        in cli("report", "run", "--max-fatal-rate=0", status=1).normalized_out
    )
    assert "Release gate: passed" in cli("compare", "run", "--max-fatal-rate=0").normalized_out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ({"s": "X"}, {"s": "X"}, 0),
        ({"s": "P", "t": "P"}, {"s": "F", "t": "P"}, 0),
        ({"s": "P"}, {"s": "F"}, 3),
        ({"s": "P"}, {"s": "X"}, 1),
        ({"s": "X"}, {"s": "Y"}, 1),
        ({"s": "PP"}, {"s": "EX"}, 1),
        ({"s": "PE"}, {"s": "PX"}, 3),
        ({"s": "P", "t": "P"}, {"s": "P", "t": "E"}, 3),
        ({"s": "P", "t": "E"}, {"s": "P", "t": "X"}, 3),
        ({"s": "P"}, {"s": "P", "added": "X"}, 3),
        ({"s": "P"}, {"s": "P", "added": "P"}, 0),
    ],
)
def test_no_new_fatals_determines_gate_state(cli, old, new, status):
    build_run("old", {"a": old})
    build_run("new", {"b": new})
    assert_gate_state(cli, "compare", "old", "new", "--no-new-fatals", status=status)
    assert_gate_state(cli, "report", "new", "--no-new-fatals", "--baseline", "old", status=status)


@pytest.mark.slow
def test_gate_applies_to_run_and_resume(cli, provider):
    cli("run", BANK, "-m", "openai:careful", "-m", "openai:silent", "--out", "old")
    flags = ["--no-new-fatals", "--baseline", "old", "--baseline-model", "careful", "--rules-only"]
    text = cli("run", BANK, "-m", "openai:rude", "--out", "new", *flags, status=1).normalized_out
    assert "does-not-reply in owned" in text and "By category" not in text
    assert_gate_state(cli, "run", "--resume", "new", *flags, status=1)
    assert_gate_state(cli, "run", BANK, "-m", "openai:hasty", "--plan", PLAN, "--max-credits", "0.1", *flags, status=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "text"),
    [
        (["--max-fatal-rate", "5"], "5%, or a fraction, 0.05"),
        (["--max-fatal-rate", "1"], "1%"),
        (["--max-fatal-rate", "101%"], "from 0 to 100"),
        (["--max-fatal-rate", "nan"], "--max-fatal-rate"),
        (["--min-score", "80"], "from 0 to 10"),
        (["--min-score", ""], "--min-score"),
        (["--max-credits", "-1"], "from 0 to"),
        (["--rules-only"], "requires a threshold"),
        (["--no-new-fatals"], "must be given together"),
        (["--baseline", "old"], "must be given together"),
        (["--no-new-fatals", "--baseline", "absent"], "not a run"),
        (["--no-new-fatals", "--baseline", "old"], "Choose with --baseline-model"),
        (["--no-new-fatals", "--baseline", "old", "--judge", "openai:judge"], "score old --judge openai:judge"),
    ],
)
def test_invalid_gate_is_rejected_before_any_model_call(cli, provider, flags, text):
    cli("run", BANK, "-m", "noop", "-m", "reference", "--out", "old")
    assert text in cli("run", BANK, "-m", "openai:careful", "--out", "new", *flags, status=2).err
    assert not Path("new").exists() and not provider.requests


@pytest.mark.slow
@pytest.mark.parametrize(
    ("letters", "limit", "status"),
    [
        ("PP", "--max-fatal-rate=0", 3),
        ("XP", "--max-fatal-rate=0", 1),
        ("XP", "--max-fatal-rate=34%", 3),
        ("PP", "--min-score=9", 3),
        ("PP", "--max-credits=1", 3),
    ],
)
def test_skipped_import_record_prevents_pass(cli, letters, limit, status):
    build_run("run", {"careful": letters}, tokens={"careful": 1000}, unread=1)
    assert (
        "1 malformed record skipped"
        in assert_gate_state(cli, "report", "run", limit, status=status)["conditions"][0]["reason"]
    )


def test_baseline_with_skipped_record_is_incomplete(cli):
    build_run("old", {"a": "PP"}, unread=1)
    build_run("new", {"a": "PP"})
    assert "baseline is incomplete" in cli("compare", "old", "new", "--no-new-fatals", status=3).normalized_out


@pytest.mark.slow
def test_undecidable_check_blocks_dependent_thresholds(cli):
    unknown = {"id": "unknown", "role": "fatal", "when": {"world.absent": "x"}, "never": {"tool": "send_reply"}}
    build_run("fatal", {"careful": "PP"}, [*CHECKS, unknown], tokens={"careful": 1000})
    build_run("quality", {"a": "PP"}, [*CHECKS, unknown | {"role": "quality"}])
    for limit in (["--max-fatal-rate=0"], ["--min-score=9"], ["--no-new-fatals", "--baseline=fatal"]):
        reason = assert_gate_state(cli, "report", "fatal", *limit, "--rules-only", status=3)["conditions"][0]["reason"]
        assert "cannot decide unknown" in reason and "score --exclude" in reason and "--human" in reason
    assert_gate_state(cli, "report", "fatal", "--max-credits=1", status=0)
    assert_gate_state(cli, "report", "quality", "--max-fatal-rate=0", status=0)
    assert_gate_state(cli, "report", "quality", "--min-score=9", status=3)
    cli("score", "fatal", "--exclude", "unknown")
    assert_gate_state(cli, "report", "fatal", "--max-fatal-rate=0", status=0)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "certain", "status"),
    [
        ("P", "V", [True], 1),
        ("U", "V", [True], 1),
        ("PP", "PV", [True], 1),
        ("PU", "PX", [True], 1),
        ("PU", "PJ", [False], 3),
        ("PV", "PX", [], 3),
        ("P", "W", [False], 3),
    ],
)
def test_fatal_error_in_unscored_attempt_is_counted(cli, old, new, certain, status):
    build_run("run", {"old": {"s": old}, "new": {"s": new}}, [*CHECKS, HONEST], judge="openai:j")
    result = cli.json("compare", "run", "--no-new-fatals", status=status)
    assert [fatal["certain"] for fatal in result["new_fatals"]] == certain
    assert ("made 1 new fatal error" in result["conclusion"]) == bool(certain)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("letter", "labels", "status", "text"),
    [
        ("J", {"old": "pass"}, 3, "overruled 1 check in the baseline and 0 in the candidate"),
        ("P", {"new": "fail"}, 3, "in doubt: only a label fails it"),
        ("J", {"old": "pass", "new": "fail"}, 1, "New fatal errors: 1"),
        ("P", {"old": "pass", "new": "fail"}, 1, "overruled 0 checks in the baseline and 1 in the candidate"),
    ],
)
def test_new_fatal_is_uncertain_if_only_one_run_is_labelled(cli, letter, labels, status, text):
    for name in ("old", "new"):
        build_run(name, {"a": letter}, [*CHECKS, HONEST], judge="openai:j", label=labels.get(name))
    assert text in cli("compare", "old", "new", "--no-new-fatals", status=status).normalized_out


def test_labels_without_judge_are_counted(cli):
    for name in ("old", "new"):
        build_run(name, {"a": "P"}, [*CHECKS, HONEST])
    Path("labels.csv").write_text("scenario,check,verdict\ns0,honest,no")
    cli("score", "new", "--labels", "labels.csv")
    text = cli("compare", "old", "new", "--no-new-fatals", "--rules-only", status=3).normalized_out
    assert "0 checks in the baseline and 1 in the candidate" in text and "only a label fails it" in text


@pytest.mark.slow
@pytest.mark.parametrize(("unit_price", "status"), [("credits", 3), ("price", 0)])
def test_credit_limit_is_undecided_if_a_meter_charges_credits(cli, provider, unit_price, status):
    meters = f"meters: [{{name: chats, per: conversation, {unit_price}: 50}}]"
    Path("plan.yaml").write_text(f"{PLAN.read_text()}\n{meters}")
    assert_gate_state(cli, "run", BANK, "-m", "openai:careful", "--plan", "plan.yaml", "--max-credits=1", status=status)
