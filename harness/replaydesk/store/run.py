"""Reads a stored run. Attempts, traces and verdicts are streamed."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, groupby
from pathlib import Path
from typing import Any, NamedTuple, Self

from replaydesk.records.batch import Batch
from replaydesk.records.conversation import Conversation
from replaydesk.records.judgment import Judgment
from replaydesk.records.settings import Grading, Settings
from replaydesk.records.trace import Trace
from replaydesk.records.usage import Role, UsageOwner
from replaydesk.records.verdict import Label, Verdict
from replaydesk.store.attempt import ATTEMPT_COLUMNS, Attempt
from replaydesk.store.batches import load_batches
from replaydesk.store.codec import decode_charge, decode_record
from replaydesk.store.database import open_database
from replaydesk.store.documents import load_document, load_scenario
from replaydesk.store.migration import FORMAT_VERSION, create_compatibility_views
from replaydesk_billing import Call, Charge
from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import BankConfig, Scenario

DATABASE_FILENAME = "run.sqlite"
PAGE_SIZE = 500


class CaseDigests(NamedTuple):
    input: str
    rules: str
    judge: str


class UnattachedCalls(NamedTuple):
    """Paid calls for one attempt that no trace or judgment contains."""

    model: str
    scenario: str
    repeat: int
    owner: UsageOwner
    calls: list[Call]


@dataclass
class SideSpend:
    """Provider cost that is excluded from the agents' credits. A field is None if there were no such calls."""

    abandoned: Charge | None = None
    judge: Charge | None = None
    customer: Charge | None = None
    confirmation: Charge | None = None


