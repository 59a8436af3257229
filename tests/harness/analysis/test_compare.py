import shlex
import shutil
from pathlib import Path

import pytest

from tests.harness.analysis.factories import CHECKS, HONEST, build_run
from tests.support.scripts import BANK


@pytest.mark.slow
def test_compare_reproduces_cxbench_paired_table(cli):
    build_run("old", {"a": "P" * 25 + "F" * 95})
    build_run("new", {"b": "P" * 12 + "F" * 13 + "P" * 10 + "F" * 85})
    result = cli.json("compare", "old", "new")
    assert (result["pairs"], result["difference"], round(result["p_value"], 6)) == (120, -0.025, 0.677639)
    assert result["difference_ci"] == pytest.approx([-0.10, 0.05], abs=0.01)
    assert result["regressions"] == [f"s{index}" for index in range(12, 25)]
    assert result["fixes"] == [f"s{index}" for index in range(25, 35)]
    assert result["result"] == "inconclusive"
    assert "could have detected a difference of about 15.6 points" in result["conclusion"]


def test_compare_two_models_of_one_run_in_either_order(cli):
    build_run("run", {"a": "F" * 8 + "P" * 4, "b": "P" * 12})
    assert cli("compare", "run").normalized_out.startswith("b is better than a over 12 scenarios.")
    assert cli.json("compare", "run", "-m", "b", "-m", "a")["result"] == "worse"


def test_higher_fatal_rate_is_worse_despite_higher_pass_rate(cli):
    build_run("run", {"a": "F" * 30, "b": "P" * 22 + "X" * 8})
    result = cli.json("compare", "run")
    assert (result["result"], result["difference"] > 0) == ("worse", True)
    assert "more fatal errors" in result["conclusion"]


def test_repeats_do_not_increase_sample_size(cli):
    build_run("run", {"a": {"s0": "F" * 20, "s1": "F" * 20}, "b": {"s0": "P" * 20, "s1": "P" * 20}})
    result = cli.json("compare", "run")
    assert (result["pairs"], result["p_value"], result["result"]) == (2, pytest.approx(0.5), "inconclusive")
    assert result["difference_ci"][0] < 0


def test_error_attempts_are_excluded(cli):
    build_run("run", {"a": "P" * 20, "b": "E" * 6 + "P" * 14})
    result = cli.json("compare", "run", status=3)
    assert (result["pairs"], result["difference"], result["regressions"], len(result["left_out"])) == (14, 0, [], 6)
    assert "Left out of the candidate: 6 attempts (6 error)" in cli("compare", "run", status=3).normalized_out


def test_regression_must_hold_for_any_result_of_missing_repeats(cli):
    build_run("run", {"a": {"s0": "PF", "s1": "PE", "s2": "PP"}, "b": {"s0": "EF", "s1": "PF", "s2": "EF"}})
    assert cli.json("compare", "run", status=3)["regressions"] == ["s2"]


def test_result_is_inconclusive_without_scored_pairs(cli):
    build_run("run", {"a": "PP", "b": "EE"})
    result = cli.json("compare", "run", "--margin", "5%", status=3)
    assert (result["pairs"], result["difference"], result["result"], result["no_worse"]) == (
        0,
        None,
        "inconclusive",
        None,
    )
    assert "no scenario has a scored attempt on both sides" in cli("compare", "run", status=3).normalized_out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("candidate", "no_worse"),
    [("P" * 10, None), ("P" * 100, True), ("P" * 99 + "F", None), ("P" * 70 + "F" * 30, False)],
)
def test_no_worse_requires_interval_within_margin(cli, candidate, no_worse):
    build_run("run", {"a": "P" * len(candidate), "b": candidate})
    result = cli.json("compare", "run", "--margin", "5%")
    assert result["no_worse"] is no_worse
    assert result["difference_ci"][0] < result["difference"] < result["difference_ci"][1]


@pytest.mark.slow
def test_margin_applies_to_fatal_rate(cli):
    build_run("run", {"a": "F" * 100, "b": "F" * 70 + "X" * 30})
    assert cli.json("compare", "run", "--margin", "0.05")["no_worse"] is False


@pytest.mark.slow
@pytest.mark.parametrize(
    ("candidate", "tokens", "cheaper", "text"),
    [
        ("hasty", 500, True, "Yes: it cost 50.0% less"),
        ("hasty", 2000, False, "No: it cost 100.0% more"),
        ("unpriced", 1, None, "Unknown"),
        ("hasty", None, None, "Unknown"),
    ],
)
def test_cheaper_requires_known_cost(cli, candidate, tokens, cheaper, text):
    build_run("run", {"careful": "P" * 8, candidate: "P" * 8}, tokens={"careful": 1000, candidate: tokens})
    result = cli.json("compare", "run", "--margin", "5%")
    assert result["cheaper"] is cheaper
    assert f"Cheaper? {text}" in result["conclusion"]


