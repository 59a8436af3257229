import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.redaction.pseudonymizer import redact_ticket
from replaydesk_scenarios.transcripts.ticket import Person, RecordedCall, Ticket, TicketEvent

MARIA = Person("customer", "11", "Maria Okafor", "maria@mail.example")


PHONE, OTHER_PHONE, CARD = "+1 202-555-0100", "+1 202-555-0101", "0000 0000 0001 1111"


def redact_texts(*texts, author=MARIA, raw_data=None, allowlist_text=""):
    ticket = Ticket("1", [TicketEvent(author, text=text) for text in texts], requester=author)
    redact_ticket(ticket, raw_data, allowlist_text)
    return [event.text for event in ticket.events]


def redact_log(result, reply="", policy="", id="1", tool="look_up", args=None, tools=()):
    events = [TicketEvent(Person("bot"), text=reply, calls=[RecordedCall(tool, args or {}, result)])]
    redact_ticket(ticket := Ticket(id, events, policy=policy, model="m", tools=list(tools)), None)
    return ticket


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (
            "Write to MARIA@mail.example, not m.o'neil+x@work.co.uk.",
            "Write to person1@example.com, not person2@domain2.example.",
        ),
        ("https://shop.example/?e=maria%40mail.example", "https://shop.example/?e=person1@example.com"),
        ("(415) 555-2671 or +1 415 555 2671 or 4155552671", " or ".join(["+1 202-555-0100"] * 3)),
        ("07911 123456, +44 7911 123456, 06 12 34 56 78", "+1 202-555-0100, +1 202-555-0100, +1 202-555-0101"),
        ("Call me on 555 2671 at 10:30", "Call me on +1 202-555-0100 at 10:30"),
        ("415\xa0555\xa02671", "+1 202-555-0100"),
        ("415-555-2671 10am", "+1 202-555-0100 10am"),
        ("4111 1111 1111 1111 12/29, 378282246310005", "0000 0000 0001 1111 01/40, 0000 0000 0002 0005"),
        ("My card is 4111-1111-1111-1112", "My card is 0000 0000 0001 1112"),
        ("From 203.0.113.9. Then fe80::1ff:fe23", "From 192.0.2.1. Then 2001:db8::2"),
        ("Visa #4111111111111111, CC #4111-1111-1111-1111", f"Visa #{CARD}, CC #{CARD}"),
        ("4111111111111111,12/27,123", f"{CARD},01/40,901"),
        ("12/27 4111 1111 1111 1111", f"12/27 {CARD}"),
        ("Card-4111111111111111", f"Card-{CARD}"),
        ("4111 - 1111 - 1111 - 1111 or 4111  1111  1111  1111", f"{CARD} or {CARD}"),
        ("card 4222222222222", "card 0000 0000 0001 2222"),
        ("Mobile #415-555-2671, cell #4155552671", f"Mobile #{PHONE}, cell #{PHONE}"),
        ("Tel-415-555-2671", f"Tel-{PHONE}"),
        ("415-555-2671x12", f"{PHONE}x12"),
        ("wa.me/14155552671", f"wa.me/{PHONE}"),
        ("415-555-2671/415-555-2672", f"{PHONE}/{OTHER_PHONE}"),
        ("4155552671/4155552672", f"{PHONE}/{OTHER_PHONE}"),
        ("4155552671,4155552672", f"{PHONE},{OTHER_PHONE}"),
        ("4155552671 12 times", f"{PHONE} 12 times"),
        ("+1 415\u2013555\u20132671 or 415  555  2671", f"{PHONE} or {PHONE}"),
        ("+49 30/12345678 or 030 / 12345678", f"{PHONE} or {PHONE}"),
        ("IP:203.0.113.57 IP:2001:db8:7::9 ::ffff:203.0.113.8", "IP:192.0.2.1 IP:2001:db8::2 2001:db8::3"),
        ("Regards,MariaOkafor @mariaokafor", "Regards,AldaBren @AldaBren"),
        ("hi its maria. MS OKAFOR's maria_okafor.pdf", "hi its Alda. MS Bren's Alda_Bren.pdf"),
    ],
)
def test_personal_data_is_replaced(text, result):
    assert redact_texts(text) == [result]


