"""The `replaydesk.check` decorator. It only marks a function, so a module of checks is cheap to import."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
_MARKER_ATTRIBUTE = "__replaydesk_check__"


def check(function: F) -> F:
    """Mark `function`, which takes one `CheckContext`, as a check, and return it.

    It returns True, False, or None if it does not apply. A failed `assert` is a failure, with its message as evidence.
    """
    setattr(function, _MARKER_ATTRIBUTE, True)
    return function


def is_check(function: Any) -> bool:
    return getattr(function, _MARKER_ATTRIBUTE, None) is True
