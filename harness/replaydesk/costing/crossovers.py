"""Find the volumes at which the cheapest of several plans changes."""

from collections.abc import Callable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from typing import NamedTuple

MIN_RANGE_RATIO = 100  # a volume range narrower than 1/100 of its start may be undetected
MAX_UNGROUPED_CROSSOVERS = 4


class Crossover(NamedTuple):
    volume: int  # the first volume at which the plan is the cheapest
    plan_index: int


def find_crossovers(compute_totals: Callable[[int], Sequence[Decimal]], max_volume: int) -> list[Crossover]:
    """Return the cheapest plan at volume 1 and each change up to `max_volume`. A tie is not a change.

    `compute_totals` returns the total of each plan at a volume. No total may decrease as the volume grows.
    """
    get_totals = cache(compute_totals)
    crossovers = [Crossover(1, get_totals(1).index(min(get_totals(1))))]

    def iter_candidate_volumes(start: int, end: int) -> Iterator[int]:
        """Yield the volumes above `start` and up to `end` at which the current plan is not the cheapest."""
        current, totals = crossovers[-1].plan_index, get_totals(end)
        if all(totals[current] <= total for index, total in enumerate(get_totals(start)) if index != current):
            return
        is_cheapest = totals[current] == min(totals)
        if end - start > (max(start // MIN_RANGE_RATIO, 1) if is_cheapest else 1):
            yield from iter_candidate_volumes(start, (start + end) // 2)
            yield from iter_candidate_volumes((start + end) // 2, end)
        elif not is_cheapest:
            yield end

    for volume in iter_candidate_volumes(1, max_volume):
        crossovers.append(Crossover(volume, get_totals(volume).index(min(get_totals(volume)))))
    return crossovers


def group_crossovers(crossovers: list[Crossover]) -> Iterator[list[Crossover]]:
    """Yield `crossovers` in singleton lists, except that a span of alternating plans forms one list."""
    last_positions = {crossover.plan_index: position for position, crossover in enumerate(crossovers)}
    start = end = 0
    for position, crossover in enumerate(crossovers):
        end = max(end, last_positions[crossover.plan_index])
        if position == end:
            span, start = crossovers[start : end + 1], end + 1
            yield from (span[:-1], span[-1:]) if len(span) > MAX_UNGROUPED_CROSSOVERS else ([item] for item in span)
