"""List rates from genai-prices, returned only for an exact match of the model and the service tier."""

from __future__ import annotations

import re
import time
from collections.abc import Iterator
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel, ConfigDict

from replaydesk_billing.exact import EXACT_CONTEXT, Amount, strip_trailing_zeros
from replaydesk_billing.usage import Tokens

if TYPE_CHECKING:
    from genai_prices.types import ModelInfo, ModelPrice, PriceVariant

_SNAPSHOT_SUFFIX = re.compile(r"[-@](\d{8}|\d{4}-\d\d-\d\d|\d\d-\d{4}|latest)$")
_BEDROCK_ID = re.compile(
    r"(?:arn:aws[\w-]*:bedrock:[^/]*/)?(?P<id>(?:[a-z-]+\.)?"
    r"(?:anthropic|amazon|openai|meta|mistral|cohere|deepseek|qwen|google)\.(?P<name>[a-z][\w.-]*?)(?:-v?\d+:\d+|-v1)?)"
)
_NO_REGIONAL_PREMIUM = re.compile(r"claude-(3|4-(opus|sonnet))")  # on Vertex AI, the models before Claude 4.5
_STANDARD_TIERS = (None, "", "auto", "default", "standard", "on_demand")
_REGION_FACTORS = {None: Decimal(1), "global": Decimal(1), "not_available": Decimal(1), "us": Decimal("1.1")}
_REGIONAL_ENDPOINT_FACTOR = Decimal("1.1")
_DEEPSEEK_WEEKENDS_FROM = date(2026, 8, 23)
_MINUTE_SECONDS, _DAY_SECONDS = 60, 86_400


