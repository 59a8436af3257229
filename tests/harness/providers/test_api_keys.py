from pathlib import Path

import pytest

from tests.support.provider import Reply, serve_provider
from tests.support.scripts import BANK, get_scripted_reply


@pytest.mark.slow
def test_api_key_is_sent_only_to_its_provider(cli, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_ORG_ID", "made-up-organisation")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "made-up-project")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway: made-up-token\nauthorization: Bearer made-up-other")
    for name in ("GEMINI", "OPENROUTER", "OWN"):
        monkeypatch.setenv(f"{name}_API_KEY", f"{name}-secret")
        monkeypatch.setenv(f"{name}_BASE_URL", provider.url)
    for agent, expected in [
        ("gemini:careful", "GEMINI-secret"),
        ("openrouter:careful", "OPENROUTER-secret"),
        (f"chat:careful@{provider.url}#OWN_API_KEY", "OWN-secret"),
        (f"chat:careful@{provider.url}", "none"),
    ]:
        provider.requests.clear()
        cli("run", BANK, "-m", agent, "--only", "owned")
        assert {request.headers["authorization"] for request in provider.requests} == {f"Bearer {expected}"}
        assert "made-up" not in str([request.headers for request in provider.requests])


@pytest.mark.slow
def test_redirect_is_not_followed(cli, provider):
    with serve_provider(get_scripted_reply) as redirect_target:
        provider.responder = lambda request: Reply(
            status=307, headers={"location": f"{redirect_target.url}/v1/responses"}
        )
        cli("run", BANK, "-m", "openai:careful", status=3)
    assert redirect_target.requests == []


@pytest.mark.slow
@pytest.mark.parametrize("status", [200, 401, 500])
def test_api_key_in_error_response_is_redacted(cli, provider, status):
    key = provider.environment["OPENAI_API_KEY"]
    provider.responder = lambda request: Reply(status=status, fields={"error": {"message": f"Bad key {key}"}})
    output = cli("run", BANK, "-m", "openai:careful", "--retries", 0, "--out", "run", status=3)
    assert "Bad key [key]" in output.normalized_out
    assert key not in output.out + output.err
    assert not any(key.encode() in path.read_bytes() for path in Path("run").iterdir())


@pytest.mark.parametrize(
    "url", ["http://me:hunter2@127.0.0.1/v1", "http://127.0.0.1/v1?key=hunter2", "http://127.0.0.1#hunter2"]
)
def test_url_with_secret_is_rejected_without_printing_it(cli, url):
    assert "hunter2" not in cli("run", BANK, "-m", f"chat:m@{url}", status=2).err


@pytest.mark.slow
def test_missing_api_key_halts_only_its_model_and_run_resumes(cli, provider, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    output = cli("run", BANK, "-m", "openai:careful", "-m", "anthropic:careful", "--out", "run", status=3)
    assert output.err.count("OPENAI_API_KEY is not set") == 1
    assert {request.api for request in provider.requests} == {"messages"}
    monkeypatch.setenv("OPENAI_API_KEY", "now-set")
    assert [model["passed"] for model in cli.json("run", "--resume", "run")["models"]] == [3, 3]


def test_api_key_in_response_text_is_not_stored(cli, provider):
    key = provider.environment["OPENAI_API_KEY"]
    provider.responder = lambda request: Reply(text=f"Your key is {key}")
    cli("run", BANK, "-m", "openai:careful", "--out", "run")
    assert key.encode() not in Path("run/run.sqlite").read_bytes()


def test_run_without_required_api_keys_is_rejected_before_any_request(cli, provider, monkeypatch):
    monkeypatch.delenv("OPENAI_API_KEY")
    for flags in (["-m", "openai:careful"], ["-m", "anthropic:careful", "--judge", "openai:judge"]):
        assert "OPENAI_API_KEY is not set" in cli("run", BANK, *flags, status=2).err
    assert (provider.requests, list(Path().iterdir())) == ([], [])


def test_resume_requires_recorded_base_url(cli, provider, monkeypatch):
    provider.responder = lambda request: Reply(status=401)
    cli("run", BANK, "-m", "openai:careful", "--out", "run", status=3)
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.delenv("OPENAI_API_KEY")  # a regression here must still be unable to reach a real host
    assert f"OPENAI_BASE_URL={provider.url}" in cli("run", "--resume", "run", status=2).err
