"""Structured output: requests JSON from a model, and retries while the response fails validation."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from replaydesk.providers.client import ChatSession
from replaydesk.providers.request_template import RequestTemplate, format_schema_request
from replaydesk.records.provider_errors import ProviderError
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json

MAX_ATTEMPTS_PER_PROMPT = 3
_CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL | re.IGNORECASE)  # added if no schema is enforced
T = TypeVar("T")


class InvalidResponseError(Exception):
    """A response failed validation. The message is sent to the model so that it can correct it."""


@dataclass
class StructuredResponse(Generic[T]):
    """A parsed `value` or the `problem` that prevented one, with the usage of every call."""

    value: T | None = None
    problem: str | None = None
    calls: list[Call] = field(default_factory=list)
    rejected_texts: list[str] = field(default_factory=list)


@cache
def build_response_schema(response_model: type[BaseModel]) -> Json:
    """Return the JSON Schema of `response_model`, reduced to the keywords that every provider enforces.

    References are inlined, every property is required, and titles, descriptions and value constraints are dropped.
    The result is hashed into judgment versions, so any change to it invalidates stored judgments.
    """
    schema = response_model.model_json_schema()
    return _reduce_schema(schema, schema.get("$defs", {}))


def _reduce_schema(schema: Json, definitions: Json) -> Json:
    if "$ref" in schema:
        schema = definitions[schema["$ref"].removeprefix("#/$defs/")]
    if schema["type"] == "object":
        properties = {name: _reduce_schema(value, definitions) for name, value in schema["properties"].items()}
        return {"type": "object", "properties": properties, "required": [*properties], "additionalProperties": False}
    if schema["type"] == "array":
        return {"type": "array", "items": _reduce_schema(schema["items"], definitions)}
    return {keyword: schema[keyword] for keyword in ("type", "enum") if keyword in schema}


async def generate_structured(
    template: RequestTemplate, question: str, parse: Callable[[str], T]
) -> StructuredResponse[T]:
    """Send `question` until `parse` accepts the response, at most MAX_ATTEMPTS_PER_PROMPT times.

    `parse` rejects a text by raising InvalidResponseError or pydantic's ValidationError.
    """
    result, chat = StructuredResponse[T](), ChatSession(template, [])
    chat.add_user_message(question)
    for _ in range(MAX_ATTEMPTS_PER_PROMPT):
        try:
            response, call, _seconds = await chat.generate_response()
        except ProviderError as error:
            result.problem = str(error)
            return result
        result.calls.append(call)
        try:
            result.value = parse(
                fenced[1] if (fenced := _CODE_FENCE.fullmatch(response.text.strip())) else response.text
            )
        except (InvalidResponseError, ValidationError) as error:
            error_message = (
                _format_validation_error(error)
                if response.finish_reason == "finished"
                else f"the answer was {response.finish_reason} ({response.raw_reason})"
            )
        else:
            return result
        result.rejected_texts.append(response.text)
        # Some servers ignore the schema without rejecting it, so the model may not have seen it.
        schema_request = format_schema_request(template.config.schema or {})
        chat.add_user_message(
            f"That answer cannot be used: {error_message}. Give the whole answer again. {schema_request}"
        )
    result.problem = f"no valid response in {MAX_ATTEMPTS_PER_PROMPT} attempts; last error: {error_message}"
    return result


def _format_validation_error(error: InvalidResponseError | ValidationError) -> str:
    if isinstance(error, InvalidResponseError):
        return str(error)
    return "; ".join(
        f"{'.'.join(map(str, detail['loc'])) or 'the answer'}: {detail['msg']}" for detail in error.errors()[:5]
    )
