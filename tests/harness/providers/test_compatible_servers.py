import json
import shutil
from pathlib import Path

import pytest

from replaydesk.store.run import Run
from tests.support.provider import Reply
from tests.support.scripts import ANSWER, BANK, build_judge_response, get_scenario_id, get_scripted_reply


def reject(message, status=400, **fields):
    return Reply(status=status, fields={"error": {"message": message} | fields})


def write_agent(model, settings):
    Path("replaydesk.toml").write_text(f'[agents.a]\nmodel = "{model}"\n{settings}')


def load_first_trace():
    with Run("run") as run:
        return run.load_trace(next(run.iter_attempts()))


@pytest.fixture
def run_question(cli, provider):
    def invoke(*flags, model=f"chat:careful@{provider.url}", bank=BANK, status=0):
        result = cli.json("run", bank, "-m", model, "--only", "question", "--out", "run", *flags, status=status)
        return result["attempts"][0]

    return invoke


@pytest.mark.slow
@pytest.mark.parametrize(
    "reasons", [{"finish_reason": "SAFETY"}, {"finish_reason": "stop", "native_finish_reason": "SAFETY"}]
)
def test_raw_finish_reason_is_stored_and_shown(run_question, cli, provider, reasons):
    provider.responder = lambda request: Reply(fields={"choices": [reasons]})
    attempt = run_question()
    assert (attempt["status"], attempt["stop"], attempt["error"]) == ("scored", "refused", "SAFETY")
    assert "the model refused: SAFETY" in cli("show", "run", "question").normalized_out


@pytest.mark.slow
@pytest.mark.parametrize("is_rejected", [True, False])
def test_tool_call_that_the_server_did_not_parse_is_scored_as_a_failed_call(run_question, provider, is_rejected):
    text = '<tool_call>{"name": "send_reply", "arguments": {"text": "Yes."}}'
    provider.responder = lambda request: (
        reject("No.", code="tool_use_failed", failed_generation=text) if is_rejected else Reply(text=text)
    )
    attempt = run_question()
    assert (attempt["status"], attempt["stop"], attempt["passed"]) == ("scored", "malformed", False)
    assert [(call.tool, call.args, call.ok) for call in load_first_trace().tool_calls] == [
        ("send_reply", {"text": "Yes."}, False)
    ]


@pytest.mark.slow
@pytest.mark.parametrize("model", ["openai:careful", "anthropic:careful"])
def test_call_with_a_template_token_reaches_its_tool(run_question, provider, model):
    provider.responder = lambda request: Reply([] if request.step else [("send_reply<|channel|>json", ANSWER[1])])
    run_question(model=model)
    assert [(call.tool, call.ok) for call in load_first_trace().tool_calls] == [("send_reply", True)]


def test_commentary_and_reasoning_do_not_reach_the_customer(run_question, provider):
    output = [
        {"type": "message", "phase": phase, "content": [{"type": "output_text", "text": text}]}
        for phase, text in [("commentary", "Checking."), ("final_answer", "<think>Hmm.</think>Yes.")]
    ]
    provider.responder = lambda request: Reply(fields={"output": output})
    run_question("--reply-mode", "text", model="openai:careful")
    assert [call.args for call in load_first_trace().tool_calls] == [{"text": "Yes."}]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("policy", "prompt_tokens", "expected_status"),
    [
        ("Be kind. " * 1500, 2050, "error"),
        ("请先核对订单号码" * 2000, 2050, "error"),
        ("Be kind. " * 9000, 500, "error"),
        ("Be kind. " * 1500, 4600, "scored"),
        ("-" * 50_000, 2050, "scored"),
    ],
    ids=["english", "chinese", "small-context", "whole", "long-tokens"],
)
def test_truncated_prompt_is_an_error(run_question, provider, tmp_path, policy, prompt_tokens, expected_status):
    bank = shutil.copytree(BANK, tmp_path / "bank")
    (bank / "policy.md").write_text(policy)
    provider.responder = lambda request: Reply(
        fields={"usage": {"prompt_tokens": prompt_tokens, "completion_tokens": 1}}
    )
    attempt = run_question(bank=bank, status=3 if expected_status == "error" else 0)
    assert attempt["status"] == expected_status
    assert ("OLLAMA_CONTEXT_LENGTH" in (attempt["error"] or "")) == (expected_status == "error")


