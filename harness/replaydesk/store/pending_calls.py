"""Stores each model call as its response arrives, until the trace or judgment that contains it is committed."""

import sqlite3
from collections.abc import Iterable

import orjson

from replaydesk.records.usage import UsageOwner
from replaydesk.store.codec import decode_record, encode_record
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json


class PendingCalls:
    """The rows of `pending_calls` that one job wrote. A row that is never deleted still counts as spend."""

    def __init__(self, database: sqlite3.Connection, attempt_id: int) -> None:
        self._db, self._attempt_id = database, attempt_id
        self._calls: dict[int, Call] = {}  # by row id
        self._claimed_ids: set[int] = set()  # the rows whose batch response the job has used

    def save_call(self, owner: UsageOwner, call: Call) -> None:
        with self._db:
            row = self._attempt_id, *owner, encode_record(call)
            cursor = self._db.execute("INSERT INTO pending_calls VALUES (NULL, ?, ?, ?, ?, NULL, NULL)", row)
        self._calls[cursor.lastrowid or 0] = call

    @property
    def has_responses(self) -> bool:
        """Whether the attempt has a stored batch response."""
        query = "SELECT 1 FROM pending_calls WHERE attempt = ? AND response IS NOT NULL"
        return self._db.execute(query, [self._attempt_id]).fetchone() is not None

    def claim_response(self, owner: UsageOwner, digest: str) -> tuple[Json, Call] | None:
        """Return the oldest unused batch response to the request with `digest`, and make its call the job's own."""
        query = """SELECT id, response, body FROM pending_calls
            WHERE attempt = ? AND response IS NOT NULL AND role = ? AND name = ? AND request = ? ORDER BY id"""
        for row_id, response, body in self._db.execute(query, [self._attempt_id, *owner, digest]).fetchall():
            if row_id not in self._claimed_ids:
                self._claimed_ids.add(row_id)
                self._calls[row_id] = decode_record(Call, body)
                return orjson.loads(response), self._calls[row_id]
        return None

    def delete_calls(self, calls: Iterable[Call]) -> None:
        """Delete one row for each of `calls`. Call this in the transaction that stores them elsewhere."""
        for call in calls:
            # A call from a Ray worker is a copy, so identity is only the fast path.
            row_ids = (row_id for row_id, pending in self._calls.items() if pending is call or pending == call)
            if row_id := next(row_ids, None):
                del self._calls[row_id]
                self._db.execute("DELETE FROM pending_calls WHERE id = ?", [row_id])
                self._claimed_ids.discard(row_id)  # SQLite may reuse the id

    def discard_responses(self) -> None:
        """Drop the claimed responses that no stored record contains, so that no resume replays an unusable one."""
        for row_id in self._claimed_ids:
            self._db.execute("UPDATE pending_calls SET response = NULL WHERE id = ?", [row_id])
