"""Streaming JSON output."""

import sys
from collections.abc import Iterator
from decimal import Decimal
from typing import Any, BinaryIO

import orjson

from replaydesk_common.json_paths import Json


def encode_json(value: Any) -> bytes:
    return orjson.dumps(value, default=_convert_to_json_value)


def write_json(fields: Json, stream: BinaryIO | None = None) -> None:
    """Write `fields` as one JSON object. An iterator value is streamed, and never held in memory."""
    sys.stdout.flush()
    stream = stream or sys.stdout.buffer
    stream.write(b"{")
    for field_index, (name, value) in enumerate(fields.items()):
        stream.write(b"%s\n %s: " % (b"," if field_index else b"", encode_json(name)))
        if isinstance(value, Iterator | list):
            stream.write(b"[")
            for index, item in enumerate(value):
                stream.write(b"%s\n  %s" % (b"," if index else b"", encode_json(item)))
            stream.write(b"]")
        else:
            stream.write(encode_json(value))
    stream.write(b"\n}\n")
    stream.flush()


def _convert_to_json_value(value: Any) -> Any:
    if isinstance(value, Decimal):
        return f"{value:f}"
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return value._asdict()
    return value.model_dump(mode="json")
