"""The estimated spend on the judges and the simulated customer, from the dry runs of a bank's references."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from replaydesk.costing.dry_run import DryRunSession
from replaydesk.costing.estimated_pricing import EstimatedPricing
from replaydesk.costing.token_profile import (
    ASSUMED_STEPS,
    MESSAGE_OVERHEAD_TOKENS,
    StepTokens,
    TokenProfile,
    count_tokens_cached,
)
from replaydesk.costing.tokens import count_tokens
from replaydesk.judging import prompt as judge_prompt
from replaydesk.judging.judge import select_judge_checks
from replaydesk.judging.validation import JudgeResponse
from replaydesk.providers.structured import build_response_schema
from replaydesk.simulation import llm_customer
from replaydesk_billing import Charge
from replaydesk_common.json_values import to_text

JUDGE_OUTPUT_TOKENS_PER_CHECK = 90  # a quote, a reason of one or two sentences and the JSON around them
CUSTOMER_OUTPUT_TOKENS = 40


@dataclass
class SideEstimate:
    """The calls of one judge or simulated customer over one attempt of every agent at every scenario."""

    role: Literal["judge", "customer"]
    pricing: EstimatedPricing
    call_count: int = 0
    warm: Charge = field(default_factory=Charge)
    cold: Charge = field(default_factory=Charge)

    def add_dry_run(self, dry_run: DryRunSession) -> None:
        profiles = self._iter_judge_profiles(dry_run) if self.role == "judge" else _iter_customer_profiles(dry_run)
        tokens = [call_tokens for profile in profiles for call_tokens in self.pricing.list_tokens(profile)]
        warm, cold = self.pricing.price_tokens(tokens)
        self.pricing.add_batch_charges(tokens)
        self.call_count, self.warm, self.cold = self.call_count + len(tokens), self.warm + warm, self.cold + cold

    def _iter_judge_profiles(self, dry_run: DryRunSession) -> Iterator[TokenProfile]:
        case, trace = dry_run.case, dry_run.trace
        if checks := select_judge_checks(case, trace, ()):
            system_prompt = judge_prompt.build_system_prompt(judge_prompt.INSTRUCTIONS, self.pricing.spec, case, trace)
            question_tokens = count_tokens(judge_prompt.build_judge_question(case, trace, checks))
            if not dry_run.exchanges:
                question_tokens += sum(map(sum, ASSUMED_STEPS))
            prefix = system_prompt + to_text(build_response_schema(JudgeResponse))
            yield _build_request_profile(prefix, question_tokens, JUDGE_OUTPUT_TOKENS_PER_CHECK * len(checks))


def _iter_customer_profiles(dry_run: DryRunSession) -> Iterator[TokenProfile]:
    if customer := dry_run.case.scenario.customer:
        prefix = llm_customer.INSTRUCTIONS + to_text(build_response_schema(llm_customer.CustomerModelResponse))
        topics = {str(index): fact.about for index, fact in enumerate(customer.facts)}
        for conversation in dry_run.customer_inputs if dry_run.exchanges else [dry_run.moment["conversation"]]:
            question = to_text({"goal": customer.goal, "conversation": conversation, "topics": topics})
            yield _build_request_profile(prefix, count_tokens(question), CUSTOMER_OUTPUT_TOKENS)


def _build_request_profile(prefix: str, question_tokens: int, output_tokens: int) -> TokenProfile:
    prefix_tokens = count_tokens_cached(prefix) + MESSAGE_OVERHEAD_TOKENS
    return TokenProfile(prefix_tokens, question_tokens + MESSAGE_OVERHEAD_TOKENS, (StepTokens(output_tokens, 0),))
