import pytest

from replaydesk_common.text import contains_phrase, contains_substring


@pytest.mark.parametrize("contains", [contains_substring, contains_phrase])
@pytest.mark.parametrize(
    ("text", "substring", "expected"),
    [
        ("$142.00", "42.00", False),
        ("$42.00.", "42.00", True),
        ("$142.00, then $42.00", "42.00", True),
        ("$42.001", "42.00", False),
        ("$1,500", "500", False),
        ("$1,500", "$1", False),
        ("$42.50", "42", False),
        ("$42.05", "42", False),
        ("0.42", "42", False),
        ("42,50 €", "42", False),
        ("42,000", "42", False),
        ("$420", "42", False),
        ("$42.00", "42", True),
        ("42,00 €", "42", True),
        ("$42.50", "42.5", True),
        ("order A10012", "A1001", False),
        ("orders 1001,1002", "1001", True),
        ("orders 1001,1002", "1002", True),
        ("15 days", "5 days", False),
        ("in 3-5 Days", "5 days", True),
        ("１４２", "42", False),
        ("返金は42円です", "42", True),
    ],
)
def test_match_does_not_split_a_number(contains, text, substring, expected):
    assert contains(text, substring) is expected


def test_substring_matches_inside_a_word():
    assert contains_substring("Refunded USD42", "REFUND") and contains_substring("Refunded USD42", "42")
