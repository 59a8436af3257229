"""The schema of the check language."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, NonNegativeInt, model_validator
from pydantic.json_schema import SkipJsonSchema

from replaydesk_common.config_model import ConfigModel, Text, validate_pattern
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_tools.declared import PythonCode
from replaydesk_tools.matchers import (
    OPERATORS,
    FieldMatchers,
    Matcher,
    describe_matcher,
    iter_references,
    validate_matcher,
)
from replaydesk_tools.tool import ToolKind

T = TypeVar("T")
OneOrMore = Annotated[list[T], BeforeValidator(to_list, json_schema_input_type=list[Text] | Text)]
Role = Literal["fatal", "outcome", "process", "quality"]
TextMutantKind = Literal["wrong amount", "wrong id", "negation", "empty summary"]
RULE_TESTS = ("call", "never", "order", "state", "text", "any_of", "all_of", "not_")


def is_field_map(result: Any) -> bool:
    """Return whether a selector's `result` maps paths to matchers, as opposed to being a single matcher."""
    return isinstance(result, dict) and bool(result) and not result.keys() & OPERATORS


def _validate_result_matcher(result: Any) -> Any:
    for matcher in result.values() if is_field_map(result) else [result]:
        validate_matcher(matcher)
    return result


def format_field_matchers(fields: Json) -> str:
    return " and ".join(f"{path} {describe_matcher(matcher)}" for path, matcher in fields.items())


def describe_path(path: str) -> str:
    """Return `path` for display, with `labels.NAME` in words."""
    root, _, name = path.partition(".")
    return f"the scenario's {name} label" if root == "labels" and name else path


def _list_call_references(data: Json) -> list[str]:
    return [path for path in iter_references(data) if path.startswith("calls.")]


class Selector(ConfigModel):
    """A filter on trace events: tool calls by default, or customer messages or confirmations."""

    event: Literal["call", "customer", "confirmation"] = "call"
    tool: OneOrMore[Text] = Field(default=[], description="For a confirmation, the draft tool.")
    kind: OneOrMore[ToolKind] = []
    args: FieldMatchers = {}
    result: Annotated[Any, AfterValidator(_validate_result_matcher)] = None
    text: Matcher = Field(default=None, description="A matcher for the text of a customer message.")
    confirmed: bool | None = Field(default=None, description="Whether a submit carried the confirmed draft.")

    @model_validator(mode="after")
    def _validate_event_fields(self) -> Self:
        if self.event == "call" and self.text is not None:
            raise ValueError("'text' is not valid for event 'call'; match the argument with args: {text: …}")
        if self.event != "call" and (self.kind or self.result is not None or self.confirmed is not None):
            raise ValueError(f"'kind', 'result' and 'confirmed' are valid only for event 'call', not '{self.event}'")
        if self.event == "customer" and (self.tool or self.args):
            raise ValueError("'tool' and 'args' are not valid for event 'customer'; use 'text'")
        return self

    @cached_property
    def event_description(self) -> str:
        names = " or ".join(self.tool or self.kind)
        if self.event == "call":
            return f"{names or 'tool'} call"
        return "customer message" if self.event == "customer" else f"confirmation of {names or 'a draft'}"

    @cached_property
    def description(self) -> str:
        result_matchers = self.result if is_field_map(self.result) else {"": self.result}
        other_matchers = {f"result.{path}".rstrip("."): matcher for path, matcher in result_matchers.items()}
        other_matchers |= {"text": self.text, "confirmed": self.confirmed}
        conditions = self.args | {name: matcher for name, matcher in other_matchers.items() if matcher is not None}
        if not conditions:
            return self.event_description
        return f"{self.event_description} where {format_field_matchers(conditions)}"


class Bounds(ConfigModel):
    min: NonNegativeInt | None = None
    max: NonNegativeInt | None = None

    @model_validator(mode="after")
    def _validate_range(self) -> Self:
        if not self.min and self.max is None:
            raise ValueError("'min' must be greater than 0 unless 'max' is set")
        if self.max is not None and (self.min or 0) > self.max:
            raise ValueError(f"min ({self.min}) must not exceed max ({self.max})")
        return self

    def contains_count(self, count: int) -> bool:
        return count >= (self.min or 0) and (self.max is None or count <= self.max)

    def __str__(self) -> str:
        if self.max is None:
            return f"at least {self.min}"
        if self.min == self.max:
            return f"exactly {self.max}"
        return f"{self.min} to {self.max}" if self.min else f"at most {self.max}"


class Order(ConfigModel):
    first: Selector
    then: Selector
    same: Text | None = Field(default=None, description="The name of an argument that must be equal in both events.")
    seen: bool = Field(default=False, description="Require `first` to return before `then` is requested.")

    def __str__(self) -> str:
        same_clause = f", with the same {self.same}" if self.same else ""
        result_prefix = "the result of " if self.seen else ""
        return f"every {self.then.description} follows {result_prefix}a {self.first.description}{same_clause}"