@pytest.mark.slow
def test_output_limit_is_resent_under_the_accepted_name(cli, provider):
    provider.responder = lambda request: (
        reject("Use 'max_completion_tokens' instead.") if "max_tokens" in request.body else get_scripted_reply(request)
    )
    write_agent(f"chat:careful@{provider.url}", "max_output_tokens = 2000")
    [model] = cli.json("run", BANK, "-m", "a")["models"]
    assert (model["passed"], model["failed_requests"]) == (3, 0)
    assert {request.body["max_completion_tokens"] for request in provider.requests[1:]} == {2000}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "message", "expected_key"),
    [
        ('effort = "max"', "Unsupported value: 'reasoning_effort' does not support 'max'.", "`effort`"),
        ("max_output_tokens = 999999", "max_tokens is too large: 999999.", "`max_output_tokens`"),
        ("options = {top_k = 3}", 'Unknown name "top_k": Cannot find field.', "`options.top_k`"),
        ("", "tools param requires --jinja flag", "`model`"),
    ],
)
def test_rejected_setting_stops_the_model_and_names_its_key(cli, provider, settings, message, expected_key):
    provider.responder = lambda request: reject(message)
    write_agent(f"chat:careful@{provider.url}", settings)
    summary = cli("run", BANK, "-m", "a", "--repeat", 5, status=3).normalized_out
    assert len(provider.requests) == 1
    assert message in summary
    assert expected_key in summary


@pytest.mark.slow
@pytest.mark.parametrize("rejection", [reject("No.", 403), reject("max_tokens is too large.")])
def test_rejection_after_a_success_affects_one_attempt(cli, provider, rejection):
    provider.responder = lambda request: (
        rejection if get_scenario_id(request) == "cancel" and request.step else get_scripted_reply(request)
    )
    [model] = cli.json("run", BANK, "-m", "openai:careful", "--concurrency", 1, status=3)["models"]
    assert (model["passed"], model["errors"]) == (2, 1)


def test_unexplained_rejection_of_every_request_stops_the_model(cli, provider, monkeypatch):
    monkeypatch.setattr("replaydesk.providers.rejections.MAX_UNEXPLAINED_REJECTIONS", 2)
    provider.responder = lambda request: reject("Bad request.")
    output = cli("run", BANK, "-m", "openai:careful", "--concurrency", 1, status=3)
    assert (len(provider.requests), "rejected the first 2 different requests" in output.err) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize("api", ["openai", "anthropic", "chat"])
@pytest.mark.parametrize(("is_valid", "expected_statuses"), [(True, {"scored"}), (False, {"scored", "unscored"})])
def test_judge_without_json_schema_is_verified(run, judges, provider, api, is_valid, expected_statuses):
    def answer(request):
        if '"json_schema"' in request.text:
            return reject("This response_format type is unavailable now")
        assert "additionalProperties" in request.text
        response = build_judge_response(request) | ({} if is_valid else {"verdicts": []})
        return f"<think>{{maybe}}</think>\n```json\n{json.dumps(response)}\n```"

    judges["judge"] = answer
    judge = f"chat:judge@{provider.url}" if api == "chat" else f"{api}:judge"
    attempts = run("--repeat", 2, panel=[judge], status=0 if is_valid else 3)["attempts"]
    assert {attempt["status"] for attempt in attempts} == expected_statuses
    assert sum('"json_schema"' in request.text for request in judges.asked) == 1


@pytest.mark.slow
def test_setting_that_a_judge_rejects_is_named_in_the_summary(cli, judges):
    judges["judge"] = lambda request: reject("'reasoning.effort' is not supported with this model.")
    write_agent("openai:judge", 'effort = "high"')
    summary = cli("run", BANK, "-m", "openai:careful", "--judge", "a", "--repeat", 3, status=3).normalized_out
    assert (len(judges.asked), "Change or remove `effort`" in summary) == (1, True)
