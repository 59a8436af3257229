import os
import random
import resource
import signal
import sqlite3
import threading
import time
from collections import Counter
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from replaydesk.store.run import Run
from tests.support.process import start_command
from tests.support.provider import Reply
from tests.support.scripts import (
    BANK,
    CAREFUL_CALLS,
    COST_PER_CALL,
    CREDITS_PER_CALL,
    PLAN,
    get_scenario_id,
    get_scripted_reply,
)

KILL_COUNT = int(os.environ.get("REPLAYDESK_KILLS", 50))
RUN = ("run", BANK, "-m", "openai:careful", "--plan", PLAN, "--out", "run")


def load_scored_trace_ids():
    with Run("run") as run:
        return {attempt.id: attempt.trace_id for attempt in run.iter_attempts() if attempt.status == "scored"}


def run_query(sql):
    with closing(sqlite3.connect("run/run.sqlite")) as database:
        return database.execute(sql).fetchall()


def test_sigkill_neither_loses_nor_duplicates_finished_attempts(cli, provider):
    rng, repeats, stored_ids, kill_point_reached = random.Random(1), 8 * KILL_COUNT, {}, threading.Event()

    def get_reply(request):
        if len(provider.requests) >= kill_at_request:
            kill_point_reached.set()
        return get_scripted_reply(request)

    provider.responder = get_reply
    for kill_index in range(KILL_COUNT):
        kill_at_request = len(provider.requests) + rng.randint(1, 40)
        kill_point_reached.clear()
        with start_command(
            *(("run", "--resume", "run") if kill_index else (*RUN, "--repeat", repeats, "--concurrency", 4))
        ) as process:
            assert kill_point_reached.wait(60)
            time.sleep(rng.random() / 200)
            process.kill()
        assert stored_ids.items() <= (stored_ids := load_scored_trace_ids()).items()
    assert 0 < len(stored_ids) < 3 * repeats
    [model] = cli.json("run", "--resume", "run")["models"]
    assert (model["planned"], model["passed"]) == (3 * repeats, 3 * repeats)
    assert Decimal(model["credits"]) == repeats * CAREFUL_CALLS * CREDITS_PER_CALL
    assert run_query("SELECT count(*) FROM traces") == [(3 * repeats,)]
    assert run_query("PRAGMA integrity_check") == [("ok",)]


def test_sigint_stores_finished_attempts_and_in_flight_spend(cli, provider):
    request_blocked, request_released = threading.Event(), threading.Event()

    def get_reply(request):
        if get_scenario_id(request) == "question" and request.step == 1:
            request_blocked.set()
            request_released.wait(60)
            return Reply(reset=True)
        return get_scripted_reply(request)

    provider.responder = get_reply
    with start_command(*RUN, "--concurrency", 1) as process:
        assert request_blocked.wait(60)
        process.send_signal(signal.SIGINT)
        out, err = process.communicate()
    request_released.set()
    assert (process.returncode, "Traceback" in err, "run --resume run" in out) == (3, False, True)
    provider.responder = get_scripted_reply
    result = cli.json("run", "--resume", "run")
    assert Counter(get_scenario_id(r) for r in provider.requests if not r.step) == {
        "cancel": 1,
        "owned": 1,
        "question": 2,
    }
    assert Decimal(result["other_spend"]["abandoned"]) == COST_PER_CALL


@pytest.mark.parametrize("max_file_size", [20_000, 400_000])
def test_full_disk_reports_an_error_and_preserves_the_run(cli, max_file_size):
    flags = ("run", BANK, "-m", "reference", "--repeat", 100, "--out", "run")
    with start_command(
        *flags, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (max_file_size, max_file_size))
    ) as process:
        _, err = process.communicate()
    assert (process.returncode, "disk is full" in err, "Traceback" in err) == (3, True, False)
    retry_args = ("run", "--resume", "run") if Path("run").exists() else flags
    assert cli.json(*retry_args)["models"][0]["passed"] == 300
