"""Look up words in the bundled list of names, places and common words. `scripts/build_lexicon.py` generates it."""

import gzip
from bisect import bisect_left
from functools import cache, lru_cache
from pathlib import Path

LEXICON_PATH = Path(__file__).with_name("lexicon.tsv.gz")


class WordFlag:
    """Bit flags. They are plain integers because `enum.IntFlag` operators are slow in a per-word loop."""

    GIVEN = 1
    SURNAME = 2
    FREQUENT_GIVEN = 4
    FREQUENT_SURNAME = 8
    COMMON = 16  # an ordinary word in one of eight languages
    PLACE = 32  # a country, a US state or a large city
    PROPER = 64  # any other proper noun or adjective, such as "Christmas" or "Swedish"


@cache
def _load_lines() -> list[bytes]:
    return gzip.decompress(LEXICON_PATH.read_bytes()).split(b"\n")


@lru_cache(maxsize=32_768)
def get_word_flags(folded_word: str) -> int:
    """Return the `WordFlag` bits of `folded_word`, or 0 if it is unknown."""
    lines, prefix = _load_lines(), f"{folded_word}\t".encode(errors="replace")
    index = bisect_left(lines, prefix)
    return int(lines[index][len(prefix) :]) if index < len(lines) and lines[index].startswith(prefix) else 0
