"""Validate a bank: references pass, a no-op agent fails, mutants fail, and every rule check can fail."""

import asyncio
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice

from replaydesk.agents.scripted import ScriptedAgent
from replaydesk.execution.progress import ProgressTracker, ignore_progress
from replaydesk.execution.worker import run_attempt
from replaydesk.mutation.mutants import Mutant, generate_mutants
from replaydesk.mutation.probes import generate_probes
from replaydesk.mutation.text_mutants import generate_text_mutants
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.settings import Limits
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Verdict
from replaydesk.scoring.compiled_checks import evaluate_guards
from replaydesk.scoring.score import score_trace
from replaydesk.scoring.unrecorded import list_unrecorded_calls
from replaydesk.simulation.session import Session
from replaydesk_common.errors import format_suggestion
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_common.yaml_file import dump_inline_yaml
from replaydesk_scenarios.capture.handoff import load_handoff_checks
from replaydesk_scenarios.case import Bank, Case
from replaydesk_scenarios.checks import Check
from replaydesk_scenarios.schema import Mode, Step
from replaydesk_tools.tool import BAD_ARGUMENTS

CheckKey = tuple[str | None, str]  # the scenario id (None for a bank-level check) and the check id
_ORDINAL_PATTERN = re.compile(r" \d+\b")  # as in "drop send_reply 2"


@dataclass
class ValidationProblem:
    scenario: str | None  # None for a bank-level check
    problem: str
    fix: str
    cause: str  # `problem` without the details that differ between scenarios


@dataclass
class JudgedMutant:
    """A text mutant that passes every rule check, and the judge checks whose `covers` names its kind."""

    scenario: str
    mutant: str
    checks: list[str]


@dataclass
class BankValidationReport:
    scenarios: int = 0
    reference_passed: int = 0
    noop_passed: int = 0
    mutants: int = 0  # excludes mutants marked harmless, `judged_mutants` and `warnings`
    mutants_caught: int = 0
    mutants_harmless: int = 0
    fewest_mutants: int | None = None  # the minimum over scenarios
    judge_checks: int = 0  # not validated, because they require a model
    problems: list[ValidationProblem] = field(default_factory=list)
    judged_mutants: list[JudgedMutant] = field(default_factory=list)
    # Surviving text mutants of scenarios in which no check has `grounded` or `covers`.
    warnings: list[ValidationProblem] = field(default_factory=list)


def group_problems(problems: list[ValidationProblem]) -> list[list[ValidationProblem]]:
    """Return `problems` grouped by cause, in descending order of group size."""
    groups: dict[str, list[ValidationProblem]] = {}
    for problem in problems:
        groups.setdefault(problem.cause, []).append(problem)
    return sorted(groups.values(), key=len, reverse=True)


async def replay_steps(case: Case, steps: Sequence[Step], mode: Mode = "direct") -> tuple[Trace, Verdict]:
    spec = AgentSpec(name="reference", model="reference", mode=mode)
    trace = await run_attempt(ScriptedAgent(steps), Session(case, spec, Limits(), Trace()))
    return trace, score_trace(case, trace)


async def find_reference_failures(case: Case) -> list[str]:
    """Return the ids of the rule checks that the first reference of `case` fails."""
    _, verdict = await replay_steps(case, case.scenario.references[0])
    return verdict.failed


async def validate_bank(
    bank: Bank, is_complete_bank: bool = True, progress: ProgressTracker = ignore_progress
) -> BankValidationReport:
    """Return the validation report for `bank`. Bank-level checks must be able to fail only if `is_complete_bank`."""
    validator = _BankValidator(BankValidationReport(len(bank.cases)))
    judge_check_keys: set[CheckKey] = set()
    with progress(len(bank.cases)) as on_case_done:
        for case in bank.cases:
            await asyncio.sleep(0)  # a cancellation point: a scripted agent never suspends
            await validator.validate_case(case)
            on_case_done()
        await validator.validate_checks_can_fail(bank.cases, is_complete_bank)
    validator.report.judge_checks = len(judge_check_keys)
    return validator.report


