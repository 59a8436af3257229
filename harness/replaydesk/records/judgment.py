"""The stored result of one judge's evaluation of one trace."""

from dataclasses import dataclass, field

from replaydesk.records.verdict import Claim, JudgeVerdict
from replaydesk_billing import Call


@dataclass(slots=True)
class Judgment:
    judge: str
    version: str  # digest of the prompt, the schema, the model, the moment and the checks
    opinions: list[JudgeVerdict] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    problem: str | None = None  # why there is no verdict
    rejected: list[str] = field(default_factory=list)  # raw responses that failed validation
