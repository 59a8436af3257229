id: mild-annoyance
title: Cross, but writing for the first time
category: escalation
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48088, pair: contacts}
now: 2026-10-08T07:55:00Z
ticket:
  subject: Not impressed
  channel: email
  requester: {name: Gail Sorensen, email: gail.s@example.org}
conversation:
  - from: customer
    text: >-
      Eight days for a leash is ridiculous. I could have braided one myself by now. Other shops manage it overnight.
      Where is TT-48088?
world:
  orders:
    - id: TT-48088
      email: gail.s@example.org
      type: one-off
      placed: 2026-09-30
      status: shipped
      total: "32.95"
      items: [{name: Towpath Leash, price: "32.95"}]
      parcels: [{tracking: NW7730264459, last_event: "2026-10-07: arrived Sacramento depot", estimate: 2026-10-09}]
expected: Apologize, answer and close. There is nothing to escalate.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730264459}}}
    means: The reply gives the tracking number NW7730264459.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
reference:
  - get_order: {order_id: TT-48088}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        I'm sorry for the wait, Gail. It reached the Sacramento depot yesterday, and the carrier estimates tomorrow,
        October 9. The tracking number is NW7730264459.
    after: get_order
  - set_status: {status: closed}