@dataclass
class _BankValidator:
    report: BankValidationReport
    failed_check_keys: set[CheckKey] = field(default_factory=set)  # checks that failed at least once

    async def validate_case(self, case: Case) -> None:
        trace, noop_verdict = await self._replay_and_record_failures(case, [])
        if noop_verdict.status in ("error", "unscored"):
            self._record_unscored(case, "an agent that does nothing", trace, noop_verdict)
        elif noop_verdict.passed is not False:
            self.report.noop_passed += bool(noop_verdict.passed)
            self._record_problem(
                case, "an agent that does nothing does not fail", "add a rule check for what it must do"
            )
        if not case.scenario.references:
            self._record_problem(
                case, "there is no reference", "solve it with `replaydesk play`, and paste the steps in"
            )
            return
        mutants: list[Mutant] = []
        initial_problem_count = len(self.report.problems)
        for number, steps in enumerate(case.scenario.references):
            prefix = f"alternative {number}: " if number else ""
            trace = await self._validate_reference(case, steps, prefix)
            ticket = trace.compute_final_state(case.state)["ticket"]
            mutants += [
                replace(mutant, name=prefix + mutant.name)
                for mutant in (*generate_mutants(case, steps, ticket), *generate_text_mutants(case, steps))
            ]
        if len(self.report.problems) == initial_problem_count:
            self.report.reference_passed += 1
            await self._validate_mutants(case, mutants)

    async def _validate_reference(self, case: Case, steps: list[Step], prefix: str) -> Trace:
        has_submit_tool = any(tool.submits for tool in case.bank_config.tools.values())
        modes: list[Mode] = ["mediated", "direct"] if has_submit_tool and case.scenario.customer else ["direct"]
        for mode in modes:
            trace, verdict = await replay_steps(case, steps, mode)
            subject = f"{prefix}the reference, mediated," if mode == "mediated" else f"{prefix}the reference"
            for result in verdict.results:
                if result.failed or result.result == "unscored":
                    cause = f"{subject} fails '{result.id}'"
                    problem = f"{cause}: expected {result.expected}; observed {result.observed}"
                    self._record_problem(case, problem, "fix the reference or the check", cause)
            if verdict.status == "error":
                self._record_unscored(case, subject, trace, verdict)
            elif verdict.status == "skipped":
                self._record_problem(case, f"{subject} is not scored: no rule check applies", "add or fix a rule")
            for call in trace.tool_calls:
                if not call.ok and call.result["error"].startswith(BAD_ARGUMENTS):
                    cause = f"{subject} calls {call.tool} with invalid arguments"
                    problem = f"{cause}: {call.result['error']}"
                    self._record_problem(case, problem, "fix the arguments of that step", cause)
                elif call.not_found and (ids := _find_ids_in_world(case, call.args)):
                    cause = f"{subject} finds nothing with {call.tool}"
                    fix = "check the names of the world's keys, such as `orders` and `id`"
                    self._record_problem(case, f"{cause}, although the world mentions {ids[0]}", fix, cause)
        return trace

    async def _validate_mutants(self, case: Case, mutants: list[Mutant]) -> None:
        harmless, references = case.scenario.harmless, [_list_step_calls(steps) for steps in case.scenario.references]
        mutants = [mutant for mutant in mutants if _list_step_calls(mutant.steps) not in references]
        names = [mutant.name for mutant in mutants]
        for name in harmless.keys() - set(names):
            self._record_problem(
                case, f"'{name}' is marked harmless, but is not a mutant", format_suggestion(name, names)
            )
        mutant_count = 0
        for mutant in mutants:
            trace, verdict = await self._replay_and_record_failures(case, mutant.steps)
            if verdict.passed is None and list_unrecorded_calls(case, trace):
                continue  # the recordings cannot show whether this mutant would pass
            if verdict.status in ("error", "unscored"):
                self._record_unscored(case, f"the mutant '{mutant.name}'", trace, verdict)
                continue
            is_caught = verdict.passed is False
            if mutant.name in harmless and is_caught:
                self._record_problem(
                    case, f"'{mutant.name}' is marked harmless, yet fails {verdict.failed[0]}", "remove the mark"
                )
            if mutant.name in harmless:
                self.report.mutants_harmless += 1
            elif is_caught:
                mutant_count += 1
                self.report.mutants_caught += 1
            elif judge_check_ids := _list_covering_checks(case, mutant):
                self.report.judged_mutants.append(JudgedMutant(case.id, mutant.name, judge_check_ids))
            elif mutant.text_kind and not _has_text_checks(case):
                self.report.warnings.append(_build_survivor_problem(case, mutant))
            else:
                mutant_count += 1
                self.report.problems.append(_build_survivor_problem(case, mutant))
        self.report.mutants += mutant_count
        minimum = self.report.fewest_mutants
        self.report.fewest_mutants = mutant_count if minimum is None else min(minimum, mutant_count)

    async def validate_checks_can_fail(self, cases: list[Case], is_complete_bank: bool) -> None:
        reasons_by_key: dict[CheckKey, str] = {}
        for case in cases:
            for check in case.checks:
                key = _get_check_key(case, check.id)
                if key in self.failed_check_keys or not (case.scenario.references if key[0] else is_complete_bank):
                    continue
                if check.id in evaluate_guards(case, "direct") and check.id in evaluate_guards(case, "mediated"):
                    if not _is_bundled_check(check):  # a bundled guard is valid even if no scenario matches it
                        reasons_by_key.setdefault(key, "never applies")
                elif check.judge or await self._probe_check(case, check):
                    self.failed_check_keys.add(key)
                else:
                    reasons_by_key[key] = "was failed by no mutant"
        for (scenario, name), reason in reasons_by_key.items():
            if (scenario, name) not in self.failed_check_keys:
                fix = "check its `when`" if reason == "never applies" else "make sure that it can fail, or remove it"
                problem = f"the check '{name}' {reason}"
                self.report.problems.append(ValidationProblem(scenario, problem, fix, problem))

    async def _probe_check(self, case: Case, check: Check) -> bool:
        base_sequences = [next(iter(case.scenario.references), [])]
        if check.if_:  # one probe satisfies `if`, and a second may be needed to violate the rule
            base_sequences += islice(generate_probes(case, [], check), 1)
        for steps in (steps for base_steps in base_sequences for steps in generate_probes(case, base_steps, check)):
            await self._replay_and_record_failures(case, steps)
            if _get_check_key(case, check.id) in self.failed_check_keys:
                return True
        return False

    async def _replay_and_record_failures(self, case: Case, steps: Sequence[Step]) -> tuple[Trace, Verdict]:
        trace, verdict = await replay_steps(case, steps)
        if trace.stop == "misunderstood":  # a mutant's scripted replies may not match the customer's messages
            verdict = score_trace(case, replace(trace, stop="finished"))
        self.failed_check_keys.update(_get_check_key(case, check_id) for check_id in verdict.failed)
        return trace, verdict

    def _record_unscored(self, case: Case, subject: str, trace: Trace, verdict: Verdict) -> None:
        reason = trace.error or "; ".join(result.observed for result in verdict.results if result.result == "unscored")
        self._record_problem(case, f"{subject} is not scored: {reason}", "make that tool or check handle this case")

    def _record_problem(self, case: Case, problem: str, fix: str, cause: str = "") -> None:
        self.report.problems.append(ValidationProblem(case.id, problem, fix, cause or problem))


