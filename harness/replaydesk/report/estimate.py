"""The terminal and JSON output of `estimate`."""

from collections.abc import Callable, Iterable, Iterator

from replaydesk.costing.accumulator import CategorizedCharges
from replaydesk.costing.estimate import EstimateReport, ModelEstimate
from replaydesk.costing.side_estimate import CUSTOMER_OUTPUT_TOKENS, JUDGE_OUTPUT_TOKENS_PER_CHECK, SideEstimate
from replaydesk.costing.token_profile import ASSUMED_STEPS
from replaydesk.report.cost import CHARGE_HEADERS, format_charge_cells, print_notes, print_plan
from replaydesk.report.cost_json import serialize_charge, serialize_tariff
from replaydesk.report.cost_notes import EXCLUDED_COSTS, iter_forecast_notes
from replaydesk.report.terminal import Terminal
from replaydesk_billing import Charge
from replaydesk_common.formatting import format_count, format_usd
from replaydesk_common.json_paths import Json

ChargeRange = tuple[str, Charge, Charge]  # label, warm-cache charge, cold-cache charge


def print_estimate_report(terminal: Terminal, report: EstimateReport) -> None:
    title = f"An estimate for {report.bank_name}, from a warm cache to a cold one. No model was called."
    terminal.write_line(title, "bold")
    print_plan(terminal, report.tariff)
    terminal.write_heading("An attempt")
    _print_ranges(terminal, _build_ranges(report, lambda charges: charges.overall.mean), places=4)
    terminal.write_heading(f"The whole run: {format_count(report.attempt_count, 'attempt')} a model")
    ranges = _build_ranges(report, report.compute_run_charge)
    ranges += [
        (f"{side.role} {side.pricing.spec.name}", side.warm * report.repeat, side.cold * report.repeat)
        for side in report.side_estimates
    ]
    if len(ranges) > 1:
        ranges.append(("All models", *report.compute_total_spend()))
    _print_ranges(terminal, ranges)
    if batch_spend := report.compute_batch_spend():
        terminal.write_heading("The run's provider spend")
        spends = ("Live", report.compute_total_spend()), ("With --batch", batch_spend)
        spend_rows = ((label, *(format_usd(charge.provider_cost) for charge in spend)) for label, spend in spends)
        terminal.write_table(("Calls", "Warm cache", "Cold cache"), spend_rows)
    if forecast := report.forecast:
        terminal.write_heading(f"A month of {format_count(forecast.volume, 'attempt')}")
        _print_ranges(terminal, _build_ranges(report, forecast.compute_charge))
    terminal.write_heading("The size of an attempt")
    sizes = ((name, estimate.attempt_size) for name, estimate in report.models.items())
    rows = (
        (name, f"{size.calls:.1f}", f"{size.input_tokens:,.0f}", f"{size.output_tokens:,.0f}") for name, size in sizes
    )
    terminal.write_table(("Model", "Calls", "Tokens in", "Tokens out"), rows)
    print_notes(terminal, build_estimate_notes(report))


def serialize_estimate_report(report: EstimateReport) -> Json:
    models = [
        {
            "model": name,
            "attempts": report.attempt_count,
            "per_attempt": estimate.attempt_size._asdict(),
            "warm": _serialize_charges(estimate.warm, report),
            "cold": _serialize_charges(estimate.cold, report),
        }
        for name, estimate in report.models.items()
    ]
    return {
        "estimate": True,
        "bank": report.bank_name,
        **serialize_tariff(report.tariff),
        "volume": report.forecast and report.forecast.volume,
        "models": models,
        "other_spend": [
            {"spend": side.role, "model": side.pricing.spec.name, "calls": side.call_count * report.repeat}
            | _serialize_range(side.warm * report.repeat, side.cold * report.repeat)
            for side in report.side_estimates
        ],
        "total": _serialize_range(*report.compute_total_spend()),
        "batch": _serialize_batch_spend(report),
        "left_out": EXCLUDED_COSTS,
        "notes": build_estimate_notes(report),
    }


def build_estimate_notes(report: EstimateReport) -> list[str]:
    """Return a message for each assumption of `report`, deduplicated across models."""
    notes = [note for estimate in report.models.values() for note in _iter_model_notes(estimate)]
    notes += [note for side in report.side_estimates for note in _iter_side_notes(side)]
    return list(
        dict.fromkeys([*_iter_batch_notes(report), *notes, *iter_forecast_notes(report.forecast, report.categories)])
    )


