import pytest

from replaydesk.stats.stopping import MIN_AGREEMENT, estimate_agreement, iter_waves

LOSS, GAIN, TIE = (-1, 0), (1, 0), (0, 0)


@pytest.mark.parametrize(("size", "wave_count"), [(1, 1), (73, 19), (300, 25), (1001, 25)])
def test_waves_partition_the_scenarios_in_a_shuffled_order(size, wave_count):
    scenarios = [f"s{index:04}" for index in range(size)]
    waves = list(iter_waves(scenarios, size))
    ordered = [scenario for wave in waves for scenario in wave]
    assert (len(waves), sorted(ordered)) == (wave_count, scenarios) and (size == 1 or ordered != scenarios)
    assert waves == list(iter_waves(reversed(scenarios), size))


@pytest.mark.parametrize(
    ("known", "result"), [([LOSS] * 6, "worse"), ([GAIN] * 6, "better"), ([LOSS] * 5, "inconclusive")]
)
def test_without_remaining_scenarios_the_result_is_that_of_the_exact_test(known, result):
    assert {name: estimate_agreement(name, known, known, 0) for name in MIN_AGREEMENT} == {
        name: name == result for name in MIN_AGREEMENT
    }


def test_scenarios_outside_the_sample_predict_nothing():
    known = [TIE] * 200
    assert estimate_agreement("inconclusive", known, known, 50) > 0.99
    assert estimate_agreement("inconclusive", known, known[:4], 50) < 0.8


def test_better_needs_enough_scenarios_to_reveal_a_fatal_error():
    assert estimate_agreement("better", [GAIN] * 12, [GAIN] * 12, 288) < MIN_AGREEMENT["better"]
    assert estimate_agreement("worse", [LOSS] * 12, [LOSS] * 12, 288) >= MIN_AGREEMENT["worse"]
