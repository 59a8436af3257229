"""The names that providers and frameworks give to token counts, and the role of each name in a usage object."""

import re
from functools import lru_cache
from typing import NamedTuple

CACHE_ROLES = ("read", "write", "short_write", "long_write")
BUCKET_KEYS = ("input_tokens", "cache_read_tokens", "cache_write_tokens", "cache_write_1h_tokens", "output_tokens")


class UsageFormat(NamedTuple):
    """The snake-case paths of one format. Several paths with one role are synonyms."""

    marker: str  # a pattern that the start of some path matches
    input_includes_cache: bool
    paths: dict[str, str]  # by role, separated by spaces


_PLAIN_PATHS = {"input": "input_tokens", "output": "output_tokens"}
_BUCKET_PATHS = _PLAIN_PATHS | {"read": "cache_read_tokens", "short_write": "cache_write_tokens"}
BUCKET_FORMAT = UsageFormat(
    "cache_(read|write|write_1h)_tokens$", False, _BUCKET_PATHS | {"long_write": "cache_write_1h_tokens"}
)
_RESPONSES_FORMAT = UsageFormat(  # OpenAI Responses, LangChain and the AI SDK
    r"input_tokens?_details\.",
    True,
    _PLAIN_PATHS
    | {
        "read": "input_tokens_details.cached_tokens input_token_details.cache_read cached_input_tokens "
        "input_token_details.cache_read_tokens",
        "write": "input_tokens_details.cache_write_tokens input_token_details.cache_creation "
        "input_token_details.cache_write_tokens",
        "short_write": "input_tokens_details.cache_write_tokens_details.ttl_30m_tokens "
        "input_token_details.ephemeral_5m_input_tokens",
        "long_write": "input_tokens_details.cache_write_tokens_details.ttl_12h_tokens "
        "input_token_details.ephemeral_1h_input_tokens",
    },
)
# The first format whose marker matches is used, or else `_RESPONSES_FORMAT`.
FORMATS = (
    UsageFormat(  # Chat Completions, with the extensions of DeepSeek, Mistral, vLLM and LiteLLM
        "prompt_tokens$",
        True,
        {
            "input": "prompt_tokens",
            "read": "prompt_tokens_details.cached_tokens prompt_cache_hit_tokens cached_tokens num_cached_tokens "
            "prompt_token_details.cached_tokens",
            "write": "prompt_tokens_details.cache_creation_tokens prompt_tokens_details.cache_write_tokens "
            "prompt_tokens_details.created_cache_tokens",
            "short_write": "prompt_tokens_details.cache_creation_token_details.ephemeral_5m_input_tokens",
            "long_write": "prompt_tokens_details.cache_creation_token_details.ephemeral_1h_input_tokens",
            "output": "completion_tokens",
        },
    ),
    UsageFormat(r"details(\.|$)|cache_audio_read_tokens$", True, _BUCKET_PATHS),  # pydantic-ai
    BUCKET_FORMAT,
    UsageFormat(  # Gemini
        "prompt_token_count$",
        True,
        {
            "input": "prompt_token_count",
            "extra_input": "tool_use_prompt_token_count",
            "read": "cached_content_token_count",
            "output": "candidates_token_count",
            "extra_output": "thoughts_token_count",
        },
    ),
    UsageFormat(  # Cohere
        r"billed_units\.", False, {"input": "billed_units.input_tokens", "output": "billed_units.output_tokens"}
    ),
    _RESPONSES_FORMAT,
    UsageFormat(  # Anthropic Messages and Bedrock Converse
        r"cache_(read|creation|write)_input_token|cache_creation\.",
        False,
        _PLAIN_PATHS
        | {
            "read": "cache_read_input_tokens cache_read_input_token_count",
            "write": "cache_creation_input_tokens cache_write_input_tokens cache_write_input_token_count",
            "short_write": "cache_creation.ephemeral_5m_input_tokens cache_details.5m",
            "long_write": "cache_creation.ephemeral_1h_input_tokens cache_details.1h",
        },
    ),
)
_ROLES_BY_PATH = {path: role for item in FORMATS for role, paths in item.paths.items() for path in paths.split()}
_ROLES_BY_PATH["cache_write_tokens"] = "write"
_DETAIL_NAMES = {*_ROLES_BY_PATH, "cached_content_tokens", "tool_use_prompt_tokens", "prompt_cache_miss_tokens"}
_COUNT_NAME = re.compile(r"token|cache|^billed_units\.|^server_tool_us(e|age)\.|search_(queries|requests)|sources_used")
_NON_COUNT_NAME = re.compile(
    r"cost|price|usd|discount|ttl$|cache_?hit$|first_token|tokenizer|per_(sec|token)"
    r"|(^|[._])(max|budget|limit|rate|ratio|percent|pct|key|id|time|ms|latency|remaining)($|[._])"
)
# Counts that are part of another count and have its rate, and requests that have no fee.
_INCLUDED_COUNT = re.compile(
    r".*details\.(text|image|video|document|accepted_prediction|rejected_prediction|no_cache)(_[a-z_]*tokens)?"
    r"|prompt_cache_miss_tokens|.*\.web_fetch_requests|tokens\.(input|output)_tokens"
)
_UNPRICED_COUNTS = {
    re.compile(r"(?=.*image).*(output|completion|candidates).*"): "image output tokens, and the rates are for text",
    re.compile(r".*(search|sources).*"): "searches, whose fee is not in the token rates",
}


