"""The `report` command."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from typer import Exit, Option

from replaydesk.cli import gate_options as g
from replaydesk.cli import options as o
from replaydesk.cli.output_file import OutputFile, open_output, resolve_format
from replaydesk.operations.report import ReportResult, report_run
from replaydesk.report.invoice_json import serialize_invoicing
from replaydesk.report.invoices import print_invoice_section
from replaydesk.report.json_output import encode_json, write_json
from replaydesk.report.results import build_next_steps, print_results
from replaydesk.report.sections import print_analysis
from replaydesk.report.serialization import serialize_analysis, serialize_results
from replaydesk.report.terminal import Terminal
from replaydesk.report.writer import MarkdownWriter
from replaydesk.store.run import Run
from replaydesk_common.formatting import format_command

Format = Literal["html", "json", "jsonl", "csv", "junit", "markdown"]


def run_command(
    directory: o.RunDirectory,
    details: Annotated[bool, Option("--details", help="Add results by check, and latency.")] = False,
    by: Annotated[str, Option(metavar="LABEL", help="Group scenarios by this label.")] = "category",
    mix: Annotated[
        str | None, Option("--mix", metavar="MIX", help="Weigh the groups: shipping=60,refund=40, or a CSV file.")
    ] = None,
    plan: o.PlanNames = None,
    volume: o.Volume = None,
    output_format: Annotated[
        Format | None, Option("--format", help="jsonl has whole traces; csv a row an attempt.")
    ] = None,
    out: OutputFile = None,
    max_fatal_rate: g.MaxFatalRate = None,
    min_score: g.MinScore = None,
    max_credits: g.MaxCredits = None,
    no_new_fatals: g.NoNewFatals = False,
    not_worse: g.NotWorse = False,
    baseline: g.Baseline = None,
    baseline_model: g.BaselineModel = None,
    rules_only: g.RulesOnly = False,
    grading: o.GradingNumber = None,
    as_json: o.AsJson = False,
) -> None:
    """Show, export or gate a run's results."""
    export_format = resolve_format(output_format, out, as_json, get_args(Format))
    result = report_run(
        directory,
        by=by,
        mix=mix,
        plan=plan,
        volume=volume,
        details=details or export_format == "html",
        grading=grading,
        baseline=baseline,
        baseline_model=baseline_model,
        max_fatal_rate=max_fatal_rate,
        min_score=min_score,
        max_credits=max_credits,
        no_new_fatals=no_new_fatals,
        not_worse=not_worse,
        rules_only=rules_only,
    )
    with result.run.open_run() as run:
        if export_format:
            _export_report(export_format, out, run, result)
        if out and as_json:
            _export_report("json", None, run, result)
        elif out or not export_format:
            _print_report(run, result, out)
    raise Exit(g.get_exit_status(result.decision, result.complete))


def _print_report(run: Run, result: ReportResult, exported_path: Path | None) -> None:
    terminal, analysis = Terminal(), result.analysis
    print_results(terminal, run, analysis.summaries, result.decision)
    if exported_path:
        terminal.write_heading(f"Wrote {exported_path}")
        return
    print_analysis(terminal, analysis)
    if result.invoicing:
        print_invoice_section(terminal, result.invoicing)
    steps = build_next_steps(run, analysis.summaries)
    if analysis.profiles is None:
        steps.append((format_command("report", run.directory, "--details"), "results by check, and latency"))
    terminal.write_next_steps(*steps)


def _export_report(export_format: str, path: Path | None, run: Run, result: ReportResult) -> None:
    analysis, decision = result.analysis, result.decision
    if export_format == "html" and path:
        from replaydesk.report.html import write_html  # imports jinja2 and numpy

        path.parent.mkdir(parents=True, exist_ok=True)
        write_html(run, path, analysis, decision, result.invoicing)
        return
    # Spreadsheet programs decode a CSV file as UTF-8 only if it starts with a byte order mark.
    with open_output(path, "utf-8-sig" if export_format == "csv" else "utf-8") as stream:
        if export_format == "json":
            fields = serialize_results(run, analysis.summaries, decision) | serialize_analysis(analysis)
            if result.invoicing:
                fields |= serialize_invoicing(result.invoicing)
            write_json(fields, stream.buffer)
            return
        if export_format == "markdown":
            writer = MarkdownWriter(stream)
            print_results(writer, run, analysis.summaries, decision)
            print_analysis(writer, analysis)
            if result.invoicing:
                print_invoice_section(writer, result.invoicing)
            return
        from replaydesk.report import exports  # imports xml.sax, and through it urllib.request

        if export_format == "jsonl":
            stream.buffer.writelines(encode_json(record) + b"\n" for record in exports.iter_trace_records(run))
        elif export_format == "csv":
            exports.write_csv(stream, run)
        else:
            exports.write_junit(stream.buffer, run, analysis.summaries, decision)
