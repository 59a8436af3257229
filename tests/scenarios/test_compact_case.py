import gc
import weakref
from collections import deque

import pytest

from replaydesk_scenarios import compact_case
from replaydesk_scenarios.case import Case
from replaydesk_scenarios.loader import load_bank


@pytest.fixture
def small_cache(monkeypatch):
    monkeypatch.setattr(compact_case, "MAX_PARSED_CASES", 2)
    monkeypatch.setattr(compact_case, "_parsed_cases", deque())


def describe_case(case):
    return case.id, case.source_data, case.facts, case.moment, case.input_digest, case.rules_digest, case.judge_digest


@pytest.mark.slow
@pytest.mark.parametrize("bank_name", ["support", "support-hard"])
def test_a_discarded_scenario_is_parsed_to_the_same_case(bank_name, request):
    expected = [describe_case(Case(case.scenario, case.bank_config)) for case in load_bank(bank_name).cases]
    request.getfixturevalue("small_cache")

    assert [describe_case(case) for case in load_bank(bank_name).cases] == expected


@pytest.mark.slow
def test_a_bank_retains_only_the_last_parsed_scenarios(small_cache):
    cases = load_bank("support").cases
    scenarios = [weakref.ref(case.scenario) for case in cases]
    gc.collect()

    assert [scenario().id for scenario in scenarios if scenario()] == [case.id for case in cases[-2:]]
