"""Tests on runs stored by released versions. The fixtures are named for their format, and are never regenerated."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from replaydesk.store import migration
from replaydesk.store.run import Run
from replaydesk.store.writer import RunWriter
from tests.support.scripts import BANK

FIXTURES = Path(__file__).parents[1] / "stored"
for_each_fixture = pytest.mark.parametrize("directory", sorted(FIXTURES.iterdir()), ids=lambda path: path.name)


def select_expected_keys(rows, expected_rows):
    return [{key: row[key] for key in expected} for row, expected in zip(rows, expected_rows, strict=True)]


def assert_expected_figures(cli):
    expected = json.loads(Path("run/expected.json").read_text())
    actual = cli.json("audit", "run") | cli.json("report", "run")
    assert {key: select_expected_keys(actual[key], rows) for key, rows in expected.items()} == expected
    credits = [model["credits"] for model in cli.json("cost", "run")["models"]]
    assert credits == [model["credits"] for model in actual["models"]]


def read_files(directory):
    return {path.name: path.read_bytes() for path in Path(directory).iterdir()}


def run_query(directory, sql):
    with closing(sqlite3.connect(Path(directory, "run.sqlite"))) as database:
        return database.execute(sql).fetchall()


def read_schema(directory):
    objects = run_query(directory, "SELECT type, name FROM sqlite_master")
    return {name: run_query(directory, f"PRAGMA {object_type}_info({name})") for object_type, name in objects}


@pytest.fixture
def extended_schema(monkeypatch, tmp_path):
    """Add a table, an index and columns to schema.sql, as a later extension of the format would."""
    sql = migration.SCHEMA_PATH.read_text()
    sql = sql.replace(
        "models (name TEXT PRIMARY KEY)", "models (name TEXT PRIMARY KEY, weight REAL NOT NULL DEFAULT 2)"
    )
    sql = sql.replace("    UNIQUE (grading, trace)\n", "    comment TEXT,\n    UNIQUE (grading, trace)\n")
    sql += "CREATE TABLE extra (id INTEGER PRIMARY KEY, body TEXT); CREATE INDEX extra_by_body ON extra (body);"
    monkeypatch.setattr(migration, "SCHEMA_PATH", tmp_path / "schema.sql")
    migration.SCHEMA_PATH.write_text(sql)


@for_each_fixture
@pytest.mark.parametrize("journal_mode", ["delete", "wal"])
@pytest.mark.slow
def test_readers_open_a_released_run_without_modifying_it(cli, directory, journal_mode):
    shutil.copytree(directory, "run")
    run_query("run", f"PRAGMA journal_mode = {journal_mode}")
    original_files = read_files("run")
    assert_expected_figures(cli)
    for attempt in json.loads(Path("run/expected.json").read_text())["attempts"]:
        assert attempt["model"] in cli("show", "run", attempt["scenario"]).out
    cli("report", "run", "--out", "report.html")
    assert read_files("run") == original_files


@pytest.mark.slow
@for_each_fixture
def test_writer_migrates_a_released_run_to_the_current_schema(cli, directory):
    shutil.copytree(directory, "run")
    RunWriter("run").close()
    cli("run", BANK, "-m", "reference", "--out", "new")
    assert run_query("run", "PRAGMA user_version") == run_query("new", "PRAGMA user_version") == [(2,)]
    assert read_schema("run") == read_schema("new")
    assert_expected_figures(cli)
    assert cli.json("score", "run", "--no-judge")["flipped"] == []


@pytest.mark.slow
@pytest.mark.parametrize("open_run", [Run, RunWriter])
def test_schema_additions_are_visible_to_readers_and_writers(cli, extended_schema, open_run):
    shutil.copytree(FIXTURES / "1-judged", "run")
    with open_run("run") as run:
        assert run._db.execute("SELECT weight FROM models").fetchall() == [(2,), (2,)]
        assert run._db.execute("SELECT DISTINCT comment FROM verdicts").fetchall() == [(None,)]
        assert run._db.execute("SELECT * FROM extra").fetchall() == []
        assert run.models == ["openai:hasty", "anthropic:rude"]
    assert_expected_figures(cli)
    is_migrated = open_run is RunWriter
    assert ("extra_by_body" in read_schema("run")) == is_migrated
    assert (read_files("run") != read_files(FIXTURES / "1-judged")) == is_migrated


def test_failed_migration_is_rolled_back(cli, extended_schema):
    shutil.copytree(FIXTURES / "1-judged", "run")
    original_schema = read_schema("run")
    with migration.SCHEMA_PATH.open("a") as stream:
        stream.write("CREATE UNIQUE INDEX violated_by_stored_rows ON attempts (model);")
    with pytest.raises(sqlite3.IntegrityError):
        RunWriter("run")
    assert (read_schema("run"), run_query("run", "PRAGMA user_version")) == (original_schema, [(1,)])


@pytest.mark.parametrize("is_migrated", [False, True])
@pytest.mark.slow
def test_released_ranking_is_reused_and_calibration_is_requested_again(cli, judges, is_migrated):
    """The fixture has a second judge's answers, a complete ranking, and 4 of the 6 answers of a stability test."""
    shutil.copytree(FIXTURES / "1-ranked", "run")
    expected = json.loads(Path("run/expected-answers.json").read_text())
    if is_migrated:
        RunWriter("run").close()
    ranking = cli.json("rank", "run")["ranking"]
    assert [(row["model"], row["strength"]) for row in ranking] == [
        (row["model"], pytest.approx(row["strength"])) for row in expected["ranking"]
    ]
    other_spend = cli.json("cost", "run")["other_spend"]
    assert {name: spend["provider_cost"] for name, spend in other_spend.items()} == {
        name: spend["provider_cost"] for name, spend in expected["other_spend"].items()
    }
    assert not judges.asked
    spend = cli.json("calibrate", "run")["spend"]
    assert (spend["reused"], spend["calls"]) == (0, expected["stability_spend"]["calls"] + 2)


@pytest.mark.slow
def test_released_judgments_are_shown_and_compared_only_after_rescoring(cli, judges):
    for name in ("run", "rescored"):
        shutil.copytree(FIXTURES / "1-judged", name)
    with Run("run") as run:
        attempt, verdict = next(run.iter_verdicts(scenario="cancel"))
    reason = next(opinion.reason for result in verdict.results for opinion in result.opinions or ())
    cli("score", "rescored")
    assert judges.asked
    for source in (["run"], ["rescored", "--grading", run.grading_id]):
        assert reason in cli("show", *source, "cancel", "-m", attempt.model).normalized_out
    command = ("compare", "run", "rescored", "-m", attempt.model)
    assert "baseline was judged with an earlier version" in " ".join(cli(*command, status=2).err.split())
    cli("score", "run")
    cli(*command)
