"""Measure rate-limit utilization with default flags, including start-up. Fail unless every attempt passes."""

import json
import os
import sys
import tempfile
from pathlib import Path

import workload as w
from inputs import write_bank
from measurement import measure_command
from peers import start_mock_provider
from shared import REPLAYDESK, print_table

DURATION_SECONDS = 60  # of a run at exactly the rate limit
# Requests per second, latency in seconds, and the `retry-after` of a 429 (0: no header).
LIMITS = [(4, 2.0, 0), (20, 0.5, 1), (20, 0.05, 0), (150, 0.5, 1)]


def measure_utilization(rate: int, latency: float, retry_after: float) -> list[str]:
    attempt_count = rate * DURATION_SECONDS // w.CALLS_PER_ATTEMPT
    with tempfile.TemporaryDirectory() as temporary_directory, start_mock_provider(latency, rate, retry_after) as url:
        write_bank(Path(temporary_directory, "bank"), attempt_count)
        command = [REPLAYDESK, "run", "bank", "-m", f"chat:{w.OPENAI_MODEL}@{url}/v1", "--json"]
        measurement = measure_command(command, {"PATH": os.defpath}, Path(temporary_directory))
    [model] = json.loads(measurement.output)["models"]
    if model["passed"] != attempt_count:
        sys.exit(f"Only {model['passed']} of {attempt_count} attempts passed.")
    call_count = attempt_count * w.CALLS_PER_ATTEMPT
    rejection_rate = model["failed_requests"] / (call_count + model["failed_requests"])
    return [
        f"{rate}",
        f"{latency:g}",
        f"{retry_after or 'none'}",
        f"{call_count / measurement.wall / rate:.0%}",
        f"{rejection_rate:.0%}",
    ]


if __name__ == "__main__":
    header = [
        "Limit, requests a second",
        "Seconds a call",
        "retry-after",
        "Share of the limit used",
        "Requests refused",
    ]
    print_table(header, (measure_utilization(*limit) for limit in LIMITS))
