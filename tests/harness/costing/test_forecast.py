import random
import statistics
from decimal import Decimal
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from replaydesk.analysis.mix import parse_mix
from replaydesk.costing.accumulator import ChargeAccumulator, compute_credits_interval
from replaydesk_billing import Charge
from replaydesk_common.errors import InputError
from tests.support.scripts import PLAN

# 1,000 input tokens are 0.0116 credits.
LOG = """model,category,input,output
careful,shipping,1000,0
careful,shipping,1000,0
careful,shipping,1000,0
careful,refund,4000,0
careful,refund,6000,0
hasty,shipping,1000,0
"""


def accumulate_clusters(clusters):
    accumulator = ChargeAccumulator()
    for index, cluster in enumerate(clusters):
        for credits in cluster:
            accumulator.add_charges([(Charge(credits=Decimal(credits)), "", str(index))])
    return accumulator


@pytest.fixture
def run_forecast(cli):
    Path("usage.csv").write_text(LOG)
    return lambda *args: [entry["forecast"] for entry in cli.json("cost", "usage.csv", "--plan", PLAN, *args)["models"]]


def test_mix_overrides_observed_category_weights(cli, run_forecast):
    assert run_forecast("--volume", "1,000")[0]["credits"] == "30.16"
    careful, hasty = run_forecast("--volume", 1000, "--mix", "Shipping=90%,refund=10%")
    assert (careful["credits"], careful["cost"]) == ("16.24", "8.12")
    assert [float(bound) for bound in careful["credits_ci"]] == pytest.approx(
        [16.24 - 14.739, 16.24 + 14.739], abs=1e-3
    )
    assert (hasty["credits"], hasty["cost_unknown"]) == (None, "no attempt to forecast from in refund")
    output = cli("cost", "usage.csv", "--plan", PLAN, "--volume", 1000, "--mix", "refund=1").normalized_out
    assert "careful $10.00 58.00 $29.00" in output and "not in the forecast: shipping." in output


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--mix", "refund=1"], "--volume 20000"),
        (["--volume", "0"], "from 1 to"),
        (["--volume", "many"], "not a number"),
        (["--volume", "5", "--mix", "refnud=1"], "Did you mean 'refund'?"),
        (["--volume", "5", "--mix", "refund=1,Refund=2"], "given twice"),
    ],
)
def test_invalid_forecast_flags_are_rejected(cli, run_forecast, flags, message):
    assert message in cli("cost", "usage.csv", *flags, status=2).err


def test_parse_mix_accepts_pairs_and_csv_file(tmp_path):
    (path := tmp_path / "mix.csv").write_text("March\n\nCategory;Share\nshipping;60,5 %\nrefund;39,5 %\nTotal;100 %\n")
    expected = {"shipping": Decimal("60.5"), "refund": Decimal("39.5")}
    assert parse_mix(str(path)) == parse_mix("shipping=60.5, refund = 39.5") == expected


@pytest.mark.parametrize("text", ["", "mix.csv", "a=x", "a=-1", "a=0", "a=1,a=2", "a=60%,b=0.4", "a=1,200", "=1"])
def test_parse_mix_rejects_invalid_input(text):
    with pytest.raises(InputError, match="--mix"):
        parse_mix(text)


@pytest.mark.slow
@given(st.lists(st.integers(1000, 1100), min_size=2, max_size=20, unique=True), st.integers(1, 4))
def test_interval_matches_student_t_and_ignores_identical_repeats(values, repeats):
    expected = stats.t.interval(0.95, len(values) - 1, statistics.mean(values), stats.sem(values))
    assert [
        float(bound) for bound in accumulate_clusters([value] * repeats for value in values).interval
    ] == pytest.approx(expected)


def test_weighted_interval_matches_welch():
    first, second = [100, 104, 111], [200, 230, 190, 260, 215]
    expected = stats.ttest_ind(first, [-value for value in second], equal_var=False).confidence_interval()
    actual = compute_credits_interval(
        (accumulate_clusters([value] for value in values), Decimal(1)) for values in (first, second)
    )
    assert [float(bound) for bound in actual] == pytest.approx(list(expected))


def test_interval_is_none_for_single_scenario():
    assert accumulate_clusters([[1, 2, 3]]).interval is None


@pytest.mark.slow
def test_interval_covers_true_mean_with_unequal_cluster_sizes():
    rng, covered_count = random.Random(0), 0
    for _ in range(400):
        levels = [rng.randint(50, 150) for _ in range(20)]
        low, high = accumulate_clusters(
            [level + rng.randint(-5, 5) for _ in range(rng.randint(1, 6))] for level in levels
        ).interval
        covered_count += low <= 100 <= high
    assert 0.91 <= covered_count / 400 <= 0.98
