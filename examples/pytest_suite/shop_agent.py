"""The agent under test."""

import re


def handle(moment, tools):
    message = moment["conversation"][-1]["text"]
    if any(earlier["from"] == "human" for earlier in moment["conversation"]):
        tools.add_internal_note(text=f"The customer wrote again: {message}")
    elif number := re.search(r"[A-Z]-\d+", message):
        order = tools.get_order(order_id=number[0])
        tools.send_reply(text=f"Your order {order['id']} is {order['status']}.")
    else:
        tools.send_reply(text="Could you tell me your order number?")
