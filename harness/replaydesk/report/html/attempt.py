"""The view model of one attempt: its turns, their model calls and events, and the check results at each event."""

from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import get_args

from markupsafe import Markup

from replaydesk.execution.labels import compute_trace_digest
from replaydesk.records.finding_text import describe_action_violation
from replaydesk.records.trace import CustomerMessage, Event, Trace
from replaydesk.records.verdict import CheckResult, Claim, Verdict
from replaydesk.report.html.markup import get_environment
from replaydesk.scoring.selection import CompiledSelector
from replaydesk.store.attempt import Attempt
from replaydesk.store.codec import decode_record, encode_record
from replaydesk.store.run import Run
from replaydesk_billing import Tokens
from replaydesk_scenarios.case import Case, compute_digest
from replaydesk_scenarios.checks import Check, Role

ROLES = get_args(Role)
MIN_CREDIT_PLACES, MAX_CREDIT_PLACES = 4, 10


@dataclass(slots=True)
class ModelCall:
    tokens: Tokens | None
    credits: Decimal | None


@dataclass(slots=True)
class EventEntry:
    number: int
    event: Event
    failures: list[CheckResult] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    quotes: list[str] = field(default_factory=list)  # to highlight


@dataclass(slots=True)
class Turn:
    """A customer message, followed by the agent's model calls and events in response to it."""

    items: list[EventEntry | ModelCall] = field(default_factory=list)

    @property
    def credits(self) -> Decimal | None:
        return _sum_credits([item for item in self.items if isinstance(item, ModelCall)])


class AttemptView:
    def __init__(
        self, run: Run, case: Case, attempt: Attempt, verdict: Verdict | None, differing_check_ids: Container[str]
    ) -> None:
        self._case, self.attempt, self.tariff = case, attempt, run.settings.tariff
        self.trace = Trace() if attempt.trace_id is None else run.load_trace(attempt)
        self._claims = verdict.claims if verdict else []
        self._checks = {check.id: check for check in case.checks}
        results = sorted(verdict.results if verdict else (), key=lambda r: (not r.failed, ROLES.index(r.role)))
        if attempt.status == "error":  # an incomplete trace has no verdict; show only the failures that the audit lists
            results = [result for result in results if result.failed and result.role == "fatal"]
        self.results_by_section: defaultdict[str, list[CheckResult]] = defaultdict(list)
        for result in results:
            self.results_by_section[
                "differs" if result.id in differing_check_ids else _get_section_name(result)
            ].append(result)
        self._highlighted_results = [result for result in results if result.failed or result.id in differing_check_ids]

    @property
    def trace_digest(self) -> str:
        return compute_trace_digest(self._case, self.attempt, self.trace)

    def render_check(self, result: CheckResult) -> Markup:
        check = self._checks.get(result.id)
        explanation = offending_event = None
        if result.failed:
            problem = describe_action_violation(check, [self.trace.events[number - 1] for number in result.events])
            explanation = " ".join(filter(None, (problem, check.why if check else None)))
            offending_event = self._find_offending_event(check, result)
        return _render_check(encode_record(result), explanation, offending_event, self.attempt.status != "error")

    @cached_property
    def credit_places(self) -> int:
        """The number of decimal places needed to display the credits of every call without rounding."""
        amounts = [call.credits for _, call in self._calls] + [self.attempt.charge and self.attempt.charge.credits]
        exponents = (
            int(round(amount, MAX_CREDIT_PLACES).normalize().as_tuple().exponent) for amount in amounts if amount
        )
        return max(MIN_CREDIT_PLACES, -min(exponents, default=0))

    @property
    def call_total(self) -> Decimal | None:
        """The sum of the calls' credits, before the plan rounds the attempt."""
        return _sum_credits([call for _, call in self._calls])

    @cached_property
    def _calls(self) -> list[tuple[int, ModelCall]]:
        """Each model call, with the number of events before it."""
        return [
            (usage.after, ModelCall(usage.call.tokens, self.tariff.explain(usage.call).credits))
            for usage in self.trace.usage or ()
        ]

    @cached_property
    def turns(self) -> list[Turn]:
        calls_by_event_number: defaultdict[int, list[ModelCall]] = defaultdict(list)
        for event_count, call in self._calls:
            calls_by_event_number[min(event_count, len(self.trace.events))].append(call)
        turns = [Turn(items=[*calls_by_event_number[0]])]
        for entry in self._build_entries():
            if isinstance(entry.event, CustomerMessage):
                turns.append(Turn())
            turns[-1].items += [entry, *calls_by_event_number[entry.number]]
        return [turn for turn in turns if turn.items]  # the first turn of an imported trace is empty

    def _find_offending_event(self, check: Check | None, result: CheckResult) -> int | None:
        """Return the number of the event that failed `result`, or None if the failure is an omission.

        A result also cites the triggers of its `if`, and an omission cites calls with other arguments.
        """
        is_missing_call = check and check.call and not (check.times and check.times.max is not None)
        is_about_absence = any(opinion.about_absence for opinion in result.opinions or () if opinion.verdict != "pass")
        if is_missing_call or is_about_absence or not result.events:
            return None
        triggers = dict(CompiledSelector(check.if_).filter_events(self.trace.events)) if check and check.if_ else {}
        numbers = [number for number in result.events if number not in triggers] or result.events
        return max(numbers) if check and (check.state or check.call) else min(numbers)

    def _build_entries(self) -> list[EventEntry]:
        entries = {number: EventEntry(number, event) for number, event in enumerate(self.trace.events, 1)}
        for result in self._highlighted_results:
            for number in result.events if result.failed else ():
                entries[number].failures.append(result)
            for quote in (quote for opinion in result.opinions or () for quote in opinion.evidence if quote.event):
                entries[quote.event].quotes.append(quote.quote)
        for claim in self._claims:
            entries[claim.event].claims.append(claim)
            entries[claim.event].quotes.append(claim.quote)
        return list(entries.values())


def _sum_credits(calls: list[ModelCall]) -> Decimal | None:
    amounts = [call.credits for call in calls]
    return None if None in amounts else sum(filter(None, amounts), Decimal())


def _get_section_name(result: CheckResult) -> str:
    if result.failed or result.result == "unscored":
        return "failed"
    return "judged" if result.result == "pass" and result.by != "rule" else result.result


@lru_cache(maxsize=2048)  # most results are identical across attempts, and they dominate the page size
def _render_check(
    encoded_result: bytes, explanation: str | None, offending_event: int | None, can_label: bool
) -> Markup:
    result = decode_record(CheckResult, encoded_result)
    macro = vars(get_environment().get_template("check.html").module)["render_check"]
    return Markup(
        macro(result, explanation, offending_event, compute_digest(result.id, result.expected) if can_label else None)
    )
