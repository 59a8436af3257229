"""Pricing of model calls in exact decimals: token buckets, list rates, plans, credits, forecasts and invoices."""

from replaydesk_billing.calls import Call, cold, meter
from replaydesk_billing.charges import Charge, forecast
from replaydesk_billing.invoice import Invoice, InvoiceLine, compute_invoice
from replaydesk_billing.meters import Meter, Tier
from replaydesk_billing.plan import BUNDLED_PLANS, ModelTerms, Plan, Price, Rounding, bundled_plan
from replaydesk_billing.rates import Rates
from replaydesk_billing.tariff import Explanation, Line, Tariff
from replaydesk_billing.usage import Tokens, UsageError

__all__ = [
    "BUNDLED_PLANS",
    "Call",
    "Charge",
    "Explanation",
    "Invoice",
    "InvoiceLine",
    "Line",
    "Meter",
    "ModelTerms",
    "Plan",
    "Price",
    "Rates",
    "Rounding",
    "Tariff",
    "Tier",
    "Tokens",
    "UsageError",
    "bundled_plan",
    "cold",
    "compute_invoice",
    "forecast",
    "meter",
]
