"""The transcript-reading options that `capture` and `import` share."""

from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from replaydesk.cli.progress import print_warning
from replaydesk_scenarios.transcripts.formats.registry import READERS
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics

FORMAT_HELP = f"One of: {', '.join(READERS)}."
ACTS_AS_HELP = "A tool that is a reply, note, handoff or close, as in escalate=handoff:summary; may be repeated."

Files = Annotated[list[Path], Argument(metavar="FILE...", help="JSON, JSON Lines or CSV; a ticket may span files.")]
Format = Annotated[str, Option("--from", metavar="FORMAT", help=FORMAT_HELP)]
Bots = Annotated[list[str], Option("--bot", metavar="ID", help="The id, email or name of a bot; may be repeated.")]
Humans = Annotated[list[str], Option("--human", metavar="ID", help="As --bot, for a human. `others`: all other staff.")]
Customers = Annotated[list[str], Option("--customer", metavar="ID", help="As --bot, for a customer misread as staff.")]
Labels = Annotated[
    list[str],
    Option("--label", metavar="NAME=FIELD", help="Label tickets by a field or column; may be repeated."),
]
ActsAs = Annotated[list[str], Option("--acts-as", metavar="TOOL=ACTION[:ARG]", help=ACTS_AS_HELP)]
Dates = Annotated[Literal["day-first", "month-first"] | None, Option(help="How to read a date such as 03/10/2026.")]
KeepPersonalData = Annotated[bool, Option("--keep-personal-data", help="Do not replace names, emails and the like.")]


def print_read_statistics(statistics: ImportStatistics) -> None:
    for line in (str(statistics), *statistics.iter_redaction_summary(), *statistics.iter_warnings()):
        print_warning(line)
