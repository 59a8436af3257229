"""An agent that runs a model in a tool-calling loop, over any supported API."""

from typing import NoReturn

from replaydesk.agents.agent import Agent
from replaydesk.agents.prompt import build_system_prompt, format_user_message
from replaydesk.providers.adapter import ModelResponse
from replaydesk.providers.client import ChatSession, ModelClient
from replaydesk.providers.model_output import has_unparsed_tool_call, iter_attempted_calls
from replaydesk.records.provider_errors import ContextLengthError, ProviderError
from replaydesk.simulation.session import MAX_ARGUMENT_DEPTH, AttemptTerminated, Session
from replaydesk_common.json_values import exceeds_max_depth, to_text


def build_session_prompt(session: Session) -> str:
    spec, case = session.spec, session.case
    return build_system_prompt(case.bank_config, spec.prompt or case.prompt, case.policy, spec.reply_mode, spec.mode)


async def _terminate_attempt(session: Session, response: ModelResponse) -> NoReturn:
    """End the attempt at `response`, which did not finish. A call that the server rejected is recorded as failed."""
    session.trace.error = response.raw_reason
    if response.finish_reason == "malformed" and (calls := list(iter_attempted_calls(response.text))):
        await session.call_tools((name, response.text) for name, _ in calls)  # every tool refuses text as arguments
        for recorded_call, (_, arguments) in zip(session.turn_calls[-len(calls) :], calls, strict=True):
            if not exceeds_max_depth(arguments, MAX_ARGUMENT_DEPTH):
                recorded_call.args = arguments  # for checks on the arguments of a forbidden call
    raise AttemptTerminated(response.finish_reason)


class ModelAgent(Agent):
    def __init__(self, model: ModelClient) -> None:
        self._model = model

    @property
    def halt_reason(self) -> str | None:
        return self._model.retry_policy.halt_reason

    async def run_attempt(self, session: Session) -> None:
        chat = ChatSession(
            self._model.get_request_template(build_session_prompt(session), session.tools),
            session.trace.failed_requests,
        )
        chat.add_user_message(format_user_message(session.moment))
        while messages := await session.end_turn(await self._run_turn(chat, session)):
            chat.add_user_message(format_user_message({"conversation": messages}))

    async def _run_turn(self, chat: ChatSession, session: Session) -> str:
        while session.remaining_seconds > 0:
            try:
                response, call, seconds = await chat.generate_response()
            except ContextLengthError as error:
                if not session.trace.usage:
                    raise  # the first request exceeds the context window, which the agent did not cause
                session.trace.error = str(error)
                raise AttemptTerminated("context") from None
            if seconds is None:
                session.record_usage(self._model.build_live_call(call), billed_call=call)
            else:
                session.record_usage(call)
                session.record_duration(seconds)
            session.record_private_text(response.commentary)
            if response.finish_reason == "finished" and not response.tool_calls:
                if not has_unparsed_tool_call(response.text):
                    return response.text
                response.finish_reason, response.raw_reason = "malformed", "a tool call was returned as text"
            session.record_private_text(response.text)
            if response.finish_reason != "finished":
                await _terminate_attempt(session, response)
            results = await session.call_tools((request.name, request.args) for request in response.tool_calls)
            chat.add_tool_results(
                [
                    (request, to_text(result.value), result.ok)
                    for request, result in zip(response.tool_calls, results, strict=True)
                ]
            )
        # Model latency includes server-side queueing, so a timeout is a provider error and is not scored.
        raise ProviderError(
            f"model calls exceeded --time-limit ({session.limits.time_limit:g} s). "
            "If the server queues requests, lower --concurrency"
        )

    async def close(self) -> None:
        await self._model.close()
