"""Count the units of a conversation for one line of an invoice."""

from collections.abc import Callable
from datetime import timedelta
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from replaydesk.costing.conversations import AgentConversation
from replaydesk.costing.resolution import MISSING_TURNS, Decision, decide_resolution, decide_rule
from replaydesk.scoring.selection import CompiledSelector
from replaydesk_billing import Charge, Meter, Tariff
from replaydesk_billing.meters import TOKENS_LINE
from replaydesk_scenarios.checks import Rule, Selector
from replaydesk_tools.actions import REPLY_TOOL


class UnitRange(NamedTuple):
    """The bounds of a count, which are equal if it is known."""

    lower: Decimal | int
    upper: Decimal | int | None  # None if there is no bound
    unknown_reason: str | None = None

    @classmethod
    def from_charge(cls, charge: Charge) -> "UnitRange":
        return cls(0, None, charge.unknown) if charge.credits is None else cls(charge.credits, charge.credits)

    def apply_condition(self, decision: Decision) -> "UnitRange":
        """Return the range of a count that is zero unless `decision` is true."""
        if decision is False or self.upper == 0:
            return UnitRange(0, 0)
        return self if decision is True else UnitRange(0, self.upper, decision)


UnitCounter = Callable[[AgentConversation], UnitRange]
ONE_UNIT = UnitRange(1, 1)


def build_unit_counters(tariff: Tariff) -> dict[str, UnitCounter]:
    """Return a counter for each of `tariff.plan.metered_names`."""
    counters: dict[str, UnitCounter] = {
        meter.name: partial(_count_meter_units, meter, None if meter.when is None else Rule.model_validate(meter.when))
        for meter in tariff.plan.meters
    }
    if tariff.plan.is_billed_by_token:
        counters[TOKENS_LINE] = lambda conversation: UnitRange.from_charge(price_tokens(tariff, conversation))
    return counters


def price_tokens(tariff: Tariff, conversation: AgentConversation) -> Charge:
    if not conversation.has_all_turns:
        return Charge(None, None, None, MISSING_TURNS)
    if any(trace.usage is None for trace in conversation.traces):
        return Charge(None, None, None, "no token usage was recorded")
    return sum((tariff.price(trace.calls) for trace in conversation.traces), Charge())


def _count_meter_units(meter: Meter, rule: Rule | None, conversation: AgentConversation) -> UnitRange:
    if meter.per == "resolution":
        window = timedelta(hours=float(meter.window_hours)) if meter.window_hours else None
        return ONE_UNIT.apply_condition(decide_resolution(conversation, rule, window))
    units = ONE_UNIT if meter.per == "conversation" else _count_calls(meter, conversation)
    return units.apply_condition(decide_rule(conversation, rule, conversation.trace)) if rule else units


def _count_calls(meter: Meter, conversation: AgentConversation) -> UnitRange:
    """Count the sent replies of `conversation` for a reply `meter`, or else its other calls, including failed calls."""
    trace = conversation.trace
    if meter.per == "reply":
        count = sum(action.tool == REPLY_TOOL and action.ok for action in trace.actions)
    else:
        selected = CompiledSelector(Selector.model_construct(tool=list(meter.tools))).filter_events(trace.events)
        numbers = {number for number, _ in selected}  # a call with `acts_as` can be selected twice
        count = sum(
            event.type == "call" and event.by == "agent" and event.list_actions()[-1].tool != REPLY_TOOL
            for number, event in enumerate(trace.events, 1)
            if number in numbers
        )
        if trace.observed is not None and trace.has_unobserved_tools(meter.tools):
            return UnitRange(count, None, "the source does not record every tool call")
    return UnitRange(count, count) if conversation.has_all_turns else UnitRange(count, None, MISSING_TURNS)
