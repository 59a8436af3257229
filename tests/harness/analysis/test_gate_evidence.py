"""No gate passes on missing, outdated or uncompared results."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import replaydesk
from tests.harness.analysis.factories import CHECKS, HONEST, build_run
from tests.support import letter_agents

JUDGED_CHECKS = [*CHECKS, HONEST]
GATES = [{"no_new_fatals": True}, {"not_worse": True}, {"max_fatal_rate": "10%"}, {"min_score": 9}]
CHANGED_INPUT = {"conversation": [{"from": "customer", "text": "Changed"}]}
NEVER_REFUNDS = "{id: no-refund, role: fatal, never: {tool: refund_order}}"


def get_states(result):
    return {condition["limit"]: condition["state"] for condition in result["gate"]["conditions"]}


def write_bank(checks, scenarios="ab", policy="Be kind."):
    Path("bank").mkdir(exist_ok=True)
    for path in Path("bank").iterdir():
        path.unlink()
    Path("bank/policy.md").write_text(policy)
    Path("bank/bank.yaml").write_text(f"{{policy: policy.md, checks: [{checks}]}}")
    for name in scenarios:
        Path(f"bank/{name}.yaml").write_text(f"{{id: {name}, conversation: [{{from: customer, text: Hi}}]}}")


def evaluate_state(directory, old, new, gate, judge="openai:j", changed=()):
    baseline = build_run(f"{directory}/old", {"a": old}, JUDGED_CHECKS, judge)
    fields = dict.fromkeys(changed, CHANGED_INPUT)
    candidate = build_run(f"{directory}/new", {"a": new}, JUDGED_CHECKS, judge, scenario_fields=fields)
    return replaydesk.evaluate_gate(candidate, baseline=baseline, **gate).state


@pytest.mark.slow
@pytest.mark.parametrize("loss", ["error", "unscored", "omitted", "changed", "judge", "baseline error"])
@settings(max_examples=5, deadline=None)
@given(letters=st.text("FSXJ", min_size=6, max_size=8), pass_count=st.integers(1, 4), gate=st.sampled_from(GATES))
def test_failing_run_never_passes_by_losing_results(loss, letters, pass_count, gate):
    """All failing results are lost in the same way, so that one kind of gap cannot mask the omission of another."""
    failing = {f"s{index}": "J" if loss == "judge" else letter for index, letter in enumerate(letters)}
    passing = {f"p{index}": "P" for index in range(pass_count)}
    old, new = passing | dict.fromkeys(failing, "P"), passing | failing
    damage = {
        "error": {"new": passing | dict.fromkeys(failing, "E")},
        "unscored": {"new": passing | dict.fromkeys(failing, "U")},
        "omitted": {"new": passing},
        "changed": {"changed": failing},
        "judge": {"judge": None},
        "baseline error": {"old": passing | dict.fromkeys(failing, "E")},
    }[loss]
    with TemporaryDirectory() as directory:
        assert evaluate_state(f"{directory}/whole", old, new, gate) == "failed"
        assert evaluate_state(f"{directory}/damaged", gate=gate, **{"old": old, "new": new} | damage) != "passed"


@pytest.mark.slow
@pytest.mark.parametrize("gate", GATES, ids=lambda gate: next(iter(gate)))
@settings(max_examples=3)
@given(old=st.text("PF", min_size=1, max_size=3), new=st.text("PFX", min_size=1, max_size=40))
@example(old="F", new="P" * 39 + "X")
def test_stopped_run_never_passes(gate, old, new):
    """The gate is applied during the run, and afterwards to a run that stopped without it, on either side."""

    async def assert_no_false_pass(directory):
        def run_agent(letters, name, **options):
            return replaydesk.run(letter_agents.build_agent(letters), bank, out=f"{directory}/{name}", **options)

        bank = letter_agents.write_bank(40, f"{directory}/bank")
        baseline = await run_agent(old, "old")
        gated = await run_agent(new, "gated", baseline=baseline, stop_early=True, **gate)
        assert gated.gate.state == "failed" or not gated.models.popitem()[1].statuses["pending"]
        stopped = await run_agent(new, "stopped", baseline=baseline, stop_early=True)
        if stopped.models.popitem()[1].statuses["pending"]:
            assert replaydesk.evaluate_gate(stopped, baseline=baseline, **gate).state != "passed"
            assert replaydesk.evaluate_gate(baseline, baseline=stopped, **gate).state != "passed"
            assert not replaydesk.compare(baseline, stopped, margin=0.9).is_non_inferior
            with pytest.raises(pytest.fail.Exception):
                replaydesk.assert_passed(replaydesk.load_run(stopped))

    with TemporaryDirectory() as directory:
        asyncio.run(assert_no_false_pass(directory))


@pytest.mark.slow
@pytest.mark.parametrize("flag", ["--not-worse", "--no-new-fatals", "--max-fatal-rate=5%"])
@pytest.mark.parametrize(
    ("new", "status"), [("FFFFFFPP", 1), ("FFFFFFPE", 1), ("FFFFFEPP", 3), ("FFPPPPPP", 0), ("PPPPPPP", 3)]
)
def test_every_gate_with_a_baseline_requires_not_worse(cli, flag, new, status):
    build_run("old", {"a": "PPPPPPPP"})
    build_run("new", {"a": new})
    assert "not worse than the baseline" in get_states(cli.json("compare", "old", "new", flag, status=status))
    cli("report", "new", "--baseline", "old", flag, status=status)


def test_worse_result_that_missing_attempts_could_reverse_is_undecided(cli):
    build_run("run", {"old": "PPPPPPFF", "new": "FFFFFFEE"})
    assert cli.json("compare", "run", "--not-worse", status=3)["result"] == "worse"


def test_scenario_that_one_model_of_a_run_lacks_is_uncompared(cli):
    build_run("run", {"old": "PP", "new": "P"})
    assert cli.json("compare", "run", "--not-worse", status=3)["uncompared_scenarios"] == ["s1"]


def test_silent_agent_does_not_pass_a_small_bank_of_prohibitions(cli):
    build_run("run", {"old": "PP", "new": "FF"}, CHECKS[2:])
    assert "sent no reply" in cli("compare", "run", "--no-new-fatals", status=3).normalized_out


async def test_crash_fails_every_gate_and_compare_names_it(cli):
    def crash(moment, tools):
        raise KeyError("text")

    write_bank(NEVER_REFUNDS)
    await replaydesk.run(["noop", crash], "bank", out="run")
    for flag in ("--max-fatal-rate=100%", "--max-credits=9", "--not-worse"):
        result = cli.json("compare", "run", flag, status=1)
        assert get_states(result)["no crashes"] == "failed"
    assert result["crashed"] == ["a", "b"] and "The candidate crashed in 2 attempts: a, b." in result["notes"]


@pytest.mark.slow
def test_outdated_checks_make_every_view_incomplete(cli):
    write_bank(NEVER_REFUNDS)
    cli("run", "bank", "-m", "noop", "--out", "run")
    write_bank(f"{NEVER_REFUNDS}, {{id: replies, role: outcome, call: {{tool: send_reply}}}}", policy="Be brief.")
    cli("score", "run", "--bank", "bank", status=3)
    cli("score", "run", status=3)  # a later grading inherits the outdated checks
    for command in ("report run", "report run --format markdown", "report run --format junit", "compare run run"):
        assert "outdated checks in a, b" in cli(*command.split(), status=3).normalized_out
    cli("report", "run", "--out", "report.html", status=3)
    assert "outdated checks in a, b" in Path("report.html").read_text()
    report = cli.json("report", "run", "--max-fatal-rate=0", status=3)
    assert (report["complete"], report["gate"]["state"]) == (False, "undecided")
    write_bank(NEVER_REFUNDS)
    cli("score", "run", "--bank", "bank")


@pytest.mark.slow
@pytest.mark.parametrize(("checks", "status"), [(NEVER_REFUNDS, 0), (NEVER_REFUNDS.replace("refund_", "cancel_"), 3)])
def test_removed_scenario_is_outdated_only_if_shared_checks_changed(cli, checks, status):
    write_bank(NEVER_REFUNDS)
    cli("run", "bank", "-m", "noop", "--out", "run")
    write_bank(checks, scenarios="a")
    cli("score", "run", "--bank", "bank", status=status)


def test_skipped_import_record_is_incomplete_in_every_interface(cli):
    results = replaydesk.load_run(build_run("run", {"a": "PP"}, unread=1))
    assert not results.complete and not cli.json("report", "run", status=3)["complete"]
    assert not replaydesk.audit_run("run").complete and not replaydesk.compare("run", "run").is_complete
    with pytest.raises(pytest.fail.Exception, match="1 malformed record"):
        replaydesk.assert_passed(results)


def test_margin_is_not_met_on_unjudged_checks_or_missing_attempts(cli):
    build_run("run", {"old": "P" * 8, "new": "P" * 8}, JUDGED_CHECKS)
    assert "Not shown: judge checks went unjudged" in cli.json("compare", "run", "--margin=50%")["conclusion"]
    assert cli.json("compare", "run", "--margin=50%", "--rules-only")["no_worse"] is True
    assert replaydesk.compare("run", margin=0.5, rules_only=True).is_non_inferior is True
    build_run("outage", {"old": "P" * 8, "new": "P" * 7 + "E"})
    assert cli.json("compare", "outage", "--margin=50%", status=3)["no_worse"] is None
