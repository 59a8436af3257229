"""SQLite connections, journal modes and writer locks. All SQL in this package must run on SQLite 3.31."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from replaydesk_common.errors import InputError

BUSY_TIMEOUT_SECONDS = 30
GROUP_COMMIT_INTERVAL_SECONDS = 0.1


def open_database(path: Path) -> sqlite3.Connection:
    """Connect to `path`, which may be in a read-only directory.

    SQLite cannot open a WAL-mode database where it cannot create the `-wal` and `-shm` files. Without a `-wal` file,
    the main file contains every commit, so it is opened as immutable.
    """
    connection = sqlite3.connect(path, timeout=BUSY_TIMEOUT_SECONDS, check_same_thread=False)
    try:
        connection.execute("PRAGMA user_version").fetchall()
    except sqlite3.DatabaseError as error:
        connection.close()
        if not error.sqlite_errorname.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY")):
            raise
        if Path(f"{path}-wal").exists():
            raise InputError(
                f"{path}: cannot recover the write-ahead log {path.name}-wal in a read-only directory. "
                "Copy the directory to a writable location."
            ) from None
        return sqlite3.connect(f"{path.resolve().as_uri()}?immutable=1", uri=True, check_same_thread=False)
    return connection


class GroupCommit:
    """A reusable transaction block that commits at most once in GROUP_COMMIT_INTERVAL_SECONDS.

    An exception rolls back every block since the last commit. The owner must commit after the last block.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection, self._next_commit_time = connection, 0.0

    def __enter__(self) -> None:
        pass

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        if error_type:
            self._connection.rollback()
        elif time.monotonic() >= self._next_commit_time:
            self._connection.commit()
            self._next_commit_time = time.monotonic() + GROUP_COMMIT_INTERVAL_SECONDS


@contextmanager
def use_write_ahead_log(connection: sqlite3.Connection) -> Iterator[None]:
    """Put `connection` in WAL mode within the block, so that commits are cheap and readers do not block them.

    On exit, restore the rollback journal, which any SQLite client can read from a read-only directory. The database
    stays in WAL mode if another connection is open.
    """
    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        with suppress(sqlite3.OperationalError):
            connection.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = DELETE")


@contextmanager
def hold_writer_lock(path: Path) -> Iterator[None]:
    """Hold the lock file `path` within the block. Raise InputError if it is already held or cannot be created."""
    lock = FileLock(path, thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(f"{path.parent}: another process holds the lock {path.name}. Wait for it to exit.") from None
    except OSError as error:
        raise InputError(f"{path.parent}: cannot write the lock file {path.name}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()
