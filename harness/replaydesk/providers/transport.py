"""HTTP transport through an official SDK, which sends only the endpoint's own API key."""

from collections.abc import AsyncIterator
from typing import Any

import httpx2
import orjson

from replaydesk.providers.classification import EMBEDDED_STATUS, classify_http_error
from replaydesk.providers.environment import read_api_key
from replaydesk.providers.sdk_client import create_sdk_client, import_sdk, is_credential_error
from replaydesk.records.endpoints import Endpoint, redact_api_key
from replaydesk.records.provider_errors import NotFoundError, PermanentProviderError, ProviderError, Transient
from replaydesk_common.json_paths import Json

MAX_RESPONSE_BYTES = 8 * 2**20


class Transport:
    limits_response_size = True

    def __init__(self, endpoint: Endpoint) -> None:
        self.endpoint = endpoint
        self._base_url = endpoint.url.rstrip("/")  # an absolute URL avoids the SDK's per-call URL join
        self._api_key = ""
        self._client: Any = None

    async def post_json(self, path: str, body: bytes) -> Json:
        """POST `body` to `path` and return the decoded JSON object. Raise ProviderError on any failure."""
        served_model = None
        try:
            client = self._client or self._create_client()
            if cloud := self.endpoint.provider.cloud:
                # A cloud's client derives the URL from a relative path and the `model` of a decoded body.
                response = await client.post(path, body=orjson.loads(body), cast_to=httpx2.Response)
                content, served_model = response.content, response.headers.get(cloud.served_model_header or "")
            else:
                content = await client.post(self._base_url + path, content=body, cast_to=bytes)
        except Exception as error:  # the SDKs let exceptions of aiohttp and of the credential libraries propagate
            raise self._classify_exception(error) from None
        data = self._decode_object(content)
        if data.get("error"):
            raise classify_http_error(EMBEDDED_STATUS, orjson.dumps({"error": data["error"]}).decode(), {})
        return data | {"model": served_model} if served_model else data

    async def close(self) -> None:
        if self._client:
            await self._client.close()

    def _decode_object(self, content: bytes) -> Json:
        if self._api_key and self._api_key.encode() in content:
            content = self._redact_key(content.decode(errors="replace")).encode()
        try:
            data = orjson.loads(content)
        except orjson.JSONDecodeError:
            data = None
        if not isinstance(data, dict):
            raise Transient(f"the response is not a JSON object: {content!r:.80}")
        return data

    def _create_client(self) -> Any:
        self._api_key = read_api_key(self.endpoint.key_variable)
        self._client = create_sdk_client(self.endpoint, self._limit_response_size)
        return self._client

    def _classify_exception(self, error: Exception) -> ProviderError:
        cause = error.__cause__ or error
        for candidate in (error, cause):
            if isinstance(candidate, ProviderError):
                return candidate
        if isinstance(error, import_sdk(self.endpoint).APIStatusError):
            return self._classify_response(error.response)
        description = self._redact_key(str(cause))[:200] or type(cause).__name__
        if self.endpoint.provider.cloud and is_credential_error(error):
            return PermanentProviderError(f"the cloud's credentials or settings are unusable: {description}")
        return Transient(f"connection failed: {description}")

    def _classify_response(self, response: httpx2.Response) -> ProviderError:
        error = classify_http_error(response.status_code, self._redact_key(response.text), response.headers)
        if response.status_code == 404:
            return NotFoundError(f"{error}, at {response.url}")
        if response.status_code == 401 and not (self._api_key or self.endpoint.provider.cloud):
            return PermanentProviderError(
                f"{error}. No API key was sent: name its environment variable, as in chat:MODEL@URL#MY_KEY"
            )
        return error

    def _redact_key(self, text: str) -> str:
        return redact_api_key(text, self._api_key)

    async def _limit_response_size(self, response: httpx2.Response) -> None:
        if self.limits_response_size:
            response.stream = _SizeLimitedStream(response.stream)


class _SizeLimitedStream(httpx2.AsyncByteStream):
    def __init__(self, stream: Any) -> None:
        self._stream = stream

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MAX_RESPONSE_BYTES:
                raise ProviderError(f"the response body is over the limit of {MAX_RESPONSE_BYTES >> 20} MiB")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
