"""Match emails, phone numbers, card numbers and IP addresses, and distinguish them from order numbers."""

import re
from collections.abc import Collection, Iterable, Iterator
from ipaddress import ip_address

from replaydesk_scenarios.transcripts.redaction.characters import UNSPACED
from replaydesk_scenarios.transcripts.redaction.spans import Span

_ALPHANUMERIC = rf"[^\W{UNSPACED}]"
_USERNAME_PATTERN = rf"{_ALPHANUMERIC}(?:{_ALPHANUMERIC}|[.+%'-]){{0,63}}"
_DOMAIN_PATTERN = rf"(?:(?:{_ALPHANUMERIC}|-){{1,63}}\.){{1,9}}[^\W\d_{UNSPACED}]{{2,24}}"
EMAIL_PATTERN = rf"(?<!{_ALPHANUMERIC}|[.+%-]){_USERNAME_PATTERN}(?:@|%40){_DOMAIN_PATTERN}"
# Finding the domain first is much faster than trying `EMAIL_PATTERN` at every word.
_AT_DOMAIN = re.compile(rf"(?:@|%40|[\[(]at[\])])({_DOMAIN_PATTERN})")
_USERNAME = re.compile(rf"(?:{_USERNAME_PATTERN}|[{UNSPACED}]{{1,4}})$")
_IP4 = r"\d{1,3}(?:\.\d{1,3}){3}(?!\.?\w)"
_NEXT_DIGIT = r"(?:[ ]{0,2}+[().-]?[ ]{0,2}+\d)"
_CARD = (
    r"\d{12,19}|\d{4}[\s.-]{0,3}(?:\d{4}[\s.-]{0,3}\d{4}[\s.-]{0,3}\d{4}\d{0,3}"
    r"|\d{6}[\s.-]{0,3}\d{4,5}|\d{4}[ -]\d{4}(?:\d|[ -]\d{1,3})?(?![ -]?\d))"
)
_GROUPED = r"(?:\+?1[ .-]{0,3})?(?:\(\d{3}\)[ .-]{0,3}|\d{3}[ ./-]{1,3})\d{3}[ .-]{1,3}\d{4}"
_AREA_AND_SLASH = r"(?:\+\d{1,3}[ -]?(?:\(0\)[ ]?)?\d{1,4}|0\d{2,4})[ ]?/[ ]?"
_IP = re.compile(
    rf"(?<![\w.]){_IP4}|(?:(?<![\w.:])|(?<=[g-zG-Z]:))(?:[\da-fA-F]{{0,4}}:){{2,7}}(?:{_IP4}|[\da-fA-F]{{1,4}}(?![\w:]))",
    re.ASCII,
)
_NUMBER = re.compile(
    rf"""(?:(?<!\w)(?<!\d-)|(?=\+))(?:
        (?P<card>{_CARD})
        |(?P<grouped>{_GROUPED})
        |(?P<number>\+?\d{{10,15}}|{_AREA_AND_SLASH}\d{_NEXT_DIGIT}{{4,9}}|\(?\+?\d{_NEXT_DIGIT}{{6,14}})(?!:\d)
    )(?:(?=(?i:x|ext)\.?\d)|(?!\w|-\d))""",
    re.VERBOSE | re.ASCII,
)
_LONG_CARD = re.compile(r"(?P<card>(?:\d{4}[ -]){4}\d{1,3})(?![ -]?\d)(?P<grouped>)(?P<number>)")
# The prefilters are much faster than the patterns.
_IP_PREFILTER = re.compile(r"[.:](?::|\d+\.\d+\.\d|\w{1,4}:\w{1,4}:)")
_NUMBER_PREFILTER = re.compile(r"[0-9](?:(\d{3}-\d\d-\d\d\b)|(?:[\s()./-]{0,5}+[0-9]){6})")  # group 1 is a date
_NON_DIGITS = re.compile(r"\D+")
_LONG_NUMBER = re.compile(r"[+0-9](?!\d{3}-\d\d-\d\d\b)(?<!\d\d)[0-9-]{6,}")  # not a date
_ASKS_FOR_ORDER = re.compile(r"order (number|id|no\b|#)", re.IGNORECASE)
_ORDER_CUE = r"\b(?:order|invoice|tracking|reference|ref|booking|reservation|ticket|sku|rma|serial)\b"
_ORDER_CUE += r"(?:[\s:.#]|number|num|no|nr|id|code|is|was){0,12}"
_ORDER_NUMBER = re.compile(rf"(?:{_ORDER_CUE}|(?<!\w)(?P<sign>#))(?P<number>\d[\d-]{{5,}})", re.IGNORECASE)
_PHONE_WORD = re.compile(
    r"phone|mobile|whatsapp|my number|\b(?:cell|t[eé]l|call|text|sms|fax|reach|wa\.me|handy|m[oó]vil|celular|тел)"
    r"|電話|电话|携帯|手机|手機|전화|휴대폰|연락처|هاتف",
    re.IGNORECASE,
)
_CONTACT_WORD = re.compile(rf"{_PHONE_WORD.pattern}|messag|contact|\b(?:ring|dial|voicemail|landline)\b", re.IGNORECASE)
_PHONE_SUFFIX = re.compile(r"[ (-]{1,3}(?:office|fax|mobile|cell|home|work)\b", re.IGNORECASE)
_REFERENCE_CUE = re.compile(
    rf"(?:{_ORDER_CUE}|[#$€£] ?|\b(?:sizes?|code|id|item|part|model|isbn)\W{{1,3}})$", re.IGNORECASE
)
_NOT_A_PHONE = re.compile(
    r"\d{1,3}(?:[ .]\d{3})*[ .]\d00(?:\.\d\d)?$|[\d ]+\.\d\d$|\d+0 ?- ?\d+0$|(?:19|20)\d\d ?- ?(?:19|20)\d\d$"
)
CARD_WORD = r"card|visa|amex|\b(?:cc|debit|discover|maestro|carte|carta)\b|karte|tarjeta|cartão|карт|カード|卡|카드"
_PHONE_CUE = re.compile(rf"(?:{_PHONE_WORD.pattern})\D{{0,20}}$", re.IGNORECASE)
_CARD_CUE = re.compile(rf"(?:{CARD_WORD})\D{{0,20}}$", re.IGNORECASE)
_LABEL = re.compile(rf"(?:{_PHONE_WORD.pattern}|{CARD_WORD})\W?(?:number|no)?\W{{0,3}}$", re.IGNORECASE)
_PART_OF_A_CODE = re.compile(r"(?:\w-|/)$")
_DATE_OR_AMOUNT = re.compile(
    r"(19|20)\d\d-[01]\d-[0-3]\d-|\(?(\d{4}([.-])\d\d?\3\d\d?|\d\d?([.-])\d\d?\4\d{4})(?![\d.-])|\d+\.\d+$"
)
_REGIONS = ("GB", "FR", "NL", "AU")  # tried for unlabelled, unformatted numbers that start with 0


