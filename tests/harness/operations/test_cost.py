from decimal import Decimal

import pytest

from replaydesk.costing.coverage import LogCoverage
from replaydesk.operations.cost import open_scenario_usage, price_usage
from replaydesk_common.errors import InputError
from tests.support.scripts import CREDITS_PER_CALL, PLAN


@pytest.fixture
def log_path(tmp_path):
    path = tmp_path / "usage.csv"
    rows = "".join(f"{attempt},careful,1000,9000,100\n" for attempt in "aba")
    path.write_text(f"attempt,model,input_tokens,cache_read_tokens,output_tokens\n{rows}")
    return path


def test_price_returns_totals_and_forecast_without_printing(log_path, capsys):
    report = price_usage(log_path, plan=PLAN, volume=1000)
    summary = report.models["careful"]
    assert (summary.attempt_count, summary.total.credits) == (2, 3 * CREDITS_PER_CALL)
    assert report.forecast.compute_charge(summary.charges).credits == Decimal("33.9")
    assert report.coverage == LogCoverage(has_attempt_ids=True, has_shared_attempt_ids=False, has_undated_calls=True)
    assert capsys.readouterr() == ("", "")


def test_totals_are_complete_when_line_item_consumer_stops_early(log_path):
    consumed = []
    report = price_usage(
        log_path, plan=PLAN, consume_line_items=lambda line_items, _: consumed.append(next(line_items))
    )
    assert [(kind, priced.charge.credits) for kind, priced in consumed] == [("agent", 2 * CREDITS_PER_CALL)]
    assert report.models["careful"].total.credits == 3 * CREDITS_PER_CALL


def test_open_scenario_usage_selects_attempt_by_id(log_path):
    with open_scenario_usage(log_path, "a", plan=PLAN) as scenario_usage:
        assert [(usage.attempt, len(usage.calls)) for usage in scenario_usage.attempts] == [("a", 2)]
    with pytest.raises(InputError, match="no metered attempt for 'c'"), open_scenario_usage(log_path, "c"):
        pass
