"""A usage log as a `UsageSource`. Rows are grouped into attempts on disk, so large unsorted logs need little memory."""

import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import lru_cache
from itertools import chain, groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import Any
from unicodedata import normalize

import orjson

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.costing.attempt_usage import AttemptUsage
from replaydesk.costing.coverage import LogCoverage
from replaydesk.costing.usage_columns import ID_FIELDS, RESPONSE_ID_FIELDS, parse_digit_strings
from replaydesk.costing.usage_gateways import GATEWAY_FIELDS, apply_gateway_fields
from replaydesk.costing.usage_rows import (
    NO_MODEL,
    TIME_FIELDS,
    UsageRow,
    is_json_file,
    parse_json_row,
    parse_timestamp,
    read_csv_rows,
    read_json_rows,
)
from replaydesk.execution.progress import JobCallback, ProgressTracker, ignore_progress
from replaydesk.execution.read_progress import track_file_reads
from replaydesk.records.endpoints import resolve_billing_provider
from replaydesk.store.codec import decode_record, encode_record
from replaydesk_billing import Call, UsageError, meter
from replaydesk_billing.usage_formats import is_known_count
from replaydesk_common.cells import PASS_FAIL_VALUES
from replaydesk_common.errors import InputError, format_suggestion
from replaydesk_common.records import Record, read_records

MAX_FILE_BYTES = 4 * 2**30
MAX_DISTINCT_NAMES = 1_000  # applies separately to models and to categories
MAX_CALLS_PER_ATTEMPT = 100_000
_SHARED_ATTEMPT_QUERY = "SELECT 1 FROM calls GROUP BY scenario, attempt HAVING min(agent) < max(agent)"
# A duplicate keeps its row, which may have the attempt's category or result.
_CLEAR_DUPLICATES = """UPDATE calls SET body = '' WHERE rowid IN
    (SELECT row FROM responses EXCEPT SELECT min(row) FROM responses GROUP BY id, counts)"""
_REUSED_IDS_QUERY = "SELECT count(*) FROM (SELECT 1 FROM responses GROUP BY id HAVING min(counts) < max(counts))"
_SAMPLE_RECORD_COUNT = 20
_BATCH_ROW_COUNT = 256


