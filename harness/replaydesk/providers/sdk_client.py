"""Constructs the OpenAI or Anthropic SDK client for an endpoint."""

import asyncio
import os
from collections.abc import Awaitable, Callable
from functools import partial
from importlib import import_module
from typing import Any

import httpx2

from replaydesk.providers.environment import read_client_arguments
from replaydesk.records.endpoints import Endpoint
from replaydesk_common.json_paths import Json

CONNECT_TIMEOUT_SECONDS = 10
# SDK headers that describe this machine. No API requires them, and they cost a tenth of a call's CPU time.
_TELEMETRY_HEADERS = (
    "Lang",
    "Package-Version",
    "OS",
    "Arch",
    "Runtime",
    "Runtime-Version",
    "Async",
    "Retry-Count",
    "Read-Timeout",
)
_AZURE_TOKEN_SCOPE = "https://cognitiveservices.azure.com/.default"
_CREDENTIAL_PACKAGES = ("botocore", "google", "azure")
_NETWORK_ERROR_WORDS = ("Connect", "Timeout", "Transport", "ServiceRequest", "ServiceResponse")


def import_sdk(endpoint: Endpoint) -> Any:
    return import_module("anthropic" if endpoint.provider.api == "messages" else "openai")


def create_sdk_client(endpoint: Endpoint, on_response: Callable[[httpx2.Response], Awaitable[None]]) -> Any:
    """Return a client that neither retries nor follows redirects. It calls `on_response` before it reads a body."""
    arguments: Json = {"base_url": endpoint.url or None} | read_client_arguments(endpoint)
    sdk, cloud = import_sdk(endpoint), endpoint.provider.cloud
    class_name = "AsyncAnthropic" if endpoint.provider.api == "messages" else "AsyncOpenAI"
    if cloud and (class_name := cloud.client_class) == "AsyncAzureOpenAI":
        arguments |= _build_azure_arguments(endpoint)
    return getattr(sdk, class_name)(
        **arguments,
        default_headers=_build_headers(sdk, endpoint, arguments.get("api_key")),
        max_retries=0,
        timeout=httpx2.Timeout(None, connect=CONNECT_TIMEOUT_SECONDS),
        http_client=sdk.DefaultAioHttpClient(follow_redirects=False, event_hooks={"response": [on_response]}),
    )


def is_credential_error(error: Exception) -> bool:
    """Return whether a cloud's client raised `error` because it lacks credentials or a setting."""
    error_class = type(error)
    if error_class.__module__.startswith(_CREDENTIAL_PACKAGES):
        return not any(word in error_class.__name__ for word in _NETWORK_ERROR_WORDS)
    return error_class in (RuntimeError, ValueError)


def _build_azure_arguments(endpoint: Endpoint) -> Json:
    """Return the client arguments for `endpoint`.

    Select the v1 API, unless OPENAI_API_VERSION names a dated version. Without a key, use Microsoft Entra ID.
    """
    url, version = endpoint.url.rstrip("/"), os.environ.get("OPENAI_API_VERSION") or "v1"
    is_dated = version[0].isdigit() and not url.endswith("/openai/v1")
    resource_url = url.removesuffix("/openai/v1").removesuffix("/openai")
    arguments: Json = {
        "base_url": f"{resource_url}/openai" if is_dated else f"{resource_url}/openai/v1",
        "api_version": version if is_dated or version == "preview" else "v1",
    }
    if not endpoint.key_variable:
        identity = import_module("azure.identity")
        get_token = identity.get_bearer_token_provider(identity.DefaultAzureCredential(), _AZURE_TOKEN_SCOPE)
        arguments["azure_ad_token_provider"] = partial(asyncio.to_thread, get_token)
    return arguments


def _build_headers(sdk: Any, endpoint: Endpoint, api_key: str | None) -> Json:
    headers: Json = {"Accept-Encoding": "identity"}  # the size limit must apply to uncompressed bytes
    headers |= {f"X-Stainless-{name}": sdk.omit for name in _TELEMETRY_HEADERS}
    if endpoint.provider.is_sdk_vendor:
        return headers
    # The SDK reads these headers from the environment. They must be sent only to the SDK's vendor.
    custom_lines = os.environ.get(f"{sdk.__name__.upper()}_CUSTOM_HEADERS", "").split("\n")
    names = filter(
        None, ["OpenAI-Organization", "OpenAI-Project", *(line.split(":")[0].strip() for line in custom_lines)]
    )
    if endpoint.provider.cloud:  # its client sets the credential on each request
        return dict.fromkeys(names, sdk.omit) | headers
    omitted = {name: sdk.omit for name in names if name.lower() != "authorization"}
    return omitted | headers | {"Authorization": f"Bearer {api_key}"}
