"""The operations that explain regressions: `show --baseline`, and the scenario pairs of `compare --format html`."""

from collections.abc import Iterator

from replaydesk.analysis.alignment import resolve_counterpart_model
from replaydesk.analysis.compare import RunComparison
from replaydesk.analysis.scenario_diff import ScenarioDiff, diff_scenario
from replaydesk.operations.run_source import RunSource, open_run
from replaydesk_common.errors import InputError


def diff_with_baseline(
    run: RunSource,
    scenario: str,
    baseline: RunSource,
    *,
    model: str | None = None,
    baseline_model: str | None = None,
    repeat: int | None = None,
    grading: int | None = None,
) -> ScenarioDiff:
    """Compare an attempt of `run` at `scenario` with one of `baseline`, which may be the same run."""
    with open_run(run, grading) as new, open_run(baseline) as old:
        model = model and new.resolve_model_name(model)
        baseline_model = baseline_model and old.resolve_model_name(baseline_model)
        if old.directory.samefile(new.directory) and old.grading_id == new.grading_id:
            others = [name for name in old.models if name not in (model, baseline_model)]
            if not (model and baseline_model) and len(old.models) != 2:
                raise InputError("--baseline is the same run. Choose two models with -m and --baseline-model.")
            model, baseline_model = model or others[-1], baseline_model or others[0]
        only_model = old.models[0] if len(old.models) == 1 else None
        model = model or resolve_counterpart_model(new, baseline_model or only_model, "-m")
        baseline_model = baseline_model or resolve_counterpart_model(old, model, "--baseline-model")
        return diff_scenario((old, baseline_model), (new, model), scenario, repeat)


def list_regressed_scenarios(comparison: RunComparison) -> list[str]:
    """Return the scenarios of `comparison` with a new fatal error, then those with a lower pass rate."""
    scenarios = [fatal.scenario for fatal in comparison.new_fatals]
    return list(dict.fromkeys(scenarios + [change.scenario for change in comparison.regressions]))


def iter_regression_diffs(comparison: RunComparison) -> Iterator[ScenarioDiff]:
    baseline, candidate = comparison.baseline_arm, comparison.candidate_arm
    with open_run(baseline.directory) as old, open_run(candidate.directory) as new:
        for scenario in list_regressed_scenarios(comparison):
            yield diff_scenario((old, baseline.model), (new, candidate.model), scenario)
