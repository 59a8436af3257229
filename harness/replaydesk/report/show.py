"""Render the result of `show` in the terminal."""

from replaydesk.operations.show import ShowResult
from replaydesk.report.terminal import Terminal
from replaydesk.report.timeline import print_attempt, print_scenario
from replaydesk_common.formatting import format_command, format_decimal

MAX_RESPONSE_LENGTH = 2000


def print_show_result(terminal: Terminal, result: ShowResult) -> None:
    print_scenario(terminal, result.case)
    has_repeats = any(details.attempt.repeat for details in result.attempts)
    for details in result.attempts:
        attempt = details.attempt
        title = f"{attempt.model}, repeat {attempt.repeat}" if has_repeats else attempt.model
        if attempt.is_confirmation:
            title += ", a confirmation repeat"
        if attempt.is_reused:
            title += ", reused"
        if details.is_abandoned:
            title += ", an abandoned trace"
        if details.trace is None:
            terminal.write_heading(f"{title}: not run")
            continue
        print_attempt(terminal, title, result.case, details.trace, details.verdict)
        if attempt.charge:
            credits = format_decimal(attempt.charge.credits)
            terminal.write_line(f"Credits: {credits}, under {result.plan_label}", "dim", 2)
        if (judgment := details.rejected_judgment) and judgment.rejected:
            terminal.write_line(f"The last response of {judgment.judge}:", "yellow", 2)
            terminal.write_line(judgment.rejected[-1][:MAX_RESPONSE_LENGTH], indent=10)
    command = format_command("score", result.directory, "--bank", "DIR")
    terminal.write_next_steps((command, "after editing a check, score these traces again"))
