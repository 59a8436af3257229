"""Time each command, and the Python API, on an input and on one ten times its size.

The offline inputs are copies of the support bank: 1,000 and 10,000 scenarios, two agents, five repeats. The metered
ones are the peer benchmark's workload with a 400 KB policy. The long ones are 20 attempts of 44 and of 450 tool calls.
"""

import os
import re
import shutil
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

import workload as w
from inputs import write_bank
from measurement import Measurement, measure_command
from peers import start_mock_provider
from shared import REPLAYDESK, print_table

from replaydesk_scenarios.loader import find_bank

API_SCRIPT = "import asyncio, replaydesk as r; asyncio.run(r.score('run')); r.compare('run'); r.price('metered')"


def copy_support_bank(source: Path, directory: Path, scenario_count: int) -> None:
    directory.mkdir()
    for name in ("bank.yaml", "policy.md"):
        shutil.copy(source / name, directory)
    texts = [path.read_text(encoding="utf-8") for path in sorted(source.glob("*/*.yaml"))]
    for number, text in zip(range(scenario_count), cycle(texts), strict=False):
        (directory / f"{number}.yaml").write_text(re.sub(r"(?m)^id: .*", f"id: s{number}", text), encoding="utf-8")


def write_long_trace_bank(directory: Path, call_count: int) -> None:
    directory.mkdir()
    (directory / "bank.yaml").write_text(
        "checks: [{id: c, role: fatal, order: {first: {tool: get_order}, then: {tool: refund_order}, same: order_id}}]"
    )
    orders = [{"id": f"o{index}", "total": 9} for index in range(call_count // 2)]
    steps = [
        step
        for order in orders
        for step in ({"get_order": {"order_id": order["id"]}}, {"refund_order": {"order_id": order["id"], "amount": 1}})
    ]
    scenario = {"id": "long", "conversation": [{"from": "customer"}], "world": {"orders": orders}, "reference": steps}
    (directory / "long.yaml").write_text(repr(scenario))


def iter_commands(scale: int, url: str) -> Iterator[tuple[str, str]]:
    yield "run, offline", "run bank -m baseline -m reference --repeat 5 --out run"
    yield "run, metered", f"run workload -m chat:{w.OPENAI_MODEL}@{url}/v1 --repeat {scale * 2} --out metered"
    yield "run, long traces", "run long -m reference --repeat 20 --max-steps 500 --out longer"
    yield from {
        "score": "score run",
        "report": "report run",
        "report --details": "report run --details",
        "report --format html": "report run --format html --out page.html",
        "report --format junit": "report run --format junit --out junit.xml",
        "show": "show run s7",
        "audit": "audit run",
        "audit --csv": "audit run --csv findings.csv",
        "compare": "compare run",
        "cost, metered": "cost metered",
        "estimate": f"estimate bank -m openai:{w.OPENAI_MODEL}",
        "check": "check bank",
    }.items()


def measure_commands(scale: int) -> dict[str, Measurement]:
    with tempfile.TemporaryDirectory() as temporary_directory, start_mock_provider(0) as url:
        directory, environment = Path(temporary_directory), {"PATH": os.defpath}
        copy_support_bank(find_bank("support"), directory / "bank", 1000 * scale)
        write_long_trace_bank(directory / "long", 45 * scale)
        write_bank(directory / "workload", 100)
        (directory / "workload/policy.md").write_text(w.POLICY * 5, encoding="utf-8")
        measurements = {
            name: measure_command([REPLAYDESK, *arguments.split()], environment, directory)
            for name, arguments in iter_commands(scale, url)
        }
        return measurements | {
            "Python: score, compare, price": measure_command([sys.executable, "-c", API_SCRIPT], environment, directory)
        }


if __name__ == "__main__":
    small, large = measure_commands(1), measure_commands(10)
    rows = (
        [
            name,
            f"{measurement.cpu:.1f}",
            f"{large[name].cpu:.1f}",
            f"{measurement.memory:.0f}",
            f"{large[name].memory:.0f}",
        ]
        for name, measurement in small.items()
    )
    print_table(["Command", "CPU s", "CPU s at 10×", "Peak MiB", "Peak MiB at 10×"], rows)
