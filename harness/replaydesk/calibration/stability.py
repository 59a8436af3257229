"""Measures whether a judge repeats its verdicts over independent rounds."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from replaydesk.calibration.agreement import format_reasons
from replaydesk.calibration.items import CalibrationItem, get_judged_results
from replaydesk.calibration.judgment_cache import JudgmentCache
from replaydesk.execution.model_jobs import ModelJobSource
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.verdict import CheckStatus
from replaydesk.stats.rates import ClusteredProportion
from replaydesk_common.json_paths import Json


@dataclass(slots=True)
class UnstableCheck:
    scenario: str
    model: str | None
    repeat: int
    check: str
    verdicts: list[CheckStatus]
    reasons: list[str]


@dataclass
class StabilityEvaluation:
    cache: JudgmentCache
    panel: list[AgentSpec]
    iter_items: Callable[[], Iterable[CalibrationItem]]
    round_count: int
    missing_count: int = 0  # attempts that lack a round; excluded from all statistics
    flipped_count: int = 0  # attempts whose `passed` differs between rounds
    unstable_checks: list[UnstableCheck] = field(default_factory=list)
    _attempt_counts: Counter[str] = field(default_factory=Counter)  # by scenario
    _unstable_counts: Counter[str] = field(default_factory=Counter)

    def build_job_sources(self) -> list[ModelJobSource]:
        return [
            self.cache.build_job_source(spec, self.iter_items, range(1, self.round_count + 1)) for spec in self.panel
        ]

    def compute_statistics(self) -> None:
        for item in self.iter_items():
            rounds = [self.cache.find_panel_judgments(item, self.panel, index + 1) for index in range(self.round_count)]
            verdicts = [item.compute_verdict(judgments) for judgments in rounds if judgments]
            if len(verdicts) < self.round_count:
                self.missing_count += 1
                continue
            previous_count = len(self.unstable_checks)
            for results in zip(*(get_judged_results(verdict).values() for verdict in verdicts), strict=True):
                if len(set(statuses := [result.result for result in results])) > 1:
                    self.unstable_checks.append(
                        UnstableCheck(*item.key, results[0].id, statuses, [*map(format_reasons, results)])
                    )
            self._attempt_counts[item.key.scenario] += 1
            self._unstable_counts[item.key.scenario] += len(self.unstable_checks) > previous_count
            self.flipped_count += len({verdict.passed for verdict in verdicts}) > 1

    def delete_cached_rounds(self) -> None:
        """Delete the cached judgments of a completed stability test, so that the next test sends new requests."""
        self.cache.delete_stability_rounds(self.iter_items(), self.panel)

    @property
    def stable_proportion(self) -> ClusteredProportion:
        return ClusteredProportion(
            (count - self._unstable_counts[scenario], count) for scenario, count in self._attempt_counts.items()
        )

    def as_json(self) -> Json:
        stable = self.stable_proportion
        counts = {
            "rounds": self.round_count,
            "attempts": stable.size,
            "missing": self.missing_count,
            "stable": stable.hits,
        }
        rates = {"stable_rate": stable.rate, "stable_ci": stable.interval}
        return counts | rates | {"flipped": self.flipped_count, "unstable": self.unstable_checks}
