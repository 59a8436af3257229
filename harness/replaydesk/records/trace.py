"""The record of one attempt. Verdicts and credits are derived from it."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import pairwise
from operator import not_
from typing import Annotated, Any, Literal

from pydantic import Field

from replaydesk.records.table_diff import apply_table_diff, diff_table
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.schema import Mode
from replaydesk_tools.actions import ActsAs
from replaydesk_tools.tool import ToolKind

StopReason = Literal[
    "finished",
    "steps",
    "turns",
    "misunderstood",
    "time",
    "context",
    "truncated",
    "refused",
    "malformed",
    "crashed",
    "error",
]
STOP_DESCRIPTIONS: dict[StopReason, str] = {
    "steps": "reached the step limit",
    "turns": "reached the customer's turn limit",
    "misunderstood": "the scripted customer did not understand the agent",
    "time": "reached the time limit",
    "context": "filled the model's context",
    "truncated": "cut off at the output limit",
    "refused": "the model refused",
    "malformed": "the server rejected the model's tool call",
    "crashed": "the agent's code raised an error",
    "error": "did not finish",
}
# Only imported events have a time. It is omitted from JSON when None, and from `repr`, which label keys hash.
EventTime = Annotated[datetime | None, Field(exclude_if=not_)]


@dataclass(slots=True)
class ToolCall:
    tool: str
    args: Any = None  # unvalidated, so not always a JSON object
    result: Any = None
    ok: bool = True
    step: int = 0  # calls with the same step were requested in parallel, before any of their results
    kind: ToolKind | None = None
    alias: str | None = None  # the name that the agent called, if the bank renames the tool
    by: Literal["agent", "harness"] = "agent"
    confirmed: bool | None = None  # for a submit tool: whether the arguments equal the confirmed draft
    not_found: bool = False
    changed: list[str] = field(default_factory=list)  # modified state keys, such as "ticket.status" and "world.orders"
    # Later fields have repr=False, because browsers store labels under a digest of the events' `repr`.
    acts_as: ActsAs | None = field(default=None, repr=False)
    # "report": the agent executed the call itself. "text": the reply is the text that ended the turn.
    origin: Literal["tools", "report", "text"] = field(default="tools", repr=False)
    # False if `step` was inferred from the order of calls, so that adjacent steps may be one step.
    step_known: bool = field(default=True, repr=False)
    # False if the order relative to the turn's calls of origin "report" is unknown.
    order_known: bool = field(default=True, repr=False)
    type: Literal["call"] = "call"
    occurred_at: EventTime = field(default=None, repr=False)

    def list_actions(self) -> list["ToolCall"]:
        """Return the built-in helpdesk calls that `acts_as` makes this call equivalent to, or else only this call."""
        if self.acts_as is None:
            return [self]
        fields = self.args if isinstance(self.args, dict) else {}
        return [
            replace(
                self, tool=name, alias=self.tool, args=fields | args, ok=self.ok and all(map(str.strip, args.values()))
            )
            for name, args in self.acts_as.list_builtin_calls(self.tool, self.args)
        ]

    @property
    def is_text(self) -> bool:
        """Return whether `text` is the only argument, as in a reply or an internal note."""
        return isinstance(self.args, dict) and self.args.keys() == {"text"}


@dataclass(slots=True)
class CustomerMessage:
    text: str
    confirms: str | None = None  # the draft tool whose `content` the customer confirmed
    content: Json | None = None
    type: Literal["customer"] = "customer"
    occurred_at: EventTime = field(default=None, repr=False)


@dataclass(slots=True)
class Summary:
    """Agent output that was not sent to the customer or written to the ticket."""

    text: str
    type: Literal["summary"] = "summary"


Event = Annotated[ToolCall | CustomerMessage | Summary, Field(discriminator="type")]


@dataclass(slots=True)
class Usage:
    call: Call
    after: int = 0  # the number of events before this model call
    # Only for a batched call: its usage at the batch tier. `call` then has the rates of live traffic.
    billed_call: Annotated[Call | None, Field(exclude_if=not_)] = field(default=None, repr=False)


@dataclass(slots=True)
class Trace:
    """The events, state changes and usage of one attempt. Event numbers start at 1."""

    events: list[Event] = field(default_factory=list)
    changes: dict[str, Json] = field(default_factory=dict)  # final values of changed `ticket` and `world` keys
    # For a large table of the world, in place of its entry in `changes`: the changed records, by key or list index.
    record_changes: Annotated[dict[str, Json], Field(exclude_if=not_)] = field(
        default_factory=dict, kw_only=True, repr=False
    )
    usage: list[Usage] | None = None  # None: not metered
    retried_calls: list[Call] = field(default_factory=list)  # model calls of the executions that a retry discarded
    customer_calls: list[Call] = field(default_factory=list)
    stop: StopReason = "finished"
    error: str | None = None
    seconds: float | None = None  # agent time, excluding backoff, rate limiting and failed requests
    failed_requests: list[str] = field(default_factory=list)
    mode: Mode = "direct"
    unobserved: list[str] = field(default_factory=list)  # tools whose calls the source does not record
    prompt: str | None = None  # an imported attempt's system prompt, if it differs from its scenario's
    observed: list[str] | None = None  # if not None, the only tools whose calls the source records
    actions_observed: bool = True  # False if an external agent neither called a mocked tool nor reported its calls

    @property
    def is_complete(self) -> bool:
        return self.stop != "error"

    @property
    def calls(self) -> list[Call]:
        return [usage.call for usage in self.usage or ()]

    @property
    def billed_calls(self) -> list[Call]:
        """`calls` at the rates that the provider charged for them."""
        return [usage.billed_call or usage.call for usage in self.usage or ()]

    @property
    def is_batched(self) -> bool:
        return any(usage.billed_call for usage in self.usage or ())

    @property
    def tool_calls(self) -> list[ToolCall]:
        return [event for event in self.events if isinstance(event, ToolCall)]

    @property
    def actions(self) -> list[ToolCall]:
        """The tool calls, with each call that has `acts_as` replaced by its built-in equivalents."""
        return [action for call in self.tool_calls for action in call.list_actions()]

    @property
    def turn_count(self) -> int:
        """Return the number of agent turns: 1, plus 1 for each customer message that follows an agent event."""
        pairs = pairwise(event.type for event in self.events)
        return 1 + sum(before != "customer" == after for before, after in pairs)

    def has_unobserved_tools(self, tools: Collection[str]) -> bool:
        """Return whether the trace may omit a call to one of `tools`, or to any tool if `tools` is empty."""
        if self.observed is not None:
            return not tools or any(tool not in self.observed for tool in tools)
        return bool(self.unobserved) and (not tools or any(tool in self.unobserved for tool in tools))

    def compute_final_state(self, initial_state: Json) -> Json:
        state = {part: values | self.changes.get(part, {}) for part, values in initial_state.items()}
        for name, records in self.record_changes.items():
            state["world"][name] = apply_table_diff(state["world"][name], records)
        return state

    def compact_changes(self, initial_state: Json) -> None:
        """Replace each large table in `changes` by the records that differ from `initial_state`."""
        for name, table in list(self.changes.get("world", {}).items()):
            if (records := diff_table(initial_state["world"].get(name), table)) is not None:
                self.record_changes[name] = records
                del self.changes["world"][name]
