"""The CSV output of `cost`: one row per attempt, per item of other spend and per billed failure."""

from collections.abc import Iterable, Iterator
from decimal import Decimal
from itertools import chain
from pathlib import Path
from shutil import copyfileobj
from tempfile import TemporaryFile

from replaydesk.costing.attempt_usage import PricedAttempt
from replaydesk.costing.cost_report import CostReport, LineItem
from replaydesk.costing.invoicing import Invoicing
from replaydesk_billing.usage_formats import BUCKET_KEYS
from replaydesk_common.tables import write_table

HEADER: tuple[str, ...] = (
    *("spend", "model", "agent", "scenario", "attempt", "category", "passed", "calls", *BUCKET_KEYS),
    *("provider_cost_usd", "credits", "cost_usd", "unknown_because", "plan", "plan_digest"),
)
FAILURE_HEADER = (*HEADER, "ticket", "failed_checks", "billed_units")


def write_cost_csv(path: Path, line_items: Iterable[LineItem], report: CostReport) -> None:
    """Write `line_items` to `path`, which is opened only after every item has been priced without error."""
    tariff, header = report.tariff, HEADER
    plan_cells = (tariff.label, tariff.plan.digest)
    rows: Iterable[tuple[object, ...]] = ((kind, *_build_cells(priced), *plan_cells) for kind, priced in line_items)
    if (invoicing := report.invoicing) and any(other.plan.meters for other in invoicing.tariffs):
        header = FAILURE_HEADER
        token_rows = ((*row, None, None, None) for row in rows if tariff.plan.is_billed_by_token)
        rows = chain(token_rows, _iter_failure_rows(invoicing))
    with TemporaryFile("w+", encoding="utf-8", newline="") as buffer:
        write_table(buffer, header, rows)
        buffer.seek(0)
        with path.open("w", encoding="utf-8-sig", newline="") as stream:
            copyfileobj(buffer, stream)


def _iter_failure_rows(invoicing: Invoicing) -> Iterator[tuple[object, ...]]:
    for model, model_bills in invoicing.models.items():
        for bill in model_bills.bills:
            for kind, failures in (
                ("billed_failure", bill.billed_failures),
                ("unsettled_failure", bill.unsettled_failures),
            ):
                for failure in failures:
                    cells = {
                        "spend": kind,
                        "agent": model,
                        "scenario": "; ".join(failure.scenarios),
                        "attempt": failure.repeat,
                        "category": failure.category,
                        "passed": False,
                        "cost_usd": format_exact_amount(failure.amount) if kind == "billed_failure" else "unknown",
                        "plan": bill.tariff.label,
                        "plan_digest": bill.tariff.plan.digest,
                        "ticket": failure.ticket,
                        "failed_checks": "; ".join(failure.failed_checks),
                        "billed_units": "; ".join(f"{name}={units}" for name, units in failure.units.items()),
                    }
                    yield tuple(map(cells.get, FAILURE_HEADER))


def _build_cells(priced: PricedAttempt) -> tuple[object, ...]:
    usage, charge = priced.usage, priced.charge
    return (
        *(usage.billed_model or usage.model, usage.model, usage.scenario, usage.attempt),
        *(usage.category, usage.passed, len(usage.calls)),
        *(priced.tokens or ["unknown"] * len(BUCKET_KEYS)),
        *map(format_exact_amount, (charge.provider_cost, charge.credits, charge.money)),
        charge.unknown,
    )


def format_exact_amount(number: Decimal | None) -> str:
    return "unknown" if number is None else f"{number:f}"
