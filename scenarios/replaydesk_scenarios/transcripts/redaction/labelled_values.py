"""Detect secrets, identity numbers, bank accounts and birth dates, by the label before them."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

from replaydesk_scenarios.transcripts.redaction.characters import fold_text
from replaydesk_scenarios.transcripts.redaction.lexicon import WordFlag, get_word_flags
from replaydesk_scenarios.transcripts.redaction.patterns import CARD_WORD
from replaydesk_scenarios.transcripts.redaction.spans import Span

START, END = r"(?<![A-Za-z0-9])", r"(?:(?![A-Za-z0-9]|[.,/:-]\d)|(?=T\d\d:))"
_LINK_WORDS = "is|was|are|to|it's|number|num|no|nr|code|date|ist|lautet|es|est|è|é|は|が|是|为|는|은|号码|番号"
_GAP = rf"""(?:[\s:=#*"'.()_-]|{_LINK_WORDS}){{0,12}}?"""
_WIDE_GAP = r"[^\d\n]{0,40}?"
_MONTH_NAME = r"[^\W\d_]{3,10}\.?"
_DATE = (
    r"(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-](?:\d{4}|\d\d)|\d{4} ?[年년] ?\d\d? ?[月월] ?\d\d?[日일]?"
    rf"|\d\d?(?:st|nd|rd|th|er|\.)?[ -](?:of |de )?{_MONTH_NAME},?[ -](?:de )?\d{{4}}"
    rf"|(?<![^\W\d]){_MONTH_NAME} \d\d?(?:st|nd|rd|th)?,? \d{{4}})"
)
EXPIRY = r"(?:0?[1-9]|1[0-2]) ?[/-] ?(?:20)?\d\d"
_IDENTIFIER = (
    r"(?-i:[A-Z]{0,5}|[a-z]{0,2}(?=\d))[ -]?\d(?:[ ./-]?\d|(?-i:[A-Z])){3,22}(?:[a-z]|[ -](?-i:[A-HJ-Z])(?!\w))?"
)
_PASSWORD = (  # quoted, or up to a space or an East Asian character, without final punctuation
    r"""(?<=")[^"\n]{3,64}(?=")|(?<=')[^'\n]{3,64}(?=')"""
    r"""|(?=[!-~])[^\s"'\u3000-\ud7af]{3,64}?(?=[.,;)]?(?:[\s"'\u3000-\ud7af]|$))"""
)
_TOKEN = r"[\w+/~=-][\w+/~=.-]{6,2000}[\w=]"


_PASSWORD_STATE = re.compile(
    r"\w+(?:ed|ing|ly|ble|less)|.{0,4}|(?:in)?(?:correct|valid|secure)|wrong|right|empty|blank|reset|short|"
    r"strong|unknown|different|forgotten|stolen|hidden|shown|private|again|below|above|change|continue|login|proceed|access|"
    r"falsch|incorrecta|incorreta|\S*[?]"
)


def compute_value_key(kind: str, value: str) -> str:
    return value if kind in ("password", "token", "birth_date") else re.sub(r"[\W_]", "", value).upper()


@dataclass(frozen=True)
class LabelRule:
    """A value that is recognized by the label before it, in a text or as the name of a field."""

    kind: str
    labels: str  # lowercase patterns separated by `|`; a space matches any word separator
    value: str
    gap: str = _GAP
    validate: Callable[[re.Match[str]], bool] = lambda match: True
    is_requestable: bool = True  # whether a label in a request identifies an unlabelled value in the reply

    @property
    def trigger(self) -> str:
        """The pattern of the longest word of any label, with 0 for each digit."""
        words = (max(label.split(), key=len) for label in self.labels.split("|"))
        return re.sub(
            r"\d", "0", f"(?:{'|'.join(word if len(word) > 4 else f'(?<![a-z]){word}(?![a-z])' for word in words)})"
        )

    @cached_property
    def label_pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![a-z])(?:{self.labels.replace(' ', '[ _-]?')})(?![a-z])", re.IGNORECASE)

    @cached_property
    def _value_pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?P<gap>{self.gap}){START}(?P<value>{self.value}){END}", re.IGNORECASE)

    def iter_spans(self, text: str) -> Iterator[Span]:
        for label in self.label_pattern.finditer(text):
            if (match := self._value_pattern.match(text, label.end())) and self.validate(match):
                yield Span(*match.span("value"), self.kind, compute_value_key(self.kind, match["value"]))

    def find_requested_value(self, question: str, text: str) -> Span | None:
        """Return the value if `question` asks for one by its label, and the reply `text` holds little else."""
        label = self.label_pattern.pattern
        request = rf"(?i){label}[^.!\n]{{0,40}}[?:]|(?:provide|confirm|send|give|enter|need)[^.!?\n]{{0,40}}{label}"
        if not self.is_requestable or re.search(r"(?i)order|booking|reservation", question):
            return None
        if not re.search(request, question):
            return None
        prefix = re.match(r"(?i)(?:(?:sure|yes|ok|okay|it's|its|it is|that's)\b[ ,:.]*)*", text)
        match = self._value_pattern.match(text, prefix.end() if prefix else 0)
        if not match or match["gap"].strip() or len(text) - match.end() > 12 or not re.search(r"\d", match["value"]):
            return None
        return Span(*match.span("value"), self.kind, compute_value_key(self.kind, match["value"]))


