"""The `--json` fields of a run's results and analysis."""

from replaydesk.analysis.check_profile import DETECTION_SOURCES, CheckProfile
from replaydesk.analysis.gate import GateDecision
from replaydesk.analysis.run_analysis import RunAnalysis
from replaydesk.analysis.summary import ModelSummary, is_complete
from replaydesk.report.batch import serialize_batches
from replaydesk.report.gate import describe_gate
from replaydesk.report.savings import serialize_early_stop
from replaydesk.report.unrecorded import serialize_unrecorded_calls
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_common.json_paths import Json


def serialize_results(run: Run, summaries: list[ModelSummary], decision: GateDecision | None) -> Json:
    """Return the JSON fields of `run`. The `attempts` field is an iterator, so that it can be streamed."""
    spend = {name: charge.provider_cost for name, charge in vars(run.compute_side_spend()).items() if charge}
    return {
        "gate": decision and describe_gate(decision),
        "run": str(run.directory),
        "bank": run.settings.bank,
        "grading": run.grading.kind,
        "grading_number": run.grading_id,
        "judges": [judge.name for judge in run.grading.judges],
        "excluded": run.grading.excluded,
        "plan": run.settings.tariff.label,
        "complete": is_complete(summaries),
        "early_stop": serialize_early_stop(summaries),
        "batch": serialize_batches(run.load_batches()),
        "other_spend": spend,
        "models": [summary.as_json() for summary in summaries],
        "unrecorded_calls": serialize_unrecorded_calls(run),
        "attempts": map(serialize_attempt, run.iter_attempts()),
        "confirmations": map(serialize_attempt, run.iter_attempts(confirmation=True)),
    }


def serialize_attempt(attempt: Attempt) -> Json:
    return {
        "scenario": attempt.scenario,
        "model": attempt.model,
        "repeat": attempt.repeat,
        "status": attempt.status,
        "score": attempt.score,
        "fatal": attempt.fatal,
        "outcome": attempt.outcome,
        "passed": attempt.passed,
        "failed": attempt.failed,
        "credits": attempt.charge and attempt.charge.credits,
        "stop": attempt.stop,
        "error": attempt.error,
        "reused": attempt.is_reused,
    } | (_serialize_origin(attempt) if attempt.ticket else {})


def _serialize_origin(attempt: Attempt) -> Json:
    occurred_at = attempt.occurred_at and attempt.occurred_at.isoformat()
    return {"ticket": attempt.ticket, "occurred_at": occurred_at, "labels": attempt.labels, "tags": attempt.tags}


def serialize_analysis(analysis: RunAnalysis) -> Json:
    groups = analysis.groups.summaries.items()
    return {
        "by": analysis.groups.by,
        "groups": ({"group": group} | summary.as_json() for group, models in groups for summary in models.values()),
        "mix": {group: float(share) for group, share in analysis.shares.items()} or None,
        "standardised": analysis.standardised,
        "reversals": analysis.reversals,
        "flaky": {summary.model: summary.flaky_scenarios for summary in analysis.summaries},
        "latency": analysis.latencies,
        "frontier": analysis.frontier,
        "details": analysis.profiles and [*map(_serialize_check_profile, analysis.profiles)],
    }


def _serialize_check_profile(profile: CheckProfile) -> Json:
    return {
        "model": profile.model,
        "false_passes": {source: profile.false_passes[source] for source in DETECTION_SOURCES},
        "checks": [
            {"check": check, "decided": counts.decided, "failed": counts.failed, "reliable": counts.is_reliable}
            | {"without": profile.compute_exclusion_effect(check)}
            for check, counts in profile.checks.items()
        ],
    }
