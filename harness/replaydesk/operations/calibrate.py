"""The `calibrate` operation."""

from contextlib import nullcontext
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from replaydesk.calibration.blind_sample import export_blind_sample
from replaydesk.calibration.judgment_cache import JudgmentCache
from replaydesk.calibration.plan import (
    DEFAULT_ROUND_COUNT,
    Calibration,
    plan_example_calibration,
    plan_run_calibration,
    sample_judgeable_attempts,
)
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.operations.judge_jobs import JudgeJobs, JudgeSpend, PlanCallback, validate_sample_size
from replaydesk.operations.project import Names, Project, list_names
from replaydesk.operations.run_creation import RUNS
from replaydesk.store.judge_cache import CalibrationStore
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json

MIN_ROUND_COUNT, MAX_ROUND_COUNT = 2, 100


@dataclass
class CalibrationResult:
    spend: JudgeSpend
    calibration: Calibration | None  # None for a dry run

    def as_json(self) -> Json:
        return {"spend": self.spend.as_json()} | (self.calibration.as_json() if self.calibration else {})


async def calibrate_judge(
    run: str | Path | None = None,
    *,
    judge: Names = (),
    repeat: int | None = None,
    labels: str | Path | None = None,
    export: str | Path | None = None,
    sample: int | None = None,
    dry_run: bool = False,
    plan: str | None = None,
    budget: str | float | Decimal | None = None,
    concurrency: int | None = None,
    retries: int | None = None,
    on_plan: PlanCallback | None = None,
    progress: ProgressTracker = ignore_progress,
) -> CalibrationResult:
    """Measure the judge of `run`, or measure `judge` on the bundled examples if `run` is None.

    With a run, `judge` is a second judge, and the default evaluation is stability. The run's verdicts are not modified.
    Responses are cached as they arrive, so a repeated call sends only the uncached requests.
    """
    if not run and (labels or export or sample):
        raise InputError("--labels, --export and --sample require a run directory.")
    if repeat is not None and not MIN_ROUND_COUNT <= repeat <= MAX_ROUND_COUNT:
        raise InputError(f"repeat ({repeat}) must be between {MIN_ROUND_COUNT} and {MAX_ROUND_COUNT}.")
    validate_sample_size(sample)
    judge_names = list_names(judge)
    with Run(run) if run else nullcontext() as stored_run, CalibrationStore(Path(run or RUNS)) as store:
        project, cache = Project.load_nearest(), JudgmentCache(store)
        if stored_run:
            round_count = repeat or (None if judge_names or labels or export else DEFAULT_ROUND_COUNT)
            second_panel, labels_path = project.resolve_models(judge_names), Path(labels) if labels else None
            calibration = plan_run_calibration(cache, stored_run, second_panel, round_count, sample, labels_path)
        else:
            calibration = plan_example_calibration(cache, project.resolve_judges(judge_names), repeat)
        sources = [source for evaluation in calibration.evaluations for source in evaluation.build_job_sources()]
        options = {"plan": plan, "budget": budget, "concurrency": concurrency, "retries": retries}
        jobs = JudgeJobs(sources, stored_run, options)
        if not dry_run and (jobs.spend.planned_count or calibration.stability):
            store.acquire_lock()
        if on_plan and (sources or dry_run):
            on_plan(jobs.spend)
        if dry_run:
            return CalibrationResult(jobs.spend, None)
        if stored_run and export:
            attempts = sample_judgeable_attempts(stored_run, sample)
            calibration.exported = Path(export), export_blind_sample(stored_run, attempts, Path(export))
        await jobs.run_jobs(progress)
        for evaluation in calibration.evaluations:
            evaluation.compute_statistics()
        if calibration.stability and jobs.spend.is_complete:
            calibration.stability.delete_cached_rounds()
    return CalibrationResult(jobs.spend, calibration)
