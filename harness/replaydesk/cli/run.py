from pathlib import Path
from typing import Annotated

from typer import Option

from replaydesk.cli import gate_options as g
from replaydesk.cli import options as o
from replaydesk.cli.progress import print_warning, run_coroutine, show_progress
from replaydesk.cli.run_output import print_results_and_exit
from replaydesk.operations.gate import RunGate, parse_thresholds
from replaydesk.operations.run import RunOptions, resume_run, run_bank
from replaydesk.operations.settings import ExecutionOptions
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError


def run_command(
    bank: o.BankName = None,
    model: o.Agents = [],
    judge: o.Judges = [],
    no_judge: o.NoJudge = False,
    only: o.Only = [],
    repeat: Annotated[int | None, Option(min=1, metavar="N", help="Attempts at each scenario. Default: 1.")] = None,
    out: Annotated[
        Path | None, Option(metavar="RUN", help="A new directory for the run. Default: under runs/.")
    ] = None,
    resume: Annotated[Path | None, Option(metavar="RUN", help="Do only what this run is missing.")] = None,
    reuse: Annotated[
        Path | None, Option(metavar="RUN", help="Copy this run's unchanged attempts and judgments.")
    ] = None,
    stop_early: Annotated[
        bool, Option("--stop-early", help="Stop once the comparison is nearly certain, or the gate has failed.")
    ] = False,
    customer: Annotated[str | None, Option(metavar="MODEL", help="Plays the customers who answer.")] = None,
    mode: o.AgentMode = None,
    reply_mode: o.ReplyMode = None,
    plan: o.PlanName = None,
    term: o.Term = None,
    commitment: o.Commitment = None,
    markup: o.Markup = None,
    budget: o.BudgetUsd = None,
    batch: o.UseBatch = None,
    concurrency: o.Concurrency = None,
    retries: o.Retries = None,
    max_steps: Annotated[int | None, Option(metavar="N", help="Rounds of tool calls in a turn. Default: 50.")] = None,
    time_limit: Annotated[float | None, Option(metavar="SECONDS", help="For an attempt. Default: 900.")] = None,
    request_timeout: Annotated[float | None, Option(metavar="SECONDS", help="For a model call. Default: 300.")] = None,
    tools_address: Annotated[
        str | None, Option(metavar="HOST[:PORT]", help="Where an HTTP agent reaches its tools. Default: loopback.")
    ] = None,
    ray: o.RayAddress = None,
    max_fatal_rate: g.MaxFatalRate = None,
    min_score: g.MinScore = None,
    max_credits: g.MaxCredits = None,
    no_new_fatals: g.NoNewFatals = False,
    not_worse: g.NotWorse = False,
    baseline: g.Baseline = None,
    baseline_model: g.BaselineModel = None,
    rules_only: g.RulesOnly = False,
    as_json: o.AsJson = False,
) -> None:
    """Replay a bank against one or more agents."""
    thresholds = parse_thresholds(max_fatal_rate, min_score, max_credits, no_new_fatals, not_worse, rules_only)
    gate = RunGate(thresholds, baseline, baseline_model, stop_early)
    execution = ExecutionOptions(
        budget=budget,
        batch=batch,
        concurrency=concurrency,
        retries=retries,
        request_timeout=request_timeout,
        tools_address=tools_address,
    )
    creation = RunOptions(
        judge=[] if no_judge else judge or None,
        repeat=repeat,
        customer=customer,
        mode=mode,
        reply_mode=reply_mode,
        max_steps=max_steps,
        time_limit=time_limit,
        stop_early=stop_early,
        reuse=reuse,
        plan=plan,
        term=term,
        commitment=commitment,
        markup=markup,
    )
    if resume and any((bank, model, no_judge, only, out, *creation.values())):
        raise InputError(
            "--resume keeps the run's own bank, agents, judges and plan, and takes no --reuse or --stop-early. "
            "Remove those flags."
        )
    options: RunOptions = {**creation, **execution}
    outcome = run_coroutine(
        resume_run(resume, gate=gate, ray=ray, progress=show_progress, **execution)
        if resume
        else run_bank(model, bank, only=only, out=out, gate=gate, ray=ray, progress=show_progress, **options)
    )
    for reason in outcome.stop_reasons:
        print_warning(reason)
    with Run(outcome.directory) as run:
        print_results_and_exit(run, as_json, gate=gate if thresholds else RunGate.from_settings(run.settings.gate))
