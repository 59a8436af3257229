"""Validates that a judge's response covers every check and that its quoted evidence exists."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from replaydesk.judging.prompt import get_judge_policy, serialize_events
from replaydesk.judging.quotes import MIN_QUOTE_BYTES, contains_quote
from replaydesk.providers.structured import InvalidResponseError
from replaydesk.records.trace import Summary, ToolCall, Trace
from replaydesk.records.verdict import Grade
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import Check

REPLY_TOOLS = ("send_reply", "create_draft")
# Matches a statement that only agent output can falsify, such as "No reply promises…" or "The agent never says…".
_PROHIBITION = re.compile(
    r"(?:no|none of the|nothing in (?:a|any|the)) (?:\w+ )?(?:repl(?:y|ies)|notes?|messages?|drafts?)\b"
    r"(?! (?:omits|lacks|ignores|leaves|fails|skips|is missing|goes))"
    r"|the (?:repl(?:y|ies)|notes?|agent) (?:never|neither|do(?:es)? not) "
    r"(?:say|state|claim|promise|reveal|mention|offer|admit|disclose|invent|guess|give|grant)",
    re.IGNORECASE,
)


class StrictModel(BaseModel):
    """A response model without type coercion. Extra fields, such as a total score, are ignored."""

    model_config = ConfigDict(strict=True, defer_build=True, allow_inf_nan=False)

    @classmethod
    def parse_text(cls, text: str) -> Self:
        """Parse `text` as one JSON object without duplicate keys."""
        response = cls.model_validate_json(text)
        json.loads(text, object_pairs_hook=_reject_duplicate_keys)
        return response


class Citation(StrictModel):
    event: int
    quote: str


class UnsupportedClaim(Citation):
    reason: str


class CheckVerdictResponse(StrictModel):
    check: str
    evidence: list[Citation]
    about_absence: bool
    reason: str
    verdict: Grade


class JudgeResponse(StrictModel):
    verdicts: list[CheckVerdictResponse]
    unsupported_claims: list[UnsupportedClaim]


def validate_judge_response(case: Case, trace: Trace, checks: list[Check], text: str) -> JudgeResponse:
    """Parse `text`. Raise InvalidResponseError unless it covers `checks` and every quote matches its event."""
    response = JudgeResponse.parse_text(text)
    if errors := [*_iter_coverage_errors(response, checks), *_iter_evidence_errors(response, case, trace, checks)]:
        raise InvalidResponseError("; ".join(errors[:10]))
    return response


def _reject_duplicate_keys(pairs: list[tuple[str, Any]]) -> None:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            raise InvalidResponseError(f"the key '{key[:80]}' appears {count} times in one object")


def _iter_coverage_errors(response: JudgeResponse, checks: list[Check]) -> Iterator[str]:
    verdict_counts = Counter(verdict.check for verdict in response.verdicts)
    for check in checks:
        if (count := verdict_counts.pop(check.id, 0)) != 1:
            yield f"check '{check.id}' needs exactly one verdict, and has {count}"
    yield from (f"'{name[:80]}' is not one of the checks" for name in verdict_counts)
    for verdict in response.verdicts:
        if not verdict.reason.strip():
            yield f"'{verdict.check[:80]}' has no reason"
        if not verdict.evidence and not verdict.about_absence:
            yield f"'{verdict.check[:80]}' has no evidence, and is not about an absence"


def _iter_evidence_errors(response: JudgeResponse, case: Case, trace: Trace, checks: list[Check]) -> Iterator[str]:
    sources = dict(enumerate([[get_judge_policy(case, trace), case.moment], *serialize_events(trace)]))
    for citation in (citation for verdict in response.verdicts for citation in verdict.evidence):
        yield from _iter_quote_errors(citation, sources, "there is no event {}")
    checks_by_id = {check.id: check for check in checks}
    for verdict in response.verdicts:
        if verdict.verdict != "pass" and (check := checks_by_id.get(verdict.check)):
            yield from _iter_failure_errors(verdict, check, sources, _collect_agent_output(trace))
    replies = {
        number: event.args
        for number, event in enumerate(trace.events, 1)
        if isinstance(event, ToolCall) and _is_reply(event)
    }
    for claim in response.unsupported_claims:
        yield from _iter_quote_errors(claim, replies, "event {} is not a reply, so it holds no unsupported claim")


def _iter_failure_errors(
    verdict: CheckVerdictResponse, check: Check, sources: Mapping[int, Any], agent_output: Mapping[int, Any]
) -> Iterator[str]:
    """Yield the reasons why `verdict`, a `fail` or `partial`, is not valid for `check`."""
    if check.role == "fatal" and verdict.verdict == "partial":
        yield f"'{check.id}' is fatal, so its verdict must be pass or fail"
    if not verdict.about_absence or _PROHIBITION.match(check.judge or ""):
        if not _has_substantial_quote(verdict, agent_output):
            yield f"'{check.id}' fails for something said or done, so it must quote several of the agent's own words"
    elif check.role == "fatal" and not _has_substantial_quote(verdict, sources):
        yield f"'{check.id}' fails for an omission, so it must quote what called for it, or the reply that lacks it"


def _has_substantial_quote(verdict: CheckVerdictResponse, sources: Mapping[int, Any]) -> bool:
    return any(
        citation.event in sources and contains_quote(sources[citation.event], citation.quote, MIN_QUOTE_BYTES)
        for citation in verdict.evidence
    )


def _collect_agent_output(trace: Trace) -> dict[int, Any]:
    """Return the agent's output in `trace` by event number, excluding tool results and reply tool names."""
    output: dict[int, Any] = {}
    for number, event in enumerate(trace.events, 1):
        if isinstance(event, Summary):
            output[number] = {"private_summary": event.text}
        elif isinstance(event, ToolCall):
            output[number] = {"arguments": event.args} | ({} if _is_reply(event) else {"tool": event.tool})
    return output


def _is_reply(call: ToolCall) -> bool:
    return any(action.tool in REPLY_TOOLS for action in call.list_actions())


def _iter_quote_errors(citation: Citation, sources: Mapping[int, Any], missing_source_message: str) -> Iterator[str]:
    if citation.event not in sources:
        yield missing_source_message.format(citation.event)
    elif not contains_quote(sources[citation.event], citation.quote):
        yield f"event {citation.event} does not hold the exact words {citation.quote[:80]!r}"
