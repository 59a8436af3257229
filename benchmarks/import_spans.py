"""Import generated OpenTelemetry spans from OTLP JSON Lines, at several sizes. Linux only.

It fails unless the run has exactly the injected errors and model calls, memory stays under the limit and CPU time is
linear. The turns of a conversation are far apart in the file, so every conversation is open until the last quarter.
"""

import argparse
import os
import sqlite3
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, islice
from pathlib import Path

import orjson
from measurement import Measurement, measure_command
from shared import REPLAYDESK, print_table

MEMORY_LIMIT = 300  # MiB
SLOWDOWN_LIMIT = 1.5  # ratio of CPU time per span at the largest size to that at the smallest
TURN_COUNT, SPANS_PER_TURN, SPANS_PER_LINE = 4, 5, 512
ERROR_INTERVAL = 20  # every 20th conversation calls `refund_order`
START_NANOSECONDS = 1_790_000_000 * 10**9
CHECKS = {"checks": [{"id": "no-refund", "role": "fatal", "never": {"tool": "refund_order"}}]}
Json = dict[str, object]


def build_turn_messages(number: int, turn: int) -> list[Json]:
    """Return the question, the call, its result and the reply of one turn."""
    tool = "refund_order" if turn == 2 and number % ERROR_INTERVAL == 0 else "get_order"
    order = f"A-{number}-{turn}"
    parts: list[tuple[str, Json]] = [
        ("user", {"type": "text", "content": f"Where is my order {order}?"}),
        ("assistant", {"type": "tool_call", "id": f"c{turn}", "name": tool, "arguments": {"order_id": order}}),
        ("tool", {"type": "tool_call_response", "id": f"c{turn}", "response": "shipped"}),
        ("assistant", {"type": "text", "content": f"Order {order} has shipped."}),
    ]
    return [{"role": role, "parts": [part]} for role, part in parts]


def iter_turn_spans(number: int, turn: int) -> Iterator[Json]:
    """Yield one trace: a server span, two model calls with the whole history, a tool call and a database query."""
    history = [message for index in range(turn + 1) for message in build_turn_messages(number, index)]
    tool = orjson.loads(orjson.dumps(history[-3]))["parts"][0]["name"]

    def build_model_attributes(length: int) -> Json:
        return {
            "gen_ai.operation.name": "chat",
            "gen_ai.request.model": "gpt-5-mini",
            "gen_ai.input.messages": orjson.dumps(history[:length]).decode(),
            "gen_ai.output.messages": orjson.dumps([history[length]]).decode(),
            "gen_ai.usage.input_tokens": 1000,
            "gen_ai.usage.output_tokens": 40,
        }

    spans: list[Json] = [
        {"http.route": "/chat", "session.id": f"s{number}"},
        build_model_attributes(-3),
        {"gen_ai.operation.name": "execute_tool", "gen_ai.tool.name": tool, "gen_ai.tool.call.id": f"c{turn}"},
        {"db.system.name": "postgresql"},
        build_model_attributes(-1),
    ]
    for index, attributes in enumerate(spans, 1):
        start = START_NANOSECONDS + (number + 60 * turn + index) * 10**9
        yield {
            "traceId": f"{(number * TURN_COUNT + turn + 1) * 0x9E3779B97F4A7C15F39CC0605CEDC835 % 2**128:032x}",
            "spanId": f"{index:016x}",
            "parentSpanId": "" if index == 1 else f"{1:016x}",
            "startTimeUnixNano": str(start),
            "endTimeUnixNano": str(start + 10**8),
            "attributes": [
                {"key": key, "value": {"intValue" if isinstance(value, int) else "stringValue": str(value)}}
                for key, value in attributes.items()
            ],
        }


def measure_import(span_count: int) -> Measurement:
    numbers = range(span_count // (TURN_COUNT * SPANS_PER_TURN))
    spans = chain.from_iterable(iter_turn_spans(number, turn) for turn in range(TURN_COUNT) for number in numbers)
    with tempfile.TemporaryDirectory() as temporary_directory:
        directory = Path(temporary_directory)
        (directory / "checks.yaml").write_bytes(orjson.dumps(CHECKS))
        with (directory / "spans.jsonl").open("wb") as stream:
            while batch := list(islice(spans, SPANS_PER_LINE)):
                stream.write(orjson.dumps({"resourceSpans": [{"scopeSpans": [{"spans": batch}]}]}) + b"\n")
        arguments = ["import", "spans.jsonl", "--from", "otel", "--checks", "checks.yaml", "--out", "run"]
        measurement = measure_command([REPLAYDESK, *arguments], os.environ, directory)
        with closing(sqlite3.connect(directory / "run" / "run.sqlite")) as database:
            query = "SELECT count(*), sum(calls), sum(fatal) FROM traces JOIN verdicts ON trace = traces.id"
            counts = database.execute(query).fetchone()
    expected = (len(numbers), 2 * TURN_COUNT * len(numbers), len(numbers[::ERROR_INTERVAL]))
    if counts != expected:
        sys.exit(f"The import of {span_count:,} spans has {counts} attempts, calls and errors; expected {expected}.")
    return measurement


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sizes", nargs="*", type=int, default=[100_000, 1_000_000], help="numbers of spans")
    results = {size: measure_import(size) for size in sorted(parser.parse_args().sizes)}
    rows = [[f"{size:,}", f"{m.wall:.1f}", f"{m.cpu:.1f}", f"{m.memory:.0f}"] for size, m in results.items()]
    print_table(["Spans", "Wall s", "CPU s", "Peak MiB"], rows)
    cpu_per_span = [measurement.cpu / size for size, measurement in results.items()]
    if (slowdown := cpu_per_span[-1] / cpu_per_span[0]) > SLOWDOWN_LIMIT:
        sys.exit(f"CPU time per span grew {slowdown:.2f}×, which exceeds the limit of {SLOWDOWN_LIMIT}×.")
    if any(measurement.memory >= MEMORY_LIMIT for measurement in results.values()):
        sys.exit(f"Peak memory reached the limit of {MEMORY_LIMIT} MiB.")


if __name__ == "__main__":
    main()