def extract_digits(text: str) -> str:
    return text if text.isdecimal() else _NON_DIGITS.sub("", text)


def compute_phone_key(text: str) -> str:
    """Return the last 9 digits of `text`, which exclude the country code, or "" if it cannot be a phone number."""
    return digits[-9:] if len(text) < 40 and len(digits := extract_digits(text)) >= 7 else ""


def find_order_numbers(texts: Iterable[str]) -> set[str]:
    """Return the digits of each number in `texts` that has an order-like label or follows a request for one."""
    order_numbers, previous_text = set[str](), ""
    for text in texts:
        if first_number := _LONG_NUMBER.search(text):
            matches = _ORDER_NUMBER.finditer(text, max(0, first_number.start() - 48))
            order_numbers.update(extract_digits(match["number"]) for match in matches if _is_order(match))
            is_answer = (
                first_number[0].isdecimal() and len(first_number[0]) < 14 and _ASKS_FOR_ORDER.search(previous_text)
            )
            if is_answer and not _PHONE_WORD.search(f"{previous_text} {text}"):
                order_numbers.add(first_number[0])
        previous_text = text
    return order_numbers


def _is_order(match: re.Match[str]) -> bool:
    """Return whether `match` is an order number.

    A `#` alone is sufficient, except after a label such as `Visa` or before a phone or card digit grouping.
    """
    number = match["number"]
    is_personal = re.fullmatch(_GROUPED, number) or (re.fullmatch(r"(\d{4}-){3}\d{4}", number) and is_card(number))
    return not (match["sign"] and (is_personal or _LABEL.search(_get_preceding_text(match))))


def iter_pii_matches(text: str, phones: Collection[str] = (), orders: Collection[str] = ()) -> Iterator[Span]:
    """Yield the emails, IP addresses, cards and phones in the search text `text`. They may overlap."""
    yield from iter_network_addresses(text)
    if (offset := find_long_number(text)) is not None:
        yield from iter_numbers(text, offset, phones, orders)


def iter_network_addresses(text: str) -> Iterator[Span]:
    """Yield the emails and then the IP addresses in `text`."""
    if "@" in text or "%40" in text or "at]" in text or "at)" in text:
        for domain in _AT_DOMAIN.finditer(text):
            word_start = text.rfind(" ", max(0, domain.start() - 65), domain.start()) + 1
            if username := _USERNAME.search(text, max(word_start, domain.start() - 64), domain.start()):
                yield Span(username.start(), domain.end(), "email", f"{username[0]}@{domain[1]}".lower())
    if _IP_PREFILTER.search(text):
        for match in _IP.finditer(text):
            if _is_ip(match[0]) and not _get_preceding_text(match).lower().endswith(("version ", "firmware ")):
                yield Span(*match.span(), "ip", str(ip_address(match[0])))


