import pytest

from replaydesk_common.errors import InputError
from replaydesk_scenarios.transcripts.bodies import MessageHistory, convert_html_to_text, strip_quoted_history
from replaydesk_scenarios.transcripts.roles import RoleResolver
from replaydesk_scenarios.transcripts.source import MAX_TICKET_EVENTS, TranscriptSource
from tests.scenarios import ticket_factories as factories
from tests.scenarios.ticket_factories import (
    FORMATS_WITH_BOT_ROLE,
    HELPDESKS,
    TICKET_BUILDERS,
    MessageSpec,
    build_chat_log,
    format_timestamp,
    write_export,
    write_lines,
)

MESSAGES = [
    MessageSpec("customer", "It leaks."),
    MessageSpec("bot", "Sorry to hear that."),
    MessageSpec("human", "Third one this week.", note=True),
    MessageSpec("human", "Which model?"),
    MessageSpec("customer", "The steel one."),
]


def read_tickets(format_name, *paths, **roles):
    source = TranscriptSource(paths, format_name, RoleResolver(**roles), keep_personal_data=True)
    return list(source), source.statistics


def extract_messages(ticket):
    return [MessageSpec(event.author.role, event.text, event.internal) for event in ticket.events if event.is_message]


@pytest.mark.parametrize("format_name", HELPDESKS)
def test_all_helpdesk_formats_parse_to_same_messages(tmp_path, format_name):
    tickets, statistics = read_tickets(
        format_name, write_export(tmp_path, format_name, MESSAGES, MESSAGES[:2]), bots=["33"], humans=["others"]
    )
    assert [(ticket.id, extract_messages(ticket)) for ticket in tickets] == [("1", MESSAGES), ("2", MESSAGES[:2])]
    assert [event.timestamp.isoformat() for event in tickets[0].events] == [
        format_timestamp(index) for index in range(5)
    ]
    assert (tickets[0].requester.name, tickets[0].hints["tags"]) == ("Maria Okafor", ["refund-approved"])
    assert list(statistics.iter_warnings()) == []


@pytest.mark.parametrize("format_name", HELPDESKS)
def test_role_is_staff_when_format_does_not_distinguish_bots(tmp_path, format_name):
    [ticket, _], statistics = read_tickets(format_name, write_export(tmp_path, format_name, MESSAGES, MESSAGES))
    distinguishes_bots = format_name in FORMATS_WITH_BOT_ROLE
    assert [message.role for message in extract_messages(ticket)[1:3]] == (
        ["bot", "human"] if distinguishes_bots else ["staff", "staff"]
    )
    assert sum("22 (4), 33 (2)" in warning for warning in statistics.iter_warnings()) == (not distinguishes_bots)


def test_bot_option_does_not_resolve_other_staff(tmp_path):
    [ticket], statistics = read_tickets("zendesk", write_export(tmp_path, "zendesk", MESSAGES), bots=["33, 44"])
    assert [message.role for message in extract_messages(ticket)] == ["customer", "bot", "staff", "staff", "customer"]
    assert statistics.unmatched_authors == ["44"]
    with pytest.raises(InputError, match="both --bot and --human"):
        RoleResolver(bots=["33"], humans=["33"])


def test_requester_who_is_assignee_is_not_classified_as_customer(tmp_path):
    path = write_lines(tmp_path, "t.json", factories.build_zendesk_ticket(1, MESSAGES[:1]) | {"assignee_id": 11})
    assert extract_messages(read_tickets("zendesk", path)[0][0])[0].role == "staff"
    assert extract_messages(read_tickets("zendesk", path, customers=["11"])[0][0])[0].role == "customer"


@pytest.mark.parametrize("format_name", TICKET_BUILDERS)
def test_format_mismatch_error_suggests_detected_format(tmp_path, format_name):
    path = write_export(tmp_path, format_name, MESSAGES)
    for other in {*TICKET_BUILDERS, "chat", "tau-bench"} - {format_name}:
        with pytest.raises(InputError, match=f"try --from {format_name}"):
            read_tickets(other, path)


