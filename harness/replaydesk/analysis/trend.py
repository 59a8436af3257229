"""The fatal rate of imported turns by period or label, and its change against a baseline."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.analysis.turn_sample import (
    Turn,
    TurnSample,
    count_by_ticket,
    find_incomparable_checks,
    select_rate_turns,
)
from replaydesk.stats.rates import ClusteredProportion, Interval
from replaydesk.stats.unpaired import UnpairedDifference, adjust_p_values, compute_unpaired_difference
from replaydesk_common.errors import InputError, format_suggestion

PERIODS = ("week", "day")


@dataclass
class GroupRate:
    key: str  # for a week, the date of its Monday in UTC
    scored: int
    fatal: int  # includes `dismissed`
    fatal_rate: float | None
    fatal_ci: Interval | None
    dismissed: int  # fatal turns whose findings are all dismissed


@dataclass
class Trend:
    by: str
    groups: list[GroupRate]  # periods in chronological order, and other groups by descending fatal count
    latest_change: UnpairedDifference | None  # between the last two periods
    excluded_checks: list[str]  # in no rate, because the runs did not apply them alike


@dataclass
class RuleChange:
    check: str
    change: UnpairedDifference
    adjusted_p_value: float | None  # corrected for the number of rules


@dataclass
class BaselineChange:
    overall: UnpairedDifference
    rules: list[RuleChange]
    shared_turn_count: int  # in both samples, and counted only in the smaller
    excluded_checks: list[str]


def compute_trend(sample: TurnSample, by: str) -> Trend:
    """Group `sample` by a period, "tag", "bot", "category" or a label. Raise InputError if no turn has `by`."""
    dimensions = {"tag", *PERIODS, *(name for turn in sample.turns for name, _ in turn.features)}
    if sample.turns and by not in dimensions:
        raise InputError(f"--by: no scored turn has the label '{by}'. {format_suggestion(by, sorted(dimensions))}")
    excluded = find_incomparable_checks(sample.coverages.values())
    turns_by_key = defaultdict[str, list[Turn]](list)
    for turn in select_rate_turns(sample.turns, excluded, sample.has_check_filter):
        for key in _list_group_keys(turn, by) or [NO_CATEGORY]:
            turns_by_key[key].append(turn)
    groups = [_compute_group_rate(key, turns) for key, turns in turns_by_key.items()]
    groups.sort(key=lambda group: (group.key == NO_CATEGORY, 0 if by in PERIODS else -group.fatal, group.key))
    last_keys = [group.key for group in groups if by in PERIODS and group.key != NO_CATEGORY and group.fatal_ci][-2:]
    clusters = [count_by_ticket(turns_by_key[key]) for key in last_keys]
    return Trend(by, groups, compute_unpaired_difference(*clusters) if len(clusters) == 2 else None, sorted(excluded))


def compute_baseline_change(baseline: TurnSample, candidate: TurnSample) -> BaselineChange:
    """Compare `baseline` and `candidate` as independent samples. Remove shared turns from the larger sample."""
    excluded = find_incomparable_checks([*baseline.coverages.values(), *candidate.coverages.values()])
    sides = [select_rate_turns(sample.turns, excluded, sample.has_check_filter) for sample in (baseline, candidate)]
    larger_index = int(len(sides[1]) > len(sides[0]))
    larger, smaller_keys = sides[larger_index], {turn.origin.turn_key for turn in sides[1 - larger_index]}
    sides[larger_index] = [turn for turn in larger if turn.origin.turn_key not in smaller_keys]

    def compare_sides(check_id: str | None = None) -> UnpairedDifference:
        return compute_unpaired_difference(*(count_by_ticket(side, check_id) for side in sides))

    check_ids = sorted({check_id for side in sides for turn in side for check_id in turn.decided})
    changes = {check_id: compare_sides(check_id) for check_id in check_ids}
    p_values = {check_id: change.p_value for check_id, change in changes.items() if change.p_value is not None}
    adjusted = dict(zip(p_values, adjust_p_values(list(p_values.values())), strict=True))
    rules = [RuleChange(check_id, change, adjusted.get(check_id)) for check_id, change in changes.items()]
    return BaselineChange(compare_sides(), rules, len(larger) - len(sides[larger_index]), sorted(excluded))


def _list_group_keys(turn: Turn, by: str) -> list[str]:
    if by not in PERIODS:
        return [value for name, value in turn.features if name == by]
    if (time := turn.origin.occurred_at) is None:
        return []
    return [(time.date() - timedelta(days=time.weekday() if by == "week" else 0)).isoformat()]


def _compute_group_rate(key: str, turns: Sequence[Turn]) -> GroupRate:
    fatal = ClusteredProportion(count_by_ticket(turns) if any(turn.decided for turn in turns) else ())
    dismissed_count = sum(set(turn.failed) <= set(turn.dismissed) for turn in turns if turn.failed)
    return GroupRate(key, len(turns), fatal.hits, fatal.rate, fatal.interval, dismissed_count)
