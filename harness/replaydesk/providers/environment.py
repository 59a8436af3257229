"""Reads base URLs, API keys and cloud settings from environment variables."""

import os
from contextlib import suppress
from importlib.util import find_spec

from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.endpoints import Cloud, Endpoint, parse_endpoint
from replaydesk.records.provider_errors import PermanentProviderError


def resolve_endpoint(spec: AgentSpec) -> Endpoint:
    """Return the endpoint of the model `spec`, applying any base URL override in `os.environ`."""
    return parse_endpoint(spec.model, spec.key_env, os.environ)


def list_base_url_overrides(specs: list[AgentSpec]) -> list[tuple[str, str | None]]:
    """Return the base URL variable of each model in `specs` that has one, with the URL, or None if it is unset."""
    endpoints = [resolve_endpoint(spec) for spec in specs if spec.kind == "model"]
    return [
        (variable, endpoint.url if os.environ.get(variable) else None)
        for endpoint in endpoints
        if (variable := endpoint.provider.url_variable)
    ]


def read_api_key(variable: str | None) -> str:
    """Return the key in `variable`, or "" if that is None. Raise PermanentProviderError if unset or invalid."""
    key = os.environ.get(variable or "", "").strip()
    if variable and not (key and key.isascii() and key.isprintable()):
        raise PermanentProviderError(f"{variable} {'is not printable ASCII' if key else 'is not set'}")
    return key


def read_client_arguments(endpoint: Endpoint) -> dict[str, str]:
    """Return the credential and the settings of the SDK client for `endpoint`, by argument name.

    Raise PermanentProviderError if a variable or a package is missing. No SDK is imported and no host is contacted.
    """
    key, cloud = read_api_key(endpoint.key_variable), endpoint.provider.cloud
    if cloud is None:
        return {"api_key": key or "none"}  # otherwise the SDK reads its vendor's key from the environment
    arguments = {}
    for argument, variables in cloud.required_arguments.items():
        if not (value := next(filter(None, map(os.environ.get, variables)), None)):
            raise PermanentProviderError(f"{variables[0]} is not set")
        arguments[argument] = value
    if not key:
        _require_auth_module(cloud)
        return arguments
    *_, default_argument = cloud.token_arguments.values()  # for a variable that `key_env` names
    return arguments | {cloud.token_arguments.get(endpoint.key_variable or "", default_argument): key}


def _require_auth_module(cloud: Cloud) -> None:
    with suppress(ModuleNotFoundError):  # raised if a parent package is missing
        if find_spec(cloud.auth_module):
            return
    *_, variable = cloud.token_arguments
    raise PermanentProviderError(
        f"{variable} is not set, and the cloud's default credentials need an extra: "
        f"pip install 'replaydesk[{cloud.extra}]'"
    )
