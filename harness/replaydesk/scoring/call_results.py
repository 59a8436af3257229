"""Resolves `{from: calls.TOOL.result.PATH}` references."""

from replaydesk.records.trace import Trace
from replaydesk_common.json_paths import ABSENT, Json, lookup_path, split_path
from replaydesk_common.text import MatcherError


def index_latest_calls(trace: Trace) -> Json:
    """Return the result and the arguments of each tool's latest successful call in `trace`, by name and alias."""
    return {
        name: {"result": call.result, "args": call.args}
        for call in (*trace.actions, *trace.tool_calls)
        if call.ok
        for name in (call.tool, call.alias)
        if name
    }


def find_uncalled_tools(paths: list[str], scope: Json) -> list[str]:
    """Return the tools that `paths` refer to and that have no successful call in `scope`.

    Raise MatcherError if a tool was called and its path is missing, since a misspelt path would disable the rule.
    """
    uncalled_tools = []
    for path in paths:
        keys = split_path(path)
        if keys[1] not in scope["calls"]:
            uncalled_tools.append(keys[1])
        elif not {"{", "*"} & set(path) and lookup_path(scope, keys) is ABSENT:
            raise MatcherError(f"the latest successful {keys[1]} call has no {'.'.join(keys[2:])}")
    return uncalled_tools
