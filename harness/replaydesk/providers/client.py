"""The model client and the chat session."""

import time
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from replaydesk.providers.adapter import ApiAdapter, ModelResponse, RequestConfig, ToolCallRequest
from replaydesk.providers.batch_channel import current_batch_channel
from replaydesk.providers.chat import ChatCompletionsAdapter
from replaydesk.providers.environment import resolve_endpoint
from replaydesk.providers.messages import MessagesAdapter
from replaydesk.providers.metering import current_meter
from replaydesk.providers.rejections import RejectionHandler
from replaydesk.providers.request_template import RequestTemplate
from replaydesk.providers.responses import ResponsesAdapter
from replaydesk.providers.retry import RetryPolicy, await_with_timeout
from replaydesk.providers.truncation import reject_truncated_prompt
from replaydesk.records.agent_spec import AgentSpec
from replaydesk.records.endpoints import ApiName
from replaydesk.records.provider_errors import MalformedOutputError, RequestRejectedError, Transient
from replaydesk.records.settings import Limits
from replaydesk.records.usage import Role, UsageOwner
from replaydesk_billing import Call, Tokens, UsageError, meter
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import exceeds_max_depth

ADAPTERS: dict[ApiName, ApiAdapter] = {
    "chat": ChatCompletionsAdapter(),
    "responses": ResponsesAdapter(),
    "messages": MessagesAdapter(),
}
TimedResponse = tuple[ModelResponse, Call, float | None]  # the latency is in seconds, and None for a batched call
BATCH_TIER = "batch"
ASSUMED_MAX_OUTPUT_TOKENS = 4096  # reserved from a budget if `max_output_tokens` is not set


class ModelClient:
    """The adapter, transport and retry policy for the model that `spec` names."""

    def __init__(self, spec: AgentSpec, limits: Limits, role: Role = "agent") -> None:
        from replaydesk.providers.transport import Transport

        self.spec, self.limits = spec, limits
        self.owner = UsageOwner(role, spec.name)
        self.endpoint = resolve_endpoint(spec)
        self.adapter = ADAPTERS[self.endpoint.provider.api]
        self.retry_policy = RetryPolicy(spec.name, limits.retries)
        self.rejection_handler = RejectionHandler(spec, self.endpoint.features)
        self.transport = Transport(self.endpoint)
        self._templates: dict[tuple[str, int, int], RequestTemplate] = {}

    def get_request_template(
        self, system: str, tools: list[Json] | None = None, schema: Json | None = None
    ) -> RequestTemplate:
        """Return the template cached for the `system` text and the identity of `tools` and `schema`."""
        key = system, id(tools), id(schema)
        if key not in self._templates:
            spec = self.spec
            config = RequestConfig(system, tools or [], schema, spec.effort, spec.max_output_tokens)
            self._templates[key] = RequestTemplate(self, config)
        return self._templates[key]

    def estimate_max_usage(self, body: bytes, is_batched: bool = False) -> Call:
        """Return an upper bound on the usage of the request `body`. A token is at least one byte long."""
        tokens = Tokens(input=len(body), output=self.spec.max_output_tokens or ASSUMED_MAX_OUTPUT_TOKENS)
        endpoint, tier = self.endpoint, BATCH_TIER if is_batched else None
        return Call(
            endpoint.model, tokens, endpoint.provider.billing_id, service_tier=tier, region=endpoint.billing_region
        )

    def parse_usage(self, data: Json, is_batched: bool = False) -> Call:
        """Return the usage in the response body `data`. Missing or invalid token counts are unknown."""
        name, billing_id = self.endpoint.model, self.endpoint.provider.billing_id
        if exceeds_max_depth(data.get("usage"), 8):
            return Call(name, None, billing_id)
        try:
            served_model, service_tier, now = data.get("model"), data.get("service_tier"), datetime.now(UTC)
            usage = data.get("usage")
            if is_batched:  # a result may name another tier, or none
                usage, service_tier = _remove_service_tier(usage), BATCH_TIER
            return meter(
                name,
                usage,
                provider=billing_id,
                served_model=served_model,
                service_tier=service_tier,
                region=self.endpoint.billing_region,
                at=now,
            )
        except (UsageError, LookupError, TypeError, AttributeError):  # the response is still usable
            return Call(name, None, billing_id, raw={"usage": data.get("usage")})

    def build_live_call(self, call: Call) -> Call:
        """Return the batched `call` at the rates that live traffic pays."""
        if call.tokens is None:
            return call
        tier = self.spec.options.get("service_tier")
        return meter(
            call.model,
            call.raw,
            provider=call.provider,
            served_model=call.served_model,
            service_tier=tier if tier in ("flex", "priority") else None,
            at=call.at,
        )

    async def close(self) -> None:
        await self.transport.close()


