"""The JSON form of invoices and of the plan comparison."""

from dataclasses import asdict

from replaydesk.costing.invoicing import Invoicing, ModelBills
from replaydesk.costing.plan_bill import PlanBill
from replaydesk.report.invoices import iter_invoice_notes
from replaydesk_common.json_paths import Json


def serialize_invoicing(invoicing: Invoicing) -> Json:
    return {
        "invoices": [{"model": model} | serialize_model_bills(bills) for model, bills in invoicing.models.items()],
        "invoice_notes": list(iter_invoice_notes(invoicing)),
    }


def serialize_model_bills(model_bills: ModelBills) -> Json:
    """Return the fields of the first bill in `model_bills`, and the fields of every bill under `plans`."""
    plans = [_serialize_bill(bill) for bill in model_bills.bills]
    names = [bill.tariff.plan.name for bill in model_bills.comparable_bills]
    return {
        "conversations": model_bills.conversation_count,
        **plans[0],
        "token_cost": model_bills.token_cost,
        "plans": [
            {"plan": bill.tariff.label, "plan_digest": bill.tariff.plan.digest, "source": bill.tariff.plan.source}
            | plan
            for bill, plan in zip(model_bills.bills, plans, strict=True)
        ],
        "cheapest": [{"from_volume": volume, "plan": names[index]} for volume, index in model_bills.crossovers],
    }


def _serialize_bill(bill: PlanBill) -> Json:
    invoice = bill.invoice
    unknown_counts = {name: totals.unknown_reasons.total() for name, totals in bill.units.items()}
    return {
        "invoice": {
            "volume": bill.volume,
            "lines": [
                asdict(line)
                | {
                    "units_range": [lower.units, upper.units],
                    "unknown_conversations": unknown_counts.get(line.meter, 0),
                }
                for line, lower, upper in zip(invoice.lines, invoice.lower.lines, invoice.upper.lines, strict=True)
            ],
            "credits": invoice.credits if bill.tariff.plan.has_credits else None,
            "total": invoice.total,
            "total_range": list(invoice.total_bounds),
            "total_ci": bill.interval and list(bill.interval),
        },
        "cost_per_correct_resolution": bill.cost_per_correct_resolution,
        "provisional_cost_per_correct_resolution": bill.provisional_cost_per_correct_resolution,
        "billed_failures": bill.billed_failures,
        "unsettled_failures": bill.unsettled_failures,
        "billed_unchecked": bill.unchecked_count,
    }
