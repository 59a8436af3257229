"""The messages and JSON fields for the cost and savings of a run's batches."""

from collections.abc import Iterator
from decimal import Decimal

from replaydesk.records.batch import Batch, BatchSpend
from replaydesk_common.formatting import format_count, format_name_list, format_percent, format_usd
from replaydesk_common.json_paths import Json


def iter_batch_notes(batches: list[Batch]) -> Iterator[str]:
    if not (fields := serialize_batches(batches)):
        return
    if fields["calls"]:
        yield f"{format_count(fields['calls'], 'call')} ran in batches, {_format_spend(fields)}."
    if any(batch.role == "agent" and batch.spend.call_count for batch in batches):
        yield (
            "Batched attempts have no latency. Their credits and costs are at live rates, with the cache hits that the "
            "batches had, which may be fewer than live traffic has."
        )
    if fields["open"]:
        yield (
            f"Still at the provider, and in no total: {format_name_list(fields['open'], 5)}. `run --resume` collects "
            "a batch; with --no-batch, it cancels the batch first."
        )
    if fields["undeleted"]:
        yield (
            f"The provider still stores the requests and results of {format_name_list(fields['undeleted'], 5)}. "
            "`run --resume` deletes them."
        )


def serialize_batches(batches: list[Batch]) -> Json | None:
    """Return the totals of `batches`, or None if there are none. A saving is negative if live calls cost less."""
    if not batches:
        return None
    spend = sum((batch.spend for batch in batches), BatchSpend())
    cost, warm, live = (charge.provider_cost for charge in (spend.billed, spend.warm_live, spend.live))
    return {
        "batches": sum(batch.remote_id is not None for batch in batches),
        "calls": spend.call_count,
        "cache_hit_rate": spend.tokens.cache_read / spend.tokens.prompt if spend.tokens.prompt else None,
        "provider_cost": cost,
        "live_provider_cost": {"min": warm, "max": live},
        "saved_provider_cost": {"min": _subtract_cost(warm, cost), "max": _subtract_cost(live, cost)},
        "cost_unknown": spend.billed.unknown if cost is None else None,
        "open": [batch.name for batch in batches if batch.state in ("unconfirmed", "open")],
        "undeleted": [
            batch.name for batch in batches if batch.state == "collected" and (batch.remote_id or batch.file_ids)
        ],
    }


def _subtract_cost(live: Decimal | None, billed: Decimal | None) -> Decimal | None:
    return None if live is None or billed is None else live - billed


def _format_spend(fields: Json) -> str:
    if (cost := fields["provider_cost"]) is None:
        return f"at an unknown cost: {fields['cost_unknown']}"
    text = (
        f"and really cost {format_usd(cost)}, with {format_percent(fields['cache_hit_rate'] or 0)} of the input cached"
    )
    live, saved = fields["live_provider_cost"], fields["saved_provider_cost"]
    if saved["max"] is None:
        return text
    if not saved["max"]:
        return f"{text}. The plan's own rates have no batch tier, so this omits the provider's discount"
    text += f". With the same cache hits, live calls cost {format_usd(live['max'])} ({_format_saving(saved['max'])})"
    if live["min"] != live["max"]:
        text += f"; with a warm cache, about {format_usd(live['min'])} ({_format_saving(saved['min'])})"
    return text


def _format_saving(amount: Decimal) -> str:
    return f"{format_usd(abs(amount))} {'lost' if amount < 0 else 'saved'}"
