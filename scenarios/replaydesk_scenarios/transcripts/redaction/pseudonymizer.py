"""Replace the personal data in every field of a ticket with pseudonyms that are consistent within the ticket."""

import re
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from datetime import datetime
from functools import cache, lru_cache
from typing import Any

from pydantic import BaseModel

from replaydesk_common.json_values import to_text
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.redaction import patterns
from replaydesk_scenarios.transcripts.redaction.allowlist import parse_allowlist
from replaydesk_scenarios.transcripts.redaction.characters import to_search_text
from replaydesk_scenarios.transcripts.redaction.detection import detect_values
from replaydesk_scenarios.transcripts.redaction.fields import classify_field
from replaydesk_scenarios.transcripts.redaction.names import TextContext
from replaydesk_scenarios.transcripts.redaction.pii_index import PiiIndex
from replaydesk_scenarios.transcripts.redaction.pseudonyms import PseudonymTable
from replaydesk_scenarios.transcripts.redaction.settings import RedactionSettings
from replaydesk_scenarios.transcripts.redaction.span_finder import TOKEN_SEPARATOR, SpanFinder, normalize_text
from replaydesk_scenarios.transcripts.ticket import Person, Ticket

# Every attribute of a record is redacted except these, which name tools, models and prices.
_EXEMPT_ATTRIBUTES = {
    *("tool", "acts_as", "actions", "recorded_fields", "missing_part"),
    *("model", "served_model", "provider", "service_tier", "usage"),
}
_TEAM_ATTRIBUTES = ("policy", "tools")
# Redact in chronological order, so that a pseudonym's index reveals nothing about later events.
_FIRST_ATTRIBUTES = (*_TEAM_ATTRIBUTES, "requester", "subject", "events")
_EXPIRY_PART_FIELD = re.compile(r"(?:card_?)?exp(?:iry|iration)?_?(?:month|year)", re.IGNORECASE)
_SCALAR_TYPES = (datetime, int, float)
_DEFAULT_SETTINGS = RedactionSettings()


def redact_ticket(
    ticket: Ticket, raw_data: Any, allowlist_text: str = "", settings: RedactionSettings = _DEFAULT_SETTINGS
) -> Counter[str]:
    """Redact `ticket` in place, and return the number of distinct replaced values by kind.

    The fields of `raw_data`, the unparsed export, identify names and addresses.
    """
    team_texts = [allowlist_text, ticket.policy, to_text(ticket.tools) if ticket.tools else "", *settings.allow]
    index = PiiIndex(parse_allowlist("\n".join(team_texts)))
    index.index_fields([raw_data, ticket.labels])
    index.index_fields(ticket.world, index_ids=True)
    people = {ticket.requester}
    for event in ticket.events:
        people.update((event.author, event.changes.get("assignee")))
        for call in event.calls:
            index.index_fields(call.args, index_ids=True)
            index.index_fields(call.result, call.tool, index_ids=True)
    index.index_people(filter(None, people))
    messages = [ticket.subject, *(event.text or event.private_text for event in ticket.events)]
    index.orders |= patterns.find_order_numbers(messages) | index.allowlist.orders
    finder = SpanFinder(index, settings)
    finder.index_messages(
        [*index.allowlist.customer_details, *(person.email for person in people if person), *messages]
    )

    pseudonymizer = _Pseudonymizer(index, finder)
    labels, category = ticket.labels, ticket.category
    pseudonymizer.redact_record(ticket)
    # Reports group tickets by these values, so a pseudonym, which is unique only within a ticket, would merge groups.
    ticket.labels = {name: _hash_if_changed(value, ticket.labels.get(name)) for name, value in labels.items()}
    ticket.category = _hash_if_changed(category, ticket.category)
    counts = pseudonymizer.table.count_values()
    if _has_personal_id(ticket, index, finder):
        ticket.id = compute_digest(ticket.id)[:12]
        counts["ticket_id"] += 1
    return counts


def _hash_if_changed(value: str, redacted_value: str | None) -> str:
    return value if value == redacted_value else compute_digest(value)[:12]


def _has_personal_id(ticket: Ticket, index: PiiIndex, finder: SpanFinder) -> bool:
    identifier = ticket.id
    if any(finder.iter_custom_spans(identifier)):
        return True
    if identifier.isdecimal() and not ticket.model:  # numeric helpdesk ids often parse as valid phone numbers
        return patterns.compute_phone_key(identifier) in index.phones - {""}
    detection = detect_values(normalize_text(identifier))
    return (
        "@" in detection.search_text
        or any(patterns.iter_pii_matches(TOKEN_SEPARATOR.sub("|", detection.search_text), index.phones))
        or bool(detection.values or index.names.find_names(detection, list(index.names.owners), "allowlist"))
        or any(len(name.words) > 1 for name in detection.names)
        or detection.match_text in index.phrases
    )


@cache
def _list_attributes(record_type: Any) -> list[str]:
    """Return the names of the redacted attributes of `record_type`, a dataclass or pydantic model, in order."""
    names = [field.name for field in fields(record_type)] if is_dataclass(record_type) else [*record_type.model_fields]
    exempt_names = _EXEMPT_ATTRIBUTES | ({"id"} if record_type is Ticket else set())
    ordered_names = dict.fromkeys(name for name in (*_FIRST_ATTRIBUTES, *names) if name in names)
    return [name for name in ordered_names if name not in exempt_names]


