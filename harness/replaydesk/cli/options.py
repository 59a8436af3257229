"""Arguments and options that several commands share."""

from enum import IntEnum
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option


class ExitStatus(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3


RunDirectory = Annotated[Path, Argument(metavar="RUN", help="A directory that `run` or `import` wrote.")]
BankName = Annotated[
    str | None, Argument(metavar="BANK", help="A bank's directory or a bundled bank. Default: support.")
]
AsJson = Annotated[bool, Option("--json", help="Write JSON to standard output.")]
Only = Annotated[list[str], Option(metavar="GLOB", help="Only scenarios whose id or category matches.")]
Agents = Annotated[
    list[str],
    Option(
        "--model", "-m", metavar="AGENT", help="openai:MODEL, anthropic:MODEL, baseline, http://…; may be repeated."
    ),
]
OneModel = Annotated[str | None, Option("--model", "-m", metavar="MODEL", help="Only this model of the run.")]
Judges = Annotated[list[str], Option("--judge", metavar="MODEL", help="Judge with this model; repeat it for a panel.")]
NoJudge = Annotated[bool, Option("--no-judge", help="Grade by rules alone.")]
GradingNumber = Annotated[int | None, Option("--grading", metavar="N", help="An earlier set of verdicts, from 1.")]
AgentMode = Annotated[
    Literal["direct", "mediated"] | None, Option(help="Who submits a confirmed draft: the agent, or the harness.")
]
Concurrency = Annotated[
    int | None, Option(min=1, max=1000, metavar="N", help="Attempts at once for each model. Default: adapts.")
]
Retries = Annotated[int | None, Option(min=0, metavar="N", help="For each failed request. Default: 6.")]
UseBatch = Annotated[
    bool | None, Option("--batch/--no-batch", help="Use the provider's batch API: half price, and up to 24 h a round.")
]
BudgetUsd = Annotated[str | None, Option(metavar="USD", help="Start nothing that would take provider spend past this.")]
PlanName = Annotated[str | None, Option(metavar="FILE", help="A billing plan's file, or a bundled plan's name.")]
PlanNames = Annotated[
    list[str] | None,
    Option(metavar="FILE", help="A billing plan's file or a bundled plan's name; repeat it to compare."),
]
Term = Annotated[str | None, Option(metavar="NAME", help="Which of the plan's terms.")]
Commitment = Annotated[str | None, Option(metavar="NAME", help="Which of the plan's commitments.")]
Markup = Annotated[str | None, Option(metavar="X", help="What if every model had this markup?")]
RayAddress = Annotated[
    str | None, Option("--ray", metavar="ADDRESS", help="Work on a Ray cluster; `local` starts one.")
]
ReplyMode = Annotated[Literal["tool", "text"] | None, Option(help="`text`: plain text is the reply.")]
Volume = Annotated[
    str | None, Option(metavar="N", help="Forecast a month of this many attempts; in an invoice, conversations.")
]
Mix = Annotated[
    str | None, Option("--mix", metavar="MIX", help="Production's categories: shipping=60,refund=40, or a CSV file.")
]
DryRun = Annotated[bool, Option("--dry-run", help="Say how many calls it would make, and make none.")]
