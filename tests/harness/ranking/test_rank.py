import asyncio
import json
import random
from decimal import Decimal
from itertools import combinations
from math import exp, log, sqrt
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.operations.rank import rank_models
from replaydesk.ranking.bradley_terry import compute_ranking
from replaydesk.ranking.ratings import PairwiseOutcome
from replaydesk.store.judge_cache import PreferenceStore
from tests.support.provider import Reply
from tests.support.scripts import COST_PER_CALL, get_scenario_id, get_scripted_reply

JUDGE = ("--judge", "openai:judge")


def build_preference(probability_a, confidence="high"):
    return {"reason": "=It does more.\nMuch more.", "probability_a": probability_a, "confidence": confidence}


def prefer_more_events(request):
    a, b = (len(json.loads(request.user_messages[0])[side]["events"]) for side in "ab")
    return build_preference(0.5 if a == b else 0.8 if a > b else 0.2)


def get_strengths(result):
    return {row["model"]: row["strength"] for row in result["ranking"]}


def compute_win_probability(first, second):
    return 1 / (1 + exp(second - first))


@pytest.fixture
def two_model_run(run, judges):
    run(models=("careful", "silent"), panel=())
    judges["judge"] = prefer_more_events


@pytest.mark.parametrize("api", ["openai", "anthropic", "chat"])
@pytest.mark.slow
def test_each_pair_is_judged_once_per_order_and_the_file_gives_the_same_ranking(two_model_run, cli, judges, api):
    judge = "--judge", f"chat:judge@{judges.provider.url}/v1" if api == "chat" else f"{api}:judge"
    assert cli.json("rank", "r", *judge, "--dry-run")["spend"]["planned"] == 6
    assert not judges.asked
    output = cli("rank", "r", *judge, "--json")
    result = json.loads(output.out)
    assert output.err.startswith(f"Will make 6 calls to {api}:judge.")
    assert get_strengths(result) == pytest.approx({"openai:careful": log(4) / 2, "openai:silent": -log(4) / 2})
    assert (result["regularised"], result["both_orders"], result["reversed"]) == (False, 3, 0)
    assert (result["confidence"], Decimal(result["spend"]["provider_cost"])) == ({"high": 6}, 6 * COST_PER_CALL)
    assert not any(name in request.text for request in judges.asked for name in ("openai:careful", "silent"))
    assert ",'=It does more. Much more." in Path(result["files"][0]).read_text()
    assert (
        cli.json("rank", *result["files"])["ranking"] == cli.json("rank", "r", *judge)["ranking"] == result["ranking"]
    )
    assert len(judges.asked) == 6


@pytest.mark.slow
def test_position_bias_cancels_across_orders(two_model_run, cli, judges):
    judges["judge"] = lambda request: build_preference(0.9, "low")
    assert list(get_strengths(cli.json("rank", "r", *JUDGE)).values()) == pytest.approx([0, 0])
    output = cli("rank", "r", *JUDGE).normalized_out
    for note in ("shown first won 90.0%", "changed with the order in 3 of 3 pairs", "low in 6 judgments"):
        assert note in output


@pytest.mark.slow
def test_budget_stop_excludes_unpaired_judgments_and_resumes(two_model_run, cli, judges):
    result = cli.json("rank", "r", *JUDGE, "--budget", "0.012", status=3)
    assert (result["spend"]["calls"], result["judgments"], result["complete"]) == (3, 2, False)
    assert cli.json("rank", *result["files"], status=3)["ranking"] == result["ranking"]
    path = Path(result["files"][0])
    path.write_bytes(path.read_bytes().rstrip())  # some editors remove the final line terminator
    assert cli.json("rank", "r", *JUDGE)["judgments"] == len(judges.asked) == 6


@pytest.mark.slow
def test_larger_sample_and_second_judge_request_only_uncached_pairs(two_model_run, cli, judges):
    judges["judge-b"] = lambda request: build_preference(0.5)
    assert cli.json("rank", "r", *JUDGE, "--sample", 1)["spend"]["calls"] == 2
    result = cli.json("rank", "r", *JUDGE, "--judge", "openai:judge-b")
    assert (result["spend"]["calls"], result["comparisons"], result["ranking"][0]["win_rate"]) == (
        10,
        3,
        pytest.approx(0.65),
    )
    assert cli.json("rank", *result["files"])["ranking"] == result["ranking"]


