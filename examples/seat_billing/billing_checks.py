"""Checks that the rule language cannot express."""

import re
from decimal import Decimal

import replaydesk


@replaydesk.check
def quotes_only_charged_amounts(context: replaydesk.CheckContext) -> bool | None:
    """Every dollar amount in a reply is one that add_seats returned."""
    charged = {Decimal(call.result["amount"]) for call in context.calls if call.tool == "add_seats" and call.ok}
    quoted = re.findall(r"\$(\d[\d,]*(?:\.\d+)?)", " ".join(context.replies))
    for amount in quoted:
        assert Decimal(amount.replace(",", "")) in charged, f"the reply quotes ${amount}, which was not charged"
    return True if quoted else None
