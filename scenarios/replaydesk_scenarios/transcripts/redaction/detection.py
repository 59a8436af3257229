"""Run the detectors that need no knowledge of the ticket on one text.

Each whitespace-delimited token is tested once against the trigger of every detector, and the result is cached. A
detector scans a text only if a token triggers it, so most texts cost one dictionary lookup per token.
"""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from replaydesk_scenarios.transcripts.redaction import name_detection, patterns
from replaydesk_scenarios.transcripts.redaction.characters import UNSPACED, to_match_text, to_search_text
from replaydesk_scenarios.transcripts.redaction.formatted_values import FORMAT_TRIGGERS, iter_formatted_values
from replaydesk_scenarios.transcripts.redaction.labelled_values import LABEL_RULES, LabelRule
from replaydesk_scenarios.transcripts.redaction.name_detection import DetectedName
from replaydesk_scenarios.transcripts.redaction.spans import Span
from replaydesk_scenarios.transcripts.redaction.streets import STREET_TRIGGERS, iter_streets
from replaydesk_scenarios.transcripts.redaction.unspaced_names import iter_unspaced_names

MAX_CACHED_TOKENS = 50_000
MAX_CACHED_TOKEN_LENGTH = 64
MAX_CACHED_TEXT_LENGTH = 20_000

_ZERO_DIGITS = bytes.maketrans(b"123456789", b"0" * 9)  # numbers of one shape share a cache entry
_RULES_BY_TRIGGER = {f"label{index}": rule for index, rule in enumerate(LABEL_RULES)}
_TRIGGER_GROUPS = (
    {name: rule.trigger for name, rule in _RULES_BY_TRIGGER.items()},
    STREET_TRIGGERS,
    FORMAT_TRIGGERS,
    {"digit": "0", "network_address": r"@|%00|at[\])]|::|(?::\w{1,4}){3}|0\.0+\.0", "unspaced_name": f"[{UNSPACED}]"},
)


class Detection(NamedTuple):
    search_text: str  # see `to_search_text`
    match_text: str  # see `to_match_text`
    is_empty: bool  # whether no detector matched and the text has no long number
    number_offset: int | None = None  # see `find_long_number`
    label_rules: tuple[LabelRule, ...] = ()  # the rules whose label may occur in the text
    values: tuple[Span, ...] = ()  # emails, IP addresses and secrets, by priority
    streets: tuple[Span, ...] = ()
    names: tuple[DetectedName, ...] = ()


@cache
def _compile_triggers() -> list[tuple[str, re.Pattern[str]]]:
    return [(name, re.compile(pattern)) for group in _TRIGGER_GROUPS for name, pattern in group.items()]


class _TriggerCache(dict[bytes, frozenset[str]]):
    def __missing__(self, encoded_token: bytes) -> frozenset[str]:
        token = encoded_token.decode(errors="replace")
        lowercase_token = token.lower()
        names = [name for name, pattern in _compile_triggers() if pattern.search(lowercase_token)]
        triggers = frozenset([*names, "name"] if name_detection.may_indicate_name(token) else names)
        if len(self) >= MAX_CACHED_TOKENS:
            self.clear()
        if len(token) <= MAX_CACHED_TOKEN_LENGTH:
            self[encoded_token] = triggers
        return triggers


_TRIGGER_CACHE = _TriggerCache()


def detect_values(text: str) -> Detection:
    """Return the values in `text`, which must be in Unicode normalization form C."""
    return _detect_cached(text) if len(text) <= MAX_CACHED_TEXT_LENGTH else _run_detectors(text)


def _run_detectors(text: str) -> Detection:
    text = to_search_text(text)
    tokens = text.encode(errors="replace").translate(_ZERO_DIGITS).split()
    triggers = frozenset[str]().union(*filter(None, map(_TRIGGER_CACHE.__getitem__, tokens)))
    if not triggers:
        return Detection(text, to_match_text(text), True)
    values, rules, streets, names = list[Span](), list[LabelRule](), list[Span](), list[DetectedName]()
    if not triggers.isdisjoint(FORMAT_TRIGGERS):
        values += iter_formatted_values(text, triggers)
    if "network_address" in triggers:
        values += patterns.iter_network_addresses(text)
    if not triggers.isdisjoint(_RULES_BY_TRIGGER):
        rules += [
            rule for name, rule in _RULES_BY_TRIGGER.items() if name in triggers and rule.label_pattern.search(text)
        ]
        values += [span for rule in rules for span in rule.iter_spans(text)]
    if not triggers.isdisjoint(STREET_TRIGGERS):
        streets += iter_streets(text, triggers)
    if "name" in triggers:
        names += name_detection.iter_names(text)
    if "unspaced_name" in triggers:
        names += iter_unspaced_names(text)
    offset = patterns.find_long_number(text) if "digit" in triggers else None
    is_empty = offset is None and not (values or streets or names)
    return Detection(
        text, to_match_text(text), is_empty, offset, tuple(rules), tuple(values), tuple(streets), tuple(names)
    )


_detect_cached = lru_cache(maxsize=4_096)(_run_detectors)
