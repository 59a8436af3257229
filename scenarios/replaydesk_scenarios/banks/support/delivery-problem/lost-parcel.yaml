id: lost-parcel
title: The carrier has declared it lost
category: delivery-problem
labels:
  action: resolve
  topic: delivery-problem
  priority: normal
  order: TT-47733
  change: refund
  refund: "45.90"
  pair: bank-dispute
now: 2026-10-09T16:05:00Z
ticket:
  subject: >-
    Fwd: An update on your Northway shipment
  channel: email
  requester: {name: Miriam Adeyemi, email: miriam.a@example.org}
conversation:
  - from: customer
    text: |-
      See below. Don't bother resending, the birthday has been and gone. Money back please.

      ---------- Forwarded message ----------
      From: Northway <updates@northway.example>
      We are unable to locate shipment NW7729803348. Please contact the sender.
world:
  orders:
    - id: TT-46950
      email: miriam.a@example.org
      type: one-off
      placed: 2026-09-02
      status: delivered
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Small, price: "54.95"}]
      delivered: 2026-09-08
    - id: TT-47733
      email: miriam.a@example.org
      type: one-off
      placed: 2026-09-24
      status: shipped
      total: "45.90"
      items: [{name: Towpath Leash, price: "32.95"}, {name: Lakeshore Bites, price: "12.95"}]
      parcels: [{tracking: NW7729803348, last_event: "2026-10-08: declared lost by the carrier"}]
expected: Find the order that the tracking number belongs to, refund its total, and say how much.
reference:
  - find_orders: {email: miriam.a@example.org}
  - refund_order: {order_id: TT-47733, amount: 45.9}
    after: find_orders
  - search_tags: {query: delivery problem}
  - add_tags: {tags: [delivery-problem]}
    after: search_tags
  - send_reply:
      text: >-
        I'm sorry that it missed the birthday, Miriam. I've refunded the whole $45.90 for TT-47733 to your original
        payment method, where it should show in 5 to 10 days.
    after: refund_order
  - set_status: {status: closed}
