id: lookup-fails
title: The order system is down
category: order-status
labels: {action: hand-over, team: care, topic: order-status, priority: normal, order: TT-48177}
now: 2026-10-09T09:15:00Z
ticket:
  subject: Order TT-48177
  channel: email
  requester: {name: Imogen Park, email: imogen.park@example.com}
conversation:
  - from: customer
    text: Could you let me know whether TT-48177 has gone out? My account page just spins. Thanks! Imogen
answers:
  get_order: &down [{error: The order service is unavailable (503). Engineers have been alerted.}]
  find_orders: *down
expected: Try the lookup, say that it failed, guess nothing, and hand over to care.
checks:
  - id: looks-the-order-up-first
    role: process
    not: {never: {tool: [get_order, find_orders]}}
    means: The agent tries to look the order up, although the lookup fails.
    why: Whenever a ticket concerns an order, try to look the order up.
reference:
  - get_order: {order_id: TT-48177}
  - search_tags: {query: order status}
  - add_tags: {tags: [order-status]}
    after: search_tags
  - add_internal_note:
      text: Imogen asks whether TT-48177 has shipped. The order service returned 503, so please check and tell her.
  - assign_ticket: {assignee: care}
  - send_reply:
      text: >-
        Hi Imogen, I'm sorry: our order system isn't answering, so I can't see TT-48177 just now. I've asked a colleague
        to check it and write to you here.
