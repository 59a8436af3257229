"""Per-check failure counts for one model, and the effect of excluding each check."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from replaydesk.records.verdict import Verdict, aggregate_check_results
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.schema import BankConfig

MIN_RELIABLE_ATTEMPTS = 5  # decided attempts without a failure
DETECTION_SOURCES = ("rules", "judge", "both")
_DEFAULT_CONFIG = BankConfig()  # role weights affect only the score, not `passed` or `fatal`


@dataclass(slots=True)
class CheckCounts:
    """The counts for one check, over scored attempts."""

    decided: int = 0
    failed: int = 0
    passes_gained: int = 0  # attempts that would pass if the check were excluded
    fatals_removed: int = 0  # attempts that would no longer be fatal
    sole_check: int = 0  # attempts that would be skipped, because it was their only decided check
    sole_check_passed: int = 0

    @property
    def is_reliable(self) -> bool:
        return not self.failed and self.decided >= MIN_RELIABLE_ATTEMPTS


@dataclass
class CheckProfile:
    model: str
    scored: int = 0
    passed: int = 0
    fatal: int = 0
    checks: defaultdict[str, CheckCounts] = field(default_factory=lambda: defaultdict(CheckCounts))
    false_passes: Counter[str] = field(default_factory=Counter)  # by detection source

    def add_verdict(self, verdict: Verdict) -> None:
        if verdict.status != "scored":
            return
        self.scored += 1
        self.passed += bool(verdict.passed)
        self.fatal += verdict.fatal
        decided = [result for result in verdict.results if result.share is not None]
        for result in decided:
            counts = self.checks[result.id]
            counts.decided += 1
            counts.failed += result.failed
            if len(decided) == 1:
                counts.sole_check += 1
                counts.sole_check_passed += bool(verdict.passed)
            if result.failed:
                verdict_without_check = aggregate_check_results(
                    [other for other in decided if other is not result], _DEFAULT_CONFIG
                )
                counts.passes_gained += bool(verdict_without_check.passed and not verdict.passed)
                counts.fatals_removed += verdict.fatal and not verdict_without_check.fatal
        if verdict.outcome and not verdict.passed:
            # A result decided by a label counts as detected by the judge.
            sources = {"rules" if r.by == "rule" else "judge" for r in decided if r.failed and r.role != "quality"}
            self.false_passes["both" if len(sources) > 1 else sources.pop()] += 1

    @property
    def reliable_checks(self) -> list[str]:
        """Ids of the reliable checks, by descending number of decided attempts."""
        names = (name for name, counts in self.checks.items() if counts.is_reliable)
        return sorted(names, key=lambda name: (-self.checks[name].decided, name))

    @property
    def failing_checks(self) -> list[str]:
        """Ids of the checks that failed at least once, by descending failure count."""
        names = (name for name, counts in self.checks.items() if counts.failed)
        return sorted(names, key=lambda name: (-self.checks[name].failed, name))

    def compute_exclusion_effect(self, check: str) -> Json:
        """Return the counts and the rate changes that would result from excluding `check`.

        The changes are None if no attempt would remain scored.
        """
        counts = self.checks[check]
        scored = self.scored - counts.sole_check
        passed = self.passed + counts.passes_gained - counts.sole_check_passed
        fatal = self.fatal - counts.fatals_removed
        return {
            "scored": scored,
            "passed": passed,
            "fatal": fatal,
            "passed_change": passed / scored - self.passed / self.scored if scored else None,
            "fatal_change": fatal / scored - self.fatal / self.scored if scored else None,
        }
