"""Fields whose meaning comes from a helpdesk's documentation, and types that a reader does not list."""

import pytest

from replaydesk_scenarios.capture.moments import split_into_moments
from replaydesk_scenarios.transcripts.ticket import AUTOMATION
from tests.scenarios import ticket_factories as factories
from tests.scenarios.ticket_factories import MessageSpec, format_timestamp, write_lines
from tests.scenarios.transcripts.test_readers import extract_calls, extract_messages, read_tickets

QUESTION, BOT_REPLY = MessageSpec("customer", "Where is it?"), MessageSpec("bot", "On its way.")
HUMAN_REPLY = MessageSpec("human", "Let me check.")


@pytest.fixture
def read_values(tmp_path):
    """Return a function that writes each value to its own file, and returns the tickets and the statistics."""

    def read_files(format_name, *values):
        paths = [write_lines(tmp_path, f"{'abcdef'[index]}.json", value) for index, value in enumerate(values)]
        return read_tickets(format_name, *paths)

    return read_files


def build_audits(*event_lists):
    return {
        "audits": [
            {"id": index, "ticket_id": 1, "author_id": 33, "created_at": format_timestamp(index), "events": events}
            for index, events in enumerate(event_lists)
        ]
    }


def build_gorgias_event(event_id, event_type, **fields):
    event = {"id": event_id, "type": event_type, "object_type": "Ticket", "object_id": 1, "user_id": 33}
    return event | {"created_datetime": format_timestamp(5 + event_id)} | fields


def build_intercom_parts(*parts):
    ticket = factories.build_intercom_ticket(1, [QUESTION, *[MessageSpec("bot")] * len(parts)])
    for part, fields in zip(ticket["conversation_parts"]["conversation_parts"], parts, strict=True):
        part.update(fields)
    return ticket


def build_with_entry_fields(format_name, **fields):
    ticket = factories.TICKET_BUILDERS[format_name](1, [QUESTION, BOT_REPLY])
    entries = ticket.get("messages") or ticket.get("comments") or ticket.get("conversations")
    (entries or ticket["_embedded"]["threads"][:1])[-1].update(fields)
    return ticket


@pytest.mark.parametrize(
    ("format_name", "value"),
    [
        ("zendesk", build_audits([{"type": "Novel"}])),
        ("zendesk", build_audits([{"type": "ChatStartedEvent", "value": {"history": [{"type": "Novel"}]}}])),
        ("zendesk", build_with_entry_fields("zendesk", type="Novel")),
        ("intercom", build_intercom_parts({"part_type": "Novel"})),
        ("gorgias", {"data": [build_gorgias_event(1, "Novel")]}),
        ("helpscout", build_with_entry_fields("helpscout", type="Novel")),
        ("chatwoot", build_with_entry_fields("chatwoot", content_type="Novel")),
        ("richpanel", build_with_entry_fields("richpanel", type="Novel", body="")),
    ],
)
def test_unknown_type_is_reported(read_values, format_name, value):
    tickets, statistics = read_values(format_name, value)
    [error] = statistics.skipped
    assert (tickets, "'Novel'" in error.cause, error.location.endswith("a.json")) == ([], True, True)


@pytest.mark.parametrize(
    ("format_name", "fields", "expected"),
    [
        ("zendesk", {"group_id": 5, "organization": {"name": "Acme"}}, {"group": "5", "organization": "Acme"}),
        ("intercom", {"team_assignee_id": 0, "company": {"name": "Acme"}}, {"organization": "Acme"}),
        ("gorgias", {"assignee_team": {"id": 5, "name": "Returns"}}, {"group": "Returns"}),
        ("freshdesk", {"group_id": 5, "company_id": 6}, {"group": "5", "organization": "6"}),
        ("helpscout", {"mailboxId": 5}, {"group": "5"}),
        ("chatwoot", {"meta": {"team": {"name": "Returns"}}}, {"group": "Returns"}),
    ],
)
def test_group_and_organization_become_labels(read_values, format_name, fields, expected):
    [ticket], _ = read_values(format_name, factories.TICKET_BUILDERS[format_name](1, [QUESTION, BOT_REPLY]) | fields)
    assert {name: value for name, value in ticket.labels.items() if name != "channel"} == expected


def test_zendesk_chat_has_attachments_and_is_not_repeated_by_its_transcript(read_values):
    history = [{"type": "ChatFileAttachment", "actor_type": "end-user", "filename": "lid.png"}]
    transcript = {"type": "Comment", "author_id": -1, "public": True, "body": "(10:00:00) Maria uploaded: lid.png"}
    audits = build_audits([{"type": "ChatStartedEvent", "value": {"history": history}}], [transcript])
    [ticket], _ = read_values("zendesk", audits)
    messages = [(event.author.role, event.attachments) for event in ticket.events if event.is_message]
    assert messages == [("customer", [{"name": "lid.png"}])]
    _, statistics = read_values("zendesk", {"id": 1, "requester_id": 11, "comments": [transcript]})
    assert "audits" in statistics.skipped[0].cause


def test_zendesk_comment_made_private_later_was_sent(read_values):
    comment = {"id": 7, "type": "Comment", "public": False, "body": "Oops."}
    change = {"type": "CommentPrivacyChange", "comment_id": 7, "public": False}
    [ticket], _ = read_values("zendesk", build_audits([comment], [change]))
    assert ticket.events[0].is_public


