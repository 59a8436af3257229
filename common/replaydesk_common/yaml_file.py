"""Read YAML without implicit type conversion, and report errors with line numbers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_common.files import open_text
from replaydesk_common.json_values import to_list
from replaydesk_common.validation import format_validation_errors

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 60
MAX_VALUES = 1_000_000  # with aliases expanded

M = TypeVar("M", bound=BaseModel)
KeyPath = Sequence[str | int]
_KEYWORD_VALUES = {"true": True, "false": False, "null": None, "~": None, "": None}
_UNSPACED_COMMENT_PATTERN = re.compile(r" +#[^\s#]+")
_INVALID_TOKEN_NAMES = {"\t": "a tab", "\u00a0": "a no-break space", "```": "a Markdown fence"}
_NUMBER_PATTERN = re.compile(r"-?(0|[1-9]\d{0,17})(\.\d+)?")


def read_text(path: Path) -> str:
    with open_text(path, newline=None) as stream:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"{path}: file is larger than the limit of {MAX_BYTES // 2**20} MiB")
        return stream.read()


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=yaml.CSafeDumper, allow_unicode=True, sort_keys=False, width=110)


def dump_inline_yaml(data: Any) -> str:
    """Return `data` as single-line YAML in flow style."""
    return yaml.safe_dump(data, default_flow_style=True, allow_unicode=True, sort_keys=False, width=2**30).strip()


@dataclass
class YamlFile:
    path: Path
    data: Any = field(init=False)

    def __post_init__(self) -> None:
        self.data = parse_yaml(read_text(self.path), str(self.path))

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.data)
        except ValidationError as error:
            raise InputError(
                *(self.format_error(key_path, message) for key_path, message in format_validation_errors(error, model))
            ) from None

    def format_error(self, key_path: KeyPath, message: str) -> str:
        """Return `message` prefixed with the file path and the line of the deepest existing key in `key_path`."""
        node, line = yaml.compose(read_text(self.path), yaml.CBaseLoader), 0
        for part in key_path:
            if isinstance(node, yaml.MappingNode):
                entry = next(((key, value) for key, value in node.value if key.value == part), None)
            elif isinstance(node, yaml.SequenceNode) and isinstance(part, int) and part < len(node.value):
                entry = node.value[part], node.value[part]
            else:
                entry = None
            if entry:
                line, node = entry[0].start_mark.line, entry[1]
        return f"{self.path}:{line + 1}: {message}"


def parse_yaml(text: str, source: str) -> Any:
    try:
        events = yaml.parse(text, yaml.CBaseLoader)
        builder = _ValueBuilder(events, text.split("\n") if _UNSPACED_COMMENT_PATTERN.search(text) else [])
        documents = [
            builder.build_value(next(events)) for event in events if isinstance(event, yaml.DocumentStartEvent)
        ]
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = (
            ""
            if isinstance(error, _UnsupportedYamlError)
            else ". Check the indentation, and quote text that contains ': ' or ' #'"
        )
        line_text = "".join(text.split("\n")[line - 1 : line])
        hint = next(
            (
                f". The line contains {name}"
                for token, name in _INVALID_TOKEN_NAMES.items()
                if hint and token in line_text
            ),
            hint,
        )
        raise InputError(f"{source}:{line}: {error.problem}{hint}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{source}: {str(error).splitlines()[0]}") from None
    documents = [document for document in documents if document is not None]
    if len(documents) != 1:
        raise InputError(f"{source}:1: expected one YAML document, found {len(documents)}")
    return documents[0]


class _UnsupportedYamlError(yaml.MarkedYAMLError):
    def __init__(self, event: Any, problem: str) -> None:
        super().__init__(problem=problem, problem_mark=event.start_mark)


@dataclass
class _ValueBuilder:
    """Builds values from parser events, so that size and depth limits apply before a large value is allocated."""

    events: Iterator[Any]
    lines: list[str]  # empty unless the text matches _UNSPACED_COMMENT_PATTERN
    anchors: dict[str, tuple[Any, int, int]] = field(default_factory=dict)  # value, size, height
    size: int = 0
    max_depth: int = 0

    def build_value(self, event: Any, depth: int = 0) -> Any:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise _UnsupportedYamlError(
                    event, f"unknown alias *{event.anchor}. {format_suggestion(str(event.anchor), self.anchors)}"
                )
            value, size, height = self.anchors[event.anchor]
            self._enforce_limits(event, size, depth + height)
            return value
        size_before, max_depth_before, self.max_depth = self.size, self.max_depth, depth
        self._enforce_limits(event, 1 + len(getattr(event, "value", "")) // 50, depth)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else _parse_plain_scalar(event.value)
            if self.lines and not event.style:
                self._reject_truncated_scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.build_value(item, depth + 1) for item in self._iter_events_until(yaml.SequenceEndEvent)]
        else:
            value = self._build_mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.size - size_before, self.max_depth - depth
        self.max_depth = max(self.max_depth, max_depth_before)
        return value

    def _build_mapping(self, depth: int) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        merged_entries: dict[str, Any] = {}
        for key in self._iter_events_until(yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                raise _UnsupportedYamlError(key, "a mapping key must be a scalar; quote text that starts with { or [")
            if key.value in entries:
                raise _UnsupportedYamlError(key, f"duplicate key '{key.value}'")
            value = self.build_value(next(self.events), depth + 1)
            if key.value != "<<":
                entries[key.value] = value
                continue
            for mapping in to_list(value):
                if not isinstance(mapping, dict):
                    raise _UnsupportedYamlError(key, "the merge key << requires a mapping or a list of mappings")
                merged_entries = mapping | merged_entries
        return merged_entries | entries

    def _reject_truncated_scalar(self, event: Any) -> None:
        """Raise a YAML error if a comment, as in `order #1001`, would silently truncate the scalar `event`."""
        end = event.end_mark
        if comment := _UNSPACED_COMMENT_PATTERN.match("".join(self.lines[end.line : end.line + 1]), end.column):
            raise _UnsupportedYamlError(
                event, f"'{comment[0].strip()}' starts a comment. Put the value in double quotes"
            )

    def _iter_events_until(self, end_type: type) -> Iterator[Any]:
        while not isinstance(event := next(self.events), end_type):
            yield event

    def _enforce_limits(self, event: Any, size: int, depth: int) -> None:
        self.size += size
        self.max_depth = max(self.max_depth, depth)
        if depth > MAX_DEPTH:
            raise _UnsupportedYamlError(event, f"nested deeper than the limit of {MAX_DEPTH} levels")
        if self.size > MAX_VALUES:
            raise _UnsupportedYamlError(event, f"the document expands past the limit of {MAX_VALUES:,} values")


def _parse_plain_scalar(text: str) -> Any:
    """Convert an unquoted scalar to a boolean, None, a number or a string.

    `text` becomes a number only if it round-trips, so `007`, `1:30`, `38.00` and `no` remain strings.
    """
    if text in _KEYWORD_VALUES:
        return _KEYWORD_VALUES[text]
    if _NUMBER_PATTERN.fullmatch(text):
        number = float(text) if "." in text else int(text)
        return number if str(number) == text else text
    return text
