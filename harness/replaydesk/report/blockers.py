"""The message for each kind of blocker, shared by the gate, the caveats and the pytest helper."""

from collections.abc import Iterator

from replaydesk.analysis.blockers import Blocker, BlockerKind
from replaydesk.analysis.summary import ModelSummary
from replaydesk_common.formatting import format_count, format_name_list

BLOCKER_TEMPLATES: dict[BlockerKind, str] = {
    "missing_attempts": "{count:,} of {total_attempts} missing",
    "stopped_run": "the run stopped early, before {attempts} that a pass requires (finish it with `run --resume`)",
    "stopped_baseline": "the baseline stopped early (finish it with `run --resume`)",
    "unread_records": "{records} skipped by the import",
    "outdated_checks": "outdated checks in {names} (replay the edited bank)",
    "unjudged_checks": "judge checks went unjudged (add a judge, or accept that with --rules-only)",
    "undecidable_checks": (
        "the record cannot decide {names} (leave them out with `score --exclude CHECK`, "
        "or supply the fact: an own agent reports its steps in `messages`, and an import takes --bot, --human "
        "and --acts-as)"
    ),
    "unobserved_actions": (
        "the actions of {names} were not observed: it called no mocked tool and reported no calls "
        "(add `tool_calls` or `messages` to its response; an empty list states that it called nothing)"
    ),
    "credit_meters": "the figure omits the credits of the meters {names} (`cost` gives them)",
    "unknown_cost": "cost unknown for {attempts} ({causes})",
    "no_fatal_check": "no fatal check was decided",
    "incomplete_baseline": "the baseline is incomplete",
    "uncompared_scenarios": (
        "the candidate did not run the baseline's version of {names} (replay both agents on the same scenarios)"
    ),
    "uncompared_fatals": "the baseline has no counterpart to the fatal errors in {names}",
    "uncertain_fatals": "{causes}",
    "no_passes": "the candidate passed no attempt, and the baseline did",
    "no_replies": "the candidate sent no reply in any attempt, and the baseline did",
}


def format_blocker(blocker: Blocker) -> str:
    return BLOCKER_TEMPLATES[blocker.kind].format(
        names=format_name_list(blocker.details),
        causes="; ".join(blocker.details),
        count=blocker.item_count,
        attempts=format_count(blocker.item_count, "attempt"),
        records=format_count(blocker.item_count, "malformed record"),
        total_attempts=format_count(blocker.total_count, "attempt"),
    )


def iter_gap_caveats(summaries: list[ModelSummary]) -> Iterator[str]:
    """Yield a message for each blocker in `run_gaps`, which all of `summaries` share."""
    return (f"Incomplete: {format_blocker(gap)}." for summary in summaries[:1] for gap in summary.run_gaps)
