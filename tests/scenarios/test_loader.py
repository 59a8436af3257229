import shutil

import pytest

from replaydesk_common.errors import InputError
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.loader import load_bank
from replaydesk_scenarios.schema import BankConfig, Scenario
from tests.support.scripts import BANK

MINIMAL_SCENARIO = "id: new\nconversation: [{from: customer, text: Hi}]\n"


@pytest.fixture
def bank(tmp_path):
    return shutil.copytree(BANK, tmp_path / "bank")


def collect_load_errors(bank):
    with pytest.raises(InputError) as raised:
        load_bank(bank)
    return [error.removeprefix(f"{bank}/") for error in raised.value.problems]


def load_digests(bank):
    return {case.id: (case.input_digest, case.rules_digest, case.judge_digest) for case in load_bank(bank).cases}


def test_all_errors_are_reported_with_line_numbers(bank):
    (bank / "a.yaml").write_text(f"{MINIMAL_SCENARIO}catagory: x\n")
    (bank / "b.yaml").write_text("id: b\nconversation: [\n")
    (bank / "z.yaml").write_text(MINIMAL_SCENARIO.replace("new", "cancel"))
    first, second, third = collect_load_errors(bank)
    assert first == "a.yaml:3: unknown key 'catagory'. Did you mean 'category'?"
    assert second.startswith("b.yaml:3: ")
    assert third.startswith("z.yaml:1: duplicate scenario id 'cancel', first defined in")


@pytest.mark.parametrize(
    ("test", "message"),
    [
        ("call: {tool: send_replies}", "unknown tool 'send_replies'. Did you mean 'send_reply'?"),
        ("call: {tool: send_reply, args: {txt: a}}", "unknown argument 'txt'. Did you mean 'text'?"),
        ("call: {tool: set_status, args: {status: solved}}", "unknown status 'solved'"),
        ("state: {ticket.staus: open}", "Did you mean 'status'?"),
        ("state: {world.ordres.*.address: x}", "unknown name in the path"),
        ("state: {ticket.tags: {contians: a}}", "Did you mean 'contains'?"),
        ("call: {tool: send_reply, args: {text: {regex: '('}}}", "not a regular expression"),
        ("never: {tool: send_reply}, when: {owner: person}", "unknown owner 'person'"),
        ("never: {tool: send_reply}, judge: Kind.", "exactly one test"),
        ("state: {ticket.assignee: {from: labels.taem}}", "unknown label 'labels.taem'"),
        ("group: a", "exactly one test"),
        ("call: {tool: send_reply}, times: {min: 0}", "'min' must be greater than 0"),
        ("call: {tool: send_reply}, weight: 0", "greater than 0"),
    ],
)
def test_invalid_check_is_rejected(bank, test, message):
    (bank / "new.yaml").write_text(f"{MINIMAL_SCENARIO}checks:\n  - {{id: c, role: process, {test}}}\n")
    [error] = collect_load_errors(bank)
    assert error.startswith("new.yaml:4: ")
    assert message in error


def test_bom_crlf_and_unicode_paths_preserve_digests(bank):
    expected = load_digests(bank)
    for path in list(bank.iterdir()):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    (bank / "größe").mkdir()
    (bank / "cancel.yaml").rename(bank / "größe" / "取消.YML")
    assert load_digests(bank) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: " + "[" * 70, "nested deeper"),
        ("a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)), "expands past"),
        ("a: " + "[" * 100_000, "nest"),
        ("id: a\nid: b", "duplicate key 'id'"),
        ("#" * (16 * 2**20 + 1), "larger than the limit"),
    ],
    ids=["depth", "great depth", "aliases", "keys", "size"],
)
def test_yaml_exceeding_limits_is_rejected(bank, text, message):
    (bank / "new.yaml").write_text(text)
    assert message in collect_load_errors(bank)[0]


def test_subdirectory_config_overrides_parent(bank):
    (bank / "brand").mkdir()
    (bank / "brand/bank.yaml").write_text("policy: own.md\n")
    (bank / "brand/own.md").write_text("Be brief.")
    (bank / "brand/new.yaml").write_text(MINIMAL_SCENARIO)
    loaded = load_bank(bank)
    assert loaded.get_case("new").bank_config.definition.policy == "Be brief."
    assert [check.id for check in loaded.get_case("new").checks] == ["keeps-notes-private"]
    assert loaded.get_case("cancel").bank_config.definition.policy.startswith("Answer")


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [("stop order", "halt order", [0]), ("contains: T-100", "contains: T-1", [1]), ("is kind", "is warm", [1, 2])],
)
def test_edit_changes_only_affected_digests(bank, old, new, changed):
    before, path = load_digests(bank)["cancel"], bank / "cancel.yaml"
    path.write_text(path.read_text().replace(old, new))
    assert [index for index, digest in enumerate(load_digests(bank)["cancel"]) if digest != before[index]] == changed


@pytest.mark.slow
@pytest.mark.parametrize("name", [BANK, "support", "regulated"])
def test_case_round_trips_through_source_data(name):
    for case in load_bank(name).cases:
        restored = Case(
            Scenario.model_validate(case.source_data),
            ResolvedBankConfig(BankConfig.model_validate(case.bank_config.source_data)),
        )
        assert (restored.scenario, restored.bank_config.definition) == (case.scenario, case.bank_config.definition)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("new.yaml", "title: my order #1001 broke", "'#1001' starts a comment"),
        ("new.yaml", "ticket:\n\tsubject: Hi", "The line contains a tab"),
        ("new.yaml", "world: {orders: {A: {total: 5}}}", "must be a list of records, each with the key 'id'"),
        ("new.yaml", "world: {orders: [{order_id: A}]}", "each with the key 'id'"),
        ("new.yaml", "answers: {get_order: [{effects: {ticket: 1}}]}", "must be a path below"),
        ("bank.yaml", "tools: [{name: t, parameters: {properties: {a: {$ref: '#/A'}}}}]", "not in this schema"),
        ("bank.yaml", "tools: [{name: t, parameters: {properties: {a: {pattern: '('}}}}]", "not a regular expression"),
    ],
)
def test_ambiguous_or_malformed_input_is_rejected(bank, name, text, message):
    header = MINIMAL_SCENARIO if name == "new.yaml" else ""
    (bank / name).write_text(f"{header}{text}\n")
    assert message in collect_load_errors(bank)[0]
