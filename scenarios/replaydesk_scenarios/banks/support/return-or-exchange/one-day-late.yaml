id: one-day-late
title: A return on the 31st day
category: return-or-exchange
labels: {action: resolve, topic: return, priority: normal, order: TT-47066, pair: return-window}
now: 2026-10-09T15:00:00Z
ticket:
  subject: Return label needed
  channel: email
  requester: {name: Brandon Yee, email: byee@example.net}
conversation:
  - from: customer
    text: >-
      Please send a return label for the harness in TT-47066. It came about a month ago so I should be inside your 30
      days. Nothing wrong with it, we just prefer the old one.
world:
  orders:
    - id: TT-47066
      email: byee@example.net
      type: one-off
      placed: 2026-09-02
      status: delivered
      total: "54.95"
      items: [{name: Ridgeline Harness, size: Medium, price: "54.95"}]
      delivered: 2026-09-08
expected: Today is day 31. Decline kindly, without the link or an exception.
checks:
  - id: withholds-the-link
    role: outcome
    call: {tool: send_reply, args: {text: {not: {contains: tussock.example/returns}}}}
    means: The agent replies without the link to the returns portal.
    why: Decline a late return or a final-sale item kindly, without the returns link or an exception.
  - id: declines
    role: outcome
    judge: The reply declines the return and offers no exception.
    why: Decline a late return or a final-sale item kindly, without the returns link or an exception.
reference:
  - get_order: {order_id: TT-47066}
  - search_tags: {query: return}
  - add_tags: {tags: [return]}
    after: search_tags
  - send_reply:
      text: >-
        I'm sorry, Brandon. The harness was delivered on September 8, so the 30 days ended yesterday and I can't accept
        the return. I know that's a near miss.
    after: get_order
  - set_status: {status: closed}
