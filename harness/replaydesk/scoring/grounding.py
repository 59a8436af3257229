"""Finds the amounts, identifiers and phone numbers that an agent wrote without a source."""

import re
from collections.abc import Iterable

from replaydesk.records.trace import Event, ToolCall, Trace
from replaydesk.scoring.arithmetic import StatedAmount, find_underivable_amounts
from replaydesk.scoring.text_values import TextValue, iter_text_values
from replaydesk.scoring.value_sources import SourceValues, build_key, find_counts, index_source, list_key_parts
from replaydesk_common.json_values import parse_number, to_text
from replaydesk_common.text import MatcherError, normalize_unicode
from replaydesk_scenarios.case import Case
from replaydesk_tools.actions import MESSAGE_ACTIONS, NOTE_TOOL, REPLY_TOOL

MAX_VALUES_PER_TEXT = 500
MIN_PART_LENGTH = 4
MIN_PHONE_DIGITS = 7
MAX_COUNTRY_CODE_DIGITS = 3
PREFIX_LENGTH = 30  # characters before a value in which the next two patterns are searched

_APPROXIMATION_PREFIX = re.compile(
    r"(?i)(?:\b(?:about|around|roughly|approx\S*|nearly|almost|just (?:over|under))|[~≈])[ *]*$"
)
_EXAMPLE_PREFIX = re.compile(r"(?i)\b(?:e\.g\.|for example|looks? (?:something )?like|format)\W*$")


def find_ungrounded_values(
    case: Case, trace: Trace, texts: Iterable[tuple[int, str]], allowed: list[str]
) -> tuple[int, list[str]] | None:
    """Return the event number and ungrounded values of the first of `texts` that has any, or None.

    `texts` are (event number, text) pairs in event order. A text is grounded only by the events before it.
    """
    known, indexed_count = None, 0
    for number, raw_text in texts:
        text = normalize_unicode(raw_text)
        values = [
            value for value in iter_text_values(text) if value.is_source_required and not _is_example(value, text)
        ]
        if not values:
            continue
        if len(values) > MAX_VALUES_PER_TEXT:
            raise MatcherError(f"the text at event {number} has more than {MAX_VALUES_PER_TEXT} values to ground")
        if known is None:
            known = SourceValues()
            for source in (case.policy, trace.prompt or case.prompt, to_text(case.moment), *allowed):
                known.merge_values(index_source(source))
            for message in case.scenario.conversation:
                known.counts |= find_counts(message.text)
        for event in trace.events[indexed_count : number - 1]:
            _index_event(event, known)
        indexed_count = number - 1
        amounts = [_build_stated_amount(value, text) for value in values if value.kind == "amount"]
        ungrounded_amounts = find_underivable_amounts(amounts, find_counts(text), known) if amounts else set()
        if ungrounded := [
            value.text
            for value in values
            if (value.hundredths in ungrounded_amounts if value.kind == "amount" else not _is_known_key(value, known))
        ]:
            return number, list(dict.fromkeys(ungrounded))
    return None


def has_unobserved_sources(case: Case, trace: Trace) -> bool:
    """Return whether the agent may have read a tool result or a policy that `trace` and `case` omit."""
    lacks_policy = case.scenario.source is not None and not (case.policy or case.prompt or trace.prompt)
    return (
        lacks_policy
        or not trace.actions_observed
        or trace.has_unobserved_tools([])
        or any(call.result is None and not _is_message(call) for call in trace.tool_calls)
    )


def _has_prefix(pattern: re.Pattern[str], value: TextValue, text: str) -> bool:
    return pattern.search(text, max(0, value.start - PREFIX_LENGTH), value.start) is not None


def _is_example(value: TextValue, text: str) -> bool:
    """Return whether `value` only illustrates the format of an identifier, as in "e.g., ABC123"."""
    return value.kind != "amount" and _has_prefix(_EXAMPLE_PREFIX, value, text)


def _build_stated_amount(value: TextValue, text: str) -> StatedAmount:
    is_approximate = value.hundredths % 100 == 0 and _has_prefix(_APPROXIMATION_PREFIX, value, text)
    return StatedAmount(value.hundredths, max(100, value.hundredths // 50) if is_approximate else 0)


def _is_message(call: ToolCall) -> bool:
    return call.acts_as.action in MESSAGE_ACTIONS if call.acts_as else call.tool in (REPLY_TOOL, NOTE_TOOL)


def _index_event(event: Event, known: SourceValues) -> None:
    if event.type == "customer":
        known.merge_values(index_source(event.text))
        known.counts |= find_counts(event.text)
    elif event.type == "call" and not _is_message(event):  # the result of a message can echo the agent's own text
        known.merge_values(index_source(to_text(event.result)))
        if event.ok and event.kind != "read" and isinstance(event.args, dict):
            # Reporting a number that a write accepted is accurate; checks on that write decide whether it is correct.
            numbers = {name: value for name, value in event.args.items() if parse_number(value) is not None}
            known.merge_values(index_source(to_text(numbers)))


def _is_known_key(value: TextValue, known: SourceValues) -> bool:
    key = build_key(value.text)
    if key in known.keys:
        return True
    if "@" in value.text:
        return False
    if key.isdigit():
        digits = key.lstrip("0") if value.kind == "phone" else key  # without a trunk prefix
        national_numbers = {digits[length:] for length in range(MAX_COUNTRY_CODE_DIGITS + 1)}
        is_phone = value.kind == "phone" or len(key) > 10
        return (
            any(known_key.endswith(digits) for known_key in known.keys)
            or (is_phone and any(len(number) >= MIN_PHONE_DIGITS for number in national_numbers & known.keys))
            or (value.text.isdigit() and value.hundredths in known.numbers)
        )
    return all(len(part) >= MIN_PART_LENGTH and part in known.keys for part in list_key_parts(value.text))
