"""The output protocol for reports, and its Markdown implementation."""

import re
from collections.abc import Iterable, Sequence
from typing import Protocol, TextIO

from replaydesk.report.terminal import replace_control_characters

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~$!#]")
_BLOCK_MARKER = re.compile(r"^(\d*)([-+=]|[.)](?= ))")
_LINKS = re.compile(r"@|\\#|:(?=//)|(?<=www)(?=\.)", re.IGNORECASE)
WORD_JOINER = "\u2060"


class ReportWriter(Protocol):
    def write_line(self, text: str = "", style: str = "", indent: int = 0) -> None: ...

    def write_heading(self, text: str) -> None: ...

    def write_table(self, header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None: ...


class MarkdownWriter:
    """Writes indented lines as list items, and escapes all text so that it forms no markup, link or mention."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self._in_list = stream, False

    def write_line(self, text: str = "", style: str = "", indent: int = 0) -> None:
        text = _BLOCK_MARKER.sub(r"\1\\\2", _escape_markdown(text))
        if text and indent:
            self._stream.write(f"- {text}\n")
            self._in_list = True
        elif text:
            self._write_block(f"**{text}**" if "bold" in style else text)

    def write_heading(self, text: str) -> None:
        self._write_block(f"### {_escape_markdown(text)}")

    def write_table(self, header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
        delimiter_row = [":--" if index < left else "--:" for index in range(len(header))]
        lines = [map(_escape_markdown, header), delimiter_row, *(map(_escape_markdown, row) for row in rows)]
        self._write_block("\n".join(f"| {' | '.join(cells)} |" for cells in lines))

    def _write_block(self, text: str) -> None:
        self._stream.write(f"\n{text}\n\n" if self._in_list else f"{text}\n\n")
        self._in_list = False


def _escape_markdown(text: object) -> str:
    # GitHub autolinks URLs and @mentions even when they are escaped, unless they contain U+2060 WORD JOINER.
    return _LINKS.sub(
        rf"\g<0>{WORD_JOINER}", _MARKUP.sub(r"\\\g<0>", " ".join(replace_control_characters(text).split()))
    )
