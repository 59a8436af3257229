from pathlib import Path
from typing import Annotated

from typer import Option

from replaydesk.analysis.verdict_diff import iter_verdict_changes
from replaydesk.cli import options as o
from replaydesk.cli.progress import print_warning, run_coroutine, show_progress
from replaydesk.cli.run_output import print_results_and_exit
from replaydesk.operations.score import score_run
from replaydesk.report.results import print_verdict_changes
from replaydesk.report.terminal import Terminal
from replaydesk.store.run import Run
from replaydesk_common.formatting import format_name_list

MAX_CHANGES_SHOWN = 30


def run_command(
    directory: o.RunDirectory,
    bank: Annotated[str | None, Option(metavar="DIR", help="Take edited checks from this bank.")] = None,
    checks: Annotated[Path | None, Option(metavar="FILE", help="Add these checks to every scenario.")] = None,
    judge: o.Judges = [],
    no_judge: o.NoJudge = False,
    labels: Annotated[Path | None, Option(metavar="CSV", help="Your own verdicts, which overrule the judge's.")] = None,
    exclude: Annotated[list[str], Option(metavar="CHECK", help="Leave this check out; may be repeated.")] = [],
    budget: o.BudgetUsd = None,
    batch: o.UseBatch = None,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    ray: o.RayAddress = None,
    as_json: o.AsJson = False,
) -> None:
    """Score stored traces again, without calling the agent.

    Earlier verdicts are kept. The run's judges stay unless --judge or --no-judge is given.
    """
    outcome = run_coroutine(
        score_run(
            directory,
            bank=bank,
            checks=checks,
            judge=[] if no_judge else judge or None,
            labels=labels,
            exclude=exclude,
            ray=ray,
            progress=show_progress,
            budget=budget,
            batch=batch,
            concurrency=concurrency,
            retries=retries,
        )
    )
    for reason in outcome.stop_reasons:
        print_warning(reason)
    diff = outcome.bank_diff
    for scenarios, text in (
        (diff.changed, "The agent's input has changed, so these keep their old checks and need a replay"),
        (diff.removed, "No longer in the bank, so these keep their old checks"),
        (diff.added, "In the bank but not in this run"),
    ):
        if scenarios:
            print_warning(f"{text}: {format_name_list(scenarios, 20)}.")
    with Run(directory) as run, Run(directory, outcome.previous_grading) as previous:
        changes = iter_verdict_changes(previous, run)
        if not as_json:
            print_verdict_changes(Terminal(), changes, MAX_CHANGES_SHOWN)
        print_results_and_exit(run, as_json, {"needs_replay": diff.changed, "flipped": changes})
