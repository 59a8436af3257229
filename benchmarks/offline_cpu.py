"""Compare `run`, `score` and `check` with another installation, on one bank that both can read.

The bank repeats the scenarios of SUPPORT_BANK, which should be the older installation's. Both installations run
simultaneously, so that other load on the machine affects them equally. CPU time includes start-up.
"""

import argparse
import os
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from commands import copy_support_bank
from measurement import Measurement, measure_command
from shared import REPLAYDESK, print_table

COMMANDS = ("run ../bank -m baseline -m reference --repeat 5 --out run", "score run", "check ../bank")


def measure_installation(arguments: str, program: str | Path, directory: Path) -> Measurement:
    directory.mkdir(exist_ok=True)
    return measure_command([program, *arguments.split()], {"PATH": os.defpath}, directory)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other_command", metavar="OTHER_REPLAYDESK_COMMAND")
    parser.add_argument("support_bank", metavar="SUPPORT_BANK", type=Path)
    parser.add_argument("--scenarios", type=int, default=1000)
    args, rows = parser.parse_args(), []
    with tempfile.TemporaryDirectory() as temporary_directory, ThreadPoolExecutor(2) as executor:
        directory = Path(temporary_directory)
        copy_support_bank(args.support_bank, directory / "bank", args.scenarios)
        for arguments in COMMANDS:
            other, this = executor.map(
                partial(measure_installation, arguments),
                (args.other_command, REPLAYDESK),
                (directory / "other", directory / "this"),
            )
            times = [f"{this.cpu:.1f}", f"{other.cpu:.1f}", f"{other.cpu / this.cpu:.2f}×"]
            rows.append([arguments.split()[0], *times, f"{this.memory:.0f}", f"{other.memory:.0f}"])
    print_table(["Command", "CPU s", "Other, CPU s", "Speed-up", "Peak MiB", "Other, peak MiB"], rows)


if __name__ == "__main__":
    main()
