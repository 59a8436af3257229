"""Redaction of values that no field identifies. Every value is invented."""

from dataclasses import dataclass
from typing import NamedTuple

import pytest
from pydantic import BaseModel, ValidationError
from stdnum import iban

from replaydesk_scenarios.transcripts.redaction.pseudonymizer import redact_ticket
from replaydesk_scenarios.transcripts.redaction.settings import RedactionSettings
from replaydesk_scenarios.transcripts.ticket import ModelCall, Person, RecordedCall, Ticket, TicketEvent

PHONE, CARD, STREET, PASSWORD = "+1 202-555-0100", "0000 0000 0001 1111", "1 Stand-in Street", "Xq7!vLm1z"
TOKEN = "x0x0x0x0x0x00001"


def build_ticket(*texts, **fields):
    return Ticket("1", [TicketEvent(Person("customer"), text=text) for text in texts], **fields)


def redact_texts(*texts, allowlist_text="", **settings):
    redact_ticket(ticket := build_ticket(*texts), None, allowlist_text, RedactionSettings(**settings))
    return [event.text for event in ticket.events]


def redact_call(result, reply=""):
    call = RecordedCall("look_up", {}, result)
    redact_ticket(Ticket("1", [event := TicketEvent(Person("bot"), text=reply, calls=[call])]), None)
    return event.calls[0].result, event.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("カード番号は4111111111111111です。", f"カード番号は{CARD}です。"),
        ("電話０９０ー１２３４ー５６７８、hana＠shopmail.jpまで", f"電話{PHONE}、person1@example.comまで"),
        ("我叫王小明，地址是北京市朝阳区建国路88号", f"我叫Alda，地址是{STREET}"),
        ("山田太郎と申します。", "Aldaと申します。"),
        ("저는 김민수입니다. 전화는010-1234-5678이고", f"저는 Alda입니다. 전화는{PHONE}이고"),
        ("هاتف ٠٥٠١٢٣٤٥٦٧", f"هاتف {PHONE}"),
        ("4111 1111 1111 1111 exp 12/27 CVV 737, order 5108", f"{CARD} exp 01/40 CVV 901, order 5108"),
        ("My card is 501800000009", "My card is 0000 0000 0001 0009"),
        ("card 6759 6498 2643 8451 007", "card 0000 0000 0001 1007"),
        ("078-05-1120, passport no. X1234567, 12345678Z", "000-00-0001, passport no. X0000002, 00000003X"),
        ("Sort code 20-00-00, account 55779911", "Sort code 00-00-01, account 00000002"),
        ("DOB 08/29/1985, that is, born 29 August 1985", "DOB 01/13/1970, that is, born 13 January 1970"),
        ("my password is sunshine. PIN 4821", f"my password is {PASSWORD}. PIN 9002"),
        ("https://shop.example/r?token=9f8e7d6c5b&lang=en", f"https://shop.example/r?token={TOKEN}&lang=en"),
        ("shop.example/reset-password/9f8e7d6c5b4a3928", f"shop.example/reset-password/{TOKEN}"),
        ("use sk-madeup0123456789abcd", f"use sk-{TOKEN}"),
        ("My husband Dmitri Volkov has the Ridgeline Harness.", "My husband Alda Bren has the Ridgeline Harness."),
        ("hey this is tom baker, i spoke to jen", "hey this is Alda Bren, i spoke to Caro"),
        ("Viele Grüße\nKatrin Vogel\nHauptstraße 12, 10115 Berlin", f"Viele Grüße\nAlda Bren\n{STREET}, 00001 Berlin"),
        ("send to 14 maple drive apt 3b thx", f"send to {STREET} Unit 1 thx"),
        ("12 Elm Rd or 12 elm road, not 14 Elm Road", f"{STREET} or {STREET}, not 2 Stand-in Street"),
        ("12 elm road, north side NW1 6XE", f"{STREET}, north side XX0 1XX"),
        ("j'habite 12 rue de la Paix.", f"j'habite {STREET}."),
        ("dana.qorvash@globex.com, ask for qorvash", "person1@example.com, ask for Alda"),
    ],
)
def test_value_is_replaced_and_adjacent_words_are_preserved(text, expected):
    assert redact_texts(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "Will you ship the Aurora Lamp in Rose Gold, a Pixel 8 and the Hudson sofa by May 15 or Friday?",
        "I ordered 2 pairs on the way, a 10 minute drive away, and have 5 days to close",
        "My password is incorrect, the password reset link expired, and the password isn't working",
        "Use code SAVE20, it expires 12/27. Error code 5003. My account number is 88231144.",
        "Hi Team, I am Furious. Thanks Again. I'm Canadian. Ship to Austin or San Jose.",
        "Meine Bestellung ist nicht angekommen. Quiero una devolución. お客様、同様に。",
        "https://shop.example/products/trail-harness-2?variant=40123&code=SAVE20",
    ],
)
def test_non_personal_text_is_preserved(text):
    assert redact_texts(text) == [text]


