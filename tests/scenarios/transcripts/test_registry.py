"""A format needs only a reader and a row in `READERS` to get the processing that all formats share."""

import pytest

from replaydesk_common.errors import InputError
from replaydesk_scenarios.transcripts.formats.json_layout import JsonLayout, has_any_key
from replaydesk_scenarios.transcripts.formats.json_reader import JsonReader
from replaydesk_scenarios.transcripts.formats.registry import READERS
from replaydesk_scenarios.transcripts.roles import RoleResolver
from replaydesk_scenarios.transcripts.source import TranscriptSource
from replaydesk_scenarios.transcripts.ticket import Person, Ticket, TicketEvent
from tests.scenarios.ticket_factories import write_lines


def parse_spans(raw_ticket):
    events = [TicketEvent(Person(span["side"], span["actor"]), text=span["value"]) for span in raw_ticket.entries]
    return Ticket(raw_ticket.id, events)


@pytest.fixture
def spans_path(tmp_path, monkeypatch):
    layout = JsonLayout(is_ticket=lambda record: has_any_key(record, "spans"), entry_paths=("spans",))
    monkeypatch.setitem(READERS, "spans", JsonReader(parse_spans, layout))
    spans = [
        {"side": "customer", "actor": "1", "value": "I am maria@mail.example"},
        {"side": "staff", "actor": "2", "value": "Hello"},
    ]
    return write_lines(tmp_path, "t.jsonl", {"id": 7, "spans": spans}, {"id": 8, "spans": [{"side": "staff"}]})


def test_registered_reader_gets_role_resolution_redaction_and_error_reporting(spans_path):
    source = TranscriptSource([spans_path], "SPANS", RoleResolver(bots=["2"]))
    [ticket] = source
    assert [(event.author.role, event.text) for event in ticket.events] == [
        ("customer", "I am person1@example.com"),
        ("bot", "Hello"),
    ]
    assert list(map(str, source.statistics.skipped)) == [f"{spans_path}:2: actor is missing."]


def test_registered_reader_is_suggested_on_format_mismatch(spans_path):
    with pytest.raises(InputError, match="try --from spans"):
        list(TranscriptSource([spans_path], "zendesk"))


def test_file_that_matches_no_format_is_rejected_with_its_keys(tmp_path):
    with pytest.raises(InputError, match=r"contains no chat ticket or message\. Its keys are a, b"):
        list(TranscriptSource([write_lines(tmp_path, "t.json", {"a": 1, "b": 2})], "chat"))


def test_unknown_format_name_is_rejected_with_suggestion():
    with pytest.raises(InputError, match="Did you mean 'zendesk'"):
        TranscriptSource([], "zendsk")
