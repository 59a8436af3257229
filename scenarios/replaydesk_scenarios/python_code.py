"""Resolves the `python` entries of a bank: imports each function, and copies what readers need into the entry.

The resolved entries are stored with a run, so that reading the run imports no user code.
"""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from replaydesk_common.config_model import ConfigModel
from replaydesk_common.errors import InputError
from replaydesk_common.user_functions import get_user_function, load_user_function
from replaydesk_common.yaml_file import YamlFile
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.decorator import is_check
from replaydesk_tools.declared import DeclaredTool, PythonCode
from replaydesk_tools.python_tool import load_tool_function

M = TypeVar("M", bound=ConfigModel)


@cache
def load_check_function(target: str, digest: str) -> Callable[..., Any]:
    """Return the version of `target` that has `digest`. Raise InputError if it is not a valid check."""
    function = get_user_function(target, digest)
    if not is_check(function):
        raise InputError(f"{target} is not decorated with @replaydesk.check.")
    if sys.flags.optimize:
        raise InputError(f"{target}: python -O and PYTHONOPTIMIZE remove `assert`, so a failed check could pass.")
    if inspect.iscoroutinefunction(function):
        raise InputError(f"{target} is async; a check must be a plain function.")
    try:
        inspect.signature(function).bind("context")
    except TypeError:
        raise InputError(f"{target} must be a function of one argument, a replaydesk.CheckContext.") from None
    return function


def resolve_check(check: Check) -> Check:
    if not check.python:
        return check
    digest = load_user_function(check.python).digest
    code = PythonCode(digest=digest, docstring=inspect.getdoc(load_check_function(check.python, digest)) or "")
    return Check.model_validate(check.dump_source() | {"code": code})


def resolve_tool(tool: DeclaredTool) -> DeclaredTool:
    if not tool.python:
        return tool
    digest = load_user_function(tool.python).digest
    function, options, _, parameters, _ = load_tool_function(tool.python, digest)
    code = PythonCode(
        digest=digest,
        docstring=inspect.getdoc(function) or "",
        parameters=parameters,
        kind=options.kind,
        binding=options.binding,
        acts_as=options.acts_as,
    )
    resolved = DeclaredTool.model_validate(tool.dump_source() | {"code": code})
    try:
        resolved.build_tool()
    except ValueError as error:
        raise InputError(f"{tool.python}: {error}") from None
    return resolved


def validate_and_resolve(file: YamlFile, model: type[M]) -> M:
    """Return `file` validated as `model`, with the `python` entries of its `tools` and `checks` resolved."""
    config, messages = file.validate(model), []
    resolvers: dict[str, Callable[[Any], Any]] = {"tools": resolve_tool, "checks": resolve_check}
    for key, resolve_entry in resolvers.items():
        entries = getattr(config, key, [])
        for index, entry in enumerate(entries):
            try:
                entries[index] = resolve_entry(entry)
            except InputError as error:
                messages.append(file.format_error([key, index, "python"], f"python: {error}"))
    if messages:
        raise InputError(*messages)
    return config
