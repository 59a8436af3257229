import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from replaydesk.store.run import Run
from replaydesk.store.writer import RunWriter
from tests.support.scripts import BANK


def run_query(sql):
    with closing(sqlite3.connect("run/run.sqlite")) as database:
        return database.execute(sql).fetchall()


def test_writer_lock_rejects_a_second_writer_but_not_a_reader(cli):
    cli("run", BANK, "-m", "reference", "--out", "run")
    with RunWriter("run"):
        assert "another process" in cli("run", "--resume", "run", status=2).err
        assert "another process" in cli("score", "run", status=2).err
        cli("report", "run")


def test_newer_format_is_rejected_unmodified(cli):
    cli("run", BANK, "-m", "reference", "--out", "run")
    run_query("PRAGMA user_version = 99")
    before = Path("run/run.sqlite").read_bytes()
    for args in (["report", "run"], ["score", "run"], ["run", "--resume", "run"]):
        assert "newer replaydesk" in cli(*args, status=2).err
    assert Path("run/run.sqlite").read_bytes() == before


def test_missing_or_invalid_database_is_rejected(cli):
    assert "not a run" in cli("report", "absent", status=2).err
    Path("run.sqlite").write_text("This is no database, whatever its name says." * 9)
    assert "not a valid run database" in cli("report", ".", status=2).err


def test_policy_is_stored_once(cli):
    cli("run", BANK, "-m", "reference", "--repeat", 5, "--out", "run")
    cli("score", "run", "--bank", BANK)
    assert Path("run/run.sqlite").read_bytes().count(b"Answer product questions") == 1


def test_closing_the_writer_restores_the_rollback_journal(cli):
    cli("run", BANK, "-m", "reference", "--out", "run")
    assert run_query("PRAGMA journal_mode") == [("delete",)]
    with RunWriter("run"):
        assert run_query("PRAGMA journal_mode") == [("wal",)]
    assert run_query("PRAGMA journal_mode") == [("delete",)]


def test_reader_can_be_open_before_and_after_a_writer(cli):
    cli("run", BANK, "-m", "reference", "--out", "run")
    with Run("run") as run:
        attempts, digests = run.iter_attempts(), run.iter_case_digests()
        next(attempts), next(digests)
        cli("score", "run")
        assert len(list(attempts)) == len(list(digests)) == 2


def test_reader_connection_rejects_writes(cli):
    cli("run", BANK, "-m", "reference", "--out", "run")
    with Run("run") as run, pytest.raises(sqlite3.OperationalError, match="readonly"):
        run._db.execute("DELETE FROM traces")
