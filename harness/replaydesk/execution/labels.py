"""Reads a team's verdict labels from a CSV file."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from replaydesk.judging.prompt import serialize_events
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import CheckResult, Grade, Label
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.cells import PASS_FAIL_VALUES
from replaydesk_common.errors import ErrorCollector, InputError, format_suggestion
from replaydesk_common.log import get_logger
from replaydesk_common.tables import Row, read_table
from replaydesk_scenarios.case import Case, compute_digest

VERDICT_ALIASES: dict[str, Grade] = {word: "pass" if passed else "fail" for word, passed in PASS_FAIL_VALUES.items()}
VERDICT_ALIASES |= {"partial": "partial", "partly": "partial", "partially": "partial"}
MAX_REPORTED_ERRORS = 100
OPTIONAL_COLUMNS = ["model", "repeat", "sample", "note", "trace_digest"]
TRACE_DIGEST_PREFIX = "t"  # keeps spreadsheets from parsing column `trace_digest` as a number


@dataclass(slots=True)
class ResolvedLabel:
    attempt: Attempt
    label: Label
    is_rule: bool
    result: CheckResult | None  # from the run's current grading

    @property
    def is_applicable(self) -> bool:
        return not self.attempt.is_replay_required and (self.result is None or is_result_applicable(self.result))


def is_result_applicable(result: CheckResult) -> bool:
    return result.result not in ("not_applicable", "undecidable")


def compute_blind_id(attempt: Attempt, trace: Trace) -> str:
    """Return an id for `attempt` that is specific to `trace` and does not reveal the model.

    The leading letter keeps spreadsheets from parsing it as a number.
    """
    return f"s{compute_digest(attempt.scenario, attempt.model, attempt.repeat, serialize_events(trace))[:10]}"


def compute_trace_digest(case: Case, attempt: Attempt, trace: Trace) -> str:
    """Return the digest of the input and events of `attempt`, which ties a label made in the HTML report to `trace`.

    It hashes `repr` of the events, so a change to their class or field names orphans stored and downloaded labels.
    """
    return compute_digest(attempt.scenario, attempt.model, attempt.repeat, case.input_digest, repr(trace.events))


def read_judge_labels(path: Path, run: Run) -> Iterator[tuple[int, Label]]:
    """Return (trace id, label) pairs for the labels on judge checks in `path`."""
    rows = read_resolved_labels(path, run)
    if count := sum(row.is_rule for row in rows):
        get_logger().warning(
            f"Labels on rule checks overrule nothing: {count:,} here. `calibrate --labels` lists disagreements."
        )
    if count := sum(not row.is_rule and not row.is_applicable for row in rows):
        get_logger().warning(f"Labels on checks that do not apply to their attempts change nothing: {count:,} here.")
    return ((row.attempt.trace_id, row.label) for row in rows if row.attempt.trace_id and not row.is_rule)


def read_resolved_labels(path: Path, run: Run) -> list[ResolvedLabel]:
    """Return every label in `path`, including those on rule checks. Skip rows with a blank verdict."""
    errors, resolver = ErrorCollector(), _LabelResolver(run)
    labels_by_key: dict[tuple[int, str], tuple[int, ResolvedLabel]] = {}
    for row in read_table(path, ["scenario", "check", "verdict"], OPTIONAL_COLUMNS):
        if len(errors.messages) >= MAX_REPORTED_ERRORS:
            break
        if not row["verdict"]:
            continue
        with errors:
            current = resolver.resolve_row(row)
            line, first = labels_by_key.setdefault((current.attempt.id, current.label.check), (row.line, current))
            if first.label.verdict != current.label.verdict:
                raise row.build_error("verdict", f"conflicts with '{first.label.verdict}' on line {line}. Keep one.")
            if current.label.note not in first.label.note:
                first.label.note = f"{first.label.note}\n{current.label.note}".strip()
    errors.raise_if_errors()
    if not labels_by_key:
        raise InputError(f"{path}: no row has a verdict. Set column `verdict` to pass, partial or fail.")
    return [resolved for _, resolved in labels_by_key.values()]


class _LabelResolver:
    """Resolves a CSV row to an attempt and a check of the run."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._get_repeat_index, self._get_blind_id_index = cache(self._index_by_repeat), cache(self._index_by_blind_id)

    def resolve_row(self, row: Row) -> ResolvedLabel:
        if (grade := VERDICT_ALIASES.get(row["verdict"].lower().rstrip("."))) is None:
            raise row.build_error("verdict", "is not pass, partial or fail (or yes, no, true or false).")
        scenario, check_id = row.require_text("scenario"), row.require_text("check")
        try:
            checks = {check.id: check for check in self._run.load_case(scenario).checks}
            model = row["model"] and self._run.resolve_model_name(row["model"])
        except InputError as error:
            raise InputError(f"{row.location}: {error}") from None
        if check_id not in checks:
            raise row.build_error("check", f"is not a check of {scenario}. {format_suggestion(check_id, checks)}")
        attempt = self._find_attempt(row, scenario, model)
        if row["trace_digest"]:
            self._validate_trace_digest(row, attempt)
        verdict = self._run.load_verdict(attempt)
        result = next((result for result in verdict.results if result.id == check_id), None) if verdict else None
        return ResolvedLabel(
            attempt, Label(check_id, checks[check_id].expected, grade, row["note"]), not checks[check_id].judge, result
        )

    def _validate_trace_digest(self, row: Row, attempt: Attempt) -> None:
        digest = compute_trace_digest(self._run.load_case(attempt.scenario), attempt, self._run.load_trace(attempt))
        if row["trace_digest"].lower() != TRACE_DIGEST_PREFIX + digest:
            raise row.build_error(
                "trace_digest",
                f"does not match the trace of {attempt.scenario} ({attempt.model}, repeat {attempt.repeat}) in "
                f"{self._run.directory}. Use the file with the run whose report it was downloaded from.",
            )

    def _find_attempt(self, row: Row, scenario: str, model: str) -> Attempt:
        if row["sample"] and not model:
            if attempt := self._get_blind_id_index(scenario).get(row["sample"].lower()):
                return attempt
            raise row.build_error("sample", f"matches no attempt of {scenario}. Was it exported from another run?")
        if not model and len(self._run.models) > 1:
            raise InputError(f"{row.location}: column `model` is required: the run has several models.")
        repeats = self._get_repeat_index(scenario, model or None)
        if not row["repeat"] and len(repeats) > 1:
            raise InputError(
                f"{row.location}: column `repeat` (from 0) is required: {scenario} was run {len(repeats)} times."
            )
        repeat = row.get_count("repeat", min(repeats, default=0))
        attempt = repeats.get(repeat)
        if attempt is None or attempt.trace_id is None:
            raise InputError(f"{row.location}: {scenario} has no trace for repeat {repeat}. Repeats count from 0.")
        return attempt

    def _index_by_repeat(self, scenario: str, model: str | None) -> dict[int, Attempt]:
        return {attempt.repeat: attempt for attempt in self._run.iter_attempts(model, scenario)}

    def _index_by_blind_id(self, scenario: str) -> dict[str, Attempt]:
        attempts = (attempt for attempt in self._run.iter_attempts(scenario=scenario) if attempt.trace_id)
        return {compute_blind_id(attempt, self._run.load_trace(attempt)): attempt for attempt in attempts}
