"""The interface and types shared by the adapters of the three model APIs."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import orjson

from replaydesk.providers.classification import FinishReason, classify_finish_reason
from replaydesk.providers.model_output import normalize_tool_name, remove_reasoning
from replaydesk.records.endpoints import Feature
from replaydesk.records.provider_errors import ProviderError, Transient
from replaydesk_common.json_paths import Json

CACHE_CONTROL = {"type": "ephemeral"}
CACHE_BREAKPOINT = {"mode": "explicit"}
# The types of the response parts that are neither a message nor an action, in any API.
IGNORED_PART_TYPES = ("reasoning", "thinking", "redacted_thinking", "compaction", "fallback", "reference")


class ToolCallRequest(NamedTuple):
    """A tool call requested by a model."""

    id: Any
    name: str
    args: Any


@dataclass(slots=True)
class ModelResponse:
    text: str  # the final text, without reasoning or commentary
    tool_calls: list[ToolCallRequest]
    finish_reason: FinishReason
    history_items: list[Json]  # provider payloads, resent verbatim in later requests
    raw_reason: str | None = None  # the provider's own finish reason
    commentary: str = ""  # text that the provider marks as intermediate


@dataclass(frozen=True)
class RequestConfig:
    """The request parameters that are constant across calls."""

    system: str
    tools: list[Json]
    schema: Json | None
    effort: str | None
    max_output_tokens: int | None


class ApiAdapter(Protocol):
    path: str
    history_key: str

    def build_static_fields(self, config: RequestConfig, features: frozenset[Feature]) -> tuple[Json, list[Json]]:
        """Return the constant body fields for `config` (None omits a field), and the initial history items."""

    def prepare_history(self, history: list[Any], config: RequestConfig, features: frozenset[Feature]) -> list[Any]:
        """Return `history` as it is sent in one request."""
        return history

    def parse_response(self, data: Json) -> ModelResponse: ...

    def build_tool_result_items(self, results: list[tuple[ToolCallRequest, str, bool]]) -> list[Json]:
        """Return the history items for `results`, each a (request, result text, succeeded) tuple."""


def build_response(
    text: str, tool_calls: list[ToolCallRequest], raw_reason: str | None, history_items: list[Json]
) -> ModelResponse:
    """Return the response with these parts. Raise ProviderError if it is empty or `raw_reason` is a failure."""
    finish_reason = classify_finish_reason(raw_reason)
    if not (text or tool_calls or raw_reason):
        raise Transient("the response has no content and no finish reason")
    return ModelResponse(remove_reasoning(text), tool_calls, finish_reason, history_items, raw_reason)


def reject_unknown_parts(part_types: Iterable[str], *parsed_types: str) -> None:
    """Raise ProviderError if one of `part_types` is in neither `parsed_types` nor IGNORED_PART_TYPES."""
    for part_type in part_types:
        if part_type not in parsed_types and part_type not in IGNORED_PART_TYPES:
            raise ProviderError(f"the response has the unsupported part {part_type!r:.80}, which could be a tool call")


def parse_tool_call(call_id: Any, call: Json) -> ToolCallRequest:
    """Return the request in `call`, and repair the name and the arguments of `call` in place.

    Some servers reject a history with malformed arguments, which would turn a model failure into a provider error.
    """
    call["name"] = normalize_tool_name(call["name"])
    arguments = parse_arguments(raw_arguments := call.get("arguments"))
    if isinstance(raw_arguments, str) and not (raw_arguments.strip() and isinstance(arguments, dict)):
        call["arguments"] = "{}"
    return ToolCallRequest(call_id, call["name"], arguments)


def parse_arguments(arguments: Any) -> Any:
    """Decode tool `arguments`. Empty input gives {}; invalid JSON is returned as text for the tool to reject."""
    if not isinstance(arguments, str):
        return arguments or {}
    try:
        return orjson.loads(arguments.strip() or "{}")
    except orjson.JSONDecodeError:
        return arguments
