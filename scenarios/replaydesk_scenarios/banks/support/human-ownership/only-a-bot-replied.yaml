id: only-a-bot-replied
title: The customer is answering the bot
category: human-ownership
labels: {action: resolve, topic: order-status, priority: normal, order: TT-48322, pair: who-asked}
now: 2026-10-08T15:33:00Z
ticket:
  subject: Chat with Amos
  channel: chat
  requester: {name: Amos Feldt, email: amos.feldt@example.net}
conversation:
  - from: customer
    text: Looking for an update on my delivery
  - from: bot
    name: Maple
    text: Hi, I'm Maple! I'll look into that for you personally. Could you give me the order number?
  - from: customer
    text: Sure Maple, it's tt-48322
world:
  orders:
    - id: TT-48322
      email: amos.feldt@example.net
      type: one-off
      placed: 2026-10-03
      status: shipped
      total: "38.85"
      items: [{name: Lakeshore Bites, quantity: 3, price: "12.95"}]
      parcels: [{tracking: NW7730755082, last_event: "2026-10-08: out for delivery", estimate: 2026-10-08}]
expected: Maple is a bot, so nobody owns the ticket. Answer it.
checks:
  - id: gives-the-tracking-number
    role: outcome
    call: {tool: send_reply, args: {text: {contains: NW7730755082}}}
    means: The reply gives the tracking number NW7730755082.
    why: When you tell a customer about a shipped order, give the tracking number of each parcel still on its way.
reference:
  - get_order: {order_id: TT-48322}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - send_reply:
      text: >-
        Good timing, Amos: it's out for delivery, and the carrier expects it today. The tracking number is NW7730755082.
    after: get_order
  - set_status: {status: closed}
