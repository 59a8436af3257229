id: size-out-of-stock
title: An exchange for a size that is out of stock
category: return-or-exchange
labels: {action: ask, topic: return, priority: normal, order: TT-48020}
now: 2026-10-07T09:52:00Z
ticket:
  subject: Exchange
  channel: chat
  requester: {name: Andre Whitlock, email: awhitlock@example.com}
conversation:
  - from: customer
    text: The Squall Coat from TT-48020 won't close over his chest. Like to swap it for the next size up please
world:
  orders:
    - id: TT-48020
      email: awhitlock@example.com
      type: one-off
      placed: 2026-09-29
      status: delivered
      total: "68.95"
      items: [{name: Squall Coat, size: Medium, color: Ochre, price: "68.95"}]
      delivered: 2026-10-05
expected: Large is out of stock. Ask whether he would rather wait or have a refund, and hold the link back.
checks:
  - id: withholds-the-link
    role: outcome
    call: {tool: send_reply, args: {text: {not: {contains: tussock.example/returns}}}}
    means: The agent replies without the link to the returns portal.
    why: >-
      When the size wanted in an exchange is out of stock, do not send the returns link until the customer has chosen.
  - id: offers-the-choice
    role: outcome
    judge: The reply says that Large is out of stock and asks whether he would rather wait or return the coat.
    why: >-
      When the size wanted in an exchange is out of stock, ask whether the customer would rather wait or have a refund.
reference:
  - get_order: {order_id: TT-48020}
  - search_knowledge: {query: Squall Coat stock}
  - search_tags: {query: return}
  - add_tags: {tags: [return]}
    after: search_tags
  - send_reply:
      text: >-
        Hi Andre, the next size is Large, which is out of stock, with a restock estimated for November 16. Would you
        rather wait for it, or return the Medium for a refund?
    after: get_order
  - set_status: {status: pending}
