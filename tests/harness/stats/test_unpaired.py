from random import Random

import pytest

from replaydesk.analysis.associations import find_associations
from replaydesk.analysis.origin import Origin
from replaydesk.analysis.turn_sample import Turn
from replaydesk.stats.unpaired import adjust_p_values, compute_unpaired_difference


def build_clusters(hit_count, cluster_count, size=1):
    return [(size * (index < hit_count), size) for index in range(cluster_count)]


def test_single_observations_give_fisher_p_value_and_newcombe_interval():
    assert compute_unpaired_difference(build_clusters(1, 4), build_clusters(3, 4)).p_value == pytest.approx(34 / 70)
    change = compute_unpaired_difference(build_clusters(48, 80), build_clusters(56, 70))
    assert change.interval == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_identical_turns_of_a_ticket_add_no_evidence():
    single, repeated = (
        compute_unpaired_difference(build_clusters(2, 30, size), build_clusters(8, 30, size)) for size in (1, 10)
    )
    assert (repeated.p_value, *repeated.interval) == pytest.approx((single.p_value, *single.interval))


def test_one_long_ticket_is_not_a_significant_change():
    assert compute_unpaired_difference(build_clusters(0, 500), [(30, 30), *build_clusters(0, 500)]).p_value > 0.5


def test_holm_adjustment():
    assert adjust_p_values([0.04, 0.01, 0.03]) == pytest.approx([0.06, 0.03, 0.06])


@pytest.mark.slow
def test_shuffled_tags_give_an_association_in_at_most_5_percent_of_audits():
    random, tags = Random(0), [str(index % 8) for index in range(160)]
    tickets = [(random.choice((1, 1, 2, 6)), random.random() < 0.2) for _ in tags]

    def has_association():
        random.shuffle(tags)
        turns = [
            Turn(Origin("csv", str(index), None, "", ""), (("tag", tags[index]),), ("c",), ("c",) * is_failed, (), ())
            for index, (turn_count, is_failed) in enumerate(tickets)
            for _ in range(turn_count)
        ]
        return bool(find_associations(turns).associations)

    assert sum(has_association() for _ in range(300)) <= 15
