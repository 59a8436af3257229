"""Reader for Langfuse's API responses and exports. A row becomes a span with the attributes of the Langfuse SDK."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import orjson

from replaydesk_common.files import open_text
from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError, read_records
from replaydesk_common.tables import normalize_column_name, read_table
from replaydesk_common.workbooks import is_workbook
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list, get_text, get_timestamp
from replaydesk_scenarios.transcripts.formats.logs.parts import decode_embedded_json
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan, to_microseconds
from replaydesk_scenarios.transcripts.formats.logs.span_reader import SpanReader
from replaydesk_scenarios.transcripts.formats.protocol import UnrecognizedRecord

# Field names are normalized, because the API writes `traceId` and the exports write `trace_id`.
_ATTRIBUTE_FIELDS = {
    "session.id": ("sessionid",),
    "langfuse.observation.model.name": ("providedmodelname", "model"),
    "langfuse.observation.model.parameters": ("modelparameters",),
    "langfuse.observation.input": ("input",),
    "langfuse.observation.output": ("output",),
    "langfuse.trace.tags": ("tracetags", "tags"),
}
_STRUCTURAL_FIELDS = frozenset({"input", "output", "observations", "scores", "toolcalls", "tooldefinitions", "name"})
_normalize_key = lru_cache(maxsize=1024)(normalize_column_name)


def is_langfuse_record(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    if isinstance(rows := value.get("data"), list):
        return any(map(_classify_row, rows)) or (not rows and "meta" in value)
    return bool(_classify_row(value))


def iter_spans(record: Record) -> Iterator[RawSpan | RecordError]:
    rows = record.value["data"] if isinstance(record.value.get("data"), list) else [record.value]
    for index, row in enumerate(rows):
        location = record.location if row is record.value else f"{record.location}.data[{index}]"
        kind = _classify_row(row)
        if kind == "session":
            for trace in row["traces"]:
                yield from iter_spans(Record(location, {"sessionId": row["id"]} | trace))
        elif kind in ("trace", "observation"):
            yield _convert_row(location, row, is_trace=kind == "trace")
            for observation in get_list(row, "observations"):
                if isinstance(observation, dict):
                    yield _convert_row(location, {"traceId": row["id"]} | observation, is_trace=False)
        elif kind != "score":  # a score carries neither an action nor a message
            yield UnrecognizedRecord(location, value=row)


def read_file(path: Path) -> Iterator[Record | RecordError]:
    if not is_workbook(path):
        with open_text(path) as stream:
            is_json = re.match(r"\s*([\[{]|$)", stream.read(4096))
        if is_json:
            yield from read_records(path)
            return
    for row in read_table(
        path, ["id"], ["type", "input", "output"], keep_unknown_columns=True, keep_malformed_rows=True
    ):
        cells = {name: None if text in ("\\N", "null") else _unquote_text(text) for name, text in row.cells.items()}
        yield RecordError(row.location, row.error_message) if row.error_message else Record(row.location, cells)


def _classify_row(row: Any) -> str:
    """Return observation, trace, session or score, or "" if `row` is none of them."""
    keys = set(map(_normalize_key, row)) if isinstance(row, dict) else set()
    if "id" not in keys or "messages" in keys:
        return ""
    if "traceid" in keys and "type" in keys:
        return "observation"
    if "datatype" in keys and "source" in keys:
        return "score"
    if isinstance(row.get("traces"), list):
        return "session"
    is_trace = "timestamp" in keys and not keys.isdisjoint({"sessionid", "observations", "projectid", "htmlpath"})
    return "trace" if (is_trace or "observations" in keys) and keys.isdisjoint({"request", "response"}) else ""


def _convert_row(location: str, row: Json, is_trace: bool) -> RawSpan:
    fields = {_normalize_key(key): value for key, value in row.items()}
    trace_id = str(fields.get("id" if is_trace else "traceid") or fields.get("id"))
    # A trace row is the parent of the observations that have none.
    span = RawSpan(location, trace_id, "trace" if is_trace else str(fields.get("id")))
    try:
        span.parent_id = "" if is_trace else get_text(fields, "parentobservationid") or "trace"
        span.name, span.failed = get_text(fields, "name"), get_text(fields, "level").upper() == "ERROR"
        span.start = to_microseconds(get_timestamp(fields, "starttime", "timestamp"))
        span.end = to_microseconds(get_timestamp(fields, "endtime"))
        span.attributes = _build_attributes(row, fields)
        span.attributes["langfuse.observation.type"] = "trace" if is_trace else get_text(fields, "type") or "(empty)"
    except ValueError as error:
        span.attributes, span.error = {"session.id": fields.get("sessionid")}, str(error)
    return span


def _build_attributes(row: Json, fields: Json) -> Json:
    attributes = {key: value for key, value in row.items() if value and _normalize_key(key) not in _STRUCTURAL_FIELDS}
    for key, names in _ATTRIBUTE_FIELDS.items():
        if (value := get_first_value(fields, *names)) is not None:
            attributes[key] = _unquote_text(value)
    output, calls = attributes.get("langfuse.observation.output"), decode_embedded_json(fields.get("toolcalls"))
    if calls and isinstance(calls, list) and not isinstance(decode_embedded_json(output), dict | list):
        attributes["langfuse.observation.output"] = {"role": "assistant", "content": output, "tool_calls": calls}
    if get_text(fields, "type").upper() in ("GENERATION", "EMBEDDING"):  # other rows hold the sums of their children
        usage = decode_embedded_json(fields.get("usagedetails")) or fields.get("usage")
        counts = {"input": get_first_value(fields, "inputusage", "prompttokens")}
        counts["output"] = get_first_value(fields, "outputusage", "completiontokens")
        cost = get_first_value(decode_embedded_json(fields.get("costdetails")), "total")
        attributes["langfuse.observation.usage_details"] = usage or counts
        attributes["langfuse.observation.cost_details"] = {
            "total": cost or get_first_value(fields, "totalcost", "calculatedtotalcost")
        }
    return attributes


def _unquote_text(value: Any) -> Any:
    """Decode `value` if it is a JSON-encoded string, including its quotation marks."""
    if isinstance(value, str) and value.startswith('"'):
        with suppress(orjson.JSONDecodeError):
            return orjson.loads(value)
    return value


READER = SpanReader(is_langfuse_record, iter_spans, read_file)
