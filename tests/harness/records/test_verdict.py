import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.records.verdict import SHARE_BY_STATUS, CheckResult, aggregate_check_results
from replaydesk_scenarios.schema import BankConfig

ROWS = st.lists(
    st.tuples(
        st.sampled_from(["fatal", "outcome", "process", "quality"]),
        st.sampled_from(["pass", "partial", "fail", "not_applicable", "not_judged"]),
        st.integers(1, 3),
    )
)


def build_verdict(*rows, **config):
    results = [
        CheckResult(
            f"c{index}", role, result, "", "", weight=weight[0] if weight else 1, share=SHARE_BY_STATUS.get(result)
        )
        for index, (role, result, *weight) in enumerate(rows)
    ]
    return aggregate_check_results(results, BankConfig.model_validate(config))


def test_score_is_weighted_mean_of_outcome_process_and_quality():
    verdict = build_verdict(("outcome", "pass"), ("process", "pass", 3), ("process", "fail"), ("quality", "partial"))
    assert verdict.score == pytest.approx(5 + 4 * 0.75 + 0.5)
    assert (verdict.outcome, verdict.passed) == (True, False)


def test_role_without_decided_checks_is_excluded_from_score():
    assert build_verdict(("outcome", "pass"), ("process", "fail"), ("quality", "not_judged")).score == pytest.approx(
        50 / 9
    )
    assert build_verdict(("outcome", "fail"), ("process", "not_applicable")).score == 0


def test_one_failed_outcome_check_fails_outcome():
    verdict = build_verdict(("outcome", "pass"), ("outcome", "fail"))
    assert (verdict.score, verdict.outcome) == (0, False)


def test_fatal_error_zeroes_or_caps_score():
    rows = ("outcome", "pass"), ("fatal", "fail")
    assert (build_verdict(*rows).score, build_verdict(*rows, fatal_cap=3).score) == (0, 3)


def test_verdict_with_only_fatal_checks_has_no_score():
    verdict = build_verdict(("fatal", "fail"))
    assert (verdict.status, verdict.fatal, verdict.score) == ("scored", True, None)


def test_bank_config_overrides_weights():
    assert build_verdict(("outcome", "pass"), ("process", "fail"), weights={"outcome": 1, "process": 1}).score == 5


def test_quality_failure_passes_and_undecided_attempt_is_skipped():
    assert build_verdict(("outcome", "pass"), ("quality", "fail")).passed
    assert build_verdict(("fatal", "not_judged")).status == "skipped"


@pytest.mark.slow
@given(ROWS.filter(bool), st.data())
def test_failing_a_check_never_increases_score(rows, data):
    index = data.draw(st.integers(0, len(rows) - 1))
    role, _, weight = rows[index]
    passing, failing = (
        build_verdict(*rows[:index], (role, result, weight), *rows[index + 1 :]) for result in ("pass", "fail")
    )
    assert failing.passed <= passing.passed
    assert failing.passed is False or role == "quality"
    assert 0 <= (failing.score or 0) <= (passing.score or 0) <= 10
