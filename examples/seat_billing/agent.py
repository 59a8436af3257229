"""The agent under test, on the OpenAI Agents SDK. It is given replaydesk's tools in place of the production ones."""

import json
import os

from agents import Agent, FunctionTool, OpenAIChatCompletionsModel, Runner, set_tracing_disabled
from openai import AsyncOpenAI

MODEL = os.environ.get("SUPPORT_MODEL", "gpt-5-mini")
set_tracing_disabled(True)  # otherwise the SDK uploads each run to OpenAI


def build_tool(spec, tools):
    async def invoke_tool(_context, arguments):
        return json.dumps(await tools.call(spec["name"], json.loads(arguments)))

    return FunctionTool(spec["name"], spec["description"], spec["parameters"], invoke_tool, strict_json_schema=False)


async def handle(moment, tools):
    async with AsyncOpenAI() as client:  # reads OPENAI_BASE_URL and OPENAI_API_KEY
        agent = Agent(
            "support",
            instructions=f"{moment['prompt']}\n{moment['policy']}",
            model=OpenAIChatCompletionsModel(MODEL, client),
            tools=[build_tool(spec, tools) for spec in moment["tools"]],
        )
        result = await Runner.run(agent, json.dumps({name: moment[name] for name in ("ticket", "conversation")}))
    usage = [
        {
            "model": MODEL,
            "input_tokens": response.usage.input_tokens,
            "input_tokens_details": response.usage.input_tokens_details.model_dump(),
            "output_tokens": response.usage.output_tokens,
        }
        for response in result.raw_responses
    ]
    return {"text": result.final_output, "usage": usage}
