"""Runs the `sh` blocks of the README, the tutorial and the guides in order, against models on loopback.

A command must exit with 0, or with N if its comment is `exit status N`. Each line of a `text` block must occur in the
output of the preceding `sh` block, ignoring whitespace differences.
"""

import re
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from anyio.from_thread import start_blocking_portal

from tests.e2e.test_examples import EXAMPLES, ROOT, start_example
from tests.support.process import COMMAND
from tests.support.provider import Reply

PAGES = [ROOT / "README.md", ROOT / "docs/tutorial.md", *sorted(ROOT.glob("docs/guides/*.md"))]
BLOCK_PATTERN = re.compile(r"^```(sh|text)\n(.*?)^```", re.DOTALL | re.MULTILINE)
COMMAND_PATTERN = re.compile(r".*<<'END'\n(?s:.*?)\nEND|.+")
DOCUMENTED_URL = "http://127.0.0.1:8000"


class ManualShell:
    """Interprets the manual's commands. `replaydesk` runs in this process, and a server listens on a free port."""

    def __init__(self, cli, monkeypatch, servers):
        self.cli, self.monkeypatch, self.servers = cli, monkeypatch, servers
        self.server_url = None

    def run_block(self, block):
        return "\n".join(map(self.run_command, COMMAND_PATTERN.findall(block.replace("\\\n", ""))))

    def run_command(self, command):
        status_match = re.search(r"# exit status (\d)", command)
        match shlex.split(command.splitlines()[0], comments=True):
            case ["replaydesk", *args]:
                return self.cli(*args, status=int(status_match[1]) if status_match else 0).out
            case ["python", script, "8000", *args, "&"]:
                portal = self.servers.enter_context(start_blocking_portal())
                server = portal.wrap_async_context_manager(start_example(Path(script).resolve(), *args))
                self.server_url = self.servers.enter_context(server)
            case ["kill", "$!"]:
                self.servers.close()
            case ["export", *assignments]:
                for name, value in (assignment.split("=") for assignment in assignments):
                    self.monkeypatch.setenv(name, value.replace(DOCUMENTED_URL, self.server_url or ""))
            case ["cd", directory]:
                self.monkeypatch.chdir(directory)
            case ["source", ".venv/bin/activate"] | ["pip", "install", "openai-agents"] | ["make", "test"]:
                pass  # the test environment is the result of the first two, and the third would recurse
            case ["make", "demo"]:
                return run_subprocess(f"{command.partition('#')[0]} --old-file .venv/installed BIN={COMMAND.parent}")
            case _:
                return run_subprocess(command)
        return ""


def run_subprocess(command):
    return subprocess.check_output(f"PATH={COMMAND.parent}:$PATH\n{command}", shell=True, text=True)


@pytest.fixture
def shell(cli, provider, monkeypatch):
    """Return a shell in a copy of the clone. Until a page starts a server, models are served by `provider`."""
    shutil.copytree(EXAMPLES, "examples")
    shutil.copy(ROOT / "Makefile", ".")
    provider.responder = lambda request: Reply()
    monkeypatch.setattr("webbrowser.open", lambda url: True)
    with ExitStack() as servers:
        yield ManualShell(cli, monkeypatch, servers)
    sys.modules.pop("agent", None)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_documented_commands_give_the_documented_output(shell, page):
    output = None
    for language, block in BLOCK_PATTERN.findall(page.read_text()):
        if language == "sh":
            output = shell.run_block(block)
            continue
        for line in block.splitlines():
            assert " ".join(line.split()) in " ".join(output.split()), output
    assert output is not None


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_yaml_blocks_are_excerpts_of_shipped_files(page):
    paths = [*EXAMPLES.rglob("*.yaml"), *ROOT.glob("harness/replaydesk/operations/starter/**/*.yaml")]
    for block in re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL):
        assert any(block in path.read_text() for path in paths), block
