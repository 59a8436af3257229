"""Detect street addresses in free text."""

import re
from collections.abc import Iterator
from functools import cache

import regex

from replaydesk_scenarios.transcripts.redaction import vocabulary
from replaydesk_scenarios.transcripts.redaction.characters import fold_text
from replaydesk_scenarios.transcripts.redaction.lexicon import WordFlag, get_word_flags
from replaydesk_scenarios.transcripts.redaction.spans import Span

_ABBREVIATIONS = {
    "st": "street", "str": "street", "rd": "road", "ave": "avenue", "av": "avenue", "blvd": "boulevard", "ln": "lane",
    "dr": "drive", "ct": "court", "pl": "place", "hwy": "highway", "pkwy": "parkway", "sq": "square",
    "cres": "crescent", "apt": "unit", "apartment": "unit", "flat": "unit", "suite": "unit", "ste": "unit",
}  # fmt: skip
_TYPES = "street|st|str|road|rd|avenue|ave|boulevard|blvd|lane|ln|terrace|crescent|cres|highway|hwy|parkway|pkwy|mews"
# These are street types only when capitalized, or after a proper noun or an address cue.
_AMBIGUOUS_TYPES = (
    "way|drive|dr|court|ct|place|pl|close|square|sq|circle|cir|trail|loop|row|walk|grove|gardens|park|plaza|alley|hill|"
    "heights|parade|quay|wharf|rise|green|crossing|pike|turnpike|ridge|broadway|marg|nagar"
)
_LEADING_TYPES = (
    r"rue|avenue|avenida|avda\.?|av\.|boulevard|bd|chemin|allée|impasse|quai|calle|c/|carrer|carrera|paseo|plaza|camino|"
    r"rua|travessa|alameda|praça|estrada|viale|piazza|corso|vicolo|strada|ul\.|ulica|aleja|jalan|jl\.|ул\.|улица|проспект|"
    r"пр\.|οδός|λεωφόρος"
)
_TRAILING_TYPES = (
    r"stra(?:ß|ss)e|str\.?|weg|gasse|platz|allee|damm|ufer|straat|laan|gracht|plein|kade|dreef|gatan|gata|vägen|gränd|"
    r"vej|gade|veien|vegen|katu|kuja|ntie|vegur|braut|stræti|utca|u\.|út|útja|tér|körút|rkp\.|ulica|cesta|caddesi|sokak"
)
_START, _END = r"(?<![\p{Latin}\d$€£#/.-])", r"(?![\p{Latin}\d%]|[.,:/-]\d)"
_NUMBER = r"\d{1,5}(?:[A-Za-z]|[/-]\d{1,4})?"
_NUMBERS = rf"(?:{_NUMBER},? ){{1,2}}"
_WORD = r"(?:\p{L}[\p{L}'-]{0,30}+\.?|\d{1,3}(?:st|nd|rd|th))"
_PROPER = r"\p{Lu}[\p{L}'-]{0,30}+"
_PARTICLE = r"(?:(?:de|del|della|dei|des|du|da|do|dos|das|di|la|las|los|le|van|von|der|den) |[dl]')"
_PROPERS = rf"{_PROPER}(?: {_PARTICLE}{{0,2}}{_PROPER}){{0,3}}"
_UNIT = rf"(?i:apt|apartment|suite|ste|flat|wohnung|piso|кв)\.? ?#?(?:{_NUMBER}|[A-Z]\d{{0,3}})"
_ALPHANUMERIC_POSTCODE = r"(?i:[A-Z]{1,2}\d[A-Z\d]? ?\d[A-Z]{2}|[A-Z]\d[A-Z] ?\d[A-Z]\d)"  # UK and Canada
_HAN = r"[\p{Han}\p{Katakana}ー]"

