import shutil
from pathlib import Path

import pytest

from tests.support.external_agents import serve_agent
from tests.support.scripts import BANK, CAREFUL_CALLS, CREDITS_PER_CALL, PLAN

PROJECT = """
bank = "moments"
plan = "plan.yaml"
judge = "openai:judge"

[agents.brief]
model = "openai:careful"
prompt = "Be brief."
effort = "low"

[agents.thorough]
model = "openai:careful"
prompt_file = "thorough.md"
effort = "high"

[agents.ours]
model = "py:ours:handle"
reply_mode = "text"
"""


@pytest.mark.slow
def test_named_agents_and_defaults_resolve_from_subdirectory(cli, provider, monkeypatch):
    shutil.copytree(BANK, "moments")
    shutil.copy(PLAN, "plan.yaml")
    Path("replaydesk.toml").write_text(PROJECT)
    Path("thorough.md").write_text("Check everything twice.")
    Path("ours.py").write_text("def handle(moment, tools): return 'Yes.'")
    monkeypatch.chdir("moments")
    run = cli.json("run", "-m", "brief", "-m", "thorough", "-m", "ours", "--out", "../run")
    assert (run["bank"], run["grading"]) == ("small", "hybrid")
    assert [(model["model"], model["outcome_pass"], model["credits"]) for model in run["models"]] == [
        ("brief", 3, str(CAREFUL_CALLS * CREDITS_PER_CALL)),
        ("thorough", 3, str(CAREFUL_CALLS * CREDITS_PER_CALL)),
        ("ours", 3, None),
    ]
    request_settings = {
        (request.body["reasoning"]["effort"], "twice" in request.text)
        for request in provider.requests
        if request.model == "careful"
    }
    assert request_settings == {("low", False), ("high", True)}


@pytest.mark.slow
def test_external_agent_receives_prompt_effort_and_options(cli):
    with serve_agent(lambda turn: {}) as server:
        settings = 'prompt = "Be brief."\neffort = "low"\noptions = {variant = "b"}'
        Path("replaydesk.toml").write_text(f'[agents.bot]\nmodel = "{server.url}"\n{settings}')
        cli("run", BANK, "-m", "bot")
    assert server.turns[0].items() >= {"prompt": "Be brief.", "effort": "low", "variant": "b"}.items()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[agents.bot]\nmodel = "noop"\nefort = "low"', "Did you mean 'effort'?"),
        ('[agents.bots]\nmodel = "noop"', "Did you mean 'bots'?"),
        ('[agents.bot]\nmodel = "gpt"', "is not a valid agent target"),
        ('[agents.bot]\nmodel = "noop"\nprompt = "a"\nprompt_file = "b"', "not both"),
        ('[agents.bot]\nmodel = "noop"\nprompt_file = "gone.md"', "gone.md"),
        ("[agents.bot]\nmodel = noop", "line 2"),
    ],
)
def test_invalid_project_file_error_names_cause(text, cause, cli):
    Path("replaydesk.toml").write_text(text)
    assert cause in cli("run", BANK, "-m", "bot", status=2).err


def test_api_key_in_key_env_is_not_echoed(cli):
    Path("replaydesk.toml").write_text('[agents.bot]\nmodel = "noop"\nkey_env = "sk-made-up-key"')
    message = cli("run", BANK, "-m", "bot", status=2).err
    assert "key_env" in message and "sk-made-up-key" not in message
