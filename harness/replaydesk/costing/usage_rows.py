"""Readers that normalize the rows of a CSV or JSON usage log into `UsageRow`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import orjson

from replaydesk.costing.usage_columns import (
    COUNT_ALIASES,
    FIELDS,
    list_count_columns,
    normalize_usage_keys,
    resolve_json_keys,
)
from replaydesk_billing.usage import MAX_TOKENS
from replaydesk_common.cells import parse_time
from replaydesk_common.errors import InputError
from replaydesk_common.files import open_text
from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError, read_records
from replaydesk_common.tables import Row, read_table
from replaydesk_common.workbooks import is_workbook

NO_MODEL = "(no model)"
TIME_FIELDS = frozenset({"date", "time", "startTime"})  # those that `parse_timestamp` reads
_WRAPPER_KEYS = ("response", "body", "result", "message")  # objects that may enclose a provider's response
_TIME_OF_DAY = re.compile(r"\d{1,2}:\d\d")


@dataclass(slots=True)
class UsageRow:
    location: str
    fields: dict[str, str]  # keyed by the names in FIELDS; a missing field is absent or empty
    usage: Any  # the `usage` argument of `meter`, or a `Call` that is already metered


def is_json_file(path: Path) -> bool:
    if is_workbook(path):
        return False
    with open_text(path) as stream:
        return bool(re.match(r"\s*(\{|\[\s*[{\]])", stream.read(4096)))


def parse_timestamp(row: UsageRow) -> float | None:
    """Return the Unix timestamp from the `date` and `time` fields of `row`, or None if both are empty."""
    date, time = row.fields.get("date"), row.fields.get("time") or row.fields.get("startTime")
    if not (text := f"{date} {time}" if date and time and _TIME_OF_DAY.match(time) else time or date):
        return None
    try:
        return parse_time(text).timestamp()
    except ValueError as error:
        raise InputError(f"{row.location}: time {text[:60]!r} {error}") from None


def read_csv_rows(path: Path) -> Iterator[UsageRow]:
    rows = read_table(
        path, ["model"], [*FIELDS, *COUNT_ALIASES], aliases=FIELDS | COUNT_ALIASES, keep_unknown_columns=True
    )
    if (first_row := next(rows, None)) is None:
        return
    columns = list_count_columns(list(first_row.cells))
    unknown_columns = [(column, count_path, False) for column, count_path, is_known in columns if not is_known]
    for row in chain([first_row], rows):
        if row.is_total("model"):
            continue
        if not row.cells.get("usage"):
            usage = _parse_count_cells(row, columns)
        elif type(usage := _parse_json_cell(row, "usage")) is dict:
            usage = _parse_count_cells(row, unknown_columns) | usage
        yield UsageRow(row.location, row.cells, usage)


def read_json_rows(path: Path) -> Iterator[UsageRow]:
    for record in read_records(path):
        if isinstance(record, RecordError):
            raise InputError(str(record))  # skipping the row would understate the cost
        row = parse_json_row(record)
        if row.usage or not _is_failed_request(record.value):
            yield row


def parse_json_row(record: Record) -> UsageRow:
    if not isinstance(record.value, dict):
        raise InputError(f"{record.location}: a row must be an object with the keys model and usage.")
    try:
        fields, usage = _parse_json_object(record.value)
    except ValueError as error:
        raise InputError(f"{record.location}: {error}") from None
    if usage and "model" not in fields:
        fields["model"] = NO_MODEL
    return UsageRow(record.location, fields, usage)


def _parse_json_object(value: Json) -> tuple[dict[str, str], Any]:
    """Return the fields and the usage of `value`, or of the response that it encloses."""
    keys, fields, usage = resolve_json_keys(tuple(value)), {}, None
    for name, key in keys.fields:
        if type(field := value[key]) is str and name != "usage":
            fields[name] = field.strip()
        elif name == "usage":
            usage = field
        elif name == "metadata":
            fields[name] = orjson.dumps(field).decode()
        elif type(field) is dict and name == "service_tier" and "type" in field:  # Bedrock
            fields[name] = str(field["type"])
        elif isinstance(field, dict | list):
            raise ValueError(f"{name} must be a string or a number.")
        elif field is not None:
            fields[name] = str(field)
    if usage is None:
        usage = {name: value[key] for name, key in keys.counts}
        if not any(type(count) in (int, float) for count in usage.values()) and (inner := _parse_enclosed(value)):
            inner_fields, usage = inner
            return inner_fields | fields, usage
    elif keys.unknown_counts and type(usage) is dict:
        usage = {name: value[key] for name, key in keys.unknown_counts} | usage
    return fields, normalize_usage_keys(usage)


def _parse_enclosed(value: Json) -> tuple[dict[str, str], Any] | None:
    """Return the fields and usage of the response inside a gateway record or a batch result, if `value` is one."""
    if not (response := next((value[key] for key in _WRAPPER_KEYS if type(value.get(key)) is dict), None)):
        return None
    fields, usage = _parse_json_object(response)
    if response_id := fields.pop("id", None):
        fields["response_id"] = response_id
    request = value["request"] if type(value.get("request")) is dict else {}
    if model := request.get("model") or request.get("modelId"):
        fields.setdefault("model", str(model))
    if conversation_id := value.get("session_id") or value.get("thread_id"):
        fields["conversation_id"] = str(conversation_id)
    if "custom_id" in value:
        fields["batch"] = "true"
    return fields, usage


def _is_failed_request(value: Json) -> bool:
    """Return whether `value` or a response that it encloses has an `error`."""
    enclosed = (value[key] for key in _WRAPPER_KEYS if type(value.get(key)) is dict)
    return ("request" in value or "custom_id" in value) and any(item.get("error") for item in (value, *enclosed))


def _parse_json_cell(row: Row, column: str) -> Any:
    try:
        return normalize_usage_keys(orjson.loads(row[column]))
    except orjson.JSONDecodeError:
        raise row.build_error(column, "is not valid JSON.") from None


def _parse_count_cells(row: Row, columns: list[tuple[str, str, bool]]) -> Json:
    usage: Json = {}
    for column, path, is_known in columns:
        if not (text := row.cells[column]):
            continue
        if len(text) < 10 and text.isdecimal():
            usage[path] = int(text)
        elif is_known or re.fullmatch(r"[\d.,\s]+", text):  # an unknown column may contain text, such as an API token
            usage[path] = row.get_count(column)
            if usage[path] > MAX_TOKENS:
                raise row.build_error(column, f"exceeds the limit of {MAX_TOKENS:,}.")
        elif text.startswith("{"):
            usage[path] = _parse_json_cell(row, column)
    return usage
