"""Runs Python agents through the command, in a subprocess."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.scripts import BANK


@pytest.fixture(autouse=True)
def _isolate_working_directory(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def run_command(*args):
    command = [sys.executable, "-P", "-c", "from replaydesk.cli import console_main; console_main()", *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60)


LATE_PRINT_SOURCE = """
import atexit, threading

exiting, printed = threading.Event(), threading.Event()
atexit.register(lambda: (exiting.set(), printed.wait(30)))

def handle(moment, tools):
    exiting.wait()
    print("late output")
    printed.set()
"""


def test_output_of_timed_out_thread_does_not_corrupt_json():
    Path("late.py").write_text(LATE_PRINT_SOURCE)
    process = run_command("run", BANK, "-m", "py:late:handle", "--only", "question", "--time-limit", 0.1, "--json")
    assert json.loads(process.stdout)["models"][0]["scored"] == 1
    assert "late output" in process.stderr


def test_hung_thread_does_not_block_process_exit():
    Path("stuck.py").write_text("import threading\ndef handle(moment, tools): threading.Event().wait()")
    process = run_command("run", BANK, "-m", "py:stuck:handle", "--time-limit", 0.1)
    assert process.returncode == 0 and "reached the time limit (3)" in process.stdout
