"""A loopback mock of Chat Completions and Messages: `python mock_provider.py LATENCY [RATE [RETRY_AFTER]]`.

LATENCY and RETRY_AFTER are in seconds. Above RATE requests per second, it returns 429 with that `retry-after`.

It prints its URL, then answers each request with the next step of the workload's script. To save CPU it finds
the step by counting tool results in the raw body, which it never parses. GET /requests returns the count of 200s.
"""

import asyncio
import socket
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import orjson
import uvloop
import workload as w
from aiohttp import web
from workload import Json

BYTES_PER_TOKEN = 4
FINAL_TEXT = "I replied to the customer, tagged the ticket and left a note for the team."


@dataclass(frozen=True, slots=True)
class Turn:
    """One model response, before serialization to a provider's wire format."""

    id: str
    tool: str | None  # None on the final, text-only turn
    input_tokens: int  # includes cached_tokens
    cached_tokens: int
    output_tokens: int


def build_turn(step: int, request_size: int) -> Turn:
    tool = w.EXPECTED_TOOLS[step] if step < len(w.EXPECTED_TOOLS) else None
    tokens = request_size // BYTES_PER_TOKEN
    cached = tokens * 9 // 10 // 128 * 128 if step else 0
    return Turn(f"{step}_{time.time_ns():x}", tool, tokens, cached, 60 + 10 * step)


def build_chat_completion(turn: Turn) -> Json:
    message: Json = {"role": "assistant", "content": FINAL_TEXT, "refusal": None}
    if turn.tool:
        function = {"name": turn.tool, "arguments": orjson.dumps(w.SCRIPT[turn.tool]).decode()}
        call = {"id": f"call_{turn.id}", "type": "function", "function": function}
        message |= {"content": None, "tool_calls": [call]}
    finish_reason = "tool_calls" if turn.tool else "stop"
    return {
        "id": f"chatcmpl-{turn.id}",
        "object": "chat.completion",
        "created": int(time.time()),
        "model": w.OPENAI_MODEL,
        "choices": [{"index": 0, "message": message, "logprobs": None, "finish_reason": finish_reason}],
        "usage": {
            "prompt_tokens": turn.input_tokens,
            "completion_tokens": turn.output_tokens,
            "total_tokens": turn.input_tokens + turn.output_tokens,
            "prompt_tokens_details": {"cached_tokens": turn.cached_tokens, "audio_tokens": 0},
            "completion_tokens_details": {"reasoning_tokens": 0, "audio_tokens": 0},
        },
    }


def build_anthropic_message(turn: Turn) -> Json:
    block: Json = {"type": "text", "text": FINAL_TEXT}
    if turn.tool:
        block = {"type": "tool_use", "id": f"toolu_{turn.id}", "name": turn.tool, "input": w.SCRIPT[turn.tool]}
    return {
        "id": f"msg_{turn.id}",
        "type": "message",
        "role": "assistant",
        "model": w.ANTHROPIC_MODEL,
        "content": [block],
        "stop_reason": "tool_use" if turn.tool else "end_turn",
        "stop_sequence": None,
        "usage": {
            "input_tokens": turn.input_tokens - turn.cached_tokens,
            "cache_creation_input_tokens": 0,
            "cache_read_input_tokens": turn.cached_tokens,
            "output_tokens": turn.output_tokens,
        },
    }


class TokenBucket:
    """A token bucket whose capacity is one second of requests at `rate`."""

    def __init__(self, rate: float) -> None:
        self.rate = self.token_count = rate
        self.refill_time = time.monotonic()

    def try_acquire(self) -> bool:
        now = time.monotonic()
        self.token_count, self.refill_time = (
            min(self.rate, self.token_count + (now - self.refill_time) * self.rate),
            now,
        )
        is_allowed = self.token_count >= 1
        self.token_count -= is_allowed
        return is_allowed


def build_app(latency: float, rate: float = 0, retry_after: float = 0) -> web.Application:
    response_count, bucket = 0, TokenBucket(rate)

    async def handle_model_request(
        result_marker: bytes, render: Callable[[Turn], Json], request: web.Request
    ) -> web.Response:
        nonlocal response_count
        body = await request.read()
        if len(body) < len(w.POLICY):
            raise web.HTTPBadRequest(text="The request is too short to hold the policy.")
        if rate and not bucket.try_acquire():
            headers = {"retry-after": f"{retry_after:g}"} if retry_after else {}
            return web.json_response({"error": {"message": "Rate limit reached"}}, status=429, headers=headers)
        await asyncio.sleep(latency)
        response_count += 1
        reply = render(build_turn(body.count(result_marker), len(body)))
        return web.Response(body=orjson.dumps(reply), content_type="application/json")

    async def get_response_count(_: web.Request) -> web.Response:
        return web.json_response(response_count)

    app = web.Application()
    app.router.add_post("/v1/chat/completions", partial(handle_model_request, b'"tool_call_id"', build_chat_completion))
    app.router.add_post("/v1/messages", partial(handle_model_request, b'"tool_use_id"', build_anthropic_message))
    app.router.add_get("/requests", get_response_count)
    return app


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0))
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    app = build_app(*map(float, sys.argv[1:]))
    web.run_app(app, sock=listener, backlog=2048, access_log=None, print=None, loop=uvloop.new_event_loop())
