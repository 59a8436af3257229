import json

import pytest

from replaydesk.providers.classification import classify_finish_reason, classify_http_error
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

RETRY_INFO = {"@type": "type.googleapis.com/google.rpc.RetryInfo", "retryDelay": "5.5s"}
DAILY_QUOTA = {"violations": [{"quotaId": "GenerateRequestsPerDayPerProjectPerModel"}]}


def classify_error(status, error):
    return classify_http_error(status, json.dumps({"error": error}), {})


@pytest.mark.parametrize(
    ("status", "error", "expected_class"),
    [
        (
            400,
            {"code": "tool_use_failed", "message": "No.", "failed_generation": "credit balance"},
            MalformedOutputError,
        ),
        (500, "error parsing tool call: raw='{'", MalformedOutputError),
        (403, {"code": "misalignment_policy_violation", "message": "Stopped."}, ProviderError),
        (403, {"code": 403, "message": "Your input was flagged."}, ProviderError),
        (400, {"code": "content_filter", "message": "The prompt was filtered."}, ProviderError),
        (200, {"code": "invalid_prompt", "message": "No."}, ProviderError),
        (429, {"code": "rate_limit_exceeded", "message": "Request too large for m on tokens per min"}, ProviderError),
        (413, {"message": "Request too large for model m. Reduce the length."}, ProviderError),
        (400, {"message": "You have reached your specified API usage limits."}, PermanentProviderError),
        (429, {"message": "No.", "details": {"error_code": "enforced_spend_limit_reached"}}, PermanentProviderError),
        (429, {"message": "Quota.", "details": [DAILY_QUOTA, RETRY_INFO]}, PermanentProviderError),
        (400, {"message": "The provided model identifier is invalid."}, PermanentProviderError),
        (200, {"code": 401, "message": "No."}, PermanentProviderError),
        (403, {"message": "The security token included in the request is expired"}, PermanentProviderError),
        (403, {"message": "No."}, SuspectedPermanentError),
        (400, {"type": "exceed_context_size_error", "message": "No."}, ContextLengthError),
        (400, {"message": "Input is too long for requested model."}, ContextLengthError),
        (400, {"message": "The decoder prompt is longer than the maximum model length of 4096."}, ContextLengthError),
        (422, {"message": "`inputs` tokens + `max_new_tokens` must be <= 4096."}, ContextLengthError),
        (400, {"message": "Provider returned error", "metadata": {"raw": "prompt is too long"}}, ContextLengthError),
        (422, {"detail": [{"msg": "Invalid", "input": {"message": "My credit balance"}}]}, RequestRejectedError),
        (429, {"message": "Too many tokens, please wait before trying again."}, RateLimitError),
        (200, {"code": "rate_limit_exceeded", "message": "Wait."}, RateLimitError),
        (200, {"code": "server_error", "message": "No."}, Transient),
        (424, {"message": "The model failed."}, Transient),
    ],
)
def test_error_class(status, error, expected_class):
    assert type(classify_error(status, error)) is expected_class


def test_code_in_the_text_of_an_sdk_exception_is_used():
    text = "Error code: 429 - {'error': {'message': 'No.', 'code': 'insufficient_quota'}}"
    assert type(classify_http_error(429, text, {})) is PermanentProviderError


@pytest.mark.parametrize(
    ("error", "expected_delay"),
    [
        ({"message": "Quota.", "details": [RETRY_INFO]}, 5.5),
        ({"message": "Please try again in 250ms."}, 0.25),
        ({"message": "Please try again in 1m2.5s."}, 62.5),
        ({"message": "Please retry after 6 seconds."}, 6),
        ({"message": "Busy.", "metadata": {"retry_after_seconds": 7}}, 7),
        ({"message": "Please try again in a moment."}, None),
    ],
)
def test_delay_is_read_from_the_body(error, expected_delay):
    assert classify_error(429, error).wait == expected_delay


@pytest.mark.parametrize(
    ("raw_reason", "expected"),
    [
        ("STOP", "finished"),
        ("SAFETY", "refused"),
        ("content_filter: OTHER", "refused"),
        ("function_call_filter: MALFORMED_FUNCTION_CALL", "malformed"),
        ("MAX_TOKENS", "truncated"),
    ],
)
def test_finish_reason(raw_reason, expected):
    assert classify_finish_reason(raw_reason) == expected


@pytest.mark.parametrize(("raw_reason", "expected_class"), [("abort", Transient), ("pause_turn", ProviderError)])
def test_failed_or_unknown_finish_reason_is_an_error_that_names_it(raw_reason, expected_class):
    with pytest.raises(ProviderError, match=raw_reason) as raised:
        classify_finish_reason(raw_reason)
    assert raised.type is expected_class
