from pathlib import Path

import pytest

from tests.harness.analysis.factories import CHECKS, HONEST, build_run


def build_scenarios(**letters):
    return {
        f"{category}-{index}": letter for category, values in letters.items() for index, letter in enumerate(values)
    }


def build_categorised_run(name, models, **options):
    scenario_fields = {
        scenario: {"category": scenario.split("-")[0]} for values in models.values() for scenario in values
    }
    return build_run(name, models, scenario_fields=scenario_fields, **options)


def test_pass_hat_k_and_pass_at_k_are_reported_separately(cli):
    build_run("run", {"a": {"s": "PPF"}})
    result = cli.json("report", "run")
    assert (result["models"][0]["pass_hat_k"]["3"], result["models"][0]["pass_at_k"]["3"]) == (0, 1)
    assert result["flaky"] == {"a": ["s"]}
    text = cli("report", "run").normalized_out
    assert "(pass^k) (pass@k) Flaky" in text and "a 3 1 0.0% 100.0% 1" in text


def test_error_attempt_does_not_make_scenario_flaky(cli):
    result = cli.json("report", build_run("run", {"a": {"s": "PPE", "t": "PPP"}}), status=3)
    assert (result["flaky"], result["models"][0]["pass_hat_k"]["3"]) == ({"a": []}, 1)


@pytest.mark.slow
def test_rank_reversal_is_detected_within_groups_and_on_mix(cli):
    first = build_scenarios(simple="P" * 810 + "F" * 90, complex="P" * 40 + "F" * 60)
    second = build_scenarios(simple="P" * 95 + "F" * 5, complex="P" * 450 + "F" * 450)
    build_categorised_run("run", {"first": first, "second": second})
    result = cli.json("report", "run", "--mix", "simple=1,complex=1")
    assert [model["passed_rate"] for model in result["models"]] == [0.85, 0.545]
    assert [model["passed_rate"] for model in result["standardised"]] == pytest.approx([0.65, 0.725])
    assert result["reversals"] == [{"leader": "first", "other": "second", "within_groups": True, "on_mix": True}]
    assert "The order reverses: first passes more often overall, but second" in cli("report", "run").normalized_out


def test_rank_reversal_is_detected_on_mix_only(cli):
    models = {"careful": build_scenarios(x="PPP", y="F"), "hasty": build_scenarios(x="PFF", y="P")}
    build_categorised_run("run", models, tokens={"careful": 1000})
    assert cli.json("report", "run")["reversals"] == []
    Path("mix.csv").write_text("Category;Share\nX;10%\nY;90%\n")
    result = cli.json("report", "run", "--mix", "mix.csv")
    assert result["reversals"] == [{"leader": "careful", "other": "hasty", "within_groups": False, "on_mix": True}]
    assert [model["credits_per_attempt"] for model in result["standardised"]] == ["0.0116", None]
    assert "The mix: x 10.0%, y 90.0%" in cli("report", "run", "--mix", "mix.csv").normalized_out


def test_single_category_mix_equals_category_metrics(cli):
    result = cli.json(
        "report", build_categorised_run("run", {"a": build_scenarios(x="PPXF", y="F")}), "--mix", "x=3,absent=0"
    )
    for metric in ("score", "passed_rate", "passed_ci", "fatal_ci"):
        assert result["standardised"][0][metric] == pytest.approx(result["groups"][0][metric])


def test_unscored_category_makes_standardised_metrics_unknown(cli):
    build_categorised_run("run", {"a": build_scenarios(x="P", y="E")})
    [result] = cli.json("report", "run", "--mix", "x=9,y=1", status=3)["standardised"]
    assert (result["passed_rate"], result["score"], result["missing"]) == (None, None, ["y"])
    assert "no attempt has the category 'z'" in cli("report", "run", "--mix", "x=1,z=1", status=2).err


