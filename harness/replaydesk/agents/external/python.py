"""An external agent implemented as a Python function, called once per turn."""

import asyncio
import inspect
import socket
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, asynccontextmanager
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any

from replaydesk.agents.external.agent import ExternalAgent, TurnSender
from replaydesk.agents.external.batcher import ToolCallBatcher
from replaydesk.agents.external.json_copy import copy_as_json
from replaydesk.agents.external.overlap import PACKAGE_NAME, OverlapDetector, OverlapHistory
from replaydesk.agents.external.python_target import open_agent_function, registered_functions
from replaydesk.agents.external.python_tools import Tools
from replaydesk.providers.classification import classify_http_error
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.provider_errors import ProviderError, Transient
from replaydesk.records.settings import Limits
from replaydesk.simulation.session import AttemptTerminated
from replaydesk_common.json_paths import Json
from replaydesk_common.user_code import format_exception_summary, in_user_code

# Matched by class name, because the agent may use any of openai, anthropic, httpx, aiohttp and urllib.
NETWORK_ERROR_NAMES = {"APIConnectionError", "TransportError", "ClientConnectionError", "URLError"}
ADAPTER_DIRECTORY = Path(__file__).parent  # its frames are omitted when locating an agent's exception


class PythonAgent(ExternalAgent):
    def __init__(self, spec: AgentSpec, limits: Limits) -> None:
        super().__init__(spec, limits)
        self._exit_stack, self._overlap_history = ExitStack(), OverlapHistory()
        registered_function = registered_functions.get().get(spec.name)
        self._function = registered_function or self._exit_stack.enter_context(open_agent_function(spec.model))

    async def close(self) -> None:
        self._exit_stack.close()

    @asynccontextmanager
    async def connect_tools(self, batcher: ToolCallBatcher) -> AsyncIterator[TurnSender]:
        yield partial(self._call_function, batcher)

    async def _call_function(self, batcher: ToolCallBatcher, turn: Json) -> Any:
        in_user_code.set(True)
        moment, loop_thread = copy_as_json(turn), threading.current_thread()

        def call() -> Any:
            overlap_detector = OverlapDetector(self._overlap_history)
            return self._function(moment, Tools(batcher, overlap_detector, loop_thread))

        try:
            response, thread_error = (
                (call(), None) if _is_async_callable(self._function) else await _run_in_thread(call)
            )
            if thread_error:
                raise thread_error
            response = await response if inspect.isawaitable(response) else response
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # includes SystemExit
            if not batcher.is_open:
                raise asyncio.CancelledError from None
            if provider_error := _find_provider_error(error):
                raise provider_error from None
            batcher.session.trace.error = cause = format_exception_summary(error, ADAPTER_DIRECTORY)
            self.log_warning_once("the agent function raised an exception", cause)
            raise AttemptTerminated("crashed") from None
        try:
            return copy_as_json(response)
        except TypeError as error:
            raise ProviderError(f"the agent's return value is not JSON-serializable: {error}") from None


def _is_async_callable(function: Callable[..., Any]) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.iscoroutinefunction(type(function).__call__)


async def _run_in_thread(call: Callable[[], Any]) -> tuple[Any, BaseException | None]:
    """Run `call` in a new daemon thread and return (result, exception).

    A thread pool would limit concurrency, and would block interpreter exit on a call that hangs.
    """
    future: Future[tuple[Any, BaseException | None]] = Future()
    future.set_running_or_notify_cancel()

    def run_call() -> None:
        try:
            future.set_result((call(), None))
        except BaseException as error:  # returned as a value: an asyncio future rejects StopIteration
            future.set_result((None, error))

    threading.Thread(target=copy_context().run, args=[run_call], name=f"{PACKAGE_NAME}-agent", daemon=True).start()
    return await asyncio.wrap_future(future)


def _find_provider_error(error: BaseException) -> ProviderError | None:
    """Return a `ProviderError` if `error` or one of its causes is a network or HTTP error, else None.

    Such an error must not be scored, even if the agent's framework wrapped it in another exception.
    """
    for cause in _iter_causes(error):
        response = getattr(cause, "response", None)
        statuses = (getattr(part, name, None) for part in (cause, response) for name in ("status_code", "status"))
        if isinstance(cause, ProviderError):
            return cause
        if status := next((status for status in statuses if isinstance(status, int) and 400 <= status < 600), None):
            return classify_http_error(status, str(cause), getattr(response, "headers", None) or {})
        class_names = {error_class.__name__ for error_class in type(cause).__mro__}
        if isinstance(cause, ConnectionError | TimeoutError | socket.gaierror) or class_names & NETWORK_ERROR_NAMES:
            return Transient(format_exception_summary(cause, ADAPTER_DIRECTORY))
    return None


def _iter_causes(error: BaseException | None, depth: int = 10) -> Iterator[BaseException]:
    if error and depth:
        yield error
        for inner in (error.__cause__ or error.__context__, *getattr(error, "exceptions", ())):
            yield from _iter_causes(inner, depth - 1)