@pytest.mark.parametrize("format_name", TICKET_BUILDERS)
def test_malformed_ticket_is_skipped_with_location(tmp_path, format_name):
    valid_ticket = TICKET_BUILDERS[format_name](1, MESSAGES)
    text = write_lines(tmp_path, "t", TICKET_BUILDERS[format_name](2, MESSAGES)).read_text()
    invalid_timestamp_ticket = text.replace(format_timestamp(1)[:19], "soon").replace(
        str(factories.START_TIMESTAMP + 60), '"soon"'
    )
    tickets, statistics = read_tickets(
        format_name,
        write_lines(
            tmp_path,
            "t.jsonl",
            valid_ticket,
            invalid_timestamp_ticket,
            '{"id": 3,',
            [7],
            TICKET_BUILDERS[format_name](5, MESSAGES),
        ),
    )
    assert [ticket.id for ticket in tickets] == ["1", "5"]
    assert [error.location[-1] for error in statistics.skipped] == ["2", "3", "4"]
    assert "is not a full date" in statistics.skipped[0].cause


def test_ticket_over_event_limit_is_skipped(tmp_path):
    _, statistics = read_tickets("chatwoot", write_export(tmp_path, "chatwoot", MESSAGES[:1] * (MAX_TICKET_EVENTS + 1)))
    assert "limit of 2,000" in statistics.skipped[0].cause


def test_comments_without_ticket_id_are_joined_by_file_name(tmp_path):
    paths = []
    for id, messages in ((4, MESSAGES), (5, MESSAGES[:2])):
        ticket = factories.build_zendesk_ticket(id, messages)
        paths += [write_lines(tmp_path, f"comments_{id}.json", {"comments": ticket.pop("comments")})]
        paths += [write_lines(tmp_path, f"ticket_{id}.json", {"ticket": ticket})]
    tickets, _ = read_tickets("zendesk", *sorted(paths))
    assert {ticket.id: len(ticket.events) for ticket in tickets} == {"4": 5, "5": 2}
    _, statistics = read_tickets("zendesk", paths[0].rename(tmp_path / "comments.json"), paths[1], paths[3])
    assert "have no ticket id" in statistics.skipped[0].cause


def test_pages_are_joined_in_any_order_and_missing_page_is_reported(tmp_path):
    ticket = factories.build_gorgias_ticket(1, MESSAGES)
    messages = ticket.pop("messages")[::-1]
    first = write_lines(tmp_path, "a.json", {"data": messages[:3], "meta": {"next_cursor": "x"}})
    last = write_lines(tmp_path, "b.json", {"data": messages[2:], "meta": {"next_cursor": None}})
    ticket_path = write_lines(tmp_path, "ticket.json", ticket)
    [joined_ticket], _ = read_tickets("gorgias", last, ticket_path, first)
    assert (extract_messages(joined_ticket), joined_ticket.missing_part) == (MESSAGES, None)
    assert read_tickets("gorgias", ticket_path, first)[1].partial_tickets.count == 1


def test_duplicate_ticket_is_merged(tmp_path):
    [ticket], _ = read_tickets(
        "zendesk",
        write_lines(
            tmp_path,
            "t.jsonl",
            factories.build_zendesk_ticket(1, MESSAGES[:2]),
            factories.build_zendesk_ticket(1, MESSAGES),
        ),
    )
    assert len(ticket.events) == 5


@pytest.mark.parametrize(
    ("format_name", "raw_ticket", "missing_part"),
    [
        ("freshdesk", factories.build_freshdesk_ticket(1, MESSAGES[:1] * 11), "end"),
        ("helpscout", factories.build_helpscout_ticket(1, MESSAGES) | {"threads": 9}, "start"),
        ("chatwoot", factories.build_chatwoot_ticket(1, MESSAGES[:1]) | {"meta": {}}, "start"),
        ("intercom", factories.build_intercom_ticket(1, MESSAGES) | {"conversation_parts": None}, "end"),
        ("richpanel", factories.build_richpanel_ticket(1, MESSAGES) | {"messages_page": {"next_cursor": "x"}}, "end"),
    ],
)
def test_truncated_ticket_sets_missing_part(tmp_path, format_name, raw_ticket, missing_part):
    [ticket], statistics = read_tickets(format_name, write_lines(tmp_path, "t.json", raw_ticket))
    assert (ticket.missing_part, statistics.partial_tickets.count) == (missing_part, 1)


