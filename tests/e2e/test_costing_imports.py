"""Billing and `estimate` in a subprocess, with the modules that they must not import blocked."""

import json
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

from tests.support.scripts import BANK


def test_billing_example_in_docs_runs_without_other_project_packages():
    example = (Path(__file__).parents[2] / "docs/plans.md").read_text("utf-8").split("```python")[1].split("```")[0]
    blocked = dict.fromkeys(["replaydesk", "replaydesk_scenarios", "replaydesk_tools", "replaydesk_common"])
    program = f"import sys; sys.modules.update({blocked}){example}"
    stdout = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert stdout == example.rpartition("# ")[2]


def test_estimate_requires_no_api_key_network_or_sdk():
    setup = "import socket, sys; socket.socket.connect = None; sys.modules.update(openai=None, anthropic=None)"
    program = f"{setup}; from replaydesk.cli import main; main()"
    command = [sys.executable, "-c", program, "estimate", BANK, "-m", "anthropic:claude-sonnet-5-5", "--json"]
    [model] = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["models"]
    assert Decimal(model["warm"]["per_attempt"]["credits"]) > 0
