"""Runs a check that is written in Python."""

import traceback
from functools import partial

from replaydesk.records.verdict import CheckStatus
from replaydesk.scoring.check_context import CheckContext, UnobservedError
from replaydesk_common.errors import InputError
from replaydesk_common.threads import ThreadCall
from replaydesk_common.user_code import format_exception_summary, replace_surrogates
from replaydesk_scenarios.python_code import load_check_function

TIMEOUT_SECONDS = 10
MAX_EVIDENCE_LENGTH = 2_000


def run_python_check(target: str, digest: str, context: CheckContext) -> tuple[CheckStatus, str]:
    """Call `target` with `context`, and return the check's status and evidence."""
    try:
        function = load_check_function(target, digest)
    except InputError as load_error:
        return "unscored", str(load_error)
    if (outcome := ThreadCall(partial(function, context)).wait_blocking(TIMEOUT_SECONDS)) is None:
        return "unscored", f"{target} exceeded the timeout of {TIMEOUT_SECONDS} s"
    value, error = outcome
    if isinstance(error, UnobservedError):
        return "undecidable", "the record cannot show it"
    if isinstance(error, AssertionError):
        source_line = traceback.extract_tb(error.__traceback__)[-1].line
        return "fail", replace_surrogates(str(error) or source_line or "an assertion failed")[:MAX_EVIDENCE_LENGTH]
    if error is not None:
        return "unscored", f"{target} raised {format_exception_summary(error)}"
    if value is None:
        return "not_applicable", f"{target} returned None"
    if not isinstance(value, bool):
        return "unscored", f"{target} returned a value of type {type(value).__name__}; expected True, False or None"
    return "pass" if value else "fail", f"{target} returned {value}"
