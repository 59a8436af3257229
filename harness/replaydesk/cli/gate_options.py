"""The release gate's flags, which `run`, `report` and `compare` share, and the exit status for its decision."""

from pathlib import Path
from typing import Annotated

from typer import Option

from replaydesk.analysis.gate import GateDecision
from replaydesk.cli.options import ExitStatus

MaxFatalRate = Annotated[str | None, Option(metavar="RATE", help="Gate: the most fatal attempts, as 5% or 0.05.")]
MinScore = Annotated[str | None, Option(metavar="SCORE", help="Gate: the least mean score, of 10.")]
MaxCredits = Annotated[str | None, Option(metavar="CREDITS", help="Gate: the most credits an attempt, on average.")]
NoNewFatals = Annotated[bool, Option("--no-new-fatals", help="Gate: no confirmed new fatal error.")]
NotWorse = Annotated[bool, Option("--not-worse", help="Gate: not significantly worse than the baseline.")]
RulesOnly = Annotated[bool, Option("--rules-only", help="Let the gate pass although judge checks went unjudged.")]
Baseline = Annotated[Path | None, Option(metavar="RUN", help="The run that the gate compares with.")]
BaselineModel = Annotated[
    str | None, Option(metavar="MODEL", help="Which of its models. Default: the one of the same name, or its only one.")
]


def get_exit_status(decision: GateDecision | None, complete: bool) -> ExitStatus:
    state = decision.state if decision else "passed"
    if state == "failed":
        return ExitStatus.FAILED
    return ExitStatus.DONE if state == "passed" and complete else ExitStatus.INCOMPLETE
