"""The layout of the score-versus-cost plot. Coordinates are percentages, so that resizing does not scale the text."""

from dataclasses import dataclass
from decimal import Decimal
from math import log10

from replaydesk.analysis.run_analysis import ParetoFrontier
from replaydesk.analysis.summary import ModelSummary
from replaydesk.records.agent_spec import get_agent_kind

LABEL_HEIGHT = 6.5
MAX_LINEAR_COST_RATIO = 30  # a larger ratio of maximum to minimum cost gets a logarithmic axis


@dataclass
class Point:
    model: str
    label: str
    score: float
    cost: Decimal
    is_pareto_optimal: bool
    x: float = 0
    y: float = 0
    label_y: float = 0


@dataclass
class Plot:
    points: list[Point]  # cheapest first
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, int]]  # y coordinate and score
    is_logarithmic: bool


def build_plot(summaries: list[ModelSummary], frontier: ParetoFrontier, has_credits: bool = True) -> Plot | None:
    """Return the plot, or None if fewer than two models have both a score and a known cost.

    The cost is in credits if `has_credits`, and otherwise the provider cost in USD.
    """
    labels = _build_labels([summary.model for summary in summaries])
    points = [
        Point(summary.model, labels[summary.model], summary.score, cost, summary.model in frontier.unbeaten)
        for summary in summaries
        if summary.model not in frontier.unplaced
        if summary.score is not None and (charge := summary.per_attempt)
        if (cost := charge.credits if has_credits else charge.provider_cost) is not None
    ]
    if len(points) < 2:
        return None
    points.sort(key=lambda point: point.cost)
    minimum, maximum = points[0].cost, points[-1].cost
    is_logarithmic = maximum > MAX_LINEAR_COST_RATIO * minimum > 0
    if is_logarithmic:
        ticks = [Decimal(1).scaleb(power) for power in range(minimum.adjusted(), maximum.adjusted() + 2)]
    else:
        ticks = compute_linear_ticks(maximum or Decimal(1))
    scale = log10 if is_logarithmic else float

    def compute_x(cost: Decimal) -> float:
        return 100 * (scale(cost) - scale(ticks[0])) / (scale(ticks[-1]) - scale(ticks[0]))

    min_score = max(0, int(min(point.score for point in points)) - 1)

    def compute_y(score: float) -> float:
        return 100 * (10 - score) / (10 - min_score)

    for point in points:
        point.x, point.y = compute_x(point.cost), compute_y(point.score)
    _separate_labels(points)
    y_ticks = [(compute_y(score), score) for score in range(min_score, 11)]
    return Plot(points, [(compute_x(tick), f"{tick.normalize():,f}") for tick in ticks], y_ticks, is_logarithmic)


def _build_labels(models: list[str]) -> dict[str, str]:
    """Map each of `models` to its name without the provider prefix, or to its full name if labels would collide."""
    short_labels = {model: model.partition(":")[2] if get_agent_kind(model) == "model" else model for model in models}
    return short_labels if len(set(short_labels.values())) == len(models) else dict(zip(models, models, strict=True))


def compute_linear_ticks(maximum: Decimal) -> list[Decimal]:
    """Return evenly spaced ticks from zero to above `maximum`, in at most five steps."""
    steps = (Decimal(digit).scaleb(maximum.adjusted() - 1) for digit in (2, 5, 10, 20, 50))
    step = next(step for step in steps if 5 * step > maximum)
    return [step * index for index in range(int(maximum / step) + 2)]


def _separate_labels(points: list[Point]) -> None:
    """Set `label_y` on each of `points` so that no two labels overlap vertically, at any page width."""
    sorted_points = sorted(points, key=lambda point: point.y)
    gap = min(LABEL_HEIGHT, 100 / len(points))
    for index, point in enumerate(sorted_points):
        max_y = 100 - gap * (len(points) - 1 - index)
        point.label_y = min(max_y, max(point.y, sorted_points[index - 1].label_y + gap if index else 0))
