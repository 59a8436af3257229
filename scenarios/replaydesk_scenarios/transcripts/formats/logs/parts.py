"""Classify the parts of a message, and the items of the Responses API, in every supported message format."""

import re
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import orjson

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import MAX_JSON_DEPTH, exceeds_max_depth, to_list
from replaydesk_scenarios.transcripts.formats.fields import get_first_value, get_list, get_text
from replaydesk_scenarios.transcripts.formats.known_types import UnknownTypeError
from replaydesk_scenarios.transcripts.ticket import RecordedCall

# `hosted_call` is an item that the provider executed. `invocation` is an AI SDK part with a call and its result.
PartKind = Literal["text", "file", "call", "hosted_call", "invocation", "result", "ignored"]

_TYPES_BY_KIND: dict[PartKind, str] = {
    "text": "text input_text output_text refusal incomplete_text citationsContent guardContent",
    "file": """image image_url input_image document file input_file input_audio audio video blob uri text-plain
        container_upload search_result inlineData inline_data fileData file_data""",
    "call": """tool_use server_tool_use mcp_tool_use tool_call server_tool_call invalid_tool_call tool-call toolUse
        function function_call functionCall custom custom_tool_call computer_call shell_call local_shell_call
        apply_patch_call tool_search_call program""",
    "hosted_call": "mcp_call web_search_call file_search_call code_interpreter_call image_generation_call",
    "invocation": "tool-invocation dynamic-tool",
    "result": """tool_result mcp_tool_result web_search_tool_result web_fetch_tool_result code_execution_tool_result
        bash_code_execution_tool_result text_editor_code_execution_tool_result tool_search_tool_result
        advisor_tool_result tool_call_response server_tool_call_response server_tool_result tool-result tool-error
        toolResult functionResponse function_response function_call_output custom_tool_call_output
        computer_call_output shell_call_output local_shell_call_output apply_patch_call_output tool_search_output
        program_output""",
    # These carry neither an action nor a message. An approved call appears again as a call.
    "ignored": """reasoning thinking redacted_thinking incomplete_thinking redacted-reasoning reasoningContent
        compaction compaction_trigger fallback cachePoint step-start source source-url source-document
        mcp_list_tools mcp_tool_listing additional_tools tool_addition tool_removal
        mcp_approval_request mcp_approval_response tool-approval-request tool-approval-response""",
}
PART_KINDS = {name: kind for kind, names in _TYPES_BY_KIND.items() for name in names.split()}

_CALL_ID_KEYS = ("call_id", "tool_call_id", "tool_use_id", "toolCallId", "toolUseId", "id")
_ARGUMENT_PATHS = ("arguments", "function.arguments", "input", "args", "custom.input", "parameters", "server_tool_call")
_RESULT_KEYS = ("content", "output", "response", "result", "server_tool_call_response", "errorText", "error", "tools")
# The keys in which a built-in tool of the Responses API has its arguments.
_BUILTIN_ARGUMENT_KEYS = ("queries", "code", "action", "actions", "operation", "revised_prompt")
_METADATA_KEY = re.compile(r"(?i)function|custom|caller|cache_control|extras?(_content)?|provider.*|.*metadata")
_AI_SDK_OUTPUT_TYPES = ("text", "json", "content", "error-text", "error-json")
_FAILED_STATES = ("error", "failed", "incomplete", "output-error", "output-denied")


@dataclass(slots=True)
class LoggedCall(RecordedCall):
    """A tool call with the id by which its result refers to it. `ok` is False until a result confirms success."""

    id: str = ""
    has_result: bool = False

    def set_result(self, result: "ToolResult") -> None:
        self.result, self.ok, self.has_result = result.value, result.ok, True


class ToolResult(NamedTuple):
    call_id: str
    tool: str
    value: Any
    ok: bool


class Part(NamedTuple):
    kind: PartKind
    type: str
    fields: Json


def classify_part(part: Any, noun: str = "part") -> Part:
    """Return `part` with its kind. Raise UnknownTypeError if its type is not listed."""
    if isinstance(part, str):
        return Part("text", "text", {"text": part})
    if not isinstance(part, dict):
        raise UnknownTypeError(noun, type(part).__name__)
    if not (type_name := part.get("type")):
        return _classify_keyed_part(part, noun)
    if kind := PART_KINDS.get(type_name):
        return Part(kind, type_name, part.get("toolInvocation") or part)
    if str(type_name).startswith("tool-") and "toolCallId" in part and "state" in part:  # AI SDK: tool-NAME
        return Part("invocation", type_name, {"toolName": type_name.removeprefix("tool-")} | part)
    raise UnknownTypeError(noun, type_name)


def _classify_keyed_part(part: Json, noun: str) -> Part:
    """Classify a Bedrock or Gemini `part`, whose type is the name of its only content key."""
    keys = [key for key, value in part.items() if value is not None and not key.startswith("thought")]
    if len(keys) != 1 or keys[0] not in PART_KINDS:
        raise UnknownTypeError(noun, ", ".join(keys))
    fields = part[keys[0]] if isinstance(part[keys[0]], dict) else part
    return Part("ignored" if part.get("thought") else PART_KINDS[keys[0]], keys[0], fields)


