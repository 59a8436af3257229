import json
import os
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from replaydesk.store.writer import RunWriter
from tests.support.process import COMMAND
from tests.support.scripts import BANK

FIXTURE = Path(__file__).parents[1] / "harness" / "stored" / "1-ranked"


@pytest.fixture
def run_read_only(cli):
    """Return a function that makes directory `run` read-only, and runs the CLI in a process that cannot write to it."""
    # Root ignores permission bits unless the process lacks CAP_DAC_OVERRIDE.
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
    if prefix and not shutil.which("setpriv"):
        pytest.skip("running as root requires setpriv")

    def run_command(*args, status=0):
        for path in Path("run").iterdir():
            path.chmod(0o444)
        Path("run").chmod(0o555)
        probe = subprocess.run([*prefix, "touch", "run/probe"], capture_output=True, env=os.environ | {"LC_ALL": "C"})
        assert b"Permission denied" in probe.stderr
        process = subprocess.run([*prefix, COMMAND, *args, "--json"], capture_output=True, text=True)
        assert process.returncode == status, process.stderr
        return process.stderr if status else json.loads(process.stdout)

    yield run_command
    Path("run").chmod(0o755)


def test_finished_run_is_readable_and_not_writable(cli, run_read_only):
    cli("run", BANK, "-m", "reference", "--out", "run")
    expected = cli.json("report", "run")
    assert run_read_only("report", "run") == expected
    assert "cannot write the lock file" in run_read_only("score", "run", status=2)


def test_format_1_run_in_wal_mode_is_readable_with_its_judge_answers(cli, provider, run_read_only):
    shutil.copytree(FIXTURE, "run")
    for name in ("run.sqlite", "calibration.sqlite"):
        with closing(sqlite3.connect(Path("run", name))) as database:
            assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    commands = [("report", "run"), ("cost", "run"), ("rank", "run"), ("calibrate", "run", "--judge", "openai:judge-b")]
    cli(*commands[-1])  # the judge's version has changed since format 1, so this stores new answers
    expected = [cli.json(*args) for args in commands]
    assert [run_read_only(*args) for args in commands] == expected


def test_unrecoverable_write_ahead_log_is_not_ignored(cli, run_read_only):
    cli("run", BANK, "-m", "reference", "--out", "source")
    with RunWriter("source") as writer:
        writer.add_grading(writer.grading)
        shutil.copytree("source", "run", ignore=shutil.ignore_patterns("*-shm"))
    assert "cannot recover the write-ahead log" in run_read_only("report", "run", status=2)
