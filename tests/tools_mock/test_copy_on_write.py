import copy
import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk import State
from replaydesk_tools.copy_on_write import MAX_EAGER_ITEMS, convert_to_json

EDITS = [
    lambda world, index: world["by_id"][str(index)]["tags"].append("x"),
    lambda world, index: world["by_id"].pop(str(index)),
    lambda world, index: world["by_id"].setdefault(str(index), {"tags": []}).update(flag=True),
    lambda world, index: world["by_id"].update({f"new{index}": world["rows"][index]["id"]}),
    lambda world, index: world["rows"][-index].update(flag=1),
    lambda world, index: world["rows"][index].update(flag=True),
    lambda world, index: world["rows"].append({"id": index, "tags": []}),
    lambda world, index: world["rows"].insert(index, {"id": -1, "tags": []}),
    lambda world, index: world["rows"].pop(index),
    lambda world, index: world["rows"].sort(key=lambda row: -row["id"]),
    lambda world, index: [row["tags"].append(index) for row in world["rows"][index : index + 2]],
    lambda world, index: world.update(rows=[row for row in world["rows"] if row["id"] != index]),
    lambda world, index: world.update(size=[len(world["rows"]), len(world["by_id"]), str(index) in world["by_id"]]),
]


def build_world(size):
    return {
        "by_id": {str(index): {"tags": [], "flag": 1} for index in range(size)},
        "rows": [{"id": index, "tags": [], "flag": 1} for index in range(size)],
    }


@pytest.mark.slow
@pytest.mark.parametrize("size", [20, MAX_EAGER_ITEMS + 1])
@given(st.lists(st.tuples(st.sampled_from(EDITS), st.integers(0, 3)), max_size=6))
def test_edits_match_a_deep_copy_and_leave_the_original_unchanged(size, edits):
    original, expected = build_world(size), build_world(size)
    state = State({"world": original})
    for edit, index in edits:
        try:
            edit(expected, index)
        except KeyError:
            with pytest.raises(KeyError):
                edit(state.world, index)
        else:
            edit(state.world, index)
    actual = state.compute_modified_data()["world"]
    assert actual == expected == convert_to_json(state.world)
    assert [repr(row.get("flag")) for row in actual["rows"]] == [repr(row.get("flag")) for row in expected["rows"]]
    assert original == build_world(size)


def test_deep_copy_of_a_view_is_independent():
    state = State(data := {"world": build_world(200)})
    copy.deepcopy(state.world["rows"])[0]["flag"] = 2
    assert state.compute_modified_data() is data
    assert isinstance(state.world["rows"], list) and isinstance(state.world["by_id"], dict)
    with pytest.raises(TypeError, match="DictView is not JSON serializable"):
        json.dumps(state.world["by_id"])


@pytest.mark.slow
def test_read_copies_no_table_and_write_shares_other_records():
    data = {"world": build_world(10_000)}
    tracemalloc.start()
    state = State(data)
    assert state.world["by_id"]["7"]["flag"] == state.world["rows"][7]["flag"]
    assert state.compute_modified_data() is data
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < 10_000
    state.world["by_id"]["7"]["flag"] = 2
    world = state.compute_modified_data()["world"]
    assert world["rows"] is data["world"]["rows"] and world["by_id"]["8"] is data["world"]["by_id"]["8"]
