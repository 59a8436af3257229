"""Find a ticket's known names in text, and distinguish them from identically spelled common words."""

import re
from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal

import regex

from replaydesk_scenarios.transcripts.redaction import vocabulary
from replaydesk_scenarios.transcripts.redaction.characters import (
    UNSPACED_CHARACTER,
    fold_text,
    is_word_character,
    iter_offsets,
)
from replaydesk_scenarios.transcripts.redaction.detection import Detection
from replaydesk_scenarios.transcripts.redaction.lexicon import WordFlag, get_word_flags
from replaydesk_scenarios.transcripts.redaction.spans import Span

# In `allowlist` text (the team's own), only a full name matches. In a `file` name, any part of a name matches.
TextContext = Literal["message", "allowlist", "file"]

WORD = regex.compile(r"[\p{L}\p{M}]+")
FILE_NAME_WORD = regex.compile(r"\p{Lu}?[\p{Ll}\p{M}]++|[\p{Lu}\p{M}]+(?!\p{Ll})|[\p{L}\p{M}]+")
MIN_CONCATENATED_LENGTH = 7  # in letters; prevents `soon` from matching the names So and On

_NUMBER_FOLLOWS = re.compile(r"-?\d")  # excludes codes such as the order number LEE-1042
_ORDINARY_USE = re.compile(r" (?:\d|(?:i|you|we|it|the|my|this|that|they|there)\b)")  # "Will you", "May 15"
_NEXT_WORD = re.compile(r"[ -]([^\W\d_]{4,})")
_CONNECTORS = vocabulary.PARTICLES - {"al", "do", "ten"} | {"and", "of", "at", "from", "mr", "mrs", "ms", "dr"}
_NON_NAME_WORDS = {"no", "not", "is", "was", "by", "via", "new", "customer", "user"}


@lru_cache(maxsize=4_096)
def split_name(name: str) -> frozenset[str]:
    """Return the folded words of `name`, without initials."""
    return frozenset(word for word in WORD.findall(fold_text(name)) if len(word) > 1 or UNSPACED_CHARACTER.match(word))


class NameIndex:
    def __init__(self, terms: Collection[str]) -> None:
        """Create an empty index. `terms` holds the words and bigrams that are lowercase in the allowlist text."""
        self.owners: dict[str, set[Hashable]] = defaultdict(set)  # by word
        self._lowercase_names: set[str] = set()  # names that are not common words, and so also match in lowercase
        self._terms = terms

    def add_name(self, name: str, owner: Hashable, is_inferred: bool = False) -> None:
        """Index the personal words of `name`. Words with the same `owner` form a full name.

        `is_inferred` means that the name was detected in free text instead of read from a field.
        """
        words = split_name(name)
        is_business = not words.isdisjoint(vocabulary.BUSINESS_WORDS)  # "Fernway Coffee Support"
        for word in words - vocabulary.BUSINESS_WORDS - _CONNECTORS:
            self.owners[word].add(owner)
            is_common = word in vocabulary.AMBIGUOUS_NAMES or (is_inferred and get_word_flags(word) & WordFlag.COMMON)
            if not (is_business or is_common or word in self._terms):
                self._lowercase_names.add(word)

    def remove_name(self, name: str) -> None:
        for word in split_name(name):
            self.owners.pop(word, None)

    def is_concatenation(self, word: str) -> bool:
        return any(word.startswith(first) and word[len(first) :] in self.owners for first in self.owners)

    def find_names(self, detection: Detection, words: list[str], context: TextContext) -> list[Span]:
        """Return the occurrences of `words`, the indexed words that are substrings of the text, that are names."""
        text, matches = detection.search_text, sorted(self._iter_matches(detection.match_text, words))
        if context == "file":
            parts = (Span(*match.span(), "name", fold_text(match[0])) for match in FILE_NAME_WORD.finditer(text))
            return matches + [part for part in parts if part.key in self.owners]
        if context == "message" and all(self._is_name(detection, match) for match in matches):
            return matches
        full_name_parts = {part for pair in pairwise(matches) if self._is_full_name(text, *pair) for part in pair}
        return [
            match
            for match in matches
            if match in full_name_parts or (context == "message" and self._is_name(detection, match))
        ]

    def _iter_matches(self, text: str, words: list[str]) -> Iterator[Span]:
        for word in words:
            is_unspaced = not word.isascii() and UNSPACED_CHARACTER.match(word)
            for start in iter_offsets(text, word):
                end = start + len(word)
                if is_unspaced:  # a single character is a name only next to another part of it
                    if len(word) > 1 or any(
                        other != word and other in text[max(0, start - 4) : end + 4] for other in words
                    ):
                        yield Span(start, end, "name", word)
                elif start and (is_word_character(text[start - 1]) or text[start - 1].isdecimal()):
                    continue
                elif not is_word_character(text[end : end + 1]):
                    yield Span(start, end, "name", word)
                elif (rest := WORD.match(text, end)) and rest[0] in self.owners:  # noqa: SIM102
                    if rest.end() - start >= MIN_CONCATENATED_LENGTH:  # as in `marialopez`
                        yield from (Span(start, end, "name", word), Span(*rest.span(), "name", rest[0]))

    def _is_full_name(self, text: str, first: Span, last: Span) -> bool:
        if first.key == last.key or last.start - first.end > 8:
            return False
        separator = text[first.end : last.start]
        is_adjacent = separator == " " or _are_connectors(WORD.findall(separator.lower()))
        return is_adjacent and not self.owners[first.key].isdisjoint(self.owners[last.key])

    def _is_name(self, detection: Detection, match: Span) -> bool:
        text = detection.match_text
        if _NUMBER_FOLLOWS.match(text, match.end):
            return False
        if (
            self._terms
            and (next_word := _NEXT_WORD.match(text, match.end))
            and f"{match.key} {next_word[1]}" in self._terms
        ):
            return False  # part of an allowlisted bigram, such as "Grace period"
        if match.key in self._lowercase_names:
            return True
        return not detection.search_text[match.start : match.end].islower() and not _ORDINARY_USE.match(text, match.end)


def _are_connectors(words: list[str]) -> bool:
    return all(word in _CONNECTORS or len(word) == 1 for word in words)


def is_probable_name(text: str) -> bool:
    """Return whether `text` resembles a name, such as "Maria de Souza" and unlike "cus_123" or "not found"."""
    words = text.split()
    is_lowercase_name = text.islower() and len(words) in (2, 3) and _NON_NAME_WORDS.isdisjoint(words)
    lowercase_words = [] if is_lowercase_name else [word for word in words if word.islower()]
    return bool(regex.fullmatch(r"[\p{L}\p{M} .,'’-]{2,60}", text)) and _are_connectors(lowercase_words)
