"""The messages and JSON fields for the attempts and cost saved by `--stop-early` and `--reuse`."""

from collections.abc import Iterator
from decimal import Decimal

from replaydesk.analysis.summary import ModelSummary
from replaydesk_common.formatting import format_count, format_percent, format_usd
from replaydesk_common.json_paths import Json

STOPPING_LIMITS = (
    "Rates, intervals and p-values cover only the attempts that ran, and do not allow for the stopping. "
    "The others may hold regressions and fatal errors. `run --resume` runs them."
)


def iter_savings_notes(summaries: list[ModelSummary]) -> Iterator[str]:
    if saving := serialize_early_stop(summaries):
        share, cost = format_percent(saving["saved_share"]), saving["saved_provider_cost"]
        planned = format_count(sum(summary.planned for summary in summaries), "attempt")
        amount = "" if cost is None else f", about {format_usd(cost)} of the agents' provider cost"
        yield f"Stopped early, which saved {saving['saved']:,} of {planned} ({share}){amount}. {STOPPING_LIMITS}"
    for summary in summaries:
        if summary.reused_count and summary.charge:
            cost = summary.new_provider_cost
            yield (
                f"{summary.model}: its credits include {format_count(summary.reused_count, 'reused attempt')}, which "
                f"this run did not pay for. Its new provider cost is {'unknown' if cost is None else format_usd(cost)}."
            )


def serialize_early_stop(summaries: list[ModelSummary]) -> Json | None:
    """Return the attempt count and extrapolated cost that an early stop saved in `summaries`, or None."""
    if not (saved_count := sum(summary.saved_count for summary in summaries)):
        return None
    costs = [_estimate_saved_cost(summary) for summary in summaries if summary.saved_count]
    return {
        "saved": saved_count,
        "saved_share": saved_count / sum(summary.planned for summary in summaries),
        "saved_provider_cost": None if None in costs else sum(filter(None, costs), Decimal(0)),
        "intervals_allow_for_stopping": False,
    }


def _estimate_saved_cost(summary: ModelSummary) -> Decimal | None:
    mean_cost = summary.per_attempt.provider_cost if summary.per_attempt else None
    return None if mean_cost is None else mean_cost * summary.saved_count
