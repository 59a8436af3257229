"""The span types of each tracing convention, and the setting that makes its emitters record content."""

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.formats.known_types import require_known_type
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan, SpanKind


def _index_types(**names_by_kind: str) -> dict[str, SpanKind]:
    return {name: kind for kind, names in names_by_kind.items() for name in names.split()}  # type: ignore[misc]


# The attribute that holds a span's type, with the kind of each type in lower case. The first one present decides.
_KINDS_BY_ATTRIBUTE = {
    "openinference.span.kind": _index_types(
        model="llm",
        embedding="embedding",
        tool="tool",
        agent="agent chain",
        internal="guardrail evaluator retriever reranker",
        other="prompt",
    ),
    "gen_ai.operation.name": _index_types(
        model="chat generate_content text_completion",
        embedding="embeddings",
        tool="execute_tool",
        agent="invoke_agent invoke_workflow",
        internal="retrieval",
        other="create_agent",
    ),
    "langfuse.observation.type": _index_types(
        model="generation",
        embedding="embedding",
        tool="tool",
        agent="agent chain span trace",
        internal="guardrail evaluator retriever",
        other="event",
    ),
    "llm.request.type": _index_types(model="chat completion", embedding="embedding", internal="rerank"),
    "traceloop.span.kind": _index_types(tool="tool", agent="workflow agent task"),
}
_TOOL_ATTRIBUTES = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name")
_MODEL_ATTRIBUTES = (
    *("gen_ai.request.model", "gen_ai.response.model", "gen_ai.input.messages", "gen_ai.output.messages"),
    *("gen_ai.prompt", "gen_ai.prompt.0.role", "llm.model_name", "ai.prompt.messages", "replaydesk.record"),
)
_CONTENT_SETTINGS = {
    "langfuse.": "request the API fields core,basic,io,model,usage, and leave capture_input and capture_output on",
    "openinference.": "unset OPENINFERENCE_HIDE_INPUTS, OPENINFERENCE_HIDE_OUTPUTS and the other _HIDE_ variables",
    "anthropic.": "set ANTHROPIC_OPEN_TELEMETRY_TRACES_CONTENT_MODE=content, or the client's traces.content_mode",
    "ai.": "set recordInputs and recordOutputs in experimental_telemetry",
    "traceloop.": "set TRACELOOP_TRACE_CONTENT=true",
    "llm.request.type": "set TRACELOOP_TRACE_CONTENT=true",
    "gen_ai.is_streaming": "set TRACELOOP_TRACE_CONTENT=true",
}
_GENAI_CONTENT_SETTING = (
    "set OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT=span_only (or =true for an emitter that writes "
    "log records, and import that file too)"
)


def classify_span(span: RawSpan) -> SpanKind:
    """Return the kind of `span`. Raise UnknownTypeError if a convention gives it a type that is not listed."""
    attributes = span.attributes
    for key, kinds in _KINDS_BY_ATTRIBUTE.items():
        if type_name := attributes.get(key):
            return kinds[require_known_type(key.removesuffix(".type"), str(type_name).lower(), kinds)]
    if not attributes.keys().isdisjoint(_TOOL_ATTRIBUTES):
        return "tool"
    return "model" if span.events or not attributes.keys().isdisjoint(_MODEL_ATTRIBUTES) else "other"


def build_missing_content_error(span: RawSpan) -> ValueError:
    setting = _find_content_setting(span.attributes)
    return ValueError(f"span {span.id[:40]!r} has no content. To record it, {setting}.")


def _find_content_setting(attributes: Json) -> str:
    settings = (text for prefix, text in _CONTENT_SETTINGS.items() if any(key.startswith(prefix) for key in attributes))
    return next(settings, _GENAI_CONTENT_SETTING)
