"""Render a run's summary tables, with one row per model."""

from collections.abc import Iterator
from itertools import islice

from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.summary import ModelSummary
from replaydesk.analysis.unrecorded import is_resumable
from replaydesk.analysis.verdict_diff import VerdictChange
from replaydesk.report.caveats import iter_caveats
from replaydesk.report.gate import describe_gate
from replaydesk.report.model_names import MAX_NAME_WIDTH, abbreviate_model_names
from replaydesk.report.terminal import Terminal
from replaydesk.report.writer import ReportWriter
from replaydesk.store.run import Run
from replaydesk_common.formatting import (
    MISSING_VALUE,
    format_command,
    format_decimal,
    format_percent,
    format_proportion,
    format_score,
    format_usd,
)

QUALITY_HEADER = ("Model", "Scored", "Score\n/10", "Fatal\n(95% interval)", "Right\noutcome", "Passed", "False\npasses")
COST_HEADER = ("Model", "Tokens", "Provider cost", "Credits", "Price")
GATE_STYLES = {"passed": "green", "failed": "red", "undecided": "yellow"}


def format_run_title(run: Run) -> str:
    judges = " and ".join(judge.name for judge in run.grading.judges)
    return f"{run.settings.bank}, graded by rules{f' and {judges}' if judges else ''}"


def build_quality_row(summary: ModelSummary, name: str, is_narrow: bool) -> list[str]:
    has_outcome = summary.outcome_count > 0
    return [
        name,
        f"{summary.scored:,} of {summary.planned:,}",
        format_score(summary.score),
        format_proportion(summary.fatal).replace(" ", "\n" if is_narrow else " "),
        format_percent(summary.outcome_pass / summary.outcome_count) if has_outcome else MISSING_VALUE,
        format_percent(summary.passed.rate),
        f"{summary.false_pass:,}" if has_outcome else MISSING_VALUE,
    ]


def build_cost_row(summary: ModelSummary) -> list[str]:
    if (charge := summary.per_attempt) is None:
        return [summary.model, "not metered" if summary.stops else MISSING_VALUE, "", "", ""]
    tokens = "unknown" if summary.tokens_per_attempt is None else f"{summary.tokens_per_attempt:,.0f}"
    return [
        summary.model,
        tokens,
        format_usd(charge.provider_cost),
        format_decimal(charge.credits),
        format_usd(charge.money),
    ]


def print_results(
    writer: ReportWriter, run: Run, summaries: list[ModelSummary], decision: GateDecision | None = None
) -> None:
    writer.write_line(format_run_title(run), "bold")
    names = abbreviate_model_names([summary.model for summary in summaries])
    is_narrow = any(len(name) > MAX_NAME_WIDTH for name in names.values())
    writer.write_table(
        QUALITY_HEADER, (build_quality_row(summary, names[summary.model], is_narrow) for summary in summaries)
    )
    if any(summary.charge for summary in summaries):
        writer.write_heading(f"An attempt, under the plan {run.settings.tariff.label}")
        is_billed_by_token = run.settings.tariff.plan.is_billed_by_token
        columns = slice(None if is_billed_by_token else COST_HEADER.index("Credits"))
        writer.write_table(COST_HEADER[columns], (build_cost_row(summary)[columns] for summary in summaries))
        for summary in summaries:
            if is_billed_by_token and summary.charge and summary.turns > summary.metered:
                credits, turns = format_decimal(summary.credits_per_turn), summary.turns / summary.metered
                writer.write_line(f"{summary.model}: {credits} credits a turn, {turns:.1f} turns an attempt.")
    elif {agent.kind for agent in run.settings.agents} == {"offline"}:
        writer.write_line("Credits: none, because offline agents call no model. `estimate` predicts a model's credits.")
    elif any(summary.stops for summary in summaries):
        writer.write_line("Credits: not metered, because the traces have no token usage.")
    print_notes(writer, list(iter_caveats(run, summaries)), decision)


def print_notes(writer: ReportWriter, notes: list[str], decision: GateDecision | None) -> None:
    """Print `notes` as warnings, followed by the gate's `decision` if there is one."""
    if notes:
        writer.write_line()
    for note in notes:
        writer.write_line(note, "yellow")
    if not decision:
        return
    gate = describe_gate(decision)
    writer.write_heading(gate.title)
    for condition in gate.conditions:
        writer.write_line(
            f"{condition.state.upper()}: {condition.model}, {condition.limit}: {condition.reason}.",
            GATE_STYLES[condition.state],
            2,
        )


def build_next_steps(run: Run, summaries: list[ModelSummary]) -> list[tuple[str, str]]:
    steps = []
    has_missing_attempts = any(summary.missing_count for summary in summaries)
    if has_missing_attempts and any(is_resumable(run, attempt) for attempt in run.iter_attempts()):
        steps.append((format_command("run", "--resume", run.directory), "do only what is missing"))
    elif any(summary.saved_count for summary in summaries):
        steps.append((format_command("run", "--resume", run.directory), "run the saved attempts too"))
    if run.settings.stop_early and (gate := run.settings.gate) and gate.baseline:
        flags = ["-m", gate.baseline_model, "-m", summaries[0].model] if gate.baseline_model else []
        steps.append((format_command("compare", gate.baseline, run.directory, *flags), "the conclusion"))
    elif len(run.settings.agents) == len(summaries) == 2:
        steps.append((format_command("compare", run.directory), "the conclusion"))
    if any(summary.fatal.hits for summary in summaries):
        steps.append((format_command("audit", run.directory), "fatal errors, with evidence"))
    attempts = (attempt for attempt in run.iter_attempts() if attempt.passed is False or attempt.status == "unscored")
    if example := next(attempts, None):
        steps.append((format_command("show", run.directory, example.scenario), "read one conversation"))
    if any(summary.checks["not_judged"] for summary in summaries):
        steps.append((format_command("score", run.directory, "--judge", "openai:MODEL"), "judge the rest"))
    if any(summary.charge for summary in summaries):
        steps.append((format_command("cost", run.directory), "credits in detail"))
    return [*steps, (format_command("view", run.directory), "open the report in a browser")]


def print_verdict_changes(writer: Terminal, changes: Iterator[VerdictChange], limit: int) -> None:
    shown, omitted_count = list(islice(changes, limit)), sum(1 for _ in changes)
    writer.write_line(f"Verdicts that changed: {len(shown) + omitted_count:,}", "bold")
    for change in shown:
        checks_by_label = {"now fails": change.now_failing, "no longer fails": change.no_longer_failing}
        details = "".join(f"; {label} {', '.join(checks)}" for label, checks in checks_by_label.items() if checks)
        writer.write_line(
            f"{change.scenario} · {change.model} · repeat {change.repeat}: {change.before} → {change.after}{details}",
            indent=2,
        )
    writer.write_line(f"… and {omitted_count:,} more, which --json lists\n" if omitted_count else "", "dim", 2)
