"""Collect the statements in replies that a judge reported as unsupported. They are not scored."""

from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase

from replaydesk.analysis.audit import Audit


@dataclass(slots=True)
class ClaimFinding:
    scenario: str
    model: str
    repeat: int
    event: int
    quote: str
    reason: str  # from the first of `judges`
    judges: list[str]
    run: str | None  # the run's directory, if the audit has several


def iter_unsupported_claims(audit: Audit) -> Iterator[ClaimFinding]:
    """Yield each distinct unsupported claim in `audit`. Yield none if `audit` has a check filter."""
    for run, duplicate_ids in audit.duplicate_attempt_ids.items():
        if audit.has_check_filter or not run.grading.judges:
            continue
        directory = str(run.directory) if len(audit.runs) > 1 else None
        for attempt, verdict in run.iter_verdicts(audit.model):
            if attempt.id in duplicate_ids or not fnmatchcase(attempt.category or "", audit.category or "*"):
                continue
            key = (attempt.scenario, attempt.model, attempt.repeat)
            findings: dict[tuple[int, str], ClaimFinding] = {}
            for claim in verdict.claims:
                finding = ClaimFinding(*key, claim.event, claim.quote, claim.reason, [], directory)
                findings.setdefault((claim.event, claim.quote), finding).judges.append(claim.judge)
            yield from findings.values()
