"""Matches a judge's quote against its source, ignoring Markdown, letter case, dashes, spacing and elided text."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any

import orjson

from replaydesk_common.json_values import to_text

MIN_QUOTE_BYTES = 6  # in UTF-8, so 6 Latin, 3 Cyrillic or 2 Chinese characters
_QUOTE_TRANSLATION = str.maketrans("‘’“”", "''\"\"")
_ELLIPSIS = re.compile(r"\.\s?\.\s?\.+")
_IGNORED_CHARACTERS = r"[\s*_`~#>|\\\[\]()•\u2010-\u2015\u2212-]+"
_IGNORED = re.compile(rf"(?<=\d)({_IGNORED_CHARACTERS})(?=\d)|{_IGNORED_CHARACTERS}")
_UNRENDERED_MARKDOWN = re.compile(r"(?<=\])\([^()\s]*\)|^[ \t]*(?:\d+[.)]|\+)(?= )", re.MULTILINE)


def contains_quote(source: Any, quote: str, min_bytes: int = 0) -> bool:
    """Return whether `quote` is part of a value in `source`, or JSON spanning a key and its value.

    The fragments between ellipses must occur in order in one value. The longest must have `min_bytes` bytes, unless
    it is the whole value. A key alone is not evidence.
    """
    fragments = _split_fragments(quote)
    if not any(unicodedata.category(character)[0] in "LNS" for character in "".join(fragments)):
        return False
    texts = [*_iter_leaf_texts(source), *([to_text(source)] if re.search(r'":.*\w', quote) else [])]
    if max(len(fragment.encode()) for fragment in fragments) < min_bytes:
        return any(fragments == _split_fragments(text) for text in texts)
    return any(_contains_in_order("...".join(_split_fragments(text)), fragments) for text in texts)


def _split_fragments(text: str) -> list[str]:
    """Return the normalized parts of `text` between ellipses. A separator between digits is kept: 3-5 is not 35."""
    parts = _ELLIPSIS.split(unicodedata.normalize("NFKC", text).translate(_QUOTE_TRANSLATION).casefold())
    return [fragment for part in parts if (fragment := _IGNORED.sub(lambda match: " " if match[1] else "", part))]


def _contains_in_order(text: str, fragments: list[str]) -> bool:
    offset = 0
    for fragment in fragments:
        if (index := text.find(fragment, offset)) < 0:
            return False
        offset = index + len(fragment)
    return True


def _iter_leaf_texts(value: Any) -> Iterator[str]:
    """Yield each leaf of `value` as plain text, without link targets and list numbers, and as the judge's JSON."""
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _iter_leaf_texts(item)
    else:
        text = to_text(value)
        yield from (text, _UNRENDERED_MARKDOWN.sub("", text), orjson.dumps(value).decode())
