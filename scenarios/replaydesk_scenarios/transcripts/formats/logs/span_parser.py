"""Parse the spans of one conversation, and remove the content and usage that a parent repeats from its children."""

from collections.abc import Iterator, Sequence
from typing import Any

from replaydesk_common.json_paths import Json
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_text
from replaydesk_scenarios.transcripts.formats.logs.exchange import (
    SYSTEM_PROMPT_KEYS,
    TOOL_PATHS,
    decode_payload,
    get_failure_reason,
    list_request_messages,
)
from replaydesk_scenarios.transcripts.formats.logs.parts import LoggedCall, build_result, decode_embedded_json
from replaydesk_scenarios.transcripts.formats.logs.span import RawSpan, Span, SpanKind, to_datetime
from replaydesk_scenarios.transcripts.formats.logs.span_kinds import build_missing_content_error, classify_span
from replaydesk_scenarios.transcripts.formats.logs.span_messages import (
    INPUT_KEYS,
    OUTPUT_KEYS,
    collect_indexed_values,
    extract_messages,
    get_attribute,
)
from replaydesk_scenarios.transcripts.formats.logs.transcript import list_record_output, parse_record_call
from replaydesk_scenarios.transcripts.formats.logs.usage import build_inclusive_usage, normalize_usage, parse_cost
from replaydesk_scenarios.transcripts.ticket import ModelCall

MAX_SPAN_DEPTH = 200
RECORD_KEY = "replaydesk.record"  # the attribute in which the chat reader passes a request and its response
_COUNT_KEYS = (  # in the order of the parameters of `build_inclusive_usage`
    ("gen_ai.usage.input_tokens", "gen_ai.usage.prompt_tokens", "llm.token_count.prompt"),
    ("gen_ai.usage.output_tokens", "gen_ai.usage.completion_tokens", "llm.token_count.completion"),
    (
        *("gen_ai.usage.cache_read.input_tokens", "gen_ai.usage.cache_read_input_tokens"),
        *(
            "gen_ai.usage.input_tokens.cached",
            "llm.token_count.prompt_details.cache_read",
            "ai.usage.cachedInputTokens",
        ),
    ),
    (
        *("gen_ai.usage.cache_write.input_tokens", "gen_ai.usage.cache_creation.input_tokens"),
        *("gen_ai.usage.cache_creation_input_tokens", "llm.token_count.prompt_details.cache_write"),
    ),
)
_MODEL_KEYS = ("gen_ai.request.model", "langfuse.observation.model.name", "llm.model_name", "embedding.model_name")
_TIER_KEYS = ("openai.response.service_tier", "gen_ai.openai.response.service_tier", "anthropic.usage.service_tier")
_TOOL_NAME_KEYS = ("gen_ai.tool.name", "tool.name", "ai.toolCall.name", "traceloop.entity.name")


def parse_spans(raw_spans: Sequence[RawSpan]) -> list[Span]:
    """Parse the `raw_spans` that have messages, a tool call or usage, by start time.

    Raise ValueError if one is invalid.
    """
    spans = {(raw.trace_id, raw.id): Span(raw, _classify_valid_span(raw)) for raw in raw_spans}
    content_parents: set[int] = set()  # the spans, by `id`, with a descendant that has messages
    usage_parents: set[int] = set()
    model_parents: set[int] = set()
    model_trace_ids = {span.raw.trace_id for span in spans.values() if span.kind == "model"}
    for span in spans.values():
        if span.kind in ("other", "internal"):
            continue
        ancestors = list(_iter_ancestors(span, spans))
        span.is_internal = any(ancestor.kind in ("tool", "internal") for ancestor in ancestors)
        if span.kind == "tool":
            span.tool_call = _parse_tool_call(span.raw)
            is_repeated = any(_is_same_tool(span, ancestor) for ancestor in ancestors)
            span.tool_call = None if is_repeated else span.tool_call
            continue
        # The input and output of a generic span are messages only if it is the outermost one that has them.
        is_outermost = not any(get_attribute(ancestor.raw.attributes, *OUTPUT_KEYS) for ancestor in ancestors)
        has_messages = span.kind == "model" or "gen_ai.output.messages" in span.raw.attributes
        _parse_model_span(span, has_messages or (is_outermost and span.raw.trace_id not in model_trace_ids))
        output = decode_embedded_json(get_attribute(span.raw.attributes, *OUTPUT_KEYS))
        if span.kind == "agent" and is_outermost and isinstance(output, str):
            span.final_text = output.strip()
        if _has_usage(span):
            usage_parents.update(map(id, ancestors))
        if span.kind == "model" and not span.is_internal:
            model_parents.update(map(id, ancestors))
            content_parents.update(map(id, ancestors) if span.outputs else ())
    for span in spans.values():
        if id(span) in usage_parents:
            span.model_call = None
    for span in spans.values():
        lacks_usage = span.model_call and not _has_usage(span)
        if lacks_usage and (id(span) in model_parents or any(map(_has_usage, _iter_ancestors(span, spans)))):
            span.model_call = None
        if id(span) in content_parents:
            span.inputs = span.outputs = None
        elif span.kind == "model":
            _require_content(span, spans)
    selected = (s for s in spans.values() if s.inputs or s.outputs or s.model_call or s.tool_call or s.final_text)
    return sorted(selected, key=lambda span: (span.raw.start, span.raw.sequence, len(span.inputs or ()), span.raw.end))


def _has_usage(span: Span) -> bool:
    return bool(span.model_call and (span.model_call.usage or span.model_call.cost))


