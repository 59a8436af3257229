import subprocess
import sys

from tests.harness.analysis.factories import build_run


def test_report_does_not_import_asyncio_numpy_or_scipy(tmp_path):
    run = build_run(tmp_path / "run", {"a": "PS", "b": "PP"})
    code = "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from replaydesk.cli import main; main()"
    command = [sys.executable, "-c", code, "report", run, "--details", "--min-score=1"]
    loaded = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "replaydesk.analysis.run_analysis" in loaded and not loaded & {"asyncio", "numpy", "scipy"}
