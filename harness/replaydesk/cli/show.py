"""The `show` command."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from replaydesk.cli import gate_options as g
from replaydesk.cli import options as o
from replaydesk.operations.diff import diff_with_baseline
from replaydesk.operations.show import show_scenario
from replaydesk.report.scenario_diff import print_scenario_diff
from replaydesk.report.show import print_show_result
from replaydesk.report.terminal import Terminal
from replaydesk_common.errors import InputError


def run_command(
    directory: o.RunDirectory,
    scenario: Annotated[str, Argument(metavar="SCENARIO", help="A scenario's id.")],
    model: o.OneModel = None,
    repeat: Annotated[int | None, Option(min=0, metavar="N", help="Only this repeat, from 0.")] = None,
    grading: o.GradingNumber = None,
    baseline: Annotated[
        Path | None, Option(metavar="RUN", help="Put this run's attempt side by side, and mark what differs.")
    ] = None,
    baseline_model: g.BaselineModel = None,
) -> None:
    """Read one scenario's conversation, attempts and verdicts."""
    if baseline:
        diff = diff_with_baseline(
            directory, scenario, baseline, model=model, baseline_model=baseline_model, repeat=repeat, grading=grading
        )
        print_scenario_diff(Terminal(), diff)
        return
    if baseline_model:
        raise InputError("--baseline-model requires --baseline RUN.")
    print_show_result(Terminal(), show_scenario(directory, scenario, model=model, repeat=repeat, grading=grading))
