"""Parses the `tool_calls` or `messages` in which an external agent reports the calls of a turn."""

from dataclasses import dataclass, field
from typing import Any

from replaydesk.records.provider_errors import ProviderError
from replaydesk.records.trace import Event, Summary, ToolCall
from replaydesk.simulation.session import MAX_EVENTS
from replaydesk_common.errors import format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.transcripts.ticket import TicketEvent

CALL_FIELDS = ("name", "arguments", "result", "id")


@dataclass
class CallReport:
    history: list[TicketEvent]
    has_steps: bool  # True for `messages`, in which each assistant message is one step
    ambiguous_indexes: set[int]  # of the events that may be in the same step as the calls before them
    start_index: int = field(default=0, init=False)  # the events before it belong to earlier turns

    @property
    def final_message(self) -> TicketEvent | None:
        """The last message of the history, if the agent wrote it."""
        return self.history[-1] if self.history and self.history[-1].author.role == "bot" else None

    def skip_previous_turns(self, previous: "CallReport") -> None:
        """Exclude the calls of `previous` if this history repeats them and then continues with a customer message."""
        expected_calls = [(call.tool, call.args) for event in previous.history for call in event.calls]
        calls: list[tuple[str, Any]] = []
        for index, event in enumerate(self.history if expected_calls else ()):
            if event.author.role == "customer" and calls == expected_calls:
                self.start_index = index
                return
            calls += [(call.tool, call.args) for call in event.calls]

    def build_events(self) -> list[Event]:
        """Return the calls of the turn, each step preceded by the text that the agent wrote with it."""
        events: list[Event] = []
        for step, message in enumerate(self.history[self.start_index :], self.start_index):
            step_known = self.has_steps and step not in self.ambiguous_indexes
            if message.calls and message.text and message is not self.final_message:
                events.append(Summary(message.text))
            events += [
                ToolCall(call.tool, call.args, call.result, call.ok, step, origin="report", step_known=step_known)
                for call in message.calls
            ]
        if len(events) > MAX_EVENTS:
            raise ProviderError(f"the agent reported {len(events):,} events in one turn; the limit is {MAX_EVENTS:,}")
        return events


def parse_call_report(response: Json) -> CallReport | None:
    """Return the report in `response`, or None if it has none. Raise `ProviderError` if it is malformed."""
    fields = {name: response[name] for name in ("tool_calls", "messages") if response.get(name) is not None}
    if not fields:
        return None
    if len(fields) > 1:
        raise ProviderError("the agent response must have either `tool_calls` or `messages`, not both")
    [(name, entries)] = fields.items()
    if not (isinstance(entries, list) and all(isinstance(entry, dict) for entry in entries)):
        raise ProviderError(f"`{name}` in the agent response must be a list of objects, got {entries!r:.80}")
    try:
        messages = (
            entries if name == "messages" else [message for entry in entries for message in _convert_to_messages(entry)]
        )
        return _parse_history(messages, has_steps=name == "messages")
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise ProviderError(f"`{name}` in the agent response is invalid: {error!s:.300}") from None


def _parse_history(messages: list[Json], has_steps: bool) -> CallReport:
    """Parse `messages`. A step is ambiguous unless it starts in a later message than the results of the step before."""
    from replaydesk_scenarios.transcripts.formats.chat_messages import MessageParser

    parser, ambiguous_indexes = MessageParser(), set()
    previous_calls: list[Any] = []
    for message in messages:
        start_index, has_results = len(parser.events), all(call.has_result for call in previous_calls)
        parser.add_message(message)
        for index, event in enumerate(parser.events[start_index:], start_index):
            if event.calls:
                if not has_results:
                    ambiguous_indexes.add(index)
                previous_calls, has_results = event.calls, False
    return CallReport(parser.events, has_steps, ambiguous_indexes)


def _convert_to_messages(call: Json) -> list[Json]:
    """Convert `call`, an entry of `tool_calls`, to Chat Completions messages for the chat parser."""
    if unknown_name := next((name for name in call if name not in CALL_FIELDS), None):
        raise ValueError(
            f"a call has the unknown field `{unknown_name}`. {format_suggestion(unknown_name, CALL_FIELDS)}"
        )
    function = {"name": call.get("name"), "arguments": call.get("arguments")}
    request = {"role": "assistant", "tool_calls": [{"id": "call", "type": "function", "function": function}]}
    if "result" not in call:
        return [request]
    return [
        request,
        {
            "role": "tool",
            "tool_call_id": "call",
            "content": None if call["result"] is None else to_text(call["result"]),
        },
    ]
