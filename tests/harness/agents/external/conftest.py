import sys
from itertools import count

import pytest

import replaydesk
from tests.support.scripts import BANK, PLAN


@pytest.fixture(autouse=True)
def _isolate_working_directory(monkeypatch, tmp_path):
    """Run the test in `tmp_path`, and afterwards unload the agent modules imported from there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("replaydesk.providers.retry.INITIAL_BACKOFF_SECONDS", 0.001)
    yield
    for name, module in list(sys.modules.items()):
        if str(vars(module).get("__file__")).startswith(str(tmp_path)):
            del sys.modules[name]


@pytest.fixture
def run_scenario():
    """Return a coroutine function that runs one scenario and returns (attempt, trace)."""
    run_numbers = count()

    async def run_single_attempt(agent, scenario="question", bank=BANK, **options):
        output_directory = f"run-{next(run_numbers)}"
        results = await replaydesk.run(
            agent, replaydesk.load_bank(bank, scenario), out=output_directory, plan=PLAN, **options
        )
        [attempt] = results.attempts()
        return attempt, results.trace(attempt)

    return run_single_attempt
