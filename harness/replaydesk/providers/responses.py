"""Adapter for OpenAI's Responses API."""

from replaydesk.providers.adapter import (
    CACHE_BREAKPOINT,
    ApiAdapter,
    ModelResponse,
    RequestConfig,
    ToolCallRequest,
    build_response,
    parse_tool_call,
    reject_unknown_parts,
)
from replaydesk.records.endpoints import Feature
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import compute_digest


class ResponsesAdapter(ApiAdapter):
    path = "/responses"
    history_key = "input"

    def build_static_fields(self, config: RequestConfig, features: frozenset[Feature]) -> tuple[Json, list[Json]]:
        response_format = {"type": "json_schema", "name": "answer", "strict": True, "schema": config.schema}
        body: Json = {
            # Strict mode, this API's default, would make the model fill in optional arguments.
            "tools": [{"type": "function", "strict": False} | tool for tool in config.tools] or None,
            "text": config.schema and {"format": response_format},
            "reasoning": config.effort and {"effort": config.effort},
            "max_output_tokens": config.max_output_tokens,
            "prompt_cache_key": compute_digest(config.system, config.tools),
            "store": False,
        }
        if "cache_breakpoint" not in features:
            return {"instructions": config.system} | body, []
        # `instructions` cannot carry a breakpoint. Explicit mode avoids a cache write of a prompt that is sent once.
        body["prompt_cache_options"] = None if config.tools else CACHE_BREAKPOINT
        block = {"type": "input_text", "text": config.system, "prompt_cache_breakpoint": CACHE_BREAKPOINT}
        return body, [{"role": "developer", "content": [block]}]

    def parse_response(self, data: Json) -> ModelResponse:
        items, reason = data["output"], (data.get("incomplete_details") or {}).get("reason") or data.get("status")
        reject_unknown_parts((item["type"] for item in items), "message", "function_call")
        answer_texts: list[str] = []
        commentary_texts: list[str] = []
        tool_calls = []
        for item in items:
            if item["type"] == "function_call":
                tool_calls.append(parse_tool_call(item.get("call_id"), item))
            elif item["type"] == "message":
                for part in item["content"]:
                    reason = "refusal" if part["type"] == "refusal" else reason
                    texts = commentary_texts if item.get("phase") == "commentary" else answer_texts
                    texts.append(part.get("text") or part.get("refusal") or "")
        response = build_response("\n".join(answer_texts), tool_calls, reason, items)
        response.commentary = "\n".join(commentary_texts)
        return response

    def build_tool_result_items(self, results: list[tuple[ToolCallRequest, str, bool]]) -> list[Json]:
        return [{"type": "function_call_output", "call_id": request.id, "output": text} for request, text, _ in results]