class CaseInsensitiveNames(dict[str, str]):
    """A mapping from each case-folded name to its first spelling in the log."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    def intern_name(self, name: str, location: str) -> str:
        if spelling := self.get(name):
            return spelling
        spelling = self.setdefault(normalize("NFC", name.casefold()), name)
        if len(self) > MAX_DISTINCT_NAMES:
            raise InputError(
                f"{location}: exceeds the limit of {MAX_DISTINCT_NAMES:,} distinct {self._kind}. Check the column name."
            )
        return spelling


class UsageLog:
    def __init__(self, path: Path, model: str | None = None, progress: ProgressTracker = ignore_progress) -> None:
        if not path.is_file():
            raise InputError(f"{path}: no such run or usage file.")
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{path}: file size exceeds the limit of {MAX_FILE_BYTES >> 30} GiB. Split the file.")
        self.title = str(path)
        self._agents, self._categories = CaseInsensitiveNames("models"), CaseInsensitiveNames("categories")
        self._id_fields: tuple[str | None, str | None] = None, None  # the fields of the attempt and scenario ids
        self._has_undated_calls = self._has_token_counts = False
        self._progress, self._resources = progress, ExitStack()
        self._db = self._resources.enter_context(closing(sqlite3.connect("")))  # a temporary file, which SQLite removes
        # An absent value is "" and a body is text, because sqlite3 binds None and bytes several times more slowly.
        self._db.execute("CREATE TABLE calls (agent, scenario, attempt, category, passed, location, body, other_id)")
        self._db.execute("CREATE TABLE responses (row, id, counts)")
        self._row_count = 0
        try:
            records = map(self._build_record, self._resources.enter_context(closing(_read_rows(path, progress))))
            self._db.executemany("INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?)", records)
            self._duplicate_count = self._db.execute(_CLEAR_DUPLICATES).rowcount
            self.models = self._select_models(model)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._resources.close()

    def iter_attempts(self) -> Iterator[AttemptUsage]:
        return self._resources.enter_context(closing(self._query_attempts("true", (), self._progress)))

    def find_attempts(self, name: str) -> Iterator[AttemptUsage]:
        return self._query_attempts("? IN (nullif(scenario, ''), attempt)", (name,), ignore_progress)

    def iter_other_spend(self) -> Iterator[tuple[str, AttemptUsage]]:
        return iter(())

    def compute_coverage(self) -> LogCoverage:
        has_ids = bool(self._id_fields[0])
        has_shared_ids = has_ids and len(self._agents) > 1 and bool(self._db.execute(_SHARED_ATTEMPT_QUERY).fetchone())
        [reused_id_count] = self._db.execute(_REUSED_IDS_QUERY).fetchone()
        return LogCoverage(has_ids, has_shared_ids, self._has_undated_calls, self._duplicate_count, reused_id_count)

    def _select_models(self, model: str | None) -> list[str]:
        if not self._agents:
            raise InputError(f"{self.title}: the file has no rows to price.")
        if not self._has_token_counts:
            raise InputError(f"{self.title}: no row has token counts. Add input_tokens and output_tokens, or usage.")
        if model and model.casefold() not in self._agents:
            raise InputError(f"{self.title} has no model '{model}'. {format_suggestion(model, self._agents.values())}")
        return [name for key, name in sorted(self._agents.items()) if not model or key == model.casefold()]

    def _build_record(self, row: UsageRow) -> tuple[Any, ...]:
        location, get_field = row.location, row.fields.get
        id_names, response_id_names, has_gateway_fields, has_time_fields = _classify_fields(tuple(row.fields))
        timestamp = parse_timestamp(row) if has_time_fields else None
        if not (model := get_field("model")):
            raise InputError(f"{location}: model is empty.")
        if (get_field("calls") or "1") != "1":
            raise InputError(f"{location}: this row aggregates {get_field('calls')} calls; use one row per call.")
        id_field, other_id_field = next(id_field_names := filter(get_field, id_names), None), next(id_field_names, None)
        scenario = get_field("scenario", "")
        if (id_fields := (id_field, "scenario" if scenario else None)) != self._id_fields:
            if self._row_count:
                name = "scenario" if id_field == self._id_fields[0] else "attempt"
                raise InputError(f"{location}: the {name} id must be set in every row, in the same field, or in none.")
            self._id_fields = id_fields
        self._row_count += 1
        if (passed := get_field("passed")) and passed.lower() not in PASS_FAIL_VALUES:
            raise InputError(f"{location}: passed {passed[:60]!r} must be true or false.")
        if has_gateway_fields:
            apply_gateway_fields(row)
        if type(usage := row.usage) is Call:
            body, is_dated = encode_record(usage).decode(), bool(usage.at or not usage.tokens)
        else:
            body = orjson.dumps([model, get_field("provider"), get_field("service_tier"), timestamp, usage]).decode()
            is_dated = timestamp is not None
        self._has_undated_calls |= not is_dated
        self._has_token_counts = self._has_token_counts or _has_token_counts(usage)
        attempt = row.fields[id_field] if id_field else location
        if response_id_names and (response_id := next(filter(None, map(get_field, response_id_names)), None)):
            # A number may be the index of a call within its attempt.
            scope = f"{scenario} {attempt}" if id_field and response_id.isdecimal() else ""
            call = _build_call(location, body)
            values = self._row_count, f"{scope} {model} {response_id}", str(call.tokens)
            self._db.execute("INSERT INTO responses VALUES (?, ?, ?)", values)
        return (
            self._agents.intern_name(get_field("agent") or model, location),
            scenario,
            attempt,
            self._categories.intern_name(category, location) if (category := get_field("category")) else "",
            int(PASS_FAIL_VALUES[passed.lower()]) if passed else "",
            location,
            body,
            f"{other_id_field} {get_field(other_id_field)}" if id_field == "attempt" and other_id_field else "",
        )

    def _query_attempts(
        self, condition: str, parameters: tuple[str, ...], progress: ProgressTracker
    ) -> Generator[AttemptUsage, None, None]:
        query = f"SELECT * FROM calls WHERE {condition} ORDER BY agent, scenario, attempt, rowid"
        with progress(self._row_count, "Pricing") as on_rows_done:
            rows = chain.from_iterable(_iter_row_batches(self._db.execute(query, parameters), on_rows_done))
            for (agent, scenario, attempt), calls in groupby(rows, itemgetter(0, 1, 2)):
                if agent in self.models:
                    usage = _add_calls(AttemptUsage(agent, scenario or None, attempt, NO_CATEGORY, []), calls)
                    if usage.calls:
                        yield usage


def _iter_row_batches(cursor: sqlite3.Cursor, on_rows_done: JobCallback) -> Iterator[list[Any]]:
    while rows := cursor.fetchmany(_BATCH_ROW_COUNT):
        yield rows
        on_rows_done(count=len(rows))


@lru_cache(maxsize=256)
def _classify_fields(names: tuple[str, ...]) -> tuple[list[str], list[str], bool, bool]:
    """Return the attempt id and response id fields in `names`, and whether it has gateway and time fields."""
    id_names, response_id_names = (
        [name for name in group if name in names] for group in (ID_FIELDS, RESPONSE_ID_FIELDS)
    )
    return id_names, response_id_names, not GATEWAY_FIELDS.isdisjoint(names), not TIME_FIELDS.isdisjoint(names)


def _read_rows(path: Path, progress: ProgressTracker) -> Generator[UsageRow, None, None]:
    """Yield the rows of `path`: its records if they are calls with token counts, or else its transcripts' calls."""
    if is_json := is_json_file(path):
        sample = [record for record in islice(read_records(path), _SAMPLE_RECORD_COUNT) if isinstance(record, Record)]
        if not any(map(_is_usage_row, sample)):
            # Imported here because the transcript readers add to the start-up time of every other usage file.
            from replaydesk.costing.usage_transcripts import detect_log_format, read_transcript_rows

            if format_name := detect_log_format(sample):
                yield from read_transcript_rows(path, format_name, progress)
                return
    with track_file_reads([path], progress):
        yield from read_json_rows(path) if is_json else read_csv_rows(path)


