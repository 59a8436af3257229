"""Decide whether a conversation is a resolution, and whether it satisfies a meter's `when` rule."""

from bisect import bisect_right
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import dropwhile, pairwise
from operator import itemgetter

from replaydesk.costing.conversations import AgentConversation
from replaydesk.records.conversation import Activity
from replaydesk.records.trace import Trace
from replaydesk.scoring.rule_context import RuleContext
from replaydesk_scenarios.checks import Rule
from replaydesk_tools.actions import ASSIGN_TOOL, REPLY_TOOL

Decision = bool | str  # a string means unknown, and is the reason

SESSION_TIMEOUT = timedelta(minutes=30)  # a later message from the customer is a return
MISSING_TURNS = "some of the conversation's messages are not in the run"
_UNRECORDED_HANDOFFS = "the source does not record handoffs; import a log with --acts-as TOOL=handoff"
_UNKNOWN_AUTHOR = "the source does not say whether a bot or a human replied; import it with --bot"


def decide_resolution(conversation: AgentConversation, rule: Rule | None, window: timedelta | None) -> Decision:
    """Return whether the agent resolved `conversation`. `rule` replaces the test for a reply and for no handoff."""
    activity, trace = conversation.activity, conversation.trace
    if window:
        activity, trace = _truncate_at_first_gap(activity, trace, window)
    kinds = [kind for kind, _ in activity]
    tools = {action.tool for action in trace.actions if action.ok}
    conditions: list[Decision] = []
    if rule:
        conditions.append(decide_rule(conversation, rule, trace))
    else:
        # An assignment before the bot's first reply is routing, unless the bot made it.
        is_reassigned = "handoff" in dropwhile(lambda kind: kind != "bot", kinds)
        conditions += [
            REPLY_TOOL in tools or (not conversation.has_all_turns and MISSING_TURNS),
            ASSIGN_TOOL not in tools and not is_reassigned,
            _UNRECORDED_HANDOFFS if trace.has_unobserved_tools([ASSIGN_TOOL]) else True,
        ]
    if not (rule and ASSIGN_TOOL in tools):  # a rule that accepts the agent's handoff accepts the reply that follows
        conditions += [
            "human" not in kinds,
            _UNKNOWN_AUTHOR if "staff" in kinds else True,
            MISSING_TURNS if conversation.is_partial else True,
        ]
    if window:
        conditions.append(_decide_no_repeat_contact(conversation, activity, window))
    return all(conditions) and next((reason for reason in conditions if reason is not True), True)


def decide_rule(conversation: AgentConversation, rule: Rule, trace: Trace) -> Decision:
    """Return whether `trace` satisfies `rule`. The result is false if `rule` is not applicable."""
    from replaydesk.scoring.rule_compiler import compile_rule  # imports asyncio, which only a meter with `when` needs

    rules = list(rule.iter_rules())
    if conversation.record and any(selector.event == "customer" for part in rules for selector in part.selectors):
        # The trace of an imported ticket omits the opening message and any message after the bot's last turn.
        message_count = sum(kind == "customer" for kind, _ in conversation.activity)
        if message_count > 1 + sum(event.type == "customer" for event in conversation.trace.events):
            trace = replace(trace, stop="error")
    context = RuleContext(conversation.case, trace)
    if any(part.call_references for part in rules):
        context.add_calls_to_scope()
    result = compile_rule(rule)(context).result
    return "the record cannot decide the meter's `when` rule" if result == "undecidable" else result == "pass"


def _truncate_at_first_gap(activity: list[Activity], trace: Trace, window: timedelta) -> tuple[list[Activity], Trace]:
    """Truncate `activity` and `trace` at the first bot reply that is followed by no activity for `window`."""
    actions = [(index, entry) for index, entry in enumerate(activity) if entry.kind not in ("automation", "closed")]
    for (index, (kind, time)), (_, (_, next_time)) in pairwise(actions):
        if kind == "bot" and time and next_time and next_time - time > window:
            deadline = time + window
            events = [event for event in trace.events if (getattr(event, "occurred_at", None) or time) <= deadline]
            return activity[: index + 1], replace(trace, events=events)
    return activity, trace


def _decide_no_repeat_contact(conversation: AgentConversation, activity: list[Activity], window: timedelta) -> Decision:
    """Return whether the customer sent no message within `window` of the bot's last reply in `activity`."""
    record, returns = conversation.record, conversation.returns
    if not conversation.is_imported:
        return "a replay cannot show whether the customer comes back within window_hours"
    reply_index = max((index for index, entry in enumerate(activity) if entry.kind == "bot"), default=None)
    if not record or reply_index is None or not (reply_time := activity[reply_index].occurred_at):
        return "the source has no message times, which window_hours requires"
    if (follow_up := _decide_no_follow_up(activity[reply_index:], reply_time)) is False:
        return False
    if record.requester is None:
        return "the source does not identify the customer, which window_hours requires"
    messages = returns.messages.get(record.requester, [])
    start, end = (bisect_right(messages, time, key=itemgetter(0)) for time in (reply_time, reply_time + window))
    if any(messages[index][1] != record.ticket for index in range(start, end)):
        return False
    if not returns.end_time or returns.end_time < reply_time + window:
        return "the export ends before window_hours has passed"
    return follow_up


def _decide_no_follow_up(activity: list[Activity], reply_time: datetime) -> Decision:
    """Return whether `activity`, which starts at the bot's last reply, has no follow-up message from the customer."""
    decision: Decision = True
    is_closed = False
    for kind, time in activity:
        if kind == "closed":
            decision, is_closed = True, True
        elif kind == "customer" and time and time - reply_time > SESSION_TIMEOUT:
            return False
        elif kind == "customer":
            decision = not is_closed and "the customer's unanswered last message may be thanks or a further request"
    return decision
