"""Writes a run. A lock admits one writer, and each paid attempt is committed in its own transaction."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import orjson

from replaydesk.records.batch import Batch
from replaydesk.records.conversation import Conversation
from replaydesk.records.judgment import Judgment
from replaydesk.records.settings import Grading, Settings
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Label, Verdict
from replaydesk.store.attempt import Attempt
from replaydesk.store.batches import BatchResponse, save_batch
from replaydesk.store.codec import encode_charge, encode_record
from replaydesk.store.database import GroupCommit, hold_writer_lock, use_write_ahead_log
from replaydesk.store.documents import DocumentWriter
from replaydesk.store.migration import FORMAT_VERSION, create_schema, migrate_database
from replaydesk.store.pending_calls import PendingCalls
from replaydesk.store.run import DATABASE_FILENAME, Run
from replaydesk_billing.calls import sum_tokens
from replaydesk_common.errors import InputError
from replaydesk_scenarios.case import Case

LOCK_FILENAME = "run.lock"
TEMPORARY_FILENAME = f"{DATABASE_FILENAME}.new"


class RunWriter(Run):
    """A run that is open for writing at its latest grading. Opening it migrates the run to the current format."""

    def __init__(self, directory: Path | str) -> None:
        super().__init__(directory)
        self._transaction: AbstractContextManager[object] = self._db  # encloses the writes of one attempt

    def _prepare_database(self, format_version: int, resources: ExitStack) -> None:
        resources.enter_context(hold_writer_lock(self.directory / LOCK_FILENAME))
        resources.enter_context(use_write_ahead_log(self._db))
        if format_version < FORMAT_VERSION:
            migrate_database(self._db)

    @classmethod
    @contextmanager
    def create_run(cls, directory: Path, settings: Settings, grading: Grading) -> Iterator["RunBuilder"]:
        """Yield a builder for a new run in `directory`.

        The run is created atomically when the block exits without an exception.
        """
        _require_empty_directory(directory)
        directory.mkdir(parents=True, exist_ok=True)
        path, temporary_path = directory / DATABASE_FILENAME, directory / TEMPORARY_FILENAME
        with ExitStack() as cleanup, hold_writer_lock(directory / LOCK_FILENAME):
            cleanup.callback(_remove_unused_directory, directory)
            try:
                _require_empty_directory(directory)
                temporary_path.unlink(missing_ok=True)
                with closing(sqlite3.connect(temporary_path)) as database:
                    database.execute("PRAGMA journal_mode = OFF")
                    create_schema(database)
                    builder = RunBuilder(database, settings, grading)
                    yield builder
                    _insert_row(database, "settings", builder.settings.model_dump_json())
                    database.commit()
                temporary_path.replace(path)
            finally:
                temporary_path.unlink(missing_ok=True)

    def iter_unfinished_attempts(self, model: str, replays: bool) -> Iterator[Attempt]:
        """Yield the attempts of `model` that need grading and, if `replays` is true, those that need a trace."""
        return map(Attempt.from_row, self._iter_attempt_rows(model, None, None, _build_unfinished_condition(replays)))

    def count_unfinished_attempts(self, replays: bool) -> int:
        query = f"""SELECT count(*) FROM attempts a LEFT JOIN traces t ON t.id = a.trace
            LEFT JOIN verdicts v ON v.grading = ? AND v.trace = a.trace WHERE {_build_unfinished_condition(replays)}"""
        return int(self._query_scalar(query, self.grading_id))

    def save_settings(self, settings: Settings) -> None:
        with self._db:
            self._db.execute("UPDATE settings SET body = ?", [settings.model_dump_json()])
        self.settings = settings

    def add_confirmation_attempts(self, model: str, scenarios: Iterable[str]) -> None:
        """Insert one pending confirmation repeat for each item of `scenarios`, in one transaction."""
        query = """INSERT INTO attempts (scenario, model, repeat, confirmation)
            SELECT scenario, model, max(repeat) + 1, 1 FROM attempts WHERE scenario = ? AND model = ?"""
        with self._db:
            self._db.executemany(query, ((scenario, model) for scenario in scenarios))

    @contextmanager
    def group_commits(self) -> Iterator[None]:
        """Commit traces and verdicts in groups within the block. Use it only for work that is free to repeat."""
        self._transaction = GroupCommit(self._db)
        try:
            yield
        finally:
            self._transaction = self._db
            self._db.commit()

    def open_pending_calls(self, attempt_id: int) -> PendingCalls:
        return PendingCalls(self._db, attempt_id)

    def save_batch(self, batch: Batch, responses: Iterable[BatchResponse] = ()) -> None:
        save_batch(self._db, batch, responses)

    def save_trace(
        self, attempt_id: int, trace: Trace, verdict: Verdict, pending_calls: PendingCalls | None = None
    ) -> int:
        """Store `trace` and `verdict`, and delete the trace's calls from `pending_calls`. Return the trace id."""
        with self._transaction:
            trace_id = _insert_trace(self._db, self.settings, attempt_id, trace)
            _insert_verdict(self._db, self.grading_id, trace_id, verdict)
            if pending_calls:
                pending_calls.delete_calls([*trace.retried_calls, *trace.billed_calls, *trace.customer_calls])
                pending_calls.discard_responses()
        return trace_id

    def save_verdict(
        self,
        trace_id: int,
        verdict: Verdict,
        judgments: Iterable[Judgment] = (),
        pending_calls: PendingCalls | None = None,
    ) -> None:
        """Store `verdict` and `judgments`, and delete the judgments' calls from `pending_calls`."""
        with self._transaction:
            for judgment in judgments:
                _insert_judgment(self._db, self.settings, trace_id, judgment)
                if pending_calls:
                    pending_calls.delete_calls(judgment.calls)
            if pending_calls:
                pending_calls.discard_responses()
            _insert_verdict(self._db, self.grading_id, trace_id, verdict)

    def add_grading(
        self, grading: Grading, cases: Iterable[Case] = (), labels: Iterable[tuple[int, Label]] = ()
    ) -> None:
        """Create and select a grading that copies the current cases and labels, overridden by `cases` and `labels`."""
        with self._db:
            grading_id = _insert_grading(self._db, grading)
            for table, columns in (("cases", _CASE_COLUMNS), ("labels", 'trace, "check", sentence, verdict, note')):
                copy_query = f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE grading = ? ORDER BY rowid"
                self._db.execute(copy_query, [grading_id, self.grading_id])
            documents = DocumentWriter(self._db)
            for case in cases:
                _upsert_case(self._db, documents, grading_id, case)
            for trace_id, label in labels:
                _insert_label(self._db, grading_id, trace_id, label)
        self._select_grading(grading_id)


