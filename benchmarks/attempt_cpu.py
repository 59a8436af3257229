"""Compare CPU time per attempt with another installation: `python attempt_cpu.py OTHER_REPLAYDESK_COMMAND`.

The workload is the peer benchmark's, against the loopback mock. The variants run simultaneously, so that
other load on the machine affects them equally. CPU time includes start-up.
"""

import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import workload as w
from inputs import write_bank
from measurement import measure_command
from peers import start_mock_provider
from shared import REPLAYDESK, print_table

SCENARIO_COUNT, REPEAT_COUNT = 72, 4


def main(other_command: str) -> None:
    variants = {
        "other": [other_command, "run"],
        "this": [str(REPLAYDESK), "run"],
        "this, --budget": [str(REPLAYDESK), "run", "--budget", "100000"],
    }
    with tempfile.TemporaryDirectory() as temporary_directory, start_mock_provider(0) as url:
        write_bank((directory := Path(temporary_directory)) / "bank", SCENARIO_COUNT)
        flags = [
            str(directory / "bank"),
            "-m",
            f"chat:{w.OPENAI_MODEL}@{url}/v1",
            "--repeat",
            str(REPEAT_COUNT),
            "--concurrency",
            "64",
        ]

        def measure_variant(name: str) -> list[str]:
            working_directory = Path(tempfile.mkdtemp(dir=directory))
            cpu_seconds = measure_command([*variants[name], *flags], {"PATH": os.defpath}, working_directory).cpu
            return [name, f"{1000 * cpu_seconds / (SCENARIO_COUNT * REPEAT_COUNT):.2f}"]

        with ThreadPoolExecutor(len(variants)) as executor:
            rows = list(executor.map(measure_variant, variants))
    print_table(["Installation", "CPU ms per attempt"], rows)


if __name__ == "__main__":
    main(sys.argv[1])
