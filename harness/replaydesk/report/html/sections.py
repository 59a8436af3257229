"""Collect the sections that `report` and `compare` print, so that the page reuses their text and tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field


@dataclass
class TextBlock:
    text: str
    style: str
    indent: int


@dataclass
class TableBlock:
    header: Sequence[str]
    rows: list[Sequence[object]]
    left: int


@dataclass
class Section:
    title: str
    blocks: list[TextBlock | TableBlock] = field(default_factory=list)


class SectionCollector:
    """A `ReportWriter` that groups the written blocks by heading."""

    def __init__(self) -> None:
        self.preamble = Section("")
        self.sections: list[Section] = []
        self._current_section = self.preamble

    def write_line(self, text: str = "", style: str = "", indent: int = 0) -> None:
        if text:
            self._current_section.blocks.append(TextBlock(text, style, indent))

    def write_heading(self, text: str) -> None:
        self._current_section = Section(text)
        self.sections.append(self._current_section)

    def write_table(self, header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1) -> None:
        self._current_section.blocks.append(TableBlock(header, list(rows), left))
