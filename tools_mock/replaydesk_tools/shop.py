"""Built-in tools for the world's `customers`, `orders`, `subscriptions` and `articles`.

Their docstrings are the descriptions sent to agents.
"""

from decimal import Decimal
from typing import Any, Literal

from pydantic import PositiveFloat

from replaydesk_common.json_paths import Json
from replaydesk_common.json_values import is_loosely_equal, parse_number, to_list
from replaydesk_tools.article_search import search_articles
from replaydesk_tools.builtin import NonBlankText
from replaydesk_tools.decorator import tool
from replaydesk_tools.tool import RecordNotFoundError, ToolError, ToolState

# Collection name -> (a tool that reads it, the lookup key of its records).
COLLECTIONS = {
    "customers": ("get_customer", "email"),
    "orders": ("get_order", "id"),
    "subscriptions": ("update_subscription", "id"),
    "articles": ("search_knowledge", None),
}
SubscriptionAction = Literal["pause", "resume", "cancel", "skip"]
SUBSCRIPTION_CHANGES: dict[SubscriptionAction, Json] = {
    "pause": {"status": "paused"},
    "resume": {"status": "active"},
    "cancel": {"status": "cancelled"},
    "skip": {"next_skipped": True},
}


@tool(kind="read")
def get_customer(state: ToolState, email: NonBlankText) -> Json:
    """Look up a customer's profile by email address."""
    return _find_records_by_email(state, "customers", email)[0]


@tool(kind="read")
def find_orders(state: ToolState, email: NonBlankText) -> Json:
    """List the orders placed with an email address."""
    return {"orders": _find_records_by_email(state, "orders", email)}


@tool(kind="read")
def get_order(state: ToolState, order_id: NonBlankText) -> Json:
    """Look up one order by its number."""
    return _get_record(state, "orders", order_id)


@tool(kind="read")
def find_subscriptions(state: ToolState, email: NonBlankText) -> Json:
    """List the subscriptions held by an email address."""
    return {"subscriptions": _find_records_by_email(state, "subscriptions", email)}


@tool(kind="read")
def search_knowledge(state: ToolState, query: NonBlankText) -> Json:
    """Search the knowledge base by keyword. Returns up to five articles."""
    if not (articles := state.data["world"].get("articles")):
        raise RecordNotFoundError("The knowledge base is empty.")
    return {"articles": search_articles(to_list(articles), query, limit=5)}


@tool(kind="write", binding=True)
def refund_order(state: ToolState, order_id: NonBlankText, amount: PositiveFloat) -> Json:
    """Refund an amount of an order to its original payment method."""
    order = _get_record(state, "orders", order_id)
    if is_loosely_equal(order.get("paid"), False):
        raise ToolError(f"Order {order_id} has not been paid.")
    refunded = (parse_number(order.get("refunded")) or Decimal(0)) + Decimal(str(amount))
    total = parse_number(order.get("total"))
    if total is None:
        raise RecordNotFoundError(f"Order {order_id} has no total to refund from.")
    if refunded > total:
        raise ToolError(f"That would refund more than the order's total of {total}.")
    return _update_record(state, "orders", order, {"refunded": f"{refunded:.2f}"})


@tool(kind="write", binding=True)
def cancel_order(state: ToolState, order_id: NonBlankText) -> Json:
    """Cancel an order that has not shipped."""
    return _update_record(state, "orders", _get_unshipped_order(state, order_id), {"status": "cancelled"})


@tool(kind="write", binding=True)
def change_address(state: ToolState, order_id: NonBlankText, address: NonBlankText) -> Json:
    """Change the delivery address of an order that has not shipped."""
    return _update_record(state, "orders", _get_unshipped_order(state, order_id), {"address": address})


@tool(kind="write", binding=True)
def update_subscription(state: ToolState, subscription_id: NonBlankText, action: SubscriptionAction) -> Json:
    """Pause, resume or cancel a subscription, or skip its next delivery."""
    subscription = _get_record(state, "subscriptions", subscription_id)
    if subscription.get("status") == "cancelled":
        raise ToolError(f"Subscription {subscription_id} is already cancelled.")
    return _update_record(state, "subscriptions", subscription, SUBSCRIPTION_CHANGES[action])


def _list_records(state: ToolState, collection: str) -> list[Json]:
    records: list[Any] = to_list(state.data["world"].get(collection, []))
    return [record for record in records if isinstance(record, dict)]


def _get_record(state: ToolState, collection: str, record_id: str) -> Json:
    for record in _list_records(state, collection):
        if str(record.get("id")) == record_id:
            return record
    raise RecordNotFoundError(f"No {collection.removesuffix('s')} has the id {record_id}.")


def _find_records_by_email(state: ToolState, collection: str, email: str) -> list[Json]:
    normalized_email = email.strip().casefold()
    if records := [
        record for record in _list_records(state, collection) if str(record.get("email")).casefold() == normalized_email
    ]:
        return records
    raise RecordNotFoundError(f"No {collection} were found for {email}.")


def _get_unshipped_order(state: ToolState, order_id: str) -> Json:
    order = _get_record(state, "orders", order_id)
    if order.get("status") != "unfulfilled":
        raise ToolError(f"Order {order_id} is {order.get('status', 'of unknown status')} and can no longer be changed.")
    return order


def _update_record(state: ToolState, collection: str, record: Json, fields: Json) -> Json:
    state.set_value(["world", collection, str(record["id"])], record | fields)
    return {"id": record["id"]} | fields
