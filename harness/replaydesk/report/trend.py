"""Render the trend, the change against a baseline and the associations of an audit."""

from replaydesk.analysis.associations import AssociationSearch
from replaydesk.analysis.trend import BaselineChange, Trend
from replaydesk.report.writer import ReportWriter
from replaydesk.stats.rates import SIGNIFICANCE_LEVEL
from replaydesk.stats.unpaired import UnpairedDifference
from replaydesk_common.formatting import (
    MISSING_VALUE,
    format_count,
    format_percent,
    format_percent_interval,
    format_signed_points,
)
from replaydesk_common.json_paths import Json

MAX_GROUP_ROWS = 100
MAX_ASSOCIATION_ROWS = 10


def print_trend(writer: ReportWriter, trend: Trend) -> None:
    writer.write_heading(f"By {trend.by}")
    groups = trend.groups[-MAX_GROUP_ROWS:] if trend.latest_change else trend.groups[:MAX_GROUP_ROWS]
    rows = (
        (
            group.key,
            f"{group.fatal:,} of {group.scored:,}",
            format_percent(group.fatal_rate),
            format_percent_interval(group.fatal_ci),
            f"{group.dismissed:,}",
        )
        for group in groups
    )
    key_title = "Week of" if trend.by == "week" else trend.by.capitalize()
    writer.write_table((key_title, "Turns with an error", "Rate", "95% interval", "Dismissed"), rows)
    if omitted_count := len(trend.groups) - len(groups):
        writer.write_line(f"`audit --by {trend.by} --json` has {omitted_count:,} more.", "dim")
    if trend.latest_change:
        writer.write_line(f"The last {trend.by} against the one before it. {describe_change(trend.latest_change)}")
    _print_excluded_checks(writer, trend.excluded_checks)


def print_baseline_change(writer: ReportWriter, change: BaselineChange) -> None:
    writer.write_heading("Against the baseline")
    writer.write_line(describe_change(change.overall))
    rows = [
        (
            rule.check,
            *(_format_counts(side.hits, side.size) for side in (rule.change.baseline, rule.change.candidate)),
            _format_difference(rule.change),
            _format_p_value(rule.adjusted_p_value),
        )
        for rule in change.rules
    ]
    if rows:
        writer.write_table(("Check", "Baseline", "Now", "Change", "Corrected p"), rows)
    if change.shared_turn_count:
        turns = format_count(change.shared_turn_count, "scored turn")
        writer.write_line(f"In both imports, and counted only in the smaller: {turns}.", "yellow")
    _print_excluded_checks(writer, change.excluded_checks)


def print_associations(writer: ReportWriter, search: AssociationSearch) -> None:
    writer.write_heading("Where errors cluster")
    comparisons = format_count(search.comparison_count, "comparison")
    if not search.associations:
        writer.write_line(f"No tag, label, bot or tool error has a clearly higher rate than the rest ({comparisons}).")
        return
    for item in search.associations[:MAX_ASSOCIATION_ROWS]:
        writer.write_line(
            f"{item.check}, with {item.dimension} '{item.value}': "
            f"broken in {_format_counts(item.broken, item.decided)}, "
            f"against {_format_counts(item.broken_elsewhere, item.decided_elsewhere)} elsewhere; corrected "
            f"{_format_p_statement(item.adjusted_p_value)}. Tickets such as {', '.join(item.example_tickets)}.",
            indent=2,
        )
    omitted_count = len(search.associations) - MAX_ASSOCIATION_ROWS
    suffix = f" `audit --json` has {omitted_count:,} more." if omitted_count > 0 else ""
    writer.write_line(f"Each is an association, not a proven cause. Corrected for {comparisons}.{suffix}", "dim")


def describe_change(change: UnpairedDifference) -> str:
    if change.difference is None or change.p_value is None:
        return "No comparison is possible: one side has no scored turn of its own."
    direction = "Worse" if change.difference > 0 else "Better"
    return (
        f"{direction if change.p_value < SIGNIFICANCE_LEVEL else 'No clear change'}: "
        f"{format_percent(change.candidate.rate)} against {format_percent(change.baseline.rate)}, "
        f"{_format_difference(change)}, {_format_p_statement(change.p_value)}."
    )


def serialize_baseline_change(change: BaselineChange) -> Json:
    rules = [
        {"check": rule.check, **_serialize_difference(rule.change), "adjusted_p_value": rule.adjusted_p_value}
        for rule in change.rules
    ]
    details = {"rules": rules, "shared_turns": change.shared_turn_count, "excluded_checks": change.excluded_checks}
    return _serialize_difference(change.overall) | details


def _serialize_difference(change: UnpairedDifference) -> Json:
    sides = {"baseline": change.baseline, "candidate": change.candidate}
    return {
        **{name: {"scored": side.size, "fatal": side.hits, "fatal_rate": side.rate} for name, side in sides.items()},
        "difference": change.difference,
        "difference_ci": change.interval,
        "p_value": change.p_value,
    }


def _print_excluded_checks(writer: ReportWriter, check_ids: list[str]) -> None:
    if check_ids:
        reason = "an import lacks them, cannot decide them or defines them differently"
        writer.write_line(f"These rates omit some checks, because {reason}: {', '.join(check_ids)}.", "yellow")


def _format_counts(hits: int, size: int) -> str:
    return f"{hits:,} of {size:,} ({format_percent(hits / size)})" if size else MISSING_VALUE


def _format_difference(change: UnpairedDifference) -> str:
    if change.interval is None:
        return MISSING_VALUE
    low, high = map(format_signed_points, change.interval)
    return f"{format_signed_points(change.difference)} points (95% interval {low} to {high})"


def _format_p_value(p_value: float | None) -> str:
    return MISSING_VALUE if p_value is None else "< 0.001" if p_value < 0.001 else f"{p_value:.3f}"


def _format_p_statement(p_value: float) -> str:
    return f"p {'' if p_value < 0.001 else '= '}{_format_p_value(p_value)}"
