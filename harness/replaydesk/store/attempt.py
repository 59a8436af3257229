"""The summary row of an attempt: the fields that aggregation needs, without the trace."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

import orjson

from replaydesk.records.trace import StopReason
from replaydesk.records.verdict import VerdictStatus
from replaydesk.store.codec import decode_charge
from replaydesk_billing import Charge, Tokens

ATTEMPT_COLUMNS = """
    a.id, a.scenario, a.model, a.repeat, c.category, c.labels,
    t.id, t.stop, t.error, t.seconds, t.turns, t.replies, t.not_found, t.failed_requests, t.calls, t.tokens, t.charge,
    v.status, v.score, v.fatal, v.outcome, v.passed, v.failed, v.not_judged, v.undecidable, v.overruled, v.mixed,
    o.id, o.ticket, o.labels, o.tags, a.occurred_at, a.confirmation, a.reused, t.batch_charge
"""


@dataclass(slots=True)
class Attempt:
    id: int
    scenario: str
    model: str
    repeat: int
    category: str | None
    labels: dict[str, str]
    trace_id: int | None = None
    stop: StopReason | None = None
    error: str | None = None
    seconds: float | None = None
    turns: int = 0
    replies: int = 0
    not_found: int = 0  # the number of lookups that matched no record
    failed_requests: int = 0
    calls: int | None = None  # the number of model calls; None if the agent is not metered
    tokens: Tokens | None = None
    charge: Charge | None = None  # priced with the run's tariff; None if the agent is not metered
    status: VerdictStatus | Literal["pending"] = "pending"
    score: float | None = None
    fatal: bool = False
    fatal_tested: bool = False  # whether any fatal check was decided
    outcome: bool | None = None
    passed: bool | None = None
    failed: list[str] = field(default_factory=list)
    not_judged: int = 0  # this field and the next three are counts of checks
    undecidable: int = 0
    overruled: int = 0
    mixed: int = 0
    conversation_id: int | None = None  # this field and the next three are set only for an imported attempt
    ticket: str | None = None
    tags: list[str] = field(default_factory=list)
    occurred_at: datetime | None = None  # in UTC: the time of the customer's message, or of a log's first event
    is_confirmation: bool = False  # a repeat that the gate added to confirm a new fatal error; it is in no rate
    is_reused: bool = False  # the trace was copied from an earlier run, so `charge` is no new spend
    batch_charge: Charge | None = None  # what was billed, if calls were batched; `charge` has the live rates

    @property
    def is_replay_required(self) -> bool:
        return self.status in ("pending", "error")

    @property
    def is_false_pass(self) -> bool:
        return self.outcome is True and self.passed is False

    @classmethod
    def from_row(cls, row: tuple[Any, ...]) -> "Attempt":
        attempt = cls(row[0], row[1], row[2], row[3], row[4], orjson.loads(row[5]), is_confirmation=bool(row[32]))
        if row[27] is not None:
            attempt.conversation_id, attempt.ticket, labels, tags, occurred_at = row[27:32]
            attempt.labels, attempt.tags = orjson.loads(labels) | attempt.labels, orjson.loads(tags)
            attempt.occurred_at = occurred_at and datetime.fromisoformat(occurred_at)
        if row[6] is None:
            return attempt
        (attempt.trace_id, attempt.stop, attempt.error, attempt.seconds, attempt.turns) = row[6:11]
        attempt.replies, attempt.not_found, attempt.failed_requests, attempt.calls, tokens, charge = row[11:17]
        attempt.is_reused, attempt.batch_charge = bool(row[33]), row[34] and decode_charge(row[34])
        attempt.tokens = tokens and Tokens(*orjson.loads(tokens))
        attempt.charge = charge and decode_charge(charge)
        attempt.status = row[17] or ("error" if attempt.stop == "error" else "unscored")
        if row[17]:
            attempt.score, attempt.fatal, attempt.failed = row[18], bool(row[19]), orjson.loads(row[22])
            attempt.fatal_tested = row[19] is not None
            attempt.outcome, attempt.passed = (None if flag is None else bool(flag) for flag in row[20:22])
            attempt.not_judged, attempt.undecidable, attempt.overruled, attempt.mixed = row[23:27]
        return attempt
