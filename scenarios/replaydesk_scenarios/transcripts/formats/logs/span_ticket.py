"""Build the ticket of one conversation from its spans."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from replaydesk_scenarios.transcripts.formats.chat_messages import BOT, CUSTOMER
from replaydesk_scenarios.transcripts.formats.fields import get_first_value
from replaydesk_scenarios.transcripts.formats.logs.history import History
from replaydesk_scenarios.transcripts.formats.logs.parts import parse_tool_definitions
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan, Span, to_datetime
from replaydesk_scenarios.transcripts.formats.logs.span_kinds import build_missing_content_error
from replaydesk_scenarios.transcripts.formats.logs.span_parser import RECORD_KEY, parse_spans
from replaydesk_scenarios.transcripts.formats.logs.transcript import set_metadata
from replaydesk_scenarios.transcripts.formats.protocol import RawTicket
from replaydesk_scenarios.transcripts.ticket import Ticket


@dataclass(slots=True)
class RawConversation(RawTicket):
    """The spans of one conversation. `ticket_fields` has their attributes, without content."""

    spans: list[RawSpan] = field(default_factory=list)


def parse_span_ticket(raw_ticket: RawTicket) -> Ticket:
    assert isinstance(raw_ticket, RawConversation)
    spans = parse_spans(raw_ticket.spans)
    requests = [span for span in spans if span.kind == "model" and span.inputs is not None and not span.is_internal]
    requests = requests or [span for span in spans if span.inputs and "gen_ai.input.messages" in span.raw.attributes]
    if not requests:
        raise _build_empty_conversation_error(raw_ticket.spans)
    # An application may call a classifier first. The agent is the first call that is offered tools.
    main_span = next((span for span in requests if span.tools), requests[0])
    history = History()
    _add_spans(history, spans)
    events, model_calls = history.build_events()
    if not any(event.author is BOT for event in events) and requests[-1].raw.failed:
        raise ValueError("every model call of the conversation failed, so there is nothing to score.")
    if not any(event.author is CUSTOMER or event.text for event in events):
        raise build_missing_content_error(main_span.raw)
    named_calls = (call for call in (main_span.model_call, *model_calls) if call and call.model)
    ticket = Ticket(
        raw_ticket.id,
        events,
        recorded_fields=frozenset({"calls"}),
        missing_part="end" if requests[-1].raw.failed else "start" if _is_continuation(requests[0]) else None,
        policy=history.parse_messages(main_span.inputs or [], main_span.system_prompt).policy,
        tools=parse_tool_definitions(main_span.tools),
        model=next((call.model for call in named_calls), "agent"),
        model_calls=model_calls,
    )
    set_metadata(ticket, raw_ticket.ticket_fields)
    return ticket


def _is_continuation(span: Span) -> bool:
    return bool(
        get_first_value(span.raw.attributes.get(RECORD_KEY), "previous_response_id", "request.previous_response_id")
    )


def _add_spans(history: History, spans: Sequence[Span]) -> None:
    open_agents: list[Span] = []  # an agent's output follows the tool calls that it encloses

    def close_agents(time: float, trace_id: str) -> None:
        while open_agents and _has_ended(open_agents[-1], time, trace_id):
            agent = open_agents.pop()
            events = history.parse_messages([*(agent.inputs or ()), *(agent.outputs or ())]).events
            history.add_request(agent, events, to_datetime(agent.raw.end))
            history.add_final_text(agent)

    for span in spans:
        close_agents(span.raw.start, span.raw.trace_id)
        if span.tool_call:
            history.add_tool_call(span, span.tool_call)
        if span.inputs:
            history.add_request(span, history.parse_messages(span.inputs).events, to_datetime(span.raw.start))
        if span.model_call:
            history.add_model_call(span.model_call)
        if span.kind == "agent":
            open_agents.append(span)
        elif span.outputs:
            history.add_response(span, history.parse_messages(span.outputs).events)
    close_agents(float("inf"), "")


def _has_ended(span: Span, time: float, current_trace_id: str) -> bool:
    """Return whether `span` has ended at `time`. A span without an end time lasts as long as its trace."""
    return span.raw.end <= time if span.raw.end else span.raw.trace_id != current_trace_id


def _build_empty_conversation_error(spans: Sequence[RawSpan]) -> ValueError:
    if any(span.failed for span in spans):
        return ValueError("the conversation failed before any model call recorded a message.")
    return ValueError(
        "the conversation has no model call, so its tool calls are unknown. "
        "Import the file that has its model spans or its generation observations too."
    )
