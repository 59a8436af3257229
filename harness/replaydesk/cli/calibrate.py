from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from replaydesk.cli import options as o
from replaydesk.cli.judge_jobs import print_job_plan, print_stop_warnings
from replaydesk.cli.progress import run_coroutine, show_progress
from replaydesk.operations.calibrate import MAX_ROUND_COUNT, MIN_ROUND_COUNT, calibrate_judge
from replaydesk.report.calibration import print_calibration
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal


def run_command(
    directory: Annotated[
        Path | None, Argument(metavar="[RUN]", help="Without a run, the judge is tested on bundled examples.")
    ] = None,
    judge: Annotated[
        list[str],
        Option("--judge", metavar="MODEL", help="The judge to test or, with a run, a second one; repeat for a panel."),
    ] = [],
    repeat: Annotated[
        int | None,
        Option(min=MIN_ROUND_COUNT, max=MAX_ROUND_COUNT, metavar="N", help="Test stability over N new judgments."),
    ] = None,
    labels: Annotated[Path | None, Option(metavar="CSV", help="Compare the run's verdicts with your own.")] = None,
    export: Annotated[Path | None, Option(metavar="CSV", help="Write a blind sample for you to label.")] = None,
    sample: Annotated[
        int | None,
        Option(
            min=1,
            metavar="N",
            help="Attempts for stability and --export (default: 30); scenarios for a second judge (default: all).",
        ),
    ] = None,
    dry_run: o.DryRun = False,
    plan: o.PlanName = None,
    budget: o.BudgetUsd = None,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    as_json: o.AsJson = False,
) -> None:
    """Measure a judge against itself, labels or another judge.

    With only a run, it tests stability over 3 uncached judgments. It never changes the run's verdicts. Responses are
    cached, so repeating the command resumes it.
    """
    result = run_coroutine(
        calibrate_judge(
            directory,
            judge=judge,
            repeat=repeat,
            labels=labels,
            export=export,
            sample=sample,
            dry_run=dry_run,
            plan=plan,
            budget=budget,
            concurrency=concurrency,
            retries=retries,
            on_plan=partial(print_job_plan, dry_run=dry_run),
            progress=show_progress,
        )
    )
    print_stop_warnings(result.spend)
    if as_json:
        write_json(result.as_json())
    else:
        print_calibration(Terminal(), result)
    if result.calibration and not result.calibration.is_complete:
        raise Exit(o.ExitStatus.INCOMPLETE)
