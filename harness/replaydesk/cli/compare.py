"""The `compare` command."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from typer import Argument, Exit, Option

from replaydesk.analysis.gate import GateDecision
from replaydesk.cli import gate_options as g
from replaydesk.cli import options as o
from replaydesk.cli.output_file import OutputFile, open_output, resolve_format
from replaydesk.operations.compare import compare_models
from replaydesk.operations.diff import iter_regression_diffs
from replaydesk.report.comparison import build_comparison_next_steps, print_comparison
from replaydesk.report.comparison_text import Comparison, describe_comparison
from replaydesk.report.gate import describe_gate
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal
from replaydesk.report.writer import MarkdownWriter
from replaydesk_common.errors import InputError

Format = Literal["json", "markdown", "html"]


def run_command(
    baseline: Annotated[Path, Argument(metavar="BASELINE_RUN", help="The run of the agent that you have.")],
    candidate: Annotated[
        Path | None, Argument(metavar="[CANDIDATE_RUN]", help="Leave it out for two models of one run.")
    ] = None,
    model: Annotated[
        list[str],
        Option("--model", "-m", metavar="MODEL", help="Twice: the baseline's, then the candidate's. Once: of both."),
    ] = [],
    margin: Annotated[
        str | None, Option(metavar="RATE", help="Ask: no worse by more than this (5% or 0.05), and cheaper?")
    ] = None,
    output_format: Annotated[
        Format | None,
        Option("--format", help="markdown suits a pull request; html has both traces of every regression."),
    ] = None,
    out: OutputFile = None,
    max_fatal_rate: g.MaxFatalRate = None,
    min_score: g.MinScore = None,
    max_credits: g.MaxCredits = None,
    no_new_fatals: g.NoNewFatals = False,
    not_worse: g.NotWorse = False,
    rules_only: g.RulesOnly = False,
    as_json: o.AsJson = False,
) -> None:
    """Compare a candidate with a baseline, scenario by scenario. A gate applies to the candidate."""
    export_format = resolve_format(output_format, out, as_json, get_args(Format))
    if len(model) > 2 or (len(model) == 1 and not candidate):
        raise InputError(f"Expected two models, got {len(model)}. Use -m BASELINE -m CANDIDATE.")
    result = compare_models(
        baseline,
        candidate,
        baseline_model=model[0] if model else None,
        candidate_model=model[-1] if model else None,
        margin=margin,
        max_fatal_rate=max_fatal_rate,
        min_score=min_score,
        max_credits=max_credits,
        no_new_fatals=no_new_fatals,
        not_worse=not_worse,
        rules_only=rules_only,
    )
    comparison, decision = describe_comparison(result.comparison), result.decision
    if export_format:
        _export_comparison(export_format, out, comparison, decision)
    if out and as_json:
        _export_comparison("json", None, comparison, decision)
    elif out or not export_format:
        terminal = Terminal()
        print_comparison(terminal, comparison, decision)
        if steps := build_comparison_next_steps(comparison, decision):
            terminal.write_next_steps(*steps)
    raise Exit(g.get_exit_status(decision, comparison.is_complete))


def _export_comparison(
    export_format: str, path: Path | None, comparison: Comparison, decision: GateDecision | None
) -> None:
    if export_format == "html" and path:
        from replaydesk.report.html.comparison import write_comparison_html  # imports Jinja

        write_comparison_html(path, comparison, decision, iter_regression_diffs(comparison))
        return
    with open_output(path) as stream:
        if export_format == "json":
            write_json(comparison.as_json() | {"gate": decision and describe_gate(decision)}, stream.buffer)
        else:
            print_comparison(MarkdownWriter(stream), comparison, decision)
