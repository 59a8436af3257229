"""Real instrumentation packages trace calls to the loopback model into a file, which `import` reads."""

from contextlib import contextmanager
from pathlib import Path

import anthropic
import openai
import pytest
from openinference.instrumentation import TraceConfig
from openinference.instrumentation.openai import OpenAIInstrumentor
from opentelemetry.exporter.otlp.json.file import FileSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor

from replaydesk.store.run import Run
from replaydesk_billing import Tokens
from tests.support.provider import CACHED_TOKENS, OUTPUT_TOKENS, UNCACHED_TOKENS, Reply

QUESTION, ARGS = {"role": "user", "content": "Refund order A1."}, {"order_id": "A1", "amount": 400}


def converse_with_anthropic(tracer_provider, has_content):
    traces = {"content_mode": "content" if has_content else "metadata_only"}
    options = {"tracer_provider": tracer_provider, "traces": traces, "conversation_id": "T-1"}
    with anthropic.Anthropic(open_telemetry=options) as client:
        reply = client.messages.create(model="agent", max_tokens=99, messages=[QUESTION])
        result = {"type": "tool_result", "tool_use_id": reply.content[-1].id, "content": "ok"}
        messages = [QUESTION, {"role": "assistant", "content": reply.content}, {"role": "user", "content": [result]}]
        client.messages.create(model="agent", max_tokens=99, messages=messages)


@contextmanager
def open_instrumented_openai(tracer_provider, has_content):
    config = TraceConfig(hide_inputs=not has_content, hide_outputs=not has_content)
    OpenAIInstrumentor().instrument(tracer_provider=tracer_provider, config=config)
    try:
        with openai.OpenAI() as client:
            yield client
    finally:
        OpenAIInstrumentor().uninstrument()


def converse_with_chat_completions(tracer_provider, has_content):
    with open_instrumented_openai(tracer_provider, has_content) as client:
        message = client.chat.completions.create(model="agent", messages=[QUESTION]).choices[0].message
        result = {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "ok"}
        client.chat.completions.create(model="agent", messages=[QUESTION, message, result])


def converse_with_responses(tracer_provider, has_content):
    with open_instrumented_openai(tracer_provider, has_content) as client:
        output = client.responses.create(model="agent", input=[QUESTION]).output
        result = {"type": "function_call_output", "call_id": output[-1].call_id, "output": "ok"}
        client.responses.create(model="agent", input=[QUESTION, *output, result])


@pytest.fixture
def write_spans(cli, provider):
    provider.responder = lambda request: Reply(text="Refunded.") if request.step else Reply([("refund", ARGS)])

    def trace_conversation(converse, has_content):
        tracer_provider = TracerProvider()
        tracer_provider.add_span_processor(SimpleSpanProcessor(FileSpanExporter("spans.jsonl")))
        converse(tracer_provider, has_content)
        tracer_provider.shutdown()
        return "spans.jsonl"

    return trace_conversation


@pytest.mark.parametrize("converse", [converse_with_anthropic, converse_with_chat_completions, converse_with_responses])
def test_emitted_spans_are_one_metered_attempt(cli, write_spans, converse):
    cli("import", write_spans(converse, has_content=True), "--from", "otel", "--out", "run")
    with Run(Path("run")) as run:
        [trace] = map(run.load_trace, run.iter_attempts())
    calls = [(call.tool, call.args, call.ok) for call in trace.tool_calls]
    assert (len(trace.events), calls) == (3, [("refund", ARGS, True), ("send_reply", {"text": "Refunded."}, True)])
    assert [call.tokens for call in trace.calls] == [Tokens(UNCACHED_TOKENS, CACHED_TOKENS, output=OUTPUT_TOKENS)] * 2


@pytest.mark.parametrize(
    ("converse", "setting"),
    [(converse_with_anthropic, "TRACES_CONTENT_MODE"), (converse_with_chat_completions, "OPENINFERENCE_HIDE_INPUTS")],
)
def test_spans_without_content_name_the_setting(cli, write_spans, converse, setting):
    assert setting in cli("import", write_spans(converse, has_content=False), "--from", "otel", status=2).err
