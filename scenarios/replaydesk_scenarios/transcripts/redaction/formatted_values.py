"""Detect API keys, tokens in links, IBANs and national identity numbers by their format alone."""

import re
from collections.abc import Iterator
from importlib import import_module

from replaydesk_scenarios.transcripts.redaction.labelled_values import END, EXPIRY, START, compute_value_key
from replaydesk_scenarios.transcripts.redaction.spans import Span

_CARD_DETAILS = re.compile(
    rf"[\s,;|/]{{1,3}}(?:(?:exp\w*\W{{0,3}})?(?P<card_expiry>{EXPIRY})(?:[\s,;|/]{{1,3}}(?P<security_code>\d{{3,4}}))?"
    rf"|(?P<code_only>\d{{3,4}})(?=$|[\n,.])){END}",
    re.IGNORECASE,
)
# The python-stdnum module that validates each national number whose format is distinctive without a label.
_NATIONAL_FORMATS = {
    "br.cpf": r"\d{3}\.\d{3}\.\d{3}-\d\d",
    "ch.ssn": r"756\.\d{4}\.\d{4}\.\d\d",
    "cn.ric": r"\d{17}[\dX]",
    "es.dni": r"\d{8}-?[A-Z]",
    "es.nie": r"[XYZ]-?\d{7}-?[A-Z]",
    "fi.hetu": r"\d{6}[A-]\d{3}[\dA-Y]",
    "fr.nir": r"[12] \d\d \d\d \d[\dAB] \d{3} \d{3} \d\d",
    "it.codicefiscale": r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]",
    "kr.rrn": r"\d{6}-[1-4]\d{6}",
    "mx.curp": r"[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d",
    "se.personnummer": r"(?:19|20)?\d{6}-\d{4}",
}
# Patterns of values that need no label, with the trigger of each. Group 1, if it matched, is the value.
FORMAT_TRIGGERS = {
    "api_key": r"[\w-]{16}|^-----begin",
    "link": r"[?&#]\w+=|://|/[\w=-]{12}",
    "iban": r"(?<![a-z0-9])[a-z]{2}\d\d",
    "national": r"\d{3}-\d\d-\d{4}|\d{6}|\d{3}\.\d{3}|^[a-z]{6}\d\d|^\d\d$",
}
_API_KEY = (
    r"(?<![A-Za-z0-9])(?:(?:[sr]k[-_]|gh[pousr]_|github_pat_|glpat-|xox[abprs]-|shp(?:at|ss|ca)_|whsec_|hf_|npm_|SG\.|AIza)"
    r"(?=[\w.-]{0,80}\d)[\w.-]{12,300}\w|A[KS]IA[A-Z0-9]{16}|eyJ[\w-]{8,2000}\.[\w-]{8,8000}\.[\w-]*)"
    r"|-----BEGIN [A-Z ]*PRIVATE KEY-----\s*([\w+/=\s]{16,8000}[\w+/=])"
)
_LINK_SECRETS = (
    r"(?i)[?&#;](?:[\w-]{0,24}(?:token|secret|signature|password|session|sessionid|credential|api_?key)|key|sig|auth|jwt|otp"
    r"|sid|pwd|hash|nonce)=([\w%+/=~.-]{5,2000}[\w=])",
    r"(?i)[?&#;](?:code|t|k|ticket)=((?=[\w-]{0,40}\d)[\w%=~-]{16,2000})",
    r"(?i)/[\w-]{0,20}(?:reset|verif|confirm|activat|magic|invit|unsubscribe|token|login|auth|recover)[\w-]{0,20}"
    r"(?:/[\w-]{1,11}){0,2}/((?![a-z]+-[a-z]+-|\d+-[a-z]+-)(?=[\w-]{0,40}\d)[\w=-]{12,2000})",
    r"://[^\s/:@]{1,64}:([^\s/@]{1,128})@",
)
_IBAN = re.compile(rf"{START}[A-Za-z]{{2}}\d\d(?:[ -]?[A-Za-z0-9]){{11,30}}")
_NATIONAL_NUMBER = (
    rf"{START}(?<!\w-)(?:\d{{3}}-\d\d-\d{{4}}|[A-CEGHJ-PR-TW-Z]{{2}} \d\d \d\d \d\d [A-D]"
    rf"|{'|'.join(f'({pattern})' for pattern in _NATIONAL_FORMATS.values())}){END}"
)


def iter_formatted_values(text: str, triggers: frozenset[str]) -> Iterator[Span]:
    """Yield the values in `text` that match the formats named in `triggers`."""
    patterns = [*([_API_KEY] if "api_key" in triggers else []), *(_LINK_SECRETS if "link" in triggers else ())]
    for pattern in patterns:
        for match in re.finditer(pattern, text, re.ASCII):
            yield Span(*match.span(match.lastindex or 0), "token", match[match.lastindex or 0])
    if "iban" in triggers:
        yield from _iter_ibans(text)
    if "national" in triggers:
        for match in re.finditer(_NATIONAL_NUMBER, text):
            module = match.lastindex and list(_NATIONAL_FORMATS)[match.lastindex - 1]
            if not module or import_module(f"stdnum.{module}").is_valid(match[0]):
                yield Span(*match.span(), "identity_number", compute_value_key("identity_number", match[0]))


def _iter_ibans(text: str) -> Iterator[Span]:
    offset = 0
    while match := _IBAN.search(text, offset):
        from stdnum import iban

        offset = match.start() + 4
        # The match may include the words that follow the IBAN, so test each word boundary.
        for boundary in re.finditer(r"[ -]|$", match[0]):
            value = match[0][: boundary.start()]
            if sum(map(str.isdecimal, value)) > 9 and iban.is_valid(value, check_country=False):
                offset = match.start() + len(value)
                yield Span(match.start(), offset, "iban", compute_value_key("iban", value))
                break


def iter_card_details(text: str, card_end: int) -> Iterator[Span]:
    """Yield the unlabelled expiry date and security code that follow the card number which ends at `card_end`."""
    if match := _CARD_DETAILS.match(text, card_end):
        for group, value in match.groupdict().items():
            if value:
                kind = "card_expiry" if group == "card_expiry" else "security_code"
                yield Span(*match.span(group), kind, compute_value_key(kind, value))
