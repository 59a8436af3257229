"""The input and the output of a compiled rule."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from replaydesk.records.trace import ToolCall, Trace
from replaydesk.records.verdict import CheckStatus
from replaydesk.scoring.call_results import index_latest_calls
from replaydesk.scoring.selection import CompiledSelector
from replaydesk_scenarios.case import Case
from replaydesk_tools.helpdesk import FIELD_BY_TOOL


@dataclass(slots=True)
class RuleResult:
    """The outcome of a rule. A compiled rule may return one instance for many traces, so it must not be modified."""

    result: CheckStatus
    observed: str
    events: Sequence[int] = ()


class RuleContext:
    """One trace, and the values derived from it that all rules share."""

    def __init__(self, case: Case, trace: Trace) -> None:
        self.case, self.trace, self.events = case, trace, trace.events
        self.scope = case.facts | trace.compute_final_state(case.state) | {"before": case.facts}
        self.undecidable_result = RuleResult(
            "undecidable", "the attempt did not finish" if trace.error else "the record cannot show it"
        )
        self.is_complete = trace.is_complete
        self.has_unobserved_tools = trace.has_unobserved_tools([])
        self.reported_calls: list[ToolCall] = []
        self.writes_by_key: dict[str, dict[int, ToolCall]] = {}  # the calls that changed each state key, by number
        for number, event in enumerate(trace.events, 1):
            if event.type == "call":
                if event.origin == "report":
                    self.reported_calls.append(event)
                for key in event.changed:
                    self.writes_by_key.setdefault(key, {})[number] = event

    def add_calls_to_scope(self) -> None:
        if "calls" not in self.scope:
            self.scope["calls"] = index_latest_calls(self.trace)

    def is_unrecorded(self, selector: CompiledSelector) -> bool:
        if selector.kinds and any(call.kind is None for call in self.reported_calls):
            return True  # a tool that the bank does not declare may be of any kind
        return (
            self.has_unobserved_tools and selector.event == "call" and self.trace.has_unobserved_tools(selector.tools)
        )

    def may_have_missing_events(self, selector: CompiledSelector) -> bool:
        return not self.is_complete or self.is_unrecorded(selector)

    def has_external_write(self, is_mocked: bool) -> bool:
        """Return whether a call that the agent executed itself may have changed a part of the world.

        A tool that the bank does not declare counts, unless `is_mocked` states that a mocked tool writes that part.
        """
        return any(
            call.kind in ("write", "submit") or (call.kind is None and not is_mocked)
            for call in self.reported_calls
            if not call.acts_as and call.tool not in FIELD_BY_TOOL
        )


CompiledRule = Callable[[RuleContext], RuleResult]
ALL_OF_PRECEDENCE: tuple[CheckStatus, ...] = ("fail", "undecidable", "pass")
ANY_OF_PRECEDENCE: tuple[CheckStatus, ...] = ("pass", "undecidable", "fail")


def combine_results(precedence: tuple[CheckStatus, ...], results: list[RuleResult]) -> RuleResult:
    """Return the first status in `precedence` that occurs in `results`, with the merged evidence for that status."""
    for status in precedence:
        if matching_results := [result for result in results if result.result == status]:
            observed = "; ".join({result.observed: None for result in matching_results})
            return RuleResult(
                status, observed, sorted({number for result in matching_results for number in result.events})
            )
    return results[0]
