"""The `cost` operation: price a stored run or a usage log."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypedDict, Unpack

from replaydesk.costing.attempt_usage import AttemptUsage, UsageSource
from replaydesk.costing.cost_report import CostReport, LineItemConsumer, compute_cost_report
from replaydesk.costing.forecast import VolumeForecast, parse_forecast
from replaydesk.costing.invoicing import Invoicing, compute_log_invoices, compute_run_invoices, requires_invoices
from replaydesk.costing.run_usage import RunUsage
from replaydesk.costing.usage_log import UsageLog
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.operations.project import PlanNames, Project
from replaydesk.operations.settings import reject_unknown_options
from replaydesk.store.run import Run
from replaydesk_billing import Tariff
from replaydesk_common.errors import InputError

Invoicer = Callable[[list[Tariff], VolumeForecast | None], Invoicing]


class CostOptions(TypedDict, total=False):
    """`PricingOptions`, except that `plan` may name several plans."""

    plan: PlanNames
    term: str | None
    commitment: str | None
    markup: Decimal | str | None


@dataclass
class ScenarioUsage:
    """The recorded calls of one scenario, and the tariff whose `explain` method gives their calculation."""

    tariff: Tariff
    attempts: Iterator[AttemptUsage]


def price_usage(
    path: str | Path,
    *,
    model: str | None = None,
    grading: int | None = None,
    volume: int | str | None = None,
    mix: str | Path | None = None,
    consume_line_items: LineItemConsumer | None = None,
    progress: ProgressTracker = ignore_progress,
    **terms: Unpack[CostOptions],
) -> CostReport:
    """Price the run or usage log at `path`. A run uses its stored plan unless `plan` is given.

    `plan` may be a list: each plan gets an invoice, and the token figures are those of the first.
    `consume_line_items` is called once with an iterator of the priced attempts, which the report does not retain.
    """
    forecast = parse_forecast(volume, mix)
    with _open_source(Path(path), model, grading, terms, progress) as (source, tariffs, compute_invoices):
        invoicing = compute_invoices(tariffs, forecast) if requires_invoices(tariffs) else None
        return compute_cost_report(source, tariffs[0], forecast, consume_line_items, invoicing)


@contextmanager
def open_scenario_usage(
    path: str | Path,
    scenario: str,
    *,
    model: str | None = None,
    grading: int | None = None,
    **terms: Unpack[CostOptions],
) -> Iterator[ScenarioUsage]:
    """Yield the usage of `scenario` in the run or usage log at `path`. Its `attempts` are read lazily."""
    with _open_source(Path(path), model, grading, terms) as (source, (tariff, *other_tariffs), _):
        if other_tariffs or not tariff.plan.is_billed_by_token:
            raise InputError("--explain shows token credits, so it requires one plan that bills tokens.")
        attempts = source.find_attempts(scenario)
        if (first := next(attempts, None)) is None:
            raise InputError(f"{path} has no metered attempt for '{scenario}'.")
        yield ScenarioUsage(tariff, chain([first], attempts))


@contextmanager
def _open_source(
    path: Path,
    model: str | None,
    grading: int | None,
    terms: CostOptions,
    progress: ProgressTracker = ignore_progress,
) -> Iterator[tuple[UsageSource, list[Tariff], Invoicer]]:
    """Open `path` as a run if it is a directory, otherwise as a usage log, and resolve its tariffs."""
    reject_unknown_options(terms, CostOptions)
    project = Project.load_nearest()
    if path.is_dir():
        with Run(path, grading) as run:
            usage = RunUsage(run, model)
            tariffs = project.resolve_tariffs(**terms, stored=run.settings.tariff)
            yield usage, tariffs, partial(compute_run_invoices, run, usage.models)
    else:
        tariffs = project.resolve_tariffs(**terms)  # fails before a large log is read
        with closing(UsageLog(path, model, progress)) as log:
            yield log, tariffs, partial(compute_log_invoices, log)