class RunBuilder:
    """Streams cases and attempts into a new run. `settings` may be reassigned until the run is committed."""

    def __init__(self, database: sqlite3.Connection, settings: Settings, grading: Grading) -> None:
        self._db, self.settings = database, settings
        self._grading = _insert_grading(database, grading)
        self._documents = DocumentWriter(database)
        self._models: set[str] = set()

    def add_case(self, case: Case) -> None:
        """Insert `case`, replacing any case with the same id."""
        _upsert_case(self._db, self._documents, self._grading, case)

    def has_attempt(self, scenario: str, model: str, repeat: int) -> bool:
        query = "SELECT 1 FROM attempts WHERE scenario = ? AND model = ? AND repeat = ?"
        return self._db.execute(query, [scenario, model, repeat]).fetchone() is not None

    def add_conversation(self, conversation: Conversation) -> int:
        """Insert `conversation`, and return its id."""
        columns = (conversation.ticket, orjson.dumps(conversation.labels), orjson.dumps(conversation.tags))
        return _insert_row(self._db, "conversations", None, *columns, encode_record(conversation))

    def add_attempt(
        self,
        scenario: str,
        model: str,
        repeat: int,
        trace: Trace | None = None,
        verdict: Verdict | None = None,
        *,
        conversation_id: int | None = None,
        occurred_at: datetime | None = None,
    ) -> None:
        """Insert an attempt. A `trace` without a `verdict` is scored later by `execute_run`."""
        if model not in self._models:
            self._models.add(model)
            self._db.execute("INSERT INTO models VALUES (?)", [model])
        origin = (conversation_id, occurred_at and occurred_at.isoformat())
        attempt_id = _insert_row(self._db, "attempts", None, scenario, model, repeat, None, *origin, False, False)
        if trace:
            trace_id = _insert_trace(self._db, self.settings, attempt_id, trace)
            if verdict:
                _insert_verdict(self._db, self._grading, trace_id, verdict)

    def list_attempt_ids(self, scenario: str, model: str) -> list[tuple[int, int]]:
        """Return the repeat and the id of each attempt of `model` at `scenario`."""
        query = "SELECT repeat, id FROM attempts WHERE scenario = ? AND model = ?"
        return self._db.execute(query, [scenario, model]).fetchall()

    def add_reused_trace(self, attempt_id: int, trace: Trace, judgments: list[Judgment], labels: list[Label]) -> None:
        """Attach an earlier run's `trace` to a pending attempt. `execute_run` scores it."""
        trace_id = _insert_trace(self._db, self.settings, attempt_id, trace)
        self._db.execute("UPDATE attempts SET reused = 1 WHERE id = ?", [attempt_id])
        for judgment in judgments:
            _insert_judgment(self._db, self.settings, trace_id, judgment)
        for label in labels:
            _insert_label(self._db, self._grading, trace_id, label)