def _classify_valid_span(raw: RawSpan) -> SpanKind:
    if raw.error:
        raise ValueError(raw.error)
    if raw.attributes.get("anthropic.content.truncated"):
        raise ValueError(f"the content of span {raw.id[:40]!r} is truncated. Raise traces.max_content_bytes.")
    return classify_span(raw)


def _iter_ancestors(span: Span, spans: dict[tuple[str, str], Span]) -> Iterator[Span]:
    for _ in range(MAX_SPAN_DEPTH):
        if not (parent := span.raw.parent_id and spans.get((span.raw.trace_id, span.raw.parent_id))):
            return
        yield (span := parent)
    raise ValueError(f"span {span.raw.id[:40]!r} has more than {MAX_SPAN_DEPTH} ancestors, or is its own.")


def _require_content(span: Span, spans: dict[tuple[str, str], Span]) -> None:
    """Raise ValueError unless `span`, or a model span that wraps it, shows what the model received and returned."""
    is_complete = span.inputs is not None and span.outputs is not None
    if not (
        is_complete or span.raw.failed or any(a.kind == "model" and a.outputs for a in _iter_ancestors(span, spans))
    ):
        raise build_missing_content_error(span.raw)


def _parse_model_span(span: Span, has_messages: bool) -> None:
    raw, attributes = span.raw, span.raw.attributes
    request = response = None
    if record := attributes.get(RECORD_KEY):
        request, raw.failed = record.get("request") or record, bool(get_failure_reason(record.get("response")))
        span.inputs, span.outputs = list_request_messages(request), list_record_output(record)
        span.model_call = parse_record_call(record)
    else:
        if has_messages and span.kind != "embedding":
            span.inputs, span.outputs, request, response = extract_messages(raw)
        call = _parse_model_call(span, response)
        is_billed = call.usage or call.cost or (span.kind != "agent" and not raw.failed)
        span.model_call = call if is_billed else None
    instructions = decode_payload(attributes.get("gen_ai.system_instructions"), "gen_ai.system_instructions")
    span.system_prompt = instructions or get_first_value(request, *SYSTEM_PROMPT_KEYS)
    span.tools = get_attribute(attributes, "gen_ai.tool.definitions", "ai.prompt.tools") or get_first_value(
        request, *TOOL_PATHS
    )
    if not span.tools and (
        "llm.tools.0.tool.json_schema" in attributes or "llm.request.functions.0.name" in attributes
    ):
        schemas = [
            get_first_value(tool, "tool.json_schema") for tool in collect_indexed_values(attributes, "llm.tools")
        ]
        span.tools = schemas or collect_indexed_values(attributes, "llm.request.functions")


def _parse_model_call(span: Span, response: Any) -> ModelCall:
    attributes = span.raw.attributes

    def get_name(*keys: str) -> str:
        return str(get_attribute(attributes, *keys) or "")

    prompt, output, cache_read, cache_write = (get_attribute(attributes, *keys) for keys in _COUNT_KEYS)
    usage = (
        normalize_usage(get_first_value(response, "usage"))
        or normalize_usage(attributes.get("langfuse.observation.usage_details"))
        or build_inclusive_usage(prompt, 0 if span.kind == "embedding" else output, cache_read, cache_write)
    )
    cost = get_first_value(decode_embedded_json(attributes.get("langfuse.observation.cost_details")), "total")
    parameters = decode_embedded_json(attributes.get("langfuse.observation.model.parameters"))
    served_model = get_name("gen_ai.response.model")
    return ModelCall(
        get_name(*_MODEL_KEYS) or served_model,
        usage,
        parse_cost(cost or get_attribute(attributes, "llm.cost.total", "gen_ai.usage.cost", "operation.cost")),
        served_model,
        get_name("gen_ai.provider.name", "gen_ai.system", "llm.provider", "llm.system"),
        get_name(*_TIER_KEYS) or get_text(response, "service_tier") or get_text(parameters, "service_tier"),
        to_datetime(span.raw.start),
    )


def _parse_tool_call(raw: RawSpan) -> LoggedCall:
    attributes, name = raw.attributes, _get_tool_name(raw)
    if not name:
        raise ValueError(f"tool span {raw.id[:40]!r} has no name.")
    args = get_attribute(attributes, "gen_ai.tool.call.arguments", "ai.toolCall.args", "tool_arguments", *INPUT_KEYS)
    call_id = str(get_attribute(attributes, "gen_ai.tool.call.id", "tool.id", "ai.toolCall.id") or "")
    call = LoggedCall(name, _unwrap_arguments(decode_payload(args, f"the input of {name[:60]}")), ok=False, id=call_id)
    result = get_attribute(attributes, "gen_ai.tool.call.result", "ai.toolCall.result", "tool_response", *OUTPUT_KEYS)
    call.set_result(build_result(call_id, name, result, raw.failed or None))
    call.has_result = result is not None or raw.failed  # otherwise a later request may show the result
    return call


def _get_tool_name(raw: RawSpan) -> str:
    return str(get_attribute(raw.attributes, *_TOOL_NAME_KEYS) or raw.name.removeprefix("execute_tool").strip())


def _is_same_tool(span: Span, ancestor: Span) -> bool:
    return ancestor.kind == "tool" and _get_tool_name(ancestor.raw) == _get_tool_name(span.raw)


def _unwrap_arguments(args: Any) -> Any:
    """Return `args` without a decorator's `{args, kwargs}` wrapper, or None if an argument is positional."""
    if not isinstance(args, dict) or args.keys() != {"args", "kwargs"}:
        return args
    keyword_arguments: Json = args["kwargs"]
    return None if args["args"] else keyword_arguments
