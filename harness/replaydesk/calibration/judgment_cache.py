"""Look up the cached judgments of a calibration, and build a request job for each cache miss."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from replaydesk.calibration.items import CalibrationItem
from replaydesk.execution.model_jobs import ModelJob, ModelJobSource
from replaydesk.judging.judge import compute_judge_version, judge_trace
from replaydesk.judging.prompt import serialize_attempt
from replaydesk.providers.client import ModelClient
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.judgment import Judgment
from replaydesk.store.judge_cache import REUSABLE_ROUND, CalibrationStore
from replaydesk_scenarios.case import compute_digest


@dataclass
class JudgmentCache:
    store: CalibrationStore

    def build_job_source(
        self, spec: AgentSpec, iter_items: Callable[[], Iterable[CalibrationItem]], round_numbers: Sequence[int]
    ) -> ModelJobSource:
        def iter_jobs() -> Iterator[ModelJob | None]:
            for item in iter_items():
                for round_number in round_numbers if item.checks else ():
                    is_cached = self._find_judgment(item, spec, round_number) is not None
                    yield None if is_cached else partial(self._request_judgment, item, round_number)

        return ModelJobSource(spec, iter_jobs, self.store.record_call)

    def find_panel_judgments(
        self, item: CalibrationItem, panel: Sequence[AgentSpec], round_number: int
    ) -> list[Judgment] | None:
        """Return one judgment for each judge of `panel`, or None if any of them is missing or invalid."""
        judgments = [self._find_judgment(item, spec, round_number) for spec in panel if item.checks]
        return list(filter(None, judgments)) if all(judgments) else None

    def delete_stability_rounds(self, items: Iterable[CalibrationItem], panel: Sequence[AgentSpec]) -> None:
        self.store.delete_stability_rounds(
            _compute_cache_key(item, compute_judge_version(spec, item.case, item.checks))
            for item in items
            for spec in panel
        )

    def _find_judgment(self, item: CalibrationItem, spec: AgentSpec, round_number: int) -> Judgment | None:
        version = compute_judge_version(spec, item.case, item.checks)
        if round_number == REUSABLE_ROUND:
            for judgment in item.stored_judgments:
                if judgment.version == version:
                    return judgment
        return self.store.load_judgment(_compute_cache_key(item, version), round_number)

    async def _request_judgment(self, item: CalibrationItem, round_number: int, client: ModelClient) -> str | None:
        judgment = await judge_trace(client, item.case, item.trace, item.checks)
        self.store.save_judgment(_compute_cache_key(item, judgment.version), round_number, judgment)
        return judgment.problem


def _compute_cache_key(item: CalibrationItem, judge_version: str) -> str:
    return compute_digest(list(item.key), judge_version, serialize_attempt(item.trace))
