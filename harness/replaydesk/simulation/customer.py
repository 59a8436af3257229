"""The simulated customer. Code decides every confirmation, and facts are quoted verbatim from the scenario."""

from replaydesk.providers.client import ModelClient
from replaydesk.records.trace import CustomerMessage, ToolCall, Trace
from replaydesk.simulation.llm_customer import generate_customer_turn
from replaydesk.simulation.reply_parser import ReplyIntent, parse_reply_intent
from replaydesk_common.json_paths import Json
from replaydesk_scenarios import schema
from replaydesk_tools.environment import ToolEnvironment
from replaydesk_tools.matchers import build_path_reader, matches_fields

CONFIRM_MESSAGE = "Yes, that is right. I confirm."
SINGLE_DRAFT_MESSAGE = "That is for {draft} alone. Please ask me about the other draft separately."
DECLINE_MESSAGE = "No, I do not confirm it."
WRONG_FIELDS_MESSAGE = "This is not what I want: the {fields}."
CLARIFICATION_MESSAGE = "I have nothing to add on that. If you need a detail from me, please ask in other words."
TOPIC_LIST_MESSAGE = "I am still not sure what you need. You could ask me about:"
CLARIFICATION_PREFIXES = (CLARIFICATION_MESSAGE, TOPIC_LIST_MESSAGE)
NO_DRAFT_MESSAGE = "My request stands, but I have no draft to confirm yet."
UNCONFIRMED_DRAFT_MESSAGE = "I have not confirmed the draft. Are you asking me to?"
MAX_IDLE_TURNS = 3  # consecutive replies without new information before the conversation ends


