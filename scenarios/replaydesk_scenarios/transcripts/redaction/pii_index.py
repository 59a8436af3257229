"""Index the personal values that a ticket's fields and messages reveal, so that every repetition is replaced."""

import re
from collections.abc import Hashable, Iterable
from typing import Any

from replaydesk_common.json_values import to_list
from replaydesk_scenarios.transcripts.redaction import patterns, vocabulary
from replaydesk_scenarios.transcripts.redaction.allowlist import Allowlist
from replaydesk_scenarios.transcripts.redaction.characters import fold_text, to_search_text
from replaydesk_scenarios.transcripts.redaction.fields import classify_fields, is_company_field
from replaydesk_scenarios.transcripts.redaction.labelled_values import iter_field_values
from replaydesk_scenarios.transcripts.redaction.lexicon import WordFlag, get_word_flags
from replaydesk_scenarios.transcripts.redaction.name_detection import DetectedName
from replaydesk_scenarios.transcripts.redaction.names import WORD, NameIndex, is_probable_name, split_name
from replaydesk_scenarios.transcripts.redaction.streets import (
    classify_address_part,
    compute_postcode_key,
    compute_street_key,
)
from replaydesk_scenarios.transcripts.ticket import Person

_COMPANY_KINDS = {"name", "possible_name", "phone", "email", "street", "destination", "postcode"}


