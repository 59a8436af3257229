"""Format text and numbers for messages and reports."""

import shlex
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Decimal
from typing import Protocol

MISSING_VALUE = "–"


class Proportion(Protocol):
    @property
    def rate(self) -> float | None: ...

    @property
    def interval(self) -> tuple[float, float] | None: ...


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def truncate_text(text: str, max_length: int) -> str:
    return text if len(text) <= max_length else f"{text[:max_length]}…"


def format_name_list(names: Sequence[str], limit: int = 8) -> str:
    listed = ", ".join(names[:limit])
    return f"{listed} and {len(names) - limit:,} more" if len(names) > limit else listed


def format_command(*arguments: object) -> str:
    return shlex.join(["replaydesk", *map(str, arguments)])


def format_signed_points(difference: float | None) -> str:
    """Format `difference`, between two rates, as signed percentage points."""
    return MISSING_VALUE if difference is None else f"{difference * 100:+z.1f}"


def format_percent(rate: float | None) -> str:
    return MISSING_VALUE if rate is None else f"{rate:.1%}"


def format_percent_interval(interval: tuple[float, float] | None) -> str:
    return MISSING_VALUE if interval is None else f"{interval[0] * 100:.1f}–{interval[1]:.1%}"


def format_rate_with_interval(rate: float | None, interval: tuple[float, float] | None) -> str:
    return MISSING_VALUE if rate is None else f"{format_percent(rate)} ({format_percent_interval(interval)})"


def format_proportion(proportion: Proportion) -> str:
    return format_rate_with_interval(proportion.rate, proportion.interval)


def format_score(score: float | None) -> str:
    return MISSING_VALUE if score is None else f"{score:.2f}"


def format_decimal(value: Decimal | None, places: int = 4) -> str:
    """Format `value` with `places` decimal places, or more if needed to show two significant digits."""
    if value is None:
        return "unknown"
    places = max(places, 1 - value.adjusted()) if value else places
    return f"{value.quantize(Decimal(1).scaleb(-places), ROUND_HALF_UP):,f}"


def format_usd(value: Decimal | None, places: int = 4) -> str:
    return "unknown" if value is None else f"${format_decimal(value, places)}"
