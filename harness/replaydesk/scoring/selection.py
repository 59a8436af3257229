"""Matches trace events against selectors."""

from collections.abc import Callable
from typing import Any

from replaydesk.records.trace import CustomerMessage, Event, ToolCall
from replaydesk_common.json_paths import ABSENT, Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.checks import Selector, is_field_map
from replaydesk_tools.matchers import (
    PathReader,
    build_path_reader,
    compile_fields,
    compile_matcher,
    matches_compiled_fields,
)

SelectableEvent = ToolCall | CustomerMessage
NumberedEvent = tuple[int, SelectableEvent]  # the number is 1-based


class UnknownValueError(Exception):
    """A check references a path that the moment does not define."""


def require_known_value(path: str, value: Any) -> Any:
    """Return `value`, or raise `UnknownValueError` if it is ABSENT.

    A `path` that depends on the agent's arguments or calls is exempt: its value is absent, not unknown.
    """
    if value is ABSENT and not path.startswith(("args", "calls.")) and "{" not in path:
        raise UnknownValueError(path)
    return value


class CompiledSelector:
    def __init__(self, selector: Selector) -> None:
        self.event, self.tools, self.kinds = selector.event, selector.tool, selector.kind
        self._confirmed, self._args = selector.confirmed, list(compile_fields(selector.args))
        self._text = None if selector.text is None else compile_matcher(selector.text)
        self._result = None if selector.result is None else _compile_result_matcher(selector.result)
        self._has_conditions = bool(self._args or self._text or self._result) or self._confirmed is not None

    def filter_events(self, events: list[Event]) -> list[NumberedEvent]:
        """Return the `events` of the selector's type, tool and kind, ignoring their content.

        A call with `acts_as` is returned as its built-in equivalents, if the selector names them.
        """
        tools, kinds = self.tools, self.kinds
        if self.event == "call":
            return [
                (number, call)
                for number, event in enumerate(events, 1)
                if event.type == "call" and (not kinds or event.kind in kinds)
                if not tools or event.acts_as or event.tool in tools or event.alias in tools
                for call in (_select_actions(event, tools) if tools and event.acts_as else (event,))
            ]
        return [
            (number, event)
            for number, event in enumerate(events, 1)
            if event.type == "customer"
            and (self.event == "customer" or (event.confirms and (not tools or event.confirms in tools)))
        ]

    def select_events(self, events: list[Event], scope: Json) -> list[NumberedEvent]:
        candidates = self.filter_events(events)
        return [pair for pair in candidates if self.matches_event(pair[1], scope)] if candidates else candidates

    def matches_event(self, event: SelectableEvent, scope: Json) -> bool:
        """Return whether the content of `event`, which `filter_events` returned, satisfies the selector."""
        if not self._has_conditions:
            return True
        args = get_event_arguments(event)

        def read_path(path: str) -> Any:
            return require_known_value(path, build_path_reader(scope, args)(path))

        if not matches_compiled_fields(self._args, args, read_path, args):
            return False
        if isinstance(event, CustomerMessage):
            return self._text is None or self._text(event.text, read_path)
        if self._confirmed is not None and bool(event.confirmed) != self._confirmed:
            return False
        return self._result is None or self._result(event, read_path)


def _compile_result_matcher(matcher: Any) -> Callable[[ToolCall, PathReader], bool]:
    if is_field_map(matcher):
        fields = list(compile_fields(matcher))
        return lambda call, read_path: matches_compiled_fields(fields, call.result, read_path, call.args)
    predicate, searches_text = compile_matcher(matcher), "equals" not in to_text(matcher)
    return lambda call, read_path: predicate(
        to_text(call.result) if searches_text and isinstance(call.result, dict) else call.result, read_path
    )


def _select_actions(call: ToolCall, tools: list[str]) -> list[ToolCall]:
    actions = [action for action in call.list_actions() if action.tool in tools]
    return actions or ([call] if call.tool in tools or call.alias in tools else [])


def get_event_arguments(event: SelectableEvent) -> Any:
    return event.args if isinstance(event, ToolCall) else event.content


def is_successful(event: SelectableEvent) -> bool:
    return isinstance(event, CustomerMessage) or event.ok


def has_unknown_outcome(event: SelectableEvent) -> bool:
    """Return whether `event` is a reported or imported call without a result, which may have succeeded."""
    return isinstance(event, ToolCall) and not event.ok and event.result is None