@pytest.mark.parametrize(
    "answer", [build_preference(80), build_preference("0.8"), build_preference(True), {"reason": "A is better."}]
)
@pytest.mark.slow
def test_invalid_answer_is_not_counted_as_a_tie(two_model_run, cli, judges, answer):
    judges["judge"] = lambda request: answer
    result = cli.json("rank", "r", *JUDGE, "--sample", 1, status=3)
    assert (result["ranking"], result["spend"]["failed"], result["spend"]["calls"]) == ([], 2, 6)


@pytest.mark.slow
def test_incomplete_attempt_is_not_counted_as_a_loss(run, cli, judges):
    judges["silent"] = lambda request: (
        Reply(status=503) if get_scenario_id(request) == "owned" else get_scripted_reply(request)
    )
    run("--retries", 0, models=("careful", "silent"), status=3)
    judges["judge"] = prefer_more_events
    result = cli.json("rank", "r", status=3)  # defaults to the run's judge
    assert (result["comparisons"], result["gaps"][0][:18]) == (2, "1 attempt left out")


@pytest.mark.slow
def test_ranking_a_run_requires_a_judge_and_two_models(run, cli):
    run(panel=())
    assert "requires --judge" in cli("rank", "r", status=2).err
    assert "no scenario with complete attempts by two models" in cli("rank", "r", *JUDGE, status=2).err


@pytest.mark.slow
def test_judgments_file_with_a_changed_header_is_not_appended_to(two_model_run, cli, judges):
    path = Path(cli.json("rank", "r", *JUDGE, "--sample", 1)["files"][0])
    path.write_text(path.read_text().replace(",", ";"))
    assert "cannot append rows" in cli("rank", "r", *JUDGE, status=2).err


def test_spreadsheet_variant_of_a_file_gives_the_same_ranking(cli):
    Path("clean.csv").write_text("a,b,probability_a\nAsh,Birch,0.75\nBirch,Cedar,0.5\nAsh,Cedar,1\n")
    Path("saved.csv").write_text(
        "Trial\n\nModel A;Model B;Probability\nAsh;Birch;0,75\n;;\nBIRCH;Cedar;50 %\nash.;cedar;1.000"
    )
    assert cli.json("rank", "saved.csv")["ranking"] == cli.json("rank", "clean.csv")["ranking"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("x,y,75", "j.csv:2: probability_a '75' must be between 0 and 1"),
        ("x,y,nan", "is not a number"),
        ("x,y,", "probability_a is empty"),
        ("x,x,0.5", "cannot be compared with itself"),
        ("", "nothing to rank"),
        ("w,x,0.5\ny,z,0.5", "no path from 'w' to 'y'"),
        ("\n".join(f"m{n},m{n + 1},0.5" for n in range(1000)), "exceeds the limit of 1,000"),
    ],
    ids=lambda text: text[:20],
)
def test_invalid_judgments_file_reports_the_cause(cli, rows, message):
    Path("j.csv").write_text(f"a,b,probability_a\n{rows}\n")
    assert message in cli("rank", "j.csv", status=2).err


def test_two_models_match_the_closed_form_strength_and_interval():
    (best, _), regularised = compute_ranking([PairwiseOutcome("x", "y", float(n < 75), n) for n in range(100)])
    assert (best.strength, regularised) == (pytest.approx(log(3) / 2), False)
    assert best.strength_ci[1] - best.strength == pytest.approx(1.96 * sqrt(1 / 75 + 1 / 25) / 2, rel=0.01)


def test_regularisation_applies_only_without_a_maximum_likelihood_estimate():
    (best, _), regularised = compute_ranking([PairwiseOutcome("x", "y", 1, n) for n in range(10)])
    assert (best.strength, regularised) == (pytest.approx(log(10.5 / 0.5) / 2), True)
    assert compute_ranking([PairwiseOutcome("x", "y", 1e-20, 0)]).regularised
    assert not compute_ranking(
        [PairwiseOutcome("x", "y", 1, 0), PairwiseOutcome("y", "z", 1, 1), PairwiseOutcome("z", "x", 1, 2)]
    ).regularised
    assert compute_ranking(
        [PairwiseOutcome("w", "x", 0.5, 0), PairwiseOutcome("y", "z", 0.5, 1), PairwiseOutcome("x", "y", 1, 2)]
    ).regularised


