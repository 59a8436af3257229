import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk.costing.crossovers import Crossover, find_crossovers, group_crossovers

PLANS = st.lists(st.tuples(st.integers(0, 200), st.integers(0, 9), st.integers(1, 30)), min_size=2, max_size=4)


@pytest.mark.slow
@given(PLANS)
def test_crossovers_equal_those_of_a_linear_scan(plans):
    def compute_totals(volume):
        return [fee + price * pack * -(-volume // pack) for fee, price, pack in plans]

    expected = []
    for volume in range(1, 151):
        totals = compute_totals(volume)
        if not expected or totals[expected[-1][1]] > min(totals):
            expected.append((volume, totals.index(min(totals))))
    assert find_crossovers(compute_totals, 150) == expected


def test_crossover_at_a_large_volume_is_exact():
    assert find_crossovers(lambda volume: [3 * volume, 777_777 + 2 * volume], 10**13) == [(1, 0), (777_778, 1)]


def test_alternating_plans_form_one_group():
    crossovers = [Crossover(*pair) for pair in enumerate([2, 0, 1, 0, 1, 0, 3], 1)]
    assert [len(group) for group in group_crossovers(crossovers)] == [1, 4, 1, 1]
