"""Stores each batch before it is sent, and its responses as they are collected."""

import sqlite3
from collections.abc import Iterable

import orjson

from replaydesk.records.batch import Batch, BatchEntry
from replaydesk.store.codec import decode_record, encode_record
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json

BatchResponse = tuple[BatchEntry, Call, Json | None]  # the body is None if the provider no longer has it


def load_batches(database: sqlite3.Connection) -> list[Batch]:
    return [decode_record(Batch, body) for (body,) in database.execute("SELECT body FROM batches")]


def save_batch(database: sqlite3.Connection, batch: Batch, responses: Iterable[BatchResponse]) -> None:
    """Store `batch`, and each of `responses` as a pending call, in one transaction that survives a power failure."""
    rows = (
        (
            entry.attempt_id,
            *batch.owner,
            encode_record(call),
            entry.digest,
            None if data is None else orjson.dumps(data),
        )
        for entry, call, data in responses
    )
    database.execute("PRAGMA synchronous = FULL")
    try:
        with database:
            database.execute("INSERT OR REPLACE INTO batches VALUES (?, ?)", [batch.token, encode_record(batch)])
            database.executemany("INSERT INTO pending_calls VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)
    finally:
        database.execute("PRAGMA synchronous = NORMAL")
