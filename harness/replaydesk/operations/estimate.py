"""The `estimate` operation: estimate the cost of a run without calling a model."""

from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

from replaydesk.costing.estimate import EstimateReport, estimate_models
from replaydesk.costing.estimated_pricing import EstimatedPricing
from replaydesk.costing.forecast import parse_forecast
from replaydesk.costing.side_estimate import SideEstimate
from replaydesk.operations.project import BankSource, Names, Project, list_names, load_bank
from replaydesk.operations.python_code import open_case_code
from replaydesk.operations.settings import PricingOptions, reject_unknown_options
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError


async def estimate_cost(
    models: Names,
    bank: BankSource = None,
    *,
    only: Names = (),
    repeat: int = 1,
    like: str | Path | None = None,
    judge: Names = (),
    no_judge: bool = False,
    customer: str | None = None,
    mode: str | None = None,
    reply_mode: str | None = None,
    volume: int | str | None = None,
    mix: str | Path | None = None,
    **terms: Unpack[PricingOptions],
) -> EstimateReport:
    """Estimate the cost of running `models` on `bank`, with a warm and a cold cache.

    Call counts and output sizes come from the scenarios' references, or from the stored run `like` if given.
    As in a run, the judges default to those of the project file.
    """
    reject_unknown_options(terms, PricingOptions)
    if repeat < 1:
        raise InputError(f"repeat must be at least 1, not {repeat}.")
    project, forecast = Project.load_nearest(), parse_forecast(volume, mix)
    model_names = list_names(models)
    if not project.resolve_models(model_names):
        raise InputError("At least one model is required, such as -m openai:MODEL.")
    specs = project.resolve_agents(model_names, mode=mode, reply_mode=reply_mode)
    tariff = project.resolve_tariff(**terms)
    if no_judge and judge:
        raise InputError("--judge cannot be combined with --no-judge.")
    judges = [] if no_judge else project.resolve_judges(list_names(judge))
    customers = project.resolve_models([customer] if customer else [])
    side_estimates = [SideEstimate("judge", EstimatedPricing(spec, tariff)) for spec in judges]
    side_estimates += [SideEstimate("customer", EstimatedPricing(spec, tariff)) for spec in customers]
    selected_bank = load_bank(bank, only)
    with open_case_code(selected_bank.cases), Run(like) if like else nullcontext() as run:
        estimates = await estimate_models(selected_bank, specs, tariff, run, side_estimates)
    categories = set(estimates[specs[0].name].warm.categories)
    forecast = forecast and forecast.match_categories(categories)
    return EstimateReport(
        selected_bank.name, len(selected_bank.cases), repeat, tariff, estimates, categories, forecast, side_estimates
    )
