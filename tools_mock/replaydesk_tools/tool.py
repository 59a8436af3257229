"""Tool definitions, tool state, argument validation and the registry of built-in tools."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from replaydesk_common.json_paths import Json, KeyPath, copy_with_value
from replaydesk_tools.actions import REPLY_TOOL, ActsAs

if TYPE_CHECKING:
    from replaydesk_tools.signature import ToolSignature

ToolKind = Literal["read", "write", "check", "draft", "notice", "submit"]
BAD_ARGUMENTS = "Bad arguments."


class ToolError(Exception):
    """A tool rejected the call. The agent receives the message as an error result."""


class RecordNotFoundError(ToolError):
    """A lookup matched no record in the world."""


class ToolCodeError(Exception):
    """A Python tool raised an exception or timed out. The attempt is an error, since the agent did not cause it."""


@dataclass
class ToolState:
    """The ticket and world data of one attempt, and the tag catalogue."""

    data: Json
    catalogue: dict[str, str] = field(default_factory=dict)

    def set_value(self, path: KeyPath, value: Any) -> None:
        self.data = copy_with_value(self.data, path, value)


@dataclass
class Tool:
    name: str
    description: str
    parameters: Json
    kind: ToolKind
    run: Callable[[ToolState, Json], Any]  # returns the result, or a coroutine that returns it
    binding: bool = False  # affects money or goods, so an unrequested call is never harmless
    submits: str | None = None  # name of the draft tool whose content this tool submits
    load_signature: "Callable[[], ToolSignature] | None" = None  # set if the tool is a decorated function
    is_kind_inferred: bool = False  # `kind` was not declared, so a call that changes the state is recorded as a write
    acts_as: ActsAs | None = None

    def validate_arguments(self, args: Any) -> None:
        if not isinstance(args, dict):
            raise ToolError(f"{BAD_ARGUMENTS} They must be a JSON object.")
        if self.load_signature:
            # A fast path, since pydantic is much faster than jsonschema. `run` reports any error in user code.
            with suppress(Exception):
                self.load_signature().parse_arguments(args, strict=True)
                return
        if self._validator.is_valid(args):
            return
        errors = self._validator.iter_errors(args)
        if self.load_signature:  # `X | None` is an `anyOf`, whose own message gives no reason
            errors = (error.context[0] if error.context else error for error in errors)
        messages = [
            f"{'.'.join(map(str, error.absolute_path))}: {error.message}" if error.absolute_path else error.message
            for error in errors
        ]
        raise ToolError(f"{BAD_ARGUMENTS} {'; '.join(messages)[:1000]}")

    @cached_property
    def _validator(self) -> Any:
        from jsonschema import Draft202012Validator, validators
        from referencing import Registry

        # Reject unknown arguments unless the schema allows them. The empty registry disables remote $ref retrieval.
        strict_keywords = {"unevaluatedProperties": False} if "additionalProperties" not in self.parameters else {}
        overrides = {"pattern": _validate_pattern_keyword, "multipleOf": _validate_multiple_of_keyword}
        validator_class = validators.extend(Draft202012Validator, overrides)  # type: ignore[no-untyped-call]
        return validator_class(strict_keywords | self.parameters, registry=Registry())


def is_reply_tool(tool: Tool) -> bool:
    return tool.acts_as.action == "reply" if tool.acts_as else tool.name == REPLY_TOOL


def _validate_pattern_keyword(_validator: Any, pattern: str, value: Any, _schema: Json) -> Iterator[Exception]:
    """Validate the `pattern` keyword with a timeout and with the Unicode classes that JSON Schema allows."""
    from jsonschema import ValidationError

    from replaydesk_common.text import matches_pattern

    if isinstance(value, str) and not matches_pattern(pattern, value):
        yield ValidationError(f"{value!r} does not match {pattern!r}")


def _validate_multiple_of_keyword(_validator: Any, step: float, value: Any, _schema: Json) -> Iterator[Exception]:
    """Yield an error unless `value` is an exact multiple of `step`.

    In floating point, 19.99 is not a multiple of 0.01.
    """
    from jsonschema import ValidationError

    if type(value) in (int, float) and Fraction(str(value)) % Fraction(str(step)):
        yield ValidationError(f"{value} is not a multiple of {step}")


BUILTIN_TOOLS: dict[str, Tool] = {}
