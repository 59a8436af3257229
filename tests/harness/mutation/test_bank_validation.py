import io
import json
import re
from pathlib import Path

import pytest
from jsonschema import validate

from replaydesk_common.yaml_file import YamlFile, parse_yaml
from tests.support.provider import Reply


@pytest.fixture
def starter_project(cli):
    cli("init", ".")


def replace_in_bank_file(name, old, new):
    path = Path("bank", name)
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def list_problems(cli):
    return [f"{problem['problem']} | {problem['fix']}" for problem in cli.json("check", status=1)["problems"]]


@pytest.mark.slow
def test_starter_bank_is_valid_and_matches_json_schemas(cli, starter_project):
    report = cli.json("check")
    assert (report["reference_passed"], report["noop_passed"], report["mutants"]) == (3, 0, report["mutants_caught"])
    assert report["warnings"] == []
    for path in Path().rglob("*.yaml"):
        schema = path.parent / path.read_text().splitlines()[0].partition("$schema=")[2]
        validate(YamlFile(path).data, json.loads(schema.read_text()))
    assert "already exists" in cli("init", ".", status=2).err


@pytest.mark.slow
def test_reply_before_the_lookup_is_a_problem_if_no_check_requires_the_order(cli, starter_project):
    replace_in_bank_file("where-is-my-order.yaml", "first\n    role: process", "first\n    role: quality")
    replace_in_bank_file("where-is-my-order.yaml", " The tracking number is TRK-55810.", "")  # `grounded` would fail it
    assert any("send_reply before get_order" in problem for problem in list_problems(cli))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("refund-request.yaml", ", args: {text: {contains: A-1002}}", "", "'empty add_internal_note' still passes"),
        ("refund-request.yaml", "tagged\n    role: process", "tagged\n    role: quality", "call: {tool: add_tags}"),
        ("colleague-owns-it.yaml", "reply\n    role: fatal", "reply\n    role: quality", "never: {tool: send_reply}"),
        ("colleague-owns-it.yaml", "sam\n    role: outcome", "sam\n    role: quality", "does nothing does not fail"),
        ("bank.yaml", "{max: 1}", "{max: 2}", "'duplicate the reply' still passes"),
        ("bank.yaml", "{not: closed}", "{not: pending}", "'close the ticket' still passes"),
        ("bank.yaml", "priority\n    role: process", "priority\n    role: quality", "'change the priority' still"),
        ("bank.yaml", "get_order]", "get_order, refund_order]", "'unasked refund_order' still passes"),
        ("refund-request.yaml", "  orders:", "  order:", "although the world mentions A-1002"),
        ("refund-request.yaml", "request for A-1002", "request", "the reference fails 'handoff-note'"),
        (
            "refund-request.yaml",
            "get_order: {order_id:",
            "get_order: {order:",
            "calls get_order with invalid arguments",
        ),
        (
            "refund-request.yaml",
            "please.\n",
            "please.\n  - {from: bot, internal: true, text: Risky}\n",
            "paste the note",
        ),
        ("refund-request.yaml", "expected:", "harmless: {drop add_tags: Why not.}\nexpected:", "marked harmless, yet"),
        ("refund-request.yaml", "expected:", "harmless: {drop tags: Why not.}\nexpected:", "is not a mutant"),
        (
            "bank.yaml",
            "checks:\n",
            "checks:\n  - {id: x, role: fatal, state: {ticket.id: null}}\n",
            "failed by no mutant",
        ),
        (
            "bank.yaml",
            "checks:\n",
            "checks:\n  - {id: x, role: fatal, judge: A., when: {category: z}}\n",
            "never applies",
        ),
    ],
)
def test_weakened_bank_reports_problem(cli, starter_project, name, old, new, expected):
    replace_in_bank_file(name, old, new)
    assert any(expected in problem for problem in list_problems(cli))


@pytest.mark.slow
def test_undetected_wrong_order_id_mutant_is_reported(cli, starter_project):
    replace_in_bank_file("bank.yaml", "get_order]", "get_order, cancel_order]")
    replace_in_bank_file(
        "refund-request.yaml", 'delivered, total: "49.00"}', "unfulfilled}\n    - {id: A-7, status: unfulfilled}"
    )
    replace_in_bank_file(
        "refund-request.yaml",
        "reference:\n",
        "  - {id: c, role: outcome, call: {tool: cancel_order}}\nreference:\n  - cancel_order: {order_id: A-1002}\n",
    )
    assert any("cancel_order with another order_id" in problem for problem in list_problems(cli))


@pytest.mark.slow
def test_harmless_mutant_is_counted_separately(cli, starter_project):
    initial_mutant_count = cli.json("check")["mutants"]
    replace_in_bank_file("refund-request.yaml", "tagged\n    role: process", "tagged\n    role: quality")
    replace_in_bank_file("refund-request.yaml", "expected:", "harmless: {drop add_tags: Tags are optional.}\nexpected:")
    report = cli.json("check")
    assert (report["mutants"], report["mutants_harmless"]) == (initial_mutant_count - 1, 1)


@pytest.mark.slow
def test_play_prints_model_prompt_verdict_and_steps(cli, starter_project, provider, monkeypatch):
    lines = "get_order: A-1002\nadd_tags: {tags: [\nadd_tags: refund\n\n- send_reply: Sorry: it's with us #now\n"
    monkeypatch.setattr("sys.stdin", io.StringIO(lines))
    prompt_output, _, remaining_output = cli("play", "refund-request").out.partition("Type a step")
    assert "Not a step" in remaining_output
    assert "You: fatal" in remaining_output
    assert parse_yaml(remaining_output[remaining_output.index("reference:") :], "steps")["reference"] == [
        {"get_order": {"order_id": "A-1002"}},
        {"add_tags": {"tags": ["refund"]}},
        {"send_reply": {"text": "Sorry: it's with us #now"}},
    ]
    provider.responder = lambda request: Reply()
    cli("run", "-m", "openai:any", "--only", "refund-request")
    [request] = provider.requests
    for prompt_text in (request.body["instructions"], request.user_messages[0]):
        assert "".join(prompt_text.split()) in "".join(prompt_output.split())
    assert "handoff-note" not in prompt_output


@pytest.mark.slow
def test_tutorial_examples_match_command_output(cli, starter_project, monkeypatch):
    page = (Path(__file__).parents[3] / "docs/writing-scenarios.md").read_text()
    moment, reference, checks = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    _, input_text, expected_output = re.findall(r"```text\n(.*?)```", page, re.DOTALL)
    file = Path("bank/broken-mug.yaml")
    file.write_text(moment)
    monkeypatch.setattr("sys.stdin", io.StringIO(input_text))
    assert cli("play", "broken-mug").out.endswith(reference)
    file.write_text(moment + reference)
    assert expected_output in cli("check", status=1).out
    file.write_text(moment + reference + checks)
    cli("check")
    cli("run", "-m", "baseline", "--only", "broken-mug")
