"""Relays the metering of a job in a Ray actor to the driver, which holds the budget and the store."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from replaydesk.execution.scheduler import run_task_group
from replaydesk.providers.metering import RequestMeter, current_meter
from replaydesk.records.provider_errors import BudgetExhaustedError
from replaydesk.records.usage import UsageOwner
from replaydesk_billing import Call

PendingAdmissions = dict[UUID, asyncio.Future[str | None]]  # each resolves to the reason for a refusal, or None


class AdmitRequest(NamedTuple):
    request_id: UUID
    owner: UsageOwner
    max_usage: Call | None


class RecordCall(NamedTuple):
    owner: UsageOwner
    call: Call


class ReleaseRequest(NamedTuple):
    request_id: UUID


MeterMessage = AdmitRequest | RecordCall | ReleaseRequest


class RemoteMeter(RequestMeter):
    """The actor's side. Without a budget, `admissions` is None and requests do not wait for the driver."""

    def __init__(self, send_message: Callable[[MeterMessage], None], admissions: PendingAdmissions | None) -> None:
        self._send_message, self._admissions = send_message, admissions

    @asynccontextmanager
    async def admit_request(self, owner: UsageOwner, max_usage: Call | None = None) -> AsyncIterator[None]:
        if self._admissions is None:
            yield
            return
        admission = self._admissions[request_id := uuid4()] = asyncio.get_running_loop().create_future()
        self._send_message(AdmitRequest(request_id, owner, max_usage))
        try:
            if refusal := await admission:
                raise BudgetExhaustedError(refusal)
            yield
        finally:
            del self._admissions[request_id]
            self._send_message(ReleaseRequest(request_id))

    def record_call(self, owner: UsageOwner, call: Call) -> None:
        self._send_message(RecordCall(owner, call))


async def serve_meter_messages(stream: AsyncIterator[Any], resolve_admission: Callable[[UUID, str | None], Any]) -> Any:
    """Apply the messages of one job to `current_meter`, and return its result, the last item of `stream`.

    `stream` yields awaitables. If it fails because the actor died, the job's reservations are released.
    """
    meter, result = current_meter.get(), None
    releases: dict[UUID, asyncio.Event] = {}

    async def hold_reservation(request: AdmitRequest) -> None:
        try:
            async with meter.admit_request(request.owner, request.max_usage):
                resolve_admission(request.request_id, None)
                await releases[request.request_id].wait()
        except BudgetExhaustedError as error:
            resolve_admission(request.request_id, str(error))

    async def receive_messages(group: asyncio.TaskGroup) -> None:
        nonlocal result
        async for item in stream:
            match message := await item:
                case AdmitRequest():
                    releases[message.request_id] = asyncio.Event()
                    group.create_task(hold_reservation(message))
                case RecordCall():
                    meter.record_call(*message)
                case ReleaseRequest():
                    releases[message.request_id].set()
                case _:
                    result = message

    await run_task_group(receive_messages)
    return result
