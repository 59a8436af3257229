"""Evaluates all judge checks of an attempt in one model call."""

from collections.abc import Collection
from functools import partial

from replaydesk.judging.prompt import (
    INSTRUCTIONS,
    build_judge_question,
    build_system_prompt,
    dump_judge_identity,
    serialize_check,
)
from replaydesk.judging.validation import JudgeResponse, validate_judge_response
from replaydesk.providers.client import ModelClient
from replaydesk.providers.structured import build_response_schema, generate_structured
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.judgment import Judgment
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Claim, JudgeVerdict, Quote
from replaydesk.scoring.compiled_checks import evaluate_guards
from replaydesk.scoring.unrecorded import list_unrecorded_calls
from replaydesk_scenarios.case import Case, compute_digest
from replaydesk_scenarios.checks import Check


def select_judge_checks(case: Case, trace: Trace, excluded: Collection[str]) -> list[Check]:
    """Return the applicable judge checks, or an empty list if all are in `excluded`.

    A partial exclusion leaves the list unchanged, so cached judgments stay valid.
    """
    guarded_checks = evaluate_guards(case, trace.mode)
    checks = [check for check in case.checks if check.judge and check.id not in guarded_checks]
    is_judgeable = trace.is_complete and not list_unrecorded_calls(case, trace)
    return checks if is_judgeable and any(check.id not in excluded for check in checks) else []


def compute_judge_version(spec: AgentSpec, case: Case, checks: list[Check]) -> str:
    """Return the digest of the instructions, schema, judge, case input and `checks`, which keys a judgment."""
    statements = [serialize_check(check) for check in sorted(checks, key=lambda check: check.id)]
    schema = build_response_schema(JudgeResponse)
    return compute_digest(INSTRUCTIONS, schema, dump_judge_identity(spec), case.input_digest, statements)


async def judge_trace(client: ModelClient, case: Case, trace: Trace, checks: list[Check]) -> Judgment:
    """Return the judgment of `trace`. An invalid response or provider error sets `problem` and does not raise."""
    name = client.spec.name
    system_prompt = build_system_prompt(INSTRUCTIONS, client.spec, case, trace)
    template = client.get_request_template(system_prompt, schema=build_response_schema(JudgeResponse))
    result = await generate_structured(
        template, build_judge_question(case, trace, checks), partial(validate_judge_response, case, trace, checks)
    )
    judgment = Judgment(
        name,
        compute_judge_version(client.spec, case, checks),
        [],
        [],
        result.calls,
        result.problem,
        result.rejected_texts,
    )
    if response := result.value:
        judgment.opinions = [
            JudgeVerdict(
                name,
                item.check,
                item.verdict,
                item.reason,
                [Quote(citation.event, citation.quote) for citation in item.evidence],
                item.about_absence,
            )
            for item in response.verdicts
        ]
        judgment.claims = [Claim(name, claim.event, claim.quote, claim.reason) for claim in response.unsupported_claims]
    return judgment
