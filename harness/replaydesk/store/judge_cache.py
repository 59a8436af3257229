"""Caches the judge responses of `calibrate` and `rank`, so that no request is billed twice.

Each command has its own files, which users delete or move to discard its cache. The judgments of a grading are in
the run's database instead, because they are committed with their verdict.
"""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import ClassVar

from replaydesk.records.judgment import Judgment
from replaydesk.records.usage import UsageOwner
from replaydesk.store.codec import decode_record, encode_record
from replaydesk.store.database import hold_writer_lock, open_database, use_write_ahead_log
from replaydesk.store.ledger import LEDGER_FILENAME, LedgerCommand, LedgerEntry, append_ledger_entry
from replaydesk.store.preferences import Preference, append_preference, read_preferences, require_standard_header
from replaydesk.store.run import DATABASE_FILENAME
from replaydesk_billing import Call

CALIBRATION_FILENAME = "calibration.sqlite"
PREFERENCES_PREFIX = "judgments"
REUSABLE_ROUND = 0  # the round of a judgment that is cached permanently; stability rounds start at 1


def is_run_file(path: Path) -> bool:
    """Return whether `path` names a file that a run stores: its database, its ledger or its judge response cache."""
    prefixes = (DATABASE_FILENAME, LEDGER_FILENAME, CALIBRATION_FILENAME, f"{PREFERENCES_PREFIX}-")
    return path.name.startswith(prefixes) and path.with_name(DATABASE_FILENAME).exists()


class JudgeResponseStore(ExitStack):
    """The cached responses of one command in `directory`.

    Reading creates no file; call `acquire_lock` before writing.
    """

    command: ClassVar[LedgerCommand]
    lock_filename: ClassVar[str]

    def __init__(self, directory: Path) -> None:
        super().__init__()
        self.directory = directory

    def acquire_lock(self) -> None:
        """Exclude other writers until the store is closed. Two writers would both send each uncached request."""
        self.directory.mkdir(parents=True, exist_ok=True)
        self.enter_context(hold_writer_lock(self.directory / self.lock_filename))

    def record_call(self, judge: UsageOwner, call: Call) -> None:
        """Append `call` to the run's ledger. The directory of the bundled examples is not a run and has no ledger."""
        if (self.directory / DATABASE_FILENAME).exists():
            append_ledger_entry(self.directory, LedgerEntry(self.command, judge.name, [call]))


class CalibrationStore(JudgeResponseStore):
    """Judgments in a SQLite database, by cache key and round."""

    command = "calibrate"
    lock_filename = f"{CALIBRATION_FILENAME}.lock"

    def acquire_lock(self) -> None:
        super().acquire_lock()
        self.enter_context(use_write_ahead_log(self._db))

    def load_judgment(self, key: str, round_number: int) -> Judgment | None:
        """Return the judgment for `key` and `round_number`, or None if it is missing or invalid."""
        if not (self.directory / CALIBRATION_FILENAME).exists():
            return None
        query = "SELECT body FROM answers WHERE question = ? AND round = ?"
        row = self._db.execute(query, [key, round_number]).fetchone()
        return judgment if row and not (judgment := decode_record(Judgment, row[0])).problem else None

    def save_judgment(self, key: str, round_number: int, judgment: Judgment) -> None:
        with self._db:
            row = key, round_number, encode_record(judgment)
            self._db.execute("INSERT OR REPLACE INTO answers VALUES (?, ?, ?)", row)

    def delete_stability_rounds(self, keys: Iterable[str]) -> None:
        with self._db:
            rows = ((key, REUSABLE_ROUND) for key in keys)
            self._db.executemany("DELETE FROM answers WHERE question = ? AND round != ?", rows)

    @cached_property
    def _db(self) -> sqlite3.Connection:
        connection = self.enter_context(closing(open_database(self.directory / CALIBRATION_FILENAME)))
        columns = "question TEXT, round INTEGER, body BLOB, PRIMARY KEY (question, round)"
        connection.execute(f"CREATE TABLE IF NOT EXISTS answers ({columns})")
        return connection


class PreferenceStore(JudgeResponseStore):
    """Pairwise judgments in one CSV file for each judge and version."""

    command = "rank"
    lock_filename = f"{PREFERENCES_PREFIX}.lock"

    def get_csv_path(self, judge: str, version: str) -> Path:
        return self.directory / f"{PREFERENCES_PREFIX}-{re.sub(r'[^A-Za-z0-9]+', '-', judge)[:40]}-{version}.csv"

    def iter_preferences(self, judge: str, version: str) -> Iterator[Preference]:
        """Yield the preferences of `judge` at `version`. Raise InputError if the file's header was modified."""
        if (path := self.get_csv_path(judge, version)).exists():
            require_standard_header(path)
            yield from read_preferences(path)

    def save_preference(self, preference: Preference) -> None:
        append_preference(self.get_csv_path(preference.judge, preference.version), preference)
