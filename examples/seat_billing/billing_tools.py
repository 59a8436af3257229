"""Mocks of the agent's production tools. They read and modify the scenario's world."""

from decimal import Decimal

from pydantic import PositiveInt

import replaydesk

SEAT_PRICE = Decimal("12.00")
DAYS_PER_PERIOD = 30


@replaydesk.tool
def get_account(state: replaydesk.State, account_id: str) -> dict:
    """Look up an account: its seats, its status and the days left in its billing period."""
    if account_id not in state.world["accounts"]:
        raise replaydesk.ToolError(f"No account has the id {account_id}.")
    return state.world["accounts"][account_id]


@replaydesk.tool(kind="write", binding=True)
def add_seats(state: replaydesk.State, account_id: str, seat_count: PositiveInt) -> dict:
    """Add seats to an account, and return the prorated amount that is charged now."""
    account = get_account(state, account_id)
    account["seats"] += seat_count
    amount = SEAT_PRICE * seat_count * account["days_left"] / DAYS_PER_PERIOD
    return {"seats": account["seats"], "amount": f"{amount:.2f}"}


@replaydesk.tool(acts_as="handoff", text_arg="summary")
def escalate(summary: str) -> dict:
    """Hand the ticket to the billing team, with a summary for them."""
    return {"queue": "billing"}
