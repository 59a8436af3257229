"""Opt-in: set REPLAYDESK_LLAMA_URL to a llama.cpp server, started as docs/validation.md describes."""

import os
from pathlib import Path

import pytest

from replaydesk.store.run import Run
from tests.support.scripts import BANK

URL = os.environ.get("REPLAYDESK_LLAMA_URL")


@pytest.mark.skipif(not URL, reason="REPLAYDESK_LLAMA_URL is not set")
@pytest.mark.parametrize("target", ["openai:tiny", "anthropic:tiny", f"chat:tiny@{URL}/v1"])
def test_real_server_accepts_tool_results_and_reports_usage(cli, monkeypatch, target):
    for name, url in {"ANTHROPIC": URL, "OPENAI": f"{URL}/v1"}.items():
        monkeypatch.setenv(f"{name}_BASE_URL", url)
        monkeypatch.setenv(f"{name}_API_KEY", "none")
    Path("replaydesk.toml").write_text(f'[agents.tiny]\nmodel = "{target}"\nmax_output_tokens = 100')
    bank = os.environ.get("REPLAYDESK_LLAMA_BANK", BANK)
    [model] = cli.json("run", bank, "-m", "tiny", "--max-steps", 1, "--concurrency", 1, "--out", "run")["models"]
    assert (model["scored"], model["failed_requests"]) == (3, 0)
    with Run("run") as run:
        traces = [run.load_trace(attempt) for attempt in run.iter_attempts()]
    assert all(call.tokens.prompt > 500 and call.tokens.output for trace in traces for call in trace.calls)
    assert any(trace.tool_calls and trace.calls[-1].tokens.cache_read for trace in traces if len(trace.calls) > 1)
