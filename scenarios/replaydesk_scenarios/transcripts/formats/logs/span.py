"""The span that the trace readers yield, and its content in a form that is independent of the convention."""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.formats.logs.parts import LoggedCall
from replaydesk_scenarios.transcripts.ticket import ModelCall

# `agent` encloses model calls, and may repeat their content and usage. `internal` encloses model calls whose text is
# not sent to the customer, such as a guardrail's. `other` carries neither an action nor a message.
SpanKind = Literal["model", "embedding", "tool", "agent", "internal", "other"]
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(slots=True)
class RawSpan:
    """An OpenTelemetry span or log record, or a record of another format with equivalent attributes."""

    location: str
    trace_id: str
    id: str
    parent_id: str = ""
    name: str = ""
    start: int = 0  # Unix time in microseconds; 0 if unknown
    end: int = 0
    sequence: int = 0  # orders spans that have the same start time
    attributes: Json = field(default_factory=dict)
    events: list[Json] = field(default_factory=list)  # each has `name`, `time`, `attributes` and `body`
    failed: bool = False
    is_log: bool = False  # a log record, whose one event belongs to the span with the same `id`
    error: str = ""  # why the record is invalid, which skips its conversation


@dataclass(slots=True)
class Span:
    raw: RawSpan
    kind: SpanKind
    system_prompt: Any = None
    inputs: list[Any] | None = None  # messages; None if the span does not record them
    outputs: list[Any] | None = None
    tools: Any = None  # unparsed definitions
    model_call: ModelCall | None = None
    tool_call: LoggedCall | None = None  # its `args` is None if the span does not record them
    final_text: str = ""  # the text that an outermost `agent` span returned
    is_internal: bool = False  # it has a `tool` or `internal` ancestor


def to_datetime(microseconds: int) -> datetime | None:
    return _EPOCH + timedelta(microseconds=microseconds) if microseconds else None


def to_microseconds(timestamp: datetime | None) -> int:
    return (timestamp - _EPOCH) // timedelta(microseconds=1) if timestamp else 0
