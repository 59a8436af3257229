"""Damaged exports, and CSV rows whose order or type is in doubt."""

import json
import random

import pytest

from replaydesk.importing.attempts import iter_ticket_attempts
from replaydesk.importing.conversations import build_conversation
from replaydesk_common.errors import InputError
from replaydesk_scenarios.schema import Scenario
from replaydesk_scenarios.transcripts.bodies import convert_html_to_text
from replaydesk_scenarios.transcripts.source import TranscriptSource
from tests.scenarios.ticket_factories import TICKET_BUILDERS, write_export, write_lines
from tests.scenarios.transcripts.test_readers import MESSAGES, read_tickets
from tests.scenarios.transcripts.test_vendor_semantics import build_audits, build_gorgias_event

REPLACEMENTS = [None, "", "x", -1, 1.5, 1e300, True, [], {}, [None], [[1]], {"id": {}}, [{"type": []}], "9999-99-99"]
EXTRA_FIELDS = {
    "zendesk": build_audits(
        [{"type": "Create", "field_name": "tags", "value": ["a"]}, {"type": "Comment", "body": "Hi", "public": True}],
        [{"type": "ChatStartedEvent", "value": {"history": [{"type": "ChatMessage", "message": "Hello"}]}}],
    ),
    "gorgias": {"events": [build_gorgias_event(1, "action-executed", data={"action_name": "a", "payload": {}})]},
}


def iter_slots(container):
    for key in container if isinstance(container, dict) else range(len(container)):
        yield container, key
        if isinstance(container[key], dict | list):
            yield from iter_slots(container[key])


def import_tickets(format_name, path):
    """Return the ids of the tickets in `path`, after converting each as `import` does."""
    tickets = list(TranscriptSource([path], format_name))
    for ticket in tickets:
        build_conversation(ticket, format_name, has_handoff_tool=False)
        for attempt in iter_ticket_attempts(ticket, format_name, include_staff=True):
            Scenario.model_validate(attempt.scenario)
    return {ticket.id for ticket in tickets}


@pytest.mark.slow
@pytest.mark.parametrize("format_name", TICKET_BUILDERS)
def test_mutated_ticket_never_loses_the_others(tmp_path, format_name):
    generator, build_ticket = random.Random(0), TICKET_BUILDERS[format_name]
    mutants = []
    for ticket_id in range(100, 400):
        extra_fields = EXTRA_FIELDS.get(format_name, {}) if ticket_id % 2 else {}
        mutant = json.loads(json.dumps(build_ticket(ticket_id, MESSAGES) | extra_fields))
        container, key = generator.choice(list(iter_slots(mutant)))
        if generator.random() < 0.2:
            del container[key]
        else:
            container[key] = generator.choice(REPLACEMENTS)
        mutants.append(mutant)
    path = write_lines(tmp_path, "t.jsonl", build_ticket(7, MESSAGES), *mutants, build_ticket(8, MESSAGES))
    assert import_tickets(format_name, path) >= {"7", "8"}


@pytest.mark.slow
def test_mutated_csv_is_read_or_refused_with_its_location(tmp_path):
    generator, path = random.Random(0), write_export(tmp_path, "csv", MESSAGES, MESSAGES, MESSAGES)
    text = path.read_text()
    for _ in range(100):
        index = generator.randrange(len(text))
        path.write_text(text[:index] + generator.choice([*'",;\n\0<9', ""]) + text[index + 1 :])
        try:
            tickets, statistics = read_tickets("csv", path)
        except InputError as error:
            assert str(error).startswith(str(path))
        else:
            assert len(tickets) + len(statistics.skipped) >= 3


def test_deep_html_is_refused_and_long_html_is_not():
    with pytest.raises(ValueError, match="nested deeper"):
        convert_html_to_text("<div></span>" * 2000)
    assert convert_html_to_text("<div>a<br></div><p>" * 2000).count("a") == 2000


def read_row_order(tmp_path, *rows):
    """Read rows of the form "TICKET DAY ROLE TEXT", and return the concatenated texts of each ticket."""
    lines = ["{},2026-10-0{},{},{}".format(*row.split()) for row in rows]
    tickets, _ = read_tickets("csv", write_lines(tmp_path, "t.csv", "ticket,date,role,text", *lines))
    return ["".join(event.text for event in ticket.events) for ticket in tickets]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (["2 2 bot b", "2 2 customer a", "1 1 bot c", "1 1 bot b", "1 1 customer a"], ["ab", "abc"]),
        (["2 2 customer a", "2 2 bot b", "1 1 customer a", "1 1 bot b"], ["ab", "ab"]),
        (["1 2 customer c", "1 2 bot d", "1 1 customer a", "1 1 bot b"], ["abcd"]),  # a stable descending sort
        (["1 1 bot a", "1 1 customer b", "2 2 bot a", "2 2 customer b"], ["ab", "ab"]),  # the bot greets first
    ],
)
def test_tied_rows_are_ordered(tmp_path, rows, expected):
    assert read_row_order(tmp_path, *rows) == expected


@pytest.mark.parametrize(
    "rows",
    [
        ["2 2 bot x", "2 2 customer x", "1 1 customer x", "1 1 bot x"],
        [f"{ticket} 1 {role} x" for ticket in (3, 2, 1) for role in ("bot", "customer")],
    ],
)
def test_tied_rows_without_consistent_evidence_are_refused(tmp_path, rows):
    with pytest.raises(InputError, match=r"order .* is ambiguous"):
        read_row_order(tmp_path, *rows)


def test_csv_row_of_an_unknown_event_type_is_reported(tmp_path):
    rows = ["ticket,role,text,Event type", "1,bot,,refund_issued", "2,bot,,message"]
    tickets, statistics = read_tickets("csv", write_lines(tmp_path, "t.csv", *rows))
    assert ([ticket.id for ticket in tickets], "'refund_issued'" in statistics.skipped[0].cause) == (["2"], True)
