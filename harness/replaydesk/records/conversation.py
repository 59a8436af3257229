"""The stored summary of an imported ticket or logged conversation, which all of its attempts reference."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple

# The first five are public messages, by author. `staff` is a bot or a human that the export does not distinguish.
# `handoff` is a reassignment to anyone but a bot, by any actor.
ActivityKind = Literal["customer", "bot", "automation", "human", "staff", "handoff", "closed"]


class Activity(NamedTuple):
    kind: ActivityKind
    occurred_at: datetime | None


@dataclass(slots=True)
class Conversation:
    system: str  # the value of `--from`
    ticket: str  # unique within `system`, except that the trials and models of a log share it
    requester: int | None = None  # equal for the tickets of one customer in one run; None if unidentified
    labels: dict[str, str] = field(default_factory=dict)
    tags: list[str] = field(default_factory=list)
    activity: list[Activity] = field(default_factory=list)  # in order, and not limited by `--since` or `--until`
    is_partial: bool = False  # the export lacks some of the messages
    records_handoffs: bool = False  # `activity`, or the trace of a log, shows every handoff
