"""The path of the `replaydesk` command, and the table printer that every benchmark uses."""

import sys
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path

REPLAYDESK = Path(sys.executable).with_name("replaydesk")


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print a Markdown table, flushing each row as soon as `rows` yields it."""
    for row in chain([header, ["---"] * len(header)], rows):
        print(f"| {' | '.join(row)} |", flush=True)
