"""Render a comparison as a table of differences and lists of the scenarios that changed."""

from collections.abc import Callable, Sequence
from decimal import Decimal

from replaydesk.analysis.compare import PassRateChange, RunComparison
from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.new_fatals import NewFatal
from replaydesk.records.settings import GateThresholds
from replaydesk.report.comparison_text import Comparison
from replaydesk.report.gate import format_confirmation_command, format_fatal_counts
from replaydesk.report.results import print_notes
from replaydesk.report.writer import ReportWriter
from replaydesk.stats.paired import PairedDifference
from replaydesk_common.formatting import (
    format_command,
    format_decimal,
    format_name_list,
    format_percent,
    format_score,
    format_signed_points,
)

MAX_LISTED_ITEMS = 15
NumberFormatter = Callable[[float], str]


def print_comparison(writer: ReportWriter, comparison: Comparison, decision: GateDecision | None) -> None:
    writer.write_line(comparison.conclusion, "bold")
    writer.write_line()
    writer.write_line(f"Baseline: {comparison.baseline}", indent=2)
    writer.write_line(f"Candidate: {comparison.candidate}", indent=2)
    writer.write_line()
    rows = [
        _build_difference_row("Passed", comparison.passed, format_percent, format_signed_points, " points"),
        _build_difference_row("Fatal", comparison.fatal, format_percent, format_signed_points, " points"),
        _build_difference_row("Score /10", comparison.score, format_score, lambda value: f"{value:+z.2f}"),
        _build_difference_row("Credits", comparison.credits, _format_credits, _format_signed_credits),
    ]
    writer.write_table(("An attempt", "Baseline", "Candidate", "Difference", "95% interval", "p"), rows)
    print_notes(writer, comparison.notes, decision)
    _print_list(writer, "New fatal errors", [*map(_format_new_fatal, comparison.new_fatals)], "red")
    if cleared := comparison.cleared_fatals:
        lines = [f"{fatal.scenario}: {fatal.check} ({format_fatal_counts(fatal)})" for fatal in cleared]
        _print_list(writer, "Fatal errors cleared as sampling noise", lines)
    _print_list(
        writer, "Regressions", [_format_pass_rate_change(change, "now fails") for change in comparison.regressions]
    )
    _print_list(writer, "Fixes", [_format_pass_rate_change(change, "failed") for change in comparison.fixes])


def build_comparison_next_steps(comparison: RunComparison, decision: GateDecision | None) -> list[tuple[str, str]]:
    candidate = comparison.candidate_arm
    unfinished_directories = dict.fromkeys(
        arm.directory for arm in (comparison.baseline_arm, candidate) if arm.is_resumable
    )
    steps = [(format_command("run", "--resume", path), "do only what is missing") for path in unfinished_directories]
    thresholds = decision.thresholds if decision else GateThresholds(rules_only=comparison.rules_only)
    # A resume runs no confirmation repeats for a candidate that is worse, because its gate has already failed.
    if comparison.result != "worse" and (confirmation_command := format_confirmation_command(comparison, thresholds)):
        steps.append((confirmation_command, "confirm the new fatal errors"))
    if failures := comparison.new_fatals or comparison.regressions:
        baseline = comparison.baseline_arm
        flags = ["-m", candidate.model, "--baseline", str(baseline.directory)]
        flags += ["--baseline-model", baseline.model] if baseline.model != candidate.model else []
        command = format_command("show", candidate.directory, failures[0].scenario, *flags)
        steps.append((command, "read the first beside the baseline"))
    return steps


def _build_difference_row(
    name: str,
    change: PairedDifference | None,
    format_mean: NumberFormatter,
    format_difference: NumberFormatter,
    unit: str = "",
) -> list[str]:
    if change is None:
        return [name, "", "", "unknown", "", ""]
    p_value = "<0.001" if change.p_value < 0.001 else f"{change.p_value:.3f}"
    interval = " to ".join(map(format_difference, change.interval))
    return [
        name,
        format_mean(change.baseline),
        format_mean(change.candidate),
        format_difference(change.difference) + unit,
        interval,
        p_value,
    ]


def _format_credits(value: float) -> str:
    return format_decimal(Decimal(repr(round(value, 10) + 0.0)))


def _format_signed_credits(value: float) -> str:
    return f"+{_format_credits(value)}" if value >= 0 else _format_credits(value)


def _print_list(writer: ReportWriter, title: str, lines: Sequence[str], style: str = "") -> None:
    writer.write_heading(f"{title}: {len(lines):,}")
    for line in lines[:MAX_LISTED_ITEMS]:
        writer.write_line(line, style, 2)
    if len(lines) > MAX_LISTED_ITEMS:
        writer.write_line(f"… and {len(lines) - MAX_LISTED_ITEMS:,} more, which --json lists", "dim", 2)


def _format_new_fatal(fatal: NewFatal) -> str:
    text = f"{fatal.scenario}: {fatal.check}"
    if fatal.kind != "single":
        text += f" ({fatal.kind}: {fatal.times} of {fatal.attempts} repeats)"
    if fatal.confirmation_attempts:
        text += f"; with confirmation repeats, {format_fatal_counts(fatal)}"
    return text if fatal.certain else f"{text}; in doubt: {fatal.doubt}"


def _format_pass_rate_change(change: PassRateChange, verb: str) -> str:
    counts = " → ".join(f"{passed} of {scored}" for passed, scored in (change.baseline, change.candidate))
    prefix = f"passed {counts}; " if max(change.baseline[1], change.candidate[1]) > 1 else ""
    return f"{change.scenario}: {prefix}{verb} {format_name_list(change.checks, 3)}"
