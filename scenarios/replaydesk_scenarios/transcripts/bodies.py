"""Extract the text of a message body, without HTML markup or quoted earlier messages."""

import re
from collections import Counter
from collections.abc import Iterable

MAX_QUOTE_SCAN_CHARACTERS = 100_000  # a longer message is returned unchanged
MAX_HTML_DEPTH = 1_000  # the parser's time grows with the square of the depth

_TAG = re.compile(r"<(/?)([a-zA-Z][^\s/<>]*)")
# Void elements, and those that the next sibling closes implicitly.
_UNNESTED_TAGS = frozenset("area br col dd dt hr img input li link meta option p td th tr wbr".split())  # noqa: SIM905
_BLOCK_TAGS = {"br", "p", "div", "li", "tr", "blockquote", "pre", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_LINE_BREAK_SENTINEL = "\ue000"  # marks rendered line breaks, as opposed to newlines in the HTML source
_QUOTE_PREFILTER = re.compile(r"(:|---|___|>)\s*\n")
_QUOTE_HEADER = re.compile(r"(from|to|cc|sent|date|subject):|.*\d.*:$|[-_]{3}", re.IGNORECASE)


def convert_html_to_text(html: str) -> str:
    from selectolax.lexbor import LexborHTMLParser

    if "<" not in html and "&" not in html:
        return html
    _require_bounded_depth(html)
    tree = LexborHTMLParser(html)
    tree.strip_tags(["head", "style", "script"])
    for node in list(tree.root.traverse()) if tree.root else ():  # twice as fast as a CSS selector
        if node.tag in ("td", "img"):
            node.insert_after(" [image] " if node.tag == "img" else " ")
        elif node.tag in _BLOCK_TAGS:
            node.insert_before(_LINE_BREAK_SENTINEL)
            node.insert_after(_LINE_BREAK_SENTINEL)
    return "\n".join(filter(None, (" ".join(line.split()) for line in tree.text().split(_LINE_BREAK_SENTINEL))))


def _require_bounded_depth(html: str) -> None:
    """Raise ValueError if `html` has more than MAX_HTML_DEPTH elements open at once."""
    if html.count("<") <= MAX_HTML_DEPTH:
        return
    open_counts, depth = Counter[str](), 0
    for is_end_tag, name in _TAG.findall(html.lower()):
        if name not in _UNNESTED_TAGS and (open_counts[name] or not is_end_tag):
            open_counts[name] += (change := -1 if is_end_tag else 1)
            if (depth := depth + change) > MAX_HTML_DEPTH:
                raise ValueError(f"the HTML body is nested deeper than the limit of {MAX_HTML_DEPTH:,} elements.")


class MessageHistory:
    """The earlier messages of a ticket. They are indexed only when a later message has a quote, and each only once."""

    def __init__(self, messages: Iterable[str] = ()) -> None:
        self.messages = list(messages)
        self._indexed_count, self._text, self._lines = 0, "", set[str]()

    def contains_line(self, line: str) -> bool:
        if new_messages := self.messages[self._indexed_count :]:
            self._text += "".join(f" {word}" for message in new_messages for word in message.split())
            self._lines.update(_normalize_line(item) for message in new_messages for item in message.splitlines())
            self._indexed_count = len(self.messages)
        # A short line such as "yes" is a substring of almost any text, so it must equal a whole line.
        return bool(normalized := _normalize_line(line)) and (
            normalized in self._lines or (len(normalized) > 20 and normalized in self._text)
        )


def strip_quoted_history(text: str, history: MessageHistory) -> str:
    """Remove quoted lines of `text` that repeat `history`. Keep inline replies and forwarded mail."""
    if not history.messages or len(text) > MAX_QUOTE_SCAN_CHARACTERS or not _QUOTE_PREFILTER.search(text):
        return text
    from quotequail import quote  # type: ignore[import-untyped]

    parts = quote(text, limit=text.count("\n") + 2, quote_intro_line=True)
    if len(parts) == 1:
        return text
    reply, quoted_lines = parts[0][1], parts[1][1].splitlines()
    if not any(map(history.contains_line, quoted_lines)):
        return text
    new_lines = [
        line
        for line in quoted_lines[1:]
        if _normalize_line(line) and not (line[0] == ">" or history.contains_line(line) or _is_header(line))
    ]
    return "\n".join([reply.rstrip(), *new_lines]).strip()


def _normalize_line(line: str) -> str:
    return " ".join(line.lstrip("> ").split())


def _is_header(line: str) -> bool:
    return line.strip() == "wrote:" or (len(line) < 200 and bool(_QUOTE_HEADER.match(line.strip())))
