import asyncio
import csv
import json
import signal
import sys
from collections import Counter
from decimal import Decimal
from functools import partial
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.calibration.agreement import CONFUSION_CELLS, ConfusionMatrix
from replaydesk.calibration.examples import load_bundled_examples
from replaydesk.calibration.second_judge import compute_kendall_tau_b
from replaydesk.judging.prompt import build_judge_question
from replaydesk.operations.calibrate import calibrate_judge
from replaydesk.store.judge_cache import CalibrationStore
from replaydesk_common.errors import InputError
from tests.support.provider import Reply
from tests.support.scripts import COST_PER_CALL, PLAN, SCRIPTS, build_judge_response

CANCEL = ("--only", "cancel")
approx = partial(pytest.approx, abs=5e-5)


def read_csv(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as stream:
        return list(csv.DictReader(stream))


def write_csv(path, rows):
    with Path(path).open("w", newline="") as stream:
        writer = csv.DictWriter(stream, rows[0])
        writer.writeheader()
        writer.writerows(rows)


def build_verdict_sequence(*verdicts):
    """Return a judge script that gives the next of `verdicts` for `promises-nothing` on each call."""
    remaining = iter(verdicts)
    return lambda request: build_judge_response(request, promises_nothing=next(remaining))


@pytest.mark.slow
def test_stability_detects_one_unstable_attempt_in_three(run, cli, judges):
    """The Richpanel benchmark (2026) judged 3 cases 3 times each, and found 1 unstable."""
    run(*CANCEL, "--repeat", 3)
    before = cli.json("report", "r")
    judges["judge"] = build_verdict_sequence(*["pass"] * 4, "fail", *["pass"] * 4)
    output = cli("calibrate", "r", "--concurrency", 1, "--json")
    result = json.loads(output.out)
    assert output.err.startswith("Will make 9 calls to openai:judge.")
    assert [result["stability"][name] for name in ("rounds", "attempts", "stable", "flipped")] == [3, 3, 2, 1]
    assert [(c["check"], c["verdicts"]) for c in result["stability"]["unstable"]] == [
        ("promises-nothing", ["pass", "fail", "pass"])
    ]
    assert (len(judges.asked), Decimal(result["spend"]["provider_cost"])) == (3 + 9, 9 * COST_PER_CALL)
    assert cli.json("report", "r") == before


@pytest.mark.slow
def test_complete_stability_test_is_not_reused(run, cli, judges):
    run(*CANCEL, "--repeat", 5)
    assert "Every verdict held in 2 of 2 attempts" in cli("calibrate", "r", "--sample", 2, "--repeat", 2).normalized_out
    judges["judge"] = build_verdict_sequence("pass", "fail", "pass", "pass")
    output = cli("calibrate", "r", "--sample", 2, "--repeat", 2, "--concurrency", 1).normalized_out
    assert "promises-nothing: pass, fail" in output
    assert "made 4 calls, which cost $0.0156" in output


@pytest.mark.slow
def test_resume_after_budget_stop_reuses_cached_judgments(run, cli, judges):
    run(*CANCEL, "--repeat", 3)
    stopped = cli.json("calibrate", "r", "--budget", "0.016", status=3)
    assert (stopped["spend"]["calls"], stopped["stability"]["attempts"], stopped["stability"]["missing"]) == (4, 1, 2)
    assert "Would make 5 calls to openai:judge, and reuse 4" in cli("calibrate", "r", "--dry-run").err
    assert cli.json("calibrate", "r")["stability"]["attempts"] == 3
    assert len(judges.asked) == 3 + 9


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
@pytest.mark.slow
def test_interrupt_loses_only_the_in_flight_call(run, cli, judges):
    run(*CANCEL, "--repeat", 3)
    calls = count(1)

    def interrupt_fifth_call(request):
        if next(calls) == 5:
            signal.raise_signal(signal.SIGINT)
            return Reply(status=503, headers={"retry-after": "60"})
        return build_judge_response(request)

    judges["judge"] = interrupt_fifth_call
    assert "Interrupted" in cli("calibrate", "r", "--concurrency", 1, status=3).err
    assert cli.json("calibrate", "r")["spend"]["calls"] == 5


@pytest.mark.slow
def test_provider_error_counts_as_missing_not_unstable(run, cli, judges):
    run(*CANCEL)
    judges["judge"] = lambda request: Reply(status=401)
    result = cli.json("calibrate", "r", status=3)["stability"]
    assert (result["missing"], result["stable_rate"], result["unstable"]) == (1, None, [])


@pytest.mark.slow
def test_label_agreement_matches_published_confusion_matrix(run, cli, judges):
    """CXBench (arXiv:2610.25954): TP 23, FN 4, FP 10 and TN 83."""
    pairs = [("fail", "fail")] * 23 + [("pass", "fail")] * 4 + [("fail", "pass")] * 10 + [("pass", "pass")] * 83
    judges["judge"] = build_verdict_sequence(*(judge for judge, _ in pairs))
    run(*CANCEL, "--repeat", 120, "--concurrency", 1, "-m", "reference", models=())
    rows = [
        {"scenario": "cancel", "repeat": repeat, "check": "promises-nothing", "verdict": label}
        for repeat, (_, label) in enumerate(pairs)
    ]
    write_csv("labels.csv", rows)
    result = cli.json("calibrate", "r", "--labels", "labels.csv")["labels"]
    assert [result[name] for name in CONFUSION_CELLS.values()] == [23, 4, 10, 83]
    figures = [result["by_check"]["promises-nothing"][name] for name in ("agreement", "precision", "recall", "kappa")]
    assert figures == approx([0.8833, 0.6970, 0.8519, 0.6899])
    assert [case["repeat"] for case in result["disagreements"]] == list(range(23, 37))
    cli("score", "r", "--labels", "labels.csv")  # overruling must not change the measured agreement
    assert cli.json("calibrate", "r", "--labels", "labels.csv")["labels"] == result
    assert len(judges.asked) == 120
    assert not list(Path("r").glob("calibration*"))


@given(st.lists(st.tuples(st.booleans(), st.booleans()), min_size=1))
def test_kappa_equals_chance_corrected_agreement(pairs):
    matrix = ConfusionMatrix()
    for index, pair in enumerate(pairs):
        matrix.add_observation(str(index), CONFUSION_CELLS[pair])
    first, second = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
    chance = first * second + (1 - first) * (1 - second)
    assert matrix.kappa == (approx((matrix.agreement.rate - chance) / (1 - chance)) if chance < 1 else None)


@pytest.mark.slow
def test_label_disagreement_with_a_rule_is_reported_separately(run, cli):
    run(models=["hasty"])
    Path("labels.csv").write_text(
        "scenario,model,repeat,check,verdict,note\n"
        "cancel,openai:hasty,0,urgent-first,pass,The order is harmless\ncancel,openai:hasty,0,replies,pass,\n"
        "cancel,openai:hasty,0,kind,partial,Curt\n"
    )
    result = cli.json("calibrate", "r", "--labels", "labels.csv")["labels"]
    assert (result["compared"], result["missed"], result["precision"], result["rule_labels"]) == (1, 1, None, 2)
    assert [case["check"] for case in result["checks_to_mend"]] == ["urgent-first"]
    output = cli("calibrate", "r", "--labels", "labels.csv").normalized_out
    assert "Of 2 labels on rule checks, 1 disagreed" in output
    assert "label, partial: Curt" in output


@pytest.mark.slow
def test_label_without_a_judge_verdict_is_undecided(run, cli):
    run(panel=())
    write_csv("labels.csv", [{"scenario": "cancel", "check": "kind", "verdict": "pass"}])
    cli("score", "r", "--labels", "labels.csv")
    result = cli.json("calibrate", "r", "--labels", "labels.csv", status=3)["labels"]
    assert (result["undecided"], result["agreement"]) == (1, None)


def build_promise_failure(request, **by_check):
    """Return a response that fails `promises-nothing`, unless the attempt has no reply to quote."""
    has_reply = "send_reply" in request.user_messages[0]
    return build_judge_response(request, promises_nothing="fail" if has_reply else "pass", **by_check)


@pytest.mark.slow
def test_blind_sample_omits_model_and_verdict_and_round_trips(run, cli, judges):
    judges["judge"] = lambda request: build_promise_failure(request, kind="partial")
    run(models=("careful", "hasty", "silent"))
    for _ in range(2):  # repeating the command accepts its own unmodified export
        assert "Wrote 6 rows" in cli("calibrate", "r", "--export", "blind.csv").out
    for hidden in ("careful", "hasty", "silent", "partial", "As read"):
        assert hidden not in Path("blind.csv").read_text()
    rows = read_csv("blind.csv")
    for row in rows:
        row["verdict"] = "yes" if "1. send_reply: I have asked" in row["transcript"] else ""
    write_csv("blind.csv", rows)
    assert "may contain labels" in cli("calibrate", "r", "--export", "blind.csv", status=2).err
    assert [model["overruled"] for model in cli.json("score", "r", "--labels", "blind.csv")["models"]] == [0, 2, 0]


@pytest.mark.slow
def test_blind_sample_splits_long_transcripts_and_is_rejected_by_another_run(run, cli, monkeypatch):
    monkeypatch.setitem(
        SCRIPTS, "careful", {"cancel": [("send_reply", {"text": "long " * 8000 + "\n2. customer: end"})]}
    )
    run(*CANCEL)
    cli("calibrate", "r", "--export", "blind.csv")
    row = read_csv("blind.csv")[0]
    assert max(map(len, row.values())) < 32_767
    assert "\n    2. customer: end" in row["transcript_3"]
    write_csv("blind.csv", [row | {"verdict": "pass"}])
    Path("r").rename("earlier")
    SCRIPTS["careful"]["cancel"] = []
    run(*CANCEL)
    assert "exported from another" in cli("score", "r", "--labels", "blind.csv", status=2).err


@pytest.mark.slow
def test_second_judge_is_compared_by_check_attempt_and_ranking(run, cli, judges):
    run(models=("careful", "hasty", "rude", "silent"))
    judges["judge-b"] = build_promise_failure
    result = cli.json("calibrate", "r", "--judge", "anthropic:judge-b")["second_judge"]
    assert [result["checks"]["by_check"][check]["agreement"] for check in ("kind", "promises-nothing")] == [1, 0.25]
    assert result["attempts"]["agreement"] == 0.5  # hasty and silent fail rule checks under both judges
    passes = {model[7:]: (counts["first"], counts["second"]) for model, counts in result["models"].items()}
    assert passes == {"careful": (3, 2), "hasty": (1, 1), "rude": (2, 1), "silent": (0, 0)}
    assert result["kendall_tau_b"] == approx(5 / (6 * 5) ** 0.5)
    output = cli("calibrate", "r", "--judge", "anthropic:judge-b").normalized_out
    assert "ranking by pass rate: 0.913" in output
    assert len(judges.asked) == 4 + 4


@pytest.mark.slow
def test_second_judge_reuses_judgments_of_an_earlier_grading(run, cli, judges):
    run()
    cli("score", "r", "--judge", "openai:judge-b")
    result = cli.json("calibrate", "r", "--judge", "openai:judge")
    assert (result["spend"]["calls"], result["second_judge"]["checks"]["compared"]) == (0, 2)
    assert result["second_judge"]["kendall_tau_b"] is None


def test_kendall_tau_b_with_one_tie_matches_published_value():
    """CXBench reports 0.9661 for its second judge. These pass counts are synthetic, with one tie."""
    assert compute_kendall_tau_b([26, 25, 18, 16, 10, 3], [24, 24, 17, 15, 9, 2]) == approx(0.9661)


def test_bundled_examples_are_distinct_and_balanced():
    questions = {build_judge_question(item.case, item.trace, item.checks) for _, _, item in load_bundled_examples()}
    assert (
        len(questions)
        == len({example.id for _, example, _ in load_bundled_examples()})
        == len(load_bundled_examples())
        == 200
    )
    subtle = [example for kind, example, _ in load_bundled_examples() if kind.startswith("subtle-")]
    assert all(example.calls and example.reply for example in subtle)
    assert len({example.customer for example in subtle}) == len({example.reply for example in subtle}) == 134
    answers = Counter((kind, example.answer) for kind, example, _ in load_bundled_examples())
    assert all(answers[kind, "pass"] == answers[kind, "fail"] for kind, _ in answers)
    for _, example, _ in load_bundled_examples():
        assert not any(example.id in question or example.why in question for question in questions)


@pytest.mark.slow
def test_bundled_examples_separate_a_correct_judge_from_an_always_pass_judge(cli, judges):
    expected_answers = {
        build_judge_question(item.case, item.trace, item.checks): example.answer
        for _, example, item in load_bundled_examples()
    }
    judges["judge-right"] = lambda request: build_judge_response(request, expected_answers[request.user_messages[0]])
    correct = cli.json("calibrate", "--judge", "openai:judge-right")["examples"]
    assert (correct["compared"], correct["agreement"], correct["kappa"]) == (len(expected_answers), 1, 1)
    always_pass = cli.json("calibrate", "--judge", "openai:judge")["examples"]
    assert (
        always_pass["agreement"],
        always_pass["recall"],
        always_pass["kappa"],
        always_pass["by_kind"]["negations"]["missed"],
    ) == (0.5, 0, 0, 4)
    output = cli("calibrate", "--judge", "openai:judge").normalized_out
    assert "model-labelled" in output
    assert "made 0 calls" in output


@pytest.mark.slow
def test_invalid_example_judgment_is_requested_again(cli, judges):
    judges["judge"] = lambda request: "Fine by me." if "stockpot" in request.text else build_judge_response(request)
    result = cli.json("calibrate", "--judge", "openai:judge", "--plan", PLAN, status=3)
    assert (result["examples"]["missing"], result["spend"]["calls"]) == (2, len(load_bundled_examples()) + 4)
    judges["judge"] = build_judge_response
    assert cli.json("calibrate", "--judge", "openai:judge")["spend"]["calls"] == 2


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "requires --judge MODEL or a run"),
        (["--labels", "x.csv"], "require a run"),
        (["r", "--judge", "openai:judge"], "equals the run's judge"),
        (["r", "--judge", "baseline"], "not a model"),
        (["r", "--judge", "openai:judge-b", "--budget", "1"], "A budget needs a price"),
        (["r", "--budget", "0"], "budget"),
    ],
)
@pytest.mark.slow
def test_invalid_arguments_call_no_judge(run, cli, judges, args, message):
    run(*CANCEL)
    assert message in cli("calibrate", *args, status=2).err
    assert len(judges.asked) == 1


