"""The `capture` operation: write recorded conversations as a bank, and optionally draft checks from its policy."""

from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from pathlib import Path
from typing import Unpack

from replaydesk.execution.model_jobs import ModelJobRunner, ModelJobSource
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.execution.read_progress import track_ticket_batches
from replaydesk.execution.scheduler import require_prices
from replaydesk.importing.check_drafting import request_check_drafts
from replaydesk.mutation.bank_validation import find_reference_failures
from replaydesk.operations.project import Project
from replaydesk.operations.settings import build_settings, reject_unknown_options
from replaydesk.operations.transcripts import (
    Paths,
    ReadCallback,
    TranscriptOptions,
    create_transcript_source,
    list_paths,
)
from replaydesk.providers.client import ModelClient
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Settings
from replaydesk_common.errors import InputError
from replaydesk_common.yaml_file import read_text
from replaydesk_scenarios.articles import list_article_paths
from replaydesk_scenarios.capture.bank_writer import LAST_TURN, BankWriter
from replaydesk_scenarios.capture.managed_directory import ManagedDirectory, WriteOutcome
from replaydesk_scenarios.capture.partition import POLICY_FILE, BankPartition, order_check_keys
from replaydesk_scenarios.capture.world import WorldIndex
from replaydesk_scenarios.capture.world_tables import read_world_table
from replaydesk_scenarios.case import ResolvedBankConfig
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics

MAX_POLICIES = 10


@dataclass
class CaptureOutcome:
    directory: Path
    statistics: ImportStatistics
    file_counts: Counter[WriteOutcome]  # one scenario file per moment
    withdrawn_references: Counter[str]  # keyed by the first check that the recorded behaviour failed
    drafted_check_ids: list[str] | None  # None if drafting did not finish
    warnings: list[str]

    @property
    def complete(self) -> bool:
        """Whether every record was read and drafting, if requested, finished."""
        return not self.statistics.skipped and self.drafted_check_ids is not None


async def capture_bank(
    files: Paths,
    format_name: str,
    out: str | Path,
    *,
    turn: int | str = "all",
    policy: str | Path | None = None,
    world: Paths = (),
    draft_checks: str | None = None,
    budget: Decimal | str | None = None,
    plan: str | Path | None = None,
    on_read: ReadCallback = lambda statistics: None,
    read_progress: ProgressTracker = ignore_progress,
    progress: ProgressTracker = ignore_progress,
    **options: Unpack[TranscriptOptions],
) -> CaptureOutcome:
    """Write a scenario to the bank directory `out` for each customer turn in `files`. User edits are preserved.

    `draft_checks` names the model that proposes checks from the policy.
    """
    reject_unknown_options(options, TranscriptOptions)
    drafting_model = Project.load_nearest().resolve_models([draft_checks])[0] if draft_checks else None
    settings = build_settings(Settings(bank="", concurrency=1), {"budget": budget, "plan": plan})
    if drafting_model and settings.budget:  # fail before any file is written
        require_prices([drafting_model], settings.tariff)
    policy_text, turn_number = read_text(Path(policy)) if policy else None, _parse_turn(str(turn))
    writer = BankWriter(ManagedDirectory(Path(out)), find_reference_failures, policy_text, turn_number)
    source = create_transcript_source(files, format_name, options)
    for path in dict.fromkeys(list_paths(world)):
        if path.is_dir():
            list_article_paths(path)  # fail before any file is written
            writer.article_directories.append(path)
        elif table := read_world_table(path, source.day_first):
            writer.tables.append(table)
    source.get_world_records = WorldIndex((table.collection, table.records) for table in writer.tables).find_records
    source.allowlist_text = policy_text or writer.directory.read_file(POLICY_FILE) or ""

    with closing(track_ticket_batches(source, read_progress)) as ticket_batches:
        await writer.write_scenarios(ticket_batches, source)
    if not writer.outcome_counts.total():
        expected = "a customer's message" if turn_number in (None, LAST_TURN) else f"a customer's turn {turn_number}"
        raise InputError(*source.statistics.format_empty_result_error(f"Nothing to capture: no ticket has {expected}."))
    on_read(source.statistics)
    writer.copy_articles()
    writer.write_configs()
    check_ids = await _draft_bank_checks(writer, drafting_model, settings, progress) if drafting_model else []
    warnings = list(dict.fromkeys(writer.warnings))
    return CaptureOutcome(
        Path(out), source.statistics, writer.outcome_counts, writer.withdrawn_references, check_ids, warnings
    )


def _parse_turn(text: str) -> int | None:
    """Return the 1-based turn number in `text`, `LAST_TURN` for "last", or None for "all"."""
    if text.isdecimal() and int(text):
        return int(text)
    if text.lower() not in ("all", "last"):
        raise InputError(f"--turn must be 'all', 'last' or a positive integer, not {text!r}.")
    return LAST_TURN if text.lower() == "last" else None


async def _draft_bank_checks(
    writer: BankWriter, spec: AgentSpec, settings: Settings, progress: ProgressTracker
) -> list[str] | None:
    """Add drafted checks to each partition of `writer` that has a policy.

    Return their ids, or None if drafting stopped early.
    """
    finished_partitions: list[BankPartition] = []

    async def draft_partition(partition: BankPartition, config: ResolvedBankConfig, client: ModelClient) -> str | None:
        result = await request_check_drafts(client, config)
        partition.drafted_checks = [order_check_keys(check) for check in result.checks]
        writer.warnings += [f"Dropped {reason}" for reason in result.rejection_reasons]
        if result.error:
            writer.warnings.append(f"{spec.name} drafted no checks: {result.error}")
        else:
            finished_partitions.append(partition)
        return result.error

    jobs = [
        partial(draft_partition, partition, config)
        for partition in writer.partitions.values()
        if (config := writer.resolve_config(partition)).definition.policy.strip()
    ]
    if not 1 <= len(jobs) <= MAX_POLICIES:
        raise InputError(
            f"The scenarios are written, but --draft-checks requires 1 to {MAX_POLICIES} distinct policies and found "
            f"{len(jobs):,}. Pass --policy FILE."
        )
    runner = ModelJobRunner(settings, [ModelJobSource(spec, lambda: jobs)], stop_on_error=True)
    with progress(len(jobs)) as on_job_done:
        await runner.run_jobs(on_job_done)
    writer.write_configs()
    if runner.budget_stop_reason:
        writer.warnings.append(f"Drafting stopped: {runner.budget_stop_reason}.")
    if len(finished_partitions) < len(jobs):
        return None
    return [check["id"] for partition in finished_partitions for check in partition.drafted_checks]