@pytest.mark.parametrize(
    "text",
    [
        "Order 4155552671, #2025550143, F-20417, MARIA-1042 and 113-1234567-1234567",
        "order number: 4111111111111111",
        "Order #415-555-2671. I cancelled #2025550143 and paid by card for #2025550144",
        "ORD-2025550143, ORD-4111111111111111, A-415-555-2671, shop.example/orders/2025550143",
        "Call on 01/02/2026 or 09/2026 about 1 234 567,89",
        "Tracking 1Z999AA10123456784 or 9400 1118 9922 3197 4284 90, id 5012345678901",
        "I called on 2026-09-21 10:30:00 and 01.02.2026 about $1,234,567.89 and 12 345 678.50",
        "The Visa ending 4471, version 1.2.3.4, in Mariano's shop",
    ],
)
def test_order_numbers_dates_and_amounts_are_preserved(text):
    assert redact_texts(text) == [text]


def test_labelled_order_number_is_preserved_in_all_messages():
    assert redact_texts("4155552671", "That is order 4155552671.")[0] == "4155552671"
    assert redact_texts("What is your order number?", "4155552671")[1] == "4155552671"


def test_names_streets_and_phones_from_raw_fields_are_redacted():
    address = {"name": "Tom Weller", "address1": "12 Elm Road", "phone": "+49 30 1234567"}
    raw_data = {"orders": [{"shipping_address": address, "line_items": [{"name": "Kettle"}]}]}
    [text] = redact_texts("Send the Kettle to Tom, 12 ELM\nroad, 301234567.", raw_data=raw_data)
    assert text == "Send the Kettle to Caro, 1 Stand-in Street, +1 202-555-0100."


@pytest.mark.parametrize(
    ("name", "text", "result"),
    [
        ("Will Brown", "Will here, the brown one will do", "Alda here, the brown one will do"),
        ("will brown", "i am will brown", "i am Alda Bren"),
        ("Fernway Coffee Support", "my coffee, dear Support", "my coffee, dear Support"),
        ("Jose\u0301 Nu\u0301n\u0303ez", "José, or jose nunez", "Alda, or Alda Bren"),
        ("प्रिया शर्मा", "मैं प्रिया हूँ", "मैं Alda हूँ"),
        ("田中 太郎", "田中です", "Aldaです"),
        ("Zoë O'Neil-Ávila", "zoë ávila", "Alda Caro"),
    ],
)
def test_ambiguous_and_non_ascii_names_are_redacted(name, text, result):
    assert redact_texts(text, author=Person("customer", name=name)) == [result]


def test_all_ticket_fields_are_redacted_except_bot_name():
    call = RecordedCall(
        "find", {"email": MARIA.email}, {"first_name": "will", "phone": 4155550000, "order_id": "4155552671"}
    )
    events = [
        TicketEvent(MARIA, attachments=[{"name": "Okafor.pdf"}]),
        TicketEvent(Person("bot", name="Fin"), text="Fin here", calls=[call]),
    ]
    events += [
        TicketEvent(Person("staff", "priya@shop.example"), changes={"assignee": Person("human", "Priya", "Priya")})
    ]
    ticket = Ticket(MARIA.email, events, "For Maria", hints={"tags": ["okafor"]}, policy="This is Maria Okafor.")
    redact_ticket(ticket, {"author": {"name": "Fin"}})
    for secret in ("maria", "okafor", "priya", "will", "4155550000"):
        assert secret not in repr(ticket).lower()
    assert (events[1].text, call.result["order_id"]) == ("Fin here", "4155552671")


@pytest.mark.parametrize(
    "result",
    [
        {"name": "Maria Lopez", "phone": "4155552671", "address": "12 Elm Street"},
        {"shipping": {"name": "Maria Lopez", "address": {"line1": "12 Elm Street"}}},
        {"cardholder_name": "Maria Lopez", "address": ["12 Elm Street", "Leeds"], "card_number": 4111111111111111},
        {"passengers": ["Maria Lopez"], "address_lines": ["12 Elm Street"], "paid_with": 4111111111111111},
        {"customer": "maria lopez", "ship_to": "12 Elm Street"},
        {"ship_to": "Maria Lopez, 12 Elm Street, Leeds"},
        {"via": {"source": {"to": {"name": "Maria"}, "from": {"name": "Lopez"}}}, "street": "12 Elm Street"},
    ],
)
def test_name_and_street_field_variants_are_indexed(result):
    ticket = redact_log(result, "Maria Lopez lives at 12 Elm Street.")
    assert ticket.events[0].text == "Alda Bren lives at 1 Stand-in Street."
    assert not any(secret in repr(ticket).lower() for secret in ("maria", "lopez", "elm", "4111", "2671"))


def test_non_personal_values_in_person_fields_are_preserved():
    result = {"customer": "not found", "sender": "cus_12", "shipping": {"name": "Standard"}, "assignee": "Tier Two"}
    assert redact_log(dict(result)).events[0].calls[0].result == result


