"""Converts the values that an external agent passes or returns to JSON types."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

import orjson
from pydantic import BaseModel


def copy_as_json(value: Any) -> Any:
    """Return a deep copy of `value` by JSON round trip. Raise TypeError if it is not serializable."""
    return orjson.loads(
        orjson.dumps(value, _convert_to_json_type, orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY)
    )


def normalize_arguments(args: Any) -> Any:
    """Return `args` as JSON, or an error string if not serializable, so that the call is recorded and rejected."""
    try:
        return copy_as_json({} if args is None else args)
    except TypeError as error:
        return f"(arguments that are not JSON: {error})"


def _convert_to_json_type(value: Any) -> Any:
    if isinstance(value, BaseModel):
        return value.model_dump(by_alias=True)
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, set | frozenset | tuple):
        return list(value)
    if isinstance(value, Decimal | float):
        return float(value)
    raise TypeError
