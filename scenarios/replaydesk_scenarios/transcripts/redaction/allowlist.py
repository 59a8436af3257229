"""The terms and contact details that belong to the team, and so are not personal data."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from replaydesk_scenarios.transcripts.redaction import patterns
from replaydesk_scenarios.transcripts.redaction.characters import fold_text, to_search_text
from replaydesk_scenarios.transcripts.redaction.names import WORD
from replaydesk_scenarios.transcripts.redaction.streets import compute_street_key

# These match in a prompt template that was rendered for one customer.
_CUSTOMER_CONTACT_PREFIX = re.compile(
    r"\b(customer|user|caller|client)('s)?[ _]?(e-?mail|phone|mobile)?[ _]?(address|number)?\W{0,2}(is|:|=)\W{0,3}$",
    re.IGNORECASE,
)
_CUSTOMER_DETAIL = re.compile(
    r"\b(?:(?:customer|user|caller|client)(?:'s)?[ _]?(?:name|address|(?=:))\W{0,2}(?:is|:|=)"
    r"|you are (?:talking|speaking|chatting) (?:to|with))([^\n]{1,80})",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Allowlist:
    """The contents of the team's policy, tools and checks."""

    text: str
    street_text: str  # `text` in the form of `compute_street_key`
    contacts: frozenset[str]  # the normalized keys of email addresses and phone numbers
    orders: frozenset[str]  # the digits of order numbers
    words: frozenset[str]
    terms: frozenset[str]  # the `terms` argument of `NameIndex`
    customer_details: tuple[str, ...]  # the passages that describe the customer; `text` excludes them


@lru_cache(maxsize=64)
def parse_allowlist(text: str) -> Allowlist:
    text = to_search_text(text)
    orders = frozenset(patterns.find_order_numbers([text]))
    contacts = frozenset(
        key
        for start, _, kind, key in patterns.iter_pii_matches(text, (), orders)
        if kind in ("email", "phone") and not _CUSTOMER_CONTACT_PREFIX.search(text[max(0, start - 40) : start])
    )
    customer_details = tuple(match[1] for match in _CUSTOMER_DETAIL.finditer(text))
    text = _CUSTOMER_DETAIL.sub(" ", text)
    words = [word for token in text.split() if "@" not in token for word in WORD.findall(token)]
    terms = frozenset(
        fold_text(term)
        for word, next_word in pairwise([*words, ""])
        if word.islower()
        for term in (word, f"{word} {next_word}")
    )
    street_text = f" {compute_street_key(text)} "
    return Allowlist(
        fold_text(text), street_text, contacts, orders, frozenset(map(fold_text, words)), terms, customer_details
    )
