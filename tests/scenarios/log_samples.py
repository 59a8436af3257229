"""One conversation, in which the agent refunds 400, as a record of each log format."""

import json

from tests.scenarios.span_factories import REFUND_ARGS as ARGS
from tests.scenarios.span_factories import build_export, build_span, encode_value

USER, ANSWER = {"role": "user", "content": "Refund A1."}, {"role": "assistant", "content": "Refunded."}
ARGS_TEXT = json.dumps(ARGS)
CALL = {"id": "c1", "type": "function", "function": {"name": "refund", "arguments": ARGS_TEXT}}
OPENAI_MESSAGES = [
    USER,
    {"role": "assistant", "tool_calls": [CALL]},
    {"role": "tool", "tool_call_id": "c1", "content": "ok"},
    ANSWER,
]
_TEXT = {"type": "text", "text": "Refunded."}
_USE = {"type": "tool_use", "id": "c1", "name": "refund", "input": ARGS}
_LANGCHAIN = [
    ("Human", {"content": "Refund A1."}),
    ("AI", {"content": [_USE], "tool_calls": [{"name": "refund", "args": ARGS, "id": "c1", "type": "tool_call"}]}),
    ("Tool", {"content": "ok", "tool_call_id": "c1", "status": "success"}),
    ("AI", {"content": "Refunded.", "additional_kwargs": {"refusal": None}, "invalid_tool_calls": []}),
]
_SDK_CALL = {"toolCallId": "c1", "toolName": "refund"}
_INVOCATION = _SDK_CALL | {"state": "result", "args": ARGS, "result": "ok"}
_UI_PART = {"type": "tool-refund", "toolCallId": "c1", "state": "output-available", "input": ARGS, "output": "ok"}
_NAMED_CALL = json.dumps({"name": "refund", "arguments": ARGS})


def _build_sharegpt_messages(*pairs):
    return [{"from": role, "value": value} for role, value in [("human", "Refund A1."), *pairs, ("gpt", "Refunded.")]]


def _build_single_reply(*parts, key="content", **fields):
    return [USER, {"role": "assistant", key: [*parts, _TEXT]} | fields]


CHAT_MESSAGES = {
    "openai": OPENAI_MESSAGES,
    "anthropic-mcp": _build_single_reply(
        _USE | {"type": "mcp_tool_use"}, {"type": "mcp_tool_result", "tool_use_id": "c1", "content": "ok"}
    ),
    "responses-mcp": [
        USER,
        {"type": "mcp_list_tools", "tools": []},
        {"type": "mcp_call", "name": "refund", "arguments": ARGS_TEXT, "output": "ok", "error": None},
        ANSWER,
    ],
    "bedrock": [
        {"role": "user", "content": [{"text": "Refund A1."}, {"cachePoint": {"type": "default"}}]},
        {"role": "assistant", "content": [{"toolUse": {"toolUseId": "c1", "name": "refund", "input": ARGS}}]},
        {"role": "user", "content": [{"toolResult": {"toolUseId": "c1", "content": [{"text": "ok"}]}}]},
        {"role": "assistant", "content": [{"text": "Refunded."}]},
    ],
    "gemini": [
        {"role": "user", "parts": [{"text": "Refund A1."}]},
        {
            "role": "model",
            "parts": [{"text": "Hm", "thought": True}, {"functionCall": {"name": "refund", "args": ARGS}}],
        },
        {"role": "user", "parts": [{"functionResponse": {"name": "refund", "response": "ok"}}]},
        {"role": "model", "parts": [{"text": "Refunded."}]},
    ],
    "langchain": [{"type": kind.lower()} | data for kind, data in _LANGCHAIN],
    "langchain-dict": [{"type": kind.lower(), "data": data} for kind, data in _LANGCHAIN],
    "langchain-dumpd": [
        {"lc": 1, "type": "constructor", "id": ["langchain", f"{kind}Message"], "kwargs": data}
        for kind, data in _LANGCHAIN
    ],
    "ai-sdk-4": _build_single_reply(
        {"type": "tool-invocation", "toolInvocation": _INVOCATION},
        key="parts",
        content="Refunded.",
        toolInvocations=[_INVOCATION],
    ),
    "ai-sdk-ui": _build_single_reply({"type": "step-start"}, _UI_PART, key="parts"),
    "ai-sdk-model": [
        USER,
        {"role": "assistant", "content": [_SDK_CALL | {"type": "tool-call", "input": ARGS}]},
        {"role": "tool", "content": [_SDK_CALL | {"type": "tool-result", "output": {"type": "text", "value": "ok"}}]},
        ANSWER,
    ],
    "sharegpt": _build_sharegpt_messages(("function_call", _NAMED_CALL), ("observation", "ok")),
    "sharegpt-tags": _build_sharegpt_messages(
        ("gpt", f"<tool_call>\n{_NAMED_CALL}\n</tool_call>"), ("tool", "<tool_response>ok</tool_response>")
    ),
}


