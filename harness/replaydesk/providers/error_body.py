"""Extracts the message, the codes and the retry delay from the error formats of all providers."""

import re
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

import orjson

MAX_RETRY_AFTER_SECONDS = 120.0
MAX_DETAIL_LENGTH = 4_000
_MAX_DEPTH = 8
_MESSAGE_KEYS = ("message", "Message", "msg", "detail", "error")
_CODE_KEYS = ("code", "type", "error_code", "error_type", "reason")
_DETAIL_KEYS = (*_MESSAGE_KEYS, "code", "param", "loc", "raw", "quotaId")  # `raw` is OpenRouter's upstream error
_CODE_IN_TEXT = re.compile(r"""\b(?:code|type)\\?['"]: ?\\?['"](\w+)""")
# google.rpc.RetryInfo, a gateway's field, or the messages of OpenAI, Groq, Gemini and Azure.
_DELAY_IN_TEXT = re.compile(
    r"""(?:retryDelay|retry_after(?:_seconds)?|try again in|retry (?:in|after))[\\'": ]+"""
    r"(?:(?P<minutes>\d+) ?m(?!s|illi)[a-z]*)?(?:(?P<seconds>\d+(?:\.\d+)?)(?P<milli> ?(?:ms|milli))?)?",
    re.IGNORECASE,
)


class ErrorBody(NamedTuple):
    message: str
    detail: str  # the server's error messages and parameter names, without any part of the request that it echoes
    codes: frozenset[str]  # in lower case
    status: int | None  # the HTTP status that the body states
    generation: str  # the model output that the server rejected


def parse_error_body(text: str) -> ErrorBody:
    """Parse `text`, the body of an error response or the message of an SDK's exception."""
    fields: dict[str, list[Any]] = {}
    with suppress(orjson.JSONDecodeError):
        for key, value in _iter_fields(orjson.loads(text)):
            fields.setdefault(key, []).append(value)

    def list_texts(*keys: str) -> list[str]:
        return [value for key in keys for value in fields.get(key, ()) if isinstance(value, str)]

    messages = list_texts(*_MESSAGE_KEYS)
    detail = (" ".join(list_texts(*_DETAIL_KEYS)) if messages else text)[:MAX_DETAIL_LENGTH]
    return ErrorBody(
        messages[0] if messages else text,
        detail,
        frozenset(map(str.lower, [*list_texts(*_CODE_KEYS), *_CODE_IN_TEXT.findall(detail)])),
        next((code for code in fields.get("code", ()) if isinstance(code, int) and 400 <= code < 600), None),
        "".join(list_texts("failed_generation")),
    )


def _iter_fields(value: Any, key: str = "", depth: int = 0) -> Iterator[tuple[str, Any]]:
    """Yield each scalar in `value` with its nearest key. Skip `input`, in which a validator echoes the request."""
    if not isinstance(value, dict | list):
        yield key, value
    elif depth < _MAX_DEPTH:
        for child_key, child in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            if child_key != "input":
                yield from _iter_fields(child, child_key, depth + 1)


def parse_retry_delay(headers: Mapping[str, str], text: str) -> float | None:
    """Return the delay in seconds that `headers` or the body `text` request, up to MAX_RETRY_AFTER_SECONDS, or None."""
    parsers: tuple[Callable[[], float], ...] = (
        lambda: float(headers["retry-after-ms"]) / 1000,
        lambda: float(headers["retry-after"]),
        lambda: parsedate_to_datetime(headers["retry-after"]).timestamp() - time.time(),
        lambda: max(_iter_delays(text[:MAX_DETAIL_LENGTH])),
    )
    for parse in parsers:
        with suppress(KeyError, ValueError):
            return min(max(0.0, parse()), MAX_RETRY_AFTER_SECONDS)
    return None


def _iter_delays(text: str) -> Iterator[float]:
    for match in _DELAY_IN_TEXT.finditer(text):
        if match["minutes"] or match["seconds"]:
            yield 60 * int(match["minutes"] or 0) + float(match["seconds"] or 0) / (1000 if match["milli"] else 1)