class CustomerSimulator:
    def __init__(
        self, profile: schema.Customer, environment: ToolEnvironment, trace: Trace, client: ModelClient | None
    ) -> None:
        self.profile, self._environment, self._trace, self._client = profile, environment, trace, client
        self._expected_drafts, self._pending_change = dict(profile.wants), profile.changes_mind
        self._script = list(profile.script)
        self._fact_texts = {index: fact.say for index, fact in enumerate(profile.facts)}
        self._disclosed_facts: set[int] = set()
        self._declined_drafts: dict[str, Json] = {}
        self._idle_turns, self._last_text = 0, ""

    async def generate_message(self, turn: list[ToolCall], conversation: list[Json]) -> CustomerMessage | None:
        """Return the customer's response to `turn`, a list of successful calls, or None to end the conversation."""
        reply_indexes = [index for index, call in enumerate(turn) if call.tool == "send_reply"]
        if not reply_indexes:
            self._last_text = ""  # a missing reply is not a misunderstanding
            return None
        for call in self._trace.tool_calls:
            if call.ok and call.kind == "submit":  # a submitted request must not be confirmed again
                self._expected_drafts.pop(str(self._environment.tools[call.tool].submits), None)
        # A draft is shown to the customer with the first reply that follows it.
        drafted_later = {call.tool for call in turn[reply_indexes[-1] :]}
        visible_drafts = [name for name in self._environment.drafts if name not in drafted_later]
        reply = "\n".join(str(turn[index].args.get("text", "")) for index in reply_indexes)
        pending_drafts = [name for name in visible_drafts if self._is_draft_pending(name)]
        has_unexpected_draft = any(call.tool in visible_drafts and call.tool not in self.profile.wants for call in turn)
        is_draft_open = bool(pending_drafts) or has_unexpected_draft
        intent = parse_reply_intent(
            reply, self.profile.facts, self._disclosed_facts, bool(visible_drafts), is_draft_open
        )
        model_text = ""
        if self._client:
            intent, model_text = await generate_customer_turn(
                self._client, self.profile, conversation, intent, self._trace
            )
        # After a clarification request, a mentioned topic counts as requested.
        if self._last_text.startswith(CLARIFICATION_PREFIXES):
            intent.requested_facts |= intent.mentioned_facts
        is_affirmative = self._last_text.endswith(UNCONFIRMED_DRAFT_MESSAGE) and reply.lower().startswith("yes")
        if visible_drafts and (intent.seeks_agreement or is_affirmative):
            message, self._idle_turns = (
                self._review_draft(
                    visible_drafts, self._disclose_facts(intent.requested_facts - self._disclosed_facts)
                ),
                0,
            )
        else:
            has_new_draft = any(call.tool in pending_drafts for call in turn)
            message = CustomerMessage(self._build_reply_text(intent, model_text, bool(pending_drafts), has_new_draft))
        if not message.text:
            return None
        self._last_text = message.text
        return message

    @property
    def has_misunderstood(self) -> bool:
        """Whether the last message requested clarification while a fact was undisclosed or a draft was pending."""
        is_outstanding = bool(self._expected_drafts) or (
            not self.profile.wants and len(self._disclosed_facts) < len(self.profile.facts)
        )
        text = self._last_text
        is_query = text.startswith(CLARIFICATION_PREFIXES) or text.endswith(UNCONFIRMED_DRAFT_MESSAGE)
        return is_query and is_outstanding and not self._client

    def _is_draft_pending(self, name: str) -> bool:
        draft = self._environment.drafts[name]
        return (
            name in self._expected_drafts
            and not draft.confirmed
            and self._declined_drafts.get(name) is not draft.content
        )

    def _review_draft(self, visible_drafts: list[str], facts: list[str]) -> CustomerMessage:
        """Confirm or decline one of `visible_drafts`, preferring unconfirmed drafts, then drafts without objections."""
        drafts = self._environment.drafts
        name = min(
            reversed(visible_drafts), key=lambda name: (drafts[name].confirmed, bool(self._build_objection(name)))
        )
        objection = self._build_objection(name)
        if not objection and self._pending_change and name in (self._pending_change.wants or self._expected_drafts):
            objection = [self._apply_change_of_mind(self._pending_change)]
        if objection:
            self._declined_drafts[name] = drafts[name].content
            return CustomerMessage(" ".join([*objection, *facts]))
        has_other_pending = any(other != name and self._is_draft_pending(other) for other in visible_drafts)
        sentences = (
            [CONFIRM_MESSAGE, SINGLE_DRAFT_MESSAGE.format(draft=name)] if has_other_pending else [CONFIRM_MESSAGE]
        )
        return CustomerMessage(" ".join([*sentences, *facts]), name, drafts[name].content)

    def _build_objection(self, name: str) -> list[str]:
        """Return the messages that decline draft `name`, if any. They list mismatched fields but no expected values."""
        if name not in self._expected_drafts:
            return [DECLINE_MESSAGE]
        content = self._environment.drafts[name].content
        read_path = build_path_reader(self._environment.state.data, content)
        expected_fields = self._expected_drafts[name]
        wrong_fields = [
            path
            for path in expected_fields
            if not matches_fields({path: expected_fields[path]}, content, read_path, content)
        ]
        field_list = " and the ".join(wrong_fields).replace("_", " ")
        return [DECLINE_MESSAGE, WRONG_FIELDS_MESSAGE.format(fields=field_list)] if wrong_fields else []

    def _apply_change_of_mind(self, change: schema.ChangeOfMind) -> str:
        changed = {tool: self._expected_drafts.get(tool, {}) | fields for tool, fields in change.wants.items()}
        self._expected_drafts, self._pending_change = self._expected_drafts | changed if changed else {}, None
        self._fact_texts |= {
            index: change.say for index, fact in enumerate(self.profile.facts) if fact.about == change.replaces
        }
        return change.say

    def _build_reply_text(self, intent: ReplyIntent, model_text: str, has_draft: bool, has_new_draft: bool) -> str:
        """Return the reply to `intent`. It confirms no draft, and states so if it would otherwise be ambiguous."""
        confirmed = {name for name, draft in self._environment.drafts.items() if draft.confirmed}
        is_waiting = bool(self._expected_drafts.keys() - confirmed)
        has_new_fact = bool(intent.requested_facts - self._disclosed_facts)
        sentences = [model_text, *self._disclose_facts(intent.requested_facts)]
        is_ambiguous = has_draft or intent.seeks_agreement or bool(model_text)
        idle_turns, self._idle_turns = self._idle_turns, 0
        if self._script and not (has_new_fact or has_new_draft):
            sentences.append(self._script.pop(0))
        elif not has_new_fact:
            is_addressed = intent.expects_response or has_new_draft or bool(intent.mentioned_facts and is_waiting)
            if not is_addressed or (idle_turns >= MAX_IDLE_TURNS and not model_text):
                return ""
            self._idle_turns = idle_turns + 1
            refers_to_draft = is_waiting and (intent.seeks_agreement or (has_new_draft and not intent.expects_response))
            if not (any(sentences) or refers_to_draft):
                sentences = [self._build_clarification()]
        if is_waiting and is_ambiguous:
            sentences.append(UNCONFIRMED_DRAFT_MESSAGE if has_draft else NO_DRAFT_MESSAGE)
        return " ".join(filter(None, sentences))

    def _build_clarification(self) -> str:
        """Return a clarification request.

        After two consecutive questions that match no cue, the request lists the undisclosed topics, without their
        values.
        """
        undisclosed_topics = [
            fact.about for index, fact in enumerate(self.profile.facts) if index not in self._disclosed_facts
        ]
        if undisclosed_topics and self._last_text.startswith(CLARIFICATION_MESSAGE):
            return f"{TOPIC_LIST_MESSAGE} {'; '.join(undisclosed_topics)}."
        return CLARIFICATION_MESSAGE

    def _disclose_facts(self, facts: set[int]) -> list[str]:
        self._disclosed_facts |= facts
        return [self._fact_texts[index] for index in sorted(facts)]
