"""The token counts of an attempt, from a dry run or a stored run, and the per-call usage that they imply."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from replaydesk.costing.dry_run import DryRunSession, ModelExchange
from replaydesk.costing.tokens import count_tokens
from replaydesk.store.attempt import Attempt
from replaydesk.store.run import Run
from replaydesk_billing import Tokens
from replaydesk_common.errors import InputError
from replaydesk_common.json_values import to_text

MESSAGE_OVERHEAD_TOKENS = 4  # delimiter tokens per message
SUMMARY_TOKENS = 40  # assumed size of a turn's final text, which most references omit
MIN_CACHED_TOKENS = 1024  # a shorter prompt is not cached


class StepTokens(NamedTuple):
    output_tokens: int
    result_tokens: int


# Used for a scenario without a reference.
ASSUMED_STEPS = (*[StepTokens(output_tokens=50, result_tokens=100)] * 4, StepTokens(SUMMARY_TOKENS, 0))


@dataclass(frozen=True, slots=True)
class TokenProfile:
    prefix_tokens: int  # the instructions, the policy and the tools
    first_message_tokens: int
    steps: tuple[StepTokens, ...]

    @classmethod
    def from_dry_run(cls, dry_run: DryRunSession) -> "TokenProfile":
        prefix_tokens = (
            count_tokens_cached(dry_run.system_prompt)
            + count_tokens_cached(to_text(dry_run.tools))
            + MESSAGE_OVERHEAD_TOKENS
        )
        steps = tuple(map(_count_step_tokens, dry_run.exchanges)) or ASSUMED_STEPS
        return cls(prefix_tokens, count_tokens(dry_run.first_message) + MESSAGE_OVERHEAD_TOKENS, steps)

    def resize_steps(self, call_count: int, output_tokens: int) -> "TokenProfile":
        """Return a profile with `call_count` steps that split `output_tokens` evenly.

        Each step's result size is the mean result size of this profile.
        """
        steps_with_result = self.steps[:-1] or ASSUMED_STEPS[:-1]
        result_tokens = sum(step.result_tokens for step in steps_with_result) // len(steps_with_result)
        quotient, remainder = divmod(output_tokens, call_count)
        steps = tuple(StepTokens(quotient + (index < remainder), result_tokens) for index in range(call_count))
        return TokenProfile(self.prefix_tokens, self.first_message_tokens, steps)

    def iter_warm_cache_tokens(self, cache_reads: bool, cache_writes: bool) -> Iterator[Tokens]:
        """Yield the tokens of each call, assuming that the previous prompt is cached.

        `cache_reads` and `cache_writes` indicate whether the model has a separate rate for that bucket.
        """
        prompt_tokens, new_tokens = self.prefix_tokens, self.first_message_tokens
        for output_tokens, result_tokens in self.steps:
            read = prompt_tokens if cache_reads and prompt_tokens >= MIN_CACHED_TOKENS else 0
            prompt_tokens += new_tokens
            written = prompt_tokens - read if cache_reads and cache_writes and prompt_tokens >= MIN_CACHED_TOKENS else 0
            yield Tokens(prompt_tokens - read - written, read, written, 0, output_tokens)
            new_tokens = output_tokens + result_tokens


count_tokens_cached = lru_cache(maxsize=256)(count_tokens)


def _count_step_tokens(exchange: ModelExchange) -> StepTokens:
    output_tokens = count_tokens(f"{exchange.tool or ''} {exchange.output_text}".strip()) or SUMMARY_TOKENS
    return StepTokens(
        output_tokens + MESSAGE_OVERHEAD_TOKENS,
        count_tokens(exchange.result_text) + MESSAGE_OVERHEAD_TOKENS if exchange.result_text else 0,
    )


@dataclass
class CallCountHistogram:
    """The attempt count and total output tokens, keyed by the number of calls per attempt."""

    attempt_counts: Counter[int] = field(default_factory=Counter)
    output_tokens: Counter[int] = field(default_factory=Counter)

    def iter_weighted_profiles(self, profile: TokenProfile) -> Iterator[tuple[TokenProfile, int]]:
        """Yield `profile` resized to each call count, with the number of attempts as its weight."""
        for call_count, attempt_count in self.attempt_counts.items():
            yield profile.resize_steps(call_count, self.output_tokens[call_count] // attempt_count), attempt_count


class UsageProfile:
    """Call and output token counts of the model `name` in `run`, or of all models if `name` has no usage."""

    def __init__(self, run: Run, name: str) -> None:
        has_model = any(map(_is_measured, run.iter_attempts(name)))
        self.models: set[str] = set()
        self.overall = CallCountHistogram()
        self.by_scenario: dict[str, CallCountHistogram] = defaultdict(CallCountHistogram)
        for attempt in filter(_is_measured, run.iter_attempts(name if has_model else None)):
            assert attempt.calls and attempt.tokens
            self.models.add(attempt.model)
            for histogram in (self.overall, self.by_scenario[attempt.scenario]):
                histogram.attempt_counts[attempt.calls] += 1
                histogram.output_tokens[attempt.calls] += attempt.tokens.output
        if not self.models:
            raise InputError(f"--like {run.directory}: no completed attempt in this run has token counts.")


def _is_measured(attempt: Attempt) -> bool:
    return attempt.tokens is not None and not attempt.is_replay_required
