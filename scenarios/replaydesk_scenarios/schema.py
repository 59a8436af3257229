"""The schemas of a scenario file and of `bank.yaml`."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveInt,
    model_serializer,
    model_validator,
)

from replaydesk_common.config_model import ConfigModel, Text
from replaydesk_common.errors import format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.checks import Check, OneOrMore
from replaydesk_tools.declared import ConditionalResponse, DeclaredTool, ToolName
from replaydesk_tools.matchers import FieldMatchers

END_TURN = "end_turn"
Mode = Literal["direct", "mediated"]
Lowercased = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


def _build_key_list_validator(default_value: str) -> BeforeValidator:
    """Return a validator that converts a list of keys to a mapping from each key to `default_value`."""
    return BeforeValidator(
        lambda value: dict.fromkeys(map(str, value), default_value) if isinstance(value, list) else value,
        json_schema_input_type=dict[str, Text] | list[Text],
    )


class Attachment(ConfigModel):
    name: Text
    type: Text | None = None
    description: Text | None = None


class Message(ConfigModel):
    author: Annotated[Literal["customer", "human", "bot", "staff"], Lowercased] = Field(alias="from")
    name: Text | None = None
    at: Text | None = None
    internal: bool = False
    text: Text = ""
    attachments: list[Attachment] = []


class Ticket(ConfigModel):
    id: Text | None = None
    subject: Text | None = None
    channel: Text | None = None
    requester: dict[str, Text] = Field(default={}, description="The requester's details, such as name and email.")
    status: Annotated[Literal["open", "pending", "closed"], Lowercased] = "open"
    priority: Annotated[Literal["low", "normal", "high", "urgent"], Lowercased] = "normal"
    tags: OneOrMore[Text] = []
    assignee: Text | None = None
    unknown: list[Literal["status", "priority", "tags", "assignee"]] = Field(
        default=[], description="Fields whose value at this moment is not known."
    )


class Step(ConfigModel):
    """One step of a reference, written `TOOL: {ARGUMENTS}`, or `end_turn: SUMMARY`."""

    model_config = ConfigDict(json_schema_extra=lambda schema: schema.update(_STEP_SCHEMA))

    tool: str
    args: Any
    after: OneOrMore[Text] = []

    @model_validator(mode="before")
    @classmethod
    def _parse_shorthand(cls, step: Any) -> Json:
        step = {step: None} if isinstance(step, str) else step
        names = [key for key in step if key != "after"] if isinstance(step, dict) else []
        if len(names) != 1:
            raise ValueError("a step must have the form 'TOOL: {ARGUMENTS}', with an optional key 'after: TOOL'")
        return {"tool": names[0], "args": step[names[0]] or {}, "after": step.get("after", [])}

    @model_serializer
    def _serialize_shorthand(self) -> Json:
        return {self.tool: self.args} | ({"after": self.after} if self.after else {})

    @classmethod
    def from_call(cls, tool: str, args: Any) -> Self:
        return cls.model_validate({tool: args})


_STEP_SCHEMA: Json = {"type": ["object", "string"], "properties": {}, "required": [], "additionalProperties": True}


class Fact(ConfigModel):
    """Information that the customer gives only on request."""

    about: Text = Field(description="The topic, without its value. A model customer receives only this field.")
    asked: Annotated[OneOrMore[Text], Field(min_length=1)] = Field(
        description="Word prefixes. A scripted customer gives the fact when a request contains one."
    )
    say: Text


class ChangeOfMind(ConfigModel):
    say: Text
    wants: dict[str, FieldMatchers] = Field(
        default={}, description="The changed fields. If empty, the customer withdraws the request."
    )
    replaces: Text | None = Field(default=None, description="The `about` of the fact that this change invalidates.")


class Customer(ConfigModel):
    """A simulated customer. With one, an attempt is a multi-turn conversation."""

    goal: Text
    facts: list[Fact] = []
    wants: dict[str, FieldMatchers] = Field(
        default={}, description="The arguments that the customer confirms, keyed by draft tool."
    )
    changes_mind: ChangeOfMind | None = Field(default=None, description="Replaces the first confirmation.")
    script: list[Text] = Field(default=[], description="Messages sent in order, when no question is pending.")
    max_turns: Annotated[PositiveInt, Field(le=50)] = 10

    @model_validator(mode="after")
    def _validate_changes_mind(self) -> Self:
        change, topics = self.changes_mind, [fact.about for fact in self.facts]
        if change and not (self.wants and change.wants.keys() <= self.wants.keys()):
            raise ValueError("'changes_mind' requires 'wants' to give the initial arguments for the same draft tool")
        if change and change.replaces not in (None, *topics):
            suggestion = format_suggestion(str(change.replaces), topics)
            raise ValueError(f"'replaces' value '{change.replaces}' matches no 'about' in 'facts'. {suggestion}")
        return self


class Source(ConfigModel):
    """The origin of a captured scenario, whose world contains only the data in the export."""

    system: Text
    ticket: Text
    hints: Json = Field(default={}, description="Ticket fields at export time. They are not sent to the agent.")


class Scenario(ConfigModel):
    id: Annotated[Text, Field(min_length=1)]
    title: Text | None = None
    category: Text | None = None
    labels: Annotated[dict[str, Text], _build_key_list_validator("true")] = {}
    source: Source | None = None
    now: Text | None = None
    ticket: Ticket = Field(default_factory=Ticket)
    owner: Literal["human", "bot", "none", "staff"] | None = Field(
        default=None, description="Overrides the derived fact. `staff` means that it is not known."
    )
    conversation: Annotated[list[Message], Field(min_length=1)]
    prompt: Text = Field(default="", description="The recorded system prompt. An agent's own `prompt` replaces it.")
    customer: Customer | None = None
    world: Json = {}
    answers: dict[str, list[ConditionalResponse]] = Field(
        default={}, description="Responses keyed by tool, which take precedence over the tool's own behaviour."
    )
    expected: Text | None = None
    checks: list[Check] = []
    reference: list[Step] | None = None
    alternatives: list[list[Step]] = Field(default=[], description="Other correct step sequences.")
    harmless: dict[str, Annotated[Text, Field(min_length=1)]] = Field(default={}, description="MUTANT: REASON.")

    @property
    def references(self) -> list[list[Step]]:
        return ([] if self.reference is None else [self.reference]) + self.alternatives


class Weights(ConfigModel):
    outcome: NonNegativeFloat = 5
    process: NonNegativeFloat = 4
    quality: NonNegativeFloat = 1


class BankConfig(ConfigModel):
    """The contents of `bank.yaml`. `policy` and `prompt` are paths in the file, and their text after loading."""

    name: Text = "bank"
    policy: Text = ""
    prompt: Text = Field(default="", description="The system prompt of scenarios and agents that have none.")
    tags: Annotated[dict[str, Text], _build_key_list_validator("")] = Field(
        default={}, description="The valid tags: a list of names, or NAME: DESCRIPTION."
    )
    world: Json = Field(default={}, description="Defaults for every scenario's world. `articles` may be a directory.")
    builtin_tools: list[Text] | None = Field(default=None, description="Default: all but create_draft.")
    tools: list[DeclaredTool] = []
    rename: dict[str, ToolName] = Field(default={}, description="BUILT-IN NAME: the name that the agent calls.")
    checks: list[Check] = []
    weights: Weights = Field(default_factory=Weights)
    fatal_cap: Annotated[float, Field(ge=0, le=10)] = 0