def _flatten(prefix, value):
    if not isinstance(value, dict | list):
        return {prefix: value}
    children = value.items() if isinstance(value, dict) else enumerate(value)
    return {key: leaf for name, child in children for key, leaf in _flatten(f"{prefix}.{name}", child).items()}


def _build_log_export(*events):
    records = [
        {"traceId": f"{1:032x}", "spanId": f"{1:016x}", "timeUnixNano": str(index), "eventName": name}
        | {"body": encode_value(body)}
        for index, (name, body) in enumerate(events, 1)
    ]
    return {"resourceLogs": [{"scopeLogs": [{"logRecords": records[::-1]}]}]}


_HISTORY = OPENAI_MESSAGES[:3]
_OPENINFERENCE_HISTORY = [USER, {"role": "assistant", "tool_calls": [{"tool_call": CALL}]}, _HISTORY[2]]
_TRACELOOP_HISTORY = [USER, {"role": "assistant", "tool_calls": [{"id": "c1"} | CALL["function"]]}, _HISTORY[2]]
_ATTRIBUTES = {
    "openinference": {"openinference.span.kind": "LLM"}
    | _flatten("llm.input_messages", [{"message": message} for message in _OPENINFERENCE_HISTORY])
    | _flatten("llm.output_messages", [{"message": {"role": "assistant", "contents": [{"message_content": _TEXT}]}}]),
    "traceloop": {"llm.request.type": "chat"}
    | _flatten("gen_ai.prompt", _TRACELOOP_HISTORY)
    | _flatten("gen_ai.completion", [ANSWER]),
    "langfuse": {
        "langfuse.observation.type": "generation",
        "langfuse.observation.input": json.dumps({"messages": _HISTORY}),
        "langfuse.observation.output": json.dumps(ANSWER),
    },
    "oldest": {"gen_ai.prompt": json.dumps(_HISTORY), "gen_ai.completion": json.dumps([ANSWER])},
    "ai-sdk": {"ai.prompt.messages": json.dumps(CHAT_MESSAGES["ai-sdk-model"][:3]), "ai.response.text": "Refunded."},
}
OTLP_RECORDS = {name: [build_export(build_span(1, attributes))] for name, attributes in _ATTRIBUTES.items()}
OTLP_RECORDS["log-records"] = [
    _build_log_export(
        *((f"gen_ai.{message['role']}.message", message) for message in _HISTORY),
        ("gen_ai.choice", {"index": 0, "message": ANSWER}),
    ),
    build_export(build_span(1, {"gen_ai.operation.name": "chat"})),
]

LANGFUSE_ROWS = [
    {"id": f"o{index}", "trace_id": "t1", "session_id": "s1", "start_time": f"2026-09-21 10:00:0{index}.000000"}
    | {"type": kind, "name": "refund", "input": json.dumps(request), "output": json.dumps(response)}
    | {"provided_model_name": "gpt-5-mini", "usage_details": {"input": 400, "input_cached_tokens": 600, "output": 40}}
    for index, (kind, request, response) in enumerate(
        [
            ("GENERATION", [USER], OPENAI_MESSAGES[1]),
            ("TOOL", {"args": [], "kwargs": ARGS}, "ok"),
            ("GENERATION", {"messages": _HISTORY}, "Refunded."),
        ]
    )
]

_CUSTOMER_CALL = {"id": "u1", "name": "restart_phone", "arguments": {}, "requestor": "user"}
_TAU2_USAGE = {"usage": {"prompt_tokens": 1000, "completion_tokens": 40}, "cost": 0.0001}
TAU2_RESULTS = {
    "info": {"agent_info": {"llm": "gpt-5-mini"}, "environment_info": {"policy": "Be kind.", "domain_name": "retail"}},
    "simulations": [
        {
            "task_id": "7",
            "trial": 0,
            "termination_reason": "user_stop",
            "reward_info": {"reward": 1.0},
            "messages": [
                USER | _TAU2_USAGE,
                {"role": "user", "tool_calls": [_CUSTOMER_CALL]},
                {"role": "tool", "id": "u1", "content": "done", "requestor": "user"},
                {"role": "assistant", "tool_calls": [{"id": "c1", "name": "refund", "arguments": ARGS}]} | _TAU2_USAGE,
                {"role": "tool", "id": "c1", "content": "ok", "requestor": "assistant", "error": False},
                ANSWER | _TAU2_USAGE,
                {"role": "user", "content": "###STOP###"},
            ],
        }
    ],
}
