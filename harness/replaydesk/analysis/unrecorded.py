"""Collect the tool calls of a run that match no recording."""

from dataclasses import dataclass, field

from replaydesk.scoring.unrecorded import list_unrecorded_calls
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text


@dataclass
class UnrecordedCall:
    scenario: str
    args: Json
    declaration: Json
    count: int = 0


@dataclass
class UnrecordedTool:
    name: str
    unscored_count: int = 0  # the number of unscored attempts with such a call
    calls: dict[tuple[str, str], UnrecordedCall] = field(default_factory=dict)  # keyed by scenario and arguments

    @property
    def call_count(self) -> int:
        return sum(call.count for call in self.calls.values())


def collect_unrecorded_tools(run: Run) -> list[UnrecordedTool]:
    """Return the unrecorded calls of `run` by tool, in descending order of call count."""
    tools: dict[str, UnrecordedTool] = {}
    for scenario in run.list_scenarios_with_failed_lookups():
        case = run.load_case(scenario)
        for attempt in run.iter_attempts(scenario=scenario) if case.bank_config.recorded_tools else ():
            events = list_unrecorded_calls(case, run.load_trace(attempt)) if attempt.not_found else []
            for _, event in events:
                declaration = {"name": event.tool, "parameters": case.bank_config.tools[event.tool].parameters}
                calls = tools.setdefault(event.tool, UnrecordedTool(event.tool)).calls
                key = scenario, to_text(event.args)
                calls.setdefault(key, UnrecordedCall(scenario, event.args, declaration)).count += 1
            for name in {event.tool for _, event in events}:
                tools[name].unscored_count += attempt.status == "unscored"
    return sorted(tools.values(), key=lambda tool: -tool.call_count)


def is_resumable(run: Run, attempt: Attempt) -> bool:
    """Return whether `run --resume` has work to do on `attempt`. It cannot score one with an unrecorded call."""
    if attempt.status != "unscored":
        return attempt.is_replay_required
    return not (attempt.not_found and list_unrecorded_calls(run.load_case(attempt.scenario), run.load_trace(attempt)))
