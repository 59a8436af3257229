"""SIGKILL at every stage of a batch loses no response and repeats no request."""

import json
import os
import signal
import subprocess
import sys
from collections import Counter
from decimal import Decimal

import pytest

from tests.harness.execution.test_batch import ANTHROPIC, BATCH_COST, OPENAI, assert_half_the_live_spend, build_reply
from tests.support.batch_provider import serve_batch_provider
from tests.support.provider import Reply
from tests.support.scripts import BANK

# Each process is a fork of one that has completed a run, so that no process spends its time on imports.
FORK_SERVER = """
import contextlib, gc, json, os, sys
from replaydesk.cli import main
from replaydesk.execution import batch_processor, batch_scheduler
batch_processor.MIN_POLL_SECONDS, batch_processor.LISTING_DELAY_SECONDS = 0.01, 0.2
with contextlib.suppress(SystemExit), contextlib.redirect_stdout(sys.stderr):
    main(sys.argv[1:])
gc.freeze()
batch_scheduler.MAX_JOBS = 2  # more and smaller batches
for _ in range(21):
    if not (pid := os.fork()):
        print(os.getpid(), flush=True)
        os.dup2(2, 1)
        main(json.loads(input()))
    print(os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1]), flush=True)
"""
OPENAI_STAGES = [("POST", "/files"), ("POST", "/batches"), ("GET", "/batch_"), ("GET", "/content"), ("DELETE", "/")]
ANTHROPIC_STAGES = [
    ("POST", "/batches"),
    ("GET", "/batches?"),
    ("GET", "/batch_"),
    ("GET", "/results"),
    ("DELETE", "/"),
]


def build_kill_hook(kill_points, process_ids):
    """Return a hook that kills the last of `process_ids` at the first of `kill_points`, and removes it."""

    def kill_client(method, path, is_handled):
        if not (kill_points and kill_points[0][::2] == (method, is_handled) and kill_points[0][1] in path):
            return None
        del kill_points[0]
        os.kill(process_ids[-1], signal.SIGKILL)
        return Reply(reset=True)

    return kill_client


@pytest.mark.skipif(sys.platform != "linux", reason="forks a process that has imported the SDKs")
@pytest.mark.parametrize(("model", "stages"), [(OPENAI, OPENAI_STAGES), (ANTHROPIC, ANTHROPIC_STAGES)])
def test_twenty_kills_lose_and_repeat_nothing(cli, monkeypatch, model, stages):
    # Kill both before and after the server acts on each kind of request.
    kill_points = [(*stage, is_handled) for is_handled in (False, True, True, False) for stage in stages]
    process_ids, exit_codes = [], []
    with serve_batch_provider(build_reply) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        arguments = ["run", str(BANK), "-m", model, "--judge", model, "--repeat", "2", "--out"]
        expected = cli.json(*arguments, "live")
        expected_requests = Counter(request.text for request in server.requests)
        server.requests.clear()
        server_command = [sys.executable, "-c", FORK_SERVER, *arguments, "warm-up", "--batch"]
        with subprocess.Popen(server_command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as fork_server:
            for command in [[*arguments, "run", "--batch"], *[["run", "--resume", "run"]] * len(kill_points)]:
                process_ids.append(int(fork_server.stdout.readline()))
                if not exit_codes:  # the warm-up run has ended
                    server.billed, server.batches = [], []
                    server.on_request, server.polls_to_end = build_kill_hook(kill_points, process_ids), 2
                print(json.dumps(command), file=fork_server.stdin, flush=True)
                exit_codes.append(int(fork_server.stdout.readline()))
    assert exit_codes == [-signal.SIGKILL] * 20 + [0]
    assert Counter(request.text for request in server.billed) == expected_requests
    assert sum(len(batch.requests) for batch in server.batches) == len(server.billed)
    assert not (server.requests or server.stored_objects)
    result = cli.json("run", "--resume", "run")
    assert Decimal(result["batch"]["provider_cost"]) == len(server.billed) * BATCH_COST
    assert_half_the_live_spend(result, expected)