def _is_password(match: re.Match[str]) -> bool:
    """Return whether `match` is a password, as in "password is hunter2" and unlike "password is incorrect"."""
    value, gap = match["value"], match["gap"]
    if "://" in value or not re.search(r"[^\W_]", value) or re.fullmatch(r"\d{1,3}(?:\W.*)?|\S+@\S+\.[a-z]+", value):
        return False
    if re.search(r"\.\s|\n\n|\)", gap):
        return False
    is_assigned = bool(re.search(r"[^\s*\"'_-]", gap))
    if match.string[match.end() : match.end() + 1] in ('"', "'") and gap.endswith(('"', "'")):
        return is_assigned and (" " not in value or ":" in gap)
    if re.search(r"\d|\w[!@#$%^&*+]+\w|[a-z][A-Z]", value):
        return is_assigned or not value.isdecimal()
    words = re.findall(r"[^\W\d_]+", fold_text(value))
    if is_assigned and not any(get_word_flags(word) & WordFlag.COMMON for word in words):
        return True
    is_clause_end = re.match(r"$|[\n.,;]| and\b", match.string[match.end() : match.end() + 5])
    return bool(is_assigned and is_clause_end and not _PASSWORD_STATE.fullmatch(value.lower().strip("!?")))


def _is_token(match: re.Match[str]) -> bool:
    return bool(re.search(r"\d", match["value"]) and re.search(r"[A-Za-z]", match["value"]))


def _is_card_expiry(match: re.Match[str]) -> bool:
    """Return whether `match` is the expiry date of a payment card, and not of a coupon."""
    context = match.string[max(0, match.start() - 80) : match.end() + 40].lower()
    if re.search("gift card|coupon|voucher|promo", context):
        return False
    return len(match.string) < 30 or bool(
        re.search(rf"{CARD_WORD}|\bexp\b|valid thru|cv[vc]|\d{{4}} ?\d{{4}}|ending|payment", context)
    )