class UsageLayout(NamedTuple):
    """The paths of one usage object, in their original spelling, grouped by the kind of count."""

    usage_format: UsageFormat
    counts: list[tuple[str, str]]  # the path and its role, or "total", "reasoning" or "audio"
    foreign_counts: list[tuple[str, str]]  # paths of another format, which may only repeat a count
    unpriced_counts: list[tuple[str, str]]  # the path and a description


@lru_cache(maxsize=1024)
def resolve_layout(paths: tuple[str, ...]) -> UsageLayout:
    """Return the layout of a usage object with the dotted `paths`. Every path that names a count is in the result."""
    names = {path: to_snake_case(path) for path in paths}
    matches = (item for item in FORMATS if any(re.match(item.marker, name) for name in names.values()))
    usage_format = next(matches, _RESPONSES_FORMAT)
    own_roles = {name: role for role, synonyms in usage_format.paths.items() for name in synonyms.split()}
    is_cohere = "billed_units.input_tokens" in own_roles  # its cached tokens are already deducted
    layout = UsageLayout(usage_format, [], [], [])
    for path, name in names.items():
        if name in own_roles:
            layout.counts.append((path, own_roles[name]))
        elif name in _ROLES_BY_PATH:
            if not is_cohere:
                layout.foreign_counts.append((path, _ROLES_BY_PATH[name]))
        elif kind := _classify_count(name):
            layout.counts.append((path, kind))
        elif is_count_name(name):
            description = next((text for pattern, text in _UNPRICED_COUNTS.items() if pattern.fullmatch(name)), None)
            if description or not _is_included(name):
                layout.unpriced_counts.append((path, description or f"the unknown count {path[:80]}"))
    return layout


def is_count_name(path: str) -> bool:
    """Return whether `path` matches the name pattern of a billable count, including an unknown count."""
    name = to_snake_case(path)
    return bool(_COUNT_NAME.search(name)) and not _NON_COUNT_NAME.search(name)


def is_known_count(path: str) -> bool:
    name = to_snake_case(path)
    return name in _ROLES_BY_PATH or bool(_classify_count(name)) or _is_included(name)


@lru_cache(maxsize=1024)
def to_snake_case(key: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|[ -]", "_", key).lower()


def _classify_count(name: str) -> str | None:
    if name in ("total_tokens", "total_token_count"):
        return "total"
    if not is_count_name(name):
        return None
    return "audio" if "audio" in name else "reasoning" if re.search("reasoning|thinking|thought", name) else None


def _is_included(name: str) -> bool:
    # pydantic-ai repeats the provider's own counts under `details`.
    is_repeated = name.startswith("details.") and name.removeprefix("details.") in _DETAIL_NAMES
    return is_repeated or bool(_INCLUDED_COUNT.fullmatch(name))
