"""A loopback mock of the batch APIs of OpenAI and Anthropic, in front of the scripted model server."""

import json
import socket
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email import message_from_bytes
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from tests.support.provider import Provider, Reply, Request, build_provider_handler, render_reply, serve_handler

ERROR_TYPES = {400: "invalid_request_error", 404: "not_found_error", 429: "rate_limit_error", 500: "api_error"}
NOT_FOUND = 404, {"error": {"message": "No such object."}}


@dataclass
class MockBatch:
    id: str
    requests: dict  # by custom_id
    input_file_id: str | None = None  # None for Anthropic
    created_at: float = field(default_factory=time.time)
    poll_count: int = 0
    state: str = "in_progress"
    error_code: str | None = None  # why OpenAI rejected the file
    outputs: dict = field(default_factory=dict)  # by custom_id: (status, body), or the state that left it unprocessed
    is_deleted: bool = False


@dataclass
class BatchProvider(Provider):
    """`requests` has the live requests, and `billed` has the batched ones that succeeded."""

    batches: list = field(default_factory=list)
    billed: list = field(default_factory=list)
    files: dict = field(default_factory=dict)  # by id: (name, content)
    polls_to_end: int = 1
    page_size: int = 2
    on_create: object = lambda batch: None  # may end the batch
    on_request: object = lambda method, path, is_handled: None  # a returned Reply replaces the response
    _numbers: object = field(default_factory=count)

    @property
    def stored_objects(self):
        return [*self.files, *(batch.id for batch in self.batches if not batch.input_file_id and not batch.is_deleted)]

    def end_batch(self, batch, state="completed", processed_count=None):
        """Answer the first `processed_count` requests, and list the results in reverse order."""
        batch.state = state
        for index, (custom_id, request) in reversed(list(enumerate(batch.requests.items()))):
            if processed_count is not None and index >= processed_count:
                batch.outputs[custom_id] = state
                continue
            reply = self.responder(request)
            batch.outputs[custom_id] = reply.status, json.loads(render_reply(request, reply))
            if reply.status == 200:
                self.billed.append(request)
        if batch.input_file_id and state != "failed":
            lines = [_build_openai_line(*item) for item in batch.outputs.items()]
            for kind in ("output", "error"):
                if selected := [line for line in lines if _is_success(line) == (kind == "output")]:
                    self.files[f"{batch.id}-{kind}"] = kind, _join_lines(selected)

    def route_request(self, method, url, content_type, content):
        """Return the status and the body of the response."""
        path, query = urlsplit(url).path, dict(parse_qsl(urlsplit(url).query))
        is_openai = not path.startswith("/v1/messages/")
        batches = {b.id: b for b in self.batches if bool(b.input_file_id) == is_openai and not b.is_deleted}
        match method, path.removeprefix("/v1/").removeprefix("messages/").split("/"):
            case "POST", ["files"]:
                form = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + content)
                parts = {part.get_param("name", header="content-disposition"): part for part in form.get_payload()}
                assert parts["purpose"].get_payload() == "batch"
                file_id = f"file-{next(self._numbers)}"
                self.files[file_id] = parts["file"].get_filename(), parts["file"].get_payload(decode=True)
                return 200, {"id": file_id}
            case "GET", ["files"]:
                files = [{"id": i, "filename": name, "created_at": time.time()} for i, (name, _) in self.files.items()]
                return 200, self._build_page(files, query.get("after"))
            case "GET", ["files", file_id, "content"] if file_id in self.files:
                return 200, self.files[file_id][1]
            case "DELETE", ["files", file_id] if file_id in self.files:
                del self.files[file_id]
                return 200, {"id": file_id, "deleted": True}
            case "POST", ["batches"]:
                return 200, self._describe_batch(self._create_batch(json.loads(content)))
            case "GET", ["batches"]:
                cursor = query.get("after" if is_openai else "after_id")
                return 200, self._build_page([self._poll_batch(batch) for batch in batches.values()], cursor)
            case "GET", ["batches", batch_id] if batch_id in batches:
                return 200, self._poll_batch(batches[batch_id])
            case "POST", ["batches", batch_id, "cancel"] if batch_id in batches:
                self.end_batch(batch := batches[batch_id], "cancelled", len(batch.requests) // 2)
                return 200, self._describe_batch(batch)
            case "GET", ["batches", batch_id, "results"] if batch_id in batches and not is_openai:
                return 200, _join_lines(_build_anthropic_line(*item) for item in batches[batch_id].outputs.items())
            case "DELETE", ["batches", batch_id] if batch_id in batches and not is_openai:
                batches[batch_id].is_deleted = True
                return 200, {"id": batch_id, "type": "message_batch_deleted"}
        return NOT_FOUND

    def _create_batch(self, body):
        if file_id := body.get("input_file_id"):
            lines = [json.loads(line) for line in self.files[file_id][1].splitlines()]
            assert {(line["method"], line["url"]) for line in lines} == {("POST", body["endpoint"])}
            assert body["completion_window"] == "24h"
            assert len({line["body"]["model"] for line in lines}) == 1
            requests = {line["custom_id"]: Request("responses", line["body"], {}) for line in lines}
        else:
            lines = body["requests"]
            requests = {line["custom_id"]: Request("messages", line["params"], {}) for line in lines}
        assert len(requests) == len(lines)
        assert all(len(custom_id) <= 64 and custom_id.replace("-", "").isalnum() for custom_id in requests)
        self.batches.append(batch := MockBatch(f"batch_{next(self._numbers)}", requests, file_id))
        self.on_create(batch)
        return batch

    def _poll_batch(self, batch):
        batch.poll_count += 1
        if batch.state == "in_progress" and batch.poll_count >= self.polls_to_end:
            self.end_batch(batch)
        return self._describe_batch(batch)

    def _describe_batch(self, batch):
        if batch.input_file_id:
            file_ids = {kind: f"{batch.id}-{kind}" for kind in ("output", "error")}
            return {
                "id": batch.id,
                "status": batch.state,
                "created_at": int(batch.created_at),
                "input_file_id": batch.input_file_id,
                "errors": batch.error_code and {"data": [{"code": batch.error_code, "message": "Rejected."}]},
            } | {f"{kind}_file_id": file_id if file_id in self.files else None for kind, file_id in file_ids.items()}
        is_running = batch.state == "in_progress"
        return {
            "id": batch.id,
            "processing_status": "in_progress" if is_running else "ended",
            "created_at": datetime.fromtimestamp(batch.created_at, UTC).isoformat().replace("+00:00", "Z"),
            "request_counts": {"processing" if is_running else "succeeded": len(batch.requests), "errored": 0},
        }

    def _build_page(self, items, cursor):
        items = items[::-1]
        start = [item["id"] for item in items].index(cursor) + 1 if cursor else 0
        return {"data": items[start : start + self.page_size], "has_more": start + self.page_size < len(items)}


def _build_openai_line(custom_id, output):
    if isinstance(output, str):
        return {"custom_id": custom_id, "response": None, "error": {"code": f"batch_{output}", "message": "Not run."}}
    return {"custom_id": custom_id, "response": {"status_code": output[0], "body": output[1]}, "error": None}


def _build_anthropic_line(custom_id, output):
    if isinstance(output, str):
        result = {"type": output.replace("cancelled", "canceled")}
    elif output[0] == 200:
        result = {"type": "succeeded", "message": output[1] | {"usage": output[1]["usage"] | {"service_tier": "batch"}}}
    else:
        error = output[1]["error"] | {"type": ERROR_TYPES[output[0]]}
        result = {"type": "errored", "error": {"type": "error", "error": error}}
    return {"custom_id": custom_id, "result": result}


def _is_success(line):
    return bool(line["response"]) and line["response"]["status_code"] == 200


def _join_lines(lines):
    return "".join(f"{json.dumps(line)}\n" for line in lines).encode()


@contextmanager
def serve_batch_provider(responder):
    provider, lock = BatchProvider(responder), threading.Lock()

    class Handler(build_provider_handler(provider)):
        def do_POST(self):
            if self.path.endswith(("/responses", "/messages", "/completions")):
                super().do_POST()
            else:
                self.handle_batch_request()

        def handle_batch_request(self):
            content = self.rfile.read(length := int(self.headers.get("content-length", 0)))
            if len(content) < length:  # the client was killed
                return
            with lock:
                if not (reply := provider.on_request(self.command, self.path, False)):
                    status, body = provider.route_request(
                        self.command, self.path, self.headers["content-type"], content
                    )
                    payload = body if isinstance(body, bytes) else json.dumps(body).encode()
                    reply = provider.on_request(self.command, self.path, True) or Reply(status=status, raw=payload)
            with suppress(OSError):
                if reply.reset:
                    self.connection.shutdown(socket.SHUT_RDWR)
                    return
                self.send_reply(reply, render_reply(None, reply))

        do_GET = do_DELETE = handle_batch_request

    with serve_handler(Handler) as url:
        provider.url = url
        yield provider
