"""An agent that calls its tools over MCP with the official SDK. It escalates every ticket to a human.

python examples/mcp_agent.py 8000
replaydesk run -m http://127.0.0.1:8000
"""

import sys

from aiohttp import web
from mcp import Client


async def handle_turn(request):
    turn = await request.json()
    async with Client(turn["mcp_url"]) as client:
        # Your agent goes here. Pass these tools to its model.
        tools = {tool.name for tool in (await client.list_tools()).tools}
        if "add_internal_note" in tools:
            note = f"Please take over: {turn['conversation'][-1].get('text')}"
            await client.call_tool("add_internal_note", {"text": note})
        await client.call_tool("send_reply", {"text": "Thank you. A colleague will answer shortly."})
    return web.json_response({"text": "Handed over."})


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/", handle_turn)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