class Run:
    """A read-only view of one grading of a run. `grading` defaults to the latest."""

    def __init__(self, directory: Path | str, grading: int | None = None) -> None:
        self.directory = Path(directory)
        self.load_case = lru_cache(maxsize=1024)(self._read_case)
        self._load_bank_config = lru_cache(maxsize=64)(self._read_bank_config)
        with ExitStack() as resources:
            self._db = resources.enter_context(closing(self._open_database()))
            self._prepare_database(self._read_format_version(), resources)
            self.settings = Settings.model_validate_json(self._query_scalar("SELECT body FROM settings"))
            self._select_grading(grading)
            self._resources = resources.pop_all()

    def _open_database(self) -> sqlite3.Connection:
        path = self.directory / DATABASE_FILENAME
        if not path.is_file():
            raise InputError(
                f"{self.directory}: not a run: it has no {DATABASE_FILENAME}. "
                "Pass the output directory of `run` or `import`."
            )
        try:
            return open_database(path)
        except sqlite3.OperationalError:
            raise
        except sqlite3.DatabaseError as error:
            raise InputError(f"{path}: not a valid run database: {error}.") from None

    def _read_format_version(self) -> int:
        version: int = self._query_scalar("PRAGMA user_version")
        if version > FORMAT_VERSION:
            raise InputError(
                f"{self.directory}: format {version} was written by a newer replaydesk. "
                f"This version reads formats 1 to {FORMAT_VERSION}; upgrade it."
            )
        if version < 1:
            raise InputError(
                f"{self.directory / DATABASE_FILENAME}: not a valid run database: user_version is {version}."
            )
        return version

    def _prepare_database(self, format_version: int, resources: ExitStack) -> None:
        """Configure the connection to read `format_version` as the current format. RunWriter overrides this."""
        if format_version < FORMAT_VERSION:
            create_compatibility_views(self._db)
        self._db.execute("PRAGMA query_only = ON")

    def _select_grading(self, grading: int | None) -> None:
        latest = self._query_scalar("SELECT max(id) FROM gradings")
        if grading is not None and not 1 <= grading <= latest:
            raise InputError(f"{self.directory} has gradings 1 to {latest}; grading {grading} does not exist.")
        self.grading_id: int = grading or latest
        self.grading = Grading.model_validate_json(
            self._query_scalar("SELECT body FROM gradings WHERE id = ?", self.grading_id)
        )
        self.load_case.cache_clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._resources.close()

    @property
    def models(self) -> list[str]:
        return [name for (name,) in self._db.execute("SELECT name FROM models ORDER BY rowid")]

    def resolve_model_name(self, name: str) -> str:
        """Return the full name of the model `name`, which may omit the provider prefix."""
        models = self.models
        matches = [name] if name in models else [model for model in models if model.partition(":")[2] == name]
        if len(matches) != 1:
            raise InputError(f"{self.directory} has no model '{name}'. {format_suggestion(name, models)}")
        return matches[0]

    def iter_case_digests(self) -> Iterator[tuple[str, CaseDigests]]:
        """Yield the id and the digests of each scenario, in bank order."""
        query = "SELECT scenario, input_digest, rules_digest, judge_digest FROM cases WHERE grading = ? ORDER BY rowid"
        rows = self._db.execute(query, [self.grading_id]).fetchall()  # an open cursor would block a new writer
        return ((scenario, CaseDigests(*digests)) for scenario, *digests in rows)

    def iter_attempts(
        self, model: str | None = None, scenario: str | None = None, *, confirmation: bool | None = False
    ) -> Iterator[Attempt]:
        """Yield the attempts in planning order, each with the summary of its latest trace.

        `confirmation` selects the attempts that count in rates (False), the confirmation repeats (True) or both (None).
        """
        return map(Attempt.from_row, self._iter_attempt_rows(model, scenario, confirmation))

    def iter_verdicts(
        self, model: str | None = None, scenario: str | None = None, *, only_failed: bool = False
    ) -> Iterator[tuple[Attempt, Verdict]]:
        """Yield an (attempt, verdict) pair for each attempt that has a verdict or, if `only_failed`, a failed check."""
        condition = "length(v.failed) > length('[]')" if only_failed else "v.status IS NOT NULL"
        rows = self._iter_attempt_rows(model, scenario, False, condition, ", v.body")
        return ((Attempt.from_row(row), decode_record(Verdict, row[-1])) for row in rows)

    def iter_abandoned_attempts(self) -> Iterator[Attempt]:
        """Yield an attempt for each incomplete trace, including traces that a resume has replaced."""
        query = f"""SELECT {ATTEMPT_COLUMNS} FROM traces t CROSS JOIN attempts a ON a.id = t.attempt
            CROSS JOIN cases c ON c.grading = :grading AND c.scenario = a.scenario
            LEFT JOIN conversations o ON o.id = a.conversation
            LEFT JOIN verdicts v ON v.grading = :grading AND v.trace = t.id WHERE t.stop = 'error'"""
        return map(Attempt.from_row, self._db.execute(query, {"grading": self.grading_id}))

    def iter_conversations(self) -> Iterator[tuple[int, Conversation]]:
        """Yield the id and the record of each imported conversation, including those that have no attempt."""
        rows = self._db.execute("SELECT id, body FROM conversations")
        return ((conversation_id, decode_record(Conversation, body)) for conversation_id, body in rows)

    def load_trace(self, attempt: Attempt) -> Trace:
        return decode_record(Trace, self._query_scalar("SELECT body FROM traces WHERE id = ?", attempt.trace_id))

    def load_verdict(self, attempt: Attempt) -> Verdict | None:
        body = self._query_scalar(
            "SELECT body FROM verdicts WHERE grading = ? AND trace = ?", self.grading_id, attempt.trace_id
        )
        return decode_record(Verdict, body) if body else None

    def load_judgments(self, trace_id: int, valid: bool = True) -> list[Judgment]:
        """Return the valid judgments of `trace_id` from all gradings, or the invalid judgments if `valid` is false."""
        rows = self._db.execute("SELECT body FROM judgments WHERE trace = ? AND valid = ?", [trace_id, valid])
        return [decode_record(Judgment, body) for (body,) in rows]

    def load_labels(self, trace_id: int) -> list[Label]:
        query = 'SELECT "check", sentence, verdict, note FROM labels WHERE grading = ? AND trace = ?'
        return [Label(*row) for row in self._db.execute(query, [self.grading_id, trace_id])]

    def iter_cases_with_code(self) -> Iterator[Case]:
        """Yield the cases whose scenario or bank configuration has a Python tool or check, without parsing the rest."""
        query = """WITH matches AS (SELECT id FROM documents WHERE instr(body, '"code":{"digest":'))
            SELECT scenario FROM cases WHERE grading = ? AND (setup IN matches OR document IN matches)"""
        return (self.load_case(scenario) for (scenario,) in self._db.execute(query, [self.grading_id]).fetchall())

    def find_traces_with_failed_calls(self) -> set[int]:
        """Return the ids of the traces that may have a failed call, without decoding any."""
        rows = self._db.execute("""SELECT id FROM traces WHERE instr(body, '"ok":false')""")
        return {trace_id for (trace_id,) in rows}

    def list_scenarios_with_failed_lookups(self) -> list[str]:
        query = "SELECT DISTINCT scenario FROM attempts a JOIN traces t ON t.id = a.trace WHERE not_found"
        return [scenario for (scenario,) in self._db.execute(query)]

    def iter_charges(self) -> Iterator[tuple[str | None, Charge]]:
        """Yield (model, charge) for every trace that is not reused, and (None, charge) for every stored judgment."""
        query = """SELECT model, coalesce(batch_charge, charge), retried_charge, customer_charge FROM traces t
            JOIN attempts a ON a.id = t.attempt WHERE NOT reused
            UNION ALL SELECT NULL, charge, NULL, NULL FROM judgments"""
        for model, *bodies in self._db.execute(query):
            yield model, sum((decode_charge(body) for body in bodies if body), Charge())

    def load_batches(self) -> list[Batch]:
        return load_batches(self._db)

    def iter_unattached_calls(self) -> Iterator[UnattachedCalls]:
        """Yield the calls of killed or running attempts, and those whose response was unusable."""
        query = """SELECT model, scenario, repeat, role, name, body FROM pending_calls p
            JOIN attempts a ON a.id = p.attempt ORDER BY a.id, role, name, p.id"""
        for (model, scenario, repeat, *owner), rows in groupby(self._db.execute(query), lambda row: row[:-1]):
            calls = [decode_record(Call, row[-1]) for row in rows]
            yield UnattachedCalls(model, scenario, repeat, UsageOwner(*owner), calls)

    def compute_side_spend(self) -> SideSpend:
        unattached = list(self.iter_unattached_calls())

        def sum_charges(query: str, role: Role | None = None) -> Charge | None:
            charges = chain(
                (decode_charge(body) for (body,) in self._db.execute(query) if body),
                (self.settings.tariff.price(spend.calls) for spend in unattached if spend.owner.role == role),
            )
            first = next(charges, None)
            return first and sum(charges, first)

        return SideSpend(
            sum_charges(
                """SELECT coalesce(batch_charge, charge) FROM traces WHERE stop = 'error'
                UNION ALL SELECT retried_charge FROM traces""",
                "agent",
            ),
            sum_charges("SELECT charge FROM judgments", "judge"),
            sum_charges("SELECT customer_charge FROM traces", "customer"),
            sum_charges(
                """SELECT coalesce(batch_charge, charge) FROM attempts a JOIN traces t ON t.id = a.trace
                WHERE confirmation AND stop != 'error'"""
            ),
        )

    def _iter_attempt_rows(
        self,
        model: str | None,
        scenario: str | None,
        confirmation: bool | None,
        condition: str = "true",
        extra_columns: str = "",
    ) -> Iterator[Any]:
        """Yield the rows that match `condition`. Fetch them in pages, so that the caller can write between rows."""
        if confirmation is not None:
            condition += f" AND a.confirmation = {confirmation:d}"
        if model is not None:
            condition += " AND a.model = :model"
        if scenario is not None:
            condition += " AND a.scenario = :scenario"
        query = f"""SELECT {ATTEMPT_COLUMNS}{extra_columns} FROM attempts a
            CROSS JOIN cases c ON c.grading = :grading AND c.scenario = a.scenario
            LEFT JOIN conversations o ON o.id = a.conversation
            LEFT JOIN traces t ON t.id = a.trace
            LEFT JOIN verdicts v ON v.grading = :grading AND v.trace = a.trace
            WHERE a.id > :after AND {condition} ORDER BY a.id LIMIT {PAGE_SIZE}"""
        parameters = {"grading": self.grading_id, "model": model, "scenario": scenario, "after": 0}
        while page := self._db.execute(query, parameters).fetchall():
            yield from page
            parameters["after"] = page[-1][0]

    def _read_case(self, scenario: str) -> Case:
        query = "SELECT setup, document FROM cases WHERE grading = ? AND scenario = ?"
        row = self._db.execute(query, [self.grading_id, scenario]).fetchone()
        if row is None:
            scenario_ids = (name for name, _ in self.iter_case_digests())
            raise InputError(
                f"{self.directory} has no scenario '{scenario}'. {format_suggestion(scenario, scenario_ids)}"
            )
        return Case(Scenario.model_validate(load_scenario(self._db, row[1])), self._load_bank_config(row[0]))

    def _read_bank_config(self, document_id: int) -> ResolvedBankConfig:
        return ResolvedBankConfig(BankConfig.model_validate(load_document(self._db, document_id)))

    def _query_scalar(self, query: str, *parameters: Any) -> Any:
        row = self._db.execute(query, parameters).fetchone()
        return row and row[0]
