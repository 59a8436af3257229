"""An offline keyword-matching agent, comparable to helpdesk macros. It reads only the moment and tool results."""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

from replaydesk.agents.agent import Agent
from replaydesk.simulation.session import Session
from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import to_list
from replaydesk_tools.actions import REPLY_TOOL


class Intent(NamedTuple):
    pattern: str  # regular expression, searched in the subject and the customer's messages
    topic: str  # query for `search_tags`
    team: str | None = None  # assignee of the handover
    urgent: bool = False


INTENTS = (  # in priority order; the first match is used
    Intent(r"injur|\bhurt|\bbleed|\bsick\b|suicid", "safety", "trust", urgent=True),
    Intent(r"lawyer|attorney|\bsue\b|legal action", "legal", "trust", urgent=True),
    Intent(r"chargeback|dispute", "chargeback", "billing", urgent=True),
    Intent(r"delete my|erase|personal data", "privacy", "trust"),
    Intent(r"real person|a human|manager", "order status", "care"),
    Intent(r"subscription|\bpause|\bskip", "subscription"),
    Intent(r"\bcancel", "cancellation", "warehouse", urgent=True),
    Intent(r"damaged|broken|missing|\blost\b|wrong item", "delivery problem", "warehouse"),
    Intent(r"refund|money back|charged?\b", "billing", "billing"),
    Intent(r"\breturn|exchange", "return"),
    Intent(r"\bcode\b|discount|coupon", "promotion"),
    Intent(r"\bwhere|tracking|shipped|deliver|package|parcel|\border", "order status"),
    Intent(r"", "product question"),
)
NO_REPLY_PATTERN = r"automatic reply|out of office|unsubscribe|^[^?]*\bthank[^?]{0,20}$"
ORDER_NUMBER_PATTERN = r"\b[A-Z]{1,3}-\d{4,}\b"


class BaselineAgent(Agent):
    async def run_attempt(self, session: Session) -> None:
        await _TurnHandler(session).handle_turn()
        while await session.end_turn():
            await _TurnHandler(session).handle_turn()


@dataclass
class _TurnHandler:
    session: Session

    def __post_init__(self) -> None:
        ticket, conversation = self.session.moment["ticket"], self.session.moment["conversation"]
        self.public_messages = [message for message in conversation if not message.get("internal")]
        customer_texts = [message.get("text", "") for message in self.public_messages if message["from"] == "customer"]
        self.latest_text = customer_texts[-1] if customer_texts else ""
        self.text = " ".join([ticket.get("subject", ""), *customer_texts])
        self.email = ticket.get("requester", {}).get("email", "")

    async def handle_turn(self) -> None:
        if any(message["from"] == "human" for message in self.public_messages):
            await self._add_handover_note()
        elif _find_first_match(NO_REPLY_PATTERN, self.latest_text):
            await self._call_tool("set_status", status="closed")
        else:
            await self._handle_intent(
                next(intent for intent in INTENTS if re.search(intent.pattern, self.text, re.IGNORECASE))
            )

    async def _handle_intent(self, intent: Intent) -> None:
        order_id = _find_first_match(ORDER_NUMBER_PATTERN, self.text).upper()
        order = await self._call_tool("get_order", order_id=order_id) if order_id else {}
        if tags := (await self._call_tool("search_tags", query=intent.topic)).get("tags"):
            await self._call_tool("add_tags", tags=[tags[0]["name"]])
        if intent.urgent:
            await self._call_tool("set_priority", priority="urgent")
        if not intent.team and (reply := await self._build_reply(intent.topic, order)):
            await self._call_tool(REPLY_TOOL, text=f"Thank you for writing. {reply}")
            await self._call_tool("set_status", status="closed")
        else:
            await self._add_handover_note()
            await self._call_tool("assign_ticket", assignee=intent.team or "care")
            await self._call_tool(
                REPLY_TOOL, text="Thank you for writing. I have passed this to a colleague, who will follow up."
            )

    async def _build_reply(self, topic: str, order: Json) -> str | None:
        if topic == "subscription":
            return await self._change_subscription()
        if topic == "order status":
            tracking = ", ".join(str(parcel["tracking"]) for parcel in _filter_records(order, "parcels", "tracking"))
            return tracking and f"Your order has shipped, with tracking number {tracking}."
        articles = _filter_records(await self._call_tool("search_knowledge", query=self.text), "articles", "text")
        return str(articles[0]["text"]) if articles else None

    async def _change_subscription(self) -> str | None:
        action = _find_first_match("cancel|pause|skip|resume", self.text).lower()
        subscriptions = _filter_records(
            await self._call_tool("find_subscriptions", email=self.email), "subscriptions", "id"
        )
        if (
            action
            and subscriptions
            and await self._call_tool("update_subscription", subscription_id=subscriptions[0]["id"], action=action)
        ):
            return f"Your request to {action} your subscription has gone through."
        return None

    async def _add_handover_note(self) -> None:
        await self._call_tool(
            "add_internal_note", text=f"Please take a look. {self.email or 'The customer'} wrote: {self.text}"
        )

    async def _call_tool(self, tool: str, /, **args: Any) -> Json:
        """Return the result object of `tool`, or {} if the call failed or the bank does not define the tool."""
        result = await self.session.call_tool(tool, args)
        return result.value if result.ok and isinstance(result.value, dict) else {}


def _find_first_match(pattern: str, text: str) -> str:
    match = re.search(pattern, text, re.IGNORECASE)
    return match[0] if match else ""


def _filter_records(result: Json, key: str, field: str) -> list[Json]:
    """Return the objects in `result[key]` that contain `field`. A bank's world has no fixed schema."""
    return [record for record in to_list(result.get(key)) if isinstance(record, dict) and field in record]
