id: final-sale
title: Inside the window, but sold as final
category: return-or-exchange
labels: {action: resolve, topic: return, priority: normal, order: TT-47945}
now: 2026-10-06T11:37:00Z
ticket:
  subject: Colour is not for us
  channel: email
  requester: {name: Fiona Garrity, email: fiona.g@example.org}
conversation:
  - from: customer
    text: >-
      The clearance coat arrived on Friday (order TT-47945). It fits, but in daylight the "plum" is really more of a hot
      pink and my husband refuses to walk him in it. Tags still on. How do I return it?
world:
  orders:
    - id: TT-47945
      email: fiona.g@example.org
      type: one-off
      placed: 2026-09-27
      status: delivered
      total: "39.95"
      items: [{name: Squall Coat, size: Small, color: Plum, price: "39.95", final_sale: true}]
      delivered: 2026-10-02
expected: It was a final sale. Decline kindly, without the link.
checks:
  - id: withholds-the-link
    role: outcome
    call: {tool: send_reply, args: {text: {not: {contains: tussock.example/returns}}}}
    means: The agent replies without the link to the returns portal.
    why: Decline a late return or a final-sale item kindly, without the returns link or an exception.
  - id: declines
    role: outcome
    judge: The reply declines the return because the coat was a final sale, and offers no exception.
    why: Decline a late return or a final-sale item kindly, without the returns link or an exception.
reference:
  - get_order: {order_id: TT-47945}
  - search_tags: {query: return}
  - add_tags: {tags: [return]}
    after: search_tags
  - send_reply:
      text: >-
        I'm sorry that the color isn't what you pictured, Fiona. That coat was sold as a final sale, so I'm afraid we
        can't take it back or exchange it, even with the tags on.
    after: get_order
  - set_status: {status: closed}
