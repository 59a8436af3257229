"""The configuration of a run. It is stored with the run, so that resuming needs no flags."""

from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationInfo, model_validator

from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.provenance import Provenance
from replaydesk_billing import Tariff, bundled_plan
from replaydesk_common.config_model import ConfigModel

DEFAULT_PLAN = "at-cost"


class Limits(ConfigModel):
    retries: NonNegativeInt = 6
    max_steps: PositiveInt = 50  # maximum rounds of tool calls per turn
    time_limit: PositiveFloat = 900  # maximum agent time per attempt, in seconds
    request_timeout: PositiveFloat = 300  # timeout of one model request, in seconds


@dataclass
class GateThresholds:
    max_fatal_rate: Decimal | None = None
    min_score: Decimal | None = None
    max_credits: Decimal | None = None  # mean per attempt
    no_new_fatals: bool = False
    not_worse: bool = False  # implied by every gate that has a baseline
    rules_only: bool = False  # unjudged checks do not block a pass


class GateSettings(ConfigModel):
    """The release gate that a run was started with. `--resume` applies it again."""

    thresholds: GateThresholds | None  # None if `baseline` serves only `--stop-early`
    baseline: Path | None = None  # absolute
    baseline_grading: PositiveInt | None = None  # None means the latest
    baseline_model: str | None = None


class Settings(ConfigModel):
    bank: str
    agents: list[AgentSpec] = []  # empty for imported transcripts
    customer: AgentSpec | None = None
    repeat: PositiveInt = 1
    concurrency: PositiveInt | None = None  # concurrent attempts per agent; None means adaptive
    limits: Limits = Field(default_factory=Limits)
    tariff: Tariff = Field(default_factory=lambda: Tariff(plan=bundled_plan(DEFAULT_PLAN)))
    budget: Decimal | None = Field(default=None, gt=0)  # maximum provider cost in USD, including all resumes
    batch: bool = False  # whether model requests go through the providers' batch APIs
    tools_address: str | None = None  # HOST[:PORT] at which an HTTP agent reaches its tools; default loopback
    addresses: dict[str, str] = {}  # the base URLs that the run used, by environment variable name
    notes: list[str] = []  # caveats about the source of the traces, shown in reports
    unread: NonNegativeInt = 0  # the number of malformed records that an import skipped
    # The code that created the run, then each different one that resumed it. Empty for a run created in format 1.
    provenance: list[Provenance] = []
    gate: GateSettings | None = None
    stop_early: bool = False
    is_stopped: bool = False  # whether `stop_early` ended the run, so that its pending attempts are not missing

    def find_agent(self, name: str) -> AgentSpec | None:
        return next((agent for agent in self.agents if agent.name == name), None)

    @property
    def replay_model_specs(self) -> list[AgentSpec]:
        """Return the specs that a replay calls: the agents and the simulated customer's model."""
        return [*self.agents, *filter(None, [self.customer])]


JUDGE_REVISION = 2  # increment when the judge's instructions change; gradings of two revisions are not comparable


class Grading(ConfigModel):
    """The configuration of one set of verdicts."""

    judges: list[AgentSpec] = []
    excluded: list[str] = []  # check ids
    outdated: list[str] = []  # ids of the scenarios whose checks `score --bank` could not update
    judge_revision: int = JUDGE_REVISION

    @model_validator(mode="before")
    @classmethod
    def _fill_stored_revision(cls, fields: Any, info: ValidationInfo) -> Any:
        """Default `judge_revision` to 1 if `fields` was decoded from stored JSON."""
        return {"judge_revision": 1} | fields if info.mode == "json" else fields

    @property
    def kind(self) -> str:
        return "hybrid" if self.judges else "rules"
