"""The terminal output of `cost`."""

from collections.abc import Callable, Iterable, Iterator

from replaydesk.costing.accumulator import DecimalInterval
from replaydesk.costing.cost_report import CostReport
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.model_summary import ModelCostSummary
from replaydesk.report.caveats import SIDE_SPEND_LABELS
from replaydesk.report.cost_notes import EXCLUDED_COSTS, iter_cost_caveats, iter_forecast_notes
from replaydesk.report.invoices import print_invoices
from replaydesk.report.terminal import Terminal
from replaydesk_billing import Charge, Tariff
from replaydesk_common.formatting import MISSING_VALUE, format_decimal, format_percent, format_usd

CHARGE_HEADERS = ("Provider cost", "Credits", "Price")
OTHER_SPEND_LABELS = SIDE_SPEND_LABELS | {"rank": "Ranking", "calibrate": "Calibrating"}
Cells = tuple[str, ...]


def print_cost_report(terminal: Terminal, report: CostReport) -> None:
    terminal.write_line(report.title, "bold")
    if invoicing := report.invoicing:
        print_invoices(terminal, invoicing)
        if report.other_spend:
            terminal.write_heading("Other spend, in no invoice")
            costs = (
                (OTHER_SPEND_LABELS[kind], format_usd(charge.provider_cost))
                for kind, charge in report.other_spend.items()
            )
            terminal.write_table(("", "Provider cost"), costs)
        terminal.write_line()
        for note in (*iter_cost_caveats(report), *iter_forecast_notes(report.forecast, report.categories)):
            terminal.write_line(note, "yellow")
    else:
        _print_token_costs(terminal, report)


def _print_token_costs(terminal: Terminal, report: CostReport) -> None:
    metered = [summary for summary in report.models.values() if summary.attempt_count]
    print_plan(terminal, report.tariff)
    terminal.write_heading("Totals")
    total_rows = [_format_total_row(summary) for summary in report.models.values()]
    if len(metered) > 1:
        total = sum((summary.total for summary in metered), Charge())
        total_rows.append(("All metered models", "", "", *format_charge_cells(total)))
    terminal.write_table(("Model", "Attempts", "Calls", *CHARGE_HEADERS), total_rows)
    if metered:
        _print_unit_costs(terminal, metered)
        _print_breakdowns(terminal, metered)
    if report.other_spend:
        terminal.write_heading("Other spend, in no agent's credits")
        rows = ((OTHER_SPEND_LABELS[kind], *format_charge_cells(charge)) for kind, charge in report.other_spend.items())
        terminal.write_table(("", *CHARGE_HEADERS), rows)
    notes = list(iter_cost_caveats(report))
    if (forecast := report.forecast) and metered:
        terminal.write_heading(f"A month of {forecast.volume:,} attempts")
        header = ("Model", *CHARGE_HEADERS, "Credits, 95% interval")
        terminal.write_table(header, (_format_forecast_row(summary, forecast) for summary in metered))
        notes += iter_forecast_notes(forecast, report.categories)
        for summary in metered:
            if not summary.total.unknown and (reason := forecast.compute_charge(summary.charges).unknown):
                notes.append(f"{summary.model}: {reason}.")
    print_notes(terminal, notes)


def print_plan(terminal: Terminal, tariff: Tariff) -> None:
    text = f"Plan {tariff.label}, digest {tariff.plan.digest}."
    if (price := tariff.per_credit) is not None:
        text += f" A credit costs {format_usd(price, max(2, len(f'{price:f}'.partition('.')[2])))}."
    terminal.write_line(text)


def print_notes(terminal: Terminal, notes: Iterable[str]) -> None:
    terminal.write_line()
    for note in notes:
        terminal.write_line(note, "yellow")
    terminal.write_line(f"An agent's credits leave out: {', '.join(EXCLUDED_COSTS)}.")


def _print_unit_costs(terminal: Terminal, summaries: list[ModelCostSummary]) -> None:
    terminal.write_heading("An attempt")
    header = ("Model", "Provider\ncost", "Mean\ncredits", "Price", "95% interval", "Median", "95th\npercentile")
    terminal.write_table(header, map(_format_attempt_row, summaries))
    if multi_turn := [summary for summary in summaries if summary.turn_count > summary.attempt_count]:
        terminal.write_heading("A turn of a conversation")
        terminal.write_table(("Model", "Turns an attempt", *CHARGE_HEADERS), map(_format_turn_row, multi_turn))
    if graded := [summary for summary in summaries if summary.scored_total]:
        terminal.write_heading("A passed attempt, with the failed ones paid for")
        terminal.write_table(("Model", "Passed", *CHARGE_HEADERS), map(_format_passed_row, graded))
    terminal.write_heading("An attempt with a cold cache")
    terminal.write_table(("Model", "Measured hit rate", *CHARGE_HEADERS), map(_format_cold_cache_row, summaries))


