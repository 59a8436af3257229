"""Serves a `ToolCallBatcher` over MCP, using the official SDK's stateless server."""

import asyncio
from typing import Any

from aiohttp import web
from mcp import types
from mcp.server import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from replaydesk.agents.external.batcher import ToolCallBatcher, TurnClosedError
from replaydesk.agents.external.json_copy import normalize_arguments
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_tools.environment import ToolResult


class McpBridge:
    def __init__(self) -> None:
        server = Server("replaydesk", on_list_tools=_list_tools, on_call_tool=_call_tool)
        self._manager = StreamableHTTPSessionManager(server, json_response=True, stateless=True)
        self._ready, self._closing = asyncio.Event(), asyncio.Event()
        self._lifespan = asyncio.create_task(self._run_lifespan())

    async def handle_request(self, request: web.Request, batcher: ToolCallBatcher) -> web.Response:
        """Forward the aiohttp `request` to the SDK's ASGI handler. Request and response are buffered, not streamed."""
        request_messages: asyncio.Queue[Json] = asyncio.Queue()
        request_messages.put_nowait({"type": "http.request", "body": await request.read()})
        response_messages: list[Any] = []

        async def send_message(message: Any) -> None:
            response_messages.append(message)

        headers = [(name.lower(), value) for name, value in request.raw_headers]
        scope = {"type": "http", "method": "POST", "path": "/", "query_string": b"", "headers": headers}
        await self._ready.wait()
        await self._manager.handle_request(scope | {"batcher": batcher}, request_messages.get, send_message)
        response_start, *body_parts = response_messages
        return web.Response(
            status=response_start["status"],
            headers=[(name.decode(), value.decode()) for name, value in response_start["headers"]],
            body=b"".join(part.get("body", b"") for part in body_parts),
        )

    async def close(self) -> None:
        self._closing.set()
        await self._lifespan

    async def _run_lifespan(self) -> None:
        async with self._manager.run():
            self._ready.set()
            await self._closing.wait()


async def _list_tools(context: Any, params: Any) -> types.ListToolsResult:
    tools = [
        types.Tool(name=tool["name"], description=tool["description"], input_schema=tool["parameters"])
        for tool in context.request.scope["batcher"].session.tools
    ]
    return types.ListToolsResult(tools=tools)


async def _call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
    try:
        result = await context.request.scope["batcher"].call_tool(params.name, normalize_arguments(params.arguments))
    except TurnClosedError as error:
        result = ToolResult({"error": str(error)}, ok=False)
    return types.CallToolResult(content=[types.TextContent(text=to_text(result.value))], is_error=not result.ok)