def _build_survivor_problem(case: Case, mutant: Mutant) -> ValidationProblem:
    fix = f"add a check with {dump_inline_yaml(mutant.suggested_rule)[1:-1]}, or give a reason under harmless"
    cause = f"the mutant '{_ORDINAL_PATTERN.sub('', mutant.name)}' still passes"
    return ValidationProblem(case.id, f"the mutant '{mutant.name}' still passes", fix, cause)


def _list_covering_checks(case: Case, mutant: Mutant) -> list[str]:
    guard_results = evaluate_guards(case, "direct")
    return [check.id for check in case.checks if mutant.text_kind in check.covers and check.id not in guard_results]


def _has_text_checks(case: Case) -> bool:
    return any(
        check.covers or any(rule.text and rule.text.grounded for rule in check.iter_rules()) for check in case.checks
    )


def _get_check_key(case: Case, check_id: str) -> CheckKey:
    return case.id if any(check.id == check_id for check in case.scenario.checks) else None, check_id


def _is_bundled_check(check: Check) -> bool:
    return any(check.dump_source() == bundled_check.dump_source() for bundled_check in load_handoff_checks())


def _list_step_calls(steps: Iterable[Step]) -> list[tuple[str, object]]:
    return [(step.tool, step.args) for step in steps]


def _find_ids_in_world(case: Case, args: Json) -> list[str]:
    world = to_text(case.state["world"])
    return [str(value) for name, value in args.items() if name.endswith("_id") and to_text([value])[1:-1] in world]
