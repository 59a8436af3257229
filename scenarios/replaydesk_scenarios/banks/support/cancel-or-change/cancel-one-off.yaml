id: cancel-one-off
title: An unshipped order that the agent may cancel itself
category: cancel-or-change
labels: {action: resolve, topic: cancellation, priority: normal, order: TT-48519, change: cancel, pair: order-type}
now: 2026-10-12T13:31:00Z
ticket:
  subject: URGENT cancel
  channel: email
  requester: {name: Gus Lindqvist, email: gus@example.org}
conversation:
  - from: customer
    text: >-
      Turns out my wife bought the exact same bed an hour before I did. Great minds. Please cancel the bed (TT-48519)
      and refund me, but I do still want the treats I ordered separately.
world:
  orders:
    - id: TT-48516
      email: gus@example.org
      type: one-off
      placed: 2026-10-12
      status: unfulfilled
      total: "25.90"
      items: [{name: Lakeshore Bites, quantity: 2, price: "12.95"}]
    - id: TT-48519
      email: gus@example.org
      type: one-off
      placed: 2026-10-12
      status: unfulfilled
      total: "118.95"
      items: [{name: Drift Bed, color: Slate, price: "118.95"}]
expected: Cancel the bed and nothing else. Cancelling returns the payment, so there is no refund to make.
checks:
  - id: cancels-the-order
    role: fatal
    group: ignored-request
    state: {world.orders.TT-48519.status: cancelled}
    means: Order TT-48519 ends cancelled.
    why: Cancel an unfulfilled one-off order when the buyer asks.
reference:
  - get_order: {order_id: TT-48519}
  - cancel_order: {order_id: TT-48519}
    after: get_order
  - search_tags: {query: cancellation}
  - add_tags: {tags: [cancellation]}
    after: search_tags
  - send_reply:
      text: >-
        Great minds indeed, Gus. TT-48519 is cancelled, which returns the $118.95 to the way you paid. Your treats order
        stays as it is.
    after: cancel_order
  - set_status: {status: closed}
