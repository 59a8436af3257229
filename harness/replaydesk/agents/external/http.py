"""An external agent served over HTTP, with one POST request per turn."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any
from urllib.parse import urlsplit

import aiohttp
import orjson

from replaydesk.agents.external.agent import ExternalAgent, TurnSender
from replaydesk.agents.external.batcher import ToolCallBatcher
from replaydesk.agents.external.tool_server import ToolServer, is_loopback
from replaydesk.providers.classification import classify_http_error
from replaydesk.providers.environment import read_api_key
from replaydesk.providers.sdk_client import CONNECT_TIMEOUT_SECONDS
from replaydesk.providers.transport import MAX_RESPONSE_BYTES
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.endpoints import redact_api_key
from replaydesk.records.provider_errors import PermanentProviderError, ProviderError, Transient
from replaydesk.records.settings import Settings
from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json


class HttpAgent(ExternalAgent):
    def __init__(self, spec: AgentSpec, settings: Settings) -> None:
        super().__init__(spec, settings.limits)
        self._url, _, url_fragment = spec.model.partition("#")
        self._key_variable = spec.key_env or url_fragment
        self._key = ""
        self._server = ToolServer.acquire_shared(settings.tools_address)
        # No cookie jar, to isolate attempts; no keep-alive, because a stale connection would consume a retry.
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        self._client = aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar())

    @asynccontextmanager
    async def connect_tools(self, batcher: ToolCallBatcher) -> AsyncIterator[TurnSender]:
        async with self._server.serve_tools(batcher) as (token, urls):
            yield partial(self._post_turn, batcher, token, urls)

    async def close(self) -> None:
        await self._client.close()
        await self._server.release_shared()

    async def _post_turn(self, batcher: ToolCallBatcher, token: str, urls: Json, turn: Json) -> Any:
        # The connect timeout is below time_limit, so that an unreachable agent is an error and not a scored timeout.
        timeout = aiohttp.ClientTimeout(connect=min(CONNECT_TIMEOUT_SECONDS, batcher.session.limits.time_limit / 2))
        body, headers = orjson.dumps(turn | urls), {"Content-Type": "application/json"} | self._build_auth_headers()
        try:
            async with self._client.post(
                self._url, data=body, headers=headers, timeout=timeout, allow_redirects=False
            ) as response:
                text = self._redact_secrets(await _read_limited_body(response), token)
        except (aiohttp.ClientError, OSError) as error:
            cause = self._redact_secrets(str(error), token)[:200] or type(error).__name__
            raise Transient(f"connection failed: {cause}") from None
        if 300 <= response.status < 400:
            raise PermanentProviderError(
                f"HTTP {response.status}: redirects are not followed; use the agent's final URL"
            )
        if response.status >= 400:
            raise classify_http_error(response.status, text, response.headers)
        try:
            return orjson.loads(text.strip() or "null")
        except orjson.JSONDecodeError:
            raise ProviderError(f"the agent's response is not valid JSON: {text[:80]!r}") from None

    def _build_auth_headers(self) -> dict[str, str]:
        """Return the auth header from the key variable, whose value is `KEY`, `SCHEME KEY` or `NAME: VALUE`."""
        if not self._key_variable:
            return {}
        self._key = read_api_key(self._key_variable)
        if header := re.fullmatch(r"([\w-]+): +(.+)", self._key):
            return {header[1]: header[2]}
        return {"Authorization": self._key if " " in self._key else f"Bearer {self._key}"}

    def _redact_secrets(self, text: str, token: str) -> str:
        return redact_api_key(text, self._key.rpartition(" ")[2]).replace(token, "[token]")


async def _read_limited_body(response: aiohttp.ClientResponse) -> str:
    body = bytearray()
    async for chunk in response.content.iter_any():
        body += chunk
        if len(body) > MAX_RESPONSE_BYTES:
            raise ProviderError(f"the agent's response exceeds the limit of {MAX_RESPONSE_BYTES >> 20} MiB")
    return body.decode("utf-8-sig", "replace")


def require_reachable_tools(spec: AgentSpec, settings: Settings) -> None:
    """Raise InputError if `spec` has a non-loopback URL and `settings.tools_address` is not set."""
    if not (settings.tools_address or is_loopback(urlsplit(spec.model).hostname or "")):
        raise InputError(
            f"{spec.name} is not a loopback URL, and the tool server listens on loopback by default. "
            "Set --tools-address HOST[:PORT] to the address at which the agent can reach this machine."
        )