@pytest.mark.parametrize(
    ("name", "result"),
    [
        ("Maria-Okafor-2026.pdf", "Alda-Bren-2026.pdf"),
        ("MariaOkafor_passport.jpg", "AldaBren_passport.jpg"),
        ("okafor1.png", "Bren1.png"),
        ("2OkaforID.png", "2BrenID.png"),
        ("scan_4155552671.pdf", f"scan_{PHONE}.pdf"),
        ("IMG_20260921_103000.jpg", "IMG_20260921_103000.jpg"),
    ],
)
def test_attachment_names_are_redacted(name, result):
    redact_ticket(ticket := Ticket("1", [TicketEvent(MARIA, attachments=[{"name": name}])]), None)
    assert ticket.events[0].attachments == [{"name": result}]


@pytest.mark.parametrize(
    "id", ["whatsapp:+14155552671", "14155552671", "sms_4155552671", "wa-14155552671", "203.0.113.9", "maria-lopez-3"]
)
def test_ticket_id_with_personal_data_is_hashed(id):
    assert redact_log({"full_name": "Maria Lopez"}, id=id).id == compute_digest(id)[:12]


def test_non_personal_ticket_id_is_preserved():
    for id in ("17", "T-1042", "550e8400-e29b-41d4-a716-446655440000", "2026-09-21-0001"):
        assert redact_log({}, id=id).id == id
    redact_ticket(ticket := Ticket("4155552671", []), None)  # a numeric helpdesk id
    assert ticket.id == "4155552671"


def test_identifiers_are_preserved_unless_they_are_phone_numbers():
    args = {"product_id": "6086499569", "order_ids": ["4155552671"], "itemIds": [4111111111111111]}
    [event] = redact_log(
        {"user_id": "+14155550000", "wa_id": "14155550000"}, "It is 6086499569.", args=dict(args)
    ).events
    assert (event.text, event.calls[0].args) == ("It is 6086499569.", args)
    assert event.calls[0].result == {"user_id": PHONE, "wa_id": PHONE}


def test_only_full_names_are_redacted_in_policy():
    policy, tools = "Grace applies to Kim. You serve Grace Kim.", [{"description": "Grace, as in a@shop.example"}]
    ticket = redact_log({"first_name": "Grace", "last_name": "Kim"}, policy=policy, tools=tools)
    assert (ticket.policy, ticket.tools) == ("Grace applies to Kim. You serve Alda Bren.", tools)


def test_name_used_as_allowlist_term_is_preserved():
    penny, text = Person("customer", name="Penny Kim"), "Penny Kim asks why Penny auctions cost a penny. Bye Penny"
    assert redact_texts(text, author=penny, allowlist_text="No penny auctions.") == [
        "Alda Bren asks why Penny auctions cost a penny. Bye Alda"
    ]


def test_company_contacts_are_preserved_unless_they_belong_to_a_person():
    text = "returns@shop.example, 415-555-2671, 5 Dock Road"
    store = {"name": "Fernway Coffee", "email": "returns@shop.example", "phone": "4155552671", "address": "5 Dock Road"}
    policy = f"Fernway Coffee is at {text}."
    for ticket in (
        redact_log(store, text, policy, tool="get_store"),
        redact_log({}, text, policy, args={"email": text[:20]}),
    ):
        assert (ticket.policy, ticket.events[0].text) == (policy, text)
    assert redact_log(store, text, policy).events[0].text == f"person1@example.com, {PHONE}, 1 Stand-in Street"
    assert redact_texts(MARIA.email, allowlist_text=MARIA.email) == ["person1@example.com"]
    assert redact_log({}, policy="Customer email: m@mail.example").policy == "Customer email: person1@example.com"


@pytest.mark.slow
@given(st.lists(st.from_regex(r"[a-c]{1,2}@[x-z]\.example", fullmatch=True), min_size=2, max_size=8))
def test_pseudonyms_are_equal_if_and_only_if_values_are_equal(emails):
    pseudonyms = redact_texts(*emails)
    assert not set(pseudonyms) & set(emails)
    assert [emails.index(email) for email in emails] == [pseudonyms.index(pseudonym) for pseudonym in pseudonyms]


def test_integer_serialized_as_a_float_is_redacted():
    result = {"phone": 4155552671.0, "card_number": 4111111111111111.0, "total": 38.0}
    redacted = redact_log(result).events[0].calls[0].result
    assert repr(redacted) == repr({"phone": PHONE, "card_number": CARD, "total": 38.0})
