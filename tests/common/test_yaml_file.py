import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_common.yaml_file import dump_yaml, parse_yaml


def test_ambiguous_scalars_remain_strings():
    text = "{a: no, b: 007, c: 1:30, d: 38.00, e: 2026-10-01, f: 1e3, g: &x 12, h: *x, i: true}"
    expected = {"a": "no", "b": "007", "c": "1:30", "d": "38.00", "e": "2026-10-01", "f": "1e3"}
    assert parse_yaml(text, "file") == expected | {"g": 12, "h": 12, "i": True}


@pytest.mark.slow
@given(
    st.dictionaries(st.text("abc", min_size=1), st.text() | st.integers(-(10**9), 10**9) | st.booleans(), min_size=1)
)
def test_dump_and_parse_round_trip(data):
    assert parse_yaml(dump_yaml(data), "file") == data
