"""Loads and runs a team's own tools, written as decorated functions."""

import asyncio
import inspect
from collections.abc import Callable
from functools import cache, partial
from typing import Any, NamedTuple

from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.threads import CallOutcome, ThreadCall
from replaydesk_common.user_code import format_exception_summary, format_user_traceback, in_user_code
from replaydesk_common.user_functions import get_user_function
from replaydesk_tools.copy_on_write import convert_to_json
from replaydesk_tools.decorator import ToolOptions, get_tool_options
from replaydesk_tools.signature import ToolSignature
from replaydesk_tools.state import State
from replaydesk_tools.tool import ToolCodeError, ToolError, ToolState

# A plain function that returns within this time skips the event loop's wake-up, which costs more than the call.
BLOCKING_WAIT_SECONDS = 0.001


class ToolFunction(NamedTuple):
    function: Callable[..., Any]
    options: ToolOptions
    signature: ToolSignature
    parameters: Json
    is_async: bool


@cache
def load_tool_function(target: str, digest: str) -> ToolFunction:
    """Return the version of `target` that has `digest`. Raise InputError if it is not a valid tool."""
    function = get_user_function(target, digest)
    if (options := get_tool_options(function)) is None:
        raise InputError(f"{target} is not decorated with @replaydesk.tool.")
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise InputError(f"{target} is a generator; a tool must return its result.")
    try:
        signature = ToolSignature(function)
        parameters = signature.build_schema()
    except Exception as error:  # evaluating annotations runs user code
        reason = str(error).partition("\n")[0]
        raise InputError(f"{target}: cannot derive a JSON Schema from its signature: {reason}") from None
    return ToolFunction(function, options, signature, parameters, inspect.iscoroutinefunction(function))


async def call_python_tool(target: str, digest: str, state: ToolState, args: Json) -> Any:
    """Call `target` and apply its changes to `state`. Raise ToolError or ToolCodeError, leaving `state` unchanged."""
    try:
        tool = load_tool_function(target, digest)
        arguments, call_state = tool.signature.parse_arguments(args), State(state.data)
        call = partial(tool.function, *[call_state][: tool.signature.takes_state], **arguments)
        if (outcome := await _run_with_timeout(call, tool)) is None:
            raise ToolCodeError(f"the tool {target} exceeded its timeout of {tool.options.timeout:g} s")
        value, error = outcome
        if error is None:
            result = {"ok": True} if value is None else convert_to_json(value)
            state.data = call_state.compute_modified_data()
            return result
    except ToolCodeError:
        raise
    except Exception as raised_error:  # from the import, a custom validator, or a value that is not JSON
        error = raised_error
    if isinstance(error, ToolError):
        raise error
    raise ToolCodeError(f"the tool {target} raised {format_exception_summary(error)}{format_user_traceback(error)}")


async def _run_with_timeout(call: Callable[[], Any], tool: ToolFunction) -> CallOutcome | None:
    """Return the outcome of `call`, or None if it exceeds the tool's timeout."""
    if tool.is_async:
        return await _await_with_timeout(call(), tool.options.timeout)
    thread_call = ThreadCall(call)
    outcome = thread_call.wait_blocking(BLOCKING_WAIT_SECONDS) or await thread_call.wait_async(tool.options.timeout)
    if outcome and inspect.iscoroutine(outcome[0]):  # from a plain decorator around an async function
        return await _await_with_timeout(outcome[0], tool.options.timeout)
    return outcome


async def _await_with_timeout(coroutine: Any, seconds: float) -> CallOutcome | None:
    token, timeout = in_user_code.set(True), asyncio.timeout(seconds)
    try:
        async with timeout:
            outcome: CallOutcome = await coroutine, None
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        if isinstance(error, asyncio.CancelledError) and (task := asyncio.current_task()) and task.cancelling():
            raise  # the attempt is being cancelled, as opposed to a task that the tool awaited
        outcome = None, error
    finally:
        in_user_code.reset(token)
    return None if timeout.expired() else outcome