def test_drafts_and_failed_messages_are_excluded(tmp_path):
    helpscout_ticket, chatwoot_ticket = (
        factories.build_helpscout_ticket(1, MESSAGES[:2]),
        factories.build_chatwoot_ticket(1, MESSAGES[:2]),
    )
    helpscout_ticket["_embedded"]["threads"][0]["state"], chatwoot_ticket["messages"][1]["status"] = "draft", "failed"
    for format_name, raw_ticket in (("helpscout", helpscout_ticket), ("chatwoot", chatwoot_ticket)):
        assert (
            extract_messages(read_tickets(format_name, write_lines(tmp_path, "t.json", raw_ticket))[0][0])
            == MESSAGES[:1]
        )


def test_zendesk_audit_changes_are_attributed_to_their_author(tmp_path):
    def build_change(field, value, kind="Change", **extra_fields):
        return {"type": kind, "field_name": field, "value": value, **extra_fields}

    opening = [
        {"type": "Comment", "author_id": 11, "body": "Hi", "public": True},
        build_change("requester_id", "11", "Create"),
    ]
    answer = [build_change("status", "solved"), build_change("tags", ["auto"], via={"channel": "rule"})]
    audits = [
        {"id": 9 - index, "ticket_id": 1, "author_id": 33, "created_at": format_timestamp(index), "events": events}
        for index, events in enumerate([opening, answer])
    ]
    [ticket], _ = read_tickets("zendesk", write_lines(tmp_path, "t.json", {"audits": audits}), bots=["33"])
    assert [(event.author.role, event.changes) for event in ticket.events] == [
        ("customer", {"tags": [], "assignee": None}),
        ("bot", {"status": "closed"}),
        ("system", {"tags": ["auto"]}),
    ]


def test_gorgias_events_are_attributed_to_their_user(tmp_path):
    events = [
        {
            "type": "ticket-assigned",
            "user_id": 33,
            "data": {"assignee_user_id": 22},
            "created_datetime": format_timestamp(8),
        },
        {"type": "ticket-closed", "user_id": None, "created_datetime": format_timestamp(9)},
    ]
    [ticket], _ = read_tickets(
        "gorgias", write_lines(tmp_path, "t.json", factories.build_gorgias_ticket(1, MESSAGES) | {"events": events})
    )
    assigned, closed = ticket.events[-2:]
    assert (assigned.author.role, assigned.changes["assignee"].role) == ("bot", "human")
    assert (closed.author.role, closed.changes) == ("system", {"status": "closed"})


def test_alternative_payload_formats_resolve_same_roles(tmp_path):
    helpscout_ticket = factories.build_helpscout_ticket(1, MESSAGES)
    helpscout_ticket["_embedded"]["threads"][-2]["createdBy"]["type"] = "system_user"
    mcp = [
        {
            "text": message.text,
            "is_private": message.note,
            "is_ai": message.role == "bot",
            "author": {"id": message.role},
        }
        | {"author_is_workspace_agent": message.role != "customer"}
        for message in MESSAGES
    ]
    webhooks = factories.build_chatwoot_ticket(1, MESSAGES)["messages"]
    for webhook in webhooks:
        webhook["message_type"] = ("incoming", "outgoing")[webhook["message_type"]]
        webhook["conversation"] = {"id": webhook.pop("conversation_id")}
    for format_name, records, humans in (
        ("helpscout", [helpscout_ticket], []),
        ("richpanel", [{"id": "a", "tag_names": [], "messages_page": {"messages": mcp}}], ["human"]),
        ("chatwoot", webhooks, []),
    ):
        [ticket], _ = read_tickets(format_name, write_lines(tmp_path, "t.jsonl", *records), humans=humans)
        assert extract_messages(ticket) == MESSAGES, format_name


