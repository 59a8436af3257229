"""A scripted model server on loopback. It implements the Responses, Messages and Chat Completions APIs."""

import json
import socket
import sys
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

UNCACHED_TOKENS, CACHED_TOKENS, OUTPUT_TOKENS = 1000, 9000, 100  # tokens in every reply


@dataclass
class Request:
    api: str  # responses, messages or completions
    body: dict
    headers: dict  # names in lower case
    path: str = ""

    @property
    def model(self):
        return self.body["model"]

    @property
    def text(self):
        return json.dumps(self.body, ensure_ascii=False)

    @property
    def history(self):
        return [item for item in self.body.get("input") or self.body["messages"] if item.get("role") != "system"]

    @property
    def user_messages(self):
        """Return the text of each user message."""
        contents = [item["content"] for item in self.history if item.get("role") == "user"]
        texts = [content if isinstance(content, str) else content[0].get("text") for content in contents]
        return [text for text in texts if text is not None]

    @property
    def step(self):
        """Return the number of tool results in the history."""
        marker = {"responses": '"function_call_output"', "messages": '"tool_use_id"', "completions": '"tool_call_id"'}
        return self.text.count(marker[self.api])


@dataclass
class Reply:
    calls: list = field(default_factory=list)  # (name, arguments); string arguments are sent verbatim
    text: str = "Done."
    status: int = 200
    headers: dict = field(default_factory=dict)
    fields: dict = field(default_factory=dict)  # replace top-level fields of the body
    raw: bytes | None = None  # the whole body
    reset: bool = False  # drop the connection


def _serialize_arguments(args):
    return args if isinstance(args, str) else json.dumps(args)


def _build_responses_body(reply, calls):
    items = [
        {"type": "function_call", "call_id": i, "name": name, "arguments": _serialize_arguments(a)}
        for i, name, a in calls
    ]
    message = {
        "type": "message",
        "id": "m",
        "role": "assistant",
        "content": [{"type": "output_text", "text": reply.text}],
    }
    reasoning = {"type": "reasoning", "id": "r", "summary": [], "encrypted_content": "opaque-reasoning"}
    usage = {
        "input_tokens": UNCACHED_TOKENS + CACHED_TOKENS,
        "input_tokens_details": {"cached_tokens": CACHED_TOKENS},
        "output_tokens": OUTPUT_TOKENS,
    }
    return {"status": "completed", "output": [reasoning, *(items or [message])], "usage": usage}


def _build_messages_body(reply, calls):
    blocks = [{"type": "tool_use", "id": i, "name": name, "input": args} for i, name, args in calls]
    thinking = {"type": "thinking", "thinking": "", "signature": "opaque-reasoning"}
    return {
        "content": [thinking, *(blocks or [{"type": "text", "text": reply.text}])],
        "stop_reason": "tool_use" if calls else "end_turn",
        "usage": {
            "input_tokens": UNCACHED_TOKENS,
            "cache_read_input_tokens": CACHED_TOKENS,
            "output_tokens": OUTPUT_TOKENS,
        },
    }


def _build_completions_body(reply, calls):
    message = {"role": "assistant", "content": None if calls else reply.text, "reasoning_content": "opaque-reasoning"}
    if calls:
        message["tool_calls"] = [
            {"id": i, "type": "function", "function": {"name": name, "arguments": _serialize_arguments(args)}}
            for i, name, args in calls
        ]
    usage = {
        "prompt_tokens": UNCACHED_TOKENS + CACHED_TOKENS,
        "prompt_tokens_details": {"cached_tokens": CACHED_TOKENS},
    }
    usage |= {"completion_tokens": OUTPUT_TOKENS, "total_tokens": UNCACHED_TOKENS + CACHED_TOKENS + OUTPUT_TOKENS}
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if calls else "stop"}
    return {"object": "chat.completion", "created": 0, "choices": [choice], "usage": usage}


def render_reply(request, reply):
    if reply.raw is not None:
        return reply.raw
    if reply.status != 200:
        return json.dumps({"error": {"message": reply.text}} | reply.fields).encode()
    calls = [(f"call{request.step + index:05}", *call) for index, call in enumerate(reply.calls)]
    build_body = {
        "responses": _build_responses_body,
        "messages": _build_messages_body,
        "completions": _build_completions_body,
    }[request.api]
    return json.dumps({"id": "reply", "model": request.model} | build_body(reply, calls) | reply.fields).encode()


@dataclass(slots=True)
class Provider:
    responder: object  # Request -> Reply; may be replaced at any time
    url: str = ""
    requests: list = field(default_factory=list)

    @property
    def environment(self):
        return {
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_KEY": "made-up-openai-key",
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_KEY": "made-up-anthropic-key",
        }


class _Server(ThreadingHTTPServer):
    request_queue_size = 512

    def handle_error(self, request, address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, address)


@contextmanager
def serve_handler(handler):
    """Serve `handler` on a loopback port, and yield the server's URL."""
    with _Server(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def build_provider_handler(provider):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            content = self.rfile.read(length := int(self.headers["content-length"]))
            if len(content) < length:  # the client was killed
                return
            headers = {name.lower(): value for name, value in self.headers.items()}
            api = self.path.split("?")[0].rsplit("/", 1)[1]
            api = "messages" if api.endswith(("invoke", ":rawPredict")) else api  # Bedrock and Vertex AI
            request = Request(api, json.loads(content), headers, self.path)
            provider.requests.append(request)
            reply = provider.responder(request)
            with suppress(OSError):
                if reply.reset:
                    self.connection.shutdown(socket.SHUT_RDWR)
                    return
                self.send_reply(reply, render_reply(request, reply))

        def send_reply(self, reply, payload):
            self.send_response(reply.status)
            for name, value in ({"content-type": "application/json"} | reply.headers).items():
                self.send_header(name, value)
            self.send_header("content-length", len(payload))
            self.end_headers()
            self.wfile.write(payload)

        def log_message(self, *_):
            pass

    return Handler


@contextmanager
def serve_provider(responder):
    provider = Provider(responder)
    with serve_handler(build_provider_handler(provider)) as url:
        provider.url = url
        yield provider
