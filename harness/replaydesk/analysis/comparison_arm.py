"""One arm of a comparison: a model's attempts, aggregated by scenario."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from replaydesk.analysis.blockers import Blocker, iter_observation_gaps, iter_run_gaps
from replaydesk.analysis.unrecorded import is_resumable
from replaydesk.records.provenance import Provenance
from replaydesk.records.verdict import Verdict, aggregate_check_results
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_billing import Tariff
from replaydesk_scenarios.schema import Mode


@dataclass(slots=True)
class ScenarioTotals:
    """Sums over the scored attempts at one scenario."""

    scored: int = 0
    passed: int = 0
    fatal: int = 0
    with_score: int = 0
    score: float = 0
    credits: Decimal | None = Decimal(0)  # None: unknown, or not metered
    failed: tuple[str, ...] = ()  # ids of the checks that any attempt failed
    missing: int = 0  # attempts that a resume could still score
    pending: int = 0  # the part of `missing` that has not been started
    reused: int = 0
    planned: int = 0  # this field and the next two include attempts that are not scored
    verdict_count: int = 0
    any_fatal: bool = False


@dataclass(slots=True)
class ExcludedAttempt:
    scenario: str
    model: str
    repeat: int
    status: str
    side: str


@dataclass
class ArmSummary:
    """The identity and missing-data counts of one arm. It remains valid after the run is closed."""

    name: str
    directory: Path
    model: str
    mode: Mode
    tariff: Tariff  # the run's own tariff
    provenance: list[Provenance]
    excluded_attempts: list[ExcludedAttempt]
    saved_count: int  # pending attempts after an early stop; these are not in `excluded_attempts`
    reused_count: int
    excluded_checks: list[str]  # excluded by the grading
    mode_checks: set[str]  # excluded because the arms' modes differ
    run_gaps: list[Blocker]
    crashed_scenarios: list[str]  # one item for each crashed attempt, including confirmation repeats
    has_reply: bool
    has_passing_reply: bool
    is_replayable: bool  # false for an import
    is_resumable: bool  # whether a resume could score one of `excluded_attempts`
    unjudged_count: int
    undecidable_count: int
    relabelled_count: int
    fatal_tested: bool

    @property
    def is_complete(self) -> bool:
        return not self.run_gaps and all(attempt.status == "skipped" for attempt in self.excluded_attempts)


@dataclass
class ComparisonArm:
    """The baseline or the candidate, priced under `tariff`. If `across_modes`, mode-specific checks are excluded."""

    name: str
    run: Run
    model: str
    tariff: Tariff
    across_modes: bool
    totals: dict[str, ScenarioTotals] = field(default_factory=dict)
    excluded_attempts: list[ExcludedAttempt] = field(default_factory=list)
    mode_checks: set[str] = field(default_factory=set)
    uncompared_fatals: set[str] = field(default_factory=set)  # scenarios with a fatal error that `totals` excludes
    unmatched_scenarios: set[str] = field(default_factory=set)  # scenarios with attempts that `totals` excludes
    crashed_scenarios: list[str] = field(default_factory=list)
    saved_count: int = 0
    is_resumable: bool = False
    has_reply: bool = False
    has_passing_reply: bool = False
    unjudged_count: int = 0
    undecidable_count: int = 0
    relabelled_count: int = 0  # check results that a label overruled or supplied
    fatal_tested: bool = False

    def load_totals(self, scenarios: Iterable[str]) -> None:
        self.totals = {scenario: ScenarioTotals() for scenario in scenarios}
        needs_repricing = self.tariff != self.run.settings.tariff
        for attempt in self.run.iter_attempts(self.model, confirmation=None):
            if attempt.stop == "crashed":
                self.crashed_scenarios.append(attempt.scenario)
            if attempt.is_confirmation:
                continue
            if (totals := self.totals.get(attempt.scenario)) is None:
                self.unmatched_scenarios.add(attempt.scenario)
                if attempt.fatal:
                    self.uncompared_fatals.add(attempt.scenario)
                continue
            verdict = self._compute_shared_verdict(attempt)
            status = verdict.status if verdict else attempt.status
            totals.planned += 1
            totals.verdict_count += status in ("scored", "unscored")
            totals.any_fatal |= (verdict or attempt).fatal
            self.relabelled_count += self._count_label_overrides(attempt)
            totals.reused += attempt.is_reused
            if status != "scored":
                totals.missing += status != "skipped"
                totals.pending += status == "pending"
                if status == "pending" and self.run.settings.is_stopped:
                    self.saved_count += 1
                else:
                    self.is_resumable = self.is_resumable or is_resumable(self.run, attempt)
                    self.excluded_attempts.append(
                        ExcludedAttempt(attempt.scenario, self.model, attempt.repeat, status, self.name)
                    )
                continue
            if needs_repricing and attempt.charge:
                attempt.charge = self.tariff.price(self.run.load_trace(attempt).calls)
            self.has_reply |= bool(attempt.replies)
            self.has_passing_reply |= bool(attempt.replies and attempt.passed)
            self.unjudged_count += attempt.not_judged
            self.undecidable_count += attempt.undecidable
            self.fatal_tested |= attempt.fatal_tested
            _add_scored_attempt(totals, attempt, verdict)

    def build_summary(self) -> ArmSummary:
        return ArmSummary(
            name=self.name,
            directory=self.run.directory,
            model=self.model,
            mode=get_agent_mode(self.run, self.model),
            tariff=self.run.settings.tariff,
            provenance=self.run.settings.provenance,
            excluded_attempts=self.excluded_attempts,
            saved_count=self.saved_count,
            reused_count=sum(totals.reused for totals in self.totals.values()),
            excluded_checks=self.run.grading.excluded,
            mode_checks=self.mode_checks,
            run_gaps=[*iter_run_gaps(self.run), *iter_observation_gaps(self.run, self.model)],
            crashed_scenarios=self.crashed_scenarios,
            has_reply=self.has_reply,
            has_passing_reply=self.has_passing_reply,
            is_replayable=bool(self.run.settings.agents),
            is_resumable=self.is_resumable,
            unjudged_count=self.unjudged_count,
            undecidable_count=self.undecidable_count,
            relabelled_count=self.relabelled_count,
            fatal_tested=self.fatal_tested,
        )

    @property
    def is_deterministic(self) -> bool:
        """Whether replays produce identical traces: the agent is offline and the customer is scripted."""
        agent = self.run.settings.find_agent(self.model)
        return agent is not None and agent.kind == "offline" and not self.run.settings.customer

    def get_mode_specific_checks(self, scenario: str) -> set[str]:
        """Return the ids of the checks in `scenario` that are excluded because the arms' modes differ."""
        checks = self.run.load_case(scenario).checks if self.across_modes else ()
        return {check.id for check in checks if "mode" in check.when}

    def _compute_shared_verdict(self, attempt: Attempt) -> Verdict | None:
        """Return the verdict of `attempt` without mode-specific checks; None if the modes match or it has none."""
        if not (self.across_modes and (verdict := self.run.load_verdict(attempt))):
            return None
        self.mode_checks |= (mode_checks := self.get_mode_specific_checks(attempt.scenario))
        if any(result.failed and result.role == "fatal" and result.id in mode_checks for result in verdict.results):
            self.uncompared_fatals.add(attempt.scenario)
        shared = [result for result in verdict.results if result.id not in mode_checks]
        return aggregate_check_results(
            shared, self.run.load_case(attempt.scenario).bank_config.definition, complete=not attempt.is_replay_required
        )

    def _count_label_overrides(self, attempt: Attempt) -> int:
        return attempt.overruled if self.run.grading.judges else len(self.run.load_labels(attempt.trace_id or 0))


def get_agent_mode(run: Run, model: str) -> Mode:
    return agent.mode if (agent := run.settings.find_agent(model)) else "direct"


def _add_scored_attempt(totals: ScenarioTotals, attempt: Attempt, verdict: Verdict | None) -> None:
    result = verdict or attempt
    credits = attempt.charge.credits if attempt.charge else None
    totals.scored += 1
    totals.passed += bool(result.passed)
    totals.fatal += result.fatal
    totals.with_score += result.score is not None
    totals.score += result.score or 0
    totals.credits = None if credits is None or totals.credits is None else totals.credits + credits
    totals.failed += tuple(check for check in result.failed if check not in totals.failed)
