"""Report the tool calls that match no recording, with YAML and Python snippets that mock them."""

from collections.abc import Iterator

from replaydesk.analysis.unrecorded import UnrecordedCall, collect_unrecorded_tools
from replaydesk.store.run import Run
from replaydesk_common.formatting import format_count, format_name_list
from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import dump_inline_yaml
from replaydesk_scenarios.capture.recordings import build_argument_matchers


def iter_unrecorded_notes(run: Run) -> Iterator[str]:
    """Yield a message for each tool with unrecorded calls in `run`, with its most frequent call as the example."""
    for tool in collect_unrecorded_tools(run):
        example = max(tool.calls.values(), key=lambda call: call.count)
        scenarios = format_name_list(list(dict.fromkeys(call.scenario for call in tool.calls.values())), 3)
        yield (
            f"No recording for {format_count(tool.call_count, 'call')} to {tool.name} ({scenarios}), which left "
            f"{format_count(tool.unscored_count, 'attempt')} unscored. To answer one, add to {example.scenario}: "
            f"`{_format_yaml_snippet(example)}`. To answer all, write `{_format_python_signature(example)}` under "
            f"`@replaydesk.tool`, and replace its entry in bank.yaml with `python: MODULE:{tool.name}`."
        )


def serialize_unrecorded_calls(run: Run) -> list[Json]:
    return [
        {
            "tool": tool.name,
            "count": tool.call_count,
            "unscored": tool.unscored_count,
            "python": _format_python_signature(next(iter(tool.calls.values()))),
            "calls": [
                {"scenario": call.scenario, "args": call.args, "count": call.count, "yaml": _format_yaml_snippet(call)}
                for call in tool.calls.values()
            ],
        }
        for tool in collect_unrecorded_tools(run)
    ]


def _format_yaml_snippet(call: UnrecordedCall) -> str:
    answer = {"args": build_argument_matchers(call.args, call.declaration), "returns": "RESULT"}
    return dump_inline_yaml({"answers": {call.declaration["name"]: [answer]}})[1:-1]


def _format_python_signature(call: UnrecordedCall) -> str:
    parameters = [f"{name}: {'str' if value is None else type(value).__name__}" for name, value in call.args.items()]
    omitted_names = [name for name in call.declaration["parameters"]["properties"] if name not in call.args]
    parameters += [f"{name}: object = None" for name in omitted_names]
    return f"def {call.declaration['name']}({', '.join(['state: replaydesk.State', *parameters])}): ..."
