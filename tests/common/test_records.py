import pytest

from replaydesk_common import records
from replaydesk_common.errors import InputError
from replaydesk_common.records import RecordError, read_records


def read_content(directory, content):
    path = directory / "x.json"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return [
        (record.location.removeprefix(str(path)), "error" if isinstance(record, RecordError) else record.value)
        for record in read_records(path)
    ]


FIRST_VALUE, SECOND_VALUE = {"a": 1}, {"a": 2.5}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('\ufeff{\n "a": 1\n}', [("", FIRST_VALUE)]),
        ('[{"a":1},{"a":2.5}]\n', [("[0]", FIRST_VALUE), ("[1]", SECOND_VALUE)]),
        ('[\n{"a":1},\n{"a":2.5}\n]', [("[0]", FIRST_VALUE), ("[1]", SECOND_VALUE)]),
        ('[{"a":1},\n{"a":2.5}\n]', [("[0]", FIRST_VALUE), ("[1]", SECOND_VALUE)]),
        ('{"t": [\n{"a":1},\n{"a":2.5}\n]}', [("", {"t": [FIRST_VALUE, SECOND_VALUE]})]),
        ('{\n"t": [\n{"a":1}\n]}', [("", {"t": [FIRST_VALUE]})]),
        ('{\n "a":1\n}\n{\n "a":2.5\n}', [("", FIRST_VALUE), ("[1]", SECOND_VALUE)]),
        ('\ufeff{"a":1}\r\n\r\n{"a":2.5}\r\n', [(":1", FIRST_VALUE), (":3", SECOND_VALUE)]),
        ('[{"a":1}]\n[{"a":2.5}]', [(":1", [FIRST_VALUE]), (":2", [SECOND_VALUE])]),
        ('{"a":\n{"a":1}\n', [(":1", "error"), (":2", FIRST_VALUE)]),
        ('{"a":1}\n{"a"\n{"a":2.5}', [(":1", FIRST_VALUE), (":2", "error"), (":3", SECOND_VALUE)]),
        ('[{"a":1},{"a":', [("[0]", FIRST_VALUE), ("[1]", "error")]),
    ],
)
def test_read_records_yields_values_with_locations(tmp_path, content, expected):
    assert read_content(tmp_path, content) == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [(" \n", "empty"), ("id,text\n1,a\n", "not JSON"), ('{"a": }', "not valid JSON"), (b"\x1f\x8b\x08", "not UTF-8")],
)
def test_non_json_file_raises_input_error(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        read_content(tmp_path, content)


def test_missing_file_raises_input_error(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        list(read_records(tmp_path / "none.json"))


@pytest.mark.parametrize("prefix", ["", "{}\n"])
def test_record_over_size_limit_raises_input_error(tmp_path, monkeypatch, prefix):
    monkeypatch.setattr(records, "MAX_RECORD_BYTES", 100)
    with pytest.raises(InputError, match="limit"):
        read_content(tmp_path, prefix + '{"a": "' + "x" * 200 + '"}')