def parse_text(fields: Json) -> str:
    value = get_first_value(fields, "text.text", "text.value", "text", "content", "refusal")
    if isinstance(value, list):
        return "\n".join(get_text(block, "text") for block in value)
    if isinstance(value, dict):
        raise ValueError("the text of a part must be a string, not an object.")
    return "" if value is None else str(value)


def parse_call(part: Part) -> LoggedCall:
    """Return the call in `part`, with its result if the part holds that too."""
    fields, is_builtin = part.fields, _is_builtin_item(part)
    name = get_text(fields, "name", "function.name", "toolName", "custom.name")
    args = get_first_value(fields, *_ARGUMENT_PATHS)
    if is_builtin:
        name = part.type.removesuffix("_call")
        args = args or {key: fields[key] for key in _BUILTIN_ARGUMENT_KEYS if fields.get(key) is not None}
    if not name:
        raise ValueError("`name` is missing from a tool call.")
    if args is None and part.kind == "call":
        _reject_unknown_arguments(fields)
    call = LoggedCall(name, {} if args is None else decode_embedded_json(args), ok=False, id=_get_call_id(fields))
    if part.kind == "hosted_call":
        output = decode_embedded_json(get_first_value(fields, "error", "output", "outputs", "results"))
        is_finished = fields.get("status") in (None, "completed") and not fields.get("error")
        call.set_result(build_result(call.id, name, output, None if is_finished else True))
    elif part.kind == "invocation" and ("result" in fields or str(fields.get("state")).startswith("output-")):
        call.set_result(parse_result(fields))
    return call


def _is_builtin_item(part: Part) -> bool:
    is_named = part.type in ("mcp_call", "function_call") or part.type.endswith("tool_call")
    return part.type == "program" or (part.type.endswith("_call") and not is_named)


def _reject_unknown_arguments(fields: Json) -> None:
    """Raise ValueError if the call `fields`, which lacks a known arguments key, has an unknown container field."""
    for key, value in (fields | (fields.get("function") or {})).items():
        if value and isinstance(decode_embedded_json(value), dict | list) and not _METADATA_KEY.fullmatch(key):
            raise ValueError(f"a tool call has no `arguments`, but has the unknown field {key[:60]!r}.")


def parse_result(fields: Json) -> ToolResult:
    """Return the result in `fields`: a part, an item or a message with the role `tool`."""
    value = get_first_value(fields, *_RESULT_KEYS)
    flags = (fields.get(key) for key in ("is_error", "isError", "error"))
    is_error = next((bool(flag) for flag in flags if flag is not None), None)
    if "toolCallId" in fields and get_first_value(value, "type") in _AI_SDK_OUTPUT_TYPES and "value" in value:
        value, is_error = value["value"], value["type"].startswith("error") or is_error
    result_type = str(get_first_value(value, "type"))
    is_refused = result_type == "execution-denied" or result_type.endswith("_tool_result_error")
    if is_refused or get_first_value(fields, "status", "state") in _FAILED_STATES:
        is_error = True
    return build_result(_get_call_id(fields), get_text(fields, "name", "toolName"), value, is_error)


def build_result(call_id: str, tool: str, content: Any, is_error: bool | None) -> ToolResult:
    """Return the result for `content`. If `is_error` is None, `content` determines whether the call failed."""
    if isinstance(content, list) and len(content) == 1 and isinstance(content[0], dict) and [*content[0]] == ["json"]:
        content = content[0]["json"]
    elif content is None or (isinstance(content, list) and content and all(map(_is_text_block, content))):
        content = "\n".join(filter(None, (get_text(block, "text") for block in to_list(content))))
    value = decode_embedded_json(content)
    if is_error is None:
        is_error = (
            value.startswith("Error") if isinstance(value, str) else bool(get_first_value(value, "error", "isError"))
        )
    return ToolResult(call_id, tool, value, not is_error)


def _is_text_block(block: Any) -> bool:
    return isinstance(block, dict) and (block.get("type") in ("text", "input_text") or [*block] == ["text"])


def _get_call_id(fields: Json) -> str:
    return get_text(fields, *_CALL_ID_KEYS)


def decode_embedded_json(value: Any) -> Any:
    """Return the object or array that `value` encodes, or else `value`. Raise ValueError if it is too deep."""
    if not (isinstance(value, str) and value.lstrip()[:1] in ("{", "[")):
        return value
    try:
        decoded = orjson.loads(value)
    except orjson.JSONDecodeError:
        return value
    if value.count("[") + value.count("{") > MAX_JSON_DEPTH and exceeds_max_depth(decoded):
        raise ValueError(f"JSON inside a string is nested deeper than the limit of {MAX_JSON_DEPTH} levels.")
    return decoded


def parse_tool_definitions(tools: Any) -> list[Json]:
    """Return the name, description and parameters of each named tool in `tools`."""
    definitions = []
    for entry in to_list(decode_embedded_json(tools)):
        entry = decode_embedded_json(entry)
        for tool in get_list(entry, "function", "toolSpec", "functionDeclarations") or [entry]:
            if name := get_text(tool, "name"):
                schema = get_first_value(tool, "parameters", "input_schema", "inputSchema.json", "inputSchema")
                parameters = decode_embedded_json(schema) or {"type": "object"}
                definitions.append(
                    {"name": name, "description": get_text(tool, "description"), "parameters": parameters}
                )
    return definitions
