"""The `audit` command."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from replaydesk.cli import options as o
from replaydesk.cli.output_file import open_output
from replaydesk.cli.progress import print_warning
from replaydesk.operations.audit import audit_run
from replaydesk.operations.worklist import get_dismissals_path
from replaydesk.report.blockers import iter_gap_caveats
from replaydesk.report.findings import print_audit, serialize_audit, write_findings_csv
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal
from replaydesk_common.errors import InputError


def run_command(
    directories: Annotated[list[Path], Argument(metavar="RUN...", help="A run, or several imports.")],
    by: Annotated[
        str | None, Option(metavar="week|day|tag|LABEL", help="Give the fatal rate of each period or group.")
    ] = None,
    baseline: Annotated[Path | None, Option(metavar="RUN", help="Test the change from this import.")] = None,
    group: Annotated[str | None, Option(metavar="NAME", help="Only checks of this group, such as handoff.")] = None,
    check: Annotated[str | None, Option(metavar="GLOB", help="Only checks with a matching id.")] = None,
    model: o.OneModel = None,
    category: Annotated[str | None, Option(metavar="GLOB", help="Only scenarios of this category.")] = None,
    role: Annotated[Literal["fatal", "outcome", "process", "quality"], Option(help="Which checks.")] = "fatal",
    examples: Annotated[int, Option(min=0, metavar="N", help="Findings shown for each check.")] = 3,
    csv: Annotated[Path | None, Option(metavar="FILE", help="Write every finding to this file.")] = None,
    ticket_url: Annotated[
        str | None, Option(metavar="URL", help="Link each finding to its ticket: https://HOST/tickets/{id}.")
    ] = None,
    dismiss: Annotated[list[str], Option(metavar="ID", help="Dismiss this finding; may be repeated.")] = [],
    reason: Annotated[str, Option(metavar="TEXT", help="The reason for --dismiss.")] = "",
    dismiss_from: Annotated[
        Path | None, Option(metavar="FILE", help="Dismiss the findings that have a dismissal_reason in this table.")
    ] = None,
    grading: o.GradingNumber = None,
    as_json: o.AsJson = False,
) -> None:
    """List fatal errors by rule, each with its evidence. For imports, also give trends and a worklist."""
    if reason and not dismiss:
        raise InputError("--reason requires --dismiss ID.")
    if dismiss and dismiss_from:
        raise InputError("Give --dismiss or --dismiss-from, not both.")
    if csv and csv.resolve() == get_dismissals_path().resolve():
        raise InputError(f"--csv {csv} would overwrite the project's dismissals.")
    audit = audit_run(
        directories,
        role=role,
        group=group,
        check=check,
        model=model,
        category=category,
        examples=examples,
        grading=grading,
        by=by,
        baseline=baseline,
        ticket_url=ticket_url,
        dismiss=dismiss_from or dict.fromkeys(dismiss, reason),
    )
    if dismiss or dismiss_from:
        print_warning(f"The dismissals are stored in {get_dismissals_path()}. Delete a row to restore its finding.")
    if csv:
        with open_output(csv, "utf-8-sig") as stream:
            write_findings_csv(stream, audit)
    if as_json:
        write_json(serialize_audit(audit))
    else:
        print_audit(Terminal(), audit)
    for summary in audit.summaries:
        if summary.missing_count or summary.saved_count:
            print_warning(f"{summary.model}: only {summary.scored:,} of {summary.planned:,} attempts are scored.")
    for caveat in dict.fromkeys(text for summary in audit.summaries for text in iter_gap_caveats([summary])):
        print_warning(caveat)
