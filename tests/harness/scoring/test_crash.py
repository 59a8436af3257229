from pathlib import Path

import pytest

import replaydesk
from replaydesk.scoring.score import CRASH_CHECK_ID

NEVER_CLOSES = "{id: no-close, role: fatal, never: {tool: set_status}}"
REPLIES = "{id: replies, role: outcome, call: {tool: send_reply}}"
NOT_APPLICABLE = "{id: vip, role: fatal, when: {labels.vip: 'true'}, never: {tool: set_status}}"


@pytest.fixture(autouse=True)
def isolate_working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def reply_then_crash(moment, tools):
    tools.send_reply(text="Hello.")
    raise KeyError("text")


async def run_crashing_agent(check):
    Path("bank").mkdir()
    Path("bank/bank.yaml").write_text(f"{{name: test, checks: [{check}]}}")
    Path("bank/s.yaml").write_text("{id: s, conversation: [{from: customer, text: Hi}]}")
    return await replaydesk.run(reply_then_crash, "bank", out="run")


@pytest.mark.parametrize(("check", "score"), [(NEVER_CLOSES, None), (REPLIES, 10), (NOT_APPLICABLE, None)])
async def test_crashed_attempt_never_passes(check, score):
    [attempt] = (await run_crashing_agent(check)).attempts()
    assert (attempt.status, attempt.passed, attempt.failed, attempt.score) == ("scored", False, [CRASH_CHECK_ID], score)


@pytest.mark.slow
async def test_every_view_names_the_crash(cli):
    await run_crashing_agent(REPLIES)
    for command in ("show run s", "audit run --role process", "report run --format junit"):
        assert "KeyError" in cli(*command.split()).out
    cli("report", "run", "--out", "report.html")
    assert CRASH_CHECK_ID in cli("report", "run", "--details").out