_ADDRESS_CUE = re.compile(
    r"address|adres|direcci|indirizzo|endere|\b(?:live[sd]?|living|located|moved?|moving|ship(?:ped)?|sen[dt]|"
    r"deliver(?:ed)?|mail|return|arrived|meet|pick|stop|street|office|house|home|i.?m at)\b",
    re.IGNORECASE,
)
_PREPOSITION = re.compile(r"(?:\b(?:at|to|in|on|of|is|ist|es|est|and)|:)\s+$", re.IGNORECASE)
_ADDRESS_TAIL = rf"\.?,?\s{{1,6}}(?:{_UNIT}|\d{{4,5}} \p{{Lu}}|(?:St|Street|Rd|Road)\b)"
_UNTYPED_PREFILTER = re.compile(r" (?:\d(?<=[^\W\d] \d)|[^\W\da-z](?<=\d. .)|[^\W\da-z](?<=\d .))")
_MEASURE = re.compile(r"(?:min(?:ute)?|hour|hr|day|week|month|year|mile|km|block|star|tb|gb|inch|am|pm)s?")
_STREET_PATTERNS = {
    "typed": rf"{_START}{_NUMBERS}(?P<name>(?:{_WORD} ){{1,4}}?)(?i:{_TYPES}|(?P<ambiguous>{_AMBIGUOUS_TYPES}))"
    rf"(?: (?i:{_TYPES}))?(?: (?:[NS][EW]?|[EW]|North|South|East|West))?{_END}",
    "leading": rf"{_START}(?:{_NUMBERS})?(?:(?i:{_LEADING_TYPES})|Via|Place|Route(?= d)) {_PARTICLE}{{0,2}}{_PROPERS}"
    rf"(?:,? (?:n[º°o.]{{1,2}} ?|д\. ?)?{_NUMBER})?{_END}"
    rf"|{_START}(?:{_NUMBERS}(?i:rue|chemin|allée|impasse|quai|avenue(?= d)) {_PARTICLE}{{0,2}}{_WORD}"
    rf"|(?i:calle|rua|avenida|carrer|piazza|viale|ul\.) (?:{_WORD} ){{1,4}}{_NUMBER}){_END}",
    "trailing": rf"{_START}(?:{_NUMBERS})?(?:{_PROPER} (?:{_PROPER} )?|\p{{L}}[\p{{L}}-]{{2,30}}?)"
    rf"(?i:{_TRAILING_TYPES}) {_NUMBER}{_END}",
    "untyped": rf"{_START}(?P<number>{_NUMBERS})?(?P<name>{_PROPERS}) {_NUMBER}{_END}(?=(?P<tail>{_ADDRESS_TAIL})?)"
    rf"|{_START}{_NUMBERS}(?P<name>{_PROPERS})(?=(?P<tail>{_ADDRESS_TAIL}))",
    "corner": rf"(?<=\b(?:corner|intersection) of )(?:{_NUMBERS})?{_PROPER}(?: {_WORD}| {_NUMBER}\.?){{0,5}}? "
    rf"(?:and|&) (?:{_NUMBERS})?{_PROPERS}",
    "box": rf"(?i){_START}(?:p\.? ?o\.? box|postfach|postbus|apartado|(?:psc|cmr|unit) \d{{1,5}},? box) \d{{1,6}}"
    r"|\b(?:us[a-z]{1,2} \p{L}+\s+)?[adf]po,? a[aep] \d{5}",
    # Matched after a street, across the names of a town, a region and a country. Before a numeric postcode, which
    # resembles any other number, those names must be capitalized.
    "postcode": r"(?|(?:[^\p{L}\d.!]{1,8}+(?!(?i:order|invoice|ref|tel|phone|room|ticket))\p{Lu}[\p{L}'-]{0,30}+){0,7}?"
    r"\.?[^\p{L}\d.!#$€£+(]{1,8}+"
    rf"(\d{{5}}(?:-\d{{3,4}})?|\d{{4}}(?: ?[A-Z]{{2}})?(?= \p{{Lu}})|(?<=[A-Z]{{2}} )\d{{4}}|{_ALPHANUMERIC_POSTCODE})"
    rf"|\.?(?:[,\s]{{1,8}}+{_WORD}){{1,4}}?[,\s]{{1,8}}+({_ALPHANUMERIC_POSTCODE})){_END}(?! \d)",
    "unit": rf"{_START}{_UNIT}{_END}",
    "unspaced": rf"(?:(?!住所|地址){_HAN}){{1,12}}[市区區町村郡県]{_HAN}{{0,10}}"
    r"\d{1,3}(?:丁目|-)\d{1,3}(?:(?:番地?|-)\d{0,4}号?){0,2}"
    r"|(?:(?![是到在至往址])\p{Han}){2,16}(?:路|街|大道|巷)\d{1,5}[号號](?:\d{1,4}(?:号楼|[楼樓栋室]|单元)){0,3}"
    r"|\p{Hangul}{2,10}(?<!으)(?:로|길) ?(?:\d{1,3}번?길 ?)?\d{1,4}(?:-\d{1,3})?(?=$|[\s,.]|입니다|번지|으?로)",
}
# A pattern runs only on a text that has a token which matches its trigger.
STREET_TRIGGERS = {
    "typed": rf"^(?:{_TYPES}|{_AMBIGUOUS_TYPES})\b",
    "leading": rf"^\W?(?:{_LEADING_TYPES}|via|place|route)$",
    "trailing": rf"(?:{_TRAILING_TYPES})$",
    "untyped": r"^\d{1,5}(?:[a-z]|[/-]\d{1,4})?\W{0,2}$",
    "corner": "^(?:corner|intersection)$",
    "box": r"^(?:box|postfach|postbus|apartado|[adf]po)\b",
    "unit": r"^\W?(?:apt|apartment|suite|ste|flat|wohnung|piso|кв)(?![a-z])",
    "unspaced": "[市区區町村郡県路街道巷로길]",
}


