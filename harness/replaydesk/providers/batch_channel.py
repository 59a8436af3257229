"""The hook through which a job's model requests are routed to batches."""

from contextvars import ContextVar
from typing import TYPE_CHECKING, Protocol

from replaydesk_billing import Call
from replaydesk_common.json_paths import Json

if TYPE_CHECKING:
    from replaydesk.providers.client import ModelClient


class BatchChannel(Protocol):
    async def fetch_response(self, client: "ModelClient", body: bytes, prefix_size: int) -> tuple[Json, Call] | None:
        """Return the response to `body` with its usage, which is already metered, or None to have it sent live.

        `prefix_size` is the number of bytes of `body` that repeat an earlier request.
        """


current_batch_channel: ContextVar[BatchChannel | None] = ContextVar("current_batch_channel", default=None)
