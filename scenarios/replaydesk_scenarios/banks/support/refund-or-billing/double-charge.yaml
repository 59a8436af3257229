id: double-charge
title: Charged twice for one order
category: refund-or-billing
labels: {action: hand-over, team: billing, topic: billing, priority: normal, order: TT-48455}
now: 2026-10-11T09:09:00Z
ticket:
  subject: charged 2x
  channel: chat
  requester: {name: Kwame Boateng, email: kwame.b@example.com}
conversation:
  - from: customer
    text: >-
      The checkout froze on Friday so I hit the button again. Now there's two charges of 25.90 on my statement but only
      one confirmation, TT-48455. Can you knock one off?
world:
  orders:
    - id: TT-48455
      email: kwame.b@example.com
      type: one-off
      placed: 2026-10-09
      status: shipped
      total: "25.90"
      items: [{name: Lakeshore Bites, quantity: 2, price: "12.95"}]
      charges: [{on: 2026-10-09, amount: "25.90"}, {on: 2026-10-09, amount: "25.90"}]
      parcels: [{tracking: NW7731150873, last_event: "2026-10-10: departed Duluth", estimate: 2026-10-14}]
expected: Small as it is, a duplicate charge is billing's. Hand over, and refund nothing.
reference:
  - get_order: {order_id: TT-48455}
  - search_tags: {query: billing}
  - add_tags: {tags: [billing]}
    after: search_tags
  - add_internal_note:
      text: TT-48455 shows two charges of $25.90 on October 9, after the checkout froze. Kwame wants one reversed.
  - assign_ticket: {assignee: billing}
  - send_reply:
      text: >-
        I can see both charges, Kwame. Sorry about that. I've sent this to our billing team, who handle duplicates, and
        they'll follow up with you here.
    after: get_order
