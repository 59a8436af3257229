"""Group results by category or label, standardise them to a mix, and detect Simpson's paradox."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import permutations
from math import hypot

from replaydesk.analysis.mix import NO_CATEGORY, normalize_category_names
from replaydesk.analysis.summary import ModelSummary
from replaydesk.stats.rates import ClusteredProportion, Interval
from replaydesk.store.attempt import Attempt
from replaydesk_billing import forecast
from replaydesk_common.errors import InputError, format_suggestion

CATEGORY = "category"


@dataclass
class StandardisedMetrics:
    """A model's metrics, weighted by the mix. A metric is None if any group in the mix lacks it."""

    model: str
    score: float | None
    passed_rate: float | None
    passed_ci: Interval | None
    fatal_rate: float | None
    fatal_ci: Interval | None
    credits_per_attempt: Decimal | None
    missing: list[str]  # groups of the mix with no scored attempt


@dataclass
class RankReversal:
    """`leader` has the higher pooled pass rate, but `other` has the higher rate within the groups or on the mix."""

    leader: str
    other: str
    within_groups: bool
    on_mix: bool


@dataclass
class GroupedSummaries:
    by: str = CATEGORY
    summaries: dict[str, dict[str, ModelSummary]] = field(default_factory=dict)  # by group, then model
    _labels: set[str] = field(default_factory=set)

    def add_attempt(self, attempt: Attempt) -> None:
        self._labels.update(attempt.labels)
        group = attempt.category if self.by == CATEGORY else attempt.labels.get(self.by)
        models = self.summaries.setdefault(group or NO_CATEGORY, {})
        if attempt.model not in models:
            models[attempt.model] = ModelSummary(attempt.model)
        models[attempt.model].add_attempt(attempt)

    def require_label(self) -> None:
        if self.by not in (known_labels := {CATEGORY, *self._labels}):
            raise InputError(f"--by: no scenario has the label '{self.by}'. {format_suggestion(self.by, known_labels)}")

    def normalize_mix(self, mix: Mapping[str, Decimal]) -> dict[str, Decimal]:
        """Return the weights of `mix`, scaled to sum to 1 and keyed by the run's spelling of each group."""
        weights = normalize_category_names(mix, self.summaries, self.by)
        return {group: weight / sum(weights.values()) for group, weight in weights.items()}

    def compute_standardised_metrics(self, model: str, shares: Mapping[str, Decimal]) -> StandardisedMetrics:
        group_summaries = {group: self.summaries[group].get(model) or ModelSummary(model) for group in shares}
        weighted = [(float(shares[group]), summary) for group, summary in group_summaries.items()]
        means = {
            group: charge
            for group, summary in group_summaries.items()
            if summary.has_known_cost and (charge := summary.per_attempt)
        }
        weights = {group: round(share, 20) for group, share in shares.items()}
        has_scores = all(summary.score is not None for summary in group_summaries.values())
        return StandardisedMetrics(
            model,
            sum(weight * (summary.score or 0) for weight, summary in weighted) if has_scores else None,
            *_compute_weighted_rate([(weight, summary.passed) for weight, summary in weighted]),
            *_compute_weighted_rate([(weight, summary.fatal) for weight, summary in weighted]),
            forecast(means, 1, weights).credits if len(means) == len(group_summaries) else None,
            [group for group, summary in group_summaries.items() if not summary.scored],
        )

    def iter_rank_reversals(
        self, pooled: list[ModelSummary], standardised: list[StandardisedMetrics]
    ) -> Iterator[RankReversal]:
        mix_rates = {metrics.model: metrics.passed_rate for metrics in standardised if metrics.passed_rate is not None}
        for first, second in permutations((summary for summary in pooled if summary.scored), 2):
            leader, other = first.model, second.model
            if _compare_pass_rates(first, second) > 0:
                on_mix = leader in mix_rates and other in mix_rates and mix_rates[leader] < mix_rates[other] - 1e-12
                if (within := self._has_lower_rate_in_groups(leader, other)) or on_mix:
                    yield RankReversal(leader, other, within, on_mix)

    def _has_lower_rate_in_groups(self, leader: str, other: str) -> bool:
        is_behind = False
        for models in self.summaries.values():
            if leader in models and other in models:
                if (difference := _compare_pass_rates(models[leader], models[other])) > 0:
                    return False
                is_behind |= difference < 0
        return is_behind


def _compare_pass_rates(first: ModelSummary, second: ModelSummary) -> int:
    """Return a number with the sign of `first`'s pass rate minus `second`'s, or 0 if either has no rate."""
    return first.passed.hits * second.scored - second.passed.hits * first.scored


def _compute_weighted_rate(weighted: list[tuple[float, ClusteredProportion]]) -> tuple[float | None, Interval | None]:
    """Return the mean rate of the (weight, proportion) pairs in `weighted`, and its MOVER confidence interval."""
    total, lower_margins, upper_margins = 0.0, [], []
    for weight, proportion in weighted:
        if (rate := proportion.rate) is None or (interval := proportion.interval) is None:
            return None, None
        total += weight * rate
        lower_margins.append(weight * (rate - interval[0]))
        upper_margins.append(weight * (interval[1] - rate))
    return total, (max(0, total - hypot(*lower_margins)), min(1, total + hypot(*upper_margins)))
