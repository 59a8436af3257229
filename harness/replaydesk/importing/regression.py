"""Convert an imported attempt that failed a check to replayable scenarios, one for each turn with a failure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from replaydesk.importing.attempts import LOG_PLACEHOLDER_MESSAGE
from replaydesk.importing.check_resolver import collect_tool_names
from replaydesk.records.trace import Event, ToolCall, Trace
from replaydesk.records.verdict import CheckResult
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.capture.answer_key import RESPONSE_TOOLS
from replaydesk_scenarios.capture.moments import split_into_moments
from replaydesk_scenarios.capture.partition import order_check_keys
from replaydesk_scenarios.capture.recordings import (
    build_argument_matchers,
    build_recorded_answers,
    build_tool_declarations,
)
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.schema import Step
from replaydesk_scenarios.transcripts.ticket import Person, RecordedCall, Ticket, TicketEvent
from replaydesk_tools.actions import ASSIGN_TOOL, REPLY_TOOL
from replaydesk_tools.helpdesk import FIELD_BY_TOOL

HANDOFF_SELECTOR = {"tool": [ASSIGN_TOOL]}
PERSON_REQUEST_CHECK_ID = "heeds-request-for-a-person"


@dataclass
class RegressionDraft:
    scenario: Json  # without checks
    tools: list[Json]  # declarations of the recorded tools that are not built in
    calls: list[ToolCall]  # the agent's calls in this turn
    failed_checks: list[Check]

    @property
    def recorded_steps(self) -> list[Step]:
        return [Step.from_call(call.tool, call.args) for call in self.calls]

    def build_checks(self) -> list[Json]:
        """Return `failed_checks`, and outcome checks that fail an agent that omits the checked actions."""
        checks = [order_check_keys(check.dump_source()) for check in self.failed_checks]
        selectors = [selector for check in self.failed_checks for selector in _iter_precondition_selectors(check)]
        forbidden_tools = {tool for check in self.failed_checks if check.never for tool in check.never.tool}
        handoffs = [
            {call.tool, ASSIGN_TOOL}
            for call in self.calls
            if any(action.ok and action.tool == ASSIGN_TOOL for action in call.list_actions())
        ]
        if any(map(forbidden_tools.isdisjoint, handoffs)):
            selectors.append(HANDOFF_SELECTOR)
        for index, selector in enumerate(selectors):
            if selector not in selectors[:index]:
                name = "-".join(selector.get("tool") or selector.get("kind") or ["a-tool"])
                suffix = f"-{index + 1}" if any(check["id"] == f"calls-{name}" for check in checks) else ""
                checks.append({"id": f"calls-{name}{suffix}", "role": "outcome", "call": selector})
        return [*checks, {"id": "replies-or-hands-over", "role": "outcome", "call": {"tool": list(RESPONSE_TOOLS)}}]


def iter_regression_drafts(
    case: Case, trace: Trace, failures: list[CheckResult], action_calls: list[ToolCall]
) -> Iterator[RegressionDraft]:
    """Yield a draft for each turn of `trace` in which one of `failures` starts. Omissions belong to the last turn.

    The tools of `action_calls`, which have `acts_as`, are declared even if `trace` never calls them.
    """
    source, checks = case.scenario.source, {check.id: check for check in case.checks}
    assert source
    is_log = case.source_data["conversation"] == [LOG_PLACEHOLDER_MESSAGE]
    # A helpdesk trace starts after the customer's message. A placeholder for it makes the trace one turn.
    prefix = [] if is_log else [TicketEvent(Person("customer"), text="placeholder")]
    events = [*prefix, *(_build_ticket_event(event, is_log) for event in trace.events)]
    ticket = Ticket(case.id, events, category=case.scenario.category or "")
    ticket.actions = {call.tool: call.acts_as for call in action_calls if call.acts_as}
    action_events = [_build_ticket_event(call, is_log) for call in action_calls]
    declarations = {
        tool["name"]: tool for tool in build_tool_declarations(replace(ticket, events=events + action_events))
    }
    moments = [moment for moment in split_into_moments(ticket) if moment.following_events]
    for moment in moments:
        start = len(moment.preceding_events) - len(prefix)
        end = start + len(moment.following_events)
        failed_checks = [
            checks[result.id]
            for result in failures
            if (start < min(result.events) <= end if result.events else moment is moments[-1])
        ]
        if failed_checks:
            scenario = moment.build_scenario(source.system) if is_log else case.source_data
            # A corrected agent may have to call a checked tool that the recorded one called only in another turn.
            answers = _build_mock_responses(trace, collect_tool_names(failed_checks), declarations)
            answers |= build_recorded_answers(moment, declarations)
            fields = {"prompt": trace.prompt or case.prompt, "answers": answers}
            yield RegressionDraft(
                scenario | {name: value for name, value in fields.items() if value},
                list(declarations.values()),
                [event for event in trace.events[start:end] if event.type == "call"],
                failed_checks,
            )


def _build_mock_responses(trace: Trace, tools: set[str], declarations: Json) -> Json:
    """Return a mock response for each successful call to `tools` in any turn of `trace`, keyed by tool."""
    answers: Json = {}
    for call in trace.tool_calls:
        if call.tool in tools & declarations.keys() and call.ok and not call.acts_as and isinstance(call.args, dict):
            matchers = build_argument_matchers(call.args, declarations[call.tool])
            answers.setdefault(call.tool, []).append({"args": matchers, "returns": call.result})
    return answers


def _iter_precondition_selectors(check: Check) -> Iterator[Json]:
    """Yield the selectors of the calls without which `check` would not apply."""
    selectors = (check.if_, check.order and check.order.then)
    yield from (selector.dump_source() for selector in selectors if selector and selector.event == "call")
    if check.text:
        yield {"tool": list(check.text.tool)}
    if check.id == PERSON_REQUEST_CHECK_ID:
        yield HANDOFF_SELECTOR


def _build_ticket_event(event: Event, is_log: bool) -> TicketEvent:
    bot = Person("bot")
    if event.type == "summary":
        return TicketEvent(bot, private_text=event.text)
    if event.type == "customer":
        return TicketEvent(Person("customer"), event.occurred_at, event.text)
    if event.tool == REPLY_TOOL and event.is_text and not event.acts_as:
        return TicketEvent(bot, event.occurred_at, event.args["text"])
    call = RecordedCall(event.tool, event.args, event.result, event.ok, event.acts_as)
    return TicketEvent(bot, event.occurred_at, calls=[call] if is_log or event.tool not in FIELD_BY_TOOL else [])
