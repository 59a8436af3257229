import pytest

from replaydesk.records import event_text
from replaydesk.records.trace import CustomerMessage, Summary, ToolCall

REPLY = ToolCall("send_reply", {"text": "Hello\nagain"}, {"ok": True}, alias="respond")
REFUSED_SUBMIT = ToolCall("submit", {"id": 7}, {"error": "No draft."}, ok=False, by="harness", confirmed=False)
CONFIRMATION = CustomerMessage("Yes.", confirms="draft")
SUMMARY = Summary("Done.")


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (REPLY, 'respond {"text":"Hello\\nagain"}'),
        (REFUSED_SUBMIT, 'submit {"id":7} (refused)'),
        (CustomerMessage("x" * 241), f"the customer said {'x' * 240}…"),
    ],
)
def test_format_observation(event, expected):
    assert event_text.format_observation(event) == expected


@pytest.mark.parametrize(
    ("event", "expected"),
    [(REPLY, "send_reply: Hello\nagain"), (REFUSED_SUBMIT, 'submit: {"id":7}'), (SUMMARY, "Done.")],
)
def test_format_evidence(event, expected):
    assert event_text.format_evidence(event) == expected


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (REPLY, ("respond", "Hello\nagain")),
        (REFUSED_SUBMIT, ('submit {"id":7} (refused) (by the harness) (unconfirmed)', '\n→ {"error":"No draft."}')),
        (CONFIRMATION, ("customer confirms draft", "Yes.")),
        (SUMMARY, ("private summary", "Done.")),
    ],
)
def test_format_timeline_event(event, expected):
    assert event_text.format_timeline_event(event) == expected


@pytest.mark.parametrize(
    ("event", "expected"),
    [
        (REPLY, "send_reply: Hello\n    again"),
        (REFUSED_SUBMIT, 'submit (refused) (by the system): {"id":7}\n  result: {"error":"No draft."}'),
        (CONFIRMATION, "customer: Yes."),
        (SUMMARY, "private summary: Done."),
    ],
)
def test_format_transcript_event(event, expected):
    assert event_text.format_transcript_event(event) == expected
