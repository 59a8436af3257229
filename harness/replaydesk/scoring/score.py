"""Scores a trace from its guards, rules, judgments and labels."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from statistics import median, median_high, median_low

from replaydesk.records.judgment import Judgment
from replaydesk.records.trace import ToolCall, Trace
from replaydesk.records.verdict import (
    SHARE_BY_STATUS,
    CheckResult,
    CheckStatus,
    Label,
    Verdict,
    aggregate_check_results,
)
from replaydesk.scoring.compiled_checks import CompiledCheck, compile_checks, evaluate_guards
from replaydesk.scoring.misunderstanding import withhold_inconclusive_results
from replaydesk.scoring.rule_context import RuleContext, RuleResult
from replaydesk.scoring.unrecorded import build_possible_prefixes, list_unrecorded_calls
from replaydesk_scenarios.case import Case

CRASH_CHECK_ID = "agent:no-crash"


def score_trace(
    case: Case,
    trace: Trace,
    judgments: Sequence[Judgment] = (),
    labels: Sequence[Label] = (),
    excluded: Collection[str] = (),
) -> Verdict:
    """Return the verdict for `trace`, without `excluded` checks. Without `judgments`, judge checks are `not_judged`."""
    if unrecorded_calls := list_unrecorded_calls(case, trace):
        return _score_unrecorded_trace(case, trace, unrecorded_calls, excluded)
    context, guard_results = RuleContext(case, trace), evaluate_guards(case, trace.mode)
    results = [
        guard_results.get(check_id)
        or (
            _apply_labels(_aggregate_judgments(check, judgments), labels)
            if check.is_judged
            else check.evaluate(context)
        )
        for check_id, check in compile_checks(case).items()
        if check_id not in excluded
    ]
    if trace.stop == "crashed":
        results.append(_build_crash_result(trace))
    if trace.stop == "misunderstood":
        irreversible_ids = set(score_trace(case, replace(trace, stop="error"), excluded=excluded).failed)
        results = withhold_inconclusive_results(results, irreversible_ids)
    verdict = aggregate_check_results(results, case.bank_config.definition, trace.is_complete)
    verdict.claims = [claim for judgment in judgments for claim in judgment.claims]
    verdict.judge_versions = [judgment.version for judgment in judgments]
    return verdict


def compute_panel_share(shares: Sequence[float]) -> float:
    return median(shares)


def _score_unrecorded_trace(
    case: Case, trace: Trace, unrecorded_calls: list[tuple[int, ToolCall]], excluded: Collection[str]
) -> Verdict:
    """Return an unscored verdict, unless a check had failed irreversibly before the first of `unrecorded_calls`."""
    verdicts = [
        score_trace(case, prefix, excluded=excluded) for prefix in build_possible_prefixes(trace, unrecorded_calls)
    ]
    checks, guard_results = compile_checks(case), evaluate_guards(case, trace.mode)
    failed_ids = {name for name in verdicts[0].failed if name in verdicts[1].failed and checks[name].role != "quality"}
    number, call = unrecorded_calls[0]
    unknown_result = RuleResult(
        "undecidable" if failed_ids else "unscored", f"the call to {call.tool} has no recording", [number]
    )
    results = [
        result
        if result.id in failed_ids or result.id in guard_results
        else checks[result.id].build_result(unknown_result)
        for result in verdicts[0].results
    ]
    verdict = aggregate_check_results(results, case.bank_config.definition, trace.is_complete)
    if not verdict.fatal:
        verdict.score = None  # it depends on the undecidable checks
    return verdict


def _build_crash_result(trace: Trace) -> CheckResult:
    """Return a failed process check for `trace.error`.

    Its weight is 0, so it prevents a pass without changing the score.
    """
    return CheckResult(
        CRASH_CHECK_ID, "process", "fail", "the agent raises no exception", trace.error or "crashed", weight=0, share=0
    )


def _aggregate_judgments(check: CompiledCheck, judgments: Sequence[Judgment]) -> CheckResult:
    if not judgments:
        return check.not_judged_result
    if errors := [f"{judgment.judge}: {judgment.problem}" for judgment in judgments if judgment.problem]:
        return check.build_result(RuleResult("unscored", "; ".join(errors)))
    judge_verdicts = [
        judge_verdict
        for judgment in judgments
        for judge_verdict in judgment.opinions
        if judge_verdict.check == check.id
    ]
    shares = [SHARE_BY_STATUS[judge_verdict.verdict] for judge_verdict in judge_verdicts]
    low_median, share = median_low(shares), compute_panel_share(shares)
    if check.role != "quality" and low_median < median_high(shares) == 1:
        result = check.build_result(RuleResult("unscored", "the judges split evenly; add a judge, or give a label"))
    else:
        median_verdict = judge_verdicts[shares.index(low_median)]
        grade: CheckStatus = "pass" if share == 1 else "partial" if share else "fail"
        events = sorted({quote.event for quote in median_verdict.evidence if quote.event})
        result = check.build_result(RuleResult(grade, median_verdict.reason, events))
        result.share = share
    result.opinions = judge_verdicts
    return result


def _apply_labels(result: CheckResult, labels: Sequence[Label]) -> CheckResult:
    for label in labels:
        if (label.check, label.sentence) == (result.id, result.expected):
            result = replace(
                result,
                result=label.verdict,
                observed=label.note or "labelled by the team",
                by="label",
                share=SHARE_BY_STATUS[label.verdict],
                overruled=result.result if result.opinions and result.result != label.verdict else None,
            )
    return result
