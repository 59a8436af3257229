"""Serves a job's requests from the batch responses that are stored for its attempt."""

from dataclasses import dataclass
from hashlib import sha256

from replaydesk.providers.client import ModelClient
from replaydesk.store.pending_calls import PendingCalls
from replaydesk_billing import Call
from replaydesk_common.json_paths import Json


def compute_request_digest(body: bytes) -> str:
    return sha256(body).hexdigest()[:32]


@dataclass(eq=False)
class StoredResponses:
    """A `BatchChannel` that submits nothing. A resumed attempt repeats its requests, and gets their responses."""

    pending_calls: PendingCalls

    async def fetch_response(self, client: ModelClient, body: bytes, prefix_size: int) -> tuple[Json, Call] | None:
        return self.pending_calls.claim_response(client.owner, compute_request_digest(body))
