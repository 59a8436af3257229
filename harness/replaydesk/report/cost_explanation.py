"""The output of `cost --explain`: each call's calculation at full precision, for manual verification."""

from collections.abc import Iterator

from replaydesk.costing.attempt_usage import AttemptUsage
from replaydesk.operations.cost import ScenarioUsage
from replaydesk.report.cost import print_plan
from replaydesk.report.cost_csv import format_exact_amount
from replaydesk.report.cost_json import serialize_charge, serialize_tariff
from replaydesk.report.terminal import Terminal
from replaydesk_billing import Call, Tariff
from replaydesk_billing.exact import QUOTIENT_PRECISION, strip_trailing_zeros
from replaydesk_common.json_paths import Json

_ROUNDING_LABELS = {"nearest": "to the nearest", "up": "up to a multiple of", "down": "down to a multiple of"}


def serialize_explanations(scenario_usage: ScenarioUsage) -> Json:
    tariff = scenario_usage.tariff
    attempts = (_serialize_attempt(usage, tariff) for usage in scenario_usage.attempts)
    return serialize_tariff(tariff) | {"attempts": attempts}


def print_explanations(terminal: Terminal, scenario_usage: ScenarioUsage) -> None:
    tariff = scenario_usage.tariff
    print_plan(terminal, tariff)
    for usage in scenario_usage.attempts:
        terminal.write_heading(f"{usage.name} · {usage.model}")
        for number, call in enumerate(usage.calls, 1):
            service = [f"{name} {value}" for name, value in call.service._asdict().items() if value]
            terminal.write_line(f"Call {number}: {', '.join([call.served_model or call.model, *service])}", indent=2)
            for label, arithmetic in _iter_calculation_steps(call, tariff):
                terminal.write_line(f"{label:<15}{arithmetic}", indent=4)
        charge = tariff.price(usage.calls)
        money = ""
        if charge.money is not None and tariff.per_credit is not None:
            money = f" × ${strip_trailing_zeros(tariff.per_credit):f} = ${charge.money:f}"
        total = f"{format_exact_amount(charge.credits)} credits{money}"
        terminal.write_line(f"Sum of the calls{_format_rounding(tariff, 'attempt')}: {total}", "bold", 2)


def _serialize_attempt(usage: AttemptUsage, tariff: Tariff) -> Json:
    calls = [tariff.explain(call) for call in usage.calls]
    fields = {"model": usage.model, "scenario": usage.scenario, "attempt": usage.attempt, "calls": calls}
    return fields | serialize_charge(tariff.price(usage.calls))


def _iter_calculation_steps(call: Call, tariff: Tariff) -> Iterator[tuple[str, str]]:
    explanation = tariff.explain(call)
    for line in explanation.lines:
        if line.rate is None:
            yield line.bucket, f"{line.tokens:,} tokens"
        else:
            yield line.bucket, f"{line.tokens:,} × ${line.rate:f} ÷ 1,000,000 = ${line.cost:f} ({line.source} rate)"
    if explanation.provider_cost is not None:
        suffix = ", as the provider reported it" if explanation.reported else ""
        yield "provider cost", f"${explanation.provider_cost:f}{suffix}"
    if explanation.credits is None:
        yield "credits", f"unknown: {explanation.unknown}"
        return
    minimum = tariff.plan.minimum_per_call
    formula = f"${explanation.provider_cost:f} × {explanation.markup:f} ÷ ${explanation.credit_value:f}"
    equation = f"{formula} = {explanation.unrounded_credits:f}"
    adjustments = f"{f', at least {minimum:f}' if minimum else ''}{_format_rounding(tariff, 'call')}"
    yield "credits", f"{equation}{adjustments}: {explanation.credits:f}" if adjustments else equation


def _format_rounding(tariff: Tariff, per: str) -> str:
    rounding = tariff.plan.rounding
    applies = rounding.per == per and rounding.step != QUOTIENT_PRECISION
    return f", rounded {_ROUNDING_LABELS[rounding.mode]} {rounding.step:f}" if applies else ""
