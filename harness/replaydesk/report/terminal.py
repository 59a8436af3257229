"""Terminal output. Text is printed literally, with no markup parsing and no control characters."""

import re
import sys
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

PIPE_WIDTH = 160
MIN_COLUMN_WIDTH = 12
STYLES = {"pass": "green", "passed": "green", "fail": "red", "failed": "red", "fatal": "bold red", "partial": "yellow"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def replace_control_characters(text: object) -> str:
    return _CONTROL.sub("\ufffd", str(text).replace("\r\n", "\n"))


class StyledLine(NamedTuple):
    text: str
    style: str = ""
    indent: int = 0


class Terminal:
    """A ReportWriter for stdout. Its methods import rich on first use, so that `--json` output starts without it."""

    def __init__(self) -> None:
        from rich.console import Console

        self._console = Console(highlight=False, width=None if sys.stdout.isatty() else PIPE_WIDTH)

    def write_line(self, text: str = "", style: str = "", indent: int = 0) -> None:
        """Wrap and print `text`. Every line gets `indent`, so that untrusted text cannot imitate a report line."""
        from rich.text import Text

        for row in Text(replace_control_characters(text), style).wrap(self._console, self._console.width - indent):
            row.rstrip()
            self._console.print(Text(" " * indent if row else "") + row, soft_wrap=True)

    def write_unwrapped(self, text: str) -> None:
        """Print `text` without wrapping, so that it can be copied."""
        from rich.text import Text

        self._console.print(Text(replace_control_characters(text)), soft_wrap=True)

    def write_heading(self, text: str) -> None:
        self.write_line()
        self.write_line(text, "bold")

    def write_table(
        self, header: Sequence[str], rows: Iterable[Sequence[object]], left: int = 1, indent: int = 0
    ) -> None:
        """Print a table whose first `left` columns are left-aligned and whose other columns are right-aligned."""
        from rich import box
        from rich.padding import Padding
        from rich.table import Table
        from rich.text import Text

        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for index, title in enumerate(header):
            table.add_column(
                Text(replace_control_characters(title)), justify="left" if index < left else "right", overflow="fold"
            )
        for row in rows:
            table.add_row(*(Text(replace_control_characters(cell)) for cell in row))
        self._console.print(Padding(table, (0, 0, 0, indent), expand=False))

    def write_columns(self, left: Sequence[StyledLine], right: Sequence[StyledLine], symbol: str = "│") -> None:
        """Wrap and print two columns of equal width, with `symbol` between their first rows."""
        from rich.text import Text

        width = max((self._console.width - 3) // 2, MIN_COLUMN_WIDTH)
        columns = (
            [
                Text(" " * line.indent) + row
                for line in lines
                for row in Text(replace_control_characters(line.text), line.style).wrap(
                    self._console, width - line.indent
                )
            ]
            for lines in (left, right)
        )
        for index, (left_row, right_row) in enumerate(zip_longest(*columns, fillvalue=Text())):
            row = Text.assemble(left_row, " " * (width - left_row.cell_len), f" {'│' if index else symbol} ", right_row)
            row.rstrip()
            self._console.print(row, soft_wrap=True)

    def write_next_steps(self, *steps: tuple[str, str]) -> None:
        """Print suggested commands. Each of `steps` is a (command, purpose) pair."""
        from rich.text import Text

        self.write_heading("Next")
        for command, purpose in steps:
            self._console.print(
                Text(f"  {replace_control_characters(command)}") + Text(f"  # {purpose}", "dim"), soft_wrap=True
            )
