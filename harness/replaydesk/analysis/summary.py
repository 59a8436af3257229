"""Aggregate each model's attempts in a single pass."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from replaydesk.analysis.blockers import Blocker, iter_run_gaps
from replaydesk.stats.rates import ClusteredProportion
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_billing import Charge, Tokens
from replaydesk_common.json_paths import Json

MAX_K = 32


@dataclass
class ModelSummary:
    """One model's totals. Rates are over scored attempts, and credits are over completed traces."""

    model: str
    run_gaps: list[Blocker] = field(default_factory=list)  # shared by all models of the run
    is_stopped: bool = False  # whether the run stopped early
    statuses: Counter[str] = field(default_factory=Counter)
    stops: Counter[str] = field(default_factory=Counter)  # stop reasons of completed traces
    checks: Counter[str] = field(default_factory=Counter)  # not_judged, undecidable, overruled and mixed
    score_total: float = 0
    score_count: int = 0
    outcome_count: int = 0
    fatal_tested: bool = False
    outcome_pass: int = 0
    false_pass: int = 0
    metered: int = 0
    charge: Charge | None = None  # None: not metered
    reused_count: int = 0
    new_charge: Charge = field(default_factory=Charge)  # as billed to this run: not reused, and at the batch tier
    tokens: Tokens | None = field(default_factory=Tokens)  # None: unknown
    turns: int = 0  # of the metered attempts
    replies: int = 0
    failed_requests: int = 0
    first_error: str | None = None
    by_scenario: dict[str, list[int]] = field(default_factory=dict)  # scored, passed, fatal

    def add_attempt(self, attempt: Attempt) -> None:
        self.statuses[attempt.status] += 1
        self.failed_requests += attempt.failed_requests
        if attempt.is_replay_required:
            self.first_error = self.first_error or attempt.error
            return
        self.stops[attempt.stop or "finished"] += 1
        if attempt.is_reused:
            self.reused_count += 1
        elif attempt.charge:
            self.new_charge += attempt.batch_charge or attempt.charge
        self.replies += attempt.replies
        for name in ("not_judged", "undecidable", "overruled", "mixed"):
            self.checks[name] += getattr(attempt, name)
        if attempt.charge:
            self.metered += 1
            self.turns += attempt.turns
            self.charge = attempt.charge + self.charge if self.charge else attempt.charge
            self.tokens = self.tokens and attempt.tokens and self.tokens + attempt.tokens
        if attempt.status == "scored":
            self._add_scored_attempt(attempt)

    def _add_scored_attempt(self, attempt: Attempt) -> None:
        counts = self.by_scenario.setdefault(attempt.scenario, [0, 0, 0])
        counts[0] += 1
        counts[1] += bool(attempt.passed)
        counts[2] += attempt.fatal
        self.score_count += attempt.score is not None
        self.score_total += attempt.score or 0
        self.fatal_tested |= attempt.fatal_tested
        self.outcome_count += attempt.outcome is not None
        self.outcome_pass += bool(attempt.outcome)
        self.false_pass += attempt.is_false_pass

    @property
    def planned(self) -> int:
        return self.statuses.total()

    @property
    def scored(self) -> int:
        return self.statuses["scored"]

    @property
    def saved_count(self) -> int:
        """The number of pending attempts that an early stop skipped."""
        return self.statuses["pending"] if self.is_stopped else 0

    @property
    def missing_count(self) -> int:
        """The number of attempts that are not scored, not skipped and not in `saved_count`."""
        return self.planned - self.scored - self.statuses["skipped"] - self.saved_count

    @property
    def new_provider_cost(self) -> Decimal | None:
        """The provider cost of the completed traces, excluding reused attempts."""
        return self.new_charge.provider_cost if self.charge else None

    @property
    def gaps(self) -> list[Blocker]:
        """The reasons why the model's results are incomplete."""
        missing = Blocker("missing_attempts", item_count=self.missing_count, total_count=self.planned)
        return [missing, *self.run_gaps] if self.missing_count else self.run_gaps

    @property
    def is_complete(self) -> bool:
        return not self.gaps

    @property
    def score(self) -> float | None:
        # Rounding removes the floating-point error that depends on summation order.
        return round(self.score_total / self.score_count, 9) if self.score_count else None

    @cached_property
    def passed(self) -> ClusteredProportion:
        return ClusteredProportion((passed, scored) for scored, passed, _ in self.by_scenario.values())

    @cached_property
    def fatal(self) -> ClusteredProportion:
        """The proportion of fatal attempts. It is empty, with no rate, if no fatal check was decided."""
        return ClusteredProportion(
            (fatal, scored) for scored, _, fatal in self.by_scenario.values() if self.fatal_tested
        )

    @property
    def flaky_scenarios(self) -> list[str]:
        """Ids of the scenarios that passed in some scored repeats and failed in others."""
        return [scenario for scenario, (scored, passed, _) in self.by_scenario.items() if 0 < passed < scored]

    @property
    def has_known_cost(self) -> bool:
        """Whether the credits of every completed trace are known."""
        return bool(self.charge and self.charge.credits is not None) and self.metered == self.stops.total()

    @property
    def per_attempt(self) -> Charge | None:
        return self.charge and self.charge / self.metered

    @property
    def tokens_per_attempt(self) -> float | None:
        return self.tokens.total / self.metered if self.tokens and self.metered else None

    def as_json(self) -> Json:
        total, mean = self.charge or NOT_METERED, self.per_attempt or NOT_METERED
        repeats = range(1, min(self.passed.max_cluster_size, MAX_K) + 1)
        return {
            "model": self.model,
            "planned": self.planned,
            "scored": self.scored,
            "errors": self.statuses["error"],
            "unscored": self.statuses["unscored"],
            "skipped": self.statuses["skipped"],
            "pending": self.statuses["pending"],
            "reused": self.reused_count,
            "score": self.score,
            "fatal": self.fatal.hits,
            "fatal_rate": self.fatal.rate,
            "fatal_ci": self.fatal.interval,
            "outcome_pass": self.outcome_pass,
            "passed": self.passed.hits,
            "passed_rate": self.passed.rate,
            "passed_ci": self.passed.interval,
            "false_pass": self.false_pass,
            "pass_hat_k": {str(k): self.passed.compute_pass_hat_k(k) for k in repeats},
            "pass_at_k": {str(k): self.passed.compute_pass_at_k(k) for k in repeats},
            "not_judged": self.checks["not_judged"],
            "undecidable": self.checks["undecidable"],
            "overruled": self.checks["overruled"],
            "mixed": self.checks["mixed"],
            "failed_requests": self.failed_requests,
            "tokens_per_attempt": self.tokens_per_attempt,
            "credits": total.credits,
            "credits_per_attempt": mean.credits,
            "credits_per_turn": self.credits_per_turn,
            "cost_per_attempt": mean.money,
            "provider_cost": total.provider_cost,
            "new_provider_cost": self.new_provider_cost,
            "cost_unknown": total.unknown,
        }

    @property
    def credits_per_turn(self) -> Decimal | None:
        return (self.charge / self.turns).credits if self.charge else None


NOT_METERED = Charge(None, None, None, "not metered")


def is_complete(summaries: Iterable[ModelSummary]) -> bool:
    """Return whether all of `summaries` are complete. If not, the exit status is 3 and no gate passes."""
    return all(summary.is_complete for summary in summaries)


def summarize_run(run: Run, attempts: Iterable[Attempt] | None = None) -> list[ModelSummary]:
    """Return one summary per model, in order of first appearance in `attempts` (default: all those of `run`)."""
    run_gaps = list(iter_run_gaps(run))
    summaries: dict[str, ModelSummary] = {}
    for attempt in run.iter_attempts() if attempts is None else attempts:
        if attempt.model not in summaries:
            summaries[attempt.model] = ModelSummary(attempt.model, run_gaps, run.settings.is_stopped)
        summaries[attempt.model].add_attempt(attempt)
    return list(summaries.values())
