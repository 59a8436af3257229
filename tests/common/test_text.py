import pytest

from replaydesk_common.text import contains_phrase


@pytest.mark.parametrize(
    ("text", "phrase", "expected"),
    [
        ("Thanks!", "!", True),
        ("Yes—now", "—", True),
        ("well-made", "–", False),
        ("It is $5", "$", True),
        ("Thanks😊", "😊", True),
        ("我们会退款给您", "退款", True),
        ("Don’t", "don't", True),
        ("Hello", "hell", False),
        ("US$50", "$5", False),
    ],
)
def test_contains_phrase_normalizes_text_and_respects_word_boundaries(text, phrase, expected):
    assert contains_phrase(text, phrase) is expected
