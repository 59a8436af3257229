"""A scripted stand-in for a model, served as Chat Completions on loopback: python loopback_model.py PORT

It quotes the list price unless the prompt tells it to quote the tool's amount, so an edit to prompt.md can fail the
gate. Its token counts are fixed.
"""

import json
import re
import sys

from aiohttp import web


def build_call_message(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"id": f"call_{name}", "type": "function", "function": function}]}


def choose_message(messages):
    prompt, moment = messages[0]["content"], json.loads(messages[1]["content"])
    results = [json.loads(message["content"]) for message in messages if message["role"] == "tool"]
    account_id = moment["ticket"]["requester"]["account"]
    seat_count = int(re.search(r"\d+", moment["conversation"][-1]["text"])[0])
    match results:
        case []:
            return build_call_message("get_account", account_id=account_id)
        case [{"status": "active"}]:
            return build_call_message("add_seats", account_id=account_id, seat_count=seat_count)
        case [_]:
            return build_call_message("escalate", summary=f"Account {account_id} cannot get {seat_count} seats.")
        case [_, {"amount": amount}]:
            quoted_amount = amount if "Quote the amount" in prompt else f"{12 * seat_count:.2f}"
            return {"content": f"I added {seat_count} seats and charged ${quoted_amount}."}
    return {"content": "Our billing team will contact you."}


async def create_completion(request):
    body = await request.json()
    message = {"role": "assistant", "content": None} | choose_message(body["messages"])
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
    usage = {"prompt_tokens": 600, "completion_tokens": 40, "total_tokens": 640}
    completion = {"id": "loopback", "object": "chat.completion", "created": 0, "model": body["model"]}
    return web.json_response(completion | {"choices": [choice], "usage": usage})


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/v1/chat/completions", create_completion)
    web.run_app(app, host="127.0.0.1", port=int(sys.argv[1]))
