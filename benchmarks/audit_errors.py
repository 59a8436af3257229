"""Error rates of the audit's statistics on simulated tickets. `python benchmarks/audit_errors.py [TRIALS]`.

A trial has 600 tickets, each with one of 10 tags and one of 3 channels, and two rules. In the clustered design a ticket
has 1 to 8 turns, and its error probability is drawn from a beta distribution with an intracluster correlation of 0.5.
"""

import sys
from random import Random

from shared import print_table

from replaydesk.analysis.associations import find_associations
from replaydesk.analysis.origin import Origin
from replaydesk.analysis.turn_sample import Turn, count_by_ticket
from replaydesk.stats.rates import SIGNIFICANCE_LEVEL
from replaydesk.stats.unpaired import compute_unpaired_difference

TICKET_COUNT = 600
CHECK_IDS = ("first", "second")
BASE_RATE, PLANTED_RATE = 0.05, 0.25
PLANTED_TAG = "0"


def generate_turns(random: Random, is_clustered: bool, planted_rate: float) -> list[Turn]:
    turns = []
    for ticket in map(str, range(TICKET_COUNT)):
        tag, channel = str(random.randrange(10)), str(random.randrange(3))
        rates = [planted_rate if tag == PLANTED_TAG else BASE_RATE, BASE_RATE]
        if is_clustered:
            rates = [random.betavariate(rate, 1 - rate) for rate in rates]
        origin, features = Origin("csv", ticket, None, ticket, ""), (("tag", tag), ("channel", channel))
        for _ in range(random.choice((1, 1, 1, 2, 3, 8)) if is_clustered else 1):
            failed = tuple(check for check, rate in zip(CHECK_IDS, rates, strict=True) if random.random() < rate)
            turns.append(Turn(origin, features, CHECK_IDS, failed, (), ()))
    return turns


def run_trial(random: Random, is_clustered: bool) -> list[bool]:
    first, second, planted = (
        generate_turns(random, is_clustered, rate) for rate in (BASE_RATE, BASE_RATE, PLANTED_RATE)
    )
    change = compute_unpaired_difference(count_by_ticket(first), count_by_ticket(second))
    top_causes = [(item.check, item.dimension, item.value) for item in find_associations(planted).associations[:1]]
    return [
        bool(find_associations(first).associations),
        top_causes == [(CHECK_IDS[0], "tag", PLANTED_TAG)],
        change.p_value < SIGNIFICANCE_LEVEL,
        change.interval[0] <= 0 <= change.interval[1],
    ]


def main(trial_count: int) -> None:
    random, rows = Random(0), []
    for name, is_clustered in (("one turn a ticket", False), ("clustered", True)):
        trials = [run_trial(random, is_clustered) for _ in range(trial_count)]
        rows.append([name, *(f"{sum(column) / trial_count:.1%}" for column in zip(*trials, strict=True))])
    print_table(["Design", "False association", "Planted tag first", "False change", "Interval coverage"], rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500)
