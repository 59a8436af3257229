"""Separates a model's final text and tool names from the reasoning and template tokens that a server left in them."""

import json
import re
from collections.abc import Iterator
from typing import Any

import orjson

_REASONING_TAGS = r"think|thinking|thought|reasoning|seed:think"
_REASONING_START = re.compile(rf"<(?:{_REASONING_TAGS})>|\[THINK\]|<\|channel\|>(?:analysis|commentary)")
_REASONING_END = re.compile(rf"</(?:{_REASONING_TAGS})>|\[/THINK\]|<\|channel\|>final<\|message\|>")
_TOOL_NAME = re.compile(r"(?:\s|<[^<>]*>|\[[A-Z_]+\]|to=|functions[./]|default_api[.:])*([\w.-]+)(?![\w.-]| +\w)")
_TOOL_CALL_START = re.compile(r"<tool_call>|\[TOOL_CALLS\]|<function=|<\|python_tag\|>|<\|channel\|>\w+ to=")
_NAME_IN_TOOL_CALL = re.compile(r"""(?:"name"\s*:\s*"|<function=|to=functions\.|\[TOOL_CALLS\])([\w.-]+)""")


def remove_reasoning(text: str) -> str:
    """Return `text` without `<think>` blocks and their equivalents.

    A block has no start tag if the chat template supplied it, and no end tag if the output was truncated.
    JSON output is returned unchanged, since it may quote such tags.
    """
    if "<" not in text and "THINK]" not in text:
        return text
    answer_parts, position = [], 0
    while not text[position : position + 20].lstrip().startswith(("{", "```")):
        end = _REASONING_END.search(text, position)
        start = _REASONING_START.search(text, position, end.start() if end else len(text))
        if not (start or end):
            break
        answer_parts.append(text[position : start.start()] if start else "")
        position = end.end() if end else len(text)
    return "".join([*answer_parts, text[position:]]).strip() if position else text


def normalize_tool_name(name: str) -> str:
    """Return `name` without template tokens: `functions.refund<|channel|>commentary` becomes `refund`."""
    match = None if name.isidentifier() else _TOOL_NAME.match(name)
    return match[1] if match else name


def has_unparsed_tool_call(text: str) -> bool:
    """Return whether `text` has the markup of a tool call, which the server therefore failed to parse."""
    return _TOOL_CALL_START.search(text) is not None


def iter_attempted_calls(generation: str) -> Iterator[tuple[str, Any]]:
    """Yield the name and arguments of each call in `generation`, raw output that the server did not accept.

    Arguments that are not valid JSON are yielded as text, and end the iteration.
    """
    position = 0
    while match := _NAME_IN_TOOL_CALL.search(generation, position):
        try:
            arguments, position = _decode_next_object(generation, match.end())
        except (ValueError, RecursionError):
            arguments, position = generation[match.end() :], len(generation)
        yield normalize_tool_name(match[1]), arguments


def _decode_next_object(text: str, position: int) -> tuple[Any, int]:
    """Return the first JSON object after `position` and its end. orjson rejects values that cannot be stored."""
    start = text.index("{", position)
    _, end = json.JSONDecoder().raw_decode(text, start)
    return orjson.loads(text[start:end]), end
