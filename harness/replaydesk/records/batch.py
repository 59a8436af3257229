"""The stored record of one batch of model requests."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.usage import Role, UsageOwner
from replaydesk_billing import Charge, Tokens

# unconfirmed: the provider may have created the batch. open: it has. collected: the results are stored.
# closed: the provider's copies of the requests and results are deleted.
BatchState = Literal["unconfirmed", "open", "collected", "closed"]


class BatchEntry(NamedTuple):
    """One request of a batch."""

    attempt_id: int
    digest: str  # of the request body
    prefix_share: float  # the share of the body's bytes that repeats an earlier request, and that a cache could serve


@dataclass
class BatchSpend:
    """What the responses of batches cost, and what the same calls would have cost live."""

    call_count: int = 0
    tokens: Tokens = field(default_factory=Tokens)
    billed: Charge = field(default_factory=Charge)
    live: Charge = field(default_factory=Charge)  # with the cache hits that the batches had
    warm_live: Charge = field(default_factory=Charge)  # estimated, with a cache hit on every repeated prefix

    def __add__(self, other: "BatchSpend") -> "BatchSpend":
        return BatchSpend(*(value + vars(other)[name] for name, value in vars(self).items()))


@dataclass
class Batch:
    token: str  # unique; it prefixes every `custom_id` and names the uploaded file
    spec: AgentSpec
    role: Role
    entries: list[BatchEntry]
    sent_at: float  # Unix time of the latest request that uploads or creates the batch
    state: BatchState = "unconfirmed"
    remote_id: str | None = None
    file_ids: list[str] = field(default_factory=list)  # at the provider; the first is the uploaded input
    spend: BatchSpend = field(default_factory=BatchSpend)

    @property
    def owner(self) -> UsageOwner:
        return UsageOwner(self.role, self.spec.name)

    @property
    def name(self) -> str:
        return self.remote_id or self.token

    def format_custom_id(self, index: int) -> str:
        return f"{self.token}-{index}"
