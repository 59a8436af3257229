"""The format-independent ticket model: a sequence of events, each with an author."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal

from replaydesk_common.json_paths import Json
from replaydesk_tools.actions import ActsAs, HelpdeskAction

# `staff` is a bot or a human that the export does not distinguish. `system` is the helpdesk itself, or a team.
Role = Literal["customer", "human", "bot", "staff", "system"]
MissingPart = Literal["start", "end"]


@dataclass(frozen=True, slots=True)
class Person:
    role: Role
    id: str = ""
    name: str = ""
    email: str = ""

    @property
    def label(self) -> str:
        return self.name or self.id or self.email or self.role


SYSTEM = Person("system")
AUTOMATION = Person("bot", "automation", "automation")  # rules, triggers and automatic greetings


@dataclass(slots=True)
class RecordedCall:
    tool: str
    args: Any
    result: Any = None
    ok: bool = True
    acts_as: ActsAs | None = None


@dataclass(slots=True)
class TicketEvent:
    """Any combination of a message, tool calls and changes to ticket fields."""

    author: Person
    timestamp: datetime | None = None
    text: str = ""
    internal: bool = False
    attachments: list[Json] = field(default_factory=list)
    calls: list[RecordedCall] = field(default_factory=list)
    changes: Json = field(default_factory=dict)  # new values of status, priority, tags and assignee (a Person or None)
    unsent: bool = False  # a draft, or a message whose delivery failed
    may_change_owner: bool = False  # a notice that could not be parsed, and could have returned the ticket to a bot
    private_text: str = ""  # a bot's text that nobody received, because the bot replies with a tool

    @property
    def is_message(self) -> bool:
        return bool(self.text or self.attachments)

    @property
    def is_public(self) -> bool:
        return self.is_message and not self.internal

    def has_action(self, action: HelpdeskAction) -> bool:
        """Return whether a successful call of this event acts as `action`."""
        return any(call.ok and call.acts_as and call.acts_as.action == action for call in self.calls)


@dataclass(slots=True)
class ModelCall:
    """The usage of one model call, as a log records it. An empty string is an unknown value."""

    model: str
    usage: Json | None = None  # a provider's usage object; None if unknown
    cost: Decimal | None = None  # in USD
    served_model: str = ""
    provider: str = ""
    service_tier: str = ""
    timestamp: datetime | None = None
    event_count: int = 0  # the number of ticket events before the call


@dataclass(slots=True)
class Ticket:
    id: str
    events: list[TicketEvent]
    subject: str = ""
    channel: str = ""
    category: str = ""
    requester: Person | None = None
    requester_number: int | None = None  # identifies the requester across the tickets of one read
    hints: Json = field(default_factory=dict)  # field values at export time, such as tags; never shown to an agent
    labels: dict[str, str] = field(default_factory=dict)  # group, organization, channel and those of --label
    # The event kinds that the export always records: "notes", "calls", and changes to the named ticket fields.
    recorded_fields: frozenset[str] = frozenset({"notes"})
    missing_part: MissingPart | None = None  # the end of `events` at which the export is truncated
    world: Json = field(default_factory=dict)

    # Set by message log readers only.
    policy: str = ""
    tools: list[Json] = field(default_factory=list)
    actions: dict[str, ActsAs] = field(default_factory=dict)  # those of --acts-as, by tool name
    model: str = ""
    trial: int | None = None
    reward: float | None = None
    model_calls: list[ModelCall] = field(default_factory=list)
