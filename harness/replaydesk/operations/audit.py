"""The `audit` operation: list the failed checks of runs, with violation rates, trends and evidence."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict, get_args

from replaydesk.analysis.associations import AssociationSearch, find_associations
from replaydesk.analysis.audit import Audit, CheckStatistics, Finding
from replaydesk.analysis.claims import ClaimFinding, iter_unsupported_claims
from replaydesk.analysis.summary import ModelSummary, is_complete, summarize_run
from replaydesk.analysis.trend import BaselineChange, Trend, compute_baseline_change, compute_trend
from replaydesk.analysis.turn_sample import TurnSample
from replaydesk.analysis.worklist import build_worklist
from replaydesk.operations.run_source import RunReference, RunSource, open_run
from replaydesk.operations.worklist import WorklistSettings, dismiss_findings, load_worklist_settings
from replaydesk.store.dismissals import read_dismissals
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_scenarios.checks import Role

WORKLIST_LENGTH = 20


class AuditFilters(TypedDict):
    role: Role
    group: str | None
    check: str | None
    model: str | None
    category: str | None


@dataclass
class AuditResult:
    runs: list[RunReference]
    filters: AuditFilters
    worklist_settings: WorklistSettings
    statistics: list[CheckStatistics]  # by descending finding count
    examples: dict[str, list[Finding]]  # the first findings of each check id that are not dismissed
    summaries: list[ModelSummary]  # of the audited models in each run, then in the baseline
    grading_kind: str
    is_imported: bool
    duplicate_count: int  # attempts that are omitted because a more recent run has their turn
    worklist: list[Finding]  # the newest findings of an import
    associations: AssociationSearch | None  # None for a replay
    trend: Trend | None  # None without `by`
    change: BaselineChange | None  # None without `baseline`
    unsupported_claims: list[ClaimFinding]
    max_examples: int

    @property
    def complete(self) -> bool:
        return is_complete(self.summaries)

    def iter_findings(self) -> Iterator[Finding]:
        """Stream every finding that matches the filters from the stored runs."""
        with ExitStack() as resources:
            runs = [resources.enter_context(reference.open_run()) for reference in self.runs]
            yield from Audit(runs, **self.filters, **self.worklist_settings).iter_findings()


def audit_run(
    run: RunSource | Sequence[RunSource],
    *,
    role: Role = "fatal",
    group: str | None = None,
    check: str | None = None,
    model: str | None = None,
    category: str | None = None,
    examples: int = 3,
    grading: int | None = None,
    by: str | None = None,
    baseline: RunSource | None = None,
    ticket_url: str | None = None,
    dismiss: Mapping[str, str] | str | Path | None = None,
) -> AuditResult:
    """Audit the checks of `role`, keeping `examples` findings per check. `group`, `check` and `category` are globs.

    Several runs, `by`, `baseline` and `dismiss` require imports. `dismiss` maps finding ids to reasons, or is the path
    of a table of them; they are stored in the project first.
    """
    if role not in get_args(Role):
        raise InputError(f"role must be one of {', '.join(get_args(Role))}, not {role!r}.")
    sources = run if isinstance(run, Sequence) and not isinstance(run, str) else [run]
    if not sources:
        raise InputError("run must contain at least one run.")
    with ExitStack() as resources:
        runs = [resources.enter_context(open_run(source, grading)) for source in sources]
        baseline_runs = [resources.enter_context(open_run(baseline))] if baseline else []
        if len(runs) > 1 or by or baseline or dismiss:
            _require_imports([*runs, *baseline_runs])
        if model:
            model = next((stored for stored in runs if model in stored.models), runs[0]).resolve_model_name(model)
        filters = AuditFilters(role=role, group=group, check=check, model=model, category=category)
        settings = load_worklist_settings(ticket_url)
        if dismiss:
            reasons = dismiss if isinstance(dismiss, Mapping) else read_dismissals(Path(dismiss))
            if not reasons:
                raise InputError(f"{dismiss}: no row has a dismissal_reason.")
            dismiss_findings(Audit(runs, role), reasons)
            settings = load_worklist_settings(ticket_url)
        audit = Audit(runs, **filters, **settings)
        sample = None if runs[0].settings.agents else TurnSample(audit)
        statistics = audit.compute_check_statistics(examples, sample.add_results if sample else None)
        return AuditResult(
            [RunReference(stored.directory, stored.grading_id) for stored in runs],
            filters,
            settings,
            statistics,
            {entry.check: list(map(audit.build_finding, entry.examples)) for entry in statistics},
            [item for stored in (*runs, *baseline_runs) for item in summarize_run(stored, stored.iter_attempts(model))],
            "hybrid" if all(stored.grading.judges for stored in runs) else "rules",
            is_imported=sample is not None,
            duplicate_count=sum(map(len, audit.duplicate_attempt_ids.values())),
            worklist=build_worklist(audit, WORKLIST_LENGTH) if sample else [],
            associations=find_associations(sample.turns) if sample else None,
            trend=compute_trend(sample, by) if sample and by else None,
            change=_compare_with_baseline(audit, sample, baseline_runs[0]) if sample and baseline_runs else None,
            unsupported_claims=list(iter_unsupported_claims(audit)),
            max_examples=examples,
        )


def _require_imports(runs: list[Run]) -> None:
    if replay := next((run for run in runs if run.settings.agents), None):
        raise InputError(
            f"{replay.directory} is a replay, but several runs, --by, --baseline and dismissals require imports. "
            "For replays, use `report --by` and `compare`."
        )


def _compare_with_baseline(audit: Audit, sample: TurnSample, baseline: Run) -> BaselineChange:
    model = audit.model and baseline.resolve_model_name(audit.model)
    baseline_audit = replace(audit, runs=[baseline], model=model)
    baseline_sample = TurnSample(baseline_audit)
    baseline_audit.compute_check_statistics(on_results=baseline_sample.add_results)
    return compute_baseline_change(baseline_sample, sample)
