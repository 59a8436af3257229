"""The `import` operation: store recorded conversations as a run, and score them."""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple, Unpack

from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.execution.provenance import compute_provenance
from replaydesk.execution.read_progress import track_ticket_batches
from replaydesk.execution.scheduler import require_prices
from replaydesk.importing.check_resolver import CheckResolver
from replaydesk.importing.importer import ImportCounts, Importer
from replaydesk.operations.project import Names, Project, list_names
from replaydesk.operations.run import complete_run
from replaydesk.operations.run_creation import generate_run_directory
from replaydesk.operations.settings import build_settings, reject_unknown_options, require_batch_support
from replaydesk.operations.transcripts import Paths, ReadCallback, TranscriptOptions, create_transcript_source
from replaydesk.records.settings import Grading, Settings
from replaydesk.store.writer import RunWriter
from replaydesk_common.cells import parse_time
from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_common.formatting import format_count
from replaydesk_scenarios.transcripts.import_statistics import ImportStatistics


class ImportOutcome(NamedTuple):
    directory: Path
    stop_reasons: list[str]  # why judging ended early, if it did
    statistics: ImportStatistics


async def import_transcripts(
    files: Paths,
    format_name: str,
    *,
    out: str | Path | None = None,
    checks: Paths = (),
    model: str | None = None,
    since: datetime | str | None = None,
    until: datetime | str | None = None,
    sample: int | None = None,
    judge: Names | None = None,
    budget: Decimal | str | None = None,
    batch: bool | None = None,
    plan: str | Path | None = None,
    concurrency: int | None = None,
    retries: int | None = None,
    on_read: ReadCallback = lambda statistics: None,
    read_progress: ProgressTracker = ignore_progress,
    progress: ProgressTracker = ignore_progress,
    **options: Unpack[TranscriptOptions],
) -> ImportOutcome:
    """Score the conversations in `files` into the new run directory `out`, without calling an agent.

    `checks` are check files, or "handoff" for the bundled set. `judge=[]` scores by rules only.
    """
    reject_unknown_options(options, TranscriptOptions)
    project, source = Project.load_nearest(), create_transcript_source(files, format_name, options)
    grading = Grading(judges=project.resolve_models(project.file.judge if judge is None else list_names(judge)))
    settings = build_settings(
        Settings(bank=source.format_name, provenance=[compute_provenance(replays=False)]),
        {"budget": budget, "batch": batch, "plan": plan, "concurrency": concurrency, "retries": retries},
    )
    if settings.budget:
        require_prices(grading.judges, settings.tariff)
    if settings.batch:
        require_batch_support(grading.judges)
    check_files = [checks] if isinstance(checks, str | Path) else checks
    check_resolver = CheckResolver(source.format_name, check_files, source.reader.is_log)
    source.allowlist_text = check_resolver.allowlist_text
    start = _parse_time_option("--since", since, source.day_first)
    end = _parse_time_option("--until", until, source.day_first)
    if start and end and start >= end:
        raise InputError(f"--since ({start}) must be earlier than --until ({end}), which is exclusive.")
    if sample is not None and sample < 1:
        raise InputError(f"sample must be at least 1, not {sample}.")

    importer = Importer(source, check_resolver, model, start, end, sample)
    directory = Path(out) if out else generate_run_directory(source.format_name)
    with RunWriter.create_run(directory, settings, grading) as builder:
        with closing(track_ticket_batches(source, read_progress)) as ticket_batches:
            await importer.write_attempts(ticket_batches, builder, grading)
        if not importer.counts.written:
            raise InputError(*source.statistics.format_empty_result_error(_format_empty_import_error(importer.counts)))
        updates = {"notes": list(_iter_notes(importer)), "unread": len(source.statistics.skipped)}
        builder.settings = settings.model_copy(update=updates)
    on_read(source.statistics)
    stop_reasons = []
    if grading.judges:
        with RunWriter(directory) as writer:
            stop_reasons = (await complete_run(writer, replays=False, progress=progress)).stop_reasons
    return ImportOutcome(directory, stop_reasons, source.statistics)


def _parse_time_option(flag: str, value: datetime | str | None, day_first: bool | None) -> datetime | None:
    try:
        return None if value is None else parse_time(str(value).strip(), day_first)
    except ValueError as error:
        raise InputError(f"{flag} {value!r} {error}") from None


def _format_empty_import_error(counts: ImportCounts) -> str:
    if counts.total:
        undated = f" {counts.undated:,} of them have no timestamp." if counts.undated else ""
        return f"--since and --until select none of the {format_count(counts.total, 'attempt')}.{undated}"
    return "Nothing to import: no bot acted on a customer's message. If one did, identify it with --bot ID."


def _iter_notes(importer: Importer) -> Iterator[str]:
    """Yield the caveats of `importer` to store with the run. Each affects how its figures must be interpreted."""
    counts, source = importer.counts, importer.source
    if counts.written < counts.selected and importer.sample:
        yield f"A random sample of {counts.written:,} of {format_count(counts.selected, 'attempt')}."
    if counts.selected < counts.total:
        undated = f", and {counts.undated:,} have no time" if counts.undated else ""
        out_of_range = format_count(counts.total - counts.selected - counts.undated, "attempt")
        yield f"Left out by --since and --until: {out_of_range}{undated}."
    if counts.renamed:
        yield (
            f"Set apart as ID~…, and so not paired with ID: {format_count(counts.renamed, 'record')} whose "
            "category or having a reward differs from the first record of that id."
        )
    if not source.reader.is_log:
        yield (
            "The rates are over the scored turns, in which a rule could be broken, and not over all the bot's "
            "turns. `audit` gives each rule's own rate."
        )
    if importer.unobserved_fields:
        yield (
            f"Some checks need what the export does not show: {', '.join(sorted(importer.unobserved_fields))}. "
            + source.reader.missing_data_hint
        )
    if source.statistics.skipped:
        yield f"The import skipped {format_count(len(source.statistics.skipped), 'record')} that could not be read."
    for tool in importer.list_uncalled_tools():
        suggestion = format_suggestion(tool, importer.called_tools)
        yield f"A check names the tool '{tool}', which no transcript calls. {suggestion}"
