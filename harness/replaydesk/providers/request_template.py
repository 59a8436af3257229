"""The constant part of a request, which chat sessions with the same system prompt share."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import orjson

from replaydesk.providers.adapter import RequestConfig
from replaydesk.records.endpoints import Feature
from replaydesk.records.provider_errors import ProviderError
from replaydesk_common.json_paths import Json

if TYPE_CHECKING:
    from replaydesk.providers.client import ModelClient

CACHE_WARM_UP_TIMEOUT_SECONDS = 20


class RequestTemplate:
    """The constant fields of a request, serialized once for each set of features."""

    def __init__(self, client: "ModelClient", config: RequestConfig) -> None:
        self.client, self.config = client, config
        self._fragments: dict[frozenset[Feature], tuple[Json, list[orjson.Fragment]]] = {}
        self._cache_warm: asyncio.Event | None = None

    def serialize_request(self, history: list[Any], features: frozenset[Feature]) -> bytes:
        """Return the body of the request that continues `history` on a server with these `features`."""
        if features not in self._fragments:
            self._fragments[features] = self._build_fragments(features)
        fields, initial_history = self._fragments[features]
        history = initial_history + self.client.adapter.prepare_history(history, self.config, features)
        try:
            return orjson.dumps(fields | {self.client.adapter.history_key: history})
        except orjson.JSONEncodeError as error:
            raise ProviderError(
                f"the previous response cannot be serialized into the request history: {error}"
            ) from None

    async def wait_for_cache_warm_up(self) -> Callable[[], None]:
        """Wait until the first request has filled the provider's prompt cache.

        The first caller does not wait. It calls the returned function when its request ends, which releases the others.
        """
        if self._cache_warm is None:
            self._cache_warm = asyncio.Event()
        elif not self._cache_warm.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._cache_warm.wait(), CACHE_WARM_UP_TIMEOUT_SECONDS)
        return self._cache_warm.set

    def _build_fragments(self, features: frozenset[Feature]) -> tuple[Json, list[orjson.Fragment]]:
        client, config = self.client, self.config
        if config.schema and "json_schema" not in features:
            config = replace(config, system=f"{config.system}\n\n{format_schema_request(config.schema)}", schema=None)
        fields, initial_history = client.adapter.build_static_fields(config, features)
        fields = {"model": client.endpoint.model} | fields | client.endpoint.provider.extra_body | client.spec.options
        fragments = {name: _serialize_fragment(value) for name, value in fields.items() if value is not None}
        return fragments, [_serialize_fragment(item) for item in initial_history]


def format_schema_request(schema: Json) -> str:
    """Return the instruction that states `schema` to a model whose server does not enforce it."""
    return f"Answer with only one JSON object that matches this JSON Schema: {orjson.dumps(schema).decode()}"


def _serialize_fragment(value: Any) -> orjson.Fragment:
    return orjson.Fragment(orjson.dumps(value))
