"""The exception for invalid input, and helpers for building its messages."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Invalid input. Each message in `problems` gives the location of one error and, if known, its fix."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class ErrorCollector:
    """A context manager that collects the `InputError` of each `with` block, to raise them together."""

    def __init__(self) -> None:
        self.messages: list[str] = []

    def __enter__(self) -> None:
        pass

    def __exit__(self, error_type: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, InputError):
            self.messages += error.problems
        return isinstance(error, InputError)

    def raise_if_errors(self) -> None:
        if self.messages:
            raise InputError(*dict.fromkeys(self.messages))


def format_suggestion(name: str, known_names: Iterable[str]) -> str:
    """Return a message that suggests the closest of `known_names` to `name`, or lists them if none is close."""
    names = sorted(known_names)
    if close_matches := get_close_matches(name.lower(), names, n=1):
        return f"Did you mean '{close_matches[0]}'?"
    return f"Known: {', '.join(names[:25]) or 'none'}{', …' if len(names) > 25 else ''}."
