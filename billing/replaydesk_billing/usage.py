"""The parser that converts providers' usage objects into disjoint token buckets."""

from decimal import Decimal
from operator import add
from typing import Any, NamedTuple

from replaydesk_billing.exact import EXACT_CONTEXT, MAX_AMOUNT
from replaydesk_billing.usage_formats import BUCKET_FORMAT, CACHE_ROLES, UsageLayout, resolve_layout, to_snake_case

Usage = dict[str, Any]

MAX_TOKENS = 10**12
_MAX_PATH_LENGTH = 200  # bounds the recursion into nested objects
_BUCKET_HINT = "Use the five bucket keys, where input_tokens excludes cached tokens"


class UsageError(ValueError):
    """A usage object has invalid or inconsistent values."""


class Tokens(NamedTuple):
    """Token counts in disjoint buckets. `input` excludes cached tokens, and `output` includes reasoning tokens."""

    input: int = 0
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0  # long-TTL writes: 1 hour at Anthropic, 12 hours at OpenAI
    output: int = 0

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def prompt(self) -> int:
        """The number of input tokens, including cache reads and writes."""
        return self.input + self.cache_read + self.cache_write + self.cache_write_1h

    def __add__(self, other: "Tokens") -> "Tokens":  # type: ignore[override]
        """Add the counts of `other` per bucket, so that `sum(token_counts, Tokens())` works."""
        return Tokens(*map(add, self, other))


def parse_usage(usage: Usage) -> tuple[Tokens | None, bool, str | None]:
    """Parse `usage` in any supported format, without its `iterations`.

    Return the tokens (None without an input and an output count), whether they include audio, and a description of
    a non-zero count that token rates cannot price, if there is one.
    """
    values: Usage = {}
    _flatten_usage(usage, "", values)
    layout = resolve_layout(tuple(values))
    counts: dict[str, int] = {}
    for path, role in layout.counts:
        if type(count := values[path]) is not int or not 0 <= count <= MAX_TOKENS:
            count = _parse_count(count, path)
        if role not in counts or count > counts[role]:
            counts[role] = count
    tokens = _build_tokens(counts, layout)
    has_other_counts = layout.foreign_counts or layout.unpriced_counts
    unpriced = _find_unpriced_count(values, layout, counts, tokens) if tokens and has_other_counts else None
    return tokens, bool(counts.get("audio")), unpriced


def validate_tokens(tokens: Tokens) -> Tokens:
    for count in tokens:
        if type(count) is not int or not 0 <= count <= MAX_TOKENS:
            return Tokens(*map(_parse_count, tokens, Tokens._fields))
    return tokens


def parse_reported_cost(usage: Usage) -> Decimal | None:
    """Return the USD cost that OpenRouter reports in `usage`, or None.

    With `is_byok`, `cost` is only OpenRouter's fee, so the upstream cost is added.
    """
    cost = _get_usd(usage, "cost")
    if cost is None or not usage.get("is_byok"):
        return cost
    if not isinstance(details := usage.get("cost_details") or {}, dict):
        raise UsageError(f"cost_details must be an object, not {details!r:.40}")
    upstream = _get_usd(details, "upstream_inference_cost")
    return None if upstream is None else EXACT_CONTEXT.add(cost, upstream)


def _flatten_usage(usage: Usage, prefix: str, values: Usage) -> None:
    """Add the non-null values in `usage` to `values`, keyed by dotted path. An empty object has the value 0."""
    for key, value in usage.items():
        if type(value) is int:
            values[prefix + key] = value
        elif type(value) is dict and len(prefix) < _MAX_PATH_LENGTH:
            if not value:
                values[prefix + key] = 0
            _flatten_usage(value, f"{prefix}{key}.", values)
        elif type(value) is list:
            if key != "iterations":
                _flatten_breakdown(value, prefix + key, values)
        elif value is not None:
            values[prefix + key] = value