_CASE_COLUMNS = "scenario, setup, document, category, labels, input_digest, rules_digest, judge_digest"


def _build_unfinished_condition(replays: bool) -> str:
    ungraded = "t.stop != 'error' AND coalesce(v.status, 'unscored') = 'unscored'"
    return f"({ungraded} OR coalesce(t.stop, 'error') = 'error')" if replays else f"({ungraded})"


def _require_empty_directory(directory: Path) -> None:
    if (directory / DATABASE_FILENAME).exists():
        raise InputError(f"{directory} already holds a run. Pass another --out, or continue it with `run --resume`.")
    if directory.exists() and (
        not directory.is_dir() or {path.name for path in directory.iterdir()} - {LOCK_FILENAME, TEMPORARY_FILENAME}
    ):
        raise InputError(f"{directory} exists and is not an empty directory. Pass another --out.")


def _remove_unused_directory(directory: Path) -> None:
    """Remove the lock file and `directory` itself if no run was created in it."""
    if not (directory / DATABASE_FILENAME).exists():
        (directory / LOCK_FILENAME).unlink(missing_ok=True)
        with suppress(OSError):
            directory.rmdir()


def _insert_row(database: sqlite3.Connection, table: str, *values: Any, verb: str = "INSERT") -> int:
    return database.execute(f"{verb} INTO {table} VALUES ({', '.join('?' * len(values))})", values).lastrowid or 0


def _insert_grading(database: sqlite3.Connection, grading: Grading) -> int:
    return _insert_row(
        database, "gradings", None, datetime.now(UTC).isoformat("T", "seconds"), grading.model_dump_json()
    )


def _upsert_case(database: sqlite3.Connection, documents: DocumentWriter, grading: int, case: Case) -> None:
    config_id = documents.save_document(case.bank_config.digest, case.bank_config.source_data)
    document_id = documents.save_scenario(case.source_data)
    metadata = (case.scenario.category, orjson.dumps(case.scenario.labels))
    row = (case.id, config_id, document_id, *metadata, case.input_digest, case.rules_digest, case.judge_digest)
    query = f"""INSERT INTO cases VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)
        ON CONFLICT (grading, scenario) DO UPDATE SET ({_CASE_COLUMNS}) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)"""
    database.execute(query, (grading, *row))


def _insert_trace(database: sqlite3.Connection, settings: Settings, attempt: int, trace: Trace) -> int:
    calls, tool_calls = trace.calls, trace.tool_calls
    charges = [
        settings.tariff.price(call_group) if call_group else None
        for call_group in (calls, trace.retried_calls, trace.customer_calls)
    ]
    tokens = sum_tokens(calls) if calls else None
    trace_id = _insert_row(
        database,
        "traces",
        *(None, attempt, trace.stop, trace.error, trace.seconds, trace.turn_count),
        sum(call.ok and call.tool == "send_reply" for call in trace.actions),
        sum(call.not_found for call in tool_calls),
        len(trace.failed_requests),
        len(calls) or None,
        tokens and orjson.dumps(list(tokens)),
        *(charge and encode_charge(charge) for charge in charges),
        encode_record(trace),
        encode_charge(settings.tariff.price(trace.billed_calls)) if trace.is_batched else None,
    )
    database.execute("UPDATE attempts SET trace = ? WHERE id = ?", [trace_id, attempt])
    return trace_id


def _insert_judgment(database: sqlite3.Connection, settings: Settings, trace_id: int, judgment: Judgment) -> None:
    charge = encode_charge(settings.tariff.price(judgment.calls))
    _insert_row(database, "judgments", None, trace_id, judgment.problem is None, charge, encode_record(judgment))


def _insert_label(database: sqlite3.Connection, grading: int, trace_id: int, label: Label) -> None:
    row = (grading, trace_id, label.check, label.sentence, label.verdict, label.note)
    _insert_row(database, "labels", *row, verb="INSERT OR REPLACE")


def _insert_verdict(database: sqlite3.Connection, grading: int, trace_id: int, verdict: Verdict) -> None:
    results = verdict.results
    statuses = [result.result for result in results]
    judged_results = [result for result in results if result.opinions]
    fatal_tested = any(result.role == "fatal" and result.share is not None for result in results)
    _insert_row(
        database,
        "verdicts",
        *(
            grading,
            trace_id,
            verdict.status,
            verdict.score,
            verdict.fatal if fatal_tested else None,
            verdict.outcome,
            verdict.passed,
        ),
        orjson.dumps(verdict.failed),
        statuses.count("not_judged"),
        statuses.count("undecidable"),
        sum(result.overruled is not None for result in judged_results),
        sum(result.has_judge_disagreement for result in judged_results),
        encode_record(verdict),
        verb="INSERT OR REPLACE",
    )