@cache
def _compile_pattern(name: str) -> regex.Pattern[str]:
    return regex.compile(_STREET_PATTERNS[name])


def compute_street_key(text: str) -> str:
    """Return the normalized key of the address `text`, equal for "12 Elm Rd." and "12 elm road"."""
    return " ".join(_ABBREVIATIONS.get(word, word) for word in re.findall(r"\w+", fold_text(text)))


def compute_postcode_key(text: str) -> str:
    return text.upper().replace(" ", "")


def classify_address_part(key: str) -> str:
    return "unit" if re.fullmatch(r"unit \w+", key) else "street"


def iter_streets(text: str, triggers: frozenset[str]) -> Iterator[Span]:
    """Yield the addresses in `text` that match the patterns named in `triggers`. They may overlap."""
    for name in STREET_TRIGGERS:
        if name in triggers and (name != "untyped" or _UNTYPED_PREFILTER.search(text)):
            pattern, offset = _compile_pattern(name), 0
            while match := pattern.search(text, offset):
                if (name == "typed" and not _is_typed_street(match)) or (
                    name == "untyped" and not _is_untyped_street(match)
                ):
                    offset = match.start() + 1
                    continue
                key, offset = compute_street_key(match[0]), match.end()
                yield Span(*match.span(), "unit" if name == "unit" else "street", key)
                if postcode := _compile_pattern("postcode").match(text, offset):
                    yield Span(*postcode.span(1), "postcode", compute_postcode_key(postcode[1]))


def _follows_address_cue(match: regex.Match[str]) -> bool:
    preceding_text = match.string[max(0, match.start() - 60) : match.start()]
    return bool(_PREPOSITION.search(preceding_text) and _ADDRESS_CUE.search(preceding_text))


def _has_proper_noun(words: list[str]) -> bool:
    return any(len(word) > 2 and not get_word_flags(word) & WordFlag.COMMON for word in words)


def _is_typed_street(match: regex.Match[str]) -> bool:
    words = fold_text(match["name"]).replace(".", "").split()
    if _MEASURE.fullmatch(words[0]) or any(len(word) > 3 for word in re.findall(r"(\w+)\.", match["name"])):
        return False  # as in "a 10 minute drive", or a sentence boundary
    if not match["name"].islower() and all(word[0].isupper() or word[0].isdecimal() for word in match["name"].split()):
        return not match["ambiguous"] or match["ambiguous"][0].isupper()
    if not vocabulary.FUNCTION_WORDS.isdisjoint(set(words) - {"e"}):
        return False
    return not match["ambiguous"] or _follows_address_cue(match) or _has_proper_noun(words)


def _is_untyped_street(match: regex.Match[str]) -> bool:
    """Return whether `match`, which has no street type, is an address such as "Kesk 53" and unlike "Pixel 8"."""
    words = fold_text(match["name"]).split()
    if any(word in vocabulary.CALENDAR_WORDS or word in vocabulary.BRANDS for word in words):
        return False
    if words[0] in vocabulary.FUNCTION_WORDS | vocabulary.BUSINESS_WORDS or _ABBREVIATIONS.get(words[-1]) == "unit":
        return False
    if match["tail"]:
        return True
    if match["name"].isupper() or not _has_proper_noun(words):
        return False
    return bool(match["number"]) or (_follows_address_cue(match) and not get_word_flags(words[-1]) & WordFlag.PLACE)
