from decimal import Decimal, localcontext

import pytest
from hypothesis import given
from hypothesis import strategies as st

from replaydesk_billing import BUNDLED_PLANS, Plan, Tariff, Tokens, bundled_plan, compute_invoice, meter

TIERS = [{"up_to": 5000, "price": 1}, {"price": "0.80"}]


def build_tariff(*meters, **fields):
    return Tariff(plan=Plan.model_validate({"name": "vendor", "meters": meters} | fields))


def compute_total(plan_name, **counts):
    return compute_invoice(Tariff(plan=bundled_plan(plan_name)), counts).total


def test_microsoft_worked_example():
    """Four scripted and two generated answers for each of 900 customers a day."""
    meters = {"name": "scripted", "per": "reply", "credits": 1}, {"name": "generated", "per": "reply", "credits": 2}
    metered = build_tariff(*meters, prices=bundled_plan("copilot-studio-2026").prices)
    assert compute_invoice(metered, {"scripted": 4 * 900, "generated": 2 * 900}, monthly=False).credits == 7200
    counts = {"scripted": 4 * 900 * 30, "generated": 2 * 900 * 30}
    assert compute_invoice(metered, counts).total == 2160
    prepaid = compute_invoice(Tariff(plan=metered.plan, commitment="prepaid"), counts)
    assert (prepaid.credits, prepaid.total) == (216_000, 9 * 200)
    assert (prepaid.lines[-1].meter, prepaid.lines[-1].units) == ("unused_credits", 9000)


def test_freshworks_worked_example_pays_for_lapsed_sessions():
    tariff = build_tariff({"name": "sessions", "per": "conversation", "price": "0.10", "pack": 3000})
    [line] = compute_invoice(tariff, {"sessions": 2000}).lines
    assert (line.paid_units - line.units, line.amount) == (1000, 300)


def test_bundled_vendor_plans():
    assert [compute_total("hubspot-2026-04", resolutions=count) for count in (60, 61, 80, 81)] == [0, 10, 10, 20]
    assert compute_total("agentforce-flex-2026", actions=20) == 2
    assert compute_total("agentforce-conversations-2026", conversations=1) == 2
    assert compute_total("intercom-fin-2026", resolutions=3) == Decimal("49.50")
    assert compute_total("zendesk-2026-05", resolutions=100) == 150
    assert compute_total("freshdesk-2025-11", sessions=101) == 98
    assert compute_total("copilot-studio-2026", answers=10, actions=4) == Decimal("0.40")
    assert compute_total("gorgias-2026", automated_interactions=1000, tickets=2001) == 900 + 36 + 360
    assert all(plan.source for plan in map(bundled_plan, BUNDLED_PLANS) if plan.meters)


def test_monthly_terms_apply_only_to_a_month():
    resolutions = {"name": "resolutions", "per": "resolution", "included": 400, "minimum": 10, "tiers": TIERS}
    tariff = build_tariff(resolutions, monthly_fee=300)
    with localcontext(prec=2):
        assert compute_invoice(tariff, {"resolutions": 10_401}).total == Decimal("9300.80")
    assert compute_invoice(tariff, {"resolutions": 0}).total == 310
    assert compute_invoice(tariff, {"resolutions": 10_401}, monthly=False).total == 10_401


@pytest.mark.slow
@given(st.integers(0, 60), st.integers(0, 20), st.integers(0, 20), st.integers(1, 9), st.integers(1, 20))
def test_total_equals_the_sum_over_single_units(units, included, minimum, pack, bound):
    tiers = [{"up_to": bound, "price": 3}, {"up_to": bound + 5, "credits": 4}, {"price": 1}]
    terms = {"included": included, "minimum": minimum, "pack": pack, "tiers": tiers}
    tariff = build_tariff({"name": "replies", "per": "reply"} | terms, credit_value="0.5")
    paid_units = next(count for count in range(0, 100, pack) if count >= max(units - included, minimum))
    expected = sum(3 if unit <= bound else 2 if unit <= bound + 5 else 1 for unit in range(1, paid_units + 1))
    assert compute_invoice(tariff, {"replies": units}).total == expected


def test_token_credits_beside_a_meter():
    tariff = build_tariff({"name": "replies", "per": "reply", "price": 1}, credit_value="0.5", markup=2)
    assert compute_invoice(tariff, {"replies": 3, "tokens": 10}).total == 8
    invoice = compute_invoice(tariff, {"replies": 3, "tokens": None})
    assert (invoice.lines[0].amount, invoice.total) == (3, None)
    with pytest.raises(ValueError, match="must have the keys"):
        compute_invoice(tariff, {"replies": 3})
    with pytest.raises(ValueError, match="non-negative"):
        compute_invoice(tariff, {"replies": -1, "tokens": 0})


def test_meter_only_plan_gives_a_call_a_provider_cost_and_no_credits():
    charge = Tariff(plan=bundled_plan("intercom-fin-2026")).price([meter("gpt-6.1-sol", Tokens(1000, output=100))])
    assert (charge.provider_cost, charge.credits, charge.money) == (Decimal("0.003"), None, None)


def test_released_plans_keep_their_digests():
    assert [bundled_plan(name).digest for name in ("at-cost", "richpanel-2026-10")] == [
        "86a24e64742f53fe",
        "301fa871001c0ac1",
    ]
