"""Compare the CPU time of `import`, `capture` and `cost` with that of another installation. Linux only.

The two commands of a row run at the same time, so that other load on the machine affects both equally.
"""

import argparse
import json
import os
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from import_tickets import build_conversation
from long_ticket import write_ticket
from measurement import measure_command
from price_usage import LOGS, write_log
from shared import REPLAYDESK, print_table

Arguments = list[str | Path]


def iter_workloads(directory: Path, ticket_count: int, row_count: int) -> Iterator[tuple[str, Arguments]]:
    """Write each input to `directory`, and yield its description and the arguments of its command."""
    for command, count in (("import", ticket_count), ("capture", ticket_count // 2)):
        path = directory / "tickets.jsonl"
        path.write_text("".join(f"{json.dumps(build_conversation(number))}\n" for number in range(count)))
        yield f"{command}, {count:,} tickets", [command, path, "--from", "intercom", "--out", "out"]
    write_ticket(path := directory / "ticket.csv", 1_000)
    yield "import, one ticket of 1,000 messages", ["import", path, "--from", "csv", "--out", "out"]
    for name, (suffix, calls_per_attempt) in LOGS.items():
        write_log(path := directory / f"usage.{suffix}", row_count, calls_per_attempt)
        yield f"cost, {row_count:,} rows, {name}", ["cost", path, "--plan", "richpanel-2026-10", "--json"]


def measure_cpu(command: Arguments) -> float:
    with TemporaryDirectory() as directory:
        return measure_command(command, os.environ, Path(directory)).cpu


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", required=True, help="the absolute path of the other `replaydesk` command")
    parser.add_argument("--tickets", type=int, default=4_000)
    parser.add_argument("--rows", type=int, default=160_000)
    options, rows = parser.parse_args(), []
    with TemporaryDirectory() as directory, ThreadPoolExecutor() as executor:
        for name, arguments in iter_workloads(Path(directory), options.tickets, options.rows):
            cpu, baseline_cpu = executor.map(measure_cpu, [[REPLAYDESK, *arguments], [options.baseline, *arguments]])
            rows.append([name, f"{cpu:.1f}", f"{baseline_cpu:.1f}", f"{baseline_cpu / cpu:.2f}"])
    print_table(["Work", "CPU s", "Baseline CPU s", "Speed-up"], rows)


if __name__ == "__main__":
    main()
