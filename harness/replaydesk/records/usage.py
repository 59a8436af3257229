"""Identifies the model or agent that a paid request was sent to."""

from typing import Literal, NamedTuple

Role = Literal["agent", "customer", "judge"]


class UsageOwner(NamedTuple):
    role: Role
    name: str  # `AgentSpec.name`
