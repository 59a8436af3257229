import json
from pathlib import Path

import pytest

from replaydesk_common.yaml_file import dump_yaml
from replaydesk_scenarios.capture.managed_directory import ManagedDirectory
from replaydesk_scenarios.loader import load_bank

pytestmark = pytest.mark.slow
TICKETS = "ticket,role,text\nnora@mail.example,customer,Card 4111 1111 1111 1111 of member M-481516 for Matilda?\n"


@pytest.fixture
def run_capture(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("tickets.csv").write_text(TICKETS)
    return lambda *flags, file="tickets.csv", status=0: cli(
        "capture", file, "--from", "csv", "--out", "bank", *flags, status=status
    )


def read_bank():
    return "".join(f"{path}\n{path.read_text()}" for path in sorted(Path("bank").rglob("*")) if path.is_file())


def test_redacted_capture_removes_unredacted_files_and_keeps_checks(run_capture):
    run_capture("--keep-personal-data")
    directory = ManagedDirectory(Path("bank"))
    check = {"id": "drafted", "role": "fatal", "why": "A reply is required.", "call": {"tool": "send_reply"}}
    directory.write_file("bank.yaml", dump_yaml({"name": "bank", "checks": [check]}))
    directory.save_manifest()
    assert "nora" in read_bank()
    run_capture()
    assert "nora" not in read_bank() and "4111 1111" not in read_bank() and "id: drafted" in read_bank()
    assert len(load_bank(Path("bank")).cases) == 1


@pytest.mark.parametrize("is_moved", [False, True])
def test_redacted_capture_refuses_while_a_changed_unredacted_file_remains(run_capture, is_moved):
    run_capture("--keep-personal-data")
    [path] = Path("bank/csv").iterdir()
    if is_moved:
        path = path.rename("bank/curated.yaml")
    else:
        path.write_text(f"# reviewed\n{path.read_text()}")
    before = read_bank()
    assert "edited or moved" in run_capture(status=2).err and read_bank() == before
    path.unlink()
    run_capture()
    assert "nora" not in read_bank()


def test_unreadable_input_removes_nothing(run_capture):
    run_capture("--keep-personal-data")
    before = read_bank()
    run_capture(file="missing.csv", status=2)
    assert read_bank() == before


def test_project_settings_apply_and_counts_are_reported(run_capture):
    Path("replaydesk.toml").write_text("[redaction]\nallow = ['Matilda']\npatterns = { member_id = 'M-\\d{6}' }")
    assert "Replaced personal data: card 1, member id 1, ticket id 1." in run_capture().err
    assert "member X-000001 for Matilda" in read_bank()
    assert json.loads(run_capture("--json").out)["read"]["replaced"] == {"card": 1, "member_id": 1, "ticket_id": 1}
