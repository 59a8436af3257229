"""A scripted stand-in for hosted models, served as OpenAI's Responses API: python loopback_model.py PORT BANK

It replays the reference of the scenario in BANK that the request is about. Under the name SMALL_MODEL it omits notes,
so that a comparison has a difference to find. Its results say nothing about a real model, and it cannot judge.
"""

import json
import sys

from aiohttp import web

import replaydesk

SMALL_MODEL = "gpt-6-luna"
CHARACTERS_PER_TOKEN = 4


def get_moment_key(moment):
    return json.dumps([moment["ticket"], moment["conversation"]], sort_keys=True)


def choose_output(body, reference_by_moment):
    moment = json.loads(next(item["content"] for item in body["input"] if item.get("role") == "user"))
    steps = reference_by_moment[get_moment_key(moment)]
    if body["model"] == SMALL_MODEL:
        steps = [step for step in steps if not step.tool.endswith("_note")]
    index = sum(item.get("type") == "function_call_output" for item in body["input"])
    if index >= len(steps):
        return {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
    step = steps[index]
    return {"type": "function_call", "call_id": f"call_{index}", "name": step.tool, "arguments": json.dumps(step.args)}


def build_app(bank):
    reference_by_moment = {get_moment_key(case.moment): case.scenario.reference for case in bank.cases}

    async def create_response(request):
        body = await request.json()
        output = choose_output(body, reference_by_moment)
        usage = {
            "input_tokens": request.content_length // CHARACTERS_PER_TOKEN,
            "input_tokens_details": {"cached_tokens": len(json.dumps(body["tools"])) // CHARACTERS_PER_TOKEN},
            "output_tokens": len(json.dumps(output)) // CHARACTERS_PER_TOKEN,
        }
        return web.json_response({"model": body["model"], "status": "completed", "output": [output], "usage": usage})

    app = web.Application()
    app.router.add_post("/v1/responses", create_response)
    return app


if __name__ == "__main__":
    web.run_app(build_app(replaydesk.load_bank(sys.argv[2])), host="127.0.0.1", port=int(sys.argv[1]))
