"""Adapters that run one `behavior(turn, call_tools)` function as an HTTP, MCP, sync or async agent.

`call_tools` takes the (name, arguments) pairs of one step and returns their results.
"""

import asyncio
import json
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.support.provider import CACHED_TOKENS, OUTPUT_TOKENS, UNCACHED_TOKENS, serve_handler
from tests.support.scripts import MARKERS, SCRIPTS

USAGE_ROW = {
    "model": "careful",
    "input_tokens": UNCACHED_TOKENS,
    "cache_read_tokens": CACHED_TOKENS,
    "output_tokens": OUTPUT_TOKENS,
}


@dataclass
class RawResponse:
    status: int = 200
    body: bytes = b""
    headers: dict = field(default_factory=dict)


@dataclass
class AgentServer:
    url: str = ""
    turns: list = field(default_factory=list)
    headers: list = field(default_factory=list)


@contextmanager
def serve_agent(handle_turn):
    server = AgentServer()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.turns.append(turn := json.loads(self.rfile.read(int(self.headers["content-length"]))))
            server.headers.append(self.headers)
            response = handle_turn(turn)
            raw_response = (
                response if isinstance(response, RawResponse) else RawResponse(body=json.dumps(response).encode())
            )
            self.send_response(raw_response.status)
            for name, value in raw_response.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(raw_response.body)

        def log_message(self, *_):
            pass

    with serve_handler(Handler) as url:
        server.url = url
        yield server


def post_json(url, body, **headers):
    """Send a POST request and return (status, body), with a JSON body parsed."""
    try:
        response = urlopen(Request(url, body if isinstance(body, bytes) else json.dumps(body).encode(), headers))
    except HTTPError as error:
        response = error
    with response:
        text = response.read()
        return response.status, json.loads(text) if "json" in response.headers.get("content-type", "") else text


def build_http_handler(run_behavior):
    def handle_turn(turn):
        def call_tools(calls):
            if len(calls) == 1:
                return [post_json(f"{turn['tools_url']}/{calls[0][0]}", calls[0][1])[1]]
            return post_json(turn["tools_url"], [{"name": name, "arguments": args} for name, args in calls])[1]

        return run_behavior(turn, call_tools)

    return handle_turn


@contextmanager
def open_mcp_client(turn, **options):
    """Yield the official MCP client and a blocking portal for calling it."""
    with start_blocking_portal() as portal:
        # The URL is plain HTTP, and loading CA certificates would dominate the test's duration.
        http_client = httpx2.AsyncClient(verify=False, timeout=60)
        client = Client(streamable_http_client(turn["mcp_url"], http_client=http_client), **options)
        with portal.wrap_async_context_manager(http_client), portal.wrap_async_context_manager(client):
            yield client, portal


def build_mcp_handler(run_behavior):
    def handle_turn(turn):
        with open_mcp_client(turn) as (client, portal):

            def call_tools(calls):
                futures = [portal.start_task_soon(client.call_tool, name, args) for name, args in calls]
                return [json.loads(call.result().content[0].text) for call in futures]

            return run_behavior(turn, call_tools)

    return handle_turn


def build_sync_agent(run_behavior):
    return lambda moment, tools: run_behavior(moment, tools.together)


def build_async_agent(run_behavior):
    async def run_agent(moment, tools):
        loop, future = asyncio.get_running_loop(), asyncio.Future()

        async def gather_calls(calls):
            return await asyncio.gather(*(tools.call(name, args) for name, args in calls))

        def run_in_thread():
            response = run_behavior(
                moment, lambda calls: asyncio.run_coroutine_threadsafe(gather_calls(calls), loop).result()
            )
            loop.call_soon_threadsafe(future.set_result, response)

        threading.Thread(target=run_in_thread, daemon=True).start()
        return await future

    return run_agent


AGENT_ADAPTERS = {
    "http": build_http_handler,
    "mcp": build_mcp_handler,
    "sync": build_sync_agent,
    "async": build_async_agent,
}


@contextmanager
def create_agent(kind, run_behavior):
    """Yield the agent argument for `replaydesk.run`: a URL or a function, depending on `kind`."""
    if kind in ("http", "mcp"):
        with serve_agent(AGENT_ADAPTERS[kind](run_behavior)) as server:
            yield server.url
    else:
        yield AGENT_ADAPTERS[kind](run_behavior)


def build_scripted_behavior(script):
    """Return a behavior that makes the same tool calls and reports the same usage as the mock model `script`."""

    def run_behavior(turn, call_tools):
        calls = next(SCRIPTS[script][name] for name, marker in MARKERS.items() if marker in str(turn["conversation"]))
        for call in calls:
            call_tools([call])
        return {"text": "Done.", "usage": [USAGE_ROW] * (len(calls) + 1)}

    return run_behavior
