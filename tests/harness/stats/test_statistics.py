from itertools import product
from math import sqrt

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replaydesk.stats import paired
from replaydesk.stats.paired import (
    compute_bootstrap_interval,
    compute_minimum_detectable_effect,
    compute_paired_difference,
    compute_permutation_p_value,
    compute_score_lower_bound,
)
from replaydesk.stats.rates import Z_95, ClusteredProportion

CXBENCH_PAIRS = [0] * (12 + 85) + [-1] * 13 + [1] * 10  # arXiv:2610.25954


@pytest.mark.parametrize(
    ("passed", "expected"),
    [
        (26, (15.24, 29.85)),
        (25, (14.53, 28.95)),
        (18, (9.70, 22.47)),
        (16, (8.38, 20.56)),
        (10, (4.59, 14.66)),
        (3, (0.85, 7.09)),
    ],
)
def test_wilson_interval_matches_cxbench(passed, expected):
    interval = ClusteredProportion([(1, 1)] * passed + [(0, 1)] * (120 - passed)).interval
    assert tuple(round(100 * bound, 2) for bound in interval) == expected


def test_mcnemar_and_bootstrap_match_cxbench():
    assert compute_permutation_p_value(CXBENCH_PAIRS) == pytest.approx(0.677639, abs=5e-7)
    assert compute_bootstrap_interval(CXBENCH_PAIRS) == pytest.approx((-0.10, 0.05))


@pytest.mark.slow
@given(st.integers(0, 3000), st.integers(1, 3000))
def test_permutation_test_equals_exact_mcnemar_for_one_repeat(fixes, regressions):
    expected = stats.binomtest(fixes, fixes + regressions).pvalue
    assert compute_permutation_p_value([1] * fixes + [-1] * regressions + [0] * 7) == pytest.approx(
        expected, rel=1e-7, abs=1e-250
    )


@pytest.mark.slow
@given(st.lists(st.integers(-6, 6), min_size=1, max_size=9))
def test_permutation_test_equals_brute_force_enumeration(sixths):
    sums = [abs(sum(map(int.__mul__, signs, sixths))) for signs in product((1, -1), repeat=len(sixths))]
    expected = sum(total >= abs(sum(sixths)) for total in sums) / len(sums)
    assert compute_permutation_p_value([round(value / 6, 12) for value in sixths]) == pytest.approx(expected)


@pytest.mark.slow
@pytest.mark.parametrize("size", [200, 2 * paired.MAX_DISTINCT_VALUES])
def test_many_distinct_differences_agree_with_the_t_test(size):
    values = np.random.default_rng(1).normal(size=size)
    values += 2 / sqrt(size) - values.mean()
    expected = stats.ttest_1samp(values, 0)
    assert compute_permutation_p_value(list(values)) == pytest.approx(expected.pvalue, abs=0.01)
    assert compute_bootstrap_interval(list(values)) == pytest.approx(
        expected.confidence_interval(), abs=0.2 / sqrt(size)
    )
    assert compute_bootstrap_interval(list(values)) == compute_bootstrap_interval(list(values[::-1]))


@given(st.integers(0, 30), st.integers(0, 30), st.integers(1, 100))
def test_score_bound_solves_tango_equation(fixes, regressions, unchanged):
    size, low = (
        fixes + regressions + unchanged,
        compute_score_lower_bound([1] * fixes + [-1] * regressions + [0] * unchanged, -1),
    )
    b = -fixes - regressions + (2 * size - fixes + regressions) * low
    regression_rate = (sqrt(b**2 + 8 * size * regressions * low * (1 - low)) - b) / (4 * size)
    statistic = (fixes - regressions - size * low) / sqrt(size * (2 * regression_rate + low * (1 - low)))
    assert statistic == pytest.approx(Z_95, abs=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize("size", [20, 72])
def test_non_inferiority_type_1_error_is_bounded(size):
    lower_bounds = [
        compute_paired_difference([(1, 0)] * regressions + [(1, 1)] * (size - regressions), 1).interval[0]
        for regressions in range(size + 1)
    ]
    for margin in np.linspace(0.01, 0.3, 59):
        type_1_error_rate = sum(
            stats.binom.pmf([n for n, low in enumerate(lower_bounds) if low > -margin], size, margin)
        )
        assert type_1_error_rate < 0.035  # nominally 2.5%, which discrete counts cannot attain exactly


def test_minimum_detectable_effect_has_80_percent_power():
    effect, rng = compute_minimum_detectable_effect([0] * 120), np.random.default_rng(0)
    detections = [compute_permutation_p_value([1] * changed) < 0.05 for changed in rng.binomial(120, effect, 500)]
    assert 0.72 < np.mean(detections) < 0.88
    assert compute_minimum_detectable_effect(CXBENCH_PAIRS) > effect
    assert compute_minimum_detectable_effect([0] * 5) is None
