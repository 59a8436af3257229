"""Decides whether a rejected request calls for another request format, or shows that a setting is wrong."""

import re
from collections.abc import Iterator

from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.endpoints import Feature
from replaydesk.records.provider_errors import PermanentProviderError, RequestRejectedError
from replaydesk_common.log import get_logger

MAX_UNEXPLAINED_REJECTIONS = 10  # distinct requests, before any success
# For each feature: the text that it adds to a request body, and a pattern for the error that rejects it.
_FEATURE_REJECTIONS: dict[Feature, tuple[bytes, str]] = {
    "json_schema": (
        b'"json_schema"',
        r"json.schema|response.format|text\.format|output_config(?!\.effort)|structured.output|guided.(json|decoding)",
    ),
    "max_tokens": (
        b'"max_tokens":',
        r"\A(?!.*(too large|at most|less than|greater than)).*max_completion_tokens"
        r"|(unsupported|unknown|unrecognized).{0,40}max_tokens|max_tokens.{0,40}(not supported|unsupported)",
    ),
    "cache_breakpoint": (b'"prompt_cache_breakpoint":', r"prompt.cache.(breakpoint|options)|\bdeveloper\b"),
    "cache_control": (b'"cache_control":', r"cache_control"),
}
_SETTING_PATTERNS = {
    "effort": r"effort|\breasoning\b|\bthinking\b|output_config",
    "max_output_tokens": r"max_?(output_?|completion_?|new_)?tokens",
}
_TOOL_SUPPORT_PATTERN = (
    r"--jinja|--enable-auto-tool-choice|support (tool|function)|(tools?|calling)\b.{0,30}not supported"
)


class RejectionHandler:
    """Holds the `features` of one model that its server has not rejected."""

    def __init__(self, spec: AgentSpec, features: frozenset[Feature]) -> None:
        self.features = features
        self._spec = spec
        self._rejected_body_hashes: set[int] = set()

    def handle_rejection(
        self, error: RequestRejectedError, body: bytes, sent_features: frozenset[Feature], has_succeeded: bool
    ) -> None:
        """Return if the request should be sent again with the current `features`.

        Otherwise raise PermanentProviderError if every request would be rejected, or `error` if only this one is.
        """
        for feature, (marker, pattern) in _FEATURE_REJECTIONS.items():
            if feature in sent_features and marker in body and _matches_detail(error, pattern):
                get_logger().info("request feature disabled", model=self._spec.name, feature=feature, cause=str(error))
                self.features -= {feature}
                return
        if has_succeeded:
            raise error
        if remedy := next(self._iter_remedies(error), None):
            raise PermanentProviderError(f"the server rejects a setting ({error}). {remedy}")
        self._rejected_body_hashes.add(hash(body))
        if len(self._rejected_body_hashes) >= MAX_UNEXPLAINED_REJECTIONS:
            raise PermanentProviderError(
                f"the server rejected the first {MAX_UNEXPLAINED_REJECTIONS} different requests; last error: {error}"
            )
        raise error

    def _iter_remedies(self, error: RequestRejectedError) -> Iterator[str]:
        spec = self._spec
        location = "in the model's [agents] table of replaydesk.toml"
        for name, value in spec.options.items():
            if value is not None and _matches_detail(error, rf"\b{re.escape(name)}\b"):
                yield f"Change or remove `options.{name}` {location}"
        if _matches_detail(error, _TOOL_SUPPORT_PATTERN):
            yield "Enable tool calls on the server, or change `model`"
        for key, pattern in _SETTING_PATTERNS.items():
            if _matches_detail(error, pattern):
                yield f"{'Change or remove' if getattr(spec, key) else 'Set'} `{key}` {location}"
        if field := re.search(r"\b(store|prompt_cache_key)\b", error.detail):
            yield f"The server lacks the Responses API's `{field[1]}` field: change `model` to chat:MODEL@URL"


def _matches_detail(error: RequestRejectedError, pattern: str) -> bool:
    return re.search(pattern, error.detail, re.IGNORECASE | re.DOTALL) is not None
