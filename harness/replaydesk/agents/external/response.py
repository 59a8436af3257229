"""Parses the response that ends an external agent's turn."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from replaydesk.agents.external.call_report import CallReport, parse_call_report
from replaydesk.records.endpoints import resolve_billing_provider
from replaydesk.records.provider_errors import ProviderError, Transient
from replaydesk_billing import Call, UsageError, meter

RESPONSE_FIELDS = ("text", "usage", "tool_calls", "messages", "error")


@dataclass
class AgentResponse:
    text: str = ""
    calls: list[Call] = field(default_factory=list)  # empty if the cost is unknown
    usage_error: str | None = None
    report: CallReport | None = None

    @property
    def is_text_concurrent(self) -> bool:
        """Whether the agent wrote `text` in the same message as its last tool calls, so before their results."""
        message = self.report and self.report.final_message
        return bool(message and message.calls and message.text == self.text.strip())


def parse_agent_response(data: Any) -> AgentResponse:
    """Parse `data`. Raise `ProviderError` on a protocol violation, so that the attempt is an error and not scored."""
    if data is None or isinstance(data, str):
        return AgentResponse(data or "")
    if not isinstance(data, dict) or not isinstance(data.get("text"), str | None):
        raise ProviderError(f'the agent response must be {{"text": "…", "usage": […]}}, got {data!r:.80}')
    if data.get("error"):
        raise Transient(f"the agent reported an error: {data['error']!s:.300}")
    if unknown_fields := sorted(data.keys() - RESPONSE_FIELDS):
        raise ProviderError(
            f"the agent response has unknown fields: {', '.join(unknown_fields):.80}. "
            f"The valid fields are {', '.join(RESPONSE_FIELDS)}"
        )
    response, rows = AgentResponse(data.get("text") or "", report=parse_call_report(data)), data.get("usage") or []
    if "text" not in data and response.report and (message := response.report.final_message):
        response.text = message.text
    try:
        response.calls = [_parse_usage_row(row) for row in (rows if isinstance(rows, list) else [rows])]
    except UsageError as error:  # the turn is still valid; only its cost is unknown
        response.usage_error = str(error)
    return response


def _parse_usage_row(row: Any) -> Call:
    if not (isinstance(row, dict) and isinstance(model := row.get("model"), str) and model):
        raise UsageError("each `usage` row must be an object with a non-empty string `model`")
    model, provider = resolve_billing_provider(model, row["provider"] if isinstance(row.get("provider"), str) else None)
    tier, now = row.get("service_tier"), datetime.now(UTC)
    return meter(model, row.get("usage", row), provider=provider, service_tier=tier, at=now)
