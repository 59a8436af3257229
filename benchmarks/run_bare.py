"""The workload as a bare tool loop, with no validation: on an SDK's fast path, or on aiohttp alone (the floor).

Writes the policy once, and one JSON line per attempt.
"""

import argparse
import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

import orjson
import workload as w
from workload import Json

Post = Callable[[bytes], Awaitable[bytes]]


@asynccontextmanager
async def open_floor_client(url: str) -> AsyncIterator[Post]:
    import aiohttp

    async def post_request(body: bytes) -> bytes:
        async with session.post(f"{url}/v1/chat/completions", data=body) as response:
            return await response.read()

    headers = {"content-type": "application/json", "authorization": f"Bearer {w.API_KEY}"}
    connector = aiohttp.TCPConnector(limit=0)
    async with aiohttp.ClientSession(headers=headers, connector=connector, raise_for_status=True) as session:
        yield post_request


@asynccontextmanager
async def open_openai_client(url: str) -> AsyncIterator[Post]:
    from openai import AsyncOpenAI, DefaultAioHttpClient

    async with AsyncOpenAI(base_url=f"{url}/v1", api_key=w.API_KEY, http_client=DefaultAioHttpClient()) as client:
        yield lambda body: client.post("/chat/completions", content=body, cast_to=bytes)


@asynccontextmanager
async def open_anthropic_client(url: str) -> AsyncIterator[Post]:
    from anthropic import AsyncAnthropic, DefaultAioHttpClient

    async with AsyncAnthropic(base_url=url, api_key=w.API_KEY, http_client=DefaultAioHttpClient()) as client:
        yield lambda body: client.post("/v1/messages", content=body, cast_to=bytes)


def preserialize_json(value: object) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(value))


class ChatFormat:
    def __init__(self) -> None:
        self.system = preserialize_json({"role": "system", "content": w.POLICY})
        self.tools = preserialize_json(w.CHAT_TOOLS)

    def build_request(self, messages: list[Json]) -> Json:
        return {"model": w.OPENAI_MODEL, "messages": [self.system, *messages], "tools": self.tools}

    def append_reply(self, reply: Json, messages: list[Json]) -> list[str]:
        """Append `reply` and its tool results to `messages`, and return the names of the called tools."""
        message = reply["choices"][0]["message"]
        messages.append(message)
        calls = message.get("tool_calls", ())
        for call in calls:
            orjson.loads(call["function"]["arguments"])  # any real loop has to parse them
            result = w.TOOL_RESULTS[call["function"]["name"]]
            messages.append({"role": "tool", "tool_call_id": call["id"], "content": result})
        return [call["function"]["name"] for call in calls]


class MessagesFormat:
    def __init__(self) -> None:
        system, tools = preserialize_json(w.POLICY), preserialize_json(w.ANTHROPIC_TOOLS)
        self.static_fields = {"model": w.ANTHROPIC_MODEL, "max_tokens": 1024, "system": system, "tools": tools}

    def build_request(self, messages: list[Json]) -> Json:
        return {**self.static_fields, "messages": messages}

    def append_reply(self, reply: Json, messages: list[Json]) -> list[str]:
        messages.append({"role": "assistant", "content": reply["content"]})
        calls = [block for block in reply["content"] if block["type"] == "tool_use"]
        if calls:
            results = [
                {"type": "tool_result", "tool_use_id": c["id"], "content": w.TOOL_RESULTS[c["name"]]} for c in calls
            ]
            messages.append({"role": "user", "content": results})
        return [call["name"] for call in calls]


CLIENTS = {"floor": open_floor_client, "openai": open_openai_client, "anthropic": open_anthropic_client}


async def run_tool_loop(post_request: Post, wire_format: ChatFormat | MessagesFormat, history: list[Json]) -> Json:
    messages, called_tools, usage = list(history), [], []
    for _ in range(w.MAX_CALLS):
        reply = orjson.loads(await post_request(orjson.dumps(wire_format.build_request(messages))))
        usage.append(reply["usage"])
        if not (tools := wire_format.append_reply(reply, messages)):
            break
        called_tools += tools
    return {"passed": called_tools == w.EXPECTED_TOOLS, "messages": messages, "usage": usage}


async def run_workload(args: argparse.Namespace) -> int:
    wire_format = MessagesFormat() if args.client == "anthropic" else ChatFormat()
    semaphore = asyncio.Semaphore(args.concurrency)

    async def run_attempt(history: list[Json]) -> bool:
        async with semaphore:
            trace = await run_tool_loop(post_request, wire_format, history)
            traces.write(orjson.dumps(trace, option=orjson.OPT_APPEND_NEWLINE))
            return bool(trace["passed"])

    histories = [w.build_history(case) for case in range(args.cases)]
    args.out.mkdir()
    (args.out / "policy.md").write_text(w.POLICY, encoding="utf-8")
    async with CLIENTS[args.client](args.url) as post_request:
        with (args.out / "traces.jsonl").open("wb") as traces:
            return sum(await asyncio.gather(*map(run_attempt, histories * args.repeats)))


if __name__ == "__main__":
    parser = w.build_runner_parser()
    parser.add_argument("client", choices=CLIENTS)
    arguments = parser.parse_args()
    if arguments.client == "floor":
        import uvloop

        print(uvloop.run(run_workload(arguments)), "passed")
    else:
        print(asyncio.run(run_workload(arguments)), "passed")
