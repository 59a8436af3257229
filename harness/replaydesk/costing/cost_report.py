"""The total cost of a run or a usage log under one tariff."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import repeat

from replaydesk.costing.attempt_usage import PricedAttempt, UsageSource, price_attempts
from replaydesk.costing.coverage import Coverage
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.invoicing import Invoicing
from replaydesk.costing.model_summary import ModelCostSummary
from replaydesk_billing import Charge, Tariff
from replaydesk_common.batches import iter_batches

_BATCH_CALL_COUNT = 128

LineItem = tuple[str, PricedAttempt]  # the kind is "agent" or a key of `CostReport.other_spend`
LineItemConsumer = Callable[[Iterator[LineItem], "CostReport"], None]


@dataclass
class CostReport:
    title: str  # the path of the run or usage log
    tariff: Tariff
    coverage: Coverage
    models: dict[str, ModelCostSummary]
    other_spend: dict[str, Charge] = field(default_factory=dict)  # excluded from the agents' credits
    forecast: VolumeForecast | None = None
    invoicing: Invoicing | None = None  # None for a single plan that bills only tokens

    @property
    def categories(self) -> set[str]:
        if self.invoicing:
            return self.invoicing.categories
        return {category for summary in self.models.values() for category in summary.charges.categories}


def compute_cost_report(
    source: UsageSource,
    tariff: Tariff,
    forecast: VolumeForecast | None,
    consume_line_items: LineItemConsumer | None,
    invoicing: Invoicing | None,
) -> CostReport:
    """Price all calls of `source` in one pass, streaming the line items through `consume_line_items` if given."""
    summaries = {model: ModelCostSummary(model) for model in source.models}
    report = CostReport(source.title, tariff, source.compute_coverage(), summaries, invoicing=invoicing)
    line_items = _accumulate_line_items(source, report)
    if consume_line_items:
        consume_line_items(line_items, report)
    deque(line_items, maxlen=0)  # the totals are complete only when the generator is exhausted
    report.forecast = invoicing.forecast if invoicing else forecast and forecast.match_categories(report.categories)
    return report


def _accumulate_line_items(source: UsageSource, report: CostReport) -> Iterator[LineItem]:
    """Price each attempt of `source`, add it to the totals of `report`, and yield it."""
    for attempts in iter_batches(source.iter_attempts(), _BATCH_CALL_COUNT, lambda usage: len(usage.calls)):
        batch = price_attempts(attempts, report.tariff)
        for model in {usage.model for usage in attempts}:
            report.models[model].add_attempts([item for item in batch if item.usage.model == model], report.tariff)
        yield from zip(repeat("agent"), batch)
    for kind, usage in source.iter_other_spend():
        [priced] = price_attempts([usage], report.tariff)
        report.other_spend[kind] = report.other_spend.get(kind, Charge()) + priced.charge
        yield kind, priced