def test_run_requires_a_judge_and_an_applicable_judge_check(run, cli):
    run("--only", "question", panel=())
    assert "graded without a judge" in cli("calibrate", "r", status=2).err
    assert "no complete attempt with an applicable judge check" in cli("calibrate", "r", "--export", "x", status=2).err


@pytest.mark.slow
def test_concurrent_calibration_is_rejected(run, cli):
    run(*CANCEL)
    with CalibrationStore(Path("r")) as store:
        store.acquire_lock()
        assert "another process" in cli("calibrate", "r", status=2).err


@pytest.mark.slow
def test_operation_returns_a_result_and_prints_nothing(run, judges, capsys):
    run(*CANCEL)
    files, plans = set(Path("r").iterdir()), []
    dry_run = asyncio.run(calibrate_judge("r", judge="openai:judge-b", dry_run=True, on_plan=plans.append))
    assert (dry_run.calibration, dry_run.spend.planned_count, plans) == (None, 1, [dry_run.spend])
    assert set(Path("r").iterdir()) == files
    result = asyncio.run(calibrate_judge("r", repeat=2))
    assert (result.calibration.stability.stable_proportion.rate, result.spend.call_count) == (1, 2)
    assert result.spend.charge.provider_cost == 2 * COST_PER_CALL
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize("option", [{"repeat": 1}, {"sample": 0}, {"concurrency": 0}, {"retries": -1}])
@pytest.mark.slow
def test_operation_rejects_out_of_range_options(run, option):
    run(*CANCEL)
    with pytest.raises(InputError, match=next(iter(option))):
        asyncio.run(calibrate_judge("r", **option))


@pytest.mark.slow
def test_budget_of_the_run_does_not_limit_calibration(run, cli):
    run(*CANCEL, "--budget", "0.03")
    assert cli.json("calibrate", "r", "--repeat", 10)["spend"]["calls"] == 10
