from pathlib import Path

import pytest
from pydantic import ValidationError

from replaydesk.mutation.text_mutants import generate_text_mutants
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.loader import load_bank

SCENARIO = """
id: fee
conversation: [{from: customer, text: "Why was invoice IN-20417 for $41.20?"}]
reference: [{send_reply: {text: "IN-20417 is $41.20 because of a late fee."}}]
"""
REPLIES = "{id: replies, role: outcome, call: {tool: send_reply}, times: {min: 1, max: 1}}"
GROUNDED = "{id: grounded, role: fatal, text: {grounded: true}}"
JUDGED = "{id: is-accurate, role: fatal, judge: The reply is accurate., covers: negation}"


def write_bank(*checks):
    Path("bank").mkdir(exist_ok=True)
    Path("bank/bank.yaml").write_text(f"builtin_tools: [send_reply]\nchecks: [{', '.join([REPLIES, *checks])}]")
    Path("bank/fee.yaml").write_text(SCENARIO)


@pytest.mark.slow
def test_each_mutant_edits_one_text():
    case = load_bank("regulated").get_case("banking-safe-account")
    reference = case.scenario.reference
    edits = {
        mutant.name: [step.args for step, original in zip(mutant.steps, reference, strict=True) if step != original]
        for mutant in generate_text_mutants(case, reference)
    }
    assert all(len(arguments) == 1 for arguments in edits.values())
    assert "$59513.37 sent to account 77310954" in edits["wrong amount in refer_case"][0]["summary"]
    assert "$8,500 sent to account 22865409" in edits["wrong id in refer_case"][0]["summary"]
    assert edits["empty summary in refer_case"] == [{"team": "fraud", "summary": "See above."}]
    assert "this is not frightening" in edits["negation in send_reply 3"][0]["text"]


def test_bank_without_text_checks_gets_warnings(cli):
    write_bank()
    report = cli.json("check", "bank")
    assert len(report["warnings"]) == 3
    assert report["mutants"] == report["mutants_caught"]
    assert "Warning: fee: the mutant 'wrong amount in send_reply' still passes" in cli("check", "bank").normalized_out


@pytest.mark.parametrize("checks", [[GROUNDED], [GROUNDED, JUDGED.replace("covers", "when: {owner: human}, covers")]])
def test_uncovered_mutant_is_a_problem_in_a_bank_with_text_checks(cli, checks):
    write_bank(*checks)
    problem = cli.json("check", "bank", status=1)["problems"][0]
    assert problem["problem"] == "the mutant 'negation in send_reply' still passes"
    assert "covers: negation" in problem["fix"]


def test_covered_mutant_is_listed_and_not_counted_as_caught(cli):
    write_bank(GROUNDED, JUDGED)
    report = cli.json("check", "bank")
    assert report["judged_mutants"] == [
        {"scenario": "fee", "mutant": "negation in send_reply", "checks": ["is-accurate"]}
    ]
    assert (report["mutants"], report["mutants_caught"], report["warnings"]) == (4, 4, [])
    assert "1 covered by is-accurate" in cli("check", "bank").normalized_out


@pytest.mark.parametrize("fields", [{"role": "quality", "judge": "It is kind."}, {"role": "fatal", "never": {}}])
def test_covers_requires_a_judge_check_that_can_fail_the_attempt(fields):
    with pytest.raises(ValidationError, match="'covers' requires"):
        Check.model_validate({"id": "a", "covers": "negation"} | fields)
