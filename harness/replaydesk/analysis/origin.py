"""Identify an attempt by its ticket and timestamp, so that duplicates in another import can be detected."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_scenarios.case import compute_digest


class Origin(NamedTuple):
    system: str
    ticket: str
    occurred_at: datetime | None
    scenario: str
    log_model: str  # empty for a helpdesk export, whose bot another import may name differently
    repeat: int = 0

    @property
    def turn_key(self) -> tuple[object, ...]:
        """The key of the turn across imports. It prefers `occurred_at`, because a truncated export renumbers turns."""
        return self.system, self.ticket, self.repeat, self.occurred_at or (self.scenario, self.log_model)

    def compute_finding_id(self, check_id: str) -> str:
        # The prefix prevents a spreadsheet from reading the id as a number.
        return f"f-{compute_digest(*self, check_id)[:10]}"


def get_origin(run: Run, attempt: Attempt) -> Origin:
    system, ticket, occurred_at = run.settings.bank, attempt.ticket, attempt.occurred_at
    if run.settings.agents:
        return Origin(system, attempt.scenario, None, attempt.scenario, attempt.model, attempt.repeat)
    if ticket is None:  # format 1 stores both only in the scenario
        scenario = run.load_case(attempt.scenario).scenario
        ticket = scenario.source.ticket if scenario.source else scenario.id
        occurred_at = datetime.fromisoformat(scenario.now).astimezone(UTC) if scenario.now else None
    is_helpdesk_turn = attempt.scenario.startswith(f"{system}-{ticket}-")
    occurred_at = occurred_at and occurred_at.replace(microsecond=0)
    return Origin(
        system, ticket, occurred_at, attempt.scenario, "" if is_helpdesk_turn else attempt.model, attempt.repeat
    )


def find_duplicate_attempts(runs: Sequence[Run]) -> dict[Run, set[int]]:
    """Return, by run, the ids of the attempts whose turn is also in a more recent one of `runs`.

    The most recent run has the latest turn or, in a tie, is given last. Its export has the most complete tickets.
    """
    duplicates: dict[Run, set[int]] = {run: set() for run in runs}
    if len(runs) == 1:
        return duplicates
    origins = {run: {attempt.id: get_origin(run, attempt) for attempt in run.iter_attempts()} for run in runs}

    def get_latest_time(run: Run) -> float:
        return max(
            (origin.occurred_at.timestamp() for origin in origins[run].values() if origin.occurred_at), default=0
        )

    owners: dict[tuple[object, ...], Run] = {}
    for run in sorted(runs, key=lambda run: (get_latest_time(run), runs.index(run)), reverse=True):
        for attempt_id, origin in origins[run].items():
            if owners.setdefault(origin.turn_key, run) is not run:
                duplicates[run].add(attempt_id)
    return duplicates
