"""Serves each running attempt's tools over HTTP and MCP, under a URL that contains a random token."""

import asyncio
import secrets
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import cached_property
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import TYPE_CHECKING, Any, ClassVar
from urllib.parse import urlsplit

import orjson
from aiohttp import web

from replaydesk.agents.external.batcher import ToolCallBatcher, TurnClosedError
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json

if TYPE_CHECKING:
    from replaydesk.agents.external.mcp_bridge import McpBridge

LOOPBACK = "127.0.0.1"
MAX_REQUEST_BYTES = 4 * 2**20
BACKLOG = 2048
BATCHER_KEY = web.RequestKey("batcher", ToolCallBatcher)


class ToolServer:
    """A reference-counted server, shared by the agents of one event loop because `address` may fix the port."""

    _instances: ClassVar[dict[tuple[asyncio.AbstractEventLoop, str], "ToolServer"]] = {}

    @classmethod
    def acquire_shared(cls, address: str | None) -> "ToolServer":
        """Return the listening server for `address`, or raise InputError. Pair each call with `release_shared`."""
        key = asyncio.get_running_loop(), address or LOOPBACK
        server = cls._instances.get(key) or cls._instances.setdefault(key, cls(key[1]))
        server._reference_count += 1
        return server

    def __init__(self, address: str) -> None:
        self._address, self._reference_count = address, 0
        self._batchers: dict[str, ToolCallBatcher] = {}
        listener, self._url = _create_listener(address)
        app = web.Application(middlewares=[self._authorize_request], client_max_size=MAX_REQUEST_BYTES)
        app.router.add_post("/{token}/tools", _handle_batch_call)
        app.router.add_post("/{token}/tools/{name:.+}", _handle_single_call)
        app.router.add_post("/{token}/mcp{slash:/?}", self._handle_mcp_request)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        self._startup_task = asyncio.create_task(self._start_site(listener))

    async def release_shared(self) -> None:
        self._reference_count -= 1
        if not self._reference_count:
            del self._instances[asyncio.get_running_loop(), self._address]
            await self._startup_task
            await self._runner.cleanup()
            if "_mcp_bridge" in vars(self):
                await self._mcp_bridge.close()

    @asynccontextmanager
    async def serve_tools(self, batcher: ToolCallBatcher) -> AsyncIterator[tuple[str, Json]]:
        """Register `batcher` under a new token for the duration of the block. Yield the token and the URLs."""
        await asyncio.shield(self._startup_task)
        token = secrets.token_hex(16)
        self._batchers[token] = batcher
        try:
            yield token, {"tools_url": f"{self._url}/{token}/tools", "mcp_url": f"{self._url}/{token}/mcp"}
        finally:
            del self._batchers[token]

    async def _start_site(self, listener: socket.socket) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, listener, backlog=BACKLOG).start()

    @web.middleware
    async def _authorize_request(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        if "Origin" in request.headers:
            return _build_json_response({"error": "Requests with an Origin header are not allowed."}, 403)
        if (batcher := self._batchers.get(request.path.split("/")[1])) is None:
            return _build_json_response({"error": "No running attempt has the token in this URL."}, 404)
        request[BATCHER_KEY] = batcher
        try:
            return await handler(request)
        except TurnClosedError as error:
            return _build_json_response({"error": str(error)}, 410)

    @cached_property
    def _mcp_bridge(self) -> "McpBridge":
        from replaydesk.agents.external.mcp_bridge import McpBridge

        return McpBridge()

    async def _handle_mcp_request(self, request: web.Request) -> web.Response:
        return await self._mcp_bridge.handle_request(request, request[BATCHER_KEY])


async def _handle_single_call(request: web.Request) -> web.Response:
    """Execute the tool call in `request`. A tool error is a normal result, so it also has status 200."""
    result = await request[BATCHER_KEY].call_tool(request.match_info["name"], _parse_arguments(await request.read()))
    return _build_json_response(result.value)


async def _handle_batch_call(request: web.Request) -> web.Response:
    calls = _parse_arguments(await request.read())
    if not (isinstance(calls, list) and all(isinstance(call, dict) and "name" in call for call in calls)):
        return _build_json_response(
            {"error": 'The body must be a list of {"name": …, "arguments": …}; or POST to {tools_url}/{name}.'}, 400
        )
    requests = [(call["name"], call.get("arguments")) for call in calls]
    # Model APIs return arguments as a JSON string, which an agent may forward unparsed.
    results = await request[BATCHER_KEY].call_tools(
        (name, _parse_arguments(args.encode()) if isinstance(args, str) else args or {}) for name, args in requests
    )
    return _build_json_response([result.value for result in results])


def _parse_arguments(body: bytes) -> Any:
    """Parse `body` as JSON. Return invalid JSON as a string, so that the call is recorded and rejected."""
    try:
        return orjson.loads(body.strip() or b"{}")
    except orjson.JSONDecodeError:
        return body.decode(errors="replace")


def _build_json_response(value: Any, status: int = 200) -> web.Response:
    return web.Response(body=orjson.dumps(value), status=status, content_type="application/json")


def is_loopback(host: str) -> bool:
    ip = _parse_ip_address(host)
    return ip.is_loopback or ip.is_unspecified if ip else host.rpartition(".")[2] == "localhost"


def _parse_ip_address(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None


def _create_listener(address: str) -> tuple[socket.socket, str]:
    """Return a listening socket for `address` and its base URL.

    A non-loopback host name binds all interfaces, because it may resolve only on the agent's machine.
    """
    try:
        parts = urlsplit(f"//{address}")
        host, port = parts.hostname or "", parts.port or 0
        ip = _parse_ip_address(host)
        if not host or parts.netloc != address or "@" in address or (ip and ip.is_unspecified):
            raise ValueError
        interface = host if ip else LOOPBACK if is_loopback(host) else ""
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((interface, port), family=family, backlog=BACKLOG)
    except ValueError:
        raise InputError(
            f"--tools-address must be HOST or HOST:PORT, as the agent reaches this machine; got '{address}'."
        ) from None
    except OSError as error:
        raise InputError(f"--tools-address: cannot listen at {address}: {error.strerror}.") from None
    return listener, f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
