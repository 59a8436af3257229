"""The table of providers, and the resolution of a model target to a URL and an API key variable."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal
from urllib.parse import urlsplit

from replaydesk_common.errors import InputError
from replaydesk_common.json_paths import Json

ApiName = Literal["responses", "messages", "chat"]
# Request fields that not every server accepts. A model client stops using one when the server rejects it.
Feature = Literal["json_schema", "max_tokens", "cache_breakpoint", "cache_control"]
_GPT_VERSION = re.compile(r"\bgpt-(\d)(?:\.(\d+))?")
_FIRST_VERSION_WITH_BREAKPOINTS = (5, 6)


@dataclass(frozen=True, kw_only=True)
class Cloud:
    """How to construct the SDK client that routes and authenticates requests to a cloud."""

    client_class: str
    token_arguments: dict[str, str]  # the client's argument, by environment variable; the first that is set applies
    required_arguments: dict[str, tuple[str, ...]]  # environment variables, by the client's argument
    auth_module: str  # finds the cloud's default credentials if no token is set
    extra: str  # the package extra that installs `auth_module`
    region_variable: str | None = None  # any value except "global" is billed at the regional rates
    served_model_header: str | None = None
    unsupported_models: str | None = None  # a pattern for the models that the cloud serves through another API


@dataclass(frozen=True, kw_only=True)
class Provider:
    """Everything that is specific to one provider. To add a provider, add a row to PROVIDERS."""

    api: ApiName
    default_url: str | None = None
    key_variable: str | None = None
    url_variable: str | None = None  # None if each target gives its own URL, as PROVIDER:MODEL@URL
    billing_id: str | None = None  # the provider id in genai-prices
    is_sdk_vendor: bool = False  # if false, the SDK's account headers must not be sent
    has_batch_api: bool = False
    extra_body: Json = field(default_factory=dict)  # added to every request body
    features: tuple[Feature, ...] = ()  # in addition to those of every provider, and those that a model's name implies
    cloud: Cloud | None = None


PROVIDERS = {
    "openai": Provider(
        api="responses",
        default_url="https://api.openai.com/v1",
        key_variable="OPENAI_API_KEY",
        url_variable="OPENAI_BASE_URL",
        billing_id="openai",
        is_sdk_vendor=True,
        has_batch_api=True,
    ),
    "anthropic": Provider(
        api="messages",
        default_url="https://api.anthropic.com",
        key_variable="ANTHROPIC_API_KEY",
        url_variable="ANTHROPIC_BASE_URL",
        billing_id="anthropic",
        is_sdk_vendor=True,
        has_batch_api=True,
        features=("cache_control",),
    ),
    "gemini": Provider(
        api="chat",
        default_url="https://generativelanguage.googleapis.com/v1beta/openai",
        key_variable="GEMINI_API_KEY",
        url_variable="GEMINI_BASE_URL",
        billing_id="google",
    ),
    "openrouter": Provider(
        api="chat",
        default_url="https://openrouter.ai/api/v1",
        key_variable="OPENROUTER_API_KEY",
        url_variable="OPENROUTER_BASE_URL",
        billing_id="openrouter",
        extra_body={"provider": {"data_collection": "deny"}},
        features=("cache_control",),
    ),
    "azure": Provider(
        api="responses",
        url_variable="AZURE_OPENAI_ENDPOINT",
        billing_id="azure",
        features=("cache_breakpoint",),  # a deployment's name need not show the model's version
        cloud=Cloud(
            client_class="AsyncAzureOpenAI",
            token_arguments={"AZURE_OPENAI_AD_TOKEN": "azure_ad_token", "AZURE_OPENAI_API_KEY": "api_key"},
            required_arguments={"base_url": ("AZURE_OPENAI_ENDPOINT",)},
            auth_module="azure.identity",
            extra="azure",
            served_model_header="x-ms-served-model",
        ),
    ),
    "bedrock": Provider(
        api="messages",
        url_variable="ANTHROPIC_BEDROCK_BASE_URL",
        billing_id="aws",
        cloud=Cloud(
            client_class="AsyncAnthropicBedrock",
            token_arguments={"AWS_BEARER_TOKEN_BEDROCK": "api_key"},
            required_arguments={},  # the SDK also reads the region from an AWS profile
            auth_module="boto3",
            extra="bedrock",
            unsupported_models=r"\b(openai|amazon|meta|mistral|cohere|deepseek|qwen|google)\.",
        ),
    ),
    "vertex": Provider(
        api="messages",
        url_variable="ANTHROPIC_VERTEX_BASE_URL",
        billing_id="google",
        cloud=Cloud(
            client_class="AsyncAnthropicVertex",
            token_arguments={"CLOUDSDK_AUTH_ACCESS_TOKEN": "access_token"},
            required_arguments={
                "region": ("CLOUD_ML_REGION",),
                "project_id": ("ANTHROPIC_VERTEX_PROJECT_ID", "GOOGLE_CLOUD_PROJECT"),
            },
            auth_module="google.auth",
            extra="vertex",
            region_variable="CLOUD_ML_REGION",
            unsupported_models=r"gemini|gemma|llama|gpt-|mistral|deepseek|qwen",
        ),
    ),
    "chat": Provider(api="chat"),
}
MODEL_TARGET_FORMATS = [f"{name}:MODEL" if row.url_variable else f"{name}:MODEL@URL" for name, row in PROVIDERS.items()]


@dataclass(frozen=True)
class Endpoint:
    provider: Provider
    model: str
    url: str  # empty if a cloud's SDK client derives it
    key_variable: str | None
    billing_region: str | None = None

    @property
    def features(self) -> frozenset[Feature]:
        """The features that the endpoint is assumed to have until it rejects one."""
        features: set[Feature] = {"json_schema", "max_tokens", *self.provider.features}
        if version := _GPT_VERSION.search(self.model.lower()):
            if (int(version[1]), int(version[2] or 0)) >= _FIRST_VERSION_WITH_BREAKPOINTS:
                features.add("cache_breakpoint")
            else:
                features.discard("cache_breakpoint")
        return frozenset(features)


def parse_endpoint(target: str, key_variable: str | None, environment: Mapping[str, str]) -> Endpoint:
    """Parse `target`: `PROVIDER:MODEL`, or `chat:MODEL@URL` with an optional `#KEY_VARIABLE`.

    The provider's `url_variable` in `environment` overrides its default URL.
    """
    name, _, model = target.partition(":")
    provider = PROVIDERS[name]
    if provider.url_variable:
        url = environment.get(provider.url_variable) or provider.default_url or ""
    else:
        model, separator, address = model.partition("@http")
        if not separator:
            raise InputError(f"{name}: expected {name}:MODEL@URL, such as {name}:qwen@http://localhost:8000/v1.")
        url, _, fragment = f"http{address}".partition("#")
        if fragment and not (fragment.isidentifier() and fragment.isupper()):
            raise InputError(f"{name}:{model}: expected an environment variable name after '#', such as #MY_API_KEY.")
        key_variable = key_variable or fragment
    if not model:
        raise InputError(f"{name}: the model name is missing. Expected {name}:MODEL.")
    billing_region = None
    if cloud := provider.cloud:
        if cloud.unsupported_models and re.search(cloud.unsupported_models, model):
            raise InputError(
                f"{target}: {name}: supports only Claude models. For another model, use the cloud's "
                "OpenAI-compatible URL, as in chat:MODEL@URL#MY_KEY."
            )
        key_variable = key_variable or next(filter(environment.get, cloud.token_arguments), None)
        if region := environment.get(cloud.region_variable or ""):
            billing_region = "global" if region == "global" else "regional"
    return Endpoint(provider, model, url and validate_url(url), key_variable or provider.key_variable, billing_region)


def validate_url(url: str) -> str:
    """Return `url` if it is an HTTP(S) URL without credentials or a query, since it is stored with the run."""
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if "@" in url or "?" in url:
        raise InputError("A URL must not contain credentials or a query. Put the key in an environment variable.")
    if not is_valid:
        raise InputError(f"{url} is not an http:// or https:// URL.")
    return url


@lru_cache(maxsize=1024)
def resolve_billing_provider(model: str, provider: str | None) -> tuple[str, str | None]:
    """Return the model name and billing id.

    `model` and `provider` accept the command-line form, as in `gemini:MODEL`.
    """
    prefix, _, rest = model.partition(":")
    if rest and prefix.lower() in PROVIDERS:
        model, provider = rest, provider or prefix
    provider = provider.lower() if provider else None
    return model, PROVIDERS[provider].billing_id if provider in PROVIDERS else provider


def redact_api_key(text: str, key: str) -> str:
    """Replace `key` in `text`, unless it has under 8 characters: such a placeholder may be an ordinary word."""
    return text.replace(key, "[key]") if len(key) > 7 else text
