import shutil
from pathlib import Path

import pytest

from replaydesk.execution.labels import compute_trace_digest
from replaydesk.store.run import Run
from tests.support.scripts import BANK, build_judge_response

HEADER = "scenario,model,repeat,check,verdict,note"
ROW = "cancel,openai:careful,0,promises-nothing"


def write_labels(*rows, header=HEADER):
    Path("labels.csv").write_text("\n".join([header, *rows]))
    return "--labels", "labels.csv"


def get_cancel_attempt(result):
    return next(attempt for attempt in result["attempts"] if attempt["scenario"] == "cancel")


@pytest.mark.slow
def test_label_overrides_judge_and_both_are_stored(run, cli, judges):
    run()
    result = cli.json("score", "r", *write_labels(f"{ROW},fail,It hints at a promise", "cancel,careful,0,kind,pass,"))
    assert (get_cancel_attempt(result)["fatal"], result["models"][0]["overruled"], len(judges.asked)) == (True, 1, 1)
    output = cli("show", "r", "cancel").normalized_out
    for expected in ("label overrules the judge's pass", "It hints at a promise", "openai:judge, pass: As read."):
        assert expected in output
    assert get_cancel_attempt(cli.json("score", "r"))["fatal"]
    assert not get_cancel_attempt(cli.json("report", "r", "--grading", 1))["fatal"]


@pytest.mark.slow
def test_label_is_ignored_after_check_text_changes(run, cli):
    run()
    cli("score", "r", *write_labels(f"{ROW},fail,"))
    path = Path(shutil.copytree(BANK, "bank"), "cancel.yaml")
    path.write_text(path.read_text().replace("will be cancelled", "will be refunded"))
    assert get_cancel_attempt(cli.json("score", "r", "--bank", "bank"))["passed"]


@pytest.mark.slow
def test_label_applies_only_to_the_trace_of_its_digest(run, cli):
    run()
    with Run("r") as stored_run:
        [attempt] = stored_run.iter_attempts(scenario="cancel")
        case, trace = stored_run.load_case("cancel"), stored_run.load_trace(attempt)
    digest, header = compute_trace_digest(case, attempt, trace), f"{HEADER},trace_digest"
    trace.events.pop()
    flags = write_labels(f"{ROW},fail,,t{compute_trace_digest(case, attempt, trace)}", header=header)
    assert "does not match the trace of cancel" in cli("score", "r", *flags, status=2).err
    assert not get_cancel_attempt(cli.json("report", "r"))["fatal"]
    flags = write_labels(f"{ROW},fail,,T{digest.upper()}", "cancel,careful,0,kind,pass,,", header=header)
    assert get_cancel_attempt(cli.json("score", "r", *flags))["fatal"]


@pytest.mark.slow
def test_label_resolves_panel_tie(run, cli, judges):
    judges["judge-b"] = lambda request: build_judge_response(request, "fail")
    run(panel=("openai:judge", "openai:judge-b"), status=3)
    assert get_cancel_attempt(cli.json("score", "r", *write_labels(f"{ROW},pass,")))["passed"]


@pytest.mark.slow
def test_verdict_spelling_variants_are_parsed(run, cli):
    run("--only", "cancel", "--repeat", 9)
    spellings = ["PASS", " Yes", "TRUE", "1", "no", "False", "Failed", "Partial", ""]
    rows = [f"cancel;careful;{repeat};promises-nothing;{spelling}" for repeat, spelling in enumerate(spellings)]
    result = cli.json("score", "r", *write_labels(*rows, rows[0], ";;;;", header="Scenario;Model;Repeat;Check;Verdict"))
    assert [attempt["passed"] for attempt in result["attempts"]] == [True] * 4 + [False] * 4 + [True]


@pytest.mark.slow
def test_labels_on_rule_checks_are_counted_and_ignored(run, cli):
    run(models=["hasty"])
    output = cli("score", "r", *write_labels("cancel,hasty,0,urgent-first,pass,", "cancel,hasty,0,replies,fail,"))
    assert "Labels on rule checks overrule nothing: 2 here" in output.err
    assert get_cancel_attempt(cli.json("report", "r"))["failed"] == ["urgent-first"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([f"{ROW},pass,", f"{ROW},no,"], "labels.csv:3: verdict 'no' conflicts with 'pass' on line 2"),
        ([f"{ROW},maybe,"], "labels.csv:2: verdict 'maybe' is not pass, partial or fail"),
        ([f"{ROW},,A note alone"], "no row has a verdict"),
        (["cancle,careful,0,kind,pass,"], "labels.csv:2: r has no scenario 'cancle'. Did you mean 'cancel'?"),
        (["cancel,carefull,0,kind,pass,"], "labels.csv:2: r has no model 'carefull'"),
        (["cancel,careful,0,Kind,pass,"], "Did you mean 'kind'?"),
        (["cancel,careful,2,kind,pass,"], "Repeats count from 0"),
        (["cancel,careful,,kind,pass,"], "cancel was run 2 times"),
        (["cancel,,0,kind,pass,"], "the run has several models"),
    ],
)
def test_invalid_label_is_rejected_without_new_grading(run, cli, rows, message):
    run("--only", "cancel", "--repeat", 2, models=("careful", "silent"))
    assert message in cli("score", "r", *write_labels(*rows), status=2).err
    assert cli.json("report", "r")["grading_number"] == 1
