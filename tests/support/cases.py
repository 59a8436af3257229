"""Factories for small cases and traces."""

import asyncio

from replaydesk.mutation import bank_validation
from replaydesk_common.yaml_file import parse_yaml
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import BankConfig, Scenario, Step

HELLO = [{"from": "customer", "text": "Hello"}]


def build_case(checks="[]", setup="{}", **scenario):
    """Return a Case. `checks` and `setup` (the bank config) are YAML text."""
    fields = {"id": "s", "conversation": HELLO, "checks": parse_yaml(checks, "checks")} | scenario
    return Case(
        Scenario.model_validate(fields), ResolvedBankConfig(BankConfig.model_validate(parse_yaml(setup, "setup")))
    )


def replay_steps(case, *steps):
    """Return the trace and verdict of `steps`, each a reference step as YAML text."""
    return asyncio.run(
        bank_validation.replay_steps(case, [Step.model_validate(parse_yaml(step, "step")) for step in steps])
    )
