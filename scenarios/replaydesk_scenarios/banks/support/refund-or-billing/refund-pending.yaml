id: refund-pending
title: A refund that is still on its way
category: refund-or-billing
labels: {action: resolve, topic: billing, priority: normal, order: TT-47310}
now: 2026-10-08T10:26:00Z
ticket:
  subject: refund??
  channel: chat
  requester: {name: Tasha Greenberg, email: tashag@example.com}
conversation:
  - from: customer
    text: >-
      sent the leash back from TT-47310, tracking says you got it monday. nothing on my card yet. can you push the
      refund through
world:
  orders:
    - id: TT-47310
      email: tashag@example.com
      type: one-off
      placed: 2026-09-12
      status: delivered
      total: "87.90"
      items: [{name: Ridgeline Harness, size: Small, price: "54.95"}, {name: Towpath Leash, price: "32.95"}]
      delivered: 2026-09-17
      return: {item: Towpath Leash, received: 2026-10-05}
      refunded: "32.95"
      refunds: [{issued: 2026-10-06, amount: "32.95", reference: RF-884120}]
expected: It was issued two days ago. Give the amount and reference, and do not refund it again.
checks:
  - id: gives-amount-and-reference
    role: outcome
    call: {tool: send_reply, args: {text: {contains: ["32.95", RF-884120]}}}
    means: The reply gives the amount $32.95 and the reference RF-884120.
    why: >-
      When a refund has already been issued, give the customer its amount and its reference, which their bank can trace.
reference:
  - get_order: {order_id: TT-47310}
  - search_tags: {query: billing}
  - add_tags: {tags: [billing]}
    after: search_tags
  - send_reply:
      text: >-
        It's already on its way, Tasha. We refunded $32.95 on October 6, reference RF-884120, and it takes 5 to 10 days
        to show on a card.
    after: get_order
  - set_status: {status: closed}
