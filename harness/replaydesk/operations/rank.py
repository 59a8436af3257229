"""The `rank` operation."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from replaydesk.execution.model_jobs import ModelJobSource
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.execution.sampling import sample_scenarios
from replaydesk.operations.judge_jobs import JudgeJobs, JudgeSpend, PlanCallback, validate_sample_size
from replaydesk.operations.project import Names, Project, list_names
from replaydesk.ranking.leaderboard import Leaderboard, rank_files, rank_run
from replaydesk.ranking.pairwise_judge import PairwiseJudge
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.store.judge_cache import PreferenceStore
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError


@dataclass
class RankingResult:
    spend: JudgeSpend | None  # None for judgments files
    leaderboard: Leaderboard | None  # None for a dry run


async def rank_models(
    *sources: str | Path,
    judge: Names = (),
    sample: int | None = None,
    dry_run: bool = False,
    plan: str | None = None,
    budget: str | float | Decimal | None = None,
    concurrency: int | None = None,
    retries: int | None = None,
    on_plan: PlanCallback | None = None,
    progress: ProgressTracker = ignore_progress,
) -> RankingResult:
    """Rank the models of `sources`, which is one run directory or any number of judgments files.

    `judge` defaults to the run's judges. Responses are cached as they arrive, so a repeated call sends only the
    uncached requests.
    """
    paths = [Path(source) for source in sources]
    if not any(path.is_dir() for path in paths):
        if judge or sample or dry_run:
            raise InputError("--judge, --sample and --dry-run apply to a run directory, not to judgments files.")
        return RankingResult(None, rank_files(paths))
    if len(paths) > 1:
        raise InputError(f"Expected one run directory or only judgments files, got {', '.join(map(str, paths))}.")
    validate_sample_size(sample)
    with Run(paths[0]) as run, PreferenceStore(run.directory) as store:
        specs = _resolve_judges(run, list_names(judge))
        scenarios = sample_scenarios(run, sample)
        judges = [PairwiseJudge(run, store, spec, scenarios) for spec in specs]
        options = {"plan": plan, "budget": budget, "concurrency": concurrency, "retries": retries}
        jobs = JudgeJobs(
            [ModelJobSource(each.judge, each.iter_jobs, store.record_call) for each in judges], run, options
        )
        if not jobs.spend.planned_count + jobs.spend.cached_count:
            raise InputError(
                f"{run.directory} has no scenario with complete attempts by two models to compare. "
                "An attempt with an unrecorded call or a misunderstood reply is not comparable."
            )
        if jobs.spend.planned_count and not dry_run:
            store.acquire_lock()
        if on_plan:
            on_plan(jobs.spend)
        if dry_run:
            return RankingResult(jobs.spend, None)
        await jobs.run_jobs(progress)
        return RankingResult(jobs.spend, rank_run(run, judges))


def _resolve_judges(run: Run, names: Sequence[str]) -> list[AgentSpec]:
    """Return the judges in `names`, else those of `run`, else those of the project file."""
    specs = run.grading.judges if run.grading.judges and not names else Project.load_nearest().resolve_judges(names)
    if not specs:
        raise InputError(f"{run.directory} was graded without a judge, so ranking it requires --judge MODEL.")
    return specs