def test_zendesk_chat_is_parsed_from_audit(tmp_path):
    history = [
        {"type": "ChatMessage", "actor_type": actor, "actor_id": actor, "message": actor}
        for actor in ("end-user", "trigger", "agent")
    ]
    events = [{"type": "ChatStartedEvent", "value": {"history": [{"type": "ChatJoin"}, *history]}}]
    audit = {"ticket_id": 1, "author_id": -1, "created_at": format_timestamp(0), "events": events}
    [ticket], _ = read_tickets("zendesk", write_lines(tmp_path, "t.json", {"audits": [audit]}))
    assert [message.role for message in extract_messages(ticket)] == ["customer", "bot", "staff"]


def test_gateway_request_is_joined_with_response(tmp_path):
    *request_messages, answer = build_chat_log()["messages"]
    records = [
        {"request": {"messages": request_messages}, "response": reply}
        for reply in ({"choices": [{"message": answer}]}, answer)
    ]
    tickets, _ = read_tickets("chat", write_lines(tmp_path, "t.jsonl", *records))
    assert [ticket.events[-1].text for ticket in tickets] == [answer["content"]] * 2


def test_csv_rows_may_be_interleaved_and_in_descending_order(tmp_path):
    rows = ["Export of 21 September", "ticket;from;text;date;time"]
    rows += ["1;Bot;Third;21.09.2026;10:05", "2;customer;Other;21.09.2026;10:01", "1;bot;Second;21.09.2026;10:00"]
    rows += ["1;Customer;First;21.09.2026;10:00", "3;robot;Hm;21.09.2026;09:00"]
    tickets, statistics = read_tickets("csv", write_lines(tmp_path, "t.csv", *rows))
    assert {ticket.id: [event.text for event in ticket.events] for ticket in tickets} == {
        "1": ["First", "Second", "Third"],
        "2": ["Other"],
    }
    assert "line 7: role is unknown" in statistics.skipped[0].cause


def test_numerically_formatted_ids_are_normalized_or_rejected(tmp_path):
    rows = ["ticket,role,author_id,text", '"1,001",customer,11.0,Hi', "1001.0,agent,33.0,Hello"]
    [ticket], _ = read_tickets("csv", write_lines(tmp_path, "t.csv", *rows), bots=["33"])
    assert (ticket.id, [message.role for message in extract_messages(ticket)]) == ("1001", ["customer", "bot"])
    with pytest.raises(InputError, match=r"t.csv:4: ticket .* digits were lost"):
        read_tickets("csv", write_lines(tmp_path, "t.csv", *rows, "6.13091E+12,customer,11,Hi"))


def extract_calls(ticket):
    return [(call.tool, call.args, call.result, call.ok) for event in ticket.events for call in event.calls]


def test_all_log_formats_parse_to_same_calls(tmp_path):
    def build_anthropic_messages(id, order, content, **extra_fields):
        use = {"type": "tool_use", "id": id, "name": "track", "input": {"order_id": order}}
        result = {
            "type": "tool_result",
            "tool_use_id": id,
            "content": [{"type": "text", "text": content}],
            **extra_fields,
        }
        return [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]

    def build_responses_items(id, order, output):
        call = {"type": "function_call", "call_id": id, "name": "track", "arguments": f'{{"order_id": "{order}"}}'}
        return [call, {"type": "function_call_output", "call_id": id, "output": output}]

    question, tool_result, error = {"role": "user", "content": "Where?"}, '{"city": "Leeds"}', "Error: no such order"
    policy = "Track orders for customers."
    logs = [
        build_chat_log(),
        build_chat_log()["messages"],
        {
            "system": policy,
            "messages": [
                question,
                *build_anthropic_messages("a", "A-1", tool_result),
                *build_anthropic_messages("b", "B-2", error, is_error=True),
            ],
        },
        {
            "instructions": policy,
            "input": [
                question,
                *build_responses_items("a", "A-1", tool_result),
                *build_responses_items("b", "B-2", error),
            ],
        },
    ]
    expected = [("track", {"order_id": "A-1"}, {"city": "Leeds"}, True), ("track", {"order_id": "B-2"}, error, False)]
    read_logs = (
        read_tickets("chat", write_lines(tmp_path, "t.jsonl", *logs))[0]
        + read_tickets("chat", write_lines(tmp_path, "t.json", logs[1]))[0]
    )
    assert [(extract_calls(ticket), ticket.policy) for ticket in read_logs] == [(expected, policy)] * 5


