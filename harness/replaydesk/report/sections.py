"""Render the sections of `report` that follow the summary tables."""

from replaydesk.analysis.check_profile import DETECTION_SOURCES, MIN_RELIABLE_ATTEMPTS, CheckProfile
from replaydesk.analysis.groups import CATEGORY
from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.analysis.run_analysis import RunAnalysis
from replaydesk.analysis.summary import MAX_K, ModelSummary
from replaydesk.report.model_names import abbreviate_model_names
from replaydesk.report.writer import ReportWriter
from replaydesk_common.formatting import (
    MISSING_VALUE,
    format_count,
    format_decimal,
    format_name_list,
    format_percent,
    format_rate_with_interval,
    format_score,
    format_signed_points,
)

MAX_GROUPS = 15
MAX_DETAILED_GROUPS = 100
MAX_CHECKS = 8
MIX_TITLE = "On your mix"


def print_analysis(writer: ReportWriter, analysis: RunAnalysis) -> None:
    names = abbreviate_model_names([summary.model for summary in analysis.summaries])
    _print_reversals(writer, analysis)
    _print_frontier(writer, analysis)
    _print_repeats(writer, analysis.summaries, names)
    _print_mix(writer, analysis, names)
    _print_groups(writer, analysis, names, MAX_GROUPS if analysis.profiles is None else MAX_DETAILED_GROUPS)
    if analysis.profiles is not None:
        _print_detection_sources(writer, analysis.profiles)
        for profile in analysis.profiles:
            _print_check_profile(writer, profile)
            _print_exclusion_effects(writer, profile)
        _print_latency(writer, analysis)


def get_requested_section_titles(analysis: RunAnalysis) -> list[str]:
    """Return the titles of the sections of `analysis` that `--mix` and `--by` requested."""
    titles = [MIX_TITLE] if analysis.shares else []
    if analysis.groups.by != CATEGORY:
        titles.append(_format_groups_title(analysis))
    return titles


def _format_groups_title(analysis: RunAnalysis) -> str:
    return f"By {analysis.groups.by}, the most failures first"


def _print_reversals(writer: ReportWriter, analysis: RunAnalysis) -> None:
    for reversal in analysis.reversals[:MAX_CHECKS]:
        clauses = [f"level or ahead in every {analysis.groups.by} that both met"] if reversal.within_groups else []
        if reversal.on_mix:
            clauses.append("ahead on your mix")
        writer.write_line(
            f"The order reverses: {reversal.leader} passes more often overall, but {reversal.other} is "
            f"{', and '.join(clauses)}.",
            "bold yellow",
        )


def _print_frontier(writer: ReportWriter, analysis: RunAnalysis) -> None:
    frontier = analysis.frontier
    if len(frontier.unbeaten) + len(frontier.beaten) < 2:
        return
    writer.write_heading("Score against cost")
    writer.write_line(f"Nothing beats {', '.join(frontier.unbeaten)} on both.", indent=2)
    for model, dominating_model in frontier.beaten.items():
        writer.write_line(f"{model} scored no more than {dominating_model}, and cost no less.", indent=2)
    if frontier.unplaced:
        writer.write_line(f"Incomplete, or without a score or a known cost: {', '.join(frontier.unplaced)}.", indent=2)


def _print_repeats(writer: ReportWriter, summaries: list[ModelSummary], names: dict[str, str]) -> None:
    repeated = [summary for summary in summaries if summary.passed.max_cluster_size > 1]
    if not repeated:
        return
    rows = []
    for summary in repeated:
        passed, k = summary.passed, min(summary.passed.max_cluster_size, MAX_K)
        probabilities = format_percent(passed.compute_pass_hat_k(k)), format_percent(passed.compute_pass_at_k(k))
        rows.append(
            (
                names[summary.model],
                k,
                f"{passed.count_clusters(k):,}",
                *probabilities,
                f"{len(summary.flaky_scenarios):,}",
            )
        )
    writer.write_heading("Over k repeats")
    writer.write_table(("Model", "k", "Scenarios", "All pass\n(pass^k)", "Any passes\n(pass@k)", "Flaky"), rows)
    for summary in repeated:
        if summary.flaky_scenarios:
            writer.write_line(f"{summary.model} is flaky in {format_name_list(summary.flaky_scenarios, 5)}.", indent=2)


