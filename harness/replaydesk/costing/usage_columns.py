"""The column and key names of a usage log, and the conversion of a row's flat counts into a usage object."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from replaydesk_billing.usage_formats import BUCKET_KEYS, is_count_name, is_known_count, to_snake_case
from replaydesk_common.tables import normalize_column_name

# The first of these fields that a row has is its attempt id.
ID_FIELDS = ("attempt", "attempt_id", "conversation_id", "ticket_id", "trace_id")
RESPONSE_ID_FIELDS = ("response_id", "generation_id", "id", "message_id", "request_id")  # in order of preference
FIELDS: dict[str, tuple[str, ...]] = {  # canonical name: aliases
    "model": ("model_name", "model_id", "modelVersion", "model_permaslug"),
    **dict.fromkeys(ID_FIELDS, ()),
    "scenario": ("scenario_id",),
    "agent": (),
    "category": (),
    "passed": (),
    "provider": (),
    "service_tier": ("traffic_type",),
    "batch": ("is_batch",),
    "speed": (),
    "inference_geo": (),
    "time": ("timestamp", "created", "created_at"),
    "date": (),
    "calls": ("requests", "num_model_requests"),
    "usage": ("usageMetadata", "usage_metadata"),
    **dict.fromkeys(RESPONSE_ID_FIELDS, ()),
    **dict.fromkeys(("metadata", "cache_hit", "spend", "response_cost", "startTime"), ()),  # LiteLLM
    **dict.fromkeys(("cost_total", "byok_usage_inference"), ()),  # OpenRouter
}
_FLAT_COUNT_KEYS = (
    *("prompt_tokens", "completion_tokens", "total_tokens", "cached_tokens", "reasoning_tokens"),
    *("cache_read_input_tokens", "cache_creation_input_tokens", "prompt_cache_hit_tokens", "prompt_cache_miss_tokens"),
)
_NESTED_COUNT_KEYS = {
    "prompt_tokens_details": ("cached_tokens", "cache_write_tokens"),
    "input_tokens_details": ("cached_tokens", "cache_write_tokens"),
    "completion_tokens_details": ("reasoning_tokens",),
    "output_tokens_details": ("reasoning_tokens",),
    "cache_creation": ("ephemeral_5m_input_tokens", "ephemeral_1h_input_tokens"),
}
_COUNT_PATHS = [f"{outer}.{inner}" for outer, inner_keys in _NESTED_COUNT_KEYS.items() for inner in inner_keys]
_OPENROUTER_ALIASES = {f"{name}_tokens": (f"tokens_{name}",) for name in ("prompt", "completion", "cached")}
COUNT_ALIASES = {name: (f"usage.{name}", name.removesuffix("_tokens")) for name in BUCKET_KEYS} | {
    name: (f"usage.{name}", *_OPENROUTER_ALIASES.get(name, ())) for name in (*_FLAT_COUNT_KEYS, *_COUNT_PATHS)
}
_CANONICAL_KEYS = {normalize_column_name(name): name for name in (*COUNT_ALIASES, *_NESTED_COUNT_KEYS)} | {
    normalize_column_name(alias): name for name, (alias,) in _OPENROUTER_ALIASES.items()
}
_FLATTENED_DETAILS = re.compile(r"^(?:usage_)?(\w+_tokens_details)_")
# Keys that identify the usage format to `meter`, or that contain nested counts.
_STRUCTURE_KEYS = ("iterations", "details", "billed_units", "server_tool_use")


class JsonKeys(NamedTuple):
    """`(canonical name, key)` pairs for the keys of one JSON row."""

    fields: list[tuple[str, str]]
    counts: list[tuple[str, str]]
    unknown_counts: list[tuple[str, str]]  # a subset of `counts`


@lru_cache(maxsize=256)
def resolve_json_keys(keys: tuple[str, ...]) -> JsonKeys:
    """Match `keys` like CSV column names, ignoring case and punctuation. Raise ValueError if two are one name."""
    keys_by_name: dict[str, list[str]] = {}
    for key in keys:
        keys_by_name.setdefault(normalize_column_name(key), []).append(key)

    def get_unique_key(name: str) -> str:
        first, *duplicates = keys_by_name[normalize_column_name(name)]
        if duplicates:
            raise ValueError(f"keys {first!r} and {duplicates[0]!r} both map to {name}. Rename one.")
        return first

    matches = (
        (name, [alias for alias in (name, *aliases) if normalize_column_name(alias) in keys_by_name])
        for name, aliases in FIELDS.items()
    )
    fields = [(name, get_unique_key(present[0])) for name, present in matches if present]
    names = [(_CANONICAL_KEYS.get(normalize_column_name(key), key), key) for key in keys]
    counts = [(name, get_unique_key(key)) for name, key in names if is_count_name(name) or name in _STRUCTURE_KEYS]
    unknown_counts = [(name, key) for name, key in counts if is_count_name(name) and not _is_known_key(name)]
    return JsonKeys(fields, counts, unknown_counts)


def list_count_columns(columns: list[str]) -> list[tuple[str, str, bool]]:
    """Return each count among the CSV `columns` with its dotted path, and whether that path is known."""
    paths = {column: _FLATTENED_DETAILS.sub(r"\1.", column).removeprefix("usage_") for column in columns}
    return [(column, path, is_known_count(path)) for column, path in paths.items() if is_count_name(path)]


def normalize_usage_keys(usage: Any) -> Any:
    """Convert the top-level keys of `usage` to snake case. `meter` reads nested counts in any spelling."""
    if type(usage) is not dict or "".join(usage).islower():
        return usage
    return {to_snake_case(key): value for key, value in usage.items()}


def parse_digit_strings(value: Any, depth: int = 4) -> Any:
    """Convert the digit strings in `value` to int. Data warehouses export integers as strings."""
    if type(value) is dict and depth:
        return {key: parse_digit_strings(item, depth - 1) for key, item in value.items()}
    if type(value) is list and depth:
        return [parse_digit_strings(item, depth - 1) for item in value]
    return int(value) if type(value) is str and value.isdecimal() and len(value) < 19 else value


def _is_known_key(name: str) -> bool:
    return name in _NESTED_COUNT_KEYS or is_known_count(name)
