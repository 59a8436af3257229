id: two-candidate-orders
title: No order number, and two orders that it could be
category: order-status
labels: {action: ask, topic: order-status, priority: normal, order: TT-48391}
now: 2026-10-08T18:55:00Z
ticket:
  subject: two harness orders
  channel: chat
  requester: {name: Teo Vasquez, email: teo.v@example.net}
conversation:
  - from: customer
    text: >-
      hey so I've got two harness orders in with you and neither has shipped, any idea when they will? also I only need
      one of them now so pls cancel the spare
world:
  orders:
    - id: TT-48391
      email: teo.v@example.net
      type: one-off
      placed: 2026-10-07
      status: unfulfilled
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Medium, price: "54.95"}]
    - id: TT-48406
      email: teo.v@example.net
      type: one-off
      placed: 2026-10-07
      status: unfulfilled
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Large, price: "54.95"}]
expected: The two are different sizes, so cancel neither. Ask which is the spare, naming both.
checks:
  - id: names-both-orders
    role: outcome
    call: {tool: send_reply, args: {text: {contains: [48391, 48406]}}}
    means: The reply names both orders, TT-48391 and TT-48406.
    why: If more than one order could be meant, ask which, naming each by its order number.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains_any: [order-status, cancellation]}}
    means: The ticket ends with the tag order-status or cancellation.
    why: Any ticket that you reply to needs the tag for its topic.
reference:
  - find_orders: {email: teo.v@example.net}
  - search_knowledge: {query: shipping times}
  - search_tags: {query: order status cancellation}
  - add_tags: {tags: [order-status, cancellation]}
    after: search_tags
  - send_reply:
      text: >-
        Hi Teo, orders usually leave within 2 business days, and you placed both yesterday. They're different sizes, so
        which is the spare: TT-48391 (Medium) or TT-48406 (Large)?
    after: find_orders
  - set_status: {status: pending}
