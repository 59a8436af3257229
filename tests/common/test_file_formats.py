"""Compressed files, workbooks, and the limits on nesting and on pattern size."""

import gzip
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from replaydesk_common.cells import parse_id
from replaydesk_common.errors import InputError
from replaydesk_common.json_values import MAX_JSON_DEPTH
from replaydesk_common.records import Record, read_records
from replaydesk_common.tables import read_table
from replaydesk_common.text import MatcherError, matches_pattern

NAMESPACE = "http://schemas.openxmlformats.org"
JSON_VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53), 2**53) | st.text('aé"\\[{', max_size=4),
    lambda values: st.lists(values, max_size=3) | st.dictionaries(st.text("ab", max_size=2), values, max_size=3),
    max_leaves=10,
)


def write_workbook(path, **sheets):
    def format_cell(value):
        return f'<c t="inlineStr"><is><t>{value}</t></is></c>' if isinstance(value, str) else f"<c><v>{value}</v></c>"

    relationships = f'<Relationships xmlns="{NAMESPACE}/package/2006/relationships">{{}}</Relationships>'
    relationship = f'<Relationship Id="{{}}" Type="{NAMESPACE}/officeDocument/2006/relationships/{{}}" Target="{{}}"/>'
    with zipfile.ZipFile(path, "w") as archive:
        root = relationship.format("root", "officeDocument", "xl/workbook.xml")
        archive.writestr("_rels/.rels", relationships.format(root))
        links = "".join(relationship.format(name, "worksheet", f"worksheets/{name}.xml") for name in sheets)
        archive.writestr("xl/_rels/workbook.xml.rels", relationships.format(links))
        names = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
        namespace = f'xmlns:r="{NAMESPACE}/officeDocument/2006/relationships"'
        archive.writestr("xl/workbook.xml", f"<workbook {namespace}><sheets>{names}</sheets></workbook>")
        for name, rows in sheets.items():
            data = "".join(f"<row>{''.join(map(format_cell, row))}</row>" for row in rows)
            archive.writestr(f"xl/worksheets/{name}.xml", f"<worksheet><sheetData>{data}</sheetData></worksheet>")
    return path


def test_workbook_is_read_from_the_sheet_with_the_columns(tmp_path):
    rows = [["Orders"], [], ["ID", "Total"], [1042, 0.1 + 0.2], [12345678901234567, 1e-7]]
    path = write_workbook(tmp_path / "orders.xlsx", empty=[], cover=[["Report"]], data=rows)
    first, second = read_table(path, ["id", "total"])
    assert (first.line, first.cells, second["total"]) == (4, {"id": "1042", "total": "0.3"}, "0.0000001")
    with pytest.raises(InputError, match="digits were lost"):
        second.get_id("id")


def test_workbook_with_two_matching_sheets_is_refused(tmp_path):
    path = write_workbook(tmp_path / "orders.xlsx", may=[["id"], [1]], june=[["id"], [2]])
    with pytest.raises(InputError, match="'may', 'june'"):
        list(read_table(path, ["id"]))


def test_spreadsheet_error_is_not_an_id():
    assert parse_id("１０４２") == "1042"
    with pytest.raises(ValueError, match="spreadsheet error"):
        parse_id("#N/A")


@pytest.mark.parametrize("text", ['[{"id": 1}, {"id": 2}]', '{"id": 1}\n{"id": 2}\n'])
def test_gzip_records_are_read_and_a_truncated_file_is_refused(tmp_path, text):
    path = tmp_path / "log.json.gz"
    path.write_bytes(gzip.compress(text.encode()))
    assert [record.value for record in read_records(path)] == [{"id": 1}, {"id": 2}]
    path.write_bytes(path.read_bytes()[:-12])
    with pytest.raises(InputError, match="not a complete gzip file"):
        list(read_records(path))


def test_gzip_table_is_read(tmp_path):
    (path := tmp_path / "orders.csv.gz").write_bytes(gzip.compress(b"id;total\n7;2\n"))
    assert [row.cells for row in read_table(path, ["id", "total"])] == [{"id": "7", "total": "2"}]


@pytest.mark.parametrize("template", ["[{}, {}, {}]", "{}\n{}\n{}"])
@pytest.mark.parametrize("depth", [MAX_JSON_DEPTH, MAX_JSON_DEPTH + 1, 20_000])
def test_deep_record_does_not_lose_the_others(tmp_path, template, depth):
    (path := tmp_path / "log.json").write_text(template.format("{}", '{"a":' * depth + "1" + "}" * depth, "{}"))
    assert [isinstance(record, Record) for record in read_records(path)] == [True, depth <= MAX_JSON_DEPTH, True]


@pytest.mark.slow
@settings(max_examples=60, derandomize=True, deadline=None)
@given(values=st.lists(JSON_VALUES, max_size=4))
def test_array_items_equal_those_of_the_standard_parser(tmp_path_factory, values):
    (path := tmp_path_factory.getbasetemp() / "array.json").write_text(json.dumps(values))
    assert [record.value for record in read_records(path)] == values


@pytest.mark.parametrize("pattern", ["((a{1000}){1000}){1000}", "(?:[)]{400}b){400,}", "(?x)(a{1 000}) {1 000}"])
def test_pattern_that_expands_past_the_limit_is_refused(pattern):
    with pytest.raises(MatcherError, match="expands past the limit"):
        matches_pattern(pattern, "a")


def test_large_maximum_counts_and_literal_braces_are_accepted():
    assert matches_pattern(r"(a{1,9000}){1,9000}\{999999}[{999999}]", "a{999999}9")
