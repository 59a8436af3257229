"""Match the scenarios and models of two runs, and verify that the runs are comparable."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Grading
from replaydesk.store.run import CaseDigests, Run
from replaydesk_common.errors import InputError
from replaydesk_common.formatting import format_command, format_count, format_name_list
from replaydesk_scenarios.case import compute_digest

EMPTY_JUDGE_DIGEST = compute_digest([])
BANK_OPTION = ("--bank", "DIR", "DIR is the candidate's bank.")
CHECKS_OPTION = (
    "--checks",
    "FILE",
    "FILE has the candidate's checks. Add any of the baseline's own to the candidate too.",
)


@dataclass
class Alignment:
    shared: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)  # the input digests differ
    baseline_only: list[str] = field(default_factory=list)
    candidate_only: list[str] = field(default_factory=list)


def align_runs(baseline: Run, digests: Iterable[tuple[str, CaseDigests]], grading: Grading) -> Alignment:
    """Partition the scenario ids of `baseline` and a candidate run.

    The candidate is given as `digests` and `grading`, so that it can be rejected before it starts. Raise InputError if
    the runs share no unchanged scenario, or if their checks, judges or exclusions differ.
    """
    alignment, unmatched = Alignment(), dict(baseline.iter_case_digests())
    with_changed_checks, has_judge_checks = [], False
    for scenario, new in digests:
        if (old := unmatched.pop(scenario, None)) is None:
            alignment.candidate_only.append(scenario)
        elif old.input != new.input:
            alignment.changed.append(scenario)
        else:
            alignment.shared.append(scenario)
            has_judge_checks |= new.judge != EMPTY_JUDGE_DIGEST
            if old != new:
                with_changed_checks.append(scenario)
    alignment.baseline_only = list(unmatched)
    if not (alignment.shared or alignment.changed):
        raise InputError(f"Nothing to compare: {baseline.directory} and the candidate have no scenario in common.")
    if not alignment.shared:
        raise InputError(
            f"Nothing to compare: the agent's input (policy, tools, ticket or world) differs from "
            f"{baseline.directory} in every scenario: {format_name_list(alignment.changed)}. "
            "Replay both agents on one bank."
        )
    reasons = list(_iter_grading_differences(baseline.grading, grading, has_judge_checks))
    if with_changed_checks:
        scenarios = format_count(len(with_changed_checks), "scenario")
        reasons.insert(0, f"The checks differ in {scenarios}: {format_name_list(with_changed_checks)}.")
    if reasons:
        *source, hint = (BANK_OPTION if baseline.settings.agents else CHECKS_OPTION) if with_changed_checks else ("",)
        command = format_command("score", baseline.directory, *source, *_iter_grading_flags(grading, baseline.grading))
        if baseline.grading.judges and not grading.judges:
            judges = " ".join(_iter_grading_flags(baseline.grading, grading))
            hint = f"{hint} To keep the judge checks, score the candidate with {judges} instead.".lstrip()
        raise InputError(
            "The runs have different gradings, so a difference cannot be attributed to the agent.",
            *reasons,
            "To apply the candidate's grading to the baseline without calling the agent, run:",
            f"  {command}",
            *filter(None, [hint]),
        )
    return alignment


def resolve_counterpart_model(run: Run, model: str | None, flag: str) -> str:
    """Return `model` if `run` has it, else the run's only model. The error for an ambiguous choice names `flag`."""
    models = run.models
    if model in models or len(models) == 1:
        return model if model in models else models[0]
    raise InputError(
        f"{run.directory} has {format_count(len(models), 'model')}: {format_name_list(models)}. Choose with {flag}."
    )


def _iter_grading_differences(old: Grading, new: Grading, has_judge_checks: bool) -> Iterator[str]:
    old_digests, new_digests = (sorted(map(_compute_judge_digest, grading.judges)) for grading in (old, new))
    if has_judge_checks and old_digests != new_digests:
        before, after = (", ".join(judge.name for judge in grading.judges) or "none" for grading in (old, new))
        yield f"The judges{', or their settings,' if before == after else ''} differ: {before} against {after}."
    elif has_judge_checks and new.judges and old.judge_revision != new.judge_revision:
        run_name = "baseline" if old.judge_revision < new.judge_revision else "candidate"
        yield f"The {run_name} was judged with an earlier version's instructions. Run `score` on it to judge it again."
    if set(old.excluded) != set(new.excluded):
        before, after = (", ".join(grading.excluded) or "none" for grading in (old, new))
        yield f"The excluded checks differ: {before} against {after}."


def _compute_judge_digest(judge: AgentSpec) -> str:
    return compute_digest(judge.model.partition("@http")[0], judge.prompt, judge.effort, judge.options)


def _iter_grading_flags(grading: Grading, current: Grading) -> Iterator[str]:
    """Yield the `score` flags that change a run's grading from `current` to `grading`."""
    for judge in grading.judges:
        yield from ("--judge", judge.model if judge.model.startswith(f"{judge.name}@") else judge.name)
    if current.judges and not grading.judges:
        yield "--no-judge"
    for check in grading.excluded:
        yield from ("--exclude", check)
