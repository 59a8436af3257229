import pytest

from replaydesk.operations.estimate import estimate_cost
from replaydesk_common.errors import InputError
from tests.support.scripts import BANK, PLAN


async def test_estimate_returns_warm_and_cold_charges_without_printing(capsys):
    report = await estimate_cost("openai:careful", BANK, only="orders", repeat=3, plan=PLAN, volume=6)
    model = report.models["openai:careful"]
    assert (report.attempt_count, report.categories) == (6, {"orders"})
    assert 0 < model.warm.overall.mean.credits < model.cold.overall.mean.credits
    assert report.forecast.compute_charge(model.warm) == report.compute_run_charge(model.warm)
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("options", "message"), [({"repeat": 0}, "repeat must be"), ({"volume": -1}, "--volume"), ({"mode": "x"}, "mode")]
)
async def test_estimate_rejects_invalid_options(options, message):
    with pytest.raises(InputError, match=message):
        await estimate_cost("openai:careful", BANK, **options)