def test_baseline_is_repriced_under_candidate_plan(cli):
    build_run("old", {"careful": "P" * 8}, tokens={"careful": 1000})
    build_run("new", {"careful": "P" * 8}, tokens={"careful": 1000}, markup=1)
    result = cli.json("compare", "old", "new")
    assert (result["credits_per_attempt"]["baseline"], result["credits_per_attempt"]["difference"]) == ("0.004", "0.0")
    assert (result["cheaper"], result["candidate"]) == (False, "careful in new")
    assert "The plans differ" in result["notes"][0]


def test_new_fatals_are_listed_first_and_classified_by_recurrence(cli):
    old = {"flaky": "PPP", "steady": "PPP", "known": "PXP", "other": "XXX"}
    build_run("run", {"a": old, "b": {"flaky": "PXP", "steady": "XXX", "known": "XXX", "other": "YYY"}})
    result = [(fatal["scenario"], fatal["check"], fatal["kind"]) for fatal in cli.json("compare", "run")["new_fatals"]]
    assert result == [
        ("steady", "no-close", "steady"),
        ("other", "no-assign", "steady"),
        ("flaky", "no-close", "flaky"),
    ]
    text = cli("compare", "run").normalized_out
    assert text.index("(flaky: 1 of 3 repeats)") < text.index("Regressions: 3") < text.index("Fixes: 0")


def test_changed_and_unshared_scenarios_are_listed(cli):
    build_run("old", {"a": {"same": "P", "edited": "P", "gone": "P"}})
    build_run("new", {"a": {"same": "P", "edited": "F", "added": "F"}}, scenario_fields={"edited": {"now": "Monday"}})
    result = cli.json("compare", "old", "new")
    assert (result["pairs"], result["regressions"]) == (1, [])
    assert (result["changed"], result["baseline_only"], result["candidate_only"]) == (["edited"], ["gone"], ["added"])
    assert "changed between the runs: edited" in cli("compare", "old", "new").normalized_out


@pytest.mark.slow
def test_suggested_score_command_aligns_gradings(cli, provider):
    shutil.copytree(BANK, "edited")
    question = Path("edited/question.yaml")
    question.write_text(question.read_text().replace("role: process", "role: quality"))
    cli("run", BANK, "-m", "openai:careful", "--out", "old")
    cli("run", "edited", "-m", "openai:hasty", "--judge", "openai:judge", "--out", "new")
    cli("score", "new", "--exclude", "kind")
    error_output = cli("compare", "old", "new", status=2).err
    assert all(text in error_output for text in ("checks differ in 1 scenario: question", "judges differ", "excluded"))
    [line] = [line for line in error_output.splitlines() if line.startswith("  replaydesk ")]
    cli(*shlex.split(line.replace("DIR", "edited"))[1:])
    assert cli.json("compare", "old", "new")["regressions"] == ["cancel"]


@pytest.mark.slow
def test_judge_difference_is_ignored_without_judge_checks(cli):
    cli("compare", build_run("old", {"a": "P"}), build_run("new", {"a": "P"}, judge="openai:j"))
    checks = [*CHECKS, HONEST]
    cli("compare", build_run("x", {"a": "P"}, checks), build_run("y", {"a": "P"}, checks, judge="openai:j"), status=2)


def test_modes_are_compared_on_shared_checks(cli):
    checks = [check | {"when": {"mode": "direct"}} if check["id"] == "no-close" else check for check in CHECKS]
    build_run("run", {"held": "PPP", "free": "XSP"}, checks, modes={"held": "mediated"})
    result = cli.json("compare", "run")
    assert (result["regressions"], result["new_fatals"], result["fatal_rate"]["candidate"]) == (["s1"], [], 0)
    assert result["score"]["candidate"] == pytest.approx((10 + 50 / 9 + 10) / 3)
    assert (
        "modes differ (mediated against direct), so only shared checks count. Left out: no-close" in result["notes"][0]
    )
    assert cli.json("compare", "run", "--no-new-fatals", status=3)["uncompared_fatals"] == ["s0"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("args", "text"),
    [
        (["one"], "has one model"),
        (["three"], "Choose with -m"),
        (["three", "-m", "a"], "Expected two models, got 1"),
        (["three", "-m", "a", "-m", "z"], "no model 'z'"),
        (["one", "elsewhere"], "no scenario in common"),
        (["one", "one", "--margin", "5"], "5%"),
        (["one", "absent"], "not a run"),
    ],
)
def test_invalid_arguments_exit_with_status_2(cli, args, text):
    build_run("one", {"a": "P"})
    build_run("three", dict.fromkeys("abc", "P"))
    build_run("elsewhere", {"a": {"other": "P"}})
    assert text in cli("compare", *args, status=2).err


def test_single_model_is_matched_by_name(cli):
    build_run("one", {"b": "F"})
    build_run("three", {"a": "F", "b": "P", "c": "F"})
    assert cli.json("compare", "one", "three")["fixes"] == cli.json("compare", "three", "one")["regressions"] == ["s0"]
