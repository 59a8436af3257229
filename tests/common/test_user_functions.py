from pathlib import Path

import pytest

from replaydesk_common.errors import InputError
from replaydesk_common.user_functions import get_user_function, load_user_function

SOURCES = {
    "seat_pricing/__init__.py": "",
    "seat_pricing/rates.py": "TAX = 1\nUNUSED = 'a'\ndef get_discount(): return 0\n",
    "seat_pricing/fees.py": "FEE = 2\n",
    "seat_pricing/quotes.py": """
from .rates import TAX, UNUSED, get_discount
PRICES = {"seat": 6}
PRICES["seat"] += 3
def compute_base(): return PRICES["seat"] - get_discount()
def compute_quote():
    from seat_pricing import fees
    return compute_base() + TAX + fees.FEE  # comment
def compute_other(): return UNUSED + 'b'
""",
}
TARGET = "seat_pricing.quotes:compute_quote"


@pytest.fixture(autouse=True)
def _write_package(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    Path("seat_pricing").mkdir()
    for name, source in SOURCES.items():
        Path(name).write_text(source)


def edit_sources(old, new):
    [name] = [name for name, source in SOURCES.items() if old in source]
    Path(name).write_text(SOURCES[name].replace(old, new))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("old", "new", "expected_quote"),
    [
        ("+ TAX", "- TAX", 10),
        (": 6", ": 7", 13),
        ("+= 3", "+= 4", 13),
        ("TAX = 1", "TAX = 2", 13),
        ("return 0", "return 1", 11),
        ("FEE = 2", "FEE = 3", 13),
        ("# comment", "# edited", 12),
        ("'a'", "'c'", 12),
        ("'b'", "'c'", 12),
        ("TAX, UNUSED,", "TAX,", 12),
    ],
)
def test_digest_changes_only_with_the_code_that_the_function_uses(old, new, expected_quote):
    before = load_user_function(TARGET)
    assert before.function() == 12
    edit_sources(old, new)
    after = load_user_function(TARGET)
    assert after.function() == expected_quote
    assert (after.digest == before.digest) is (expected_quote == 12)
    assert expected_quote == 12 or get_user_function(TARGET, before.digest) is before.function


def test_unknown_digest_is_refused():
    with pytest.raises(InputError, match="differs from the code that the run recorded"):
        get_user_function(TARGET, "0" * 24)
