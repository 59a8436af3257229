import socket
from pathlib import Path

import pytest

import replaydesk
from tests.support.external_agents import (
    RawResponse,
    build_http_handler,
    build_scripted_behavior,
    open_mcp_client,
    post_json,
    serve_agent,
)
from tests.support.scripts import BANK

KEY = "made-up-agent-key"


@pytest.fixture
def closed_port():
    """Yield a loopback port that is bound, so that no other process can use it, but not listening."""
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        yield bound_socket.getsockname()[1]


def test_unreachable_agent_is_counted_as_error_and_not_scored(cli, closed_port):
    run = cli.json("run", BANK, "-m", f"http://127.0.0.1:{closed_port}", "--retries", 1, status=3)
    [model] = run["models"]
    assert (model["errors"], model["scored"], model["failed_requests"]) == (3, 0, 6)


@pytest.mark.slow
def test_resume_completes_after_agent_recovers(cli):
    handlers = [lambda turn: RawResponse(500)]
    with serve_agent(lambda turn: handlers[-1](turn)) as server:
        cli("run", BANK, "-m", server.url, "--retries", 0, "--out", "run", status=3)
        handlers.append(build_http_handler(build_scripted_behavior("careful")))
        assert cli.json("run", "--resume", "run")["models"][0]["passed"] == 3


