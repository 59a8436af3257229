"""Unbounded input is rejected in a process with a low memory limit."""

import resource
import shutil
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.support.process import start_command
from tests.support.scripts import BANK

MEMORY_LIMIT = 512 * 2**20
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 50))


def run_with_memory_limit(*args, cwd):
    with start_command(
        *args, cwd=cwd, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, MEMORY_LIMIT))
    ) as process:
        return "".join(process.communicate(timeout=120)), process.returncode


@pytest.mark.parametrize(
    ("text", "size", "message"),
    [(ALIASES, None, "expands past"), ("", 4 * 2**30, "larger than")],
    ids=["aliases", "size"],
)
def test_oversized_bank_is_rejected(tmp_path, text, size, message):
    with (shutil.copytree(BANK, tmp_path / "bank") / "huge.yaml").open("w") as file:
        file.write(text)
        file.truncate(size)
    output, status = run_with_memory_limit("check", "bank", cwd=tmp_path)
    assert (message in output, status) == (True, 2)


class InfiniteResponseHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.rfile.read(int(self.headers["content-length"]))
        self.send_response_only(200)
        self.end_headers()
        with suppress(OSError):
            while True:
                self.wfile.write(b" " * 2**16)


def test_infinite_response_is_rejected(tmp_path):
    with HTTPServer(("127.0.0.1", 0), InfiniteResponseHandler) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        agent = f"chat:m@http://127.0.0.1:{server.server_port}"
        output, status = run_with_memory_limit("run", BANK, "-m", agent, "--only", "owned", cwd=tmp_path)
    assert ("over the limit of 8 MiB" in output, status) == (True, 3)
