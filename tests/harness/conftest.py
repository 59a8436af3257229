import json
from dataclasses import dataclass, field

import pytest

from tests.support.provider import Reply
from tests.support.scripts import BANK, PLAN, get_scripted_reply


@dataclass
class ScriptedJudges:
    """Maps model names that start with `judge` to scripts, which return a Reply, text, or a JSON value."""

    provider: object
    scripts: dict = field(default_factory=dict)

    def __setitem__(self, model, script):
        self.scripts[model] = script

    @property
    def asked(self):
        return [request for request in self.provider.requests if request.model.startswith("judge")]

    def get_reply(self, request):
        response = self.scripts.get(request.model, get_scripted_reply)(request)
        return (
            response
            if isinstance(response, Reply)
            else Reply(text=response if isinstance(response, str) else json.dumps(response))
        )


@pytest.fixture
def judges(provider):
    scripts = ScriptedJudges(provider)
    provider.responder = scripts.get_reply
    return scripts


@pytest.fixture
def run(cli, judges):
    """Return a function that runs the test bank into directory `r`.

    Only scenario `cancel` has judge checks: `promises-nothing` (fatal) and `kind`.
    """

    def start_run(*extra_flags, models=("careful",), panel=("openai:judge",), status=0):
        flags = [f"--model=openai:{model}" for model in models] + [f"--judge={judge}" for judge in panel]
        return cli.json("run", BANK, *flags, "--plan", PLAN, "--out", "r", *extra_flags, status=status)

    return start_run
