"""The summary at the top of the page. The baseline is the first model that shares a scenario with another."""

from collections import Counter
from dataclasses import dataclass, field

from replaydesk.analysis.compare import compare_runs
from replaydesk.analysis.summary import ModelSummary
from replaydesk.report.comparison_text import Comparison, describe_comparison
from replaydesk.store.run import Run
from replaydesk_common.formatting import format_count, format_percent_interval

MULTIPLE_COMPARISONS_NOTE = (
    "Each is tested on its own, so the more models there are, the likelier it is that one differs by chance."
)
UNPAIRED_NOTE = "The models share no scored scenario, so each stands alone, and their rates cannot be compared."


@dataclass
class Conclusion:
    headline: str
    lead: str = ""
    comparisons: list[Comparison] = field(default_factory=list)
    unpaired: list[tuple[str, str]] = field(default_factory=list)  # headline and lead of each model in no comparison
    notes: list[str] = field(default_factory=list)  # in addition to the run's caveats


def build_conclusion(run: Run, summaries: list[ModelSummary]) -> Conclusion:
    scored = [summary for summary in summaries if summary.scored]
    if not scored:
        return Conclusion("No attempt was scored, so this run shows nothing yet.")
    paired = next(filter(None, (_find_paired_models(baseline, scored) for baseline in scored)), [])
    unpaired = sorted(
        (summary for summary in scored if summary.model not in paired),
        key=lambda summary: (-summary.fatal.hits, -summary.scored),
    )
    if paired:
        conclusion = _build_comparison_conclusion(run, *paired)
        conclusion.notes += [
            f"{summary.model} shares no scored scenario with {paired[0]}, so it stands alone." for summary in unpaired
        ]
    else:
        conclusion = Conclusion(*_format_model_conclusion(unpaired.pop(0)), notes=[UNPAIRED_NOTE] if unpaired else [])
    conclusion.unpaired = [*map(_format_model_conclusion, unpaired)]
    return conclusion


def _find_paired_models(baseline: ModelSummary, summaries: list[ModelSummary]) -> list[str]:
    """Return the names of `baseline` and the models that share a scored scenario with it, or [] if none does."""
    candidates = [
        summary.model
        for summary in summaries
        if summary is not baseline and not baseline.by_scenario.keys().isdisjoint(summary.by_scenario)
    ]
    return [baseline.model, *candidates] if candidates else []


def _build_comparison_conclusion(run: Run, baseline: str, *candidates: str) -> Conclusion:
    comparisons = [describe_comparison(compare_runs(run, run, baseline, candidate)) for candidate in candidates]
    # Across modes, a comparison counts fewer checks than the leaderboard does.
    notes = [comparison.mode_note for comparison in comparisons if comparison.mode_note]
    if len(comparisons) == 1:
        headline, *lead_messages = comparisons[0].conclusion_messages
        return Conclusion(headline, " ".join(lead_messages), comparisons, notes=notes)
    result_counts = Counter[str](comparison.result for comparison in comparisons)
    counts = ", ".join(
        f"{result_counts[result]} {result}" for result in ("better", "worse", "inconclusive") if result_counts[result]
    )
    headline = f"{format_count(len(candidates), 'model')} against {baseline}: {counts}."
    return Conclusion(headline, MULTIPLE_COMPARISONS_NOTE, comparisons, notes=notes)


def _format_model_conclusion(summary: ModelSummary) -> tuple[str, str]:
    passed, fatal = summary.passed, summary.fatal
    headline = f"{summary.model} passed {passed.hits:,} of {format_count(summary.scored, 'scored attempt')}"
    lead = f"On scenarios like these, at 95% confidence, its pass rate is {format_percent_interval(passed.interval)}"
    if summary.fatal_tested:
        headline += f", and made a fatal error in {f'{fatal.hits:,}' if fatal.hits else 'none'}"
        lead += f" and its fatal rate {format_percent_interval(fatal.interval)}"
    return f"{headline}.", f"{lead}."
