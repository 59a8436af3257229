"""Render one scenario in the terminal: its conversation, then each attempt's events and check results."""

from collections import defaultdict

from replaydesk.records.event_text import format_message_header, format_timeline_event
from replaydesk.records.trace import STOP_DESCRIPTIONS, Event, Trace
from replaydesk.records.verdict import CheckResult, Verdict
from replaydesk.report.terminal import STYLES, Terminal
from replaydesk_common.formatting import format_score
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.case import Case

RESULT_SYMBOLS = {"pass": "✓", "fail": "✗", "partial": "◐"}


def print_scenario(terminal: Terminal, case: Case) -> None:
    scenario = case.scenario
    terminal.write_line(": ".join(filter(None, (scenario.id, scenario.title))), "bold")
    print_moment(terminal, case.moment)
    if scenario.expected:
        terminal.write_heading("What should happen")
        terminal.write_line(scenario.expected, indent=2)


def print_moment(terminal: Terminal, moment: Json) -> None:
    fields = {"now": moment["now"]} | moment["ticket"]
    terminal.write_line(
        " · ".join(f"{name} {_collapse_whitespace(to_text(value))}" for name, value in fields.items() if value), "dim"
    )
    print_messages(terminal, moment["conversation"])


def print_messages(terminal: Terminal, messages: list[Json]) -> None:
    for message in messages:
        terminal.write_line(_collapse_whitespace(format_message_header(message)), "cyan", 2)
        terminal.write_line(message.get("text", ""), indent=6)
        for attachment in message.get("attachments", ()):
            terminal.write_line(f"attached: {_collapse_whitespace(', '.join(attachment.values()))}", "dim", 4)


def print_attempt(terminal: Terminal, name: str, case: Case, trace: Trace, verdict: Verdict | None) -> None:
    rationales = {check.id: check.why for check in case.checks}
    terminal.write_heading(f"{name}: {format_verdict(verdict)}")
    results = verdict.results if verdict else []
    results_by_event = defaultdict(list)
    for result in results:
        results_by_event[result.events[-1] if result.events else None].append(result)
    for number, event in enumerate(trace.events, 1):
        _print_event(terminal, number, event)
        for result in results_by_event[number]:
            print_result(terminal, result, rationales.get(result.id), 6)
    if trace.stop != "finished":
        terminal.write_line(format_stop_message(trace), "yellow", 2)
    if not trace.events:
        terminal.write_line("The agent did nothing.", indent=2)
    for result in results_by_event[None]:
        if result.failed or result.opinions or result.result == "unscored":
            print_result(terminal, result, rationales.get(result.id), 2)
    for kind in ("pass", "not_judged", "undecidable", "not_applicable"):
        if names := [result.id for result in results_by_event[None] if result.result == kind and not result.opinions]:
            terminal.write_line(
                f"{RESULT_SYMBOLS.get(kind, kind.replace('_', ' ') + ':')} {', '.join(names)}",
                STYLES.get(kind, "dim"),
                2,
            )
    for claim in verdict.claims if verdict else ():
        terminal.write_line(f'Unsupported claim at event {claim.event}: "{claim.quote}" ({claim.reason})', "yellow", 2)


def print_result(terminal: Terminal, result: CheckResult, rationale: str | None, indent: int) -> None:
    notes: list[str] = [result.role]
    if result.by == "judge":
        notes.append("judge")
    if result.has_judge_disagreement:
        notes.append("mixed")
    if result.by == "label":
        notes.append(f"label overrules the judge's {result.overruled}" if result.overruled else "label")
    terminal.write_line(
        f"{RESULT_SYMBOLS.get(result.result, '?')} {result.id} ({', '.join(notes)})",
        STYLES.get(result.result, ""),
        indent,
    )
    if result.result != "pass":
        terminal.write_line(f"expected: {result.expected}", indent=indent + 2)
        terminal.write_line(f"observed: {_collapse_whitespace(result.observed)}", indent=indent + 2)
    if rationale and result.failed:
        terminal.write_line(f"why: {_collapse_whitespace(rationale)}", indent=indent + 2)
    for opinion in result.opinions or ():
        quotes = "".join(f' [{quote.event}] "{quote.quote}"' for quote in opinion.evidence)
        terminal.write_line(
            _collapse_whitespace(f"{opinion.judge}, {opinion.verdict}: {opinion.reason}{quotes}"), "dim", indent + 2
        )


def format_stop_message(trace: Trace) -> str:
    return ": ".join(filter(None, ("Stopped", STOP_DESCRIPTIONS[trace.stop], trace.error)))


def format_verdict(verdict: Verdict | None) -> str:
    if verdict is None or verdict.status != "scored":
        return verdict.status if verdict else "not graded"
    label = "passed" if verdict.passed else "fatal" if verdict.fatal else "false pass" if verdict.outcome else "failed"
    return label if verdict.score is None else f"{label}, {format_score(verdict.score)} of 10"


def _print_event(terminal: Terminal, number: int, event: Event) -> None:
    title, text = format_timeline_event(event)
    terminal.write_line(f"{number:>3} {_collapse_whitespace(title)}", "cyan")
    if text.strip():
        terminal.write_line(text.strip(), indent=10)


def _collapse_whitespace(text: str) -> str:
    return " ".join(text.split())
