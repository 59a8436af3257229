"""Counts of missing or ambiguous data in a run or a usage log, which affect its cost totals."""

from dataclasses import dataclass

from replaydesk.records.batch import Batch


@dataclass
class AttemptCounts:
    """One model's attempts by metering status, and its counts of failed requests and unjudged checks."""

    metered: int = 0
    unmetered: int = 0
    unfinished: int = 0
    saved: int = 0  # not run, because of --stop-early
    reused: int = 0  # copied by --reuse; these are also metered or unmetered
    failed_requests: int = 0
    unjudged_checks: int = 0


@dataclass(frozen=True)
class RunCoverage:
    models: dict[str, AttemptCounts]
    batches: list[Batch]  # of the whole run, priced with its own tariff
    unread_count: int  # malformed records that the import skipped


@dataclass(frozen=True)
class LogCoverage:
    has_attempt_ids: bool
    has_shared_attempt_ids: bool  # an attempt id occurs under several models
    has_undated_calls: bool
    duplicate_count: int = 0  # omitted rows that repeat the response id and counts of an earlier row
    reused_id_count: int = 0  # response ids whose rows have different counts


Coverage = RunCoverage | LogCoverage