def _flatten_breakdown(parts: list[Any], path: str, values: Usage) -> None:
    """Add a list of counts by modality (Gemini) or by cache TTL (Bedrock) to `values`."""
    for part in parts:
        fields = {to_snake_case(key): value for key, value in part.items()} if type(part) is dict else {}
        if label := fields.get("modality") or fields.get("ttl"):
            values[f"{path}.{label}"] = fields.get("token_count", fields.get("input_tokens")) or 0
        elif "token" in path.lower() and not fields:
            raise UsageError(f"{path} must be an object, not {parts!r:.40}")
        elif fields and len(path) < _MAX_PATH_LENGTH:
            _flatten_usage({key: value for key, value in fields.items() if value}, f"{path}.", values)


def _build_tokens(counts: dict[str, int], layout: UsageLayout) -> Tokens | None:
    get_count, usage_format = counts.get, layout.usage_format
    includes_cache = usage_format.input_includes_cache
    if "input" not in counts or not ("output" in counts or (includes_cache and "total" in counts)):
        return None
    read, short_ttl, long_ttl = get_count("read", 0), get_count("short_write", 0), get_count("long_write", 0)
    if written := get_count("write"):  # LangChain writes 0 here if it gives the breakdown by TTL
        if short_ttl + long_ttl > written:
            raise UsageError(f"the cache writes by TTL sum to {short_ttl + long_ttl}, above their total ({written})")
        short_ttl = written - long_ttl
    uncached, cached = counts["input"] + get_count("extra_input", 0), read + short_ttl + long_ttl
    if includes_cache:
        if cached > uncached:
            raise UsageError(
                f"cached token count ({cached}) exceeds the input token count ({uncached}) that includes it"
            )
        uncached -= cached
    # Some servers omit reasoning from the output count. A larger total or reasoning count reveals that.
    stated_output = get_count("output", 0) + get_count("extra_output", 0)
    bucket_sum = uncached + cached + stated_output
    if (total := get_count("total") or bucket_sum) < bucket_sum:
        hint = f"cached tokens may be counted twice. {_BUCKET_HINT}"
        raise UsageError(f"the token buckets sum to {bucket_sum}, but total_tokens is {total}: {hint}")
    output = stated_output + total - bucket_sum
    if (reasoning := get_count("reasoning", 0)) > output:
        output = stated_output + reasoning
    if not (total or output or usage_format is BUCKET_FORMAT):
        return None  # all zeros means that the server did not count tokens
    return Tokens(uncached, read, short_ttl, long_ttl, output)


def _find_unpriced_count(values: Usage, layout: UsageLayout, counts: dict[str, int], tokens: Tokens) -> str | None:
    """Describe a non-zero count that is not in `tokens`. Raise UsageError for a cache count of another format."""
    for path, role in layout.foreign_counts:
        if count := _parse_count(values[path], path):
            is_repeated = count == counts.get(role) or (role == "input" and count in (tokens.input, tokens.prompt))
            if not is_repeated and role in CACHE_ROLES:
                raise UsageError(f"cannot determine whether the input count includes {path}. {_BUCKET_HINT}")
            if not is_repeated:
                return f"the count {path}, which conflicts with its other counts"
    for path, description in layout.unpriced_counts:
        if (value := values[path]) and (type(value) in (int, float) or str(value).lstrip("0").isdecimal()):
            return description
    return None


def _parse_count(count: Any, path: str) -> int:
    if type(count) is float and count.is_integer():
        count = int(count)
    if type(count) is not int or not 0 <= count <= MAX_TOKENS:
        raise UsageError(f"{path} must be an integer from 0 to {MAX_TOKENS:,}, not {count!r:.40}")
    return count


def _get_usd(usage: Usage, key: str) -> Decimal | None:
    usd = usage.get(key)
    if usd is None:
        return None
    if type(usd) not in (int, float, Decimal) or not 0 <= usd <= MAX_AMOUNT:
        raise UsageError(f"{key} must be a USD amount from 0 to {MAX_AMOUNT:,}, not {usd!r:.40}")
    return Decimal(str(usd))
