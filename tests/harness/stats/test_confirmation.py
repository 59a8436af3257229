from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.stats.confirmation import Suspect, classify_suspects, compute_p_value


@pytest.mark.parametrize(("baseline_count", "initial_count", "fatal_count"), [(1, 1, 6), (5, 1, 4), (3, 3, 3)])
def test_p_value_matches_enumeration(baseline_count, initial_count, fatal_count):
    samples = [s for s in product((0, 1), repeat=6) if any(s[:initial_count]) and sum(s) >= fatal_count]
    expected = max(
        sum(p ** sum(s) * (1 - p) ** (6 - sum(s) + baseline_count) for s in samples)
        / (1 - (1 - p) ** (baseline_count + initial_count))
        for p in (step / 500 for step in range(1, 500))
    )
    assert compute_p_value(baseline_count, initial_count, fatal_count, 6) == pytest.approx(expected, rel=1e-3)


@pytest.mark.parametrize(
    ("suspects", "test_count", "expected"),
    [
        ([Suspect(5, 1, 1, 0)], 1, "needs_repeats"),
        ([Suspect(5, 1, 4, 0)], 1, "confirmed"),
        ([Suspect(5, 1, 8, 2)], 25, "confirmed"),
        ([Suspect(5, 1, 7, 3)], 25, "cleared"),
        ([Suspect(5, 1, 1, 3)], 25, "cleared"),
        ([Suspect(1, 1, 10, 0)], 1, "confirmed"),
        ([Suspect(1, 1, 10, 0)] * 3, 3, "confirmed"),
        ([Suspect(1, 1, 10, 0)], 5, "needs_baseline_repeats"),
        ([Suspect(20, 20, 1, 19)], 1, "cleared"),
    ],
)
def test_finding_weighs_baseline_repeats_and_test_count(suspects, test_count, expected):
    assert set(classify_suspects(suspects, test_count)) == {expected}


@given(
    st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9), st.integers(0, 9)), min_size=1, max_size=4),
    st.integers(1, 6),
    st.integers(0, 30),
)
def test_early_finding_equals_finding_on_full_sample(counts, baseline_count, other_count):
    full = [Suspect(baseline_count, 1, 1 + fatal, 9 - fatal) for fatal, _, _ in counts]
    partial = [Suspect(baseline_count, 1, 1 + min(fatal, a), min(9 - fatal, b)) for fatal, a, b in counts]
    early, final = (classify_suspects(suspects, len(counts) + other_count) for suspects in (partial, full))
    assert "needs_repeats" not in final
    assert all(finding in ("needs_repeats", expected) for finding, expected in zip(early, final, strict=True))
