"""The findings of an import, sorted by priority."""

from heapq import nlargest

from replaydesk.analysis.audit import Audit, Finding, Violation
from replaydesk.analysis.origin import get_origin


def build_worklist(audit: Audit, max_length: int) -> list[Finding]:
    """Return up to `max_length` findings of `audit`: open before dismissed, then by descending timestamp."""

    def get_priority(violation: Violation) -> tuple[bool, float]:
        time = get_origin(violation.run, violation.attempt).occurred_at
        return not audit.is_dismissed(violation), time.timestamp() if time else 0

    return list(map(audit.build_finding, nlargest(max_length, audit.iter_violations(), key=get_priority)))
