"""The name and configuration of an agent, a judge or a simulated customer."""

from collections.abc import Mapping
from typing import Literal

import orjson
from pydantic import Field, PositiveInt

from replaydesk.records.endpoints import MODEL_TARGET_FORMATS, PROVIDERS, parse_endpoint, validate_url
from replaydesk_common.config_model import ConfigModel
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.schema import Mode

OFFLINE_AGENTS = ("baseline", "reference", "noop")
TARGET_FORMATS = ", ".join([*MODEL_TARGET_FORMATS, "http://…", "py:module:function", *OFFLINE_AGENTS])
AgentKind = Literal["model", "offline", "http", "python"]


class AgentSpec(ConfigModel):
    """An agent's configuration. It is stored with the run, so it holds `key_env` and never the API key itself."""

    name: str = Field(description="The agent's label in results.")
    model: str = Field(description=f"One of {TARGET_FORMATS}.")
    prompt: str | None = Field(default=None, description="Replaces the instructions that come before the policy.")
    effort: str | None = None
    max_output_tokens: PositiveInt | None = None
    key_env: str | None = Field(default=None, pattern=r"^[A-Z_][A-Z0-9_]*$")
    reply_mode: Literal["tool", "text"] = "tool"
    mode: Mode = "direct"
    options: Json = Field(default={}, description="Extra fields for the request body.")

    @property
    def kind(self) -> AgentKind | None:
        return get_agent_kind(self.model)

    def validate_target(self, environment: Mapping[str, str]) -> None:
        """Raise InputError if `model` is not a valid target or `options` is not JSON-serializable."""
        try:
            orjson.dumps(self.options)
        except orjson.JSONEncodeError as error:
            raise InputError(f"{self.name}: options: {error}") from None
        if self.kind == "model":
            parse_endpoint(self.model, self.key_env, environment)
        elif self.kind == "http":
            validate_url(self.model)
        elif self.kind is None:
            raise InputError(
                f"{self.name}: model '{self.model}' is not a valid agent target. Expected one of {TARGET_FORMATS}."
            )


def get_agent_kind(target: str) -> AgentKind | None:
    if target in OFFLINE_AGENTS:
        return "offline"
    prefix, colon, _ = target.partition(":")
    kinds: dict[str, AgentKind] = {"http": "http", "https": "http", "py": "python", **dict.fromkeys(PROVIDERS, "model")}
    return kinds.get(prefix) if colon else None