def test_gorgias_event_pages_are_joined_with_messages_of_the_same_ids(read_values):
    events = [
        build_gorgias_event(2, "customer-updated", object_type="Customer"),
        build_gorgias_event(1, "ticket-closed"),
        build_gorgias_event(0, "ticket-assigned", data={"assignee_user_id": 22}),
    ]
    [ticket], _ = read_values("gorgias", {"data": events}, factories.build_gorgias_ticket(1, [QUESTION, BOT_REPLY]))
    assert extract_messages(ticket) == [QUESTION, BOT_REPLY]
    assert [list(event.changes) for event in ticket.events] == [[], [], ["assignee"], ["status"]]
    assert (ticket.recorded_fields, ticket.missing_part) == ({"notes", "status", "assignee"}, None)


def test_gorgias_executed_action_is_a_call_and_records_no_state(read_values):
    event = build_gorgias_event(1, "action-executed", data={"action_name": "refund", "payload": {"amount": 400}})
    [ticket], _ = read_values("gorgias", factories.build_gorgias_ticket(1, [QUESTION]) | {"events": [event]})
    assert (extract_calls(ticket), ticket.recorded_fields) == ([("refund", {"amount": 400}, None, True)], {"notes"})


@pytest.mark.parametrize(
    ("activity", "expected_owner"),
    [
        ("Conversation was marked resolved by Priya Raman", "none"),
        ("Priya Raman added billing", "human"),
        ("Assigned to Tess by Priya Raman", "human"),
        ("Assigned to Fin by Priya Raman", "staff"),
        ("Conversation was marked as pending by Priya Raman", "staff"),
        ("La conversación fue marcada como resuelta por Priya Raman", "staff"),
    ],
)
def test_chatwoot_activity_determines_the_owner(read_values, activity, expected_owner):
    specs = [QUESTION, HUMAN_REPLY, MessageSpec("human", activity), QUESTION, BOT_REPLY]
    value = factories.build_chatwoot_ticket(1, specs)
    value["messages"][2]["message_type"] = 2
    [ticket], _ = read_values("chatwoot", value)
    assert split_into_moments(ticket)[-1].ticket_state.owner == expected_owner


def test_chatwoot_campaign_is_automation_and_a_selection_is_a_customer_message(read_values):
    value = factories.build_chatwoot_ticket(1, [HUMAN_REPLY, MessageSpec("bot")])
    value["messages"][0]["additional_attributes"] = {"campaign_id": 4}
    attributes = {"items": [{"title": "Refund"}, {"title": "Swap"}], "submitted_values": [{"title": "Swap"}]}
    value["messages"][1] |= {"content_type": "input_select", "content_attributes": attributes}
    [ticket], _ = read_values("chatwoot", value)
    assert ticket.events[0].author == AUTOMATION
    assert extract_messages(ticket)[1:] == [MessageSpec("bot", "Refund\nSwap"), MessageSpec("customer", "Swap")]


def test_intercom_app_summary_and_routing_parts_are_not_human_or_bot_replies(read_values):
    value = build_intercom_parts(
        {"author": {"type": "admin", "id": 9}, "body": "Hi", "app_package_code": "helper"},
        {"part_type": "call_summary", "body": "A call."},
        {"part_type": "default_assignment", "assigned_to": {"type": "team", "id": 7}},
    )
    [ticket], _ = read_values("intercom", value)
    actual = [(event.author.role, event.is_public) for event in ticket.events[1:]]
    assert actual == [("staff", True), ("bot", False), ("system", False)]


def test_intercom_action_is_one_call_whether_or_not_it_finished(read_values):
    def build_part(phase, **action):
        return {"part_type": f"custom_action_{phase}", "event_details": {"action": action}}

    parts = [build_part("started", name="a"), build_part("started", name="b")]
    [ticket], _ = read_values(
        "intercom", build_intercom_parts(*parts, build_part("finished", name="a", result="failed"))
    )
    assert [(args["name"], ok) for _, args, _, ok in extract_calls(ticket)] == [("b", True), ("a", False)]


@pytest.mark.parametrize(("state", "is_sent"), [("hidden", True), ("review", False), ("bounced", False)])
def test_helpscout_thread_state(read_values, state, is_sent):
    [ticket], _ = read_values("helpscout", build_with_entry_fields("helpscout", state=state))
    assert len(ticket.events) == 1 + is_sent


@pytest.mark.parametrize(
    ("entry_count", "extra_values", "expected"),
    [(29, [], None), (30, [], "end"), (30, [[]], None), (60, [], "end"), (0, [], None)],
)
def test_freshdesk_full_last_page_may_be_incomplete(read_values, entry_count, extra_values, expected):
    value = factories.build_freshdesk_ticket(1, [QUESTION, *[BOT_REPLY] * entry_count])
    [ticket], _ = read_values("freshdesk", value.pop("conversations"), value, *extra_values)
    assert ticket.missing_part == expected


def test_freshdesk_contacts_name_the_requester_and_a_forward_is_internal(read_values):
    value = build_with_entry_fields("freshdesk", source=8) | {"requester": None}
    [ticket], _ = read_values("freshdesk", value, [{"id": 11, "name": "Ola Berg", "mobile": None}])
    assert (ticket.requester.name, ticket.events[1].internal) == ("Ola Berg", True)
