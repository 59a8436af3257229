"""Stream a run as CSV, JSON Lines or JUnit XML."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import BinaryIO, TextIO
from xml.sax.saxutils import XMLGenerator
from xml.sax.xmlreader import AttributesImpl

from orjson import Fragment

from replaydesk.analysis.blockers import Blocker, iter_run_gaps
from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.summary import NOT_METERED, ModelSummary
from replaydesk.report.blockers import format_blocker
from replaydesk.report.caveats import iter_caveats
from replaydesk.report.gate import GateDescription, describe_gate
from replaydesk.report.serialization import serialize_attempt
from replaydesk.report.terminal import replace_control_characters
from replaydesk.store.attempt import Attempt
from replaydesk.store.codec import encode_record
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json
from replaydesk_common.tables import write_table

CSV_COLUMNS = (
    *("scenario", "category", "labels", "model", "repeat", "status", "score", "fatal", "outcome", "passed"),
    *("false_pass", "failed", "not_judged", "credits", "price", "provider_cost", "tokens", "seconds", "stop", "error"),
    "reused",
)
_INVALID_XML_CHARACTERS = dict.fromkeys((0xFFFE, 0xFFFF), "\ufffd")


def iter_trace_records(run: Run) -> Iterator[Json]:
    for attempt in run.iter_attempts():
        trace = None if attempt.trace_id is None else run.load_trace(attempt)
        verdict = run.load_verdict(attempt)
        bodies = {
            "trace": trace and Fragment(encode_record(trace)),
            "verdict": verdict and Fragment(encode_record(verdict)),
        }
        yield serialize_attempt(attempt) | {"category": attempt.category, "labels": attempt.labels} | bodies


def write_csv(stream: TextIO, run: Run) -> None:
    write_table(stream, CSV_COLUMNS, map(_build_csv_row, run.iter_attempts()))


def _build_csv_row(attempt: Attempt) -> Iterator[object]:
    charge, is_scored = attempt.charge or NOT_METERED, attempt.status == "scored"
    cells = serialize_attempt(attempt) | {
        "category": attempt.category,
        "labels": "; ".join(f"{name}={value}" for name, value in attempt.labels.items()),
        "fatal": attempt.fatal if is_scored or attempt.fatal else None,
        "false_pass": attempt.is_false_pass if attempt.outcome is not None else None,
        "failed": "; ".join(attempt.failed),
        "not_judged": attempt.not_judged,
        "price": charge.money,
        "provider_cost": charge.provider_cost,
        "tokens": attempt.tokens and attempt.tokens.total,
        "seconds": attempt.seconds,
    }
    return (f"{cell:f}" if isinstance(cell := cells[name], Decimal) else cell for name in CSV_COLUMNS)


class _XmlWriter(XMLGenerator):
    @contextmanager
    def open_element(self, tag: str, **attributes: object) -> Iterator[None]:
        sanitized = {name: _sanitize_xml_text(value) for name, value in attributes.items() if value is not None}
        self.startElement(tag, AttributesImpl(sanitized))
        yield
        self.endElement(tag)
        self.ignorableWhitespace("\n")

    def write_leaf(self, tag: str, text: str, **attributes: object) -> None:
        with self.open_element(tag, **attributes):
            self.characters(_sanitize_xml_text(text))


def _sanitize_xml_text(value: object) -> str:
    return replace_control_characters(value).translate(_INVALID_XML_CHARACTERS)


def write_junit(stream: BinaryIO, run: Run, summaries: list[ModelSummary], decision: GateDecision | None) -> None:
    """Write to `stream` a suite for each of `summaries` and a test case per attempt. A missing result is an error."""
    xml = _XmlWriter(stream, "utf-8", short_empty_elements=True)
    xml.startDocument()
    with xml.open_element("testsuites", name=run.settings.bank):
        for summary in summaries:
            skipped, failures = summary.statuses["skipped"] + summary.saved_count, summary.scored - summary.passed.hits
            counts = {"failures": failures, "errors": summary.planned - summary.scored - skipped, "skipped": skipped}
            with xml.open_element("testsuite", name=summary.model, tests=summary.planned, **counts):
                for attempt in run.iter_attempts(summary.model):
                    _write_test_case(xml, run, attempt)
                xml.write_leaf("system-out", "\n".join(iter_caveats(run, [summary])))
        if gaps := list(iter_run_gaps(run)):
            _write_gap_suite(xml, gaps)
        if decision:
            _write_gate_suite(xml, describe_gate(decision))


def _write_test_case(xml: _XmlWriter, run: Run, attempt: Attempt) -> None:
    name = f"{attempt.scenario} (repeat {attempt.repeat})" if attempt.repeat else attempt.scenario
    seconds = None if attempt.seconds is None else f"{attempt.seconds:.3f}"
    with xml.open_element("testcase", classname=attempt.model, name=name, time=seconds):
        if attempt.status == "skipped":
            xml.write_leaf("skipped", "", message="no check applied")
        elif attempt.status == "pending" and run.settings.is_stopped:
            xml.write_leaf("skipped", "", message="the run stopped early")
        elif attempt.status != "scored":
            xml.write_leaf("error", "", type=attempt.status, message=attempt.error or attempt.status)
        elif not attempt.passed and (verdict := run.load_verdict(attempt)):
            failed = (result for result in verdict.results if result.failed)
            text = "\n".join(f"{r.id} ({r.role})\n  expected: {r.expected}\n  observed: {r.observed}" for r in failed)
            xml.write_leaf(
                "failure", text, type="fatal" if attempt.fatal else "failed", message=", ".join(attempt.failed)
            )


def _write_gap_suite(xml: _XmlWriter, gaps: list[Blocker]) -> None:
    with xml.open_element("testsuite", name="completeness", tests=len(gaps), failures=0, errors=len(gaps)):
        for gap in gaps:
            with xml.open_element("testcase", classname="completeness", name=gap.kind):
                xml.write_leaf("error", "", message=format_blocker(gap))


def _write_gate_suite(xml: _XmlWriter, gate: GateDescription) -> None:
    states = [condition.state for condition in gate.conditions]
    counts = {"tests": len(states), "failures": states.count("failed"), "errors": states.count("undecided")}
    with xml.open_element("testsuite", name="release gate", **counts):
        for condition in gate.conditions:
            with xml.open_element("testcase", classname="release gate", name=f"{condition.model}: {condition.limit}"):
                if condition.state != "passed":
                    xml.write_leaf("failure" if condition.state == "failed" else "error", "", message=condition.reason)