@lru_cache(maxsize=4_096)
def _is_field_name(key: object) -> bool:
    """Return False if `key` may be personal data, such as an email."""
    return not isinstance(key, str) or bool(re.fullmatch(r"[a-z][A-Za-z_]*", key))


class _Pseudonymizer:
    def __init__(self, index: PiiIndex, finder: SpanFinder) -> None:
        self._index, self._finder = index, finder
        self.table = PseudonymTable({contact.rpartition("@")[2] for contact in index.allowed_contacts})
        self._results: dict[tuple[str, str, TextContext], str] = {}  # by text, field name and context
        self._people: dict[Person, Person] = {}

    def redact_record(self, record: Any) -> Any:
        """Redact the dataclass or pydantic model `record`, in place if it is a mutable dataclass, and return it."""
        changes = {}
        for name in _list_attributes(record.__class__):
            if (value := getattr(record, name)) and not isinstance(value, _SCALAR_TYPES):
                new_value = self._redact_value(value, "", "allowlist" if name in _TEAM_ATTRIBUTES else "message")
                if new_value is not value:
                    changes[name] = new_value
        if not changes:
            return record
        if not is_dataclass(type(record)):
            return record.model_copy(update=changes)
        if record.__dataclass_params__.frozen:
            return replace(record, **changes)
        for name, value in changes.items():
            setattr(record, name, value)
        return record

    def _redact_value(self, data: Any, key: str, context: TextContext) -> Any:
        if isinstance(data, str):
            if (result := self._results.get(cache_key := (data, key, context))) is None:
                result = self._redact_field(data, key, context) if key else self._redact_text(data, context)
                self._results[cache_key] = result
            return result
        if isinstance(data, dict):
            return {
                child_key if _is_field_name(child_key) else self._redact_text(child_key, context): self._redact_value(
                    value, str(child_key), context
                )
                for child_key, value in data.items()
            }
        if isinstance(data, list):
            return [self._redact_value(element, key, context) for element in data]
        if isinstance(data, int | float):  # a data frame serializes an integer column with gaps as floats
            is_integer = not isinstance(data, bool) and data % 1 == 0
            number = self._redact_integer(int(data), key) if key and is_integer else data
            return data if number == data else number
        if isinstance(data, Person):
            return self._people.get(data) or self._people.setdefault(data, self._redact_person(data))
        if isinstance(data, tuple | set | frozenset):
            elements = [self._redact_value(element, key, context) for element in data]
            return getattr(data, "_make", type(data))(elements)
        if hasattr(data, "__dataclass_fields__") or isinstance(data, BaseModel):
            return self.redact_record(data)
        return data

    def _redact_person(self, person: Person) -> Person:
        name = person.name if person.role == "bot" else self._redact_name_field(person.name)
        is_staff_id = person.role != "customer" and (person.id.isdecimal() or person.id == person.name == name)
        identifier = person.id if is_staff_id else self._redact_text(person.id)
        return replace(person, id=identifier, name=name, email=self._redact_text(person.email))

    def _redact_name_field(self, name: str) -> str:
        return self._redact_text(name.title() if name.islower() and "@" not in name else name)

    def _redact_integer(self, number: int, key: str) -> int | str:
        kind, text = classify_field(key), str(number)
        if (
            kind in ("phone", "card", "secret", "postcode")
            or self._is_card(text, kind)
            or any(self._finder.iter_custom_spans(text))
        ):
            text = self._redact_field(text, key, "message")
            return int(text) if text.removeprefix("-").isdecimal() else text
        return number

    def _is_card(self, text: str, kind: str | None) -> bool:
        if not (12 <= len(text) <= 19 and text.isdecimal()):
            return False
        return kind == "card" or (patterns.is_card(text) and text not in self._index.orders)

    def _redact_field(self, text: str, key: str, context: TextContext) -> str:
        kind = classify_field(key)
        if kind == "phone" and (phone := patterns.compute_phone_key(to_search_text(text))):
            return text if phone in self._index.allowed_contacts else self.table.replace_value("phone", phone)
        if kind == "card" and self._is_card(digits := re.sub("[ -]", "", to_search_text(text)), kind):
            return self.table.replace_value("card", digits)
        if kind == "secret" and context == "message":
            if _EXPIRY_PART_FIELD.fullmatch(key) and text.isdecimal():
                return self.table.replace_value("card_expiry", text, text)
            self._index.index_secret_field(key, text)
        elif kind == "name" and context == "message":
            username = text.lower()
            if "user" in key.lower() and any(email.startswith(f"{username}@") for email in self._index.emails):
                return self.table.replace_value("username", username)
            return self._redact_name_field(text)
        elif kind == "term":
            context = "allowlist"
        elif key in ("status", "priority", "type") and text.isalpha():
            return text
        is_file_name = kind == "file" or (key == "name" and re.search(r"\.[A-Za-z\d]{2,4}$", text))
        return self._redact_text(text, "file" if is_file_name else context)

    def _redact_text(self, text: str, context: TextContext = "message") -> str:
        if not text or not (spans := self._finder.find_spans(normalized_text := normalize_text(text), context)):
            return text
        pieces, offset = list[str](), 0
        for start, end, kind, key in spans:
            pieces += normalized_text[offset:start], self.table.replace_value(kind, key, normalized_text[start:end])
            offset = end
        return "".join([*pieces, normalized_text[offset:]])
