"""The `estimate` command."""

import asyncio
from pathlib import Path
from typing import Annotated

from typer import Option

from replaydesk.cli import options as o
from replaydesk.operations.estimate import estimate_cost
from replaydesk.report.estimate import print_estimate_report, serialize_estimate_report
from replaydesk.report.json_output import write_json
from replaydesk.report.terminal import Terminal


def run_command(
    bank: o.BankName = None,
    model: Annotated[
        list[str], Option("--model", "-m", metavar="MODEL", help="Such as openai:MODEL; may be repeated.")
    ] = [],
    only: o.Only = [],
    repeat: Annotated[int, Option(min=1, max=5_000_000, metavar="N", help="Attempts at each scenario.")] = 1,
    like: Annotated[Path | None, Option(metavar="RUN", help="Take step counts and output sizes from this run.")] = None,
    judge: o.Judges = [],
    no_judge: o.NoJudge = False,
    customer: Annotated[str | None, Option(metavar="MODEL", help="Plays the customers who answer.")] = None,
    mode: o.AgentMode = None,
    reply_mode: o.ReplyMode = None,
    plan: o.PlanName = None,
    term: o.Term = None,
    commitment: o.Commitment = None,
    markup: o.Markup = None,
    volume: o.Volume = None,
    mix: o.Mix = None,
    as_json: o.AsJson = False,
) -> None:
    """Estimate credits before a run, with no key and no network."""
    report = asyncio.run(
        estimate_cost(
            model,
            bank,
            only=only,
            repeat=repeat,
            like=like,
            judge=judge,
            no_judge=no_judge,
            customer=customer,
            mode=mode,
            reply_mode=reply_mode,
            plan=plan,
            term=term,
            commitment=commitment,
            markup=markup,
            volume=volume,
            mix=mix,
        )
    )
    if as_json:
        write_json(serialize_estimate_report(report))
    else:
        print_estimate_report(Terminal(), report)