def test_iban_pseudonym_is_valid_and_independent_of_spacing():
    first, second = redact_texts("GB29 NWBK 6016 1331 9268 19 please", "gb29nwbk60161331926819")
    assert first == f"{second} please" and iban.is_valid(second) and "NWBK" not in second


@pytest.mark.parametrize(
    ("texts", "expected"),
    [
        (["CVV 737", "I noted 737, and charged $737."], "I noted 901, and charged $737."),
        (["CVV 901", "901"], "902"),
        (["Password: Hunter2!x", "Never send Hunter2!x"], f"Never send {PASSWORD}"),
        (["What is the security code?", "it's 737"], "it's 901"),
        (["Your date of birth?", "4/5/1990, and I fly on 4/5/2026"], "1/2/1970, and I fly on 4/5/2026"),
        (["Can I have your full name?", "Zorvath"], "Alda"),
    ],
)
def test_repetition_or_answer_without_label_is_replaced(texts, expected):
    assert redact_texts(*texts)[-1] == expected


def test_email_domains_and_usernames_keep_their_equality():
    assert redact_texts("dk84@globex.com, bob@globex.com, dk84@other.net", "dk84 at globex.com") == [
        "person1@example.com, person2@example.com, person1@domain2.example",
        "person1 at example.com",
    ]


def test_secret_fields_are_replaced_and_keep_their_types():
    result = {"cvv": 737, "exp_month": 12, "dateOfBirth": "1990-04-05", "password": "open sesame", "max_tokens": 1024}
    expected = {"cvv": 901, "exp_month": 1, "dateOfBirth": "1970-02-03", "password": PASSWORD, "max_tokens": 1024}
    assert redact_call(result, "It is open sesame.") == (expected, f"It is {PASSWORD}.")


def test_product_and_policy_names_are_preserved():
    result = {"items": [{"name": "Matilda"}]}
    assert redact_call(dict(result), "Matilda is back in stock.") == (result, "Matilda is back in stock.")
    text = "Is Matilda at 5 Dock Rd?"
    assert redact_texts(text) == [f"Is Alda at {STREET}?"]
    assert redact_texts(text, allowlist_text="Return Matilda to 5 Dock Road.") == [text]


def test_customer_details_in_a_system_prompt_are_replaced():
    redact_ticket(ticket := build_ticket(policy="You are Matilda.\nCustomer name: Dmitri Volkov"), None)
    assert ticket.policy == "You are Matilda.\nCustomer name: Alda Bren"


def test_new_record_types_are_redacted_without_registration():
    @dataclass(frozen=True)
    class Span:
        attributes: dict

    class Link(NamedTuple):
        target: str

    class Note(BaseModel):
        text: str

    email, pseudonym = "nora@mail.example", "person1@example.com"
    ticket = build_ticket(hints={"spans": [Span({"user.email": email}), Link(email), Note(text=email), {email}]})
    redact_ticket(ticket, None)
    assert ticket.hints["spans"] == [Span({"user.email": pseudonym}), (pseudonym,), Note(text=pseudonym), {pseudonym}]


def test_personal_labels_stay_distinct_across_tickets():
    names = ("Dmitri Volkov", "Priya Raman", "Dmitri Volkov")
    tickets = [build_ticket(labels={"owner": name, "group": "Billing"}) for name in names]
    for ticket in tickets:
        redact_ticket(ticket, None)
    first, second, third = (ticket.labels for ticket in tickets)
    assert first == third != second and first["group"] == "Billing" and "Volkov" not in first["owner"]


def test_custom_patterns_and_allowed_terms():
    settings = {"patterns": {"member": r"member (M-\d{6})"}, "allow": ["Ada Lovelace", "help@shop.example", "nora"]}
    text = "member M-481516 wants Ada Lovelace from help@shop.example. M-481516 is nora@mail.example"
    assert redact_texts(text, **settings) == [
        "member X-000001 wants Ada Lovelace from help@shop.example. X-000001 is person1@example.com"
    ]


@pytest.mark.parametrize("pattern", ["(", r"\d*"])
def test_invalid_custom_pattern_is_rejected(pattern):
    with pytest.raises(ValidationError, match="regular expression"):
        RedactionSettings(patterns={"member": pattern})


def test_distinct_values_are_counted_by_kind():
    ticket = build_ticket("a@mail.example, b@mail.example, CVV 737", "a@mail.example")
    assert redact_ticket(ticket, None) == {"email": 2, "security_code": 1}


def test_model_names_are_preserved_and_private_text_is_redacted():
    call = ModelCall("claude-sonnet-4-5", served_model="Claude Sonnet")
    ticket = build_ticket("I am Claude Martin", model_calls=[call])
    ticket.events.append(TicketEvent(Person("bot"), private_text="Look up Martin."))
    redact_ticket(ticket, None)
    assert (call.model, call.served_model) == ("claude-sonnet-4-5", "Claude Sonnet")
    assert ticket.events[1].private_text == "Look up Bren."
