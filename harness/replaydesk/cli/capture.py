from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn, TypeVar

import typer
from typer import Argument, Option

from replaydesk.cli import options as o
from replaydesk.cli import transcript_options
from replaydesk.cli.progress import print_warning, run_coroutine, show_progress
from replaydesk.cli.progress_bar import draw_progress_bar
from replaydesk.operations.capture import CaptureOutcome, capture_bank
from replaydesk.operations.capture_findings import FindingsCaptureOutcome, capture_findings
from replaydesk.report.capture import (
    print_capture,
    print_findings_capture,
    serialize_capture,
    serialize_findings_capture,
)
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json

Outcome = TypeVar("Outcome", CaptureOutcome, FindingsCaptureOutcome)


def run_command(
    files: Annotated[list[Path], Argument(metavar="FILE...|RUN", help="Exports or logs, or one imported run.")],
    out: Annotated[Path, Option(metavar="BANK", help="The bank directory, new or existing.")],
    format_name: Annotated[str | None, Option("--from", metavar="FORMAT", help=transcript_options.FORMAT_HELP)] = None,
    only: Annotated[list[str], Option(metavar="SCENARIO", help="For a run: a failed scenario's id, or a glob.")] = [],
    turn: Annotated[str, Option(metavar="all|last|N", help="Which of the customer's turns to cut at.")] = "all",
    policy: Annotated[Path | None, Option(metavar="FILE", help="Your support policy, to copy into the bank.")] = None,
    world: Annotated[list[Path], Option(metavar="PATH", help="A table, or Markdown articles; may be repeated.")] = [],
    draft_checks: Annotated[str | None, Option(metavar="MODEL", help="Propose checks from the policy.")] = None,
    budget: o.BudgetUsd = None,
    plan: o.PlanName = None,
    bot: transcript_options.Bots = [],
    human: transcript_options.Humans = [],
    customer: transcript_options.Customers = [],
    label: transcript_options.Labels = [],
    acts_as: transcript_options.ActsAs = [],
    dates: transcript_options.Dates = None,
    keep_personal_data: transcript_options.KeepPersonalData = False,
    as_json: o.AsJson = False,
) -> None:
    """Convert recorded conversations into a bank, or the findings of an import into regression scenarios."""
    if format_name is None:
        if len(files) > 1 or not files[0].is_dir():
            raise InputError(f"Give --from FORMAT, or the directory of one import. {transcript_options.FORMAT_HELP}")
        file_options = (world, draft_checks, budget, plan, bot, human, customer, label, acts_as, dates)
        if any(file_options) or keep_personal_data or turn != "all":
            raise InputError("Capturing from a run takes only --only, --out, --policy and --json.")
        findings_outcome = run_coroutine(capture_findings(files[0], only, out, policy=policy))
        _exit_with_outcome(findings_outcome, as_json, serialize_findings_capture, print_findings_capture)
    if only:
        raise InputError("--only selects the findings of a run, and cannot be combined with --from.")
    outcome = run_coroutine(
        capture_bank(
            files,
            format_name,
            out,
            turn=turn,
            policy=policy,
            world=world,
            draft_checks=draft_checks,
            budget=budget,
            plan=plan,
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
    _exit_with_outcome(outcome, as_json, serialize_capture, print_capture)


def _exit_with_outcome(
    outcome: Outcome,
    as_json: bool,
    serialize: Callable[[Outcome], Json],
    print_outcome: Callable[[Terminal, Outcome], None],
) -> NoReturn:
    for warning in outcome.warnings:
        print_warning(warning)
    if as_json:
        write_json(serialize(outcome))
    else:
        print_outcome(Terminal(), outcome)
    raise typer.Exit(o.ExitStatus.DONE if outcome.complete else o.ExitStatus.INCOMPLETE)
