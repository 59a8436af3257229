"""Stream the values of a JSON document, a JSON array or a JSON Lines file, each with its location."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO

import ijson  # type: ignore[import-untyped]
import orjson

from replaydesk_common.errors import InputError
from replaydesk_common.files import open_binary, open_text
from replaydesk_common.json_values import MAX_JSON_DEPTH, exceeds_max_depth
from replaydesk_common.text import is_json
from replaydesk_common.workbooks import is_workbook

MAX_RECORD_BYTES = 64 * 2**20

_BOM = b"\xef\xbb\xbf"
_TOO_LARGE = f"a record exceeds the limit of {MAX_RECORD_BYTES >> 20} MiB. Use a JSON array or JSON Lines."
_TOO_DEEP = f"the JSON is nested deeper than the limit of {MAX_JSON_DEPTH} levels."
_DEEP_VALUE = object()


@dataclass(slots=True)
class Record:
    location: str
    value: Any


@dataclass(slots=True)
class RecordError:
    """A record that was skipped without aborting the read."""

    location: str
    cause: str

    def __str__(self) -> str:
        return f"{self.location}: {self.cause}"


def read_records(path: Path) -> Iterator[Record | RecordError]:
    """Yield the records in `path`: the items of a top-level array, or else each top-level value.

    The format is detected from the content, not the file extension. Raise InputError if the content is not JSON.
    """
    if is_workbook(path):
        raise InputError(f"{path}: this is a workbook, not JSON. For a table of messages, use --from csv.")
    with open_text(path) as text:
        if path.is_fifo() or path.is_char_device():
            raise InputError(f"{path}: a pipe cannot be read twice. Save it to a file first.")
        prefix = text.read(4096).lstrip()
        if not prefix:
            raise InputError(f"{path}: the file is empty.")
    with open_binary(path) as stream:
        start = len(_BOM) if stream.read(len(_BOM)) == _BOM else 0
        stream.seek(start)
        is_json_lines = _is_json_lines(stream)
        stream.seek(start)
        if is_json_lines:
            yield from _iter_line_records(path, stream)
        elif prefix[0] not in "[{":
            raise InputError(f"{path}: not JSON or JSON Lines. It starts with {prefix[:40]!r}.")
        elif prefix[0] == "{" and path.stat().st_size > MAX_RECORD_BYTES:
            raise InputError(f"{path}: {_TOO_LARGE}")
        else:
            yield from _iter_document_records(path, stream, is_list=prefix[0] == "[")


def _is_json_lines(stream: BinaryIO) -> bool:
    """Return whether one of the first three lines of `stream` is a complete top-level JSON value."""
    chunks = iter(lambda: stream.readline(MAX_RECORD_BYTES // 4), b"")
    lines = list(islice(filter(None, map(bytes.rstrip, chunks)), 4))
    # Inside an enclosing value, a line of valid JSON is followed by a comma or a closing bracket.
    return len(lines) > 1 and any(
        line[:1] + line[-1:] in (b"{}", b"[]") and next_line.lstrip()[:1] not in (b",", b"]", b"}") and is_json(line)
        for line, next_line in zip(lines[:3], [*lines[1:], b""], strict=False)
    )


def _iter_line_records(path: Path, stream: BinaryIO) -> Iterator[Record | RecordError]:
    file_name = str(path)
    for line_number, line in enumerate(iter(partial(stream.readline, MAX_RECORD_BYTES + 1), b""), 1):
        location = f"{file_name}:{line_number}"
        if len(line) > MAX_RECORD_BYTES:
            raise InputError(f"{location}: {_TOO_LARGE}")
        if line.isspace():
            continue
        try:
            value = orjson.loads(line.removeprefix(_BOM))
        except orjson.JSONDecodeError as error:
            yield RecordError(location, f"not valid JSON: {error.msg}.")
        else:
            is_too_deep = (
                len(line) > 2 * MAX_JSON_DEPTH
                and line.count(b"[") + line.count(b"{") > MAX_JSON_DEPTH
                and exceeds_max_depth(value)
            )
            yield RecordError(location, _TOO_DEEP) if is_too_deep else Record(location, value)


def _iter_document_records(path: Path, stream: BinaryIO, is_list: bool) -> Iterator[Record | RecordError]:
    value_count, reader = 0, _BoundedReader(path, stream)
    try:
        for value in _iter_values(ijson.basic_parse(reader, use_float=True, multiple_values=True)):
            location = f"{path}[{value_count}]" if is_list or value_count else str(path)
            yield RecordError(location, _TOO_DEEP) if value is _DEEP_VALUE else Record(location, value)
            value_count, reader.byte_count = value_count + 1, 0
    except (ijson.JSONError, UnicodeDecodeError) as error:
        # Keep only the first line of the parser's message: the rest quotes the file, which may be confidential.
        detail = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else str(error)
        cause = f"not valid JSON: {detail.splitlines()[0].rstrip('.')}."
        if not value_count:
            raise InputError(f"{path}: {cause}") from None
        yield RecordError(f"{path}[{value_count}]", f"{cause} The rest of the file was not parsed.")


@dataclass
class _BoundedReader:
    """A stream that raises InputError after MAX_RECORD_BYTES, unless `byte_count` is reset between records."""

    path: Path
    stream: BinaryIO
    byte_count: int = 0

    def read(self, size: int) -> bytes:
        if self.byte_count > MAX_RECORD_BYTES:
            raise InputError(f"{self.path}: {_TOO_LARGE}")
        self.byte_count += size
        return self.stream.read(size)


def _iter_values(events: Iterator[tuple[str, Any]]) -> Iterator[Any]:
    """Yield the items of each top-level array in the parser's `events`, and each other top-level value.

    `ijson.items` is not used, because its memory grows with the square of the nesting depth.
    """
    is_in_array = False
    for event, value in events:
        if event == ("end_array" if is_in_array else "start_array"):
            is_in_array = not is_in_array
        elif event in ("start_map", "start_array"):
            yield _build_container(events, {} if event == "start_map" else [])
        else:
            yield value


def _build_container(events: Iterator[tuple[str, Any]], root: Any) -> Any:
    """Fill and return `root` from `events`, or skip to its end and return _DEEP_VALUE if it is nested too deeply."""
    parents, container, key = list[Any](), root, None
    for event, value in events:
        if event == "map_key":
            key = value
        elif event == "end_map" or event == "end_array":
            if not parents:
                return root
            container = parents.pop()
        else:
            is_container = event == "start_map" or event == "start_array"
            if is_container:
                value = {} if event == "start_map" else []
            if type(container) is dict:
                container[key] = value
            else:
                container.append(value)
            if is_container:
                parents.append(container)
                container = value
                if len(parents) == MAX_JSON_DEPTH:
                    break
    depth = len(parents) + 1
    for event, _ in events:
        if not (depth := depth + event.startswith("start") - event.startswith("end")):
            break
    return _DEEP_VALUE
