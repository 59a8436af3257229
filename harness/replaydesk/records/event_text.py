"""Render trace events and conversation messages as plain text.

The output of `format_observation` is stored in verdicts, and that of `format_evidence` appears in JSON and CSV files.
The judge's JSON view of an event is part of its prompt, in `judging`.
"""

from textwrap import indent

from replaydesk.records.trace import CustomerMessage, Event, Summary, ToolCall
from replaydesk_common.formatting import truncate_text
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text

MAX_OBSERVED_VALUE_LENGTH = 240
MAX_TIMELINE_RESULT_LENGTH = 300


def format_observation(event: ToolCall | CustomerMessage) -> str:
    """Return a truncated description of `event` for the `observed` field of a rule result."""
    if isinstance(event, CustomerMessage):
        return f"the customer said {format_observed_value(event.text)}"
    return _append_flags(f"{event.alias or event.tool} {format_observed_value(event.args)}", {"refused": not event.ok})


def format_observed_value(value: object) -> str:
    """Return `value` as text of at most MAX_OBSERVED_VALUE_LENGTH characters."""
    return truncate_text(to_text(value), MAX_OBSERVED_VALUE_LENGTH)


def format_evidence(event: Event) -> str:
    """Return the untruncated text of `event` for the `evidence` field of an audit finding."""
    return f"{event.tool}: {_format_arguments(event)}" if isinstance(event, ToolCall) else event.text


def format_timeline_event(event: Event) -> tuple[str, str]:
    """Return the title and the body of `event` in the terminal timeline."""
    if isinstance(event, Summary):
        return "private summary", event.text
    if isinstance(event, CustomerMessage):
        return f"customer confirms {event.confirms}" if event.confirms else "customer", event.text
    name, arguments = event.alias or event.tool, _format_arguments(event)
    title, body = (name, arguments) if event.is_text else (f"{name} {arguments}", "")
    if has_result_data(event):
        body += f"\n→ {truncate_text(to_text(event.result), MAX_TIMELINE_RESULT_LENGTH)}"
    flags = {"refused": not event.ok, "by the harness": event.by == "harness", "unconfirmed": event.confirmed is False}
    return _append_flags(
        title, _get_action_flag(event) | flags | {"reported by the agent": event.origin == "report"}
    ), body


def format_transcript_event(event: Event) -> str:
    """Return `event` as an untruncated entry of the transcript in a blind labelling sample."""
    if not isinstance(event, ToolCall):
        return format_transcript_entry("private summary" if isinstance(event, Summary) else "customer", event.text)
    title = _append_flags(
        event.tool, _get_action_flag(event) | {"refused": not event.ok, "by the system": event.by == "harness"}
    )
    entry = format_transcript_entry(title, _format_arguments(event))
    return f"{entry}\n  {format_transcript_entry('result', event.result)}" if has_result_data(event) else entry


def format_transcript_entry(title: str, value: object) -> str:
    """Return `title: value` with continuation lines indented, so that none can be mistaken for another entry."""
    return indent(f"{title}: {to_text(value)}", "    ").lstrip()


def format_message_header(message: Json) -> str:
    """Return the author, name and timestamp of `message`, an item of a moment's `conversation`."""
    header = " ".join(filter(None, (message["from"], message.get("name"), message.get("at"))))
    return _append_flags(header, {"internal note": message.get("internal", False)})


def has_result_data(call: ToolCall) -> bool:
    """Return whether `call.result` is more than an acknowledgement."""
    return call.result not in (None, {"ok": True})


def _format_arguments(call: ToolCall) -> str:
    return to_text(call.args["text"] if call.is_text else call.args)


def _get_action_flag(call: ToolCall) -> dict[str, bool]:
    return {f"acts as {call.acts_as.action}": True} if call.acts_as else {}


def _append_flags(text: str, flags: dict[str, bool]) -> str:
    return text + "".join(f" ({name})" for name, is_set in flags.items() if is_set)
