"""Group the attempts of a run into the conversations that a vendor bills."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from replaydesk.analysis.mix import NO_CATEGORY
from replaydesk.records.conversation import Activity, Conversation
from replaydesk.records.trace import CustomerMessage, Trace
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_scenarios.case import Case
from replaydesk_tools.actions import ASSIGN_TOOL, REPLY_TOOL

AUTOMATION_MODEL = "automation"  # the model name under which an import stores the messages of helpdesk triggers


@dataclass
class ReturnIndex:
    """The message timestamps of each customer, and the latest timestamp in the run's imported tickets."""

    messages: dict[int, list[tuple[datetime, str]]] = field(default_factory=dict)  # sorted (time, ticket) by requester
    end_time: datetime | None = None


@dataclass
class AgentConversation:
    """The attempts of one model on one ticket, in one repeat. A scenario without a source is its own ticket."""

    run: Run
    ticket: str
    attempts: list[Attempt]
    record: Conversation | None  # None for a replay and for a format-1 import
    returns: ReturnIndex
    has_omitted_turns: bool  # `--sample` or a time range excluded some of the bot's turns

    @property
    def category(self) -> str:
        return self.attempts[0].category or NO_CATEGORY

    @property
    def is_imported(self) -> bool:
        return not self.run.settings.agents

    @property
    def has_passed(self) -> bool | None:
        """False if any attempt failed; None if any turn is unscored or omitted, or if no attempt was scored."""
        if any(attempt.fatal or attempt.passed is False for attempt in self.attempts):
            return False
        statuses = {attempt.status for attempt in self.attempts} - {"skipped"}
        return True if statuses == {"scored"} and not self.has_omitted_turns else None

    @cached_property
    def case(self) -> Case:
        """The case of the last attempt, whose history contains the earlier turns."""
        return self.run.load_case(self.attempts[-1].scenario)

    @cached_property
    def activity(self) -> list[Activity]:
        if self.record:
            return self.record.activity
        return [Activity(message.author, None) for message in self.case.scenario.conversation if not message.internal]

    @property
    def is_partial(self) -> bool:
        """Whether messages may be missing. A format-1 import of a ticket has none after the bot's last turn."""
        return self.record.is_partial if self.record else self.is_imported and bool(self.activity)

    @property
    def has_all_turns(self) -> bool:
        return not (self.is_partial or self.has_omitted_turns)

    @cached_property
    def traces(self) -> list[Trace]:
        return [self.run.load_trace(attempt) for attempt in self.attempts]

    @cached_property
    def trace(self) -> Trace:
        """The concatenated traces of `attempts`. Its `stop` is "error" if turns are missing."""
        merged = replace(self.traces[-1], events=[], stop="finished" if self.has_all_turns else "error")
        for index, (attempt, trace) in enumerate(zip(self.attempts, self.traces, strict=True)):
            if index and (message := self.run.load_case(attempt.scenario).facts.get("last_message")):
                merged.events += [CustomerMessage(message["text"])] if message["from"] == "customer" else []
            offset = max((call.step + 1 for call in merged.tool_calls), default=0)
            merged.events += [
                replace(event, step=event.step + offset) if offset and event.type == "call" else event
                for event in trace.events
            ]
        if not all(trace.actions_observed for trace in self.traces):
            merged.observed = [REPLY_TOOL]
        elif self.is_imported and merged.observed is None and not (self.record and self.record.records_handoffs):
            # Any tool of a log may be its handoff, unless `--acts-as` names one.
            has_other_calls = any(action.tool != REPLY_TOOL for action in merged.actions)
            other_tools = [tool for tool in merged.unobserved if tool != ASSIGN_TOOL]
            merged.unobserved = [*other_tools, ASSIGN_TOOL] if has_other_calls else other_tools
        return merged


class RunConversations:
    def __init__(self, run: Run) -> None:
        self._run, self._records, self._returns = run, dict(run.iter_conversations()), ReturnIndex()
        for record in self._records.values():
            for kind, time in record.activity:
                if time:
                    self._returns.end_time = max(time, self._returns.end_time or time)
                    if kind == "customer" and record.requester is not None:
                        self._returns.messages.setdefault(record.requester, []).append((time, record.ticket))
        for messages in self._returns.messages.values():
            messages.sort()
        self._reply_counts = Counter[int | None]()
        for attempt in run.iter_attempts() if self._records else ():
            if attempt.model != AUTOMATION_MODEL:
                self._reply_counts[attempt.conversation_id] += attempt.replies

    def iter_conversations(self, model: str) -> Iterator[AgentConversation]:
        """Yield the conversations of `model` that have no unfinished attempt. A ticket's repeats are consecutive."""
        groups: dict[tuple[str, str], dict[tuple[int, int | None], list[Attempt]]] = defaultdict(dict)
        for attempt in self._run.iter_attempts(model):
            repeats = groups[self._get_ticket_key(attempt)]
            repeats.setdefault((attempt.repeat, attempt.conversation_id), []).append(attempt)
        for (_, ticket), repeats in groups.items():
            for (_, conversation_id), attempts in repeats.items():
                if any(attempt.is_replay_required for attempt in attempts):
                    continue
                if len(attempts) > 1:  # neither a bank nor a sample is in the order of the turns
                    attempts.sort(key=lambda attempt: len(self._run.load_case(attempt.scenario).scenario.conversation))
                record = None if conversation_id is None else self._records[conversation_id]
                bot_reply_count = sum(kind == "bot" for kind, _ in record.activity) if record else 0
                has_omitted_turns = bot_reply_count > self._reply_counts[conversation_id]
                yield AgentConversation(self._run, ticket, attempts, record, self._returns, has_omitted_turns)

    def _get_ticket_key(self, attempt: Attempt) -> tuple[str, str]:
        if attempt.ticket is not None:
            return "", attempt.ticket
        source = self._run.load_case(attempt.scenario).scenario.source
        return (source.system, source.ticket) if source else ("", attempt.scenario)
