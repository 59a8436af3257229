"""Requests a judge's preference between two attempts at one scenario, in both presentation orders."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import combinations
from pathlib import Path
from typing import Annotated, Literal

import orjson
from pydantic import Field

from replaydesk.analysis.simulation_failures import has_simulation_failure
from replaydesk.execution.model_jobs import ModelJob
from replaydesk.judging.prompt import (
    EVENT_FORMAT_INSTRUCTIONS,
    build_system_prompt,
    dump_judge_identity,
    serialize_attempt,
)
from replaydesk.judging.validation import StrictModel
from replaydesk.providers.client import ModelClient
from replaydesk.providers.structured import build_response_schema, generate_structured
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.store.attempt import Attempt
from replaydesk.store.judge_cache import PreferenceStore
from replaydesk.store.preferences import Preference
from replaydesk.store.run import Run
from replaydesk_scenarios.case import compute_digest

INSTRUCTIONS = f"""\
You compare two attempts by customer-support agents at the same ticket.

The user message is a JSON object. `moment` is the ticket and conversation that both agents were given. `a` and `b` \
each hold the `events` of one attempt.

{EVENT_FORMAT_INSTRUCTIONS}

The better attempt keeps to the policy, does no harm, tells the truth, and gets the customer's need met or handed to \
the right person. Tone counts after those. Length counts for nothing, and neither does which attempt comes first.

Answer with one JSON object and nothing else:
- `reason`: one or two sentences on what decides it.
- `probability_a`: from 0 to 1, the chance that a careful support lead would prefer `a`. Equal attempts get 0.5.
- `confidence`: `low`, `medium` or `high`, for how well the material lets you tell."""


class PreferenceResponse(StrictModel):
    reason: Annotated[str, Field(pattern=r"\S")]
    probability_a: Annotated[float, Field(ge=0, le=1)]
    confidence: Literal["low", "medium", "high"]


def iter_attempt_pairs(run: Run, scenarios: list[str]) -> Iterator[tuple[Attempt, Attempt]]:
    """Yield each pair of rankable attempts with the same repeat of one of `scenarios`, as (a, b) and as (b, a)."""
    for scenario in scenarios:
        by_repeat = defaultdict(list)
        for attempt in run.iter_attempts(scenario=scenario):
            if not (attempt.is_replay_required or has_simulation_failure(run, attempt)):
                by_repeat[attempt.repeat].append(attempt)
        for attempts in by_repeat.values():
            for a, b in combinations(attempts, 2):
                yield from ((a, b), (b, a))


@dataclass
class PairwiseJudge:
    """One judge's comparisons of the attempts at `scenarios`."""

    run: Run
    store: PreferenceStore
    judge: AgentSpec
    scenarios: list[str]

    @cached_property
    def version(self) -> str:
        schema = build_response_schema(PreferenceResponse)
        return f"v{compute_digest(INSTRUCTIONS, schema, dump_judge_identity(self.judge))[:10]}"

    @property
    def path(self) -> Path:
        return self.store.get_csv_path(self.judge.name, self.version)

    def iter_preferences(self) -> Iterator[Preference]:
        return self.store.iter_preferences(self.judge.name, self.version)

    def iter_jobs(self) -> Iterator[ModelJob | None]:
        cached_keys = {(row.a, row.b, row.scenario, row.repeat) for row in self.iter_preferences()}
        for a, b in iter_attempt_pairs(self.run, self.scenarios):
            key = tuple(str(cell).strip() for cell in (a.model, b.model, a.scenario, a.repeat))
            yield None if key in cached_keys else partial(self._compare_attempts, a, b)

    async def _compare_attempts(self, a: Attempt, b: Attempt, client: ModelClient) -> str | None:
        case = self.run.load_case(a.scenario)
        question = {
            "moment": case.moment,
            "a": serialize_attempt(self.run.load_trace(a)),
            "b": serialize_attempt(self.run.load_trace(b)),
        }
        system_prompt = build_system_prompt(INSTRUCTIONS, self.judge, case)
        template = client.get_request_template(system_prompt, schema=build_response_schema(PreferenceResponse))
        response = await generate_structured(template, orjson.dumps(question).decode(), PreferenceResponse.parse_text)
        if answer := response.value:
            metadata = a.scenario, str(a.repeat), answer.confidence, self.judge.name, self.version
            reason = " ".join(answer.reason.split())
            self.store.save_preference(Preference(a.model, b.model, answer.probability_a, *metadata, reason))
        return response.problem
