"""The `score` operation: add a grading to a run, and score its stored traces under it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple, Unpack

from replaydesk.execution.labels import read_judge_labels
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.execution.scheduler import require_prices
from replaydesk.operations.project import BankSource, Names, Project, list_names, load_bank
from replaydesk.operations.python_code import build_code_updater
from replaydesk.operations.run import complete_run, score_abandoned_attempts
from replaydesk.operations.settings import (
    ExecutionOptions,
    build_settings,
    reject_unknown_options,
    require_batch_support,
)
from replaydesk.records.settings import Grading
from replaydesk.records.verdict import Label
from replaydesk.store.writer import RunWriter
from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_scenarios import lint
from replaydesk_scenarios.case import Bank, Case, ResolvedBankConfig
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.loader import load_checks


@dataclass
class BankDiff:
    """The ids of the scenarios that differ between a run and an edited bank."""

    changed: list[str] = field(default_factory=list)  # the agent's input differs, so the stored checks are kept
    removed: list[str] = field(default_factory=list)  # only in the run; the stored checks are kept
    added: list[str] = field(default_factory=list)  # only in the bank


class ScoreOutcome(NamedTuple):
    directory: Path
    stop_reasons: list[str]
    previous_grading: int
    bank_diff: BankDiff


async def score_run(
    directory: str | Path,
    *,
    bank: BankSource = None,
    checks: str | Path | None = None,
    judge: Names | None = None,
    labels: str | Path | None = None,
    exclude: Names = (),
    ray: str | None = None,
    progress: ProgressTracker = ignore_progress,
    **options: Unpack[ExecutionOptions],
) -> ScoreOutcome:
    """Score the stored traces again. All input is validated before the run is modified.

    The run keeps its judges unless `judge` is given.
    """
    reject_unknown_options(options, ExecutionOptions)
    with RunWriter(directory) as writer:
        previous_grading = writer.grading_id
        judges = writer.grading.judges if judge is None else Project.load_nearest().resolve_models(list_names(judge))
        edited_bank = load_bank(bank) if bank else None
        added_checks = load_checks(Path(checks)) if checks else None
        label_rows = list(read_judge_labels(Path(labels), writer)) if labels else []
        settings = build_settings(writer.settings, options, keep_plan=True)
        if settings.budget:
            require_prices(judges, settings.tariff)
        if settings.batch:
            require_batch_support(judges, ray)
        grading = Grading(judges=judges, excluded=list_names(exclude))
        bank_diff = _add_grading(writer, grading, edited_bank, added_checks, label_rows)
        writer.save_settings(settings)
        outcome = await complete_run(writer, replays=False, ray=ray, progress=progress)
        return ScoreOutcome(*outcome, previous_grading, bank_diff)


def _add_grading(
    writer: RunWriter,
    grading: Grading,
    bank: Bank | None,
    checks: list[Check] | None,
    labels: Iterable[tuple[int, Label]],
) -> BankDiff:
    """Store `grading`. `bank` supplies edited scenarios, and `checks` are merged by id into the shared checks."""
    input_digests = {scenario: digests.input for scenario, digests in writer.iter_case_digests()}
    edited_cases = {case.id: case for case in bank.cases} if bank else {}
    diff = BankDiff()
    if bank:
        diff.removed = [scenario for scenario in input_digests if scenario not in edited_cases]
        diff.added = [scenario for scenario in edited_cases if scenario not in input_digests]
        diff.changed = [case.id for case in bank.cases if input_digests.get(case.id) not in (None, case.input_digest)]
        if len(diff.added) == len(edited_cases):
            raise InputError(f"The bank '{bank.name}' has no scenario in common with {writer.directory}.")
        for scenario in (*diff.added, *diff.changed):
            del edited_cases[scenario]
    outdated = _find_outdated_scenarios(writer, bank, diff) if bank else writer.grading.outdated
    grading = grading.model_copy(update={"outdated": outdated})

    @cache
    def merge_checks(config: ResolvedBankConfig) -> ResolvedBankConfig:
        checks_by_id = {check.id: check for check in [*config.definition.checks, *(checks or ())]}
        return ResolvedBankConfig(config.definition.model_copy(update={"checks": list(checks_by_id.values())}))

    def iter_cases() -> Iterator[Case]:
        for scenario in input_digests:
            case = edited_cases.get(scenario) or writer.load_case(scenario)
            yield Case(case.scenario, merge_checks(case.bank_config)) if checks else case

    if checks and writer.settings.agents:  # an imported run has no tool definitions to lint against
        _lint_checks(checks, [writer.load_case(scenario) for scenario in input_digests])
    if grading.excluded:
        check_ids = {check.id for case in iter_cases() for check in case.checks}
        if unknown_ids := [name for name in grading.excluded if name not in check_ids]:
            raise InputError(*(f"unknown check '{name}'. {format_suggestion(name, check_ids)}" for name in unknown_ids))
    stored_cases = (case for case in writer.iter_cases_with_code() if case.id not in edited_cases)
    cases = iter_cases() if checks else chain(edited_cases.values(), stored_cases)
    writer.add_grading(grading, map(build_code_updater(grading.excluded, include_tools=False), cases), labels)
    score_abandoned_attempts(writer)
    return diff


def _find_outdated_scenarios(writer: RunWriter, bank: Bank, diff: BankDiff) -> list[str]:
    """Return the changed scenarios, and the removed scenarios whose shared checks differ from those of `bank`."""
    shared_checks = [config.definition.checks for config in {case.bank_config for case in bank.cases}]
    return diff.changed + [
        scenario
        for scenario in diff.removed
        if scenario in writer.grading.outdated
        or writer.load_case(scenario).bank_config.definition.checks not in shared_checks
    ]


def _lint_checks(checks: list[Check], cases: list[Case]) -> None:
    """Raise InputError for the problems that `checks` have under every bank configuration in `cases`."""
    world_names = lint.collect_world_names(cases)
    configs = {case.bank_config for case in cases}
    problem_sets = [{text for _, text in lint.lint_checks(checks, config, world_names)} for config in configs]
    if common_problems := set.intersection(*problem_sets):
        raise InputError(*sorted(common_problems))
