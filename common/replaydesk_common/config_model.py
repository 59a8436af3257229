"""The pydantic base class of user-written configuration, and type coercion for its values."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import parse_number, to_text
from replaydesk_common.text import MatcherError, compile_pattern

_NUMERIC_KEYWORDS = {"minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"}
_BOOLEAN_KEYWORDS = {"additionalProperties", "unevaluatedProperties", "uniqueItems"}


class ConfigModel(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    def dump_source(self) -> Json:
        return self.model_dump(mode="json", by_alias=True, exclude_defaults=True)


def _coerce_number_to_text(value: Any) -> Any:
    return to_text(value) if isinstance(value, int | float) else value


def validate_pattern(pattern: str) -> str:
    try:
        compile_pattern(pattern)
    except MatcherError as error:
        raise ValueError(str(error)) from None
    return pattern


Text = Annotated[str, BeforeValidator(_coerce_number_to_text)]


def coerce_to_schema(value: Any, schema: Any) -> Any:
    """Convert a user-written `value` to the JSON type in `schema`, such as "38.00" to a number or 4471 to a string."""
    if not isinstance(schema, dict):
        return value
    if isinstance(options := schema.get("anyOf"), list) and options[1:] == [{"type": "null"}]:
        return coerce_to_schema(value, options[0])
    if isinstance(value, dict):
        return {key: coerce_to_schema(item, schema.get("properties", {}).get(key)) for key, item in value.items()}
    if isinstance(value, list):
        return [coerce_to_schema(item, schema.get("items")) for item in value]
    if schema.get("type") == "string":
        return _coerce_number_to_text(value)
    if schema.get("type") in ("number", "integer") and isinstance(value, str) and parse_number(value) is not None:
        return float(value) if "." in value else int(value)
    if schema.get("type") == "boolean" and isinstance(value, str):
        return {"true": True, "false": False}.get(value.lower(), value)
    return value


def coerce_schema_keywords(schema: Any) -> Any:
    """Return a user-written JSON `schema` with its numeric, boolean and enum keywords converted to their JSON types."""
    if isinstance(schema, list):
        return [coerce_schema_keywords(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    keyword_schemas: Json = {key: {"type": "number"} for key in _NUMERIC_KEYWORDS}
    keyword_schemas |= {key: {"type": "boolean"} for key in _BOOLEAN_KEYWORDS} | {
        "enum": {"items": {"type": schema.get("type")}}
    }
    return {
        key: coerce_schema_keywords(coerce_to_schema(value, keyword_schemas.get(key))) for key, value in schema.items()
    }
