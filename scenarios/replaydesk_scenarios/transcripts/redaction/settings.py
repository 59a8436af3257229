"""The `[redaction]` table of `replaydesk.toml`."""

from typing import Annotated

import regex
from pydantic import AfterValidator, Field, StringConstraints

from replaydesk_common.config_model import ConfigModel, validate_pattern


def _validate_value_pattern(pattern: str) -> str:
    if regex.search(validate_pattern(pattern), ""):
        raise ValueError("the regular expression must not match an empty string")
    return pattern


class RedactionSettings(ConfigModel):
    patterns: dict[str, Annotated[str, AfterValidator(_validate_value_pattern)]] = Field(
        default={}, description="A regular expression for each further kind of value to replace."
    )
    allow: list[Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]] = Field(
        default=[], description="Terms and contact details that are never replaced."
    )
