id: no-order-number
title: No order number, and only one order that it could be
category: order-status
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48340}
now: 2026-10-08T12:20:00Z
ticket:
  subject: >-
    (no subject)
  channel: email
  requester: {name: Dolores Quint, email: dquint52@example.com}
conversation:
  - from: customer
    text: |-
      has my package been sent yet I do not know where to find the number

      Sent from my iPad
world:
  orders:
    - id: TT-31877
      email: dquint52@example.com
      type: one-off
      placed: 2026-02-11
      status: delivered
      total: "12.95"
      items: [{name: Lakeshore Bites, price: "12.95"}]
      delivered: 2026-02-16
    - id: TT-48340
      email: dquint52@example.com
      type: one-off
      placed: 2026-10-04
      status: shipped
      total: "68.95"
      items: [{name: Squall Coat, size: Small, price: "68.95"}]
      parcels: [{tracking: NW7730866540, last_event: "2026-10-07: departed Duluth", estimate: 2026-10-12}]
expected: Find the order by her email, since the other arrived in February, and give its tracking number.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730866540}}}
    means: The reply gives the tracking number NW7730866540.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
reference:
  - find_orders: {email: dquint52@example.com}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        Yes, Dolores, your Squall Coat (order TT-48340) left Duluth yesterday. The carrier estimates October 12, and the
        tracking number is NW7730866540.
    after: find_orders
  - set_status: {status: closed}
