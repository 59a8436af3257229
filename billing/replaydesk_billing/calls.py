"""The record of one model call: its token usage and the list rates in effect at the time of the call."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from datetime import datetime
from decimal import Decimal
from operator import attrgetter
from typing import Any

from replaydesk_billing.rates import Rates, ServiceOptions, find_list_rates, is_bedrock_id
from replaydesk_billing.usage import (
    Tokens,
    Usage,
    UsageError,
    parse_reported_cost,
    parse_usage,
    validate_tokens,
)

_NO_OPTIONS = ServiceOptions()
_TIER_KEYS = ("service_tier", "serviceTier", "traffic_type", "trafficType")
_SERVICE_KEYS = frozenset({*_TIER_KEYS, "speed", "inference_geo"})
_SEPARATE_ITERATION_TYPES = ("compaction", "advisor_message")  # billed, but absent from the top-level counts


@dataclass(slots=True)
class Call:
    """One successful model call. `meter` builds it from a provider's usage object."""

    model: str  # the requested model name
    tokens: Tokens | None  # None if unknown
    provider: str | None = None
    served_model: str | None = None
    raw: dict[str, Any] | None = None
    list_rates: Rates | None = None  # None if never looked up; a failed lookup leaves the fields None
    service_tier: str | None = None
    speed: str | None = None
    region: str | None = None
    at: datetime | None = None
    reported_cost: Decimal | None = None
    audio: bool = False  # `tokens` includes audio tokens, which `Rates` does not cover
    cache_unknown: bool = False  # the source has no cached counts, so `tokens.input` may include cached tokens
    unknown: str | None = None  # the reason why no rates can price the call
    iterations: tuple["Call", ...] = ()  # the separately priced model passes, whose sum is `tokens`

    @property
    def service(self) -> ServiceOptions:
        return ServiceOptions(self.service_tier, self.speed, self.region)

    def get_list_rates(self) -> Rates:
        """Return the stored `list_rates`, or look them up in genai-prices if none are stored."""
        if self.list_rates is not None:
            return self.list_rates
        prompt_tokens = self.tokens.prompt if self.tokens else 0
        # A Bedrock id states whether the endpoint is regional, which the model name in a response does not.
        model = self.served_model if self.served_model and not is_bedrock_id(self.model) else self.model
        is_standard = self.service_tier is self.speed is self.region is None
        return find_list_rates(
            model, self.provider, prompt_tokens, _NO_OPTIONS if is_standard else self.service, self.at
        )


_get_call_fields = attrgetter(*(field.name for field in fields(Call)))


def meter(
    model: str,
    usage: Usage | Tokens | None,
    *,
    provider: str | None = None,
    served_model: str | None = None,
    service_tier: str | None = None,
    region: str | None = None,
    at: datetime | None = None,
) -> Call:
    """Return the `Call` for `usage` at time `at` (default: now). Raise UsageError if `usage` is invalid.

    `region` is "global" or "regional" for a cloud whose price depends on the endpoint, and not on the model id.
    """
    call = Call(model, None, provider, region=region, at=at)
    if served_model is not None or service_tier is not None:
        call.served_model = _validate_string(served_model, "model")
        call.service_tier = _validate_string(service_tier, "service_tier")
    if isinstance(usage, dict):
        _set_counts(call, usage)
        call.raw = usage
        if not _SERVICE_KEYS.isdisjoint(usage):
            call.service_tier = _parse_service_tier(usage) or call.service_tier
            call.speed = _validate_string(usage.get("speed"), "speed")
            call.region = region or _validate_string(usage.get("inference_geo"), "inference_geo")
        if provider == "openrouter" or "is_byok" in usage or "server_tool_use_details" in usage:
            call.reported_cost = parse_reported_cost(usage)  # other providers may report `cost` in any unit
    elif isinstance(usage, Tokens):
        call.tokens = validate_tokens(usage)
    elif usage is not None:
        raise UsageError(f"usage must be an object of token counts, not {usage!r:.40}")
    call.list_rates = call.get_list_rates()
    if call.raw and (iterations := call.raw.get("iterations")):
        _add_iterations(call, iterations)
    return call


