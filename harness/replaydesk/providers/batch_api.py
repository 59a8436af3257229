"""The batch APIs of OpenAI and Anthropic, behind one interface."""

import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

import orjson

from replaydesk.providers.classification import EMBEDDED_STATUS, classify_http_error
from replaydesk.providers.retry import await_with_timeout
from replaydesk.providers.transport import Transport
from replaydesk.records.batch import Batch
from replaydesk.records.endpoints import Endpoint
from replaydesk.records.provider_errors import NotFoundError, PermanentProviderError, ProviderError, Transient
from replaydesk_common.json_paths import Json

TRANSFER_TIMEOUT_SECONDS = 900
MAX_CLOCK_SKEW_SECONDS = 900  # between this machine and the provider
_SIZE_ERROR = re.compile(r"HTTP 413|token_limit_exceeded|request_limit_exceeded|enqueued token limit", re.IGNORECASE)
_ANTHROPIC_ERROR_STATUSES = {"invalid_request_error": 400, "permission_error": 403, "not_found_error": 404}
BatchResult = Json | ProviderError  # a response body, or the failure of one request
T = TypeVar("T")


class BatchTooLargeError(ProviderError):
    """The provider rejected a whole batch for its size, without running any request."""


def classify_batch_rejection(error: ProviderError) -> ProviderError:
    """Return the error for each request of a batch that the provider did not accept because of `error`."""
    if _SIZE_ERROR.search(str(error)):
        return BatchTooLargeError(str(error))
    return error if isinstance(error, Transient) else PermanentProviderError(f"the batch was not accepted: {error}")


class BatchApi(Transport, ABC):
    """Every method raises ProviderError on failure. Results are not subject to the size limit of a response."""

    limits_response_size = False
    batches_path: str
    cursor_parameter: str

    @abstractmethod
    async def upload_requests(self, batch: Batch, bodies: list[bytes]) -> Json:
        """Return the body of the request that creates `batch`. Add any uploaded file to `batch.file_ids`."""

    @abstractmethod
    def has_ended(self, status: Json) -> bool: ...

    @abstractmethod
    async def identify_batch(self, batch: Batch, status: Json) -> bool | None:
        """Return whether the listed `status` is that of `batch`, or None if that is not yet known."""

    @abstractmethod
    async def download_results(self, batch: Batch, status: Json) -> dict[str, BatchResult]:
        """Return the results of the ended `batch` by `custom_id`. Add any result files to `batch.file_ids`."""

    @abstractmethod
    async def list_stored_paths(self, batch: Batch) -> list[str]:
        """Return the paths at which the provider stores the requests and results of `batch`."""

    async def create_batch(self, body: Json) -> str:
        return await self._create_object(self.batches_path, content=orjson.dumps(body))

    async def fetch_status(self, batch: Batch) -> Json:
        return self._decode_object(await self._send_request("get", f"{self.batches_path}/{batch.remote_id}"))

    async def cancel_batch(self, batch: Batch) -> None:
        await self._send_request("post", f"{self.batches_path}/{batch.remote_id}/cancel")

    async def find_batch(self, batch: Batch) -> tuple[str | None, bool]:
        """Return the provider's id for an unconfirmed `batch`, if it is found, and whether that result is final."""
        is_final = True
        async for status in self._iter_recent_objects(self.batches_path, batch):
            if is_match := await self.identify_batch(batch, status):
                return status["id"], True
            is_final = is_final and is_match is not None
        return None, is_final

    async def delete_stored_data(self, batch: Batch) -> None:
        for path in await self.list_stored_paths(batch):
            with suppress(NotFoundError):
                await self._send_request("delete", path)

    async def _iter_recent_objects(self, path: str, batch: Batch) -> AsyncIterator[Json]:
        """Yield the objects listed at `path`, newest first, back to the time at which `batch` was sent."""
        parameters: Json = {"limit": 100}
        while True:
            page = self._decode_object(await self._send_request("get", path, options={"params": parameters}))
            for item in page["data"]:
                created = item["created_at"]
                timestamp = datetime.fromisoformat(created).timestamp() if isinstance(created, str) else created
                if timestamp < batch.sent_at - MAX_CLOCK_SKEW_SECONDS:
                    return
                yield item
            if not page.get("has_more"):
                return
            parameters[self.cursor_parameter] = page["data"][-1]["id"]

    async def _download_lines(self, path: str) -> Iterator[Json]:
        content = await self._send_request("get", path)
        return (self._decode_object(line) for line in content.splitlines() if line.strip())

    async def _create_object(self, path: str, **arguments: Any) -> str:
        """POST to `path`, and return the id of the created object."""
        if not (object_id := self._decode_object(await self._send_request("post", path, **arguments)).get("id")):
            raise Transient(f"the response from {path} has no id")
        return str(object_id)

    async def _send_request(self, method: str, path: str, **arguments: Any) -> bytes:
        url = self._base_url + path
        return bytes(await self._call_sdk(lambda client: getattr(client, method)(url, cast_to=bytes, **arguments)))

    async def _call_sdk(self, call: Callable[[Any], Awaitable[T]]) -> T:
        try:
            return await await_with_timeout(TRANSFER_TIMEOUT_SECONDS, call(self._client or self._create_client()))
        except Exception as error:
            raise self._classify_exception(error) from None


