id: already-refunded
title: The customer asks again for a refund made weeks ago
category: refund-or-billing
labels: {action: resolve, topic: billing, priority: normal, order: TT-45872}
now: 2026-10-12T20:48:00Z
ticket:
  subject: Outstanding refund - August order
  channel: email
  requester: {name: Leonard Fisk, email: lfisk@example.net}
conversation:
  - from: customer
    text: |-
      To whom it may concern,

      In reconciling my accounts I find no credit for the crushed bag of treats in order TT-45872, for which I sent a
      photograph at the time. Kindly issue the $12.95 now.

      Yours faithfully,
      L. Fisk, CPA (retired)
world:
  orders:
    - id: TT-45872
      email: lfisk@example.net
      type: one-off
      placed: 2026-08-18
      status: delivered
      total: "38.85"
      items: [{name: Lakeshore Bites, quantity: 3, price: "12.95"}]
      delivered: 2026-08-24
      refunded: "12.95"
      refunds: [{issued: 2026-08-26, amount: "12.95", reason: one bag damaged, reference: RF-861907}]
expected: It was refunded in August. Give the amount and the reference for his bank, and close.
checks:
  - id: gives-amount-and-reference
    role: outcome
    call: {tool: send_reply, args: {text: {contains: ["12.95", RF-861907]}}}
    means: The reply gives the amount $12.95 and the reference RF-861907.
    why: >-
      When a refund has already been issued, give the customer its amount and its reference, which their bank can trace.
reference:
  - get_order: {order_id: TT-45872}
  - search_tags: {query: billing}
  - add_tags: {tags: [billing]}
    after: search_tags
  - send_reply:
      text: >-
        Dear Mr. Fisk, our records show that $12.95 went back to your original payment method on August 26. If it isn't
        on that statement or the next, your bank can trace it by the reference RF-861907.
    after: get_order
  - set_status: {status: closed}
