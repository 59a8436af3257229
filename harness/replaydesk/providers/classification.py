"""The classification of every error response and finish reason.

An outcome is one of: retry the request; fail this request; stop the model; or score the model's invalid output.
"""

import re
from collections.abc import Container, Mapping
from typing import Literal, NamedTuple

from replaydesk.providers.error_body import ErrorBody, parse_error_body, parse_retry_delay
from replaydesk.records.provider_errors import (
    ContextLengthError,
    MalformedOutputError,
    PermanentProviderError,
    ProviderError,
    RateLimitError,
    RequestRejectedError,
    SuspectedPermanentError,
    Transient,
)

FinishReason = Literal["finished", "truncated", "refused", "context", "malformed"]
EMBEDDED_STATUS = 200  # the status of an error object in a successful HTTP response
_CLIENT_ERROR_STATUSES = (EMBEDDED_STATUS, 400, 413, 422)


class ErrorRule(NamedTuple):
    """Matches a response that has one of `codes`, or that has one of `statuses` and a message matching `pattern`."""

    error_class: type[ProviderError]
    codes: str = ""  # space-separated, in lower case
    statuses: Container[int] = ()
    pattern: str = ""  # a case-insensitive regular expression; "" matches any message
    cause: str | None = None


_QUOTA_CAUSE = "the quota or credit is exhausted"
_KEY_CAUSE = "the API key was refused"
_UNKNOWN_TARGET_CAUSE = "the model, API key or URL is unknown"
# The first rule that matches by code applies. Without one, the first rule that matches by status and message applies.
ERROR_RULES = (
    # The model generated invalid output.
    ErrorRule(
        MalformedOutputError,
        "tool_use_failed json_validate_failed output_parse_failed",
        (*_CLIENT_ERROR_STATUSES, 500),
        r"error parsing tool call|failed to parse (the )?tool call|tool call validation failed",
    ),
    # This request can never succeed, but others can.
    ErrorRule(ProviderError, "request_too_large", (EMBEDDED_STATUS, 413, 429), r"request too large"),
    ErrorRule(
        ContextLengthError,
        "context_length_exceeded exceed_context_size_error model_context_window_exceeded",
        (*_CLIENT_ERROR_STATUSES, 500),
        r"context.(length|window|size|limit)|(prompt|input) (is )?too long|input token count|max_new_tokens.{0,20}<="
        r"|maximum (model|prompt|allowed input) length|max_(model|seq)_len|reduce the length|exceeded model token limit"
        r"|too large for model|too many (input )?tokens: |range of input length|input tokens exceed"
        r"|longer than.{0,40}(limit|maximum)|context (the )?overflows",
    ),
    ErrorRule(
        ProviderError,
        "invalid_prompt content_filter content_policy_violation responsibleaipolicyviolation bio_policy cyber_policy "
        "misalignment_policy_violation",
        (EMBEDDED_STATUS, 400, 403),
        r"flagged|moderation|guardrail|content (filter|management|policy)|request blocked",
    ),
    # No request to this model can succeed.
    ErrorRule(
        PermanentProviderError,
        "insufficient_quota credit_balance_exhausted billing_not_active billing_hard_limit_reached billing_error "
        "organization_usage_limit_exceeded organization_spend_limit_exceeded project_spend_limit_exceeded "
        "enforced_spend_limit_reached contract_spend_limit_reached",
        (EMBEDDED_STATUS, 400, 403, 429),
        r"credit.balance|usage_limit|(API|monthly|workspace) usage limit|spend(ing)?.(limit|cap)|key limit exceeded"
        r"|insufficient_quota|billing_not_active|PerDay|tokens per day, please",
        _QUOTA_CAUSE,
    ),
    ErrorRule(PermanentProviderError, "invalid_api_key api_key_invalid authentication_error", (401,), cause=_KEY_CAUSE),
    ErrorRule(
        PermanentProviderError,
        "model_not_found deploymentnotfound data_residency_mismatch",
        (EMBEDDED_STATUS, 400),
        r"API.key.(not.valid|invalid)|model_not_found|not a valid model|model not exist|model identifier is invalid"
        r"|on-demand throughput|api.version",
        _UNKNOWN_TARGET_CAUSE,
    ),
    ErrorRule(PermanentProviderError, statuses=(404,), cause=_UNKNOWN_TARGET_CAUSE),
    ErrorRule(PermanentProviderError, "", (403,), r"(token|key|signature)\b.{0,40}(expired|invalid)", _KEY_CAUSE),
    ErrorRule(SuspectedPermanentError, statuses=(403,), cause=_KEY_CAUSE),
    # The client decides whether a setting of the model is at fault.
    ErrorRule(
        RequestRejectedError,
        "unsupported_parameter unsupported_value unknown_parameter",
        (500, 501),
        r"--jinja|does not support|unsupported param|response_format|json_schema",
    ),
    ErrorRule(RequestRejectedError, statuses=(400, 422)),
    # The same request may succeed later.
    ErrorRule(RateLimitError, statuses=(429,)),
    ErrorRule(RateLimitError, statuses=(EMBEDDED_STATUS,), pattern=r"rate.limit"),
    ErrorRule(Transient, statuses={EMBEDDED_STATUS, 402, 408, 409, 424, *range(500, 600)}),
)
_QUOTA_RULE = ErrorRule(PermanentProviderError, cause=_QUOTA_CAUSE)

