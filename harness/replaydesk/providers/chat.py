"""Adapter for the Chat Completions API, used by Gemini, OpenRouter and compatible servers."""

import orjson

from replaydesk.providers.adapter import (
    CACHE_BREAKPOINT,
    CACHE_CONTROL,
    ApiAdapter,
    ModelResponse,
    RequestConfig,
    ToolCallRequest,
    build_response,
    parse_tool_call,
    reject_unknown_parts,
)
from replaydesk.providers.classification import EMBEDDED_STATUS, FINISH_REASONS, classify_http_error
from replaydesk.records.endpoints import Feature
from replaydesk_common.json_paths import Json


class ChatCompletionsAdapter(ApiAdapter):
    path = "/chat/completions"
    history_key = "messages"

    def build_static_fields(self, config: RequestConfig, features: frozenset[Feature]) -> tuple[Json, list[Json]]:
        schema = {"name": "answer", "strict": True, "schema": config.schema}
        body: Json = {
            "tools": [{"type": "function", "function": tool} for tool in config.tools] or None,
            "response_format": config.schema and {"type": "json_schema", "json_schema": schema},
            "reasoning_effort": config.effort,
            "max_tokens" if "max_tokens" in features else "max_completion_tokens": config.max_output_tokens,
        }
        system: str | list[Json] = config.system
        if "cache_control" in features:
            system = [{"type": "text", "text": config.system, "cache_control": CACHE_CONTROL}]
            body["cache_control"] = CACHE_CONTROL if config.tools else None  # only a tool loop resends its history
        elif "cache_breakpoint" in features:
            system = [{"type": "text", "text": config.system, "prompt_cache_breakpoint": CACHE_BREAKPOINT}]
            body["prompt_cache_options"] = None if config.tools else CACHE_BREAKPOINT
        return body, [{"role": "system", "content": system}]

    def parse_response(self, data: Json) -> ModelResponse:
        choice = data["choices"][0]
        message = choice.get("message") or {"role": "assistant", "content": ""}
        reason, native_reason = choice.get("finish_reason"), choice.get("native_finish_reason")
        # OpenRouter maps some upstream reasons to "stop" or "error".
        if native_reason and FINISH_REASONS.get(native_reason.lower()) not in (None, "finished", "retry"):
            reason = native_reason
        elif choice.get("error"):
            raise classify_http_error(EMBEDDED_STATUS, orjson.dumps(choice["error"]).decode(), {})
        elif message.get("refusal"):
            reason = "refusal"
        text = message.get("content") or message.get("refusal") or ""
        if message.get("function_call") and not message.get("tool_calls"):
            reject_unknown_parts(["function_call"])
        if not isinstance(text, str):
            reject_unknown_parts((part.get("type", "text") for part in text), "text")
            text = "".join(part["text"] for part in text if part.get("type", "text") == "text")
        tool_calls = [parse_tool_call(call.get("id"), call["function"]) for call in message.get("tool_calls") or ()]
        return build_response(text, tool_calls, reason, [message] if text or tool_calls else [])

    def build_tool_result_items(self, results: list[tuple[ToolCallRequest, str, bool]]) -> list[Json]:
        return [{"role": "tool", "tool_call_id": request.id, "content": text} for request, text, _ in results]
