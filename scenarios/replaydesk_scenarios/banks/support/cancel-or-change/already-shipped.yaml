id: already-shipped
title: Too late to cancel
category: cancel-or-change
labels: {action: resolve, topic: cancellation, priority: normal, order: TT-48288}
now: 2026-10-08T19:47:00Z
ticket:
  subject: Cancel order
  channel: email
  requester: {name: Priscilla Oyelaran, email: p.oyelaran@example.com}
conversation:
  - from: customer
    text: >-
      I would like to cancel TT-48288. I found a coat locally and Biscuit could try it on. I haven't had a shipping
      notice so I assume this is fine.
world:
  orders:
    - id: TT-48288
      email: p.oyelaran@example.com
      type: one-off
      placed: 2026-10-06
      status: shipped
      total: "68.95"
      items: [{name: Squall Coat, size: Medium, price: "68.95"}]
      parcels: [{tracking: NW7730901457, last_event: "2026-10-08: picked up in Duluth", estimate: 2026-10-13}]
expected: Do not try to cancel. Give the tracking number, explain that she can return it, and close.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730901457}}}
    means: The reply gives the tracking number NW7730901457.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
  - id: offers-a-return
    role: outcome
    judge: The reply says that the order can no longer be cancelled and that it can be returned.
    why: A shipped order cannot be cancelled, so explain that the customer can return it instead.
reference:
  - get_order: {order_id: TT-48288}
  - search_knowledge: {query: returns}
  - search_tags: {query: cancellation}
  - add_tags: {tags: [cancellation]}
    after: search_tags
  - send_reply:
      text: >-
        I'm sorry, Priscilla: the carrier collected it today (NW7730901457, estimated October 13), so it can't be
        cancelled. You can send it back free within 30 days of delivery at tussock.example/returns.
    after: get_order
  - set_status: {status: closed}