def _print_mix(writer: ReportWriter, analysis: RunAnalysis, names: dict[str, str]) -> None:
    if not analysis.shares:
        return
    writer.write_heading(MIX_TITLE)
    rows = (
        (
            names[row.model],
            format_score(row.score),
            format_rate_with_interval(row.fatal_rate, row.fatal_ci),
            format_rate_with_interval(row.passed_rate, row.passed_ci),
            format_decimal(row.credits_per_attempt),
        )
        for row in analysis.standardised
    )
    writer.write_table(("Model", "Score", "Fatal\n(95% interval)", "Passed\n(95% interval)", "Credits"), rows)
    shares = [f"{group} {format_percent(float(share))}" for group, share in analysis.shares.items()]
    writer.write_line(f"The mix: {format_name_list(shares, MAX_GROUPS)}.")
    if unweighted := [group for group in analysis.groups.summaries if group not in analysis.shares]:
        writer.write_line(f"Not in the mix, so left out of it: {format_name_list(unweighted)}.", "yellow")
    for row in analysis.standardised:
        if row.missing:
            writer.write_line(f"{row.model} has no scored attempt in {format_name_list(row.missing)}.", "yellow")


def _print_groups(writer: ReportWriter, analysis: RunAnalysis, names: dict[str, str], limit: int) -> None:
    groups = analysis.groups.summaries
    if groups.keys() <= {NO_CATEGORY}:
        return

    def count_failures(group: str) -> int:
        return sum(summary.scored - summary.passed.hits for summary in groups[group].values())

    has_model_column = len(analysis.summaries) > 1
    rows = (
        (
            "" if index else group,
            *([names[summary.model]] if has_model_column else []),
            format_score(summary.score),
            f"{summary.fatal.hits:,}" if summary.scored else MISSING_VALUE,
            f"{summary.passed.hits:,} of {summary.scored:,}",
            f"{summary.false_pass:,}" if summary.outcome_count else MISSING_VALUE,
        )
        for group in sorted(groups, key=lambda group: (-count_failures(group), group))[:limit]
        for index, summary in enumerate(groups[group].values())
    )
    writer.write_heading(_format_groups_title(analysis))
    header = (
        analysis.groups.by.capitalize(),
        *(["Model"] if has_model_column else []),
        "Score",
        "Fatal",
        "Passed",
        "False\npasses",
    )
    writer.write_table(header, rows, left=2 if has_model_column else 1)
    if len(groups) > limit:
        writer.write_line(f"… and {len(groups) - limit:,} more, which --json lists.", "dim")


def _print_detection_sources(writer: ReportWriter, profiles: list[CheckProfile]) -> None:
    if any(profile.false_passes for profile in profiles):
        writer.write_heading("False passes, by who found them")
        rows = ((profile.model, *(f"{profile.false_passes[by]:,}" for by in DETECTION_SOURCES)) for profile in profiles)
        writer.write_table(("Model", "Rules alone", "Judge alone", "Both"), rows)


def _print_check_profile(writer: ReportWriter, profile: CheckProfile) -> None:
    writer.write_heading(f"Checks: {profile.model}")
    reliable, failing = format_name_list(profile.reliable_checks, MAX_CHECKS) or "none", profile.failing_checks
    writer.write_line(f"Never failed, in {MIN_RELIABLE_ATTEMPTS} attempts or more: {reliable}.", indent=2)
    failure_counts = [
        f"{name} ({profile.checks[name].failed:,} of {profile.checks[name].decided:,})" for name in failing
    ]
    writer.write_line(f"Failed: {format_name_list(failure_counts, MAX_CHECKS) or 'none'}.", indent=2)


def _print_exclusion_effects(writer: ReportWriter, profile: CheckProfile) -> None:
    influential_checks = [
        name for name, counts in profile.checks.items() if counts.passes_gained or counts.fatals_removed
    ]
    influential_checks.sort(
        key=lambda name: (-profile.checks[name].passes_gained, -profile.checks[name].fatals_removed, name)
    )
    if not influential_checks:
        writer.write_line("Leaving out any one check would pass no more attempts, and clear no fatal one.", indent=2)
        return
    rows = []
    for name in influential_checks[:MAX_CHECKS]:
        effect = profile.compute_exclusion_effect(name)
        denominator = f" of {effect['scored']:,}" if effect["scored"] < profile.scored else ""
        passed, fatal = (
            f"{getattr(profile, metric):,} → {effect[metric]:,}{denominator}" for metric in ("passed", "fatal")
        )
        rows.append(
            (
                name,
                passed,
                format_signed_points(effect["passed_change"]),
                fatal,
                format_signed_points(effect["fatal_change"]),
            )
        )
    writer.write_line()
    writer.write_table(("If this were left out", "Passed", "Points", "Fatal", "Points"), rows)
    if len(influential_checks) > MAX_CHECKS:
        writer.write_line(
            f"… and {format_count(len(influential_checks) - MAX_CHECKS, 'more check')}, which --json lists.", "dim"
        )


def _print_latency(writer: ReportWriter, analysis: RunAnalysis) -> None:
    if analysis.latencies:
        writer.write_heading("Seconds an attempt, without retries and waits")
        rows = ((row.model, f"{row.median:.2f}", f"{row.p95:.2f}", f"{row.longest:.2f}") for row in analysis.latencies)
        writer.write_table(("Model", "Median", "95th percentile", "Longest"), rows)
