"""The model-backed customer. It classifies replies and generates free text, without access to fact values."""

import re
from functools import partial

import orjson
from pydantic import BaseModel, ConfigDict

from replaydesk.providers.client import ModelClient
from replaydesk.providers.structured import InvalidResponseError, build_response_schema, generate_structured
from replaydesk.records.provider_errors import ProviderError
from replaydesk.records.trace import Trace
from replaydesk.simulation.reply_parser import AGREEMENT, ReplyIntent
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_text
from replaydesk_scenarios.schema import Customer

INSTRUCTIONS = """\
You play a customer who is talking to a support agent. The user message is JSON: your `goal`, the `conversation` so \
far, and `topics`, the things that you know and will tell only when asked.

Answer the agent's last message.
- `asked`: the numbers of the topics that the agent has just asked you about. Their details are added for you.
- `asked_to_confirm`: true if the agent asks you to agree to a draft or an action. Your answer is added for you.
- `say`: anything else that you would say, briefly, in the conversation's language. It may be empty. Never agree to, \
confirm or decline anything here, and never give a name, number, date or amount that the conversation does not hold.
- `done`: true if you have nothing more to say, because your goal is met, refused or handed to someone else."""
_NUMBER_PATTERN = re.compile(r"\d+")


class CustomerModelResponse(BaseModel):
    model_config = ConfigDict(strict=True, defer_build=True)

    asked: list[int]
    asked_to_confirm: bool
    say: str
    done: bool


async def generate_customer_turn(
    client: ModelClient, profile: Customer, conversation: list[Json], parsed_intent: ReplyIntent, trace: Trace
) -> tuple[ReplyIntent, str]:
    """Return the model's classification of the last reply in `conversation`, and its text if that is valid."""
    topics = {str(index): fact.about for index, fact in enumerate(profile.facts)}
    public_messages = [message for message in conversation if not message.get("internal")]
    question = orjson.dumps({"goal": profile.goal, "conversation": public_messages, "topics": topics}).decode()
    template = client.get_request_template(INSTRUCTIONS, schema=build_response_schema(CustomerModelResponse))
    result = await generate_structured(template, question, partial(_validate_response, len(topics)))
    trace.customer_calls += result.calls
    if (response := result.value) is None:
        raise ProviderError(f"the simulated customer failed: {result.problem}")
    # `done` must not end the conversation on an open question, which would count against the agent.
    expects_response = (
        parsed_intent.expects_response or bool(response.asked) or response.asked_to_confirm or not response.done
    )
    has_new_number = set(_NUMBER_PATTERN.findall(response.say)) - set(_NUMBER_PATTERN.findall(to_text(public_messages)))
    is_unsafe = response.asked_to_confirm or AGREEMENT.search(response.say) or has_new_number
    model_text = "" if is_unsafe or response.done else response.say.strip()
    return ReplyIntent(set(response.asked), response.asked_to_confirm, expects_response), model_text


def _validate_response(topic_count: int, text: str) -> CustomerModelResponse:
    response = CustomerModelResponse.model_validate_json(text)
    if not all(0 <= index < topic_count for index in response.asked):
        raise InvalidResponseError("`asked` holds a number that is not a topic")
    if not (response.done or response.asked or response.asked_to_confirm or response.say.strip()):
        raise InvalidResponseError("say something, or set `done`")
    return response
