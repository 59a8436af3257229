"""The messages that describe a gate decision, shared by all output formats."""

from dataclasses import dataclass
from decimal import Decimal
from typing import TYPE_CHECKING

from replaydesk.analysis.gate import GateDecision, GateState, ThresholdResult
from replaydesk.records.settings import GateThresholds
from replaydesk.report.blockers import format_blocker
from replaydesk_common.formatting import format_command, format_count, format_decimal, format_name_list, format_percent

if TYPE_CHECKING:
    from replaydesk.analysis.compare import RunComparison  # imports numpy
    from replaydesk.analysis.new_fatals import NewFatal


@dataclass
class ConditionDescription:
    """The field names are keys of `--json` output."""

    limit: str
    model: str
    state: GateState
    reason: str


@dataclass
class GateDescription:
    """The field names are keys of `--json` output."""

    state: GateState
    rules_only: bool
    conditions: list[ConditionDescription]

    @property
    def title(self) -> str:
        return f"Release gate: {self.state}{', by rules only' if self.rules_only else ''}"


def describe_gate(decision: GateDecision) -> GateDescription:
    conditions = [
        ConditionDescription(_format_threshold(result), result.model, result.state, _format_reason(result, decision))
        for result in decision.conditions
    ]
    return GateDescription(decision.state, decision.rules_only, conditions)


def _format_threshold(result: ThresholdResult) -> str:
    match result.metric:
        case "fatal_rate":
            return f"fatal rate at most {_format_rate_limit(result.threshold)}"
        case "score":
            return f"score at least {result.threshold.normalize():f}"
        case "credits":
            return f"credits an attempt at most {result.threshold.normalize():f}"
        case "new_fatals":
            return "no new fatal errors"
        case "not_worse":
            return "not worse than the baseline"
        case "crashes":
            return "no crashes"


def format_confirmation_command(comparison: "RunComparison", thresholds: GateThresholds) -> str | None:
    """Return the command that runs the remaining confirmation repeats of `comparison`, or None if there are none."""
    if not any(fatal.remaining_repeats for fatal in comparison.new_fatals):
        return None
    flags = ["--baseline-model", comparison.baseline_arm.model, "--no-new-fatals"]
    if thresholds.max_fatal_rate is not None:
        flags += ["--max-fatal-rate", _format_rate_limit(thresholds.max_fatal_rate)]
    for flag, limit in (("--min-score", thresholds.min_score), ("--max-credits", thresholds.max_credits)):
        flags += [] if limit is None else [flag, f"{limit:f}"]
    if thresholds.rules_only:
        flags.append("--rules-only")
    candidate, baseline = comparison.candidate_arm.directory, comparison.baseline_arm.directory
    return format_command("run", "--resume", candidate, "--baseline", baseline, *flags)


def format_fatal_counts(fatal: "NewFatal") -> str:
    """Format the failure and attempt counts of `fatal`, including confirmation repeats."""
    times, attempts = fatal.times + fatal.confirmation_times, fatal.attempts + fatal.confirmation_attempts
    return f"{times:,} of {format_count(attempts, 'attempt')}, against 0 of {fatal.baseline_attempts:,}"


def _format_rate_limit(rate: Decimal) -> str:
    return f"{(rate * 100).normalize():f}%"


def _format_reason(result: ThresholdResult, decision: GateDecision) -> str:
    gaps = map(format_blocker, result.summary.gaps)
    if result.is_violated:
        return "; ".join([_format_value(result), *(f"{gap}, which cannot change this result" for gap in gaps)])
    clauses = [_format_value(result), *gaps, *map(format_blocker, result.blockers)]
    comparison = result.comparison if result.metric == "new_fatals" and decision.state == "undecided" else None
    if comparison and (command := format_confirmation_command(comparison, decision.thresholds)):
        clauses.append(f"to settle it, run `{command}`")
    return "; ".join(clauses)


def _format_value(result: ThresholdResult) -> str:
    if result.value is None:
        return "no figure"
    if comparison := result.comparison:
        return _format_new_fatals(comparison) if result.metric == "new_fatals" else _format_rate_changes(comparison)
    if result.metric == "fatal_rate":
        fatal = result.summary.fatal
        return f"{format_percent(fatal.rate)}, {fatal.hits:,} of {fatal.size:,}"
    if result.metric == "crashes":
        return f"the agent raised an exception in {format_count(int(result.value), 'attempt')}"
    return f"{result.value:.3f}" if result.metric == "score" else format_decimal(Decimal(result.value))


def _format_new_fatals(comparison: "RunComparison") -> str:
    fatals = [fatal for fatal in comparison.new_fatals if fatal.certain] or comparison.new_fatals
    names = [
        f"{fatal.check} in {fatal.scenario}"
        + (f" ({format_fatal_counts(fatal)})" if fatal.confirmation_attempts else "")
        for fatal in fatals
    ]
    text = format_name_list(names, 3) or f"none in {format_count(comparison.pair_count, 'scenario')}"
    cleared_count = len(comparison.cleared_fatals)
    return f"{text}; {cleared_count:,} cleared as sampling noise" if cleared_count else text


def _format_rate_changes(comparison: "RunComparison") -> str:
    changes = ", ".join(
        f"{name} {format_percent(rates.candidate)} against {format_percent(rates.baseline)}"
        for name, rates in (("passed", comparison.passed), ("fatal", comparison.fatal))
        if rates
    )
    return f"{comparison.result} over {format_count(comparison.pair_count, 'scenario')} ({changes})"
