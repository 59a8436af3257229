"""Resolution of the `agents` argument, which may mix names, targets and Python functions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from replaydesk.agents.external.python_target import AgentFunction, validate_agent_function
from replaydesk.operations.project import Project
from replaydesk.records.agent_spec import AgentSpec
from replaydesk_common.errors import InputError
from replaydesk_common.validation import validate_options

Agents = str | AgentFunction | Sequence[str | AgentFunction] | Mapping[str, str | AgentFunction]


class ResolvedAgents(NamedTuple):
    specs: list[AgentSpec]
    functions: dict[str, AgentFunction]  # by agent name; these need not be importable


def resolve_agents(project: Project, agents: Agents, **overrides: str | None) -> ResolvedAgents:
    """Return a spec for each of `agents`, with the fields in `overrides` applied to all."""
    if isinstance(agents, Mapping):
        named_agents = list(agents.items())
    else:
        items = [agents] if isinstance(agents, str) or callable(agents) else agents
        named_agents = [("" if isinstance(item, str) else _get_name(item, "__name__"), item) for item in items]
    targets = [agent for _, agent in named_agents if isinstance(agent, str)]
    target_specs = iter(project.resolve_agents(targets, **overrides))
    specs, functions = [], {}
    for name, agent in named_agents:
        if isinstance(agent, str):
            spec = next(target_specs)
            specs.append(spec.model_copy(update={"name": name or spec.name}))
        else:
            functions[name] = validate_agent_function(agent, name)
            target = f"py:{getattr(agent, '__module__', None)}:{_get_name(agent, '__qualname__')}"
            specs.append(validate_options(AgentSpec, {"name": name, "model": target} | overrides))
    if len({spec.name for spec in specs}) < len(specs):
        raise InputError('Two agents have the same name. Pass `agents` as a mapping, such as {"old": …, "new": …}.')
    return ResolvedAgents(specs, functions)


def _get_name(function: AgentFunction, attribute: str) -> str:
    return getattr(function, attribute, type(function).__name__)
