"""Selects the evaluations of one calibration."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from replaydesk.calibration.examples import ExampleEvaluation, load_bundled_items
from replaydesk.calibration.items import CalibrationItem, iter_judgeable_attempts
from replaydesk.calibration.judgment_cache import JudgmentCache
from replaydesk.calibration.label_agreement import LabelAgreement, compare_with_labels
from replaydesk.calibration.second_judge import SecondJudgeEvaluation
from replaydesk.calibration.stability import StabilityEvaluation
from replaydesk.execution.sampling import sample_attempts, sample_scenarios
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json

DEFAULT_SAMPLE_SIZE, DEFAULT_ROUND_COUNT = 30, 3


@dataclass
class Calibration:
    judges: list[str]
    examples: ExampleEvaluation | None = None
    stability: StabilityEvaluation | None = None
    second_judge: SecondJudgeEvaluation | None = None
    labels: LabelAgreement | None = None
    exported: tuple[Path, int] | None = None  # the path and row count of the blind sample

    @property
    def evaluations(self) -> list[ExampleEvaluation | StabilityEvaluation | SecondJudgeEvaluation]:
        """Return the selected evaluations that call a judge."""
        return [part for part in (self.examples, self.stability, self.second_judge) if part]

    @property
    def is_complete(self) -> bool:
        return not any(evaluation.missing_count for evaluation in self.evaluations) and not (
            self.labels and self.labels.judge.undecided_count
        )

    def as_json(self) -> Json:
        parts = {
            "examples": self.examples,
            "stability": self.stability,
            "labels": self.labels,
            "second_judge": self.second_judge,
        }
        fields = {name: part.as_json() for name, part in parts.items() if part}
        if self.exported:
            fields["export"] = {"file": str(self.exported[0]), "rows": self.exported[1]}
        return {"judges": self.judges, "complete": self.is_complete} | fields


def plan_example_calibration(cache: JudgmentCache, panel: list[AgentSpec], round_count: int | None) -> Calibration:
    if not panel:
        raise InputError("calibrate requires --judge MODEL or a run directory.")
    stability = StabilityEvaluation(cache, panel, load_bundled_items, round_count) if round_count else None
    return Calibration([spec.name for spec in panel], ExampleEvaluation(cache, panel), stability)


def plan_run_calibration(
    cache: JudgmentCache,
    run: Run,
    second_panel: list[AgentSpec],
    round_count: int | None,
    sample_size: int | None,
    labels: Path | None,
) -> Calibration:
    panel = run.grading.judges
    calibration = Calibration(
        [spec.name for spec in panel], labels=compare_with_labels(run, labels) if labels else None
    )
    if (round_count or second_panel) and not panel:
        raise InputError(f"{run.directory} was graded without a judge. Run `score --judge MODEL` first.")
    if second_panel and {spec.name: spec for spec in second_panel} == {spec.name: spec for spec in panel}:
        raise InputError("--judge equals the run's judge. Pass another model, or --repeat to measure its stability.")
    if round_count or second_panel:
        attempts = sample_judgeable_attempts(run, sample_size)

        def iter_items() -> Iterator[CalibrationItem]:
            return (CalibrationItem.from_attempt(run, attempt) for attempt in attempts)

        calibration.stability = StabilityEvaluation(cache, panel, iter_items, round_count) if round_count else None
        calibration.second_judge = (
            SecondJudgeEvaluation(cache, second_panel, run, sample_scenarios(run, sample_size))
            if second_panel
            else None
        )
    return calibration


def sample_judgeable_attempts(run: Run, sample_size: int | None) -> list[Attempt]:
    if attempts := sample_attempts(iter_judgeable_attempts(run), sample_size or DEFAULT_SAMPLE_SIZE):
        return attempts
    raise InputError(f"{run.directory} has no complete attempt with an applicable judge check.")
