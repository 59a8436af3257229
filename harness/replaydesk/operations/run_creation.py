"""Validates a new run, and stores its cases and pending attempts."""

import re
from contextlib import ExitStack
from datetime import datetime
from itertools import count, product
from pathlib import Path

from replaydesk.execution.provenance import compute_provenance
from replaydesk.execution.reuse import AttemptReuser
from replaydesk.execution.scheduler import require_prices
from replaydesk.operations.run_source import RunSource, open_run
from replaydesk.records.settings import Grading, Settings
from replaydesk.store.run import Run
from replaydesk.store.writer import RunBuilder, RunWriter
from replaydesk_common.errors import InputError
from replaydesk_common.formatting import format_count, format_name_list
from replaydesk_scenarios.case import Bank

RUNS = Path("runs")
MAX_ATTEMPTS = 5_000_000


def create_run(
    bank: Bank, settings: Settings, grading: Grading, directory: Path | None = None, reuse: RunSource | None = None
) -> RunWriter:
    """Store one pending attempt for each repeat, scenario of `bank` and agent of `settings`.

    Every scenario precedes any second repeat.
    """
    _validate_run(bank, settings, grading)
    settings = settings.model_copy(update={"provenance": [compute_provenance(bank.cases)]})
    scenario_ids, skipped_ids = [case.id for case in bank.cases], []
    if any(agent.model == "reference" for agent in settings.agents):
        skipped_ids = [case.id for case in bank.cases if not case.scenario.references]
    if skipped_ids:
        id_list = format_name_list(skipped_ids, 10)
        if len(skipped_ids) == len(scenario_ids):
            raise InputError(f"The reference agent has no `reference` to play in: {id_list}.")
        note = f"The reference agent skips {format_count(len(skipped_ids), 'scenario')} with no reference: {id_list}."
        settings = settings.model_copy(update={"notes": [*settings.notes, note]})
    skipped_id_set = set(skipped_ids)
    # A run lists its agents in the order of their first attempts, so the first case must include every agent.
    scenario_ids.sort(key=skipped_id_set.__contains__)
    directory = directory or generate_run_directory(bank.name)
    with RunWriter.create_run(directory, settings, grading) as builder:
        for case in bank.cases:
            builder.add_case(case)
        for repeat, scenario_id, agent in product(range(settings.repeat), scenario_ids, settings.agents):
            if agent.model != "reference" or scenario_id not in skipped_id_set:
                builder.add_attempt(scenario_id, agent.name, repeat)
        if reuse:
            _reuse_attempts(builder, reuse, bank, grading)
    return RunWriter(directory)


def generate_run_directory(name: str) -> Path:
    """Return an unused path under `runs/`, made of the current time and `name`."""
    stem = f"{datetime.now():%Y%m%d-%H%M%S}-{re.sub(r'[^A-Za-z0-9_]+', '-', name)[:40]}"
    paths = (RUNS / (stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(path for path in paths if not path.exists())


def _reuse_attempts(builder: RunBuilder, source: RunSource, bank: Bank, grading: Grading) -> None:
    with open_run(source) as run, ExitStack() as resources:
        earlier = [resources.enter_context(Run(run.directory, number)) for number in range(1, run.grading_id)]
        reuser = AttemptReuser([*earlier, run], builder.settings, grading)
        for case in bank.cases:
            reuser.copy_attempts(builder, case)
        notes = [*builder.settings.notes, reuser.format_note()]
    builder.settings = builder.settings.model_copy(update={"notes": notes})


def _validate_run(bank: Bank, settings: Settings, grading: Grading) -> None:
    if not settings.agents:
        raise InputError("Name an agent with -m, such as -m baseline or -m openai:MODEL.")
    if (attempt_count := len(bank.cases) * len(settings.agents) * settings.repeat) > MAX_ATTEMPTS:
        raise InputError(
            f"{format_count(len(bank.cases), 'scenario')} x {format_count(len(settings.agents), 'agent')} x --repeat "
            f"{settings.repeat} = {attempt_count:,} attempts, which exceeds the limit of {MAX_ATTEMPTS:,}."
        )
    agent_counts = (2,) if not settings.gate else (1,) if settings.gate.baseline else (1, 2)
    if settings.stop_early and len(settings.agents) not in agent_counts:
        raise InputError(
            "--stop-early requires two agents and no --baseline, or one agent with --baseline RUN or a gate's "
            f"threshold. This run has {format_count(len(settings.agents), 'agent')}."
        )
    for agent in settings.agents:
        if agent.kind == "http":
            from replaydesk.agents.external.http import require_reachable_tools

            require_reachable_tools(agent, settings)
    if settings.budget:
        require_prices([*settings.replay_model_specs, *grading.judges], settings.tariff)
