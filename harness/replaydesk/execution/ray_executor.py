"""Distributes Worker calls over a Ray cluster. The store, budget and limiters stay in the driver process."""

import asyncio
import logging
import os
import secrets
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout, suppress
from contextvars import copy_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import UUID

from replaydesk.execution.ray_metering import PendingAdmissions, RemoteMeter, serve_meter_messages
from replaydesk.execution.worker import GradingResult, ReplayResult, Worker, score_with_cached_judgments
from replaydesk.providers.metering import current_meter
from replaydesk.records.judgment import Judgment
from replaydesk.records.settings import Grading, Settings
from replaydesk.records.trace import Trace
from replaydesk.records.verdict import Label
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json
from replaydesk_scenarios.case import Case, ResolvedBankConfig
from replaydesk_scenarios.schema import BankConfig, Scenario

MAX_WORKERS = 64
MAX_ATTEMPTS_PER_TASK = 4  # applies when the actor's process dies
SerializedCase = tuple[str, Any, Json]  # bank config digest, its Ray object reference, scenario data


@contextmanager
def connect_to_ray(address: str) -> Iterator[None]:
    """Connect to the cluster at `address` for the duration of the block. "local" starts one on loopback."""
    variables = {"RAY_USAGE_STATS_ENABLED": "0"}
    with redirect_stdout(sys.stderr), ExitStack() as stack:  # Ray prints status messages to stdout
        options: Json = {"address": address, "log_to_driver": False, "logging_level": logging.ERROR}
        if address == "local":
            # Without this file in its home directory, Ray queries cloud metadata endpoints, even with usage
            # reporting disabled.
            home = stack.enter_context(TemporaryDirectory())
            Path(home, "ray_bootstrap_config.yaml").write_text("{}")
            variables |= {"HOME": home, "REPLAYDESK_HOME": str(Path.home()), "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0"}
            variables["RAY_AUTH_TOKEN"] = secrets.token_hex()
            options |= {"include_dashboard": False, "num_cpus": max(2, os.cpu_count() or 1)}
        with _override_environment(variables):
            try:
                import ray
            except ImportError:
                raise InputError(
                    "--ray requires the 'ray' extra. In a clone of replaydesk, run: pip install '.[ray]'"
                ) from None
            try:
                ray.init(**options)
            except (ConnectionError, ValueError) as error:
                raise InputError(f"--ray {address}: {error}") from None
        stack.callback(ray.shutdown)
        yield


@contextmanager
def _override_environment(variables: dict[str, str]) -> Iterator[None]:
    original = dict(os.environ)
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(original)


class RemoteWorker:
    """A Worker hosted in a Ray actor. It reads API keys from its own environment; none is transmitted."""

    def __init__(self, settings: str, grading: str) -> None:
        if home := os.environ.get("REPLAYDESK_HOME"):
            os.environ["HOME"] = home
        parsed_settings = Settings.model_validate_json(settings)
        self._worker = Worker(parsed_settings, Grading.model_validate_json(grading))
        self._bank_configs: dict[str, ResolvedBankConfig] = {}
        self._admissions: PendingAdmissions | None = None if parsed_settings.budget is None else {}

    async def stream_job(self, method: str, *arguments: Any) -> AsyncIterator[Any]:
        """Call `method`. Yield its meter messages as they occur, then its result."""
        messages: asyncio.Queue[Any] = asyncio.Queue()
        context = copy_context()
        context.run(current_meter.set, RemoteMeter(messages.put_nowait, self._admissions))
        job = asyncio.create_task(getattr(self, method)(*arguments), context=context)
        job.add_done_callback(messages.put_nowait)
        while (message := await messages.get()) is not job:
            yield message
        yield job.result()

    async def resolve_admission(self, request_id: UUID, refusal: str | None) -> None:
        if self._admissions and request_id in self._admissions:  # absent if the actor has restarted
            self._admissions[request_id].set_result(refusal)

    async def replay_attempt(self, serialized_case: SerializedCase, name: str) -> ReplayResult:
        return await self._worker.replay_attempt(await self._load_case(serialized_case), name, Trace())

    async def grade_attempt(
        self, serialized_case: SerializedCase, trace: Trace, cached_judgments: list[Judgment], labels: list[Label]
    ) -> GradingResult:
        return await self._worker.grade_attempt(await self._load_case(serialized_case), trace, cached_judgments, labels)

    async def _load_case(self, serialized_case: SerializedCase) -> Case:
        digest, config_ref, scenario = serialized_case
        if digest not in self._bank_configs:
            self._bank_configs.setdefault(digest, ResolvedBankConfig(BankConfig.model_validate(await config_ref)))
        return Case(Scenario.model_validate(scenario), self._bank_configs[digest])


class RayExecutor:
    """Implements the Worker interface with one RemoteWorker per cluster CPU."""

    def __init__(self, settings: Settings, grading: Grading) -> None:
        import ray

        self._ray, self._grading = ray, grading
        worker_count = min(max(1, int(ray.available_resources().get("CPU", 1))), MAX_WORKERS)
        options: Json = {
            "num_cpus": 1,
            "max_restarts": -1,
            "max_concurrency": 10_000,
        }
        actor_class: Any = ray.remote(**options)(RemoteWorker)
        self._task_counts = {
            actor_class.remote(settings.model_dump_json(), grading.model_dump_json()): 0 for _ in range(worker_count)
        }
        self._config_refs: dict[str, Any] = {}

    async def replay_attempt(self, case: Case, name: str, trace: Trace) -> ReplayResult:
        try:
            result: ReplayResult = await self._call_remote("replay_attempt", case, name)
        except self._ray.exceptions.RayActorError:
            trace.stop, trace.error = "error", f"its Ray worker died {MAX_ATTEMPTS_PER_TASK} times"
            return ReplayResult(trace, score_with_cached_judgments(case, trace, self._grading), None)
        return result

    async def grade_attempt(
        self, case: Case, trace: Trace, cached_judgments: list[Judgment], labels: list[Label]
    ) -> GradingResult:
        try:
            result: GradingResult = await self._call_remote("grade_attempt", case, trace, cached_judgments, labels)
        except self._ray.exceptions.RayActorError:
            return GradingResult(score_with_cached_judgments(case, trace, self._grading))
        return result

    async def close(self) -> None:
        for worker in self._task_counts:
            self._ray.kill(worker)

    async def _call_remote(self, method: str, case: Case, *arguments: Any) -> Any:
        bank_config = case.bank_config
        if bank_config.digest not in self._config_refs:
            self._config_refs[bank_config.digest] = self._ray.put(bank_config.source_data)
        worker = min(self._task_counts, key=self._task_counts.__getitem__)
        self._task_counts[worker] += 1
        try:
            serialized_case = bank_config.digest, self._config_refs[bank_config.digest], case.source_data
            # Ray's own task retries would skip as many messages of the new execution as the failed execution had sent.
            for _ in range(MAX_ATTEMPTS_PER_TASK - 1):
                with suppress(self._ray.exceptions.RayActorError):
                    return await _run_remote_job(worker, method, serialized_case, *arguments)
                await worker.__ray_ready__.options(max_task_retries=-1).remote()  # wait for the restart
            return await _run_remote_job(worker, method, serialized_case, *arguments)
        finally:
            self._task_counts[worker] -= 1


async def _run_remote_job(worker: Any, *arguments: Any) -> Any:
    return await serve_meter_messages(worker.stream_job.remote(*arguments), worker.resolve_admission.remote)
