"""Stream the attempts of an export into a new run."""

import asyncio
import heapq
from collections.abc import AsyncIterator, Iterable, Iterator
from dataclasses import dataclass, field
from datetime import datetime

from replaydesk.execution.worker import score_with_cached_judgments
from replaydesk.importing.attempts import RecordedAttempt, build_log_attempt, iter_ticket_attempts
from replaydesk.importing.case_builder import CaseBuilder
from replaydesk.importing.check_resolver import CheckResolver, collect_tool_names
from replaydesk.importing.conversations import build_conversation
from replaydesk.records.settings import Grading
from replaydesk.records.verdict import Verdict
from replaydesk.store.writer import RunBuilder
from replaydesk_common.batches import iter_batches
from replaydesk_common.records import RecordError
from replaydesk_scenarios.case import Case, compute_digest
from replaydesk_scenarios.transcripts.source import TranscriptSource
from replaydesk_scenarios.transcripts.ticket import Ticket
from replaydesk_tools.actions import ASSIGN_TOOL

_BATCH_EVENT_COUNT = 128


@dataclass
class ImportCounts:
    """Attempt counts at each stage of an import."""

    total: int = 0
    undated: int = 0  # excluded because a time range is set and they have no timestamp
    selected: int = 0  # within the time range
    renamed: int = 0  # given a suffixed id
    written: int = 0


