"""The JSON output of `cost`."""

from replaydesk.costing.accumulator import CategorizedCharges
from replaydesk.costing.cost_report import CostReport
from replaydesk.costing.coverage import RunCoverage
from replaydesk.costing.forecast import VolumeForecast
from replaydesk.costing.model_summary import ModelCostSummary
from replaydesk.report.batch import serialize_batches
from replaydesk.report.cost_notes import EXCLUDED_COSTS, iter_cost_caveats, iter_forecast_notes
from replaydesk.report.invoice_json import serialize_model_bills
from replaydesk_billing import Charge, Tariff
from replaydesk_common.json_paths import Json


def serialize_cost_report(report: CostReport) -> Json:
    bills = report.invoicing.models if report.invoicing else {}
    return {
        "source": report.title,
        **serialize_tariff(report.tariff),
        "models": [
            serialize_model_summary(summary, report.forecast)
            | (serialize_model_bills(bills[model]) if model in bills else {})
            for model, summary in report.models.items()
        ],
        "other_spend": {kind: serialize_charge(charge) for kind, charge in report.other_spend.items()},
        "batch": serialize_batches(report.coverage.batches) if isinstance(report.coverage, RunCoverage) else None,
        "left_out": EXCLUDED_COSTS,
        "notes": [*iter_cost_caveats(report), *iter_forecast_notes(report.forecast, report.categories)],
    }


def serialize_tariff(tariff: Tariff) -> Json:
    return {"plan": tariff.label, "plan_digest": tariff.plan.digest, "per_credit": tariff.per_credit}


def serialize_charge(charge: Charge) -> Json:
    return {
        "provider_cost": charge.provider_cost,
        "credits": charge.credits,
        "cost": charge.money,
        "cost_unknown": charge.unknown,
    }


def serialize_model_summary(summary: ModelCostSummary, forecast: VolumeForecast | None = None) -> Json:
    per_attempt, per_passed = summary.per_attempt, summary.per_passed
    return {
        "model": summary.model,
        "attempts": summary.attempt_count,
        "calls": summary.call_count if summary.attempt_count else None,
        **serialize_charge(summary.total),
        "provider_cost_per_attempt": per_attempt.provider_cost,
        "credits_per_attempt": per_attempt.credits,
        "cost_per_attempt": per_attempt.money,
        "credits_per_attempt_ci": summary.charges.overall.interval,
        "credits_median": summary.median_credits,
        "credits_p95": summary.p95_credits,
        "credits_per_turn": summary.per_turn.credits,
        "passed": summary.passed_count if summary.scored_total else None,
        "credits_per_passed": per_passed.credits,
        "cost_per_passed": per_passed.money,
        "cache_hit_rate": summary.cache_hit_rate,
        "cold_per_attempt": serialize_charge(summary.cold_per_attempt),
        "buckets": {name: {"tokens": tokens, "provider_cost": cost} for name, tokens, cost in summary.bucket_totals},
        "categories": [
            {"category": name, "attempts": category.attempt_count, "credits_per_attempt": category.mean.credits}
            | serialize_charge(category.total)
            for name, category in sorted(summary.charges.categories.items())
        ],
        "dearest": [
            {"scenario": priced.usage.scenario, "attempt": priced.usage.attempt, "calls": len(priced.usage.calls)}
            | serialize_charge(priced.charge)
            for priced in summary.most_expensive_attempts
        ],
        **({"forecast": _serialize_forecast(forecast, summary.charges)} if forecast else {}),
    }


def _serialize_forecast(forecast: VolumeForecast, charges: CategorizedCharges) -> Json:
    return {
        "volume": forecast.volume,
        "mix": forecast.mix,
        **serialize_charge(forecast.compute_charge(charges)),
        "credits_ci": forecast.compute_interval(charges),
    }
