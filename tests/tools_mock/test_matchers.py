import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_common.text import MatcherError
from replaydesk_tools.matchers import build_path_reader, compile_matcher, describe_matcher

READ_PATH = build_path_reader({"world": {"orders": [{"id": "A", "total": "38.00"}]}}, {"order_id": "A"})
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-99, 99) | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("matcher", "value", "expected"),
    [
        ("open", "open", True),
        (38, "38.00", True),
        (7, "007", False),
        (True, 1, False),
        ("20.00", "20", True),
        ("no", False, True),
        ("yes", "Yes please", False),
        ({"not": ["closed", "pending"]}, "closed", False),
        ("vip", ["new", "vip"], True),
        (["a", "b"], ["b", "a"], True),
        (["a", "b"], ["a", "a"], False),
        ({"equals": ["a", "b"]}, ["b", "a"], False),
        ({"present": "yes"}, "x", True),
        ({"contains": "TT-100"}, "tt\u2011100", True),
        ({"contains": "staff only"}, "staff\u202f\nonly", True),
        ({"regex": "don't"}, "I don’t", True),
        ({"contains": "f-20417"}, "Order F-20417", True),
        ({"contains": "f-20"}, "Order F-20417", False),
        ({"contains": ["a", "z"]}, "a b", False),
        ({"contains": "can"}, ["cancel"], False),
        ({"contains": 4471}, "ending 4471", True),
        ({"contains": "null"}, None, False),
        ({"contains_any": ["a", "z"]}, "a b", True),
        ({"one_of": ["low", "high"]}, "high", True),
        ({"regex": r"^\d+$"}, "12a", False),
        ({"not": {"contains": "x"}}, "y", True),
        ({"min": 1, "max": 2}, 2, True),
        ({"below": 2}, 2, False),
        ({"max": 5}, "many", False),
        ({"present": True}, "", False),
        ({"max": {"from": "world.orders.{order_id}.total"}}, 38.01, False),
        ({"max": {"from": "world.orders.{order_id}.total"}}, 38, True),
    ],
)
def test_matcher_result(matcher, value, expected):
    assert compile_matcher(matcher)(value, READ_PATH) is expected


@given(JSON_VALUES, JSON_VALUES)
@pytest.mark.slow
def test_not_operator_negates_matcher(operand, value):
    for matcher in ({"equals": operand}, {"contains": operand}, {"one_of": operand}):
        assert compile_matcher({"not": matcher})(value, READ_PATH) != compile_matcher(matcher)(value, READ_PATH)


@pytest.mark.slow
def test_regex_timeout_raises_matcher_error():
    with pytest.raises(MatcherError):
        compile_matcher({"regex": r"^(a|aa|a{1,3})+\1$"})("a" * 200 + "!", READ_PATH)


def test_describe_matcher_returns_english_predicate():
    assert describe_matcher({"not": "closed"}) == 'is not "closed"'
    assert describe_matcher({"present": True, "max": 3}) == "is set and is at most 3"
