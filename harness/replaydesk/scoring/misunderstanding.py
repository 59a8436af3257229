"""Decides what can be scored in an attempt that ended while the scripted customer did not understand the agent."""

from dataclasses import replace

from replaydesk.records.verdict import CheckResult, CheckStatus

REASON = "the scripted customer did not understand the agent; replay with --customer MODEL"


def withhold_inconclusive_results(results: list[CheckResult], irreversible_ids: set[str]) -> list[CheckResult]:
    """Return `results` without the statuses that a longer conversation could have changed.

    `irreversible_ids` names the rule checks that no later event could satisfy. The attempt stays scored if it has an
    irreversible failure, or if it reached its outcome without a failure.
    """
    decisive = [result for result in results if result.share is not None and result.role != "quality"]
    failures = [result for result in decisive if result.failed]
    if not failures and any(result.role == "outcome" for result in decisive):
        return results
    final_ids = {result.id for result in failures if result.id in irreversible_ids or _is_final_judgment(result)}
    withheld_ids = {result.id for result in failures or results if result.share is not None} - final_ids
    status: CheckStatus = "undecidable" if final_ids else "unscored"
    return [
        replace(result, result=status, observed=REASON, share=None) if result.id in withheld_ids else result
        for result in results
    ]


def _is_final_judgment(result: CheckResult) -> bool:
    """Return whether the failure `result` comes from a label, or from a judge that cites an agent event."""
    opinions = result.opinions or ()
    return result.by == "label" or any(opinion.verdict != "pass" and not opinion.about_absence for opinion in opinions)
