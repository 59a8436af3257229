"""Text matching with Unicode normalization, because models emit homoglyphs of ASCII hyphens, quotes and spaces."""

import re
import unicodedata
from functools import lru_cache

import orjson
import regex

REGEX_TIMEOUT_SECONDS = 0.25
MAX_EXPANDED_PATTERN_SIZE = 100_000  # the compiler unrolls the minimum count of each repetition
_PATTERN_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|\{\s*(\d[\d\s]*+)(?:,[\d\s]*+)?\}|\S", re.DOTALL)
_HOMOGLYPHS = str.maketrans("‐‑‒–−‘’ʼ“”", "-----'''\"\"", "\u00ad\u200b\u2060\ufeff")
_SPACES = re.compile(r"\s{2,}|[^\S ]")
_SPACED_LETTER = regex.compile(r"(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}])\w")

# A decimal or thousands separator. A comma before 4 or more digits separates two numbers instead.
_SEPARATOR_AND_DIGITS = r"(?:\.\d|,\d{1,3}(?!\d))"
_NUMBER_START = rf"(?<!\d)(?<!\d(?={_SEPARATOR_AND_DIGITS}).)"
_NUMBER_END = rf"(?!\d|{_SEPARATOR_AND_DIGITS})"
_FRACTION_SUFFIX = re.compile(r"\d\.\d+$")


class MatcherError(Exception):
    """A matcher cannot be evaluated, for example because its regular expression timed out."""


def normalize_unicode(text: str) -> str:
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_HOMOGLYPHS)


def normalize_text(text: str) -> str:
    """Return `text` Unicode-normalized and case-folded, with each whitespace run collapsed to one space."""
    text = normalize_unicode(text).casefold()
    # The space is the only printable whitespace character. Most texts need no substitution, which is slow.
    return text if text.isprintable() and "  " not in text else _SPACES.sub(" ", text)


def contains_substring(text: str, substring: str) -> bool:
    """Return whether normalized `text` contains `substring`, other than as part of a longer number."""
    text, substring = normalize_text(text), normalize_text(substring)
    return substring in text and _search_literal(text, substring, *_build_number_boundaries(substring))


def _build_number_boundaries(literal: str) -> tuple[str, str]:
    """Return the patterns that must match before and after `literal` so that it does not split a number.

    Trailing decimal zeros keep a number equal.
    """
    zeros = "0*" if _FRACTION_SUFFIX.search(literal) else "(?:[.,]00?)?"
    return _NUMBER_START if literal[:1].isdecimal() else "", zeros + _NUMBER_END if literal[-1:].isdecimal() else ""


def _search_literal(text: str, literal: str, prefix: str, suffix: str) -> bool:
    """Return whether `literal` occurs in `text` between matches of the assertion `prefix` and the pattern `suffix`.

    A single pattern would have to be compiled for each literal, which costs more than scoring an attempt.
    """
    start = -1
    while (start := text.find(literal, start + 1)) >= 0:
        if compile_pattern(prefix).match(text, start) and compile_pattern(suffix).match(text, start + len(literal)):
            return True
    return False


def contains_phrase(text: str, phrase: str) -> bool:
    """Return whether `text` contains `phrase`, at word boundaries in scripts that separate words with spaces."""
    if not any(map(str.isalnum, phrase)):
        return phrase in text
    phrase, letter_pattern = normalize_text(phrase).strip(), _SPACED_LETTER.pattern
    lookbehind = f"(?<!{letter_pattern})" if _SPACED_LETTER.match(phrase) else ""
    lookahead = f"(?!{letter_pattern})" if _SPACED_LETTER.match(phrase[-1]) else ""
    prefix, suffix = _build_number_boundaries(phrase)
    return _search_literal(normalize_text(text), phrase, lookbehind + prefix, suffix + lookahead)


def _compute_expanded_size(pattern: str) -> int:
    """Return the number of atoms in `pattern` with its repetitions unrolled, counted up to the limit."""
    group_sizes, atom_size = [0], 0
    for token in _PATTERN_TOKEN.finditer(pattern):
        if token[0] == "(":
            group_sizes.append(0)
        elif token[1]:
            count = max(1, int("".join(token[1].split())[:12]))
            group_sizes[-1] += atom_size * (count - 1)
            atom_size *= count
        else:
            atom_size = group_sizes.pop() if token[0] == ")" and len(group_sizes) > 1 else 1
            group_sizes[-1] += atom_size
        if group_sizes[-1] > MAX_EXPANDED_PATTERN_SIZE:
            break
    return sum(group_sizes)


@lru_cache(maxsize=1024)
def compile_pattern(pattern: str) -> "regex.Pattern[str]":
    """Compile a user-written `pattern`. Raise MatcherError if it is invalid or too large."""
    if _compute_expanded_size(pattern) > MAX_EXPANDED_PATTERN_SIZE:
        raise MatcherError(
            f"pattern {pattern[:80]!r} expands past the limit of {MAX_EXPANDED_PATTERN_SIZE:,} elements; "
            "reduce its repetition counts"
        )
    try:
        return regex.compile(pattern)
    except (regex.error, RecursionError) as error:
        raise MatcherError(f"{pattern!r} is not a regular expression: {error}") from None


def matches_pattern(pattern: str, text: str) -> bool:
    search = compile_pattern(pattern).search
    try:
        return any(search(variant, timeout=REGEX_TIMEOUT_SECONDS) for variant in {text, normalize_unicode(text)})
    except TimeoutError:
        raise MatcherError(
            f"pattern {pattern!r} exceeded the timeout of {REGEX_TIMEOUT_SECONDS} s; simplify it"
        ) from None


def is_json(text: str | bytes) -> bool:
    try:
        orjson.loads(text)
    except orjson.JSONDecodeError:
        return False
    return True
