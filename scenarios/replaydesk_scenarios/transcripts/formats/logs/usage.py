"""Convert the token counts of logs and traces to a form that `replaydesk_billing.meter` parses."""

import re
from datetime import datetime
from decimal import Decimal, InvalidOperation
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_text
from replaydesk_scenarios.transcripts.formats.logs.parts import decode_embedded_json
from replaydesk_scenarios.transcripts.ticket import ModelCall

_USAGE_PATHS = ("usage", "usage_metadata", "usageMetadata", "metadata.usage", "response_metadata.token_usage")
_MODEL_PATHS = ("model", "modelVersion", "response_metadata.model_name", "response_metadata.model", "metadata.model")
_COST_PATHS = ("cost", "response_cost", "cost_usd", "usage.cost")
# Langfuse's usage keys are disjoint: `input` excludes cached tokens, and `output` excludes reasoning tokens.
_LANGFUSE_BUCKETS = {
    "cache_write_1h_tokens": re.compile(r".*(cache|ephemeral).*1h.*"),
    "cache_write_tokens": re.compile(r".*cache_(creation|write).*"),
    "cache_read_tokens": re.compile(r".*(cached|cache_read).*"),
    "input_tokens": re.compile(r"input(_text_tokens)?"),
    "output_tokens": re.compile(r"output(_(reasoning|text|(accepted|rejected)_prediction)(_tokens)?)?"),
    "total_tokens": re.compile(r"total"),
}


def parse_model_call(fields: Json, model: str, timestamp: datetime | None) -> ModelCall | None:
    """Return the call in `fields`, a response or a message, or None if it has neither usage nor a cost."""
    usage, cost = get_first_value(fields, *_USAGE_PATHS), parse_cost(get_first_value(fields, *_COST_PATHS))
    if not usage and cost is None:
        return None
    served_model, tier = get_text(fields, *_MODEL_PATHS), get_text(fields, "service_tier")
    return ModelCall(model or served_model, normalize_usage(usage), cost, served_model, "", tier, timestamp)


def parse_cost(value: Any) -> Decimal | None:
    """Return `value` as a USD amount. Return None if it is invalid or 0, which logs write for an unpriced model."""
    try:
        cost = Decimal(f"{value:.12g}" if isinstance(value, float) else str(value or 0))
        return cost if 0 < cost < 10**6 and cost.adjusted() > -20 else None
    except InvalidOperation:
        return None


def build_inclusive_usage(prompt: Any, output: Any, cache_read: Any, cache_write: Any) -> Json | None:
    """Return the usage for a `prompt` count that includes the cached tokens, or None if it is None."""
    if prompt is None:
        return None
    usage = {"input_tokens": _parse_count(prompt), "output_tokens": _parse_count(output)}
    details = {"cached_tokens": _parse_count(cache_read), "cache_write_tokens": _parse_count(cache_write)}
    return usage if cache_read is None and cache_write is None else usage | {"input_tokens_details": details}


def normalize_usage(usage: Any) -> Json | None:
    """Convert `usage` from Langfuse's format. Return any other format unchanged, for `meter` to parse."""
    if not isinstance(usage := decode_embedded_json(usage), dict) or not usage:
        return None
    return _convert_langfuse_usage(usage) if "input" in usage or "output" in usage else usage


def _convert_langfuse_usage(usage: Json) -> Json | None:
    """Return the bucket counts of `usage`, or None if they are all 0, are not tokens, or have a key with no bucket."""
    if usage.get("unit") not in (None, "TOKENS"):
        return None
    buckets = {"input_tokens": 0, "output_tokens": 0}
    for key, value in usage.items():
        count = _parse_count(value)
        bucket = next((name for name, pattern in _LANGFUSE_BUCKETS.items() if pattern.fullmatch(key)), None)
        if bucket and isinstance(count, int | float):
            buckets[bucket] = buckets.get(bucket, 0) + count  # type: ignore[assignment]
        elif count and key != "unit":
            return None
    return buckets if any(buckets.values()) else None


def _parse_count(value: Any) -> Any:
    return int(value) if isinstance(value, str) and value.isdecimal() and len(value) < 19 else value
