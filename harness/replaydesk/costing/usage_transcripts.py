"""Read the model calls of a transcript or trace log, in any format that `import` reads, as usage rows."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain
from pathlib import Path

from replaydesk.costing.usage_rows import NO_MODEL, UsageRow
from replaydesk.execution.progress import ProgressTracker
from replaydesk.execution.read_progress import track_ticket_batches
from replaydesk.records.logged_calls import meter_logged_call
from replaydesk_billing import Call
from replaydesk_common.records import Record
from replaydesk_scenarios.transcripts.formats.registry import READERS
from replaydesk_scenarios.transcripts.source import TranscriptSource
from replaydesk_scenarios.transcripts.ticket import Ticket

SKIPPED_RECORDS = "(skipped records)"


def detect_log_format(records: Sequence[Record]) -> str | None:
    """Return the name of the log format that best matches `records`, or None if none does."""
    scores = {name: reader.compute_match_score(records) for name, reader in READERS.items() if reader.is_log}
    best_format = max(scores, key=scores.__getitem__)
    return best_format if scores[best_format] else None


def read_transcript_rows(path: Path, format_name: str, progress: ProgressTracker) -> Iterator[UsageRow]:
    """Yield a row per model call in `path`, and an unknown-cost row per skipped record or log without usage."""
    source = TranscriptSource([path], format_name, keep_personal_data=True)  # no message text leaves this function
    with closing(track_ticket_batches(source, progress)) as ticket_batches:
        for ticket in chain.from_iterable(ticket_batches):
            yield from _iter_ticket_rows(path, ticket)
    for error in source.statistics.skipped:
        fields = {"model": SKIPPED_RECORDS, "scenario": error.location, "attempt": "skipped"}
        yield UsageRow(error.location, fields, Call(SKIPPED_RECORDS, None, unknown=error.cause.rstrip(".")))


def _iter_ticket_rows(path: Path, ticket: Ticket) -> Iterator[UsageRow]:
    model = ticket.model or NO_MODEL
    fields = {"model": model, "scenario": ticket.id, "attempt": f"repeat {ticket.trial or 0}"}
    fields["category"] = ticket.category
    if ticket.reward is not None:
        fields["passed"] = str(ticket.reward >= 1)
    calls = [meter_logged_call(call, model) for call in ticket.model_calls] or [Call(model, None)]
    return (UsageRow(f"{path}: {ticket.id}", fields, call) for call in calls)
