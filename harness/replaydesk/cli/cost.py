"""The `cost` command."""

from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from replaydesk.cli import options as o
from replaydesk.cli.output_file import reject_run_file
from replaydesk.cli.progress_bar import draw_progress_bar
from replaydesk.operations.cost import open_scenario_usage, price_usage
from replaydesk.report.cost import print_cost_report
from replaydesk.report.cost_csv import write_cost_csv
from replaydesk.report.cost_explanation import print_explanations, serialize_explanations
from replaydesk.report.cost_json import serialize_cost_report
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal
from replaydesk_common.errors import InputError


def run_command(
    path: Annotated[Path, Argument(metavar="RUN|USAGE_FILE", help="A run, or a CSV or JSON Lines file of calls.")],
    plan: o.PlanNames = None,
    term: o.Term = None,
    commitment: o.Commitment = None,
    markup: o.Markup = None,
    model: o.OneModel = None,
    volume: o.Volume = None,
    mix: o.Mix = None,
    explain: Annotated[str | None, Option(metavar="SCENARIO", help="Show each call's arithmetic.")] = None,
    csv: Annotated[
        Path | None, Option(metavar="FILE", help="Write each attempt and each billed failure to this file.")
    ] = None,
    grading: o.GradingNumber = None,
    as_json: o.AsJson = False,
) -> None:
    """Price a run or a usage log: provider cost, credits and dollars."""
    if explain:
        if volume is not None or mix is not None or csv:
            raise InputError("--explain cannot be combined with --volume, --mix or --csv.")
        with open_scenario_usage(
            path, explain, model=model, grading=grading, plan=plan, term=term, commitment=commitment, markup=markup
        ) as scenario_usage:
            if as_json:
                write_json(serialize_explanations(scenario_usage))
            else:
                print_explanations(Terminal(), scenario_usage)
        return
    if csv:
        reject_run_file(csv)
        if csv.exists() and path.exists() and csv.samefile(path):
            raise InputError(f"--csv {csv} would overwrite the input {path}. Use a different path.")
    report = price_usage(
        path,
        model=model,
        grading=grading,
        plan=plan,
        term=term,
        commitment=commitment,
        markup=markup,
        volume=volume,
        mix=mix,
        consume_line_items=partial(write_cost_csv, csv) if csv else None,
        progress=draw_progress_bar,
    )
    if as_json:
        write_json(serialize_cost_report(report))
    else:
        print_cost_report(Terminal(), report)
