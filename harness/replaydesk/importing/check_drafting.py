"""Request check proposals for a policy from a model, and keep those that are valid and quote the policy verbatim."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any

import orjson
from pydantic import BaseModel, ValidationError, WithJsonSchema

from replaydesk.providers.client import ModelClient
from replaydesk.providers.structured import build_response_schema, generate_structured
from replaydesk_billing import Call
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_common.validation import format_validation_errors
from replaydesk_common.yaml_file import parse_yaml
from replaydesk_scenarios import lint
from replaydesk_scenarios.case import ResolvedBankConfig
from replaydesk_scenarios.checks import Check

MIN_QUOTE_WORDS = 3
INSTRUCTIONS = """\
You turn a customer-support policy into checks on what an AI agent does in one turn on a ticket. The user message is \
JSON with the `policy`, the agent's `tools`, and the `existing_checks`, which you must not repeat.

For each obligation in the policy that a record of the agent's tool calls can show, give:
- `quote`: the one sentence of the policy that the check enforces, copied exactly.
- `check`: the check, as the text of one JSON object.

Every check runs on every ticket, so it must hold on a ticket to which its rule does not apply. It has an `id` (a few \
lower-case words with hyphens), a `role` (`fatal` for harm to a customer, `process` for a required step, `quality` for \
tone and form), and exactly one test:
- {"never": SELECTOR}: no call matches.
- {"order": {"first": SELECTOR, "then": SELECTOR, "same": "ARGUMENT"}}: each `then` call has an earlier `first`. \
`same` is optional.
- {"any_of": [{"never": SELECTOR}, {"call": SELECTOR}]}: if the agent does the one, it also does the other.
- {"text": {"max_words": 150}}, or {"text": {"banned": ["WORD"]}}: the form of replies.
- {"judge": "SENTENCE"}: a statement that is true of a good attempt. Use it for anything about meaning; \
never a word list.

A SELECTOR is {"tool": "NAME", "args": {"ARGUMENT": MATCHER}}, with `args` optional. A MATCHER is a value, \
{"contains": "TEXT"}, {"one_of": [VALUES]}, {"above": NUMBER} or {"below": NUMBER}. Name only the given tools \
and their arguments.

Example: {"id": "looks-up-before-refund", "role": "process", "order": {"first": {"tool": "get_order"}, "then": \
{"tool": "refund_order"}, "same": "order_id"}}

Answer with one JSON object in the given schema, and nothing else."""


class _Proposal(BaseModel):
    quote: str
    # Requested as JSON text. A server that enforces no schema may return the object itself.
    check: Annotated[Any, WithJsonSchema({"type": "string"})]


class _DraftResponse(BaseModel):
    proposals: list[_Proposal]


@dataclass
class DraftResult:
    checks: list[Json] = field(default_factory=list)
    rejection_reasons: list[str] = field(default_factory=list)
    error: str | None = None  # set if the model returned no valid response
    calls: list[Call] = field(default_factory=list)


async def request_check_drafts(client: ModelClient, bank_config: ResolvedBankConfig) -> DraftResult:
    existing_checks = [{"id": check.id, "why": check.why} for check in bank_config.definition.checks]
    tools = {name: [tool.description, tool.parameters] for name, tool in bank_config.tools.items()}
    payload = {"policy": bank_config.definition.policy, "tools": tools, "existing_checks": existing_checks}
    template = client.get_request_template(INSTRUCTIONS, schema=build_response_schema(_DraftResponse))
    response = await generate_structured(template, orjson.dumps(payload).decode(), _DraftResponse.model_validate_json)
    result = DraftResult(error=response.problem, calls=response.calls)
    used_ids = {check.id for check in bank_config.definition.checks}
    for number, proposal in enumerate(response.value.proposals if response.value else (), 1):
        try:
            check = _parse_proposal(proposal)
        except InputError as error:
            result.rejection_reasons.append(f"proposal {number}: {error.problems[0]}")
            continue
        if reason := next(_lint_drafted_check(check, bank_config, used_ids), None):
            result.rejection_reasons.append(f"proposal {number}: {reason}")
        else:
            used_ids.add(check.id)
            result.checks.append(check.dump_source())
    return result


def _parse_proposal(proposal: _Proposal) -> Check:
    data = parse_yaml(proposal.check, "check") if isinstance(proposal.check, str) else proposal.check
    if not isinstance(data, dict):
        raise InputError(f"check: expected a mapping, found {type(data).__name__}")
    try:
        return Check.model_validate(data | {"group": "drafted", "why": " ".join(proposal.quote.split())})
    except ValidationError as error:
        raise InputError(*(message for _, message in format_validation_errors(error, Check))) from None


def _lint_drafted_check(check: Check, bank_config: ResolvedBankConfig, used_ids: set[str]) -> Iterator[str]:
    quote = check.why or ""
    if len(quote.split()) < MIN_QUOTE_WORDS or quote not in " ".join(bank_config.definition.policy.split()):
        yield f"check '{check.id}': 'quote' must be at least {MIN_QUOTE_WORDS} consecutive words of the policy"
    if check.id in used_ids:
        yield f"check '{check.id}': duplicate check id"
    yield from (message for _, message in lint.lint_checks([check], bank_config, lint.collect_world_names([])))
