"""Reader for OpenTelemetry spans and log records in OTLP JSON."""

from base64 import b64decode
from collections.abc import Iterator
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_common.records import Record, RecordError
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan
from replaydesk_scenarios.transcripts.formats.logs.span_messages import DROPPED_COUNT_KEY
from replaydesk_scenarios.transcripts.formats.logs.span_reader import SpanReader

# Metrics carry neither actions nor messages. A collector may write them to the same file.
_ROOT_KEYS = ("resourceSpans", "resourceLogs", "resourceMetrics", "batches")
_ERROR_STATUSES = (2, "STATUS_CODE_ERROR")
_MAX_NANOSECONDS = 2**63


def is_otlp_record(value: Any) -> bool:
    return isinstance(value, dict) and not value.keys().isdisjoint(_ROOT_KEYS)


def iter_spans(record: Record) -> Iterator[RawSpan | RecordError]:
    request = record.value
    for resource in (*request.get("resourceSpans", ()), *request.get("batches", ()), *request.get("resourceLogs", ())):
        for key in ("scopeSpans", "instrumentationLibrarySpans", "scopeLogs"):
            for scope in resource.get(key) or ():
                shared_attributes = _decode_attributes((resource.get("resource") or {}).get("attributes"))
                for item in scope.get("logRecords" if key == "scopeLogs" else "spans") or ():
                    span = RawSpan(record.location, "", "", attributes=dict(shared_attributes))
                    try:
                        span.trace_id, span.id = _decode_id(item.get("traceId")), _decode_id(item.get("spanId"))
                        (_fill_log_record if key == "scopeLogs" else _fill_span)(span, item)
                    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
                        span.is_log, span.error = False, f"span {span.id[:40]!r} has a field that is invalid in OTLP."
                    if span.is_log and not span.events:
                        continue
                    if span.trace_id and span.id:
                        yield span
                    else:
                        yield RecordError(record.location, "a span or log record has no valid traceId and spanId.")


def _fill_span(span: RawSpan, item: Json) -> None:
    span.parent_id, span.name = _decode_id(item.get("parentSpanId")), str(item.get("name") or "")
    span.start, span.end = _decode_time(item.get("startTimeUnixNano")), _decode_time(item.get("endTimeUnixNano"))
    span.attributes |= _decode_attributes(item.get("attributes"))
    for event in item.get("events") or ():
        _add_event(span, event.get("name"), _decode_attributes(event.get("attributes")), event.get("timeUnixNano"))
    span.failed = (item.get("status") or {}).get("code") in _ERROR_STATUSES or "error.type" in span.attributes
    span.failed = span.failed or span.attributes.get("langfuse.observation.level") == "ERROR"
    if dropped_count := int(item.get("droppedAttributesCount") or 0) + int(item.get("droppedEventsCount") or 0):
        span.attributes[DROPPED_COUNT_KEY] = dropped_count


def _fill_log_record(span: RawSpan, item: Json) -> None:
    attributes, time = _decode_attributes(item.get("attributes")), item.get("timeUnixNano")
    time = time if int(time or 0) else item.get("observedTimeUnixNano")
    span.is_log, span.start = True, _decode_time(time)
    _add_event(span, item.get("eventName") or attributes.get("event.name"), attributes, time, item.get("body"))
    if not span.id and "gen_ai.operation.name" in span.attributes:  # a complete call that was logged outside a span
        span.trace_id = span.id = compute_digest(span.events)


def _add_event(span: RawSpan, name: Any, attributes: Json, time: Any, body: Json | None = None) -> None:
    """Add an event of the GenAI conventions to `span`. Other events are application logs."""
    if str(name).startswith("gen_ai.") and name != "gen_ai.evaluation.result":
        span.events.append(
            {"name": name, "time": int(time or 0), "attributes": attributes, "body": _decode_value(body)}
        )
        span.attributes = {key: value for key, value in attributes.items() if "." in key} | span.attributes


def _decode_attributes(attributes: list[Json] | None) -> Json:
    return {str(attribute["key"]): _decode_value(attribute.get("value")) for attribute in attributes or ()}


def _decode_value(value: Json | None) -> Any:
    if not value:
        return None
    if "stringValue" in value:
        return value["stringValue"]
    [(kind, content)] = value.items()
    if kind == "arrayValue":
        return [_decode_value(element) for element in content.get("values") or ()]
    if kind == "kvlistValue":
        return _decode_attributes(content.get("values"))
    if kind not in ("intValue", "doubleValue", "boolValue", "bytesValue"):
        raise ValueError(f"unknown value type {kind!r}")
    return int(content) if kind == "intValue" else content


def _decode_id(value: str | None) -> str:
    """Return the id `value` in hexadecimal, or "" for the null id. Protobuf's own JSON printer writes ids in base64."""
    text = b64decode(value).hex() if value and value.endswith("=") else (value or "").lower()
    return text if text.strip("0") else ""


def _decode_time(nanoseconds: Any) -> int:
    if not 0 <= (time := int(nanoseconds or 0)) < _MAX_NANOSECONDS:
        raise ValueError(f"time {time} is out of range")
    return time // 1000


READER = SpanReader(is_otlp_record, iter_spans)
