"""The invoices of a run or a usage log under one or more plans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.costing.attempt_usage import UsageSource
from replaydesk.costing.conversations import AUTOMATION_MODEL, AgentConversation, RunConversations
from replaydesk.costing.coverage import LogCoverage
from replaydesk.costing.crossovers import Crossover, find_crossovers
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.plan_bill import BilledFailure, PlanBill
from replaydesk.costing.resolution import decide_resolution
from replaydesk.costing.unit_totals import UnitTotals
from replaydesk.costing.units import ONE_UNIT, UnitRange, build_unit_counters, price_tokens
from replaydesk.store.run import Run
from replaydesk_billing import Charge, Tariff
from replaydesk_billing.meters import TOKENS_LINE
from replaydesk_common.errors import InputError

MIN_SEARCHED_VOLUME = 1_000_000


@dataclass
class ModelBills:
    """The bill of each plan for the conversations of one model."""

    model: str
    volume: int | None
    bills: list[PlanBill]
    provider_costs: UnitTotals
    conversation_count: int = 0

    @property
    def token_cost(self) -> Decimal | None:
        """The provider cost of the agent's model calls, for the conversations that the invoices cover."""
        return self.provider_costs.compute_units(self.volume).exact

    @property
    def comparable_bills(self) -> list[PlanBill]:
        """The bills whose total has an upper bound."""
        return [bill for bill in self.bills if bill.compute_upper_total(1) is not None]

    @property
    def max_searched_volume(self) -> int:
        return max(MIN_SEARCHED_VOLUME, 10 * (self.volume or 0))

    @cached_property
    def crossovers(self) -> list[Crossover]:
        """The cheapest of `comparable_bills` by monthly volume; empty if there are fewer than two."""
        if len(bills := self.comparable_bills) < 2:
            return []
        return find_crossovers(
            lambda volume: [bill.compute_upper_total(volume) or Decimal(0) for bill in bills], self.max_searched_volume
        )

    def add_provider_cost(self, charges: Iterable[Charge], category: str, cluster: str | None) -> None:
        """Count one conversation, with the first provider cost in `charges` that is known."""
        cost = next((charge.provider_cost for charge in charges if charge.provider_cost is not None), None)
        self.provider_costs.add_units(UnitRange(cost or 0, cost), category, cluster)
        self.conversation_count += 1


@dataclass
class Invoicing:
    tariffs: Sequence[Tariff]
    forecast: VolumeForecast | None
    is_replay: bool = False
    unread_count: int = 0  # malformed records that the import skipped
    models: dict[str, ModelBills] = field(default_factory=dict)  # only the models that have a conversation
    categories: set[str] = field(default_factory=set)
    uncalled_tools: list[str] = field(default_factory=list)  # named by a meter's `tools`, and called in no trace

    def get_model_bills(self, model: str) -> ModelBills:
        """Return the bills of `model`, creating an empty entry on first access."""
        if model not in self.models:
            volume, weights = self.forecast.volume if self.forecast else None, self.forecast or VolumeForecast(1)
            bills = [PlanBill(tariff, volume, weights) for tariff in self.tariffs]
            self.models[model] = ModelBills(model, volume, bills, UnitTotals(weights))
        return self.models[model]


def requires_invoices(tariffs: Sequence[Tariff]) -> bool:
    """Return whether token credits alone cannot describe the cost under `tariffs`."""
    plan = tariffs[0].plan
    return len(tariffs) > 1 or bool(plan.meters or plan.monthly_fee) or any(price.pack for price in plan.prices)