@pytest.mark.slow
@pytest.mark.parametrize(
    ("response", "cause", "request_count"),
    [
        (RawResponse(body=b"<html>"), "not valid JSON", 1),
        (["a list"], "the agent response must be", 1),
        ({"text": 5}, "the agent response must be", 1),
        ({"reply": "Yes."}, "unknown fields: reply", 1),
        ({"error": "model overloaded"}, "model overloaded", 3),
        (RawResponse(body=b" " * (8 * 2**20 + 1)), "exceeds the limit of 8 MiB", 1),
        (RawResponse(500, b"boom"), "HTTP 500: boom", 3),
        (RawResponse(401), "the API key was refused", 1),
        (RawResponse(307, headers={"Location": "/elsewhere"}), "redirects are not followed", 1),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_protocol_violation_is_an_error(response, cause, request_count, run_scenario):
    with serve_agent(lambda turn: response) as server:
        attempt, _ = await run_scenario(server.url, retries=2, reply_mode="text")
    assert (attempt.status, len(server.turns)) == ("error", request_count)
    assert cause in attempt.error


async def test_empty_response_ends_turn(run_scenario):
    with serve_agent(lambda turn: RawResponse(204)) as server:
        attempt, _ = await run_scenario(server.url)
    assert (attempt.status, attempt.stop) == ("scored", "finished")


async def test_tools_url_rejects_expired_token_and_origin_header():
    statuses = []

    def handle_turn(turn):
        reply = {"text": "Hello."}
        if len(server.turns) == 2:
            earlier = server.turns[0]
            statuses.extend(
                post_json(url, reply)[0] for url in (f"{earlier['tools_url']}/send_reply", earlier["mcp_url"])
            )
            statuses.append(post_json(f"{turn['tools_url']}/send_reply", reply, Origin=server.url)[0])
        return RawResponse(headers={"Set-Cookie": "memory=1"})

    with serve_agent(handle_turn) as server:
        results = await replaydesk.run(server.url.replace("127.0.0.1", "localhost"), BANK, concurrency=1)
    assert statuses == [404, 404, 403]
    assert all(turn["tools_url"].startswith("http://127.0.0.1:") for turn in server.turns)
    assert [results.trace(attempt).events for attempt in results.attempts()] == [[], [], []]
    assert not any("Cookie" in headers for headers in server.headers)


@pytest.mark.slow
async def test_tool_server_handles_empty_malformed_and_oversized_bodies(run_scenario):
    responses = []

    def handle_turn(turn):
        url = turn["tools_url"]
        responses.extend(post_json(f"{url}/send_reply", body) for body in (b"", b"{'text': 1", b"\xff"))
        responses.append(post_json(url, [{"name": "send_reply", "arguments": '{"text": "Yes."}'}]))
        responses.append(post_json(url, {"name": "send_reply"}))
        responses.append(post_json(f"{url}/send_reply", b" " * (4 * 2**20 + 1)))

    with serve_agent(handle_turn) as server:
        _, trace = await run_scenario(server.url)
    assert [status for status, _ in responses] == [200, 200, 200, 200, 400, 413]
    assert [(call.args, call.ok) for call in trace.tool_calls] == [
        ({}, False),
        ("{'text': 1", False),
        ("\ufffd", False),
        ({"text": "Yes."}, True),
    ]


@pytest.mark.parametrize("mode", ["auto", "legacy"])
@pytest.mark.slow
async def test_mcp_lists_tools_and_sets_is_error_in_both_protocol_modes(mode, run_scenario):
    responses = []

    def handle_turn(turn):
        with open_mcp_client(turn, mode=mode) as (client, portal):
            tools = portal.call(client.list_tools).tools
            responses.append(
                [{"name": t.name, "description": t.description, "parameters": t.input_schema} for t in tools]
            )
            responses.extend(
                portal.call(client.call_tool, "send_reply", args).is_error for args in (None, {"text": "Yes."})
            )

    with serve_agent(handle_turn) as server:
        await run_scenario(server.url)
    assert responses == [server.turns[0]["tools"], True, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("value", "header", "expected_value"),
    [
        (KEY, "Authorization", f"Bearer {KEY}"),
        (f"Basic {KEY}", "Authorization", f"Basic {KEY}"),
        (f"X-Api-Key: {KEY}", "X-Api-Key", KEY),
    ],
)
def test_api_key_is_sent_and_secrets_are_redacted(value, header, expected_value, cli, monkeypatch):
    monkeypatch.setenv("AGENT_KEY", value)
    with serve_agent(lambda turn: RawResponse(500, f"{KEY} failed at {turn['tools_url']}".encode())) as server:
        output = cli("run", BANK, "-m", f"{server.url}#AGENT_KEY", "--retries", 0, "--out", "run", status=3)
    assert server.headers[0][header] == expected_value
    persisted_text = output.out + output.err + "".join(file.read_text("latin-1") for file in Path("run").iterdir())
    assert "[key] failed at" in persisted_text
    assert not any(
        secret in persisted_text for secret in [KEY, *(turn["tools_url"].split("/")[3] for turn in server.turns)]
    )


@pytest.mark.slow
def test_missing_api_key_stops_run_before_any_request(cli):
    with serve_agent(lambda turn: {}) as server:
        Path("replaydesk.toml").write_text(f'[agents.bot]\nmodel = "{server.url}"\nkey_env = "UNSET_AGENT_KEY"\n')
        assert "UNSET_AGENT_KEY is not set" in cli("run", BANK, "-m", "bot", status=3).err
        error_output = cli("run", BANK, "-m", f"{server.url}#{KEY}", status=2).err
    assert KEY not in error_output and not server.turns


@pytest.mark.slow
def test_two_agents_share_one_tools_address(cli):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"localhost:{listener.getsockname()[1]}"
    with (
        serve_agent(build_http_handler(build_scripted_behavior("careful"))) as first,
        serve_agent(build_http_handler(build_scripted_behavior("rude"))) as second,
    ):
        run = cli.json("run", BANK, "-m", first.url, "-m", second.url, "--tools-address", address)
    assert [model["passed"] for model in run["models"]] == [3, 2]
    assert all(turn["mcp_url"].startswith(f"http://{address}/") for turn in first.turns + second.turns)


@pytest.mark.slow
@pytest.mark.parametrize("address", ["http://localhost:9000", "localhost:port", "localhost/path", "taken"])
def test_invalid_tools_address_is_rejected(address, cli):
    with serve_agent(lambda turn: {}) as server:
        address = server.url.removeprefix("http://") if address == "taken" else address
        assert "--tools-address" in cli("run", BANK, "-m", server.url, "--tools-address", address, status=2).err


def test_non_loopback_agent_requires_tools_address(cli, monkeypatch):
    monkeypatch.setattr("replaydesk.agents.external.http.is_loopback", lambda host: False)
    with serve_agent(lambda turn: {}) as server:
        assert "Set --tools-address" in cli("run", BANK, "-m", server.url, status=2).err
    assert not server.turns
