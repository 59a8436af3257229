"""Generate pseudonyms that keep the shape of a value, and are equal exactly when the values are equal."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from itertools import count

from replaydesk_scenarios.transcripts.redaction.characters import fold_text, to_search_text
from replaydesk_scenarios.transcripts.redaction.vocabulary import MONTH_NAMES, MONTH_NUMBERS

CUSTOM_PREFIX = "custom:"  # precedes the name of a team's own pattern in a kind
PSEUDONYM_NAMES = (
    "Alda Bren Caro Davi Edda Faro Gael Hale Ines Joss Kiri Lior Mael Noor Orin Pell Quin Rhea Sora Teo".split()  # noqa: SIM905
)
# Each factory takes the 0-based index of the value among those of its kind, and the value's key.
_FACTORIES: dict[str, Callable[[int, str], str]] = {
    "name": lambda index, _: PSEUDONYM_NAMES[index % len(PSEUDONYM_NAMES)] + "x" * (index // len(PSEUDONYM_NAMES)),
    "street": lambda index, _: f"{index + 1} Stand-in Street",
    "unit": lambda index, _: f"Unit {index + 1}",
    "username": lambda index, _: f"person{index + 1}",
    "domain": lambda index, _: f"domain{index + 1}.example" if index else "example.com",
    "phone": lambda index, _: f"+1 202-555-{100 + index:04}",
    "card": lambda index, digits: f"0000 0000 {index + 1:04} {digits[-4:]}",  # keeps "ending 4471" consistent
    "ip": lambda index, address: f"2001:db8::{index + 1:x}" if ":" in address else f"192.0.2.{index + 1}",
    "security_code": lambda index, code: f"{901 + index:0{len(code)}}",
    "password": lambda index, key: f"{9001 + index:0{len(key)}}" if key.isdecimal() else f"Xq7!vLm{index + 1}z",
    "token": lambda index, key: f"{_get_token_prefix(key)}x0x0x0x0x0x0{index + 1:04}",
    "iban": lambda index, key: _build_iban(index, key),
    "small_date_number": lambda index, _: str(index % 12 + 1),
    "large_date_number": lambda index, _: str(index % 16 + 13),
    "birth_year": lambda index, _: str(1970 + index % 30),
    "expiry_year": lambda index, _: str(2040 + index % 50),
}
_DATE_PART = re.compile(r"(\d+)(st|nd|rd|th)?|[^\W\d_]{3,}")


class PseudonymTable:
    """The pseudonyms of one ticket. They are numbered in order of first use, and so reveal nothing of the values."""

    def __init__(self, allowed_domains: Collection[str]) -> None:
        self._allowed_domains = allowed_domains
        self._pseudonyms: dict[str, dict[str, str]] = defaultdict(dict)
        self._next_indices: dict[str, int] = {}
        self._replaced_values: set[tuple[str, str]] = set()

    def count_values(self) -> Counter[str]:
        """Return the number of distinct values that were replaced, by kind."""
        return Counter([kind.removeprefix(CUSTOM_PREFIX) for kind, _ in sorted(self._replaced_values)])

    def replace_value(self, kind: str, key: str, value: str = "") -> str:
        """Return the pseudonym for the `key` of `kind`, formatted like `value` if the kind has several formats."""
        self._replaced_values.add((kind, key))
        if kind in _FACTORIES:
            return self._pseudonyms[kind].get(key) or self._get_pseudonym(kind, key)
        if kind == "email":
            username, _, domain = key.rpartition("@")
            domain = domain if domain in self._allowed_domains else self._get_pseudonym("domain", domain)
            return f"{self._get_pseudonym('username', username)}@{domain}"
        value = to_search_text(value)
        if kind in ("birth_date", "card_expiry"):
            return self._replace_date(value, "birth_year" if kind == "birth_date" else "expiry_year")
        return _fill_shape(value, self._get_pseudonym(kind, key))

    def _get_pseudonym(self, kind: str, key: str) -> str:
        pseudonyms = self._pseudonyms[kind]
        if key not in pseudonyms:
            for index in count(self._next_indices.get(kind, 0)):
                pseudonyms[key] = _FACTORIES[kind](index, key) if kind in _FACTORIES else str(index + 1)
                if pseudonyms[key].lower() != key or kind == "domain":
                    self._next_indices[kind] = index + 1
                    break
        return pseudonyms[key]

    def _replace_date(self, value: str, year_kind: str) -> str:
        """Replace each number of the date `value` separately, so that equal dates stay equal in any format."""
        has_full_year = re.search(r"\d{4}", value)

        def replace_part(match: re.Match[str]) -> str:
            if not (digits := match[1]):
                month = MONTH_NUMBERS.get(fold_text(match[0]))
                if not month:
                    return match[0]
                return MONTH_NAMES[int(self._get_pseudonym("small_date_number", str(month))) - 1]
            is_short_year = not has_full_year and match.end() == len(value) and (match.start() or int(digits) > 12)
            if len(digits) == 4 or is_short_year:
                return self._get_pseudonym(year_kind, digits[-2:])[-len(digits) :]
            kind = "small_date_number" if int(digits) <= 12 else "large_date_number"
            return self._get_pseudonym(kind, str(int(digits))).zfill(len(digits))

        return _DATE_PART.sub(replace_part, value)


def _fill_shape(value: str, number: str) -> str:
    """Return `value` with X for each letter, and with `number`, padded with zeros, in place of its digits."""
    digits = list(number.zfill(sum(map(str.isdecimal, value))))
    characters = [
        digits.pop(0) if character.isdecimal() else "X" if character.isalpha() else character for character in value
    ]
    return "".join(characters + digits)


def _get_token_prefix(token: str) -> str:
    match = re.match(r"(?:[sr]k|gh[pousr]|xox[abprs]|shpat|whsec)[_-](?:live_|test_)?|AKIA|eyJ", token)
    return match[0] if match else ""


def _build_iban(index: int, key: str) -> str:
    """Return an IBAN with a valid checksum, and the country, length and last four characters of `key`."""
    from stdnum import iban

    account = _fill_shape(key[4:-4], str(index + 1)) + key[-4:]
    return f"{key[:2]}{iban.calc_check_digits(f'{key[:2]}00{account}')}{account}"
