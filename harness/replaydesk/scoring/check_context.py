"""The argument of a Python check. Users import this module with their checks, so it imports little."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from replaydesk_common.json_paths import lookup_path
from replaydesk_tools.actions import REPLY_TOOL
from replaydesk_tools.copy_on_write import convert_to_json
from replaydesk_tools.state import State

if TYPE_CHECKING:
    from replaydesk.records.trace import Trace
    from replaydesk_scenarios.case import Case
    from replaydesk_scenarios.schema import Scenario


class UnobservedError(BaseException):
    """A check read what the trace does not fully record. A check's `except Exception` must not catch it."""


@dataclass(frozen=True)
class CheckedCall:
    tool: str
    args: Any  # as the agent sent them, so not always a dict if `ok` is false
    result: Any
    ok: bool


class CheckContext:
    """One attempt, as seen by one check. Each attribute is a copy, so modifying it affects nothing else."""

    def __init__(self, case: "Case", trace: "Trace", has_external_write: bool = False) -> None:
        self._case, self._trace, self._has_external_write = case, trace, has_external_write

    @cached_property
    def calls(self) -> list[CheckedCall]:
        """Every tool call in order, including those that failed."""
        if self._trace.has_unobserved_tools([]):
            raise UnobservedError
        return [
            CheckedCall(call.tool, convert_to_json(call.args), convert_to_json(call.result), call.ok)
            for call in self._trace.tool_calls
        ]

    @cached_property
    def replies(self) -> list[str]:
        """The text of each message that reached the customer, in order."""
        calls = (call for call in self._trace.actions if call.tool == REPLY_TOOL and call.ok)
        texts = [lookup_path(call.args, ["text"]) for call in calls]
        if self._trace.has_unobserved_tools([REPLY_TOOL]) or not all(isinstance(text, str) for text in texts):
            raise UnobservedError
        return texts

    @cached_property
    def scenario(self) -> "Scenario":
        return self._case.scenario.model_copy(deep=True)

    @cached_property
    def before(self) -> State:
        return State(self._case.state)

    @cached_property
    def after(self) -> State:
        if self._has_external_write or self._trace.has_unobserved_tools([]):
            raise UnobservedError
        return State(self._trace.compute_final_state(self._case.state))
