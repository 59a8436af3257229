"""The invoices and the plan comparison, for the terminal, Markdown and the HTML report."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import partial

from replaydesk.costing.crossovers import Crossover, group_crossovers
from replaydesk.costing.invoicing import Invoicing, ModelBills
from replaydesk.costing.plan_bill import PlanBill
from replaydesk.costing.unit_totals import Bounds
from replaydesk.report.writer import ReportWriter
from replaydesk_common.formatting import MISSING_VALUE, format_count, format_decimal, format_usd

TOKEN_COST_LABEL = "Token cost at the provider"
_format_cents = partial(format_usd, places=2)


def print_invoice_section(writer: ReportWriter, invoicing: Invoicing) -> None:
    writer.write_heading("Plans")
    print_invoices(writer, invoicing)
    writer.write_line()
    for note in iter_invoice_notes(invoicing):
        writer.write_line(note, "yellow")


def print_invoices(writer: ReportWriter, invoicing: Invoicing) -> None:
    for tariff in invoicing.tariffs:
        source = f" Source: {tariff.plan.source}" if tariff.plan.source else ""
        writer.write_line(f"Plan {tariff.label}, digest {tariff.plan.digest}.{source}")
    for model_bills in invoicing.models.values():
        print_plan_totals(writer, model_bills)
        print_plan_details(writer, model_bills)


def print_plan_totals(writer: ReportWriter, model_bills: ModelBills) -> None:
    count, volume = format_count(model_bills.conversation_count, "conversation"), model_bills.volume
    subject = (
        f"a month of {format_count(volume, 'conversation')}, forecast from {count}"
        if volume
        else f"{count}, at the first price and with no monthly terms"
    )
    writer.write_heading(f"{model_bills.model}: {subject}")
    header = ["Plan", "Total", "95% interval", "A correct\nresolution", "Billed failures\nin the run"]
    bills = sorted(model_bills.bills, key=lambda bill: (bill.invoice.upper.total is None, bill.invoice.upper.total))
    rows = [*map(_format_total_row, bills), [TOKEN_COST_LABEL, _format_cents(model_bills.token_cost), "", "", ""]]
    if not volume:
        for row in (header, *rows):
            del row[2]
    writer.write_table(header, rows)


def print_plan_details(writer: ReportWriter, model_bills: ModelBills) -> None:
    if crossovers := model_bills.crossovers:
        writer.write_heading("The cheapest plan, by conversations a month")
        groups = list(group_crossovers(crossovers))
        ends = [*(group[0].volume - 1 for group in groups[1:]), model_bills.max_searched_volume]
        rows = (
            (format_cheapest_plans(model_bills, group), f"{group[0].volume:,}", f"{end:,}")
            for group, end in zip(groups, ends, strict=True)
        )
        writer.write_table(("Plan", "From", "To"), rows)
    writer.write_heading("Invoice lines")
    has_credits = any(bill.tariff.plan.has_credits for bill in model_bills.bills)
    header = ("Plan", "Meter", "Units", "Paid units", "Amount", "Credits")
    line_rows = (row for bill in model_bills.bills for row in _iter_line_rows(bill))
    column_count = len(header) if has_credits else len(header) - 1
    writer.write_table(header[:column_count], (row[:column_count] for row in line_rows), left=2)


def format_cheapest_plans(model_bills: ModelBills, group: list[Crossover]) -> str:
    bills = model_bills.comparable_bills
    names = " or ".join(dict.fromkeys(bills[index].tariff.plan.name for _, index in group))
    return f"{names}, alternating" if len(group) > 1 else names


def iter_invoice_notes(invoicing: Invoicing) -> Iterator[str]:
    """Yield a message for each unknown unit count and each assumption of `invoicing`."""
    if not invoicing.models:
        yield "No conversation is finished, so there is no invoice."
    for model, model_bills in invoicing.models.items():
        subjects: dict[tuple[str, int], list[str]] = {}
        for bill in model_bills.bills:
            for name, totals in bill.units.items():
                for entry in totals.unknown_reasons.items():
                    subjects.setdefault(entry, []).append(f"{name} ({bill.tariff.plan.name})")
        for bill in model_bills.bills:
            for entry in bill.correct_resolutions.unknown_reasons.items():
                if all(reason != entry[0] for reason, _ in subjects):
                    subjects[entry] = ["correct resolutions"]
        for (reason, count), names in subjects.items():
            yield f"{model}: {', '.join(names)} unknown in {format_count(count, 'conversation')}: {reason}."
        comparable = model_bills.comparable_bills
        if len(model_bills.bills) > 1 and (
            names := [bill.tariff.plan.name for bill in model_bills.bills if bill not in comparable]
        ):
            yield f"{model}: not compared by volume, because the total has no upper bound: {', '.join(names)}."
        if model_bills.bills[0].invoice.lower.total is None:
            yield f"{model}: a category of the mix has no conversation to forecast from."
    bills = [bill for model_bills in invoicing.models.values() for bill in model_bills.bills]
    if any(_is_provisional(bill) or bill.invoice.total != bill.invoice.upper.total for bill in bills):
        yield (
            "A range runs from none to all of the unknown units billed. Plans are compared at the top of their ranges. "
            "A figure with * assumes that every unsettled resolution stands, and is correct unless it failed a check."
        )
    if invoicing.unread_count:
        yield f"The invoices omit {format_count(invoicing.unread_count, 'record')} that the import could not read."
    if invoicing.uncalled_tools:
        yield f"A meter names tools that no conversation calls: {', '.join(invoicing.uncalled_tools)}."
    if invoicing.is_replay and any(tariff.plan.meters for tariff in invoicing.tariffs):
        yield "A replayed scenario counts as a whole conversation, although a real one may have more turns."


def _is_provisional(bill: PlanBill) -> bool:
    return bill.cost_per_correct_resolution is None and bill.provisional_cost_per_correct_resolution is not None


def _format_total_row(bill: PlanBill) -> list[str]:
    cost = bill.provisional_cost_per_correct_resolution
    failure_count = len(bill.billed_failures)
    failures = Bounds(Decimal(failure_count), Decimal(failure_count + len(bill.unsettled_failures)))
    unchecked = f" ({bill.unchecked_count:,} unchecked)" if bill.unchecked_count else ""
    return [
        bill.tariff.plan.name,
        _format_bounds(bill.invoice.total_bounds, _format_cents),
        _format_bounds(bill.interval, _format_cents) if bill.interval else MISSING_VALUE,
        MISSING_VALUE if cost is None else _format_cents(cost) + ("*" if _is_provisional(bill) else ""),
        _format_bounds(failures, _format_units) + unchecked if bill.tariff.plan.meters else MISSING_VALUE,
    ]


def _iter_line_rows(bill: PlanBill) -> Iterator[tuple[str, ...]]:
    for index, (lower, upper) in enumerate(zip(bill.invoice.lower.lines, bill.invoice.upper.lines, strict=True)):
        yield (
            "" if index else bill.tariff.plan.name,
            lower.meter,
            _format_bounds(Bounds(lower.units, upper.units), _format_units),
            _format_bounds(Bounds(lower.paid_units, upper.paid_units), _format_units),
            _format_bounds(Bounds(lower.amount, upper.amount), _format_cents),
            _format_bounds(Bounds(lower.credits, upper.credits), _format_units) if bill.tariff.plan.has_credits else "",
        )


def _format_bounds(bounds: Bounds, format_value: Callable[[Decimal], str]) -> str:
    lower, upper = bounds
    if lower is None or upper is None:
        return f"at least {format_value(lower)}" if lower else "unknown"
    return "–".join(map(format_value, sorted({lower, upper})))


def _format_units(units: Decimal) -> str:
    return f"{units:,.0f}" if units == units.to_integral_value() else format_decimal(units, 2)
