"""Convert the model calls that a log records into billing `Call` records."""

from dataclasses import replace

from replaydesk.records.endpoints import resolve_billing_provider
from replaydesk_billing import Call, UsageError, meter
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.ticket import ModelCall

# Instrumentation names the client library, which may call any vendor, so these do not identify a price list.
_CLIENT_NAMES = ("openai", "anthropic", "langchain", "litellm")
_PROVIDERS_BY_PREFIX = {"aws": "aws", "amazon": "aws", "bedrock": "aws", "az": "azure", "azure": "azure"}
_PROVIDERS_BY_PREFIX |= {"gcp": "google", "vertex_ai": "google", "vertexai": "google", "mistral_ai": "mistral"}


def meter_logged_call(logged_call: ModelCall, default_model: str) -> Call:
    """Return the `Call` for `logged_call`. Its token counts are unknown if they are missing or invalid.

    The logged cost is the provider cost if the counts cannot give it: they lack cached tokens, or have no rates.
    """
    model, provider = resolve_billing_provider(logged_call.model or default_model, _get_provider(logged_call))

    def meter_usage(usage: Json | None) -> Call:
        served_model, tier = logged_call.served_model, logged_call.service_tier
        return meter(
            model, usage, provider=provider, served_model=served_model, service_tier=tier, at=logged_call.timestamp
        )

    try:
        call = meter_usage(logged_call.usage)
    except UsageError as error:
        call = meter_usage(None)
        call.unknown = f"a call to {model} has invalid usage: {error}"
    call.cache_unknown = not _has_cache_counts(logged_call.usage or {})
    has_exact_price = call.tokens and not (call.cache_unknown or call.unknown) and call.get_list_rates().input
    return call if has_exact_price or call.reported_cost else replace(call, reported_cost=logged_call.cost)


def _get_provider(logged_call: ModelCall) -> str | None:
    name = logged_call.provider.lower().partition(".")[0].partition("-")[0]
    return None if name in _CLIENT_NAMES else _PROVIDERS_BY_PREFIX.get(name, name) or None


def _has_cache_counts(usage: Json) -> bool:
    return any(
        _has_cache_counts(value) if isinstance(value, dict) else "cache" in key.lower() and value is not None
        for key, value in usage.items()
    )
