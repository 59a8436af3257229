"""Adapter for Anthropic's Messages API."""

from typing import Any

from replaydesk.providers.adapter import (
    CACHE_CONTROL,
    ApiAdapter,
    ModelResponse,
    RequestConfig,
    ToolCallRequest,
    build_response,
    reject_unknown_parts,
)
from replaydesk.providers.model_output import normalize_tool_name
from replaydesk.records.endpoints import Feature
from replaydesk_common.json_paths import Json

DEFAULT_MAX_TOKENS = 16_000  # the API requires max_tokens, and thinking tokens count toward it


class MessagesAdapter(ApiAdapter):
    path = "/v1/messages"
    history_key = "messages"

    def build_static_fields(self, config: RequestConfig, features: frozenset[Feature]) -> tuple[Json, list[Json]]:
        output = {"effort": config.effort, "format": config.schema and {"type": "json_schema", "schema": config.schema}}
        tools = [
            {"name": tool["name"], "description": tool["description"], "input_schema": tool["parameters"]}
            for tool in config.tools
        ]
        body = {
            "system": [{"type": "text", "text": config.system, "cache_control": CACHE_CONTROL}],
            "tools": tools or None,
            "output_config": {name: value for name, value in output.items() if value} or None,
            "max_tokens": config.max_output_tokens or DEFAULT_MAX_TOKENS,
            # Only a tool loop resends its history.
            "cache_control": CACHE_CONTROL if tools and "cache_control" in features else None,
        }
        return body, []

    def prepare_history(self, history: list[Any], config: RequestConfig, features: frozenset[Feature]) -> list[Any]:
        """Mark the last block of `history` for caching, if `features` lacks the top-level `cache_control`."""
        if "cache_control" in features or not config.tools:
            return history
        content = history[-1]["content"]
        *blocks, last_block = [{"type": "text", "text": content}] if isinstance(content, str) else content
        return [*history[:-1], history[-1] | {"content": [*blocks, last_block | {"cache_control": CACHE_CONTROL}]}]

    def parse_response(self, data: Json) -> ModelResponse:
        blocks = [block for block in data["content"] if block["type"] != "text" or block["text"].strip()]
        reject_unknown_parts((block["type"] for block in blocks), "text", "tool_use")
        text = "\n".join(block["text"] for block in blocks if block["type"] == "text")
        tool_calls = [
            ToolCallRequest(block["id"], normalize_tool_name(block["name"]), block.get("input") or {})
            for block in blocks
            if block["type"] == "tool_use"
        ]
        items = [{"role": "assistant", "content": blocks}] if blocks else []
        return build_response(text, tool_calls, data.get("stop_reason"), items)

    def build_tool_result_items(self, results: list[tuple[ToolCallRequest, str, bool]]) -> list[Json]:
        blocks = [
            {"type": "tool_result", "tool_use_id": request.id, "content": text} | ({} if ok else {"is_error": True})
            for request, text, ok in results
        ]
        return [{"role": "user", "content": blocks}]
