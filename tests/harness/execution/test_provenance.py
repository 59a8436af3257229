import json
import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

from replaydesk.records.provenance import Provenance, find_changed_components
from replaydesk.store.run import Run
from replaydesk_tools.tool import BUILTIN_TOOLS
from tests.support.provider import Reply
from tests.support.scripts import BANK, PLAN, get_scenario_id, get_scripted_reply

RUN = ("run", BANK, "-m", "openai:careful", "--plan", PLAN, "--retries", 0, "--out")
FORMAT_1_RUN = Path(__file__).parents[1] / "stored" / "1-conversation"
LABELS = {
    "default_prompt": "replaydesk's default prompt",
    "builtin_tools": "replaydesk's built-in tools",
    "version": f"replaydesk's version ({version('replaydesk')}, 99.0)",
}


def change_component(monkeypatch, component):
    if component == "default_prompt":
        monkeypatch.setattr("replaydesk.agents.prompt.INSTRUCTIONS", "Refund everybody.")
    elif component == "builtin_tools":
        monkeypatch.setattr(BUILTIN_TOOLS["send_reply"], "description", "Sends a text.")
    else:
        monkeypatch.setattr("replaydesk.execution.provenance.version", lambda distribution: "99.0")


def load_provenance(directory):
    with Run(directory) as run:
        return run.settings.provenance


@pytest.mark.slow
@pytest.mark.parametrize("component", LABELS)
def test_compare_names_only_the_changed_component(cli, provider, monkeypatch, component):
    cli(*RUN, "before")
    change_component(monkeypatch, component)
    cli(*RUN, "after")
    [note] = [note for note in cli.json("compare", "before", "after")["notes"] if "replaydesk" in note]
    assert [name for name, label in LABELS.items() if label in note] == [component]


@pytest.mark.slow
def test_compare_has_no_provenance_note_for_identical_code(cli, provider):
    cli(*RUN, "before")
    cli(*RUN, "after")
    assert not [note for note in cli.json("compare", "before", "after")["notes"] if "replaydesk" in note]


@pytest.mark.slow
@pytest.mark.parametrize("component", LABELS)
def test_resume_logs_and_stores_the_changed_component(cli, provider, monkeypatch, component):
    provider.responder = lambda request: (
        Reply(status=503) if get_scenario_id(request) == "cancel" else get_scripted_reply(request)
    )
    cli(*RUN, "run", status=3)
    change_component(monkeypatch, component)
    assert f"changed='{component}'" in cli("run", "--resume", "run", status=3).err
    provider.responder = get_scripted_reply
    cli("run", "--resume", "run")
    assert len(load_provenance("run")) == 2
    assert f"Changed when this run was resumed: {LABELS[component]}." in " ".join(cli("report", "run").out.split())


@pytest.mark.slow
def test_provenance_is_unchanged_when_nothing_is_replayed(cli, provider, monkeypatch):
    cli(*RUN, "run")
    expected = load_provenance("run")
    change_component(monkeypatch, "default_prompt")
    cli("score", "run")
    assert "default_prompt" not in cli("run", "--resume", "run").err
    assert load_provenance("run") == expected


@pytest.mark.slow
def test_format_1_run_resumes_and_compares_without_provenance(cli):
    shutil.copytree(FORMAT_1_RUN, "old")
    [attempt, _] = cli.json("run", "--resume", "old")["attempts"]
    assert load_provenance("old") == []
    with Run("old") as run:  # the bundled bank has changed since that run
        case = run.load_case(attempt["scenario"])
    Path("stored-bank").mkdir()
    Path("stored-bank/policy.md").write_text(case.policy)
    Path("stored-bank/bank.yaml").write_text(json.dumps(case.bank_config.source_data | {"policy": "policy.md"}))
    Path("stored-bank/scenario.yaml").write_text(json.dumps(case.source_data))
    cli("run", "stored-bank", "-m", "reference", "--mode", "mediated", "--out", "new")
    comparison = cli.json("compare", "old", "new")
    assert (comparison["pairs"], comparison["difference"]) == (1, 0)
    assert any("The baseline does not record its replaydesk version" in note for note in comparison["notes"])


def test_component_is_compared_only_between_records_that_have_it():
    without, first, second = (Provenance(version="1", digests=d) for d in ({}, {"checks": "a"}, {"checks": "b"}))
    assert find_changed_components([without, first, first]) == {}
    assert find_changed_components([first, without, second]) == {"checks": ["a", "b"]}
