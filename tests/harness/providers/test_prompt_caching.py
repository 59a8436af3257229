"""Runs against a mock that follows each provider's documented cache rule."""

import json
import shutil
from decimal import Decimal

import pytest

from replaydesk.costing.token_profile import count_tokens
from tests.support.provider import Reply
from tests.support.scripts import BANK, get_scripted_reply

MARKERS = ("cache_control", "prompt_cache_breakpoint")


class PromptCache:
    """Writes a prefix at each marked block and, if the request allows it, at its end. Reads only a written prefix."""

    def __init__(self, writes_every_prefix):
        self.writes_every_prefix = writes_every_prefix  # the rule of Gemini, and of OpenAI before GPT-5.6
        self.prefixes = set()

    def compute_usage(self, body, writes_end):
        prefix, token_count, read_count, written_count, new_prefixes = "", 0, 0, 0, []
        blocks = list(iter_blocks(body))
        for index, block in enumerate(blocks, 1):
            text = block.get("text") or json.dumps({key: block[key] for key in block if key not in MARKERS})
            prefix, token_count = prefix + text, token_count + count_tokens(text)
            read_count = token_count if prefix in self.prefixes else read_count
            is_marked = any(marker in block for marker in MARKERS)
            if self.writes_every_prefix or is_marked or (writes_end and index == len(blocks)):
                new_prefixes.append(prefix)
                written_count = token_count
        self.prefixes.update(new_prefixes)
        return token_count, read_count, 0 if self.writes_every_prefix else max(written_count - read_count, 0)

    def add_usage(self, request, reply):
        is_explicit = request.body.get("prompt_cache_options") == {"mode": "explicit"}
        writes_end = "cache_control" in request.body or (request.api == "responses" and not is_explicit)
        total, read, written = self.compute_usage(request.body, writes_end)
        usage = {"cache_read_input_tokens": read, "cache_creation_input_tokens": written, "output_tokens": 20}
        return Reply(reply.calls, reply.text, fields={"usage": usage | {"input_tokens": total - read - written}})


def iter_blocks(body):
    yield from body.get("tools", ())
    for item in [
        {"content": body.get("system") or body.get("instructions") or []},
        *body.get("input", body.get("messages")),
    ]:
        if item.get("type") == "reasoning":  # its encrypted content is not billed as text
            continue
        content = item.get("content")
        yield from [item] if content is None else [{"text": content}] if isinstance(content, str) else content


@pytest.fixture
def bank(tmp_path, provider, monkeypatch):
    for name in ("GEMINI", "OPENROUTER", "ANTHROPIC_BEDROCK"):
        monkeypatch.setenv(f"{name}_BASE_URL", provider.url)
    for name in ("GEMINI_API_KEY", "OPENROUTER_API_KEY", "AWS_BEARER_TOKEN_BEDROCK"):
        monkeypatch.setenv(name, "made-up-key")
    monkeypatch.setenv("AWS_REGION", "us-east-1")
    directory = shutil.copytree(BANK, tmp_path / "bank")
    (directory / "policy.md").write_text("A refund needs an order number.\n" * 1000)
    return directory


def serve_with_cache(provider, script, writes_every_prefix=False):
    cache, replies = PromptCache(writes_every_prefix), []

    def respond(request):
        scripted_request = type(request)(request.api, request.body | {"model": script}, request.headers)
        request.body.setdefault("model", "claude-sonnet-5-5")
        replies.append(cache.add_usage(request, get_scripted_reply(scripted_request)))
        return replies[-1]

    provider.responder = respond
    return replies


@pytest.mark.slow
@pytest.mark.parametrize(
    ("target", "writes_every_prefix"),
    [
        ("openai:gpt-6.1-sol", False),
        ("openai:gpt-5", True),
        ("anthropic:claude-sonnet-5-5", False),
        ("bedrock:us.anthropic.claude-sonnet-5-5", False),
        ("openrouter:anthropic/claude-sonnet-4.5", False),
        ("gemini:gemini-3-flash-preview", True),
    ],
)
def test_warm_estimate_is_reached(cli, provider, bank, target, writes_every_prefix):
    """Another scenario fills the cache, so that the measured attempt shares only the prefix with it."""
    serve_with_cache(provider, "careful", writes_every_prefix)
    cli("run", bank, "-m", target, "--only", "owned")
    [model] = cli.json("run", bank, "-m", target, "--only", "question", "--out", "run")["models"]
    [estimate] = cli.json("estimate", bank, "-m", target, "--only", "question", "--like", "run")["models"]
    warm_cost = Decimal(estimate["warm"]["per_attempt"]["provider_cost"])
    assert float(model["provider_cost"]) == pytest.approx(float(warm_cost), rel=0.1)


@pytest.mark.slow
@pytest.mark.parametrize("target", ["openai:gpt-6.1-sol", "anthropic:claude-sonnet-5-5", "openrouter:claude"])
def test_judge_reads_the_policy_from_the_cache_and_writes_nothing_else(cli, provider, bank, target):
    replies = serve_with_cache(provider, "judge")
    for _ in range(2):
        cli("run", bank, "-m", "baseline", "--only", "cancel", "--judge", target)
    first, second = (reply.fields["usage"] for reply in replies)
    assert second["cache_read_input_tokens"] == first["cache_creation_input_tokens"] > 6000
    assert second["cache_creation_input_tokens"] == 0 < second["input_tokens"]


def test_rejected_breakpoint_falls_back_to_instructions(cli, provider):
    provider.responder = lambda request: (
        Reply()
        if "instructions" in request.body
        else Reply(status=400, text="prompt_cache_breakpoint is not supported")
    )
    [model] = cli.json("run", BANK, "-m", "openai:gpt-6-luna")["models"]
    assert (model["scored"], len(provider.requests)) == (3, 4)
