"""Ranks the models of a run or of judgments files, and records the comparisons that are missing."""

from dataclasses import dataclass, field
from pathlib import Path

from replaydesk.analysis.simulation_failures import has_simulation_failure
from replaydesk.ranking.pairwise_judge import PairwiseJudge
from replaydesk.ranking.preference_summary import PreferenceSummary
from replaydesk.ranking.ratings import DisconnectedGraphError, ModelRating
from replaydesk.store.preferences import read_preferences
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError


@dataclass
class Leaderboard:
    summary: PreferenceSummary
    files: list[Path]
    ratings: list[ModelRating] = field(default_factory=list)  # in descending order of strength
    regularised: bool = False
    unpaired_count: int = 0  # for files: pairs judged in one order only
    missing_judgment_count: int = 0  # for a run
    incomplete_attempt_count: int = 0
    simulation_failure_count: int = 0
    fit_error: str | None = None  # why `ratings` is empty
    unranked_models: list[str] = field(default_factory=list)

    @property
    def is_complete(self) -> bool:
        counts = self.unpaired_count, self.missing_judgment_count, self.incomplete_attempt_count
        return not (any(counts) or self.simulation_failure_count or self.fit_error or self.unranked_models)

    def fit_ratings(self) -> None:
        from replaydesk.ranking.bradley_terry import compute_ranking  # imports SciPy

        self.ratings, self.regularised = compute_ranking(self.summary.outcomes)


def rank_files(paths: list[Path]) -> Leaderboard:
    resolved_paths = set()
    for path in paths:
        if path.resolve() in resolved_paths:
            raise InputError(f"{path} is given twice, so its judgments would be counted twice.")
        resolved_paths.add(path.resolve())
    summary = PreferenceSummary.from_preferences(row for path in paths for row in read_preferences(path))
    leaderboard = Leaderboard(summary, paths, unpaired_count=summary.one_order_count)
    leaderboard.fit_ratings()
    return leaderboard


def rank_run(run: Run, judges: list[PairwiseJudge]) -> Leaderboard:
    """Rank the models of `run` from all stored preferences of `judges`."""
    scenarios = set(judges[0].scenarios)
    attempts = [attempt for attempt in run.iter_attempts() if attempt.scenario in scenarios]
    leaderboard = Leaderboard(
        PreferenceSummary.from_preferences(row for judge in judges for row in judge.iter_preferences()),
        [judge.path for judge in judges if judge.path.exists()],
        missing_judgment_count=sum(job is not None for judge in judges for job in judge.iter_jobs()),
        incomplete_attempt_count=sum(attempt.is_replay_required for attempt in attempts),
        simulation_failure_count=sum(has_simulation_failure(run, attempt) for attempt in attempts),
    )
    try:
        leaderboard.fit_ratings()
    except DisconnectedGraphError as error:
        leaderboard.fit_error = str(error)
    else:
        ranked_models = {rating.model for rating in leaderboard.ratings}
        leaderboard.unranked_models = [model for model in run.models if model not in ranked_models]
    return leaderboard
