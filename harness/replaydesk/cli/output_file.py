"""The format and the destination of a command's output."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import TextIOWrapper
from pathlib import Path
from typing import Annotated, TextIO

from typer import Option

from replaydesk_common.errors import InputError

OutputFile = Annotated[
    Path | None, Option(metavar="FILE", help="Write to this file; its suffix can select the format.")
]
FORMAT_BY_SUFFIX = {
    ".json": "json",
    ".jsonl": "jsonl",
    ".csv": "csv",
    ".xml": "junit",
    ".md": "markdown",
    ".html": "html",
}


def resolve_format(name: str | None, out: Path | None, as_json: bool, supported: Sequence[str]) -> str | None:
    """Return the format of the file `out`, or of standard output if `out` is None. None means terminal text."""
    if not out:
        if as_json and name not in (None, "json"):
            raise InputError(f"--json and --format {name} both write to standard output. Give --out FILE.")
        if name == "html":
            raise InputError("--format html needs --out FILE.")
        return "json" if as_json else name
    reject_run_file(out)
    if (name := name or FORMAT_BY_SUFFIX.get(out.suffix.lower())) not in supported:
        raise InputError(f"--out {out}: give --format, one of {', '.join(supported)}.")
    return name


def reject_run_file(out: Path) -> None:
    from replaydesk.store.judge_cache import is_run_file

    if is_run_file(out.resolve()):
        raise InputError(f"{out} would overwrite a file of the run in that directory.")


@contextmanager
def open_output(out: Path | None, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open `out` for writing, or wrap standard output if `out` is None."""
    if out:
        reject_run_file(out)
        out.parent.mkdir(parents=True, exist_ok=True)
        with out.open("w", encoding=encoding, newline="") as file:
            yield file
        return
    stream = TextIOWrapper(sys.stdout.buffer, "utf-8", newline="")
    try:
        yield stream
    finally:
        stream.detach()
