"""`capture RUN`: add the failed moments of an import to a bank, and verify that each reproduces its failure."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from replaydesk.importing.check_resolver import collect_tool_names
from replaydesk.importing.regression import RegressionDraft, iter_regression_drafts
from replaydesk.mutation.bank_validation import replay_steps
from replaydesk.mutation.repairs import find_repair
from replaydesk.operations.project import Names, list_names
from replaydesk.operations.run_source import RunSource, open_run
from replaydesk.records.event_text import format_evidence
from replaydesk.records.trace import ToolCall
from replaydesk.store.run import Run
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.yaml_file import read_text
from replaydesk_scenarios.capture.managed_directory import WriteOutcome
from replaydesk_scenarios.capture.partition import POLICY_FILE
from replaydesk_scenarios.capture.regression_writer import RegressionWriter
from replaydesk_scenarios.lint import lint_scenario
from replaydesk_scenarios.schema import Step
from replaydesk_tools.actions import REPLY_TOOL
from replaydesk_tools.tool import BUILTIN_TOOLS

CLAIMED_HANDOFF = Step.from_call(REPLY_TOOL, {"text": "I passed this to a colleague."})
REWARD_CHECK_ID = "reward"  # a benchmark's own score, which no replay can compute
OPEN_SCHEMA = {"type": "object", "properties": {}, "additionalProperties": True}


@dataclass
class FindingsCaptureOutcome:
    directory: Path
    file_counts: Counter[WriteOutcome] = field(default_factory=Counter)
    checks_by_scenario: dict[str, list[str]] = field(default_factory=dict)  # the ids of the broken checks
    warnings: list[str] = field(default_factory=list)
    complete: bool = True  # False if a selected failure could not be reproduced


async def capture_findings(
    run: RunSource, only: Names, out: str | Path, *, policy: str | Path | None = None
) -> FindingsCaptureOutcome:
    """Add a regression scenario to the bank `out` for each failed attempt of `run` whose id matches one of `only`."""
    if not (patterns := list_names(only)):
        raise InputError("Capturing from a run requires --only SCENARIO. `audit` gives each finding's scenario.")
    writer, outcome = (
        RegressionWriter(Path(out), read_text(Path(policy)) if policy else None),
        FindingsCaptureOutcome(Path(out)),
    )
    if policy and not writer.is_new_bank:
        raise InputError(f"--policy applies only to a new bank, and {out} exists. Edit its policy file instead.")
    with open_run(run) as stored_run:
        if stored_run.settings.agents:
            raise InputError(
                f"{stored_run.directory} is a replay, whose scenarios are already in a bank. Pass an import."
            )
        action_calls = _list_action_calls(stored_run)
        drafts = [draft for pattern in patterns for draft in _list_drafts(stored_run, pattern, action_calls)]
    try:
        for draft in drafts:
            draft.scenario = draft.scenario | {"id": writer.resolve_id(draft.scenario["id"])}
            if draft.scenario["id"] not in outcome.checks_by_scenario:  # else another trial or pattern supplied it
                await _add_regression(draft, writer, outcome)
    finally:
        writer.directory.save_manifest()
    if not outcome.checks_by_scenario:
        raise InputError("Nothing was captured.", *outcome.warnings)
    if writer.is_new_bank and not (policy or all(draft.scenario.get("prompt") for draft in drafts)):
        outcome.warnings.append(f"Add your support policy to {Path(out, POLICY_FILE)}.")
    return outcome


def _list_action_calls(run: Run) -> list[ToolCall]:
    """Return one call to each tool that the import's --acts-as mapped to a helpdesk action."""
    traces = (run.load_trace(attempt) for attempt in run.iter_attempts() if attempt.trace_id)
    return list({call.tool: call for trace in traces for call in trace.tool_calls if call.acts_as}.values())


def _list_drafts(run: Run, pattern: str, action_calls: list[ToolCall]) -> list[RegressionDraft]:
    scenario_ids = [scenario_id for scenario_id, _ in run.iter_case_digests()]
    matches = {pattern} if pattern in scenario_ids else {name for name in scenario_ids if fnmatchcase(name, pattern)}
    if not matches:
        run.load_case(pattern)  # raises InputError with the nearest ids
    drafts: list[RegressionDraft] = []
    for attempt, verdict in run.iter_verdicts(only_failed=True):
        if attempt.scenario in matches:
            failures = [result for result in verdict.results if result.failed and result.id != REWARD_CHECK_ID]
            case, trace = run.load_case(attempt.scenario), run.load_trace(attempt)
            drafts += iter_regression_drafts(case, trace, failures, action_calls)
    if not drafts:
        raise InputError(f"--only '{pattern}' selects no turn that failed a check, other than a recorded reward.")
    return drafts


async def _add_regression(draft: RegressionDraft, writer: RegressionWriter, outcome: FindingsCaptureOutcome) -> None:
    scenario_id, steps = draft.scenario["id"], draft.recorded_steps
    checked_tools = collect_tool_names(draft.failed_checks)
    known_tools = {*BUILTIN_TOOLS, *writer.config.tools, *(tool["name"] for tool in draft.tools)}
    stubs: list[Json] = [
        {"name": name, "parameters": OPEN_SCHEMA, "returns": {"ok": True}}
        for name in sorted(checked_tools - known_tools)
    ]
    overrides = writer.build_overrides([*draft.tools, *stubs], steps, checked_tools)
    scenario = draft.scenario | {"expected": "\n".join(_iter_expected_lines(draft)), "checks": draft.build_checks()}
    case = writer.build_case(scenario, overrides)
    rule_ids = [check.id for check in draft.failed_checks if not check.judge]
    problem = next((message for _, message in lint_scenario(case)), None)
    if not problem and rule_ids and set(rule_ids).isdisjoint((await replay_steps(case, steps))[1].failed):
        problem = f"a replay of the recorded turn does not fail {', '.join(rule_ids)}"
    if problem:
        outcome.warnings.append(f"{scenario_id} was not captured: {problem}.")
        outcome.complete = False
        return
    notes = [f"the tool {stub['name']} has no recording, so it returns a placeholder; declare it" for stub in stubs]
    if judge_ids := [check.id for check in draft.failed_checks if check.judge]:
        notes.append(f"run it with a judge, which {', '.join(judge_ids)} requires")
    elif repair := await find_repair(case, steps):
        scenario["reference"] = [step.model_dump() for step in repair]
    else:
        notes.append("no reference was derived; write one with `replaydesk play`")
    if (await replay_steps(case, [CLAIMED_HANDOFF]))[1].passed:
        notes.append("its rules pass any reply, even one that only claims a handoff; add a check on the answer")
    outcome.warnings += [f"{scenario_id}: {note}." for note in notes]
    outcome.file_counts[writer.write_scenario(scenario, overrides)] += 1
    outcome.checks_by_scenario[scenario_id] = [check.id for check in draft.failed_checks]


def _iter_expected_lines(draft: RegressionDraft) -> Iterator[str]:
    yield from ((check.why or check.expected).strip() for check in draft.failed_checks)
    yield f"The recorded agent failed {', '.join(check.id for check in draft.failed_checks)} with these calls:"
    yield from map(format_evidence, draft.calls)
