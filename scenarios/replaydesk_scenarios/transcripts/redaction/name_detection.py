"""Detect personal names in free text from the lexicon, capitalization and the adjacent words."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from replaydesk_scenarios.transcripts.redaction import vocabulary
from replaydesk_scenarios.transcripts.redaction.characters import UNSPACED, fold_text
from replaydesk_scenarios.transcripts.redaction.lexicon import WordFlag, get_word_flags

MAX_NAME_WORDS = 5

_LETTERS = rf"(?:[^\W\d_{UNSPACED}]|[\u0900-\u0963])+"  # `\w` excludes Devanagari vowel signs
_WORD = re.compile(rf"({_LETTERS}(?:'(?![sS]\b){_LETTERS})?)")
_NAME_FLAGS = WordFlag.GIVEN | WordFlag.SURNAME
_FREQUENT_FLAGS = WordFlag.FREQUENT_GIVEN | WordFlag.FREQUENT_SURNAME
_RESERVED_WORDS = vocabulary.FUNCTION_WORDS | vocabulary.BUSINESS_WORDS | vocabulary.BRANDS | vocabulary.TITLES
_CUE_STRENGTHS = dict.fromkeys(vocabulary.WEAK_CUES, 1) | dict.fromkeys(vocabulary.STRONG_CUES, 2)
_CUE_ENDINGS = {cue.rpartition(" ")[2] for cue in _CUE_STRENGTHS}
_THING_WORDS = {"product", "company", "file", "plan", "item", "store", "shop", "brand", "business", "project", "domain"}
_CUE_GAP = re.compile(r"""(?:'s)?[\s,:!*"(=~—-]*""")
_CLAUSE_END = re.compile(r"$|'s| *[\n,.!?;:)|*\"]| -")
_CODE_BEFORE, _CODE_AFTER = re.compile(r"(?:[\d/@#=&]|\w\.)$"), re.compile(r"-?\d|[@=]|\.[a-z]|://")


class DetectedName(NamedTuple):
    words: tuple[tuple[int, int, str], ...]  # the start, end and folded text of each word, without initials
    is_introduced: bool  # follows a title or a phrase such as "my name is"


class _Word(NamedTuple):
    key: str
    flags: int
    is_capitalized: bool  # also true in a script without case
    is_reserved: bool  # never the first word of a name
    is_candidate: bool  # may start a name that has no strong cue

    @property
    def is_distinctive(self) -> bool:
        """Whether the word is a listed name and not an ordinary word."""
        return bool(self.flags & _NAME_FLAGS) and not self.flags & WordFlag.COMMON


@lru_cache(maxsize=32_768)
def _classify_word(text: str) -> _Word:
    key = fold_text(text)
    flags = get_word_flags(key.replace("'", "") if text[1:2] == "'" and text[2:3].isupper() else key.split("'")[0])
    is_reserved = len(key) < 2 or key in _RESERVED_WORDS or ("'" in key and text[1:].islower())
    is_capitalized = text[0].isupper() and not text.isupper()
    if key in vocabulary.CALENDAR_WORDS or key in vocabulary.AMBIGUOUS_NAMES:
        flags |= WordFlag.COMMON
    if is_capitalized:
        is_candidate = bool(flags & _NAME_FLAGS) or not flags
    else:
        is_candidate = bool(flags & WordFlag.FREQUENT_GIVEN or (flags & _NAME_FLAGS and not flags & WordFlag.COMMON))
    return _Word(key, flags, is_capitalized, is_reserved, is_candidate and not is_reserved)


def may_indicate_name(token: str) -> bool:
    """Return whether a text with the whitespace-delimited `token` must be passed to `iter_names`."""
    if "@" in token[1:] or "://" in token:
        return False
    return any(
        word.is_candidate
        or word.key in vocabulary.STRONG_CUES
        or word.key == "name"
        or not (word.flags or word.is_reserved or token.isupper())
        for word in map(_classify_word, _WORD.findall(token))
        if len(word.key) > 1
    )


def iter_names(text: str) -> Iterator[DetectedName]:
    return _NameScanner(text).iter_names()


class _NameScanner:
    def __init__(self, text: str) -> None:
        self._parts = _WORD.split(text)
        self._gaps = self._parts[::2]  # `_gaps[index]` precedes `_words[index]`
        self._words = list(map(_classify_word, self._parts[1::2]))
        self._text = text
        self._offsets = list(accumulate(map(len, self._parts)))

    def iter_names(self) -> Iterator[DetectedName]:
        words, end, previous_key = self._words, 0, ""
        for start, word in enumerate(words):
            follows_cue, previous_key = previous_key in _CUE_ENDINGS, word.key
            is_candidate = word.is_candidate or (word.is_capitalized and self._precedes_initial(start))
            if start < end or not (is_candidate or (follows_cue and not word.is_reserved)):
                continue
            strength = self._get_cue_strength(start) if follows_cue or "'" in self._gaps[start - 1] else 0
            if not (strength or is_candidate):
                continue
            indices = self._extend_name(start, strength)
            if self._is_name(indices, strength, follows_name=end > 0 and end >= start - 1):
                end = indices[-1] + 1
                spans = (
                    (self._offsets[2 * index], self._offsets[2 * index + 1], words[index].key) for index in indices
                )
                yield DetectedName(tuple(spans), strength == 2)

    def _precedes_initial(self, index: int) -> bool:
        return (
            index + 2 < len(self._words)
            and self._gaps[index + 2] == ". "
            and len(self._words[index + 1].key) == 1
            and not self._words[index].is_reserved
            and self._parts[2 * index + 3].isupper()
            and self._words[index + 2].is_distinctive
        )

    def _get_cue_strength(self, index: int) -> int:
        """Return 2 if a strong cue precedes the word at `index`, 1 if a weak cue does, else 0."""
        if index == 0:
            return 0
        gap, keys = self._gaps[index], [word.key for word in self._words[max(0, index - 3) : index]]
        if keys[-1] in vocabulary.TITLES:
            return 2 if gap in (" ", ". ", ".") else 0
        if not _CUE_GAP.fullmatch(gap):
            return 0
        if keys[-1] == "s" and len(keys) > 1:
            keys[-2:] = [f"{keys[-2]}'s"]
        if keys[-1] == "is" and len(keys) > 1 and keys[-2] == "name" and keys[0] in _THING_WORDS:
            return 0
        return max(_CUE_STRENGTHS.get(" ".join(keys[offset:]), 0) for offset in range(len(keys)))

    def _extend_name(self, start: int, strength: int) -> list[int]:
        """Return the indices of the words of the longest name at `start`, without initials and particles."""
        indices, first = [start], self._words[start]
        for index in range(start + 1, min(len(self._words), start + MAX_NAME_WORDS)):
            word, gap, previous = self._words[index], self._gaps[index], self._words[index - 1]
            if gap not in (" ", "-", "_") and not (len(previous.key) == 1 and gap in (". ", ".")):
                break
            is_initial = len(word.key) == 1 and (self._parts[2 * index + 1].isupper() or word.key not in "aiuyeo")
            is_last = self._gaps[index + 1] != " " or index + 1 == len(self._words)
            if is_initial or (word.key in vocabulary.PARTICLES and not is_last):
                continue
            if word.is_reserved or word.is_capitalized != first.is_capitalized:
                break
            if not word.flags and word.key.upper() == word.key and (strength < 2 or len(word.key) < 4):
                break  # in a script without case, an unlisted word is more likely a verb than a surname
            if word.key in vocabulary.CALENDAR_WORDS and not word.flags & WordFlag.FREQUENT_SURNAME:
                break
            if word.flags & WordFlag.COMMON and not self._is_common_surname(index, first, strength):
                break
            indices.append(index)
        return indices

    def _is_common_surname(self, index: int, first: _Word, strength: int) -> bool:
        """Return whether the ordinary word at `index` continues the name that starts with `first`."""
        word, is_clause_end = self._words[index], _CLAUSE_END.match(self._text, self._offsets[2 * index + 1])
        if not word.is_capitalized:
            is_delimited = is_clause_end or strength or self._gaps[index] == "_"
            return bool(word.flags & WordFlag.FREQUENT_SURNAME and is_delimited)
        if word.flags & _NAME_FLAGS or strength == 2 or len(self._words[index - 1].key) == 1:
            return True
        return bool(strength and is_clause_end and first.flags & WordFlag.GIVEN)

    def _is_name(self, indices: list[int], strength: int, follows_name: bool) -> bool:
        start, last = indices[0], indices[-1]
        words, start_offset, end_offset = self._words, self._offsets[2 * start], self._offsets[2 * last + 1]
        first, previous_key = words[start], words[start - 1].key if start else ""
        is_single, is_ordinary = start == last, first.flags & WordFlag.COMMON
        if _CODE_BEFORE.search(self._text, max(0, start_offset - 2), start_offset) and is_single and strength < 2:
            return False
        if is_single and _CODE_AFTER.match(self._text, end_offset):
            return False
        is_clause_end = bool(_CLAUSE_END.match(self._text, end_offset))
        if strength == 2:
            return (
                first.is_capitalized
                or not is_ordinary
                or bool(first.flags & _NAME_FLAGS and (is_clause_end or not is_single))
            )
        if is_single and first.key in vocabulary.CALENDAR_WORDS:
            is_given = bool(first.flags & WordFlag.FREQUENT_GIVEN)
            return is_given and strength > 0 and is_clause_end and previous_key not in ("it's", "its", "s", "is")
        if not is_single and get_word_flags(fold_text(self._text[start_offset:end_offset])) & WordFlag.PLACE:
            return False
        if first.key in ("san", "santa", "saint", "st") or previous_key in ("san", "santa", "saint"):
            return False
        if start and get_word_flags(f"{previous_key} {first.key}") & WordFlag.PLACE:
            return False
        next_word = words[last + 1] if last + 1 < len(words) and self._gaps[last + 1] == " " else None
        # A capitalized ordinary word next to the candidate indicates a product or a company: "Aurora Lamp".
        is_modifier = bool(next_word and next_word.is_capitalized and next_word.key not in vocabulary.FUNCTION_WORDS)
        has_determiner = self._gaps[start] == " " and previous_key in vocabulary.DETERMINERS
        if not is_single:
            return self._is_full_name(indices, strength > 0, is_modifier or has_determiner)
        if is_modifier or has_determiner or (first.flags and not first.is_candidate):
            return False
        if strength or (next_word and next_word.key in vocabulary.FOLLOWING_CUES) or self._is_signature(start):
            is_related = previous_key in vocabulary.RELATIONS
            if is_ordinary:
                is_plausible = first.flags & (WordFlag.GIVEN if first.is_capitalized else WordFlag.FREQUENT_GIVEN)
                is_delimited = is_clause_end or (first.is_capitalized and (is_related or self._gaps[start] == " "))
                return bool(is_plausible and is_delimited)
            if first.flags & WordFlag.PLACE:
                return bool(first.flags & WordFlag.GIVEN)
            return first.is_capitalized or bool(first.flags & WordFlag.GIVEN) or (is_related and len(first.key) > 3)
        is_enumerated = follows_name and (previous_key == "and" or self._gaps[start] == ", ")
        is_speaker = self._text.startswith((":", "'s "), end_offset) and (not start or "\n" in self._gaps[start])
        if (is_enumerated and is_clause_end) or is_speaker:
            is_frequent = first.flags & (WordFlag.FREQUENT_GIVEN if is_speaker else _FREQUENT_FLAGS)
            if (is_frequent and first.key not in vocabulary.AMBIGUOUS_NAMES) or first.is_distinctive:
                return True
        if is_ordinary or previous_key == "in":
            return False
        if len(previous_key) == 1 and self._gaps[start] == ". " and self._parts[2 * start - 1].isupper():
            return first.is_capitalized  # follows an initial, as in "J. Whitcombe"
        if first.flags & WordFlag.PLACE:
            return False
        if not first.is_capitalized:
            return bool(first.flags & WordFlag.GIVEN) and len(first.key) > (3 if first.flags & _FREQUENT_FLAGS else 4)
        is_modified = (
            start > 0 and self._gaps[start] == " " and words[start - 1].is_capitalized and self._gaps[start - 1] == " "
        )
        if is_modified and not words[start - 1].is_reserved:
            return False
        return (first.is_distinctive and len(first.key) > 2) or (is_enumerated and previous_key == "and")

    def _is_full_name(self, indices: list[int], has_cue: bool, is_thing: bool) -> bool:
        """Classify a candidate of several words. `is_thing` means that its context suggests a product."""
        first, *others = (self._words[index] for index in indices)
        is_given = bool(first.flags & WordFlag.GIVEN)
        has_initial = any(len(word.key) == 1 for word in self._words[indices[0] : indices[-1]])
        has_rare_surname = any(word.is_distinctive or not word.flags for word in others)
        if is_thing:
            is_listed = is_given and first.is_distinctive and any(word.is_distinctive for word in others)
            return is_listed or (first.is_capitalized and has_initial)
        if first.flags & WordFlag.COMMON:
            if not first.is_capitalized:
                is_handle = self._gaps[indices[1]] == "_" and others[0].is_distinctive
                return bool(first.flags & WordFlag.FREQUENT_GIVEN) and (has_cue or is_handle)
            if has_rare_surname:
                return is_given or has_initial
            is_frequent = first.flags & WordFlag.FREQUENT_GIVEN and others[-1].key not in vocabulary.COLORS
            return bool(is_frequent or (has_cue and is_given))
        if not first.is_capitalized:
            return (is_given and len(first.key) > 2) or (has_cue and any(word.is_distinctive for word in others))
        return is_given or has_cue or has_initial or has_rare_surname

    def _is_signature(self, index: int) -> bool:
        """Return whether the word at `index` ends the text, and starts a line or follows a dash."""
        is_last = index == len(self._words) - 1 and not self._gaps[-1].strip()
        return is_last and index > 0 and self._gaps[index].endswith(("\n", "\n-", "- ", " -", "— ", "~"))
