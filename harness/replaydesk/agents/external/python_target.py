"""Resolves a Python agent to its function."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from types import MappingProxyType
from typing import Any

from replaydesk_common.errors import InputError
from replaydesk_common.user_code import import_function, open_project_code

AgentFunction = Callable[[Any, Any], Any]

# Functions passed directly to the Python API, by agent name. They need not be importable.
registered_functions: ContextVar[Mapping[str, AgentFunction]] = ContextVar(
    "registered_functions", default=MappingProxyType({})
)


@contextmanager
def open_agent_function(target: str) -> Iterator[AgentFunction]:
    """Yield the function named by `target`, or raise InputError.

    For the duration of the block, the working directory and the project directory are on `sys.path`, and the
    function's output goes to `sys.stderr`.
    """
    with open_project_code():
        yield validate_agent_function(import_function(target), target)


def validate_agent_target(target: str) -> None:
    """Raise InputError unless `target` names an importable agent function."""
    with open_agent_function(target):
        pass


def validate_agent_function(function: AgentFunction, name: str) -> AgentFunction:
    """Return `function`, or raise InputError if it cannot be called with two positional arguments."""
    try:
        inspect.signature(function, follow_wrapped=False).bind("moment", "tools")
    except (TypeError, ValueError):
        raise InputError(f"{name} must be a function of two arguments, (moment, tools).") from None
    return function
