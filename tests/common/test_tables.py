import io
from datetime import UTC, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_common import tables
from replaydesk_common.cells import parse_count, parse_decimal, parse_time
from replaydesk_common.errors import InputError
from replaydesk_common.tables import read_table, write_table


def read_rows(directory, content, **options):
    path = directory / "log.csv"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_table(path, ["model", "input_tokens"], ["note"], aliases={"model": ["engine"]}, **options))


@pytest.mark.parametrize(
    ("content", "line"),
    [
        ("model,input_tokens\nm,1200\n", 2),
        ("\ufeffMODEL ; Input Tokens\r\nm; 1.200\r\n;\r\n", 2),
        ("sep=;\nmodel;inputTokens;\nm;1 200;\n", 3),
        ("Usage, March\nModel,all\n\nengine\tinput-tokens\n\nm\t1,200\n", 6),
        ('input_tokens, engine, model\r"1,200", other, "m"\r', 2),
        ("model,x,input_tokens,note\nm,,1200.0\n", 2),
    ],
)
def test_csv_dialect_variants_parse_identically(tmp_path, content, line):
    [row] = read_rows(tmp_path, content)
    assert (row["model"], row.get_count("input_tokens"), row["note"], row.line) == ("m", 1200, "", line)


def test_totals_row_is_skipped_and_unknown_columns_are_kept(tmp_path):
    [row] = read_rows(tmp_path, "Run Id,model,input_tokens\n1,m,5\nTotal,,5\n", keep_unknown_columns=True)
    assert row.cells == {"run_id": "1", "model": "m", "input_tokens": "5"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "empty"),
        ("model,tokens\nm,1\n", ":1: no column named input_tokens"),
        ("model,Model,input_tokens\n", "both give model"),
        ('model,input_tokens\n"a\nb",1\nm,1,200\n', ":4: more cells"),
        ('model,input_tokens\n"m,1\nn,2\n', ":2: unexpected end"),
        ('{"model": "m"}', "JSON, not CSV"),
        ("model,input_tokens".encode("utf-16"), "not UTF-8"),
        ("model,input_tokens\nm,-4\n", ":2: input_tokens '-4' is negative"),
        ("model,input_tokens\nm,\n", ":2: input_tokens is empty"),
    ],
)
def test_invalid_file_error_includes_location_and_cause(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        [row.get_count("input_tokens") for row in read_rows(tmp_path, content)]


def test_line_over_length_limit_raises_input_error(tmp_path, monkeypatch):
    monkeypatch.setattr(tables, "MAX_LINE_CHARACTERS", 200_000)
    with pytest.raises(InputError, match="limit"):
        read_rows(tmp_path, "x" * 300_000)


@given(st.integers(0, 10**12), st.sampled_from([",", " ", "\u202f", "'", ""]))
def test_parse_count_accepts_thousands_separators(number, separator):
    assert parse_count(f"{number:,}".replace(",", separator)) == number


@pytest.mark.parametrize(
    ("text", "value"),
    [("0,430", "0.43"), ("12,5", "12.5"), ("1.234,5", "1234.5"), ("1,234.5", "1234.5"), ("1.234", "1.234")],
)
def test_parse_decimal_accepts_locale_formats(text, value):
    assert parse_decimal(text) == Decimal(value)


@pytest.mark.parametrize(
    "text",
    [
        *("2024-03-14T15:00:00Z", "2024-03-14 20:30+0530", "14/03/2024 15:00", "3/14/24 3:00 PM", "14.03.2024 15:00"),
        *("2024/03/14 15:00", "14 Mar 2024 17:00 GMT+2", "1710428400", "1710428400000", "45365.625"),
    ],
)
def test_parse_time_accepts_common_formats(text):
    assert parse_time(text) == datetime(2024, 3, 14, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("parse", "arguments", "cause"),
    [
        (parse_count, ["1.234"], "ambiguous"),
        (parse_count, ["1,234", ";"], "ambiguous"),
        (parse_count, ["1,5"], "whole"),
        (parse_count, ["1.2E+11"], "exponent"),
        (parse_decimal, ["1,234"], "ambiguous"),
        (parse_decimal, ["1.234", ";"], "ambiguous"),
        (parse_decimal, ["NaN"], "not a number"),
        (parse_time, ["01/02/2024"], "ambiguous"),
        (parse_time, ["1 Mar 2024 10:00 CST"], "zone CST"),
        (parse_time, ["March 2024"], "full date"),
        (parse_time, ["10:30"], "full date"),
    ],
)
def test_ambiguous_or_invalid_cell_raises_value_error(parse, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        parse(*arguments)


def test_write_table_escapes_formulas():
    stream = io.StringIO()
    write_table(stream, ["=a"], [["=1+1", " @x", "-2+3", "-0.5", -1, None]])
    assert stream.getvalue() == "'=a\r\n'=1+1,' @x,'-2+3,-0.5,-1,\r\n"


@pytest.mark.slow
@given(st.text("='+-@\"\n\t ,;a1").map(str.strip))
def test_written_table_round_trips(tmp_path_factory, text):
    stream = io.StringIO()
    write_table(stream, ["model", "input_tokens", "note"], [["m", 1, text]])
    assert [row["note"] for row in read_rows(tmp_path_factory.getbasetemp(), stream.getvalue())] == [text]
