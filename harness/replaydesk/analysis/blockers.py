"""Blockers: missing data that prevents a gate from passing. `report/blockers.py` has the message for each kind."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from replaydesk.store.run import Run

BlockerKind = Literal[
    "missing_attempts",
    "stopped_run",
    "stopped_baseline",
    "unread_records",
    "outdated_checks",
    "unjudged_checks",
    "undecidable_checks",
    "unobserved_actions",
    "unknown_cost",
    "credit_meters",
    "no_fatal_check",
    "incomplete_baseline",
    "uncompared_scenarios",
    "uncompared_fatals",
    "uncertain_fatals",
    "no_passes",
    "no_replies",
]


class Blocker(NamedTuple):
    kind: BlockerKind
    details: Sequence[str] = ()  # check ids, scenario ids or causes, depending on `kind`
    item_count: int = 0  # attempts or records, depending on `kind`
    total_count: int = 0  # for `missing_attempts`


def iter_observation_gaps(run: Run, model: str) -> Iterator[Blocker]:
    """Yield a blocker if the external agent `model` never called a mocked tool or reported its calls in `run`."""
    if (agent := run.settings.find_agent(model)) and agent.kind in ("http", "python"):
        observations = (
            run.load_trace(attempt).actions_observed
            for attempt in run.iter_attempts(model)
            if not attempt.is_replay_required
        )
        if not next(observations, True) and not any(observations):
            yield Blocker("unobserved_actions", [model])


def iter_run_gaps(run: Run) -> Iterator[Blocker]:
    """Yield the reasons, other than missing attempts, why every model of `run` is incomplete."""
    if run.settings.unread:
        yield Blocker("unread_records", item_count=run.settings.unread)
    if run.grading.outdated:
        yield Blocker("outdated_checks", run.grading.outdated)
