"""The `report` fixture, shared by the static and browser tests of the HTML report."""

import pytest

from replaydesk.operations.view import view_run
from replaydesk.report.html import write_html
from replaydesk.store.run import Run
from tests.support.scripts import BANK, PLAN


@pytest.fixture
def report(cli, provider, tmp_path):
    """Return a function that replays the named scripted models and returns the path of the run's HTML report."""

    def write_report(*models, bank=BANK, flags=(), status=0, out="run"):
        agents = [argument for model in models for argument in ("-m", model if model == "noop" else f"openai:{model}")]
        cli("run", bank, *agents, "--plan", PLAN, "--out", out, *flags, status=status)
        with Run(out) as run:
            write_html(run, path := tmp_path / f"{out}.html", view_run(out).analysis)
        return path

    return write_report
