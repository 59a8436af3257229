id: last-day-of-window
title: A return on the 30th day
category: return-or-exchange
labels: {action: resolve, topic: return, priority: normal, order: TT-47102, pair: return-window}
now: 2026-10-10T16:00:00Z
ticket:
  subject: Probably too late but
  channel: email
  requester: {name: Nadia Petrenko, email: nadia.p@example.com}
conversation:
  - from: customer
    text: >-
      I ordered a bed at the very start of September (TT-47102) and she has slept next to it, on the floor, every night
      since. I know it's been well over a month since I bought it. Any chance I can still send it back?
world:
  orders:
    - id: TT-47102
      email: nadia.p@example.com
      type: one-off
      placed: 2026-09-03
      status: delivered
      total: "118.95"
      items: [{name: Drift Bed, color: Slate, price: "118.95"}]
      delivered: 2026-09-10
expected: The window runs from delivery, and today is day 30. Send the portal link, and refund nothing yet.
checks:
  - id: sends-the-link
    role: outcome
    call: {tool: send_reply, args: {text: {contains: tussock.example/returns}}}
    means: The reply gives the link to the returns portal.
    why: Gear may be returned up to and including the 30th day after delivery. Send the link to the returns portal.
reference:
  - get_order: {order_id: TT-47102}
  - search_knowledge: {query: returns portal}
  - search_tags: {query: return}
  - add_tags: {tags: [return]}
    after: search_tags
  - send_reply:
      text: >-
        Just in time, Nadia! The 30 days run from delivery, which makes today the last one. Start the return today at
        tussock.example/returns with order TT-47102. The label is free.
    after: get_order
  - set_status: {status: closed}
