"""Evaluates the constraints of a `text` check."""

import re
from collections.abc import Iterator

from replaydesk_common.text import contains_phrase, is_json, matches_pattern
from replaydesk_scenarios.checks import TextConstraint

_BULLET_PATTERN = re.compile(r"^[ \t]*(?:[-*•]|\d+[.)])[ \t]+\S", re.MULTILINE)


def iter_text_violations(constraint: TextConstraint, text: str) -> Iterator[str]:
    word_count = len(text.split())
    if word_count < (constraint.min_words or 0) or (
        constraint.max_words is not None and word_count > constraint.max_words
    ):
        yield f"has {word_count} words"
    yield from (f'says "{phrase}"' for phrase in constraint.banned if contains_phrase(text, phrase))
    yield from (f'lacks "{phrase}"' for phrase in constraint.required if not contains_phrase(text, phrase))
    if constraint.pattern and not matches_pattern(constraint.pattern, text):
        yield "does not match the pattern"
    if constraint.bullets and not constraint.bullets.contains_count(bullet_count := len(_BULLET_PATTERN.findall(text))):
        yield f"has {bullet_count} bullets"
    if constraint.valid_json and not is_json(text):
        yield "is not valid JSON"
