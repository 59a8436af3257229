"""Tools declared as data in a bank's configuration."""

import re
from dataclasses import astuple
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, field_validator, model_validator
from pydantic.json_schema import SkipJsonSchema

from replaydesk_common.config_model import ConfigModel, Text, coerce_schema_keywords
from replaydesk_common.json_paths import ABSENT, Json, lookup_path, split_path
from replaydesk_tools.actions import ActsAs, HelpdeskAction, build_acts_as
from replaydesk_tools.matchers import (
    FieldMatchers,
    build_path_reader,
    is_reference,
    iter_references,
    matches_fields,
    resolve_references,
)
from replaydesk_tools.tool import RecordNotFoundError, Tool, ToolError, ToolKind, ToolState


def _validate_tool_name(name: str) -> str:
    if not (name.isascii() and name.replace("-", "_").isidentifier() and name[0] != "-" and len(name) <= 64):
        raise ValueError(
            f"tool name {name!r} must be at most 64 ASCII letters, digits, _ or -, and start with a letter or _"
        )
    return name


ToolName = Annotated[Text, AfterValidator(_validate_tool_name)]


class PythonCode(ConfigModel):
    """What loading a bank copies from a decorated function. A run stores it, so that readers import no user code."""

    digest: str
    docstring: str = ""
    parameters: Json = {}
    kind: ToolKind | None = None
    binding: bool = False
    acts_as: ActsAs | None = None


class ToolResponse(ConfigModel):
    """The response to a tool call: either `error`, or `effects` on the state and a `returns` value."""

    returns: Any = None
    error: Text | None = None
    effects: Json = Field(default={}, description="PATH: VALUE to set, or PATH: {append: VALUE}.")

    def apply_to_state(self, state: ToolState, args: Json) -> Any:
        if self.error is not None:
            raise ToolError(self.error)
        for path, effect in self.effects.items():
            parts, value = split_path(path, args), resolve_references(effect, build_path_reader(state.data, args))
            if isinstance(effect, dict) and effect.keys() == {"append"}:
                current_value = lookup_path(state.data, parts)
                value = [*(current_value if isinstance(current_value, list) else []), value["append"]]
            state.set_value(parts, value)
        if self._is_constant:
            return {"ok": True} if self.returns is None else self.returns
        read_path = build_path_reader(state.data, args)
        if is_reference(self.returns) and read_path(self.returns["from"]) is ABSENT:
            raise RecordNotFoundError("Nothing was found for these arguments.")
        return resolve_references(self.returns, read_path)

    @cached_property
    def _is_constant(self) -> bool:
        return not any(iter_references(self.returns))


class ConditionalResponse(ToolResponse):
    """A response that applies only if `args` matches the call's arguments and `when` matches the state."""

    args: FieldMatchers = {}
    when: FieldMatchers = {}

    def matches_call(self, state: ToolState, args: Json) -> bool:
        read_path = build_path_reader(state.data, args)
        return matches_fields(self.args, args, read_path) and matches_fields(self.when, state.data, read_path, args)


class DeclaredTool(ToolResponse):
    """A tool whose response is the first matching entry of `answers`, or else its `python` or response fields."""

    name: ToolName = Field(
        default="", description="Required unless `python` is set, whose function name is the default."
    )
    python: Text | None = Field(default=None, description="MODULE:FUNCTION, decorated with @replaydesk.tool.")
    code: SkipJsonSchema[PythonCode | None] = None
    description: Text = ""
    parameters: Json = {"type": "object", "properties": {}}
    kind: ToolKind | None = Field(default=None, description="Default: write if it has effects or acts_as, else read.")
    submits: Text | None = Field(default=None, description="The draft tool whose confirmed content this submits.")
    acts_as: HelpdeskAction | None = Field(default=None, description="The helpdesk action that a call performs.")
    text_arg: Text | None = Field(default=None, description="With acts_as, the parameter that holds the text.")
    answers: list[ConditionalResponse] = []

    @model_validator(mode="before")
    @classmethod
    def _apply_function_name(cls, fields: Any) -> Any:
        if not isinstance(fields, dict) or "name" in fields:
            return fields
        if not isinstance(target := fields.get("python"), str):
            raise ValueError("required key 'name' is missing; a tool needs 'name' or 'python: module:function'")
        return {"name": re.split("[:.]", target)[-1]} | fields

    @field_validator("parameters")
    @classmethod
    def _normalize_parameters(cls, schema: Json) -> Json:
        return {"type": "object", "properties": {}} | dict(coerce_schema_keywords(schema))

    @model_validator(mode="after")
    def _validate_fields(self) -> Self:
        if self.python and (keys := self.model_fields_set & {"parameters", *ToolResponse.model_fields}):
            raise ValueError(f"'{min(keys)}' is not valid with 'python'; the function defines it")
        if not self.python:  # the loader validates a Python tool, once its parameters are known
            build_acts_as(self.acts_as, self.text_arg, self.parameters if self.parameters["properties"] else None)
        return self

    @property
    def responses(self) -> list[ToolResponse]:
        return [*self.answers, self]

    def build_tool(self) -> Tool:
        """Return the tool. For a Python tool, raise ValueError if `acts_as` or `text_arg` does not fit its function."""
        if self.python and self.code:
            return self._build_python_tool(self.python, self.code)
        acts_as = build_acts_as(self.acts_as, self.text_arg)
        has_effects = acts_as or any(response.effects for response in self.responses)
        kind = self.kind or ("submit" if self.submits else "write" if has_effects else "read")
        return Tool(
            self.name,
            self.description,
            self.parameters,
            kind,
            self._execute_call,
            kind == "submit",
            self.submits,
            acts_as=acts_as,
        )

    def _build_python_tool(self, target: str, code: PythonCode) -> Tool:
        from replaydesk_tools.python_tool import load_tool_function  # imports asyncio, which most readers do not need

        action, text_arg = astuple(code.acts_as) if code.acts_as else (None, None)
        acts_as = build_acts_as(self.acts_as or action, self.text_arg or text_arg, code.parameters)
        kind = self.kind or code.kind or ("submit" if self.submits else "write" if acts_as or code.binding else None)
        return Tool(
            self.name,
            self.description or code.docstring,
            code.parameters,
            kind or "read",
            self._execute_call,
            code.binding or kind == "submit",
            self.submits,
            acts_as=acts_as,
            load_signature=lambda: load_tool_function(target, code.digest).signature,
            is_kind_inferred=kind is None,
        )

    def _execute_call(self, state: ToolState, args: Json) -> Any:
        for response in self.answers:
            if response.matches_call(state, args):
                return response.apply_to_state(state, args)
        if self.python and self.code:
            from replaydesk_tools.python_tool import call_python_tool

            return call_python_tool(self.python, self.code.digest, state, args)
        if self.answers and self.returns is None and self.error is None and not self.effects:
            raise RecordNotFoundError("Nothing was found for these arguments.")
        return self.apply_to_state(state, args)
