from pathlib import Path
from typing import Annotated

from typer import Option

from replaydesk.cli import options as o
from replaydesk.cli import transcript_options
from replaydesk.cli.progress import print_warning, run_coroutine, show_progress
from replaydesk.cli.progress_bar import draw_progress_bar
from replaydesk.cli.run_output import print_results_and_exit
from replaydesk.operations.import_transcripts import import_transcripts
from replaydesk.store.run import Run


def run_command(
    files: transcript_options.Files,
    format_name: transcript_options.Format,
    out: Annotated[Path | None, Option(metavar="RUN", help="A new run directory. Default: under runs/.")] = None,
    checks: Annotated[
        list[str], Option(metavar="FILE", help="Use these checks; may be repeated. `handoff` is the bundled set.")
    ] = [],
    bot: transcript_options.Bots = [],
    human: transcript_options.Humans = [],
    customer: transcript_options.Customers = [],
    label: transcript_options.Labels = [],
    acts_as: transcript_options.ActsAs = [],
    dates: transcript_options.Dates = None,
    model: Annotated[
        str | None, Option("--model", "-m", metavar="NAME", help="The agent's name in results. Default: the export's.")
    ] = None,
    since: Annotated[str | None, Option(metavar="TIME", help="Only moments at or after this; UTC by default.")] = None,
    until: Annotated[str | None, Option(metavar="TIME", help="Only moments before this.")] = None,
    sample: Annotated[int | None, Option(min=1, metavar="N", help="Only a random sample of N attempts.")] = None,
    judge: o.Judges = [],
    no_judge: o.NoJudge = False,
    budget: o.BudgetUsd = None,
    batch: o.UseBatch = None,
    plan: o.PlanName = None,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    keep_personal_data: transcript_options.KeepPersonalData = False,
    as_json: o.AsJson = False,
) -> None:
    """Score recorded conversations, without calling an agent."""
    directory, stop_reasons, statistics = run_coroutine(
        import_transcripts(
            files,
            format_name,
            out=out,
            checks=checks,
            model=model,
            since=since,
            until=until,
            sample=sample,
            judge=[] if no_judge else judge or None,
            budget=budget,
            batch=batch,
            plan=plan,
            concurrency=concurrency,
            retries=retries,
            bot=bot,
            human=human,
            customer=customer,
            label=label,
            acts_as=acts_as,
            dates=dates,
            keep_personal_data=keep_personal_data,
            on_read=transcript_options.print_read_statistics,
            read_progress=draw_progress_bar,
            progress=show_progress,
        )
    )
    for reason in stop_reasons:
        print_warning(reason)
    with Run(directory) as run:
        print_results_and_exit(run, as_json, {"read": statistics.as_json()})