def _iter_model_notes(estimate: ModelEstimate) -> Iterator[str]:
    name, step = estimate.spec.name, ASSUMED_STEPS[0]
    if reason := estimate.warm.overall.total.unknown or estimate.cold.overall.total.unknown:
        yield f"{name}: cost unknown: {reason}."
    elif not estimate.pricing.has_cache_read_rate:
        yield f"{name}: it has no rate for cached input, so nothing is taken as cached."
    if estimate.usage_profile:
        yield f"{name}: steps and output as measured for {', '.join(sorted(estimate.usage_profile.models))}."
        if estimate.unmeasured_count:
            scenarios = format_count(estimate.unmeasured_count, "scenario")
            yield f"Not in that run, so estimated from its overall usage: {scenarios}."
        assumption = f"tool results of {step.result_tokens} tokens"
    else:
        yield (
            "Steps are the references', one call each, with no reasoning. A model that thinks or explores costs "
            "more: run a few scenarios, then pass --like RUN."
        )
        call_count = len(ASSUMED_STEPS) - 1
        assumption = f"{call_count} tool calls of {step.output_tokens} tokens, with results of {step.result_tokens}"
    if estimate.no_reference_count:
        yield f"No reference in {format_count(estimate.no_reference_count, 'scenario')}. Assumed there: {assumption}."


def _iter_side_notes(side: SideEstimate) -> Iterator[str]:
    label = f"{side.role} {side.pricing.spec.name}"
    if reason := side.warm.unknown or side.cold.unknown:
        yield f"{label}: cost unknown: {reason}."
    if not side.call_count:
        yield f"{label}: no scenario has {'a judge check' if side.role == 'judge' else 'a customer who answers'}."
    elif side.role == "judge":
        yield f"A judge is assumed to write {JUDGE_OUTPUT_TOKENS_PER_CHECK} tokens a check, with no reasoning."
    else:
        yield f"The customer writes {CUSTOMER_OUTPUT_TOKENS} tokens after each turn with a reply, with no reasoning."


def _iter_batch_notes(report: EstimateReport) -> Iterator[str]:
    if not (spend := report.compute_batch_spend()):
        return
    live_warm, batch_cold = report.compute_total_spend()[0].provider_cost, spend[1].provider_cost
    if live_warm is None:
        return
    if batch_cold is None:
        yield f"With --batch: cost unknown: {spend[1].unknown}."
    elif batch_cold > live_warm:
        yield "Cache hits in a batch are not promised. Without them, --batch costs more than cached live calls."


def _serialize_batch_spend(report: EstimateReport) -> Json | None:
    """Return the batch-tier provider cost of `report`. Credits are omitted, because they always use live rates."""
    if not (spend := report.compute_batch_spend()):
        return None
    return {
        cache: {"provider_cost": charge.provider_cost} for cache, charge in zip(("warm", "cold"), spend, strict=True)
    }


def _serialize_range(warm: Charge, cold: Charge) -> Json:
    return {"warm": serialize_charge(warm), "cold": serialize_charge(cold)}


def _serialize_charges(charges: CategorizedCharges, report: EstimateReport) -> Json:
    by_scope = {"per_attempt": charges.overall.mean, "run": report.compute_run_charge(charges)}
    if report.forecast:
        by_scope["forecast"] = report.forecast.compute_charge(charges)
    return {scope: serialize_charge(charge) for scope, charge in by_scope.items()}


def _build_ranges(report: EstimateReport, compute_charge: Callable[[CategorizedCharges], Charge]) -> list[ChargeRange]:
    return [(name, compute_charge(model.warm), compute_charge(model.cold)) for name, model in report.models.items()]


def _print_ranges(terminal: Terminal, ranges: Iterable[ChargeRange], places: int = 2) -> None:
    rows = []
    for name, warm, cold in ranges:
        rows += [(name, "warm", *format_charge_cells(warm, places)), ("", "cold", *format_charge_cells(cold, places))]
    terminal.write_table(("Model", "Cache", *CHARGE_HEADERS), rows, left=2)
