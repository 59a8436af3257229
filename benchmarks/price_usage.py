"""Measure the CPU time and memory of `replaydesk cost` by log size. `python benchmarks/price_usage.py [ROWS…]`.

Exit non-zero if the time per row grows by over 50% from the smallest log to a larger one, or memory reaches 200 MiB.
"""

import json
import os
import random
import sys
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryDirectory

from measurement import Measurement, measure_command
from shared import REPLAYDESK, print_table

MAX_MIB, MAX_SLOWDOWN = 200, 1.5
RATES = {"gpt-6-luna": ("0.10", "0.01", "0.50"), "gpt-6.1-sol": ("2", "0.10", "10")}  # input, cache read, output
LOGS = {"CSV, 8 calls an attempt": ("csv", 8), "CSV, 1 call an attempt": ("csv", 1), "JSON Lines, raw": ("jsonl", 8)}


def write_log(path: Path, row_count: int, calls_per_attempt: int) -> Decimal:
    """Write a usage log and return its provider cost. Rows of one attempt are maximally far apart, the worst case."""
    randrange, models, cost = random.Random(0).randrange, list(RATES), Decimal(0)
    with path.open("w", encoding="utf-8") as log:
        if path.suffix == ".csv":
            print("attempt,model,input_tokens,cache_read_tokens,output_tokens", file=log)
        for row in range(row_count):
            attempt = row % (row_count // calls_per_attempt)
            model, (uncached, read, output) = (
                models[attempt % 2],
                (randrange(1, 3_000), randrange(40_000), randrange(1, 400)),
            )
            cost += sum(
                count * Decimal(rate) for count, rate in zip((uncached, read, output), RATES[model], strict=True)
            )
            if path.suffix == ".csv":
                print(f"ticket-{attempt},{model},{uncached},{read},{output}", file=log)
            else:
                usage = {"input_tokens": uncached + read, "input_tokens_details": {"cached_tokens": read}}
                line = {"attempt": f"ticket-{attempt}", "model": model, "usage": usage | {"output_tokens": output}}
                print(json.dumps(line), file=log)
    return cost / 10**6


def measure_pricing(suffix: str, calls_per_attempt: int, row_count: int) -> Measurement:
    with TemporaryDirectory() as directory:
        expected = write_log(path := Path(directory, f"usage.{suffix}"), row_count, calls_per_attempt)
        command = [REPLAYDESK, "cost", path, "--plan", "richpanel-2026-10", "--json"]
        measurement = measure_command(command, os.environ, Path(directory))
    actual = sum(Decimal(model["provider_cost"]) for model in json.loads(measurement.output)["models"])
    if actual != expected:
        sys.exit(f"Expected a provider cost of ${expected}, got ${actual}.")
    return measurement


def main(row_counts: list[int]) -> None:
    table_rows, failures = [], []
    for name, (suffix, calls_per_attempt) in LOGS.items():
        startup_cpu, row_times = measure_pricing(suffix, calls_per_attempt, 32).cpu, []
        for row_count in row_counts:
            measurement = measure_pricing(suffix, calls_per_attempt, row_count)
            row_times.append((measurement.cpu - startup_cpu) / row_count * 1e6)
            table_rows.append(
                [name, f"{row_count:,}", f"{measurement.cpu:.1f}", f"{row_times[-1]:.0f}", f"{measurement.memory:.0f}"]
            )
            if measurement.memory >= MAX_MIB or row_times[-1] > row_times[0] * MAX_SLOWDOWN:
                failures.append(f"{name}: exceeded the time or memory limit at {row_count:,} rows.")
    print_table(["Log", "Rows", "CPU seconds", "µs a row", "Peak MiB"], table_rows)
    sys.exit("\n".join(failures) or None)


if __name__ == "__main__":
    main(sorted(map(int, sys.argv[1:])) or [100_000, 1_000_000])
