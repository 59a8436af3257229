import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import settings

from replaydesk.cli import main
from tests.support.provider import serve_provider
from tests.support.scripts import get_scripted_reply

pytest_plugins = ["tests.support.html_report"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _clear_provider_environment():
    with pytest.MonkeyPatch.context() as patch:
        for name in [
            name for name in os.environ if name.startswith(("OPENAI_", "ANTHROPIC_", "GEMINI_", "OPENROUTER_"))
        ]:
            patch.delenv(name)
        yield


@pytest.fixture
def provider(monkeypatch):
    """Serve `openai:` and `anthropic:` models from a loopback mock, with a short retry backoff."""
    monkeypatch.setattr("replaydesk.providers.retry.INITIAL_BACKOFF_SECONDS", 0.001)
    with serve_provider(get_scripted_reply) as server:
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        yield server


@dataclass
class Output:
    out: str
    err: str

    @property
    def normalized_out(self):
        """Return stdout with each run of whitespace, including line breaks, collapsed to one space."""
        return " ".join(self.out.split())


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    """Return a function that runs the CLI in-process in an empty directory: `cli(*args, status=0)` or `cli.json(…)`."""
    monkeypatch.chdir(tmp_path)

    def run_cli(*args, status=0):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_info:
            main([str(arg) for arg in args])
        output = Output(*capsys.readouterr())
        assert exit_info.value.code == status, output.err + output.out
        return output

    run_cli.json = lambda *args, status=0: json.loads(run_cli(*args, "--json", status=status).out)
    return run_cli
