"""The log of the model calls of `rank` and `calibrate`, which belong to no grading. `cost` reads it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from replaydesk.store.codec import decode_record, encode_record
from replaydesk_billing import Call
from replaydesk_common.errors import InputError

LEDGER_FILENAME = "spend.jsonl"
LedgerCommand = Literal["rank", "calibrate"]


@dataclass(slots=True)
class LedgerEntry:
    """One model call, whether or not its response was valid. Format 1 has all the calls for one judgment."""

    command: LedgerCommand
    judge: str
    calls: list[Call]


def append_ledger_entry(directory: Path, entry: LedgerEntry) -> None:
    """Append `entry` in one unbuffered write, so that concurrent commands do not interleave their lines."""
    with (directory / LEDGER_FILENAME).open("ab", buffering=0) as stream:
        stream.write(encode_record(entry) + b"\n")


def read_ledger(directory: Path) -> Iterator[LedgerEntry]:
    if not (path := directory / LEDGER_FILENAME).exists():
        return
    with path.open("rb") as stream:
        for line_number, line in enumerate(stream, 1):
            try:
                yield decode_record(LedgerEntry, line)
            except ValidationError:
                raise InputError(f"{path}:{line_number}: invalid ledger entry. Restore or delete the line.") from None
