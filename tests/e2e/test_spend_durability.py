import signal
import threading
from decimal import Decimal

import pytest

from tests.harness.execution.test_budget import RUN, sum_spend
from tests.support.process import start_command
from tests.support.provider import Reply
from tests.support.scripts import COST_PER_CALL

LOOPING_REPLY = Reply([("set_priority", {"priority": "urgent"})])


@pytest.mark.parametrize(("signal_number", "exit_status"), [(signal.SIGTERM, 3), (signal.SIGKILL, -signal.SIGKILL)])
def test_signal_loses_only_the_request_in_flight(cli, provider, signal_number, exit_status):
    request_blocked, request_released = threading.Event(), threading.Event()

    def block_sixth_request(request):
        if len(provider.requests) == 6:
            request_blocked.set()
            request_released.wait(60)
            return Reply(reset=True)
        return LOOPING_REPLY

    provider.responder = block_sixth_request
    with start_command(*RUN, "-m", "openai:careful", "--concurrency", 1) as process:
        assert request_blocked.wait(60)
        process.send_signal(signal_number)
        _, err = process.communicate()
    request_released.set()
    assert (process.returncode, "Traceback" in err) == (exit_status, False)
    assert sum_spend(cli.json("report", "run", status=3)) == 5 * COST_PER_CALL
    assert Decimal(cli.json("cost", "run")["other_spend"]["abandoned"]["provider_cost"]) == 5 * COST_PER_CALL
    assert sum_spend(cli.json("run", "--resume", "run", "--budget", "0.045", status=3)) == 12 * COST_PER_CALL


def test_budget_admits_each_request_on_ray(cli, provider):
    pytest.importorskip("ray")
    provider.responder = lambda request: LOOPING_REPLY
    with start_command(*RUN, "-m", "openai:careful", "--budget", "0.05", "--ray", "local") as process:
        _, err = process.communicate(timeout=300)
    assert process.returncode == 3, err
    assert sum_spend(cli.json("report", "run", status=3)) == len(provider.requests) * COST_PER_CALL
    assert Decimal("0.05") <= len(provider.requests) * COST_PER_CALL < Decimal("0.05") + COST_PER_CALL