def _is_usage_row(record: Record) -> bool:
    try:
        usage = parse_json_row(record).usage
    except InputError:
        return False
    return _has_token_counts(usage) and "input" not in usage  # Langfuse's observations have `usage.input`


def _has_token_counts(usage: Any) -> bool:
    if isinstance(usage, Call):
        return bool(usage.tokens or usage.reported_cost or usage.unknown)
    return type(usage) is dict and any(is_known_count(key) or key == "billed_units" for key in usage)


def _add_calls(usage: AttemptUsage, rows: Iterable[tuple[Any, ...]]) -> AttemptUsage:
    first_other_id = None
    for _, _, _, category, passed, location, body, other_id in rows:
        first_other_id = first_other_id or other_id
        if other_id and other_id != first_other_id and str(usage.attempt).isdecimal():
            raise InputError(
                f"{location}: attempt {usage.attempt} has both {first_other_id} and {other_id}. "
                "If attempt is a retry counter, rename that field. If it is the attempt id, rename the other field."
            )
        if category and usage.category not in (NO_CATEGORY, category):
            raise InputError(
                f"{location}: attempt {usage.attempt} is in two categories, {usage.category} and {category}."
            )
        if passed != "" and usage.passed not in (None, passed):
            raise InputError(f"{location}: attempt {usage.attempt} is marked both passed and failed.")
        if len(usage.calls) == MAX_CALLS_PER_ATTEMPT:
            raise InputError(
                f"{location}: attempt {usage.attempt} exceeds the limit of {MAX_CALLS_PER_ATTEMPT:,} calls."
            )
        usage.category = category or usage.category
        usage.passed = usage.passed if passed == "" else bool(passed)
        if body:
            usage.calls.append(_build_call(location, body))
    return usage


def _build_call(location: str, body: str) -> Call:
    """Return the call for `body`: an encoded `Call`, or a JSON array of the arguments of `meter`."""
    if body[0] == "{":
        return decode_record(Call, body)
    model, provider, tier, timestamp, usage = orjson.loads(body)
    model, provider = resolve_billing_provider(model, provider)
    time = None if timestamp is None else datetime.fromtimestamp(timestamp, UTC)
    try:
        call = meter(model, usage, provider=provider, service_tier=tier and tier.lower(), at=time)
    except UsageError as error:
        if (converted_usage := parse_digit_strings(usage)) != usage:
            return _build_call(location, orjson.dumps([model, provider, tier, timestamp, converted_usage]).decode())
        raise InputError(f"{location}: {error}.") from None
    if model == NO_MODEL:
        call.unknown = "a row has token counts but no model"
    call.raw = None  # saves memory: all calls of an attempt are loaded at once
    return call
