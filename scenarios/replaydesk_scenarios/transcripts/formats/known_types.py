"""The rule for typed parts, items and events: a reader lists every type that it handles or ignores.

A value of any other type could be an action or a message, so its record is skipped and reported.
"""

from collections.abc import Container


class UnknownTypeError(ValueError):
    """A part, item or event has a type that its reader does not list. `kind` is a noun such as "audit event"."""

    def __init__(self, kind: str, type_name: object) -> None:
        problem = f"unknown {kind} type {str(type_name)[:60]!r}" if type_name else f"{kind} without a type"
        super().__init__(f"{problem}, which could be an action or a message.")


def require_known_type(kind: str, type_name: str, *known_types: Container[str]) -> str:
    """Return `type_name`. Raise UnknownTypeError if it is in none of `known_types`."""
    if not any(type_name in types for types in known_types):
        raise UnknownTypeError(kind, type_name)
    return type_name
