"""Dotted paths into JSON data, such as `world.orders.F-1.status`.

A list item is addressed by its `id`, or by its index if it has none. `{name}` is replaced by the argument `name`, and
`*` matches every item.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Final

Json = dict[str, Any]
KeyPath = Sequence[str]

ABSENT: Final[Any] = object()


def split_path(path: str, args: Any = None) -> list[str]:
    parts = path.split(".")
    if "{" in path and isinstance(args, dict):
        return [str(args.get(part[1:-1], part)) if part.startswith("{") else part for part in parts]
    return parts


def lookup_path(data: Any, path: KeyPath) -> Any:
    """Return the value at `path` in `data`, or ABSENT."""
    for part in path:
        if isinstance(data, dict):
            data = data.get(part, ABSENT)
        elif isinstance(data, list) and (index := _find_item_index(data, part)) is not None:
            data = data[index]
        else:
            return ABSENT
    return data


def expand_wildcards(data: Any, path: KeyPath) -> Iterator[list[str]]:
    """Yield each concrete path that matches the wildcards in `path`, skipping items that lack the rest of it."""
    if "*" not in path:
        yield list(path)
        return
    wildcard_index = path.index("*")
    for name in _list_item_keys(lookup_path(data, path[:wildcard_index])):
        for concrete_path in expand_wildcards(data, [*path[:wildcard_index], name, *path[wildcard_index + 1 :]]):
            if lookup_path(data, concrete_path) is not ABSENT:
                yield concrete_path


def copy_with_value(data: Any, path: KeyPath, value: Any) -> Any:
    """Return a copy of `data` with `value` at `path`. `data` is not mutated, so callers can share it."""
    if not path:
        return value
    head, rest = path[0], path[1:]
    if not isinstance(data, list):
        fields = data if isinstance(data, dict) else {}
        return fields | {head: copy_with_value(fields.get(head), rest, value)}
    index = _find_item_index(data, head)
    if index is None:
        item = copy_with_value({}, rest, value)
        return [*data, {"id": head} | item if isinstance(item, dict) else item]
    return [*data[:index], copy_with_value(data[index], rest, value), *data[index + 1 :]]


def _list_item_keys(items: Any) -> list[str]:
    if isinstance(items, list):
        return [str(item.get("id", index) if isinstance(item, dict) else index) for index, item in enumerate(items)]
    return list(items) if isinstance(items, dict) else []


def _find_item_index(items: list[Any], name: str) -> int | None:
    names = _list_item_keys(items)
    return names.index(name) if name in names else None