def find_long_number(text: str) -> int | None:
    """Return the offset from which `iter_numbers` must scan `text`, or None if no number is long enough."""
    for match in _NUMBER_PREFILTER.finditer(text):
        if not match[1]:
            return max(0, match.start() - 2)
    return None


def iter_numbers(text: str, offset: int, phones: Collection[str], orders: Collection[str]) -> Iterator[Span]:
    """Yield the cards and phones in `text` from `offset`. `phones` and `orders` hold the ticket's known numbers."""
    rejected_end, last_end = 0, -2
    while match := _NUMBER.search(text, offset):
        if match["card"] and not is_card(match[0]):  # otherwise a fifth group is the security code
            long_match = _LONG_CARD.match(text, match.start())
            match = long_match if long_match and is_card(long_match[0]) else match
        start, offset = match.span()
        if extract_digits(match[0]) in orders and compute_phone_key(match[0]) not in phones:
            continue
        overlaps_rejected = match["number"] and start < rejected_end
        if not overlaps_rejected and (
            classification := _classify_match(match, phones, follows_match=start == last_end + 1)
        ):
            last_end = offset
            yield Span(start, offset, *classification)
        elif match["number"]:  # the match may overlap a card or phone number, as in `12/27 4111 1111 …`
            offset, rejected_end = start + 1, rejected_end if overlaps_rejected else offset


def _classify_match(match: re.Match[str], phones: Collection[str], follows_match: bool) -> tuple[str, str] | None:
    value, preceding_text = match[0], _get_preceding_text(match)
    is_known = compute_phone_key(value) in phones
    is_distinct = (
        is_known
        or follows_match
        or value[0] in "+("
        or (preceding_text.endswith("/") and not value.isdecimal() and not match["number"])
    )
    if _PART_OF_A_CODE.search(preceding_text) and not (is_distinct or _LABEL.search(preceding_text)):
        return None  # as in ORD-2025550143 or /orders/2025550143
    if match["card"]:
        if _CARD_CUE.search(preceding_text) or is_card(value, bool(re.search(CARD_WORD, _get_context(match), re.I))):
            return "card", extract_digits(value)
        if not is_known and len(extract_digits(value)) > 15:
            return None
    is_amount = len(extract_digits(value)) < 10 and re.match(r",\d\d\b", match.string[match.end() : match.end() + 4])
    if match["grouped"] or is_known or (not is_amount and _is_phone(match, preceding_text)):
        return "phone", compute_phone_key(value)
    return None


def _get_preceding_text(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 30) : match.start()]


def _get_context(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - 80) : match.end() + 40]


def _is_ip(text: str) -> bool:
    try:
        ip_address(text)
    except ValueError:
        return False
    return True


def is_card(text: str, has_card_context: bool = False) -> bool:
    """Return whether `text` has a valid checksum and, unless `has_card_context`, a usual length and prefix."""
    from stdnum import luhn

    number = extract_digits(text)
    has_usual_shape = len(number) >= 14 and number[0] in ("23456" if len(number) >= 16 else "3")
    return (has_usual_shape or has_card_context) and bool(luhn.is_valid(number))


def _is_phone(match: re.Match[str], preceding_text: str) -> bool:
    text, digit_count = match[0], len(extract_digits(match[0]))
    if _DATE_OR_AMOUNT.match(text):
        return False
    if "+" in text or _PHONE_CUE.search(preceding_text) or _PHONE_SUFFIX.match(match.string, match.end()):
        return True
    if not text.isdecimal():
        if ")" in text or (text[0] == "0" and digit_count >= 9):
            return True
        if match["card"] or digit_count > 12 or _NOT_A_PHONE.match(text) or _REFERENCE_CUE.search(preceding_text):
            return False
        is_own_line = preceding_text.endswith("\n") and match.string[match.end() : match.end() + 1] in "\n"
        has_phone_groups = digit_count >= 9 and re.fullmatch(r"\d{2,4}(?:[ -]\d{2,4}){2,3}", text)
        return bool(is_own_line or has_phone_groups or _CONTACT_WORD.search(_get_context(match)))
    if digit_count < 9:
        return False
    from phonenumbers import NumberParseException, is_valid_number, parse

    try:
        return any(is_valid_number(parse(text, region)) for region in (_REGIONS if text[0] == "0" else ["US"]))
    except NumberParseException:
        return False
