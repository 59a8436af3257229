"""Find the tags, labels, bots and preceding tool errors that are associated with a higher failure rate of a check."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from replaydesk.analysis.turn_sample import Feature, Turn, count_by_ticket
from replaydesk.stats.rates import SIGNIFICANCE_LEVEL
from replaydesk.stats.unpaired import ClusterTotals, adjust_p_values, compute_excess_p_value

TOOL_ERROR = "tool error"
MIN_TICKET_COUNT = 3  # rarer values are not tested, because they would mostly reduce the power of the other tests
MAX_EXAMPLE_COUNT = 3
GUARD_LABELS = (("question", "open"), ("handoff", "open"))  # derived from the turn, to select the bundled checks


@dataclass
class Association:
    check: str
    dimension: str
    value: str
    broken: int
    decided: int
    broken_elsewhere: int
    decided_elsewhere: int
    p_value: float  # one-sided
    adjusted_p_value: float  # by Holm's method, over all comparisons of the audit
    example_tickets: list[str]


@dataclass
class AssociationSearch:
    associations: list[Association]  # those that are significant after the correction, by ascending p-value
    comparison_count: int


def find_associations(turns: Sequence[Turn]) -> AssociationSearch:
    check_ids = sorted({check_id for turn in turns for check_id in turn.failed})
    candidates = [candidate for check_id in check_ids for candidate in _iter_candidates(turns, check_id)]
    p_values = adjust_p_values([candidate.p_value for candidate in candidates])
    for candidate, p_value in zip(candidates, p_values, strict=True):
        candidate.adjusted_p_value = p_value
    significant = [candidate for candidate in candidates if candidate.adjusted_p_value < SIGNIFICANCE_LEVEL]
    significant.sort(key=lambda item: (item.p_value, -item.broken / item.decided, item.dimension, item.value))
    return AssociationSearch(significant, len(candidates))


def _iter_candidates(turns: Sequence[Turn], check_id: str) -> Iterator[Association]:
    turns = [turn for turn in turns if check_id in turn.decided]
    overall = ClusterTotals.from_clusters(count_by_ticket(turns, check_id))
    correlation, turns_by_feature = overall.estimate_correlation(), defaultdict[Feature, list[Turn]](list)
    for turn in turns:
        for feature in turn.features:
            turns_by_feature[feature].append(turn)
        for tool in dict(turn.tool_errors).get(check_id, ()):
            turns_by_feature[TOOL_ERROR, tool].append(turn)
    for feature, members in turns_by_feature.items():
        dimension, value = feature
        # The category defaults to the channel.
        is_duplicate = dimension == "category" and turns_by_feature.get(("channel", value)) == members
        if is_duplicate or feature in GUARD_LABELS or len(members) == len(turns):
            continue
        if len(clusters := count_by_ticket(members, check_id)) < MIN_TICKET_COUNT:
            continue
        group = ClusterTotals.from_clusters(clusters)
        rest = overall.subtract_totals(group)
        is_higher = group.hits * rest.size > rest.hits * group.size
        p_value = compute_excess_p_value(group, rest, correlation) if is_higher else 1.0
        tickets = list(dict.fromkeys(turn.origin.ticket for turn in members if check_id in turn.failed))
        counts = group.hits, group.size, rest.hits, rest.size
        yield Association(check_id, dimension, value, *counts, p_value, 1.0, tickets[:MAX_EXAMPLE_COUNT])
