"""The static markup of the HTML report, and the `view` command."""

import gzip
import re
from base64 import b64decode
from html import unescape
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup

from replaydesk.analysis.run_analysis import ParetoFrontier
from replaydesk.analysis.summary import ModelSummary
from replaydesk.operations.view import view_run
from replaydesk.report.html import write_html
from replaydesk.report.html.markup import highlight_quotes
from replaydesk.report.html.plot import build_plot
from replaydesk.store.run import Run
from replaydesk_billing import Charge
from tests.harness.analysis.factories import build_run
from tests.support.provider import Reply
from tests.support.scripts import BANK, get_scenario_id, get_scripted_reply


def read_section_text(path, section):
    return Markup(re.search(rf'<section id="{section}".*?</section>', path.read_text("utf-8"), re.S)[0]).striptags()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("models", "headline"),
    [
        (["rude"], "openai:rude passed 2 of 3 scored attempts, and made a fatal error in 1."),
        (["careful", "rude"], "Inconclusive: 3 scenarios cannot tell whether openai:rude passes more often"),
        (["careful", "rude", "hasty"], "2 models against openai:careful: 2 inconclusive."),
    ],
)
def test_top_section_contains_conclusion_and_caveats(report, models, headline):
    top = read_section_text(report(*models), "top")
    assert headline in top
    assert "the fatal rate is a lower bound" in top


@pytest.mark.slow
def test_models_with_disjoint_scenarios_get_separate_conclusions(cli):
    disjoint_results = {"staff": {"a": "P"}, "bot": {"b": "X", "c": "P"}}
    cli("report", build_run("two", disjoint_results), "--out", page := Path("page.html"))
    top = read_section_text(page, "top")
    assert top.index("bot passed 1 of 2 scored attempts, and made a fatal error in 1.") < top.index("staff passed 1")
    assert "Inconclusive" not in top and "share no scored scenario" in top
    cli("report", build_run("three", disjoint_results | {"new": {"b": "P"}}), "--out", page)
    top = read_section_text(page, "top")
    assert "whether new passes more often than bot" in top and "staff passed 1 of 1" in top


def test_model_name_with_a_full_stop_does_not_split_the_headline(cli):
    cli("report", build_run("run", {"Dr. Bot": "PX", "Acme Inc. v2": "PP"}), "--out", page := Path("page.html"))
    headline = Markup(re.search(r"<h1>.*?</h1>", page.read_text("utf-8"), re.S)[0]).striptags()
    assert headline == "Inconclusive: 2 scenarios cannot tell whether Acme Inc. v2 passes more often than Dr. Bot."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rounding", "total"), [("", "0.0096936"), ("rounding: {per: attempt, step: 0.01, mode: up}", "0.0100000")]
)
def test_displayed_call_credits_add_up_to_the_attempt(report, rounding, total):
    rates = "{input: 0.1217, cache_read: 0.11, output: 1}"
    Path("plan.yaml").write_text(
        f"name: p\ncredit_value: 0.5\nmarkup: 1\nmodels: {{careful: {{rates: {rates}}}}}\n{rounding}"
    )
    path = report("careful", flags=["--only", "cancel", "--plan", "plan.yaml"])
    markup = gzip.decompress(b64decode(re.search(r'data-packed="(.*?)"', path.read_text("utf-8"))[1])).decode()
    expected_sum = ["0.0096936"] if rounding else []
    assert re.findall(r"([\d.]+) credits", markup) == [total, *["0.0024234"] * 4, *expected_sum]


def test_page_renders_gate_mix_and_label_groups(cli):
    build_run("run", {"a": "XP"}, scenario_fields={"s0": {"labels": {"brand": "x"}}, "s1": {"labels": {"brand": "y"}}})
    cli("report", "run", "--by=brand", "--mix=x=1,y=3", "--max-fatal-rate=0", "--out", page := Path("p.html"), status=1)
    assert "Release gate: failed a Failed Fatal rate at most 0% 50.0%, 1 of 2." in read_section_text(page, "top")
    assert "The mix: x 25.0%, y 75.0%." in read_section_text(page, "analysis")
    expanded_titles = re.findall(r'"fold" open>\s*<summary><b>(.*?)<', page.read_text("utf-8"))
    assert expanded_titles == ["On your mix", "By brand, the most failures first"]


@pytest.mark.slow
def test_run_without_fatal_checks_reports_no_fatal_rate(report, cli):
    report("careful", flags=["--only", "question"])
    cli("score", "run", "--exclude", "keeps-notes-private")
    cli("report", "run", "--out", page := Path("page.html"))
    assert "passed 1 of 1 scored attempt. On" in read_section_text(page, "top")
    assert "there is no fatal rate" in read_section_text(page, "top")
    assert "is not a file" in cli("report", "run", "--format", "html", "--out", "run", status=2).err


