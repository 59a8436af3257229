"""Renders the result of `calibrate` for the terminal."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from replaydesk.calibration.agreement import Agreement, ConfusionMatrix, Disagreement
from replaydesk.calibration.examples import ExampleEvaluation, load_bundled_examples
from replaydesk.calibration.label_agreement import LabelAgreement
from replaydesk.calibration.second_judge import SecondJudgeEvaluation
from replaydesk.calibration.stability import StabilityEvaluation, UnstableCheck
from replaydesk.operations.calibrate import CalibrationResult
from replaydesk.report.judge_spend import format_spend
from replaydesk.report.terminal import Terminal
from replaydesk_common.formatting import format_count, format_percent, format_proportion, format_score

MAX_LISTED_CHECKS = 20
T = TypeVar("T")


def print_calibration(terminal: Terminal, result: CalibrationResult) -> None:
    if not (calibration := result.calibration):
        return
    terminal.write_line(f"Judge: {', '.join(calibration.judges) or 'none'}", "bold")
    if calibration.examples:
        _print_examples(terminal, calibration.examples)
    if calibration.stability:
        _print_stability(terminal, calibration.stability)
    if calibration.labels:
        _print_labels(terminal, calibration.labels)
    if calibration.second_judge:
        _print_second_judge(terminal, calibration.second_judge)
    if calibration.exported:
        terminal.write_heading("Blind sample")
        terminal.write_line(f"Wrote {format_count(calibration.exported[1], 'row')} to {calibration.exported[0]}.")
        terminal.write_line(
            "Under `verdict`, write pass where the statement is true, else partial or fail. Then give it to --labels."
        )
    if calibration.evaluations:
        terminal.write_line(f"\n{format_spend(result.spend)}")


def _print_examples(terminal: Terminal, evaluation: ExampleEvaluation) -> None:
    terminal.write_heading(f"Against {len(load_bundled_examples())} bundled, model-labelled examples")
    _print_missing(terminal, evaluation.missing_count, "example")
    _print_agreement(terminal, evaluation.agreement, "Kind", "judge", "label")
    terminal.write_line(
        "The subtle kinds are whole attempts, and the others are short, clear cases. "
        "Agreement here does not show accuracy on your own tickets."
    )


def _print_stability(terminal: Terminal, stability: StabilityEvaluation) -> None:
    terminal.write_heading(f"Stability over {stability.round_count} independent judgments")
    _print_missing(terminal, stability.missing_count, "attempt")
    if (stable := stability.stable_proportion).size:
        attempts = format_count(stable.size, "attempt")
        terminal.write_line(f"Every verdict held in {stable.hits:,} of {attempts}: {format_proportion(stable)}.")
        terminal.write_line(f"Whether the attempt passed changed in {stability.flipped_count:,}.")
    for entry in _iter_truncated(terminal, stability.unstable_checks):
        terminal.write_line(f"{_format_location(entry)}: {', '.join(entry.verdicts)}", "yellow", 2)
        for verdict, reason in dict(zip(entry.verdicts, entry.reasons, strict=True)).items():
            terminal.write_line(f"{verdict}: {reason}", indent=6)


def _print_labels(terminal: Terminal, labels: LabelAgreement) -> None:
    terminal.write_heading("Against the team's labels")
    _print_agreement(terminal, labels.judge, "Check", "judge", "label")
    if count := labels.not_applicable_count:
        terminal.write_line(
            f"Left out, because the check was not applied to the attempt: {format_count(count, 'label')}."
        )
    if count := labels.rules.overall.counts.total():
        terminal.write_heading("Rule checks that disagree with labels")
        total, disagreed = format_count(count, "label"), len(labels.rules.disagreements)
        terminal.write_line(f"A label never overrules a rule. Of {total} on rule checks, {disagreed:,} disagreed.")
        _print_disagreements(terminal, labels.rules.disagreements, "rule", "label")


def _print_second_judge(terminal: Terminal, second: SecondJudgeEvaluation) -> None:
    terminal.write_heading(f"A second judge, {', '.join(spec.name for spec in second.panel)}, against the first")
    _print_missing(terminal, second.missing_count, "attempt")
    _print_agreement(terminal, second.checks, "Check", "second", "first")
    if second.models:
        rows = [
            (
                model,
                counts.attempts,
                format_percent(counts.first / counts.attempts),
                format_percent(counts.second / counts.attempts),
            )
            for model, counts in second.models.items()
        ]
        terminal.write_line()
        terminal.write_table(["Model", "Attempts", "Passed by the first", "Passed by the second"], rows)
        terminal.write_line(
            f"Agreement on whether a judged attempt passed: {format_proportion(second.attempts.agreement)}."
        )
        tau = (
            "none, because a judge puts the models in no order"
            if second.kendall_tau is None
            else f"{second.kendall_tau:.3f}"
        )
        terminal.write_line(f"Kendall's tau-b of the ranking by pass rate: {tau}.")


def _print_missing(terminal: Terminal, count: int, noun: str) -> None:
    if count:
        terminal.write_line(
            f"Incomplete: {format_count(count, noun)} with a missing judgment, and in no figure.", "yellow"
        )


def _print_agreement(terminal: Terminal, agreement: Agreement, group: str, judge: str, reference: str) -> None:
    if agreement.undecided_count:
        terminal.write_line(
            f"In no figure, because a judge gave no verdict: {format_count(agreement.undecided_count, 'check')}.",
            "yellow",
        )
    if not (counts := agreement.overall.counts):
        return
    matrix = [
        (f"{reference}: fail", counts["both_fail"], counts["missed"]),
        (f"{reference}: pass", counts["false_alarm"], counts["both_pass"]),
    ]
    terminal.write_table(["", f"{judge}: fail", f"{judge}: pass"], matrix)
    terminal.write_line()
    rows = [
        _build_statistics_row(name, confusion)
        for name, confusion in [("all", agreement.overall), *sorted(agreement.groups.items())]
    ]
    terminal.write_table([group, "Verdicts", "Agreement", "Precision", "Recall", "Kappa"], rows)
    terminal.write_line("Precision and recall are of failures, and partial counts as fail. Intervals are 95%.", "dim")
    _print_disagreements(terminal, agreement.disagreements, judge, reference)


def _build_statistics_row(name: str, confusion: ConfusionMatrix) -> list[object]:
    rates = map(format_proportion, (confusion.agreement, confusion.precision, confusion.recall))
    return [name, confusion.counts.total(), *rates, format_score(confusion.kappa)]


def _print_disagreements(terminal: Terminal, entries: list[Disagreement], judge: str, reference: str) -> None:
    for entry in _iter_truncated(terminal, entries):
        terminal.write_line(_format_location(entry), "yellow", 2)
        terminal.write_line(f"{judge}, {entry.verdict}: {entry.reason}", indent=6)
        note = f": {entry.note}" if entry.note else ""
        terminal.write_line(f"{reference}, {entry.reference}{note}", indent=6)


def _iter_truncated(terminal: Terminal, entries: Sequence[T]) -> Iterator[T]:
    yield from entries[:MAX_LISTED_CHECKS]
    if len(entries) > MAX_LISTED_CHECKS:
        terminal.write_line(f"… and {len(entries) - MAX_LISTED_CHECKS:,} more, which --json lists.", indent=2)


def _format_location(entry: Disagreement | UnstableCheck) -> str:
    repeat = f"repeat {entry.repeat}" if entry.repeat else None
    return " · ".join(filter(None, (entry.scenario, entry.model, repeat, entry.check)))
