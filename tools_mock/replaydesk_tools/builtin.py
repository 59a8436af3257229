"""Adapts the decorated functions of this package to `Tool`."""

import inspect
from collections.abc import Callable
from functools import cached_property
from types import ModuleType
from typing import Annotated, Any

from pydantic import AfterValidator

from replaydesk_common.json_paths import Json
from replaydesk_tools.decorator import ToolOptions, get_tool_options
from replaydesk_tools.signature import ToolSignature
from replaydesk_tools.tool import BUILTIN_TOOLS, Tool, ToolState


def _require_non_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("it must not be blank")
    return text


# A validator, because llama.cpp rejects the equivalent schema pattern.
NonBlankText = Annotated[str, AfterValidator(_require_non_blank)]


class BuiltinTool(Tool):
    """A built-in tool. Its schema is generated on first use, because most commands never read it."""

    def __init__(self, function: Callable[..., Any], options: ToolOptions) -> None:
        self.name, self.description = function.__name__, inspect.getdoc(function) or ""
        self.kind, self.binding = options.kind or "read", options.binding
        self.run, self._function = self._call_function, function
        self.load_signature = lambda: self._signature

    @cached_property
    def parameters(self) -> Json:  # type: ignore[override]
        return self._signature.build_schema()

    @cached_property
    def _signature(self) -> ToolSignature:
        return ToolSignature(self._function)

    def _call_function(self, state: ToolState, args: Json) -> Any:
        return self._function(state, **self._signature.parse_arguments(args))


def register_builtins(*modules: ModuleType) -> None:
    """Add the decorated functions of `modules` to BUILTIN_TOOLS, in definition order."""
    for module in modules:
        for name, function in vars(module).items():
            if options := get_tool_options(function):
                BUILTIN_TOOLS[name] = BuiltinTool(function, options)
