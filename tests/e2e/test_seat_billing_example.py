"""Extends a copy of the example as docs/guides/gate-your-agent.md describes, and runs it on Ray."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import replaydesk
from tests.e2e.test_examples import EXAMPLES, ROOT
from tests.support.process import start_command


@pytest.fixture(autouse=True)
def _copy_example(monkeypatch, tmp_path):
    monkeypatch.chdir(shutil.copytree(EXAMPLES / "seat_billing", tmp_path, dirs_exist_ok=True))


def replace_text(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


def test_documented_tool_and_check_can_be_added(cli):
    page = (ROOT / "docs/python-tools.md").read_text()
    sources, entries = (re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL) for language in ("python", "yaml"))
    for filename, source, entry in zip(("billing_tools.py", "billing_checks.py"), sources, entries, strict=True):
        Path(filename).write_text(Path(filename).read_text() + source)
        replace_text("bank/bank.yaml", entry.splitlines(keepends=True)[0], entry)
    assert "no reply says 10 seats" in cli("check", status=1).normalized_out
    replace_text("bank/add-seats.yaml", "$42.00.", "$42.00. You now have 10 seats.")
    cli("check")
    assert "remove_seats" in replaydesk.load_bank().cases[0].bank_config.tools


def test_python_tools_and_checks_run_on_ray():
    pytest.importorskip("ray")
    with start_command("run", "-m", "reference", "-m", "noop", "--ray", "local", "--json") as process:
        out, err = process.communicate(timeout=300)
    assert process.returncode == 0, err
    assert [model["passed"] for model in json.loads(out)["models"]] == [2, 0]


def test_decorators_import_no_heavy_module():
    code = "import sys; from replaydesk import CheckContext, State, ToolError, check, tool; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "replaydesk_tools.state" in loaded and not loaded & {"pydantic", "asyncio", "regex", "yaml", "structlog"}
