"""The report's section on plans: the invoices, and the layout of the chart of monthly cost against volume."""

from dataclasses import dataclass
from decimal import Decimal

from replaydesk.costing.crossovers import group_crossovers
from replaydesk.costing.invoicing import Invoicing, ModelBills
from replaydesk.report.cost_notes import iter_forecast_notes
from replaydesk.report.html.plot import compute_linear_ticks
from replaydesk.report.html.sections import SectionCollector
from replaydesk.report.invoices import (
    TOKEN_COST_LABEL,
    format_cheapest_plans,
    iter_invoice_notes,
    print_plan_details,
    print_plan_totals,
)

SAMPLE_COUNT = 200
DEFAULT_VOLUME = 10_000  # the chart covers twice the volume
Tick = tuple[float, str]  # a coordinate, as a percentage, and its label


@dataclass
class Curve:
    label: str
    points: str  # the `points` of an SVG polyline, as percentages
    is_upper_bound: bool
    is_token_cost: bool
    color_index: int


@dataclass
class CostChart:
    curves: list[Curve]  # the highest at the right edge first
    x_ticks: list[Tick]
    y_ticks: list[Tick]
    volume_x: float | None
    crossovers: list[tuple[float, float, str]]  # x, y and description


@dataclass
class ModelPlans:
    totals: SectionCollector
    chart: CostChart | None
    details: SectionCollector


@dataclass
class PlansSection:
    invoicing: Invoicing
    models: list[ModelPlans]
    notes: list[str]


def build_plans_section(invoicing: Invoicing) -> PlansSection:
    models = []
    for model_bills in invoicing.models.values():
        print_plan_totals(totals := SectionCollector(), model_bills)
        print_plan_details(details := SectionCollector(), model_bills)
        models.append(ModelPlans(totals, _build_chart(model_bills), details))
    notes = [*iter_invoice_notes(invoicing), *iter_forecast_notes(invoicing.forecast, invoicing.categories)]
    return PlansSection(invoicing, models, notes)


def _build_chart(model_bills: ModelBills) -> CostChart | None:
    """Return the chart of `model_bills`, or None if no plan's total has an upper bound."""
    if not (bills := model_bills.comparable_bills):
        return None
    x_values = compute_linear_ticks(Decimal(max(2 * (model_bills.volume or DEFAULT_VOLUME), 10) - 1))
    max_volume = int(x_values[-1])
    volumes = sorted({max_volume * index // SAMPLE_COUNT for index in range(SAMPLE_COUNT + 1)})
    series = [
        (bill.tariff.plan.name, bill.invoice.total is None, list(map(bill.compute_upper_total, volumes)))
        for bill in bills
    ]
    if model_bills.token_cost is not None:
        costs = [model_bills.provider_costs.compute_units(volume).exact for volume in volumes]
        series.append((TOKEN_COST_LABEL, False, costs))
    y_values = compute_linear_ticks(max(totals[-1] or Decimal(0) for *_, totals in series) or Decimal(1))

    def compute_x(volume: Decimal | int) -> float:
        return round(100 * float(volume) / max_volume, 2)

    def compute_y(total: Decimal | None) -> float:
        return round(100 - 100 * float((total or 0) / y_values[-1]), 2)

    curves = []
    for index, (label, is_upper_bound, totals) in sorted(enumerate(series), key=lambda item: compute_y(item[1][2][-1])):
        points = (f"{compute_x(volume)},{compute_y(total)}" for volume, total in zip(volumes, totals, strict=True))
        curves.append(Curve(label, " ".join(points), is_upper_bound, index == len(bills), index))
    crossovers = []
    for group in list(group_crossovers(model_bills.crossovers))[1:]:
        volume, index = group[0]
        if volume <= max_volume:
            description = f"From {volume:,}: {format_cheapest_plans(model_bills, group)}"
            crossovers.append((compute_x(volume), compute_y(bills[index].compute_upper_total(volume)), description))
    return CostChart(
        curves,
        [(compute_x(value), f"{value.normalize():,f}") for value in x_values],
        [(compute_y(value), f"${value.normalize():,f}") for value in y_values],
        model_bills.volume and compute_x(model_bills.volume),
        crossovers,
    )
