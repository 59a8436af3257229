from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from replaydesk.cli import options as o
from replaydesk.cli.judge_jobs import print_job_plan, print_stop_warnings
from replaydesk.cli.progress import run_coroutine, show_progress
from replaydesk.operations.rank import rank_models
from replaydesk.report.json_output import write_json
from replaydesk.report.ranking import print_ranking, serialize_ranking
from replaydesk.report.terminal import Terminal


def run_command(
    sources: Annotated[
        list[Path], Argument(metavar="RUN|FILE...", help="A run, or CSV files with the columns a, b, probability_a.")
    ],
    judge: Annotated[
        list[str], Option("--judge", metavar="MODEL", help="The judge; may be repeated. Default: the run's judges.")
    ] = [],
    sample: Annotated[int | None, Option(min=1, metavar="N", help="Compare only N scenarios.")] = None,
    dry_run: o.DryRun = False,
    plan: o.PlanName = None,
    budget: o.BudgetUsd = None,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    as_json: o.AsJson = False,
) -> None:
    """Rank models by a judge's pairwise comparisons.

    Responses are cached in the run's directory, so repeating the command resumes it.
    """
    result = run_coroutine(
        rank_models(
            *sources,
            judge=judge,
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
    if result.spend:
        print_stop_warnings(result.spend)
    if as_json:
        write_json(serialize_ranking(result))
    else:
        print_ranking(Terminal(), result)
    if result.leaderboard and not result.leaderboard.is_complete:
        raise Exit(o.ExitStatus.INCOMPLETE)