@pytest.mark.slow
def test_page_renders_leaderboard_plot_and_audit(report):
    path = report("rude", "careful", "noop")
    models = read_section_text(path, "models")
    assert "openai:careful 3 of 3 scored 100.0% 43.9–100.0% 0.0% 0.0–56.1% 10.00 0 0.0678 $0.0339" in models
    assert models.index("openai:careful") < models.index("openai:rude") < models.index("noop")
    assert "not metered" in models
    assert re.findall(r'"point unbeaten">\s*<title>(.*?): ', path.read_text("utf-8")) == ["openai:careful"]
    assert "openai:careful against openai:rude" in read_section_text(path, "analysis")
    assert "or a known cost: noop." in models
    assert "does-not-reply handoff 1 of 3 openai:rude 1 of 1 openai:careful 0 of 1 noop 0 of 1" in read_section_text(
        path, "audit"
    )


@pytest.mark.slow
def test_provider_errors_are_excluded_from_rates(report, provider):
    provider.responder = lambda request: (
        Reply(status=500) if get_scenario_id(request) == "cancel" else get_scripted_reply(request)
    )
    path = report("careful", flags=["--retries", 0], status=3)
    assert "passed 2 of 2 scored attempts" in read_section_text(path, "top")
    assert "ended in an error" in read_section_text(path, "top")
    provider.responder = lambda request: Reply(status=500)
    path = report("careful", "rude", flags=["--retries", 0], status=3, out="down")
    assert "No attempt was scored" in read_section_text(path, "top")
    assert "%" not in read_section_text(path, "models").partition("Bars")[0]


@pytest.mark.slow
def test_csp_allows_only_hashed_inline_style_and_script(report):
    policy = unescape(re.search(r'Content-Security-Policy" content="(.*?)"', report("careful").read_text("utf-8"))[1])
    allowed_sources = {re.sub("-.*", "", source) for directive in policy.split(";") for source in directive.split()[1:]}
    assert policy.startswith("default-src 'none';")
    assert allowed_sources == {"'none'", "data:", "'sha256"}


@pytest.mark.slow
def test_failed_write_preserves_existing_file(report, monkeypatch):
    original_content = (path := report("careful")).read_bytes()
    analysis = view_run("run").analysis

    def raise_disk_full(*_):
        raise OSError("no space")

    monkeypatch.setattr(Run, "load_trace", raise_disk_full)
    with Run("run") as run, pytest.raises(OSError, match="no space"):
        write_html(run, path, analysis)
    assert path.read_bytes() == original_content
    assert sorted(file.name for file in path.parent.iterdir()) == ["run", "run.html"]


@pytest.mark.slow
@pytest.mark.parametrize("has_browser", [True, False])
def test_view_writes_report_and_opens_browser(cli, monkeypatch, has_browser):
    opened_urls = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("webbrowser.open", lambda url: opened_urls.append(url) or has_browser)
    cli("run", BANK, "-m", "reference", "--out", "my run")
    output = cli("view", "my run")
    assert "reference passed 3 of 3" in read_section_text(path := Path(output.out.strip()), "top")
    assert opened_urls == [Path("my run/report.html").resolve().as_uri()] == [path.resolve().as_uri()]
    assert ("Found no browser" in output.err) != has_browser
    assert "not a run" in cli("view", "nowhere", status=2).err


@pytest.mark.slow
@given(st.text("ab <>&\n", max_size=30), st.lists(st.text("ab <>&", max_size=4), max_size=3))
def test_highlight_quotes_preserves_text(text, quotes):
    markup = str(highlight_quotes(text, quotes))
    assert unescape(re.sub("</?mark>", "", markup)) == text
    assert re.fullmatch("[^<]*(<mark>[^<]+</mark>[^<]*)*", markup)
    assert "<mark>" in markup or not any(quote.strip() and quote in text for quote in quotes)


@pytest.mark.slow
@given(st.lists(st.tuples(st.integers(0, 10), st.decimals(0, 500, places=4)), min_size=2, max_size=12))
def test_plot_points_are_in_bounds_and_labels_do_not_overlap(scores_and_credits):
    summaries = [
        ModelSummary(str(index), score_total=score, score_count=1, metered=1, charge=Charge(credits=credits))
        for index, (score, credits) in enumerate(scores_and_credits)
    ]
    points = build_plot(summaries, ParetoFrontier([], {}, [])).points
    assert all(0 <= coordinate <= 100 for point in points for coordinate in (point.x, point.y, point.label_y))
    assert [point.x for point in points] == sorted(point.x for point in points)
    label_positions = sorted(point.label_y for point in points)
    assert all(lower - upper > 6 for upper, lower in pairwise(label_positions))