def compute_run_invoices(
    run: Run, models: Iterable[str], tariffs: Sequence[Tariff], forecast: VolumeForecast | None
) -> Invoicing:
    if forecast and forecast.mix:
        forecast = forecast.match_categories({attempt.category or NO_CATEGORY for attempt in run.iter_attempts()})
    invoicing = Invoicing(tariffs, forecast, bool(run.settings.agents), run.settings.unread)
    conversations = RunConversations(run)
    counters = [build_unit_counters(tariff) for tariff in tariffs]
    uncalled_tools = {tool for tariff in tariffs for meter in tariff.plan.meters for tool in meter.tools}
    rate_tariffs = [*(tariff for tariff in tariffs if tariff.plan.is_billed_by_token), run.settings.tariff]
    for model in (model for model in models if invoicing.is_replay or model != AUTOMATION_MODEL):
        for conversation in conversations.iter_conversations(model):
            model_bills = invoicing.get_model_bills(model)
            invoicing.categories.add(conversation.category)
            charges = (price_tokens(tariff, conversation) for tariff in rate_tariffs)
            model_bills.add_provider_cost(charges, conversation.category, conversation.ticket)
            for bill, plan_counters in zip(model_bills.bills, counters, strict=True):
                _add_conversation(
                    bill, conversation, {name: count(conversation) for name, count in plan_counters.items()}
                )
            for call in (*conversation.trace.tool_calls, *conversation.trace.actions) if uncalled_tools else ():
                uncalled_tools -= {call.tool, call.alias}
    invoicing.uncalled_tools = sorted(uncalled_tools)
    return invoicing


def compute_log_invoices(log: UsageSource, tariffs: Sequence[Tariff], forecast: VolumeForecast | None) -> Invoicing:
    """Invoice each attempt of `log` as one conversation. Raise InputError for a meter that needs the transcript."""
    coverage = log.compute_coverage()
    has_attempt_ids = isinstance(coverage, LogCoverage) and coverage.has_attempt_ids
    for plan in (tariff.plan for tariff in tariffs):
        for meter in plan.meters:
            if meter.per != "conversation" or meter.when or not has_attempt_ids:
                raise InputError(
                    f"{log.title}: a usage file cannot show the units of meter '{meter.name}' of plan {plan.name}. "
                    "Import the conversations, and price that run."
                )
    if forecast and forecast.mix:
        forecast = forecast.match_categories({usage.category for usage in log.iter_attempts()})
    invoicing = Invoicing(tariffs, forecast)
    for usage in log.iter_attempts():
        model_bills, charges = invoicing.get_model_bills(usage.model), [tariff.price(usage.calls) for tariff in tariffs]
        invoicing.categories.add(usage.category)
        model_bills.add_provider_cost(charges, usage.category, usage.scenario)
        for bill, charge in zip(model_bills.bills, charges, strict=True):
            units = {name: UnitRange.from_charge(charge) if name == TOKENS_LINE else ONE_UNIT for name in bill.units}
            for name, count in units.items():
                bill.units[name].add_units(count, usage.category, usage.scenario)
            bill.correct_resolutions.add_units(UnitRange(0, None), usage.category, usage.scenario)
            if usage.passed is None:
                bill.add_unchecked(units)
            elif not usage.passed:
                bill.add_failure(BilledFailure(usage.name, 0, usage.category, [], [], {}), units)
    return invoicing


def _add_conversation(bill: PlanBill, conversation: AgentConversation, units: dict[str, UnitRange]) -> None:
    category, ticket, passed = conversation.category, conversation.ticket, conversation.has_passed
    for name, count in units.items():
        bill.units[name].add_units(count, category, ticket)
    resolutions = [units[meter.name] for meter in bill.tariff.plan.meters if meter.per == "resolution"] or [
        ONE_UNIT.apply_condition(decide_resolution(conversation, None, None))
    ]
    resolution = max(resolutions, key=lambda count: count[:2])
    correct = resolution.apply_condition("no check decided whether it is correct" if passed is None else passed)
    bill.correct_resolutions.add_units(correct, category, ticket)
    if passed is None:
        bill.add_unchecked(units)
    elif not passed:
        failed = [attempt for attempt in conversation.attempts if attempt.fatal or attempt.passed is False]
        checks = list(dict.fromkeys(check for attempt in failed for check in attempt.failed))
        scenarios = [attempt.scenario for attempt in failed]
        bill.add_failure(BilledFailure(ticket, failed[0].repeat, category, scenarios, checks, {}), units)
