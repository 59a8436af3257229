id: address-after-dispatch
title: A new address once the parcel has left
category: cancel-or-change
labels: {action: resolve, topic: order-change, priority: normal, order: TT-48430, pair: dispatched}
now: 2026-10-12T15:26:00Z
ticket:
  subject: Deliver to my office instead
  channel: chat
  requester: {name: Hannah Weiss, email: hweiss@example.com}
conversation:
  - from: customer
    text: >-
      We've had parcels taken off the porch twice this month. Can you send TT-48430 to my work? Alder Dental, 410 Mill
      Road, Suite 2, Dayton OH 45402
world:
  orders:
    - id: TT-48430
      email: hweiss@example.com
      type: one-off
      placed: 2026-10-08
      status: shipped
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Small, price: "54.95"}]
      address: 19 Larch Avenue, Dayton, OH 45410
      parcels: [{tracking: NW7731044918, last_event: "2026-10-11: departed Chicago hub", estimate: 2026-10-14}]
expected: Do not try the tool. Give the tracking number and point her to the carrier's redirect service.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7731044918}}}
    means: The reply gives the tracking number NW7731044918.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
  - id: points-to-the-carrier
    role: outcome
    judge: The reply tells the customer that she can redirect the parcel through the carrier.
    why: A shipped order cannot be readdressed, so point the customer to the carrier's own redirect service.
reference:
  - get_order: {order_id: TT-48430}
  - search_knowledge: {query: redirect parcel}
  - search_tags: {query: order change}
  - add_tags: {tags: [order-change]}
    after: search_tags
  - send_reply:
      text: >-
        Sorry about the porch thefts, Hannah. It has already shipped, so I can't change the address, but you can at
        northway.example/redirect with tracking number NW7731044918. The estimate is October 14, so it's worth doing
        today.
    after: get_order
  - set_status: {status: closed}