@dataclass
class Importer:
    source: TranscriptSource
    check_resolver: CheckResolver
    model: str | None = None  # overrides the model names in the export
    since: datetime | None = None
    until: datetime | None = None  # exclusive
    sample: int | None = None
    counts: ImportCounts = field(default_factory=ImportCounts)
    called_tools: set[str] = field(default_factory=set)  # called anywhere in the export
    unobserved_fields: set[str] = field(default_factory=set)  # required by a check, absent from some ticket
    _case_builder: CaseBuilder = field(default_factory=CaseBuilder)
    _first_case_digests: dict[str, str] = field(default_factory=dict)  # keyed by log id
    _first_prompt_hashes: dict[str, int] = field(default_factory=dict)  # keyed by scenario id

    async def write_attempts(self, ticket_batches: Iterable[list[Ticket]], run: RunBuilder, grading: Grading) -> None:
        """Add the selected attempts of `ticket_batches` to `run`, scored by rules. No judge in `grading` is called."""
        batches = self._iter_attempt_batches(ticket_batches, run)
        async for attempts in batches if self.sample is None else _sample_attempts(batches, self.sample):
            # Each stage handles the whole batch; see `replaydesk_common.batches`.
            cases = list(map(self._build_case, attempts))
            verdicts = [self._score_attempt(*pair, grading) for pair in zip(attempts, cases, strict=True)]
            for attempt, case, verdict in zip(attempts, cases, verdicts, strict=True):
                self._write_attempt(run, attempt, case, verdict)

    def _score_attempt(self, attempt: RecordedAttempt, case: Case, grading: Grading) -> Verdict | None:
        trace = attempt.trace
        self.check_resolver.mark_unobserved_tools(trace, attempt.observed_fields, self.source.action_map.builtin_tools)
        if self._first_prompt_hashes.setdefault(case.id, hash(case.prompt)) != hash(case.prompt):
            trace.prompt = case.prompt
        return score_with_cached_judgments(case, trace, grading)

    def _write_attempt(self, run: RunBuilder, attempt: RecordedAttempt, case: Case, verdict: Verdict | None) -> None:
        model = attempt.model if attempt.model in ("staff", "automation") else self.model or attempt.model
        if run.has_attempt(case.id, model, attempt.repeat):
            location = f"{case.id}, trial {attempt.repeat} of {model}"
            self.source.statistics.record_error(RecordError(location, "duplicate attempt; the first is kept."))
            return
        self.unobserved_fields.update(self.check_resolver.list_unobserved_fields(attempt.observed_fields))
        if attempt.trace.prompt is None:
            run.add_case(case)
        run.add_attempt(
            case.id,
            model,
            attempt.repeat,
            attempt.trace,
            verdict,
            conversation_id=attempt.conversation_id,
            occurred_at=attempt.timestamp,
        )
        self.counts.written += 1

    def list_uncalled_tools(self) -> list[str]:
        """Return the tools that an explicit check names and no log calls, which are probably misspelled."""
        if not self.source.reader.is_log:
            return []
        known_tools = {*self.called_tools, *self.source.action_map.builtin_tools, "send_reply"}
        return sorted(collect_tool_names(self.check_resolver.explicit_checks) - known_tools)

    def _build_case(self, attempt: RecordedAttempt) -> Case:
        """Return the case for `attempt`.

        A run stores one case per id, so a log whose category or checks differ from the first with that id gets a
        suffixed id. The system prompt is not part of the identity.
        """
        scenario = attempt.scenario
        bank_config = self.check_resolver.resolve_config(attempt.policy, attempt.observed_fields)
        if self.source.reader.is_log:
            digest = compute_digest(bank_config.source_data.get("checks"), scenario)
            if self._first_case_digests.setdefault(scenario["id"], digest) != digest:
                scenario = scenario | {"id": f"{scenario['id']}~{digest[:8]}"}
                self.counts.renamed += 1
        return self._case_builder.build_case(scenario, bank_config)

    async def _iter_attempt_batches(
        self, ticket_batches: Iterable[list[Ticket]], run: RunBuilder
    ) -> AsyncIterator[list[RecordedAttempt]]:
        for tickets in ticket_batches:
            await asyncio.sleep(0)  # a cancellation point: nothing else in an import suspends
            for attempts in _split_attempts(self._iter_selected_attempts(run, tickets)):
                yield attempts

    def _iter_selected_attempts(self, run: RunBuilder, tickets: list[Ticket]) -> Iterator[RecordedAttempt]:
        has_time_range = bool(self.since or self.until)
        has_handoff_tool = self.source.reader.is_log and ASSIGN_TOOL in self.source.action_map.builtin_tools
        for ticket in tickets:
            self.called_tools.update(call.tool for event in ticket.events for call in event.calls)
            conversation_id = run.add_conversation(
                build_conversation(ticket, self.source.format_name, has_handoff_tool)
            )
            for attempt in self._extract_attempts(ticket):
                attempt.conversation_id = conversation_id
                self.counts.total += 1
                if has_time_range and attempt.timestamp is None:
                    self.counts.undated += 1
                elif not attempt.timestamp or self._is_in_time_range(attempt.timestamp):
                    self.counts.selected += 1
                    yield attempt

    def _extract_attempts(self, ticket: Ticket) -> Iterable[RecordedAttempt]:
        source = self.source
        if source.reader.is_log:
            return [build_log_attempt(ticket, source.format_name)]
        return iter_ticket_attempts(ticket, source.format_name, include_staff=not source.roles.has_explicit_bot)

    def _is_in_time_range(self, timestamp: datetime) -> bool:
        return (not self.since or timestamp >= self.since) and (not self.until or timestamp < self.until)


def _split_attempts(attempts: Iterable[RecordedAttempt]) -> Iterator[list[RecordedAttempt]]:
    return iter_batches(attempts, _BATCH_EVENT_COUNT, lambda attempt: len(attempt.trace.events))


async def _sample_attempts(
    batches: AsyncIterator[list[RecordedAttempt]], size: int
) -> AsyncIterator[list[RecordedAttempt]]:
    """Yield the `size` attempts with the smallest id hashes, which are independent of file order and of the run."""
    heap: list[tuple[int, int, RecordedAttempt]] = []  # negated keys, so that the largest is removed first
    index = 0
    async for attempts in batches:
        for attempt in attempts:
            index += 1
            heapq.heappush(heap, (-int(compute_digest(attempt.scenario["id"]), 16), -index, attempt))
            if len(heap) > size:
                heapq.heappop(heap)
    for attempts in _split_attempts(attempt for *_, attempt in sorted(heap, reverse=True)):
        yield attempts
