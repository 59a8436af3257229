import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_common.json_paths import ABSENT, copy_with_value, lookup_path

KEYS = st.sampled_from(["a", "b", "c", "id"])
DOCUMENTS = st.recursive(
    st.none() | st.booleans() | st.integers(-99, 99) | st.text(max_size=5),
    lambda children: st.lists(children, max_size=3) | st.dictionaries(KEYS, children, max_size=3),
    max_leaves=6,
)


@pytest.mark.slow
@given(DOCUMENTS, st.lists(st.sampled_from("abc"), min_size=1, max_size=3), st.integers())
def test_copy_with_value_sets_path_without_mutating_input(data, path, value):
    before = repr(data)
    assert lookup_path(copy_with_value(data, path, {"n": value}), [*path, "n"]) == value
    assert repr(data) == before
    assert lookup_path(data, ["no such key"]) is ABSENT
