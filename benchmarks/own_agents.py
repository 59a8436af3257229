"""Measure the overhead of replaydesk for Python, HTTP and MCP agents that call tools one after another.

Usage: python benchmarks/own_agents.py [--baseline PATH_TO_ANOTHER_REPLAYDESK_COMMAND]
"""

import argparse
import json
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, ClassVar
from urllib.request import Request, urlopen

from measurement import measure_command
from shared import REPLAYDESK, print_table

# A `seen` check of the bundled bank waits for `search_tags`, so that call gets the long hold.
CALLS: list[tuple[str, dict[str, Any]]] = [
    ("search_tags", {"query": "order"}),
    ("add_internal_note", {"text": "Please take over."}),
    ("set_priority", {"priority": "high"}),
    ("assign_ticket", {"assignee": "care"}),
]
PYTHON_AGENTS = f"""
def plain(moment, tools):
    for call in {CALLS}:
        tools.call(*call)

async def asynchronous(moment, tools):
    for call in {CALLS}:
        await tools.call(*call)
"""
SINGLE_SCENARIO = {"id": "one", "conversation": [{"from": "customer", "text": "Where is my order?"}]}
SEEN_RULE = {"first": {"tool": "search_tags"}, "then": {"tool": "assign_ticket"}, "seen": True}
SERVED_TURN_COUNT = 6
ENVIRONMENT = {name: os.environ[name] for name in ("PATH", "HOME")}


class AgentHandler(BaseHTTPRequestHandler):
    """An agent at /TRANSPORT or /TRANSPORT/messages that records the round-trip time of each tool call."""

    call_seconds: ClassVar[list[float]] = []

    def do_POST(self) -> None:
        turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        transport, _, report = self.path[1:].partition("/")
        messages: list[dict[str, Any]] = []
        for name, arguments in CALLS:
            start_time = time.perf_counter()
            call_tool(transport, turn, {"name": name, "arguments": arguments})
            self.call_seconds.append(time.perf_counter() - start_time)
            function = {"name": name, "arguments": json.dumps(arguments)}
            messages.append({"role": "assistant", "tool_calls": [{"id": name, "function": function}]})
            messages.append({"role": "tool", "tool_call_id": name, "content": "{}"})
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"messages": messages} if report else {}).encode())

    def log_message(self, *_: Any) -> None:
        pass


def call_tool(transport: str, turn: dict[str, Any], call: dict[str, Any]) -> None:
    url, body = {
        "http": (f"{turn['tools_url']}/{call['name']}", call["arguments"]),
        "list": (turn["tools_url"], [call]),
        "mcp": (turn["mcp_url"], {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}),
    }[transport]
    headers = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as response:
        response.read()


def iter_python_rows(commands: list[Path], directory: Path) -> Iterator[list[str]]:
    (directory / "agents.py").write_text(PYTHON_AGENTS)
    for function in ("plain", "asynchronous"):
        for label, options in (
            ("730 attempts", ["--repeat", "10"]),
            ("73 attempts, 8 at a time", ["--concurrency", "8"]),
        ):
            arguments = ["run", "support", "-m", f"py:agents:{function}", "--no-judge", *options]
            measurements = [measure_command([command, *arguments], ENVIRONMENT, directory) for command in commands]
            yield [f"{function}, {label}", *(f"{item.wall:.1f} s ({item.cpu:.1f} s CPU)" for item in measurements)]


def iter_served_rows(commands: list[Path], directory: Path) -> Iterator[list[str]]:
    """Yield the median round trip of the call that a `seen` check waits for, and of the others, after turn 1."""
    (directory / "bank").mkdir()
    checks = [{"id": "searches-first", "role": "process", "order": SEEN_RULE}]
    (directory / "bank/bank.yaml").write_text(json.dumps({"name": "benchmark", "checks": checks}))
    (directory / "bank/one.yaml").write_text(json.dumps(SINGLE_SCENARIO))
    with ThreadingHTTPServer(("127.0.0.1", 0), AgentHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for path in ("http", "list", "http/messages", "mcp", "mcp/messages"):
            cells = []
            for command in commands:
                AgentHandler.call_seconds.clear()
                options = ["--repeat", str(SERVED_TURN_COUNT), "--concurrency", "1"]
                url = f"http://127.0.0.1:{server.server_port}/{path}"
                measure_command([command, "run", "bank", "-m", url, *options], ENVIRONMENT, directory)
                seconds = AgentHandler.call_seconds[len(CALLS) :]
                other_seconds = [value for index, value in enumerate(seconds) if index % len(CALLS)]
                medians = (statistics.median(values) for values in (seconds[:: len(CALLS)], other_seconds))
                cells.append(" / ".join(f"{1000 * median:,.1f} ms" for median in medians))
            yield [path, *cells]
        server.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=Path)
    commands = [REPLAYDESK, *filter(None, [parser.parse_args().baseline])]
    names = ["Current", "Baseline"][: len(commands)]
    with tempfile.TemporaryDirectory() as directory:
        print_table(["Python agent", *names], iter_python_rows(commands, Path(directory)))
        print()
        print_table(["Round trip: `seen` call / other call", *names], iter_served_rows(commands, Path(directory)))


if __name__ == "__main__":
    main()
