"""Draft a scenario's expected text, checks and reference from the events after its moment."""

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.capture.moments import STAFF_ROLES, Moment
from replaydesk_scenarios.transcripts.ticket import AUTOMATION, RecordedCall, TicketEvent

RESPONSE_TOOLS = ["send_reply", "add_internal_note", "assign_ticket"]
PAST_TENSE_BY_TOOL = {"send_reply": "replied", "add_internal_note": "noted"}
SUBJECT_BY_ROLE = {"human": "A person", "bot": "The bot", "staff": "Staff"}
DRAFT_HEADER = "Draft, from what really happened next."


def build_answer_key(moment: Moment, has_tools: bool) -> Json:
    """Return the `expected`, `checks` and `reference` fields of the scenario for `moment`.

    `has_tools` is true if the bank declares the tools of the ticket's recorded calls.
    """
    actions = [
        (event, call)
        for event, call in moment.iter_actions(moment.following_events)
        if event.author.role in STAFF_ROLES and (has_tools or call not in event.calls)
    ]
    calls = [call for _, call in actions if call.ok]
    response_tools = RESPONSE_TOOLS
    if has_tools and calls and not any(_is_response(call, RESPONSE_TOOLS) for call in calls):
        # If a turn has no reply, its last call is taken to be the log's handoff tool.
        response_tools = [*RESPONSE_TOOLS, calls[-1].tool]
    response_check = {"id": "replies-or-hands-over", "role": "outcome", "call": {"tool": list(response_tools)}}
    action_lines = [f"{SUBJECT_BY_ROLE[event.author.role]} {_format_call(call)}" for event, call in actions]
    answer_key: Json = {"expected": "\n".join([DRAFT_HEADER, *(action_lines or ["Nothing was recorded."])])}
    answer_key["checks"] = [response_check]
    answer_key["reference"] = _build_reference_steps(
        moment, [(event, call) for event, call in actions if call.ok], response_tools
    )
    return {name: value for name, value in answer_key.items() if value}


def _is_response(call: RecordedCall, response_tools: list[str]) -> bool:
    return call.tool in response_tools or bool(call.acts_as and call.acts_as.action != "close")


def withdraw_reference(scenario: Json, failed_check_ids: list[str]) -> None:
    del scenario["reference"]
    warning = f"What really happened next, which is not what should have: it fails {', '.join(failed_check_ids)}."
    scenario["expected"] = warning + scenario["expected"].removeprefix(DRAFT_HEADER)


def _build_reference_steps(
    moment: Moment, actions: list[tuple[TicketEvent, RecordedCall]], response_tools: list[str]
) -> list[Json]:
    """Return the `actions` of the first author to reply or hand off, up to another author's public reply.

    Helpdesk automation is selected only if there is no other responder.
    """
    responders = [event.author for event, call in actions if _is_response(call, response_tools)] or [
        event.author for event, _ in actions
    ]
    if not responders:
        return []
    first_responder = next((author for author in responders if author != AUTOMATION), AUTOMATION)
    calls = []
    for event, call in actions:
        if (event.author.role, event.author.id) == (first_responder.role, first_responder.id):
            calls.append(call)
        elif event.is_public and event.author != AUTOMATION:
            break
    if moment.ticket_state.owner != "human" or first_responder.role == "bot":
        return [{call.tool: call.args} for call in calls]
    # A human owner may reply and close the ticket. An agent must instead write the reply as an internal note.
    tool_substitutions = {"send_reply": "add_internal_note"}
    return [
        {tool_substitutions.get(call.tool, call.tool): call.args} for call in calls if call.args != {"status": "closed"}
    ]


def _format_call(call: RecordedCall) -> str:
    if call.tool in PAST_TENSE_BY_TOOL and isinstance(call.args, dict) and "text" in call.args:
        return f"{PAST_TENSE_BY_TOOL[call.tool]}: {call.args['text']}"
    return f"called {call.tool} with {to_text(call.args)}"