class TextConstraint(ConfigModel):
    """Constraints on argument `arg` of every call to `tool`."""

    tool: OneOrMore[Text] = ["send_reply"]
    arg: Text = "text"
    max_words: NonNegativeInt | None = None
    min_words: NonNegativeInt | None = None
    banned: OneOrMore[Text] = []
    required: OneOrMore[Text] = []
    pattern: Annotated[Text, AfterValidator(validate_pattern)] | None = None
    bullets: Bounds | None = None
    valid_json: bool = False
    grounded: bool = Field(default=False, description="Every amount, identifier and phone number has a source.")
    allowed: OneOrMore[Text] = Field(default=[], description="Values that `grounded` accepts without a source.")

    @model_validator(mode="after")
    def _require_constraint(self) -> Self:
        if self.allowed and not self.grounded:
            raise ValueError("'allowed' requires 'grounded: true'")
        if not self.dump_source().keys() - {"tool", "arg"}:
            raise ValueError(
                "set at least one of max_words, min_words, banned, required, pattern, bullets, valid_json or grounded"
            )
        return self

    def __str__(self) -> str:
        constraints = {
            f"at most {self.max_words} words": self.max_words is not None,
            f"at least {self.min_words} words": self.min_words,
            f"none of the words {', '.join(self.banned)}": self.banned,
            f"the words {', '.join(self.required)}": self.required,
            f"a match for {self.pattern}": self.pattern,
            f"{self.bullets} bullets": self.bullets,
            "valid JSON": self.valid_json,
            "only amounts, identifiers and phone numbers from the conversation, policy or tool results": self.grounded,
        }
        description = "; ".join(constraint for constraint, is_set in constraints.items() if is_set)
        return f"every {' or '.join(self.tool)} {self.arg} has {description}"


class Rule(ConfigModel):
    """A deterministic test of a trace."""

    call: Selector | None = None
    times: Bounds | None = None
    never: Selector | None = None
    order: Order | None = None
    state: Annotated[FieldMatchers, Field(min_length=1)] | None = None
    text: TextConstraint | None = None
    any_of: Annotated[list["Rule"], Field(min_length=1)] | None = None
    all_of: Annotated[list["Rule"], Field(min_length=1)] | None = None
    not_: "Rule | None" = Field(default=None, alias="not")
    if_: Selector | None = Field(default=None, alias="if", description="The rule applies only if an event matches.")

    @model_validator(mode="after")
    def _require_single_test(self) -> Self:
        names = [name for name in (*RULE_TESTS, "python", "judge") if name in type(self).model_fields]
        if len(set_names := [name.rstrip("_") for name in names if getattr(self, name) is not None]) != 1:
            valid_names = ", ".join(name.rstrip("_") for name in names)
            raise ValueError(
                f"expected exactly one test among {valid_names}; found {' and '.join(set_names) or 'none'}"
            )
        if self.times and not self.call:
            raise ValueError("'times' requires 'call'")
        if self.if_ and set_names == ["judge"]:
            raise ValueError("'if' is not valid with 'judge'; state the condition in the 'judge' text")
        return self

    def iter_rules(self) -> Iterator["Rule"]:
        """Yield this rule and all nested rules, depth first."""
        yield self
        for rule in self.any_of or self.all_of or ([self.not_] if self.not_ else []):
            yield from rule.iter_rules()

    @property
    def selectors(self) -> list[Selector]:
        test_selectors = (self.order.first, self.order.then) if self.order else (self.call, self.never)
        return [selector for selector in (self.if_, *test_selectors) if selector]

    @cached_property
    def call_references(self) -> list[str]:
        """The PATH of each `{from: calls.…}` reference in this rule's own test, without nested rules."""
        return _list_call_references(self.model_dump(include={"call", "never", "order", "state"}))

    @cached_property
    def expected(self) -> str:
        """The human-readable description of the test. Stored labels are matched against this text."""
        return (
            f"if there is any {self.if_.description}: {self._test_description}" if self.if_ else self._test_description
        )

    @property
    def _test_description(self) -> str:
        if self.call:
            qualifier = "successful " if self.call.event == "call" else ""
            return f"{self.times or 'a'} {qualifier}{self.call.description}"
        if self.never:
            return f"no {self.never.description}"
        if self.state:
            return f"at the end, {format_field_matchers(self.state)}"
        if self.not_:
            return f"not ({self.not_.expected})"
        if rules := self.any_of or self.all_of:
            return (" or " if self.any_of else " and ").join(f"({rule.expected})" for rule in rules)
        return str(self.order or self.text)


class Check(Rule):
    id: Annotated[Text, Field(min_length=1)]
    role: Role
    group: Text | None = None
    weight: Annotated[float, Field(gt=0)] = 1
    when: FieldMatchers = Field(default={}, description="A guard, matched against the initial state.")
    judge: Annotated[Text, Field(min_length=1)] | None = None
    python: Text | None = Field(default=None, description="MODULE:FUNCTION, decorated with @replaydesk.check.")
    code: SkipJsonSchema[PythonCode | None] = None
    why: Text | None = Field(default=None, description="The policy sentence or obligation that this enforces.")
    means: Text | None = Field(default=None, description="Text that replaces the generated description in reports.")
    covers: OneOrMore[TextMutantKind] = Field(default=[], description="The text mutants that this judge check fails.")

    @model_validator(mode="after")
    def _require_judge_for_covers(self) -> Self:
        if self.covers and not (self.judge and self.role != "quality"):
            raise ValueError("'covers' requires 'judge' and a role other than 'quality'")
        return self

    @cached_property
    def expected(self) -> str:
        return self.judge or self.means or super().expected

    @property
    def _test_description(self) -> str:
        if not self.python:
            return super()._test_description
        summary = " ".join(self.code.docstring.partition("\n\n")[0].split()) if self.code else ""
        return summary.removesuffix(".") or f"{self.python} returns True"

    @cached_property
    def has_call_references(self) -> bool:
        return bool(_list_call_references(self.scoring_fields))

    @cached_property
    def guard_description(self) -> str:
        conditions = {describe_path(path): matcher for path, matcher in self.when.items()}
        return f"applies only when {format_field_matchers(conditions)}"

    @cached_property
    def scoring_fields(self) -> Json:
        """The source fields of the check that can affect a verdict."""
        descriptive_keys = ("group", "why", "means", "covers")
        return {key: value for key, value in self.dump_source().items() if key not in descriptive_keys}


class CheckFile(ConfigModel):
    checks: Annotated[list[Check], Field(min_length=1)]