LABEL_RULES = (
    LabelRule(
        "security_code",
        "cvv2?|cvc2?|cvn|csc|ccv|security code|card code|digits on the back|code on the back|back of the card|"
        "back of my card|código de seguridad|código de segurança|cryptogramme|prüfnummer|kartenprüfnummer|"
        "sicherheitscode|セキュリティコード|安全码|보안코드",
        r"\d{3,4}",
    ),
    LabelRule(
        "card_expiry",
        "exp|expiry|expires?|expiration|expiring|expired|valid thru|valid until|good thru|gültig bis|ablaufdatum|vence|"
        "vencimiento|caducidad|validade|scadenza|有効期限|有效期|유효기간",
        EXPIRY,
        rf"(?: on| in)?{_GAP}",
        _is_card_expiry,
    ),
    LabelRule(
        "birth_date",
        r"dob|d\.o\.b|date of birth|birth date|birthday|born|geburtsdatum|geboren|nacimiento|nací|naissance|née? le|"
        "nascita|nascimento|geboortedatum|рождения|生年月日|誕生日|出生日期|生日|생년월일",
        _DATE,
        _WIDE_GAP,
    ),
    LabelRule(
        "identity_number",
        "ssn|social security|my social|national id|national insurance|ni number|nino|passport|driver'?s? licen[cs]e|"
        "driving licen[cs]e|licen[cs]e number|tax id|tax file|taxpayer id|itin|identity card|identity number|id card|"
        "social insurance|sin number|nhs number|aadhaar|pan card|dni|nie|nif|cpf|curp|bsn|pesel|personnummer|"
        "personalausweis|ausweisnummer|steuer id|codice fiscale|sécurité sociale|pasaporte|passeport|паспорт|"
        "マイナンバー|身份证号?|护照号?|주민등록번호",
        _IDENTIFIER,
    ),
    LabelRule(
        "bank_account",
        "bank account|checking account|savings account|routing|sort code|bsb|aba|iban|clabe|kontonummer|blz|"
        "cuenta bancaria|compte bancaire|口座番号|银行账号|계좌번호",
        _IDENTIFIER,
    ),
    LabelRule(  # an account number is a bank's only near a banking word; otherwise it is a customer id
        "bank_account",
        "account|acct|acc|a/c",
        r"\d(?:[ -]?\d){5,16}",
        validate=lambda match: bool(
            re.search(
                r"(?i)bank|routing|sort code|bsb|wire|swift|ifsc",
                match.string[max(0, match.start() - 100) : match.end() + 60],
            )
        ),
        is_requestable=False,
    ),
    LabelRule(
        "password",
        "pin|passcode|otp|one time code|verification code|security code|2fa code|login code|"
        "暗証番号|認証コード|验证码|인증번호",
        r"\d{4,8}",
    ),
    LabelRule(
        "password",
        "password|passwd|passphrase|passcode|pwd|pw|passwort|kennwort|contraseña|mot de passe|senha|wachtwoord|hasło|"
        "lösenord|пароль|パスワード|密码|密碼|비밀번호",
        _PASSWORD,
        r"(?: (?:for|on) \S+(?: account)?(?= is))?"
        r"""(?:[\s:=*"']|(?:is|was|to|now|ist|lautet|es|est|è|é|-)(?=[\s:])|[は是为는]){1,12}+""",
        _is_password,
    ),
    LabelRule(
        "token",
        "api key|secret key|access key|private key|licen[cs]e key|secret|token|bearer|authorization|cookie",
        _TOKEN,
        rf"{_GAP}(?:(?:Bearer|Basic) )?",
        _is_token,
    ),
)


@lru_cache(maxsize=4_096)
def find_field_label(key: str) -> tuple[str, tuple[LabelRule, ...]] | None:
    """Return the label at the end of the field name `key` and its rules, or None if it has none."""
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", key).lower().strip()
    label = re.sub(r" (?:number|num|no|date|code|hash|month|year)$", "", words)
    rules = tuple(
        rule for rule in LABEL_RULES if any(match.end() >= len(label) for match in rule.label_pattern.finditer(words))
    )
    return (words, rules) if rules else None


def iter_field_values(key: str, value: str, context: str) -> Iterator[tuple[str, Span]]:
    """Yield (text, span) for each secret in the field `key`. `context` holds the names of the surrounding fields."""
    label, rules = find_field_label(key) or ("", ())
    text = f"{context}; {label}: {value}".replace("_", " ", context.count("_"))
    for rule in rules:
        if rule.value == _PASSWORD and re.search(r"\w{3}", value):
            yield value, Span(0, len(value), rule.kind, value)
        else:
            yield from ((text[span.start : span.end], span) for span in rule.iter_spans(text))


def iter_birth_dates(text: str) -> Iterator[Span]:
    """Yield the dates in `text` that are too early for a booking or an order. The context must mention a birth date."""
    for match in re.finditer(f"(?i){START}{_DATE}{END}", text):
        if re.search(r"19\d\d|20[01]\d", match[0]):
            yield Span(*match.span(), "birth_date", match[0])
