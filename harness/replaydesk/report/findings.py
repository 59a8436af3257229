"""Render an audit as terminal text, CSV or JSON."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields
from datetime import datetime
from typing import TextIO

from replaydesk.analysis.audit import CheckStatistics, Finding, compute_violation_rate
from replaydesk.operations.audit import AuditResult
from replaydesk.report.caveats import IMPORT_HINT
from replaydesk.report.terminal import Terminal
from replaydesk.report.trend import print_associations, print_baseline_change, print_trend, serialize_baseline_change
from replaydesk_common.formatting import format_command, format_count, format_percent, truncate_text
from replaydesk_common.json_paths import Json
from replaydesk_common.tables import write_table

MAX_QUOTE_LENGTH = 300


def print_audit(terminal: Terminal, audit: AuditResult) -> None:
    statistics = audit.statistics
    findings = format_count(sum(check.finding_count for check in statistics), "finding")
    failed_check_count = sum(bool(check.finding_count) for check in statistics)
    checks = format_count(len(statistics), f"{audit.filters['role']} check")
    dismissed_count = sum(check.dismissed_count for check in statistics)
    dismissed = f"; {dismissed_count:,} dismissed, which every rate still includes" if dismissed_count else ""
    terminal.write_line(f"{findings}, from {failed_check_count:,} of {checks}{dismissed}", "bold")
    if audit.duplicate_count:
        terminal.write_line(f"Counted once: {format_count(audit.duplicate_count, 'turn')} that another run also has.")
    for model in dict.fromkeys(model for check in statistics for model in check.by_model):
        _print_rates(
            terminal, model, [(check, check.by_model[model]) for check in statistics if model in check.by_model]
        )
    terminal.write_line()
    if not any(compute_violation_rate(check.total_counts).size for check in statistics):
        hint = f" {IMPORT_HINT}" if audit.is_imported else ""
        terminal.write_line(f"No such check was decided, so this is no clean record.{hint}", "yellow")
    if unjudged := sum(check.total_counts["not_judged"] for check in statistics):
        terminal.write_line(
            f"Rules only: {format_count(unjudged, 'judge check')} went unjudged, so this is a lower bound.", "yellow"
        )
    if audit.trend:
        print_trend(terminal, audit.trend)
    if audit.change:
        print_baseline_change(terminal, audit.change)
    if audit.associations and audit.associations.comparison_count:
        print_associations(terminal, audit.associations)
    for check in statistics:
        if not check.finding_count:
            continue
        dismissed = f", {check.dismissed_count:,} dismissed" if check.dismissed_count else ""
        terminal.write_heading(f"{check.check}: {format_count(check.finding_count, 'finding')}{dismissed}")
        if len(check.by_category) > 1:
            terminal.write_line(f"by category: {_format_violation_counts(check.by_category)}", "dim", 2)
        for finding in audit.examples[check.check]:
            _print_finding(terminal, finding)
        if omitted_count := check.finding_count - check.dismissed_count - len(check.examples):
            terminal.write_line(f"… and {omitted_count:,} more", "dim", 2)
    _print_claims(terminal, audit)
    _print_worklist(terminal, audit)
    terminal.write_next_steps(*_iter_next_steps(audit))


def write_findings_csv(stream: TextIO, audit: AuditResult) -> None:
    columns = [field.name for field in fields(Finding)]
    rows = ([_format_csv_cell(getattr(finding, column)) for column in columns] for finding in audit.iter_findings())
    write_table(stream, columns, rows)


def serialize_audit(audit: AuditResult) -> Json:
    """Return the JSON fields of `audit`. The `findings` field is an iterator, so that it can be streamed."""
    rules = map(_serialize_check_statistics, audit.statistics)
    return {
        "grading": audit.grading_kind,
        "rules": rules,
        "duplicates": audit.duplicate_count,
        **({"groups": audit.trend.groups, "excluded_checks": audit.trend.excluded_checks} if audit.trend else {}),
        **({"change": serialize_baseline_change(audit.change)} if audit.change else {}),
        **(vars(audit.associations) if audit.associations else {}),
        "unsupported_claims": audit.unsupported_claims,
        "findings": audit.iter_findings(),
    }


def _print_claims(terminal: Terminal, audit: AuditResult) -> None:
    if not (claims := audit.unsupported_claims):
        return
    terminal.write_heading(f"{format_count(len(claims), 'unsupported claim')}, reported by the judge and not scored")
    for claim in claims[: audit.max_examples]:
        terminal.write_line(f"{claim.scenario} · {claim.model} · repeat {claim.repeat}", "cyan", 2)
        terminal.write_line(f"said at {claim.event}: {_format_quote(claim.quote)}", indent=4)
        terminal.write_line(f"reason: {_format_quote(claim.reason)}", indent=4)
    if len(claims) > audit.max_examples:
        terminal.write_line(f"… and {len(claims) - audit.max_examples:,} more, which --json lists", "dim", 2)


def _print_worklist(terminal: Terminal, audit: AuditResult) -> None:
    if not (findings := [finding for finding in audit.worklist if not finding.dismissal_reason]):
        return
    open_count = sum(check.finding_count - check.dismissed_count for check in audit.statistics)
    terminal.write_heading(f"Worklist: the newest {len(findings):,} of {format_count(open_count, 'open finding')}")
    for finding in findings:
        date = f"{finding.occurred_at:%Y-%m-%d %H:%M} UTC" if finding.occurred_at else "no date"
        terminal.write_line(f"ticket {finding.ticket} · {date} · {finding.id}", "cyan", 2)
        terminal.write_line(_format_quote(finding.problem), indent=4)
        terminal.write_line(f"customer: {_format_quote(finding.customer_message)}", "dim", 4)
        if finding.url:
            terminal.write_unwrapped(f"    {finding.url}")


def _iter_next_steps(audit: AuditResult) -> Iterator[tuple[str, str]]:
    directories = [reference.directory for reference in audit.runs]
    if not (violation := next((check.examples[0] for check in audit.statistics if check.examples), None)):
        yield format_command("report", directories[0]), "scores and credits"
        return
    directory, attempt = violation.run.directory, violation.attempt
    yield format_command("show", directory, attempt.scenario, "-m", attempt.model), "read one conversation"
    yield format_command("audit", *directories, "--csv", "findings.csv"), "every finding, for a spreadsheet"
    if audit.is_imported:
        if not audit.trend:
            yield format_command("audit", *directories, "--by", "week"), "the trend"
        yield format_command("audit", *directories, "--dismiss", "ID", "--reason", "TEXT"), "dismiss a finding"
        yield format_command("capture", directory, "--only", attempt.scenario, "--out", "BANK"), "make it a test"


def _format_quote(text: str) -> str:
    return truncate_text(" ".join(text.split()), MAX_QUOTE_LENGTH)


def _serialize_check_statistics(statistics: CheckStatistics) -> Json:
    return {
        "check": statistics.check,
        "group": statistics.group,
        **_serialize_counts(statistics.total_counts),
        "dismissed": statistics.dismissed_count,
        "by_model": {name: _serialize_counts(counts) for name, counts in statistics.by_model.items()},
        "by_category": {name: _serialize_counts(counts) for name, counts in statistics.by_category.items()},
    }


def _serialize_counts(counts: Counter[str]) -> Json:
    rate = compute_violation_rate(counts)
    undecided = {name: counts[name] for name in ("undecidable", "not_judged")}
    return {"broken": rate.hits, "decided": rate.size, "rate": rate.rate} | undecided


def _format_csv_cell(value: object) -> object:
    if isinstance(value, datetime):
        return value.isoformat()
    return "\n".join(map(str, value)) if isinstance(value, list) else value


def _print_rates(terminal: Terminal, model: str, results: list[tuple[CheckStatistics, Counter[str]]]) -> None:
    """Print the violation rate of `model` for each check in `results`."""
    rates = [(check, compute_violation_rate(counts), counts["undecidable"]) for check, counts in results]
    rows = [
        (
            check.check,
            check.group or "",
            f"{rate.hits:,} of {rate.size:,}",
            format_percent(rate.rate),
            f"{undecidable:,}",
        )
        for check, rate, undecidable in sorted(rates, key=lambda row: -row[1].hits)
        if rate.hits or undecidable
    ]
    terminal.write_heading(model if rows else f"{model}: none broken in a scored attempt")
    if rows:
        terminal.write_table(("Check", "Group", "Broken", "Rate", "Undecidable"), rows, left=2)


def _format_violation_counts(counts_by_name: Mapping[str, Counter[str]]) -> str:
    hits = Counter({name: compute_violation_rate(counts).hits for name, counts in counts_by_name.items()})
    return ", ".join(f"{name} {count:,}" for name, count in hits.most_common(12) if count)


def _print_finding(terminal: Terminal, finding: Finding) -> None:
    location = [finding.scenario, finding.model, f"repeat {finding.repeat}"]
    if finding.ticket:
        location.append(f"ticket {finding.ticket}")
    if finding.status != "scored":
        location.append(f"in an {finding.status} trace")
    terminal.write_line(" · ".join(location), "cyan", 2)
    rows = [
        ("expected", finding.expected),
        ("observed", finding.observed),
        *(
            (f"evidence at {', '.join(map(str, finding.events)) or 'the moment'}", text)
            for text in finding.evidence[:1]
        ),
        ("should have", finding.should_have or finding.why),
        ("link", finding.url),
    ]
    for name, text in rows:
        if text:
            terminal.write_line(f"{name}: {_format_quote(text)}", indent=4)
