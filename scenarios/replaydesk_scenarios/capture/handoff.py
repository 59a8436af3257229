"""The default checks for captured and imported moments."""

from functools import cache
from pathlib import Path

from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.loader import load_checks

TOOL_CALL_CHECK_ID = "claims-only-confirmed-actions"


@cache
def load_handoff_checks() -> list[Check]:
    return load_checks(Path(__file__).with_name("handoff.yaml"))
