"""Compares the cost of a batched call with that of the same call sent live."""

from replaydesk.providers.client import ModelClient
from replaydesk.records.batch import BatchSpend
from replaydesk_billing import Call, Tariff, Tokens, meter

MIN_CACHED_TOKENS = 1_024  # providers do not cache a shorter prefix


def compute_batch_spend(client: ModelClient, tariff: Tariff, call: Call, prefix_share: float) -> BatchSpend:
    """Return the spend of the batched `call`. A live cache could have served `prefix_share` of its prompt."""
    live_call = client.build_live_call(call)
    live = tariff.price([live_call])
    warm_live = tariff.price([_apply_cache_hit(live_call, prefix_share)])
    return BatchSpend(
        1, call.tokens or Tokens(), tariff.price([call]), live, live if warm_live.provider_cost is None else warm_live
    )


def _apply_cache_hit(call: Call, prefix_share: float) -> Call:
    """Return `call` with at least `prefix_share` of its prompt tokens read from the cache."""
    tokens = call.tokens
    if not tokens or (prefix_tokens := int(tokens.prompt * prefix_share)) < MIN_CACHED_TOKENS:
        return call
    counts = tokens._asdict()
    for bucket in ("cache_write_1h", "cache_write", "input"):
        moved_count = min(counts[bucket], max(prefix_tokens - counts["cache_read"], 0))
        counts[bucket] -= moved_count
        counts["cache_read"] += moved_count
    return meter(
        call.model,
        Tokens(**counts),
        provider=call.provider,
        served_model=call.served_model,
        region=call.region,
        at=call.at,
    )
