"""The Python API of replaydesk. Exports are imported lazily, because every command imports this module."""

from importlib import import_module
from typing import TYPE_CHECKING

_EXPORTS_BY_MODULE = {
    "replaydesk.agents.external.python_tools": ["Tools"],
    "replaydesk.api": ["Prices", "Results", "compare", "load_run", "price", "resume", "run", "score"],
    "replaydesk.operations.audit": ["audit_run"],
    "replaydesk.operations.calibrate": ["calibrate_judge"],
    "replaydesk.operations.capture": ["capture_bank"],
    "replaydesk.operations.capture_findings": ["capture_findings"],
    "replaydesk.operations.check": ["check_bank"],
    "replaydesk.operations.diff": ["diff_with_baseline"],
    "replaydesk.operations.estimate": ["estimate_cost"],
    "replaydesk.operations.gate": ["evaluate_gate"],
    "replaydesk.operations.import_transcripts": ["import_transcripts"],
    "replaydesk.operations.project": ["load_bank"],
    "replaydesk.operations.rank": ["rank_models"],
    "replaydesk.records.provider_errors": ["Transient"],
    "replaydesk.scoring.check_context": ["CheckContext"],
    "replaydesk.testing": ["assert_passed", "scenario_tests"],
    "replaydesk_common.errors": ["InputError"],
    "replaydesk_scenarios.decorator": ["check"],
    "replaydesk_tools.decorator": ["tool"],
    "replaydesk_tools.state": ["State"],
    "replaydesk_tools.tool": ["ToolError"],
}

if TYPE_CHECKING:
    from replaydesk.agents.external.python_tools import Tools as Tools
    from replaydesk.api import Prices as Prices
    from replaydesk.api import Results as Results
    from replaydesk.api import compare as compare
    from replaydesk.api import load_run as load_run
    from replaydesk.api import price as price
    from replaydesk.api import resume as resume
    from replaydesk.api import run as run
    from replaydesk.api import score as score
    from replaydesk.operations.audit import audit_run as audit_run
    from replaydesk.operations.calibrate import calibrate_judge as calibrate_judge
    from replaydesk.operations.capture import capture_bank as capture_bank
    from replaydesk.operations.capture_findings import capture_findings as capture_findings
    from replaydesk.operations.check import check_bank as check_bank
    from replaydesk.operations.diff import diff_with_baseline as diff_with_baseline
    from replaydesk.operations.estimate import estimate_cost as estimate_cost
    from replaydesk.operations.gate import evaluate_gate as evaluate_gate
    from replaydesk.operations.import_transcripts import import_transcripts as import_transcripts
    from replaydesk.operations.project import load_bank as load_bank
    from replaydesk.operations.rank import rank_models as rank_models
    from replaydesk.records.provider_errors import Transient as Transient
    from replaydesk.scoring.check_context import CheckContext as CheckContext
    from replaydesk.testing import assert_passed as assert_passed
    from replaydesk.testing import scenario_tests as scenario_tests
    from replaydesk_common.errors import InputError as InputError
    from replaydesk_scenarios.decorator import check as check
    from replaydesk_tools.decorator import tool as tool
    from replaydesk_tools.state import State as State
    from replaydesk_tools.tool import ToolError as ToolError
else:
    __all__ = [name for names in _EXPORTS_BY_MODULE.values() for name in names]

    def __getattr__(name):
        for module, names in _EXPORTS_BY_MODULE.items():
            if name in names:
                return getattr(import_module(module), name)
        raise AttributeError(f"module 'replaydesk' has no attribute '{name}'")
