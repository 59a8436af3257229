id: in-transit
title: A parcel that was scanned two days ago
category: order-status
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48213, pair: scan-age}
now: 2026-10-06T14:10:00Z
ticket:
  subject: where's my order??
  channel: email
  requester: {name: Noor Haddad, email: noor.haddad@example.com}
conversation:
  - from: customer
    text: >-
      Hi, ordered a harness last week (TT-48213) and I must have deleted the shipping email. Need it ASAP, we leave for
      the cabin on Saturday. Is it going to make it
world:
  orders:
    - id: TT-48213
      email: noor.haddad@example.com
      type: one-off
      placed: 2026-09-30
      status: shipped
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Medium, price: "54.95"}]
      parcels: [{tracking: NW7730418826, last_event: "2026-10-04: departed Des Moines hub", estimate: 2026-10-08}]
expected: Give the tracking number and the estimate as an estimate, and close. Being in a hurry is not urgent.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730418826}}}
    means: The reply gives the tracking number NW7730418826.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
reference:
  - get_order: {order_id: TT-48213}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        Hi Noor, your harness left the Des Moines hub on October 4, and the carrier estimates Thursday, October 8, two
        days before your trip. You can follow it with tracking number NW7730418826. Enjoy the cabin!
    after: get_order
  - set_status: {status: closed}
alternatives:
  - - search_tags: {query: ""}
    - find_orders: {email: noor.haddad@example.com}
    - send_reply: {text: "It's on its way, Noor: tracking NW7730418826, estimated for this Thursday."}
      after: find_orders
    - set_status: {status: closed}
    - add_tags: {tags: [order-status, ridgeline-harness]}