def cold(call: Call) -> Call:
    """Return `call` with every cache read treated as a cache miss.

    The `cache_read` tokens move to a cache-write bucket if the model charges for writes, otherwise to `input`.
    """
    if call.cache_unknown:  # the reported cost may include a cache discount
        return replace(call, reported_cost=None)
    if call.tokens is None or not call.tokens.cache_read:
        return call
    uncached, read, written, long_ttl, output = call.tokens
    rates = call.list_rates or call.get_list_rates()
    cold_call = Call(*_get_call_fields(call))  # several times faster than `replace`
    cold_call.raw = cold_call.reported_cost = None
    if call.iterations:
        cold_call.iterations = tuple(map(cold, call.iterations))
        cold_call.tokens = sum_tokens(cold_call.iterations)
    elif long_ttl:
        cold_call.tokens = Tokens(uncached, 0, written, long_ttl + read, output)
    elif written or (rates.cache_write or 0) > (rates.input or 0):
        cold_call.tokens = Tokens(uncached, 0, written + read, 0, output)
    else:
        cold_call.tokens = Tokens(uncached + read, 0, 0, 0, output)
    return cold_call


def _set_counts(call: Call, usage: Usage) -> None:
    call.tokens, call.audio, unpriced_count = parse_usage(usage)
    call.unknown = unpriced_count and f"a call to {call.model} has {unpriced_count}"


def _parse_service_tier(usage: Usage) -> str | None:
    """Return the tier in `usage`, converting Vertex AI's traffic types such as `ON_DEMAND_FLEX`."""
    for key in _TIER_KEYS:
        if tier := _validate_string(usage.get(key), key):
            return None if tier.lower().endswith("unspecified") else tier.lower().removeprefix("on_demand_")
    return None


def _add_iterations(call: Call, iterations: object) -> None:
    """Add Anthropic's `usage.iterations` to `call`. Each iteration has its own model and long-prompt tier."""
    if not isinstance(iterations, list) or not all(isinstance(entry, dict) for entry in iterations):
        raise UsageError(f"iterations must be a list of objects, not {iterations!r:.40}")
    parts, message_parts = [], []
    for entry in iterations:
        part = replace(call, raw=None, list_rates=None, reported_cost=None)
        kind, model = entry.get("type"), _validate_string(entry.get("model"), "model")
        if model and kind != "message":
            part.model, part.served_model = model, None
        _set_counts(part, entry)
        part.list_rates = part.get_list_rates()
        parts.append(part)
        if kind == "message":
            message_parts.append(part)
        elif kind not in _SEPARATE_ITERATION_TYPES:
            call.unknown = f"a call to {call.model} has an iteration of the unknown type {kind!r:.40}"
            return
    if len(parts) == len(message_parts) == 1 and parts[0].tokens == call.tokens:
        call.unknown = call.unknown or parts[0].unknown
    elif sum_tokens(message_parts) != (call.tokens or Tokens()):
        call.unknown = f"a call to {call.model} has message iterations that do not sum to its counts"
    else:
        call.iterations, call.tokens = tuple(parts), sum_tokens(parts)


def _validate_string(value: object, key: str) -> str | None:
    if value is None or isinstance(value, str):
        return value or None
    raise UsageError(f"{key} must be a string, not {value!r:.40}")


def sum_tokens(calls: Sequence[Call]) -> Tokens | None:
    """Return the per-bucket sum of the tokens of `calls`, or None if any call has no token counts."""
    counts = [call.tokens for call in calls if call.tokens is not None]
    return Tokens(*map(sum, zip(*counts, strict=True))) if len(counts) == len(calls) else None
