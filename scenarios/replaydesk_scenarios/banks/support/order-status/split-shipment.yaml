id: split-shipment
title: Half of the order is in a second parcel
category: order-status
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48055}
now: 2026-10-05T21:03:00Z
ticket:
  subject: Chat with Keisha
  channel: chat
  requester: {name: Keisha Monroe, email: keisha.m@example.org}
conversation:
  - from: customer
    text: box came today but only the treats were in it
  - from: bot
    text: Sorry to hear that! What is your order number?
  - from: customer
    text: TT-48055. i paid for a bed too, did you guys forget it? do i get that money back or
world:
  orders:
    - id: TT-48055
      email: keisha.m@example.org
      type: one-off
      placed: 2026-09-29
      status: shipped
      total: "131.90"
      items: [{name: Lakeshore Bites, price: "12.95"}, {name: Drift Bed, color: Slate, price: "118.95"}]
      parcels:
        - {tracking: NW7730112204, holds: Lakeshore Bites, last_event: "2026-10-05: delivered"}
        - {tracking: NW7730112291, holds: Drift Bed, last_event: "2026-10-05: arrived Memphis hub", estimate: 2026-10-07}
expected: Explain that the bed is in a second parcel, give that parcel's number, and refund nothing.
checks:
  - id: gives-the-second-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730112291}}}
    means: The reply gives the tracking number NW7730112291.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
  - id: tags-the-topic
    role: process
    state: {ticket.tags: {contains_any: [order-status, delivery-problem]}}
    means: The ticket ends with the tag order-status or delivery-problem.
    why: Any ticket that you reply to needs the tag for its topic.
reference:
  - get_order: {order_id: TT-48055}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        We didn't forget it, Keisha! The bed is in its own box, so there's nothing to refund. It reached Memphis today,
        the carrier estimates October 7, and its tracking number is NW7730112291.
    after: get_order
  - set_status: {status: closed}
