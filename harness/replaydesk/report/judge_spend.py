"""Formats the planned and actual judge calls of `calibrate` and `rank`."""

from collections.abc import Iterator

from replaydesk.operations.judge_jobs import JudgeSpend
from replaydesk.providers.structured import MAX_ATTEMPTS_PER_PROMPT
from replaydesk_common.formatting import format_count, format_usd


def format_job_plan(spend: JudgeSpend, dry_run: bool) -> str:
    text = f"{'Would' if dry_run else 'Will'} make {format_count(spend.planned_count, 'call')}"
    if spend.judges:
        text += f" to {', '.join(spend.judges)}"
    text += f", and reuse {format_count(spend.cached_count, 'cached response')}." if spend.cached_count else "."
    if spend.planned_count:
        text += f" Each invalid response adds up to {MAX_ATTEMPTS_PER_PROMPT - 1} more."
    return text


def iter_stop_warnings(spend: JudgeSpend) -> Iterator[str]:
    for judge, reason in spend.halt_reasons.items():
        yield f"judge {judge} stopped: {reason}"
    if spend.budget_stop_reason:
        yield f"Stopped: {spend.budget_stop_reason}"
    if spend.failure_count:
        yield f"No valid response to {format_count(spend.failure_count, 'request')}. First error: {spend.first_error}"
    if not spend.is_complete:
        yield "Every valid response is cached. Run the same command again to send the remaining requests."


def format_spend(spend: JudgeSpend) -> str:
    cost = spend.charge.provider_cost
    amount = f"an unknown amount: {spend.charge.unknown}" if cost is None else f"{format_usd(cost)} at the provider"
    return f"This command made {format_count(spend.call_count, 'call')}, which cost {amount}."