class Rates(BaseModel):
    """USD per million tokens for each bucket. None means that the rate is unknown."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    input: Amount | None = None
    cache_read: Amount | None = None
    cache_write: Amount | None = None
    cache_write_1h: Amount | None = None
    output: Amount | None = None


NO_RATES = Rates()


class ServiceOptions(NamedTuple):
    """The service tier, speed and region of a call, as reported by the provider."""

    tier: str | None = None
    speed: str | None = None
    region: str | None = None


class _CatalogEntry(NamedTuple):
    provider: str
    model: ModelInfo
    variants: list[PriceVariant]
    rate_period_seconds: int  # the rates are constant within each period of this length


def find_list_rates(
    model: str, provider: str | None, prompt_tokens: int, service: ServiceOptions, at: datetime | None
) -> Rates:
    """Return the rates in effect at time `at` for a call with `prompt_tokens` input tokens.

    A naive `at` is interpreted as UTC, and None as the current time.
    """
    entry = _find_catalog_entry(model, provider)
    if entry is None:
        return NO_RATES
    timestamp = int(time.time() if at is None else (at if at.tzinfo else at.replace(tzinfo=UTC)).timestamp())
    period_start = timestamp - timestamp % entry.rate_period_seconds
    for threshold, rates in _build_rate_tiers(model, provider, service, period_start):
        if prompt_tokens > threshold:
            return rates
    return NO_RATES


@lru_cache(maxsize=4096)
def strip_snapshot_suffix(model: str) -> str:
    """Return the normalized `model` without its snapshot suffix: `GPT-6-Luna-2026-09-01` becomes `gpt-6-luna`."""
    return _SNAPSHOT_SUFFIX.sub("", _normalize_model_name(model))


@lru_cache(maxsize=4096)
def is_bedrock_id(model: str) -> bool:
    """Return whether `model` is an Amazon Bedrock id, such as `us.anthropic.claude-sonnet-5-5`, or an ARN."""
    return model.startswith("arn:") or _BEDROCK_ID.fullmatch(_normalize_model_name(model)) is not None


def _strip_bedrock_affixes(name: str) -> str:
    """Return `name` without the geography, vendor and version of a Bedrock id."""
    return match["name"] if (match := _BEDROCK_ID.fullmatch(name)) else name


def _normalize_model_name(model: str) -> str:
    return model.strip().lower().removeprefix("models/")


@lru_cache(maxsize=4096)
def _find_catalog_entry(name: str, provider_id: str | None) -> _CatalogEntry | None:
    from genai_prices.data_snapshot import get_snapshot
    from genai_prices.types import TimeOfDateConstraint

    name = _normalize_model_name(name)
    if provider_id in (None, "aws", "anthropic") and (bedrock_id := _BEDROCK_ID.fullmatch(name)):
        name, provider_id = bedrock_id["id"], "aws"
    try:
        provider, model = get_snapshot().find_provider_model(name, None, provider_id, None)
    except LookupError:
        return None
    # genai-prices also matches by prefix, which would price a new `-mini` model at its base model's rates.
    catalog_names = [model.id.lower(), *_iter_match_names(model.match)]
    name = _strip_bedrock_affixes(name)
    if {name, strip_snapshot_suffix(name)}.isdisjoint(map(_strip_bedrock_affixes, catalog_names)):
        return None
    is_resold = not any(model is listed for listed in provider.models)  # vendor tiers do not apply to a reseller
    variants = [] if is_resold else model.price_variants or []
    conditions: list[Any] = [*variants, *model.prices] if isinstance(model.prices, list) else variants
    varies_by_hour = any(isinstance(condition.constraint, TimeOfDateConstraint) for condition in conditions)
    return _CatalogEntry(provider.id, model, variants, _MINUTE_SECONDS if varies_by_hour else _DAY_SECONDS)


def _iter_match_names(clause: Any) -> Iterator[str]:
    """Yield the literal model names in a genai-prices match `clause`."""
    [value] = vars(clause).values()
    if isinstance(value, str):
        yield value.lower().strip("-@:/")
    else:
        for subclause in value:
            yield from _iter_match_names(subclause)


@lru_cache(maxsize=16_384)
def _build_rate_tiers(
    model: str, provider: str | None, service: ServiceOptions, timestamp: int
) -> list[tuple[int, Rates]]:
    """Return the (prompt token threshold, rates) pairs of `model` at `timestamp`, descending; [] if unknown."""
    entry = _find_catalog_entry(model, provider)
    assert entry is not None
    at = _get_billing_time(entry.provider, datetime.fromtimestamp(timestamp, UTC))
    context = _build_price_context(service)
    contexts = (
        variant.when for variant in entry.variants if variant.constraint is None or variant.constraint.active(at)
    )
    factor = _get_region_factor(entry, service.region)
    if factor is None or (context and context not in contexts):
        return []  # genai-prices would fall back to the standard rates
    prices = entry.model.get_prices(at, context)
    if prices.requests_kcount or prices.output_reasoning_mtok:
        return []  # per-request and reasoning rates have no token bucket
    thresholds = {tier.start for price in vars(prices).values() for tier in getattr(price, "tiers", ())}
    return [(start, _compute_tier_rates(start, prices, factor)) for start in sorted({-1, *thresholds}, reverse=True)]


def _get_region_factor(entry: _CatalogEntry, region: str | None) -> Decimal | None:
    """Return the factor by which `region` multiplies the rates of `entry`, or None if it is unknown."""
    if entry.provider == "aws":
        return Decimal(1)  # Bedrock's regional endpoints have their own entries
    if region == "regional" and entry.model.id.startswith("claude-"):
        return Decimal(1) if _NO_REGIONAL_PREMIUM.match(entry.model.id) else _REGIONAL_ENDPOINT_FACTOR
    return _REGION_FACTORS.get(region)


def _build_price_context(service: ServiceOptions) -> dict[str, str]:
    context = {"processing" if service.tier == "batch" else "service_tier": service.tier, "speed": service.speed}
    return {key: value for key, value in context.items() if value and value not in _STANDARD_TIERS}


def _get_billing_time(provider: str, at: datetime) -> datetime:
    """Return `at`, moved to an off-peak hour if `provider` is DeepSeek and it is a weekend in Beijing.

    genai-prices cannot express DeepSeek's weekend rates.
    """
    if provider == "deepseek":
        beijing_date = (at + timedelta(hours=8)).date()
        if beijing_date >= _DEEPSEEK_WEEKENDS_FROM and beijing_date.weekday() >= 5:
            return at.replace(hour=20)
    return at


def _compute_tier_rates(threshold: int, prices: ModelPrice, factor: Decimal) -> Rates:
    rates = {}
    for bucket in Tokens._fields:
        price = getattr(prices, f"{bucket}_mtok")
        if hasattr(price, "tiers"):
            price = [price.base, *(tier.price for tier in price.tiers if tier.start <= threshold)][-1]
        rates[bucket] = None if price is None else strip_trailing_zeros(EXACT_CONTEXT.multiply(price, factor))
    return Rates(**rates)
