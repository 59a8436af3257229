"""The terminal and JSON reports of `capture`."""

from replaydesk.operations.capture import CaptureOutcome
from replaydesk.operations.capture_findings import FindingsCaptureOutcome
from replaydesk.report.terminal import Terminal
from replaydesk_common.formatting import format_command, format_count
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.capture.managed_directory import WriteOutcome

WRITE_OUTCOME_LABELS: dict[WriteOutcome, str] = {
    "new": "new",
    "updated": "updated",
    "unchanged": "unchanged",
    "kept": "edited or removed, and left so",
}


def serialize_capture(outcome: CaptureOutcome) -> Json:
    return {
        "bank": str(outcome.directory),
        "read": outcome.statistics.as_json(),
        **_serialize_file_counts(outcome),
        "failed_own_checks": outcome.withdrawn_references.total(),
        "drafted": outcome.drafted_check_ids,
    }


def print_capture(terminal: Terminal, outcome: CaptureOutcome) -> None:
    withdrawn, check_ids = outcome.withdrawn_references, outcome.drafted_check_ids
    _print_file_counts(terminal, outcome)
    if withdrawn:
        failures = ", ".join(f"{check_id} {count:,}" for check_id, count in withdrawn.most_common())
        terminal.write_line(
            f"No reference for {format_count(withdrawn.total(), 'moment')}, where what happened fails a check "
            f"({failures}). It is kept under `expected`."
        )
    terminal.write_line(
        "The checks that capture writes test the handoff, not the answer, so a keyword bot can pass them. "
        f"Write checks for the answer{'' if check_ids else ', or use --policy FILE --draft-checks MODEL'}."
    )
    if check_ids:
        terminal.write_line(f"Drafted checks, to read before you trust them: {', '.join(check_ids)}.")
    terminal.write_next_steps(
        (format_command("check", outcome.directory), "see which wrong answers would pass"),
        (format_command("run", outcome.directory, "-m", "baseline"), "replay the bank"),
    )


def serialize_findings_capture(outcome: FindingsCaptureOutcome) -> Json:
    return {"bank": str(outcome.directory), **_serialize_file_counts(outcome), "checks": outcome.checks_by_scenario}


def print_findings_capture(terminal: Terminal, outcome: FindingsCaptureOutcome) -> None:
    _print_file_counts(terminal, outcome)
    for scenario_id, check_ids in outcome.checks_by_scenario.items():
        terminal.write_line(f"{scenario_id}: {', '.join(check_ids)}", indent=2)
    terminal.write_next_steps((format_command("run", outcome.directory, "-m", "AGENT"), "test your agent"))


def _serialize_file_counts(outcome: CaptureOutcome | FindingsCaptureOutcome) -> Json:
    return {
        "moments": outcome.file_counts.total(),
        **{name: outcome.file_counts[name] for name in WRITE_OUTCOME_LABELS},
    }


def _print_file_counts(terminal: Terminal, outcome: CaptureOutcome | FindingsCaptureOutcome) -> None:
    counts = outcome.file_counts
    breakdown = ", ".join(f"{counts[name]:,} {label}" for name, label in WRITE_OUTCOME_LABELS.items() if counts[name])
    terminal.write_line(f"{format_count(counts.total(), 'moment')} in {outcome.directory}: {breakdown}.")