def test_repeats_of_a_scenario_do_not_narrow_the_interval(cli):
    for name, repeats in (("once", 1), ("often", 50)):
        Path(name).write_text("a,b,probability_a,scenario\n" + "x,y,0.75,refund\nx,y,0.5,return\n" * repeats)
    assert cli.json("rank", "once")["ranking"] == cli.json("rank", "often")["ranking"]


@given(st.lists(st.floats(0.001, 0.999), min_size=10, max_size=10))
@pytest.mark.slow
def test_expected_wins_equal_observed_wins(shares):
    outcomes = [PairwiseOutcome(a, b, share, 0) for (a, b), share in zip(combinations("vwxyz", 2), shares, strict=True)]
    ratings, _ = compute_ranking(outcomes)
    assert sum(rating.strength for rating in ratings) == pytest.approx(0, abs=1e-9)
    for rating in ratings:
        expected = sum(
            compute_win_probability(rating.strength, other.strength) for other in ratings if other is not rating
        )
        assert expected == pytest.approx(4 * rating.win_rate, abs=1e-5)


@pytest.mark.slow
def test_intervals_cover_true_strengths_under_scenario_correlation():
    """Gumbel noise on each attempt gives Bradley-Terry probabilities, and correlates the outcomes of a scenario."""
    true_strengths, rng, covered = dict(zip("uvwxyz", (-1, -0.5, 0, 0, 0.5, 1), strict=True)), random.Random(0), []
    for _ in range(100):
        outcomes = []
        for scenario in range(40):
            utilities = {model: strength - log(rng.expovariate(1)) for model, strength in true_strengths.items()}
            outcomes += [
                PairwiseOutcome(a, b, float(utilities[a] > utilities[b]), scenario)
                for a, b in combinations(true_strengths, 2)
            ]
        covered += [
            rating.strength_ci[0] <= true_strengths[rating.model] <= rating.strength_ci[1]
            for rating in compute_ranking(outcomes).ratings
        ]
    assert 0.92 < sum(covered) / len(covered) < 0.98


@pytest.mark.slow
def test_cost_reports_rank_and_calibrate_spend(run, cli, judges):
    run(models=("careful", "silent"))
    judges["judge-2"] = lambda request: "no verdict"  # an invalid answer is still billed
    invalid_call_count = cli.json("calibrate", "r", "--judge", "openai:judge-2", status=3)["spend"]["calls"]
    judges["judge"] = prefer_more_events
    for _ in range(2):
        cli("rank", "r")
    other = cli.json("cost", "r", "--csv", "bill.csv")["other_spend"]
    assert Decimal(other["rank"]["provider_cost"]) == 6 * COST_PER_CALL
    assert Decimal(other["judge"]["provider_cost"]) == 2 * COST_PER_CALL
    rows = [row.split(",") for row in Path("bill.csv").read_text("utf-8").splitlines()]
    assert sum(int(row[7]) for row in rows if row[:2] == ["calibrate", "openai:judge-2"]) == invalid_call_count > 2
    assert "Ranking $0.0234" in cli("cost", "r").normalized_out
    Path("r/spend.jsonl").write_text("{")
    assert "spend.jsonl:1: invalid ledger entry" in cli("cost", "r", status=2).err


@pytest.mark.slow
def test_operation_returns_a_result_and_prints_nothing(two_model_run, capsys):
    result = asyncio.run(rank_models("r", judge="openai:judge"))
    assert [rating.model for rating in result.leaderboard.ratings] == ["openai:careful", "openai:silent"]
    assert (result.leaderboard.is_complete, result.spend.call_count) == (True, 6)
    from_files = asyncio.run(rank_models(*result.leaderboard.files))
    assert (from_files.spend, from_files.leaderboard.ratings) == (None, result.leaderboard.ratings)
    assert capsys.readouterr() == ("", "")


@pytest.mark.slow
def test_concurrent_ranking_is_rejected(two_model_run, cli, judges):
    with PreferenceStore(Path("r")) as store:
        store.acquire_lock()
        assert "another process" in cli("rank", "r", *JUDGE, status=2).err
    assert not judges.asked
