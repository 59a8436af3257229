"""Agreement of a second judge with the run's judge, on verdicts and on the ranking of models."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from replaydesk.calibration.agreement import CONFUSION_CELLS, Agreement, ConfusionMatrix, format_reasons
from replaydesk.calibration.items import CalibrationItem, get_judged_results
from replaydesk.calibration.judgment_cache import JudgmentCache
from replaydesk.execution.model_jobs import ModelJobSource
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.store.judge_cache import REUSABLE_ROUND
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json


@dataclass(slots=True)
class PassCounts:
    """The number of a model's attempts that both judges scored, and the number that each judge passed."""

    attempts: int = 0
    first: int = 0
    second: int = 0


@dataclass
class SecondJudgeEvaluation:
    cache: JudgmentCache
    panel: list[AgentSpec]
    run: Run
    scenarios: list[str]
    checks: Agreement = field(default_factory=Agreement)  # the run's judge is the reference
    attempts: ConfusionMatrix = field(default_factory=ConfusionMatrix)  # on `passed`, for attempts with judge checks
    models: dict[str, PassCounts] = field(default_factory=lambda: defaultdict(PassCounts))
    missing_count: int = 0  # attempts that lack a judgment; excluded from all statistics

    def build_job_sources(self) -> list[ModelJobSource]:
        def iter_items() -> Iterator[CalibrationItem]:
            return (item for item, _ in self._iter_items_with_versions())

        return [self.cache.build_job_source(spec, iter_items, [REUSABLE_ROUND]) for spec in self.panel]

    def compute_statistics(self) -> None:
        for item, versions in self._iter_items_with_versions():
            first_judgments = [judgment for judgment in item.stored_judgments if judgment.version in versions]
            second_judgments = self.cache.find_panel_judgments(item, self.panel, REUSABLE_ROUND)
            if second_judgments is None or (item.checks and len(first_judgments) < len(self.run.grading.judges)):
                self.missing_count += 1
                continue
            first, second = item.compute_verdict(first_judgments), item.compute_verdict(second_judgments)
            results = get_judged_results(second)
            for name, result in get_judged_results(first).items():
                self.checks.add_comparison(item.key, name, results[name], result.result, format_reasons(result))
            if first.passed is not None and second.passed is not None:
                counts = self.models[str(item.key.model)]
                counts.attempts += 1
                counts.first += first.passed
                counts.second += second.passed
                if item.checks:
                    self.attempts.add_observation(item.key.scenario, CONFUSION_CELLS[first.passed, second.passed])

    def _iter_items_with_versions(self) -> Iterator[tuple[CalibrationItem, list[str]]]:
        """Yield each complete attempt as an item, with the versions of the judgments that its verdict used."""
        for scenario in self.scenarios:
            for attempt in self.run.iter_attempts(scenario=scenario):
                if not attempt.is_replay_required:
                    verdict = self.run.load_verdict(attempt)
                    yield CalibrationItem.from_attempt(self.run, attempt), verdict.judge_versions if verdict else []

    @property
    def kendall_tau(self) -> float | None:
        models = self.models.values()
        return compute_kendall_tau_b(
            [counts.first / counts.attempts for counts in models],
            [counts.second / counts.attempts for counts in models],
        )

    def as_json(self) -> Json:
        return {
            "judges": [spec.name for spec in self.panel],
            "missing": self.missing_count,
            "checks": self.checks.as_json(),
            "attempts": self.attempts.as_json(),
            "models": self.models,
            "kendall_tau_b": self.kendall_tau,
        }


def compute_kendall_tau_b(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Return Kendall's tau-b, or None if `first` or `second` has fewer than two distinct values."""
    if min(len(set(first)), len(set(second))) < 2:
        return None
    from scipy.stats import kendalltau  # type: ignore[import-untyped]

    return float(kendalltau(first, second).statistic)
