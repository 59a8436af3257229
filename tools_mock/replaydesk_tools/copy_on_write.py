"""Mutable copies of shared JSON data, made lazily so that a tool pays only for the records that it reads.

The world, its tables and any large container get a view, which copies an item on first access. A record is copied to a
plain dict.
"""

from collections.abc import Callable, Iterator, MutableMapping, MutableSequence
from typing import Any

import orjson

from replaydesk_common.json_paths import ABSENT, Json

MAX_EAGER_ITEMS = 100
_CONTAINER_TYPES = (dict, list)


def copy_lazily(value: Any) -> Any:
    """Return a mutable equivalent of `value`. No modification of it reaches `value`."""
    if type(value) is dict:
        if len(value) > MAX_EAGER_ITEMS:
            return DictView(value)
        return {key: copy_lazily(item) if type(item) in _CONTAINER_TYPES else item for key, item in value.items()}
    if type(value) is list:
        return ListView(value) if len(value) > MAX_EAGER_ITEMS else [copy_lazily(item) for item in value]
    return value


def copy_table(value: Any) -> Any:
    """Return a view if `value` is a non-empty container of records, else `copy_lazily(value)`."""
    if type(value) in _CONTAINER_TYPES and 0 < len(value) <= MAX_EAGER_ITEMS:
        is_mapping = type(value) is dict
        if set(map(type, value.values() if is_mapping else value)) == {dict}:
            return DictView(value) if is_mapping else ListView(value)
    return copy_lazily(value)


def merge_changes(value: Any, original: Any) -> Any:
    """Return `value` as plain JSON that shares its unmodified parts with `original`, or `original` if all are."""
    if value is original:
        return original
    if type(value) in (DictView, ListView):
        return value.merge_into_base()
    if type(value) is type(original) is dict and value.keys() == original.keys():
        changes = _collect_changes(value, original)
        return original | changes if changes else original
    if type(value) is type(original) is list and len(value) == len(original):
        items = list(map(merge_changes, value, original))
        return items if any(new is not old for new, old in zip(items, original, strict=True)) else original
    value = convert_to_json(value)
    return original if type(value) is type(original) and value == original else value


def convert_to_json(value: Any) -> Any:
    """Return a deep copy of `value` in JSON types. Raise TypeError if it has no JSON form."""
    options = orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY
    return orjson.loads(orjson.dumps(value, _convert_unknown_type, options))


def _convert_unknown_type(value: Any) -> Any:
    from pydantic_core import to_jsonable_python

    if type(value) in (DictView, ListView):
        return value.merge_into_base()
    return to_jsonable_python(value, fallback=_convert_collection)


def _convert_collection(value: Any) -> Any:
    return dict(value) if hasattr(value, "keys") else list(value)


def _collect_changes(items: dict[Any, Any], original: Json) -> Json:
    changes = {}
    for key, item in items.items():
        old = original.get(key, ABSENT)
        if item is not old and (new := merge_changes(item, old)) is not old:
            changes[str(key)] = new
    return changes


class DictView(MutableMapping[str, Any]):
    __class__: Any = type("DictView", (dict,), {})  # so that a tool's `isinstance(table, dict)` is true

    def __init__(self, base: Json, copy_item: Callable[[Any], Any] = copy_lazily) -> None:
        self._base, self._copy_item = base, copy_item
        self._copies: Json = {}  # the items that were read or assigned

    def __getitem__(self, key: str) -> Any:
        if key not in self._copies:
            self._copies[key] = self._copy_item(self._base[key])
        return self._copies[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self._copies[key] = value

    def __delitem__(self, key: str) -> None:
        if key not in self:
            raise KeyError(key)
        self._copies.pop(key, None)
        if key in self._base:
            self._base = self._base.copy()
            del self._base[key]

    def __contains__(self, key: object) -> bool:
        return key in self._base or key in self._copies

    def __iter__(self) -> Iterator[str]:
        return iter([*self._base, *self._list_added_keys()])

    def __len__(self) -> int:
        return len(self._base) + len(self._list_added_keys())

    def __or__(self, other: Json) -> Json:
        return {**self, **other}

    def __ror__(self, other: Json) -> Json:
        return {**other, **self}

    def __repr__(self) -> str:
        return repr(self.merge_into_base())

    def __deepcopy__(self, memo: Any) -> Any:
        return convert_to_json(self)

    def copy(self) -> Json:
        return dict(self)

    __copy__ = copy

    def merge_into_base(self) -> Json:
        changes = _collect_changes(self._copies, self._base)
        return self._base | changes if changes else self._base

    def _list_added_keys(self) -> list[str]:
        return [key for key in self._copies if key not in self._base]


class ListView(MutableSequence[Any]):
    __class__: Any = type("ListView", (list,), {})

    def __init__(self, base: list[Any]) -> None:
        self._base, self._length = base, len(base)
        self._copies: dict[int, Any] = {}  # the items that were read, assigned or appended, by index

    def __getitem__(self, index: Any) -> Any:
        position: Any = range(self._length)[index]
        if isinstance(position, range):
            return [self[item_index] for item_index in position]
        if position not in self._copies:
            self._copies[position] = copy_lazily(self._base[position])
        return self._copies[position]

    def __setitem__(self, index: Any, value: Any) -> None:
        if isinstance(index, slice):
            items = list(self)
            items[index] = value
            self._replace_items(items)
        else:
            self._copies[range(self._length)[index]] = value

    def __delitem__(self, index: int | slice) -> None:
        items = list(self)
        del items[index]
        self._replace_items(items)

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return self.merge_into_base() == other

    def __add__(self, other: list[Any]) -> list[Any]:
        return [*self, *other]

    def __radd__(self, other: list[Any]) -> list[Any]:
        return [*other, *self]

    def __repr__(self) -> str:
        return repr(self.merge_into_base())

    def append(self, value: Any) -> None:
        self._copies[self._length] = value
        self._length += 1

    def insert(self, index: int, value: Any) -> None:
        self[index:index] = [value]

    def clear(self) -> None:
        self._replace_items([])

    def sort(self, **options: Any) -> None:
        self._replace_items(sorted(self, **options))

    def __deepcopy__(self, memo: Any) -> Any:
        return convert_to_json(self)

    def copy(self) -> list[Any]:
        return list(self)

    __copy__ = copy

    def merge_into_base(self) -> list[Any]:
        changes = {}
        for index, item in self._copies.items():
            old = self._base[index] if index < len(self._base) else ABSENT
            if (new := merge_changes(item, old)) is not old:
                changes[index] = new
        if not changes:
            return self._base
        items = self._base + [None] * (self._length - len(self._base))
        for index, item in changes.items():
            items[index] = item
        return items

    def _replace_items(self, items: list[Any]) -> None:
        self._base, self._length, self._copies = [], len(items), dict(enumerate(items))
