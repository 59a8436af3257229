"""Render a baseline and a candidate attempt side by side in the terminal. The HTML page reuses the formatters."""

from collections.abc import Iterator

from replaydesk.analysis.config_diff import ConfigDiff
from replaydesk.analysis.scenario_diff import ScenarioDiff, SelectedAttempt
from replaydesk.records.event_text import format_timeline_event
from replaydesk.report.terminal import StyledLine, Terminal
from replaydesk.report.timeline import RESULT_SYMBOLS, format_stop_message, format_verdict, print_scenario
from replaydesk_common.json_values import to_text

MARKER_LABELS = {"first_difference": "First difference", "first_action_difference": "First different action"}
CHANGE_SYMBOLS = {"same": "=", "text": "~", "action": "≠"}
DIFF_STYLES = {"-": "red", "+": "green"}
NO_CONFIG_CHANGE = "The stored prompt, settings and scenario are the same. An own agent's code is not compared."


def print_scenario_diff(terminal: Terminal, diff: ScenarioDiff) -> None:
    old, new = diff.baseline, diff.candidate
    print_scenario(terminal, diff.case)
    terminal.write_heading("What changed in the prompt and settings")
    _print_config_diff(terminal, diff.config)
    terminal.write_heading(format_divergence(diff))
    terminal.write_columns(_format_header("Baseline", old), _format_header("Candidate", new))
    terminal.write_line()
    for step in diff.steps:
        if step.marker:
            terminal.write_line(f"▶ {MARKER_LABELS[step.marker]}", "bold yellow")
        left, right = [*_iter_event_lines(old, step.baseline)], [*_iter_event_lines(new, step.candidate)]
        terminal.write_columns(left, right, CHANGE_SYMBOLS[step.change])
    terminal.write_line()
    terminal.write_columns([*_iter_closing_lines(old)], [*_iter_closing_lines(new)])
    terminal.write_line("= the same step   ~ different text   ≠ different action", "dim")


def format_divergence(diff: ScenarioDiff) -> str:
    step = next((step for step in diff.steps if step.marker), None)
    if step is None:
        is_same_stop = diff.baseline.trace.stop == diff.candidate.trace.stop
        return f"Both attempts have the same steps{'' if is_same_stop else ', but they end differently'}."
    if step.candidate is None:
        return f"The first difference: the candidate omits the baseline's step {step.baseline}."
    return f"The first difference is at the candidate's step {step.candidate}."


def format_repeat_summary(side: SelectedAttempt) -> str:
    if side.scored_count <= 1 and not side.attempt.repeat:
        return ""
    return f"repeat {side.attempt.repeat}; passed {side.passed_count} of {side.scored_count} repeats"


def format_stop_reason(side: SelectedAttempt) -> str:
    trace = side.trace
    if trace.stop == "finished":
        return "" if trace.events else "The agent did nothing."
    return format_stop_message(trace)


def format_setting_value(value: object) -> str:
    return "not set" if value is None else to_text(value)


def _print_config_diff(terminal: Terminal, config: ConfigDiff) -> None:
    if not (config.settings or config.texts):
        terminal.write_line(NO_CONFIG_CHANGE, "dim", 2)
    for change in config.settings:
        values = " → ".join(map(format_setting_value, (change.baseline, change.candidate)))
        terminal.write_line(f"{change.name}: {values}", indent=2)
    for text in config.texts:
        terminal.write_line(f"{text.name}:", indent=2)
        for line in text.lines:
            terminal.write_line(f"{line[0]} {line[1:]}", DIFF_STYLES.get(line[0], "dim"), 4)


def _format_header(title: str, side: SelectedAttempt) -> list[StyledLine]:
    summary = ", ".join(filter(None, (format_verdict(side.verdict), format_repeat_summary(side))))
    return [StyledLine(f"{title}: {side.attempt.model}", "bold"), StyledLine(summary)]


def _iter_event_lines(side: SelectedAttempt, number: int | None) -> Iterator[StyledLine]:
    if number is None:
        return
    title, text = format_timeline_event(side.trace.events[number - 1])
    yield StyledLine(f"{number} {' '.join(title.split())}", "cyan")
    if text.strip():
        yield StyledLine(text.strip(), indent=4)
    yield from _iter_failure_lines(side, number)


def _iter_closing_lines(side: SelectedAttempt) -> Iterator[StyledLine]:
    if reason := format_stop_reason(side):
        yield StyledLine(reason, "yellow")
    yield from _iter_failure_lines(side, None)


def _iter_failure_lines(side: SelectedAttempt, number: int | None) -> Iterator[StyledLine]:
    for result in side.list_failures(number):
        yield StyledLine(f"{RESULT_SYMBOLS[result.result]} {result.id} ({result.role})", "red", 2)
        yield StyledLine(f"expected: {result.expected}", indent=4)
        yield StyledLine(f"observed: {' '.join(result.observed.split())}", indent=4)
