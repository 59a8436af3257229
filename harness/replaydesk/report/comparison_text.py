"""The messages and JSON fields of a comparison, shared by all output formats."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal

from replaydesk.analysis.compare import MarginGap, RunComparison
from replaydesk.analysis.comparison_arm import ArmSummary
from replaydesk.report.blockers import BLOCKER_TEMPLATES, format_blocker
from replaydesk.report.provenance import iter_comparison_notes
from replaydesk.report.savings import STOPPING_LIMITS
from replaydesk.stats.paired import PairedDifference
from replaydesk_common.formatting import format_count, format_name_list, format_percent
from replaydesk_common.json_paths import Json

MARGIN_GAP_DESCRIPTIONS: dict[MarginGap, str] = {
    "incomplete": "results are missing or outdated",
    "stopped": "a run stopped early (finish it with `run --resume`)",
    "unjudged": BLOCKER_TEMPLATES["unjudged_checks"],
    "undecidable": "some of the candidate's checks are undecidable",
}


class Comparison(RunComparison):
    """A RunComparison with its display names, conclusion, notes and JSON fields. `replaydesk.compare` returns it."""

    @property
    def baseline(self) -> str:
        return self._format_arm_name(self.baseline_arm)

    @property
    def candidate(self) -> str:
        return self._format_arm_name(self.candidate_arm)

    @property
    def conclusion(self) -> str:
        return " ".join(self.conclusion_messages)

    @property
    def conclusion_messages(self) -> list[str]:
        return list(_iter_conclusion_messages(self))

    @property
    def notes(self) -> list[str]:
        """The warnings that every output format must include."""
        return list(_iter_notes(self))

    @property
    def mode_note(self) -> str | None:
        """The warning that lists the checks excluded because the arms' modes differ, or None if the modes match."""
        baseline, candidate = self.baseline_arm, self.candidate_arm
        if baseline.mode == candidate.mode:
            return None
        modes = f"{baseline.mode} against {candidate.mode}"
        checks = format_name_list(sorted(baseline.mode_checks | candidate.mode_checks)) or "none"
        return f"The modes differ ({modes}), so only shared checks count. Left out: {checks}."

    def as_json(self) -> Json:
        passed = _serialize_difference(self.passed) or {}
        return {
            "baseline": self.baseline,
            "candidate": self.candidate,
            "result": self.result,
            "conclusion": self.conclusion,
            "complete": self.is_complete,
            "early_stop": self._serialize_early_stop(),
            "pairs": self.pair_count,
            **{name: passed.get(name) for name in ("difference", "difference_ci", "p_value")},
            "detectable": self.minimum_detectable_effect,
            "margin": self.margin,
            "no_worse": self.is_non_inferior,
            "cheaper": self.is_cheaper,
            "passed": _serialize_difference(self.passed),
            "fatal_rate": _serialize_difference(self.fatal),
            "score": _serialize_difference(self.score),
            "credits_per_attempt": _serialize_difference(self.credits, as_decimals=True),
            "new_fatals": self.new_fatals,
            "cleared_fatals": self.cleared_fatals,
            "crashed": list(dict.fromkeys(self.candidate_arm.crashed_scenarios)),
            "uncompared_scenarios": self.uncompared_scenarios,
            "uncompared_fatals": self.uncompared_fatals,
            "regressions": [change.scenario for change in self.regressions],
            "fixes": [change.scenario for change in self.fixes],
            "left_out": self.excluded_attempts,
            "changed": self.alignment.changed,
            "baseline_only": self.alignment.baseline_only,
            "candidate_only": self.alignment.candidate_only,
            "notes": self.notes,
        }

    def _serialize_early_stop(self) -> Json | None:
        fields = {"saved": self.saved_count, "agreement": self.agreement, "settled": self.is_settled}
        return fields | {"intervals_allow_for_stopping": False} if self.saved_count else None

    def _format_arm_name(self, arm: ArmSummary) -> str:
        """Return the model name of `arm`, with its run directory if both arms have the same model name."""
        return f"{arm.model} in {arm.directory}" if self.baseline_arm.model == self.candidate_arm.model else arm.model


def describe_comparison(comparison: RunComparison) -> Comparison:
    return Comparison(**vars(comparison))


def _iter_conclusion_messages(comparison: Comparison) -> Iterator[str]:
    passed, fatal, credits = comparison.passed, comparison.fatal, comparison.credits
    if not (passed and fatal):
        yield "Inconclusive: no scenario has a scored attempt on both sides."
        yield from _iter_new_fatal_messages(comparison, comparison.candidate)
        return
    baseline, candidate = comparison.baseline, comparison.candidate
    scenarios = format_count(comparison.pair_count, "scenario")
    if comparison.result == "inconclusive":
        yield f"Inconclusive: {scenarios} cannot tell whether {candidate} passes more often than {baseline}."
    else:
        yield f"{candidate} is {comparison.result} than {baseline} over {scenarios}."
    yield f"It passed {_format_rates(passed)}."
    if comparison.result == "inconclusive":
        if effect := comparison.minimum_detectable_effect:
            subject = "These scenarios" if comparison.saved_count else "This bank"
            yield f"{subject} could have detected a difference of about {_format_points(effect)}."
        else:
            yield "So few scenarios are unlikely to detect a difference of any size."
    if fatal.is_significant_increase or fatal.is_significant_decrease:
        yield f"It makes {'more' if fatal.is_significant_increase else 'fewer'} fatal errors: {_format_rates(fatal)}."
    yield from _iter_new_fatal_messages(comparison, "It")
    if crash_count := len(comparison.candidate_arm.crashed_scenarios):
        yield f"It crashed in {format_count(crash_count, 'attempt')}."
    if comparison.margin is not None:
        undecided = f"Not shown: it could be up to {_format_points(comparison.max_loss)} worse"
        if comparison.max_loss < comparison.margin and comparison.margin_gap:
            undecided = f"Not shown: {MARGIN_GAP_DESCRIPTIONS[comparison.margin_gap]}"
        answer = {True: "Yes", False: "No", None: undecided}[comparison.is_non_inferior]
        yield f"No worse by more than {_format_points(comparison.margin)}? {answer}."
        yield f"Cheaper? {_format_cost_conclusion(comparison)}."
    elif credits and (credits.is_significant_decrease or credits.is_significant_increase):
        yield f"It costs {_format_relative_cost(credits)} an attempt."
    if not comparison.is_complete:
        gap = "attempts are missing" if comparison.excluded_attempts else "results are missing or outdated"
        yield f"Some {gap}, so this may change."
    elif comparison.saved_count:
        outlook = "are very unlikely to" if comparison.is_settled else "may"
        yield f"It stopped early, and the attempts not run ({comparison.saved_count:,}) {outlook} change this."


