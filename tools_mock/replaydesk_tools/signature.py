"""Derives a tool's JSON Schema and argument parser from the signature of its function."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_type_hints

import orjson
from pydantic import ConfigDict, Field, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema

from replaydesk_common.json_paths import Json
from replaydesk_tools.tool import BAD_ARGUMENTS, ToolError, ToolState

_KEYWORD_ORDER = ("type", "properties", "required")


class ToolSignature:
    def __init__(self, function: Callable[..., Any]) -> None:
        """Raise TypeError if a parameter of `function` cannot be passed as a named JSON argument."""
        annotations = get_type_hints(function, include_extras=True)
        parameters = list(inspect.signature(function).parameters.values())
        self.takes_state = bool(parameters) and _is_state_type(annotations.get(parameters[0].name))
        fields: Json = {}
        for parameter in parameters[self.takes_state :]:
            name = parameter.name
            if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
                raise TypeError(f"parameter '{name}' is {parameter.kind.description}; a tool takes named arguments")
            if name not in annotations:
                raise TypeError(f"parameter '{name}' has no type annotation")
            if _is_state_type(annotations[name]):
                raise TypeError(f"parameter '{name}' has type State, so it must be the first parameter")
            default = ... if parameter.default is parameter.empty else parameter.default
            # The prefix allows parameter names that BaseModel reserves, such as `schema` and `model_config`.
            fields[f"argument_{name}"] = (Annotated[annotations[name], Field(alias=name)], default)
        self._model = create_model(function.__name__, __config__=ConfigDict(extra="forbid"), **fields)

    def build_schema(self) -> Json:
        schema = self._model.model_json_schema(schema_generator=_SchemaGenerator)
        definitions = {f"#/$defs/{name}": value for name, value in schema.get("$defs", {}).items()}
        inlined: Json = _inline_references({key: value for key, value in schema.items() if key != "$defs"}, definitions)
        return inlined | {"$defs": schema["$defs"]} if b'"$ref"' in orjson.dumps(inlined) else inlined

    def parse_arguments(self, args: Any, strict: bool = False) -> Json:
        """Return the function's keyword arguments, which share no object with `args`. Raise ToolError if invalid."""
        try:
            values = vars(self._model.model_validate_json(orjson.dumps(args), strict=strict or None))
        except ValidationError as error:
            messages = (
                f"{'.'.join(map(str, detail['loc']))}: {detail['msg'].removeprefix('Value error, ')}"
                for detail in error.errors()
            )
            raise ToolError(f"{BAD_ARGUMENTS} {'; '.join(messages)[:1000]}") from None
        return {name.removeprefix("argument_"): value for name, value in values.items()}


class _SchemaGenerator(GenerateJsonSchema):
    """Omits generated titles, which cost tokens in every request, and puts `type` first in each schema."""

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: Any) -> Json:
        return {key: value for key, value in super().model_schema(schema).items() if key != "title"}

    def generate_inner(self, schema: Any) -> Json:
        keywords = super().generate_inner(schema)
        return {key: keywords[key] for key in _KEYWORD_ORDER if key in keywords} | keywords

    def sort(self, value: Json, parent_key: str | None = None) -> Json:
        return value


def _is_state_type(annotation: Any) -> bool:
    return inspect.isclass(annotation) and ToolState in annotation.__mro__


def _inline_references(node: Any, definitions: Json) -> Any:
    """Return `node` with each `$ref` replaced by its entry in `definitions`. A recursive `$ref` is kept."""
    if isinstance(node, list):
        return [_inline_references(item, definitions) for item in node]
    if not isinstance(node, dict):
        return node
    if isinstance(reference := node.get("$ref"), str) and reference in definitions:
        merged = definitions[reference] | {key: value for key, value in node.items() if key != "$ref"}
        return _inline_references(merged, {key: value for key, value in definitions.items() if key != reference})
    return {key: _inline_references(value, definitions) for key, value in node.items()}
