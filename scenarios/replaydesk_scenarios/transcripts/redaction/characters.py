"""Character classes and normalization that let one pattern match a value in any script and width."""

import re
from collections.abc import Iterator
from unicodedata import category, normalize

# Thai, Lao, Myanmar, Khmer, kana, Han and Hangul: scripts in which a value can touch the adjacent word.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uff66-\uff9f"
UNSPACED_CHARACTER = re.compile(f"[{UNSPACED}]")
DIACRITIC_TABLE = {code: normalize("NFD", chr(code))[0] for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))}

_ZERO_DIGITS = (0x660, 0x6F0, 0x966, 0x9E6, 0xE50)  # Arabic-Indic, Persian, Devanagari, Bengali and Thai
_ASCII_TABLE = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **{zero + digit: str(digit) for zero in _ZERO_DIGITS for digit in range(10)},
    **dict.fromkeys([*range(0x2010, 0x2014), 0x2015, 0x2212], "-"),
    **dict.fromkeys([0xA0, *range(0x2000, 0x200C), 0x202F, 0x2060, 0x3000], " "),
    0x2019: "'",
}
_DASH_BETWEEN_DIGITS = re.compile(r"(?<=\d)[ー—ｰ](?=\d)")


def to_search_text(text: str) -> str:
    """Return `text` with variant forms of ASCII characters replaced. Every offset is unchanged."""
    return text if text.isascii() else _DASH_BETWEEN_DIGITS.sub("-", text.translate(_ASCII_TABLE))


def fold_text(text: str) -> str:
    """Return `text` in lowercase, without diacritics and with whitespace collapsed, so that `José` matches `jose`."""
    if not text.isascii():
        text = to_search_text(normalize("NFC", text)).translate(DIACRITIC_TABLE)
    return " ".join(text.lower().split())


def to_match_text(search_text: str) -> str:
    """Return `search_text` in lowercase and without diacritics. Every offset is unchanged."""
    return (search_text if search_text.isascii() else search_text.translate(DIACRITIC_TABLE)).lower()


def is_word_character(character: str) -> bool:
    """Return whether `character` is a letter or a mark of a script that separates words with spaces."""
    if character.isascii():
        return character.isalpha()
    return category(character)[0] in "LM" and not UNSPACED_CHARACTER.match(character)


def iter_offsets(text: str, substring: str) -> Iterator[int]:
    offset = text.find(substring)
    while offset >= 0:
        yield offset
        offset = text.find(substring, offset + len(substring))