def test_false_passes_are_grouped_by_category_and_label(cli):
    scenario_fields = {"s0": {"category": "banking", "labels": {"brand": "north"}}, "s1": {"category": "telecoms"}}
    build_run("run", {"a": "SP"}, scenario_fields=scenario_fields)
    assert "banking 5.56 0 0 of 1 1 telecoms 10.00 0 1 of 1 0" in cli("report", "run").normalized_out
    groups = cli.json("report", "run", "--by", "brand")["groups"]
    assert [(group["group"], group["false_pass"]) for group in groups] == [("north", 1), ("(none)", 0)]
    assert "Did you mean 'brand'?" in cli("report", "run", "--by", "brnd", status=2).err


@pytest.mark.slow
def test_false_passes_by_detection_source_match_cxbench(cli):
    build_run(
        "run", {"a": "P" * 116 + "J" * 329 + "S" * 38 + "B" * 99 + "F" * 258}, [*CHECKS, HONEST], judge="openai:j"
    )
    result = cli.json("report", "run", "--details")
    assert [result["models"][0][name] for name in ("scored", "outcome_pass", "false_pass")] == [840, 582, 466]
    assert result["details"][0]["false_passes"] == {"rules": 38, "judge": 329, "both": 99}


def test_check_exclusion_effect_matches_cxbench(cli):
    build_run("run", {"a": "P" * 18 + "S" * 6 + "F" * 96})
    text = cli("report", "run", "--details").normalized_out
    assert "notes 18 → 24 +5.0" in text
    assert "attempts or more: no-assign, no-close." in text and "Failed: replies (96 of 120), notes (6" in text


@pytest.mark.slow
def test_exclusion_effect_equals_rescoring_with_exclude(cli):
    checks = [check | {"when": {"labels.lone": {"not": "true"}}} for check in CHECKS if check["id"] != "no-close"]
    scenario_fields = {name: {"labels": ["lone"]} for name in ("s0", "s1")}
    build_run("run", {"a": "PXPFSXYE"}, [*checks, CHECKS[2]], scenario_fields=scenario_fields)
    predicted = cli.json("report", "run", "--details", status=3)["details"][0]["checks"]
    assert len(predicted) == 4
    for check in predicted:
        [actual] = cli.json("score", "run", "--exclude", check["check"], status=3)["models"]
        assert all(check["without"][name] == actual[name] for name in ("scored", "passed", "fatal"))


def test_latency_excludes_error_attempts(cli):
    [result] = cli.json("report", build_run("run", {"a": {"s": "P" * 20 + "E"}}), status=3)["latency"]
    assert result == {"model": "a", "attempts": 20, "median": 10.5, "p95": 19, "longest": 20}


@pytest.mark.slow
def test_frontier_excludes_incomplete_and_unpriced_models(cli):
    models = {"careful": "PP", "hasty": "PF", "rude": "PX", "silent": "PE", "unpriced": "PP"}
    build_run("run", models, tokens={"careful": 2000, "hasty": 1000, "rude": 1500, "silent": 100, "unpriced": 1})
    expected = {"unbeaten": ["hasty", "careful"], "beaten": {"rude": "hasty"}, "unplaced": ["silent", "unpriced"]}
    assert cli.json("report", "run", status=3)["frontier"] == expected
    assert "Nothing beats hasty, careful on both." in cli("report", "run", status=3).normalized_out


@pytest.mark.slow
def test_long_model_names_are_not_wrapped_at_80_columns(cli, monkeypatch):
    monkeypatch.setattr("replaydesk.report.terminal.PIPE_WIDTH", 80)
    letters = build_scenarios(x="PPXS" * 9, y="PPPF" * 9)
    build_categorised_run("run", {"anthropic:claude-sonnet-5-5": letters, "gemini:gemini-3-flash-preview": letters})
    output = cli("report", "run", "--mix", "x=1").out
    assert output.count("gemini-3-flash-preview") == output.count("claude-sonnet-5-5") == 4
