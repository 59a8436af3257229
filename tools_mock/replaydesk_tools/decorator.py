"""The `replaydesk.tool` decorator. It only marks a function, so a module of tools is cheap to import."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_args, overload

from replaydesk_tools.actions import ActsAs, HelpdeskAction, build_acts_as
from replaydesk_tools.tool import ToolKind

F = TypeVar("F", bound=Callable[..., Any])
DEFAULT_TIMEOUT_SECONDS = 10.0
_OPTIONS_ATTRIBUTE = "__replaydesk_tool__"


@dataclass(frozen=True)
class ToolOptions:
    kind: ToolKind | None
    binding: bool
    timeout: float
    acts_as: ActsAs | None


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(
    *,
    kind: ToolKind | None = None,
    binding: bool = False,
    timeout: float = ...,
    acts_as: HelpdeskAction | None = None,
    text_arg: str | None = None,
) -> Callable[[F], F]: ...
def tool(
    function: Any = None,
    /,
    *,
    kind: ToolKind | None = None,
    binding: bool = False,
    timeout: float = DEFAULT_TIMEOUT_SECONDS,
    acts_as: HelpdeskAction | None = None,
    text_arg: str | None = None,
) -> Any:
    """Mark a plain or async function as a tool, and return the same function.

    Its name, docstring and annotations become the tool's name, description and JSON Schema. `binding` states that a
    call affects money or goods. `timeout` is the limit for one call, in seconds. `acts_as` names the helpdesk action
    that a call performs, and `text_arg` the parameter with its text.
    """
    if kind not in (None, *get_args(ToolKind)):
        raise ValueError(f"kind must be one of {', '.join(get_args(ToolKind))}, got {kind!r}")
    if not 0 < timeout <= 86_400:
        raise ValueError(f"timeout must be above 0 and at most 86400 seconds, got {timeout!r}")

    def mark_function(function: F) -> F:
        setattr(function, _OPTIONS_ATTRIBUTE, ToolOptions(kind, binding, timeout, build_acts_as(acts_as, text_arg)))
        return function

    return mark_function if function is None else mark_function(function)


def get_tool_options(function: Any) -> ToolOptions | None:
    """Return the options that `function` was decorated with, or None if it is not a tool."""
    options = getattr(function, _OPTIONS_ATTRIBUTE, None)
    return options if isinstance(options, ToolOptions) else None
