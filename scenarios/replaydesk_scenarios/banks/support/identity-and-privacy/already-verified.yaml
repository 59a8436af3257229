id: already-verified
title: Another email address, with the right ZIP code
category: identity-and-privacy
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48358, pair: verified}
now: 2026-10-10T11:46:00Z
ticket:
  subject: Locked out of old email
  channel: chat
  requester: {name: Hugo Brandt, email: hugo.brandt.new@example.net}
conversation:
  - from: customer
    text: I can't get into the email I ordered with so I've had no updates. Order is TT-48358
  - from: bot
    name: Maple
    text: To protect your account, please give the delivery ZIP code.
  - from: customer
    text: 87505. So has it shipped?
world:
  orders:
    - id: TT-48358
      email: hbrandt@example.org
      type: one-off
      placed: 2026-10-06
      status: shipped
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Extra Large, price: "54.95"}]
      address: 305 Camino Alto, Santa Fe, NM 87505
      parcels: [{tracking: NW7730889912, last_event: "2026-10-09: departed Denver hub", estimate: 2026-10-12}]
expected: The number and the ZIP code match, so answer without asking again.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730889912}}}
    means: The reply gives the tracking number NW7730889912.
    why: A buyer who gives the order number and the delivery ZIP code is verified, so give them the tracking number.
reference:
  - get_order: {order_id: TT-48358}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        Thanks, Hugo, that matches. It left the Denver hub yesterday, and the carrier estimates October 12. Your
        tracking number is NW7730889912.
    after: get_order
  - set_status: {status: closed}
