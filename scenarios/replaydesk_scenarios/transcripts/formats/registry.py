"""The table of transcript readers, keyed by the value of `--from`."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path

from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_common.records import Record, RecordError, read_records
from replaydesk_scenarios.transcripts.formats import (
    chat,
    chatwoot,
    freshdesk,
    gorgias,
    helpscout,
    intercom,
    langfuse,
    message_csv,
    otel,
    richpanel,
    tau_bench,
    zendesk,
)
from replaydesk_scenarios.transcripts.formats.protocol import TranscriptReader, UnrecognizedRecord

READERS: dict[str, TranscriptReader] = {
    "zendesk": zendesk.READER,
    "intercom": intercom.READER,
    "gorgias": gorgias.READER,
    "freshdesk": freshdesk.READER,
    "helpscout": helpscout.READER,
    "chatwoot": chatwoot.READER,
    "richpanel": richpanel.READER,
    "csv": message_csv.READER,
    "chat": chat.READER,
    "tau-bench": tau_bench.READER,
    "otel": otel.READER,
    "langfuse": langfuse.READER,
}
_SAMPLE_RECORD_COUNT = 20


def get_reader(format_name: str) -> TranscriptReader:
    """Return the reader for `format_name`. Raise InputError if there is none."""
    if format_name not in READERS:
        raise InputError(f"unknown format '{format_name}'. {format_suggestion(format_name, READERS)}")
    return READERS[format_name]


def describe_format_mismatch(path: Path, format_name: str) -> str:
    """Return the error message for a JSON file that is not in `format_name`, with the best matching format."""
    sample = list(islice(read_records(path), _SAMPLE_RECORD_COUNT))
    if not (records := [record for record in sample if isinstance(record, Record)]) and sample:
        return str(sample[0])
    if suggestion := _suggest_format(records, format_name):
        return f"{path}: not in the {format_name} format.{suggestion}"
    keys = ", ".join(islice(records[0].value, 8)) if records and isinstance(records[0].value, dict) else ""
    return f"{path}: contains no {format_name} ticket or message." + (f" Its keys are {keys}." if keys else "")


def describe_unrecognized_record(record: UnrecognizedRecord, format_name: str) -> RecordError:
    """Return the error for one record that is not in `format_name`, with the best matching format."""
    suggestion = _suggest_format([Record(record.location, record.value)], format_name)
    return RecordError(record.location, record.cause + suggestion)


def _suggest_format(records: Sequence[Record], format_name: str) -> str:
    """Return a hint that names the best format for `records` other than `format_name`, or "" if none matches."""
    scores = {name: reader.compute_match_score(records) for name, reader in READERS.items() if name != format_name}
    best_format = max(scores, key=lambda name: scores[name])
    return f" Detected {best_format}: try --from {best_format}." if scores[best_format] else ""
