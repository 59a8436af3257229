"""The mean charge per attempt and its confidence interval. Repeats of a scenario are correlated and form a cluster."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal, localcontext

from replaydesk_billing import Charge
from replaydesk_billing.charges import sum_charges
from replaydesk_billing.exact import EXACT_CONTEXT, ZERO, strip_trailing_zeros

AttemptCharge = tuple[Charge, str, str | None]  # the charge, category and scenario of one attempt
DecimalInterval = tuple[Decimal, Decimal]
_INTERVAL_PRECISION = Decimal("1e-12")


@dataclass(slots=True)
class ChargeAccumulator:
    """Running sums of charges. The attempts of one scenario must be added consecutively."""

    total: Charge = field(default_factory=Charge)
    attempt_count: int = 0
    cluster_count: int = 0
    _scenario: str | None = None
    _credits: Decimal = ZERO  # `_credits` and `_size` cover the current cluster
    _size: int = 0
    _credits_squared: Decimal = ZERO  # the remaining sums cover the completed clusters
    _credits_by_size: Decimal = ZERO
    _size_squared: int = 0

    def add_charges(self, attempts: Sequence[AttemptCharge]) -> None:
        """Add the charge of each of `attempts`. An attempt without a scenario forms its own cluster."""
        with localcontext(EXACT_CONTEXT):
            for charge, _, scenario in attempts:
                if scenario is None or scenario != self._scenario:
                    self._credits_squared += self._credits * self._credits
                    self._credits_by_size += self._credits * self._size
                    self._size_squared += self._size * self._size
                    self._scenario, self._credits, self._size = scenario, ZERO, 0
                    self.cluster_count += 1
                self._credits += charge.credits or ZERO
                self._size += 1
        self.total += sum_charges([charge for charge, _, _ in attempts])
        self.attempt_count += len(attempts)

    @property
    def mean(self) -> Charge:
        return self.total / self.attempt_count

    @property
    def variance(self) -> Decimal | None:
        """The cluster-robust variance of the mean credits; None with unknown credits or fewer than two clusters."""
        if self.total.credits is None or self.cluster_count < 2:
            return None
        with localcontext(EXACT_CONTEXT):
            total, count = self.total.credits, self.attempt_count
            completed_terms = count**2 * self._credits_squared - 2 * count * total * self._credits_by_size
            squared_residuals = (
                completed_terms + total**2 * self._size_squared + (count * self._credits - total * self._size) ** 2
            )
            return squared_residuals * self.cluster_count / (self.cluster_count - 1) / count**4

    @property
    def interval(self) -> DecimalInterval | None:
        return compute_credits_interval([(self, Decimal(1))])


@dataclass(slots=True)
class CategorizedCharges:
    """Running sums of charges, overall and per category."""

    overall: ChargeAccumulator = field(default_factory=ChargeAccumulator)
    categories: dict[str, ChargeAccumulator] = field(default_factory=lambda: defaultdict(ChargeAccumulator))

    def add_charges(self, attempts: Sequence[AttemptCharge]) -> None:
        self.overall.add_charges(attempts)
        attempts_by_category = defaultdict(list)
        for attempt in attempts:
            attempts_by_category[attempt[1]].append(attempt)
        for category, category_attempts in attempts_by_category.items():
            self.categories[category].add_charges(category_attempts)


def compute_credits_interval(terms: Iterable[tuple[ChargeAccumulator, Decimal]]) -> DecimalInterval | None:
    """Return the 95% t interval for the sum of mean credits times factor over `terms`.

    Use the Welch-Satterthwaite degrees of freedom. Return None if any term has no variance.
    """
    with localcontext(EXACT_CONTEXT):
        centre = variance = welch_denominator = ZERO
        for accumulator, factor in terms:
            if (term_variance := accumulator.variance) is None:
                return None
            centre += factor * (accumulator.mean.credits or ZERO)
            variance += factor**2 * term_variance
            welch_denominator += (factor**2 * term_variance) ** 2 / (accumulator.cluster_count - 1)
        half_width = _compute_t_quantile(variance**2 / welch_denominator) * variance.sqrt() if variance else ZERO
        lower, upper = (
            max(centre - half_width, ZERO).quantize(_INTERVAL_PRECISION),
            (centre + half_width).quantize(_INTERVAL_PRECISION),
        )
        return strip_trailing_zeros(lower), strip_trailing_zeros(upper)


def _compute_t_quantile(degrees_of_freedom: Decimal) -> Decimal:
    from scipy.special import stdtrit  # type: ignore[import-untyped]

    return Decimal(f"{stdtrit(float(degrees_of_freedom), 0.975):.6f}")