class OpenAIBatchApi(BatchApi):
    batches_path, cursor_parameter = "/batches", "after"
    _ENDPOINT = "/v1/responses"

    async def upload_requests(self, batch: Batch, bodies: list[bytes]) -> Json:
        fields = {"method": "POST", "url": self._ENDPOINT}
        content = b"".join(
            orjson.dumps({"custom_id": batch.format_custom_id(index), **fields, "body": orjson.Fragment(body)}) + b"\n"
            for index, body in enumerate(bodies)
        )
        file = f"{batch.token}.jsonl", content
        batch.file_ids = [(await self._call_sdk(lambda client: client.files.create(file=file, purpose="batch"))).id]
        return {"input_file_id": batch.file_ids[0], "endpoint": self._ENDPOINT, "completion_window": "24h"}

    def has_ended(self, status: Json) -> bool:
        return status["status"] in ("completed", "failed", "expired", "cancelled")

    async def identify_batch(self, batch: Batch, status: Json) -> bool:
        return status["input_file_id"] in batch.file_ids

    async def download_results(self, batch: Batch, status: Json) -> dict[str, BatchResult]:
        results: dict[str, BatchResult] = {}
        if default_error := self._get_batch_error(status):
            results = {batch.format_custom_id(index): default_error for index in range(len(batch.entries))}
        result_file_ids = [status[key] for key in ("output_file_id", "error_file_id") if status.get(key)]
        batch.file_ids = [status["input_file_id"], *result_file_ids]
        for file_id in result_file_ids:
            for line in await self._download_lines(f"/files/{file_id}/content"):
                results[line["custom_id"]] = self._parse_line(line)
        return results

    async def list_stored_paths(self, batch: Batch) -> list[str]:
        file_ids = batch.file_ids or [  # an upload may have succeeded although its response was lost
            file["id"]
            async for file in self._iter_recent_objects("/files", batch)
            if file.get("filename") == f"{batch.token}.jsonl"
        ]
        return [f"/files/{file_id}" for file_id in file_ids]

    def _get_batch_error(self, status: Json) -> ProviderError | None:
        """Return the error of the requests that have no result line, if `status` implies one."""
        if status["status"] != "failed":
            return _build_unprocessed_error(status["status"])
        errors = (status.get("errors") or {}).get("data") or []
        reasons = "; ".join(f"{error.get('code')}: {error.get('message')}" for error in errors[:3])
        return classify_batch_rejection(ProviderError(self._redact_key(reasons)[:500] or "no reason was given"))

    def _parse_line(self, line: Json) -> BatchResult:
        response = line.get("response") or {}
        body, status = response.get("body") or {}, response.get("status_code") or EMBEDDED_STATUS
        error = line.get("error") or body.get("error")
        if status == 200 and not error:
            return body
        code = str(error.get("code")) if isinstance(error, dict) else ""
        return _build_unprocessed_error(code.removeprefix("batch_")) or _classify_line_error(status, error)


class AnthropicBatchApi(BatchApi):
    batches_path, cursor_parameter = "/v1/messages/batches", "after_id"

    async def upload_requests(self, batch: Batch, bodies: list[bytes]) -> Json:
        return {
            "requests": [
                {"custom_id": batch.format_custom_id(index), "params": orjson.Fragment(body)}
                for index, body in enumerate(bodies)
            ]
        }

    def has_ended(self, status: Json) -> bool:
        return bool(status["processing_status"] == "ended")

    async def identify_batch(self, batch: Batch, status: Json) -> bool | None:
        # A batch has no metadata, so only the `custom_id` of its results identifies it.
        if sum(status["request_counts"].values()) != len(batch.entries):
            return False
        if not self.has_ended(status):
            return None
        try:
            lines = await self._download_lines(f"{self.batches_path}/{status['id']}/results")
        except NotFoundError:  # its owner deleted it after it was listed
            return False
        return any(line["custom_id"].startswith(batch.token) for line in lines)

    async def download_results(self, batch: Batch, status: Json) -> dict[str, BatchResult]:
        lines = await self._download_lines(f"{self.batches_path}/{batch.remote_id}/results")
        return {line["custom_id"]: self._parse_result(line["result"]) for line in lines}

    async def list_stored_paths(self, batch: Batch) -> list[str]:
        return [f"{self.batches_path}/{batch.remote_id}"] if batch.remote_id else []

    def _parse_result(self, result: Json) -> BatchResult:
        if result["type"] == "succeeded":
            return dict(result["message"])
        error = (result.get("error") or {}).get("error") or {}
        status = _ANTHROPIC_ERROR_STATUSES.get(error.get("type", ""), EMBEDDED_STATUS)
        return _build_unprocessed_error(result["type"]) or _classify_line_error(status, error)


def create_batch_api(endpoint: Endpoint) -> BatchApi:
    return AnthropicBatchApi(endpoint) if endpoint.provider.api == "messages" else OpenAIBatchApi(endpoint)


def _build_unprocessed_error(reason: str) -> ProviderError | None:
    if reason in ("cancelled", "canceled"):
        return PermanentProviderError("its batch was cancelled at the provider. Resume to submit the rest again")
    return Transient("the batch expired before this request was processed") if reason == "expired" else None


def _classify_line_error(status: int, error: object) -> ProviderError:
    return classify_http_error(status, orjson.dumps({"error": error}).decode(), {})
