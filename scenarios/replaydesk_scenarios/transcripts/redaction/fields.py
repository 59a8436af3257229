"""Classify a field of an export or a tool call by its name."""

import re
from functools import lru_cache

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.redaction.labelled_values import find_field_label

_CUSTOMERS = (
    "customer|contact|requester|sender|receiver|passenger|recipient|buyer|guest|travell?er|(card|account)holder"
)
_PEOPLE = f"{_CUSTOMERS}|author|user|assignee|agent|admin|owner"
_DESTINATIONS = "shipto|billto|deliverto"
_NAME_PARTS = "first|last|full|given|family|middle|sur|available|actor|holder|billing|shipping"
_PERSON_PARENT_KEY = re.compile(
    rf"({_PEOPLE}|{_DESTINATIONS}|profile|cc|createdby|assignedto|address(es)?|^(to|from|shipping|billing))s?$"
)
_THING_PARENT_KEY = re.compile("product|item|variant|plan")
_FIELDS = {
    "name": re.compile(rf"({_NAME_PARTS}|{_PEOPLE}|{_DESTINATIONS})names?|nameoncard"),
    "possible_name": re.compile(rf"({_CUSTOMERS})s?"),
    "destination": re.compile(_DESTINATIONS),
    "order": re.compile(r"(order|invoice|tracking|reservation|booking|subscription)(id|number|no)?s?"),
    "phone": re.compile(r".*(phone|mobile|^tel)(number)?s?|(wa|whatsapp|caller)id"),
    "email": re.compile(r".*email(address(es)?|s)?"),
    "card": re.compile(r"(credit|debit)?(card|cc)(number|num|no)?|pan"),
    "street": re.compile(r"(?!ipaddress).*(street\d?|address(es|lines?)?\d?|^line\d)"),
    "postcode": re.compile(r"(billing|shipping)?(zip|zipcode|postcode|postalcode)"),
    "username": re.compile(r"login|handle|screenname"),
    "term": re.compile(r"(product|item|variant|plan|model|brand|tool|span)(name|title)?s?|city|state|country|origin"),
    "file": re.compile(r"(file|attachment)(name|path)?s?"),
}
_ID_FIELD = re.compile(r"(^|_)(?i:ids?)$|[a-z]I[dD]s?$")
_CONTACT_FIELDS = {"email", "email_address", "phone", "phone_number", "mobile", "address"}
_COMPANY_FIELD = re.compile(r"store|shop(?!per)|company|brand|merchant|warehouse|return|support")
_PERSONAL_FIELD = re.compile(f"{_PEOPLE}|order|caller")


def is_company_field(kind: str, path: str, record: Json) -> bool:
    """Return whether the field at `path` may describe the company instead of a person.

    This holds for store records, and for an email or phone with no associated person, such as a forwarding address.
    """
    if _COMPANY_FIELD.search(path):
        return True
    if kind not in ("email", "phone") or _PERSONAL_FIELD.search(path):
        return False
    return all(classify_field(key, "", True) != "name" for key in record)


@lru_cache(maxsize=4096)
def classify_field(key: str, parent_key: str = "", has_contact_sibling: bool = False) -> str | None:
    """Return the kind of data in the field `key` of the object at `parent_key`, or None if it is not recognized."""
    field, parent_key = (re.sub(r"[\W_]", "", name.lower()) for name in (key, parent_key))
    if field == "title" and _THING_PARENT_KEY.search(parent_key):
        return "term"
    if field in ("name", "displayname"):
        if has_contact_sibling or _PERSON_PARENT_KEY.search(parent_key):
            return "name"
        return "term" if _THING_PARENT_KEY.search(parent_key) else None
    if field in ("first", "last") and _PERSON_PARENT_KEY.search(parent_key):
        return "name"
    if parent_key == "orders" and field == "id":
        return "order"
    kind = next((kind for kind, pattern in _FIELDS.items() if pattern.fullmatch(field)), None)
    return kind or ("secret" if find_field_label(key) else "id" if _ID_FIELD.search(key) else None)


@lru_cache(maxsize=4096)
def classify_fields(keys: tuple[str, ...], parent_key: str) -> tuple[tuple[str, str], ...]:
    """Return (key, kind) for each recognized field of an object that has `keys` and is at `parent_key`."""
    has_contact_sibling = not _CONTACT_FIELDS.isdisjoint(keys)
    return tuple((key, kind) for key in keys if (kind := classify_field(key, parent_key, has_contact_sibling)))
