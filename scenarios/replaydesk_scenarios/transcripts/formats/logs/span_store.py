"""Group spans into conversations, in any order and across files, in a temporary database that bounds memory use."""

import re
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import groupby, islice
from operator import itemgetter
from typing import Any

import orjson

from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import compute_digest
from replaydesk_scenarios.transcripts.formats.chat_messages import BOT
from replaydesk_scenarios.transcripts.formats.logs.history import History, Step, iter_steps
from replaydesk_scenarios.transcripts.formats.logs.parts import decode_embedded_json
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan
from replaydesk_scenarios.transcripts.formats.logs.span_kinds import classify_span
from replaydesk_scenarios.transcripts.formats.logs.span_messages import get_attribute
from replaydesk_scenarios.transcripts.formats.logs.span_parser import parse_spans
from replaydesk_scenarios.transcripts.formats.logs.span_ticket import RawConversation

MAX_CONVERSATION_SPANS = 20_000
MAX_CONVERSATION_BYTES = 64 * 2**20
CONVERSATION_KEY = "gen_ai.conversation.id"
_SESSION_KEYS = (
    *("session.id", "langfuse.session.id", "traceloop.association.properties.session_id"),
    *("traceloop.association.properties.conversation_id", "traceloop.association.properties.thread_id"),
    "ai.telemetry.metadata.sessionId",
)
_CONTENT_KEY = re.compile(
    r"(gen_ai\.|llm\.|ai\.)?(input|output|prompt|completion|tool|system_instructions)"
    r"|(embedding|retrieval|replaydesk|traceloop\.entity|ai\.response|llm\.request\.functions)\."
    r"|langfuse\.\w+\.(input|output|usage_details|cost_details)$"
)
_METADATA_KEY = re.compile(r"(?:langfuse\.\w+\.metadata|traceloop\.association\.properties|ai\.telemetry\.metadata)\.")
_SCHEMA = """
PRAGMA journal_mode = OFF;
CREATE TABLE spans (trace TEXT, span TEXT, parent TEXT, conversation TEXT, session TEXT, start INT, is_ai INT);
CREATE TABLE documents (document BLOB);
CREATE TABLE members (conversation TEXT, span INT);
CREATE TABLE anonymous_traces (trace TEXT, start INT);
CREATE TABLE endings (digest TEXT, conversation TEXT);
CREATE INDEX endings_by_digest ON endings (digest);
"""


@contextmanager
def open_span_store() -> Iterator["SpanStore"]:
    try:
        with closing(sqlite3.connect("")) as database:  # SQLite deletes the file, even if the process is killed
            database.executescript(_SCHEMA)
            yield SpanStore(database)
    except sqlite3.OperationalError as error:
        raise InputError(f"cannot sort the spans in a temporary file: {error}. Set TMPDIR to a larger disk.") from None