def _print_breakdowns(terminal: Terminal, summaries: list[ModelCostSummary]) -> None:
    terminal.write_heading("By token bucket")
    header = ("Model", "Bucket", "Tokens", "Provider cost", "Share")
    terminal.write_table(header, _group_rows_by_model(summaries, _iter_bucket_rows), left=2)
    if any(len(summary.charges.categories) > 1 for summary in summaries):
        terminal.write_heading("By category")
        header = ("Model", "Category", "Attempts", "Credits", "Credits an attempt")
        terminal.write_table(header, _group_rows_by_model(summaries, _iter_category_rows), left=2)
    if any(summary.most_expensive_attempts for summary in summaries):
        terminal.write_heading("The most expensive attempts")
        header = ("Model", "Attempt", "Calls", "Provider\ncost", "Credits")
        terminal.write_table(header, _group_rows_by_model(summaries, _iter_most_expensive_rows), left=2)


def _group_rows_by_model(
    summaries: list[ModelCostSummary], iter_rows: Callable[[ModelCostSummary], Iterator[Cells]]
) -> Iterator[Cells]:
    """Yield the rows that `iter_rows` returns for each of `summaries`, with the model name in the first row only."""
    for summary in summaries:
        for index, row in enumerate(iter_rows(summary)):
            yield "" if index else summary.model, *row


def _format_total_row(summary: ModelCostSummary) -> Cells:
    if not summary.attempt_count:
        return summary.model, "0", "", "not metered", "", ""
    return summary.model, f"{summary.attempt_count:,}", f"{summary.call_count:,}", *format_charge_cells(summary.total)


def _format_attempt_row(summary: ModelCostSummary) -> Cells:
    interval = _format_interval(summary.charges.overall.interval)
    percentiles = format_decimal(summary.median_credits), format_decimal(summary.p95_credits)
    return summary.model, *format_charge_cells(summary.per_attempt), interval, *percentiles


def _format_turn_row(summary: ModelCostSummary) -> Cells:
    return summary.model, f"{summary.turn_count / summary.attempt_count:.1f}", *format_charge_cells(summary.per_turn)


def _format_passed_row(summary: ModelCostSummary) -> Cells:
    charge_cells = format_charge_cells(summary.per_passed) if summary.passed_count else [MISSING_VALUE] * 3
    return summary.model, f"{summary.passed_count:,}", *charge_cells


def _format_cold_cache_row(summary: ModelCostSummary) -> Cells:
    return summary.model, format_percent(summary.cache_hit_rate), *format_charge_cells(summary.cold_per_attempt)


def _format_forecast_row(summary: ModelCostSummary, forecast: VolumeForecast) -> Cells:
    charge, interval = forecast.compute_charge(summary.charges), forecast.compute_interval(summary.charges)
    return summary.model, *format_charge_cells(charge, places=2), _format_interval(interval, places=2)


def _iter_bucket_rows(summary: ModelCostSummary) -> Iterator[Cells]:
    total_cost = summary.total.provider_cost
    for bucket, tokens, cost in summary.bucket_totals:
        if tokens != 0:
            share = format_percent(float(cost / total_cost) if cost is not None and total_cost else None)
            yield bucket, "unknown" if tokens is None else f"{tokens:,}", format_usd(cost), share


def _iter_category_rows(summary: ModelCostSummary) -> Iterator[Cells]:
    for name, category in sorted(summary.charges.categories.items()):
        credits = format_decimal(category.total.credits), format_decimal(category.mean.credits)
        yield name, f"{category.attempt_count:,}", *credits


def _iter_most_expensive_rows(summary: ModelCostSummary) -> Iterator[Cells]:
    for priced in summary.most_expensive_attempts:
        yield priced.usage.name, f"{len(priced.usage.calls):,}", *format_charge_cells(priced.charge)[:2]


def format_charge_cells(charge: Charge, places: int = 4) -> Cells:
    return (
        format_usd(charge.provider_cost, places),
        format_decimal(charge.credits, places),
        format_usd(charge.money, places),
    )


def _format_interval(bounds: DecimalInterval | None, places: int = 4) -> str:
    return MISSING_VALUE if bounds is None else "–".join(format_decimal(bound, places) for bound in bounds)
