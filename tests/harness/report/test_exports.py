import csv
import json
from io import StringIO
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from replaydesk.report.writer import WORD_JOINER, MarkdownWriter
from tests.harness.analysis.factories import build_run

SPECIAL_TEXT = '=1+1 | <b>é</b> ]]> "\x1b[31m\uffff\n# [x](y) @team'


@pytest.fixture
def run_directory(cli):
    models = {"careful": {"good": "PP", SPECIAL_TEXT: "X", "down": "E"}}
    return build_run("run", models, tokens={"careful": 1000}, scenario_fields={"good": {"category": SPECIAL_TEXT}})


def test_csv_has_one_row_per_attempt_and_escapes_formulas(cli, run_directory):
    assert "Wrote new/attempts.csv" in cli("report", run_directory, "--out", "new/attempts.csv", status=3).out
    with Path("new/attempts.csv").open(encoding="utf-8-sig", newline="") as file:
        passed_row, _, fatal_row, error_row = rows = list(csv.DictReader(file))
    assert (passed_row["passed"], passed_row["credits"], passed_row["category"]) == (
        "True",
        "0.0116",
        f"'{SPECIAL_TEXT}",
    )
    assert (fatal_row["scenario"], fatal_row["failed"]) == (f"'{SPECIAL_TEXT}", "no-close")
    assert (error_row["status"], error_row["score"], error_row["passed"], error_row["fatal"]) == ("error", "", "", "")
    assert list(csv.DictReader(StringIO(cli("report", run_directory, "--format", "csv", status=3).out))) == rows


def test_jsonl_contains_complete_traces(cli, run_directory):
    records = [
        json.loads(line) for line in cli("report", run_directory, "--format", "jsonl", status=3).out.splitlines()
    ]
    assert [record["status"] for record in records] == ["scored", "scored", "scored", "error"]
    assert records[2]["trace"]["events"][2]["tool"] == "set_status"
    assert [result["id"] for result in records[2]["verdict"]["results"] if result["result"] == "fail"] == ["no-close"]


def test_junit_distinguishes_errors_from_failures(cli, run_directory):
    cli(
        "report",
        run_directory,
        "--format",
        "junit",
        "--out",
        "junit.xml",
        "--max-fatal-rate=0",
        "--min-score=1",
        status=1,
    )
    model, gate = ElementTree.parse("junit.xml").getroot()
    for suite, counts in ((model, (4, 1, 1)), (gate, (2, 1, 1))):
        assert tuple(int(suite.get(name)) for name in ("tests", "failures", "errors")) == counts
        assert tuple(len(suite.findall(f".//{tag}")) for tag in ("testcase", "failure", "error")) == counts
    assert len({case.get("name") for case in model.iter("testcase")}) == 4
    assert "expected: no set_status call" in model.find(".//failure").text


def test_markdown_contains_tables_caveats_and_gate(cli, run_directory):
    markdown = MarkdownIt("gfm-like", {"linkify": False}).render(
        cli("report", run_directory, "--format", "markdown", "--min-score=1", status=3).out
    )
    assert (
        "3 of 4</td>" in markdown and "ended in an error" in markdown and "<h3>Release gate: undecided</h3>" in markdown
    )
    assert "=1+1 | &lt;b&gt;é&lt;/b&gt;" in markdown and "<a " not in markdown and "@team" not in markdown


@given(st.text("a1 \n\\`*_[]()<>|&#!~$-+=.:/@;", min_size=1, max_size=12).filter(str.strip))
@example("12. a")
@example("---")
def test_markdown_writer_escapes_all_markup(text):
    markdown = MarkdownWriter(stream := StringIO())
    markdown.write_line(text, indent=2)
    markdown.write_line(text)
    markdown.write_heading(text)
    markdown.write_table([text], [[text]])
    tokens = MarkdownIt("gfm-like", {"linkify": False}).parse(stream.getvalue())
    inline_tokens = [
        (child.type, child.content.replace(WORD_JOINER, "")) for token in tokens for child in token.children or ()
    ]
    assert inline_tokens == [("text", " ".join(text.split()))] * 5


@pytest.mark.slow
def test_output_file_and_json_can_be_combined(cli):
    build_run("run", {"a": "PP", "b": "PX"})
    assert cli.json("report", "run", "--out", "r.json") == json.loads(Path("r.json").read_text())
    assert cli.json("compare", "run", "--out", "c.md", "--no-new-fatals", status=1)["regressions"] == ["s1"]
    assert "### New fatal errors: 1\n\n- s1: no-close\n" in Path("c.md").read_text()
    cli("report", "run", "--format", "html", "--out", "pages/r.html")
    assert Path("pages/r.html").read_text().lower().startswith("<!doctype html>")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--format", "html"], "needs --out"),
        (["--format", "csv", "--json"], "both write to standard output"),
        (["--out", "notes.txt"], "give --format"),
        (["--format", "csv", "--out", "run/run.sqlite"], "would overwrite"),
        (["--format", "csv", "--out", "run"], "directory"),
    ],
)
def test_invalid_output_is_rejected_and_run_stays_readable(cli, run_directory, flags, message):
    assert message in cli("report", run_directory, *flags, status=2).err
    cli("report", run_directory, status=3)