class SpanStore:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._db = database
        self.conversation_count = 0  # set before `iter_conversations` yields the first

    def add_span(self, span: RawSpan) -> None:
        conversation = str(get_attribute(span.attributes, CONVERSATION_KEY) or "")
        session = str(get_attribute(span.attributes, *_SESSION_KEYS) or "")
        try:
            document = orjson.dumps(span)
        except orjson.JSONEncodeError:
            span = RawSpan(span.location, span.trace_id, span.id, error="a span has a value that is nested too deeply.")
            document = orjson.dumps(span)
        row = (span.trace_id, span.id, span.parent_id, conversation, session, span.start, _is_ai_span(span))
        self._db.execute("INSERT INTO spans VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        self._db.execute("INSERT INTO documents VALUES (?)", (document,))

    def iter_conversations(self) -> Iterator[RawConversation]:
        """Yield each conversation that has a span of an AI convention, ordered by id."""
        self._db.execute("CREATE INDEX spans_by_trace ON spans (trace)")
        self._assign_identified_traces()
        self._assign_anonymous_traces()
        self._db.execute("CREATE INDEX members_by_conversation ON members (conversation, span)")
        [self.conversation_count] = self._db.execute("SELECT count(DISTINCT conversation) FROM members").fetchone()
        query = "SELECT conversation, document FROM members CROSS JOIN documents d ON d.rowid = span ORDER BY 1, span"
        for conversation_id, rows in groupby(self._db.execute(query), itemgetter(0)):
            spans = _load_spans(row[1] for row in rows)
            location = next((span for span in spans if _is_ai_span(span)), spans[0]).location
            conversation = RawConversation(conversation_id, location, spans=spans)
            try:
                conversation.ticket_fields = _collect_fields(spans)
            except ValueError as error:
                spans[0].error = str(error)
            yield conversation

    def _assign_identified_traces(self) -> None:
        """Assign each span to its trace's conversation id, or to its nearest ancestor's if the trace has several."""
        query = """
            SELECT trace, min(nullif(start, 0)), max(is_ai), min(nullif(conversation, '')), max(conversation),
                min(nullif(session, '')), max(session)
            FROM spans GROUP BY trace"""
        for trace, start, is_ai, *ids in self._db.execute(query):
            column, (first_id, last_id) = ("conversation", ids[:2]) if ids[0] else ("session", ids[2:])
            if not is_ai:
                continue
            if not first_id:
                self._db.execute("INSERT INTO anonymous_traces VALUES (?, ?)", (trace, start))
            elif first_id == last_id:
                self._assign_trace(trace, first_id)
            else:
                self._split_trace(trace, column)

    def _assign_trace(self, trace: str, conversation: str) -> None:
        self._db.execute("INSERT INTO members SELECT ?, rowid FROM spans WHERE trace = ?", (conversation, trace))

    def _split_trace(self, trace: str, column: str) -> None:
        rows = self._db.execute(f"SELECT rowid, span, parent, {column}, is_ai FROM spans WHERE trace = ?", (trace,))
        spans = rows.fetchall()
        parents = {span: parent for _, span, parent, *_ in spans if parent}
        conversations = {span: conversation for _, span, _, conversation, _ in spans if conversation}
        for row_id, span, _, _, is_ai in spans:
            path = []
            while span not in conversations and span in parents:
                path.append(span)
                span = parents.pop(span)
            conversation = conversations.get(span, "")
            conversations |= dict.fromkeys(path, conversation)
            if conversation or is_ai:
                self._db.execute("INSERT INTO members VALUES (?, ?)", (conversation or trace, row_id))

    def _assign_anonymous_traces(self) -> None:
        """Assign each trace without a conversation id to the earlier trace whose whole history it repeats, if any."""
        documents = "SELECT document FROM spans s JOIN documents d ON d.rowid = s.rowid WHERE trace = ?"
        for (trace,) in self._db.execute("SELECT trace FROM anonymous_traces ORDER BY start, trace"):
            opening, ending = _compute_history_digests(
                _load_spans(row[0] for row in self._db.execute(documents, (trace,)))
            )
            query = "SELECT rowid, conversation FROM endings WHERE digest = ? ORDER BY rowid DESC LIMIT 1"
            row_id, conversation = self._db.execute(query, (opening,)).fetchone() or (None, trace)
            self._db.execute("DELETE FROM endings WHERE rowid = ?", (row_id,))
            if ending:
                self._db.execute("INSERT INTO endings VALUES (?, ?)", (ending, conversation))
            self._assign_trace(trace, conversation)


def _is_ai_span(span: RawSpan) -> bool:
    with suppress(ValueError):
        return bool(span.error) or classify_span(span) != "other" or "langfuse.trace.name" in span.attributes
    return True


def _load_spans(documents: Iterable[bytes]) -> list[RawSpan]:
    """Return the spans in `documents`, each once, with the log records of each span as its events."""
    spans: dict[tuple[str, str], RawSpan] = {}
    logs: dict[object, RawSpan] = {}
    byte_count = 0
    for index, document in enumerate(islice(documents, MAX_CONVERSATION_SPANS + 1)):
        span, byte_count = RawSpan(**orjson.loads(document)), byte_count + len(document)
        if index == MAX_CONVERSATION_SPANS or byte_count > MAX_CONVERSATION_BYTES:
            limit = f"{MAX_CONVERSATION_SPANS:,} spans or {MAX_CONVERSATION_BYTES >> 20} MiB"
            return [RawSpan(span.location, span.trace_id, span.id, error=f"the conversation exceeds {limit}.")]
        if span.is_log:
            logs[compute_digest(span.trace_id, span.id, span.events) if span.start else index] = span
        elif span.end >= spans.setdefault((span.trace_id, span.id), span).end:  # an export may update a row
            spans[span.trace_id, span.id] = span
    for log in sorted(logs.values(), key=lambda log: log.events[0]["time"]):
        if (span := spans.setdefault((log.trace_id, log.id), log)) is not log:
            span.events += log.events
            span.attributes = log.attributes | span.attributes
    return sorted(spans.values(), key=lambda span: (span.start, span.sequence))


def _collect_fields(spans: list[RawSpan]) -> Json:
    """Return the first value of each non-content attribute of `spans`, with their tags and metadata."""
    attributes: Json = {}
    for span in reversed(spans):
        attributes |= span.attributes
    fields = {key: value for key, value in attributes.items() if not _CONTENT_KEY.match(key)}
    metadata: Json = {}
    for key, value in fields.items():
        if key.endswith("metadata") and isinstance(decoded := decode_embedded_json(value), dict):
            metadata |= decoded
        elif match := _METADATA_KEY.match(key):
            metadata[key[match.end() :]] = value
    tags: Any = decode_embedded_json(get_attribute(fields, "langfuse.trace.tags", "tag.tags", "tags"))
    return fields | {"metadata": metadata, "tags": tags}


def _compute_history_digests(raw_spans: list[RawSpan]) -> tuple[str, str]:
    """Return digests of the message history before and after `raw_spans`. An empty history has the digest ""."""
    with suppress(ValueError, KeyError, TypeError, AttributeError):  # reported when the conversation is parsed
        if spans := [span for span in parse_spans(raw_spans) if span.inputs and not span.is_internal]:
            first_span, history = max(spans[:2], key=lambda span: span.kind == "model"), History()
            opening = history.parse_messages(first_span.inputs or []).events
            ending = history.parse_messages([*(spans[-1].inputs or ()), *(spans[-1].outputs or ())]).events
            return _compute_history_digest(list(iter_steps(opening))), _compute_history_digest(list(iter_steps(ending)))
    return "", ""


def _compute_history_digest(steps: list[Step]) -> str:
    """Return a digest of `steps` up to the agent's last one. Earlier calls are omitted, as applications drop them."""
    while steps and steps[-1].event.author is not BOT:
        steps.pop()
    messages = [step.key for step in steps if not step.call and not step.event.internal]
    return compute_digest(messages, str(steps[-1].key)) if steps else ""
