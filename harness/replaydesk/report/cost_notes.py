"""The notes that qualify the amounts in a cost report, in the terminal, JSON and the Python API."""

from collections.abc import Collection, Iterator

from replaydesk.costing.cost_report import CostReport
from replaydesk.costing.coverage import LogCoverage, RunCoverage
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.report.batch import iter_batch_notes
from replaydesk.report.invoices import iter_invoice_notes
from replaydesk_common.formatting import format_count

EXCLUDED_COSTS = ("judge", "simulated customer", "retrieval", "tools", "infrastructure", "seats", "minimum purchases")


def iter_cost_caveats(report: CostReport) -> Iterator[str]:
    """Yield a message for each kind of missing data and each unknown total in `report`."""
    coverage, is_billed_by_token = report.coverage, report.tariff.plan.is_billed_by_token
    if report.invoicing:
        yield from iter_invoice_notes(report.invoicing)
    yield from _iter_run_caveats(coverage, report) if isinstance(coverage, RunCoverage) else _iter_log_caveats(coverage)
    for summary in report.models.values():
        if not is_billed_by_token and summary.total.provider_cost is not None:
            continue
        if summary.attempt_count and (reason := summary.total.unknown or summary.cold_total.unknown):
            subject = "cost" if summary.total.unknown else "cold-cache cost"
            example = f" The first such attempt: {summary.first_unpriced}." if summary.first_unpriced else ""
            yield f"{summary.model}: {subject} unknown: {reason}.{example}"
    for kind, charge in report.other_spend.items():
        if charge.unknown and (is_billed_by_token or charge.provider_cost is None):
            yield f"{kind} spend unknown: {charge.unknown}."


def iter_forecast_notes(forecast: VolumeForecast | None, categories: Collection[str]) -> Iterator[str]:
    """Yield a message if `forecast` has no mix, or if its mix omits any of `categories`."""
    if forecast is None:
        return
    if forecast.mix is None:
        yield "The forecast assumes that production has this same mix of categories. Give its own with --mix."
    elif omitted := sorted(set(categories) - forecast.mix.keys()):
        yield f"Not in the mix, so not in the forecast: {', '.join(omitted)}."


def _iter_run_caveats(coverage: RunCoverage, report: CostReport) -> Iterator[str]:
    is_billed_by_token = report.tariff.plan.is_billed_by_token
    if coverage.unread_count and not report.invoicing:  # the invoice notes include this count
        yield f"The totals omit {format_count(coverage.unread_count, 'record')} that the import could not read."
    yield from iter_batch_notes(coverage.batches)
    for model, counts in coverage.models.items():
        total = "credits" if is_billed_by_token else "invoice"
        if counts.saved:
            yield f"{model}: {format_count(counts.saved, 'attempt')} saved by --stop-early, and not in its {total}."
        if counts.reused:
            yield f"{model}: {format_count(counts.reused, 'attempt')} reused: in its {total}, but no new spend."
        if counts.unfinished:
            yield f"{model}: {format_count(counts.unfinished, 'attempt')} unfinished, and not in its {total}."
        if counts.unmetered and is_billed_by_token:
            yield f"{model}: {format_count(counts.unmetered, 'attempt')} not metered, which is not the same as free."
        if counts.failed_requests:
            yield f"{model}: {format_count(counts.failed_requests, 'failed request')}, counted but not priced."
    if any(counts.unjudged_checks and (counts.metered or report.invoicing) for counts in coverage.models.values()):
        yield "Judge checks went unjudged, so the cost of a passed attempt is a lower bound."


def _iter_log_caveats(coverage: LogCoverage) -> Iterator[str]:
    if not coverage.has_attempt_ids:
        yield "The file has no attempt column, so each call counts as an attempt."
    if coverage.has_shared_attempt_ids:
        yield "An attempt id that recurs under several models counts once for each. An agent column joins them."
    if coverage.duplicate_count:
        rows = format_count(coverage.duplicate_count, "duplicate row")
        yield f"{rows} not priced: an earlier row has the same response id and token counts."
    if coverage.reused_id_count:
        ids = format_count(coverage.reused_id_count, "response id")
        yield f"{ids} with different token counts in several rows. Each of those rows is priced as a call."
    if coverage.has_undated_calls:
        yield "Calls with no time take today's list rates, where the plan has none of its own."
