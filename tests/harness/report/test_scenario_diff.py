from pathlib import Path

import pytest

from replaydesk.analysis.trace_diff import align_traces
from replaydesk.operations.diff import diff_with_baseline
from replaydesk.records.trace import Summary, ToolCall, Trace
from tests.support.provider import Reply
from tests.support.scripts import BANK, get_scripted_reply


def build_reply(text):
    return ToolCall("send_reply", {"text": text})


def align_events(baseline, candidate):
    steps = align_traces(Trace(baseline), Trace(candidate))
    return [(step.baseline, step.candidate, step.change, step.marker) for step in steps]


def test_omitted_call_does_not_misalign_later_steps():
    lookup, refund = ToolCall("get_order", {"id": 1, "all": True}), ToolCall("refund", {"amount": 5})
    reordered_lookup = ToolCall("get_order", {"all": True, "id": 1})
    assert align_events([lookup, refund, build_reply("Done")], [reordered_lookup, build_reply("Done")]) == [
        (1, 1, "same", None),
        (2, None, "action", "first_difference"),
        (3, 2, "same", None),
    ]


def test_different_text_does_not_hide_the_first_different_action():
    baseline = [Summary("a"), build_reply("Hi"), ToolCall("refund", {"amount": 5})]
    candidate = [Summary("b"), build_reply("Hello"), ToolCall("refund", {"amount": 50})]
    assert align_events(baseline, candidate) == [
        (1, 1, "text", None),
        (2, 2, "text", "first_difference"),
        (3, 3, "action", "first_action_difference"),
    ]


@pytest.fixture
def two_runs(cli, provider):
    for name, model, sentence in (("old", "careful", "Check first."), ("new", "hasty", "Be <b>quick</b>.")):
        prompt = f"You are an agent. {sentence} Be polite."
        Path("replaydesk.toml").write_text(f'[agents.{model}]\nmodel = "openai:{model}"\nprompt = "{prompt}"')
        cli("run", BANK, "-m", model, "--out", name)


@pytest.mark.slow
def test_show_has_both_traces_and_the_changed_prompt_and_settings(cli, two_runs):
    out = cli("show", "new", "cancel", "--baseline", "old").normalized_out
    assert "model: openai:careful → openai:hasty" in out
    assert "You are an agent. - Check first. + Be <b>quick</b>. Be polite." in out
    assert "Baseline: careful │ Candidate: hasty" in out
    assert out.count("▶ First difference") == 1
    assert "no scenario 'cancl'" in cli("show", "new", "cancl", "--baseline", "old", status=2).err
    assert "repeat 4" in cli("show", "new", "cancel", "--baseline", "old", "--repeat", 4, status=2).err
    assert "same run" in cli("show", "new", "cancel", "--baseline", "new", status=2).err


@pytest.mark.slow
def test_html_has_every_regression_with_escaped_text(cli, two_runs):
    regressions = cli.json("compare", "old", "new", "--out", "pages/diff.html")["regressions"]
    page = Path("pages/diff.html").read_text("utf-8")
    assert page.count('<p class="marker">First difference</p>') == len(regressions) == 2
    assert page.count("<ins>+ Be &lt;b&gt;quick&lt;/b&gt;.</ins>") == 1
    cli("compare", "new", "old", "--format", "html", "--out", "reverse")
    assert "No scenario has a new fatal error" in Path("reverse").read_text("utf-8")


@pytest.mark.slow
def test_failing_repeat_is_selected_by_default(cli, provider):
    flags = ("run", BANK, "-m", "openai:careful", "--only", "question", "--concurrency", 1)
    cli(*flags, "--out", "old")
    silent_request_number = 2 * len(provider.requests) + 1  # the first request of repeat 1
    provider.responder = lambda request: (
        Reply() if len(provider.requests) == silent_request_number else get_scripted_reply(request)
    )
    cli(*flags, "--repeat", 3, "--out", "new")
    candidate = diff_with_baseline("new", "question", "old").candidate
    assert (candidate.attempt.repeat, candidate.passed_count, candidate.scored_count) == (1, 2, 3)
    assert not any(step.marker for step in diff_with_baseline("new", "question", "old", repeat=2).steps)
