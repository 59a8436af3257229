"""The Jinja environment, and the filters that format and escape a run's text."""

import re
from collections.abc import Iterable
from functools import cache
from operator import contains
from typing import Any
from urllib.parse import urlencode

import orjson
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from replaydesk.analysis.audit import compute_violation_rate
from replaydesk.analysis.verdict_diff import get_result_label
from replaydesk.records.event_text import has_result_data
from replaydesk.records.trace import STOP_DESCRIPTIONS
from replaydesk.report.terminal import replace_control_characters
from replaydesk.store.attempt import Attempt
from replaydesk_common import formatting
from replaydesk_common.json_values import to_text

MAX_RESULT_LENGTH = 5_000


@cache
def get_environment() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        finalize=lambda value: replace_control_characters(value) if type(value) is str else value,
    )
    # Explicit keys, so that renaming a function does not break the templates.
    environment.filters |= {
        "compute_violation_rate": compute_violation_rate,
        "format_argument": format_argument,
        "format_attempt_link": format_attempt_link,
        "format_count": formatting.format_count,
        "format_decimal": formatting.format_decimal,
        "format_integer": "{:,}".format,
        "format_percent": formatting.format_percent,
        "format_percent_interval": formatting.format_percent_interval,
        "format_score": formatting.format_score,
        "format_timestamp": format_timestamp,
        "format_tool_result": format_tool_result,
        "format_usd": formatting.format_usd,
        "get_status_key": get_status_key,
        "has_result_data": has_result_data,
        "highlight_quotes": highlight_quotes,
        "to_text": to_text,
    }
    environment.tests["contains"] = contains
    environment.globals |= {"MISSING_VALUE": formatting.MISSING_VALUE, "STOP_DESCRIPTIONS": STOP_DESCRIPTIONS}
    return environment


def format_attempt_link(attempt: Attempt, check_id: str | None = None) -> str:
    """Return the URL fragment of `attempt`. With `check_id`, the page opens at the failure of that check."""
    parameters = {"scenario": attempt.scenario, "model": attempt.model, "repeat": attempt.repeat, "check": check_id}
    return "#" + urlencode({name: value for name, value in parameters.items() if value is not None})


def get_status_key(attempt: Attempt) -> str:
    """Return the key of STATUS_TEXT for `attempt`. A fatal error is marked even if the attempt has no verdict."""
    label = get_result_label(attempt)
    return f"fatal {label}" if attempt.fatal and attempt.status != "scored" else label


def format_timestamp(timestamp: str) -> str:
    """Format an ISO 8601 `timestamp` for display, keeping its UTC offset. Return any other format unchanged."""
    if not (match := re.fullmatch(r"(\d{4}-\d\d-\d\d)T(\d\d:\d\d)(?::00)?(Z|[+-]\d\d:\d\d)?", timestamp)):
        return timestamp
    return "\N{NO-BREAK SPACE}".join(filter(None, match.groups())).replace("Z", "UTC")


def format_argument(value: Any) -> str:
    is_string_list = (
        isinstance(value, list) and value and all(isinstance(item, str) and "," not in item for item in value)
    )
    return ", ".join(value) if is_string_list else to_text(value)


def format_tool_result(value: Any) -> str:
    text = value if isinstance(value, str) else orjson.dumps(value, option=orjson.OPT_INDENT_2).decode()
    excess_length = len(text) - MAX_RESULT_LENGTH
    return (
        text
        if excess_length <= 0
        else f"{text[:MAX_RESULT_LENGTH]}\n… and {formatting.format_count(excess_length, 'more character')}"
    )


def highlight_quotes(text: str, quotes: Iterable[str]) -> Markup:
    """Escape `text` and wrap each of `quotes` in <mark>. Matching ignores whitespace, as judge validation does."""
    text = replace_control_characters(text)
    patterns = [
        r"\s+".join(map(re.escape, words)) for quote in quotes if (words := replace_control_characters(quote).split())
    ]
    spans = sorted(match.span() for pattern in patterns for match in re.finditer(pattern, text))
    fragments, offset = [], 0
    for start, end in spans:
        if end > offset:
            fragments += [escape(text[offset:start]), Markup("<mark>%s</mark>") % text[max(start, offset) : end]]
            offset = end
    return Markup().join([*fragments, escape(text[offset:])])
