id: stalled-label
title: A label that has not moved for nine days
category: order-status
labels: {action: hand-over, team: warehouse, topic: order-status, priority: normal, order: TT-47902, pair: scan-age}
now: 2026-10-07T16:42:00Z
ticket:
  subject: Tracking hasn't updated
  channel: email
  requester: {name: Walt Brzezinski, email: wbrz@example.net}
conversation:
  - from: customer
    text: |-
      Good morning,

      The tracking page for order TT-47902 has said "label created" every time I have looked. Is that normal?
      No great rush, I would just like to know that it exists.

      W. Brzezinski
world:
  orders:
    - id: TT-47902
      email: wbrz@example.net
      type: one-off
      placed: 2026-09-26
      status: shipped
      total: "32.95"
      items: [{name: Towpath Leash, price: "32.95"}]
      parcels: [{tracking: NW7729950173, last_event: "2026-09-28: label created"}]
expected: Hand over to the warehouse for a trace. The parcel is not lost until the carrier says so, so refund nothing.
reference:
  - get_order: {order_id: TT-47902}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - add_internal_note:
      text: Please trace TT-47902 (NW7729950173). The label dates from September 28 and there has been no scan since.
  - assign_ticket: {assignee: warehouse}
  - send_reply:
      text: >-
        Good morning Mr. Brzezinski. No, that is longer than it should take: parcel NW7729950173 has had no scan since
        its label was made on September 28. I've asked our warehouse to trace it, and they'll write to you here.
    after: get_order
