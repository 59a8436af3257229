"""Stream the page of `compare`: the comparison, then both traces of every regression."""

from collections.abc import Iterable
from pathlib import Path

from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.scenario_diff import ScenarioDiff
from replaydesk.records.event_text import format_message_header
from replaydesk.report import scenario_diff
from replaydesk.report.comparison import print_comparison
from replaydesk.report.comparison_text import Comparison
from replaydesk.report.html.attempt import EventEntry
from replaydesk.report.html.document import compute_csp_hash, read_static_files, write_document
from replaydesk.report.html.markup import get_environment
from replaydesk.report.html.sections import SectionCollector

STYLES = ("base.css", "overview.css", "scenario.css", "comparison.css")
MAX_EXPANDED_DIFFS = 10


def write_comparison_html(
    path: Path, comparison: Comparison, decision: GateDecision | None, diffs: Iterable[ScenarioDiff]
) -> None:
    print_comparison(collector := SectionCollector(), comparison, decision)
    headline, style = collector.preamble.blocks.pop(0), read_static_files(STYLES)
    page = get_environment().get_template("comparison.html")
    chunks = page.generate(
        comparison=comparison,
        headline=headline,
        collector=collector,
        diffs=diffs,
        text=scenario_diff,
        format_message_header=format_message_header,
        build_entry=EventEntry,
        expanded_count=MAX_EXPANDED_DIFFS,
        style=style,
        style_hash=compute_csp_hash(style),
    )
    write_document(path, chunks)
