"""Export attempts as a CSV file for blind labelling, without model names or verdicts."""

from collections.abc import Iterator
from io import StringIO
from pathlib import Path

from replaydesk.calibration.items import CalibrationItem
from replaydesk.execution.labels import compute_blind_id
from replaydesk.records.event_text import format_message_header, format_transcript_entry, format_transcript_event
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_common.tables import write_table

MAX_CELL_LENGTH = 16_000  # a spreadsheet cell is limited to 32,767 UTF-16 code units, and an emoji takes two


def export_blind_sample(run: Run, attempts: list[Attempt], path: Path) -> int:
    """Write one row to `path` for each judge check of `attempts`, and return the row count."""
    rows = []
    for attempt in attempts:
        item = CalibrationItem.from_attempt(run, attempt)
        blind_id, text = compute_blind_id(attempt, item.trace), "\n".join(_iter_transcript_lines(item))
        cells = [text[start : start + MAX_CELL_LENGTH] for start in range(0, len(text), MAX_CELL_LENGTH)]
        checks = [check for check in item.checks if check.id not in item.excluded]
        rows += [[blind_id, attempt.scenario, check.id, check.judge, "", "", *cells] for check in checks]
    header = ["sample", "scenario", "check", "statement", "verdict", "note", "transcript"]
    header += [f"transcript_{part + 2}" for part in range(max(map(len, rows), default=0) - len(header))]
    write_table(table := StringIO(newline=""), header, rows)
    content = table.getvalue().encode("utf-8-sig")
    if path.exists() and path.read_bytes() != content:
        raise InputError(f"{path} exists with different content and may contain labels. Pass another --export path.")
    path.write_bytes(content)
    return len(rows)


def _iter_transcript_lines(item: CalibrationItem) -> Iterator[str]:
    moment = item.case.moment
    yield format_transcript_entry("Ticket", {"now": moment["now"]} | moment["ticket"])
    for message in moment["conversation"]:
        yield format_transcript_entry(format_message_header(message), message.get("text", ""))
        yield from (format_transcript_entry("attached", attachment) for attachment in message.get("attachments", ()))
    yield "\nWhat the agent did" if item.trace.events else "\nThe agent did nothing."
    for number, event in enumerate(item.trace.events, 1):
        yield f"{number}. {format_transcript_event(event)}"
