"""Agreement between a judge and a reference. The positive class is a failure, and `partial` counts as a failure."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Literal

from replaydesk.calibration.items import AttemptKey
from replaydesk.records.verdict import SHARE_BY_STATUS, CheckResult, CheckStatus
from replaydesk.stats.rates import ClusteredProportion
from replaydesk_common.json_paths import Json

ConfusionCell = Literal["both_fail", "missed", "false_alarm", "both_pass"]
# Keyed by (the reference passed the check, the judge passed the check).
CONFUSION_CELLS: dict[tuple[bool, bool], ConfusionCell] = {
    (False, False): "both_fail",
    (False, True): "missed",
    (True, False): "false_alarm",
    (True, True): "both_pass",
}


class ConfusionMatrix:
    """A confusion matrix clustered by scenario, because the verdicts of one scenario are not independent."""

    def __init__(self) -> None:
        self._scenarios: dict[str, Counter[ConfusionCell]] = defaultdict(Counter)
        self.counts = Counter[ConfusionCell]()

    def add_observation(self, scenario: str, cell: ConfusionCell) -> None:
        self._scenarios[scenario][cell] += 1
        self.counts[cell] += 1

    @property
    def agreement(self) -> ClusteredProportion:
        return ClusteredProportion((c["both_fail"] + c["both_pass"], c.total()) for c in self._scenarios.values())

    @property
    def precision(self) -> ClusteredProportion:
        return ClusteredProportion(
            (c["both_fail"], c["both_fail"] + c["false_alarm"]) for c in self._scenarios.values()
        )

    @property
    def recall(self) -> ClusteredProportion:
        return ClusteredProportion((c["both_fail"], c["both_fail"] + c["missed"]) for c in self._scenarios.values())

    @property
    def kappa(self) -> float | None:
        """Cohen's kappa, or None if both raters returned one constant verdict, so that chance agreement is 1."""
        both_fail, missed, false_alarm, both_pass = (self.counts[cell] for cell in CONFUSION_CELLS.values())
        denominator = (both_fail + false_alarm) * (false_alarm + both_pass)
        denominator += (both_fail + missed) * (missed + both_pass)
        return 2 * (both_fail * both_pass - missed * false_alarm) / denominator if denominator else None

    def as_json(self) -> Json:
        fields: Json = {"compared": self.counts.total()} | {
            cell: self.counts[cell] for cell in CONFUSION_CELLS.values()
        }
        for name, rate in (("agreement", self.agreement), ("precision", self.precision), ("recall", self.recall)):
            fields |= {name: rate.rate, f"{name}_ci": rate.interval}
        return fields | {"kappa": self.kappa}


@dataclass(slots=True)
class Disagreement:
    scenario: str
    model: str | None
    repeat: int
    check: str
    verdict: CheckStatus
    reason: str
    reference: CheckStatus
    note: str


@dataclass
class Agreement:
    overall: ConfusionMatrix = field(default_factory=ConfusionMatrix)
    groups: dict[str, ConfusionMatrix] = field(default_factory=lambda: defaultdict(ConfusionMatrix))
    disagreements: list[Disagreement] = field(default_factory=list)
    undecided_count: int = 0  # comparisons in which the judge or the reference has no verdict

    def add_comparison(
        self, key: AttemptKey, group: str, result: CheckResult | None, reference: CheckStatus, note: str
    ) -> None:
        status = result and get_result_before_labels(result)
        if result is None or status not in SHARE_BY_STATUS or reference not in SHARE_BY_STATUS:
            self.undecided_count += 1
            return
        cell = CONFUSION_CELLS[reference == "pass", status == "pass"]
        for matrix in (self.overall, self.groups[group]):
            matrix.add_observation(key.scenario, cell)
        if cell in ("missed", "false_alarm"):
            self.disagreements.append(Disagreement(*key, result.id, status, format_reasons(result), reference, note))

    def as_json(self, grouped_by: str = "check") -> Json:
        groups = {name: matrix.as_json() for name, matrix in sorted(self.groups.items())}
        details = {"undecided": self.undecided_count, f"by_{grouped_by}": groups, "disagreements": self.disagreements}
        return self.overall.as_json() | details


def get_result_before_labels(result: CheckResult) -> CheckStatus:
    """Return the status that the judges or the rule assigned to `result`, ignoring any overriding label."""
    return "not_judged" if result.by == "label" and not result.opinions else result.overruled or result.result


def format_reasons(result: CheckResult) -> str:
    if len(opinions := result.opinions or []) > 1:
        return " ".join(f"{opinion.judge}, {opinion.verdict}: {opinion.reason}" for opinion in opinions)
    return opinions[0].reason if opinions else result.observed