def _iter_new_fatal_messages(comparison: RunComparison, subject: str) -> Iterator[str]:
    if comparison.new_fatals:
        uncertain_count = sum(not fatal.certain for fatal in comparison.new_fatals)
        suffix = f" ({uncertain_count:,} in doubt)" if uncertain_count else ""
        yield f"{subject} made {format_count(len(comparison.new_fatals), 'new fatal error')}{suffix}."


def _format_cost_conclusion(comparison: RunComparison) -> str:
    if not comparison.credits:
        return "Unknown: not every attempt has a known cost"
    relative_cost = _format_relative_cost(comparison.credits)
    if comparison.is_cheaper is None:
        return f"Not shown: it cost {relative_cost} here, which could be chance"
    return f"{'Yes' if comparison.is_cheaper else 'No'}: it cost {relative_cost} an attempt"


def _iter_notes(comparison: Comparison) -> Iterator[str]:
    baseline, candidate, alignment = comparison.baseline_arm, comparison.candidate_arm, comparison.alignment
    yield from iter_comparison_notes(baseline, candidate)
    if comparison.mode_note:
        yield comparison.mode_note
    if comparison.saved_count:
        yield f"Stopped early. {STOPPING_LIMITS}"
    for arm in (baseline, candidate):
        yield from _iter_arm_notes(arm)
    for scenario_ids, reason in (
        (alignment.changed, "changed between the runs"),
        (alignment.baseline_only, "only in the baseline"),
        (alignment.candidate_only, "only in the candidate"),
    ):
        if scenario_ids:
            yield f"Left out, {reason}: {format_name_list(scenario_ids)}."
    if comparison.uncompared_fatals:
        scenarios = format_name_list(comparison.uncompared_fatals)
        yield f"The candidate made fatal errors that have no counterpart in the baseline: {scenarios}."
    if baseline.relabelled_count or candidate.relabelled_count:
        yield (
            f"The team's labels overruled {format_count(baseline.relabelled_count, 'check')} in the baseline and "
            f"{candidate.relabelled_count:,} in the candidate. Unless both were labelled alike, a difference need not "
            "be the agent's."
        )
    if unjudged_count := baseline.unjudged_count + candidate.unjudged_count:
        yield f"Rules only: {format_count(unjudged_count, 'judge check')} went unjudged, and may hide a difference."
    if not (baseline.fatal_tested or candidate.fatal_tested):
        yield "No fatal check was decided, so the fatal rates say nothing."
    if candidate.excluded_checks:
        yield f"Left out of both gradings: {format_name_list(candidate.excluded_checks)}."
    if baseline.tariff != candidate.tariff:
        yield f"The plans differ, so both sides are priced under the candidate's: {candidate.tariff.label}."


def _iter_arm_notes(arm: ArmSummary) -> Iterator[str]:
    if attempts := arm.excluded_attempts:
        status_counts = Counter(attempt.status for attempt in attempts)
        statuses = ", ".join(f"{count:,} {status}" for status, count in status_counts.items())
        scenarios = format_name_list(list(dict.fromkeys(attempt.scenario for attempt in attempts)))
        yield f"Left out of the {arm.name}: {format_count(len(attempts), 'attempt')} ({statuses}), in {scenarios}."
    if arm.reused_count:
        yield f"The {arm.name} reused {format_count(arm.reused_count, 'attempt')} of an earlier run."
    for gap in arm.run_gaps:
        yield f"The {arm.name} is incomplete: {format_blocker(gap)}."
    if crashes := arm.crashed_scenarios:
        scenarios = format_name_list(list(dict.fromkeys(crashes)))
        yield f"The {arm.name} crashed in {format_count(len(crashes), 'attempt')}: {scenarios}."


def _format_rates(rates: PairedDifference) -> str:
    return f"{format_percent(rates.candidate)} against {format_percent(rates.baseline)}"


def _format_points(fraction: float) -> str:
    return f"{fraction * 100:.1f} points"


def _format_relative_cost(credits: PairedDifference) -> str:
    if not credits.difference or not credits.baseline:
        return "more" if credits.difference else "the same"
    direction = "less" if credits.difference < 0 else "more"
    return f"{format_percent(abs(credits.difference) / credits.baseline)} {direction}"


def _serialize_difference(difference: PairedDifference | None, as_decimals: bool = False) -> Json | None:
    def convert_value(value: float) -> float | Decimal:
        return Decimal(repr(round(value, 10))) if as_decimals else value

    if not difference:
        return None
    means: Json = {name: convert_value(getattr(difference, name)) for name in ("baseline", "candidate", "difference")}
    return means | {"difference_ci": [*map(convert_value, difference.interval)], "p_value": difference.p_value}
