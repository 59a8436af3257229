"""An OpenAI Agents SDK agent that calls its tools over MCP and reports its token usage.

pip install openai-agents
python examples/openai_agents_sdk.py 8000 MODEL
replaydesk run -m http://127.0.0.1:8000
"""

import json
import sys

from agents import Agent, Runner, set_tracing_disabled
from agents.mcp import MCPServerStreamableHttp
from aiohttp import web


async def handle_turn(request):
    turn, model = await request.json(), sys.argv[2]
    instructions = f"Handle the ticket with the tools. Only send_reply reaches the customer.\n\n{turn['policy']}"
    moment = json.dumps({name: turn[name] for name in ("now", "ticket", "conversation")})
    async with MCPServerStreamableHttp({"url": turn["mcp_url"]}, client_session_timeout_seconds=60) as helpdesk:
        agent = Agent("support", instructions=instructions, model=model, mcp_servers=[helpdesk])
        result = await Runner.run(agent, moment, max_turns=60)
    usage = [
        {
            "model": model,
            "input_tokens": call_usage.input_tokens,
            "input_tokens_details": call_usage.input_tokens_details.model_dump(),
            "output_tokens": call_usage.output_tokens,
        }
        for call_usage in (response.usage for response in result.raw_responses)
    ]
    return web.json_response({"text": result.final_output, "usage": usage, "messages": result.to_input_list()})


if __name__ == "__main__":
    set_tracing_disabled(True)  # otherwise the SDK uploads each run to OpenAI
    app = web.Application()
    app.router.add_post("/", handle_turn)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
