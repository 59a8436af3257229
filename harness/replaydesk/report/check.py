"""The terminal report of `check`."""

from collections import Counter
from pathlib import Path

from replaydesk.mutation.bank_validation import BankValidationReport, ValidationProblem, group_problems
from replaydesk.report.terminal import Terminal
from replaydesk_common.formatting import format_command, format_count, format_name_list
from replaydesk_scenarios.loader import BANK_FILE

MAX_LISTED_SCENARIOS = 3


def print_bank_validation(terminal: Terminal, report: BankValidationReport, bank: str | Path) -> None:
    groups = group_problems(report.problems)
    for group in group_problems(report.warnings):
        _print_problem_group(terminal, group, "Warning: ", "yellow")
    for group in groups:
        _print_problem_group(terminal, group, "", "red")
    causes = f" with {format_count(len(groups), 'cause')}" if len(groups) < len(report.problems) else ""
    terminal.write_heading(
        f"{format_count(report.scenarios, 'scenario')}, {format_count(len(report.problems), 'problem')}{causes}"
    )
    terminal.write_line(f"References that pass: {report.reference_passed:,} of {report.scenarios:,}")
    terminal.write_line(f"Passed by doing nothing: {report.noop_passed:,}")
    terminal.write_line(f"Mutants caught: {report.mutants_caught:,} of {report.mutants:,}")
    terminal.write_line(f"Mutants marked harmless: {report.mutants_harmless:,}")
    if report.warnings:
        terminal.write_line(f"Text mutants that no check covers: {len(report.warnings):,}")
    if report.judged_mutants:
        terminal.write_line(f"Text mutants that only a judge can catch: {len(report.judged_mutants):,}")
        for checks, count in Counter(", ".join(mutant.checks) for mutant in report.judged_mutants).most_common():
            terminal.write_line(f"{count:,} covered by {checks}", indent=2)
    terminal.write_line(f"Judge checks, which need a model and are not proved here: {report.judge_checks:,}")
    if not report.problems:
        terminal.write_next_steps((format_command("run", bank, "-m", "baseline"), "replay the bank"))


def _print_problem_group(terminal: Terminal, group: list[ValidationProblem], prefix: str, style: str) -> None:
    first, locations = group[0], list(dict.fromkeys(problem.scenario or BANK_FILE for problem in group))
    terminal.write_line(f"{prefix}{locations[0]}: {first.problem}", style)
    if others := locations[1:]:
        names = format_name_list(others, MAX_LISTED_SCENARIOS)
        terminal.write_line(f"Also in {format_count(len(others), 'other scenario')}: {names}", indent=2)
    terminal.write_line(f"Fix: {first.fix}", indent=2)
