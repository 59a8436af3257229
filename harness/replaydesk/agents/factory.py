"""Builds the `Agent` for an `AgentSpec`."""

from replaydesk.agents.agent import Agent
from replaydesk.agents.baseline import BaselineAgent
from replaydesk.agents.model import ModelAgent
from replaydesk.agents.scripted import ScriptedAgent
from replaydesk.providers.client import ModelClient
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Settings


def build_agent(spec: AgentSpec, settings: Settings) -> Agent:
    """Return the agent for `spec`, which the caller must close. External adapters are imported on demand."""
    if spec.kind == "model":
        return ModelAgent(ModelClient(spec, settings.limits))
    if spec.kind == "http":
        from replaydesk.agents.external.http import HttpAgent

        return HttpAgent(spec, settings)
    if spec.kind == "python":
        from replaydesk.agents.external.python import PythonAgent

        return PythonAgent(spec, settings.limits)
    return {"baseline": BaselineAgent(), "reference": ScriptedAgent(), "noop": ScriptedAgent([])}[spec.model]
