"""Keyword ranking for `search_tags`, which matches word prefixes."""

import re
from collections import defaultdict
from functools import lru_cache

STEM_LENGTH = 5


def rank_by_keywords(query: str, texts: dict[str, str]) -> list[str]:
    """Return the keys of `texts` that share a stem with `query`, ranked by summed inverse document frequency."""
    return list(_rank_names(query, tuple(texts.items())))


@lru_cache(maxsize=256)
def _rank_names(query: str, texts: tuple[tuple[str, str], ...]) -> list[str]:
    index, scores = _build_index(texts), {name: 0.0 for name, _ in texts}
    for stem in sorted(_extract_stems(query)):
        for name in index.get(stem, ()):
            scores[name] += 1 / len(index[stem])
    return sorted((name for name in scores if scores[name]), key=lambda name: -scores[name])


@lru_cache(maxsize=32)
def _build_index(texts: tuple[tuple[str, str], ...]) -> dict[str, set[str]]:
    """Return an inverted index from each stem prefix to the names of the `texts` that contain it."""
    index = defaultdict(set)
    for name, text in texts:
        for stem in _extract_stems(f"{name} {text}"):
            for length in range(1, len(stem) + 1):
                index[stem[:length]].add(name)
    return index


def _extract_stems(text: str) -> set[str]:
    return {word.removesuffix("s")[:STEM_LENGTH] for word in re.findall(r"[^\W_]{2,}", text.casefold())}
