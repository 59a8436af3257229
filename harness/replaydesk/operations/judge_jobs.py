"""Plans and runs the judge calls of `calibrate` and `rank`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from replaydesk.execution.model_jobs import ModelJobRunner, ModelJobSource
from replaydesk.execution.progress import ProgressTracker
from replaydesk.operations.settings import build_settings
from replaydesk.records.settings import Settings
from replaydesk.store.run import Run
from replaydesk_billing import Charge
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json


@dataclass
class JudgeSpend:
    """The judgments that one command planned, the calls that it made, and why it stopped early."""

    judges: list[str]
    planned_count: int = 0  # judgments without a cached response
    cached_count: int = 0
    call_count: int = 0  # includes the retries after an invalid response
    charge: Charge = field(default_factory=Charge)
    failure_count: int = 0  # judgments without a valid response
    first_error: str | None = None
    halt_reasons: dict[str, str] = field(default_factory=dict)  # permanent provider errors, by judge
    budget_stop_reason: str | None = None
    is_interrupted: bool = False

    @property
    def is_complete(self) -> bool:
        return not (self.failure_count or self.halt_reasons or self.budget_stop_reason or self.is_interrupted)

    def as_json(self) -> Json:
        cost = self.charge.provider_cost
        return {
            "planned": self.planned_count,
            "reused": self.cached_count,
            "calls": self.call_count,
            "failed": self.failure_count,
            "provider_cost": cost,
            "cost_unknown": self.charge.unknown if cost is None else None,
        }


PlanCallback = Callable[[JudgeSpend], None]  # called once, after planning and before the first model call


class JudgeJobs:
    """The jobs of `sources`. Construction validates `options` and counts the jobs, but calls no model."""

    def __init__(self, sources: Sequence[ModelJobSource], run: Run | None, options: Mapping[str, Any]) -> None:
        """Use the tariff, concurrency and limits of `run` as defaults. Its budget applies only to the run itself."""
        base = run.settings.model_copy(update={"budget": None}) if run else Settings(bank="")
        self._runner = ModelJobRunner(build_settings(base, options, keep_plan=run is not None), sources)
        self.spend = JudgeSpend(list(dict.fromkeys(source.spec.name for source in sources)))
        for job in (job for source in sources for job in source.iter_jobs()):
            self.spend.planned_count += job is not None
            self.spend.cached_count += job is None

    async def run_jobs(self, progress: ProgressTracker) -> None:
        """Run the planned jobs and update `spend`. The context of `progress` may suppress a cancellation."""
        spend, runner = self.spend, self._runner
        if not spend.planned_count:
            return
        spend.is_interrupted = True
        with progress(spend.planned_count) as on_job_end:
            await runner.run_jobs(on_job_end)
            spend.is_interrupted = False
        spend.call_count, spend.charge = runner.call_count, runner.charge
        spend.failure_count, spend.first_error = runner.failure_count, runner.first_error
        spend.halt_reasons, spend.budget_stop_reason = runner.halt_reasons, runner.budget_stop_reason


def validate_sample_size(sample: int | None) -> None:
    if sample is not None and sample < 1:
        raise InputError(f"sample ({sample}) must be at least 1.")
