import json
import os
import signal
import subprocess
import threading

import pytest

from tests.support.process import start_command
from tests.support.scripts import BANK, PLAN, get_scripted_reply

pytest.importorskip("ray")


def find_worker_pids(pid):
    """Return the ids of the descendants of `pid` that host a RemoteWorker."""
    rows = [
        row.split(None, 2) for row in subprocess.check_output(["ps", "-eo", "pid=,ppid=,args="], text=True).splitlines()
    ]
    descendants = {str(pid)}
    for _ in range(4):
        descendants |= {child for child, parent, _ in rows if parent in descendants}
    return [int(child) for child, _, title in rows if child in descendants and title.startswith("ray::RemoteWorker")]


def test_ray_results_match_local_results_after_worker_is_killed(cli, provider):
    flags = ("run", BANK, "-m", "openai:hasty", "-m", "openai:rude", "--judge", "openai:judge", "--plan", PLAN)
    flags += ("--repeat", 8, "--concurrency", 4)
    local_result, worker_pids, lock = cli.json(*flags), [], threading.Lock()
    local_request_count = len(provider.requests)
    provider.requests.clear()

    def kill_worker_and_respond(request):
        with lock:
            if len(provider.requests) > 40 and not worker_pids:
                worker_pids.extend(find_worker_pids(process.pid))
                os.kill(worker_pids[0], signal.SIGKILL)
        return get_scripted_reply(request)

    provider.responder = kill_worker_and_respond
    with start_command(*flags, "--ray", "local", "--json") as process:
        out, err = process.communicate(timeout=300)
    assert process.returncode == 0, err
    assert len(worker_pids) >= 2
    assert len(provider.requests) >= local_request_count
    assert (json.loads(out)["models"], json.loads(out)["attempts"]) == (
        local_result["models"],
        local_result["attempts"],
    )
