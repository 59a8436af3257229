"""Stream the page to a file: the overview, then the scenarios in compressed batches."""

import gzip
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from replaydesk.analysis.audit import Audit
from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.run_analysis import RunAnalysis
from replaydesk.analysis.turn_sample import TurnSample
from replaydesk.costing.invoicing import Invoicing
from replaydesk.operations.worklist import load_worklist_settings
from replaydesk.report.caveats import iter_caveats
from replaydesk.report.comparison import print_comparison
from replaydesk.report.comparison_text import Comparison
from replaydesk.report.gate import describe_gate
from replaydesk.report.html.conclusion import build_conclusion
from replaydesk.report.html.document import compute_csp_hash, read_static_files, write_document
from replaydesk.report.html.import_overview import build_import_overview
from replaydesk.report.html.markup import get_environment
from replaydesk.report.html.plans import build_plans_section
from replaydesk.report.html.plot import build_plot
from replaydesk.report.html.scenario import GridRow, ScenarioView
from replaydesk.report.html.sections import SectionCollector
from replaydesk.report.html.selection import AttemptSelection
from replaydesk.report.results import format_run_title
from replaydesk.report.sections import get_requested_section_titles, print_analysis
from replaydesk.store.run import Run

STYLES = ("base.css", "overview.css", "scenario.css", "plans.css", "worklist.css")
SCRIPTS = ("grid.js", "scenario.js", "labels.js", "worklist.js", "view_state.js", "routes.js")
MAX_EXAMPLES_PER_CHECK = 100  # the page shows the first three with distinct scenarios
BATCH_BYTES = 400_000  # large enough to compress well, and small enough to decompress without a visible delay


@dataclass
class ScenarioBatch:
    rows: list[GridRow]
    compressed_markup: Markup  # gzip, then base64
    policies: dict[str, str]  # policies and recorded prompts by digest; only those that no earlier batch contains


def write_html(
    run: Run,
    path: Path,
    analysis: RunAnalysis,
    decision: GateDecision | None = None,
    invoicing: Invoicing | None = None,
) -> None:
    """Write the report of `run` to `path` atomically: a failure leaves an existing file unchanged."""
    selection, analysis_sections = AttemptSelection(run), SectionCollector()
    summaries = analysis.summaries
    print_analysis(analysis_sections, analysis)
    audit = Audit([run], **load_worklist_settings())
    sample = None if run.settings.agents else TurnSample(audit)
    check_statistics = audit.compute_check_statistics(MAX_EXAMPLES_PER_CHECK, sample.add_results if sample else None)
    conclusion = build_conclusion(run, summaries)
    style, script = read_static_files(STYLES), read_static_files(SCRIPTS)
    page = get_environment().get_template("page.html")
    chunks = page.generate(
        run=run,
        title=format_run_title(run),
        summaries=summaries,
        conclusion=conclusion,
        comparison_sections=map(_collect_comparison_sections, conclusion.comparisons),
        decision=decision and describe_gate(decision),
        analysis_sections=analysis_sections,
        expanded_titles=get_requested_section_titles(analysis),
        caveats=[*iter_caveats(run, summaries), *conclusion.notes],
        plot=build_plot(summaries, analysis.frontier, run.settings.tariff.plan.has_token_credits),
        plans=invoicing and build_plans_section(invoicing),
        audit=audit,
        import_overview=sample and build_import_overview(audit, sample),
        check_statistics=check_statistics,
        selection=selection,
        batches=_iter_batches(run, selection),
        style=style,
        script=script,
        csp_sources=f"style-src '{compute_csp_hash(style)}'; script-src '{compute_csp_hash(script)}'",
    )
    write_document(path, chunks)


def _collect_comparison_sections(comparison: Comparison) -> tuple[Comparison, SectionCollector]:
    print_comparison(sections := SectionCollector(), comparison, None)
    return comparison, sections


def _iter_batches(run: Run, selection: AttemptSelection) -> Iterator[ScenarioBatch]:
    template, models = get_environment().get_template("scenario.html"), run.models
    rows, markup, policies, seen_digests = [], bytearray(), {}, set()
    for position, scenario_id in enumerate(selection.scenario_ids, 1):
        view = ScenarioView(run, scenario_id, models, selection.attempt_ids)
        rows.append(view.row)
        for _, digest, text in view.instructions:
            if digest not in seen_digests:
                seen_digests.add(digest)
                policies[digest] = text
        markup += template.render(view=view).encode()
        if len(markup) >= BATCH_BYTES or position == len(selection.scenario_ids):
            yield ScenarioBatch(rows, Markup(b64encode(gzip.compress(markup, 6, mtime=0)).decode()), policies)
            rows, markup, policies = [], bytearray(), {}
