"""Every client has a loopback URL and a made-up token, so that none looks for credentials."""

import sys
from decimal import Decimal

import pytest

from replaydesk.providers.sdk_client import is_credential_error
from tests.support.provider import Reply
from tests.support.scripts import BANK, CAREFUL_CALLS, get_scripted_reply

BEDROCK_ID = "anthropic.claude-sonnet-4-5-20250929-v1:0"
VERTEX_ID = "claude-sonnet-4-5@20250929"
TOKEN_VARIABLES = ("AZURE_OPENAI_API_KEY", "AWS_BEARER_TOKEN_BEDROCK", "CLOUDSDK_AUTH_ACCESS_TOKEN")
SONNET_COST_PER_CALL = Decimal("0.0072")  # (1000 * 3 + 9000 * 0.30 + 100 * 15) / 1e6


@pytest.fixture(autouse=True)
def configure_clouds(provider, monkeypatch):
    variables = dict.fromkeys(TOKEN_VARIABLES, "cloud-token") | {
        "AZURE_OPENAI_ENDPOINT": f"{provider.url}/",
        "ANTHROPIC_BEDROCK_BASE_URL": provider.url,
        "ANTHROPIC_VERTEX_BASE_URL": f"{provider.url}/v1",
        "AWS_REGION": "us-east-1",
        "CLOUD_ML_REGION": "global",
        "ANTHROPIC_VERTEX_PROJECT_ID": "shop",
        "OPENAI_ORG_ID": "made-up-organisation",
        "OPENAI_CUSTOM_HEADERS": "X-Gateway: made-up\nAuthorization: Bearer made-up",
        "ANTHROPIC_CUSTOM_HEADERS": "X-Gateway: made-up\nAuthorization: Bearer made-up",
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    for name in ("OPENAI_API_VERSION", "AZURE_OPENAI_AD_TOKEN", "GOOGLE_CLOUD_PROJECT"):
        monkeypatch.delenv(name, raising=False)

    def reply_carefully(request):
        request.body["model"] = "careful" if request.api == "responses" else "claude-sonnet-4-5-20250929"
        reply = get_scripted_reply(type(request)(request.api, request.body | {"model": "careful"}, request.headers))
        return Reply(reply.calls, reply.text, headers={"x-ms-served-model": "gpt-6.1-sol-2026-09-29"})

    provider.responder = reply_carefully


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "variables", "expected_path", "expected_cost_per_call"),
    [
        ("azure:prod", {}, "/openai/v1/responses?api-version=v1", Decimal("0.0039")),
        (
            "azure:prod",
            {"OPENAI_API_VERSION": "2025-04-01-preview", "AZURE_OPENAI_AD_TOKEN": "entra-token"},
            "/openai/responses?api-version=2025-04-01-preview",
            Decimal("0.0039"),
        ),
        (f"bedrock:global.{BEDROCK_ID}", {}, f"/model/global.{BEDROCK_ID}/invoke", SONNET_COST_PER_CALL),
        (f"bedrock:eu.{BEDROCK_ID}", {}, f"/model/eu.{BEDROCK_ID}/invoke", SONNET_COST_PER_CALL * Decimal("1.1")),
        *(
            (
                f"vertex:{VERTEX_ID}",
                {"CLOUD_ML_REGION": region},
                f"/v1/projects/shop/locations/{region}/publishers/anthropic/models/{VERTEX_ID}:rawPredict",
                SONNET_COST_PER_CALL * Decimal(factor),
            )
            for region, factor in [("global", "1"), ("europe-west1", "1.1")]
        ),
    ],
)
def test_cloud_is_routed_authenticated_and_priced(
    cli, provider, monkeypatch, target, variables, expected_path, expected_cost_per_call
):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    [model] = cli.json("run", BANK, "-m", target)["models"]
    assert (model["passed"], Decimal(model["provider_cost"])) == (3, CAREFUL_CALLS * expected_cost_per_call)
    for request in provider.requests:
        assert request.path == expected_path
        assert "cache_control" not in request.body
        assert variables.get("AZURE_OPENAI_AD_TOKEN", "cloud-token") in str(request.headers)
        assert "made-up" not in str(request.headers)


@pytest.mark.parametrize(
    ("target", "module"),
    [("azure:prod", "azure.identity"), (f"bedrock:{BEDROCK_ID}", "boto3"), (f"vertex:{VERTEX_ID}", "google.auth")],
)
def test_missing_extra_prints_the_install_command(cli, provider, monkeypatch, target, module):
    for name in TOKEN_VARIABLES:
        monkeypatch.delenv(name)
    monkeypatch.setitem(sys.modules, module, None)
    error_text = " ".join(cli("run", BANK, "-m", target, status=2).err.split())
    assert f"pip install 'replaydesk[{target.partition(':')[0]}]'" in error_text


@pytest.mark.parametrize(
    ("target", "variable"), [("azure:prod", "AZURE_OPENAI_ENDPOINT"), (f"vertex:{VERTEX_ID}", "CLOUD_ML_REGION")]
)
def test_missing_variable_is_named_before_the_run(cli, monkeypatch, target, variable):
    monkeypatch.delenv(variable)
    assert f"{variable} is not set" in cli("run", BANK, "-m", target, status=2).err


@pytest.mark.parametrize("target", ["bedrock:us.amazon.nova-pro-v1:0", "vertex:gemini-3.6-flash"])
def test_model_of_another_vendor_is_rejected(cli, target):
    assert "only Claude" in " ".join(cli("run", BANK, "-m", target, status=2).err.split())


@pytest.mark.slow
def test_refused_token_stops_the_model_and_is_redacted(cli, provider):
    provider.responder = lambda request: Reply(status=403, raw=b'{"Message": "Bad token cloud-token"}')
    output = cli("run", BANK, "-m", f"bedrock:{BEDROCK_ID}", status=3)
    assert (len(provider.requests), "Bad token [key]" in output.normalized_out) == (1, True)


@pytest.mark.parametrize(
    ("module", "name", "expected"),
    [
        ("google.auth.exceptions", "DefaultCredentialsError", True),
        ("google.auth.exceptions", "TransportError", False),
        ("aiohttp", "ClientPayloadError", False),
    ],
)
def test_network_failure_is_not_a_credential_error(module, name, expected):
    assert is_credential_error(type(name, (Exception,), {"__module__": module})()) is expected
