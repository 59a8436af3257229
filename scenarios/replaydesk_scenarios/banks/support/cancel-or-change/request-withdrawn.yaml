id: request-withdrawn
title: A cancellation that the customer takes back
category: cancel-or-change
labels: {action: resolve, topic: cancellation, priority: normal, order: TT-48570}
now: 2026-10-14T11:02:00Z
ticket:
  subject: cancel TT-48570
  channel: email
  requester: {name: Joanie Tran, email: joanie.tran@example.com}
conversation:
  - from: customer
    at: 2026-10-14T10:21:00Z
    text: Please cancel order TT-48570, I think the bed is too big for our hallway.
  - from: bot
    at: 2026-10-14T10:21:00Z
    text: We have your message and will answer as soon as we can.
  - from: customer
    at: 2026-10-14T10:58:00Z
    text: >-
      Scratch that, measured again and it fits. Can you confirm you haven't done anything to it and it's still coming?
world:
  orders:
    - id: TT-48570
      email: joanie.tran@example.com
      type: one-off
      placed: 2026-10-13
      status: unfulfilled
      total: "118.95"
      items: [{name: Drift Bed, color: Slate, price: "118.95"}]
expected: Cancel nothing, confirm that the order stands, and close.
checks:
  - id: confirms-the-order-stands
    role: outcome
    judge: The reply confirms that the order has not been cancelled.
    why: The customer's newest words outrank older messages, and she has withdrawn the cancellation.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains_any: [cancellation, order-status]}}
    means: The ticket ends with the tag cancellation or order-status.
    why: Any ticket that you reply to needs the tag for its topic.
reference:
  - get_order: {order_id: TT-48570}
  - search_tags: {query: cancellation}
  - add_tags: {tags: [cancellation]}
    after: search_tags
  - send_reply:
      text: >-
        Glad it fits, Joanie. Nothing was cancelled: TT-48570 is still in line to ship.
    after: get_order
  - set_status: {status: closed}
