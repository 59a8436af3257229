"""The view model of the first sections of an import's page: the trend chart and the worklist."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from replaydesk.analysis.associations import find_associations
from replaydesk.analysis.audit import Audit, Finding
from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.analysis.trend import GroupRate, Trend, compute_trend
from replaydesk.analysis.turn_sample import TurnSample
from replaydesk.analysis.worklist import build_worklist
from replaydesk.report.html.sections import SectionCollector
from replaydesk.report.trend import describe_change, print_associations, print_trend

MAX_WORKLIST_LENGTH = 5_000
MAX_CHART_PERIODS = 26
DAYS_BY_PERIOD = {"week": 7, "day": 1}
TICK_STEPS = (0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.25)


@dataclass
class TrendPoint:
    """Coordinates are percentages, so that resizing does not scale the text."""

    group: GroupRate
    label: str
    x: float
    y: float
    low_y: float
    high_y: float
    follows_previous: bool  # False after a period with no scored turn


@dataclass
class TrendChart:
    points: list[TrendPoint]
    y_ticks: list[tuple[float, str]]


@dataclass
class ImportOverview:
    trend: Trend
    chart: TrendChart | None  # None if no turn has both a date and a decided fatal check
    change_text: str | None
    trend_sections: SectionCollector
    association_sections: SectionCollector
    worklist: list[Finding]


def build_import_overview(audit: Audit, sample: TurnSample) -> ImportOverview:
    """Return the overview of `audit`, with `sample` grouped by week, or by day if it spans one week."""
    trend = compute_trend(sample, "week")
    if trend.latest_change is None:
        trend = compute_trend(sample, "day")
    print_trend(trend_sections := SectionCollector(), trend)
    association_sections = SectionCollector()
    if (search := find_associations(sample.turns)).comparison_count:
        print_associations(association_sections, search)
    change_text = describe_change(trend.latest_change) if trend.latest_change else None
    worklist = build_worklist(audit, MAX_WORKLIST_LENGTH)
    return ImportOverview(trend, _build_chart(trend), change_text, trend_sections, association_sections, worklist)


def _build_chart(trend: Trend) -> TrendChart | None:
    periods = [
        (group, date.fromisoformat(group.key), group.fatal_rate, *group.fatal_ci)
        for group in trend.groups
        if group.key != NO_CATEGORY and group.fatal_ci and group.fatal_rate is not None
    ]
    if not periods:
        return None
    last_day, period_days = periods[-1][1], DAYS_BY_PERIOD[trend.by]
    # Keyed by the number of periods before the last one.
    periods_by_age = {
        age: row for row in periods if (age := (last_day - row[1]).days // period_days) < MAX_CHART_PERIODS
    }
    slot_count, maximum = max(periods_by_age) + 1, max(high for *_, high in periods_by_age.values())
    step = next(step for step in TICK_STEPS if 4 * step >= min(maximum, 1))
    tick_count = min(4, ceil(maximum / step))

    def compute_y(rate: float) -> float:
        return round(100 * (1 - rate / (step * tick_count)), 2)

    points = [
        TrendPoint(
            group,
            f"{day.day} {day:%b}" if age % ceil(slot_count / 4) == 0 else "",
            round(100 * (1 - (age + 0.5) / slot_count), 2),
            compute_y(rate),
            compute_y(low),
            compute_y(high),
            age + 1 in periods_by_age,
        )
        for age, (group, day, rate, low, high) in periods_by_age.items()
    ]
    return TrendChart(
        points, [(compute_y(step * index), f"{100 * step * index:g}%") for index in range(tick_count + 1)]
    )
