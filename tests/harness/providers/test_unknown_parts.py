"""A response part that an adapter does not know could be a tool call, so it must not be dropped."""

import pytest

from replaydesk.providers.client import ADAPTERS
from replaydesk.records.provider_errors import ProviderError


def build_chat_response(**message):
    return {"choices": [{"finish_reason": "stop", "message": {"role": "assistant"} | message}]}


@pytest.mark.parametrize(
    ("api", "data", "part_type"),
    [
        ("responses", {"status": "completed", "output": [{"type": "mcp_call", "name": "refund"}]}, "mcp_call"),
        ("messages", {"stop_reason": "end_turn", "content": [{"type": "mcp_tool_use"}]}, "mcp_tool_use"),
        ("chat", build_chat_response(content=[{"type": "tool_use", "name": "refund"}]), "tool_use"),
        ("chat", build_chat_response(content="Done.", function_call={"name": "refund"}), "function_call"),
    ],
)
def test_unknown_part_is_an_error(api, data, part_type):
    with pytest.raises(ProviderError, match=part_type):
        ADAPTERS[api].parse_response(data)
