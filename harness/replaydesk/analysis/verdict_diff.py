"""Find the attempts whose verdicts differ between two gradings of one run."""

from collections.abc import Iterator
from dataclasses import dataclass

from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run


@dataclass(slots=True)
class VerdictChange:
    scenario: str
    model: str
    repeat: int
    before: str
    after: str
    now_failing: list[str]
    no_longer_failing: list[str]


def get_result_label(attempt: Attempt) -> str:
    """Return `passed`, `fatal` or `failed` if `attempt` is scored, and its status otherwise."""
    if attempt.status != "scored":
        return attempt.status
    return "passed" if attempt.passed else "fatal" if attempt.fatal else "failed"


def iter_verdict_changes(before: Run, after: Run) -> Iterator[VerdictChange]:
    for old, new in zip(before.iter_attempts(), after.iter_attempts(), strict=True):
        if get_result_label(old) != get_result_label(new) or set(old.failed) != set(new.failed):
            failing = [check for check in new.failed if check not in old.failed]
            fixed = [check for check in old.failed if check not in new.failed]
            yield VerdictChange(
                new.scenario, new.model, new.repeat, get_result_label(old), get_result_label(new), failing, fixed
            )
