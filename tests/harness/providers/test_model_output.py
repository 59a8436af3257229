import pytest

from replaydesk.providers.model_output import iter_attempted_calls, normalize_tool_name, remove_reasoning


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("<think>Secret {1}</think>\nHello.", "Hello."),
        ("Secret.</think>Hello.", "Hello."),
        ("Hello. <think>Secret", "Hello."),
        ("<think>Secret</think>Hello. <thinking>Secret</thinking>Bye.", "Hello. Bye."),
        ("[THINK]Secret[/THINK]Hello.", "Hello."),
        ("<|channel|>analysis<|message|>Secret<|end|><|start|>assistant<|channel|>final<|message|>Hello.", "Hello."),
        ('<think>Secret</think>{"quote": "<think>x</think>"}', '{"quote": "<think>x</think>"}'),
        ('{"quote": "</think>"}', '{"quote": "</think>"}'),
        ("I think that 1 < 2.", "I think that 1 < 2."),
    ],
)
def test_reasoning_is_removed(text, expected):
    assert remove_reasoning(text) == expected


@pytest.mark.parametrize(
    "name", ["refund<|channel|>commentary", "functions.refund", " refund\n", "<|call|>refund", "refund[ARGS]", "refund"]
)
def test_template_tokens_are_removed_from_a_tool_name(name):
    assert normalize_tool_name(name) == "refund"


@pytest.mark.parametrize("name", ["look-up.order", "refund the order", ""])
def test_other_tool_names_are_unchanged(name):
    assert normalize_tool_name(name) == name


@pytest.mark.parametrize(
    ("generation", "expected"),
    [
        ('{"name": "refund", "arguments": {"name": "Ann"}}', [("refund", {"name": "Ann"})]),
        ('<function=find>{}</function><function=refund>{"amount": 4}', [("find", {}), ("refund", {"amount": 4})]),
        ('<function=refund>{"amount": ', [("refund", '>{"amount": ')]),
        ("No call.", []),
    ],
)
def test_calls_are_found_in_a_rejected_generation(generation, expected):
    assert list(iter_attempted_calls(generation)) == expected
