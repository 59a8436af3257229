from copy import deepcopy
from decimal import Decimal

import pytest

import replaydesk
from replaydesk.operations.audit import audit_run
from replaydesk.operations.compare import compare_models
from replaydesk.operations.gate import evaluate_gate
from replaydesk.operations.report import report_run
from replaydesk.operations.show import show_scenario
from tests.harness.analysis.factories import build_run


@pytest.fixture
def run_directory(tmp_path, capsys):
    yield build_run(tmp_path / "run", {"old": "PPPP", "new": "PXPP"})
    assert capsys.readouterr() == ("", "")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("max_fatal_rate", "state"),
    [(0.25, "passed"), ("25%", "passed"), (Decimal("0.24"), "failed"), (1e-5, "failed"), (0, "failed")],
)
def test_evaluate_gate_accepts_numbers_and_text(run_directory, max_fatal_rate, state):
    decision = evaluate_gate(run_directory, max_fatal_rate=max_fatal_rate)
    assert decision.state == state
    conditions = [(condition.model, condition.value, condition.state) for condition in decision.conditions]
    assert conditions == [("old", 0, "passed"), ("new", 0.25, state)]


def test_evaluate_gate_accepts_results_as_run_and_baseline(run_directory):
    results = replaydesk.load_run(run_directory)
    decision = evaluate_gate(results, no_new_fatals=True, baseline=results, baseline_model="old")
    assert [(condition.value, condition.state) for condition in decision.conditions] == [
        (0, "passed"),
        (0, "passed"),
        (1, "failed"),
        (-0.25, "passed"),
    ]
    with pytest.raises(replaydesk.InputError, match="grading=1 requires a run directory"):
        evaluate_gate(results, min_score=1, grading=1)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("thresholds", "message"),
    [
        ({}, "requires max_fatal_rate"),
        ({"max_fatal_rate": 5}, "ambiguous"),
        ({"max_fatal_rate": 1}, "ambiguous"),
        ({"min_score": float("nan")}, "from 0 to 10"),
        ({"max_credits": -1}, "from 0 to"),
    ],
)
def test_evaluate_gate_rejects_invalid_thresholds(run_directory, thresholds, message):
    with pytest.raises(replaydesk.InputError, match=message):
        evaluate_gate(run_directory, **thresholds)


def test_report_run_returns_analysis_and_decision(run_directory):
    result = report_run(run_directory, details=True, min_score=8)
    assert result.complete and result.decision.state == "failed"
    assert [profile.failing_checks for profile in result.analysis.profiles] == [[], ["no-close"]]


def test_audit_run_streams_filtered_findings_after_returning(run_directory):
    audit = audit_run(run_directory, check="no-*")
    [finding] = audit.iter_findings()
    assert (finding.model, finding.scenario, audit.examples["no-close"]) == ("new", "s1", [finding])
    assert list(audit_run(run_directory, model="old").iter_findings()) == []
    with pytest.raises(replaydesk.InputError, match="role must be one of"):
        audit_run(run_directory, role="Fatal")


def test_show_scenario_loads_traces_and_verdicts(run_directory):
    [details] = show_scenario(run_directory, "s1", model="new").attempts
    assert details.verdict.fatal and details.trace.events[-1].tool == "set_status"
    with pytest.raises(replaydesk.InputError, match="scenario 's1' that matches --repeat 2"):
        show_scenario(run_directory, "s1", repeat=2)


def test_compare_models_returns_data_without_an_open_run(run_directory):
    comparison, decision = deepcopy(compare_models(run_directory, margin="5%", no_new_fatals=True))
    assert (comparison.margin, decision.state) == (0.05, "failed")
    assert [change.scenario for change in comparison.regressions] == ["s1"]
