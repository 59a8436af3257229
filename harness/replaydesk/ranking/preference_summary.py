"""Aggregates pairwise judgments into outcomes, and measures the judge's position bias."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from replaydesk.ranking.ratings import PairwiseOutcome
from replaydesk.store.preferences import Preference


@dataclass
class PreferenceSummary:
    """One outcome for each pair of models and scenario: the mean of all their preferences."""

    outcomes: list[PairwiseOutcome] = field(default_factory=list)
    judgment_count: int = 0
    first_probability_sum: float = 0  # the sum of the probabilities assigned to the attempt shown first
    both_orders_count: int = 0  # pairs judged in both presentation orders
    reversed_count: int = 0  # pairs whose winner depends on the presentation order
    confidence_counts: Counter[str] = field(default_factory=Counter)
    one_order_count: int = 0  # pairs judged in one order only; excluded from `outcomes`

    @classmethod
    def from_preferences(cls, preferences: Iterable[Preference]) -> "PreferenceSummary":
        summary = cls()
        shares: dict[tuple[str, str, str | int], list[float]] = defaultdict(list)
        for index, rows in enumerate(summary._group_by_pair(preferences)):
            for row in rows:
                summary.judgment_count += 1
                summary.first_probability_sum += row.probability_a
                summary.confidence_counts.update(filter(None, [row.confidence.lower()]))
                share = row.probability_a if row.a < row.b else 1 - row.probability_a
                shares[min(row.a, row.b), max(row.a, row.b), row.scenario or index].append(share)
        summary.outcomes = [PairwiseOutcome(a, b, fmean(values), key) for (a, b, key), values in shares.items()]
        return summary

    def _group_by_pair(self, preferences: Iterable[Preference]) -> Iterator[list[Preference]]:
        unpaired: dict[tuple[str, ...], Preference] = {}
        for row in preferences:
            key = row.scenario, row.repeat, row.version
            if not row.version:
                yield [row]
            elif other := unpaired.pop((row.b, row.a, *key), None):
                self.both_orders_count += 1
                self.reversed_count += (row.probability_a - 0.5) * (other.probability_a - 0.5) > 0
                yield [other, row]
            else:
                unpaired[row.a, row.b, *key] = row
        self.one_order_count = len(unpaired)

    @property
    def first_shown_win_rate(self) -> float | None:
        return self.first_probability_sum / self.judgment_count if self.judgment_count else None