def test_convert_html_to_text_returns_rendered_lines():
    html = (
        "<style>p{}</style><div>Hi\n  <b>A</b>nna &amp; Bo<br>two</div><p>3 &lt; 4</p><img src='https://x.example/me'>"
    )
    assert convert_html_to_text(html) == "Hi Anna & Bo\ntwo\n3 < 4\n[image]"


EARLIER_MESSAGES = ["Which size do you need?\nAnd which colour, yes or no to gift wrap?"]
QUOTE_HEADER = "On Mon, 21 Sep 2026 at 10:00, Shop <help@shop.example> wrote:"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Large.\n\n{QUOTE_HEADER}\n> Which size do you need?\n> Sent with Helpdesk", "Large."),
        (f"\n{QUOTE_HEADER}\nWhich size do you need?", ""),
        (
            f"See below.\n{QUOTE_HEADER}\n> Which size do you need?\nLarge\n> And which colour, yes or no\nyes",
            "See below.\nLarge\nyes",
        ),
        ("Large.\n-----Original Message-----\nFrom: Shop\nSent: Monday\n\nWhich size do you need?", "Large."),
        ("Look:\n---------- Forwarded message ---------\nFrom: Carrier\n\nParcel 77 is lost.", None),
    ],
)
def test_only_quoted_lines_that_repeat_earlier_messages_are_stripped(text, expected):
    assert strip_quoted_history(text, MessageHistory(EARLIER_MESSAGES)) == (text if expected is None else expected)


def read_csv_with_column(tmp_path, title, reply, note):
    rows = [f"ticket,role,text,{title},Team", f"1,customer,Hi,{reply},Internal", f"1,bot,Psst,{note},Sales"]
    return read_tickets("csv", write_lines(tmp_path, "t.csv", *rows))


@pytest.mark.parametrize(
    "column",
    [
        ("Is Internal Note", "FALSE", "TRUE"),
        ("isPrivate", "", "1"),
        ("Note?", "no", "yes"),
        ("Visible to customer", "Yes", "No"),
        ("public", "", "false"),
        ("Visibility", "public", "internal"),
        ("Comment Type", "Public reply", "Internal note"),
        ("Type", "reply", "note"),
        ("Source", "email", "Private Note"),
        ("Channel", "whatsapp", "internal-note"),
    ],
)
def test_note_column_is_parsed_and_ignored_columns_are_reported(tmp_path, column):
    [ticket], statistics = read_csv_with_column(tmp_path, *column)
    assert ([event.internal for event in ticket.events], ticket.recorded_fields) == ([False, True], {"notes"})
    assert list(statistics.iter_warnings()) == ["Ignored 1 column: team."]


@pytest.mark.parametrize(
    "column",
    [("Visibility", "1", "2"), ("Private", "", "x"), ("Hidden from user", "no", "yes"), ("Type", "reply", "whisper")],
)
def test_note_column_with_unknown_values_raises_input_error(tmp_path, column):
    with pytest.raises(InputError, match=f"{column[0].split()[0].lower()}.* whether the message is an internal note"):
        read_csv_with_column(tmp_path, *column)


@pytest.mark.parametrize(
    "column", [("Internal ID", "71", "72"), ("Notes", "", "Called twice"), ("Type", "question", "question")]
)
def test_column_with_note_like_title_and_unrelated_values_is_ignored(tmp_path, column):
    [ticket], statistics = read_csv_with_column(tmp_path, *column)
    assert (
        any(event.internal for event in ticket.events),
        ticket.recorded_fields,
        len(statistics.ignored_columns),
    ) == (False, set(), 2)
