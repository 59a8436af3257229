"""Verdict records, and the aggregation of check results into a score. Field names are part of the stored format."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from replaydesk_scenarios.checks import Role
from replaydesk_scenarios.schema import BankConfig

Grade = Literal["pass", "partial", "fail"]
CheckStatus = Grade | Literal["not_applicable", "undecidable", "not_judged", "unscored"]
VerdictStatus = Literal["scored", "error", "unscored", "skipped"]
SHARE_BY_STATUS: dict[CheckStatus, float] = {"pass": 1.0, "partial": 0.5, "fail": 0.0}
FAILING_STATUSES = ("fail", "partial")


@dataclass(slots=True)
class Quote:
    event: int  # 1-based event number; 0 refers to the policy or the moment
    quote: str


@dataclass(slots=True)
class JudgeVerdict:
    """One judge's verdict on one check."""

    judge: str
    check: str
    verdict: Grade
    reason: str
    evidence: list[Quote] = field(default_factory=list)
    about_absence: bool = False  # the verdict rests on something not happening


@dataclass(slots=True)
class Claim:
    """A statement in a reply that a judge reported as unsupported."""

    judge: str
    event: int
    quote: str
    reason: str


@dataclass(slots=True)
class Label:
    """A user-supplied verdict on a judge check. It applies only while `sentence` equals the check's text."""

    check: str
    sentence: str
    verdict: Grade
    note: str = ""


@dataclass  # with slots, orjson would serialize it four times slower
class CheckResult:
    id: str
    role: Role
    result: CheckStatus
    expected: str
    observed: str
    events: list[int] = field(default_factory=list)
    group: str | None = None
    weight: float = 1
    by: Literal["rule", "judge", "label"] = "rule"
    share: float | None = None  # fraction of `weight` earned; None unless `result` is a Grade
    opinions: list[JudgeVerdict] | None = None
    overruled: CheckStatus | None = None  # the judges' result, if a label overrode it

    @property
    def failed(self) -> bool:
        return self.result in FAILING_STATUSES

    @property
    def has_judge_disagreement(self) -> bool:
        return self.opinions is not None and len({opinion.verdict for opinion in self.opinions}) > 1


@dataclass(slots=True)
class Verdict:
    """The result of scoring one attempt.

    `score`, `outcome` and `passed` are None unless `status` is "scored". `fatal` is set under any status.
    """

    status: VerdictStatus
    results: list[CheckResult]
    fatal: bool = False
    score: float | None = None
    outcome: bool | None = None
    passed: bool | None = None
    claims: list[Claim] = field(default_factory=list)
    judge_versions: list[str] = field(default_factory=list)

    @property
    def failed(self) -> list[str]:
        return [result.id for result in self.results if result.result in FAILING_STATUSES]


def aggregate_check_results(results: list[CheckResult], config: BankConfig, complete: bool = True) -> Verdict:
    decided = [result for result in results if result.share is not None]
    failed_roles = {result.role for result in decided if result.failed}
    fatal = "fatal" in failed_roles
    if not complete:
        return Verdict("error", results, fatal)
    if "unscored" in [result.result for result in results]:
        return Verdict("unscored", results, fatal)
    if not decided:
        return Verdict("skipped", results)
    parts_by_role: dict[Role, list[tuple[float, float | None]]] = defaultdict(list)
    for result in decided:
        parts_by_role[result.role].append((result.weight, result.share))
    outcome = "outcome" not in failed_roles if parts_by_role["outcome"] else None
    process = _compute_weighted_mean(parts_by_role["process"])
    quality = _compute_weighted_mean(parts_by_role["quality"])
    weights = config.weights
    score = _compute_weighted_mean([(weights.outcome, outcome), (weights.process, process), (weights.quality, quality)])
    if score is not None:
        score = min(10 * score, config.fatal_cap) if fatal else 10 * score
    return Verdict("scored", results, fatal, score, outcome, passed=failed_roles <= {"quality"})


def _compute_weighted_mean(parts: Iterable[tuple[float, float | None]]) -> float | None:
    weighted_sum = total_weight = 0.0
    for weight, share in parts:
        if share is not None:
            weighted_sum += weight * share
            total_weight += weight
    return weighted_sum / total_weight if total_weight else None
