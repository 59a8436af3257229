"""Renders the result of `rank` as JSON and for the terminal."""

from collections.abc import Iterator

from replaydesk.operations.rank import RankingResult
from replaydesk.ranking.leaderboard import Leaderboard
from replaydesk.report.judge_spend import format_spend
from replaydesk.report.terminal import Terminal
from replaydesk_common.formatting import format_count, format_percent
from replaydesk_common.json_paths import Json


def serialize_ranking(result: RankingResult) -> Json:
    fields: Json = {"spend": result.spend.as_json()} if result.spend else {}
    if not (leaderboard := result.leaderboard):
        return fields
    summary = leaderboard.summary
    return fields | {
        "complete": leaderboard.is_complete,
        "gaps": list(_iter_gaps(leaderboard)),
        "files": [str(path) for path in leaderboard.files],
        "judgments": summary.judgment_count,
        "comparisons": len(summary.outcomes),
        "first_shown": summary.first_shown_win_rate,
        "both_orders": summary.both_orders_count,
        "reversed": summary.reversed_count,
        "confidence": summary.confidence_counts,
        "regularised": leaderboard.regularised,
        "ranking": leaderboard.ratings,
    }


def print_ranking(terminal: Terminal, result: RankingResult) -> None:
    if not (leaderboard := result.leaderboard):
        return
    rows = [
        (
            rating.model,
            f"{rating.strength:+.2f}",
            "{:+.2f} to {:+.2f}".format(*rating.strength_ci),
            format_percent(rating.win_rate),
            rating.comparisons,
        )
        for rating in leaderboard.ratings
    ]
    if rows:
        terminal.write_table(["Model", "Strength", "95% interval", "Wins", "Comparisons"], rows)
        terminal.write_line()
        for note in _iter_notes(leaderboard):
            terminal.write_line(note)
    for gap in _iter_gaps(leaderboard):
        terminal.write_line(f"Incomplete: {gap}", "yellow")
    for path in leaderboard.files:
        terminal.write_unwrapped(f"Judgments: {path}")
    if result.spend:
        terminal.write_line(format_spend(result.spend))


def _iter_gaps(leaderboard: Leaderboard) -> Iterator[str]:
    """Yield a message for each reason why `leaderboard` is incomplete."""
    if count := leaderboard.unpaired_count:
        yield f"{format_count(count, 'pair')} judged in one order only, and left out."
    if count := leaderboard.missing_judgment_count:
        yield f"{format_count(count, 'judgment')} missing. A pair counts once it is judged in both orders."
    if count := leaderboard.incomplete_attempt_count:
        yield f"{format_count(count, 'attempt')} left out because the trace is incomplete. Resume the run."
    if count := leaderboard.simulation_failure_count:
        yield (
            f"{format_count(count, 'attempt')} left out because a call had no recording or the scripted customer did "
            "not understand a reply. `report` gives the fix."
        )
    if leaderboard.fit_error:
        yield leaderboard.fit_error
    if leaderboard.unranked_models:
        yield f"not compared with any other model: {', '.join(leaderboard.unranked_models)}."


def _iter_notes(leaderboard: Leaderboard) -> Iterator[str]:
    summary = leaderboard.summary
    yield "Strength is on a log scale with mean 0: a lead of 1 wins 73% of comparisons."
    if leaderboard.regularised:
        yield (
            "Regularised: some models never lost to the rest, so each model was given one drawn comparison. "
            "The size of their lead is not measured."
        )
    judgments = format_count(summary.judgment_count, "judgment")
    yield f"Over {judgments}, the attempt shown first won {format_percent(summary.first_shown_win_rate)}."
    if count := summary.both_orders_count:
        yield f"The winner changed with the order in {summary.reversed_count:,} of {format_count(count, 'pair')}."
    if count := summary.confidence_counts["low"]:
        yield f"The judge's confidence was low in {format_count(count, 'judgment')}."
