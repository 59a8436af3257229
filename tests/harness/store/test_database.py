import sqlite3
from contextlib import closing

import pytest

from replaydesk.store import database
from replaydesk.store.database import GroupCommit


@pytest.fixture
def connection():
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.execute("CREATE TABLE numbers (value)")
        yield connection


@pytest.mark.parametrize(("interval_seconds", "expected_rows"), [(0, [(1,), (2,)]), (3600, [(1,)])])
def test_an_error_rolls_back_the_blocks_since_the_last_commit(connection, monkeypatch, interval_seconds, expected_rows):
    monkeypatch.setattr(database, "GROUP_COMMIT_INTERVAL_SECONDS", interval_seconds)
    transaction = GroupCommit(connection)
    for value in (1, 2):
        with transaction:
            connection.execute("INSERT INTO numbers VALUES (?)", [value])

    with pytest.raises(sqlite3.OperationalError), transaction:
        connection.execute("INSERT INTO numbers VALUES (3)")
        connection.execute("INSERT INTO missing_table VALUES (4)")

    assert connection.execute("SELECT value FROM numbers").fetchall() == expected_rows
