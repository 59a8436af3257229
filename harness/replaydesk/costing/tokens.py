"""Approximate token counting without a tokenizer. docs/validation.md gives the measured error."""

import re

# Byte-pair tokenizers pre-split text into words, numbers and punctuation, and rarely merge across the splits.
_TOKEN_PATTERN = re.compile(
    r"""
    [ _]?[A-Z]?[a-z]{1,9}             # a common word is one token with its space, and a long one is two
    | \ ?[A-Z]{1,3}(?![a-z])
    | \d{1,2}                         # some tokenizers group three digits, others one
    | \ ?[!-/:-@\[-`{-~]{1,3}\n*      # JSON's punctuation merges in short runs
    | \s+
    | .
    """,
    re.VERBOSE,
)
# Outside English, words are split into parts, so the count follows the number of letters.
_SCRIPT_TOKENS_PER_LETTER = {
    "\u0400-\u052f": 0.26,  # Cyrillic
    "\u0370-\u03ff": 0.38,  # Greek
    "\u0590-\u05ff": 0.5,  # Hebrew
    "\u0600-\u06ff": 0.36,  # Arabic
    "\u0900-\u0e7f": 0.42,  # Indic scripts and Thai
    "\u3040-\u30ff": 0.38,  # kana
    "\u3400-\u9fff": 0.66,  # Han
    "\uac00-\ud7af": 0.6,  # Hangul
}
_SCRIPT_PATTERNS = [(re.compile(f" ?([{letters}]+)"), rate) for letters, rate in _SCRIPT_TOKENS_PER_LETTER.items()]
_LATIN_WORD = re.compile(" ?([A-Za-zÀ-ÖØ-öø-ɏḀ-ỿ]+)")
_WESTERN_TOKENS_PER_LETTER, _OTHER_LATIN_TOKENS_PER_LETTER = 0.25, 0.32
_OTHER_LATIN_LETTER = re.compile("[åøæýĀ-őŔ-ɏḀ-ỿ]")  # Nordic, Slavic, Turkish and Vietnamese
_SEGMENT = re.compile(r'[^\n"]+[\n"]*|[\n"]+')  # a line, or a JSON string
_ENGLISH_MARKER = re.compile(r"\b(?:the|and|to|of|is|you|your|for|with|that|this|not|it|if|my|from|or|are|on)\b")
_FOREIGN_MARKER = re.compile(
    r"[ß-öø-ɏḀ-ỿ]|\b(?:der|das|und|ist|nicht|ich|sie|ein|eine|mit|den|zu|el|los|las|que|por|para|una?|del|de|la|le|les"
    r"|est|et|vous|il|di|che|non|um|uma|het|een|niet|van|yang|dan|tidak|och|att|nie)\b"
)


def count_tokens(text: str) -> int:
    """Return the approximate token count of `text`. Each line or JSON string may be in another language."""
    word_tokens, remaining_text = 0.0, []
    for segment in _SEGMENT.findall(text):
        for pattern, rate in _select_word_rates(segment):
            word_tokens += rate * sum(map(len, pattern.findall(segment)))
            segment = pattern.sub("\0", segment)
        remaining_text.append(segment)
    text = "".join(remaining_text)
    return round(word_tokens) + len(_TOKEN_PATTERN.findall(text)) - text.count("\0")


def _select_word_rates(segment: str) -> list[tuple[re.Pattern[str], float]]:
    """Return a pattern and its tokens per letter for each kind of non-English word that `segment` may have."""
    rates = [] if segment.isascii() else _SCRIPT_PATTERNS
    lowered = segment.lower()
    foreign_count = len(_FOREIGN_MARKER.findall(lowered))
    if not foreign_count or foreign_count <= len(_ENGLISH_MARKER.findall(lowered)):
        return rates
    is_western = not _OTHER_LATIN_LETTER.search(lowered)
    return [*rates, (_LATIN_WORD, _WESTERN_TOKENS_PER_LETTER if is_western else _OTHER_LATIN_TOKENS_PER_LETTER)]