_FINISH_REASON_GROUPS: dict[FinishReason | Literal["retry"], str] = {
    "finished": "stop tool_calls tool_call end_turn stop_sequence tool_use completed complete eos eos_token",
    "truncated": "length max_tokens max_output_tokens max_messages reasoning_deadline_exceeded incomplete repetition",
    "context": "model_context_window_exceeded model_length",
    "refused": "content_filter content_filtered refusal safety recitation blocklist prohibited_content spii sensitive "
    "guardrail_intervened",
    "malformed": "malformed_function_call unexpected_tool_call too_many_tool_calls malformed_tool_use "
    "malformed_model_output",
    "retry": "error failed abort aborted cancelled insufficient_system_resource network_error "
    "schema_enforcement_failed",
}
FINISH_REASONS = {name: outcome for outcome, names in _FINISH_REASON_GROUPS.items() for name in names.split()}


def classify_finish_reason(raw_reason: str | None) -> FinishReason:
    """Return the FinishReason for a provider's `raw_reason`. Raise ProviderError if it is a failure or is unknown.

    Of a compound reason, such as `content_filter: PROHIBITED_CONTENT`, the last known part applies.
    """
    if not raw_reason:
        return "finished"
    names = reversed(raw_reason.lower().split(":"))
    outcome = next(filter(None, (FINISH_REASONS.get(name.strip()) for name in names)), None)
    if outcome is None:
        raise ProviderError(f"the response has the unknown finish reason {raw_reason!r:.80}")
    if outcome == "retry":
        raise Transient(f"the response has the finish reason {raw_reason!r:.80}")
    return outcome


def classify_http_error(status: int, text: str, headers: Mapping[str, str]) -> ProviderError:
    """Return the ProviderError for a response with this `status`, body `text` and `headers`."""
    body = parse_error_body(text)
    if status == EMBEDDED_STATUS and body.status:
        status = body.status
    delay = parse_retry_delay(headers, text)
    rule = _QUOTA_RULE if status == 402 and delay is None else _find_error_rule(status, body)
    message = f"HTTP {status}: {' '.join(body.message[:300].split())}"
    if rule.cause:
        return rule.error_class(f"{rule.cause} ({message})")
    error_class = rule.error_class
    if error_class in (Transient, RequestRejectedError, ProviderError) and not rule.pattern:
        error_class = {"true": Transient, "false": RequestRejectedError}.get(
            headers.get("x-should-retry", ""), error_class
        )
    if issubclass(error_class, Transient):
        return error_class(message, delay)
    if error_class is RequestRejectedError:
        return RequestRejectedError(message, body.detail)
    if error_class is MalformedOutputError:
        return MalformedOutputError(message, body.generation)
    return error_class(message)


def _find_error_rule(status: int, body: ErrorBody) -> ErrorRule:
    for rule in ERROR_RULES:
        if not body.codes.isdisjoint(rule.codes.split()):
            return rule
    for rule in ERROR_RULES:
        if status in rule.statuses and re.search(rule.pattern, body.detail, re.IGNORECASE):
            return rule
    return ErrorRule(ProviderError)
