"""The `run` operation: create a run or reopen one, then execute its unfinished attempts."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Literal, NamedTuple, Unpack

from replaydesk.agents.external.python_target import AgentFunction, registered_functions
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.execution.ray_executor import connect_to_ray
from replaydesk.execution.runner import execute_run
from replaydesk.execution.worker import score_with_cached_judgments
from replaydesk.operations.agents import Agents, resolve_agents
from replaydesk.operations.gate import RunGate
from replaydesk.operations.project import BankSource, Names, Project, list_names, load_bank
from replaydesk.operations.python_code import build_code_updater, open_case_code
from replaydesk.operations.run_creation import create_run
from replaydesk.operations.run_source import RunSource
from replaydesk.operations.settings import (
    ExecutionOptions,
    PricingOptions,
    build_settings,
    reject_unknown_options,
    require_batch_support,
)
from replaydesk.providers.environment import read_client_arguments, resolve_endpoint
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.provider_errors import PermanentProviderError
from replaydesk.records.settings import Grading, Settings
from replaydesk.store.run import CaseDigests
from replaydesk.store.writer import RunWriter
from replaydesk_common.errors import ErrorCollector, InputError
from replaydesk_scenarios.schema import Mode


class RunOptions(PricingOptions, ExecutionOptions, total=False):
    """The flags of `replaydesk run`. `judge=[]` is `--no-judge`."""

    judge: Names | None
    repeat: int | None
    customer: str | None
    mode: Mode | None
    reply_mode: Literal["tool", "text"] | None
    max_steps: int | None
    time_limit: float | None
    stop_early: bool
    reuse: RunSource | None


class RunOutcome(NamedTuple):
    directory: Path
    stop_reasons: list[str]  # why execution ended early, if it did


async def run_bank(
    agents: Agents,
    bank: BankSource = None,
    *,
    only: Names = (),
    out: str | Path | None = None,
    gate: RunGate | None = None,
    ray: str | None = None,
    progress: ProgressTracker = ignore_progress,
    **options: Unpack[RunOptions],
) -> RunOutcome:
    """Replay and score `bank` into the directory `out`. Raise InputError with all problems, before any request.

    The baseline of `gate` is validated first, so that an incomparable run incurs no cost.
    """
    reject_unknown_options(options, RunOptions)
    project, errors = Project.load_nearest(), ErrorCollector()
    with errors:
        selection = load_bank(bank, only)
    with errors:
        specs, functions = resolve_agents(
            project, agents, mode=options.get("mode"), reply_mode=options.get("reply_mode")
        )
    with errors:
        judges = options.get("judge")
        grading = Grading(judges=project.resolve_models(project.file.judge if judges is None else list_names(judges)))
    with errors:
        customer = project.resolve_models([name])[0] if (name := options.get("customer")) else None
    with errors:
        settings = build_settings(Settings(bank=""), {**options, "customer": None})
    errors.raise_if_errors()
    settings = settings.model_copy(update={"bank": selection.name, "agents": specs, "customer": customer})
    if settings.batch:
        require_batch_support([*settings.replay_model_specs, *grading.judges], ray)
    if ray in (None, "local"):  # the nodes of a remote cluster read their own keys
        _require_api_keys(settings, grading)
    if gate:
        digests = ((c.id, CaseDigests(c.input_digest, c.rules_digest, c.judge_digest)) for c in selection.cases)
        gate.require_comparable([spec.name for spec in specs], digests, grading)
        settings = settings.model_copy(update={"gate": gate.build_settings()})
    with create_run(selection, settings, grading, Path(out) if out else None, options.get("reuse")) as writer:
        del selection  # cases are loaded from the run on demand
        return await complete_run(writer, functions=functions, ray=ray, progress=progress)


async def resume_run(
    directory: str | Path,
    agents: Agents = (),
    *,
    gate: RunGate | None = None,
    ray: str | None = None,
    progress: ProgressTracker = ignore_progress,
    **options: Unpack[ExecutionOptions],
) -> RunOutcome:
    """Execute the unfinished attempts of a run. `agents` supplies the functions that cannot be imported.

    If `gate` has thresholds, it replaces the run's stored gate.
    """
    reject_unknown_options(options, ExecutionOptions)
    functions = resolve_agents(Project.load_nearest(), agents).functions
    with RunWriter(directory) as writer:
        if writer.settings.is_stopped:
            _cancel_early_stop(writer)
        if not (gate and gate.thresholds):
            gate = RunGate.from_settings(writer.settings.gate)
        _update_edited_code(writer)
        gate.require_comparable(writer.models, writer.iter_case_digests(), writer.grading)
        settings = build_settings(writer.settings, options, keep_plan=True)
        if settings.batch:
            replay_specs = settings.replay_model_specs if options.get("batch") else []
            require_batch_support([*replay_specs, *writer.grading.judges], ray)
        writer.save_settings(settings.model_copy(update={"gate": gate.build_settings()}))
        return await complete_run(writer, functions=functions, ray=ray, progress=progress)


async def complete_run(
    writer: RunWriter,
    *,
    replays: bool = True,
    functions: Mapping[str, AgentFunction] | None = None,
    ray: str | None = None,
    progress: ProgressTracker = ignore_progress,
) -> RunOutcome:
    """Execute all unfinished work of `writer`, then the confirmation repeats that its stored gate requires.

    If `replays` is false, only score traces, and call no agent.
    """
    gate = RunGate.from_settings(writer.settings.gate if replays else None)
    stop_reasons: list[str] = []
    waves = None
    if replays and writer.settings.stop_early:
        from replaydesk.operations.stopping import iter_attempt_waves  # imports numpy

        waves = iter_attempt_waves(writer, gate)
    token = registered_functions.set(functions or {})
    try:
        with open_case_code(writer.iter_cases_with_code()), connect_to_ray(ray) if ray else nullcontext():
            has_work = True
            while has_work:
                has_work = False  # stays false if `progress` suppresses an interruption
                with progress(writer.count_unfinished_attempts(replays)) as on_job_done:
                    stop_reasons = await execute_run(writer, replays, on_job_done, bool(ray), waves)
                    waves = None  # confirmation repeats run in one wave
                    has_work = not stop_reasons and gate.plan_confirmations(writer)
    finally:
        registered_functions.reset(token)
    return RunOutcome(writer.directory, stop_reasons)


def score_abandoned_attempts(writer: RunWriter) -> None:
    """Store a verdict in the grading of `writer` for each incomplete trace, which `execute_run` does not score."""
    for attempt in list(writer.iter_abandoned_attempts()):
        assert attempt.trace_id is not None
        case, trace = writer.load_case(attempt.scenario), writer.load_trace(attempt)
        writer.save_verdict(attempt.trace_id, score_with_cached_judgments(case, trace, writer.grading))


def _cancel_early_stop(writer: RunWriter) -> None:
    """Clear the early stop of `writer`, and remove a baseline that only the stopping rule used."""
    gate = writer.settings.gate
    update = {"stop_early": False, "is_stopped": False, "gate": gate if gate and gate.thresholds else None}
    writer.save_settings(writer.settings.model_copy(update=update))


def _update_edited_code(writer: RunWriter) -> None:
    """Add a grading to `writer` if a Python tool or check was edited, so that one version scores every attempt."""
    update_case = build_code_updater(writer.grading.excluded, include_tools=True)
    if edited_cases := [new for old in writer.iter_cases_with_code() if (new := update_case(old)) is not old]:
        writer.add_grading(writer.grading, edited_cases)
        score_abandoned_attempts(writer)


def _require_api_keys(settings: Settings, grading: Grading) -> None:
    """Raise InputError if a judge of `grading`, or the customer or every agent of `settings`, lacks an API key."""
    errors = _list_key_errors(settings.agents)
    if len(errors) < len(settings.agents):
        errors = []
    errors += _list_key_errors([spec for spec in (*grading.judges, settings.customer) if spec])
    if errors:
        raise InputError(*dict.fromkeys(errors))


def _list_key_errors(specs: Sequence[AgentSpec]) -> list[str]:
    errors = []
    for spec in specs:
        try:
            if spec.kind == "model":
                read_client_arguments(resolve_endpoint(spec))
        except PermanentProviderError as error:
            errors.append(f"{spec.name}: {error}.")
    return errors