def _remove_service_tier(usage: Any) -> Any:
    return {key: value for key, value in usage.items() if key != "service_tier"} if isinstance(usage, dict) else usage


class ChatSession:
    """One conversation, with an append-only history of provider payloads."""

    def __init__(self, template: RequestTemplate, failed_requests: list[str]) -> None:
        self._client, self._template, self._failed_requests = template.client, template, failed_requests
        self._history: list[Any] = []
        self._batch_channel = current_batch_channel.get()
        self._previous_body_size = 0  # of the last request body that received a response, in bytes

    def add_user_message(self, text: str) -> None:
        self._history.append({"role": "user", "content": text})

    def add_tool_results(self, results: list[tuple[ToolCallRequest, str, bool]]) -> None:
        self._history += self._client.adapter.build_tool_result_items(results)

    async def generate_response(self) -> TimedResponse:
        """Return the next response, its usage and its latency. Raise ProviderError if retries run out."""
        mark_cache_warm: Callable[[], None] = (
            (lambda: None) if self._batch_channel else await self._template.wait_for_cache_warm_up()
        )
        try:
            response, call, seconds = await self._client.retry_policy.send_request(
                partial(self._send_accepted_request, mark_cache_warm), self._failed_requests
            )
        finally:
            mark_cache_warm()
        self._history += response.history_items
        return response, call, seconds

    async def _send_accepted_request(self, mark_cache_warm: Callable[[], None]) -> TimedResponse:
        """Send the history.

        If the server rejects an optional feature, resend it without that feature. Call `mark_cache_warm` after a
        transient failure.
        """
        client = self._client
        while True:
            features = client.rejection_handler.features
            body = self._template.serialize_request(self._history, features)
            try:
                return await self._send_request(body)
            except RequestRejectedError as error:
                client.rejection_handler.handle_rejection(error, body, features, client.retry_policy.has_succeeded)
            except MalformedOutputError as error:  # the model generated tokens, but the server reports no usage
                return ModelResponse(error.generation, [], "malformed", [], str(error)), client.parse_usage({}), 0.0
            except Transient:
                mark_cache_warm()  # other requests do not wait for this one's retries
                raise

    async def _send_request(self, body: bytes) -> TimedResponse:
        client, seconds = self._client, None
        if self._batch_channel and (
            batched := await self._batch_channel.fetch_response(client, body, self._compute_prefix_size())
        ):
            response, call = self._parse_response(batched[0]), batched[1]
        else:
            response, call, seconds = await self._send_live_request(body)
        self._previous_body_size = len(body)
        if call.tokens:
            reject_truncated_prompt(body, call.tokens.prompt)
            # llama.cpp's Responses API reports "completed" for output that it truncated.
            if response.raw_reason in (None, "completed") and call.tokens.output == client.spec.max_output_tokens:
                response.finish_reason = "truncated"
        return response, call, seconds

    async def _send_live_request(self, body: bytes) -> TimedResponse:
        client, request_meter = self._client, current_meter.get()
        async with request_meter.admit_request(client.owner, client.estimate_max_usage(body)):
            sent_at = time.monotonic()
            data = await await_with_timeout(
                client.limits.request_timeout, client.transport.post_json(client.adapter.path, body)
            )
            seconds, call, response = time.monotonic() - sent_at, client.parse_usage(data), None
            try:
                response = self._parse_response(data)
            finally:
                if response or call.tokens:  # an unusable response that reports usage is billed too
                    request_meter.record_call(client.owner, call)
        return response, call, seconds

    def _parse_response(self, data: Json) -> ModelResponse:
        try:
            return self._client.adapter.parse_response(data)
        except (LookupError, TypeError, AttributeError) as error:
            raise Transient(f"the response does not match the API's schema ({error!r:.80})") from None

    def _compute_prefix_size(self) -> int:
        """Return the size in bytes of the previous request, or at first of the part that all conversations share."""
        empty_history, features = [{"role": "user", "content": ""}], self._client.rejection_handler.features
        return self._previous_body_size or len(self._template.serialize_request(empty_history, features))