class PiiIndex:
    def __init__(self, allowlist: Allowlist) -> None:
        self.names = NameIndex(allowlist.terms)
        self.phrases: dict[str, tuple[str, str]] = {}  # the kind and key of each other value, by its folded text
        self.phones: set[str] = set()
        self.orders: set[str] = set()  # the digits of order numbers and other non-personal identifiers
        self.emails: set[str] = set()
        self.allowed_contacts = set(allowlist.contacts)
        self.team_domains: set[str] = set()  # the email domains of staff and bots
        self.allowlist = allowlist
        self._secret_fields: set[tuple[str, str]] = set()  # the keys and values that are already indexed
        self._term_words: set[str] = set()  # the words of product, place and bot names

    def index_fields(self, data: Any, parent_key: str = "", index_ids: bool = False) -> None:
        """Recursively index the personal data in `data`, the value of `parent_key`.

        `index_ids` treats every `*_id` value as a non-personal identifier. It must be False for helpdesk fields,
        where an author id may be a phone number.
        """
        if isinstance(data, list):
            for item in data:
                self.index_fields(item, parent_key, index_ids)
        elif isinstance(data, dict):
            for key, value in data.items():
                if type(value) is dict or type(value) is list:
                    self.index_fields(value, key, index_ids)
            for key, kind in classify_fields(tuple(data), parent_key):
                if not (value := data[key]) or (kind == "id" and not index_ids):
                    continue
                for element in to_list(value):
                    if not isinstance(element, str | int):
                        continue
                    if kind == "secret":
                        self.index_secret_field(key, str(element), " ".join([parent_key, *data]))
                    else:
                        is_company = (
                            kind in _COMPANY_KINDS
                            and self.allowlist.text != ""
                            and is_company_field(kind, f"{parent_key} {key}".lower(), data)
                        )
                        self._index_value(kind, str(element), id(data) if element is value else element, is_company)

    def index_secret_field(self, key: str, value: str, context: str = "") -> None:
        if (key, value) not in self._secret_fields:
            self._secret_fields.add((key, value))
            for text, span in iter_field_values(key, to_search_text(value), context):
                self.index_phrase(text, span.kind, span.key)

    def index_people(self, people: Iterable[Person]) -> None:
        """Index the names of `people`. Bot names are removed: they use the same fields but are not personal data."""
        for person in sorted(people, key=lambda person: person.role != "bot"):
            if person.email and person.role != "customer":
                self.team_domains.add(person.email.lower().rpartition("@")[2])
            if person.role == "bot":
                self.names.remove_name(person.name)
                self._term_words |= split_name(person.name)
                self.allowed_contacts |= self.allowlist.contacts & {person.email.lower()}
                continue
            self._index_value("name", person.name, person)
            if self.allowed_contacts:
                self.allowed_contacts -= {key for *_, key in patterns.iter_pii_matches(f"{person.email}, {person.id}")}

    def index_phrase(self, text: str, kind: str, key: str) -> None:
        if len(phrase := fold_text(text)) > 2:
            self.phrases.setdefault(phrase, (kind, key))

    def index_email(self, email: str) -> None:
        """Index the username and the domain of `email`, and the names in the username."""
        if email in self.emails:
            return
        self.emails.add(email)
        username, _, domain = email.rpartition("@")
        if domain not in self.team_domains and domain not in self.allowlist.text:
            self.index_phrase(domain, "domain", domain)
        flags = {word: get_word_flags(word) for word in split_name(username) - vocabulary.BUSINESS_WORDS}
        words = [word for word in flags if len(word) > 2 and not self._is_term(word) and word not in domain]
        has_given_name = any(flags[word] & WordFlag.GIVEN for word in words)
        for word in words:
            if flags[word] & (WordFlag.GIVEN | WordFlag.SURNAME) or (has_given_name and not flags[word]):
                self.names.add_name(word, email, is_inferred=True)
        is_word = username.isalpha() and (not words or flags[words[0]])
        is_ordinary = not re.search(r"\d", username) and all(flag & WordFlag.COMMON for flag in flags.values())
        if len(username) > 3 and not is_word and not is_ordinary:
            self.index_phrase(username, "username", username)

    def index_detected_name(self, name: DetectedName) -> bool:
        """Index `name` and return True, unless it is a term of the team, a product or a bot."""
        words = [word for _, _, word in name.words]
        if all(map(self.names.owners.__contains__, words)) and self._term_words.isdisjoint(words):
            return len(words) > 1 or words[0] not in self.allowlist.words
        text = " ".join(words)
        if len(words) > 1:
            is_team_term = self.allowlist.words.issuperset(words) and text in self.allowlist.text
        else:
            is_team_term = text in self.allowlist.words and not name.is_introduced
        if is_team_term or self._term_words.issuperset(words) or self.names.is_concatenation(text):
            return False
        self.names.add_name(text, text, is_inferred=True)
        return True

    def _is_term(self, word: str) -> bool:
        return word in self._term_words or word in self.allowlist.words

    def _index_value(self, kind: str, value: str, owner: Hashable, is_company: bool = False) -> None:
        """Index `value` as `kind`. With `is_company`, a value that occurs in the allowlist is not personal."""
        if kind in ("order", "id"):
            if kind == "order" or value.replace("-", "").isdecimal():
                self.orders.add(patterns.extract_digits(value))
        elif kind == "term":
            self._term_words |= split_name(value)
        elif kind == "phone":
            self.phones.add(key := patterns.compute_phone_key(to_search_text(value)))
            if not is_company:
                self.allowed_contacts.discard(key)
        elif "@" in value[1:] and " " not in value:
            if not is_company:
                self.allowed_contacts.discard(value.lower())
        elif is_company and fold_text(value.split(",")[0]) in self.allowlist.text:
            return
        elif kind == "postcode":
            self.index_phrase(value, kind, compute_postcode_key(value))
        elif kind == "username":
            self.index_phrase(username := value.lower().removeprefix("@"), "username", username)
        elif kind == "name" or (kind == "possible_name" and is_probable_name(value)):
            self.names.add_name(value, owner)
        elif kind in ("street", "destination"):
            first_part, *other_parts = re.split(r"[,\n]", value)
            if kind == "destination" and " " in first_part and is_probable_name(first_part):
                self._index_value("name", first_part, owner)
                streets = other_parts[:1]
            else:
                streets = [value, first_part]
            for street in streets + [part for part in other_parts if part.strip()[:1].isdecimal()]:
                if len(street) > 4 and WORD.search(street):
                    key = compute_street_key(street)
                    self.index_phrase(street, classify_address_part(key), key)
