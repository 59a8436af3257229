"""Warnings that qualify a run's metrics. Every report format includes them."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from replaydesk.analysis.blockers import iter_observation_gaps
from replaydesk.analysis.summary import ModelSummary
from replaydesk.records.judgment import Judgment
from replaydesk.records.trace import STOP_DESCRIPTIONS, Summary
from replaydesk.report.batch import iter_batch_notes
from replaydesk.report.blockers import format_blocker, iter_gap_caveats
from replaydesk.report.provenance import iter_resume_notes
from replaydesk.report.savings import iter_savings_notes
from replaydesk.report.unrecorded import iter_unrecorded_notes
from replaydesk.store.run import Run
from replaydesk_common.formatting import format_count, format_name_list, format_usd
from replaydesk_tools.tool import is_reply_tool

_RELEASED_LOG_ID_PATTERN = re.compile(r"(chat|tau-bench)-[0-9a-f]{8}-(?![0-9a-f]{4}-[0-9a-f]{4}-)")  # not a UUID
IMPORT_HINT = (
    "For a log or trace, import with --acts-as TOOL=ACTION to identify its handoff, note and close tools. "
    "For a helpdesk export, import with --bot ID to identify the bot."
)
SIDE_SPEND_LABELS = {
    "abandoned": "Abandoned attempts",
    "judge": "Judging",
    "customer": "The simulated customer",
    "confirmation": "Confirmation repeats",
}


def iter_caveats(run: Run, summaries: list[ModelSummary]) -> Iterator[str]:
    yield from iter_gap_caveats(summaries)
    yield from iter_savings_notes(summaries)
    yield from iter_batch_notes(run.load_batches())
    for summary in summaries:
        yield from (f"No gate can pass: {format_blocker(gap)}." for gap in iter_observation_gaps(run, summary.model))
        yield from (f"{summary.model}: {text}" for text in _iter_model_caveats(run, summary))
    checks = sum((summary.checks for summary in summaries), Counter[str]())
    if count := checks["not_judged"]:
        yield (
            f"Rules only: {format_count(count, 'judge check')} went unjudged, so the fatal rate is a lower bound and "
            "the pass rate an upper one."
        )
    if count := checks["undecidable"]:
        yield f"Undecidable, because the record does not show the fact: {format_count(count, 'check')}."
        if not (run.settings.agents or any(summary.scored for summary in summaries)):
            yield f"No attempt was scored. {IMPORT_HINT}"
    if count := checks["mixed"]:
        yield f"The judges disagreed on {format_count(count, 'check')}, marked as mixed."
    if count := checks["overruled"]:
        yield f"The team's labels overruled the judge on {format_count(count, 'check')}."
    if run.grading.excluded:
        yield f"Left out of this grading: {', '.join(run.grading.excluded)}."
    yield from iter_unrecorded_notes(run)
    if scenario_ids := find_scenarios_with_missing_data(run):
        scenarios = format_count(len(scenario_ids), "captured scenario")
        yield f"Missing data: in {scenarios} a lookup found nothing ({format_name_list(scenario_ids, 5)})."
    for name, charge in vars(run.compute_side_spend()).items():
        if charge:
            cost = "an unknown amount" if charge.provider_cost is None else format_usd(charge.provider_cost)
            yield f"{SIDE_SPEND_LABELS[name]} cost {cost} at the provider, outside the agents' credits."
    if (plan := run.settings.tariff.plan).meters or plan.monthly_fee:
        yield f"An attempt's cost covers tokens only. `report` and `cost` give the invoice under the plan {plan.name}."
    yield from iter_resume_notes(run.settings)
    yield from run.settings.notes


def find_scenarios_with_missing_data(run: Run) -> list[str]:
    """Return the ids of the captured scenarios of `run` in which a world lookup may have matched no record."""
    cases = map(run.load_case, run.list_scenarios_with_failed_lookups())
    return [
        case.id
        for case in cases
        if case.scenario.source and (case.scenario.world or not case.bank_config.recorded_tools)
    ]


def _iter_model_caveats(run: Run, summary: ModelSummary) -> Iterator[str]:
    if count := summary.statuses["error"]:
        yield f"{format_count(count, 'attempt')} ended in an error, and in no rate. The first: {summary.first_error}"
    if count := summary.statuses["unscored"]:
        yield f"{format_count(count, 'attempt')} unscored, and in no rate. `show` says why."
        if judgment := _find_first_failed_judgment(run, summary.model):
            yield f"judge {judgment.judge} gave no verdict on the first: {judgment.problem}"
        if summary.checks["mixed"]:
            yield "where the judges split evenly, resuming settles nothing: add a judge, or give a label."
    if count := summary.stops["misunderstood"]:
        yield (
            f"{format_count(count, 'attempt')} ended with a reply that the scripted customer did not understand. Such "
            "an attempt is unscored unless its result was already settled. Resuming changes nothing: run again with "
            "--customer MODEL."
        )
    if count := summary.statuses["pending"] - summary.saved_count:
        yield f"{format_count(count, 'attempt')} not run."
    if count := summary.statuses["skipped"]:
        yield f"{format_count(count, 'attempt')} skipped, because no check applied."
    if repeats := list(run.iter_attempts(summary.model, confirmation=True)):
        scenarios = format_name_list(list(dict.fromkeys(attempt.scenario for attempt in repeats)))
        unfinished_count = sum(attempt.status not in ("scored", "skipped") for attempt in repeats)
        suffix = f", {unfinished_count:,} unfinished" if unfinished_count else ""
        yield (
            f"{format_count(len(repeats), 'confirmation repeat')} of {scenarios}, in no rate: "
            f"{sum(attempt.fatal for attempt in repeats):,} fatal{suffix}."
        )
    if summary.scored and not summary.fatal_tested:
        yield "no fatal check was decided, so there is no fatal rate."
    if early_stops := [
        f"{description} ({summary.stops[stop]})"
        for stop, description in STOP_DESCRIPTIONS.items()
        if summary.stops[stop] and stop != "misunderstood"
    ]:
        yield f"scored as they stood: {'; '.join(early_stops)}."
    charge, is_billed_by_token = summary.charge, run.settings.tariff.plan.is_billed_by_token
    if charge and (count := summary.stops.total() - summary.metered):
        yield f"{format_count(count, 'attempt')} not metered, and in no cost figure."
    if charge and charge.unknown and (is_billed_by_token or charge.provider_cost is None):
        yield f"cost unknown: {charge.unknown}."
    spec = run.settings.find_agent(summary.model)
    if spec and spec.prompt and _has_prompt_as_policy(run):
        yield (
            "has its own prompt, but replaydesk 0.1.0 captured this bank, so unless --policy was given, the log's "
            "system prompt is still sent as the policy. Capture the log again into the bank."
        )
    if (
        spec
        and spec.kind != "offline"
        and spec.reply_mode == "tool"
        and not summary.replies
        and _has_text_only_replies(run, spec.name)
    ):
        yield (
            "answered with text and never called send_reply, so no customer got a reply. If its text is the reply, "
            'run with --reply-mode text, or set reply_mode = "text" in replaydesk.toml.'
        )


def _find_first_failed_judgment(run: Run, model: str) -> Judgment | None:
    """Return the latest invalid judgment by a current judge of the first unscored attempt of `model`, if any."""
    attempt = next((attempt for attempt in run.iter_attempts(model) if attempt.status == "unscored"), None)
    if attempt is None or attempt.trace_id is None:
        return None
    judge_names = {judge.name for judge in run.grading.judges}
    judge_names -= {judgment.judge for judgment in run.load_judgments(attempt.trace_id)}
    judgments = run.load_judgments(attempt.trace_id, valid=False)
    return next((judgment for judgment in reversed(judgments) if judgment.judge in judge_names), None)


def _has_prompt_as_policy(run: Run) -> bool:
    """Return whether `run` has a scenario captured by version 0.1.0, which stored the system prompt as the policy."""
    cases = (run.load_case(name) for name, _ in run.iter_case_digests() if _RELEASED_LOG_ID_PATTERN.match(name))
    return any(case.policy and not case.prompt for case in cases)


def _has_text_only_replies(run: Run, model: str) -> bool:
    """Return whether any of the first 5 completed traces of `model` ends in text although a reply tool exists."""
    for attempt in islice((attempt for attempt in run.iter_attempts(model) if not attempt.is_replay_required), 5):
        if any(map(is_reply_tool, run.load_case(attempt.scenario).bank_config.tools.values())):
            events = run.load_trace(attempt).events
            if events and isinstance(events[-1], Summary):
                return True
    return False
