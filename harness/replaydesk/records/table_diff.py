"""The difference between two versions of a table of the world, which share their unmodified records."""

from typing import Any

from replaydesk_common.json_paths import ABSENT, Json

MIN_RECORD_COUNT = 100


def diff_table(old: Any, new: Any) -> Json | None:
    """Return the replaced and added records by key or index. Return None if `old` is small or has lost a record."""
    if type(old) is not type(new) or type(old) not in (dict, list) or not MIN_RECORD_COUNT <= len(old) <= len(new):
        return None
    if isinstance(old, list):
        return {str(index): record for index, record in enumerate(new) if index >= len(old) or record is not old[index]}
    if not old.keys() <= new.keys():
        return None
    return {key: record for key, record in new.items() if record is not old.get(key, ABSENT)}


def apply_table_diff(old: Any, records: Json) -> Any:
    """Return a copy of the table `old` with `records`, the result of `diff_table`."""
    if isinstance(old, dict):
        return old | records
    table = list(old)
    for key, record in records.items():
        table[int(key) : int(key) + 1] = [record]  # appends if the index is past the end
    return table
